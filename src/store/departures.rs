//! Servers that have removed the bot.

use super::{Db, Result};
use crate::ids::{ServerId, Time};

impl Db<'_> {
    /// Every server that anything is kept about.
    pub fn known_servers(&self) -> Result<Vec<ServerId>> {
        let others =
            ["matches", "polls", "seasons", "bookings", "members", "channels", "names", "looks", "follows"]
                .map(|table| format!(" UNION SELECT server FROM {table}"));
        self.all(&format!("SELECT id FROM servers{}", others.concat()), [], |row| row.get(0))
    }

    /// True unless it was known to have gone already.
    pub fn note_departure(&self, server: ServerId, now: Time) -> Result<bool> {
        Ok(self.change("INSERT OR IGNORE INTO departures (server, at) VALUES (?, ?)", (server, now))? > 0)
    }

    pub fn note_presence(&self, server: ServerId) -> Result<()> {
        self.change("DELETE FROM departures WHERE server = ?", [server]).map(drop)
    }

    pub fn departed_before(&self, time: Time) -> Result<Vec<ServerId>> {
        self.all("SELECT server FROM departures WHERE at < ?", [time], |row| row.get(0))
    }
}
