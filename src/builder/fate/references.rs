//! Keeping a file whole when an aspect or a zone that it names elsewhere is renamed or taken out.

use crate::builder::blank::Rename;
use crate::builder::document::{At, Change, Document, Path};
use crate::names;

pub fn aspects(sheet: &At, with_hidden: bool) -> Vec<String> {
    let keys = ["high_concept", "trouble", "aspects", "hidden_aspects"];
    keys[..3 + usize::from(with_hidden)].iter().flat_map(|key| sheet.key(key).names()).collect()
}

pub fn zones(at: &At) -> Vec<String> {
    at.root().key("zones").names()
}

fn has(all: &[String], name: &str) -> bool {
    all.iter().any(|other| names::same(other, name))
}

fn renamed<'r>(name: &str, renames: &'r [Rename]) -> Option<&'r str> {
    renames.iter().find(|(old, new)| names::same(old, name) && old != new).map(|(_, new)| new.as_str())
}

fn follow(places: Vec<At>, renames: &[Rename]) -> Vec<Change> {
    places
        .iter()
        .filter(|it| it.is_present())
        .filter_map(|it| Some(it.set(renamed(&it.text(), renames)?)))
        .collect()
}

/// A note or a permission goes with its aspect. An extra is kept, and has to be given another.
pub fn of_aspects(document: &mut Document, sheet: &Path, renames: &[Rename]) {
    document.change(|root| {
        let sheet = root.at(sheet);
        let (permissions, notes) = (sheet.key("permissions"), sheet.key("aspect_notes"));
        let extras = ["flight", "ride", "summoning"].map(|key| sheet.key(key).key("aspect"));
        let mut changes = follow(
            permissions.keys().iter().map(|key| permissions.key(key)).chain(extras).collect(),
            renames,
        );
        for (old, new) in notes.keys().into_iter().filter_map(|old| Some((old, renamed(old, renames)?))) {
            changes.extend([notes.key(old).clear(), notes.key(new).set(notes.key(old).text())]);
        }
        changes
    });
    document.change(|root| {
        let sheet = root.at(sheet);
        let (permissions, notes, known) =
            (sheet.key("permissions"), sheet.key("aspect_notes"), aspects(&sheet, true));
        let is_lost = |old: &str| !has(&known, old) && !names::same(&sheet.key("worldline").text(), old);
        let permissions =
            permissions.keys().into_iter().map(|key| permissions.key(key)).filter(|it| is_lost(&it.text()));
        let notes = notes.keys().into_iter().filter(|key| is_lost(key)).map(|key| notes.key(key));
        permissions.chain(notes).map(|it| it.clear()).collect::<Vec<_>>()
    });
}

/// Every place under `at` that may name a zone.
fn zone_places<'a>(at: &At<'a>) -> Vec<At<'a>> {
    let within = |key: &&String| match (key.to_lowercase().as_str(), at.key(key)) {
        ("zone" | "move", one) => vec![one],
        ("starts", list) => list.items(),
        ("borders", list) => list.items().iter().flat_map(ends).collect(),
        (_, inner) => inner.items().iter().flat_map(zone_places).collect(),
    };
    at.keys().iter().flat_map(within).collect()
}

pub fn ends<'a>(border: &At<'a>) -> Vec<At<'a>> {
    border.key("between").items()
}

/// A zone's borders go with it, and one that is left with none is joined to the one before.
pub fn of_zones(document: &mut Document, _: &Path, renames: &[Rename]) {
    document.change(|root| follow(zone_places(&root), renames));
    document.change(|root| {
        let (zones, mut gone) = (zones(&root), root.key("starts").items());
        gone.retain(|start| !has(&zones, &start.text()));
        gone.extend(
            root.key("borders")
                .items()
                .into_iter()
                .filter(|it| ends(it).iter().any(|end| !has(&zones, &end.text()))),
        );
        gone.iter().rev().map(At::clear).collect::<Vec<_>>()
    });
    let zones = zones(&document.root());
    for (nth, zone) in zones.iter().enumerate().skip(1) {
        document.change(|root| {
            let joins = |border: &At| ends(border).iter().any(|end| names::same(&end.text(), zone));
            let borders = root.key("borders");
            (!borders.items().iter().any(joins)).then(|| borders.next().set(zones[nth - 1..=nth].to_vec()))
        });
    }
}
