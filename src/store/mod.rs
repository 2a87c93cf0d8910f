//! SQLite. It stores what it is handed and knows nothing of any game's rules.

mod bookings;
mod channel;
mod columns;
mod content;
mod deadlines;
mod departures;
mod eras;
mod erasure;
mod error;
mod file;
mod follows;
mod matches;
mod members;
mod names;
mod pending;
mod polls;
mod revisions;
mod roster;
mod secrets;
mod series;
mod servers;
mod steps;
mod upkeep;

#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

use rusqlite::{Connection, OptionalExtension, Params, Row};

pub use self::bookings::{Awaits, Booking, Lineup, Purpose};
pub use self::channel::lanes::Lane;
pub use self::channel::outbox::{Action, Pin, Post, Posting};
pub use self::channel::records::Record;
pub use self::channel::slots::{Ask, Question, Slot};
pub use self::deadlines::{Pace, Timer};
pub use self::error::Error;
pub use self::file::backup::{Backups, back_up, restore};
use self::file::commit::Writer;
pub use self::file::open::Claim;
pub use self::matches::{Match, Seat};
pub use self::members::Preferences;
pub use self::polls::{Poll, PollTerms, Tally};
pub use self::revisions::Revision;
pub use self::roster::blueprints::SavedBlueprint;
pub use self::roster::files::FileName;
pub use self::roster::looks::Look;
#[cfg(test)]
pub use self::series::campaigns::Record as MemberRecord;
pub use self::series::campaigns::{Campaign, Member, SavedCampaign};
pub use self::series::seasons::SavedSeason;
pub use self::servers::Settings;
pub use self::steps::{PastStep, Step};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Each keeps a cache of its own.
const IDLE_READERS: usize = 4;

pub struct Store {
    /// A path, or the name of a database in memory.
    location: std::path::PathBuf,
    writer: Writer,
    readers: Mutex<Vec<Connection>>,
    parsed: content::Parsed,
}

/// The database inside one transaction. Each file here adds the queries for its tables.
pub struct Db<'a>(&'a Connection, &'a content::Parsed, Access);

#[derive(PartialEq, Eq)]
enum Access {
    Read,
    Write,
}

impl Store {
    /// Runs `job` on one snapshot, without waiting for the writer.
    pub fn read<T, E: From<Error>>(&self, job: impl FnOnce(&Db) -> Result<T, E>) -> Result<T, E> {
        let idle = || self.readers.lock().unwrap_or_else(PoisonError::into_inner);
        let reader = idle().pop();
        let mut reader = reader.map_or_else(|| file::open::reader(&self.location), Ok)?;
        let answer = reader
            .transaction()
            .map_err(|error| Error::from(error).into())
            .and_then(|snapshot| job(&Db(&snapshot, &self.parsed, Access::Read)));
        let mut idle = idle();
        if idle.len() < IDLE_READERS {
            idle.push(reader);
        }
        answer
    }

    /// Runs `job` alone, and returns once what it wrote is on disk. If it fails, it wrote nothing.
    pub fn write<T, E: From<Error>>(&self, job: impl FnOnce(&Db) -> Result<T, E>) -> Result<T, E> {
        self.writer.run(true, |connection| job(&Db(connection, &self.parsed, Access::Write)))
    }

    /// The same, for bookkeeping that does no harm if it is lost. It survives a crash, but may not survive a power cut.
    pub fn write_unsynced<T, E: From<Error>>(&self, job: impl FnOnce(&Db) -> Result<T, E>) -> Result<T, E> {
        self.writer.run(false, |connection| job(&Db(connection, &self.parsed, Access::Write)))
    }
}

impl Db<'_> {
    /// Whether every other writer is waiting for this one.
    pub fn holds_the_lock(&self) -> bool {
        self.2 == Access::Write
    }

    fn change(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    fn insert(&self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self.0.prepare_cached(sql)?.insert(params)?)
    }

    fn one<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }
}
