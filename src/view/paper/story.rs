//! A battle as a story, and in a few sentences.

use super::PaperView;
use crate::rules::paper::{Act, Event, Exit, Note, Pool};
use crate::store::Seat;
use crate::view::markup::{bold, count, escape};
use crate::view::story::{self, Beat, Billing, Kind, Line, Setting};

impl PaperView<'_> {
    pub fn setting(self) -> Setting {
        let (stage, ending) = (&self.battle.stage, self.battle.scene.ending.as_ref());
        let player = |id| self.seat(id).map(|seat| seat.player.name.clone()).unwrap_or_default();
        let billing = |id| Billing {
            name: self.name(id),
            concept: self.battle[id].sheet.concept.clone(),
            player: player(id),
            is_written: self.seat(id).is_some_and(Seat::is_a_persons),
            voice: self.voice(id),
            profile: self.battle[id].sheet.profile.clone(),
            interview: Vec::new(),
        };
        Setting {
            arena: stage.name.clone(),
            description: stage.description.clone(),
            fighters: self.battle.fighters().map(billing).collect(),
            winner: ending.and_then(|ending| ending.winner).map(|side| self.side_name(side.0)),
            finished: ending.is_some(),
            is_party: self.battle.is_party(),
        }
    }

    pub(super) fn beats(self, events: &[&Event]) -> Vec<Beat> {
        let line = |kind, told: Option<String>| {
            told.map(|told| Beat::Line(Line::new(kind, story::sentences(&told))))
        };
        let beats = |&event: &&Event| match event {
            Event::TurnBegan { round, .. } => Some(Beat::Turn { exchange: (*round).max(1) }),
            Event::Rolled { .. } | Event::Nudged { .. } | Event::Graded { .. } => {
                line(Kind::Roll, self.tell(event))
            }
            Event::Threatened(_) => None,
            Event::Ended { winner } => line(Kind::Action, Some(self.verdict(*winner))),
            _ => line(Kind::Action, self.tell(event)),
        };
        let ends_a_scene = |event: &&Event| matches!(event, Event::SceneEnded(_)).then_some(Beat::Scene);
        events.iter().flat_map(|event| beats(event).into_iter().chain(ends_a_scene(event))).collect()
    }

    pub(super) fn highlights(self, events: &[&Event]) -> Vec<String> {
        let highlight = |&event: &&Event| match event {
            Event::Noted {
                of,
                note: Note::KnockedOut | Note::SavedBy(_) | Note::Revived | Note::Left(_),
            } if !self.battle[*of].is_enemy() => self.tell(event),
            Event::Acted { act: Act::SecondWind, .. } => self.tell(event),
            Event::Ended { winner } => Some(self.verdict(*winner)),
            _ => None,
        };
        events.iter().filter_map(highlight).collect()
    }

    pub(super) fn recap(self, events: &[&Event]) -> Vec<String> {
        let (scene, arena) = (&self.battle.scene, escape(&self.battle.stage.name));
        let Some(ending) = &scene.ending else { return Vec::new() };
        let result = match ending.winner {
            _ if self.battle.is_party() => {
                format!("The story ended at {arena}, after {}.", count(scene.number + 1, "scene"))
            }
            Some(side) => format!(
                "{} won at {arena}, in {}.",
                bold(&self.side_name(side.0)),
                count(scene.round, "round")
            ),
            None => {
                format!("The match at {arena} ended with no winner, after {}.", count(scene.round, "round"))
            }
        };
        let outcome = |id| {
            let words = match self.battle[id].exit {
                Some(Exit::Fled) => "fled".to_owned(),
                Some(Exit::Left) => "left".to_owned(),
                Some(Exit::Conceded) => "conceded".to_owned(),
                Some(Exit::Forfeited) => "forfeited".to_owned(),
                None if self.battle[id].is_down => "was knocked out".to_owned(),
                None => format!("was still standing, with {} HP", self.battle[id].has(Pool::Hp)),
            };
            format!("{} {words}.", self.who(id))
        };
        let hits = events.iter().filter_map(|event| {
            if let Event::Struck { of, name, damage: damage @ 1.., .. } = event {
                Some((*damage, name, *of))
            } else {
                None
            }
        });
        let biggest = hits.max_by_key(|&(damage, ..)| damage).map(|(damage, name, of)| {
            format!("The biggest hit was {damage} from {}, on {}.", escape(name), self.who(of))
        });
        [result].into_iter().chain(self.battle.fighters().map(outcome)).chain(biggest).collect()
    }
}
