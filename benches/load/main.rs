//! `cargo bench`: the real binary under load, beside the floor. `cargo bench -- latency burst` runs only those parts.
//! Whatever is compared is measured in alternating turns, so that a busy machine slows both alike.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a benchmark fails by panicking")]

mod floor;
mod neighbour;
mod players;
mod rig;
mod season;

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use players::{Duel, GM, button, command};
use rig::Rig;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::sleep;

const NEOBOWL: &str = env!("CARGO_BIN_EXE_neobowl");
/// Between timed requests, so that each finds the bot at rest, as a player's would.
const REST: Duration = Duration::from_millis(2);
/// Long enough for the edits that were held back.
const SETTLE: Duration = Duration::from_millis(1600);

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if arguments == ["as-the-floor"] {
        return floor::serve();
    }
    let wanted = |part: &str| arguments.is_empty() || arguments.iter().any(|argument| argument == part);
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
        if wanted("latency") {
            latency().await;
        }
        if wanted("length") {
            length().await;
        }
        if wanted("burst") {
            burst().await;
        }
        if wanted("requests") {
            requests().await;
        }
        if wanted("votes") {
            votes().await;
        }
        if wanted("bytes") {
            bytes().await;
        }
        if wanted("neighbour") {
            neighbour::run().await;
        }
        if wanted("season") {
            season::run().await;
        }
        if wanted("scale") {
            scale().await;
        }
    });
    if wanted("rules") {
        rules();
    }
}

/// With the settings that the systemd unit gives it.
async fn bot() -> Rig {
    let unit = include_str!("../../deploy/neobowl.service").lines();
    let mut command = Command::new(NEOBOWL);
    command.arg("serve").envs(unit.filter_map(|line| line.strip_prefix("Environment=")?.split_once('=')));
    Rig::start(command).await
}

async fn floor() -> Rig {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg("as-the-floor");
    Rig::start(command).await
}

async fn duels(rig: &Rig, count: u64) -> Vec<Duel> {
    let mut all = Vec::new();
    for batch in (100..100 + count).collect::<Vec<_>>().chunks(50) {
        let start = |&channel: &u64| {
            let discord = Arc::clone(&rig.discord);
            async move { Duel::start(&discord, channel).await }
        };
        all.extend(batch.iter().map(start).collect::<JoinSet<_>>().join_all().await);
    }
    all
}

async fn rested(time: impl Future<Output = Duration>) -> Duration {
    sleep(REST).await;
    time.await
}

fn compare(title: &str, [mut ours, mut theirs]: [Vec<Duration>; 2]) {
    println!("{title}, {} times each", ours.len());
    for (name, share) in [("median", 0.5), ("p99", 0.99), ("p99.9", 0.999)] {
        let [ours, theirs] = [&mut ours, &mut theirs].map(|times| {
            times.sort_unstable();
            times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
        });
        println!("  {name:6} {ours:6.2} ms against {theirs:6.2} ms: {:.2}x", ours / theirs);
    }
}

async fn latency() {
    let (bot, floor) = (bot().await, floor().await);
    let (mut duels, mut times) = (duels(&bot, 100).await, [Vec::new(), Vec::new()]);
    for nth in 0..3000 {
        times[0].push(rested(duels[nth / 30].step()).await);
        times[1]
            .push(rested(async { floor.discord.interact((100, GM), 2, command("note", &[])).await.0 }).await);
    }
    compare("A game step against the floor, from the gateway to the callback", times);
}

async fn length() {
    let bot = bot().await;
    let mut duels: Vec<_> =
        (100..126).map(|channel| Duel::at(&bot.discord, channel, "neo-mushroom-bowl")).collect();
    let mut times = [Vec::new(), Vec::new()];
    let (long, short) = duels.split_first_mut().unwrap();
    for _ in 0..2000 {
        long.pass().await;
    }
    for duel in short {
        for step in 0..30 {
            let pair = [rested(long.pass()).await, rested(duel.pass()).await];
            times.iter_mut().zip(pair).filter(|_| step >= 10).for_each(|(times, time)| times.push(time));
        }
    }
    compare("A step after the 2,000th against steps 11 to 30", times);
}

async fn burst() {
    const CHANNELS: u64 = 200;
    const ROUNDS: u64 = 10;
    let (bot, floor) = (bot().await, floor().await);
    let (mut duels, mut spent, mut syncs) = (duels(&bot, CHANNELS).await, [Duration::ZERO; 2], 0);
    for _ in 0..ROUNDS {
        sleep(SETTLE).await;
        let (before, began) = (bot.syncs(), Instant::now());
        let answer = |mut duel: Duel| async move { (duel.answer().await, duel).1 };
        duels = duels.into_iter().map(answer).collect::<JoinSet<_>>().join_all().await;
        spent[0] += began.elapsed();
        syncs += bot.syncs() - before;
        for duel in &mut duels {
            duel.catch_up().await;
        }
        sleep(SETTLE).await;
        let (began, note) = (Instant::now(), |channel| {
            let discord = Arc::clone(&floor.discord);
            async move { discord.interact((100 + channel, GM), 2, command("note", &[])).await }
        });
        (0..CHANNELS).map(note).collect::<JoinSet<_>>().join_all().await;
        spent[1] += began.elapsed();
    }
    let steps = (CHANNELS * ROUNDS) as f64;
    let [ours, theirs] = spent.map(|time| steps / time.as_secs_f64());
    println!("{ROUNDS} bursts from {CHANNELS} channels at once");
    println!("  {ours:.0} steps a second against the floor's {theirs:.0}: {:.2}x", ours / theirs);
    println!("  {:.3} synced commits a step", syncs as f64 / steps);
}

async fn requests() {
    const DUELS: u32 = 40;
    const STEPS: u32 = 15;
    let bot = bot().await;
    let mut duels = duels(&bot, DUELS.into()).await;
    println!("Requests to Discord, with the openings of new matches");
    for (pace, pause) in [("far apart", SETTLE), ("a tenth of a second apart", Duration::from_millis(100))] {
        sleep(SETTLE).await;
        let counts = || {
            [&bot.discord.requests, &bot.discord.askings]
                .map(|count| count.swap(0, Relaxed) as f64 / f64::from(DUELS * STEPS))
        };
        counts();
        for _ in 0..STEPS {
            for duel in &mut duels {
                duel.step().await;
            }
            sleep(pause).await;
        }
        sleep(SETTLE).await;
        let [all, askings] = counts();
        println!(
            "  {:.2} a step, and {askings:.2} that open a form or a menu, with steps {pace}",
            all - askings
        );
    }
}

async fn votes() {
    let bot = bot().await;
    let ballot = [("fighter1", json!("Bowser")), ("fighter2", json!("Ridley"))];
    bot.discord.interact((100, GM), 2, command("poll open", &ballot)).await;
    let (began, mut voters) = (tokio::time::Instant::now(), JoinSet::new());
    for voter in 0..1000 {
        tokio::time::sleep_until(began + Duration::from_millis(10 * voter)).await;
        let discord = Arc::clone(&bot.discord);
        voters.spawn(
            async move { discord.interact((100, 1000 + voter), 3, button(&json!("vote:1:0"))).await.0 },
        );
    }
    let slowest = voters.join_all().await.into_iter().max().unwrap();
    let (edits, (_, closed)) = (
        bot.discord.edits.load(Relaxed),
        bot.discord.interact((100, GM), 2, command("poll close", &[])).await,
    );
    let count = closed["data"]["embeds"][0]["description"].as_str().unwrap().lines().next().unwrap();
    println!(
        "1,000 votes in ten seconds\n  {count}, with {edits} edits of the bars. The slowest took {slowest:.1?}"
    );
}

async fn scale() {
    let rigs = [bot().await, bot().await];
    let (mut tables, mut times) =
        ([duels(&rigs[0], 10_000).await, duels(&rigs[1], 100).await], [Vec::new(), Vec::new()]);
    sleep(SETTLE).await;
    for nth in 0..3000 {
        for (duels, times) in tables.iter_mut().zip(&mut times) {
            // Each gets the same mix of steps, from matches that have been lying idle.
            let place = nth / 30 * ((duels.len() / 100) | 1) % duels.len();
            times.push(rested(duels[place].step()).await);
        }
    }
    compare("A step among 10,000 live matches against one among 100", times);
    println!("  at most {:.0} MB resident, against {:.0} MB", rigs[0].megabytes()[1], rigs[1].megabytes()[1]);
}

async fn bytes() {
    let bot = bot().await;
    let play = |mut duel: Duel| async move { duel.play_out(150).await };
    duels(&bot, 100).await.into_iter().map(play).collect::<JoinSet<_>>().join_all().await;
    let (bytes, steps) = bot.bytes_and_steps();
    println!("100 whole matches, with their undo history and all else in the file");
    println!("  {:.0} bytes a step, over {steps} steps", bytes / steps);
}

fn rules() {
    const DUELS: u32 = 4800;
    let (began, mut simulate) = (Instant::now(), Command::new(NEOBOWL));
    simulate.args(["simulate", "--player", "baseline", "--seed", "1", "--matches", &DUELS.to_string()]);
    assert!(simulate.env("RAYON_NUM_THREADS", "1").output().unwrap().status.success());
    println!(
        "The rules alone, on one core\n  {:.0} duels a second between baseline players",
        f64::from(DUELS) / began.elapsed().as_secs_f64()
    );
}
