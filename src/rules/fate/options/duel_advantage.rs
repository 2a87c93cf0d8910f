//! Advantage in a duel: while one duellist holds it, the other can do no harm.

use serde::{Deserialize, Serialize};

use super::{Check, Hooks, OptionRules, Table, has_no};
use crate::rules::fate::{Action, CharacterId, Conflict, Damage, Event, Role, Roll, SkillId, Step};

has_no!(Refusal, Verb, Topic);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    initiative: SkillId,
    /// Those that can never win it.
    offensive: Vec<SkillId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On the scene.
    Advantage(CharacterId),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Advantage(Option<CharacterId>),
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.duel_advantage = ruleset.section("duel", |it| Numbers {
            initiative: it.skill("initiative"),
            offensive: it.skills("offensive"),
        });
    }

    /// A tie is left to the usual order.
    fn goes_first(&self, conflict: &mut Conflict, step: &mut Step) -> Option<CharacterId> {
        let (skill, both) = duellists(conflict).map(|(numbers, both)| (numbers.initiative, both))?;
        let [one, other] = both.map(|id| Check::roll(conflict, id, skill, step).effort);
        let first = both[usize::from(other > one)];
        hand_to(conflict, ((one - other).abs() >= conflict.rules().ladder.style).then_some(first), step);
        let first = Some(first).filter(|&id| one != other && conflict.can_take_a_turn(id))?;
        step.tell(Event::GoesFirst { character: first, by: None });
        Some(first)
    }

    fn resolved(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) {
        let Some((numbers, _)) = duellists(conflict) else { return };
        let shifts = conflict.shifts(roll);
        let winner = if shifts > 0 { Role::Actor } else { Role::Rival };
        let thrown = roll.attempts[winner as usize].roll.as_ref();
        let Some((skill, _)) = thrown.filter(|_| shifts != 0 && roll.is_opposed()) else { return };
        let has_spin = shifts.abs() >= conflict.rules().ladder.style && !numbers.offensive.contains(skill);
        let winner = Some(roll.action.character(winner));
        hand_to(conflict, winner.filter(|_| has_spin || last_holder(conflict) == winner), step);
    }

    fn weigh(&self, conflict: &Conflict, action: &Action, damage: &mut Damage) {
        damage.is_void |= holder(conflict).is_some_and(|holder| holder != action.actor);
    }
}

/// It applies only while exactly two are fighting.
fn duellists(conflict: &Conflict) -> Option<(&Numbers, [CharacterId; 2])> {
    let numbers = conflict.rules().options.duel_advantage.as_ref()?;
    Some((numbers, conflict.everyone().filter(|&id| conflict.is_in(id)).collect::<Vec<_>>().try_into().ok()?))
}

fn last_holder(conflict: &Conflict) -> Option<CharacterId> {
    conflict.scene.marks.own().map(|Mark::Advantage(holder)| holder).next()
}

pub fn holder(conflict: &Conflict) -> Option<CharacterId> {
    last_holder(conflict).filter(|holder| duellists(conflict).is_some_and(|(_, both)| both.contains(holder)))
}

fn hand_to(conflict: &mut Conflict, holder: Option<CharacterId>, step: &mut Step) {
    if last_holder(conflict) != holder {
        conflict.scene.marks.replace(|_| true, holder.map(Mark::Advantage));
        step.tell(Happening::Advantage(holder));
    }
}
