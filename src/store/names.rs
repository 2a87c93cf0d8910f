//! What members, roles and channels are called. Discord's ids are never shared between those, so they are kept together.

use super::{Db, Result};
use crate::ids::ServerId;

impl Db<'_> {
    pub fn name(&self, server: ServerId, id: i64) -> Result<Option<String>> {
        self.one("SELECT name FROM names WHERE server = ? AND id = ?", (server, id), |row| row.get(0))
    }

    /// It writes nothing if the name is known.
    pub fn note_name(&self, server: ServerId, id: i64, name: &str) -> Result<()> {
        let sql = "INSERT INTO names (server, id, name) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3 WHERE name != ?3";
        self.change(sql, (server, id, name)).map(drop)
    }
}
