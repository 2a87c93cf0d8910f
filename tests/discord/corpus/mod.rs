//! The databases that each release left in `tests/released`, with the messages that it had posted.

#[path = "../../released/corpus.rs"]
mod packed;
mod wanderer;
mod writing;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::time::Duration;

use rand::RngExt;
use serde_json::Value;

use self::packed::Corpus;
use crate::club::*;
use crate::sample::numbers;
use crate::standin::{Member, Message};

/// What Discord had when the servers' database was put away.
#[derive(serde::Serialize, serde::Deserialize)]
struct Scene {
    /// Since 1970.
    now: Duration,
    /// By channel.
    servers: BTreeMap<u64, u64>,
    messages: Vec<Message>,
}

/// A control's address, less the numbers and the names in it.
pub fn kind_of(control: &Value) -> String {
    let address = control["values"][0].as_str().or(control["custom_id"].as_str()).unwrap();
    let is_named = ["fighter:", "accept:", "rules:", "npc:", "fan:", "unfan:"]
        .iter()
        .any(|start| address.starts_with(start));
    let parts = address.split(':').take(if is_named { 1 } else { usize::MAX });
    parts.collect::<Vec<_>>().join(":").replace(|it: char| it.is_ascii_digit() || it == '-', "")
}

/// How often each kind of control has been used.
#[derive(Default)]
pub struct Tried(pub BTreeMap<String, u32>);

impl Tried {
    /// One of these controls, each with its kind. It likes best what has been tried least.
    pub fn pick<T>(
        &mut self,
        lots: &mut impl RngExt,
        controls: impl Iterator<Item = (String, T)>,
    ) -> Option<T> {
        let rank = |(kind, _): &(String, T)| lots.random_range(0..=4 * self.0.get(kind).unwrap_or(&0) + 1);
        let (kind, control) = controls.min_by_key(rank)?;
        *self.0.entry(kind).or_default() += 1;
        Some(control)
    }
}

fn open(database: &Path, scene: Option<&Scene>) -> Club {
    let mut club = Club::closed();
    fs::copy(database, club.database()).unwrap();
    (club.server, club.has_old_posts) = (Some(i64::MAX as u64), true);
    if let Some(scene) = scene {
        club.discord.world().restore(scene.messages.clone());
        club.pass(Duration::from_secs((scene.now - EPOCH).as_secs()));
    }
    club.launch();
    club
}

/// Calls `check` with the bot running on each release's database of several servers.
fn on_the_servers(check: impl Fn(&mut Club, &Scene)) {
    let corpus = Corpus::unpack();
    for database in corpus.files("servers.db") {
        let scene = serde_json::from_slice(&fs::read(database.with_extension("json")).unwrap()).unwrap();
        check(&mut open(&database, Some(&scene)), &scene);
    }
}

impl Scene {
    fn go_to(&self, club: &mut Club, channel: u64) {
        (club.channel, club.server) = (channel, Some(self.servers[&channel]));
    }
}

fn export_every_story(club: &Club) {
    for id in numbers(club, "SELECT id FROM matches") {
        let story: Value =
            serde_json::from_str(&club.run(&["export", &id.to_string(), "--format", "json"])).unwrap();
        assert!(story["match"] == id && !story["title"].as_str().unwrap().is_empty());
        let told = story["entries"].as_array().unwrap().iter().map(|entry| entry["step"].as_u64().unwrap());
        // A step that only rolls has no entry of its own, once something has been added to that roll.
        let steps = format!(
            "SELECT number FROM steps WHERE match_id = {id} AND instr(events, '\"Rolled\"') AND json_array_length(events, '$.data') > 1"
        );
        assert!(BTreeSet::from_iter(numbers(club, &steps)).is_subset(&told.collect()), "match {id}");
        let chapter = club.run(&["export", &id.to_string(), "--chapter"]);
        assert!(
            chapter.starts_with("# ") && !chapter.contains("{a}") && !chapter.contains("{x}"),
            "{chapter}"
        );
    }
}

#[test]
fn its_queued_posts_go_out_and_every_story_and_site_can_be_exported() {
    on_the_servers(|club, scene| {
        club.drain();
        let last = scene.messages.last().unwrap().id;
        let posted = club
            .discord
            .world()
            .messages
            .iter()
            .filter(|it| it.id > last)
            .map(Message::text)
            .collect::<String>();
        for words in [" FP", "Who should win?", "The draw is made", "your turn"] {
            assert!(posted.contains(words), "{words}");
        }
        assert_eq!(
            (club.discord.world().threads.len(), club.count("bookings WHERE awaits = 'thread'")),
            (1, 0)
        );
        export_every_story(club);
        for season in numbers(club, "SELECT DISTINCT season FROM season_pins") {
            assert!(club.run(&["export", "--season", &season.to_string()]).contains("index.html"));
        }
    });
}

#[test]
fn each_match_goes_on_from_the_buttons_that_were_posted() {
    on_the_servers(|club, scene| {
        let waiting =
            "SELECT DISTINCT channel FROM matches JOIN deadlines ON match_id = id WHERE NOT finished";
        let mut channels = numbers(club, waiting);
        channels.retain(|&channel| {
            scene.messages.iter().any(|it| it.channel == channel && !it.pinged.is_empty())
        });
        assert!(channels.len() > 40, "{channels:?}");
        for channel in channels {
            scene.go_to(club, channel);
            let before = club.count("steps");
            for message in scene.messages.iter().rev().filter(|it| it.channel == channel) {
                let askees = MEMBERS.into_iter().filter(|member| message.pinged.contains(&member.id));
                for (member, (label, _)) in
                    askees.flat_map(|it| message.controls().into_iter().map(move |c| (it, c)))
                {
                    if club.count("steps") == before {
                        club.press_through(member, message, &label);
                    }
                }
            }
            assert!(club.count("steps") > before, "{}", club.board());
            club.command(GM, "/status").whispers("⏳");
        }
    });
}

#[test]
fn every_kind_of_button_that_was_posted_is_understood() {
    on_the_servers(|club, scene| {
        let mut pressed = BTreeSet::new();
        for message in scene.messages.iter().rev() {
            let asked = message.private_to.or(message.pinged.first().copied());
            let member = MEMBERS.into_iter().find(|member| Some(member.id) == asked).unwrap_or(GM);
            scene.go_to(club, message.channel);
            for (_, control) in message.controls().into_iter().filter(|(_, it)| pressed.insert(kind_of(it))) {
                let outcome = club.outcome(club.send(member, 3, control.clone(), Some(message.id)), None);
                let reply = outcome.private.map(|reply| reply.text()).unwrap_or_default();
                assert!(
                    !reply.contains("I do not know that") && !reply.contains("went wrong"),
                    "{control}: {reply}"
                );
            }
        }
        assert!(pressed.len() > 200, "{pressed:?}");
    });
}

#[test]
fn each_scripted_match_is_told_and_plays_on() {
    for database in Corpus::unpack().files(".script.db") {
        let mut club = open(&database, None);
        export_every_story(&club);
        let waiting =
            "SELECT DISTINCT channel FROM matches JOIN deadlines ON match_id = id WHERE NOT finished";
        for channel in numbers(&club, waiting) {
            club.channel = channel;
            let people = (1..=6).map(|id| Member { id, ..GM });
            assert!(crate::sample::someone_answers(&club, people), "{database:?}: {}", club.board());
        }
    }
}
