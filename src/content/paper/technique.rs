//! A technique, whose traits are written as in the book: "Strong", "Daze x3", "Boost Attack x2", "Element (Fire)".

use super::ruleset::{element_named, skill_named};
use super::{place, words};
use crate::content::read::reader::{Fields, Node};
use crate::rules::paper::{Fixed, Mechanic, Ruleset, SkillId, Status, Taken, Technique, TraitId, Use};
use crate::{limits, names};

/// A name, whatever follows it, and a number at the end if there is one.
pub struct Phrase {
    pub place: u8,
    pub detail: String,
    pub number: Option<i32>,
}

/// The longest of `names` that the text starts with. Brackets count for nothing.
pub fn phrase<'a>(node: Node, what: &str, names: impl Iterator<Item = &'a String> + Clone) -> Option<Phrase> {
    let text: String = node
        .text(limits::ASPECT)
        .chars()
        .map(crate::rules::dice::plain_sign)
        .map(|c| if "()".contains(c) { ' ' } else { c })
        .collect();
    let mut parts: Vec<_> = text.split_whitespace().filter(|part| !["x", "X", "×"].contains(part)).collect();
    let number = parts.last().and_then(|last| last.trim_start_matches(['x', 'X', '×']).parse().ok());
    parts.truncate(parts.len() - usize::from(number.is_some()));
    let is_a_name =
        |&length: &usize| names.clone().any(|name| names::alike(name, &parts[..length].join(" ")));
    let length = (1..=parts.len()).rfind(is_a_name).unwrap_or(parts.len().min(1));
    Some(Phrase {
        place: place(node, &parts[..length].join(" "), what, names)?,
        detail: parts[length..].join(" "),
        number,
    })
}

/// A negative number is what the trait saves, for one whose price varies. Any other is how many times it is taken.
pub fn taken(node: Node, rules: &Ruleset) -> Option<Taken> {
    let Phrase { place, detail, number } = phrase(node, "trait", rules.traits.iter().map(|it| &it.name))?;
    let (id, rule) = (TraitId(place), rules.trait_rule(TraitId(place)));
    let mut taken = match number {
        Some(cost @ -20..0) if rule.is_variable => Taken { cost, ..rules.take(id, 1) },
        Some(times) if !(1..=rule.most as i32).contains(&times) => {
            node.complain(
                format!("{} cannot be taken {times} times", rule.name),
                format!("Take it from 1 to {} times.", rule.most),
            );
            return None;
        }
        times => rules.take(id, times.unwrap_or(1).unsigned_abs()),
    };
    let statuses = rules.statuses_of(id);
    let is_meant = |&status: &Status| {
        let name = rules.status_name(status);
        names::alike(&name, &detail)
            || names::alike(name.split_once(' ').map_or("", |(_, rest)| rest), &detail)
                && rule.status.is_some()
    };
    match (rule.does, statuses.iter().copied().find(is_meant)) {
        (Some(Mechanic::Element), _) if !detail.is_empty() => {
            taken.element = Some(element_named(node, &detail, rules)?)
        }
        (_, Some(status)) => taken.status = Some(status),
        (does, None)
            if does == Some(Mechanic::Element)
                || !statuses.is_empty()
                || does.is_some() && !detail.is_empty() =>
        {
            let sample = statuses.first().map(|&it| rules.status_name(it)).map(|name| {
                if rule.status.is_some() {
                    name.split_once(' ').map_or("", |it| it.1).to_owned()
                } else {
                    name
                }
            });
            let sample = sample
                .or_else(|| rules.elements.first().cloned().filter(|_| does == Some(Mechanic::Element)))
                .unwrap_or_default();
            let cause = if detail.is_empty() {
                format!("{} does not say which", rule.name)
            } else {
                format!("`{detail}` cannot follow {}", rule.name)
            };
            node.complain(
                cause,
                format!("Write it like this: \"{}\".", format!("{} {sample}", rule.name).trim_end()),
            );
        }
        _ => {}
    }
    Some(taken)
}

/// `defaults` are those of the sheet's species, of which a technique that has any gets them for nothing.
pub fn read(fields: &Fields, rules: &Ruleset, defaults: &[Taken], is_an_enemys: bool) -> Technique {
    let (traits, skill) =
        (fields.maybe("traits"), |key| fields.maybe(key).optional(|name| (name, skill_named(name, rules))));
    let (primary, secondary) = (skill("primary"), skill("secondary"));
    let mut technique = Technique {
        name: fields.get("name").text(limits::NAME).into(),
        about: words(fields.maybe("about"), limits::REASON).into(),
        primary: primary.map(|(_, id)| id),
        secondary: secondary.map(|(_, id)| id),
        ..Technique::default()
    };
    for mut one in traits.sized(0..=16).into_iter().filter_map(|it| taken(it, rules)) {
        let free =
            defaults.iter().find(|it| (it.id, it.element, it.status) == (one.id, one.element, one.status));
        one.cost -= free.map_or(0, |free| free.cost.min(one.cost).max(0));
        technique.add(one);
    }
    for taken in &technique.traits {
        let rule = rules.trait_rule(taken.id);
        if taken.times > rule.most && !rule.is_variable {
            traits.complain(
                format!("{} is taken {} times in all", rule.name, taken.times),
                format!("Keep it to {}.", rule.most),
            );
        }
    }
    if is_an_enemys {
        let strikes = fields.maybe("strikes").optional(|it| it.count(1..=4)).unwrap_or(1);
        let damage = if rules.has(&technique, Mechanic::Harmless) {
            fields.maybe("damage")
        } else {
            fields.get("damage")
        };
        technique.fixed = Some(Fixed { damage: damage.count(0..=99), strikes });
    } else {
        technique.is_multi = fields.maybe("multi_strike").is_true();
        must_have_its_skills(&technique, rules, primary.map(|it| it.0), secondary.map(|it| it.0));
    }
    if let Some(pair) = rules.clash(&technique) {
        let [one, other] = pair.map(|id| &rules.trait_rule(id).name);
        traits.complain(format!("{one} and {other} cannot be in one technique"), "Remove one of them.");
    }
    technique
}

/// Each Variant pays for one check to use a skill that its traits do not offer.
fn must_have_its_skills(
    technique: &Technique,
    rules: &Ruleset,
    primary: Option<Node>,
    secondary: Option<Node>,
) {
    let is_athletic = [Mechanic::Aerial, Mechanic::Quake].into_iter().any(|it| rules.has(technique, it));
    let usual =
        rules.skill_for(if rules.has(technique, Mechanic::Ranged) { Use::Ranged } else { Use::Attack });
    let is_offered = |skill: SkillId| skill == usual || is_athletic && skill == rules.skill_for(Use::Flee);
    let primary = primary.filter(|_| !technique.primary.is_some_and(is_offered));
    let secondary = secondary
        .filter(|_| rules.secondary_skills(technique).all(|skill| Some(skill) != technique.secondary));
    for node in primary.into_iter().chain(secondary).skip(rules.times(technique, Mechanic::Variant) as usize)
    {
        node.complain(
            format!("its traits do not let its {} check use that skill", node.key),
            "Add the trait Variant, or remove this line.",
        );
    }
}
