//! `kill -9` at random moments, while eight tables play as fast as they can.
//! `KILLS=1000 cargo test --release --test discord crashes` is the long run.

use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use crate::club::*;
use crate::standin::{Member, Message};

const TABLES: u64 = 8;
/// The stand-in keeps every message, and slows as they pile up.
const KILLS_A_DATABASE: u64 = 50;

#[derive(Default)]
struct Table {
    channel: u64,
    /// The latest prompt that has been answered, and the controls that it had then.
    answered: u64,
    asked: Value,
    /// An interaction that has had no response.
    pending: Option<(u64, Member)>,
    /// Those whose players saw them accepted.
    accepted: Vec<u64>,
}

fn is_the_end(message: &Message) -> bool {
    message.body["content"].as_str().is_some_and(|text| text.contains(" wins!"))
}

impl Table {
    fn prompt(&self, club: &Club) -> Option<Message> {
        let asks = |message: &Message| message.addressee().is_some() && !message.controls().is_empty();
        let is_it =
            |message: &&Message| message.channel == self.channel && (asks(message) || is_the_end(message));
        club.discord.world().messages.iter().rfind(is_it).cloned()
    }

    fn is_new(&self, prompt: &Message) -> bool {
        prompt.id > self.answered || prompt.id == self.answered && prompt.body["components"] != self.asked
    }

    /// Does the next thing that can be done without waiting.
    fn play(&mut self, club: &mut Club) {
        club.channel = self.channel;
        if let Some((id, player)) = self.pending {
            let Some(response) = club.discord.world().interactions[&id].response.clone() else { return };
            self.accepted.extend((response["type"] == 6 || response["type"] == 7).then_some(id));
            let submit =
                || (club.send(player, 5, filled(&response["data"], "Dented"), Some(self.answered)), player);
            self.pending = (response["type"] == 9).then(submit);
        } else if let Some(prompt) = self.prompt(club).filter(|prompt| self.is_new(prompt)) {
            (self.answered, self.asked) = (prompt.id, prompt.body["components"].clone());
            self.pending =
                Some(match MEMBERS.into_iter().find(|member| prompt.addressee() == Some(member.id)) {
                    Some(player) if !is_the_end(&prompt) => {
                        (club.send(player, 3, prompt.controls()[0].1.clone(), Some(prompt.id)), player)
                    }
                    _ => (club.type_in(GM, DUEL), GM),
                });
        }
    }

    /// What the players saw last is where the database says that they are.
    fn check(&mut self, club: &Club) {
        for id in self.accepted.drain(..) {
            assert_eq!(club.count(&format!("steps WHERE request = {id}")), 1, "a step was lost or repeated");
        }
        let (prompt, here) = (
            self.prompt(club).unwrap(),
            format!("matches WHERE channel = {} AND NOT finished", self.channel),
        );
        if is_the_end(&prompt) {
            assert_eq!(club.count(&here), 0);
        } else {
            let address = prompt.controls()[0].1["custom_id"].as_str().unwrap().to_owned();
            let wait = address.split(':').nth(2).unwrap();
            let open = format!("deadlines WHERE wait = {wait} AND match_id = (SELECT id FROM {here})");
            assert_eq!(club.count(&open), 1, "the last prompt is not the open question: {}", prompt.text());
        }
        let is_a_prompt = |it: &&Message| it.channel == self.channel && it.addressee().is_some();
        assert!(
            club.discord.world().messages.iter().filter(is_a_prompt).count() <= 1,
            "a spent prompt is left"
        );
        (self.answered, self.pending) = (0, None);
    }
}

/// How many steps were played.
fn survive(kills: u64, whim: &mut ChaCha8Rng) -> i64 {
    let mut club = Club::open();
    let mut tables: Vec<_> = (40..40 + TABLES).map(|channel| Table { channel, ..Table::default() }).collect();
    for table in &tables {
        club.channel = table.channel;
        club.command(GM, DUEL);
    }
    for _ in 0..kills {
        let end = Instant::now() + Duration::from_micros(whim.random_range(0..300_000));
        while Instant::now() < end {
            tables.iter_mut().for_each(|table| table.play(&mut club));
            std::thread::sleep(Duration::from_micros(200));
        }
        club.kill();
        club.discord.world().interactions.values_mut().for_each(|one| one.is_expired = true);
        if whim.random_bool(0.2) {
            club.spawn(club.neobowl());
            std::thread::sleep(Duration::from_micros(whim.random_range(0..60_000)));
            club.kill();
        }
        club.launch();
        // Whatever was on its way is delivered again. Its player is told nothing, and may press again.
        for (id, _) in tables.iter().filter_map(|table| table.pending) {
            if club.count(&format!("requests WHERE id = {id}")) == 1 {
                let event = club.discord.world().interactions[&id].event.clone();
                club.discord.world().gateway.deliver(&event);
            }
        }
        tables.iter_mut().for_each(|table| table.check(&club));
        assert_eq!(club.count("pragma_integrity_check WHERE integrity_check != 'ok'"), 0);
        assert_eq!(club.count("(SELECT 1 FROM steps GROUP BY request HAVING count(*) > 1)"), 0);
    }
    club.count("steps")
}

#[test]
fn no_step_that_anyone_saw_is_lost_or_repeated_and_every_table_gets_its_prompt_back() {
    let kills: u64 = std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap());
    let mut whim = ChaCha8Rng::seed_from_u64(1);
    let lots = (0..kills).step_by(KILLS_A_DATABASE as usize);
    let steps: i64 = lots.map(|done| survive((kills - done).min(KILLS_A_DATABASE), &mut whim)).sum();
    assert!(steps > TABLES as i64, "nothing was played");
    println!("{kills} kills in {steps} steps");
}
