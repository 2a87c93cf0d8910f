//! What a row of the outbox holds.

use serde::{Deserialize, Serialize};

use crate::ids::{MatchId, PollId};
use crate::rules::Viewer;
use crate::store::Error;
use crate::table::Result;
use crate::table::transaction::Transaction;
use crate::view::Card;

#[derive(Serialize, Deserialize)]
pub enum Queued<Held = Card> {
    Card(Held),
    /// A match's pinned board. It is worded as it goes out, so that no step waits for it, and steps that come close
    /// together share one wording.
    Board(MatchId),
    /// These two are as well.
    Scoreboard(MatchId),
    Poster(PollId),
}

impl From<Card> for Queued {
    fn from(card: Card) -> Self {
        Self::Card(card.fitted())
    }
}

impl Transaction<'_> {
    pub fn open(&self, queued: Queued) -> Result<Card> {
        let table = |id| self.db.find_match(id)?.ok_or(Error::Incomplete);
        Ok(match queued {
            Queued::Card(card) => card,
            Queued::Board(id) => self.load(table(id)?)?.screen(Viewer::Public).board().fitted(),
            Queued::Scoreboard(id) => self.scoreboard(table(id)?)?.fitted(),
            Queued::Poster(id) => self.poster(&self.db.poll(id)?.ok_or(Error::Incomplete)?)?.fitted(),
        })
    }
}
