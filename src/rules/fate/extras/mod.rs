//! What a character has besides skills and stunts: gear, a mecha, a second phase. It does not know what they cost to
//! build.

pub mod gear;
pub mod mecha;
pub mod second_phase;
