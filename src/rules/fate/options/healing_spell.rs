//! The healing spell: cast on stress or on consequences, and never wasted while there is something to heal.

use serde::{Deserialize, Serialize};

use super::{Happening, Optional};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, AspectId, BoxId, CharacterId, Command, Conflict, Declaration, Deed, Event, Frame, Perk, Refusal,
    Role, Roll, Roller, Step, Technique,
};
use crate::rules::{Draft, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HealingRule {
    pub difficulty: i32,
    /// The effort that clears one consequence of each size, from the mildest.
    pub clears: Vec<i32>,
    pub clears_all: i32,
    /// The highest box that it can aim at.
    pub highest_box: u32,
}

impl Conflict {
    pub(in crate::rules::fate) fn plan_healing(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.options().healing.as_ref().ok_or(Refusal::NotInThisGame)?;
        let (_, spell) =
            self.stunts(me).find(|(_, stunt)| stunt.has(&Perk::Cures)).ok_or(Refusal::NoHealingSpell)?;
        self.must_have_action(me)?;
        let patients = self.standing().filter(|&id| id == me || self.is_ally(me, id));
        choice.ask(Topic::Target).leading(patients, |of| {
            choice.ask(Topic::Heals).leading([false, true], |wounds| {
                self.must_need_healing(of, wounds)?;
                let cast = |technique: Technique| {
                    let via = self.approach(me, Anchor::On(of), technique.skill, 0)?;
                    let declaration = technique.declare(Deed::Heal { of, wounds }, []);
                    self.conclude_plainly(technique, Declaration { via, ..declaration })
                };
                self.pick_technique(Roller { me, stunt: None, choice }, spell.when.skill, |_| true, cast)
            })
        })
    }

    fn must_need_healing(&self, of: CharacterId, wounds: bool) -> Result<(), Refusal> {
        let is_needed = if wounds {
            !self.wounds(of).is_empty()
        } else {
            self.boxes_for(of, self.rules().gear.harm, true).next().is_some()
        };
        is_needed.then_some(()).ok_or(Refusal::NothingToHeal)
    }

    pub(in crate::rules::fate) fn difficulty_of_healing(&self, deed: &Deed) -> Option<i32> {
        self.options()
            .healing
            .as_ref()
            .filter(|_| matches!(deed, Deed::Heal { .. }))
            .map(|rule| rule.difficulty)
    }

    pub(in crate::rules::fate) fn heal_by_spell(
        &mut self,
        roll: &Roll,
        of: CharacterId,
        wounds: bool,
        step: &mut Step,
    ) {
        match u32::try_from(self.shifts(roll)) {
            Ok(_) if wounds => self.push(Frame::Cure {
                by: roll.action.actor,
                of,
                effort: self.effort(roll, Role::Actor).total,
            }),
            Ok(shifts) => self.heal_stress(of, shifts, step),
            Err(_) => {}
        }
    }

    /// It looks up from its box on odd shifts, and down on even. If it finds nothing, the lowest mark moves down.
    fn heal_stress(&mut self, of: CharacterId, shifts: u32, step: &mut Step) {
        let highest = self.options().healing.as_ref().map_or(1, |rule| rule.highest_box);
        let (harm, shifts) = (self.rules().gear.harm, shifts.min(2 * highest - 1));
        let (aim, marked) = (shifts / 2 + 1, self.boxes_for(of, harm, true).collect::<Vec<_>>());
        let found = if shifts % 2 == 1 {
            marked.iter().find(|&&(_, value)| value >= aim)
        } else {
            marked.iter().rfind(|&&(_, value)| value <= aim)
        };
        let Some(&(which, value)) = found.or(marked.first()) else {
            return step.note(Happening::NothingHealed);
        };
        self.mark(of, which, false);
        step.tell(Event::StressAdjusted { of, harm, value, marked: false });
        if let Some(place) = which.place.checked_sub(1).filter(|_| found.is_none()) {
            self.mark(of, BoxId { place, ..which }, true);
            step.tell(Event::StressAdjusted { of, harm, value: value - 1, marked: true });
        }
    }

    /// The sizes of someone's own slots, from the mildest.
    fn grades(&self, of: CharacterId) -> Vec<u32> {
        let mut sizes: Vec<_> = self
            .slots(of)
            .map(|slot| self.slot_rule(slot.id))
            .filter(|rule| !rule.is_collateral)
            .map(|rule| rule.absorbs)
            .collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }

    /// Whether so much effort clears a consequence. If not, it makes it a step milder.
    pub fn would_clear(&self, of: CharacterId, wound: AspectId, effort: i32) -> bool {
        let grade = self.grades(of).iter().position(|&size| size == self.size_of(wound)).unwrap_or(0);
        self.options().healing.as_ref().is_some_and(|rule| {
            grade == 0 || effort >= rule.clears.get(grade).copied().unwrap_or(rule.clears_all)
        })
    }

    /// Those that it would clear come first, and the worst first among them.
    pub fn cures(&self, of: CharacterId, effort: i32) -> Vec<AspectId> {
        let mut wounds: Vec<_> = self.wounds(of).into_iter().rev().map(|(wound, _)| wound).collect();
        wounds.sort_by_key(|&wound| !self.would_clear(of, wound, effort));
        wounds
    }

    pub(in crate::rules::fate) fn cure_unasked(
        &mut self,
        by: CharacterId,
        of: CharacterId,
        effort: i32,
        step: &mut Step,
    ) -> bool {
        let wounds = self.cures(of, effort);
        match wounds[..] {
            _ if wounds.is_empty()
                || self.options().healing.as_ref().is_some_and(|rule| effort >= rule.clears_all) =>
            {
                self.pop();
                wounds.into_iter().for_each(|wound| self.remove_aspect(wound, step));
            }
            [first, ..] if wounds.len() == 1 || !self.is_in(by) || self.is_unattended(by) => {
                self.cure(first, step)
            }
            _ => return false,
        }
        true
    }

    pub(in crate::rules::fate) fn plan_cure(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let &Frame::Cure { of, effort, .. } = self.asked_of(me)? else {
            return Err(Refusal::NotAsked.into());
        };
        Ok(Command::Optional(Optional::Cure(choice.ask(Topic::Aspect).among(self.cures(of, effort))?)))
    }

    pub(super) fn cure(&mut self, wound: AspectId, step: &mut Step) {
        let Some(Frame::Cure { of, effort, .. }) = self.pop() else { return };
        let size = self
            .grades(of)
            .into_iter()
            .rfind(|&size| size < self.size_of(wound))
            .filter(|_| !self.would_clear(of, wound, effort));
        let milder = self.slots(of).filter(|slot| {
            Some(self.slot_rule(slot.id).absorbs) == size && !self.slot_rule(slot.id).is_collateral
        });
        let slot = milder.min_by_key(|slot| slot.aspect.is_some()).map(|slot| slot.id);
        self.reslot(of, wound, slot, step);
    }
}
