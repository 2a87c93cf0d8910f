//! A summoner's morale: the attack that comes with each loss, the kind that an opponent makes, and the rout.

use serde::{Deserialize, Serialize};

use crate::rules::fate::{
    Action, ActionId, Anchor, Attempt, CharacterId, Conflict, Deed, Edge, Event, Exit, Frame, Harm, Origin,
    Refusal, SkillId, Step, SummoningRule, ZoneId,
};

/// What a scene has done to a boss's hold on their minions.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Army {
    pub losses_tested: i32,
    pub is_routed: bool,
    /// How many of the GM's points their player has spent.
    pub pool_spent: u32,
}

impl Conflict {
    fn summoning_rule(&self) -> Option<&SummoningRule> {
        self.rules().extras.summoning.as_ref()
    }

    fn is_hive_mind(&self, boss: CharacterId) -> bool {
        self.sheet(boss).extras.summoning.as_ref().is_some_and(|summoning| summoning.is_hive_mind)
    }

    fn minions(&self, boss: CharacterId) -> impl Iterator<Item = CharacterId> {
        self.team(boss).filter(|&id| !self.is_fighter(id))
    }

    /// Those who fall to one action are added together, and tested once its hits have been absorbed.
    pub(in crate::rules) fn lose_minion(&mut self, id: CharacterId, step: &mut Step) {
        let lost = self.sheet(id).weight();
        self.leave(id, Exit::TakenOut(None), step);
        let Some(boss) = self.master(id) else { return };
        let earlier = self.scene.stack.iter_mut().find_map(|frame| match frame {
            Frame::Losses { boss: other, weight } if *other == boss => Some(weight),
            _ => None,
        });
        match earlier {
            Some(weight) => *weight += lost,
            None => self.push_after_hits(Frame::Losses { boss, weight: lost }),
        }
    }

    pub(in crate::rules) fn test_morale(&mut self, boss: CharacterId, weight: u32, step: &mut Step) {
        self.pop();
        let Some(&SummoningRule { skill, morale, .. }) = self.summoning_rule() else { return };
        if !self.is_in(boss) || self.character(boss).army.is_routed || self.track(boss, morale).is_none() {
            return;
        }
        let (id, origin) = (ActionId(self.serial()), Origin::Losses(weight as i32));
        let action = Action { id, origin, ..Action::new(boss, skill, Deed::Attack(morale)) };
        let mut defence = self.attempt(boss, skill, Vec::new(), step);
        let penalty = if self.is_hive_mind(boss) { 0 } else { self.character(boss).army.losses_tested };
        defence.edges.extend((penalty > 0).then_some((Edge::Shaken, -penalty)));
        self.character_mut(boss).army.losses_tested += 1;
        self.open_roll(self.scene.stack.len(), action, [Attempt::fixed(weight as i32), defence], step);
    }

    /// The harm of an attack on a minion that goes to its side's morale, if this is one.
    pub(in crate::rules) fn morale_harm(&self, action: &Action, target: CharacterId) -> Option<Harm> {
        let is_a_minion = self.master(target).is_some_and(|boss| boss != target);
        let is_persuasion = |rule: &&SummoningRule| {
            action.skill == rule.demoralised_by && !matches!(action.origin, Origin::Hazard(..))
        };
        self.summoning_rule().filter(|rule| is_a_minion && is_persuasion(rule)).map(|rule| rule.morale)
    }

    /// Minions can only be talked round from their own zone.
    pub(in crate::rules) fn approach_minions(
        &self,
        me: CharacterId,
        target: CharacterId,
        skill: SkillId,
    ) -> Result<Option<ZoneId>, Refusal> {
        self.approach(me, Anchor::On(target), skill, 0).map_err(|_| Refusal::NotAmongThem(target))
    }

    /// The only two defences against an opponent's attack on morale: the minions', and their boss's.
    pub fn morale_defences(&self, action: &Action) -> Option<Vec<SkillId>> {
        let rule = self.summoning_rule().filter(|rule| action.deed.harm() == Some(rule.morale))?;
        Some(vec![rule.resisted_with, rule.skill])
    }

    pub(in crate::rules) fn minions_beside(&self, target: CharacterId) -> impl Iterator<Item = CharacterId> {
        self.minions(target).filter(move |&id| self.zone(id) == self.zone(target))
    }

    fn units_elsewhere(&self, boss: CharacterId, target: CharacterId) -> i32 {
        let elsewhere = self.minions(boss).filter(|&id| self.zone(id) != self.zone(target));
        if self.is_hive_mind(boss) { 0 } else { elsewhere.count() as i32 }
    }

    /// What a defence of morale with `skill` adds to the dice, and who rolls it.
    pub fn morale_rating(&self, target: CharacterId, skill: SkillId) -> (CharacterId, i32) {
        match self.master(target).filter(|_| self.summoning_rule().is_some_and(|rule| rule.skill == skill)) {
            Some(boss) => (boss, self.rating(boss, skill) - self.units_elsewhere(boss, target)),
            None => {
                let (best, bonus) = self.teamwork(self.minions_beside(target), skill);
                (target, best + bonus)
            }
        }
    }

    pub(in crate::rules) fn boss_could_do_better(&self, action: &Action) -> bool {
        let rating = |skill| self.morale_rating(action.rival, skill).1;
        self.summoning_rule().is_some_and(|rule| rating(rule.skill) > rating(rule.resisted_with))
    }

    /// A boss who steps in becomes the rival.
    pub(in crate::rules) fn resist_morale(
        &mut self,
        action: &mut Action,
        skill: SkillId,
        step: &mut Step,
    ) -> Attempt {
        let (target, (roller, _)) = (action.rival, self.morale_rating(action.rival, skill));
        if roller == target {
            let helpers = self.minions_beside(target).filter(|&id| id != target).collect();
            return self.attempt(target, skill, helpers, step);
        }
        action.rival = roller;
        let (mut attempt, penalty) =
            (self.attempt(roller, skill, Vec::new(), step), self.units_elsewhere(roller, target));
        attempt.edges.extend((penalty > 0).then_some((Edge::Scattered, -penalty)));
        Attempt { stands_in_for: Some(target), ..attempt }
    }

    pub(in crate::rules) fn rout(&mut self, boss: CharacterId, step: &mut Step) {
        if !std::mem::replace(&mut self.character_mut(boss).army.is_routed, true) {
            step.tell(Event::Routed(boss));
            self.dismiss_minions(boss, step);
        }
    }

    /// They all concede, and that is no attack on morale.
    pub(in crate::rules) fn dismiss_minions(&mut self, boss: CharacterId, step: &mut Step) {
        let units: Vec<_> = self.minions(boss).collect();
        if !units.is_empty() {
            step.tell(Event::Fled(boss));
        }
        units.into_iter().for_each(|unit| self.withdraw(unit, step));
    }
}
