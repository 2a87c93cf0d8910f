//! A character between the matches of a season. Each match follows a rest and begins a session, so little carries over.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::career::Bout;
use crate::rules::paper::{Ruleset, Sheet};

/// The Star Power that was left at the end of one match, which counts only if that match is reset.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Carry {
    pub number: u16,
    pub stars: u32,
}

#[derive(Debug, Clone)]
pub struct Career {
    pub rules: Arc<Ruleset>,
    pub sheet: Arc<Sheet>,
    pub carry: Carry,
}

pub struct Arrival {
    pub rules: Arc<Ruleset>,
    pub sheet: Arc<Sheet>,
    /// At a reset, in place of new support.
    pub stars: Option<u32>,
}

impl Career {
    pub fn arrival(&self, bout: Bout) -> Arrival {
        let stars = (self.carry.number == bout.number).then_some(self.carry.stars);
        Arrival { rules: Arc::clone(&self.rules), sheet: Arc::clone(&self.sheet), stars }
    }
}
