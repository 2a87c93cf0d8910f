//! Several targets: one roll against the highest of their defences, and its shifts shared out.

use serde::{Deserialize, Serialize};

use super::{Check, Hooks, OptionRules, Table, has_no};
use crate::rules::fate::{
    Action, Anchor, Attempt, Conflict, Declaration, Event, Frame, Hit, Origin, Role, Roll, Share, Step,
    ZoneId,
};

has_no!(Happening, Refusal, Verb, Topic);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On an attack that has resolved: shifts that only one target can take.
    Tied(Share),
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.split_shifts = ruleset.is_true("split_shifts").then_some(Numbers {});
    }

    fn split(&self, conflict: &Conflict, zone: ZoneId, attack: &mut Declaration) {
        if conflict.rules().options.split_shifts.is_some() {
            attack.defenders = conflict.split_targets(&attack.action);
            attack.action.origin = Origin::Optional(zone);
        }
    }

    /// Each target's best usual defence is rolled for them, and the highest stands for all.
    fn oppose(&self, conflict: &mut Conflict, aimed: &[Action], step: &mut Step) -> bool {
        let Some(first) = aimed.first().filter(|action| is_a_sweep(conflict, action)) else { return false };
        let attack = conflict.actors_attempt(first, step);
        let defend =
            |action: &Action| Check::roll(conflict, action.rival, conflict.best_defence(action).rolled, step);
        let checks: Vec<_> = aimed.iter().map(defend).collect();
        let defences = checks.into_iter().zip(aimed).rev();
        if let Some((best, action)) =
            defences.max_by_key(|(check, _)| check.effort + conflict.bracing(check.by))
        {
            let rating = conflict.rating(best.by, best.skill);
            let defence = Attempt { roll: Some((best.skill, best.faces)), ..Attempt::fixed(rating) };
            conflict.asking.clear();
            conflict.open_roll(conflict.scene.stack.len(), action.clone(), [attack, defence], step);
        }
        true
    }

    /// What an invoke of one target's aspect adds can only be used on them.
    fn resolve(&self, conflict: &mut Conflict, roll: &Roll, step: &mut Step) -> bool {
        if !is_a_sweep(conflict, &roll.action) {
            return false;
        }
        let tags = |target| {
            let bonuses = roll.invokes.iter().filter(|it| it.role == Role::Actor && it.reroll.is_none());
            bonuses.filter(|it| it.aspect.on == Anchor::On(target)).count() as i32
                * conflict.rules().invoke_bonus
        };
        let (mut action, targets) = (roll.action.clone(), conflict.split_targets(&roll.action));
        let common = conflict.shifts(roll) - targets.iter().map(|&target| tags(target)).sum::<i32>();
        let tied = targets.iter().map(|&target| Share { target, effort: tags(target) + common.min(0) });
        tied.filter(|share| share.effort > 0).for_each(|share| action.marks.add(Mark::Tied(share)));
        if common > 0 {
            conflict.push(Frame::Split(action, common));
        } else {
            self.share_out(conflict, &action, &[], step);
        }
        true
    }

    fn share_out(&self, conflict: &mut Conflict, action: &Action, shares: &[Share], step: &mut Step) -> bool {
        let Some(harm) = action.deed.harm().filter(|_| is_a_sweep(conflict, action)) else { return false };
        if !shares.is_empty() {
            step.tell(Event::SharedOut { by: action.actor, shares: shares.to_vec() });
        }
        for target in conflict.split_targets(action) {
            let all = shares.iter().copied().chain(action.marks.own().map(|Mark::Tied(share)| share));
            let shifts: i32 = all.filter(|share| share.target == target).map(|share| share.effort).sum();
            let hit = Hit::new(action.id, Some(action.actor), target, harm, shifts.unsigned_abs());
            conflict.strike(Hit { is_on_a_mob: conflict.members(target).count() > 1, ..hit }, step);
        }
        true
    }
}

fn is_a_sweep(conflict: &Conflict, action: &Action) -> bool {
    conflict.rules().options.split_shifts.is_some() && matches!(action.origin, Origin::Optional(_))
}
