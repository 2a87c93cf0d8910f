//! A minion, or an NPC that an event brings.

use super::{skills, stunts};
use crate::builder::blank::{Blank, Shape};
use crate::builder::document::At;
use crate::builder::page::{Item, Page};
use crate::content::sketch;
use crate::rules::fate::{Ruleset, SummoningRule, WeightClass};
use crate::view;

fn amount(range: &std::ops::RangeInclusive<usize>) -> String {
    if range.start() == range.end() {
        range.end().to_string()
    } else {
        format!("{}-{}", range.start(), range.end())
    }
}

fn spread(class: &WeightClass) -> String {
    let rungs = class
        .skills
        .iter()
        .enumerate()
        .rev()
        .map(|(below, range)| format!("{} at +{}", amount(range), below + 1));
    rungs.collect::<Vec<_>>().join(", ")
}

fn blanks(at: &At, class: &WeightClass, rules: &Ruleset) -> Vec<Blank> {
    let titles =
        [("high_concept", "High concept"), ("trouble", "Trouble")].into_iter().filter(|_| class.is_miniboss);
    let rest = [
        Blank::new(at, "aspects", format!("Aspects, a line each: {}", amount(&class.aspects)), Shape::Lines),
        skills::blank(at, format!("Skills: {}", spread(class)), rules, 1..=class.skills.len() as i32),
    ];
    [Blank::name(at)]
        .into_iter()
        .chain(titles.map(|(key, label)| Blank::line(at, key, label)))
        .chain(rest)
        .collect()
}

/// One for each class, for a list whose pages are those of the kind `m`.
pub fn additions<'a>(list: &At, rule: &SummoningRule, rules: &Ruleset) -> Vec<Item<'a>> {
    let item = |(weight, class): (i64, &WeightClass)| {
        Item::form(format!("new{weight}"), &format!("Class {weight}"), blanks(&list.next(), class, rules))
            .also([list.next().key("name").set(""), list.next().key("class").set(weight)])
            .adding_to("m", list)
            .noting(spread(class))
    };
    (1..).zip(&rule.classes).map(item).collect()
}

pub fn page<'a>(at: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let sketch = sketch::minion(&at.excerpt(), rules);
    let Some((minion, rule)) = sketch.read.zip(rules.extras.summoning.as_ref()) else {
        return Page::default();
    };
    let classes = (1..).zip(&rule.classes).map(|(weight, class): (i64, _)| {
        let titles = ["high_concept", "trouble"]
            .into_iter()
            .filter(|_| !class.is_miniboss)
            .map(|key| at.key(key).clear());
        Item::pick(weight, format!("Class {weight}"), &at.key("class"), weight.into())
            .also(titles)
            .noting(spread(class))
    });
    let class = rule.class(minion.weight());
    let buttons = [
        class.map(|class| Item::form("edit", "Name, aspects, skills", blanks(&at, class, rules))),
        class
            .filter(|class| class.stunts > 0 || !minion.stunts.is_empty())
            .map(|_| Item::at("st", "Stunts", &at, move |at| stunts::page(at, rules))),
        (!at.is_root()).then(|| Item::removal(&at)),
    ];
    let more = [
        Item::switch(&at, "named", "Named").noting("An individual, who can concede"),
        Item::switch(&at, "unfeeling", "Unfeeling").noting("Emotions are lost on them"),
    ];
    Page { problems: sketch.problems, ..Page::of(view::printed::minion(rules, &minion)) }
        .buttons(buttons.into_iter().flatten())
        .menu("Its class…", classes)
        .menu("More…", more)
}
