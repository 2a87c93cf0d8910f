//! Statuses, and whatever else lasts for some turns.

use serde::{Deserialize, Serialize};

use super::battle::Step;
use crate::rules::paper::{
    Battle, CombatantId, Curse, Event, Mechanic, Nature, Note, Pool, Quality, Ruleset, SkillId, StatId,
    TraitId,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
pub enum Status {
    Boosted(Ability),
    Weakened(Ability),
    Charmed,
    Confused,
    Dazed,
    /// Of the techniques that have this trait, or else of them all.
    Disarmed(Option<TraitId>),
    Disoriented,
    Hustled,
    Lingering,
    Provoked,
    Secure,
    Stunned,
    Tutored(TraitId),
    Enchanted(Quality),
    Cursed(Curse),
    Recovering(Pool),
    Exhausted,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ability {
    Attack,
    Defense,
    Resist,
    Stat(StatId),
    Skill(SkillId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    pub status: Status,
    pub level: u32,
    pub turns: u32,
    /// Who charmed or provoked its bearer.
    pub by: Option<CombatantId>,
    /// Its bearer has yet to begin a turn with it.
    pub is_fresh: bool,
}

impl Status {
    /// Whether it goes by rounds, and not by its bearer's turns.
    pub(in crate::rules) fn is_gradual(self) -> bool {
        matches!(self, Self::Lingering | Self::Recovering(_))
    }
}

impl Effect {
    pub fn new(status: Status, level: u32, turns: u32) -> Self {
        Self { status, level, turns, by: None, is_fresh: true }
    }

    pub(in crate::rules) fn steadied(self, grades: u32) -> Self {
        Self {
            level: self.level.saturating_sub(grades).max(1),
            turns: self.turns.saturating_sub(grades),
            ..self
        }
    }
}

impl Ruleset {
    /// Every status that can be named, the commonest first. Its place is its key.
    pub fn statuses(&self) -> Vec<Status> {
        use Status::*;
        let either = |ability| [Boosted(ability), Weakened(ability)];
        let stats = (0..self.stats.len() as u8).map(|stat| Ability::Stat(StatId(stat)));
        let abilities = [Ability::Attack, Ability::Defense, Ability::Resist]
            .into_iter()
            .chain(stats)
            .chain(self.skill_ids().map(Ability::Skill));
        let automated = || self.trait_ids().filter(|&id| self.trait_rule(id).does.is_some());
        let is_plain = |&id: &TraitId| self.trait_rule(id).does.is_some_and(Mechanic::can_be_taught);
        [Charmed, Confused, Dazed, Disarmed(None), Disoriented, Hustled, Lingering, Provoked, Secure, Stunned]
            .into_iter()
            .chain(abilities.flat_map(either))
            .chain(automated().filter(is_plain).flat_map(|id| [Disarmed(Some(id)), Tutored(id)]))
            .collect()
    }

    /// Those, under the same keys, and then the ones that only items and magic give.
    pub fn every_status(&self) -> Vec<Status> {
        let elements = || [None].into_iter().chain(self.element_ids().map(Some));
        let with_each = |id| elements().map(move |element| Status::Enchanted(Quality { id, element }));
        let others = [Pool::Hp, Pool::Fp]
            .map(Status::Recovering)
            .into_iter()
            .chain(self.quality_ids().flat_map(with_each));
        self.statuses().into_iter().chain(others).chain(self.curses().map(Status::Cursed)).collect()
    }

    /// "Boosted Attack".
    pub fn status_name(&self, status: Status) -> String {
        let detail = match status {
            Status::Boosted(ability) | Status::Weakened(ability) => match ability {
                Ability::Stat(stat) => self.stats[usize::from(stat.0)].clone(),
                Ability::Skill(skill) => self.skill(skill).name.clone(),
                other => format!("{other:?}"),
            },
            Status::Disarmed(Some(id)) | Status::Tutored(id) => self.trait_rule(id).name.clone(),
            Status::Enchanted(quality) => return self.quality_name(quality),
            Status::Cursed(id) => return format!("Cursed: no {}", self.curse_name(id)),
            Status::Recovering(pool) => pool.name().to_owned(),
            _ => return <&str>::from(status).to_owned(),
        };
        format!("{} {detail}", <&str>::from(status))
    }

    pub fn is_harmful(&self, status: Status) -> bool {
        match status {
            Status::Boosted(_) | Status::Hustled | Status::Secure | Status::Recovering(_) => false,
            Status::Tutored(id) => self.trait_rule(id).cost < 0,
            Status::Enchanted(quality) => self.quality(quality.id).nature == Some(Nature::Weakness),
            _ => true,
        }
    }
}

impl Battle {
    /// Of several copies, the highest is the one in force.
    pub fn effect(&self, id: CombatantId, status: Status) -> Option<&Effect> {
        self[id].effects.iter().filter(|it| it.status == status).max_by_key(|it| (it.level, it.turns))
    }

    /// It is 0 for someone who does not have it.
    pub fn level(&self, id: CombatantId, status: Status) -> u32 {
        self.effect(id, status).map_or(0, |it| it.level)
    }

    pub fn shift(&self, id: CombatantId, ability: Ability) -> i32 {
        self.level(id, Status::Boosted(ability)) as i32 - self.level(id, Status::Weakened(ability)) as i32
    }

    /// What Steady, first aid and medicine can work on, the longest first.
    pub fn ailments(&self, id: CombatantId) -> Vec<Effect> {
        let mut ailments = self[id].effects.clone();
        ailments.retain(|it| self.rules.is_harmful(it.status) && it.status != Status::Exhausted);
        ailments.sort_by_key(|it| std::cmp::Reverse(it.turns));
        ailments
    }

    pub(in crate::rules) fn afflict(&mut self, of: CombatantId, mut effect: Effect, step: &mut Step) {
        if effect.status == Status::Secure {
            effect.level = 1;
        }
        let outlasts =
            |a: &Effect, b: &Effect| a.status == b.status && a.level >= b.level && a.turns >= b.turns;
        self[of].effects.retain(|old| !outlasts(&effect, old));
        if !self[of].effects.iter().any(|old| outlasts(old, &effect)) {
            self[of].effects.push(Effect { is_fresh: true, ..effect });
        }
        step.tell(Event::Afflicted { of, effect });
    }

    /// Changes every copy of a status, and ends those that have no turns left.
    pub(in crate::rules) fn ease(
        &mut self,
        of: CombatantId,
        status: Status,
        change: impl Fn(Effect) -> Effect,
        step: &mut Step,
    ) {
        let Some(&before) = self.effect(of, status) else { return };
        self[of].effects.iter_mut().filter(|it| it.status == status).for_each(|it| *it = change(*it));
        self[of].effects.retain(|it| it.turns > 0);
        step.tell(Event::Eased {
            of,
            effect: self.effect(of, status).copied().unwrap_or(Effect { turns: 0, ..before }),
        });
    }

    pub(in crate::rules) fn cure(&mut self, of: CombatantId, status: Status, step: &mut Step) {
        self.ease(of, status, |it| Effect { turns: 0, ..it }, step);
    }

    /// Takes a turn from each effect that `is_due`. Only one that ends is news.
    pub(in crate::rules) fn wear_off(
        &mut self,
        of: CombatantId,
        is_due: impl Fn(&Effect) -> bool,
        step: &mut Step,
    ) {
        self[of]
            .effects
            .iter_mut()
            .filter(|it| is_due(it))
            .for_each(|it| it.turns = it.turns.saturating_sub(1));
        for effect in self[of].effects.extract_if(.., |it| it.turns == 0).collect::<Vec<_>>() {
            if self.effect(of, effect.status).is_none() {
                step.tell(Event::Eased { of, effect });
            }
        }
    }

    /// What the end of a round does to one combatant.
    pub(in crate::rules) fn fester(&mut self, of: CombatantId, step: &mut Step) {
        for pool in [Pool::Hp, Pool::Fp] {
            self.gain(of, pool, self.level(of, Status::Recovering(pool)), step);
        }
        if let damage @ 1.. = self.level(of, Status::Lingering) {
            step.note(of, Note::Festers);
            self.hurt(of, damage, step);
            self.stir(of, step);
        }
        self[of]
            .effects
            .iter_mut()
            .filter(|it| it.status == Status::Lingering)
            .for_each(|it| it.level = (it.level - 1).max(1));
        self.wear_off(of, |it| it.status.is_gradual(), step);
        self.keep_up_enchantments(of, step);
    }
}
