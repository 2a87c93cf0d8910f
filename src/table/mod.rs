//! A request in, a reply out: who may, load, play, commit. It also runs polls and deadlines.
//! It has no clock and no dice of its own, and knows no game's nouns.

mod access;
mod background;
mod libraries;
mod play;
mod request;
mod route;
mod season;
mod server;
mod setup;
mod suggest;
mod transaction;

use std::sync::Mutex;

pub use background::delivery::{Fault, Outgoing};
pub use request::{Input, Member, Reply, Request, Source};

#[cfg(test)]
pub use self::background::queued::Queued;
use self::libraries::Libraries;
#[cfg(test)]
pub use self::play::Draft;
#[cfg(test)]
pub use self::play::loaded::Intent;
use self::transaction::{Handler, Transaction};
use crate::commands::Does;
use crate::content::Library;
use crate::rules::dice::{Dice, Seeded};
use crate::store::{self, Store};
use crate::view::Denial;

pub struct Table {
    store: Store,
    libraries: Libraries,
    /// Held while an estimate runs.
    simulating: Mutex<()>,
    failures: background::clock::Failures,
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
            libraries: Libraries::new(library),
            simulating: Mutex::default(),
            failures: Mutex::default(),
        }
    }

    /// The form that a request opens, if it opens one, found without waiting for the writer.
    pub fn form_for(&self, request: &Request) -> Option<Reply> {
        self.peek(request, |mut handler| handler.serve()).ok().filter(|reply| matches!(reply, Reply::Form(_)))
    }

    /// `/roll` only looks, unless it is a step of the match.
    fn is_a_check_in_play(&self, request: &Request) -> bool {
        matches!(&request.input, Input::Command(command, options) if command.does == Does::Roll && matches!(self.peek(request, |handler| handler.check_in_play(options)), Ok(Some(_))))
    }

    /// Serves a request on a snapshot, where any attempt to change something fails.
    fn peek<T>(&self, request: &Request, look: impl FnOnce(Handler) -> Result<T>) -> Result<T> {
        let unseen = &mut Seeded::new(0);
        self.store.read(|db| {
            look(Handler { tx: Transaction::new(db, &self.libraries, unseen, request.at, None), request })
        })
    }

    /// Blocks until whatever the request changed is on disk. Requests that may change something
    /// are served one at a time, so of two presses of one button the second finds it stale.
    pub fn handle(&self, request: &Request, dice: &mut dyn Dice) -> Reply {
        let mut serve = |db: &store::Db| {
            let author = Some((request.id, request.member.person.id));
            Handler { tx: Transaction::new(db, &self.libraries, dice, request.at, author), request }.serve()
        };
        let reply = match &request.input {
            Input::Command(command, options) if command.does == Does::Estimate => self
                .peek(request, |handler| handler.plan_estimate(options))
                .and_then(|plan| self.estimate(&plan)),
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
