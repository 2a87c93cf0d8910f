//! The `colour` of a sheet, in either engine.

use super::reader::Fields;
use crate::{colour, limits};

pub fn read(fields: &Fields) -> Option<u32> {
    let node = if fields.has("color") { fields.maybe("color") } else { fields.maybe("colour") };
    let written = node.optional(|node| node.text(limits::NAME)).filter(|text| !text.is_empty())?;
    let read = colour::parse(&written);
    if read.is_none() {
        node.complain(format!("`{written}` is not a colour"), format!("Write {}.", colour::HOW_TO));
    }
    read
}
