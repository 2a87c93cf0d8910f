//! What grades and Star Power buy. It does not know how either was earned.

pub mod design;
pub mod exceptional;
pub mod perk;
pub mod shop;
pub mod stars;
