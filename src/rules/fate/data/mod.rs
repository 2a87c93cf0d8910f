//! What files say: a ruleset, sheets, arenas and tables of events. It knows nothing of a match in play.

pub mod arena;
pub mod build;
pub mod effect;
pub mod event_table;
pub mod extras;
pub mod ruleset;
pub mod sheet;
pub mod stress_rule;
pub mod stunt;
