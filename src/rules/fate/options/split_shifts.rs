//! Several targets: one roll against the highest of their defences, and its shifts shared out.

use crate::rules::fate::{
    Action, Anchor, Attempt, Cause, Conflict, Declaration, Event, Frame, Hit, Origin, Role, Roll, Share,
    Step, ZoneId,
};

impl Conflict {
    /// A split attack, as this rule has it.
    pub(in crate::rules::fate) fn as_a_sweep(
        &self,
        mut declaration: Declaration,
        zone: ZoneId,
    ) -> Declaration {
        if self.options().splits_shifts {
            declaration.defenders = self.split_targets(&declaration.action);
            declaration.action.origin = Origin::Sweep(zone, Vec::new());
        }
        declaration
    }

    /// Each target's best usual defence is rolled for them, and the highest stands for all. Whether this was one.
    pub(super) fn sweep(&mut self, aimed: &[Action], step: &mut Step) -> bool {
        let Some(first) = aimed.first().filter(|action| matches!(action.origin, Origin::Sweep(..))) else {
            return false;
        };
        let attack = self.actors_attempt(first, step);
        let checks: Vec<_> = aimed
            .iter()
            .map(|action| self.check(action.rival, self.best_defence(action).rolled, step))
            .collect();
        if let Some((best, action)) =
            checks.into_iter().zip(aimed).rev().max_by_key(|(check, _)| check.effort + self.bracing(check.by))
        {
            let defence = Attempt {
                roll: Some((best.skill, best.faces)),
                ..Attempt::fixed(self.rating(best.by, best.skill))
            };
            self.asking.clear();
            self.open_roll(self.scene.stack.len(), action.clone(), [attack, defence], step);
        }
        true
    }

    /// What an invoke of one target's aspect adds can only be used on them.
    pub(in crate::rules::fate) fn resolve_sweep(&mut self, roll: &Roll, step: &mut Step) {
        let (Origin::Sweep(zone, _), targets) =
            (roll.action.origin.clone(), self.split_targets(&roll.action))
        else {
            return;
        };
        let tags = |target| {
            let bonuses = roll.invokes.iter().filter(|it| {
                it.role == Role::Actor && it.reroll.is_none() && it.aspect.on == Anchor::On(target)
            });
            bonuses.count() as i32 * self.rules().invoke_bonus
        };
        let common = self.shifts(roll) - targets.iter().map(|&target| tags(target)).sum::<i32>();
        let tied = targets
            .iter()
            .map(|&target| Share { target, effort: tags(target) + common.min(0) })
            .filter(|share| share.effort > 0);
        let action = Action { origin: Origin::Sweep(zone, tied.collect()), ..roll.action.clone() };
        if common > 0 {
            self.push(Frame::Split(action, common))
        } else {
            self.land_sweep(&action, Vec::new(), step)
        }
    }

    pub(in crate::rules::fate) fn land_sweep(
        &mut self,
        action: &Action,
        shares: Vec<Share>,
        step: &mut Step,
    ) {
        let (Origin::Sweep(_, tied), Some(harm)) = (&action.origin, action.deed.harm()) else { return };
        if !shares.is_empty() {
            step.tell(Event::SharedOut { by: action.actor, shares: shares.clone() });
        }
        for target in self.split_targets(action) {
            let shifts: i32 = shares
                .iter()
                .chain(tied)
                .filter(|share| share.target == target)
                .map(|share| share.effort)
                .sum();
            let (by, damage, is_on_a_mob) =
                (Some(action.actor), shifts.unsigned_abs(), self.members(target).count() > 1);
            self.strike(
                Hit {
                    action: action.id,
                    by,
                    target,
                    harm,
                    damage,
                    needs_a_wound: false,
                    is_on_a_mob,
                    cause: Cause::Blow,
                },
                step,
            );
        }
    }
}
