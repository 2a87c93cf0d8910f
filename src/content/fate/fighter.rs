//! A fighter file, checked against its ruleset's build rules.

use std::sync::Arc;

use super::index::Index;
use super::skills::Rated;
use super::{extras, gear, mecha, npc, stunt};
use crate::content::read::reader::{Fields, Node};
use crate::content::read::{colour, profile};
use crate::rules::Text;
use crate::rules::fate::{BuildRule, Flaw, Phases, Ruleset, Sheet, options};
use crate::{limits, names};

/// The interviews of four fighters are posted as one message.
const QUESTIONS: usize = 3;
const MOST_ASPECTS: usize = 12;
const MOST_GEAR: usize = 6;

pub fn read(fields: &Fields, rules: &Ruleset) -> Sheet {
    let worldline = worldline(
        fields,
        rules.build.has_worldlines && !fields.has("npc") && !fields.maybe("unfinished").is_true(),
    );
    let form_b = |second: &Fields| Phases::FormA {
        may_start_as_either: second.maybe("start_as_either").is_true(),
        form_b: Arc::new(form(second, rules, worldline.clone(), Some(Phases::FormB))),
    };
    let second = extras::offered(fields.maybe("second_phase"), rules.extras.second_phase.as_ref());
    let phases = second.map(|(node, _)| node.table(form_b));
    let exchange = |fields: &Fields| {
        (fields.get("question").text(limits::ASPECT), fields.get("answer").text(limits::REASON))
    };
    let interview =
        fields.maybe("interview").sized(0..=QUESTIONS).into_iter().map(|node| node.table(exchange)).collect();
    Sheet { interview, profile: profile::read(fields), ..form(fields, rules, worldline, phases) }
}

/// Each of a fighter's forms is built by the same rules.
fn form(fields: &Fields, rules: &Ruleset, worldline: Text, phases: Option<Phases>) -> Sheet {
    let ((npc, minion), is_admitted) = (npc::read(fields, rules).unzip(), fields.maybe("admitted").is_true());
    let (is_bound, is_unfinished) = (npc.is_none() && !is_admitted, fields.maybe("unfinished").is_true());
    let age = age(fields, &rules.build, is_bound);
    let (build, rated) = (rules.build.at_age(age), Rated::read(fields.get("skills"), rules));
    let rated =
        if phases == Some(Phases::FormB) { rated } else { rated.with_own(fields.maybe("own_skills"), rules) };
    let (stunts, stunt_count) = stunt::on_sheet(fields, rules);
    let mut sheet = Sheet {
        name: fields.get("name").text(limits::NAME),
        colour: colour::read(fields),
        ratings: rated.ratings.clone(),
        own_skills: rated.own.clone(),
        is_unfeeling: fields.maybe("unfeeling").is_true(),
        traits: fields
            .maybe("traits")
            .sized(0..=5)
            .iter()
            .map(|kind| names::letters(&kind.text(limits::NAME)))
            .collect(),
        scale: rules.mecha.as_ref().map(|_| mecha::scale(fields)).unwrap_or_default(),
        worldline,
        stunts: stunts.into(),
        is_admitted,
        age,
        npc,
        minion,
        is_unfinished,
        gear: fields
            .maybe("gear")
            .sized(0..=MOST_GEAR)
            .into_iter()
            .map(|it| gear::item(it, &Index::of(rules), &[]))
            .collect(),
        ..aspects(fields, Some(&build).filter(|_| is_bound), is_unfinished, rules)
    };
    sheet.aspect_notes = aspect_notes(fields.maybe("aspect_notes"), &sheet);
    rated.must_be_theirs(&sheet, rules);
    check_permissions(fields.maybe("permissions"), &sheet, Some(&rated).filter(|_| is_bound), rules);
    sheet.extras = extras::on_sheet(fields, &sheet, phases, rules);
    let pilot = extras::offered(fields.maybe("mecha"), rules.mecha.as_ref());
    sheet.extras.mecha = pilot.and_then(|(node, rule)| {
        node.table(|it| mecha::on_sheet(it, Arc::make_mut(&mut sheet.stunts), is_bound, (rule, rules)))
    });
    let gear_count = sheet.gear.iter().filter(|item| item.is_bought()).count() as u32;
    let refresh = build.refresh_with(stunt_count + gear_count + sheet.extras.cost(&rules.extras));
    if is_bound {
        check_skills(&rated, &build, is_unfinished, rules);
        stunt::must_be_allowed(fields, &sheet, rules);
        refresh.as_ref().err().into_iter().for_each(|flaw| report(fields.maybe("stunts"), flaw, rules));
    }
    let own = is_admitted.then(|| fields.maybe("refresh").optional(|own| own.count(0..=20))).flatten();
    Sheet { refresh: own.or(refresh.ok()).unwrap_or(build.least_refresh.min(build.refresh)), ..sheet }
}

fn aspect_notes(table: Node, sheet: &Sheet) -> Vec<(Text, String)> {
    let all = sheet.open_aspects().map(|(_, text)| text).chain(&sheet.hidden_aspects);
    let known: Vec<_> = all.map(|text| (&**text, text)).collect();
    let note = |entry: Node| {
        Some((entry.lookup(entry.key, "aspect on this sheet", &known)?.clone(), entry.text(limits::REASON)))
    };
    table.entries().into_iter().filter_map(note).collect()
}

fn check_skills(rated: &Rated, build: &BuildRule, is_unfinished: bool, rules: &Ruleset) {
    let mut flaws = build.check_skills(&rated.ratings);
    if is_unfinished && build.could_be_finished(&rated.ratings) {
        flaws.retain(|flaw| matches!(flaw, Flaw::OverCap { .. }));
    }
    for flaw in flaws {
        match flaw {
            Flaw::OverCap { skill, .. } => report(rated.line(Some(skill)), &flaw, rules),
            _ if rated.is_whole => report(rated.line(None), &flaw, rules),
            _ => {}
        }
    }
}

fn age(fields: &Fields, build: &BuildRule, is_bound: bool) -> u32 {
    let Some(youngest) = build.ages.first() else { return 0 };
    let node = needed_if(is_bound, fields, "age");
    let age = node.count(0..=999);
    if is_bound && node.is_present() && age < youngest.from {
        node.complain(
            format!("someone under {} needs a GM's approval", youngest.from),
            "A GM can add `admitted = true`.",
        );
    }
    age
}

fn needed_if<'a>(is_needed: bool, fields: &Fields<'a>, key: &'static str) -> Node<'a> {
    if is_needed { fields.get(key) } else { fields.maybe(key) }
}

/// With no `build`, any will do.
fn aspects(fields: &Fields, build: Option<&BuildRule>, is_unfinished: bool, rules: &Ruleset) -> Sheet {
    let is_titled = build.is_some_and(|build| build.is_titled);
    let (concept, trouble) = (
        needed_if(is_titled, fields, "high_concept"),
        needed_if(is_titled && !is_unfinished, fields, "trouble"),
    );
    let (open, hidden) =
        (needed_if(build.is_some() && !is_unfinished, fields, "aspects"), fields.maybe("hidden_aspects"));
    let mut written: Vec<Text> = Vec::new();
    let mut aspect = |node: Node| {
        let text = Text::from(node.text(limits::ASPECT));
        if !text.is_empty() && written.iter().any(|earlier| names::same(earlier, &text)) {
            node.complain(format!("the aspect `{text}` is on the sheet twice"), "Replace one of them.");
        }
        written.push(text.clone());
        text
    };
    let (high_concept, trouble) = (aspect(concept), aspect(trouble));
    let aspects: Vec<_> = open.sized(0..=MOST_ASPECTS).into_iter().map(&mut aspect).collect();
    let hidden_aspects: Vec<_> = hidden.sized(0..=MOST_ASPECTS).into_iter().map(&mut aspect).collect();
    let mut lent_aspects = Vec::new();
    for loan in options::all().filter_map(|rule| rule.loan(&rules.options)) {
        let lists = extras::offered(fields.maybe(loan.key), loan.most).into_iter();
        lent_aspects
            .extend(lists.flat_map(|(list, most)| list.sized(1..=most)).map(|it| (aspect(it), loan.mark)));
    }
    let flaw = build.and_then(|build| build.check_aspects(aspects.len() + hidden_aspects.len()));
    let is_a_blank =
        |flaw: &Flaw| is_unfinished && matches!(flaw, Flaw::Aspects { count, wanted } if count < wanted);
    if let Some(flaw) = flaw.filter(|flaw| open.is_present() && !is_a_blank(flaw)) {
        report(open, &flaw, rules);
    }
    Sheet { high_concept, trouble, aspects, hidden_aspects, lent_aspects, ..Sheet::default() }
}

/// Some skills take an aspect that explains them, and the sheet has to say which it is.
fn check_permissions(table: Node, sheet: &Sheet, rated: Option<&Rated>, rules: &Ruleset) {
    let index = Index::of(rules);
    let permit = |entry: Node| {
        own_aspect(entry, sheet);
        index.skill_named(entry, entry.key)
    };
    let permitted: Vec<_> = table.entries().into_iter().filter_map(permit).collect();
    for skill in rules.skill_ids().filter(|&id| rules.skill(id).needs_aspect && sheet.rating(id) > 0) {
        if let Some(rated) = rated.filter(|_| !permitted.contains(&skill)) {
            let name = &rules.skill(skill).name;
            rated.line(Some(skill)).complain(
                format!("{name} needs an aspect that allows it"),
                format!(
                    "Name one of the fighter's, above [skills]: permissions = {{ {name} = \"that aspect\" }}"
                ),
            );
        }
    }
}

/// One of the sheet's open aspects, in its own spelling.
pub fn own_aspect(name: Node, sheet: &Sheet) -> Text {
    let open = sheet.open_aspects().filter(|&(_, text)| *text != sheet.worldline);
    let known: Vec<_> = open.map(|(_, text)| (&**text, text)).collect();
    name.one_of("open aspect on this sheet", &known).cloned().unwrap_or_default()
}

/// The rulebook writes a worldline as "Worldline: X", so some people will too.
pub fn worldline(fields: &Fields, is_needed: bool) -> Text {
    let text = needed_if(is_needed, fields, "worldline").text(limits::ASPECT);
    match text.split_once(':') {
        Some((label, world)) if names::alike(label, "worldline") && !world.is_empty() => world.trim().into(),
        _ => text.into(),
    }
}

pub fn report(at: Node, flaw: &Flaw, rules: &Ruleset) {
    let rungs = |counts: &[usize]| {
        let rungs = counts
            .iter()
            .zip(rules.build.first_rung()..)
            .map(|(count, rating)| format!("{count} at {rating:+}"));
        Some(rungs.collect::<Vec<_>>().join(", "))
            .filter(|rungs| !rungs.is_empty())
            .unwrap_or_else(|| "none".to_owned())
    };
    let (cause, remedy) = match *flaw {
        Flaw::Pyramid { ref found, ref wanted } => (
            format!("the skills are not the pyramid: there are {}", rungs(found)),
            format!("Rate {}.", rungs(wanted)),
        ),
        Flaw::Steep { rating, count, below } => (
            format!("the pyramid is too steep: {count} at {rating:+} but only {below} at {:+}", rating - 1),
            "Each rating needs more skills on the one below it.".to_owned(),
        ),
        Flaw::OverCap { skill, rating, cap } => (
            format!(
                "{} is {rating:+}, over the cap of {cap:+}",
                rules.skills.get(usize::from(skill.0)).map_or(at.key, |it| &it.name)
            ),
            format!("Lower it to {cap:+} or less."),
        ),
        Flaw::Points { spent, budget } => (
            format!("the skills add up to {spent} points, and a fighter has exactly {budget}"),
            format!("{} {}.", if spent > budget { "Take away" } else { "Add" }, spent.abs_diff(budget)),
        ),
        Flaw::Column { rating, count, below } => (
            format!(
                "the skills break the column rule: {count} at {rating:+} but only {below} at {:+}",
                rating - 1
            ),
            "Each rating needs at least as many skills on the one below it.".to_owned(),
        ),
        Flaw::Aspects { count, wanted } => (
            format!(
                "there {} besides {}",
                if count == 1 { "is 1 aspect".to_owned() } else { format!("are {count} aspects") },
                if rules.build.has_worldlines {
                    "the worldline, high concept and trouble"
                } else {
                    "any high concept and trouble"
                }
            ),
            format!("List exactly {wanted}, hidden ones included."),
        ),
        Flaw::Stunts { count, most } => (
            format!("the stunts, extras and gear cost {count}, which is more refresh than a fighter has"),
            format!("Keep to {most} at most. A stunt costs 1."),
        ),
        Flaw::MinionColumn { weight, count, below } => (
            format!(
                "the minions break the column rule: {count} of class {weight} but only {below} of class {}",
                weight - 1
            ),
            "Each weight class needs at least as many kinds of minion in the one below it.".to_owned(),
        ),
    };
    at.complain(cause, remedy);
}
