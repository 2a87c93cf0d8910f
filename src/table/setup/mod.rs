//! Arranging a match and starting it: who plays what, challenges and threads. It plays no step but the first.

pub mod challenge;
pub mod games;
pub mod lineup;
pub mod pace;
pub mod start;
pub mod thread;
