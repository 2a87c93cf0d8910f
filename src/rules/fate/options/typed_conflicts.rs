//! Typed conflicts: the first attack makes it a fight or an argument, and an argument can only be escalated.

use serde::{Deserialize, Serialize};

use super::{Happening, Optional};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, CharacterId, Command, Conflict, Frame, Harm, Refusal, SkillId, Step, Technique,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TypeRule {
    pub escalates_to: Harm,
}

impl Conflict {
    /// Whether this attack is the one that sets the type.
    pub(in crate::rules::fate) fn note_attack(&mut self, action: &Action) -> bool {
        let is_first =
            self.options().types.is_some() && self.scene.kind.is_none() && action.deed.harm().is_some();
        if is_first {
            self.scene.kind = action.deed.harm();
        }
        is_first
    }

    /// Only the conflict's own skills deal harm, whatever reason is given.
    pub(in crate::rules::fate) fn must_suit_the_conflict(
        &self,
        technique: Technique,
        harm: Harm,
    ) -> Result<(), Refusal> {
        match self.scene.kind.filter(|&kind| kind != harm) {
            Some(kind) => Err(Refusal::WrongKindOfConflict(kind)),
            None if self.options().types.is_some() && !technique.is_usual => {
                Err(Refusal::WrongKindOfConflict(harm))
            }
            None => Ok(()),
        }
    }

    pub(in crate::rules::fate) fn is_off_type(&self, skill: SkillId) -> bool {
        self.scene.kind.is_some_and(|kind| self.rules().skill(skill).attack(kind).is_none())
    }

    /// Like conceding, it can be done on one's turn or in place of defending.
    pub(in crate::rules::fate) fn plan_escalation(&self, me: CharacterId) -> Plan<Command> {
        let rule = self.options().types.as_ref().ok_or(Refusal::NotInThisGame)?;
        self.scene.kind.filter(|&kind| kind != rule.escalates_to).ok_or(Refusal::NothingToEscalate)?;
        match self.asked_of(me)? {
            Frame::Turn | Frame::Defend(_) if !self.dice_are_down() => {
                Ok(Command::Optional(Optional::Escalate(me)))
            }
            _ => Err(Refusal::MidAction.into()),
        }
    }

    pub(super) fn escalate(&mut self, by: CharacterId, step: &mut Step) {
        self.leave_rewinding_to_gms();
        let (argument, fight) =
            (self.scene.kind, self.options().types.as_ref().map(|rule| rule.escalates_to));
        self.scene.kind = fight;
        step.note(Happening::Escalated(by));
        self.void_actions(|action| action.deed.harm() == argument, false, step);
        self.asking.clear();
    }
}
