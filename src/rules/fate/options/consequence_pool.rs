//! A pool of consequences that named NPCs share. The slots are data; these are the ways to tie them to the GM's points.

use serde::{Deserialize, Serialize};

use super::Optional;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Command, Conflict, Edge, Front, Holders, Kind, Quirk, Refusal,
    SlotId, Step, Way,
};
use crate::rules::{Blank, Draft, Field, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PoolRule {
    pub price: Price,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Price {
    /// Each that absorbs a hit costs the GM a point, if they have one.
    Point,
    /// Taking one buys an invoke's bonus.
    Invoke,
    /// Taking one buys a bonus of its size. The smallest are fragile, and tagging a larger frees one of those.
    Size,
}

impl Conflict {
    fn price_of_pooling(&self) -> Option<Price> {
        self.options().pool.as_ref().map(|rule| rule.price)
    }

    fn is_pooled(&self, slot: SlotId) -> bool {
        self.slot_rule(slot).holders == Holders::Npcs
    }

    fn is_smallest_in_the_pool(&self, slot: SlotId) -> bool {
        let mut pooled = self.rules().slots.iter().filter(|rule| rule.holders == Holders::Npcs);
        self.is_pooled(slot) && pooled.all(|rule| rule.absorbs >= self.slot_rule(slot).absorbs)
    }

    pub(super) fn quirk_in_the_pool(&self, slot: SlotId) -> Option<Quirk> {
        (self.price_of_pooling() == Some(Price::Size) && self.is_smallest_in_the_pool(slot))
            .then_some(Quirk::Fragile)
    }

    pub(super) fn charge_for_the_pool(&mut self, id: CharacterId, way: Way, step: &mut Step) {
        for _ in way
            .slots()
            .filter(|&slot| self.is_pooled(slot) && self.price_of_pooling() == Some(Price::Point))
            .collect::<Vec<_>>()
        {
            self.any_point(id).into_iter().for_each(|currency| self.charge(id, currency, 1, step));
        }
    }

    pub(in crate::rules::fate) fn after_tagging(&mut self, tagged: AspectId) {
        let is_larger = |slot| self.is_pooled(slot) && !self.is_smallest_in_the_pool(slot);
        if self.price_of_pooling() == Some(Price::Size)
            && self.slot_of(tagged).is_some_and(|slot| is_larger(slot.id))
        {
            let spent = self
                .scene
                .slots
                .iter()
                .position(|slot| slot.aspect.is_some() && self.is_smallest_in_the_pool(slot.id));
            let freed = spent.and_then(|place| self.scene.slots[place].aspect.take());
            self.scene.aspects.retain(|aspect| Some(aspect.id) != freed);
        }
    }

    /// The slots that an NPC could fill for a bonus: the first of each size.
    pub fn strains(&self, id: CharacterId) -> Vec<SlotId> {
        let is_on_offer = matches!(self.price_of_pooling(), Some(Price::Invoke | Price::Size));
        let mut slots: Vec<_> =
            self.open_slots(id, None).filter(|&slot| is_on_offer && self.is_pooled(slot)).collect();
        slots.dedup_by_key(|slot| self.slot_rule(*slot).absorbs);
        slots
    }

    pub(in crate::rules::fate) fn plan_strain(&self, choice: &Draft) -> Plan<Command> {
        self.price_of_pooling().ok_or(Refusal::NotInThisGame)?;
        let mut fronts = self.fronts_for(None)?;
        fronts.retain(|&front| {
            self.payer_for(None, front).is_ok() && !self.strains(front.character()).is_empty()
        });
        let front = choice.ask(Topic::Helping).among(fronts)?;
        let slot = choice.ask(Topic::Slot).among(self.strains(front.character()))?;
        let [words] = choice.write([Field::phrase(Blank { topic: Topic::Slot, nth: slot.0 })])?;
        Ok(Command::Optional(Optional::Strain(front, slot, words)))
    }

    pub(super) fn strain(&mut self, front: Front, slot: SlotId, words: Text, step: &mut Step) {
        self.leave_rewinding_to_gms();
        let is_by_size = self.price_of_pooling() == Some(Price::Size);
        let bonus = if is_by_size { self.slot_rule(slot).absorbs as i32 } else { self.rules().invoke_bonus };
        let aspect = Aspect {
            quirk: self.quirk_in_the_pool(slot),
            ..self.new_aspect(Kind::Consequence, words, Anchor::On(front.character()))
        };
        self.wound(front.character(), slot, aspect, None, step);
        self.change_front(front, step, |roll| {
            roll.attempts[front.role as usize].edges.push((Edge::Strain, bonus))
        });
    }
}
