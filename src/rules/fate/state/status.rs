//! What only some games keep about a character. Under most rules it stays as it began, and is not stored.

use serde::{Deserialize, Serialize};

use crate::rules::fate::{ActionId, AspectId, CharacterId, Conflict, StuntId, Sway};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// An NPC whose decisions the referee is asked for.
    pub is_by_hand: bool,
    /// Whom nameless NPCs are attached to.
    pub leader: Option<CharacterId>,
    /// How many consequences an NPC takes before it concedes.
    pub grit: Option<u32>,
    /// In full defence, whether they have had to defend yet.
    pub braced: Option<bool>,
    /// How many consequences they had when they last offered to concede.
    pub offered_at: usize,
    pub lost_refresh: u32,
    pub is_on_foot: bool,
    /// Each module that is out, with the consequence that put it out.
    pub disabled: Vec<(StuntId, AspectId)>,
    /// The ratings of the spell slots that they have used.
    pub spent_slots: Vec<i32>,
    pub doom: u32,
    /// A cleric's last turning in this scene, and whether it told on anyone.
    pub turning: Option<(ActionId, bool)>,
    /// The clerics whom one of the undead cannot strike.
    pub at_bay: Vec<CharacterId>,
    pub sway: Option<(CharacterId, Sway)>,
}

impl Status {
    pub(in crate::rules) fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Conflict {
    pub fn status(&self, id: CharacterId) -> &Status {
        &self.character(id).status
    }

    pub(in crate::rules) fn status_mut(&mut self, id: CharacterId) -> &mut Status {
        &mut self.character_mut(id).status
    }
}
