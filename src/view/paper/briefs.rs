//! Events as the channel records them. A deed, its dice and its grade are one line.

use super::PaperView;
use crate::rules::paper::{Act, CombatantId, Event, Note, Pool, Roll};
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

    pub(super) fn brief(self, event: &Event, before: &[&Event], doer: Option<CombatantId>) -> Option<Brief> {
        let key = |by: CombatantId| Key("check", [by.0.into(), 0, 0]);
        let add =
            |by, text, at| Brief::Add { key: key(by), text, at, or_after: format!("🎲 {}", self.who(by)) };
        let dice = |roll: &Roll| {
            format!(": `{}`", roll.dice.iter().map(u8::to_string).collect::<Vec<_>>().join(" "))
        };
        let is_a_duel = self.battle.scene.combatants.len() == 2 && !self.battle.is_party();
        Some(match *event {
            Event::Acted { by, ref act } => {
                let (icon, deed) = self.deed(by, act);
                let deed = match act {
                    _ if Some(by) != doer => format!("{} {deed}", self.who(by)),
                    Act::Technique { name, target, is_first_strike: false } if is_a_duel && *target != by => {
                        bold(name)
                    }
                    _ => capitalised(&deed),
                };
                Brief::Open(key(by), format!("{icon} {deed}"))
            }
            Event::Rolled { by, ref roll, .. } => add(by, dice(roll), Addition::Dice),
            Event::Nudged { by, ref roll } => add(by, dice(roll), Addition::OtherDice),
            Event::Graded { by, is_botched: true, .. } => {
                add(by, " 💢 **Critical Failure!**".to_owned(), Addition::Grade)
            }
            Event::Graded { by, grade, handicap, .. } => {
                let counts_as = grade.saturating_add_signed(-handicap);
                add(
                    by,
                    format!(" {}", bold(&(self.grade(counts_as) + if counts_as > 0 { "!" } else { "." }))),
                    Addition::Grade,
                )
            }
            Event::Struck { of, damage: damage @ 1.., foil: None, is_weakness: false, .. } if is_a_duel => {
                Brief::Line(format!("💥 {} takes **{damage}**", self.who(of)))
            }
            // The price of a deed. A GM's adjustment is the first event of its step.
            Event::Changed { pool: Pool::Fp | Pool::Sp, by: ..0, .. } if !before.is_empty() => return None,
            Event::Threatened(_) => return None,
            _ => Brief::Line(self.tell(event)?),
        })
    }
}
