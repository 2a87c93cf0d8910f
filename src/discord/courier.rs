//! Emptying the outbox. It reads rows on a short beat, so it has nothing to lose in a crash.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::Http;
use tokio::task::JoinSet;

use super::chores::BEAT;
use super::connection::Failure;
use super::send::send;
use super::{Bot, logged};
use crate::chance;
use crate::ids::PostId;
use crate::table::{Fault, Outgoing, Table};

/// How many rows of each lane are sent at once.
const ABREAST: usize = 32;
/// More interactions than this at once are a rush.
const RUSH: usize = 16;
const GLANCE: Duration = Duration::from_millis(10);

const UNKNOWN_CHANNEL: isize = 10003;

/// How long to leave a post alone when its outcome could not be written down.
const UNRECORDED_PAUSE: Duration = Duration::from_secs(30);

/// A row stays in the outbox while it is in flight, which holds back whatever has to follow it.
pub async fn run(bot: Bot, http: Arc<Http>) {
    let (mut sending, mut busy) = (JoinSet::new(), HashMap::new());
    loop {
        give_way(&bot).await;
        while let Some(ended) = sending.try_join_next_with_id() {
            busy.remove(&ended.map_or_else(|panic| panic.id(), |(task, ())| task));
        }
        for (post, lane) in bot.bookkeep(Table::due_posts).await.unwrap_or_default() {
            let has_room = busy.values().filter(|&&(_, other)| other == lane).count() < ABREAST;
            if has_room && busy.values().all(|&(other, _)| other != post) {
                busy.insert(sending.spawn(deliver(bot.clone(), Arc::clone(&http), post)).id(), (post, lane));
            }
        }
        tokio::select! {
            Some(ended) = sending.join_next_with_id() => {
                busy.remove(&ended.map_or_else(|panic| panic.id(), |(task, ())| task));
            }
            () = bot.mail.notified() => {}
            () = tokio::time::sleep(BEAT) => {}
        }
    }
}

/// Answers have three seconds and posts have no limit, so in a rush the answers go first, for up to a beat.
async fn give_way(bot: &Bot) {
    let lull = async {
        while bot.answering.len() > RUSH {
            tokio::time::sleep(GLANCE).await;
        }
    };
    let _ = tokio::time::timeout(BEAT, lull).await;
}

/// Returns once there is nothing that could be sent now.
pub async fn idle(bot: &Bot) {
    while bot.bookkeep(Table::due_posts).await.is_some_and(|due| !due.is_empty()) {
        tokio::time::sleep(GLANCE).await;
    }
}

async fn deliver(bot: Bot, http: Arc<Http>, id: PostId) {
    let Some(mut post) = collect(&bot, id).await else { return tokio::time::sleep(BEAT).await };
    let recorded = match send(&http, &mut post).await {
        Ok(()) => bot.bookkeep(move |table, now| table.sent(&post, now, &mut *chance::dice())).await,
        Err(failure) => {
            let fault = diagnose(&post, &failure);
            let report = move |table: &Table, now| {
                table.failed(&post, fault, now)?;
                match fault {
                    Fault::Gone => table.channel_deleted(post.to.channel, now, &mut *chance::dice()),
                    _ => Ok(()),
                }
            };
            bot.bookkeep(report).await
        }
    };
    if recorded.is_none() {
        tokio::time::sleep(UNRECORDED_PAUSE).await;
    }
}

/// One whose wording panics would only do so again, so it is dropped.
async fn collect(bot: &Bot, id: PostId) -> Option<Outgoing> {
    let Some(read) = bot.at_table(move |table| table.post(id)).await else {
        bot.bookkeep(move |table, _| table.drop_post(id)).await;
        return None;
    };
    logged(read)?
}

fn diagnose(post: &Outgoing, failure: &Failure) -> Fault {
    let channel = post.to.channel.0;
    match failure.status {
        _ if failure.is_passing() => {
            tracing::warn!("will try again to post in channel {channel}: {failure}");
            Fault::Passing
        }
        _ if failure.code == UNKNOWN_CHANNEL => {
            tracing::warn!("cannot post in channel {channel}, which has been deleted");
            Fault::Gone
        }
        Some(403 | 404) if !failure.is_about_the_content() => {
            tracing::error!(
                "cannot post in channel {channel} ({failure}). Give the bot's role View Channel, Send Messages and Embed Links there; /status then shows the prompt."
            );
            Fault::Barred
        }
        _ => {
            tracing::error!("Discord rejected a post in channel {channel}: {failure}");
            Fault::Rejected
        }
    }
}
