//! Opening the database, and bringing its schema up to date.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::commit::Writer;
use crate::store::{Error, Result, Store};

/// Forward only. A released migration is never edited.
pub(in crate::store) const MIGRATIONS: &[M] = &[
    M::up(include_str!("../../../migrations/001_matches.sql")),
    M::up(include_str!("../../../migrations/002_format_2.sql")),
    M::up(include_str!("../../../migrations/003_channel.sql")),
    M::up(include_str!("../../../migrations/004_names.sql")),
    M::up(include_str!("../../../migrations/005_hosting.sql")),
    M::up(include_str!("../../../migrations/006_builder.sql")),
    M::up(include_str!("../../../migrations/007_campaigns.sql")),
    M::up(include_str!("../../../migrations/008_audience.sql")),
];

/// "NBWL", in the header of every file that is ours.
const APPLICATION_ID: i32 = 0x4e42_574c;

/// Short enough to tell a player that it failed before Discord gives up on the bot.
pub(in crate::store) const PATIENCE: Duration = Duration::from_secs(5);

/// While it is held, no other bot can serve from the file. The system lets go of it if the process dies.
pub struct Claim {
    _lock: File,
}

impl Claim {
    pub fn on(path: &Path) -> Result<Self> {
        // Through a link, two paths are one file.
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let lock = File::options()
            .create(true)
            .append(true)
            .open(beside(&real, ".lock"))
            .map_err(|error| Error::Unwritable(error.to_string()).at(path))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Error::InUse.at(path)),
            // A file system that has no locks is no reason to refuse.
            _ => Ok(Self { _lock: lock }),
        }
    }
}

impl Store {
    /// It reads the whole file first, so that nothing is written to one that is damaged.
    pub fn open_checked(path: &Path) -> Result<Self> {
        path.exists().then(|| sound(path)).transpose()?;
        Self::open(path)
    }

    pub fn open(path: &Path) -> Result<Self> {
        Self::open_with(path, MIGRATIONS)
    }

    /// For a command that would have no use for an empty one.
    pub fn open_existing(path: &Path) -> Result<Self> {
        if path.exists() { Self::open(path) } else { Err(Error::Missing.at(path)) }
    }

    /// A database that lasts as long as this value does.
    pub fn in_memory() -> Result<Self> {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        Self::open(Path::new(&format!("file:/neobowl-{}?vfs=memdb", OPENED.fetch_add(1, Ordering::Relaxed))))
    }

    pub(in crate::store) fn open_with(path: &Path, migrations: &[M]) -> Result<Self> {
        let writer = Writer::new(writer(path, migrations).map_err(|cause| cause.at(path))?);
        Ok(Self {
            location: path.to_owned(),
            writer,
            readers: Default::default(),
            parsed: Default::default(),
        })
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Without this, SQLite plans a statement afresh whenever it is given a new limit.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

fn writer(path: &Path, migrations: &[M]) -> Result<Connection> {
    let mut connection = connect(path)?;
    let version = inspect(&connection, migrations.len())?;
    // `Store::checkpoint` keeps checkpoints off the writer's path, so SQLite's own are only a backstop.
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
         PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 25000; PRAGMA journal_size_limit = 33554432;")?;
    // Writing it each time also finds out now, and not in mid-match, that the file is read-only.
    connection.pragma_update(None, "application_id", APPLICATION_ID)?;
    if (1..migrations.len()).contains(&version) {
        let copy = beside(path, &format!(".schema-{version}"));
        // A copy from an attempt that failed may be out of date, and VACUUM INTO will not overwrite.
        let _ = std::fs::remove_file(&copy);
        connection.execute("VACUUM INTO ?1", [copy.to_string_lossy()])?;
    }
    Migrations::from_slice(migrations)
        .to_latest(&mut connection)
        .map_err(|error| Error::Migration(error.to_string()))?;
    Ok(connection)
}

/// The schema version, read before anything is written.
fn inspect(connection: &Connection, latest: usize) -> Result<usize> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let tables: i64 = connection.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if tables > 0 && pragma("application_id")? != APPLICATION_ID {
        return Err(Error::Foreign);
    }
    usize::try_from(pragma("user_version")?).ok().filter(|&version| version <= latest).ok_or(Error::Newer)
}

pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// A connection to a file that exists, is ours, is not from a later release and is whole.
pub(in crate::store) fn sound(path: &Path) -> Result<Connection> {
    let check = || {
        let connection = Connection::open_with_flags(
            path.exists().then_some(path).ok_or(Error::Missing)?,
            OpenFlags::SQLITE_OPEN_READ_ONLY,
        )?;
        connection.busy_timeout(PATIENCE)?;
        inspect(&connection, MIGRATIONS.len())?;
        let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if finding == "ok" { Ok(connection) } else { Err(Error::Damaged) }
    };
    check().map_err(|cause| cause.at(path))
}

pub(in crate::store) fn reader(path: &Path) -> Result<Connection> {
    let connection = connect(path)?;
    // Every write empties a reader's cache, so a large one would only take up room.
    connection.execute_batch("PRAGMA query_only = TRUE; PRAGMA cache_size = -256")?;
    Ok(connection)
}
