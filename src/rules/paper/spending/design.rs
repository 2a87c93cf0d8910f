//! Making up a technique, a trait at a time, within a budget.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Battle, Bought, CombatantId, Mechanic, Refusal, Ruleset, Shop, Taken, Technique, TraitId, Work,
};
use crate::rules::{Draft, Topic};

/// A technique that is being made up: by magic, or with Star Power.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub technique: Technique,
    pub is_spell: bool,
    pub grade: u32,
    pub power: u32,
    /// The FP that its traits may come to.
    pub budget: u32,
    /// Of the positive, and as many again of the negative.
    pub most_traits: u32,
}

impl Battle {
    pub(super) fn add_trait(&self, shop: &mut Shop, choice: &Draft) -> Plan<Bought> {
        let Work::Design(design) = &mut shop.work else { return Err(Refusal::Useless.into()) };
        let (rules, before) = (&*self.rules, design.clone());
        let (taken, technique) = choice.ask(Topic::Trait).leading(rules.trait_ids(), |id| {
            let mut taken = before.must_allow(rules, id)?;
            if rules.trait_rule(id).does == Some(Mechanic::Element) {
                taken.element = Some(choice.ask(Topic::Element).checked(rules.element_ids(), |element| {
                    before.with(rules, Taken { element: Some(element), ..taken }).map(drop)
                })?);
            }
            if let own @ [_, ..] = &rules.statuses_of(id)[..] {
                let all = rules.statuses();
                let keys = (0..all.len() as i32).filter(|&key| own.contains(&all[key as usize]));
                let key = choice.ask(Topic::Status).checked(keys, |key| {
                    before.with(rules, Taken { status: Some(all[key as usize]), ..taken }).map(drop)
                })?;
                taken.status = Some(all[key as usize]);
            }
            Ok((taken, before.with(rules, taken)?))
        })?;
        design.technique = technique;
        Ok(Bought::Trait(taken))
    }

    pub(super) fn targets_of(&self, me: CombatantId, design: &Design) -> Result<Vec<CombatantId>, Refusal> {
        let (technique, cost) =
            (&design.technique, self.rules.price(&design.technique, self[me].sheet.level));
        (cost <= design.budget).then_some(()).ok_or(Refusal::OverBudget { cost, budget: design.budget })?;
        let mut targets = self.candidates(me, technique);
        targets.retain(|&target| self.must_reach(me, technique, target).is_ok());
        if targets.is_empty() { Err(Refusal::NobodyInReach) } else { Ok(targets) }
    }
}

impl Design {
    /// The grade that Commitment asks for, if it has a lower one and so would fail.
    pub fn falls_short_of(&self, rules: &Ruleset) -> Option<u32> {
        Some(rules.top_secondary(&self.technique)).filter(|&top| {
            rules.commits_its_secondary(&self.technique)
                && self.grade + rules.times(&self.technique, Mechanic::Empower) < top
        })
    }

    /// A spell gives no FP, and Star Power restores nothing at all.
    fn must_allow(&self, rules: &Ruleset, id: TraitId) -> Result<Taken, Refusal> {
        match rules.trait_rule(id).does {
            Some(Mechanic::Flowery) => Err(Refusal::RestoresPoints),
            Some(Mechanic::Hearty | Mechanic::Drain | Mechanic::Revive) if !self.is_spell => {
                Err(Refusal::RestoresPoints)
            }
            Some(Mechanic::Indirect) if self.is_spell => Ok(Taken { cost: 0, ..rules.take(id, 1) }),
            _ => Ok(rules.take(id, 1)),
        }
    }

    fn with(&self, rules: &Ruleset, taken: Taken) -> Result<Technique, Refusal> {
        let mut technique = self.technique.clone();
        technique.add(taken);
        let most = |it: &Taken| {
            rules.trait_rule(it.id).most.min(if self.is_spell { u32::MAX } else { 1 + self.grade })
        };
        let alike =
            technique.traits.iter().filter(|it| it.cost != 0 && it.cost.signum() == taken.cost.signum());
        if alike.count() as u32 > self.most_traits || technique.traits.iter().any(|it| it.times > most(it)) {
            return Err(Refusal::TooManyTraits(self.most_traits));
        }
        rules.clash(&technique).map_or(Ok(technique), |pair| Err(Refusal::Clash(pair)))
    }
}
