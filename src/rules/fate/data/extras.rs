//! The extras: their numbers in a ruleset, and what a sheet has taken of them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::fate::{Harm, Mecha, Sheet, SkillId, SlotId};

/// A game offers only the extras that its ruleset has numbers for.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ExtraRules {
    pub flight: Option<FlightRule>,
    pub summoning: Option<SummoningRule>,
    pub second_phase: Option<PhaseRule>,
    pub ride: Option<RideRule>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FlightRule {
    pub cost: u32,
    pub swift_cost: u32,
    /// The free move of a swift flier, in which a barrier counts as one more zone.
    pub swift_move: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SummoningRule {
    /// It summons, caps the weight class, and defends morale.
    pub skill: SkillId,
    pub most_kinds: usize,
    pub most_at_once: usize,
    pub most_on_the_field: usize,
    pub morale: Harm,
    /// The skill that attacks morale, and the one that minions resist it with.
    pub demoralised_by: SkillId,
    pub resisted_with: SkillId,
    /// How many of the GM's points each boss's player may spend.
    pub pool_share: u32,
    pub henchman_cost: u32,
    pub hive_mind_cost: u32,
    /// From the lightest, whose weight is 1.
    pub classes: Vec<WeightClass>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WeightClass {
    /// How many skills it has at each rating, from +1 up.
    pub skills: Vec<RangeInclusive<usize>>,
    pub aspects: RangeInclusive<usize>,
    pub boxes: usize,
    /// A miniboss is named, and has a high concept, a trouble and a track for each harm.
    pub is_miniboss: bool,
    pub consequences: Vec<SlotId>,
    pub stunts: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PhaseRule {
    pub cost: u32,
    pub fewer_boxes: usize,
    pub boxes_regained: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RideRule {
    pub cost: u32,
    pub armor: u32,
    pub skill: SkillId,
    pub instead_of: SkillId,
    /// With none, any stunt of its rider's own repairs it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repaired_with: Option<SkillId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub flight: Option<Flight>,
    pub summoning: Option<Summoning>,
    pub phases: Option<Phases>,
    /// The aspect that is the vehicle.
    pub ride: Option<Text>,
    pub mecha: Option<Mecha>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flight {
    Plain,
    Swift,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Summoning {
    pub minions: Vec<Arc<Sheet>>,
    pub is_one_henchman: bool,
    pub is_hive_mind: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Phases {
    FormA { form_b: Arc<Sheet>, may_start_as_either: bool },
    FormB,
}

/// What a minion's sheet has that a fighter's does not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Minion {
    pub weight: u32,
    pub is_named: bool,
}

impl SummoningRule {
    pub fn class(&self, weight: u32) -> Option<&WeightClass> {
        self.classes.get(usize::try_from(weight).ok()?.checked_sub(1)?)
    }
}

impl Extras {
    /// In refresh, or in free stunts.
    pub fn cost(&self, rules: &ExtraRules) -> u32 {
        let flight = self.flight.zip(rules.flight.as_ref()).map(|(flight, rule)| match flight {
            Flight::Plain => rule.cost,
            Flight::Swift => rule.swift_cost,
        });
        let summoning = self.summoning.as_ref().zip(rules.summoning.as_ref()).map(|(taken, rule)| {
            taken.minions.len() as u32
                + u32::from(taken.is_one_henchman) * rule.henchman_cost
                + u32::from(taken.is_hive_mind) * rule.hive_mind_cost
        });
        let phases = self.phases.as_ref().and(rules.second_phase.as_ref()).map(|rule| rule.cost);
        let ride = self.ride.as_ref().and(rules.ride.as_ref()).map(|rule| rule.cost);
        [flight, summoning, phases, ride].into_iter().flatten().sum()
    }
}
