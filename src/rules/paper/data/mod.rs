//! What files say: a ruleset, sheets, items and techniques. It knows nothing of whose turn it is.

pub mod build;
pub mod curse;
pub mod item;
pub mod ruleset;
pub mod sheet;
pub mod technique;
