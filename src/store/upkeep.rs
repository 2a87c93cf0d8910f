//! Keeping the file small: checkpoints, and dropping what is no longer needed.

use std::sync::atomic::Ordering;
use std::time::Duration;

use rusqlite::Connection;

use super::file::open::{PATIENCE, reader};
use super::{Db, Result, Store};
use crate::ids::{MatchId, Time};

/// About a thousand pages.
const JOBS_A_CHECKPOINT: usize = 100;
/// Under writes that never let up, the log is not started again unless they are made to wait.
const LONGEST_LOG: i64 = 6000;

/// Copies what it can of the log into the file, and gives how many pages the log has.
fn checkpoint(connection: &Connection) -> Result<i64> {
    Ok(connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |row| row.get(1))?)
}

impl Store {
    /// Copies the log into the file, if enough has been written, while writers carry on.
    pub fn checkpoint(&self) -> Result<()> {
        if self.writer.unfiled.load(Ordering::Relaxed) >= JOBS_A_CHECKPOINT {
            self.writer.unfiled.store(0, Ordering::Relaxed);
            if checkpoint(&reader(&self.location)?)? > LONGEST_LOG {
                self.writer.between_turns(checkpoint)?;
            }
        }
        Ok(())
    }

    /// Empties the log, if it may still have something that was erased. False while a reader, such as a backup, is using
    /// it. It waits for none, since every writer would wait with it.
    pub fn wipe_log(&self) -> Result<bool> {
        let last = |db: &Db| db.one("SELECT max(id) FROM erasures", [], |row| row.get::<_, Option<i64>>(0));
        let Some(last) = self.read(last)?.flatten() else { return Ok(true) };
        checkpoint(&reader(&self.location)?)?;
        self.writer.between_turns(|connection| {
            connection.busy_timeout(Duration::ZERO)?;
            let is_busy =
                connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
            connection.busy_timeout(PATIENCE)?;
            Ok(!is_busy? && connection.execute("DELETE FROM erasures WHERE id <= ?", [last]).map(|_| true)?)
        })
    }
}

impl Db<'_> {
    pub fn drop_requests(&self, before: Time) -> Result<()> {
        self.change("DELETE FROM requests WHERE at < ?", [before]).map(drop)
    }

    /// Those that are finished, and have not been touched since `before`.
    pub fn matches_to_archive(&self, before: Time) -> Result<Vec<MatchId>> {
        let sql = "SELECT id FROM matches WHERE finished AND NOT archived
            AND (SELECT at FROM steps WHERE match_id = id ORDER BY number DESC LIMIT 1) < ?";
        self.all(sql, [before], |row| row.get(0))
    }

    /// Drops the states of these steps.
    pub fn archive(&self, id: MatchId, needless: &[u32]) -> Result<()> {
        for number in needless {
            self.change(
                "UPDATE steps SET state = NULL, packed = NULL WHERE match_id = ? AND number = ?",
                (id, number),
            )?;
        }
        self.change("UPDATE matches SET archived = TRUE WHERE id = ?", [id]).map(drop)
    }
}
