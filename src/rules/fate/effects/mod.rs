//! Effects in play: what sets one off, what is picked for it, and what it does. Nothing here knows whether one came from a
//! stunt, a hazard, an event or a GM, beyond its [`Cause`](impact::Cause).

pub mod aim;
pub mod borne;
pub mod chain;
pub mod counter;
pub mod hand;
pub mod impact;
pub mod moment;
pub mod picks;
pub mod referral;
