//! The things outside a game that have numbers. Both front ends and the store share them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub i64);
    )*};
}

ids! {
    UserId,
    RoleId,
    ServerId,
    /// A channel or a thread.
    ChannelId,
    MessageId,
    /// One command, press or form, which may be delivered more than once.
    RequestId,
    MatchId,
    PollId, SeasonId,
    CampaignId,
    /// A character, as one campaign has them.
    MemberId,
    /// A roll that only its maker and the GMs may see.
    SecretId,
    BookingId,
    DraftId,
    BlueprintId,
    ProposalId,
    PostId,
    /// A message that a match has in its channel.
    SlotId,
    /// A passage of a chapter, by what it starts with. That stays the same as the match goes on.
    #[derive(Default)]
    Spot,
    /// Milliseconds since 1970.
    Time,
}

impl UserId {
    /// Whoever sits in a seat that the computer plays. No member of Discord has this id.
    pub const COMPUTER: Self = Self(0);
    /// It stands for anyone whose data has been erased.
    pub const FORGOTTEN: Self = Self(-1);
}

impl Spot {
    pub const TITLE: Self = Self(0);
    /// Those of the opening are below this, and so is the number of a step's events.
    const STRIDE: i64 = 100_000;

    pub fn of_event(step: u32, place: usize) -> Self {
        Self((i64::from(step) + 1) * Self::STRIDE + place as i64)
    }

    /// Those that a GM adds count down from the title.
    pub fn added_after(taken: impl Iterator<Item = Self>) -> Self {
        Self(taken.fold(Self::TITLE, Self::min).0 - 1)
    }

    pub fn is_added(self) -> bool {
        self < Self::TITLE
    }
}

impl Person {
    /// The ways to type them: by name, with an @, and as the id in a mention.
    pub fn spellings(&self) -> [String; 3] {
        [self.name.clone(), format!("@{}", self.name), self.id.0.to_string()]
    }

    pub fn forgotten() -> Self {
        Self { id: UserId::FORGOTTEN, name: "A former player".to_owned() }
    }

    pub fn computer() -> Self {
        Self { id: UserId::COMPUTER, name: "Computer".to_owned() }
    }
}

impl Time {
    /// The first day of the year 9999, after which a date has no room to be written.
    pub const LAST: Self = Self(253_370_764_800_000);

    pub fn now() -> Self {
        Self(0) + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
    }

    pub fn seconds(self) -> i64 {
        self.0 / 1000
    }
}

impl std::ops::Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

impl std::ops::Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(duration.as_millis().try_into().unwrap_or(i64::MAX)))
    }
}

/// Someone, with the name they went by when the bot last saw them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub id: UserId,
    pub name: String,
}
