//! A player's character, or a GM's enemy.

use super::ruleset::{element_named, skill_named};
use super::technique::{self, Phrase, phrase};
use super::{item, place, words};
use crate::content::fate::ruleset::each;
use crate::content::read::reader::{Fields, Node};
use crate::content::read::{colour, profile};
use crate::rules::paper::{
    Badge, Enemy, Innate, Item, Misfit, Nature, Quality, QualityId, Ruleset, Sheet, Specialty, Taken,
    Technique, Use,
};
use crate::{limits, names};

pub fn read(fields: &Fields, rules: &Ruleset) -> Sheet {
    let is_enemy = fields.maybe("enemy").is_true();
    let defaults = if is_enemy { Vec::new() } else { defaults(fields.maybe("defaults"), rules) };
    let sheet = Sheet {
        name: fields.get("name").text(limits::NAME),
        colour: colour::read(fields),
        profile: profile::read(fields),
        concept: words(fields.maybe("concept"), limits::ASPECT),
        attack: fields.maybe("attack").number(-9..=9),
        defense: fields.maybe("defense").count(0..=20),
        qualities: fields
            .maybe("personal_traits")
            .sized(0..=10)
            .into_iter()
            .filter_map(|it| innate(it, rules))
            .collect(),
        techniques: each(fields.get("techniques").sized(1..=8), |it| {
            technique::read(it, rules, &defaults, is_enemy)
        }),
        items: fields
            .maybe("items")
            .sized(0..=rules.build.slots)
            .into_iter()
            .filter_map(|it| carried(it, rules))
            .collect(),
        is_admitted: fields.maybe("admitted").is_true(),
        ..Sheet::default()
    };
    must_differ(fields.maybe("techniques"), sheet.techniques.iter().map(|it| &*it.name));
    if is_enemy {
        let [tactics, lore] = ["tactics", "lore"].map(|key| words(fields.maybe(key), limits::REASON));
        return Sheet { enemy: Some(Enemy { hp: fields.get("hp").count(1..=999), tactics, lore }), ..sheet };
    }
    let (level, worth) = (
        fields.maybe("level").optional(|it| it.count(1..=30)).unwrap_or(1),
        sheet.items.iter().map(|it| it.value).sum(),
    );
    let sheet = Sheet {
        level,
        stats: ratings(fields.get("stats"), "stat", &rules.stats),
        skills: ratings(
            fields.get("skills"),
            "skill",
            &rules.skills.iter().map(|it| it.name.clone()).collect::<Vec<_>>(),
        ),
        specialties: each(fields.maybe("specialisations").sized(0..=25), |it| {
            specialty(it, rules, &sheet.techniques)
        }),
        power: fields
            .maybe("power")
            .optional(|it| it.count(0..=20))
            .unwrap_or(1 + level / rules.build.great_level),
        coins: fields
            .maybe("coins")
            .optional(|it| it.count(0..=limits::COINS as i32))
            .unwrap_or(rules.build.coins.saturating_sub(worth)),
        badges: each(fields.maybe("badges").sized(0..=12), |it| Badge {
            name: it.get("name").text(limits::NAME),
            bp: it.get("bp").count(0..=20),
            about: it.get("about").text(limits::ASPECT),
        }),
        ..sheet.clone()
    };
    must_differ(fields.maybe("specialisations"), sheet.specialties.iter().map(|it| it.name.as_str()));
    if !sheet.is_admitted && !fields.whole().has_had_problems() {
        rules
            .build
            .misfits(rules, &sheet)
            .into_iter()
            .for_each(|misfit| complain(fields, rules, &sheet, misfit));
    }
    sheet
}

fn must_differ<'a>(list: Node, names: impl Iterator<Item = &'a str>) {
    let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    for (place, name) in names.iter().enumerate() {
        if names[..place].iter().any(|other| names::same(other, name)) {
            list.complain(format!("two {} are called {name}", list.key), "Rename one, or replace it.");
        }
    }
}

fn defaults(list: Node, rules: &Ruleset) -> Vec<Taken> {
    let defaults: Vec<_> =
        list.sized(0..=4).into_iter().filter_map(|it| technique::taken(it, rules)).collect();
    let worth: i32 = defaults.iter().map(|it| it.cost.max(0)).sum();
    if worth > rules.build.defaults {
        list.complain(
            format!("the default traits are worth {worth} FP"),
            format!("Keep them to {}.", rules.build.defaults),
        );
    }
    defaults
}

fn ratings(table: Node, what: &str, names: &[String]) -> Vec<u32> {
    let mut ratings = vec![None; names.len()];
    for entry in table.entries() {
        let Some(place) = place(entry, entry.key, what, names) else { continue };
        if ratings[usize::from(place)].replace(entry.count(0..=20)).is_some() {
            entry.complain(format!("{} is rated twice", entry.key), "Remove one of the two lines.");
        }
    }
    ratings.into_iter().map(Option::unwrap_or_default).collect()
}

fn specialty(fields: &Fields, rules: &Ruleset, techniques: &[Technique]) -> Specialty {
    let names = super::variants::<Use>()
        .into_iter()
        .map(|(name, _)| name)
        .chain(techniques.iter().map(|it| &*it.name));
    let known: Vec<_> = names.map(|name| (name, name)).collect();
    let always_for =
        fields.maybe("for").one_or_more().into_iter().filter_map(|it| it.one_of("use or technique", &known));
    Specialty {
        skill: skill_named(fields.get("skill"), rules),
        name: fields.get("name").text(limits::NAME),
        always_for: always_for.map(str::to_owned).collect(),
    }
}

/// "Fly" or "Resist Fire 2", or for a weakness with more to it, a table with that as its `name`.
fn innate(node: Node, rules: &Ruleset) -> Option<Innate> {
    if node.is_table() {
        return node.table(|fields| {
            let (keeps_defense, status) = (
                fields.maybe("keeps_defense").is_true(),
                fields.maybe("status").optional(|it| item::effect(it, rules)),
            );
            Some(Innate {
                keeps_defense,
                inflicts: status.flatten(),
                ..plain_innate(fields.get("name"), rules)?
            })
        });
    }
    plain_innate(node, rules)
}

fn plain_innate(node: Node, rules: &Ruleset) -> Option<Innate> {
    let Phrase { place, detail, number } =
        phrase(node, "personal trait", rules.qualities.iter().map(|it| &it.name))?;
    let (id, rule) = (QualityId(place), rules.quality(QualityId(place)));
    if detail.is_empty() && rule.nature.is_some_and(Nature::needs_an_element) {
        node.complain(
            format!("{} does not say to what", rule.name),
            format!("Add one of: {}.", rules.elements.join(", ")),
        );
    }
    if number.is_some_and(|number| !(0..=20).contains(&number)) {
        node.complain(format!("the value of {} is out of range", rule.name), "Write a number from 0 to 20.");
    }
    Some(Innate::plain(
        Quality { id, element: element_named(node, &detail, rules) },
        number.unwrap_or(1).unsigned_abs(),
    ))
}

/// One of the ruleset's by name, or one that is written out.
fn carried(node: Node, rules: &Ruleset) -> Option<Item> {
    if node.is_table() {
        return Some(node.table(|fields| item::read(fields, rules)));
    }
    node.one_of("item", &rules.items.iter().map(|item| (&*item.name, item)).collect::<Vec<_>>()).cloned()
}

fn complain(fields: &Fields, rules: &Ruleset, sheet: &Sheet, misfit: Misfit) {
    let groups = || {
        rules
            .build
            .groups
            .iter()
            .map(|[skills, more]| format!("{skills} and {more}"))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let (key, cause, remedy) = match misfit {
        Misfit::Stats { has, due } => {
            ("stats", format!("the stats add up to {has}"), format!("Make them {due} in all."))
        }
        Misfit::StatAtZero(stat) => (
            "stats",
            format!("{} is 0", rules.stats[usize::from(stat.0)]),
            "Give every stat at least 1.".to_owned(),
        ),
        Misfit::Training { has, due } => (
            "skills",
            format!("there are {has} skill points and specialisations together"),
            format!("Make them {due}."),
        ),
        Misfit::TooFewSkillPoints { has, least } => {
            ("skills", format!("the skills add up to {has}"), format!("Make them at least {least}."))
        }
        Misfit::Groups => (
            "skills",
            "the skills and specialisations are not shared among the stats as they must be".to_owned(),
            format!(
                "Give the skills of each stat one of these, in points and specialisations: {}. A level adds to the skills of the stat that it raises.",
                groups()
            ),
        ),
        Misfit::Power(due) => (
            "power",
            "that is not the Power of this level".to_owned(),
            format!("Make it {due}, or remove the line."),
        ),
        Misfit::Attack => {
            ("attack", "a character's own Attack is 0".to_owned(), "Remove the line.".to_owned())
        }
        Misfit::Defense(most) => {
            ("defense", "that is too much Defense".to_owned(), format!("Keep it to {most}."))
        }
        Misfit::Techniques(due) => (
            "techniques",
            "that is not the number of techniques for this level".to_owned(),
            format!("List exactly {due}."),
        ),
        Misfit::Badges { has, most } => {
            ("badges", format!("the badges take {has} BP"), format!("Keep them to {most}."))
        }
        Misfit::TooWeak(place) => (
            "techniques",
            format!("Weak takes more Power than {} has", sheet.techniques[place].name),
            "Take it fewer times.".to_owned(),
        ),
        Misfit::Overspent { worth, coins } => {
            ("items", format!("the items and coins come to {worth}"), format!("Keep them to {coins}."))
        }
    };
    fields.maybe(key).complain(cause, remedy);
}
