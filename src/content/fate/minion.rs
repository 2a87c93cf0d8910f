//! A minion's or a hostile NPC's table, checked against the spread of its weight class.

use std::ops::RangeInclusive;

use super::skills::{self, Rated};
use super::stunt;
use crate::content::read::colour;
use crate::content::read::reader::Fields;
use crate::limits;
use crate::rules::Text;
use crate::rules::fate::{Minion, Ruleset, Sheet, SummoningRule, WeightClass};

pub fn read(fields: &Fields, must_be_named: bool, rule: &SummoningRule, rules: &Ruleset) -> Sheet {
    let written = fields.get("class");
    let weight = written.optional(|class| skills::rating(class, rules)).flatten().map(i32::unsigned_abs);
    let class = weight.and_then(|weight| rule.class(weight));
    if weight.is_some() && class.is_none() {
        written.complain("there is no such weight class", format!("Write 1 to {}.", rule.classes.len()));
    }
    let is_miniboss = class.is_some_and(|class| class.is_miniboss);
    let titled = |key| {
        let node = if is_miniboss { fields.get(key) } else { fields.maybe(key) };
        if class.is_some() && !is_miniboss && node.is_present() {
            node.complain(format!("a minion of this class has no `{key}`"), "Put it in `aspects`.");
        }
        Text::from(node.text(limits::ASPECT))
    };
    let aspects = fields.get("aspects").sized(class.map_or(0..=usize::MAX, |class| class.aspects.clone()));
    let (stunts, stunt_count) = stunt::on_sheet(fields, rules);
    let rated = Rated::read(fields.get("skills"), rules);
    if let Some(class) = class {
        check_spread(&rated, class);
        if stunt_count as usize > class.stunts {
            let remedy = format!("One of this class has {} at most.", class.stunts);
            fields.whole().complain("this minion has too many stunts", remedy);
        }
    }
    let is_named = fields.maybe("named").is_true() || must_be_named || is_miniboss;
    Sheet {
        name: fields.get("name").text(limits::NAME),
        colour: colour::read(fields),
        high_concept: titled("high_concept"),
        trouble: titled("trouble"),
        aspects: aspects.into_iter().map(|aspect| aspect.text(limits::ASPECT).into()).collect(),
        ratings: rated.ratings,
        stunts: stunts.into(),
        is_unfeeling: fields.maybe("unfeeling").is_true(),
        minion: Some(Minion { weight: class.and(weight).unwrap_or(1), is_named }),
        ..Sheet::default()
    }
}

fn check_spread(rated: &Rated, class: &WeightClass) {
    let count = |rating| rated.ratings.iter().filter(|&&other| other == rating).count();
    let fits = (1..).zip(&class.skills).all(|(rating, allowed)| allowed.contains(&count(rating)))
        && rated.ratings.iter().all(|&rating| rating as usize <= class.skills.len());
    if rated.is_whole && !fits {
        let rung = |(below, allowed): (usize, &RangeInclusive<usize>)| match allowed.clone().into_inner() {
            (least, most) if least == most => format!("{least} at +{}", below + 1),
            (least, most) => format!("{least} to {most} at +{}", below + 1),
        };
        let spread: Vec<_> = class.skills.iter().enumerate().rev().map(rung).collect();
        let remedy = format!("Give it {}.", spread.join(", "));
        rated.line(None).complain("these skills do not fit the minion's weight class", remedy);
    }
}
