//! What a curse can take away.

use serde::{Deserialize, Serialize};

use crate::rules::Keyed;
use crate::rules::paper::{
    Battle, CombatantId, ElementId, Mechanic, QualityId, Ruleset, Status, Taken, Tier, TraitId,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Curse {
    Quality(QualityId),
    /// That of their attacks, as is the next.
    Element(ElementId),
    /// By the trait that gives it.
    Status(TraitId),
}

/// A personal trait's key is its own.
impl Keyed for Curse {
    fn key(self) -> i32 {
        match self {
            Self::Quality(id) => id.key(),
            Self::Element(id) => 256 + id.key(),
            Self::Status(id) => 512 + id.key(),
        }
    }

    fn from_key(key: i32) -> Option<Self> {
        match key {
            ..256 => QualityId::from_key(key).map(Self::Quality),
            256..512 => ElementId::from_key(key - 256).map(Self::Element),
            512.. => TraitId::from_key(key - 512).map(Self::Status),
        }
    }
}

impl Ruleset {
    pub fn curse_name(&self, curse: Curse) -> &str {
        match curse {
            Curse::Quality(id) => &self.quality(id).name,
            Curse::Element(id) => self.element(id),
            Curse::Status(id) => &self.trait_rule(id).name,
        }
    }

    /// The one that would take a trait out of a technique.
    pub(in crate::rules) fn curse_on(&self, taken: &Taken) -> Option<Curse> {
        let inflicts = self.trait_rule(taken.id).does == Some(Mechanic::Status)
            && taken.status.is_some_and(|status| self.is_harmful(status));
        taken.element.map(Curse::Element).or(inflicts.then_some(Curse::Status(taken.id)))
    }

    pub(in crate::rules) fn curses(&self) -> impl Iterator<Item = Curse> {
        let of_attacks = self.element_ids().map(Curse::Element).chain(self.trait_ids().map(Curse::Status));
        self.quality_ids().map(Curse::Quality).chain(of_attacks)
    }
}

impl Battle {
    pub(in crate::rules) fn is_cursed(&self, id: CombatantId, curse: Curse) -> bool {
        self.effect(id, Status::Cursed(curse)).is_some()
    }

    /// What any of these is known to have, and has not lost already.
    pub(in crate::rules) fn cursable(&self, targets: &[CombatantId]) -> Vec<Curse> {
        let mut known = Vec::new();
        for &target in targets {
            let qualities = self.qualities(target).into_iter().map(|it| it.quality.id);
            let is_known =
                |&id: &QualityId| self.knows(target, Tier::Qualities) || self.rules.is_plain_to_see(id);
            known.extend(qualities.filter(is_known).map(Curse::Quality));
            let sheet = self[target].sheet.as_known(&self.rules, self.known(target));
            let traits = sheet.techniques.iter().flat_map(|technique| &technique.traits);
            known.extend(
                traits.filter_map(|it| self.rules.curse_on(it)).filter(|&it| !self.is_cursed(target, it)),
            );
        }
        self.rules.curses().filter(|curse| known.contains(curse)).collect()
    }
}
