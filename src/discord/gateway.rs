//! Staying on the right side of the gateway: how many shards to start, not using up the day's logins, noticing
//! silence, and stopping when Discord has said that there is no point in going on.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use serenity::all::{
    ConnectionStage, EventHandler, Http, SessionStartLimit, ShardId, ShardManager, ShardStageUpdateEvent,
};
use tokio::sync::Notify;
use tokio::sync::mpsc::UnboundedSender;
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, Layer};
use tracing_subscriber::registry::LookupSpan;

use super::connection::{Error, call, persistently};
use crate::chance;

/// How many of the day's logins are never used, so that the host has some left to put things right with.
const RESERVE: u64 = 50;
/// For each shard. A shard that is refused again and again would otherwise log in every five seconds.
const LOGINS_AN_HOUR: usize = 12;
/// Discord answers a heartbeat every 41 seconds, so this is two that are missed.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
/// Serenity starts one shard in this time.
const BOOT: Duration = Duration::from_secs(5);

/// What serenity logs for each close code that it cannot recover from and does not report.
const HOPELESS: [(&str, &str); 4] = [
    ("NoAuthentication", "4003, not authenticated"),
    ("InvalidShardData", "4010, invalid shard"),
    ("OverloadedShard", "4011, more shards are needed"),
    ("unclean close 4012", "4012, this version of its API is no longer served, so neobowl needs an upgrade"),
];

static CLOSED: OnceLock<&str> = OnceLock::new();
static ON_CLOSE: Notify = Notify::const_new();

/// Where the gateway is, and how many shards Discord wants. It returns once it is safe to log them in.
pub async fn approach(http: &Http) -> Result<(String, u32), Error> {
    let gateway = match persistently("reach Discord", || call(http.get_bot_gateway())).await {
        // A proxy need not have that route.
        Err(failure) if failure.status == Some(404) => {
            return Ok((persistently("reach Discord", || call(http.get_gateway())).await?.url, 1));
        }
        found => found?,
    };
    let (limit, shards) = (&gateway.session_start_limit, gateway.shards.max(1));
    let pause = pause(limit, shards.into());
    if !pause.is_zero() {
        let (left, wait) = (limit.remaining, humantime::format_duration(pause));
        tracing::warn!(
            "only {left} of today's logins are left, so this one waits {wait}. The log above may say why the bot keeps restarting."
        );
        tokio::time::sleep(pause).await;
    }
    Ok((gateway.url, shards))
}

/// Once half the logins have gone, the rest are spread over the time until Discord gives more.
fn pause(limit: &SessionStartLimit, shards: u64) -> Duration {
    let starts = limit.remaining.saturating_sub(RESERVE) / shards;
    let is_scarce = limit.remaining < limit.total / 2;
    Duration::from_secs(if is_scarce { (limit.reset_after / (starts + 1)).div_ceil(1000) } else { 0 })
}

/// The logins of the last hour.
#[derive(Default)]
pub struct Logins(Mutex<VecDeque<Instant>>);

impl Logins {
    /// Notes one more, and says whether that is too many.
    pub fn are_too_many(&self, shards: u32) -> bool {
        let mut times = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        times.retain(|time| time.elapsed() < Duration::from_hours(1));
        times.push_back(Instant::now());
        times.len() > LOGINS_AN_HOUR * shards as usize
    }
}

pub struct LoginCount {
    pub logins: Arc<Logins>,
    pub shards: u32,
    pub fatal: UnboundedSender<Error>,
}

#[serenity::async_trait]
impl EventHandler for LoginCount {
    async fn shard_stage_update(&self, _: serenity::all::Context, change: ShardStageUpdateEvent) {
        if change.new == ConnectionStage::Identifying && self.logins.are_too_many(self.shards) {
            let _ = self.fatal.send(Error::Relapsing);
        }
    }
}

/// Returns when a shard has not heard from Discord for too long. Serenity connects with no time limit, and a shard that is
/// stuck in that says nothing. The one sign of life is its latency, which each answer to a heartbeat changes.
pub async fn silence(manager: &ShardManager, shards: u32) {
    let patience = chance::hastened(LONGEST_SILENCE);
    let mut signs: Vec<_> = (0..shards).map(|id| (None, Instant::now() + BOOT * id)).collect();
    loop {
        tokio::time::sleep(patience / 20).await;
        let runners = manager.runners.lock().await;
        for (id, (latency, since)) in (0..).zip(&mut signs) {
            let latest = runners.get(&ShardId(id)).and_then(|runner| runner.latency);
            if latest.is_some() && latest != *latency {
                (*latency, *since) = (latest, Instant::now());
            } else if since.elapsed() > patience {
                return tracing::warn!(
                    "shard {id} has heard nothing from Discord for too long, so the bot logs in again"
                );
            }
        }
    }
}

/// After some close codes serenity spins or reconnects for ever, and says so only in its log. So this reads the log.
pub fn close_watch<S: Subscriber + for<'a> LookupSpan<'a>>() -> impl Layer<S> {
    CloseWatch.with_filter(Targets::new().with_target("serenity::gateway", Level::WARN))
}

struct CloseWatch;

impl<S: Subscriber> Layer<S> for CloseWatch {
    fn on_event(&self, event: &Event, _: Context<S>) {
        event.record(&mut |_: &tracing::field::Field, value: &dyn std::fmt::Debug| {
            let line = format!("{value:?}");
            if let Some((_, cause)) = HOPELESS.iter().find(|(sign, _)| line.contains(sign)) {
                CLOSED.get_or_init(|| cause);
                ON_CLOSE.notify_one();
            }
        });
    }
}

pub async fn closed_for_good() -> Error {
    ON_CLOSE.notified().await;
    Error::Closed(CLOSED.get().copied().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_that_crashes_the_moment_it_logs_in_never_touches_the_reserve() {
        for shards in [1, 16] {
            let (mut remaining, mut left) = (1000, 86_400_000);
            loop {
                let limit = serde_json::json!({ "total": 1000, "remaining": remaining, "reset_after": left, "max_concurrency": 1 });
                let waited = pause(&serde_json::from_value(limit).unwrap(), shards).as_millis() as u64;
                if waited >= left {
                    break;
                }
                (remaining, left) = (remaining - shards, left - waited);
                assert!(remaining >= RESERVE);
            }
        }
    }

    #[test]
    fn the_thirteenth_login_in_an_hour_is_too_many() {
        let logins = Logins::default();
        assert_eq!((1..=13).find(|_| logins.are_too_many(1)), Some(13));
    }
}
