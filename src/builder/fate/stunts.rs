//! The list of a sheet's stunts: the samples that it takes, and its own.

use super::stunt::{self, Role};
use crate::builder::document::At;
use crate::builder::page::{Item, Page};
use crate::content::Bearer;
use crate::names;
use crate::rules::fate::{Ruleset, Stunt};
use crate::view::markup::{bold, escape};
use crate::view::{Wording, fit};

pub fn page<'a>(sheet: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let (taken, own, role) = (sheet.key("stunts"), sheet.key("custom_stunts"), Role::Stunt(Bearer::Sheet));
    let place_of = |stunt: &Stunt| {
        taken
            .items()
            .into_iter()
            .find(|it| names::alike(it.text().split('(').next().unwrap_or_default(), &stunt.name))
    };
    let text = |stunt: &Stunt| Wording::of(rules).text(stunt);
    let mut samples: Vec<_> = rules.stunts.iter().enumerate().collect();
    samples.sort_by_key(|(_, stunt)| {
        stunt.conditions.skill.map_or(usize::MAX, |id| {
            sheet
                .key("skills")
                .keys()
                .iter()
                .position(|key| names::alike(key, &rules.skill(id).name))
                .unwrap_or(usize::MAX)
        })
    });
    let sample = |&(nth, stunt): &(usize, &Stunt)| {
        let change = place_of(stunt).map_or_else(|| taken.next().set(&*stunt.name), |place| place.clear());
        Item::edit(nth, &*stunt.name, [change]).ticked(place_of(stunt).is_some()).noting(text(stunt))
    };
    let (first, rest) = samples.split_at(samples.len().min(fit::OPTIONS));
    let lines = rules
        .stunts
        .iter()
        .filter(|it| place_of(it).is_some())
        .map(|it| format!("⭐ {}: {}", bold(&it.name), escape(&text(it))));
    let mut page = Page::titled("Stunts")
        .saying(lines.collect::<Vec<_>>().join("\n"))
        .saying(stunt::lines(&own, rules, role))
        .buttons([Item::form("new", "Make a stunt", stunt::words(&own.next()))
            .adding_to("s", &own)
            .main_if(true)])
        .menu("Change one of your own…", Item::each("s", &own, move |at| stunt::page(at, rules, role)))
        .menu("Take a sample…", first.iter().map(sample))
        .menu("More samples…", rest.iter().map(sample));
    page.panel.footer =
        "The samples for their best skills come first. Pick a ticked one to drop it".to_owned();
    page
}
