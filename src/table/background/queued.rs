//! What a row of the outbox holds.

use serde::{Deserialize, Serialize};

use crate::ids::MatchId;
use crate::rules::Viewer;
use crate::store::{Db, Error, Result};
use crate::view::{Card, Screen};

#[derive(Serialize, Deserialize)]
pub enum Queued<Held = Card> {
    Card(Held),
    /// A match's pinned board. It is worded as it goes out, so that no step waits for it, and steps that come close
    /// together share one wording.
    Board(MatchId),
}

impl From<Card> for Queued {
    fn from(card: Card) -> Self {
        Self::Card(card.fitted())
    }
}

impl Queued {
    pub fn open(self, db: &Db) -> Result<Card> {
        match self {
            Self::Card(card) => Ok(card),
            Self::Board(id) => {
                let table = &db.find_match(id)?.ok_or(Error::Incomplete)?;
                Ok(Screen { table, seen: db.last_step(id)?.game.seen_by(Viewer::Public) }.board().fitted())
            }
        }
    }
}
