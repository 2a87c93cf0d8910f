//! The Discord front end, and the only module that names serenity. It turns interactions
//! into requests and cards into messages, and decides nothing about a match.

mod attachment;
mod chores;
mod connection;
mod courier;
mod doctor;
mod drawing;
mod events;
mod gateway;
mod interaction;
mod listen;
mod queue;
mod register;
mod respond;
mod send;
mod serve;
mod wire;

use std::path::Path;
use std::sync::Arc;

pub use connection::Error;
pub use doctor::{identify, rehearse};
pub use gateway::close_watch;
use serenity::all::UserId;
pub use serve::serve;
use tokio::sync::{Notify, Semaphore, SetOnce};
use tokio_util::task::TaskTracker;

use crate::chance;
use crate::ids::Time;
use crate::settings::Settings;
use crate::table::Table;

/// How many requests that may take long are served at once, which leaves threads for everyone else.
const HEAVY_AT_ONCE: usize = 2;

#[derive(Clone)]
struct Bot {
    table: Arc<Table>,
    api_url: Option<Arc<str>>,
    clock: Option<Arc<Path>>,
    /// Its own user, which stands for the computer player wherever a player is named.
    me: Arc<SetOnce<UserId>>,
    /// Tells the courier that the outbox may have something new.
    mail: Arc<Notify>,
    /// Tells the gateway that a server may have begun or ceased to listen.
    settings_changed: Arc<Notify>,
    /// The interactions being answered, which a shutdown waits for.
    answering: TaskTracker,
    queues: Arc<queue::Queues>,
    heavy: Arc<Semaphore>,
}

impl Bot {
    fn new(table: Arc<Table>, settings: &Settings) -> Self {
        Self {
            table,
            api_url: settings.api_url.as_deref().map(Arc::from),
            clock: settings.clock.as_deref().map(Arc::from),
            me: Arc::default(),
            mail: Arc::default(),
            settings_changed: Arc::default(),
            answering: TaskTracker::new(),
            queues: Arc::default(),
            heavy: Arc::new(Semaphore::new(HEAVY_AT_ONCE)),
        }
    }

    /// No event is heard before it is known.
    fn user(&self) -> UserId {
        self.me.get().copied().unwrap_or_default()
    }

    /// Behind a stand-in for Discord, the clock can be put on by writing a length of time to its file.
    fn now(&self) -> Time {
        let ahead =
            self.clock.as_ref().and_then(|file| crate::when::length(&std::fs::read_to_string(file).ok()?));
        chance::now() + ahead.unwrap_or_default()
    }

    /// Runs a job on the table, which blocks, off the async threads. `None` if it panicked.
    async fn at_table<T: Send + 'static>(&self, job: impl FnOnce(&Table) -> T + Send + 'static) -> Option<T> {
        let table = Arc::clone(&self.table);
        tokio::task::spawn_blocking(move || job(&table)).await.ok()
    }

    /// The same for bookkeeping, whose failure has nobody to be told but the log.
    async fn bookkeep<T: Send + 'static, E: std::fmt::Display + Send + 'static>(
        &self,
        job: impl FnOnce(&Table, Time) -> Result<T, E> + Send + 'static,
    ) -> Option<T> {
        let now = self.now();
        logged(self.at_table(move |table| job(table, now)).await?)
    }
}

fn logged<T>(filed: Result<T, impl std::fmt::Display>) -> Option<T> {
    filed.inspect_err(|error| tracing::error!("the database failed: {error}")).ok()
}
