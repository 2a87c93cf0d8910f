//! A picture of zones, the ways between them, and who stands where.

mod drawing;
mod layout;

use serde::{Deserialize, Serialize};

use super::markup::list;
use crate::rules::fate::Border;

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

impl Way {
    pub(super) fn of(border: &Border, is_bridged: bool) -> Self {
        match (border.is_gap, border.is_one_way) {
            _ if is_bridged => Self::Connection,
            (true, _) => Self::Gap,
            (_, true) => Self::Drop,
            _ => Self::Open,
        }
    }
}

impl Map {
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
