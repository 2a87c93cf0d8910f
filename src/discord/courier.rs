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
use crate::table::{Fault, Outgoing};

/// How many channels are posted to at once.
const LANES: usize = 32;
/// More interactions than this at once are a rush.
const RUSH: usize = 16;
const GLANCE: Duration = Duration::from_millis(10);

/// How long to leave a post alone when its outcome could not be written down.
const UNRECORDED_PAUSE: Duration = Duration::from_secs(30);

/// Each channel has one post in flight at most, which keeps its messages in order.
pub async fn run(bot: Bot, http: Arc<Http>) {
    let (mut sending, mut busy) = (JoinSet::new(), HashMap::new());
    loop {
        give_way(&bot).await;
        while let Some(ended) = sending.try_join_next_with_id() {
            busy.remove(&ended.map_or_else(|panic| panic.id(), |(task, ())| task));
        }
        for (post, channel) in
            bot.bookkeep(|table, now| table.due_posts(now, 3 * LANES)).await.unwrap_or_default()
        {
            if busy.len() < LANES && !busy.values().any(|&other| other == channel) {
                busy.insert(sending.spawn(deliver(bot.clone(), Arc::clone(&http), post)).id(), channel);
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
    while bot.bookkeep(|table, now| table.due_posts(now, 1)).await.is_some_and(|due| !due.is_empty()) {
        tokio::time::sleep(GLANCE).await;
    }
}

async fn deliver(bot: Bot, http: Arc<Http>, id: PostId) {
    let Some(mut post) = collect(&bot, id).await else { return tokio::time::sleep(BEAT).await };
    let recorded = match send(&http, &mut post).await {
        Ok(()) => bot.bookkeep(move |table, now| table.sent(&post, now, &mut *chance::dice())).await,
        Err(failure) => {
            let fault = diagnose(&post, &failure);
            bot.bookkeep(move |table, now| table.failed(&post, fault, now)).await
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
        Some(403 | 404) => {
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
