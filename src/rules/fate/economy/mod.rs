//! Points, and what they buy: invokes and compels, and the boosts that come free. It does not know what a roll is for.

pub mod boost;
pub mod compel;
pub mod dials;
pub mod invoke;
pub mod means;
pub mod payment;
pub mod points;
