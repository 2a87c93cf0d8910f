//! A request in, a reply out: who may, load, play, commit. It also runs polls and deadlines.
//! It has no clock and no dice of its own, and knows no game's nouns.

mod access;
mod announce;
mod challenge;
mod clock;
mod deadline;
mod delivery;
mod desk;
mod estimate;
mod forget;
mod games;
mod gm;
mod guide;
mod habits;
mod letter;
mod lineup;
mod lookup;
mod newcomers;
mod pace;
mod play;
mod poll;
mod request;
mod roster;
mod route;
mod season;
mod shelves;
mod sitting;
mod start;
mod story;
mod suggest;
mod thread;
mod unattended;
mod upkeep;
mod waiting;
mod walk;

use std::sync::Mutex;

pub use delivery::{Fault, Outgoing};
pub use request::{Input, Member, Reply, Request, Source};

use self::desk::{Desk, Visit};
use self::shelves::Shelves;
#[cfg(test)]
pub use self::{letter::Letter, play::Draft, sitting::Intent};
use crate::commands::Does;
use crate::content::Library;
use crate::rules::dice::{Dice, Seeded};
use crate::store::{self, Store};
use crate::view::Denial;

pub struct Table {
    store: Store,
    shelves: Shelves,
    /// Held while an estimate runs.
    simulating: Mutex<()>,
    failures: clock::Failures,
}

/// Why a request changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", crate::view::spans::plain(&.0.words()))]
    Denied(Denial),
    #[error("{0}")]
    Store(store::Error),
}

type Result<T, E = Error> = std::result::Result<T, E>;

impl From<Denial> for Error {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl Table {
    pub fn new(store: Store, library: Library) -> Self {
        Self {
            store,
            shelves: Shelves::new(library),
            simulating: Mutex::default(),
            failures: Mutex::default(),
        }
    }

    /// The form that a request opens, if it opens one, found without waiting for the writer.
    pub fn form_for(&self, request: &Request) -> Option<Reply> {
        self.peek(request, |mut visit| visit.serve()).ok().filter(|reply| matches!(reply, Reply::Form(_)))
    }

    /// `/roll` only looks, unless it is a step of the match.
    fn is_a_check_in_play(&self, request: &Request) -> bool {
        matches!(&request.input, Input::Command(command, options) if command.does == Does::Roll && matches!(self.peek(request, |visit| visit.check_in_play(options)), Ok(Some(_))))
    }

    /// Serves a request on a snapshot, where any attempt to change something fails.
    fn peek<T>(&self, request: &Request, look: impl FnOnce(Visit) -> Result<T>) -> Result<T> {
        let unseen = &mut Seeded::new(0);
        self.store
            .read(|db| look(Visit { desk: Desk::new(db, &self.shelves, unseen, request.at, None), request }))
    }

    /// Blocks until whatever the request changed is on disk. Requests that may change something
    /// are served one at a time, so of two presses of one button the second finds it stale.
    pub fn handle(&self, request: &Request, dice: &mut dyn Dice) -> Reply {
        let mut serve = |db: &store::Db| {
            let author = Some((request.id, request.member.person.id));
            Visit { desk: Desk::new(db, &self.shelves, dice, request.at, author), request }.serve()
        };
        let reply = match &request.input {
            Input::Command(command, options) if command.does == Does::Estimate => {
                self.peek(request, |visit| visit.plan_estimate(options)).and_then(|plan| self.estimate(&plan))
            }
            _ if request.only_looks() && !self.is_a_check_in_play(request) => self.store.read(serve),
            _ => self
                .store
                .write(|db| db.once((request.id, request.at), || serve(db)))
                .map(|reply| reply.unwrap_or(Reply::Repeat)),
        };
        if request.erases()
            && let Err(error) = self.store.wipe_log()
        {
            tracing::error!("the database failed: {error}");
        }
        reply.unwrap_or_else(|error| {
            let denial = match error {
                Error::Denied(denial) => denial,
                Error::Store(error) => {
                    tracing::error!("the database failed: {error}");
                    if matches!(error, store::Error::Newer) { Denial::Newer } else { Denial::Broken }
                }
            };
            request.refused(&denial)
        })
    }
}
