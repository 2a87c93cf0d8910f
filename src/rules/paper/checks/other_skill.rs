//! Making an action's check with another skill than its usual one. Whether that suits the situation is for the table to judge.

use crate::rules::Topic;
use crate::rules::draft::{Draft, Plan, none_or};
use crate::rules::paper::flow::command::{Play, play};
use crate::rules::paper::state::battle::Step;
use crate::rules::paper::{Battle, CombatantId, Note, Purpose, SkillId, Use};

impl Battle {
    /// Magic stands in for a check only as a spell, which is paid for.
    fn other_skills(&self) -> impl Iterator<Item = SkillId> {
        self.rules.skill_ids().filter(|&skill| skill != self.rules.skill_for(Use::Magic))
    }

    /// It is said beforehand, as a specialisation is.
    pub(in crate::rules) fn plan_adapting(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        let others = self.other_skills().filter(|&skill| Some(skill) != self[me].instead);
        let skill = choice.ask(Topic::Skill).among(others)?;
        play(move |battle, step| {
            battle[me].instead = Some(skill);
            step.note(me, Note::Adapts(skill));
        })
    }

    /// Or it is said with the action, whose `plan` is told if it was.
    pub(in crate::rules) fn with_any_skill(
        &self,
        me: CombatantId,
        choice: &Draft,
        plan: impl Fn(bool) -> Plan<Play>,
    ) -> Plan<Play> {
        choice.ask(Topic::Skill).always(None::<SkillId>).leading(none_or(self.other_skills()), |skill| {
            let act = plan(skill.is_some())?;
            play(move |battle, step| {
                battle[me].instead = skill.or(battle[me].instead);
                act(battle, step);
                battle[me].instead.take_if(|_| skill.is_some());
            })
        })
    }

    /// A technique, a spell and a reaction keep their own.
    pub(super) fn skill_in_use(
        &mut self,
        by: CombatantId,
        usual: SkillId,
        purpose: &Purpose,
        step: &mut Step,
    ) -> SkillId {
        use Purpose::*;
        let is_an_action = matches!(
            purpose,
            Item { .. }
                | Flee(_)
                | Swap(_)
                | Equip
                | Defend
                | FirstAid(_)
                | Craft
                | Mix(_)
                | Blend(_)
                | Recipe(_)
                | Tattle
                | Study(_)
                | Motivate(..)
                | Appeal
                | Steady
        );
        match self[by].instead.take() {
            Some(skill) if is_an_action && skill != usual => {
                step.note(by, Note::InPlaceOf { skill, usual });
                return skill;
            }
            Some(_) if !is_an_action => step.note(by, Note::Unsuited),
            _ => {}
        }
        usual
    }
}
