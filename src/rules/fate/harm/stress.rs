//! Stress tracks and consequence slots: what a character has left.

use serde::{Deserialize, Serialize};

use crate::rules::Keyed;
use crate::rules::choice::ids;
use crate::rules::fate::{
    AspectId, CharacterId, Conflict, Event, Owner, Part, Refusal, Scope, SlotRule, Step, StuntId,
};

ids! {
    /// A kind of damage: a place in the ruleset's list of tracks.
    Harm(u8);
    /// A place in the ruleset's list of consequence slots.
    SlotId(u8);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Track {
    pub owner: Owner,
    pub harm: Harm,
    /// Each box's value, and whether it is marked.
    pub boxes: Vec<(u32, bool)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub owner: Owner,
    pub id: SlotId,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aspect: Option<AspectId>,
    /// What caused the consequence in it, unless that was a GM.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harm: Option<Harm>,
    /// Once it has been treated, how many interludes of its kind have still to pass.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mending: Option<u8>,
    /// Whether it lasts only as long as what is in it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_spare: bool,
}

/// One of a character's stress boxes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoxId {
    pub harm: Harm,
    pub place: u8,
}

impl Keyed for BoxId {
    fn key(self) -> i32 {
        u16::from_be_bytes([self.harm.0, self.place]).into()
    }

    fn from_key(key: i32) -> Option<Self> {
        let [harm, place] = u16::try_from(key).ok()?.to_be_bytes();
        Some(Self { harm: Harm(harm), place })
    }
}

impl Conflict {
    /// What a side shares is its fighters' to mark.
    fn holds(&self, id: CharacterId, owner: Owner) -> bool {
        owner == Owner::Character(id) || self.is_major(id) && self.shares(id, owner)
    }

    fn holder(&self, id: CharacterId, scope: Scope) -> Owner {
        self.owner(id, if self.is_major(id) { scope } else { Scope::Character })
    }

    pub fn tracks(&self, id: CharacterId) -> impl Iterator<Item = &Track> {
        self.scene.tracks.iter().filter(move |track| self.holds(id, track.owner))
    }

    /// The track that takes `harm`.
    pub fn track(&self, id: CharacterId, harm: Harm) -> Option<&Track> {
        self.tracks(id)
            .find(|track| track.harm == harm)
            .or_else(|| self.tracks(id).next().filter(|_| !self.is_fighter(id)))
    }

    pub fn slots(&self, id: CharacterId) -> impl Iterator<Item = &Slot> {
        self.scene.slots.iter().filter(move |slot| self.holds(id, slot.owner))
    }

    pub fn slot_rule(&self, slot: SlotId) -> &SlotRule {
        &self.rules().slots[usize::from(slot.0)]
    }

    /// Each of a character's boxes, with its value and whether it is marked.
    pub fn boxes(&self, id: CharacterId) -> impl Iterator<Item = (BoxId, u32, bool)> {
        self.tracks(id).flat_map(Track::each_box)
    }

    /// The boxes that are `marked`, or else clear, of the track that takes `harm`.
    pub fn boxes_for(&self, id: CharacterId, harm: Harm, marked: bool) -> impl Iterator<Item = (BoxId, u32)> {
        let boxes = self.track(id, harm).into_iter().flat_map(Track::each_box);
        boxes.filter(move |&(.., is_marked)| is_marked == marked).map(|(which, value, _)| (which, value))
    }

    /// Gives someone the tracks and slots on their sheet that they do not already have.
    pub(in crate::rules) fn issue_tracks(&mut self, id: CharacterId) {
        let is_phase_two = matches!(self.character(id).part, Part::Fighter { is_phase_two: true, .. });
        for (harm, boxes) in self.rules().tracks_for(self.sheet(id), is_phase_two) {
            if self.tracks(id).all(|track| track.harm != harm) {
                let (owner, boxes) = (self.holder(id, self.rules().track(harm).scope), boxes.into_iter());
                self.scene.tracks.push(Track {
                    owner,
                    harm,
                    boxes: boxes.map(|value| (value, false)).collect(),
                });
            }
        }
        self.scene.tracks.sort_by_key(|track| track.harm);
        for slot in self.rules().slots_for(self.sheet(id)) {
            if self.slots(id).all(|held| held.id != slot) {
                let owner = self.holder(id, self.slot_rule(slot).scope);
                self.scene.slots.push(Slot {
                    owner,
                    id: slot,
                    aspect: None,
                    harm: None,
                    mending: None,
                    is_spare: false,
                });
            }
        }
    }

    pub(in crate::rules) fn mark(&mut self, id: CharacterId, which: BoxId, marked: bool) {
        let owner = self.holder(id, self.rules().track(which.harm).scope);
        let track =
            self.scene.tracks.iter_mut().find(|track| (track.owner, track.harm) == (owner, which.harm));
        if let Some(found) = track.and_then(|track| track.boxes.get_mut(usize::from(which.place))) {
            found.1 = marked;
        }
    }

    /// Clears the highest marked boxes. In a mob they may be anyone's.
    pub(in crate::rules) fn heal(&mut self, id: CharacterId, harm: Harm, count: u32, step: &mut Step) {
        let mut marked = self.marked_boxes(id, harm);
        marked.sort_by_key(|&(.., value)| std::cmp::Reverse(value));
        for (of, which, value) in marked.into_iter().take(count as usize) {
            self.mark(of, which, false);
            step.tell(Event::StressAdjusted { of, harm, value, marked: false });
        }
    }

    /// Damage to a vehicle is not healed: it is repaired.
    pub(in crate::rules) fn is_to_a_vehicle(&self, id: CharacterId, harm: Harm) -> bool {
        harm == self.rules().gear.harm && self.sheet(id).extras.ride.is_some()
    }

    /// Whether a stunt of `me` can undo this harm to `patient`. A vehicle takes a stunt of the skill that repairs it. One
    /// that names no skill will do from a rider who is trained in that.
    pub(in crate::rules) fn may_mend(
        &self,
        (me, stunt): (CharacterId, StuntId),
        patient: CharacterId,
        harm: Harm,
    ) -> Result<(), Refusal> {
        let own = self.stunt(me, stunt).and_then(|stunt| stunt.conditions.skill);
        match self.rules().extras.ride.as_ref().and_then(|ride| ride.repaired_with) {
            _ if !self.is_to_a_vehicle(patient, harm) => Ok(()),
            None if me == patient => Ok(()),
            None => Err(Refusal::NothingToClear { harm, of_an_ally: true }),
            Some(skill) if own == Some(skill) => Ok(()),
            Some(skill)
                if own.is_none() && me == patient && self.rules().is_trained(self.own_rating(me, skill)) =>
            {
                Ok(())
            }
            Some(skill) => Err(Refusal::NeedsRepair(skill)),
        }
    }

    pub(in crate::rules) fn marked_boxes(
        &self,
        id: CharacterId,
        harm: Harm,
    ) -> Vec<(CharacterId, BoxId, u32)> {
        let of =
            |member| self.boxes_for(member, harm, true).map(move |(which, value)| (member, which, value));
        self.members(id).flat_map(of).collect()
    }

    /// If that slot is taken, they get a spare one like it.
    pub(in crate::rules) fn fill_slot(
        &mut self,
        id: CharacterId,
        slot: SlotId,
        aspect: AspectId,
        harm: Option<Harm>,
    ) {
        let owner = self.holder(id, self.slot_rule(slot).scope);
        let filled = Slot { owner, id: slot, aspect: Some(aspect), harm, mending: None, is_spare: false };
        match self
            .scene
            .slots
            .iter_mut()
            .find(|held| (held.owner, held.id, held.aspect) == (owner, slot, None))
        {
            Some(found) => *found = filled,
            None => self.scene.slots.push(Slot { is_spare: true, ..filled }),
        }
    }
}

impl Track {
    fn each_box(&self) -> impl Iterator<Item = (BoxId, u32, bool)> {
        (0..)
            .zip(&self.boxes)
            .map(|(place, &(value, marked))| (BoxId { harm: self.harm, place }, value, marked))
    }
}
