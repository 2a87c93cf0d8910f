//! The bot's life: log in, answer until told to stop, and finish what is in flight.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ClientBuilder, GatewayError, ShardManager};
use tokio::runtime::Builder;
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::connection::{Error, Failure, call, http};
use super::events::Listener;
use super::gateway::{LoginCount, Logins};
use super::{Bot, courier, gateway, listen};
use crate::settings::Settings;
use crate::table::Table;

/// How long a shutdown waits for the answers and posts that are on their way.
const GRACE: Duration = Duration::from_secs(5);

/// A batch of steps cannot be larger than this, and each thread costs memory.
const TABLE_THREADS: usize = 16;

/// Each login has a runtime of its own. Serenity cannot stop a shard that is stuck, and dropping its runtime does.
pub fn serve(settings: &Settings, table: Table) -> Result<(), Error> {
    let (table, logins, stop) = (Arc::new(table), Arc::default(), stop_signal()?);
    loop {
        let runtime = Builder::new_multi_thread().enable_all().max_blocking_threads(TABLE_THREADS).build()?;
        let bot = Bot::new(Arc::clone(&table), settings);
        let outcome = runtime.block_on(log_in(settings, bot, Arc::clone(&logins), &stop));
        runtime.shutdown_timeout(Duration::from_secs(1));
        if outcome?.is_break() || stop.is_cancelled() {
            return Ok(());
        }
    }
}

/// It says whether to log in again.
async fn log_in(
    settings: &Settings,
    bot: Bot,
    logins: Arc<Logins>,
    stop: &CancellationToken,
) -> Result<ControlFlow<()>, Error> {
    // Before any interaction can come: a post that a new reply is carrying would be sent twice.
    bot.bookkeep(Table::release_posts).await;
    let (http, intents) = (http(settings)?, listen::intents(&bot).await);
    let Some(approached) = stop.run_until_cancelled(gateway::approach(&http)).await else {
        return Ok(ControlFlow::Break(()));
    };
    let ((url, shards), (fatal, mut fatalities)) = (approached?, mpsc::unbounded_channel());
    let client = ClientBuilder::new_with_http(http, intents)
        .raw_event_handler(Listener::new(bot.clone(), settings.backups.clone(), fatal.clone()))
        .event_handler(LoginCount { logins, shards, fatal });
    let Ok(mut client) = call(client.into_future()).await else { return Ok(ControlFlow::Continue(())) };
    // If its own look-up failed, serenity has silently fallen back on Discord's address.
    *client.ws_url.lock().await = url;
    let manager = Arc::clone(&client.shard_manager);
    let outcome = tokio::select! {
        ended = client.start_shards(shards) => match ended {
            Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) if intents.message_content() => {
                tracing::error!("Discord does not let this bot read messages, so no server listens any more. Turn on Message Content Intent on its Bot page.");
                bot.bookkeep(Table::stop_listening).await;
                Ok(ControlFlow::Continue(()))
            }
            ended => ended.map(ControlFlow::Break).map_err(|error| Failure::from(error).into()),
        },
        Some(error) = fatalities.recv() => Err(error),
        error = gateway::closed_for_good() => Err(error),
        () = stop.cancelled() => Ok(ControlFlow::Break(())),
        () = gateway::silence(&manager, shards) => Ok(ControlFlow::Continue(())),
        () = listen::outdated(&bot, intents) => Ok(ControlFlow::Continue(())),
    };
    finish(&bot, &manager).await;
    outcome
}

async fn finish(bot: &Bot, manager: &ShardManager) {
    bot.answering.close();
    let finished = async {
        bot.answering.wait().await;
        if bot.me.initialized() {
            courier::idle(bot).await
        }
    };
    // A shard that is stuck, or has been closed for good, never answers.
    let hang_up = tokio::time::timeout(Duration::from_secs(1), manager.shutdown_all());
    // After some close codes a shard spins without yielding, which can stop the runtime's timers. The empty task wakes
    // another worker, if there is one, and the deadline is kept by a thread.
    tokio::spawn(async {});
    let (expire, deadline) = oneshot::channel();
    std::thread::spawn(|| {
        std::thread::sleep(GRACE);
        expire.send(())
    });
    tokio::select! {
        _ = async { tokio::join!(hang_up, finished) } => {}
        _ = deadline => {}
    }
}

/// It has a thread of its own, so that no signal is lost between two logins.
fn stop_signal() -> std::io::Result<CancellationToken> {
    let (runtime, stop) = (Builder::new_current_thread().enable_all().build()?, CancellationToken::new());
    let signalled = stop.clone();
    std::thread::spawn(move || {
        runtime.block_on(async {
            tokio::select! {
                Some(()) = terminated() => signalled.cancel(),
                Ok(()) = tokio::signal::ctrl_c() => signalled.cancel(),
                else => {}
            }
        })
    });
    Ok(stop)
}

#[cfg(unix)]
async fn terminated() -> Option<()> {
    use tokio::signal::unix::{SignalKind, signal};
    signal(SignalKind::terminate()).ok()?.recv().await
}

#[cfg(not(unix))]
async fn terminated() -> Option<()> {
    None
}
