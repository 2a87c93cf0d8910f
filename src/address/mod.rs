//! What a button, menu option or form stands for, packed into Discord's 100 characters.
//! Nothing about a posted button is remembered, so it works after a restart. It is also never
//! trusted: the table checks all of it again on every press.

mod advance;
mod campaign;
mod chapter;
mod era;
mod making;
mod season;
mod text;

use crate::ids::{CampaignId, SecretId};
use strum::{Display, EnumString, VariantArray};

pub use self::advance::{Advance, Whose};
pub use self::campaign::CampaignPress;
pub use self::chapter::ChapterPress;
pub use self::era::{Control, Era};
pub use self::making::{Improvisation, Making, MakingPress};
pub use self::season::{SeasonPage, SeasonPress};
use crate::ids::{BookingId, DraftId, MatchId, PollId, ProposalId, SeasonId};
use crate::rules::{Choice, SeatId, WaitId};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Address {
    Play(Play),
    More {
        game: MatchId,
        page: usize,
    },
    Sheet {
        game: MatchId,
        seat: SeatId,
        page: usize,
    },
    /// A sheet from the roster, by the start of its name.
    Fighter {
        page: usize,
        name: String,
    },
    Narrate(MatchId),
    NarrateRecord {
        game: MatchId,
        record: u32,
    },
    Details {
        game: MatchId,
        record: u32,
        page: usize,
    },
    /// It holds only while `step` is the one that an undo would take back.
    Undo {
        game: MatchId,
        step: u32,
    },
    /// A page of those that the presser can correct.
    Passages {
        game: MatchId,
        page: usize,
    },
    Edit {
        game: MatchId,
        passage: PassageId,
    },
    Vote {
        poll: PollId,
        place: usize,
    },
    /// Takes up a challenge with this fighter, or with one dealt at random if it is empty.
    Accept {
        challenge: BookingId,
        fighter: String,
    },
    /// A page of the fighters to take it up with.
    Fighters {
        challenge: BookingId,
        page: usize,
    },
    Decline(BookingId),
    /// A page of the list.
    Roster(usize),
    Consent {
        proposal: ProposalId,
        given: bool,
    },
    /// Shows the presser's standing orders, after setting one of them.
    Orders(Option<(Setting, u8)>),
    Absence {
        game: MatchId,
        seat: SeatId,
        remedy: Remedy,
    },
    Log {
        game: MatchId,
        page: usize,
    },
    Export {
        game: MatchId,
        format: Format,
    },
    Chapter(MatchId, ChapterPress),
    /// By the start of a fighter's name.
    Follow {
        follows: bool,
        name: String,
    },
    Help(Audience),
    Privacy,
    /// A topic of the rules, by the start of its name.
    Rules(String),
    Season(SeasonId, SeasonPress),
    Campaign(CampaignId, CampaignPress),
    Secret(SecretId),
    Advance(Advance),
    Forget(Erasure),
    /// Sets the channel's game to a ruleset, or with `+` or `-` in front, turns one of its optional rules on or off.
    GameMenu(String),
    /// A page of those that a GM can bring on.
    Npcs {
        game: MatchId,
        page: usize,
    },
    /// Brings one on, by the start of its name.
    Npc {
        game: MatchId,
        name: String,
    },
    Making(Making),
    /// One of the presser's own, by the start of its name.
    EditCharacter(String),
    /// Opens the builder, for the stunt or the minion that this choice has come to.
    Build(Advance),
    /// With no `what`, it asks.
    Improvise {
        game: MatchId,
        what: Option<Improvisation>,
    },
}

impl Address {
    /// Whether pressing it can change nothing.
    pub fn only_looks(&self) -> bool {
        use Address::*;
        matches!(
            self,
            More { .. } | Sheet { .. } | Fighter { .. } | Fighters { .. } | Roster(_) | Npcs { .. }
        ) || matches!(
            self,
            Narrate(_) | NarrateRecord { .. } | Details { .. } | Passages { .. } | Edit { .. }
        ) || matches!(
            self,
            Log { .. } | Export { .. } | Help(_) | Privacy | Rules(_) | Season(_, SeasonPress::Show(_))
        ) || matches!(
            self,
            Secret(_)
                | Chapter(..)
                | Season(_, SeasonPress::Export(_))
                | Campaign(
                    _,
                    CampaignPress::Show
                        | CampaignPress::Story
                        | CampaignPress::Sheet(..)
                        | CampaignPress::Export(_)
                        | CampaignPress::Book(..)
                )
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString)]
pub enum Erasure {
    Person,
    Server,
}

/// Something that was written in a match: its step, and its place among the words of that step's choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PassageId(pub u32, pub usize);

/// The switches of `/orders`. Each has the name of its option.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    All,
    Defend,
    Stand,
    Style,
    Absorb,
    Minions,
    Nudges,
    Describe,
}

/// What can be done about a player who has missed a deadline.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Remedy {
    Default(WaitId),
    Forfeit,
    Computer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Format {
    #[strum(to_string = "Markdown", serialize = "md")]
    Markdown,
    #[strum(to_string = "HTML")]
    Html,
    #[strum(to_string = "JSON")]
    Json,
    #[strum(to_string = "EPUB")]
    Epub,
}

impl Format {
    pub const OF_A_LOG: [Self; 3] = [Self::Markdown, Self::Html, Self::Json];
    pub const OF_A_BOOK: [Self; 3] = [Self::Markdown, Self::Html, Self::Epub];
}

/// Whom a page of `/help` is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Audience {
    Newcomer,
    Player,
    #[strum(to_string = "GM")]
    Gm,
    #[strum(to_string = "Paper Story")]
    Paper,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Play {
    pub game: MatchId,
    /// The question it answers. Without one it works whenever the rules allow.
    pub wait: Option<WaitId>,
    pub hand: Hand,
    /// The rest of the typed command that led here.
    pub draft: Option<DraftId>,
    pub page: usize,
    pub choice: Choice,
}

/// Whose button it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    /// Whoever presses it acts as themself.
    Anyone,
    Seat(SeatId),
    /// A GM's, acting for this seat.
    Proxy(SeatId),
    Gm,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable;
