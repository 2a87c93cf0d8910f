//! Troubles: consequences that have a number of boxes, and lose them with time. It is in force wherever a ruleset joins
//! its slots.

use serde::{Deserialize, Serialize};

use super::{Hooks, has_no};
use crate::rules::Text;
use crate::rules::fate::{Absorbing, AspectId, Conflict, Hit, Interlude, Step};

has_no!(Numbers, Mark, Refusal, Verb, Topic);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    /// It has this many boxes now.
    TroubleResized(Text, usize),
}

pub(super) struct Rule;

impl Hooks for Rule {
    /// A breather erases one trouble of one box that is not being treated. A rest takes a box from every one.
    fn scene_ended(&self, conflict: &mut Conflict, interlude: Interlude, step: &mut Step) {
        for id in conflict.fighters().filter(|_| is_in_force(conflict)).collect::<Vec<_>>() {
            let mut troubles: Vec<_> = conflict.wounds(id).into_iter().map(|(trouble, _)| trouble).collect();
            if interlude == Interlude::Scene {
                let is_untreated = |it| conflict.slots_of(it).all(|slot| slot.mending.is_none());
                troubles.retain(|&it| conflict.slots_of(it).count() == 1 && is_untreated(it));
                troubles.truncate(1);
            }
            troubles.into_iter().for_each(|trouble| shrink(conflict, trouble, step));
        }
    }

    /// With no box left to add, it is the engine's to deal with.
    fn worsen(&self, conflict: &mut Conflict, hit: Hit, wound: AspectId, step: &mut Step) -> bool {
        let spare = conflict.open_slots(hit.target, Some(hit.harm)).next();
        let Some(slot) = spare.filter(|_| is_in_force(conflict)) else { return false };
        conflict.fill_slot(hit.target, slot, wound, Some(hit.harm));
        tell_size(conflict, wound, step);
        true
    }

    fn mend(&self, conflict: &mut Conflict, wound: AspectId, step: &mut Step) -> bool {
        is_in_force(conflict).then(|| shrink(conflict, wound, step)).is_some()
    }
}

pub fn is_in_force(conflict: &Conflict) -> bool {
    conflict.rules().harm.absorbing == Absorbing::Joined
}

fn tell_size(conflict: &Conflict, trouble: AspectId, step: &mut Step) {
    if let Some(aspect) = conflict.aspect(trouble) {
        step.tell(Happening::TroubleResized(aspect.text.clone(), conflict.slots_of(trouble).count()));
    }
}

fn shrink(conflict: &mut Conflict, trouble: AspectId, step: &mut Step) {
    if conflict.slots_of(trouble).count() == 1 {
        return conflict.remove_aspect(trouble, step);
    }
    if let Some(slot) = conflict.scene.slots.iter_mut().rfind(|slot| slot.aspect == Some(trouble)) {
        slot.aspect = None;
    }
    tell_size(conflict, trouble, step);
}
