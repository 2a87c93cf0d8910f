//! Fate's files: rulesets, sheets, arenas and events. It does not know where a file came from.

pub mod arena;
pub mod dials;
pub mod effects;
pub mod events;
pub mod extra_rules;
pub mod extras;
pub mod fighter;
pub mod gear;
pub mod harm;
pub mod index;
pub mod mecha;
pub mod minion;
pub mod npc;
pub mod option_rules;
pub mod ruleset;
pub mod skills;
pub mod stunt;
pub mod stunt_flaws;
