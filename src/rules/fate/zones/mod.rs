//! Where everyone is, how they get elsewhere and how far a skill reaches. It does not know what a roll does.

pub mod annex;
pub mod movement;
pub mod range;
pub mod route;
pub mod shove;
