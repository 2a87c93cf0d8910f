//! What must hold after every move: nothing has gone wrong, no secret is out, and a running match is asking someone.

use std::collections::BTreeSet;
use std::io::Read;

use serde_json::Value;

use crate::club::*;

#[derive(Default)]
pub struct Watch {
    planted: u32,
    /// Every aspect that has ever been in the open. An undo hides one again, but cannot make people forget it.
    known: BTreeSet<String>,
    /// Each match and the last of its steps that has been looked at.
    read_up_to: (i64, i64),
    /// Everyone who has had a seat in this channel, and so may have a hidden aspect of their own.
    seated: BTreeSet<(u64, u64)>,
    /// The last message that has been looked at, on the scale of ids.
    seen_up_to: u64,
}

const PLANTED: &str = "Hush";

pub fn is_running(club: &Club) -> bool {
    club.count(&format!("matches WHERE channel = {} AND NOT finished", club.channel)) > 0
}

/// Each aspect in a state, and whether it is hidden.
fn aspects(value: &Value) -> Vec<(String, bool)> {
    match value {
        Value::Object(fields)
            if let Some(text) = value["text"].as_str().filter(|_| fields.contains_key("on")) =>
        {
            vec![(text.to_owned(), value["hidden"] == true)]
        }
        Value::Object(fields) => fields.values().flat_map(aspects).collect(),
        Value::Array(items) => items.iter().flat_map(aspects).collect(),
        _ => Vec::new(),
    }
}

impl Watch {
    /// The text of an aspect that only a GM is to know.
    pub fn new_secret(&mut self) -> String {
        self.planted += 1;
        format!("{PLANTED} {} Hush", self.planted)
    }

    pub fn check(&mut self, club: &Club) {
        assert!(!club.log().contains("ERROR"));
        if is_running(club) {
            let is_awaited = |user| {
                let member = MEMBERS.into_iter().find(|member| member.id == user).unwrap();
                club.command(member, "/waiting")
                    .private
                    .unwrap()
                    .text()
                    .contains(&format!("/{}", club.channel))
            };
            let mut prompts = club.channel().into_iter().rev().filter(|it| !it.controls().is_empty());
            assert!(
                prompts
                    .any(|it| it.text().contains("the referee has left")
                        || it.addressee().is_some_and(is_awaited)),
                "nobody is asked: {}",
                club.board()
            );
        }
        let (secrets, referee) = self.secrets(club);
        let mut world = club.discord.world();
        let since = std::mem::replace(&mut self.seen_up_to, world.next_id());
        for message in world.messages.iter().chain(&world.gone).filter(|it| it.touched > since) {
            let text = format!("{} {}", message.text(), message.body["attachments"]);
            assert!(!text.contains("went wrong on my side"), "{text}");
            let may_know = |secret: &str| {
                let has_a_sheet = |reader| {
                    !secret.starts_with(PLANTED) && self.seated.iter().any(|&(_, user)| user == reader)
                };
                message
                    .private_to
                    .is_some_and(|reader| reader == GM.id || Some(reader) == referee || has_a_sheet(reader))
            };
            let leak = secrets.iter().find(|secret| text.contains(*secret) && !may_know(secret));
            assert_eq!(leak, None, "to {:?} in {text}", message.private_to);
        }
    }

    /// Those of the channel's latest match that nobody has revealed, and its referee. Only what was planted and what is on a
    /// sheet counts, since the monkey uses its own words in the open too.
    fn secrets(&mut self, club: &Club) -> (Vec<String>, Option<u64>) {
        let sql = club.sql();
        let latest = "SELECT id, referee, state FROM matches JOIN steps ON match_id = id AND steps.number = 0 WHERE channel = ? ORDER BY id DESC";
        let Ok((id, referee, first)) =
            sql.query_row(latest, [club.channel as i64], |row| <(i64, Option<i64>, String)>::try_from(row))
        else {
            return Default::default();
        };
        let mut seats = sql.prepare("SELECT user FROM seats WHERE match_id = ?").unwrap();
        self.seated.retain(|&(channel, _)| channel == club.channel);
        self.seated.extend(
            seats.query_map([id], |row| Ok((club.channel, row.get::<_, i64>(0)? as u64))).unwrap().flatten(),
        );

        let at_the_start = aspects(&serde_json::from_str(&first).unwrap());
        let from = if self.read_up_to.0 == id { self.read_up_to.1 } else { 0 };
        let mut steps = sql
            .prepare(
                "SELECT number, packed FROM steps WHERE match_id = ? AND number >= ? AND packed NOT NULL",
            )
            .unwrap();
        let mut now = at_the_start.clone();
        for (number, packed) in
            steps.query_map([id, from], |row| <(i64, Vec<u8>)>::try_from(row)).unwrap().flatten()
        {
            let mut state = String::new();
            zstd::Decoder::with_ref_prefix(&packed[..], first.as_bytes())
                .unwrap()
                .read_to_string(&mut state)
                .unwrap();
            (now, self.read_up_to) = (aspects(&serde_json::from_str(&state).unwrap()), (id, number));
            self.known.extend(now.iter().filter(|(_, is_hidden)| !is_hidden).map(|(text, _)| text.clone()));
        }
        now.retain(|it| {
            it.1 && !self.known.contains(&it.0) && (it.0.starts_with(PLANTED) || at_the_start.contains(it))
        });
        (now.into_iter().map(|(text, _)| text).collect(), referee.map(|id| id as u64))
    }
}
