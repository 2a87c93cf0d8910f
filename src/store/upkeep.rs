//! Keeping the file small: checkpoints, and dropping what is no longer needed.

use std::sync::atomic::Ordering;

use rusqlite::Connection;

use super::{Db, Result, Store};
use crate::ids::{MatchId, Time};

/// About a thousand pages.
const JOBS_A_CHECKPOINT: usize = 100;
/// Under writes that never let up, the log is not started again unless they are made to wait.
const LONGEST_LOG: i64 = 6000;

/// How many pages the log has.
fn checkpoint(connection: &Connection, mode: &str) -> Result<i64> {
    Ok(connection.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |row| row.get(1))?)
}

impl Store {
    /// Copies the log into the file, if enough has been written, while writers carry on.
    pub fn checkpoint(&self) -> Result<()> {
        if self.writer.unfiled.load(Ordering::Relaxed) >= JOBS_A_CHECKPOINT {
            self.writer.unfiled.store(0, Ordering::Relaxed);
            if checkpoint(&super::file::open::reader(&self.location)?, "PASSIVE")? > LONGEST_LOG {
                self.writer.between_turns(|connection| checkpoint(connection, "PASSIVE"))?;
            }
        }
        Ok(())
    }

    /// Empties the log, which still has whatever was just erased.
    pub fn wipe_log(&self) -> Result<()> {
        self.writer.between_turns(|connection| checkpoint(connection, "TRUNCATE")).map(drop)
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
            self.change("UPDATE steps SET state = NULL WHERE match_id = ? AND number = ?", (id, number))?;
        }
        self.change("UPDATE matches SET archived = TRUE WHERE id = ?", [id]).map(drop)
    }
}
