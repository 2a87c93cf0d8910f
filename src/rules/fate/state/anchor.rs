//! What an aspect is attached to.

use serde::{Deserialize, Serialize};

use crate::rules::Keyed;
use crate::rules::fate::{BorderId, CharacterId, ZoneId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anchor {
    Arena,
    On(CharacterId),
    Zone(ZoneId),
    Border(BorderId),
}

impl Anchor {
    pub fn character(self) -> Option<CharacterId> {
        if let Self::On(id) = self { Some(id) } else { None }
    }
}

/// A character has the same key as an anchor and by itself, so one label serves both.
impl Keyed for Anchor {
    fn key(self) -> i32 {
        match self {
            Self::Arena => -1,
            Self::On(id) => id.key(),
            Self::Zone(zone) => 100 + zone.key(),
            Self::Border(border) => 200 + border.key(),
        }
    }

    fn from_key(key: i32) -> Option<Self> {
        match key {
            -1 => Some(Self::Arena),
            200.. => BorderId::from_key(key - 200).map(Self::Border),
            100.. => ZoneId::from_key(key - 100).map(Self::Zone),
            _ => CharacterId::from_key(key).map(Self::On),
        }
    }
}
