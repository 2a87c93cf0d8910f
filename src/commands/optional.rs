//! The commands of the optional rules, and the options that they add to others.

use super::Kind::{Flag, Number, Pick};
use super::player::NARRATION;
use super::{Command, Does, Opt, opt};
use crate::rules::Verb;

pub(super) const PART: Opt = opt("part", Pick, "Where you aim at a zombie");
pub(super) const SHED: Opt =
    opt("shed", Flag, "For a GM: offer to take away 1 Doom, in place of giving a point");
pub(super) const POWER: Opt = opt("power", Pick, "The slot that a spell uses");

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Command { name: "spell heal", about: "Cast the healing spell", does: Does::Play(Verb::Heal), options: &[
        opt("target", Pick, "On whom"),
        opt("heals", Pick, "Stress or consequences"),
        NARRATION,
    ]},
    Command { name: "spell recharge", about: "Clear a spell slot, for a consequence or points", does: Does::Play(Verb::Recharge), options: &[
        opt("power", Pick, "Which slot"),
        opt("slot", Pick, "The consequence that you take, if any"),
    ]},
    Command { name: "spell block", about: "Cast a spell across a way out of your zone", does: Does::Play(Verb::Ward), options: &[
        opt("stunt", Pick, "Which spell"), opt("zone", Pick, "The zone on the other side"), POWER, NARRATION,
    ]},
    Command { name: "haul", about: "See whether your side can carry a load", does: Does::Play(Verb::Haul), options: &[
        opt("load", Pick, "Its rating"),
        opt("porters", Number, "How many unskilled porters help"),
        opt("shed", Flag, "Whether you take your armour off"),
        opt("divisible", Flag, "Whether you could take only part of it; true if left out"),
        opt("burden", Pick, "What you do if it is too heavy"),
    ]},
    Command { name: "escalate", about: "Turn an argument into a fight", does: Does::Play(Verb::Escalate), options: &[] },
    Command { name: "atone", about: "Give up refresh to remove Doom", does: Does::Play(Verb::Atone), options: &[
        opt("points", Number, "How much"),
    ]},
];
