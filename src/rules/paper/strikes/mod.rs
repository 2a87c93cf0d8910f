//! What a technique, an item or a spell does to its targets, and their reactions. It does not know what was paid for
//! it.

pub mod blow;
pub mod deed;
pub mod impact;
pub mod reaction;
pub mod spread;
