//! The place a match is fought in: its zones, the borders between them, and the aspects it starts with.

use serde::{Deserialize, Serialize};

use crate::rules::choice::ids;
use crate::rules::fate::{Anchor, Gear, Passage, RandomEvent, Stunt};
use crate::rules::{SeatId, Text, is_default};

ids! {
    /// A place in [`Arena::zones`].
    ZoneId(u8);
    /// A place in [`Arena::borders`].
    BorderId(u8);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub name: String,
    pub worldline: Text,
    pub description: String,
    /// The fighter who chose it. An arena that is nobody's home is generic.
    pub home_of: Option<String>,
    /// Never empty.
    pub zones: Vec<String>,
    pub borders: Vec<Border>,
    /// Where each seat starts. If there are more seats than this, it repeats.
    pub starts: Vec<ZoneId>,
    pub features: Vec<Feature>,
    pub event: Option<RandomEvent>,
    /// It is never rolled for a match.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_only_by_name: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Border {
    pub between: [ZoneId; 2],
    /// Whether it takes a connection aspect to get across.
    pub is_gap: bool,
    pub blocks_sight: bool,
    /// It leads from the first zone to the second, and only someone who flies can come back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_one_way: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feature {
    pub text: Text,
    pub on: Anchor,
    pub passage: Option<Passage>,
    pub gear: Option<Gear>,
    /// Open to everyone.
    pub free_invokes: u32,
    pub hidden: bool,
    /// Whoever is where it is has these, or if it is gear, whoever carries it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Vec<Stunt>,
}

impl Border {
    pub fn open(between: [ZoneId; 2]) -> Self {
        Self { between, is_gap: false, blocks_sight: false, is_one_way: false }
    }

    pub fn leads_out_of(&self, zone: ZoneId) -> bool {
        !self.is_one_way || self.between[0] == zone
    }
}

impl Arena {
    /// Without what is written in its own ruleset's skills and tracks, which would mean nothing in another's.
    #[must_use]
    pub fn abroad(&self) -> Self {
        let mut arena = Self { event: None, ..self.clone() };
        arena.features.iter_mut().for_each(|feature| feature.rules.retain(Stunt::is_portable));
        arena
    }

    pub fn zone_ids(&self) -> impl Iterator<Item = ZoneId> + use<> {
        (0..self.zones.len() as u8).map(ZoneId)
    }

    pub fn border_ids(&self) -> impl Iterator<Item = BorderId> + use<> {
        (0..self.borders.len() as u8).map(BorderId)
    }

    pub fn border(&self, id: BorderId) -> &Border {
        &self.borders[usize::from(id.0)]
    }

    pub fn start(&self, seat: SeatId) -> ZoneId {
        self.starts.iter().cycle().nth(seat.0.into()).copied().unwrap_or(ZoneId(0))
    }

    /// Each zone that shares a border with `zone`.
    pub fn neighbours(&self, zone: ZoneId) -> impl Iterator<Item = (BorderId, ZoneId)> {
        self.border_ids().filter_map(move |id| match self.border(id).between {
            [here, there] | [there, here] if here == zone => Some((id, there)),
            _ => None,
        })
    }

    /// The fewest borders between two zones, going only over those that `allows`.
    pub fn distance(&self, from: ZoneId, to: ZoneId, allows: impl Fn(BorderId) -> bool) -> Option<u32> {
        let mut found = vec![(from, 0)];
        for next in 0.. {
            let &(zone, distance) = found.get(next)?;
            if zone == to {
                return Some(distance);
            }
            for (border, there) in self.neighbours(zone) {
                if found.iter().all(|&(seen, _)| seen != there) && allows(border) {
                    found.push((there, distance + 1));
                }
            }
        }
        None
    }
}
