//! A choice, built one decision at a time, with its free text last. It knows no game.

use serde::{Deserialize, Serialize};

use super::{Topic, Verb, fate, paper};

/// Something that can be picked, under a key that means the same for the whole match.
pub trait Keyed: Copy {
    fn key(self) -> i32;
    fn from_key(key: i32) -> Option<Self>;
}

/// Declares id types that can be picked and stored.
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($int:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub $int);

        impl $crate::rules::Keyed for $name {
            fn key(self) -> i32 {
                self.0 as i32
            }

            fn from_key(key: i32) -> Option<Self> {
                key.try_into().ok().map(Self)
            }
        }
    )*};
}

/// Declares enums that can be picked and stored. A variant's place is its key: add new ones last.
macro_rules! options {
    ($($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $variant:ident,)* })*) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$about])* $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl $crate::rules::Keyed for $name {
            fn key(self) -> i32 {
                self as i32
            }

            fn from_key(key: i32) -> Option<Self> {
                Self::ALL.get(usize::try_from(key).ok()?).copied()
            }
        }
    )*};
}

pub(super) use ids;
pub(super) use options;

impl Keyed for i32 {
    fn key(self) -> i32 {
        self
    }

    fn from_key(key: i32) -> Option<Self> {
        Some(key)
    }
}

impl Keyed for bool {
    fn key(self) -> i32 {
        self.into()
    }

    fn from_key(key: i32) -> Option<Self> {
        Some(key != 0)
    }
}

/// `None` takes the key -1, so `T` must have no negative keys.
impl<T: Keyed> Keyed for Option<T> {
    fn key(self) -> i32 {
        self.map_or(-1, T::key)
    }

    fn from_key(key: i32) -> Option<Self> {
        if key == -1 { Some(None) } else { T::from_key(key).map(Some) }
    }
}

/// A verb, the decisions made so far and the words written so far.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    pub verb: Verb,
    pub picks: Vec<(Topic, i32)>,
    pub words: Vec<(Blank, String)>,
    /// The picks that were taken as read, and would be again. A button need not carry them.
    #[serde(skip)]
    pub presumed: Vec<Topic>,
}

impl Choice {
    pub fn new(verb: Verb) -> Self {
        Self { verb, picks: Vec::new(), words: Vec::new(), presumed: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, topic: Topic, pick: impl Keyed) -> Self {
        self.picks.retain(|&(other, _)| other != topic);
        self.picks.push((topic, pick.key()));
        self
    }

    /// Answers the next decision, whose topic may have been asked before.
    #[must_use]
    pub fn and(mut self, topic: Topic, pick: impl Keyed) -> Self {
        self.picks.push((topic, pick.key()));
        self
    }

    #[must_use]
    pub fn saying(mut self, blank: impl Into<Blank>, words: impl Into<String>) -> Self {
        let blank = blank.into();
        self.words.retain(|(other, _)| *other != blank);
        self.words.push((blank, words.into()));
        self
    }

    pub fn picked<T: Keyed>(&self, topic: Topic) -> Option<T> {
        self.all_picked(topic).next()
    }

    pub fn all_picked<T: Keyed>(&self, topic: Topic) -> impl Iterator<Item = T> {
        self.picks.iter().filter(move |&&(other, _)| other == topic).filter_map(|&(_, key)| T::from_key(key))
    }

    pub fn said(&self, blank: Blank) -> Option<&str> {
        self.words.iter().find(|(other, _)| *other == blank).map(|(_, words)| words.as_str())
    }

    /// Makes each decision and writes the words that `next` asks for, until nothing is lacking.
    pub fn completed(
        mut self,
        next: impl Fn(&Self) -> Result<Next, Refusal>,
        mut pick: impl FnMut(&Decision) -> Option<i32>,
        word: impl Fn(Self, &[Field]) -> Self,
    ) -> Result<Self, Refusal> {
        loop {
            self = match next(&self)? {
                Next::Ready => return Ok(self),
                Next::Pick(decision) => {
                    self.and(decision.topic, pick(&decision).ok_or(Refusal::NothingToPick(decision.topic))?)
                }
                Next::Write(fields) => word(self, &fields),
            };
        }
    }

    /// The same words, in every field.
    #[must_use]
    pub fn filling(self, fields: &[Field], words: &str) -> Self {
        fields.iter().fold(self, |choice, field| choice.saying(field.blank, words))
    }
}

/// A place for free text. `nth` tells apart several on one topic.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blank {
    pub topic: Topic,
    pub nth: u8,
}

impl From<Topic> for Blank {
    fn from(topic: Topic) -> Self {
        Self { topic, nth: 0 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Field {
    pub blank: Blank,
    pub limit: usize,
    pub required: bool,
}

/// What a choice still needs.
#[derive(Debug)]
pub enum Next {
    Pick(Decision),
    Write(Vec<Field>),
    Ready,
}

#[derive(Debug)]
pub struct Decision {
    pub topic: Topic,
    /// In the order to offer them. It is empty only at a dead end.
    pub legal: Vec<i32>,
    /// What someone might name here and be told why not.
    pub illegal: Vec<i32>,
    pub left_out: LeftOut,
    /// The pick that stands for "something new", where typed text that names nothing creates it.
    pub novel: Option<i32>,
}

impl Decision {
    /// What is taken when it is left out, or else the first on offer.
    pub fn usual(&self) -> Option<i32> {
        match self.left_out {
            LeftOut::Always(key) | LeftOut::Usually(key) if self.legal.contains(&key) => Some(key),
            _ => self.legal.first().copied(),
        }
    }
}

/// What happens to a decision that its maker did not mention.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LeftOut {
    /// It is asked, unless only one answer is legal.
    Ask,
    /// It is always asked.
    Confirm,
    /// A typed command takes this answer; menus ask.
    Usually(i32),
    /// A typed command takes this answer, which is not on offer. Menus ask for another.
    Unlisted(i32),
    /// This answer is taken, since another is seldom wanted.
    Always(i32),
}

/// Why a choice cannot be made. It carries facts; `view` chooses the words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Refusal {
    GmOnly,
    SeatOnly,
    /// The pick names something that is not there, or no longer.
    Gone(Topic),
    NothingToPick(Topic),
    TooLong {
        field: Field,
        length: usize,
    },
    Unfinished,
    Fate(fate::Refusal),
    Build(fate::Misfit),
    Paper(paper::Refusal),
}
