//! Keeping a table moving: its pace, reminders, missed deadlines and absences.

use crate::address::{Address, Remedy};
use crate::ids::{Time, UserId};
use crate::rules::{SeatId, Wait};
use crate::store::{Match, Pace};
use crate::view::markup::{count, countdown, escape, length, list, user};
use crate::view::{Button, Card, Panel, Row, Screen, Style, Tone};
use crate::when::Zone;

pub(in crate::view) fn in_words(pace: Pace, is_refereed: bool) -> String {
    let nudge = pace
        .nudge
        .map_or_else(|| "No reminders.".to_owned(), |nudge| format!("A reminder after {}.", length(nudge)));
    let then = match (pace.plays_default, is_refereed) {
        (true, _) => "the default is played",
        (false, true) => "the referee is told",
        (false, false) => "an opponent may play the default",
    };
    format!("{nudge} After {}, {then}.", length(pace.deadline))
}

/// `changed_by` is the GM who has just set it.
pub fn pace(table: &Match, changed_by: Option<UserId>) -> Card {
    let words = in_words(table.pace, table.referee.is_some());
    match changed_by {
        Some(gm) => Card::of(Panel::lines(
            Tone::Ruling,
            &[format!("⚖️ GM {} sets the pace, and every clock starts again.", user(gm)), words],
        )),
        None => Card::note(format!("⏰ {words}")),
    }
}

/// With the `zone` that the time was read in, if that made a difference.
pub fn away(until: Option<Time>, zone: Option<&Zone>) -> Card {
    let Some(back) = until else {
        return Card::note("You are back. `/waiting` lists what is waiting for you.");
    };
    let zone = zone.map(|zone| {
        format!("\n-# That was read as {} time. `/orders timezone:` changes it.", escape(zone.name()))
    });
    Card::note(format!(
        "🏖️ You are away, and back {}. Until then you get no reminders and miss no deadlines. Your standing orders still answer, and you can still play. `/away until:back` ends it.{}",
        countdown(back),
        zone.unwrap_or_default()
    ))
}

impl Screen<'_> {
    pub fn add_absence(&self, card: &mut Card, seat: SeatId, back: Time) {
        let line = format!(
            "🏖️ {} is away, and back {}. Their clock starts then.",
            self.mention(seat),
            countdown(back)
        );
        card.panels.push(Panel::lines(Tone::Story, &[line]));
    }

    /// The question again, so that it can be answered from the notification.
    pub fn reminder(&self, wait: &Wait, pings: Vec<UserId>, deadline: Time) -> Card {
        let mut card = self.ask(wait, None, false);
        self.add_footer(&mut card.rows, false, None);
        self.add_deadline(&mut card, deadline);
        Card { pings, ..card }
    }

    pub fn overdue(&self, seat: SeatId, judges: Vec<UserId>, remedies: &[Remedy]) -> Card {
        let missed = match self.table.seat(seat).map_or(0, |seat| seat.misses) {
            ..2 => "the deadline".to_owned(),
            misses => format!("{} running", count(misses, "deadline")),
        };
        let explained = |remedy: &Remedy| match remedy {
            Remedy::Default(_) => (
                "Play the default",
                Style::Main,
                "The default is the plainest answer, and never spends their points.",
            ),
            Remedy::Forfeit => ("Have them forfeit", Style::Danger, "A forfeit takes them out of the match."),
            Remedy::Computer => (
                "Let the computer play",
                Style::Plain,
                "The computer can take their seat, or a GM can give it to someone with `/gm replace`.",
            ),
        };
        let mut lines = vec![format!("⏰ {} has missed {missed}.", self.mention(seat))];
        lines.extend(remedies.iter().map(|remedy| explained(remedy).2.to_owned()));
        let button = |&remedy: &Remedy| {
            let (label, style, _) = explained(&remedy);
            Button::new(label, &Address::Absence { game: self.table.id, seat, remedy }).styled(style)
        };
        Card {
            text: format!(
                "{} a deadline has passed. Move play on, or wait?",
                list(judges.iter().copied().map(user), "and")
            ),
            pings: judges,
            rows: vec![Row::Buttons(remedies.iter().map(button).collect())],
            ..Card::of(Panel::lines(Tone::Ruling, &lines))
        }
    }
}
