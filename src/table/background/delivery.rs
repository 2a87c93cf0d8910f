//! The outbox, as a front end works through it: what to send next, and what each outcome means.

use std::time::Duration;

use super::queued::Queued;
use crate::ids::{PostId, Time};
use crate::rules::dice::{Dice, Seeded};
use crate::store::{self, Action, Db, Lane, Pin, Post, Result};
use crate::table::transaction::{EDIT_DELAY, HOLD};
use crate::table::{Error, Table};
use crate::view::{self, Card};

const LONGEST_PAUSE: Duration = Duration::from_secs(300);
/// How much later than its reader a row's writer may have looked at the clock.
const SLACK: Duration = Duration::from_secs(5);

pub type Outgoing = Post<Card>;

/// Why a post did not go out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    /// It may work later.
    Passing,
    /// The bot may not post there.
    Barred,
    /// The channel is deleted.
    Gone,
    /// It will never be accepted.
    Rejected,
}

impl Table {
    pub fn due_posts(&self, now: Time) -> Result<Vec<(PostId, Lane)>> {
        self.store.read(|db| db.due_posts(now, [HOLD + SLACK, LONGEST_PAUSE + SLACK]))
    }

    /// One that cannot be read is dropped.
    pub fn post(&self, id: PostId) -> Result<Option<Outgoing>> {
        let read = |db: &Db| {
            db.post(id, |queued: Queued, server| {
                let opened = self.transaction(db, &mut Seeded::new(0), Time(0), None).open(queued);
                let mut card = opened.map_err(|error| match error {
                    Error::Store(error) => error,
                    _ => store::Error::Incomplete,
                })?;
                self.dress(db, server, &[], &mut card).map(|()| card)
            })
        };
        self.store.read(read).or_else(|error: store::Error| {
            if error.is_unreadable() { self.drop_post(id).and(Err(error)) } else { Err(error) }
        })
    }

    /// So that one which can never go does not hold up its channel for ever.
    pub fn drop_post(&self, id: PostId) -> Result<()> {
        self.store.write_unsynced(|db| db.drop_post(id))
    }

    /// After a restart, nothing is waiting on a reply or on a back-off any more.
    pub fn release_posts(&self, now: Time) -> Result<()> {
        self.store.write_unsynced(|db| db.release_posts(now))
    }

    /// Reports on a card that a reply was to carry. If it could not, the outbox takes over.
    pub fn carried(&self, post: PostId, arrived: bool, now: Time) -> Result<()> {
        self.store
            .write_unsynced(|db| if arrived { db.drop_post(post) } else { db.reschedule_post(post, now, 0) })
    }

    /// `post` has the id of its message by now, and says whether that is pinned, and what thread it opened.
    pub fn sent(&self, post: &Outgoing, now: Time, dice: &mut dyn Dice) -> crate::table::Result<()> {
        if let Some(booking) = post.to.opens.filter(|_| !post.leaves_something()) {
            // Opening a thread starts a match, whose dice must not be rolled twice.
            return self.write(|db| {
                db.drop_post(post.id)?;
                self.transaction(db, dice, now, None).move_in(booking, post.thread)
            });
        }
        let note = |db: &Db| {
            if post.pin == Pin::Refused && post.action == Action::FollowUp {
                db.enqueue(&post.to.beside(post.to.channel), &Queued::Card(view::cannot_pin()), now, now)?;
            }
            db.finish_post(post, now + EDIT_DELAY)
        };
        Ok(self.store.write_unsynced(note)?)
    }

    pub fn failed(&self, post: &Outgoing, fault: Fault, now: Time) -> Result<()> {
        self.store.write_unsynced(|db| {
            if fault == Fault::Passing {
                let pause =
                    Duration::from_millis(500).saturating_mul(1 << post.attempts.min(16)).min(LONGEST_PAUSE);
                return db.reschedule_post(post.id, now + pause, post.attempts + 1);
            }
            if fault != Fault::Rejected && post.to.origin != post.to.channel && !post.is_edit {
                db.enqueue(
                    &post.to.beside(post.to.origin),
                    &Queued::Card(view::undeliverable(post.to.channel)),
                    now,
                    now,
                )?;
            }
            post.to.opens.map(|booking| db.drop_booking(booking)).transpose()?;
            db.drop_post(post.id)
        })
    }
}
