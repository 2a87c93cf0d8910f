//! A server's settings, and the requests that have already been acted on.

use super::columns::Json;
use super::{Db, Error, Pace, Result};
use crate::ids::{ChannelId, RequestId, RoleId, ServerId, Time};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Settings {
    pub gm_role: Option<RoleId>,
    pub audience_channel: Option<ChannelId>,
    pub pace: Pace,
    /// Whether each match opens in a thread of its own.
    pub threads: bool,
    /// Where a GM asked for what is typed in a match's channel to join its story, if one has.
    pub listens: Option<ChannelId>,
}

impl Db<'_> {
    pub fn settings(&self, server: ServerId) -> Result<Settings> {
        let read = |row: &rusqlite::Row| {
            let pace = row.get::<_, Option<Json<Pace>>>("pace")?.map(|Json(pace)| pace).unwrap_or_default();
            Ok(Settings {
                gm_role: row.get("gm_role")?,
                audience_channel: row.get("audience_channel")?,
                pace,
                threads: row.get("threads")?,
                listens: row.get("listens")?,
            })
        };
        Ok(self.one("SELECT * FROM servers WHERE id = ?", [server], read)?.unwrap_or_default())
    }

    pub fn save_settings(&self, server: ServerId, settings: Settings) -> Result<()> {
        let sql =
            "INSERT INTO servers (id, gm_role, audience_channel, pace, threads, listens) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT DO UPDATE SET gm_role = ?2, audience_channel = ?3, pace = ?4, threads = ?5, listens = ?6";
        self.change(
            sql,
            (
                server,
                settings.gm_role,
                settings.audience_channel,
                Json(settings.pace),
                settings.threads,
                settings.listens,
            ),
        )
        .map(drop)
    }

    pub fn listening_servers(&self) -> Result<Vec<ServerId>> {
        self.all("SELECT id FROM servers WHERE listens IS NOT NULL", [], |row| row.get(0))
    }

    pub fn channel_game(&self, channel: ChannelId) -> Result<Option<String>> {
        self.one("SELECT game FROM channels WHERE id = ?", [channel], |row| row.get(0))
    }

    pub fn set_channel_game(&self, server: ServerId, channel: ChannelId, game: &str) -> Result<()> {
        self.change(
            "INSERT INTO channels (id, server, game) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET game = ?3",
            (channel, server, game),
        )
        .map(drop)
    }

    /// Runs `job`, unless this request has changed something before.
    pub fn once<T, E: From<Error>>(
        &self,
        (request, at): (RequestId, Time),
        job: impl FnOnce() -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        if self.one("SELECT 1 FROM requests WHERE id = ?", [request], |_| Ok(()))?.is_some() {
            return Ok(None);
        }
        let before = self.0.total_changes();
        let answer = job()?;
        // A request that only opened a menu leaves no row, and so costs no sync.
        if self.0.total_changes() != before {
            self.change("INSERT INTO requests (id, at) VALUES (?, ?)", (request, at))?;
        }
        Ok(Some(answer))
    }
}
