//! A match as its channel shows it: short records of what has happened, and the one prompt that is open. Nothing here knows
//! which message shows what.

mod corrections;
mod prompt;
mod record;

pub use self::corrections::{Passage, corrected, edit_form, edit_menu};
pub use self::prompt::LivePrompt;
pub use self::record::{Page, Record};
use crate::rules::{SpeakerId, Text};

/// Where a new record begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    /// Unless the record so far has the same number, which stands for one player's turns in one round.
    Turn(u32),
    Break,
}

impl Cue {
    pub(super) fn turn(round: u32, whose: u8) -> Self {
        Self::Turn(round << 8 | u32::from(whose))
    }
}

/// What a line is about, so that later events can find it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Key(pub &'static str, pub [u32; 3]);

/// What an event does to its record.
pub enum Brief {
    Line(String),
    Prose(SpeakerId, Text),
    /// A line that later events may add to or take away.
    Open(Key, String),
    Drop(Key),
    /// It takes the place of the line's words so far, or else opens one.
    Update(Key, String),
    /// It goes at the end of a line.
    Add {
        key: Key,
        text: String,
        at: Addition,
        or_after: String,
    },
}

/// Which of the things that follow a line's first words. With no line to go in, it follows `or_after`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Addition {
    /// Only if the line is the last, and has none yet.
    Dice,
    /// These two go in the latest line.
    OtherDice,
    Grade,
    /// To the first line that has none, counting back as far as one that has.
    Result,
}
