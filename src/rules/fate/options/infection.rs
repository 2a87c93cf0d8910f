//! Infection: a bite takes a grip, worsens with each scene, and can be cut away once.

use serde::{Deserialize, Serialize};

use super::Happening;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Aspect, AspectId, CharacterId, Conflict, Exit, Payment, Quirk, Refusal, Roller, SkillId, SlotId, Step,
    Technique,
};
use crate::rules::{Choice, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct InfectionRule {
    pub bite: SkillId,
    pub difficulty: i32,
    /// The slot that an amputation takes, and its wording.
    pub stump: (SlotId, Text),
}

impl Conflict {
    pub(super) fn is_a_biting(&self, skill: SkillId) -> bool {
        self.options().infection.as_ref().is_some_and(|rule| rule.bite == skill)
    }

    /// Nobody bites several at once.
    pub(in crate::rules::fate) fn must_not_bite(&self, skill: SkillId) -> Result<(), Refusal> {
        if self.is_a_biting(skill) { Err(Refusal::NotInThisGame) } else { Ok(()) }
    }

    /// The invoke that allows a bite, and adds nothing to it.
    pub(super) fn pick_grip(&self, technique: Technique) -> Plan<Option<(AspectId, Payment)>> {
        let Roller { me, choice, .. } = technique.roller;
        self.is_a_biting(technique.skill).then(|| self.pick_permit(me, None, choice)).transpose()
    }

    /// Left to itself, a zombie bites only when it has a free invoke to do it with.
    pub(in crate::rules::fate) fn with_a_grip(
        &self,
        me: CharacterId,
        skill: SkillId,
        attack: Choice,
    ) -> Option<Choice> {
        if !self.is_a_biting(skill) {
            return Some(attack);
        }
        let grip = self
            .aspects_in_play()
            .find(|it| matches!(self.cheapest_payment(self.payer(me), &[], it), Ok(Payment::Free(_))))?;
        Some(attack.with(Topic::Aspect, grip.id).saying(Topic::Reason, "It has a grip."))
    }

    pub(in crate::rules::fate) fn is_a_bite(&self, wound: AspectId) -> bool {
        self.aspect(wound).is_some_and(|it| matches!(it.quirk, Some(Quirk::Bite { .. })))
    }

    /// `None` for anything but a bite. One that is severe already has taken the slot that it would need.
    pub(in crate::rules::fate) fn may_amputate(&self, wound: &Aspect) -> Option<Result<(), Refusal>> {
        let (Some(Quirk::Bite { is_past_saving }), Some(rule)) = (wound.quirk, &self.options().infection)
        else {
            return None;
        };
        let has_room = self.open_slots(wound.on.character()?, None).any(|slot| slot == rule.stump.0);
        Some(if is_past_saving || !has_room { Err(Refusal::PastSaving) } else { Ok(()) })
    }

    pub(in crate::rules::fate) fn difficulty_of_amputation(&self, wound: &Aspect) -> Option<i32> {
        self.options().infection.as_ref().filter(|_| self.is_a_bite(wound.id)).map(|rule| rule.difficulty)
    }

    /// Whether it was a bite.
    pub(in crate::rules::fate) fn amputate(
        &mut self,
        wound: AspectId,
        has_worked: bool,
        step: &mut Step,
    ) -> bool {
        let rule = self.options().infection.clone().filter(|_| self.is_a_bite(wound));
        let Some((rule, victim)) = rule.zip(self.aspect(wound).and_then(|it| it.on.character())) else {
            return false;
        };
        self.aspect_mut(wound)
            .into_iter()
            .for_each(|it| it.quirk = (!has_worked).then_some(Quirk::Bite { is_past_saving: true }));
        if has_worked {
            self.rename(wound, rule.stump.1, step);
            self.reslot(victim, wound, Some(rule.stump.0), step);
        } else {
            step.note(Happening::PastSaving(victim));
        }
        true
    }

    /// The worst go first, to make room for the others.
    pub(super) fn fester(&mut self, step: &mut Step) {
        for id in self.fighters() {
            for (wound, _) in self.wounds(id).into_iter().rev() {
                match self.worse_slot(id, wound) {
                    _ if !self.is_a_bite(wound) || !self.is_in(id) => {}
                    Some(slot) => self.reslot(id, wound, Some(slot), step),
                    None => {
                        step.note(Happening::Zombified(id));
                        self.character_mut(id).exit = Some(Exit::Lost);
                    }
                }
            }
        }
    }
}
