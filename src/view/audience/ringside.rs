//! A match as the audience channel has it: one scoreboard with its turning points, and the news of its start and its end.

use super::following::follow_button;
use crate::rules::Event;
use crate::store::Match;
use crate::view::markup::{channel, escape};
use crate::view::server::waiting::pairing;
use crate::view::{Card, Panel, Row, Screen, Tone, fit};

impl Screen<'_> {
    /// `events` are all those that still stand.
    pub fn scoreboard(&self, billing: &str, events: &[Event]) -> Card {
        let (table, engine) = (self.table, self.engine());
        let is_over = engine.setting().finished;
        let state = if is_over { "Over. The story is in" } else { "🔴 Live in" };
        let mut lines = vec![format!("{} · {state} {}", escape(billing), channel(table.channel))];
        lines.extend((!is_over).then(|| format!("\n{}", engine.score().join("\n"))));

        let mut latest = engine.highlights(events);
        latest.reverse();
        let latest = fit::lines_within(&latest, fit::PAGE / 2, |left| format!("…{left} earlier"));
        lines.push(format!("\n{}", latest.lines().rev().collect::<Vec<_>>().join("\n")));

        let tone = if is_over { Tone::Victory } else { Tone::Board };
        let panel =
            Panel { title: format!("🥊 {}", escape(&pairing(table))), ..Panel::lines(tone, &lines) };
        let mut follow: Vec<_> =
            table.seated().filter(|_| !is_over).map(|seat| follow_button(&seat.fighter)).collect();
        follow.sort_by(|a, b| a.address.cmp(&b.address));
        follow.dedup();
        Card { rows: vec![Row::Buttons(follow)], ..Card::of(panel) }
    }

    /// If the match has ended with these events.
    pub fn final_bell(&self, events: &[Event]) -> Option<String> {
        let (verdict, table) = (self.engine().gist(events).victory?, self.table);
        Some(format!("{verdict} {} is over, in {}.", escape(&pairing(table)), channel(table.channel)))
    }
}

pub fn opening_bell(table: &Match) -> String {
    format!("🥊 {} has started, in {}.", escape(&pairing(table)), channel(table.channel))
}

pub fn reopened(table: &Match) -> Card {
    Card::note(format!(
        "↩️ That result is taken back. {} goes on, in {}.",
        escape(&pairing(table)),
        channel(table.channel)
    ))
}
