//! What each person has chosen for all their matches on a server.

use super::columns::{Json, json};
use super::{Db, Result};
use crate::ids::{ServerId, Time, UserId};
use crate::standing_orders::Orders;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Preferences {
    pub orders: Orders,
    /// Whether they have turned off nudges.
    pub is_muted: bool,
    /// Whether their buttons act at once, without asking what happens.
    pub is_terse: bool,
    pub away_until: Option<Time>,
    pub has_practised: bool,
}

impl Preferences {
    /// When they are back, if they are away at `now`.
    pub fn back(self, now: Time) -> Option<Time> {
        self.away_until.filter(|&until| until > now)
    }
}

impl Db<'_> {
    pub fn preferences(&self, server: ServerId, user: UserId) -> Result<Preferences> {
        let read = |row: &rusqlite::Row| {
            Ok(Preferences {
                orders: json(row, "orders")?,
                is_muted: row.get("muted")?,
                is_terse: row.get("terse")?,
                away_until: row.get("away_until")?,
                has_practised: row.get("practised")?,
            })
        };
        Ok(self
            .one("SELECT * FROM members WHERE server = ? AND user = ?", (server, user), read)?
            .unwrap_or_default())
    }

    pub fn save_preferences(&self, server: ServerId, user: UserId, preferences: Preferences) -> Result<()> {
        let sql = "INSERT INTO members (server, user, orders, muted, terse, away_until, practised) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
            ON CONFLICT DO UPDATE SET orders = ?3, muted = ?4, terse = ?5, away_until = ?6, practised = ?7";
        self.change(
            sql,
            (
                server,
                user,
                Json(preferences.orders),
                preferences.is_muted,
                preferences.is_terse,
                preferences.away_until,
                preferences.has_practised,
            ),
        )
        .map(drop)
    }

    pub fn time_zone(&self, server: ServerId, user: UserId) -> Result<Option<String>> {
        let sql = "SELECT time_zone FROM members WHERE server = ? AND user = ?";
        Ok(self.one(sql, (server, user), |row| row.get(0))?.flatten())
    }

    pub fn set_time_zone(&self, server: ServerId, user: UserId, name: &str) -> Result<()> {
        self.save_preferences(server, user, self.preferences(server, user)?)?;
        self.change("UPDATE members SET time_zone = ? WHERE server = ? AND user = ?", (name, server, user))
            .map(drop)
    }
}
