//! What a player has said that they need not be asked about.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orders {
    pub defend: bool,
    pub stand: bool,
    pub style: WithStyle,
    pub absorb: bool,
    /// Whether the computer gives their minions' turns.
    pub minions: bool,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::FromRepr, strum::VariantArray,
)]
pub enum WithStyle {
    #[default]
    Ask,
    FullHit,
    Boost,
}

impl Orders {
    /// Everything that saves a hand-off.
    pub const USUAL: Self =
        Self { defend: true, stand: true, style: WithStyle::FullHit, absorb: true, minions: false };

    pub fn are_given(self) -> bool {
        self != Self::default()
    }
}
