//! Keeping a match's channel: the story as records, and whatever is waiting for an answer. After each change it works out
//! what every message that could be affected should show, and queues the difference. Nothing here changes a match.

mod dress;
mod layout;
mod posting;
mod records;

pub use self::dress::restyle;
pub use self::layout::Stir;
use super::play::loaded::LoadedMatch;
use super::transaction::Transaction;
use super::{Result, Table};
use crate::ids::{MatchId, MessageId, Time};
use crate::rules::dice::Seeded;
use crate::store::Ask;
use crate::view::Card;

/// What a front end shows a match on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// Its messages can be edited and deleted.
    Channel,
    /// What is printed stays, so each step is told once, in full.
    Scroll,
}

impl Table {
    /// Sends a match's message again as it is. Until that is done, a menu's option cannot be picked a second time.
    pub fn refresh(&self, message: MessageId, now: Time) -> Result<()> {
        self.store.write_unsynced(|db| {
            let Some((id, slot)) = db.slot_at(message)? else { return Ok(()) };
            db.smudge_slot(slot)?;
            self.transaction(db, &mut Seeded::new(0), now, None).revisit(id)
        })
    }
}

impl Transaction<'_> {
    /// Brings these records up to date, and all that is live, when no step has been played.
    pub fn tidy(&mut self, loaded: &mut LoadedMatch, records: Vec<u32>) -> Result<()> {
        match self.medium {
            Medium::Channel => self.lay_out(loaded, Stir { records, ..Stir::quiet(loaded) }),
            Medium::Scroll => Ok(()),
        }
    }

    fn revisit(&mut self, id: MatchId) -> Result<()> {
        let Some(table) = self.db.find_match(id)? else { return Ok(()) };
        if self.db.asking_slots(id)?.is_empty() {
            return Ok(());
        }
        self.tidy(&mut self.load(table)?, Vec::new())
    }

    /// Makes a match's result final, and takes away the buttons that could have changed it.
    pub fn seal(&mut self, id: MatchId, is_void: bool) -> Result<()> {
        self.db.seal_match(id, is_void)?;
        match self.revisit(id) {
            // A match that cannot be read must not keep the next from starting.
            Err(super::Error::Store(error)) if error.is_unreadable() => Ok(()),
            other => other,
        }
    }

    /// Posts a card that is taken down when what it asks has been settled.
    pub fn post_notice(&mut self, loaded: &LoadedMatch, ask: Ask, card: Card) -> Result<()> {
        let table = &loaded.table;
        if self.medium == Medium::Scroll {
            return self.post(table.server, table.channel, card);
        }
        let is_outdated =
            |old: &Ask| matches!((old, &ask), (Ask::Overdue(a, _), Ask::Overdue(b, _)) if a == b);
        let mut outdated = self.db.asking_slots(table.id)?;
        outdated.retain(|slot| slot.asks.as_ref().is_some_and(is_outdated));
        let notice = posting::Message { old: None, page: None, asks: Some(ask), card };
        self.bring_about(table, vec![notice], outdated)
    }
}
