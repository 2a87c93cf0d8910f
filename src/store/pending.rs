//! What hangs off a running match between steps: half-typed commands and requests for consent.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{Json, json};
use super::{Db, Result};
use crate::ids::{DraftId, MatchId, ProposalId, UserId};

impl Db<'_> {
    pub fn save_draft(&self, id: MatchId, user: UserId, options: &impl Serialize) -> Result<DraftId> {
        self.insert(
            "INSERT INTO drafts (match_id, user, options) VALUES (?, ?, ?)",
            (id, user, Json(options)),
        )
        .map(DraftId)
    }

    pub fn draft<T: DeserializeOwned>(&self, draft: DraftId, user: UserId) -> Result<Option<T>> {
        self.one("SELECT options FROM drafts WHERE id = ? AND user = ?", (draft, user), |row| {
            json(row, "options")
        })
    }

    pub fn save_proposal(&self, id: MatchId, user: UserId, intent: &impl Serialize) -> Result<ProposalId> {
        self.insert(
            "INSERT INTO proposals (match_id, user, intent) VALUES (?, ?, ?)",
            (id, user, Json(intent)),
        )
        .map(ProposalId)
    }

    pub fn take_proposal<T: DeserializeOwned>(
        &self,
        proposal: ProposalId,
    ) -> Result<Option<(MatchId, UserId, T)>> {
        let read = |row: &rusqlite::Row| Ok((row.get("match_id")?, row.get("user")?, json(row, "intent")?));
        self.one("DELETE FROM proposals WHERE id = ? RETURNING *", [proposal], read)
    }

    pub fn has_proposal(&self, proposal: ProposalId) -> Result<bool> {
        Ok(self.one("SELECT 1 FROM proposals WHERE id = ?", [proposal], |_| Ok(()))?.is_some())
    }

    /// Those who are waiting for consent.
    pub fn proposers(&self, id: MatchId) -> Result<Vec<UserId>> {
        self.all("SELECT DISTINCT user FROM proposals WHERE match_id = ?", [id], |row| row.get(0))
    }

    pub fn drop_proposals(&self, id: MatchId) -> Result<()> {
        self.change("DELETE FROM proposals WHERE match_id = ?", [id]).map(drop)
    }

    pub(super) fn forget_pending(&self, id: MatchId) -> Result<()> {
        self.change("DELETE FROM deadlines WHERE match_id = ?", [id])?;
        self.change("DELETE FROM drafts WHERE match_id = ?", [id])?;
        self.drop_proposals(id)
    }
}
