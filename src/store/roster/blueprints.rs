//! What members are making, and what they have sent to the GMs.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ids::{BlueprintId, ChannelId, ServerId, UserId};
use crate::store::columns::{Json, json};
use crate::store::{Db, Result};

#[derive(Debug, Clone)]
pub struct SavedBlueprint<T> {
    pub id: BlueprintId,
    pub user: UserId,
    /// It is 0 until the first change.
    pub revision: u32,
    pub sent_in: Option<ChannelId>,
    pub png: Option<Vec<u8>>,
    pub data: T,
}

impl Db<'_> {
    pub fn create_blueprint<T: Serialize>(
        &self,
        server: ServerId,
        user: UserId,
        data: T,
    ) -> Result<SavedBlueprint<T>> {
        let sql = "INSERT INTO blueprints (server, user, revision, data) VALUES (?, ?, 0, ?)";
        let id = BlueprintId(self.insert(sql, (server, user, Json(&data)))?);
        Ok(SavedBlueprint { id, user, revision: 0, sent_in: None, png: None, data })
    }

    pub fn save_blueprint(&self, saved: &SavedBlueprint<impl Serialize>) -> Result<()> {
        let sql = "UPDATE blueprints SET revision = ?, sent_in = ?, png = ?, data = ? WHERE id = ?";
        self.change(sql, (saved.revision, saved.sent_in, &saved.png, Json(&saved.data), saved.id)).map(drop)
    }

    pub fn drop_blueprint(&self, id: BlueprintId) -> Result<()> {
        self.change("DELETE FROM blueprints WHERE id = ?", [id]).map(drop)
    }

    pub fn blueprint<T: DeserializeOwned>(
        &self,
        server: ServerId,
        id: BlueprintId,
    ) -> Result<Option<SavedBlueprint<T>>> {
        self.one("SELECT * FROM blueprints WHERE server = ? AND id = ?", (server, id), read)
    }

    /// The newest first.
    pub fn blueprints_of<T: DeserializeOwned>(
        &self,
        server: ServerId,
        user: UserId,
    ) -> Result<Vec<SavedBlueprint<T>>> {
        self.all(
            "SELECT * FROM blueprints WHERE server = ? AND user = ? ORDER BY id DESC",
            (server, user),
            read,
        )
    }

    pub fn sent_blueprints<T: DeserializeOwned>(&self, server: ServerId) -> Result<Vec<SavedBlueprint<T>>> {
        self.all(
            "SELECT * FROM blueprints WHERE server = ? AND sent_in IS NOT NULL ORDER BY id LIMIT 50",
            [server],
            read,
        )
    }
}

fn read<T: DeserializeOwned>(row: &rusqlite::Row) -> rusqlite::Result<SavedBlueprint<T>> {
    Ok(SavedBlueprint {
        id: row.get("id")?,
        user: row.get("user")?,
        revision: row.get("revision")?,
        sent_in: row.get("sent_in")?,
        png: row.get("png")?,
        data: json(row, "data")?,
    })
}
