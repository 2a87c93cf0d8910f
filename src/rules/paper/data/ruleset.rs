//! A game's names and numbers.

use serde::{Deserialize, Serialize};

use crate::rules::arena_table::ArenaTable;
use crate::rules::choice::ids;
use crate::rules::paper::{BuildRule, CraftRule, Item, MagicRule, Offer, QualityRule, StarRule, Trait};
use crate::rules::support::SupportRule;
use crate::rules::{Article, Primer};

ids! {
    StatId(u8);
    SkillId(u8);
    ElementId(u8);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ruleset {
    pub id: String,
    pub name: String,
    pub stats: Vec<String>,
    pub skills: Vec<Skill>,
    /// The skill for each [`Use`], in their order.
    pub uses: Vec<SkillId>,
    pub hp: Yield,
    pub fp: Yield,
    pub bp: Yield,
    /// From 1.
    pub grades: Vec<Grade>,
    /// The grade of a clean success: it flees, dodges, makes an action free, and cannot backfire.
    pub clean: u32,
    /// What a grade of first aid, of cheering or of an appeal gives, and a stylish move.
    pub each_grade: u32,
    pub stars: StarRule,
    pub magic: MagicRule,
    pub craft: CraftRule,
    pub build: BuildRule,
    pub elements: Vec<String>,
    pub traits: Vec<Trait>,
    pub qualities: Vec<QualityRule>,
    pub items: Vec<Item>,
    pub offers: Vec<Offer>,
    pub support: SupportRule,
    pub arena_table: ArenaTable,
    pub manual: Vec<Article>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub primer: Option<Primer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Skill {
    pub name: String,
    pub stat: StatId,
    /// Whether being Disoriented costs it dice.
    pub needs_senses: bool,
    pub about: String,
}

/// So much for each point of a stat.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Yield {
    pub stat: StatId,
    pub each: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub name: String,
    pub stars: u32,
}

/// What the rules call for a check for.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Use {
    Attack,
    Ranged,
    Aim,
    Initiative,
    Flee,
    Swap,
    Guard,
    Dodge,
    FirstAid,
    Medicine,
    Craft,
    Tattle,
    Magic,
    Cheer,
    Appeal,
    Stylish,
    Steady,
    Charm,
}

impl Ruleset {
    pub fn skill(&self, id: SkillId) -> &Skill {
        &self.skills[usize::from(id.0)]
    }

    pub fn skill_ids(&self) -> impl Iterator<Item = SkillId> + use<> {
        (0..self.skills.len() as u8).map(SkillId)
    }

    pub fn skill_for(&self, what: Use) -> SkillId {
        self.uses[what as usize]
    }

    pub fn element_ids(&self) -> impl Iterator<Item = ElementId> + use<> {
        (0..self.elements.len() as u8).map(ElementId)
    }

    pub fn element(&self, id: ElementId) -> &str {
        &self.elements[usize::from(id.0)]
    }

    /// Beyond the last grade, it is the last.
    pub fn grade(&self, grade: u32) -> Option<&Grade> {
        self.grades.iter().take(grade as usize).next_back()
    }

    /// Whether a sheet that was read under `other` means the same here.
    pub fn has_the_ids_of(&self, other: &Self) -> bool {
        let names = |rules: &Self| {
            let skills = rules.skills.iter().map(|it| &it.name);
            let traits =
                rules.traits.iter().map(|it| &it.name).chain(rules.qualities.iter().map(|it| &it.name));
            rules.stats.iter().chain(&rules.elements).chain(skills).chain(traits).cloned().collect::<Vec<_>>()
        };
        names(self) == names(other)
    }
}
