//! Paper Story's part in the cards that every game shares.

use super::PaperView;
use crate::address::Audience;
use crate::rules::paper::Stage;
use crate::rules::{Actor, Blank, Choice, Event, Refusal, SeatId, SpeakerId, Topic, Verb, WaitId, paper};
use crate::view::book::Note;
use crate::view::channel::{Brief, Cue};
use crate::view::engine::{Engine, Gist, Nouns, Page};
use crate::view::menu::PROSE;
use crate::view::screen::{Keys, Prompt};
use crate::view::season::Venue;
use crate::view::story::{Beat, Setting};
use crate::view::{Button, Label, Panel, Rulebook, Voice};

fn own(events: &[Event]) -> Vec<&paper::Event> {
    events.iter().filter_map(Event::as_paper).collect()
}

impl Engine for PaperView<'_> {
    fn nouns(&self) -> Nouns {
        Nouns {
            round: "Round",
            support: super::SUPPORT,
            no_referee: "None: the bot applies what it can, and the players agree on the rest.",
        }
    }

    fn introduction(&self) -> Panel {
        Self::introduction(*self)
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

    fn prompt(&self, wait: WaitId, keys: Keys, told_roll: bool) -> Prompt {
        Self::prompt(*self, wait, keys, told_roll)
    }

    fn lesson(&self, wait: WaitId, given: &[String]) -> Option<(&'static str, Panel)> {
        Self::lesson(*self, wait, given)
    }

    fn anytime(&self, actor: Actor, keys: Keys) -> Vec<Button> {
        Self::anytime(*self, actor, keys)
    }

    fn question(&self, actor: Actor, choice: &Choice, topic: Topic) -> String {
        Self::question(*self, actor, choice, topic)
    }

    fn label(&self, actor: Actor, choice: &Choice, topic: Topic, key: i32) -> Label {
        Self::label(*self, actor, choice, topic, key)
    }

    fn setting(&self) -> Setting {
        Self::setting(*self)
    }

    fn rulebook(&self) -> Rulebook {
        super::rulebook(self.rules())
    }

    fn report(&self, events: &[Event]) -> Vec<String> {
        Self::report(*self, &own(events))
    }

    fn gist(&self, events: &[Event]) -> Gist {
        Self::gist(*self, &own(events))
    }

    fn cue(&self, event: &Event) -> Option<Cue> {
        Self::cue(*self, event.as_paper()?)
    }

    fn doer(&self, event: &Event) -> Option<SpeakerId> {
        Self::doer(*self, event.as_paper()?).map(|id| SpeakerId(id.0))
    }

    fn voice(&self, id: SpeakerId) -> Voice {
        Self::voice(*self, paper::CombatantId(id.0))
    }

    fn cast(&self) -> Vec<(SpeakerId, Option<SeatId>)> {
        Self::cast(*self)
    }

    fn summary(&self) -> Vec<String> {
        Self::summary(*self)
    }

    fn briefs(&self, events: &[Event], place: usize, doer: Option<SpeakerId>) -> Vec<Brief> {
        let doer = doer.map(|id| paper::CombatantId(id.0));
        Vec::from_iter(
            events[place].as_paper().and_then(|event| self.brief(event, &own(&events[..place]), doer)),
        )
    }

    fn invites_prose(&self, _: Actor, choice: &Choice) -> bool {
        use Verb::*;
        matches!(
            choice.verb,
            Technique
                | Attack
                | Use
                | Aid
                | Steady
                | Craft
                | Mix
                | Cast
                | Tattle
                | Appeal
                | Cheer
                | Improvise
                | Wind
        ) || matches!(choice.verb, Brace | Flee | Roll | Guard | Dodge | Concede)
    }

    fn has_verb(&self, _: Option<SeatId>, verb: Verb) -> bool {
        let is_for_parties = matches!(verb, Verb::Enter | Verb::Begin | Verb::Rest);
        paper::PaperVerb::of(verb).is_some() && (self.battle.is_party() || !is_for_parties)
    }

    fn task(&self, wait: WaitId) -> String {
        self.task_of(wait)
    }

    fn is_play(&self, wait: WaitId) -> bool {
        self.battle.scene.lull != Some(wait)
    }

    fn form_title(&self, _: Actor, choice: &Choice) -> String {
        super::questions::title(choice.verb).to_owned()
    }

    fn field(&self, _: Actor, _: &Choice, blank: Blank) -> (String, String) {
        let (label, hint) = match blank.topic {
            Topic::Name => ("What is it called?", "Shot-Put Special"),
            Topic::About => ("Which place or hazard?", "The crumbling bridge"),
            Topic::Reason => ("What is it for?", "Optional"),
            _ => PROSE,
        };
        (label.to_owned(), hint.to_owned())
    }

    fn refusal(&self, refusal: &Refusal) -> Option<String> {
        if let &Refusal::Paper(why) = refusal { Some(self.why(why)) } else { None }
    }

    fn foreign_option(&self, topic: Topic) -> Option<String> {
        Self::foreign_option(*self, topic)
    }

    fn audience(&self) -> Audience {
        Audience::Paper
    }

    fn venue(&self) -> Venue {
        let Stage { name, description } = Stage::clone(&self.battle.stage);
        Venue { name, description, home_of: None, features: Vec::new(), map: None }
    }

    fn beats(&self, events: &[Event]) -> Vec<Beat> {
        Self::beats(*self, &own(events))
    }

    fn notes(&self, event: &Event) -> Vec<Note> {
        event.as_paper().map(|event| Self::notes(*self, event)).unwrap_or_default()
    }

    fn highlights(&self, events: &[Event]) -> Vec<String> {
        Self::highlights(*self, &own(events))
    }

    fn recap(&self, events: &[Event]) -> Vec<String> {
        Self::recap(*self, &own(events))
    }
}
