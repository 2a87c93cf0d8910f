//! What has happened in a match, in either engine, and what can be told from the events alone.

use serde::{Deserialize, Serialize};

use super::choice::ids;
use super::{Choice, Field, Refusal, Text, fate, paper};
use crate::names;

ids! {
    /// A character, by the number that their engine gives them.
    SpeakerId(u8);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Event {
    Fate(fate::Event),
    Paper(paper::Event),
    /// The prose that came with a choice. With no speaker it is the announcer's.
    Narrated {
        by: Option<SpeakerId>,
        text: Text,
    },
}

/// The stored names of the fields that hold what someone typed, in events and in states.
pub const WORDED_FIELDS: [&str; 11] = [
    "text",
    "words",
    "reason",
    "goal",
    "detail",
    "complication",
    "leaves",
    "terms",
    "name",
    "Improvise",
    "Bonus",
];

pub(super) fn prose(choice: &Choice) -> Result<Option<Text>, Refusal> {
    let field = Field::NARRATION;
    let Some(text) = choice.said(field.blank).map(names::tidy) else { return Ok(None) };
    match text.chars().count() {
        length if length > field.limit => Err(Refusal::TooLong { field, length }),
        length => Ok((length > 0).then(|| text.into())),
    }
}

impl Event {
    pub fn as_fate(&self) -> Option<&fate::Event> {
        if let Self::Fate(event) = self { Some(event) } else { None }
    }

    pub fn as_paper(&self) -> Option<&paper::Event> {
        if let Self::Paper(event) = self { Some(event) } else { None }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Narrated { .. })
    }

    /// Whether it can show the table something that it did not know, with no new dice.
    pub fn is_revealing(&self) -> bool {
        use fate::Event as Fate;
        use paper::Event as Paper;
        matches!(
            self,
            Self::Fate(Fate::AspectRevealed(_) | Fate::DiceKept(_) | Fate::RandomEventBegan { .. })
                | Self::Paper(Paper::Struck { .. } | Paper::Noted { note: paper::Note::Tattled, .. })
        )
    }

    /// Whether it takes back something that was done before it.
    pub fn is_a_reversal(&self) -> bool {
        self.as_fate().is_some_and(|event| event.taken_back().is_some() || self.is_a_rewind())
    }

    /// Whether play goes back to an earlier state with it.
    pub fn is_a_rewind(&self) -> bool {
        matches!(self, Self::Fate(fate::Event::Rewound))
    }

    /// For each of a run of events, whether a later one has taken it back. Prose goes with the event after it.
    pub fn voided(events: &[&Self]) -> Vec<bool> {
        let own: Vec<_> = events.iter().filter_map(|event| event.as_fate()).collect();
        let (mut own, mut next) = (fate::voided(&own), false);
        let is_void = |event: &&Self| {
            if !event.is_prose() {
                next = event.as_fate().and_then(|_| own.pop()).unwrap_or_default();
            }
            next
        };
        let mut voided: Vec<_> = events.iter().rev().map(is_void).collect();
        voided.reverse();
        voided
    }
}
