//! The buttons of a campaign.

use std::fmt;

use super::text::read;
use super::{Format, Unreadable};
use crate::ids::MemberId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CampaignPress {
    Show,
    /// A page of a character's sheet, as it now is.
    Sheet(MemberId, usize),
    /// With the start of a character's name. With none, it asks.
    Join(String),
    Leave,
    /// One of the game's, by its place, and how many had been called when the button was drawn.
    Milestone(u8, u32),
    /// Whichever of the presser's characters has something to spend.
    Spend,
    /// Offers the next two.
    Story,
    /// Its full log.
    Export(Format),
    /// A part of it, as a book.
    Book(Format, usize),
    End,
}

impl fmt::Display for CampaignPress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Show => write!(f, "show"),
            Self::Sheet(member, page) => write!(f, "sheet:{}:{page}", member.0),
            Self::Join(name) => write!(f, "join:{name}"),
            Self::Leave => write!(f, "leave"),
            Self::Milestone(place, called) => write!(f, "milestone:{place}:{called}"),
            Self::Spend => write!(f, "spend"),
            Self::Export(format) => write!(f, "export:{format}"),
            Self::Book(format, part) => write!(f, "book:{format}:{part}"),
            Self::Story => write!(f, "story"),
            Self::End => write!(f, "end"),
        }
    }
}

impl CampaignPress {
    pub(super) fn read(parts: &[&str]) -> Result<Self, Unreadable> {
        Ok(match *parts {
            ["show"] => Self::Show,
            ["sheet", member, page] => Self::Sheet(MemberId(read(member)?), read(page)?),
            ["join", ref name @ ..] => Self::Join(name.join(":")),
            ["leave"] => Self::Leave,
            ["milestone", place, called] => Self::Milestone(read(place)?, read(called)?),
            ["spend"] => Self::Spend,
            ["export", format] => Self::Export(read(format)?),
            ["book", format, part] => Self::Book(read(format)?, read(part)?),
            ["story"] => Self::Story,
            ["end"] => Self::End,
            _ => return Err(Unreadable),
        })
    }
}
