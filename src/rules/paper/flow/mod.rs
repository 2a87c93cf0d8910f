//! Whose move it is and what happens next: verbs, tasks, rounds and turns. It is the only part that knows every rule.

pub mod command;
pub mod enemy;
pub mod gm;
pub mod round;
pub mod task;
pub mod turn;
