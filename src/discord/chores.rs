//! What the bot does by the clock: deadlines, checkpoints, tidying up and backups. Each has its own task, so that a
//! slow one delays no other.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Http;

use super::{Bot, connection};
use crate::chance;
use crate::ids::Time;
use crate::store::Backups;
use crate::table::Table;

pub const BEAT: Duration = Duration::from_millis(250);
/// How often to see whether there is tidying or a backup to do.
const ROUNDS: Duration = Duration::from_mins(1);
/// How long to wait after a backup has failed.
const RESPITE: Duration = Duration::from_hours(1);

pub fn start(bot: &Bot, http: &Arc<Http>, backups: Backups) {
    tokio::spawn(prune(Arc::clone(http)));
    tokio::spawn(keep_time(bot.clone()));
    tokio::spawn(checkpoint(bot.clone()));
    tokio::spawn(keep_house(bot.clone(), backups));
}

async fn prune(http: Arc<Http>) {
    while let Some(limiter) = &http.ratelimiter {
        tokio::time::sleep(ROUNDS).await;
        connection::prune(limiter).await;
    }
}

async fn keep_time(bot: Bot) {
    loop {
        let now = bot.now();
        if bot.at_table(move |table| table.tick(now, &mut *chance::dice())).await == Some(true) {
            bot.mail.notify_one();
        }
        tokio::time::sleep(BEAT).await;
    }
}

async fn checkpoint(bot: Bot) {
    loop {
        tokio::time::sleep(BEAT).await;
        bot.bookkeep(|table, _| table.checkpoint()).await;
    }
}

async fn keep_house(bot: Bot, backups: Backups) {
    // Each is a span of time, and not its end, since the clock may go back.
    let (mut resting, mut respite) = (Time(0)..Time(0), Time(0)..Time(0));
    loop {
        tokio::time::sleep(BEAT).await;
        let (now, backups) = (bot.now(), backups.clone());
        if resting.contains(&now) {
            continue;
        }
        resting = now..now + ROUNDS;
        bot.bookkeep(Table::tidy).await;
        bot.bookkeep(Table::erase_the_departed).await;
        if !respite.contains(&now) {
            match bot.at_table(move |_| backups.is_due(now).then(|| backups.make(now))).await.flatten() {
                Some(Ok(path)) => tracing::info!("made the backup {}", path.display()),
                Some(Err(error)) => {
                    tracing::error!("no backup was made: {error}");
                    respite = now..now + RESPITE;
                }
                None => {}
            }
        }
    }
}
