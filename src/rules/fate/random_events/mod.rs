//! Random Events: when one comes, its countdown and what it does. It knows no event by name.

pub mod countdown;
pub mod purchase;
pub mod random_event;
