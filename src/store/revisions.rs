//! What a GM has done to a match's chapter. The steps themselves are not touched.

use super::columns::{Json, json};
use super::{Db, Result};
use crate::ids::{MatchId, Spot, UserId};

#[derive(Debug, Clone)]
pub struct Revision {
    pub spot: Spot,
    /// The passage that it follows, if it is one that was added.
    pub after: Option<Spot>,
    /// Empty if the passage is cut.
    pub text: String,
    /// It stands for the passage as this step left it.
    pub step: u32,
    /// Those whose words may be in it.
    pub writers: Vec<UserId>,
}

impl Db<'_> {
    /// Those that add a passage come in the order in which they were made.
    pub fn revisions(&self, id: MatchId) -> Result<Vec<Revision>> {
        self.all("SELECT * FROM revisions WHERE match_id = ? ORDER BY spot DESC", [id], |row| {
            Ok(Revision {
                spot: row.get("spot")?,
                after: row.get("after")?,
                text: row.get("text")?,
                step: row.get("step")?,
                writers: json(row, "writers")?,
            })
        })
    }

    /// A passage that was added keeps its place.
    pub fn save_revision(&self, id: MatchId, revision: &Revision) -> Result<()> {
        let Revision { spot, after, text, step, writers } = revision;
        let sql = "INSERT INTO revisions (match_id, spot, after, text, step, writers) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
                   ON CONFLICT DO UPDATE SET text = ?4, step = ?5, writers = ?6";
        self.change(sql, (id, spot, after, text, step, Json(writers))).map(drop)
    }

    pub fn drop_revision(&self, id: MatchId, spot: Spot) -> Result<()> {
        self.change("DELETE FROM revisions WHERE match_id = ? AND spot = ?", (id, spot)).map(drop)
    }

    /// An added passage is only emptied, since others may have been added after it. How many there were.
    pub(super) fn erase_revisions_by(&self, user: UserId) -> Result<usize> {
        const THEIRS: &str = "?1 IN (SELECT value FROM json_each(writers, '$.data'))";
        let emptied =
            format!("UPDATE revisions SET text = '', writers = ?2 WHERE after IS NOT NULL AND {THEIRS}");
        Ok(self.change(&emptied, (user, Json(Vec::<UserId>::new())))?
            + self.change(&format!("DELETE FROM revisions WHERE {THEIRS}"), [user])?)
    }
}
