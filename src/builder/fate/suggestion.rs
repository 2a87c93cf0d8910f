//! A legal sheet for any ruleset, with words that are there to be replaced.

use crate::builder::document::{At, Change, table};
use crate::rules::dice::Dice;
use crate::rules::fate::{BuildRule, Flaw, Ruleset, SkillId, Stunt};

const STUNTS: usize = 3;

/// From the highest. With no pyramid, each point goes on the best skill that can take it.
fn spread(build: &BuildRule, skills: usize) -> Vec<i32> {
    let mut ratings: Vec<_> =
        (build.first_rung()..).zip(&build.pyramid).flat_map(|(rating, &count)| vec![rating; count]).collect();
    ratings.resize(skills.max(ratings.len()), build.untrained);
    ratings.sort_by_key(|rating| -rating);
    let raised = |ratings: &[i32], place: usize| {
        let mut ratings = ratings.to_vec();
        ratings[place] += 1;
        let is_short = |flaw: &Flaw| matches!(*flaw, Flaw::Points { spent, budget } if spent < budget);
        build.check_skills(&ratings).iter().all(is_short).then_some(ratings)
    };
    while let Some(next) =
        (0..ratings.len()).find_map(|place| raised(&ratings, place).filter(|_| build.skill_points.is_some()))
    {
        ratings = next;
    }
    ratings
}

pub fn sheet(root: &At, rules: &Ruleset, lots: &mut dyn Dice) -> Vec<Change> {
    let age = rules.build.ages.get(rules.build.ages.len() / 2).map(|age| age.from);
    let build = rules.build.at_age(age.unwrap_or(0));
    let is_plain = |&id: &SkillId| {
        let skill = rules.skill(id);
        skill.derived_from.is_empty() && skill.only_for.is_none() && !skill.needs_aspect
    };
    let mut left: Vec<_> = rules.skill_ids().filter(is_plain).collect();
    let mut skills: Vec<_> = (0..left.len()).map(|_| left.remove(lots.lot(left.len()))).collect();
    // They will want to fight.
    if let Some(place) = skills.iter().position(|&id| !rules.skill(id).attacks.is_empty()) {
        skills.swap(0, place);
    }
    let Some(&worst) = skills.last() else { return Vec::new() };
    let name = |id: SkillId| rules.skill(id).name.as_str();
    let rated: Vec<_> = skills
        .iter()
        .copied()
        .zip(spread(&build, skills.len()))
        .filter(|&(_, it)| it > build.untrained)
        .collect();
    let fits = |stunt: &&Stunt, id| {
        stunt.conditions.skill == Some(id)
            && stunt.marks().next().is_none()
            && !stunt.effects.is_empty()
            && build.allows_stunt(stunt)
    };
    let stunts = rated.iter().filter_map(|&(id, _)| rules.stunts.iter().find(|stunt| fits(stunt, id)));
    let stunts: Vec<_> =
        stunts.take(STUNTS.min(build.free_stunts as usize)).map(|stunt| &*stunt.name).collect();
    let aspects = skills
        .iter()
        .cycle()
        .skip(1)
        .take(build.free_aspects)
        .map(|&id| format!("Known for My {}", name(id)));
    let if_titled = |text: String| build.is_titled.then(|| text.into());
    vec![
        root.key("name").set("Newcomer"),
        root.key("worldline").put(build.has_worldlines.then(|| "Parts Unknown".into())),
        root.key("high_concept").put(if_titled(format!("Master of {}", name(skills[0])))),
        root.key("trouble").put(if_titled(format!("Hopeless at {}", name(worst)))),
        root.key("age").put(age.map(Into::into)),
        root.key("aspects").set(aspects.collect::<Vec<_>>()),
        root.key("stunts").set(stunts),
        root.key("skills").set(table(rated.iter().map(|&(id, rating)| (name(id), rating.into())))),
    ]
}
