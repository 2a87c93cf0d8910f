//! The techniques that someone has now, what each costs, and which of them could be used.

use crate::rules::paper::{
    Battle, CombatantId, Mechanic, Pool, Refusal, Status, Taken, Technique, TechniqueId,
};

impl Battle {
    /// Their own, as tutoring and curses leave them, and then their side's improvised ones.
    pub fn techniques(&self, me: CombatantId) -> Vec<(TechniqueId, Technique)> {
        let tutored = |technique: &Technique| {
            let mut technique = technique.clone();
            for id in self.rules.trait_ids().filter(|_| !self[me].effects.is_empty()) {
                if let times @ 1.. = self.level(me, Status::Tutored(id)) {
                    technique.add(Taken { cost: 0, ..self.rules.take(id, times) });
                }
            }
            technique
                .traits
                .retain(|it| self.rules.curse_on(it).is_none_or(|curse| !self.is_cursed(me, curse)));
            technique
        };
        let improvised = self.improvisations(me).map(|(technique, _)| technique.clone());
        (0..=u8::MAX)
            .map(TechniqueId)
            .zip(self[me].sheet.techniques.iter().map(tutored).chain(improvised))
            .collect()
    }

    fn improvisations(&self, me: CombatantId) -> impl Iterator<Item = (&Technique, u32)> {
        self.scene
            .improvised
            .iter()
            .filter(move |(side, ..)| *side == self[me].side)
            .map(|(_, technique, grade)| (technique, *grade))
    }

    /// The grade that it always gets, if it is improvised.
    pub(super) fn improvised_grade(&self, me: CombatantId, id: TechniqueId) -> Option<u32> {
        Some(self.improvisations(me).nth(usize::from(id.0).checked_sub(self[me].sheet.techniques.len())?)?.1)
    }

    pub fn cost(&self, me: CombatantId, id: TechniqueId) -> (Pool, u32) {
        let own = self[me].sheet.techniques.get(usize::from(id.0)).filter(|_| !self[me].is_enemy());
        match self.improvised_grade(me, id) {
            Some(grade) => (Pool::Sp, grade * self.rules.stars.price / 2),
            None => (Pool::Fp, own.map_or(0, |technique| self.rules.price(technique, self[me].sheet.level))),
        }
    }

    pub(super) fn must_be_ready(&self, me: CombatantId, id: TechniqueId) -> Result<(), Refusal> {
        let (pool, cost) = self.cost(me, id);
        self.must_afford(me, pool, cost)?;
        self[me]
            .cooling
            .iter()
            .find(|(other, _)| *other == id)
            .map_or(Ok(()), |&(_, turns)| Err(Refusal::Cooling(turns)))
    }

    /// Each technique that is ready, with those that it could be aimed at.
    pub(in crate::rules) fn options(
        &self,
        me: CombatantId,
    ) -> impl Iterator<Item = (TechniqueId, Technique, Vec<CombatantId>)> {
        self.techniques(me).into_iter().filter(move |(id, _)| self.must_be_ready(me, *id).is_ok()).map(
            move |(id, technique)| {
                let mut targets = self.candidates(me, &technique);
                targets.retain(|&target| self.must_reach(me, &technique, target).is_ok());
                (id, technique, targets)
            },
        )
    }

    pub(in crate::rules) fn deals_damage(&self, technique: &Technique) -> bool {
        !self.rules.has(technique, Mechanic::Harmless)
    }

    /// Whether it answers a provocation.
    pub(in crate::rules) fn singles_out(&self, technique: &Technique) -> bool {
        self.deals_damage(technique)
            && ![Mechanic::Group, Mechanic::All].into_iter().any(|it| self.rules.has(technique, it))
    }

    pub(in crate::rules) fn could_strike(&self, me: CombatantId, target: CombatantId) -> bool {
        self.options(me)
            .any(|(_, technique, targets)| self.singles_out(&technique) && targets.contains(&target))
    }

    pub(in crate::rules) fn plainest_attack(&self, me: CombatantId) -> Option<Technique> {
        let attacks = self
            .techniques(me)
            .into_iter()
            .filter(|(id, technique)| self.deals_damage(technique) && self.cost(me, *id).1 == 0);
        attacks.map(|(_, technique)| technique).next()
    }
}
