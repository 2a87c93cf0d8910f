//! How long a step on one server takes while another makes the worst requests that it can.

use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::task::JoinSet;

use crate::players::{Duel, GM, button, command, lookalike, upload};
use crate::rig::Rig;

/// A channel of each server.
const NOISY: u64 = 100;
const QUIET: u64 = 910;
const FILE_BYTES: usize = 256 * 1024;
const RULESET: &str = "name = \"Mine\"\nextends = \"fate-core\"\n";

/// As many pieces as a file has room for.
fn filled(start: &str, piece: impl Fn(usize) -> String, end: &str) -> Vec<u8> {
    let mut text = start.to_owned();
    for piece in (0..).map(piece) {
        if text.len() + piece.len() + end.len() > FILE_BYTES {
            break;
        }
        text += &piece;
    }
    (text + end).into()
}

fn files() -> Vec<(&'static str, &'static str, Vec<u8>)> {
    let mut lots = ChaCha8Rng::seed_from_u64(1);
    let mut photograph = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8000, 6000).write_to(&mut photograph, image::ImageFormat::Png).unwrap();
    let long_list = format!(
        "{RULESET}[[skills]]\nname = \"Athletics\"\nadvantages = [{}]\n",
        format!("\"{}\",", "x".repeat(100)).repeat(1000)
    );
    let echo = |n| {
        format!(
            "[[rules]]\nname = \"R{n}\"\nchapter = \"R\"\ntext = \"{}\"\n",
            "{skills.0.advantages}".repeat(90)
        )
    };
    vec![
        ("random bytes", "a.toml", (0..FILE_BYTES).map(|_| lots.random()).collect()),
        ("broken lines", "a.toml", filled("", |_| "“=\n".into(), "")),
        ("unknown keys", "a.toml", filled("", |n| format!("k{n}=1\n"), "")),
        ("unknown skills", "a.toml", filled("[skills]\n", |n| format!("\"é{n}\"=1\n"), "")),
        ("thousands of zones", "a.toml", filled("name = \"A\"\nzones = [", |n| format!("\"é{n}\","), "]")),
        (
            "thousands of stunts",
            "a.toml",
            filled("name = \"A\"\nstunts = [", |_| "\"Heavy Hitter\",".into(), "]"),
        ),
        ("a ruleset's unknown keys", "a.toml", filled(RULESET, |n| format!("k{n}=1\n"), "")),
        (
            "a ruleset's new skills",
            "a.toml",
            filled(RULESET, |n| format!("[[skills]]\nname=\"S{n}\"\nwas=\"S\"\n"), ""),
        ),
        ("a ruleset that expands", "a.toml", filled(&long_list, echo, "")),
        (
            "a Fari file",
            "a.json",
            filled(
                r#"{"fariType":"character","name":"A","skills":["#,
                |n| format!(r#"{{"name":"S{n}","value":"1"}},"#),
                "{}]}",
            ),
        ),
        ("a 48-megapixel portrait", "Bowser.png", photograph.into_inner()),
    ]
}

/// Plays until `noise` is over, and prints the longest that a step took.
async fn beside(quiet: &mut Duel, what: &str, noise: impl Future) {
    let (began, mut longest) = (Instant::now(), Duration::ZERO);
    let mut noise = pin!(async { (noise.await, began.elapsed()).1 });
    let took = loop {
        let mut step = pin!(crate::rested(quiet.step()));
        tokio::select! {
            time = &mut step => longest = longest.max(time),
            took = &mut noise => {
                longest = longest.max(step.await);
                break took;
            }
        }
    };
    println!("  {:5.0} ms behind {what}, which took {took:.2?}", longest.as_secs_f64() * 1000.0);
}

async fn send(bot: &Rig, kind: u8, data: Value) {
    bot.discord.interact((NOISY, GM), kind, data).await;
    // One member's requests are served in order, so this waits for an answer that was deferred.
    while bot.discord.interact((NOISY, GM), 2, command("help", &[])).await.1["type"] == 5 {}
}

pub async fn run() {
    let bot = &crate::bot().await;
    let mut quiet = Duel::at(&bot.discord, QUIET, "neo-mushroom-bowl");
    quiet.referee = GM - 1;
    println!("The longest step on one server, while another is busy");
    beside(&mut quiet, "nothing", tokio::time::sleep(Duration::from_secs(1))).await;
    for (what, name, bytes) in files() {
        beside(&mut quiet, what, send(bot, 2, upload(&bot.discord, name, bytes))).await;
    }
    let fill = async {
        for number in 0..500 {
            send(bot, 2, upload(&bot.discord, "a.toml", (lookalike(number) + &"# a\n".repeat(3500)).into()))
                .await;
        }
    };
    beside(&mut quiet, "filling a roster with 500 fighters and 8 MiB", fill).await;
    let play = |channel| {
        let discord = Arc::clone(&bot.discord);
        async move { Duel::start(&discord, channel).await.play_out(60).await }
    };
    for channels in (NOISY..NOISY + 100).collect::<Vec<_>>().chunks(10) {
        channels.iter().copied().map(play).collect::<JoinSet<_>>().join_all().await;
    }
    let mut long = Duel::at(&bot.discord, NOISY, "neo-mushroom-bowl");
    for _ in 0..2000 {
        long.pass().await;
    }
    let requests = [
        (
            "a game that has yet to be read",
            2,
            command("season create", &[("ruleset", json!("fate-core+zombies"))]),
        ),
        ("an estimate", 2, command("roster estimate", &[("fighter", json!("Bowser"))])),
        ("the story of 2,000 steps", 2, command("log", &[("format", json!("HTML"))])),
        ("ending that match", 2, command("match end", &[])),
        ("erasing the referee of 101 matches", 3, button(&json!("forget:Person"))),
        ("erasing the server", 3, button(&json!("forget:Server"))),
    ];
    for (what, kind, data) in requests {
        beside(&mut quiet, what, send(bot, kind, data)).await;
    }
}
