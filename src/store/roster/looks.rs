//! The colours and portraits that a server has given its characters. A portrait is stored once, however many have it.

use sha2::{Digest, Sha256};

use crate::ids::ServerId;
use crate::names;
use crate::store::{Db, Result};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Look {
    pub colour: Option<u32>,
    pub png: Option<Vec<u8>>,
}

impl Db<'_> {
    pub fn look(&self, server: ServerId, character: &str) -> Result<Look> {
        let sql = "SELECT colour, png FROM looks LEFT JOIN portraits ON digest = portrait WHERE server = ? AND key = ?";
        let read = |row: &rusqlite::Row| Ok(Look { colour: row.get(0)?, png: row.get(1)? });
        Ok(self.one(sql, (server, names::identity(character)), read)?.unwrap_or_default())
    }

    pub fn count_looks(&self, server: ServerId) -> Result<u32> {
        Ok(self.one("SELECT count(*) FROM looks WHERE server = ?", [server], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn save_look(&self, server: ServerId, character: &str, look: &Look) -> Result<()> {
        let (key, digest) =
            (names::identity(character), look.png.as_ref().map(|png| Sha256::digest(png).to_vec()));
        self.change("DELETE FROM looks WHERE server = ? AND key = ?", (server, &key))?;
        if digest.is_some() {
            self.change("INSERT OR IGNORE INTO portraits (digest, png) VALUES (?, ?)", (&digest, &look.png))?;
        }
        if *look != Look::default() {
            let sql = "INSERT INTO looks (server, key, colour, portrait) VALUES (?, ?, ?, ?)";
            self.change(sql, (server, key, look.colour, digest))?;
        }
        self.drop_unused_portraits()
    }

    pub(in crate::store) fn drop_unused_portraits(&self) -> Result<()> {
        self.change(
            "DELETE FROM portraits WHERE NOT EXISTS (SELECT 1 FROM looks WHERE portrait = digest)",
            [],
        )
        .map(drop)
    }
}
