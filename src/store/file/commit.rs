//! Group commit. Writers take turns on one connection, each in a savepoint. Whoever finds nobody
//! queued behind them commits for all, so a burst shares one sync and a lone step waits for no one.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rusqlite::Connection;

use crate::store::{Error, Result};

/// Bounds how long the first writer of a batch waits for the others.
const BATCH: usize = 64;

pub struct Writer {
    queued: AtomicUsize,
    /// How many jobs there have been since the last checkpoint.
    pub unfiled: AtomicUsize,
    turn: Mutex<Turn>,
}

struct Turn {
    connection: Connection,
    jobs: usize,
    /// Whether the open transaction will be synced.
    is_durable: bool,
    /// Set when the open transaction has been committed, or has failed.
    verdict: Arc<OnceLock<Result<()>>>,
}

impl Writer {
    pub fn new(connection: Connection) -> Self {
        Self {
            queued: AtomicUsize::new(0),
            unfiled: AtomicUsize::new(0),
            turn: Mutex::new(Turn { connection, jobs: 0, is_durable: true, verdict: Arc::default() }),
        }
    }

    pub fn run<T, E: From<Error>>(
        &self,
        is_durable: bool,
        job: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        self.queued.fetch_add(1, Ordering::SeqCst);
        let mut turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        self.queued.fetch_sub(1, Ordering::SeqCst);
        if turn.jobs > 0 && is_durable && !turn.is_durable {
            turn.commit();
        }
        let verdict = Arc::clone(&turn.verdict);
        // A job that panics must not strand those who are waiting for its commit.
        let outcome = catch_unwind(AssertUnwindSafe(|| turn.attempt(is_durable, job)));
        // SQLite rolls the whole transaction back by itself after some errors, a full disk among them.
        let is_lost = turn.connection.is_autocommit();
        if is_lost || turn.jobs >= BATCH || self.queued.load(Ordering::SeqCst) == 0 {
            turn.commit();
        }
        drop(turn);
        self.unfiled.fetch_add(1, Ordering::Relaxed);
        let committed = verdict.wait().clone();
        let answer = outcome.unwrap_or_else(|panic| resume_unwind(panic))?;
        committed?;
        Ok(answer)
    }

    /// Runs `job` outside any transaction, while nobody writes.
    pub fn between_turns<T>(&self, job: impl FnOnce(&Connection) -> T) -> T {
        let mut turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        if turn.jobs > 0 {
            turn.commit();
        }
        job(&turn.connection)
    }
}

impl Turn {
    fn attempt<T, E: From<Error>>(
        &mut self,
        is_durable: bool,
        job: impl FnOnce(&Connection) -> Result<T, E>,
    ) -> Result<T, E> {
        self.jobs += 1;
        if self.jobs == 1 {
            if self.is_durable != is_durable {
                self.connection
                    .pragma_update(None, "synchronous", if is_durable { "FULL" } else { "NORMAL" })
                    .map_err(Error::from)?;
                self.is_durable = is_durable;
            }
            self.connection
                .prepare_cached("BEGIN IMMEDIATE")
                .and_then(|mut begin| begin.execute([]))
                .map_err(Error::from)?;
        }
        let savepoint = self.connection.savepoint().map_err(Error::from)?;
        let answer = job(&savepoint)?;
        savepoint.commit().map_err(Error::from)?;
        Ok(answer)
    }

    fn commit(&mut self) {
        let committed = self.connection.execute_batch("COMMIT").map_err(Error::from);
        if !self.connection.is_autocommit() {
            let _ = self.connection.execute_batch("ROLLBACK");
        }
        if self.is_durable {
            tracing::debug!("committed {} with a sync", self.jobs);
        }
        self.jobs = 0;
        let _ = std::mem::take(&mut self.verdict).set(committed);
    }
}
