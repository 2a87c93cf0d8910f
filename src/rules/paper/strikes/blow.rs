//! From a technique's traits and its two grades to a deed.

use crate::rules::paper::{
    Battle, CombatantId, Deed, Effect, Fixed, Mechanic, Payload, Ruleset, Status, Strike, Taken, Technique,
};

/// What a technique is used with.
#[derive(Clone, Copy)]
pub(in crate::rules) struct Force {
    pub power: u32,
    pub attack: i32,
    /// Of its primary check.
    pub grades: u32,
    /// A first strike affects one target, whatever its traits.
    pub is_narrow: bool,
}

/// The least that a penalty's level and its turns each are, for each time that the trait is taken.
const PENALTY: u32 = 2;

impl Ruleset {
    fn power(&self, technique: &Technique, own: u32) -> u32 {
        (own + self.times(technique, Mechanic::Strong)).saturating_sub(self.times(technique, Mechanic::Weak))
    }

    /// The grade beyond which its primary check adds nothing, which is what Commitment asks for.
    pub(in crate::rules) fn top_primary(&self, technique: &Technique, power: u32) -> u32 {
        u32::from(self.power(technique, power) > 0)
    }

    pub(in crate::rules) fn top_secondary(&self, technique: &Technique) -> u32 {
        let secondary = technique.traits.iter().filter(|it| !self.trait_rule(it.id).skills.is_empty());
        secondary.map(|it| it.times * self.trait_rule(it.id).levels).max().unwrap_or(0)
    }

    /// The first Commitment goes to the primary check, if there is one.
    pub(in crate::rules) fn commits_its_secondary(&self, technique: &Technique) -> bool {
        self.times(technique, Mechanic::Commitment) > u32::from(!self.has(technique, Mechanic::Harmless))
    }

    /// The Raw Damage of each strike on one target, and what each loses after Defense.
    fn strikes(&self, technique: &Technique, force: Force, is_alone: bool) -> Vec<(u32, u32)> {
        let (power, has) = (self.power(technique, force.power), |mechanic| self.has(technique, mechanic));
        let raw = |base: u32| base.saturating_add_signed(force.attack);
        let is_solid = is_alone || has(Mechanic::StrikeThrough);
        match (technique.fixed, force.grades) {
            _ if has(Mechanic::Harmless) => Vec::new(),
            (Some(Fixed { damage, strikes }), _) => vec![(raw(damage), 0); strikes as usize],
            (_, grades) if has(Mechanic::Repeat) => {
                (0..=grades).map(|fade| (raw(power.max(1)), fade)).collect()
            }
            (_, 0) => vec![(raw(power), 0)],
            _ if has(Mechanic::Sequential) => vec![(raw(power), 0)],
            _ if technique.is_multi => vec![(raw(power), 0); 2],
            _ if is_solid => vec![((raw(2 * power) + force.attack.max(0).unsigned_abs()).max(1), 0)],
            _ => vec![(raw(2 * power), 0)],
        }
    }

    fn manner(&self, technique: &Technique) -> Payload {
        let has = |mechanic| self.has(technique, mechanic);
        let is_ranged = has(Mechanic::Ranged);
        let keeps_clear =
            [Mechanic::Indirect, Mechanic::Quake, Mechanic::Group, Mechanic::All].into_iter().any(has);
        Payload {
            is_piercing: has(Mechanic::Piercing),
            is_homing: has(Mechanic::Homing),
            is_melee: !is_ranged,
            is_direct: !is_ranged && !keeps_clear,
            drain: self.times(technique, Mechanic::Drain),
            elements: technique
                .traits
                .iter()
                .filter_map(|it| it.element.or(self.trait_rule(it.id).element))
                .collect(),
            ..Payload::default()
        }
    }

    fn penalties(&self, technique: &Technique) -> Vec<Effect> {
        let penalty = |it: &Taken| Some(Effect::new(it.status?, PENALTY * it.times, PENALTY * it.times));
        let rest = Some(self.times(technique, Mechanic::Exhausting)).filter(|&turns| turns > 0);
        self.having(technique, Mechanic::Penalty)
            .filter_map(penalty)
            .chain(rest.map(|turns| Effect::new(Status::Exhausted, 1, turns)))
            .collect()
    }

    /// Adds what a secondary check of so many grades brings. Whether it worked.
    pub(in crate::rules) fn add_secondary(
        &self,
        technique: &Technique,
        payload: &mut Payload,
        grades: u32,
    ) -> bool {
        let times = |mechanic| self.times(technique, mechanic);
        let grades = if grades > 0 { grades + times(Mechanic::Empower) } else { return false };
        if self.commits_its_secondary(technique) && grades < self.top_secondary(technique) {
            return false;
        }
        payload.hp += self.each_grade * grades.min(times(Mechanic::Hearty));
        payload.fp += grades.min(times(Mechanic::Flowery));
        payload.revives |= times(Mechanic::Revive) > 0;
        if times(Mechanic::Dismiss) > 0 {
            (payload.cures, payload.eases) = (grades, Some(grades));
        }
        let effect = |it: &Taken| {
            let turns =
                (it.times + times(Mechanic::Lengthen)).saturating_sub(times(Mechanic::Shorten)).max(1);
            Some(Effect::new(it.status?, grades.min(it.times * self.trait_rule(it.id).levels), turns))
        };
        for effect in self.having(technique, Mechanic::Status).filter_map(effect) {
            let more = std::mem::take(&mut payload.deepened);
            payload.effects.push(Effect { level: effect.level + more, turns: effect.turns + more, ..effect });
        }
        true
    }
}

impl Battle {
    pub(in crate::rules) fn force(&self, me: CombatantId, grades: u32) -> Force {
        Force { power: self[me].power(), attack: self.attack(me), grades, is_narrow: false }
    }

    /// All but what its secondary check adds.
    pub(in crate::rules) fn blow(
        &self,
        me: CombatantId,
        technique: &Technique,
        target: CombatantId,
        force: Force,
    ) -> Deed {
        let affected = if force.is_narrow {
            vec![(target, 0)]
        } else {
            self.affected(me, technique, target, force.grades)
        };
        let strikes = self.rules.strikes(technique, force, affected.len() == 1);
        let mut deed = Deed::new(
            me,
            technique.name.clone(),
            self.rules.manner(technique),
            affected.iter().map(|&(id, _)| id),
        );
        for &(target, distance) in &affected {
            let faded = |raw: u32| raw.saturating_sub(distance).max(raw.min(1));
            deed.strikes.extend(strikes.iter().map(|&(raw, fade)| Strike { target, raw: faded(raw), fade }));
        }
        deed.payload.damage = strikes.first().map(|&(raw, _)| raw);
        if self.rules.has(technique, Mechanic::Blowback) {
            let best = self.rules.strikes(technique, Force { grades: force.grades.max(1), ..force }, true);
            deed.blowback = (best.iter().map(|(raw, _)| raw).sum::<u32>() / 2).max(1);
        }
        deed.penalties = self.rules.penalties(technique);
        deed
    }

    /// What a technique does if both its checks go well.
    pub fn at_best(&self, me: CombatantId, technique: &Technique, target: CombatantId) -> Deed {
        let mut deed = self.blow(me, technique, target, self.force(me, 1));
        self.rules.add_secondary(technique, &mut deed.payload, self.rules.top_secondary(technique));
        deed
    }
}
