//! What an engine's view has to say for the cards that every game shares.

use super::book::Note;
use super::channel::{Brief, Cue};
use super::markup::{bold, list};
use super::screen::{Keys, Prompt};
use super::season::Venue;
use super::story::{Beat, Setting};
use super::{Button, Label, Panel, Rulebook, Voice};
use crate::address::Audience;
use crate::rules::{Actor, Blank, Choice, Event, Refusal, SeatId, SpeakerId, Topic, Verb, WaitId};

/// What its button says, and the page.
pub type Page = (String, Panel);

/// What a step's events come to, besides their report.
#[derive(Default)]
pub struct Gist {
    /// Whether something happened that a player might want to put into words.
    pub has_result: bool,
    pub shows_roll: bool,
    pub victory: Option<String>,
}

/// Plain text: what a game calls the things that the table itself speaks of.
pub struct Nouns {
    pub round: &'static str,
    pub support: &'static str,
    pub no_referee: &'static str,
}

pub trait Engine {
    fn nouns(&self) -> Nouns;
    /// The arena, with a field for each seat first.
    fn introduction(&self) -> Panel;
    /// For each seat.
    fn greetings(&self) -> Vec<Option<String>> {
        Vec::new()
    }
    fn board(&self) -> Panel;
    /// Those of `More`. Never empty.
    fn pages(&self) -> Vec<Panel>;
    fn sheet(&self, seat: SeatId) -> Option<Vec<Page>>;
    fn other_sheets(&self) -> Vec<Page>;
    fn rulebook(&self) -> Rulebook;

    fn report(&self, events: &[Event]) -> Vec<String>;
    fn gist(&self, events: &[Event]) -> Gist;

    fn cue(&self, event: &Event) -> Option<Cue>;
    /// Whose record it makes one that is nobody's yet.
    fn doer(&self, event: &Event) -> Option<SpeakerId>;
    /// For the event at `place` in a step, in a record that is under the name of `doer`.
    fn briefs(&self, events: &[Event], place: usize, doer: Option<SpeakerId>) -> Vec<Brief>;
    fn voice(&self, id: SpeakerId) -> Voice;
    /// Everyone who has been in the match, the fighters first, with the seat that plays them.
    fn cast(&self) -> Vec<(SpeakerId, Option<SeatId>)>;
    /// The board in a few lines, for a turn's prompt.
    fn summary(&self) -> Vec<String>;

    fn prompt(&self, wait: WaitId, keys: Keys, told_roll: bool) -> Prompt;
    /// It completes "waiting for you to".
    fn task(&self, wait: WaitId) -> String;
    /// Whether only the respondent who is asked has buttons for the question.
    fn is_play(&self, wait: WaitId) -> bool;
    fn lesson(&self, wait: WaitId, given: &[String]) -> Option<(&'static str, Panel)>;
    fn objection(&self, _: Keys) -> Option<Button> {
        None
    }
    /// What `actor` may do without being asked.
    fn anytime(&self, actor: Actor, keys: Keys) -> Vec<Button>;

    fn question(&self, actor: Actor, choice: &Choice, topic: Topic) -> String;
    /// Other ways to go on from a choice that has reached a menu, each with its label.
    fn detours(&self, _: Actor, _: &Choice) -> Vec<(String, Choice)> {
        Vec::new()
    }
    fn label(&self, actor: Actor, choice: &Choice, topic: Topic, key: i32) -> Label;
    fn form_title(&self, actor: Actor, choice: &Choice) -> String;
    fn field(&self, actor: Actor, choice: &Choice, blank: Blank) -> (String, String);
    /// Whether a choice is one that its maker is asked to describe.
    fn invites_prose(&self, actor: Actor, choice: &Choice) -> bool;
    /// A reason that its maker is asked for, though the rules can do without.
    fn invites_reason(&self, _: Actor, _: &Choice) -> bool {
        false
    }
    /// Whether a GM's choice has a secret in its words.
    fn is_secret(&self, _: &Choice) -> bool {
        false
    }
    /// For one of its own.
    fn refusal(&self, refusal: &Refusal) -> Option<String>;

    /// For an option of a shared command that this game has no use for.
    fn foreign_option(&self, _: Topic) -> Option<String> {
        None
    }
    /// Whose page of `/help` is for its players.
    fn audience(&self) -> Audience {
        Audience::Player
    }

    /// Whether its player, or with no seat a GM, could ever use a verb in this match.
    fn has_verb(&self, seat: Option<SeatId>, verb: Verb) -> bool;

    fn setting(&self) -> Setting;
    fn venue(&self) -> Venue;
    fn beats(&self, events: &[Event]) -> Vec<Beat>;
    /// `events` are all those of the match.
    fn recap(&self, events: &[Event]) -> Vec<String>;
    /// For a chapter.
    fn notes(&self, event: &Event) -> Vec<Note>;

    /// How everyone stands, for the audience.
    fn score(&self) -> Vec<String> {
        self.summary()
    }
    /// A line for each turning point. `events` are all those of the match that still stand.
    fn highlights(&self, events: &[Event]) -> Vec<String>;
}

/// For those that every engine has.
pub fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::GmOnly => "That is for a GM to decide.".into(),
        Refusal::SeatOnly => "Only a player can do that. To do it for one, use `/gm act`.".into(),
        Refusal::Gone(topic) => {
            format!("That {topic} is no longer on offer. `/status` shows where things stand.")
        }
        Refusal::NothingToPick(topic) => format!("There is no {topic} that this could apply to now."),
        Refusal::TooLong { field, length } => {
            format!("That {} is {length} characters long. Keep it to {}.", field.blank.topic, field.limit)
        }
        _ => "That is not a whole choice. `/status` shows what is wanted.".into(),
    }
}

/// `winners` are plain text.
pub fn verdict(winners: Vec<String>, is_a_party: bool, is_a_campaign: bool) -> String {
    match winners.len() {
        0 if is_a_campaign => "The adventure ends here.".to_owned(),
        0 if is_a_party => "The story ends here.".to_owned(),
        0 => "The match ends with no winner.".to_owned(),
        many => format!(
            "🏆 {}",
            bold(&format!("{} {}!", list(winners, "and"), if many > 1 { "win" } else { "wins" }))
        ),
    }
}
