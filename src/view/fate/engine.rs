//! Fate's part in the cards that every game shares.

use super::FateView;
use crate::rules::{Actor, Blank, Choice, Event, Refusal, SeatId, SpeakerId, Topic, Verb, WaitId, fate};
use crate::view::book::Note;
use crate::view::channel::{Brief, Cue};
use crate::view::engine::{Engine, Gist, Nouns, Page};
use crate::view::screen::{Keys, Prompt};
use crate::view::season::Venue;
use crate::view::story::{Beat, Setting};
use crate::view::{Button, Label, Panel, Rulebook, Voice};

fn own(events: &[Event]) -> Vec<&fate::Event> {
    events.iter().filter_map(Event::as_fate).collect()
}

impl FateView<'_> {
    /// With whatever a choice is about on the table, of the rolls that are open.
    fn about<T>(self, actor: Actor, choice: &Choice, words: impl FnOnce(FateView) -> T) -> T {
        words(FateView { conflict: &self.conflict.focused(actor, choice), ..self })
    }

    fn asking<T>(self, wait: WaitId, words: impl FnOnce(FateView) -> T) -> T {
        words(FateView { conflict: &self.conflict.focused_on(wait), ..self })
    }
}

impl Engine for FateView<'_> {
    fn nouns(&self) -> Nouns {
        Nouns {
            round: "Exchange",
            support: super::SUPPORT,
            no_referee: "None: the players settle bogus calls.",
        }
    }

    fn introduction(&self) -> Panel {
        Self::introduction(*self)
    }

    fn greetings(&self) -> Vec<Option<String>> {
        Self::greetings(*self)
    }

    fn board(&self) -> Panel {
        Self::board(*self)
    }

    fn pages(&self) -> Vec<Panel> {
        Self::pages(*self)
    }

    fn sheet(&self, seat: SeatId) -> Option<Vec<Page>> {
        Self::sheet(*self, seat)
    }

    fn other_sheets(&self) -> Vec<Page> {
        Self::other_sheets(*self)
    }

    fn rulebook(&self) -> Rulebook {
        Self::rulebook(*self)
    }

    fn prompt(&self, wait: WaitId, keys: Keys, told_roll: bool) -> Prompt {
        self.asking(wait, |view| view.prompt(wait, keys, told_roll))
    }

    fn is_play(&self, wait: WaitId) -> bool {
        Self::is_play(*self, wait)
    }

    fn lesson(&self, wait: WaitId, given: &[String]) -> Option<(&'static str, Panel)> {
        self.asking(wait, |view| view.lesson(wait, given))
    }

    fn objection(&self, keys: Keys) -> Option<Button> {
        Self::objection(*self, keys)
    }

    fn anytime(&self, actor: Actor, keys: Keys) -> Vec<Button> {
        Self::anytime(*self, actor, keys)
    }

    fn question(&self, actor: Actor, choice: &Choice, topic: Topic) -> String {
        self.about(actor, choice, |view| view.question(actor, choice, topic))
    }

    fn detours(&self, actor: Actor, choice: &Choice) -> Vec<(String, Choice)> {
        self.aims(actor, choice)
    }

    fn label(&self, actor: Actor, choice: &Choice, topic: Topic, key: i32) -> Label {
        // Only the answer tells which roll it is, where there are several.
        let answered = if topic == Topic::Helping { &choice.clone().and(topic, key) } else { choice };
        self.about(actor, answered, |view| view.label(actor, choice, topic, key))
    }

    fn form_title(&self, actor: Actor, choice: &Choice) -> String {
        self.about(actor, choice, |view| view.form_title(actor, choice))
    }

    fn field(&self, actor: Actor, choice: &Choice, blank: Blank) -> (String, String) {
        self.about(actor, choice, |view| view.field(actor, choice, blank))
    }

    fn is_secret(&self, choice: &Choice) -> bool {
        Self::is_secret(*self, choice)
    }

    fn refusal(&self, refusal: &Refusal) -> Option<String> {
        Self::refusal(*self, refusal)
    }

    fn setting(&self) -> Setting {
        Self::setting(*self)
    }

    fn venue(&self) -> Venue {
        Venue::of(self.conflict.arena())
    }

    fn report(&self, events: &[Event]) -> Vec<String> {
        Self::report(*self, &own(events))
    }

    fn gist(&self, events: &[Event]) -> Gist {
        let events = own(events);
        Gist {
            has_result: self.has_result(&events),
            shows_roll: self.shows_roll(&events),
            victory: self.victory(&events),
        }
    }

    fn cue(&self, event: &Event) -> Option<Cue> {
        Self::cue(*self, event.as_fate()?)
    }

    fn doer(&self, event: &Event) -> Option<SpeakerId> {
        Self::doer(*self, event.as_fate()?).map(|id| SpeakerId(id.0))
    }

    fn voice(&self, id: SpeakerId) -> Voice {
        Self::voice(*self, fate::CharacterId(id.0))
    }

    fn cast(&self) -> Vec<(SpeakerId, Option<SeatId>)> {
        Self::cast(*self)
    }

    fn summary(&self) -> Vec<String> {
        Self::summary(*self)
    }

    fn briefs(&self, events: &[Event], place: usize, doer: Option<SpeakerId>) -> Vec<Brief> {
        let Some(own_place) = events[place].as_fate().map(|_| own(&events[..place]).len()) else {
            return Vec::new();
        };
        Self::briefs(*self, &own(events), own_place, doer.map(|id| fate::CharacterId(id.0)))
    }

    fn invites_prose(&self, actor: Actor, choice: &Choice) -> bool {
        self.about(actor, choice, |view| view.invites_prose(actor, choice))
    }

    fn invites_reason(&self, actor: Actor, choice: &Choice) -> bool {
        self.needs_opening(actor, choice)
    }

    fn has_verb(&self, seat: Option<SeatId>, verb: Verb) -> bool {
        self.conflict.has_verb(seat.and_then(|seat| self.conflict.fighter(seat)), verb)
    }

    fn task(&self, wait: WaitId) -> String {
        self.task_of(wait)
    }

    fn beats(&self, events: &[Event]) -> Vec<Beat> {
        Self::beats(*self, &own(events))
    }

    fn notes(&self, event: &Event) -> Vec<Note> {
        event.as_fate().map(|event| Self::notes(*self, event)).unwrap_or_default()
    }

    fn score(&self) -> Vec<String> {
        Self::score(*self)
    }

    fn highlights(&self, events: &[Event]) -> Vec<String> {
        Self::highlights(*self, &own(events))
    }

    fn recap(&self, events: &[Event]) -> Vec<String> {
        Self::recap(*self, &own(events))
    }
}
