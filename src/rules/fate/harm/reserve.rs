//! What someone has left to absorb a hit with, and the ways to do it under each game's rule.

use serde::{Deserialize, Serialize};

use crate::rules::Keyed;
use crate::rules::fate::{BoxId, CharacterId, Conflict, Harm, Roll, SlotId};

/// The consequences of one hit are worded on one form, which has this many fields at most.
const WOUNDS_AT_ONCE: usize = 5;
/// No hit is this large.
pub const ANY_HIT: u32 = 99;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Absorbing {
    /// One box at most, and any number of consequences, add up to the hit.
    OneBox,
    /// The same, with any number of boxes that are each worth one.
    ManyBoxes,
    /// One box, or else the next consequence, takes it all.
    WholeHit,
    /// The consequences are further boxes of the track.
    Continuous,
    /// The smallest consequence that is as large as the hit takes it all.
    Banded,
    /// Slots are boxes, which are shared out among any number of consequences.
    Joined,
}

/// One way to absorb a hit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// How many boxes, where each is worth one. Otherwise the place of the box, from 1.
    stress: u8,
    /// A bit for each [`SlotId`].
    slots: u32,
    /// A bit for each of those slots, in order, that belongs to the same consequence as the one before.
    joins: u8,
}

#[derive(Debug, Clone, Copy)]
struct Open {
    id: SlotId,
    absorbs: u32,
    /// Among all their slots, from 1.
    rank: u32,
    /// Whether the one before it would do just as well.
    is_twin: bool,
}

pub struct Reserve {
    absorbing: Absorbing,
    /// The clear ones, with their values, from the lowest.
    boxes: Vec<(BoxId, u32)>,
    /// Of the whole track.
    length: u32,
    slots: Vec<Open>,
    collateral: Vec<Open>,
    /// How many more consequences they can have.
    room: usize,
}

impl Way {
    fn new(stress: u8, slots: impl IntoIterator<Item = Open>) -> Self {
        Self { stress, slots: slots.into_iter().fold(0, |bits, slot| bits | 1 << slot.id.0), joins: 0 }
    }

    pub fn slots(self) -> impl Iterator<Item = SlotId> {
        (0..32).filter(move |bit| self.slots >> bit & 1 == 1).map(SlotId)
    }

    /// The slots of each consequence.
    pub fn wounds(self) -> Vec<Vec<SlotId>> {
        let mut wounds: Vec<Vec<_>> = Vec::new();
        for (nth, slot) in self.slots().enumerate() {
            match wounds.last_mut().filter(|_| nth < 8 && self.joins >> nth & 1 == 1) {
                Some(wound) => wound.push(slot),
                None => wounds.push(vec![slot]),
            }
        }
        wounds
    }
}

/// No way has both a box and joins, so they share a byte. The top bit of it says which.
impl Keyed for Way {
    fn key(self) -> i32 {
        (self.slots << 8) as i32
            | i32::from(if self.joins == 0 { self.stress } else { 0x80 | self.joins >> 1 })
    }

    fn from_key(key: i32) -> Option<Self> {
        let (slots, low) = (u32::try_from(key).ok()? >> 8, key as u8);
        Some(if low < 0x80 {
            Self { stress: low, slots, joins: 0 }
        } else {
            Self { stress: 0, slots, joins: low << 1 }
        })
    }
}

impl Conflict {
    /// That of whoever an attack would hit.
    pub fn reserve_against(&self, roll: &Roll) -> Option<Reserve> {
        let harm = roll.action.deed.harm()?;
        Some(self.reserve(self.victim(roll.action.rival, harm), harm))
    }

    pub fn reserve(&self, id: CharacterId, harm: Harm) -> Reserve {
        let absorbing = self.rules().absorbing_for(self.sheet(id));
        let mut boxes: Vec<_> = self.boxes_for(id, harm, false).collect();
        boxes.sort_by_key(|&(_, value)| value);
        if self.mecha(id).is_some() && absorbing == Absorbing::ManyBoxes {
            let own = self.track(id, harm).map(|track| track.harm);
            boxes.extend(
                self.boxes(id)
                    .filter(|(which, _, marked)| !marked && Some(which.harm) != own)
                    .map(|(which, value, _)| (which, value)),
            );
        }
        let (mut slots, mut collateral) = (Vec::<Open>::new(), Vec::new());
        for slot in self.open_slots(id, Some(harm)) {
            let (rule, rank) = (
                self.slot_rule(slot),
                1 + self
                    .slots(id)
                    .filter(|held| held.id < slot && !self.slot_rule(held.id).is_collateral)
                    .count() as u32,
            );
            let list = if rule.is_collateral { &mut collateral } else { &mut slots };
            let is_twin = list.last().is_some_and(|last| self.slot_rule(last.id).name == rule.name);
            list.push(Open { id: slot, absorbs: rule.absorbs, rank, is_twin });
        }
        let room = self
            .rules()
            .harm
            .most_consequences
            .map_or(usize::MAX, |most| most.saturating_sub(self.wounds(id).len()));
        slots.retain(|_| room > 0);
        let length = self.track(id, harm).map_or(0, |track| track.boxes.len() as u32);
        Reserve { absorbing, boxes, length, slots, collateral, room: room.min(WOUNDS_AT_ONCE) }
    }
}

impl Reserve {
    #[must_use]
    pub(super) fn without_boxes(self) -> Self {
        Self { boxes: Vec::new(), collateral: Vec::new(), ..self }
    }

    #[must_use]
    pub(super) fn banded(self) -> Self {
        Self { absorbing: Absorbing::Banded, ..self }
    }

    /// The boxes that a way marks.
    pub fn boxes_of(&self, way: Way) -> Vec<(BoxId, u32)> {
        match self.absorbing {
            Absorbing::ManyBoxes => self.boxes.iter().copied().take(way.stress.into()).collect(),
            _ => self.boxes.iter().copied().filter(|(which, _)| which.place + 1 == way.stress).collect(),
        }
    }

    /// The least stress that takes so much, and how much it could take.
    fn stress(&self, damage: u32) -> Option<(u8, u32)> {
        match self.absorbing {
            _ if damage == 0 => Some((0, 0)),
            Absorbing::ManyBoxes => (damage as usize <= self.boxes.len()).then_some((damage as u8, damage)),
            _ => self
                .boxes
                .iter()
                .find(|&&(_, value)| value >= damage)
                .map(|&(which, value)| (which.place + 1, value)),
        }
    }

    /// Every way with nothing to spare, cheapest first.
    pub fn ways(&self, damage: u32) -> Vec<Way> {
        let mut ways = self.priced_ways(damage);
        // Among equals, the later slots go first: they are the extra ones, which take one harm only.
        ways.sort_by_key(|&(cost, way)| (cost, way.wounds().len(), std::cmp::Reverse(way.slots)));
        ways.into_iter().map(|(_, way)| way).collect()
    }

    /// Each with how much its consequences absorb.
    fn priced_ways(&self, damage: u32) -> Vec<(u32, Way)> {
        let by_stress = self.stress(damage).map(|(stress, _)| (0, Way::new(stress, [])));
        let alone = |slot: &Open| (slot.absorbs, Way::new(0, [*slot]));
        let mut ways = match self.absorbing {
            Absorbing::OneBox | Absorbing::ManyBoxes => self.sums(damage),
            Absorbing::WholeHit => by_stress.into_iter().chain(self.slots.first().map(alone)).collect(),
            Absorbing::Continuous => Vec::from_iter(
                by_stress.or(self.slots.iter().find(|slot| self.length + slot.rank >= damage).map(alone)),
            ),
            Absorbing::Banded => {
                let fitting = self.slots.iter().filter(|slot| slot.absorbs >= damage);
                Vec::from_iter(by_stress.or(fitting.min_by_key(|slot| slot.absorbs).map(alone)))
            }
            Absorbing::Joined => by_stress.into_iter().chain(self.joinings(damage)).collect(),
        };
        let aside = |slot: &Open| {
            Some((slot.absorbs + 1, Way::new(self.stress(damage.saturating_sub(slot.absorbs))?.0, [*slot])))
        };
        ways.extend(self.collateral.iter().filter_map(aside));
        ways
    }

    /// A bigger box than needed, or a consequence that absorbs nothing, is only ever worse, and is left out.
    fn sums(&self, damage: u32) -> Vec<(u32, Way)> {
        let way = |picked: u32| {
            let slots = || self.slots.iter().zip(0..).filter(move |(_, place)| picked >> place & 1 == 1);
            let wounds: u32 = slots().map(|(slot, _)| slot.absorbs).sum();
            let (stress, value) = self.stress(damage.saturating_sub(wounds))?;
            let is_needed = |(slot, place): (&Open, u32)| {
                wounds - slot.absorbs + value < damage && (!slot.is_twin || picked >> (place - 1) & 1 == 1)
            };
            slots().all(is_needed).then(|| (wounds, Way::new(stress, slots().map(|(slot, _)| *slot))))
        };
        let subsets = 0..1_u32 << self.slots.len().min(12);
        subsets.filter(|picked| picked.count_ones() as usize <= self.room).filter_map(way).collect()
    }

    /// Each way to share out as many boxes as it takes, with the larger consequences first.
    fn joinings(&self, damage: u32) -> Vec<(u32, Way)> {
        let size = self.slots.first().map_or(1, |slot| slot.absorbs);
        let Some(slots) =
            self.slots.get(..damage.div_ceil(size) as usize).filter(|slots| (1..=8).contains(&slots.len()))
        else {
            return Vec::new();
        };
        let ways = (0..1_u8 << (slots.len() - 1))
            .map(|joins| Way { joins: joins << 1, ..Way::new(0, slots.iter().copied()) });
        let is_in_order = |way: &Way| {
            way.wounds().len() <= self.room && way.wounds().is_sorted_by(|a, b| a.len() >= b.len())
        };
        ways.filter(is_in_order).map(|way| (size * slots.len() as u32, way)).collect()
    }

    /// The biggest hit that would not take them out.
    pub fn capacity(&self) -> u32 {
        let stress = match self.absorbing {
            Absorbing::ManyBoxes => self.boxes.len() as u32,
            _ => self.boxes.last().map_or(0, |&(_, value)| value),
        };
        let mut sizes: Vec<_> = self.slots.iter().map(|slot| slot.absorbs).collect();
        sizes.sort_unstable_by(|a, b| b.cmp(a));
        let own = match self.absorbing {
            Absorbing::OneBox | Absorbing::ManyBoxes => stress + sizes.iter().take(self.room).sum::<u32>(),
            Absorbing::WholeHit => sizes.first().map_or(0, |_| ANY_HIT),
            Absorbing::Continuous => self.slots.last().map_or(0, |slot| self.length + slot.rank),
            Absorbing::Banded => sizes.first().copied().unwrap_or(0),
            Absorbing::Joined => sizes.iter().sum(),
        };
        self.collateral.iter().map(|slot| slot.absorbs + stress).fold(own.max(stress), u32::max)
    }

    /// How much the cheapest consequences for a hit absorb, or more than any could if it takes them out.
    pub fn wounds(&self, damage: u32) -> u32 {
        if self.stress(damage).is_some() {
            0
        } else {
            self.priced_ways(damage).into_iter().map(|(cost, _)| cost).min().unwrap_or(u32::MAX)
        }
    }

    /// Leaves out the biggest slot, for an attacker who can force a second consequence.
    pub fn hold_back_a_slot(&mut self) {
        let largest = (0..self.slots.len()).max_by_key(|&place| self.slots[place].absorbs);
        largest.into_iter().for_each(|place| _ = self.slots.remove(place));
        self.slots.iter_mut().for_each(|slot| slot.is_twin = false);
    }

    /// Takes a hit with stress if that will do, and otherwise at the greatest cost. False if it takes them out.
    pub fn absorb(&mut self, damage: u32) -> bool {
        let survives = damage <= self.capacity();
        match self.stress(damage).map(|(stress, _)| self.boxes_of(Way::new(stress, []))) {
            Some(marked) => self.boxes.retain(|clear| !marked.contains(clear)),
            None => {
                self.boxes.truncate(if self.absorbing == Absorbing::ManyBoxes {
                    0
                } else {
                    self.boxes.len().saturating_sub(1)
                });
                (self.slots, self.collateral) = Default::default();
            }
        }
        survives
    }
}
