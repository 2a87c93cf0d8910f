//! What is said about a GM's acts, which are all public, and about the server's set-up.

use crate::address::Address;
use crate::ids::{ChannelId, ProposalId, UserId};
use crate::rules::{Event, SeatId};
use crate::store::Settings;
use crate::view::markup::{count, list, user};
use crate::view::{Button, Card, Panel, Permission, Row, Screen, Style, Tone, markup};

/// Who made a step, when it was not simply a player making their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Byline {
    Player,
    Gm {
        gm: UserId,
        consent: Option<UserId>,
    },
    Proxy {
        gm: UserId,
        seat: SeatId,
    },
    Deadline,
    /// With no referee, someone whose opponent has missed a deadline.
    Opponent(UserId),
}

impl Screen<'_> {
    pub(in crate::view) fn byline(&self, byline: Byline) -> Option<String> {
        match byline {
            Byline::Player => None,
            Byline::Deadline => Some("⏰ The deadline has passed.".to_owned()),
            Byline::Opponent(by) => {
                Some(format!("⏰ The deadline has passed, and {} moves play on.", user(by)))
            }
            Byline::Gm { gm, consent: None } => Some(format!("⚖️ GM {}:", user(gm))),
            Byline::Gm { gm, consent: Some(other) } => {
                Some(format!("⚖️ GM {}, with the consent of {}:", user(gm), user(other)))
            }
            Byline::Proxy { gm, seat } => {
                Some(format!("⚖️ GM {}, acting for {}:", user(gm), self.mention(seat)))
            }
        }
    }

    /// The step that is being taken back, in a few of the words it was told in.
    pub fn in_brief(&self, events: &[Event]) -> Vec<String> {
        let deeds: Vec<_> = events.iter().filter(|event| !event.is_prose()).cloned().collect();
        let told = self.report(&deeds).join("\n");
        let mut told: Vec<_> = told
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('>'))
            .map(|line| format!("> {line}"))
            .collect();
        told.truncate(4);
        if told.is_empty() {
            told.push("> A pick of who goes next, or of when to move.".to_owned());
        }
        told
    }

    pub fn replaced(&self, leaver: UserId, seat: SeatId) -> Vec<String> {
        vec![format!("{} takes over {} from {}.", self.mention(seat), self.fighter_in(seat), user(leaver))]
    }

    pub fn taken_over(&self, seat: SeatId, by: UserId) -> String {
        format!("{} takes over {}.", user(by), self.fighter_in(seat))
    }

    fn fighter_in(&self, seat: SeatId) -> String {
        self.table.seat(seat).map(|seat| markup::bold(&seat.fighter)).unwrap_or_default()
    }

    /// `wish` completes "wants to".
    pub fn proposal(&self, id: ProposalId, gm: UserId, wish: &str) -> Card {
        let pings: Vec<_> =
            self.table.players().map(|seat| seat.player.id).filter(|&player| player != gm).collect();
        let lines = [
            format!("⚖️ {} is playing in this match, and as a GM wants to {wish}", user(gm)),
            "An opponent or another GM must agree. The request lapses if play goes on.".to_owned(),
        ];
        self.asking_consent(id, pings, &lines)
    }

    /// `undone` is from [`undone`].
    pub fn plea_to_undo(
        &self,
        id: ProposalId,
        player: UserId,
        judges: Vec<UserId>,
        undone: &[String],
    ) -> Card {
        let lines = [
            format!("↩️ {} asks to take back their last step, and whatever has followed it:", user(player)),
            undone[1..].join("\n"),
            "The request lapses if play goes on.".to_owned(),
        ];
        self.asking_consent(id, judges, &lines)
    }

    fn asking_consent(&self, id: ProposalId, pings: Vec<UserId>, lines: &[String]) -> Card {
        let answer = |label, given| Button::new(label, &Address::Consent { proposal: id, given });
        Card {
            text: format!("{} do you agree?", list(pings.iter().copied().map(user), "or")),
            pings,
            panels: vec![Panel::lines(Tone::Ruling, lines)],
            rows: vec![Row::Buttons(vec![
                answer("Allow", true).styled(Style::Main),
                answer("Refuse", false),
            ])],
            thread: None,
        }
    }

    /// `undone` is from [`undone`].
    pub fn wish_to_undo(&self, undone: &[String]) -> String {
        format!("undo the last step:\n{}", undone[1..].join("\n"))
    }

    pub fn wish_to_replace(&self, seat: SeatId, newcomer: UserId) -> String {
        format!("give the seat of {} to {}.", self.mention(seat), user(newcomer))
    }

    pub fn consent_refused(&self, by: UserId) -> Card {
        Card::of(Panel::lines(
            Tone::Ruling,
            &[format!("{} says no to that request. Nothing changes.", user(by))],
        ))
    }
}

pub fn settings(settings: Settings, lacks: &[Permission]) -> Card {
    let gms = settings.gm_role.map_or_else(String::new, |role| format!("{}, and ", markup::role(role)));
    let polls = settings
        .audience_channel
        .map_or_else(|| "the channel they are opened in".to_owned(), markup::channel);
    let here = if lacks.is_empty() {
        "I can run a match in this channel.".to_owned()
    } else {
        Permission::remedy(lacks)
    };
    let lines = [
        format!("**GMs:** {gms}anyone with Manage Server"),
        format!("**Polls go to:** {polls}"),
        format!(
            "**Matches open in:** {}",
            if settings.threads { "a thread of their own" } else { "the channel they are started in" }
        ),
        format!(
            "**What players type in a match's channel:** {}",
            if settings.listens.is_some() {
                "joins its story, but for lines that start with `//` or `((`"
            } else {
                "is not read"
            }
        ),
        format!("**Pace:** {}", super::pace::in_words(settings.pace, true)),
        here,
    ];
    Card::of(Panel { title: "Server settings".to_owned(), ..Panel::lines(Tone::Board, &lines) })
}

pub fn cannot_pin() -> Card {
    Card::note(
        "I could not pin the board. Give my role the **Pin Messages** permission here, and check that the channel has room for a pin.",
    )
}

/// What to show in place of a card that Discord will not take, most likely for something that was written in it. It has
/// nobody's words, and with no controls, not even on those.
pub fn in_place_of(card: &Card, has_controls: bool) -> Card {
    let is_a_mention = |word: &&str| word.starts_with("<@") && word.trim_end_matches(',').ends_with('>');
    let asked: String =
        card.text.split_whitespace().filter(is_a_mention).map(|it| format!("{it} ")).collect();
    let text = format!(
        "{asked}⚠️ Discord refused this message, perhaps for a link or a word that it filters. `/status` shows where things stand, and `/edit` rewords what was written."
    );
    Card {
        text,
        panels: Vec::new(),
        rows: if has_controls { card.rows.clone() } else { Vec::new() },
        ..card.clone()
    }
}

pub fn cannot_listen() -> Card {
    Card::note(
        "Discord does not let me read messages, so I have turned `listen` off. Ask whoever hosts the bot to turn on **Message Content Intent** on its Bot page, and then use `/setup listen:True` again.",
    )
}

pub fn undeliverable(channel: ChannelId) -> Card {
    Card::note(format!(
        "I could not post in {}. Give my role **View Channel**, **Send Messages** and **Embed Links** there, or pick another channel with `/setup`.",
        markup::channel(channel)
    ))
}

pub const UNDONE_STEPS_TOLD: usize = 6;

/// A heading, and then the lines of the first few of so many steps.
pub fn undone(steps: Vec<Vec<String>>, in_all: usize) -> Vec<String> {
    let rest = (in_all > steps.len())
        .then(|| format!("> …and {}", count((in_all - steps.len()) as u32, "later step")));
    ["↩️ **Undone:**".to_owned()].into_iter().chain(steps.concat()).chain(rest).collect()
}
