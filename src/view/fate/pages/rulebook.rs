//! A Fate ruleset's entries for `/rules`: its own explanations, and then its skills and stunts.

use crate::names;
use crate::rules::fate::{Attack, Ruleset, Skill, SkillId, Stunt};
use crate::view::fate::FateView;
use crate::view::markup::{count, escape, italic, list};
use crate::view::server::rulebook::{Entry, Rulebook};

impl FateView<'_> {
    pub fn rulebook(self) -> Rulebook {
        let stunts = self.conflict.everyone().flat_map(|id| self.conflict.sheet(id).stunts.iter());
        rulebook(self.conflict.rules(), &stunts.collect::<Vec<_>>())
    }
}

/// `in_play` may have stunts that the ruleset does not.
pub fn rulebook(rules: &Ruleset, in_play: &[&Stunt]) -> Rulebook {
    let mut stunts: Vec<_> =
        rules.stunts.iter().chain(&rules.common_stunts).chain(in_play.iter().copied()).collect();
    stunts.sort_by_cached_key(|stunt| names::fold(&stunt.name));
    stunts.dedup_by_key(|stunt| names::identity(&stunt.name));
    let skills = rules.skills.iter().map(|it| skill(rules, it));
    let entries = rules
        .manual
        .iter()
        .map(Entry::of)
        .chain(skills)
        .chain(stunts.into_iter().map(|it| stunt(rules, it)))
        .collect();
    Rulebook { title: rules.name.clone(), entries }
}

fn skill(rules: &Ruleset, skill: &Skill) -> Entry {
    let any_of = |ids: &[SkillId]| escape(&list(ids.iter().map(|&id| rules.skill(id).name.as_str()), "or"));
    let attack = |attack: &Attack| {
        format!(
            "• **Attacks** for {} damage, against {}.",
            escape(&rules.track(attack.harm).name),
            any_of(&attack.defences)
        )
    };
    let is_this = |id: &SkillId| rules.skill(*id).name == skill.name;
    let mut parried: Vec<_> = rules.skill_ids().collect();
    parried.retain(|&id| rules.skill(id).attacks.iter().any(|attack| attack.defences.iter().any(is_this)));
    let examples = list(skill.advantages.iter().take(2).map(|name| italic(name)), "or");
    let lines = [
        Some(escape(&skill.about)),
        (!skill.derived_from.is_empty()).then(|| {
            format!("• It is not bought: it is {}, whichever is higher.", any_of(&skill.derived_from))
        }),
        Some(skill.attacks.iter().map(attack).collect::<Vec<_>>().join("\n")),
        (!parried.is_empty()).then(|| format!("• **Defends** against attacks with {}.", any_of(&parried))),
        Some(format!(
            "• **Creates advantages**{}.",
            if examples.is_empty() { examples } else { format!(", such as {examples}") }
        )),
        skill.overcomes.then(|| "• **Overcomes** obstacles.".to_owned()),
        Some(format!("• An opponent resists those with {}.", any_of(&skill.opposed_by))),
        Some(format!(
            "• It reaches {}.",
            if skill.reach == 0 { "your own zone".to_owned() } else { count(skill.reach, "zone") }
        )),
        skill.needs_feelings.then(|| "• It is lost on someone who has no feelings.".to_owned()),
        skill.rams.then(|| "• Ramming a vehicle deals you the same damage.".to_owned()),
        skill.needs_aspect.then(|| "• A fighter needs an aspect that explains having it.".to_owned()),
        Some("Any other use takes a reason, which an opponent can call bogus.".to_owned()),
    ];
    let text = lines.into_iter().flatten().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    Entry { name: skill.name.clone(), aliases: skill.aliases.clone(), chapter: "Skills".to_owned(), text }
}

fn stunt(rules: &Ruleset, stunt: &Stunt) -> Entry {
    let text = super::sheet::described(rules, stunt);
    Entry { name: stunt.name.to_string(), aliases: Vec::new(), chapter: "Stunts".to_owned(), text }
}
