//! Files to validated fighters, arenas and rulesets. People type these by hand, so reading is
//! forgiving about form, strict about meaning, and reports every problem in one go.

mod fari;
mod fate;
mod library;
mod paper;
mod read;

pub use fari::Import;
pub use fate::stunt::Bearer;
pub use library::casting::{Casting, Sides};
pub use library::engines::{Character, Rules};
pub use library::games::{Games, Mismatch, parts};
pub use library::optional_rule::OptionalRule;
pub use library::sketch::{self, Made, Sketch, Subject};
pub use library::{DEFAULT_RULESET, Entry, Fighter, Library};
pub use read::encoding;
pub use read::mending::table_of;
pub use read::problem::{Problem, Problems};
pub use read::source::{Kind, Source};
