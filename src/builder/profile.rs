//! What a character of any game can have besides its numbers.

use super::Builder;
use super::blank::Blank;
use super::document::At;
use super::page::{Item, Page};
use crate::limits;

pub fn items<'a>(root: &At<'a>, builder: &Builder) -> Vec<Item<'a>> {
    let about = [
        Blank::prose(root, "description", "Description", limits::DESCRIPTION),
        Blank::prose(root, "prize", "Prize", limits::REASON).hinting("What they want for winning"),
        Blank::prose(root, "notes", "Notes", limits::NARRATION).hinting("Anyone can read these"),
        Blank::line(root, "colour", "Colour")
            .hinting(crate::view::markup::capitalised(crate::colour::HOW_TO)),
    ];
    let command = if builder.blueprint.purpose == super::Purpose::Own { "character" } else { "roster" };
    let portrait = move || {
        Page::asking("A portrait").saying(format!(
            "A form cannot take a picture. Type `/{command} edit`, pick this draft, and attach a PNG, a JPEG or a WebP as `portrait`."
        ))
    };
    let admission = (builder.is_for_a_gm && !root.has("npc") && !root.has("enemy") || root.has("admitted"))
        .then(|| {
            Item::switch(root, "admitted", "Let off the build rules").also([root.key("refresh").clear()])
        });
    let items = [
        Item::form("about", "Description, prize, notes, colour", about),
        Item::open("portrait", "Portrait", portrait),
    ];
    items.into_iter().chain(admission).collect()
}
