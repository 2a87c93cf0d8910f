//! Advantage in a duel: while one duellist holds it, the other can do no harm.

use serde::{Deserialize, Serialize};

use super::Happening;
use crate::rules::fate::{Action, CharacterId, Conflict, Event, Role, Roll, SkillId, Step};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DuelRule {
    pub initiative: SkillId,
    /// Those that can never win it.
    pub offensive: Vec<SkillId>,
}

impl Conflict {
    /// It applies only while exactly two are fighting.
    fn duellists(&self) -> Option<(&DuelRule, [CharacterId; 2])> {
        let rule = self.options().duel.as_ref()?;
        Some((rule, self.everyone().filter(|&id| self.is_in(id)).collect::<Vec<_>>().try_into().ok()?))
    }

    pub fn upper_hand(&self) -> Option<CharacterId> {
        self.scene.advantage.filter(|holder| self.duellists().is_some_and(|(_, both)| both.contains(holder)))
    }

    pub(in crate::rules::fate) fn is_kept_off(&self, action: &Action) -> bool {
        self.upper_hand().is_some_and(|holder| holder != action.actor)
    }

    /// Who goes first, if they have won the roll.
    pub(in crate::rules::fate) fn roll_initiative(&mut self, step: &mut Step) -> Option<CharacterId> {
        let (skill, both) = self.duellists().map(|(rule, both)| (rule.initiative, both))?;
        let [one, other] = both.map(|id| self.check(id, skill, step).effort);
        let first = both[usize::from(other > one)];
        self.set_advantage(((one - other).abs() >= self.rules().ladder.style).then_some(first), step);
        let first = Some(first).filter(|&id| one != other && self.can_take_a_turn(id))?;
        step.tell(Event::GoesFirst { character: first, by: None });
        Some(first)
    }

    pub(super) fn pass_advantage(&mut self, roll: &Roll, step: &mut Step) {
        let (shifts, Some((rule, _))) = (self.shifts(roll), self.duellists()) else { return };
        let winner = if shifts > 0 { Role::Actor } else { Role::Rival };
        let Some((skill, _)) =
            roll.attempts[winner as usize].roll.as_ref().filter(|_| shifts != 0 && roll.is_opposed())
        else {
            return;
        };
        let has_spin = shifts.abs() >= self.rules().ladder.style && !rule.offensive.contains(skill);
        let winner = Some(roll.action.character(winner));
        self.set_advantage(winner.filter(|_| has_spin || self.scene.advantage == winner), step);
    }

    fn set_advantage(&mut self, holder: Option<CharacterId>, step: &mut Step) {
        if std::mem::replace(&mut self.scene.advantage, holder) != holder {
            step.note(Happening::Advantage(holder));
        }
    }
}
