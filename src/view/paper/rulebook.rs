//! The entries for `/rules`: the ruleset's own explanations, and then its skills, traits and items.

use crate::rules::paper::{Item, QualityRule, Ruleset, Skill, Trait};
use crate::view::Rulebook;
use crate::view::markup::{capitalised, count, escape, italic, list, signed};
use crate::view::server::rulebook::Entry;

pub fn rulebook(rules: &Ruleset) -> Rulebook {
    let entry = |chapter: &str, name: &str, text: String| Entry {
        name: name.to_owned(),
        aliases: Vec::new(),
        chapter: chapter.to_owned(),
        text,
    };
    let handling = |is_automated: bool| {
        italic(if is_automated {
            "Applied for you"
        } else {
            "Left to the GM: the bot does not apply this one"
        })
    };
    let skill = |it: &Skill| {
        entry(
            "Skills",
            &it.name,
            format!(
                "{}\nIts nudges come from {}.",
                escape(&it.about),
                escape(&rules.stats[usize::from(it.stat.0)])
            ),
        )
    };
    let technique_trait = |it: &Trait| {
        let times = if it.most > 1 { format!(" each time, up to {} times", it.most) } else { String::new() };
        let skills = list(it.skills.iter().map(|&id| escape(&rules.skill(id).name)), "or");
        let check = if skills.is_empty() { skills } else { format!(" Its secondary check is {skills}.") };
        let chapter = if it.cost < 0 { "Negative traits" } else { "Technique traits" };
        entry(
            chapter,
            &it.name,
            format!(
                "{}\n{} FP{times}.{check}\n{}",
                escape(&it.about),
                signed(it.cost),
                handling(it.does.is_some())
            ),
        )
    };
    let quality = |it: &QualityRule| {
        entry(
            "Personal traits",
            &it.name,
            format!("{}\n{}", escape(&it.about), handling(it.nature.is_some())),
        )
    };
    let item = |it: &Item| {
        entry(
            "Items",
            &it.name,
            format!(
                "{}. It is worth {}.",
                escape(&capitalised(&super::item(rules, it))),
                count(it.value, "coin")
            ),
        )
    };
    let entries = rules
        .manual
        .iter()
        .map(Entry::of)
        .chain(rules.skills.iter().map(skill))
        .chain(rules.traits.iter().map(technique_trait));
    Rulebook {
        title: rules.name.clone(),
        entries: entries
            .chain(rules.qualities.iter().map(quality))
            .chain(rules.items.iter().map(item))
            .collect(),
    }
}
