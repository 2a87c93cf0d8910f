//! One character's dice, rolled with no back and forth, as several optional rules call for.

use serde::{Deserialize, Serialize};

use super::Happening;
use crate::rules::dice::Faces;
use crate::rules::fate::{CharacterId, Conflict, Event, SkillId, Step};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub by: CharacterId,
    pub skill: SkillId,
    pub faces: Faces,
    pub effort: i32,
}

impl Check {
    pub(super) fn roll(conflict: &mut Conflict, by: CharacterId, skill: SkillId, step: &mut Step) -> Self {
        let faces = conflict.roll_for(by, step);
        let check = Self { by, skill, effort: faces.total() + conflict.rating(by, skill), faces };
        step.tell(Event::Optional(Happening::Checked(check.clone())));
        check
    }
}
