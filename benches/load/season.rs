//! The memory that a whole season takes, with twenty steps of every match played and the bracket looked at after each.

use serde_json::{Value, json};

use crate::players::{Duel, GM, button, command, lookalike, upload};
use crate::rig::Rig;

const CHANNEL: u64 = 100;
const BUILT_IN: usize = 24;

pub async fn run() {
    println!("A season, from its draw to its champion");
    for fighters in [BUILT_IN, 64] {
        let bot = crate::bot().await;
        let matches = play(&bot, fighters).await;
        let [now, most] = bot.megabytes();
        println!(
            "  {fighters} fighters, {matches} matches: {now:.0} MB resident at the end, and {most:.0} MB at most"
        );
    }
}

async fn play(bot: &Rig, fighters: usize) -> u32 {
    let send = async |by, kind, data| bot.discord.interact((CHANNEL, by), kind, data).await.1["data"].take();
    for number in BUILT_IN..fighters {
        send(GM, 2, upload(&bot.discord, "a.toml", lookalike(number).into())).await;
    }
    for (by, name) in
        [(GM, "create"), (GM, "enter"), (20, "join"), (21, "join"), (22, "join"), (23, "join"), (GM, "draw")]
    {
        send(by, 2, command(&format!("season {name}"), &[])).await;
    }
    let (mut duel, mut matches) = (Duel::at(&bot.discord, CHANNEL, "a season"), 0);
    loop {
        let started = send(GM, 2, command("season next", &[])).await;
        if started["content"].as_str().is_some_and(|text| text.starts_with('🚫')) {
            assert!(matches as usize >= fighters, "{started}");
            return matches;
        }
        duel.play_out(20).await;
        matches += 1;
        let overview = send(GM, 2, command("season show", &[])).await;
        let rows = overview["components"].as_array().into_iter().flatten();
        let is_a_page =
            |it: &&Value| it["custom_id"].as_str().is_some_and(|address| address.contains("Show"));
        for page in rows.flat_map(|row| row["components"].as_array().unwrap()).filter(is_a_page) {
            send(GM, 3, button(&json!(page["custom_id"]))).await;
        }
    }
}
