//! A technique is a list of traits, and costs their sum.

use serde::{Deserialize, Serialize};

use crate::names;
use crate::rules::Text;
use crate::rules::choice::ids;
use crate::rules::paper::{ElementId, Ruleset, SkillId, Status};

ids! {
    TraitId(u8);
    /// A place among those that someone can use: their own, and then their side's improvised ones.
    TechniqueId(u8);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trait {
    pub name: String,
    pub cost: i32,
    /// Whether a sheet can say what it saves.
    pub is_variable: bool,
    /// How many times it can be taken.
    pub most: u32,
    /// With none, it is left to the GM.
    pub does: Option<Mechanic>,
    /// The name of the status that it gives, less any ability or trait.
    pub status: Option<String>,
    /// The highest status level, for each time that it is taken.
    pub levels: u32,
    /// One that comes with it.
    pub element: Option<ElementId>,
    /// Those that its secondary check can use, if it has one.
    pub skills: Vec<SkillId>,
    pub about: String,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Mechanic {
    Aerial,
    All,
    Allies,
    Blowback,
    Burst,
    Commitment,
    Cooldown,
    Dismiss,
    Drain,
    Element,
    Empower,
    Exhausting,
    Flowery,
    Group,
    Harmless,
    Hearty,
    Homing,
    Indirect,
    Lengthen,
    OnSelf,
    Others,
    Overrun,
    Penalty,
    Piercing,
    Quake,
    Ranged,
    Reach,
    Repeat,
    Revive,
    Safe,
    Selective,
    Sequential,
    Shorten,
    Simple,
    Status,
    StrikeThrough,
    Strong,
    Unwieldy,
    Variant,
    Weak,
}

/// A trait as one technique has it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    pub id: TraitId,
    pub times: u32,
    /// In all. A default, or one that is tutored, costs nothing.
    pub cost: i32,
    pub element: Option<ElementId>,
    pub status: Option<Status>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Technique {
    pub name: Text,
    pub about: Text,
    pub traits: Vec<Taken>,
    pub is_multi: bool,
    /// The skills of its two checks, where it does not use the usual or the best.
    pub primary: Option<SkillId>,
    pub secondary: Option<SkillId>,
    pub fixed: Option<Fixed>,
}

/// An enemy's strikes, which depend on no check.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Fixed {
    pub damage: u32,
    pub strikes: u32,
}

impl Mechanic {
    /// One that needs nothing more said about it.
    pub(in crate::rules) fn can_be_taught(self) -> bool {
        use Mechanic::*;
        matches!(self, Aerial | Homing | Indirect | Piercing | Ranged | Reach | Strong | Unwieldy | Weak)
    }

    /// No technique has two that say whom it affects, or two that say how it strikes.
    fn roles(self) -> [bool; 2] {
        use Mechanic::*;
        let spreads = matches!(self, Burst | Sequential | StrikeThrough);
        let targets = matches!(self, All | Allies | Group | OnSelf | Others | Overrun | Quake | Selective);
        [spreads || targets, spreads || matches!(self, Harmless | Repeat)]
    }

    fn clashes_with(self, other: Self) -> bool {
        let is_pointless = |a, b| a == Self::Harmless && matches!(b, Self::Blowback | Self::Weak);
        let shares_a_role = self.roles().into_iter().zip(other.roles()).any(|(a, b)| a && b);
        self != other && shares_a_role || is_pointless(self, other) || is_pointless(other, self)
    }
}

impl Technique {
    /// Another of the same trait, with the same element or status, is the same trait taken more times.
    pub fn add(&mut self, taken: Taken) {
        match self
            .traits
            .iter_mut()
            .find(|it| (it.id, it.element, it.status) == (taken.id, taken.element, taken.status))
        {
            Some(old) => (old.times, old.cost) = (old.times + taken.times, old.cost + taken.cost),
            None => self.traits.push(taken),
        }
    }
}

impl Ruleset {
    pub fn trait_rule(&self, id: TraitId) -> &Trait {
        &self.traits[usize::from(id.0)]
    }

    pub fn trait_ids(&self) -> impl Iterator<Item = TraitId> + use<> {
        (0..self.traits.len() as u8).map(TraitId)
    }

    pub fn take(&self, id: TraitId, times: u32) -> Taken {
        Taken { id, times, cost: self.trait_rule(id).cost * times as i32, element: None, status: None }
    }

    /// The statuses among which one is picked for a trait.
    pub fn statuses_of(&self, id: TraitId) -> Vec<Status> {
        let (rule, mut statuses) = (self.trait_rule(id), self.statuses());
        statuses.retain(|&status| match &rule.status {
            Some(name) => names::alike(name, status.into()),
            None => rule.does == Some(Mechanic::Penalty) && self.is_harmful(status),
        });
        statuses
    }

    pub fn having<'a>(
        &'a self,
        technique: &'a Technique,
        mechanic: Mechanic,
    ) -> impl Iterator<Item = &'a Taken> {
        technique.traits.iter().filter(move |it| self.trait_rule(it.id).does == Some(mechanic))
    }

    pub fn times(&self, technique: &Technique, mechanic: Mechanic) -> u32 {
        self.having(technique, mechanic).map(|it| it.times).sum()
    }

    pub fn has(&self, technique: &Technique, mechanic: Mechanic) -> bool {
        self.times(technique, mechanic) > 0
    }

    /// Two of its traits that cannot go together.
    pub fn clash(&self, technique: &Technique) -> Option<[TraitId; 2]> {
        let mechanics =
            || technique.traits.iter().filter_map(|it| Some((it.id, self.trait_rule(it.id).does?)));
        mechanics()
            .find_map(|(one, a)| mechanics().find(|&(_, b)| a.clashes_with(b)).map(|(other, _)| [one, other]))
    }

    /// In FP. Only so many negative traits count, and they are the largest.
    pub fn price(&self, technique: &Technique, level: u32) -> u32 {
        let mut costs: Vec<_> = technique.traits.iter().map(|it| it.cost).collect();
        costs.sort_unstable();
        let (savings, rest) = costs.split_at(costs.partition_point(|&cost| cost < 0));
        let counted = savings.iter().take((self.build.discounts + level / 2) as usize);
        counted.chain(rest).sum::<i32>().max(0).unsigned_abs()
    }

    /// Those that its secondary check can use. There are none if it has no such check.
    pub fn secondary_skills<'a>(&'a self, technique: &'a Technique) -> impl Iterator<Item = SkillId> {
        technique.traits.iter().flat_map(|it| self.trait_rule(it.id).skills.iter().copied())
    }
}
