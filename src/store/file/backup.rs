//! Copies of the database: making one while it is in use, keeping the last few, and putting one back.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use super::open::{Claim, beside, sound};
use crate::ids::Time;
use crate::store::{Error, Result, Store};

/// The copies that are made on a schedule.
#[derive(Debug, Clone)]
pub struct Backups {
    pub database: PathBuf,
    pub folder: PathBuf,
    /// `None` if there is no schedule.
    pub every: Option<Duration>,
    pub kept: usize,
}

fn failed(path: &Path) -> impl Fn(io::Error) -> Error {
    move |error| Error::File { path: path.to_owned(), cause: error.to_string() }
}

/// "2027-01-31T120000Z", which sorts by time and is a legal name everywhere.
fn stamp(time: Time) -> String {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(time.seconds().unsigned_abs()))
        .to_string()
        .replace(':', "")
}

/// The first path that `name` makes of a stamp and that is not taken, from now on.
fn unused(now: Time, name: impl Fn(String) -> PathBuf) -> PathBuf {
    let mut names = (0..).map(|later| name(stamp(now + Duration::from_secs(later))));
    names.find(|path| !path.exists()).unwrap_or_default()
}

/// The copy has its name only once it is whole. A damaged database is not copied, so it cannot push out good copies.
pub fn back_up(database: &Path, to: &Path) -> Result<()> {
    if to.exists() {
        return Err(failed(to)(io::Error::new(
            io::ErrorKind::AlreadyExists,
            "there is a file of that name. Pick another.",
        )));
    }
    let (source, partial) = (sound(database)?, to.with_file_name("neobowl-backup.partial"));
    // Or the copy has stray duplicates of its rows, which no later erasure would reach.
    source.pragma_update(None, "secure_delete", true)?;
    File::create(&partial).map_err(failed(to))?;
    let copied = source
        .execute("VACUUM INTO ?", [partial.to_string_lossy()])
        .map_err(|error| Error::File { path: to.to_owned(), cause: error.to_string() });
    let named = copied.and_then(|_| {
        File::options()
            .append(true)
            .open(&partial)
            .and_then(|file| file.sync_all())
            .and_then(|()| fs::rename(&partial, to))
            .map_err(failed(to))
    });
    named.inspect_err(|_| _ = fs::remove_file(&partial))
}

/// Whatever was there is moved aside, under the name that this gives.
pub fn restore(backup: &Path, database: &Path, now: Time) -> Result<Option<PathBuf>> {
    let (_claim, incoming) = (Claim::on(database)?, beside(database, ".restoring"));
    let _ = fs::remove_file(&incoming);
    back_up(backup, &incoming)?;
    let version = sound(&incoming)?.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))?;
    Store::open(&incoming)?.write(|db| db.begin_era())?;
    // The backup itself is the copy from before any upgrade.
    let _ = fs::remove_file(beside(&incoming, &format!(".schema-{version}")));
    let aside = database.exists().then(|| unused(now, |stamp| beside(database, &format!(".before-{stamp}"))));
    for ending in ["", "-wal", "-shm"].into_iter().filter(|ending| beside(database, ending).exists()) {
        let old = beside(database, ending);
        aside
            .as_ref()
            .map_or_else(|| fs::remove_file(&old), |aside| fs::rename(&old, beside(aside, ending)))
            .map_err(failed(&old))?;
    }
    fs::rename(&incoming, database).map_err(failed(database))?;
    Ok(aside)
}

impl Backups {
    /// Each with the time that it was made, the oldest first. Nothing else in the folder is ever touched.
    fn made(&self) -> Vec<(Time, PathBuf)> {
        let dated = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let stamp = name.strip_prefix("neobowl-")?.strip_suffix(".db")?;
            let time = humantime::parse_rfc3339(&format!(
                "{}:{}:{}",
                stamp.get(..13)?,
                stamp.get(13..15)?,
                stamp.get(15..)?
            ))
            .ok()?;
            Some((Time(0) + time.duration_since(UNIX_EPOCH).ok()?, entry.path()))
        };
        let mut made: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(dated).collect();
        made.sort();
        made
    }

    pub fn is_due(&self, now: Time) -> bool {
        // One from the future was made while the clock was wrong.
        let is_recent = |made: Time, every| now < made + every && made < now + every;
        self.every.is_some_and(|every| !self.made().iter().any(|&(made, _)| is_recent(made, every)))
    }

    /// It also deletes the oldest beyond those that are kept.
    pub fn make(&self, now: Time) -> Result<PathBuf> {
        self.database.exists().then_some(()).ok_or_else(|| Error::Missing.at(&self.database))?;
        fs::create_dir_all(&self.folder).map_err(failed(&self.folder))?;
        let path = unused(now, |stamp| self.folder.join(format!("neobowl-{stamp}.db")));
        back_up(&self.database, &path)?;
        for (_, old) in self.made().iter().rev().skip(self.kept).filter(|(_, old)| *old != path) {
            fs::remove_file(old).map_err(failed(old))?;
        }
        Ok(path)
    }
}
