//! The spell pyramid: each casting uses up a slot, and rolls that slot's rating.

use serde::{Deserialize, Serialize};

use super::{Happening, Optional};
use crate::rules::draft::{Plan, none_or};
use crate::rules::fate::{
    Action, Anchor, CharacterId, Command, Conflict, Interlude, Kind, Perk, Refusal, Role, SkillId, SlotId,
    Step, StuntId,
};
use crate::rules::{Blank, Draft, Field, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SpellRule {
    pub schools: Vec<SkillId>,
    /// Whether the school's rating is rolled as well as the slot's.
    pub adds_the_skill: bool,
    /// What a point is worth towards clearing a slot.
    pub each_point: u32,
}

pub struct Recharge {
    by: CharacterId,
    rating: i32,
    points: u32,
    wound: Option<(SlotId, Text)>,
}

impl Conflict {
    /// The ratings of the slots that someone has left, from the highest.
    pub fn spell_slots(&self, id: CharacterId) -> Vec<i32> {
        let apex = self
            .options()
            .spells
            .iter()
            .flat_map(|rule| &rule.schools)
            .map(|&school| self.own_rating(id, school))
            .max()
            .unwrap_or(0);
        let spent = |rating| self.status(id).spent_slots.iter().filter(|&&other| other == rating).count();
        (1..=apex)
            .rev()
            .flat_map(|rating| vec![rating; ((apex - rating + 1) as usize).saturating_sub(spent(rating))])
            .collect()
    }

    pub(in crate::rules::fate) fn school_of(&self, me: CharacterId, id: StuntId) -> Option<SkillId> {
        self.stunt(me, id).filter(|stunt| stunt.has(&Perk::Spell))?.when.skill
    }

    /// No slot is used for a school whose rating is lower.
    pub(in crate::rules::fate) fn pick_power(
        &self,
        me: CharacterId,
        id: StuntId,
        choice: &Draft,
    ) -> Plan<Option<i32>> {
        let Some(school) = self.school_of(me, id) else { return Ok(None) };
        let mut slots = self.spell_slots(me);
        slots.retain(|&rating| rating <= self.own_rating(me, school));
        slots.dedup();
        slots.first().ok_or(Refusal::NoSpellSlot)?;
        choice.ask(Topic::Power).among(slots).map(Some)
    }

    /// What is rolled in place of the school's `rating`, if it is a spell.
    pub fn spell_base(&self, action: &Action, role: Role, rating: i32) -> Option<i32> {
        let rule = self.options().spells.as_ref()?;
        let slot = action.stunts.iter().filter(|used| used.role == role).find_map(|used| used.power)?;
        Some(slot + if rule.adds_the_skill { rating } else { 0 })
    }

    pub(in crate::rules::fate) fn free_slot(&mut self, id: CharacterId, rating: i32) {
        let spent = &mut self.status_mut(id).spent_slots;
        spent.iter().position(|&other| other == rating).into_iter().for_each(|place| _ = spent.remove(place));
    }

    /// It takes no action. The points are the fewest that make up the price.
    pub(in crate::rules::fate) fn plan_recharge(&self, by: CharacterId, choice: &Draft) -> Plan<Command> {
        let rule = self.options().spells.as_ref().ok_or(Refusal::NotInThisGame)?;
        self.must_have_turn(by)?;
        let mut spent = self.status(by).spent_slots.clone();
        spent.sort_unstable_by(|a, b| b.cmp(a));
        spent.dedup();
        spent.first().ok_or(Refusal::NoSlotSpent)?;
        let price = |rating: i32, slot: Option<SlotId>| {
            let points = rating
                .unsigned_abs()
                .saturating_sub(slot.map_or(0, |slot| self.slot_rule(slot).absorbs))
                .div_ceil(rule.each_point);
            if points <= self.points(by, self.earned_currency()) {
                Ok(points)
            } else {
                Err(Refusal::PriceTooLow)
            }
        };
        choice.ask(Topic::Power).leading(spent, |rating| {
            let own = self.open_slots(by, None).filter(|&slot| !self.slot_rule(slot).is_collateral);
            let slot = choice.ask(Topic::Slot).checked(none_or(own), |slot| price(rating, slot).map(drop))?;
            let word = |slot: SlotId| {
                choice
                    .write([Field::phrase(Blank { topic: Topic::Slot, nth: slot.0 })])
                    .map(|[text]| (slot, text))
            };
            let (points, wound) = (price(rating, slot)?, slot.map(word).transpose()?);
            Ok(Command::Optional(Optional::Recharge(Recharge { by, rating, points, wound })))
        })
    }

    pub(super) fn recharge(&mut self, Recharge { by, rating, points, wound }: Recharge, step: &mut Step) {
        step.note(Happening::Recharged(by, rating));
        self.free_slot(by, rating);
        self.charge(by, self.earned_currency(), points, step);
        if let Some((slot, text)) = wound {
            let aspect = self.new_aspect(Kind::Consequence, text, Anchor::On(by));
            self.wound(by, slot, aspect, None, step);
        }
        self.asking.clear();
    }

    pub(super) fn sleep_on_spells(&mut self, interlude: Interlude) {
        self.scene
            .characters
            .iter_mut()
            .filter(|_| interlude >= Interlude::Rest)
            .for_each(|it| it.status.spent_slots.clear());
    }
}
