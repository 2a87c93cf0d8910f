//! Who has asked to be mentioned for which fighter.

use super::{Db, Result};
use crate::ids::{ServerId, UserId};

impl Db<'_> {
    pub fn set_following(&self, server: ServerId, user: UserId, fighter: &str, follows: bool) -> Result<()> {
        let sql = match follows {
            true => "INSERT OR IGNORE INTO follows (server, fighter, user) VALUES (?, ?, ?)",
            false => "DELETE FROM follows WHERE server = ? AND fighter = ? AND user = ?",
        };
        self.change(sql, (server, fighter, user)).map(drop)
    }

    pub fn followed_by(&self, server: ServerId, user: UserId) -> Result<Vec<String>> {
        let sql = "SELECT fighter FROM follows WHERE server = ? AND user = ? ORDER BY fighter";
        self.all(sql, (server, user), |row| row.get(0))
    }

    /// Each of them once.
    pub fn followers(&self, server: ServerId, fighters: &[&str]) -> Result<Vec<UserId>> {
        let sql = "SELECT DISTINCT user FROM follows WHERE server = ? AND fighter IN (SELECT value FROM json_each(?)) ORDER BY user";
        self.all(sql, (server, serde_json::json!(fighters).to_string()), |row| row.get(0))
    }
}
