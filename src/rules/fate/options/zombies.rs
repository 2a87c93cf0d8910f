//! Zombies: a hit on the body takes a limb, and only one on the head stops them.

use serde::{Deserialize, Serialize};

use super::{Hooks, OptionRules, Table, has_no};
use crate::rules::choice::options;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, CharacterId, Conflict, Damage, Declaration, Doing, Event, Hit, Roll, SkillId, SlotId, Step,
    Technique,
};
use crate::rules::{self, Choice, subset};

has_no!(Refusal, Verb);
subset!(pub enum Topic: Topic { Part });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    /// The trait that makes one.
    kind: String,
    head: SkillId,
    body: SkillId,
    /// The slots of its arms and then of its legs, each with the skill that is lost once they are all taken.
    limbs: [(Vec<SlotId>, SkillId); 2],
    most_weapon: u32,
}

options! {
    Aim { Head, Arms, Legs, }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On an attack. Without it, one is at the head.
    Aimed(Aim),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Unharmed(CharacterId),
    SkillLost(CharacterId, SkillId),
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        let limb = |it: &dyn Table| (it.slots("consequence"), it.skill("loses"));
        let numbers = |it: &dyn Table| {
            Some(Numbers {
                kind: it.kind("trait"),
                head: it.skill("head"),
                body: it.skill("body"),
                limbs: [it.table("arms", limb)?, it.table("legs", limb)?],
                most_weapon: it.count("most_weapon", 0..=9),
            })
        };
        rules.zombies = ruleset.section("zombies", numbers).flatten();
    }

    fn has_lost(&self, conflict: &Conflict, id: CharacterId, skill: SkillId) -> bool {
        let is_gone =
            |(slots, lost): &(Vec<_>, _)| *lost == skill && whole_limb(conflict, id, slots).is_none();
        zombie(conflict, id).is_some_and(|numbers| numbers.limbs.iter().any(is_gone))
    }

    /// A mob attacks together, but its members are hit one at a time.
    fn rolls_alone(&self, conflict: &Conflict, id: CharacterId, skill: SkillId) -> bool {
        zombie(conflict, id).is_some_and(|numbers| [numbers.head, numbers.body].contains(&skill))
    }

    fn aim(
        &self,
        conflict: &Conflict,
        technique: Technique,
        target: CharacterId,
        attack: &mut Declaration,
    ) -> Plan<()> {
        if zombie(conflict, target).is_some() {
            let aim = technique.roller.choice.ask(rules::Topic::Part).among(Aim::ALL.iter().copied())?;
            attack.action.marks.add(Mark::Aimed(aim));
        }
        Ok(())
    }

    fn aim_unasked(&self, _: &Conflict, _: CharacterId, _: SkillId, attack: Choice) -> Option<Choice> {
        Some(attack.with(rules::Topic::Part, Aim::Head))
    }

    fn defence(&self, conflict: &Conflict, action: &Action) -> Option<SkillId> {
        let numbers = zombie(conflict, action.rival)?;
        let is_at_the_head = aim(conflict, action)? == Aim::Head && action.deed.doing() == Doing::Attack;
        Some(if is_at_the_head { numbers.head } else { numbers.body })
    }

    fn weigh(&self, conflict: &Conflict, action: &Action, damage: &mut Damage) {
        if let Some(numbers) = zombie(conflict, action.rival) {
            damage.weapon = damage.weapon.min(numbers.most_weapon);
        }
    }

    /// However large the hit, it is on one of a mob. One that loses a limb falls out of step with the rest.
    fn land(&self, conflict: &mut Conflict, roll: &Roll, hit: Hit, step: &mut Step) -> bool {
        let Some(numbers) = zombie(conflict, hit.target).filter(|_| hit.damage > 0) else { return false };
        let (one, aim) = (conflict.weakest_first(hit.target)[0], marked_aim(&roll.action));
        if aim == Aim::Head {
            step.tell(Event::TakenOut(one));
            conflict.lose_minion(one, step);
            return true;
        }
        let &(ref slots, skill) = &numbers.limbs[usize::from(aim == Aim::Legs)];
        let Some(slot) = whole_limb(conflict, one, slots) else {
            step.tell(Happening::Unharmed(one));
            return true;
        };
        conflict.detach(one);
        conflict.character_mut(one).keeps_apart = true;
        conflict.take_wound(
            Hit { target: one, ..hit },
            &[slot],
            conflict.slot_rule(slot).unworded.clone(),
            step,
        );
        if self.has_lost(conflict, one, skill) {
            step.tell(Happening::SkillLost(one, skill));
        }
        true
    }
}

/// `None` for anyone who is not one.
fn zombie(conflict: &Conflict, id: CharacterId) -> Option<&Numbers> {
    conflict
        .rules()
        .options
        .zombies
        .as_ref()
        .filter(|it| !conflict.is_fighter(id) && conflict.sheet(id).is(&it.kind))
}

fn marked_aim(action: &Action) -> Aim {
    action.marks.own().next().map_or(Aim::Head, |Mark::Aimed(aim)| aim)
}

/// `None` unless the action is against a zombie.
pub fn aim(conflict: &Conflict, action: &Action) -> Option<Aim> {
    zombie(conflict, action.rival).map(|_| marked_aim(action))
}

fn whole_limb(conflict: &Conflict, id: CharacterId, slots: &[SlotId]) -> Option<SlotId> {
    conflict.open_slots(id, None).find(|slot| slots.contains(slot))
}
