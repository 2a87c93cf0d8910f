//! What the bot has put in its channels, and what it has yet to. It knows nothing of what a card says.

pub mod lanes;
pub mod outbox;
pub mod records;
pub mod slots;
