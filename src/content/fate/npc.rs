//! What makes a sheet an NPC's. No build rule holds for one.

use super::harm::Slots;
use crate::content::read::reader::Fields;
use crate::rules::fate::{Minion, Npc, Ruleset};

/// A nameless one has only the boxes and consequences that it lists. A named one has a fighter's, unless it lists some.
pub fn read(fields: &Fields, rules: &Ruleset) -> Option<(Npc, Minion)> {
    let is_named = fields.maybe("npc").one_of("kind of NPC", &[("named", true), ("nameless", false)])?;
    let (boxes, slots) = (fields.maybe("stress"), fields.maybe("consequences"));
    let npc = Npc {
        boxes: (boxes.is_present() || !is_named).then(|| boxes.count(0..=10)),
        slots: (slots.is_present() || !is_named).then(|| Slots(rules.slots.clone()).named(slots)),
        dice: fields.maybe("dice").optional(|dice| dice.count(1..=8)),
        grit: fields.maybe("grit").optional(|grit| grit.count(0..=9)),
    };
    Some((npc, Minion { weight: 1, is_named }))
}
