//! The commands that open the builder.

use super::Kind::{File, Flag, Name};
use super::{Command, Does, List, OPTIONS, Opt, RULESET, opt, required};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Make {
    Character,
    EditCharacter,
    ImportCharacter,
    DeleteCharacter,
    InRoster,
    EditRoster,
}

const PORTRAIT: Opt = opt("portrait", File, "A PNG, a JPEG or a WebP of the character");

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Command { name: "character new", about: "Make a character of your own, with menus and forms", does: Does::Make(Make::Character), options: &[
        RULESET, OPTIONS, PORTRAIT,
    ]},
    Command { name: "character edit", about: "Change a character of yours, or carry on with a draft", does: Does::Make(Make::EditCharacter), options: &[
        opt("name", Name(List::Editable), "Which, if you have several"),
        PORTRAIT,
    ]},
    Command { name: "character import", about: "Bring in a character from a file", does: Does::Make(Make::ImportCharacter), options: &[
        required("file", File, "Its TOML file, or a character from Fari"),
        opt("ruleset", Name(List::Rulesets), "The game that a Fari character is for"),
        opt("admit", Flag, "Ask the GM to let it break the build rules"),
    ]},
    Command { name: "character delete", about: "Delete a character of yours, and get its file", does: Does::Make(Make::DeleteCharacter), options: &[
        required("name", Name(List::Editable), "Which"),
    ]},
    Command { name: "roster new", about: "GM: make a fighter, an NPC, an arena or a Random Event, with menus and forms", does: Does::Make(Make::InRoster), options: &[
        required("kind", Name(List::Kinds), "A fighter, an NPC, an arena or an event"),
        RULESET, OPTIONS, PORTRAIT,
    ]},
    Command { name: "roster edit", about: "GM: change a character, an arena or an event, or carry on with a draft", does: Does::Make(Make::EditRoster), options: &[
        opt("name", Name(List::Editable), "Which; your draft if left out"),
        PORTRAIT,
    ]},
];
