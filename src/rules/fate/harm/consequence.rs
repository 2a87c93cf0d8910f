//! Consequences once they have been taken: making one a step better or worse, and ignoring one.

use super::stress::Slot;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Conflict, Event, Harm, Holders, Quirk, Refusal, Scar, SlotId,
    SlotRule, Step,
};

impl Conflict {
    /// The empty slots that would take `harm`, or with none, that take any.
    pub fn open_slots(&self, id: CharacterId, harm: Option<Harm>) -> impl Iterator<Item = SlotId> {
        let is_morale = harm.is_some_and(|harm| self.rules().is_morale(harm));
        let takes_it = move |slot| {
            let rule = self.slot_rule(slot);
            rule.only.map_or(!is_morale, |only| Some(only) == harm)
                && (rule.holders != Holders::Vehicles || self.mecha(id).is_some())
        };
        self.slots(id)
            .filter(|slot| slot.aspect.is_none())
            .map(|slot| slot.id)
            .filter(move |&slot| takes_it(slot))
    }

    pub fn slot_of(&self, aspect: AspectId) -> Option<&Slot> {
        self.scene.slots.iter().find(|slot| slot.aspect == Some(aspect))
    }

    pub(in crate::rules) fn is_for_morale(&self, slot: SlotId) -> bool {
        self.slot_rule(slot).only.is_some_and(|harm| self.rules().is_morale(harm))
    }

    /// Someone's own consequences, which those of their side's morale are not. The mildest come first.
    pub fn wounds(&self, id: CharacterId) -> Vec<(AspectId, SlotId)> {
        let is_own = |slot: &&Slot| !self.is_for_morale(slot.id);
        let mut wounds: Vec<_> =
            self.slots(id).filter(is_own).filter_map(|slot| Some((slot.aspect?, slot.id))).collect();
        wounds.retain(|&(wound, _)| self.aspect(wound).is_some_and(|it| it.on == Anchor::On(id)));
        wounds.sort_by_key(|&(wound, _)| (self.size_of(wound), self.slot_of(wound).map(|slot| slot.id)));
        wounds.dedup_by_key(|&mut (wound, _)| wound);
        wounds
    }

    /// How much a consequence absorbed. A trouble may fill several slots.
    pub fn size_of(&self, wound: AspectId) -> u32 {
        self.slots_of(wound).map(|slot| self.slot_rule(slot.id).absorbs).sum()
    }

    pub fn slots_of(&self, wound: AspectId) -> impl Iterator<Item = &Slot> {
        self.scene.slots.iter().filter(move |slot| slot.aspect == Some(wound))
    }

    /// What hung on a consequence goes with it.
    pub(in crate::rules) fn tidy_after(&mut self, gone: AspectId) {
        self.scene.slots.retain(|slot| !slot.is_spare || slot.aspect.is_some());
        for character in &mut self.scene.characters {
            character.status.disabled.retain(|&(_, wound)| wound != gone);
        }
    }

    pub(in crate::rules) fn wound(
        &mut self,
        of: CharacterId,
        slot: SlotId,
        aspect: Aspect,
        harm: Option<Harm>,
        step: &mut Step,
    ) {
        step.tell(Event::Wounded { slot, aspect: aspect.clone() });
        let is_own = aspect.on == Anchor::On(of) && !self.is_for_morale(slot);
        self.character_mut(of).wounds_taken = Some(self.wounds_taken(of) + u32::from(is_own));
        self.fill_slot(of, slot, aspect.id, harm);
        self.scene.aspects.push(aspect);
    }

    /// The mildest empty slot that is worse than the one that a consequence is in.
    pub(in crate::rules) fn worse_slot(&self, id: CharacterId, aspect: AspectId) -> Option<SlotId> {
        let held = self.slot_of(aspect)?;
        self.next_worse(held, self.open_slots(id, held.harm))
    }

    fn next_worse(&self, held: &Slot, slots: impl Iterator<Item = SlotId>) -> Option<SlotId> {
        let is_worse = |rule: &SlotRule| {
            rule.absorbs > self.slot_rule(held.id).absorbs
                && rule.recovery.scar != Scar::Replaces
                && !rule.is_collateral
        };
        slots.filter(|&slot| is_worse(self.slot_rule(slot))).min_by_key(|&slot| self.slot_rule(slot).absorbs)
    }

    /// The slot that is one step better, or `None` if the consequence would be gone.
    pub(in crate::rules) fn better_slot(
        &self,
        id: CharacterId,
        held: &Slot,
    ) -> Result<Option<SlotId>, Refusal> {
        let size = |slot| self.slot_rule(slot).absorbs;
        let Some(milder) =
            self.slots(id).map(|slot| size(slot.id)).filter(|&other| other < size(held.id)).max()
        else {
            return Ok(None);
        };
        self.open_slots(id, held.harm)
            .find(|&slot| size(slot) == milder)
            .map(Some)
            .ok_or(Refusal::NoMilderSlot)
    }

    /// Moves a consequence to another slot, or with none, erases it.
    pub(in crate::rules) fn reslot(
        &mut self,
        id: CharacterId,
        aspect: AspectId,
        to: Option<SlotId>,
        step: &mut Step,
    ) {
        let Some(slot) = to else { return self.remove_aspect(aspect, step) };
        let from = self.scene.slots.iter_mut().find(|slot| slot.aspect == Some(aspect));
        let harm = from.and_then(|from| from.aspect.take().and(from.harm));
        self.scene.slots.retain(|slot| !slot.is_spare || slot.aspect.is_some());
        self.fill_slot(id, slot, aspect, harm);
        if let Some(aspect) = self.aspect(aspect) {
            step.tell(Event::Reslotted { slot, aspect: aspect.public() });
        }
    }

    /// What was ignored comes back one step worse, in a spare slot if need be. The worst go first, to make room.
    pub(in crate::rules) fn stop_shrugging(&mut self, id: CharacterId, step: &mut Step) {
        for (wound, _) in self.wounds(id).into_iter().rev() {
            let was_shrugged = self
                .aspect_mut(wound)
                .and_then(|it| it.quirk.take_if(|quirk| *quirk == Quirk::Shrugged))
                .is_some();
            let worse = self.slot_of(wound).filter(|_| was_shrugged).and_then(|held| {
                let for_any =
                    self.slots(id).map(|slot| slot.id).filter(|&slot| self.slot_rule(slot).only.is_none());
                self.next_worse(held, self.open_slots(id, held.harm).chain(for_any))
            });
            if let Some(worse) = worse {
                self.reslot(id, wound, Some(worse), step);
            }
        }
    }
}
