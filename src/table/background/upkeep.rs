//! Letting go of what is no longer needed: a finished match's undo history, and old requests.

use std::time::Duration;

use super::clock::Subject;
use crate::ids::{MatchId, Time};
use crate::rules::dice::Seeded;
use crate::store;
use crate::table::transaction::Transaction;
use crate::table::{Result, Table};

/// After its last step.
const UNDO_LASTS: Duration = Duration::from_hours(30 * 24);
/// Discord delivers nothing again after this long.
const REQUESTS_LAST: Duration = Duration::from_hours(24);

impl Table {
    pub fn checkpoint(&self) -> store::Result<()> {
        self.store.wipe_log()?;
        self.store.checkpoint()
    }

    pub fn tidy(&self, now: Time) -> store::Result<()> {
        for id in self.store.read(|db| db.matches_to_archive(now - UNDO_LASTS))? {
            // Working it out takes far longer than doing it, so that is kept from the writer.
            let needless = self
                .store
                .read(|db| self.transaction(db, &mut Seeded::new(0), now, None).needless_states(id));
            let Ok((needless, last)) =
                needless.inspect_err(|error| tracing::error!("match {} cannot be archived: {error}", id.0))
            else {
                continue;
            };
            self.unattended(Subject::Match(id), now, &mut Seeded::new(0), |tx| {
                if tx.db.last_step_number(id)? != last {
                    return Ok(());
                }
                tx.seal(id, false)?;
                Ok(tx.db.archive(id, &needless)?)
            });
        }
        self.store.write_unsynced(|db| db.drop_requests(now - REQUESTS_LAST))
    }
}

impl Transaction<'_> {
    /// A story needs the first state and the last, and any in which names have changed. It also gives the last's number.
    fn needless_states(&self, id: MatchId) -> Result<(Vec<u32>, u32)> {
        let (last, mut kept, mut needless) =
            (self.db.last_step(id)?.number, self.db.step(id, 0)?.game, Vec::new());
        for number in 1..last {
            let game = self.db.step(id, number)?.game;
            if game.has_the_cast_of(&kept) { needless.push(number) } else { kept = game }
        }
        Ok((needless, last))
    }
}
