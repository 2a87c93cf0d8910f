//! The adjective ladder, and the four outcomes of comparing two places on it.

use serde::{Deserialize, Serialize};

use crate::names;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ladder {
    /// The rating that the first word stands for.
    pub lowest: i32,
    pub words: Vec<String>,
    /// The shifts that make a success with style.
    pub style: i32,
    pub zero: Zero,
    pub reward: Reward,
    /// How a die that counts for nothing is shown.
    pub blank: char,
    /// Whether a margin is named on the ladder, and a rating beyond its ends by how far.
    pub has_degrees: bool,
}

/// What no shifts at all come to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zero {
    #[default]
    Tie,
    Success,
    /// It meets a difficulty, and changes nothing against an opponent.
    MeetsDifficulty,
}

/// What winning by [`Ladder::style`] brings. Only a game with boosts has costs and backfires.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    #[default]
    Boost,
    Spin,
    Nothing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Fail,
    Tie,
    Succeed,
    SucceedWithStyle,
}

impl Ladder {
    /// Ratings beyond either end have no word.
    pub fn word(&self, rating: i32) -> Option<&str> {
        let rung = usize::try_from(rating - self.lowest).ok()?;
        self.words.get(rung).map(String::as_str)
    }

    pub fn rating(&self, word: &str) -> Option<i32> {
        self.rungs().find(|(known, _)| names::alike(known, word)).map(|(_, rating)| rating)
    }

    pub fn rungs(&self) -> impl Iterator<Item = (&str, i32)> {
        self.words.iter().map(String::as_str).zip(self.lowest..)
    }

    pub fn outcome(&self, shifts: i32, is_opposed: bool) -> Outcome {
        match (shifts, self.zero) {
            (..0, _) => Outcome::Fail,
            (0, Zero::Tie) => Outcome::Tie,
            (0, Zero::MeetsDifficulty) if is_opposed => Outcome::Fail,
            _ if shifts < self.style || self.reward == Reward::Nothing => Outcome::Succeed,
            _ => Outcome::SucceedWithStyle,
        }
    }

    pub fn has_boosts(&self) -> bool {
        self.reward == Reward::Boost
    }
}
