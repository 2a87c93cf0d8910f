//! What the bot does by the clock: deadlines, checkpoints, tidying up and backups. Each has its own task, so that a
//! slow one delays no other.

use std::time::Duration;

use super::Bot;
use crate::chance;
use crate::ids::Time;
use crate::store::Backups;
use crate::table::Table;

pub const BEAT: Duration = Duration::from_millis(250);
/// How often to see whether there is tidying or a backup to do.
const ROUNDS: Duration = Duration::from_mins(1);
/// How long to wait after a backup has failed.
const RESPITE: Duration = Duration::from_hours(1);

pub fn start(bot: &Bot, backups: Backups) {
    tokio::spawn(keep_time(bot.clone()));
    tokio::spawn(checkpoint(bot.clone()));
    tokio::spawn(keep_house(bot.clone(), backups));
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
    let (mut next_round, mut next_backup) = (Time(0), Time(0));
    loop {
        tokio::time::sleep(BEAT).await;
        let (now, backups) = (bot.now(), backups.clone());
        if now < next_round {
            continue;
        }
        next_round = now + ROUNDS;
        bot.bookkeep(Table::tidy).await;
        if now >= next_backup {
            match bot.at_table(move |_| backups.is_due(now).then(|| backups.make(now))).await.flatten() {
                Some(Ok(path)) => tracing::info!("made the backup {}", path.display()),
                Some(Err(error)) => {
                    tracing::error!("no backup was made: {error}");
                    next_backup = now + RESPITE;
                }
                None => {}
            }
        }
    }
}
