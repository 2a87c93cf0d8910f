//! The audience: their polls, the fighters whom they follow, and what they see of a match. Nothing here changes a match, and
//! no prompt waits for any of it.

mod following;
mod poll;
mod poster;
mod ringside;

pub use self::poster::Bill;
