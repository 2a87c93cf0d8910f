//! The stress tracks and consequence slots that a ruleset grants to a sheet.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::fate::{
    Absorbing, Effect, Harm, Recovery, Role, Ruleset, Scar, Scope, Sheet, SkillId, SlotId, WeightClass,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TrackRule {
    pub name: String,
    pub scope: Scope,
    pub boxes: Vec<u32>,
    pub extra: Vec<ExtraBox>,
}

/// A box for those who have `skill` at `at` or better.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExtraBox {
    pub skill: SkillId,
    pub at: i32,
    pub value: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SlotRule {
    pub name: String,
    pub scope: Scope,
    pub absorbs: u32,
    /// The one kind of damage it takes, if it does not take them all.
    pub only: Option<Harm>,
    /// The skill and rating that earn it, if not everyone has it.
    pub needs: Option<(SkillId, i32)>,
    /// The wording used when its player is skipped.
    pub unworded: Text,
    /// How many of a season's matches it lasts for. With none, it is not carried over.
    pub heals_in: u16,
    pub holders: Holders,
    /// Whether its harm falls on the surroundings. It takes its size off a hit, however the rest is absorbed.
    pub is_collateral: bool,
    /// Who each pick a module to disable, in order.
    pub disables: Vec<Role>,
    pub recovery: Recovery,
}

/// Who has a slot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holders {
    Characters,
    /// Named NPCs, in place of slots of their own.
    Npcs,
    /// A mecha whose frame lists it, while its pilot is aboard.
    Vehicles,
    /// Only an NPC whose sheet lists it.
    Listed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HarmRule {
    pub absorbing: Absorbing,
    pub most_consequences: Option<usize>,
    pub mobs: Spill,
}

/// How a hit goes through the members of a mob.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Spill {
    /// Each absorbs it with one box, or falls.
    OneBox,
    /// It fills boxes a point at a time, and one point more than someone has left takes them out.
    PastTheLast,
    /// The same, but filling their last box takes them out.
    AtTheLast,
}

impl TrackRule {
    /// `base` boxes and those that the sheet earns. A track that is not the usual length is numbered afresh.
    fn boxes_for(&self, sheet: &Sheet, base: usize) -> Vec<u32> {
        let earned = self.extra.iter().filter(|extra| sheet.rating(extra.skill) >= extra.at);
        if base == self.boxes.len() {
            return self.boxes.iter().copied().chain(earned.map(|extra| extra.value)).collect();
        }
        let all: Vec<_> =
            self.boxes.iter().copied().chain(self.extra.iter().map(|extra| extra.value)).collect();
        let rise = u32::from(all.windows(2).all(|pair| pair[0] < pair[1]));
        let last = all.last().copied().unwrap_or(0);
        let beyond = (1..).map(|place| last + place * rise);
        all.into_iter().chain(beyond).take(base + earned.count()).collect()
    }
}

impl Ruleset {
    fn class_of(&self, sheet: &Sheet) -> Option<&WeightClass> {
        self.extras.summoning.as_ref()?.class(sheet.weight()).filter(|_| sheet.npc.is_none())
    }

    /// A sheet's tracks, with the value of each box. A lesser minion has one, which takes every harm.
    pub fn tracks_for(&self, sheet: &Sheet, is_phase_two: bool) -> Vec<(Harm, Vec<u32>)> {
        if let Some(count) = sheet.npc.as_ref().and_then(|npc| npc.boxes) {
            let is_flat = self.absorbing_for(sheet) == Absorbing::ManyBoxes;
            return vec![(Harm(0), (1..=count).map(|value| if is_flat { 1 } else { value }).collect())];
        }
        let class = self.class_of(sheet);
        if let Some(class) = class.filter(|class| !class.is_miniboss) {
            return vec![(Harm(0), (1..).take(class.boxes).collect())];
        }
        let phases = self.extras.second_phase.as_ref().filter(|_| sheet.extras.phases.is_some());
        let track = |harm| {
            let rule = self.track(harm);
            let base = match (class, phases) {
                _ if self.is_morale(harm) => rule.boxes.len(),
                (Some(class), _) => class.boxes,
                (_, Some(phases)) => {
                    rule.boxes.len().saturating_sub(phases.fewer_boxes)
                        + usize::from(is_phase_two) * phases.boxes_regained
                }
                _ => rule.boxes.len(),
            };
            let bought = sheet.effects().filter(|&effect| *effect == Effect::ExtraBox(harm)).count();
            (harm, rule.boxes_for(sheet, base + bought))
        };
        self.harms()
            .filter(|&harm| !self.is_morale(harm) || sheet.extras.summoning.is_some())
            .map(track)
            .collect()
    }

    pub fn absorbing_for(&self, sheet: &Sheet) -> Absorbing {
        match self.harm.mobs {
            _ if sheet.minion.is_none_or(|minion| minion.is_named) => self.harm.absorbing,
            Spill::OneBox => Absorbing::OneBox,
            Spill::PastTheLast | Spill::AtTheLast => Absorbing::ManyBoxes,
        }
    }

    pub fn slots_for(&self, sheet: &Sheet) -> Vec<SlotId> {
        if let Some(class) = self.class_of(sheet) {
            return class.consequences.clone();
        }
        let is_named_npc = sheet.npc.is_some() && sheet.minion.is_some_and(|minion| minion.is_named);
        let is_pooled = is_named_npc && self.slots.iter().any(|rule| rule.holders == Holders::Npcs);
        if let Some(listed) = sheet.npc.as_ref().and_then(|npc| npc.slots.as_ref()).filter(|_| !is_pooled) {
            return listed.clone();
        }
        let is_granted = |&(id, rule): &(SlotId, &SlotRule)| match rule.holders {
            Holders::Npcs => is_pooled,
            Holders::Vehicles => sheet.extras.mecha.as_ref().is_some_and(|mecha| mecha.slots.contains(&id)),
            Holders::Listed => false,
            Holders::Characters
                if sheet.npc.is_some()
                    && (is_pooled || rule.is_collateral || rule.recovery.scar == Scar::Replaces) =>
            {
                false
            }
            Holders::Characters => {
                rule.needs.is_none_or(|(skill, at)| sheet.rating(skill) >= at)
                    && (sheet.extras.summoning.is_some()
                        || !rule.only.is_some_and(|harm| self.is_morale(harm)))
            }
        };
        (0..).map(SlotId).zip(&self.slots).filter(is_granted).map(|(id, _)| id).collect()
    }
}
