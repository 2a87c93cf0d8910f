//! A picture of zones, the ways between them, and who stands where.

mod drawing;
mod layout;

use serde::{Deserialize, Serialize};

use super::markup::{list, signed};
use crate::rules::fate::{Anchor, Arena, Border, Passage, ZoneId};

/// All of it is plain text.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Map {
    pub(super) zones: Vec<Zone>,
    pub(super) links: Vec<Link>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Zone {
    pub name: String,
    pub tokens: Vec<Token>,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Token {
    pub name: String,
    /// It gives the colour.
    pub seat: Option<u8>,
    pub boss: Option<String>,
    pub is_minor: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Link {
    /// Places in [`Map::zones`].
    pub between: [usize; 2],
    pub way: Way,
    /// The difficulty of crossing it.
    pub barrier: Option<String>,
    pub blocks_sight: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Way {
    Open,
    Connection,
    Gap,
    /// From the first zone to the second only.
    Drop,
}

impl Zone {
    pub(super) fn new(name: &str, is_hazardous: bool, tokens: Vec<Token>) -> Self {
        Self { name: format!("{}{name}", if is_hazardous { "⚠ " } else { "" }), tokens }
    }
}

impl Link {
    pub(super) fn new(border: &Border, is_bridged: bool, barrier: Option<i32>) -> Self {
        let way = match (border.is_gap, border.is_one_way) {
            _ if is_bridged => Way::Connection,
            (true, _) => Way::Gap,
            (_, true) => Way::Drop,
            _ => Way::Open,
        };
        let between = border.between.map(|zone| usize::from(zone.0));
        Self { between, way, barrier: barrier.map(signed), blocks_sight: border.blocks_sight }
    }
}

impl Map {
    /// With nobody in it, and nothing that is hidden.
    pub(super) fn of(arena: &Arena) -> Self {
        let on = |anchor| arena.features.iter().filter(move |it| it.on == anchor && !it.hidden);
        let zone = |(id, name): (ZoneId, &String)| {
            let is_hazardous = on(Anchor::Zone(id))
                .any(|it| it.gear.is_none() && it.rules.iter().any(|rule| rule.is_forced));
            Zone::new(name, is_hazardous, Vec::new())
        };
        let link = |id| {
            let passages = || on(Anchor::Border(id)).filter_map(|it| it.passage);
            let barriers = passages()
                .filter_map(|it| if let Passage::Barrier(barrier) = it { Some(barrier.cross) } else { None });
            Link::new(arena.border(id), passages().any(|it| it == Passage::Connection), barriers.max())
        };
        Self {
            zones: arena.zone_ids().zip(&arena.zones).map(zone).collect(),
            links: arena.border_ids().map(link).collect(),
        }
    }

    pub fn svg(&self) -> String {
        drawing::draw(self).into_string()
    }

    pub fn alt_text(&self) -> String {
        let token = |token: &Token| {
            token.boss.as_ref().map_or(token.name.clone(), |boss| format!("{boss}'s {}", token.name))
        };
        let held = self.zones.iter().filter(|zone| !zone.tokens.is_empty());
        let places =
            held.map(|zone| format!(" In {}: {}.", zone.name, list(zone.tokens.iter().map(token), "and")));
        let links = self.links.iter().map(|link| {
            let [a, b] = link.between.map(|place| &self.zones[place].name);
            let way = match link.way {
                Way::Open => "open",
                Way::Connection => "a connection",
                Way::Gap => "no way across",
                Way::Drop => "one way only",
            };
            let way = link
                .barrier
                .as_ref()
                .filter(|_| link.way != Way::Gap)
                .map_or(way.to_owned(), |rating| format!("a barrier at {rating}"));
            format!(" {a} to {b}: {way}{}.", if link.blocks_sight { ", out of sight" } else { "" })
        });
        format!("Map of {} zones.{}", self.zones.len(), places.chain(links).collect::<String>())
    }
}
