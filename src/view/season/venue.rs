//! An arena as its file has it, without its secrets.

use crate::rules::fate::Arena;
use crate::view::Screen;
use crate::view::map::Map;

/// All of it is plain text.
pub struct Venue {
    pub(in crate::view) name: String,
    pub(in crate::view) description: String,
    pub(in crate::view) home_of: Option<String>,
    pub(in crate::view) features: Vec<String>,
    pub(in crate::view) map: Option<Map>,
}

impl Venue {
    pub fn of(arena: &Arena) -> Self {
        Self {
            name: arena.name.clone(),
            description: arena.description.clone(),
            home_of: arena.home_of.clone(),
            features: arena.features.iter().filter(|it| !it.hidden).map(|it| it.text.to_string()).collect(),
            map: Some(Map::of(arena)),
        }
    }
}

impl Screen<'_> {
    pub fn venue(&self) -> Venue {
        self.engine().venue()
    }
}
