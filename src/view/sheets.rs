//! A character's sheet outside any match, whichever engine it is for.

use std::sync::Arc;

use super::engine::Page;
use super::markup::{escape, quote};
use super::{Card, Panel, Voice, fit, menu};
use crate::address::Address;
use crate::content::{Character, Fighter};
use crate::rules::Profile;

/// The name of that page.
pub(super) const INTERVIEW: &str = "Interview";

/// As anyone may read it.
pub fn printed_pages(character: &Character) -> Vec<Page> {
    match character {
        Character::Fate(rules, sheet) => super::fate::sheet_pages(rules, &sheet.public()),
        Character::Paper(rules, sheet) => super::paper::sheet_pages(rules, &sheet.as_known(rules, 0)),
    }
}

pub(super) fn interview_page(character: &Character) -> Option<usize> {
    printed_pages(character).iter().rposition(|(name, _)| name == INTERVIEW)
}

pub(super) fn voice(character: &Character) -> Voice {
    Voice::of(character.name(), character.looks().first().and_then(|&(_, colour)| colour))
}

pub(super) fn profile(character: &Character) -> &Profile {
    match character {
        Character::Fate(_, sheet) => &sheet.profile,
        Character::Paper(_, sheet) => &sheet.profile,
    }
}

/// What votes become, in their game.
pub(super) fn support_noun(character: Option<&Character>) -> &'static str {
    if let Some(Character::Paper(..)) = character { super::paper::SUPPORT } else { super::fate::SUPPORT }
}

/// As its maker sees it: with its secrets, and with what the bot will do beside what each stunt says.
pub fn drafted_pages(character: &Character) -> Vec<Page> {
    match character {
        Character::Fate(rules, sheet) => {
            super::fate::sheet_pages(rules, &super::fate::spelt_out(rules, sheet))
        }
        Character::Paper(rules, sheet) => super::paper::sheet_pages(rules, sheet),
    }
}

/// The same, less its secrets.
pub fn submitted_pages(character: &Character) -> Vec<Page> {
    match character {
        Character::Fate(rules, sheet) => {
            drafted_pages(&Character::Fate(Arc::clone(rules), Arc::new(sheet.public())))
        }
        Character::Paper(..) => printed_pages(character),
    }
}

pub fn roster_sheet(fighter: &Fighter, page: usize) -> Card {
    let name = crate::names::handle(&fighter.name);
    menu::tabs(printed_pages(&fighter.content), page, |page| Address::Fighter { page, name: name.clone() })
}

/// `notes` are the engine's own, each under a heading in plain text.
pub(super) fn about_page(name: &str, profile: &Profile, notes: &[(&str, &str)]) -> Option<Page> {
    let fields = [("Prize", &*profile.prize)]
        .into_iter()
        .chain(notes.iter().copied())
        .filter(|(_, text)| !text.is_empty());
    let text = [
        (!profile.description.is_empty()).then(|| quote(&profile.description)),
        Some(escape(&profile.notes)),
    ];
    let panel = Panel {
        title: format!("About {}", escape(name)),
        text: text.into_iter().flatten().collect::<Vec<_>>().join("\n").trim().to_owned(),
        fields: fields.map(|(name, text)| (escape(name), escape(text))).take(fit::OPTIONS).collect(),
        ..Panel::default()
    };
    (!panel.text.is_empty() || !panel.fields.is_empty()).then(|| ("About".to_owned(), panel))
}

/// What one message has no room for goes on further pages.
pub(super) fn spread((name, mut panel): Page) -> Vec<Page> {
    let (fields, mut pages) = (std::mem::take(&mut panel.fields), Vec::new());
    let mut page = (name.clone(), panel);
    for field in fields {
        let is_full = page.1.width() + fit::width(&field.0) + fit::width(&field.1) > fit::SHEET
            || page.1.fields.len() == fit::OPTIONS;
        if is_full {
            let next = Panel { title: page.1.title.clone(), tone: page.1.tone, ..Panel::default() };
            let number = pages.len() + 2;
            pages.push(std::mem::replace(&mut page, (format!("{name}, page {number}"), next)));
        }
        page.1.fields.push(field);
    }
    pages.push(page);
    pages
}
