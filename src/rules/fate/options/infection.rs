//! Infection: a bite takes a grip, worsens with each scene, and can be cut away once.

use serde::{Deserialize, Serialize};

use super::{Hooks, OptionRules, Table, has_no};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    self, Action, Aspect, AspectId, CharacterId, Conflict, Declaration, Deed, Exit, Hit, Interlude, Payment,
    Quirk, Roll, SkillId, SlotId, Step, Technique,
};
use crate::rules::ladder::Outcome;
use crate::rules::{self, Choice, Text};

has_no!(Verb, Topic);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    bite: SkillId,
    difficulty: i32,
    /// The slot that an amputation takes, and its wording.
    stump: (SlotId, Text),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On a hit, and on the consequence that it leaves.
    Bite { is_past_saving: bool },
    /// The exit of one who has become a zombie.
    Lost,
}

const FRESH_BITE: Mark = Mark::Bite { is_past_saving: false };

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    PastSaving(CharacterId),
    Zombified(CharacterId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    PastSaving,
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.infection = ruleset.section("infection", |it| Numbers {
            bite: it.skill("bite"),
            difficulty: it.number("difficulty", 0..=12),
            stump: (it.slots("amputation").first().copied().unwrap_or(SlotId(0)), it.phrase("stump")),
        });
    }

    /// Each bite festers. The worst go first, to make room for the others.
    fn scene_ended(&self, conflict: &mut Conflict, _: Interlude, step: &mut Step) {
        for id in conflict.fighters() {
            for (wound, _) in conflict.wounds(id).into_iter().rev() {
                match conflict.worse_slot(id, wound) {
                    _ if !is_a_bite(conflict, wound) || !conflict.is_in(id) => {}
                    Some(slot) => conflict.reslot(id, wound, Some(slot), step),
                    None => {
                        step.tell(Happening::Zombified(id));
                        conflict.character_mut(id).exit = Some(Exit::Optional(Mark::Lost.into()));
                    }
                }
            }
        }
    }

    fn may_spread(&self, conflict: &Conflict, skill: SkillId) -> Result<(), fate::Refusal> {
        if bites(conflict, skill) { Err(fate::Refusal::NotInThisGame) } else { Ok(()) }
    }

    /// The grip is an invoke that allows a bite, and adds nothing to it.
    fn aim(
        &self,
        conflict: &Conflict,
        technique: Technique,
        _: CharacterId,
        attack: &mut Declaration,
    ) -> Plan<()> {
        if bites(conflict, technique.skill) {
            attack.permit = Some(conflict.pick_permit(technique.roller.me, None, technique.roller.choice)?);
        }
        Ok(())
    }

    /// Left to itself, a zombie bites only when it has a free invoke to do it with.
    fn aim_unasked(
        &self,
        conflict: &Conflict,
        me: CharacterId,
        skill: SkillId,
        attack: Choice,
    ) -> Option<Choice> {
        if !bites(conflict, skill) {
            return Some(attack);
        }
        let is_free = |it: &&Aspect| {
            matches!(conflict.cheapest_payment(conflict.payer(me), &[], it), Ok(Payment::Free(_)))
        };
        let grip = conflict.aspects_in_play().find(is_free)?;
        Some(attack.with(rules::Topic::Aspect, grip.id).saying(rules::Topic::Reason, "It has a grip."))
    }

    fn difficulty(&self, conflict: &Conflict, action: &Action) -> Option<i32> {
        amputation(conflict, action).map(|(numbers, _)| numbers.difficulty)
    }

    fn resolve(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) -> bool {
        let Some((numbers, bite)) = amputation(conflict, &roll.action) else { return false };
        let Some(victim) = bite.on.character() else { return false };
        let ((slot, stump), wound, has_failed) =
            (numbers.stump.clone(), bite.id, conflict.outcome(roll) == Outcome::Fail);
        let quirk = has_failed.then(|| Quirk::Optional(Mark::Bite { is_past_saving: true }.into()));
        conflict.aspect_mut(wound).into_iter().for_each(|it| it.quirk = quirk);
        if has_failed {
            step.tell(Happening::PastSaving(victim));
        } else {
            conflict.rename(wound, stump, step);
            conflict.reslot(victim, wound, Some(slot), step);
        }
        true
    }

    fn cause(&self, conflict: &Conflict, action: &Action) -> Option<fate::Mark> {
        bites(conflict, action.skill).then(|| FRESH_BITE.into())
    }

    fn wound_quirk(&self, conflict: &Conflict, hit: Hit, slot: SlotId) -> Option<Quirk> {
        let takes = conflict.is_fighter(hit.target) && !conflict.slot_rule(slot).is_collateral;
        hit.cause.filter(|cause| takes && cause.own() == Some(FRESH_BITE)).map(Quirk::Optional)
    }

    /// A bite that is severe already has taken the slot that its amputation would need.
    fn may_treat(&self, conflict: &Conflict, wound: &Aspect) -> Option<Result<(), fate::Refusal>> {
        let (bite, stump) = (wound.mark()?.own::<Mark>()?, numbers(conflict)?.stump.0);
        let has_room = conflict.open_slots(wound.on.character()?, None).any(|slot| slot == stump);
        Some(if bite == FRESH_BITE && has_room { Ok(()) } else { Err(Refusal::PastSaving.into()) })
    }

    fn lingers(&self, conflict: &Conflict, wound: AspectId) -> bool {
        is_a_bite(conflict, wound)
    }
}

fn numbers(conflict: &Conflict) -> Option<&Numbers> {
    conflict.rules().options.infection.as_ref()
}

fn bites(conflict: &Conflict, skill: SkillId) -> bool {
    numbers(conflict).is_some_and(|it| it.bite == skill)
}

fn is_a_bite(conflict: &Conflict, wound: AspectId) -> bool {
    matches!(conflict.aspect(wound).and_then(|it| it.mark()?.own()), Some(Mark::Bite { .. }))
}

/// With the bite that the action is to cut away.
fn amputation<'a>(conflict: &'a Conflict, action: &Action) -> Option<(&'a Numbers, &'a Aspect)> {
    let Deed::Treat(wound) = &action.deed else { return None };
    numbers(conflict).zip(conflict.aspect(wound.id)).filter(|_| is_a_bite(conflict, wound.id))
}
