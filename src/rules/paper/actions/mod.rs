//! What a combatant can do on a turn, or between battles. It does not know how dice become a grade.

pub mod attack;
pub mod craft;
pub mod first_aid;
pub mod magic;
pub mod manoeuvre;
pub mod mix;
pub mod pack;
pub mod reach;
pub mod repertoire;
pub mod steady;
pub mod support;
pub mod tattle;
