//! The buttons of a match's chapter.

use std::fmt;

use super::text::read;
use super::{Format, Unreadable};
use crate::ids::Spot;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChapterPress {
    Page(usize),
    Export(Format),
    /// Opens the form for a passage, or for the title.
    Polish(Spot),
}

impl fmt::Display for ChapterPress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Page(page) => write!(f, "page:{page}"),
            Self::Export(format) => write!(f, "export:{format}"),
            Self::Polish(spot) => write!(f, "polish:{}", spot.0),
        }
    }
}

impl ChapterPress {
    pub(super) fn read(parts: &[&str]) -> Result<Self, Unreadable> {
        Ok(match *parts {
            ["page", page] => Self::Page(read(page)?),
            ["export", format] => Self::Export(read(format)?),
            ["polish", spot] => Self::Polish(Spot(read(spot)?)),
            _ => return Err(Unreadable),
        })
    }
}
