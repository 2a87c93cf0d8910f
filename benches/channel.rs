//! `cargo bench -- channel`: what whole matches leave in their channel, at a phone's width.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a benchmark fails by panicking")]
#![allow(
    dead_code,
    unused_imports,
    reason = "it shares the stand-in of the tests, and needs only part of it"
)]

#[path = "../tests/discord/club/mod.rs"]
mod club;
#[path = "../tests/discord/channel/reading.rs"]
mod reading;
#[path = "../tests/discord/standin/mod.rs"]
mod standin;

use club::Club;
use reading::{MATCHES, Reading};

const MATCHES_EACH: usize = 5;

fn main() {
    let parts: Vec<_> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if !parts.is_empty() && !parts.iter().any(|part| part == "channel") {
        return;
    }
    println!(
        "What {MATCHES_EACH} matches of each leave in the channel: lines and messages a roll, and requests a step"
    );
    println!(
        "  {:24} rolls  lines  plain attack  messages  own pings  spent  turn's prompt  requests  forms, menus",
        ""
    );
    // Most of the time goes in waiting for the bot's clock, so they are all played at once.
    let playing = MATCHES.map(|lineup| std::thread::spawn(move || read(lineup)));
    for (place, (lineup, thread)) in MATCHES.into_iter().zip(playing).enumerate() {
        let it = thread.join().unwrap();
        println!(
            "  {:24} {:5} {:6.1} {:13.1} {:9.2} {:10} {:6} {:14} {:9.2} {:13.2}",
            if place + 1 == MATCHES.len() { "with a summoner" } else { lineup.0 },
            it.rolls,
            it.per_roll(it.lines),
            it.lines_of_a_plain_attack(),
            it.per_roll(it.messages),
            it.pings_of_the_presser,
            it.spent,
            it.longest_turn_prompt,
            it.per_step(it.requests - it.askings),
            it.per_step(it.askings),
        );
    }
}

fn read(lineup: (&str, &str)) -> Reading {
    let (mut club, mut reading) = (Club::open(), Reading::default());
    for nth in 0..MATCHES_EACH {
        club.channel = 100 + nth as u64;
        reading.add_match(&club, lineup, nth);
    }
    reading
}
