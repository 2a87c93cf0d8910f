//! Declaring an action or a defence, up to the moment that dice are rolled. It does not know how a roll comes out.

pub mod action;
pub mod advantage;
pub mod attack;
pub mod declare;
pub mod defend;
pub mod overcome;
pub mod split_overcome;
pub mod spread;
pub mod teamwork;
pub mod technique;
