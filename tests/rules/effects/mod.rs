//! The one list of effects, under each thing that can have them.

mod aims;
mod gms_hand;
mod improvised;
mod places;
mod triggers;

use crate::bout::*;

/// A duel with no points, in which one fighter has a stunt called Knack.
fn knack(fighter: &str, keys: &str) -> Bout {
    bare().where_sheet(fighter, &format!("[[custom_stunts]]\nname = \"Knack\"\n{keys}"))
}

/// Ace, at +4, attacks Brick, at +3.
fn attack(dice: &str) -> String {
    format!("ann: /attack skill:Fight\ndice {dice}\nbob: [Defend with Fight]")
}
