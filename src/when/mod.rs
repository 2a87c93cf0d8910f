//! Times as people type them: a [`length`] such as `1h30`, a [`moment`] such as `friday 6pm`, and a time zone. It reads
//! no clock.

mod length;
mod moment;
#[cfg(test)]
mod tests;
mod zone;

pub use length::{hours_or, length};
pub use moment::{Misread, Moment, moment};
pub use zone::Zone;
