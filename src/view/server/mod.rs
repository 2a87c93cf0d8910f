//! What is said about a server, its settings and its members. It knows no engine's rules.

pub mod erasure;
pub mod games;
pub mod gm;
pub mod help;
pub mod making;
pub mod making_denial;
pub mod orders;
pub mod pace;
pub mod roster;
pub mod rulebook;
pub mod waiting;
