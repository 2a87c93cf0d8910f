//! The page of a Random Event, those of its effects and its countdown, and that of a table of events.

use super::effects::HAPPENINGS;
use super::{gear, minion, references, term};
use crate::builder::blank::{Blank, Shape};
use crate::builder::document::{At, table as entries};
use crate::builder::page::{Item, Page, Then};
use crate::content::sketch;
use crate::rules::fate::{Impact, Ruleset};
use crate::view::markup::{capitalised, escape, italic};
use crate::view::{self, Wording};
use crate::{limits, names};

const FALLS_ON: &[(&str, &str)] =
    &[("Everyone", "everyone"), ("A fighter at random", "someone"), ("Everyone in its zone", "zone")];
const INVOKED_ON: &[(&str, &str)] = &[("An opponent", "opponent"), ("Whoever invokes it", "self")];
const TRIGGERS: [(&str, &str); 8] = [
    ("An exchange ends", "exchange"),
    ("Anyone is hit", "hit"),
    ("Anyone takes a consequence", "consequence"),
    ("Anyone is taken out", "taken out"),
    ("An action has style", "style"),
    ("It is invoked", "invoke"),
    ("A try at ending it fails", "botch"),
    ("The GM says so", "gm:"),
];

pub fn words(at: &At) -> Vec<Blank> {
    let roll = (at.is_root() || at.has("roll")).then(|| {
        Blank::new(at, "roll", "The rolls that bring it", Shape::Numbers)
            .hinting("Such as 3-5. It takes over those rows of the table. Leave it blank for none")
    });
    let blanks = [
        Blank::line(at, "name", "Its name, which is an aspect").required(),
        Blank::prose(at, "text", "What happens", limits::REASON),
        Blank::number(at, "difficulty", "The difficulty of ending it")
            .hinting("Leave it blank if it cannot be ended"),
        Blank::number(at, "free_invokes", "Free invokes, for anyone").hinting("1 if left blank"),
    ];
    blanks.into_iter().chain(roll).collect()
}

pub fn page<'a>(at: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let zones = references::zones(&at);
    let sketch = sketch::event(&at.excerpt(), &zones, rules);
    let Some(event) = sketch.read else { return Page::default() };
    let outcome = event.countdown.as_ref().map(|it| it.outcome.clone());
    let countdown = match at.has("countdown") {
        true => Item::at("fuse", "Countdown", &at.key("countdown"), move |at| countdown(&at, outcome, rules))
            .ticked(true),
        false => Item::form("fuse", "Countdown", fuse(&at.key("countdown")))
            .also([at.key("countdown").key("triggers").set(vec!["exchange"])])
            .then(Then::Into("fuse".to_owned())),
    };
    // It is what marks a file as an event's.
    let invokes = (!at.has("free_invokes")).then(|| at.key("free_invokes").set(1));
    let parts = [
        impact("When it arrives", (&at, "arrival"), event.arrival.clone(), FALLS_ON, rules),
        impact("When it is invoked", (&at, "effect"), event.effect.clone(), INVOKED_ON, rules),
        countdown,
        Item::at("gear", "Gear that it drops", &at.key("gear"), move |list| gear::list(list, rules))
            .ticked(at.has("gear")),
    ];
    let npcs = rules.extras.summoning.as_ref().map(|rule| {
        let page = move |list: At<'a>| {
            Page::titled("The NPCs that it brings")
                .saying(escape(&list.names().join(", ")))
                .menu("Add one…", minion::additions(&list, rule, rules))
                .menu("Change one…", Item::each("m", &list, move |at| minion::page(at, rules)))
        };
        Item::at("npcs", "NPCs that it brings", &at.key("npcs"), page).ticked(at.has("npcs"))
    });
    let everywhere = Item::edit("all", "The whole arena", [at.key("zone").clear()]).main_if(!at.has("zone"));
    let places = [("A zone at random".to_owned(), "random".into())]
        .into_iter()
        .chain(term::named(zones.iter().map(String::as_str)));
    let words = Item::form("words", "Name and text", words(&at)).also(invokes).main_if(!at.has("name"));
    Page {
        problems: sketch.problems,
        ..Page::of(view::printed::event(Wording { rules, zones: &zones }, &event))
    }
    .saying(if at.has("roll") {
        format!("It comes on a roll of {}.", escape(&at.key("roll").text()))
    } else {
        String::new()
    })
    .buttons([words].into_iter().chain((!at.is_root() && !at.has("roll")).then(|| Item::removal(&at))))
    .menu("What it does…", parts.into_iter().chain(npcs))
    .menu("Where it is…", [everywhere].into_iter().chain(term::picks(&at.key("zone"), "z", places.collect())))
}

fn impact<'a>(
    label: &'static str,
    (table, key): (&At<'a>, &str),
    read: Option<Impact>,
    whom: &'static [(&str, &str)],
    rules: &'a Ruleset,
) -> Item<'a> {
    if !table.has(key) {
        return Item::edit(key, label, [table.key(key).set(entries([("on", whom[0].1.into())]))])
            .then(Then::Into(key.to_owned()));
    }
    let page =
        move |at: At<'a>| {
            let words = read
                .filter(|it| !it.effects.is_empty())
                .map(|it| Wording { rules, zones: &references::zones(&at) }.impact(&it));
            Page::titled(label)
                .saying(words.map_or(italic("It does nothing yet."), |words| {
                    format!("{}.", escape(&capitalised(&words)))
                }))
                .menu("Effect…", HAPPENINGS.iter().map(|term| term.item(&at, rules)))
                .menu(
                    "To whom…",
                    whom.iter().map(|&(label, word)| Item::pick(word, label, &at.key("on"), word.into())),
                )
                .buttons([Item::removal(&at)])
        };
    Item::at(key, label, &table.key(key), page).ticked(true)
}

fn fuse(at: &At) -> [Blank; 2] {
    [
        Blank::number(at, "boxes", "How many boxes").required(),
        Blank::prose(at, "text", "What happens when it is full", limits::REASON),
    ]
}

/// A file can give each box triggers of its own. Those are kept until the number of boxes is changed.
fn countdown<'a>(at: &At<'a>, outcome: Option<Impact>, rules: &'a Ruleset) -> Page<'a> {
    let (list, is_uniform) =
        (at.key("triggers"), !at.key("boxes").value().is_some_and(toml::Value::is_array));
    let trigger = |(nth, &(label, word)): (usize, &(&str, &str))| {
        let place =
            list.items().into_iter().find(|it| names::fold(&it.text()).starts_with(&names::fold(word)));
        Item::edit(nth, label, [place.as_ref().map_or_else(|| list.next().set(word), At::clear)])
            .ticked(place.is_some())
    };
    let buttons = [
        Item::form("boxes", "Boxes and text", fuse(at)),
        impact("When it is full", (at, "outcome"), outcome, FALLS_ON, rules),
        Item::removal(at),
    ];
    Page::titled("Countdown")
        .saying(escape(&format!("Boxes: {}\n{}", at.key("boxes").text(), at.key("text").text())))
        .menu("A box is marked when…", TRIGGERS.iter().enumerate().map(trigger).filter(|_| is_uniform))
        .buttons(buttons)
}

pub fn table<'a>(root: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let rows = root.key("events").items();
    let line = |row: &At| {
        format!(
            "{}: {}",
            escape(&row.key("roll").text()),
            if row.has("arena") { "the arena's own".to_owned() } else { italic(&row.name()) }
        )
    };
    let items = Item::each("e", &root.key("events"), move |at| page(at, rules)).into_iter().zip(&rows);
    Page::titled(&root.name())
        .saying(rows.iter().map(line).collect::<Vec<_>>().join("\n"))
        .buttons([Item::form("name", "Name", [Blank::name(&root)])])
        .menu("Change an event…", items.filter(|(_, row)| !row.has("arena")).map(|(item, _)| item))
}
