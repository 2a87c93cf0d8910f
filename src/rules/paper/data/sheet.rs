//! A character as written, and the personal traits that one can have, which are called qualities here.

use serde::{Deserialize, Serialize};

use crate::rules::choice::ids;
use crate::rules::paper::{Effect, ElementId, Item, Ruleset, SkillId, StatId, Technique, Yield};

ids! {
    QualityId(u8);
    SpecialtyId(u8);
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub concept: String,
    /// As 0xRRGGBB.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colour: Option<u32>,
    pub level: u32,
    /// By id, as are the skills.
    pub stats: Vec<u32>,
    pub skills: Vec<u32>,
    pub specialties: Vec<Specialty>,
    pub power: u32,
    pub attack: i32,
    pub defense: u32,
    pub qualities: Vec<Innate>,
    pub techniques: Vec<Technique>,
    pub items: Vec<Item>,
    pub badges: Vec<Badge>,
    pub coins: u32,
    pub enemy: Option<Enemy>,
    pub is_admitted: bool,
    #[serde(default, skip_serializing_if = "crate::rules::is_default")]
    pub profile: crate::rules::Profile,
}

/// What a GM's character has in place of stats.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub hp: u32,
    pub tactics: String,
    /// What only an expert would know.
    pub lore: String,
}

/// What it does is left to the GM.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Badge {
    pub name: String,
    pub bp: u32,
    pub about: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Specialty {
    pub skill: SkillId,
    pub name: String,
    /// The uses and the techniques for which it counts without being claimed, by name.
    pub always_for: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct QualityRule {
    pub name: String,
    /// With none, it is left to the GM.
    pub nature: Option<Nature>,
    /// FP a turn.
    pub upkeep: u32,
    pub about: String,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Nature {
    Aloft,
    Hover,
    Resist,
    Weakness,
    Immune,
    Contact,
    Efficient,
    Devotion,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quality {
    pub id: QualityId,
    pub element: Option<ElementId>,
}

/// A quality as someone has it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Innate {
    pub quality: Quality,
    pub value: u32,
    /// For a weakness: whether Defense still counts against it, and what else it brings on.
    pub keeps_defense: bool,
    pub inflicts: Option<Effect>,
}

impl Nature {
    pub fn has_a_value(self) -> bool {
        matches!(self, Self::Resist | Self::Weakness | Self::Contact)
    }

    pub fn needs_an_element(self) -> bool {
        matches!(self, Self::Resist | Self::Weakness | Self::Immune)
    }
}

impl Innate {
    pub fn plain(quality: Quality, value: u32) -> Self {
        Self { quality, value, keeps_defense: false, inflicts: None }
    }
}

impl Sheet {
    pub fn stat(&self, id: StatId) -> u32 {
        self.stats.get(usize::from(id.0)).copied().unwrap_or(0)
    }

    pub fn skill(&self, id: SkillId) -> u32 {
        self.skills.get(usize::from(id.0)).copied().unwrap_or(0)
    }

    pub fn derived(&self, Yield { stat, each }: Yield) -> u32 {
        self.stat(stat) * each
    }

    pub fn most_hp(&self, rules: &Ruleset) -> u32 {
        self.enemy.as_ref().map_or(self.derived(rules.hp).max(1), |enemy| enemy.hp)
    }
}

impl Ruleset {
    pub fn quality(&self, id: QualityId) -> &QualityRule {
        &self.qualities[usize::from(id.0)]
    }

    pub fn quality_ids(&self) -> impl Iterator<Item = QualityId> + use<> {
        (0..self.qualities.len() as u8).map(QualityId)
    }

    /// "Resist Fire".
    pub fn quality_name(&self, Quality { id, element }: Quality) -> String {
        self.quality(id).name.clone()
            + &element.map(|it| format!(" {}", self.element(it))).unwrap_or_default()
    }
}
