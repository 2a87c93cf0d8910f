//! What happens when time passes: polls close, and the timers of questions run down. They are all rows, so a
//! restart loses none, and one that passed while the bot was down is met at the first tick.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::ids::{MatchId, PollId, Time};
use crate::rules::dice::Dice;
use crate::table::transaction::Transaction;
use crate::table::{Error, Result, Table};

/// How long something that has failed is left alone.
const RESPITE: Duration = Duration::from_mins(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Poll(PollId),
    Match(MatchId),
}

/// When each may be tried again.
pub type Failures = Mutex<HashMap<Subject, Time>>;

impl Table {
    /// True if anything fell due.
    pub fn tick(&self, now: Time, dice: &mut dyn Dice) -> bool {
        let due = self.store.read(|db| Ok::<_, Error>((db.due_polls(now)?, db.due_timers(now)?)));
        let (polls, waits) = due
            .inspect_err(|error| tracing::error!("the deadlines could not be read: {error}"))
            .unwrap_or_default();
        let mut any = false;
        for poll in polls {
            any |= self.unattended(Subject::Poll(poll), now, dice, |tx| tx.expire_poll(poll));
        }
        for (game, wait) in waits {
            any |= self.unattended(Subject::Match(game), now, dice, |tx| tx.meet_timer(game, wait));
        }
        any
    }

    /// Runs a job that nobody asked for, in a transaction of its own, so that one that fails or panics holds up no
    /// other. True if it was done.
    pub(super) fn unattended(
        &self,
        subject: Subject,
        now: Time,
        dice: &mut dyn Dice,
        job: impl Fn(&mut Transaction) -> Result<()>,
    ) -> bool {
        let failures = || self.failures.lock().unwrap_or_else(PoisonError::into_inner);
        failures().retain(|_, until| now < *until && *until <= now + RESPITE);
        if failures().contains_key(&subject) {
            return false;
        }
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            self.write(|db| job(&mut self.transaction(db, dice, now, None)))
        }));
        let cause = match outcome {
            Ok(Ok(())) => return true,
            Ok(Err(error)) => error.to_string(),
            Err(_) => "a bug".to_owned(),
        };
        tracing::error!("{subject:?} could not be attended to, and will be tried again: {cause}");
        failures().insert(subject, now + RESPITE);
        false
    }
}

impl Transaction<'_> {
    fn expire_poll(&mut self, id: PollId) -> Result<()> {
        self.db.poll(id)?.filter(|poll| poll.open).map_or(Ok(()), |poll| self.close_poll(poll, None))
    }
}
