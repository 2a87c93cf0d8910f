//! A request in, a reply out: who may, load, play, commit. It also runs polls and deadlines.
//! It has no clock and no dice of its own, and knows no game's nouns.

mod access;
mod audience;
mod background;
mod book;
mod campaign;
mod career;
mod channel;
mod intake;
mod libraries;
mod making;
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
pub use channel::Medium;
pub use play::listen::Overheard;
pub use request::{Input, Member, Reply, Request, Source};

#[cfg(test)]
pub use self::background::queued::Queued;
use self::libraries::Libraries;
#[cfg(test)]
pub use self::play::Draft;
#[cfg(test)]
pub use self::play::loaded::Intent;
use self::transaction::{Handler, Pressed, Transaction};
use crate::address::Era;
use crate::commands::{Command, Does};
use crate::content::Library;
use crate::ids::{RequestId, ServerId, Time, UserId};
use crate::rules::dice::{Dice, Seeded};
use crate::store::{self, Db, Store};
use crate::view::Denial;

pub struct Table {
    store: Store,
    libraries: Libraries,
    medium: Medium,
    era: Era,
    lately: play::listen::Lately,
    /// Held while a picture is read, which takes much memory.
    decoding: Mutex<()>,
    /// Held while an estimate runs.
    simulating: Mutex<()>,
    failures: background::clock::Failures,
}

/// Why a request changed nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", crate::view::markdown::plain(&.0.words()))]
    Denied(Denial),
    #[error("{0}")]
    Store(store::Error),
    /// A server's content, or what one game takes from it, has to be parsed, and the writer's lock is no place for that.
    #[error("a server's files keep changing")]
    Unparsed(ServerId, Option<String>),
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
    pub fn new(store: Store, library: Library, medium: Medium) -> store::Result<Self> {
        Ok(Self {
            era: store.read(|db| db.era())?,
            store,
            libraries: Libraries::new(library, medium),
            medium,
            lately: Mutex::default(),
            decoding: Mutex::default(),
            simulating: Mutex::default(),
            failures: Mutex::default(),
        })
    }

    /// The form that a request opens, if it opens one, found without waiting for the writer.
    pub fn form_for(&self, request: Request) -> Option<Reply> {
        let request = self.unlabelled(request, None);
        self.must_still_hold(&request).ok()?;
        let reply =
            self.store.read(|db| self.serve(db, &request, &mut Seeded::new(0), |handler| handler.serve()));
        reply.ok().filter(|reply| matches!(reply, Reply::Form(_)))
    }

    /// `/roll` only looks, unless it is a step of the match.
    fn is_a_check_in_play(&self, request: &Request) -> bool {
        matches!(&request.input, Input::Command(command, options) if command.does == Does::Roll && matches!(self.peek(request, |handler| handler.check_in_play(options)), Ok(Some(_))))
    }

    /// Serves a request on a snapshot, where any attempt to change something fails.
    fn peek<T>(&self, request: &Request, look: impl FnOnce(Handler) -> Result<T>) -> Result<T> {
        let unseen = &mut Seeded::new(0);
        self.store.read(|db| look(Handler { tx: self.transaction(db, unseen, request.at, None), request }))
    }

    /// The same, for what nobody has asked for with a request.
    fn look<T>(&self, job: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        self.store.read(|db| job(&self.transaction(db, &mut Seeded::new(0), Time(0), None)))
    }

    /// Blocks until whatever the request changed is on disk. Requests that may change something
    /// are served one at a time, so of two presses of one button the second finds it stale.
    pub fn handle(&self, request: Request, dice: &mut dyn Dice) -> Reply {
        let request = self.unlabelled(request, None);
        let reply = self.must_still_hold(&request).and_then(|()| self.attend(&request, dice));
        reply.unwrap_or_else(|error| {
            let denial = match error {
                Error::Denied(denial) => denial,
                error => {
                    tracing::error!("the database failed: {error}");
                    if matches!(error, Error::Store(store::Error::Newer)) {
                        Denial::Newer
                    } else {
                        Denial::Broken
                    }
                }
            };
            request.refused(&denial)
        })
    }

    /// Whatever may take long is done before the writer's lock is taken, or in pieces.
    fn attend(&self, request: &Request, dice: &mut dyn Dice) -> Result<Reply> {
        match &request.input {
            Input::Command(command, options) if command.does == Does::Estimate => {
                self.estimate(&self.peek(request, |handler| handler.plan_estimate(options))?)
            }
            Input::Command(command, options) if command.takes_a_picture(options) => {
                self.peek(request, |handler| handler.must_be_server_gm())?;
                let png = self.shrink(options)?;
                self.change(request, dice, |it| it.set_look(options, png.clone()))
            }
            Input::Command(command, options) if command.takes_a_file() => {
                match self.peek(request, |handler| handler.vet_file(command.does, options))? {
                    Ok(vetted) if command.does == Does::AddFile => {
                        self.change(request, dice, |it| it.add_file(&vetted))
                    }
                    Ok(vetted) => self.change(request, dice, |it| it.import_character(&vetted)),
                    Err(problems) => Ok(problems),
                }
            }
            Input::Command(Command { does: Does::Make(make), .. }, options)
                if options.get("portrait").is_some() =>
            {
                let png = self.shrink(options)?;
                self.change(request, dice, |it| it.make_command(*make, options, png.clone()))
            }
            _ if let Some(erasure) = request.erasure() => self.erase(request, erasure, dice),
            _ if request.only_looks() && !self.is_a_check_in_play(request) => {
                self.store.read(|db| self.serve(db, request, dice, |handler| handler.serve()))
            }
            _ => self.change(request, dice, |handler| handler.serve()),
        }
    }

    fn change(
        &self,
        request: &Request,
        dice: &mut dyn Dice,
        job: impl Fn(&mut Handler) -> Result<Reply>,
    ) -> Result<Reply> {
        let once = |db: &Db| {
            db.once((request.id, request.at), || {
                if let Some(server) = request.server.filter(|_| !request.is_nameless()) {
                    db.note_presence(server)?;
                    request.names().try_for_each(|(id, name)| db.note_name(server, id, name))?;
                }
                self.serve(db, request, dice, &job)
            })
        };
        Ok(self.write(once)?.unwrap_or(Reply::Repeat))
    }

    fn serve(
        &self,
        db: &Db,
        request: &Request,
        dice: &mut dyn Dice,
        job: impl FnOnce(&mut Handler) -> Result<Reply>,
    ) -> Result<Reply> {
        let mut tx = self.transaction(db, dice, request.at, Some((request.id, request.member.person.id)));
        tx.pressed = Pressed::by(request, db)?;
        let mut reply = job(&mut Handler { tx, request })?;
        if let Some(card) = reply.card_mut() {
            self.dress(db, request.server, &request.names().collect::<Vec<_>>(), card)?;
        }
        match &mut reply {
            Reply::Form(form) => self.era.mark(&mut form.address),
            Reply::Rewire(rows) => self.mark(rows),
            _ => {}
        }
        Ok(reply)
    }

    fn transaction<'a>(
        &'a self,
        db: &'a Db<'a>,
        dice: &'a mut dyn Dice,
        now: Time,
        author: Option<(RequestId, UserId)>,
    ) -> Transaction<'a> {
        Transaction {
            db,
            libraries: &self.libraries,
            medium: self.medium,
            dice,
            now,
            author,
            lead: None,
            pressed: Pressed::Nothing,
        }
    }
}
