//! The commands of Paper Story. `/attack`, `/brace`, `/assist`, `/end`, `/concede` and `/roll` work there too.

use super::Kind::{Flag, Number, Pick, Text};
use super::{Command, Does, Opt, opt};
use crate::rules::Verb;

const NARRATION: Opt = opt("narration", Text, "What it looks like");
const ALLY: Opt = opt("target", Pick, "Which ally");
const SKILL: Opt = opt("skill", Pick, "Another skill that suits the situation, in place of the usual one");
const STARS: Opt = opt("amount", Number, "How much Star Power");

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Command { name: "paper technique", about: "Use one of your techniques", does: Does::Play(Verb::Technique), options: &[
        opt("technique", Pick, "Which"),
        opt("target", Pick, "On whom"),
        NARRATION,
    ]},
    Command { name: "paper item", about: "Use an item", does: Does::Play(Verb::Use), options: &[
        opt("item", Pick, "Which"),
        opt("target", Pick, "On whom"),
        opt("check", Flag, "Aim it or administer it, for extra effects, at the risk of wasting it"), NARRATION, SKILL,
    ]},
    Command { name: "paper nudge", about: "Nudge the check that you have on the table", does: Does::Play(Verb::Nudge), options: &[
        opt("die", Pick, "The face of the die to nudge, or \"best\" for the best safe nudge"),
        opt("face", Number, "What to nudge it up to"),
    ]},
    Command { name: "paper keep", about: "Keep your check as it stands, or accept a lower grade", does: Does::Play(Verb::Keep), options: &[
        opt("grade", Pick, "A lower grade"),
    ]},
    Command { name: "paper pick", about: "Spend grades or Star Power on an effect", does: Does::Play(Verb::Buy), options: &[
        opt("perk", Pick, "Which effect"),
        opt("trait", Pick, "For a technique that you are making up"),
        opt("status", Pick, "For a new status"),
        opt("quality", Pick, "For a personal trait"),
        opt("element", Pick, "For an element"),
        opt("target", Pick, "For a target"),
        opt("item", Pick, "For an item to mix in"),
    ]},
    Command { name: "paper aid", about: "Give first aid", does: Does::Play(Verb::Aid), options: &[opt("target", Pick, "To whom"), NARRATION, SKILL] },
    Command { name: "paper tattle", about: "Learn about the enemy, a place or a hazard", does: Does::Play(Verb::Tattle), options: &[
        NARRATION, opt("about", Text, "A place or a hazard, in place of the enemy"), SKILL,
    ]},
    Command { name: "paper steady", about: "Shake off your ailments", does: Does::Play(Verb::Steady), options: &[NARRATION, SKILL] },
    Command { name: "paper swap", about: "Swap places with an ally", does: Does::Play(Verb::Swap), options: &[ALLY, SKILL] },
    Command { name: "paper equip", about: "Change your gear", does: Does::Play(Verb::Equip), options: &[opt("item", Pick, "To what"), SKILL] },
    Command { name: "paper flee", about: "Try to get away from the battle", does: Does::Play(Verb::Flee), options: &[NARRATION, SKILL] },
    Command { name: "paper cheer", about: "Cheer an ally, for their FP or SP", does: Does::Play(Verb::Cheer), options: &[
        ALLY,
        opt("currency", Pick, "FP or SP"), NARRATION, SKILL,
    ]},
    Command { name: "paper appeal", about: "Play to the crowd, for Star Power", does: Does::Play(Verb::Appeal), options: &[NARRATION, SKILL] },
    Command { name: "paper stylish", about: "Make your next check a stylish move", does: Does::Play(Verb::Stylish), options: &[] },
    Command { name: "paper specialty", about: "Claim a specialisation for your next check", does: Does::Play(Verb::Specialise), options: &[
        opt("specialty", Pick, "Which"),
    ]},
    Command { name: "paper magic", about: "Cast a spontaneous spell", does: Does::Play(Verb::Cast), options: &[
        opt("form", Pick, "A technique, an enchantment or a curse; or to substitute for a check, or enhance one"),
        opt("target", Pick, "On whom"),
        opt("quality", Pick, "The personal trait that it gives or takes"),
        opt("element", Pick, "For a trait that has one"),
        opt("specialty", Pick, "A specialisation that fits"),
        opt("units", Pick, "How many dice you unlock"),
        NARRATION,
    ]},
    Command { name: "paper craft", about: "Make an item, between battles", does: Does::Play(Verb::Craft), options: &[opt("design", Pick, "Which"), SKILL] },
    Command { name: "paper mix", about: "Enhance an item or mix two, between battles", does: Does::Play(Verb::Mix), options: &[
        opt("item", Pick, "The first, whose targets the result has"),
        opt("recipe", Pick, "One that you have made before"),
        opt("also", Pick, "A second item to mix in, which a failure spoils too"), SKILL,
    ]},
    Command { name: "paper reroll", about: "Star Power: Try Again", does: Does::Play(Verb::Reroll), options: &[
        opt("dice", Pick, "The misses, the ones, or all"),
        opt("target", Pick, "Whose check; your own if left out"),
    ]},
    Command { name: "paper effort", about: "Star Power: an Exceptional Effort, for one more grade", does: Does::Play(Verb::Effort), options: &[] },
    Command { name: "paper wind", about: "Star Power: a Second Wind, for HP and FP", does: Does::Play(Verb::Wind), options: &[STARS] },
    Command { name: "paper improvise", about: "Star Power: make up a technique", does: Does::Play(Verb::Improvise), options: &[
        STARS,
        opt("name", Text, "What it is called"),
    ]},
    Command { name: "paper share", about: "Give Star Power to an ally", does: Does::Play(Verb::Share), options: &[ALLY, STARS] },
];
