//! Events as the channel records them. A deed, its dice and its grade are one line.

use super::PaperView;
use crate::rules::paper::{Act, CombatantId, Event, Note, Roll};
use crate::rules::{SeatId, SpeakerId};
use crate::view::Voice;
use crate::view::channel::{Addition, Brief, Cue, Key};
use crate::view::markup::{bold, capitalised};

impl PaperView<'_> {
    pub fn cue(self, event: &Event) -> Option<Cue> {
        let &Event::TurnBegan { who, round } = event else { return None };
        Some(Cue::turn(round, self.battle[who].seat.map_or(u8::MAX, |seat| seat.0)))
    }

    pub fn doer(self, event: &Event) -> Option<CombatantId> {
        match *event {
            Event::Acted { act: Act::React { .. }, .. } => None,
            Event::Acted { by, .. } | Event::Noted { of: by, note: Note::Passed } => Some(by),
            _ => None,
        }
    }

    pub fn voice(self, id: CombatantId) -> Voice {
        let sheet = &self.battle[id].sheet;
        Voice { name: self.name(id), ..Voice::of(&sheet.name, sheet.colour) }
    }

    pub fn cast(self) -> Vec<(SpeakerId, Option<SeatId>)> {
        self.battle.scene.combatants.iter().zip(0..).map(|(it, place)| (SpeakerId(place), it.seat)).collect()
    }

    pub(super) fn brief(self, event: &Event, doer: Option<CombatantId>) -> Option<Brief> {
        let key = |by: CombatantId| Key("check", [by.0.into(), 0, 0]);
        let add =
            |by, text, at| Brief::Add { key: key(by), text, at, or_after: format!("🎲 {}", self.who(by)) };
        let dice =
            |roll: &Roll| format!(" `{}`", roll.dice.iter().map(u8::to_string).collect::<Vec<_>>().join(" "));
        Some(match *event {
            Event::Acted { by, ref act } => {
                let (icon, deed) = self.deed(by, act);
                let deed =
                    if Some(by) == doer { capitalised(&deed) } else { format!("{} {deed}", self.who(by)) };
                Brief::Open(key(by), format!("{icon} {deed}"))
            }
            Event::Rolled { by, ref roll, .. } => add(by, dice(roll), Addition::Dice),
            Event::Nudged { by, ref roll } => add(by, dice(roll), Addition::OtherDice),
            Event::Graded { by, is_botched: true, .. } => {
                add(by, " 💢 **Critical Failure!**".to_owned(), Addition::Result)
            }
            Event::Graded { by, grade, handicap, .. } => {
                let word = self.grade(grade) + if grade > 0 { "!" } else { "." };
                add(by, format!(" {}{}", bold(&word), self.counting(grade, handicap)), Addition::Result)
            }
            Event::Threatened(_) => return None,
            _ => Brief::Line(self.tell(event)?),
        })
    }
}
