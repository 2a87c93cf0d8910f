//! A character's skills, matched to the game's by name. A skill of another name is never taken for one.

use super::layout::{Block, Character, Form};
use super::meaning;
use super::report::{Report, quoted};
use crate::names;
use crate::rules::dice::plain_sign;
use crate::rules::fate::{Ruleset, Skill};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Miss {
    Unknown,
    NotBought,
    Unreadable,
    Repeated,
}

/// The file's skills, rated or not.
pub fn listed(character: &Character) -> impl Iterator<Item = &Block> {
    character.blocks().filter(|block| block.form == Form::Skill && !meaning::is_pyramid_row(&block.label))
}

/// The skills that anyone can buy.
pub fn open(rules: &Ruleset) -> impl Iterator<Item = &Skill> {
    rules.skills.iter().filter(|skill| skill.derived_from.is_empty() && skill.only_for.is_none())
}

pub fn named<'a>(label: &str, rules: &'a Ruleset) -> Option<&'a Skill> {
    open(rules).find(|skill| is_called(skill, label))
}

pub fn read(character: &Character, rules: &Ruleset, report: &mut Report) -> toml::Table {
    let (mut table, mut taken, mut missed) = (toml::Table::new(), Vec::new(), Vec::new());
    let is_rated = |block: &&Block| block.is_filled() && rating(block, rules) != Some(rules.build.untrained);
    for block in listed(character).filter(is_rated) {
        match rate(block, rules, &table) {
            Ok((skill, rating)) => {
                table.insert(skill.name.clone(), rating.into());
                taken.push(describe(block, skill, rating));
            }
            Err(miss) => missed.push((miss, block)),
        }
    }
    if taken.is_empty() {
        report.read("No skill that the game has is rated.");
    }
    report.read_all("Skills", taken);
    note_misses(&missed, rules, report);
    note_unrated(character, rules, report);
    table
}

fn rate<'a>(block: &Block, rules: &'a Ruleset, earlier: &toml::Table) -> Result<(&'a Skill, i32), Miss> {
    let is_known = || rules.skills.iter().any(|skill| is_called(skill, &block.label));
    let skill =
        named(&block.label, rules).ok_or_else(|| if is_known() { Miss::NotBought } else { Miss::Unknown })?;
    let rating = rating(block, rules).filter(|&rating| rating >= 0).ok_or(Miss::Unreadable)?;
    if earlier.contains_key(&skill.name) { Err(Miss::Repeated) } else { Ok((skill, rating)) }
}

/// `3`, `+3` or `Good`.
fn rating(block: &Block, rules: &Ruleset) -> Option<i32> {
    let written: String = block.value.chars().filter(|c| !c.is_whitespace()).map(plain_sign).collect();
    written.parse::<i8>().ok().map(i32::from).or_else(|| rules.ladder.rating(&written))
}

fn is_called(skill: &Skill, label: &str) -> bool {
    skill.names().any(|name| names::alike(name, label))
}

fn describe(block: &Block, skill: &Skill, rating: i32) -> String {
    if names::alike(&block.label, &skill.name) {
        format!("{} {rating:+}", skill.name)
    } else {
        format!("{} {rating:+} (from {})", skill.name, quoted(&block.label))
    }
}

fn note_misses(missed: &[(Miss, &Block)], rules: &Ruleset, report: &mut Report) {
    let reasons = [
        (Miss::Unknown, format!("Skills that {} does not have", rules.name)),
        (Miss::NotBought, "Skills that are worked out from others, or are not for everyone".to_owned()),
        (Miss::Unreadable, "Ratings that are not a number from 0 up".to_owned()),
        (Miss::Repeated, "Second ratings for the same skill".to_owned()),
    ];
    for (reason, what) in reasons {
        let blocks = missed.iter().filter(|(miss, _)| *miss == reason);
        let entry =
            |(_, block): &(_, &Block)| format!("{} at {}", quoted(&block.label), quoted(&block.value));
        report.leave_out_all(&what, blocks.map(entry));
    }
}

fn note_unrated(character: &Character, rules: &Ruleset, report: &mut Report) {
    let is_row = |block: &&Block| block.form == Form::Skill && meaning::is_pyramid_row(&block.label);
    report.leave_out_all(
        "Rows of a pyramid, which are not skills (give each skill a block of its own in Fari)",
        character.blocks().filter(is_row).map(|block| quoted(&block.label)),
    );
    let blank = || listed(character).filter(|block| !block.is_filled());
    let unknown = blank().filter(|block| named(&block.label, rules).is_none()).count();
    if unknown > 0 {
        report.leave_out(format!("Unrated skills that {} does not offer: {unknown} in all.", rules.name));
    }
    if rules.build.untrained != 0 && blank().count() > unknown {
        report.read(format!("A skill left blank is untrained, which is {:+} here.", rules.build.untrained));
    }
}
