//! What is said before a match begins: challenges, bookings and polls. It knows no engine's rules.

pub mod booking;
pub mod poll;
