//! Any command that the bot has registered, with any options.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use serde_json::Value;

use super::Monkey;
use crate::club::*;
use crate::standin::Member;

const WORDS: [&str; 9] = [
    "Dust and Echoes",
    "*A* __feint__, ||then|| `this`",
    "@everyone <@103> <#30> <t:99999999999999:R>",
    "# 黎明 🍄",
    "4dF+2 vs 3",
    "-1",
    "tomorrow",
    "\u{202e}evil\u{1b}[2J",
    "[a](https://example.com) > \\",
];
const FILES: [(&str, &[u8]); 3] = [
    ("cinder.toml", include_bytes!("../../cli/captain-cinder.toml")),
    ("broken.toml", b"name = 3\n["),
    ("Bowser.png", include_bytes!("../../../docs/match.png")),
];

/// Each command that can be typed, by its full name, with its options.
fn leaves(nodes: &[Value], parent: &str) -> Vec<(String, Vec<Value>)> {
    let one = |node: &Value| {
        let name = format!("{parent}{}", node["name"].as_str().unwrap());
        let options = node["options"].as_array().cloned().unwrap_or_default();
        let is_a_group = options.iter().any(|option| option["type"] == 1 || option["type"] == 2);
        if is_a_group { leaves(&options, &format!("{name} ")) } else { vec![(name, options)] }
    };
    nodes.iter().filter(|node| node["type"] != 3).flat_map(one).collect()
}

impl Monkey {
    pub(super) fn words(&mut self) -> String {
        format!("{} {}", WORDS.choose(&mut self.whim).unwrap(), self.whim.random_range(1..1000))
    }

    pub(super) fn type_anything(&mut self, by: Member) {
        let all = leaves(&self.club.discord.world().commands, "/");
        if self.deck.is_empty() {
            self.deck = all.iter().map(|(name, _)| name.clone()).collect();
            self.deck.shuffle(&mut self.whim);
        }
        let mut line = self.deck.pop().unwrap();
        let (_, options) = all.iter().find(|(name, _)| *name == line).unwrap();
        // To listen, the bot logs in again, and presses are lost meanwhile.
        for option in options.iter().filter(|option| option["name"] != "listen") {
            // An estimate's usual thousand duels take a test build too long.
            if option["required"] == true
                || option["name"] == "duels"
                || self.whim.random_ratio(2, options.len() as u32 + 3)
            {
                line += &format!(" {}:", option["name"].as_str().unwrap());
                line += &self.value(by, &line, option);
            }
        }
        let outcome = self.club.command(by, &line);
        self.follow(by, &outcome, 0);
    }

    /// So that every command has been typed.
    pub(super) fn type_the_rest(&mut self) {
        while !self.deck.is_empty() {
            self.type_anything(GM);
            self.watch.check(&self.club);
        }
    }

    fn value(&mut self, by: Member, line: &str, option: &Value) -> String {
        let suggested =
            if option["autocomplete"] == true { self.club.suggestions(by, line) } else { Vec::new() };
        let mut one_of = |all: &[&str]| (*all.choose(&mut self.whim).unwrap()).to_owned();
        match option["type"].as_u64().unwrap() {
            4 => one_of(&["1", "2", "3", "-1", "0", "9007199254740991"]),
            5 => one_of(&["true", "false"]),
            6 => one_of(&["gm", "ann", "bob", "cat", "dan", "neobowl", "stranger"]),
            7 => STANDS.to_string(),
            // Nobody has this role, so nobody else comes to see a GM's secrets.
            8 => (FAN + 1).to_string(),
            11 => {
                let (name, bytes) = *FILES.choose(&mut self.whim).unwrap();
                self.club.discord.world().uploads.insert(name.to_owned(), bytes.to_vec());
                name.to_owned()
            }
            _ => match (suggested.choose(&mut self.whim), self.whim.random_range(0..8)) {
                (Some((label, _)), 0) => label.clone(),
                (Some((_, value)), 2..) => value.clone(),
                (_, 2..5) => (*WORDS.choose(&mut self.whim).unwrap()).to_owned(),
                _ => self.words(),
            },
        }
    }
}
