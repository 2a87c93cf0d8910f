//! Typed conflicts: the first attack makes it a fight or an argument, and an argument can only be escalated.

use serde::{Deserialize, Serialize};

use super::{Hooks, OptionRules, Table, has_no};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    self, Action, CharacterId, Chooser, Command, Conflict, Frame, Harm, SkillId, Step, Technique,
};
use crate::rules::{self, Draft, subset};

has_no!(Topic);
subset!(pub enum Verb: Verb { Escalate });

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    escalates_to: Harm,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// On the scene: the one kind of harm that can be dealt.
    Typed(Harm),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Typed(Harm),
    Escalated(CharacterId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    OffType { harm: Harm, is_a_fight: bool },
    NothingToEscalate,
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.typed_conflicts =
            ruleset.section("typed_conflicts", |it| Numbers { escalates_to: it.harm("escalates_to") });
    }

    fn plan(&self, conflict: &Conflict, by: Chooser, choice: &Draft) -> Option<Plan<Command>> {
        Verb::of(choice.verb()).map(|Verb::Escalate| plan_escalation(conflict, by.in_hand()?))
    }

    fn way_out(&self) -> Option<rules::Verb> {
        Some(rules::Verb::Escalate)
    }

    /// Only the conflict's own skills deal harm, whatever reason is given.
    fn may_deal(&self, conflict: &Conflict, technique: Technique, harm: Harm) -> Result<(), fate::Refusal> {
        let Some(fight) = fight(conflict) else { return Ok(()) };
        let allowed = kind(conflict).unwrap_or(harm);
        let refusal = Refusal::OffType { harm: allowed, is_a_fight: allowed == fight };
        if allowed == harm && technique.is_usual { Ok(()) } else { Err(refusal.into()) }
    }

    fn declared(&self, conflict: &mut Conflict, action: &Action, _: &[Action], step: &mut Step) {
        if let (Some(_), None, Some(harm)) = (fight(conflict), kind(conflict), action.deed.harm()) {
            conflict.scene.marks.add(Mark::Typed(harm));
            step.tell(Happening::Typed(harm));
        }
    }

    fn is_fragile(&self, conflict: &Conflict, skill: SkillId) -> bool {
        kind(conflict).is_some_and(|kind| conflict.rules().skill(skill).attack(kind).is_none())
    }
}

fn fight(conflict: &Conflict) -> Option<Harm> {
    conflict.rules().options.typed_conflicts.map(|numbers| numbers.escalates_to)
}

fn kind(conflict: &Conflict) -> Option<Harm> {
    conflict.scene.marks.own().map(|Mark::Typed(harm)| harm).next()
}

/// Like conceding, it can be done on one's turn or in place of defending.
fn plan_escalation(conflict: &Conflict, me: CharacterId) -> Plan<Command> {
    let fight = fight(conflict).ok_or(fate::Refusal::NotInThisGame)?;
    let argument = kind(conflict).filter(|&kind| kind != fight).ok_or(Refusal::NothingToEscalate)?;
    if !matches!(conflict.asked_of(me)?, Frame::Turn | Frame::Defend(_)) || conflict.dice_are_down() {
        return Err(fate::Refusal::MidAction.into());
    }
    Ok(Command::optional(move |conflict, step| {
        conflict.leave_rewinding_to_gms();
        conflict.scene.marks.replace(|_| true, Some(Mark::Typed(fight)));
        step.tell(Happening::Escalated(me));
        conflict.void_actions(|action| action.deed.harm() == Some(argument), false, step);
        conflict.asking.clear();
    }))
}
