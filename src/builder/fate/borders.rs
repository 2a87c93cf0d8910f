//! The ways between an arena's zones.

use super::references::{ends, zones};
use crate::builder::blank::Blank;
use crate::builder::document::At;
use crate::builder::page::{Item, Page};
use crate::names;
use crate::rules::fate::Ruleset;
use crate::view::markup::escape;

fn names_of(border: &At) -> Vec<String> {
    ends(border).iter().map(At::text).collect()
}

fn title(border: &At) -> String {
    names_of(border).join(if border.has("one_way") { " → " } else { " ↔ " })
}

/// Plain text.
fn summary(border: &At) -> String {
    let flags = [("gap", "a gap"), ("blocks_sight", "out of sight"), ("solid", "solid")]
        .into_iter()
        .filter(|(key, _)| border.has(key));
    let named =
        ["connection", "barrier"].into_iter().filter(|key| border.has(key)).map(|key| border.key(key).text());
    named.chain(flags.map(|(_, words)| words.to_owned())).collect::<Vec<_>>().join(", ")
}

pub fn list<'a>(list: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let known = list.items().into_iter().enumerate().map(|(nth, at)| {
        Item::at(format!("b{nth}"), title(&at), &at, move |at| page(&at, rules)).noting(summary(&at))
    });
    let from = |(nth, zone): (usize, String)| {
        Item::at(nth, zone.clone(), &list, move |list| {
            let is_joined = |other: &str| {
                list.items().iter().any(|it| {
                    [&*zone, other].iter().all(|end| names_of(it).iter().any(|name| names::same(name, end)))
                })
            };
            let others =
                zones(&list).into_iter().enumerate().filter(|(_, other)| *other != zone && !is_joined(other));
            let join = |(nth, other): (usize, String)| {
                Item::edit(nth, &other, [list.next().set(vec![zone.clone(), other.clone()])])
            };
            Page::asking(&format!("Join {zone} to…")).answers(others.map(join))
        })
    };
    let line = |at: &At| escape(format!("{}: {}", title(at), summary(at)).trim_end_matches([':', ' ']));
    Page::titled("Borders")
        .saying(list.items().iter().map(line).collect::<Vec<_>>().join("\n"))
        .menu("Make one a drop, a gap or a barrier…", known)
        .menu("Add a way from…", zones(&list).into_iter().enumerate().map(from))
}

fn page<'a>(at: &At<'a>, rules: &Ruleset) -> Page<'a> {
    let ends = names_of(at);
    let drop = |(id, ends): (&str, Vec<String>)| {
        let is_so = at.has("one_way") && ends == names_of(at);
        let label = format!("One way only: {}", ends.join(" → "));
        Item::edit(
            id,
            label,
            [at.key("between").set(ends), at.key("one_way").put((!is_so).then_some(true.into()))],
        )
        .ticked(is_so)
    };
    let barrier = [
        Blank::line(at, "barrier", "The barrier's name").required(),
        Blank::number(at, "cross", "The difficulty of getting through")
            .hinting("A number from 0 to 12")
            .required(),
        Blank::number(at, "clear", "The difficulty of removing it")
            .hinting("A number from 0 to 12")
            .required(),
    ];
    let connection = Blank::line(at, "connection", "What spans the gap")
        .hinting("Such as Rope Bridge. Leave it blank for nothing");
    let kinds = [
        Some(Item::switch(at, "gap", "A gap").noting("Only fliers cross it, until someone bridges it")),
        Some(Item::form("connection", "A bridge that can be cut", [connection]).ticked(at.has("connection"))),
        Some(Item::form("barrier", "A barrier", barrier).ticked(at.has("barrier"))),
        at.has("barrier").then(|| Item::switch(at, "solid", "The barrier stops fliers")),
        at.has("barrier").then(|| {
            Item::edit(
                "open",
                "No barrier",
                ["barrier", "cross", "clear", "solid"].map(|key| at.key(key).clear()),
            )
        }),
        Some(Item::switch(at, "blocks_sight", "Nobody can see across")),
    ];
    let drops = [("down", ends.clone()), ("up", ends.into_iter().rev().collect())].map(drop);
    Page {
        problems: super::arena::problems_of(&at.key("barrier").text(), at, rules),
        ..Page::titled(&title(at))
    }
    .saying(escape(&summary(at)))
    .menu("What is it like?", drops.into_iter().chain(kinds.into_iter().flatten()))
    .buttons([Item::removal(at)])
}
