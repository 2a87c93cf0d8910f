//! Zombies: a hit on the body takes a limb, and only one on the head stops them.

use serde::{Deserialize, Serialize};

use super::Happening;
use crate::rules::choice::options;
use crate::rules::draft::Plan;
use crate::rules::fate::{Action, CharacterId, Conflict, Doing, Event, Hit, SkillId, SlotId, Step};
use crate::rules::{Draft, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ZombieRule {
    /// The trait that makes one.
    pub kind: String,
    pub head: SkillId,
    pub body: SkillId,
    /// The slots of its arms and then of its legs, each with the skill that is lost once they are all taken.
    pub limbs: [(Vec<SlotId>, SkillId); 2],
    pub most_weapon: u32,
}

options! {
    Aim { Head, Arms, Legs, }
}

impl Conflict {
    fn zombie_rule(&self, id: CharacterId) -> Option<&ZombieRule> {
        self.options().zombies.as_ref().filter(|rule| !self.is_fighter(id) && self.sheet(id).is(&rule.kind))
    }

    pub fn is_a_zombie(&self, id: CharacterId) -> bool {
        self.zombie_rule(id).is_some()
    }

    /// A mob attacks together, but its members are hit one at a time.
    pub(in crate::rules::fate) fn is_rolled_alone(&self, id: CharacterId, skill: SkillId) -> bool {
        self.zombie_rule(id).is_some_and(|rule| [rule.head, rule.body].contains(&skill))
    }

    fn whole_limb(&self, id: CharacterId, slots: &[SlotId]) -> Option<SlotId> {
        self.open_slots(id, None).find(|slot| slots.contains(slot))
    }

    pub fn has_lost(&self, id: CharacterId, skill: SkillId) -> bool {
        self.zombie_rule(id).is_some_and(|rule| {
            rule.limbs.iter().any(|(slots, lost)| *lost == skill && self.whole_limb(id, slots).is_none())
        })
    }

    pub(super) fn pick_aim(&self, target: CharacterId, choice: &Draft) -> Plan<Aim> {
        self.zombie_rule(target)
            .map_or(Ok(Aim::Head), |_| choice.ask(Topic::Part).among(Aim::ALL.iter().copied()))
    }

    pub(in crate::rules::fate) fn zombies_defence(&self, action: &Action) -> Option<SkillId> {
        let rule = self.zombie_rule(action.rival)?;
        Some(if action.aim == Aim::Head && action.deed.doing() == Doing::Attack {
            rule.head
        } else {
            rule.body
        })
    }

    pub(in crate::rules::fate) fn weapon_against(&self, target: CharacterId, weapon: u32) -> u32 {
        self.zombie_rule(target).map_or(weapon, |rule| weapon.min(rule.most_weapon))
    }

    /// However large the hit, it is on one of a mob. One that loses a limb falls out of step with the rest.
    pub(super) fn hit_zombie(&mut self, aim: Aim, hit: Hit, step: &mut Step) -> bool {
        let Some(rule) = self.zombie_rule(hit.target).filter(|_| hit.damage > 0).cloned() else {
            return false;
        };
        let one = self.weakest_first(hit.target)[0];
        if aim == Aim::Head {
            step.tell(Event::TakenOut(one));
            self.lose_minion(one, step);
            return true;
        }
        let (slots, skill) = &rule.limbs[usize::from(aim == Aim::Legs)];
        let Some(slot) = self.whole_limb(one, slots) else {
            step.note(Happening::Unharmed(one));
            return true;
        };
        self.detach(one);
        self.character_mut(one).keeps_apart = true;
        self.take_wound(Hit { target: one, ..hit }, &[slot], self.slot_rule(slot).unworded.clone(), step);
        if self.has_lost(one, *skill) {
            step.note(Happening::SkillLost(one, *skill));
        }
        true
    }
}
