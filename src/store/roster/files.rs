//! The content files that a server has added.

use crate::ids::{RequestId, ServerId, UserId};
use crate::names;
use crate::store::{Db, Result};

/// The only kind that has owners.
const CHARACTER: &str = "fighter";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FileName {
    pub kind: String,
    pub name: String,
}

impl Db<'_> {
    /// It changes whenever the server's files do, and is `None` until it has had any.
    pub fn roster_revision(&self, server: ServerId) -> Result<Option<RequestId>> {
        Ok(self.one("SELECT roster FROM servers WHERE id = ?", [server], |row| row.get(0))?.flatten())
    }

    pub fn file_names(&self, server: ServerId) -> Result<Vec<FileName>> {
        let sql = "SELECT kind, name FROM files WHERE server = ? ORDER BY kind, key COLLATE NOCASE";
        self.all(sql, [server], |row| Ok(FileName { kind: row.get(0)?, name: row.get(1)? }))
    }

    /// The bytes of all its files but this one.
    pub fn room_taken(&self, server: ServerId, but: &FileName) -> Result<usize> {
        let sql = "SELECT total(octet_length(text)) FROM files WHERE server = ? AND (kind, name) != (?, ?)";
        Ok(self.one(sql, (server, &but.kind, &but.name), |row| row.get::<_, f64>(0))?.unwrap_or(0.0) as usize)
    }

    /// With their text, the newest first.
    pub fn files(&self, server: ServerId) -> Result<Vec<(FileName, String)>> {
        let sql = "SELECT kind, name, text FROM files WHERE server = ? ORDER BY id DESC";
        self.all(sql, [server], |row| Ok((FileName { kind: row.get(0)?, name: row.get(1)? }, row.get(2)?)))
    }

    /// Adds or replaces a file, or with no text, removes it. One that is replaced keeps its owner.
    pub fn set_file(
        &self,
        server: ServerId,
        by: RequestId,
        file: &FileName,
        text: Option<&str>,
    ) -> Result<()> {
        self.change(
            "INSERT INTO servers (id, roster) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET roster = ?2",
            (server, by),
        )?;
        let owner = self
            .owners(server)?
            .into_iter()
            .find(|(name, _)| file.kind == CHARACTER && names::same(name, &file.name));
        for old in self
            .file_names(server)?
            .iter()
            .filter(|old| old.kind == file.kind && names::same(&old.name, &file.name))
        {
            self.change(
                "DELETE FROM files WHERE server = ? AND kind = ? AND key = ?",
                (server, &old.kind, &old.name),
            )?;
        }
        if let Some(text) = text {
            let sql = "INSERT INTO files (server, kind, key, name, text, owner) VALUES (?, ?, ?, ?, ?, ?)";
            self.change(
                sql,
                (server, &file.kind, &file.name, &file.name, text, owner.map(|(_, user)| user)),
            )?;
        }
        Ok(())
    }

    /// The characters that are members' own.
    pub fn owners(&self, server: ServerId) -> Result<Vec<(String, UserId)>> {
        let sql = "SELECT name, owner FROM files WHERE server = ? AND owner IS NOT NULL ORDER BY name";
        self.all(sql, [server], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn owner(&self, server: ServerId, character: &str) -> Result<Option<UserId>> {
        Ok(self
            .owners(server)?
            .into_iter()
            .find(|(name, _)| names::same(name, character))
            .map(|(_, owner)| owner))
    }

    pub fn set_owner(&self, server: ServerId, file: &FileName, owner: Option<UserId>) -> Result<()> {
        let sql = "UPDATE files SET owner = ? WHERE server = ? AND kind = ? AND name = ?";
        self.change(sql, (owner, server, &file.kind, &file.name)).map(drop)
    }

    /// With their portraits. Whether there were any.
    pub fn erase_own_characters(&self, user: UserId) -> Result<bool> {
        let sql = "DELETE FROM files WHERE owner = ? RETURNING server, name";
        let erased: Vec<(ServerId, String)> = self.all(sql, [user], |row| Ok((row.get(0)?, row.get(1)?)))?;
        for (server, name) in &erased {
            self.save_look(*server, name, &crate::store::Look::default())?;
            self.change("UPDATE servers SET roster = random() WHERE id = ?", [server])?;
        }
        Ok(!erased.is_empty())
    }

    /// The fighters that someone is playing in a server's running matches.
    pub fn fighters_in_hand(&self, server: ServerId, user: UserId) -> Result<Vec<String>> {
        let sql = "SELECT fighter FROM matches JOIN seats ON match_id = id WHERE server = ? AND user = ? AND NOT finished";
        self.all(sql, (server, user), |row| row.get(0))
    }
}
