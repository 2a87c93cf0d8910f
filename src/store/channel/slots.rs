//! The messages that a match has in its channel, and what each of them shows.

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use crate::ids::{MatchId, MessageId, ProposalId, SlotId, Time};
use crate::rules::{Respondent, SeatId, WaitId};
use crate::store::columns::Json;
use crate::store::{Db, Result};

#[derive(Debug, Clone, PartialEq)]
pub struct Slot {
    pub id: SlotId,
    /// A record, and which of its pages.
    pub page: Option<(u32, u32)>,
    pub asks: Option<Ask>,
    pub digest: i64,
}

/// What has buttons that will be spent.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    Question(Question),
    Consent(ProposalId),
    /// With the question whose default it offers, if it does.
    Overdue(SeatId, Option<WaitId>),
    Finale,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub wait: WaitId,
    /// With `task`, what tells that a question under a new number is the same to those who are asked.
    pub respondents: Vec<Respondent>,
    pub task: String,
    /// How many lessons had been given before its own, if it has one.
    pub lesson: Option<usize>,
    pub offers_orders: bool,
    /// Once it has been posted again as a reminder.
    pub deadline: Option<Time>,
}

impl SlotId {
    /// Its message's, among the live messages.
    pub fn key(self) -> String {
        format!("slot:{}", self.0)
    }
}

impl Slot {
    pub fn question(&self) -> Option<&Question> {
        if let Some(Ask::Question(question)) = &self.asks { Some(question) } else { None }
    }
}

fn read(row: &Row) -> rusqlite::Result<Slot> {
    Ok(Slot {
        id: row.get("id")?,
        page: row.get::<_, Option<u32>>("record")?.zip(row.get("page")?),
        asks: row.get::<_, Option<Json<Ask>>>("asks")?.map(|Json(ask)| ask),
        digest: row.get("digest")?,
    })
}

impl Db<'_> {
    pub fn asking_slots(&self, id: MatchId) -> Result<Vec<Slot>> {
        self.all(
            "SELECT * FROM slots INDEXED BY slots_that_ask WHERE match_id = ? AND asks IS NOT NULL",
            [id],
            read,
        )
    }

    pub fn record_slots(&self, id: MatchId, record: u32) -> Result<Vec<Slot>> {
        self.all("SELECT * FROM slots WHERE match_id = ? AND record = ?", (id, record), read)
    }

    /// Whether the match has posted any part of its story since this slot.
    pub fn has_story_after(&self, id: MatchId, slot: SlotId) -> Result<bool> {
        let sql =
            "SELECT id > ? FROM slots WHERE match_id = ? AND record IS NOT NULL ORDER BY record DESC LIMIT 1";
        Ok(self.one(sql, (slot, id), |row| row.get(0))?.unwrap_or_default())
    }

    pub fn slot_at(&self, message: MessageId) -> Result<Option<(MatchId, SlotId)>> {
        let sql = "SELECT match_id, id FROM live_messages JOIN slots ON id = CAST(substr(key, 6) AS INTEGER)
                   WHERE message = ? AND key LIKE 'slot:%'";
        self.one(sql, [message], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    /// It is given an id, whatever the one that it has.
    pub fn add_slot(&self, id: MatchId, slot: &Slot) -> Result<SlotId> {
        let ((record, page), asks) = (slot.page.unzip(), slot.asks.as_ref().map(Json));
        let sql = "INSERT INTO slots (match_id, record, page, asks, digest) VALUES (?, ?, ?, ?, ?)";
        self.insert(sql, (id, record, page, asks, slot.digest)).map(SlotId)
    }

    pub fn save_slot(&self, slot: &Slot) -> Result<()> {
        let ((record, page), asks) = (slot.page.unzip(), slot.asks.as_ref().map(Json));
        let sql = "UPDATE slots SET record = ?, page = ?, asks = ?, digest = ? WHERE id = ?";
        self.change(sql, (record, page, asks, slot.digest, slot.id)).map(drop)
    }

    /// So that it is sent again, though it has not changed.
    pub fn smudge_slot(&self, id: SlotId) -> Result<()> {
        self.change("UPDATE slots SET digest = 0 WHERE id = ?", [id]).map(drop)
    }

    pub fn drop_slot(&self, id: SlotId) -> Result<()> {
        self.change("DELETE FROM slots WHERE id = ?", [id]).map(drop)
    }
}
