//! A piece of gear: on a sheet, in an arena, or dropped by an event.

use super::index::Index;
use super::stunt::{self, Bearer};
use crate::content::read::reader::{Fields, Node};
use crate::limits;
use crate::rules::Text;
use crate::rules::fate::{Gear, Item};

pub fn ratings(fields: &Fields) -> Gear {
    Gear {
        weapon: fields.maybe("weapon").count(0..=4),
        armor: fields.maybe("armor").count(0..=4),
        is_secure: fields.maybe("secure").is_true(),
    }
}

/// Its name alone, or a table that says more about it. `zones` are those that its rules may name.
pub fn item(node: Node, index: &Index, zones: &[String]) -> Item {
    if !node.is_table() {
        return Item { name: node.text(limits::ASPECT).into(), gear: Gear::default(), rules: Vec::new() };
    }
    node.table(|fields| {
        let name = Text::from(fields.get("name").text(limits::ASPECT));
        Item {
            gear: ratings(fields),
            rules: stunt::rules(fields.maybe("rules"), (&name, Bearer::Gear), index, zones),
            name,
        }
    })
}
