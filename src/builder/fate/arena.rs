//! The page of an arena, and those of its aspects and hazards.

use super::stunt::{self, Role};
use super::{borders, event, gear, references, term};
use crate::builder::blank::{Blank, Shape};
use crate::builder::document::At;
use crate::builder::page::{Item, Page, Then};
use crate::content::{Bearer, Problem, sketch};
use crate::rules::fate::Ruleset;
use crate::view;
use crate::{limits, names};

pub fn page<'a>(root: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let sketch = sketch::arena(&root.excerpt(), rules);
    let Some(arena) = sketch.read else { return Page::default() };
    let blanks = [
        Blank::name(&root),
        Blank::prose(&root, "description", "What it looks like", limits::DESCRIPTION),
        Blank::new(&root, "zones", "Zones, a line each", Shape::LinesOrCommas)
            .hinting("Each is joined to the one before. Leave it blank for one zone"),
        Blank::new(&root, "aspects", "Aspects, a line each", Shape::Lines)
            .hinting("Such as Slippery Floor. Next you can place one, or make it a hazard"),
    ];
    let outline =
        Item::form("outline", "Name, zones, aspects", blanks).following(&root, references::of_zones);
    let has_zones = arena.zones.len() > 1;
    let buttons = [
        Some(outline.main_if(!root.has("name"))),
        has_zones.then(|| {
            Item::at("ways", "Borders", &root.key("borders"), move |list| borders::list(list, rules))
        }),
        rules.events.as_ref().map(|_| match root.has("event") {
            true => Item::at("ev", "Its Random Event", &root.key("event"), move |at| event::page(at, rules)),
            false => Item::form("ev", "Its Random Event", event::words(&root.key("event")))
                .then(Then::Into("ev".to_owned())),
        }),
    ];
    let list = root.key("aspects");
    let new = Item::form(
        "new",
        "A new aspect, hazard or item",
        [Blank::line(&list.next(), "name", "Its name").required()],
    );
    let features =
        Item::each("a", &list, move |at| feature(&at, rules)).into_iter().chain([new.adding_to("a", &list)]);
    let origin = [
        Blank::line(&root, "home_of", "Whose home it is").within(limits::NAME),
        Blank::line(&root, "worldline", "Worldline"),
    ];
    let starts = Blank::new(&root, "starts", "Where each seat starts, a line each", Shape::LinesOrCommas)
        .hinting(arena.zones.join(", "));
    let is_rolled = !arena.is_only_by_name;
    let more = [
        has_zones.then(|| Item::form("starts", "Starting zones", [starts]).noting(root.key("starts").text())),
        Some(Item::form("origin", "Home and worldline", origin)),
        Some(
            Item::edit(
                "rolled",
                "It can be rolled for a match",
                [root.key("rolled").put(is_rolled.then_some(false.into()))],
            )
            .ticked(is_rolled),
        ),
    ];
    Page::of(view::printed::arena(rules, &arena, sketch.problems.is_empty()))
        .buttons(buttons.into_iter().flatten())
        .menu("Aspects, hazards and items…", features)
        .menu("More…", more.into_iter().flatten())
}

/// Those of one aspect or barrier.
pub fn problems_of(name: &str, at: &At, rules: &Ruleset) -> Vec<Problem> {
    let mut problems = sketch::arena(&at.root().excerpt(), rules).problems;
    problems.retain(|problem| !name.is_empty() && names::same(&problem.entry, name));
    problems
}

fn feature<'a>(at: &At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let is_gear = ["gear", "weapon", "armor", "secure"].iter().any(|key| at.has(key));
    let (bearer, label) = if is_gear {
        (Bearer::Gear, "Add a rule for whoever carries it")
    } else {
        (Bearer::Hazard, "Make it a hazard")
    };
    let zones = references::zones(at);
    let everywhere = Item::edit("all", "The whole arena", [at.key("zone").clear()]).main_if(!at.has("zone"));
    let places = [everywhere].into_iter().chain(term::picks(
        &at.key("zone"),
        "z",
        term::named(zones.iter().map(String::as_str)),
    ));
    let blanks = [
        Blank::line(at, "name", "Its name").required(),
        Blank::number(at, "free_invokes", "Free invokes, for anyone"),
    ];
    let buttons = [
        Item::form("edit", "Name and ratings", blanks.into_iter().chain(gear::ratings(at))),
        Item::switch(at, "hidden", "Hidden"),
        Item::switch(at, "gear", "Can be carried"),
        Item::removal(at),
    ];
    Page { problems: problems_of(&at.name(), at, rules), ..Page::titled(&at.name()) }
        .saying(gear::summary(at))
        .saying(stunt::lines(&at.key("rules"), rules, Role::Part(bearer)))
        .menu("Where it is…", places.filter(|_| zones.len() > 1 || at.has("zone")))
        .menu("What it does…", stunt::parts(&at.key("rules"), rules, bearer, label))
        .buttons(buttons)
}
