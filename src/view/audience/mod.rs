//! What the audience sees: a poll's poster, a match from ringside, and the fighters whom they follow. It is only ever what
//! is public.

pub mod following;
pub mod poll;
pub mod poster;
pub mod ringside;
