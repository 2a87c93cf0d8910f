//! Gear: on a sheet, in an arena, or dropped by an event.

use super::stunt::{self, Role};
use crate::builder::blank::Blank;
use crate::builder::document::At;
use crate::builder::page::{Item, Page};
use crate::content::Bearer;
use crate::rules::fate::Ruleset;
use crate::view::markup::{escape, italic};

pub fn ratings(at: &At) -> [Blank; 2] {
    [
        Blank::number(at, "weapon", "Weapon").hinting("0 to 4"),
        Blank::number(at, "armor", "Armor").hinting("0 to 4"),
    ]
}

fn blanks(at: &At) -> impl Iterator<Item = Blank> + use<> {
    [Blank::line(at, "name", "Name").required()].into_iter().chain(ratings(at))
}

/// "Weapon 2".
pub fn summary(at: &At) -> String {
    let ratings = [("weapon", "Weapon"), ("armor", "Armor")].into_iter().filter(|(key, _)| at.has(key));
    escape(
        &ratings.map(|(key, label)| format!("{label} {}", at.key(key).text())).collect::<Vec<_>>().join(", "),
    )
}

pub fn list<'a>(list: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let line = |at: &At| format!("{} {}", italic(&at.name()), summary(at));
    let mut page = Page::titled("Gear")
        .saying(list.items().iter().map(line).collect::<Vec<_>>().join("\n"))
        .buttons([Item::form("new", "Add gear", blanks(&list.next())).adding_to("g", &list).main_if(true)])
        .menu("Change a piece…", Item::each("g", &list, move |at| page(&at, rules)));
    page.panel.footer = "On a sheet, gear with a rating or a rule costs as much as a stunt".to_owned();
    page
}

fn page<'a>(at: &At<'a>, rules: &'a Ruleset) -> Page<'a> {
    Page::titled(&at.name())
        .saying(summary(at))
        .saying(stunt::lines(&at.key("rules"), rules, Role::Part(Bearer::Gear)))
        .menu("What it lets you do…", stunt::parts(&at.key("rules"), rules, Bearer::Gear, "Add a rule"))
        .buttons([
            Item::form("edit", "Name and ratings", blanks(at)),
            Item::switch(at, "secure", "Cannot be taken"),
            Item::removal(at),
        ])
}
