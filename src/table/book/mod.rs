//! Reading and publishing what has been played: a match's full log, its chapter, and what a GM does to that. Nothing here
//! changes a match.

mod chapter;
mod log;
mod polish;
mod telling;

pub use self::log::RECENT;
