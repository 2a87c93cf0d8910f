//! Something that takes up a slot.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::choice::ids;
use crate::rules::paper::{Payload, SkillId};

ids! {
    HeldId(u32);
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub name: Text,
    /// In coins.
    pub value: u32,
    pub sort: Sort,
    pub breadth: Breadth,
    pub payload: Payload,
    /// What else it does, which the bot does not apply.
    pub for_the_gm: Text,
    /// How often it has been mixed or enhanced.
    pub mixes: u32,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    Attack,
    #[default]
    Curative,
    /// It is used by itself, when its holder is knocked out.
    Automatic,
    Gear {
        power: u32,
        defense: u32,
        /// For every check of one skill.
        dice: Option<(SkillId, u32)>,
    },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Breadth {
    #[default]
    One,
    Group,
    /// Everyone outside the user's group.
    All,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub id: HeldId,
    pub item: Item,
}

impl Item {
    pub fn is_gear(&self) -> bool {
        matches!(self.sort, Sort::Gear { .. })
    }

    pub fn is_usable(&self) -> bool {
        matches!(self.sort, Sort::Attack | Sort::Curative)
    }
}
