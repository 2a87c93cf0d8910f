//! One overcome against two problems: it is rolled once, and each meets its share of the effort.

use super::action::{Action, ActionId, Deed, Origin};
use super::technique::{Declaration, Roller};
use crate::rules::Topic;
use crate::rules::draft::{Draft, Plan};
use crate::rules::fate::flow::command::Command;
use crate::rules::fate::state::conflict::Step;
use crate::rules::fate::{Aspect, AspectId, CharacterId, Conflict, Event, Frame, Refusal};

impl Conflict {
    pub(super) fn plan_split_overcome(&self, roller: Roller) -> Plan<Command> {
        let Roller { me, choice, .. } = roller;
        let problems: Vec<_> = self.aspects_near(me).filter(|&id| self.problem(me, id).is_ok()).collect();
        problems.get(1).ok_or(Refusal::TooFewProblems)?;
        choice.ask(Topic::Aspect).leading(self.aspects_near(me), |first| {
            let (first, others) = (self.problem(me, first)?, self.aspects_near(me).filter(|&id| id != first));
            choice
                .ask(Topic::Also)
                .leading(others, |second| self.plan_both(roller, [first, self.problem(me, second)?]))
        })
    }

    fn problem(&self, me: CharacterId, id: AspectId) -> Result<&Aspect, Refusal> {
        let aspect = self.aspect(id).ok_or(Refusal::TooFewProblems)?;
        self.keeper(me, aspect).and(self.must_be_approachable(me, aspect.on))?;
        if aspect.kind.is_situational() { Ok(aspect) } else { Err(Refusal::TooFewProblems) }
    }

    fn plan_both(&self, roller: Roller, problems: [&Aspect; 2]) -> Plan<Command> {
        let rules = self.rules();
        let is_usual = |skill| rules.skill(skill).overcomes;
        self.pick_technique(roller, rules.skill_ids(), is_usual, |technique| {
            let via = self.close_in(technique, problems[0].on)?.or(self.close_in(technique, problems[1].on)?);
            let zone = via.unwrap_or(self.zone(roller.me));
            let reach = self.reach_of(technique);
            problems.iter().try_for_each(|it| self.must_reach(zone, it.on, technique.skill, reach))?;
            let mut declaration =
                technique.declare(Deed::RemoveBoth(Box::new(problems.map(Aspect::public))), []);
            declaration.action.origin = Origin::Split(zone);
            self.conclude_plainly(technique, Declaration { via, ..declaration })
        })
    }

    /// The evenest way comes first. A problem that is given nothing is left alone.
    pub(super) fn plan_portions(&self, effort: i32, choice: &Draft) -> Plan<Command> {
        let mut firsts: Vec<_> = (0..=effort).rev().collect();
        firsts.sort_by_key(|first| (2 * first - effort).abs());
        Ok(Command::Apportion(choice.ask(Topic::Amount).among(firsts)?))
    }

    /// Each share is an overcome of its own, against that problem's defender or difficulty.
    pub(in crate::rules) fn apportion(&mut self, first: i32, step: &mut Step) {
        let Some(Frame::Split(action, effort)) = self.pop() else { return };
        let Deed::RemoveBoth(problems) = &action.deed else { return };
        let given = problems.iter().cloned().zip([first, effort - first]).filter(|&(_, share)| share > 0);
        let shares: Vec<_> = given.collect();
        step.tell(Event::Apportioned { by: action.actor, shares: shares.clone() });
        for (problem, effort) in shares.into_iter().rev() {
            let Some(Ok(keeper)) = self.aspect(problem.id).map(|it| self.keeper(action.actor, it)) else {
                continue;
            };
            let id = ActionId(self.serial());
            self.disputes.latest = Some(id);
            let share = Action { deed: Deed::Remove(problem), ..action.clone().share(id, effort) };
            match keeper {
                Some(rival) => self.push(Frame::Defend(Action { rival, ..share })),
                None => self.face_difficulty(share, step),
            }
        }
    }
}
