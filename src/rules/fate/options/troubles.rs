//! Troubles: consequences that have a number of boxes, and lose them with time.

use super::Happening;
use crate::rules::fate::{Absorbing, AspectId, Conflict, Hit, Interlude, Step};

impl Conflict {
    pub fn has_troubles(&self) -> bool {
        self.rules().harm.absorbing == Absorbing::Troubles
    }

    fn tell_size(&self, trouble: AspectId, step: &mut Step) {
        if let Some(aspect) = self.aspect(trouble) {
            step.note(Happening::TroubleResized(aspect.text.clone(), self.slots_of(trouble).count()));
        }
    }

    /// Whether it was a trouble, and there was a box to add.
    pub(in crate::rules::fate) fn grow_trouble(
        &mut self,
        hit: Hit,
        trouble: AspectId,
        step: &mut Step,
    ) -> bool {
        let Some(slot) = self.open_slots(hit.target, Some(hit.harm)).next().filter(|_| self.has_troubles())
        else {
            return false;
        };
        self.fill_slot(hit.target, slot, trouble, Some(hit.harm));
        self.tell_size(trouble, step);
        true
    }

    pub(in crate::rules::fate) fn shrink_trouble(&mut self, trouble: AspectId, step: &mut Step) {
        if self.slots_of(trouble).count() == 1 {
            return self.remove_aspect(trouble, step);
        }
        self.scene
            .slots
            .iter_mut()
            .rfind(|slot| slot.aspect == Some(trouble))
            .into_iter()
            .for_each(|slot| slot.aspect = None);
        self.tell_size(trouble, step);
    }

    /// A breather erases one trouble of one box that is not being treated. A rest takes a box from every one.
    pub(super) fn ease_troubles(&mut self, interlude: Interlude, step: &mut Step) {
        for id in self.fighters().filter(|_| self.has_troubles()).collect::<Vec<_>>() {
            let mut troubles: Vec<_> = self.wounds(id).into_iter().map(|(trouble, _)| trouble).collect();
            if interlude == Interlude::Scene {
                troubles.retain(|&it| {
                    self.slots_of(it).count() == 1 && self.slots_of(it).all(|slot| slot.mending.is_none())
                });
                troubles.truncate(1);
            }
            troubles.into_iter().for_each(|trouble| self.shrink_trouble(trouble, step));
        }
    }
}
