//! Demonbound items: invoking one costs no point, and adds to a Doom that its bearer must resist.

use serde::{Deserialize, Serialize};

use super::{Happening, Optional};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    ActionId, Cause, CharacterId, Command, Compel, CompelId, Conflict, Harm, Hit, Quirk, Refusal, SkillId,
    Step, Upshot,
};
use crate::rules::{Draft, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DemonRule {
    pub resisted_with: SkillId,
    pub harm: Harm,
    pub most_aspects: usize,
    pub least_refresh: u32,
}

impl Conflict {
    /// The roll is against all their Doom, the new point included. Nothing can be invoked on it.
    pub(in crate::rules::fate) fn face_the_demon(&mut self, target: CharacterId, step: &mut Step) {
        let (Some(&DemonRule { resisted_with, harm, .. }), now) =
            (self.options().demons.as_ref(), self.status(target).doom)
        else {
            return;
        };
        step.note(Happening::Doom { of: target, now });
        let damage = (now as i32 - self.check(target, resisted_with, step).effort).max(0).unsigned_abs();
        let action = ActionId(self.serial());
        self.strike(
            Hit {
                action,
                by: None,
                target,
                harm,
                damage,
                needs_a_wound: false,
                is_on_a_mob: false,
                cause: Cause::Demon,
            },
            step,
        );
    }

    pub fn could_atone(&self, compel: &Compel) -> bool {
        compel.aspect.quirk == Some(Quirk::Demonic) && self.status(compel.target).doom > 0
    }

    pub(in crate::rules::fate) fn pick_acceptance(&self, id: CompelId, choice: &Draft) -> Plan<Upshot> {
        let is_open = self.compel(id).is_some_and(|compel| self.could_atone(compel));
        Ok(if is_open && choice.ask(Topic::Shed).among([false, true])? {
            Upshot::Atoned
        } else {
            Upshot::Accepted
        })
    }

    pub(in crate::rules::fate) fn lose_doom(&mut self, of: CharacterId, points: u32, step: &mut Step) {
        let now = self.status(of).doom.saturating_sub(points);
        self.status_mut(of).doom = now;
        step.note(Happening::Doom { of, now });
    }

    pub(in crate::rules::fate) fn plan_atonement(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let rule = self.options().demons.as_ref().ok_or(Refusal::NotInThisGame)?;
        self.must_be_playing()?;
        let most = self.status(me).doom.min(self.refresh(me).saturating_sub(rule.least_refresh));
        (most > 0).then_some(()).ok_or(Refusal::NoDoom)?;
        Ok(Command::Optional(Optional::Atone(
            me,
            choice.ask(Topic::Points).confirmed().among(1..=most as i32)?.unsigned_abs(),
        )))
    }

    pub(super) fn atone(&mut self, by: CharacterId, points: u32, step: &mut Step) {
        self.leave_rewinding_to_gms();
        self.status_mut(by).lost_refresh += points;
        step.note(Happening::RefreshSpent { by, now: self.refresh(by) });
        self.lose_doom(by, points, step);
    }
}
