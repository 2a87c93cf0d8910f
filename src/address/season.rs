//! The buttons of a season.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Unreadable;
use crate::rules::support::Grade;
use crate::season::{Amendment, EntrantId};

/// It is written as JSON, so the names here must not change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeasonPress {
    Show(SeasonPage),
    Join,
    /// Starts the next scene of this match.
    Reset(u16),
    /// Each confirmation holds for one revision of the season.
    Amend(u32, Amendment),
    End(u32),
    /// A part of its site and its book.
    Export(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeasonPage {
    Overview,
    Grade(Grade),
    Standings,
    Record(EntrantId),
    /// A page of a fighter's sheet as it now is.
    Sheet(EntrantId, usize),
}

impl fmt::Display for SeasonPress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for SeasonPress {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Unreadable> {
        serde_json::from_str(text).map_err(|_| Unreadable)
    }
}
