//! The pages of a Paper Story character or enemy.

use super::blank::{Blank, Shape};
use super::document::At;
use super::page::{Item, Page};
use super::ratings::Ratings;
use super::{Builder, profile};
use crate::content::{Character, Made, Subject};
use crate::limits;
use crate::rules::paper::{Misfit, Ruleset, Sheet, SkillId};
use crate::view::markup::{bold, count, escape, list};
use crate::view::{self, fit};

pub fn identity<'a>(root: &At) -> Item<'a> {
    let level =
        (!root.has("enemy")).then(|| Blank::number(root, "level", "Level").hinting("1 if left blank"));
    let concept = Blank::line(root, "concept", "Who they are, in a phrase");
    Item::form("who", "Name, concept", [Blank::name(root), concept].into_iter().chain(level))
}

pub fn page<'a>(root: At<'a>, rules: &'a Ruleset, builder: &Builder) -> Page<'a> {
    let Some(Made::Character(character)) =
        builder.rules.sketch(Subject::Character, &builder.blueprint.text).read
    else {
        return Page::default();
    };
    let budget = if let Character::Paper(_, sheet) = &character { budget(sheet, rules) } else { Vec::new() };
    let techniques = Item::at("tech", "Techniques", &root, move |root| techniques(root, rules));
    let numbers =
        if root.has("enemy") { vec![enemy(&root)] } else { vec![stats(&root, rules), skills(&root, rules)] };
    let badges = Blank::new(
        &root,
        "badges",
        "A line each, as name: BP: what it does",
        Shape::Rows(&["name", "bp", "about"]),
    );
    let more = [
        Some(Item::at("traits", "Personal traits", &root, move |root| qualities(root, rules))),
        Some(Item::at("items", "Items", &root, move |root| items(root, rules))),
        (!root.has("enemy")).then(|| Item::form("badges", "Badges", [badges])),
    ];
    Page { budget, ..Page::of(view::drafted_pages(&character).swap_remove(0).1) }
        .buttons([identity(&root)].into_iter().chain(numbers).chain([techniques]))
        .menu("More…", more.into_iter().flatten().chain(profile::items(&root, builder)))
}

fn budget(sheet: &Sheet, rules: &Ruleset) -> Vec<String> {
    let left = |misfit| match misfit {
        Misfit::Stats { has, due } if has < due => Some(count(due - has, "stat point")),
        Misfit::TooFewSkillPoints { has, least } => Some(count(least - has, "skill point")),
        Misfit::Training { has, due } if has < due => Some(count(due - has, "specialisation")),
        Misfit::Techniques(due) => {
            due.checked_sub(sheet.techniques.len() as u32).map(|it| count(it, "technique"))
        }
        _ => None,
    };
    let misfits = if sheet.enemy.is_none() { rules.build.misfits(rules, sheet) } else { return Vec::new() };
    let by_stat = |(place, stat): (usize, &String)| {
        let is_its = |&skill: &SkillId| usize::from(rules.skill(skill).stat.0) == place;
        let points: u32 = rules.skill_ids().filter(is_its).map(|skill| sheet.skill(skill)).sum();
        format!("{stat} has {points} and {}", sheet.specialties.iter().filter(|it| is_its(&it.skill)).count())
    };
    let is_of_skills = |it: &Misfit| {
        matches!(it, Misfit::TooFewSkillPoints { .. } | Misfit::Training { .. } | Misfit::Groups)
    };
    let shares = misfits.iter().any(is_of_skills).then(|| {
        let due = rules.build.groups.iter().map(|[points, more]| format!("{points} and {more}")).collect::<Vec<_>>().join("; ");
        let has = rules.stats.iter().enumerate().map(by_stat).collect::<Vec<_>>().join("; ");
        format!("\nEach stat's skills take one of these, in points and at least so many specialisations: {due}. So far {has}")
    });
    misfits
        .into_iter()
        .filter_map(left)
        .chain([count(sheet.coins, "coin") + &shares.unwrap_or_default()])
        .collect()
}

fn enemy<'a>(root: &At) -> Item<'a> {
    let blanks = [
        Blank::number(root, "hp", "HP").required(),
        Blank::number(root, "attack", "Attack"),
        Blank::number(root, "defense", "Defense"),
        Blank::prose(root, "tactics", "Tactics", limits::REASON),
        Blank::prose(root, "lore", "What only an expert would know", limits::REASON),
    ];
    Item::form("numbers", "Numbers", blanks).main_if(!root.has("hp"))
}

fn stats<'a>(root: &At, rules: &Ruleset) -> Item<'a> {
    let hint = format!("At least 1. They add up to {} at level 1", rules.build.stats);
    let stats = rules.stats.iter().map(|stat| Blank::number(&root.key("stats"), stat, stat).hinting(&hint));
    let defense =
        Blank::number(root, "defense", "Defense").hinting(format!("Up to {}", rules.build.most_defense));
    Item::form("stats", "Stats", stats.chain([defense]).take(fit::INPUTS)).main_if(!root.has("stats"))
}

fn skills<'a>(root: &At, rules: &Ruleset) -> Item<'a> {
    let groups = rules.build.groups.iter().map(|[points, _]| points.to_string());
    let ratings = Ratings {
        skills: rules.skills.iter().map(|it| it.name.clone()).collect(),
        rungs: 1..=3,
        ladder: Vec::new(),
    };
    let example = rules.skills.first().map(|it| format!("Such as {}: Hammers", it.name)).unwrap_or_default();
    let blanks = [
        Blank::new(
            root,
            "skills",
            format!("Skills: {} points, a stat each", list(groups, "and")),
            Shape::Ratings(ratings),
        ),
        Blank::new(
            root,
            "specialisations",
            "Specialisations, a line each, as skill: name",
            Shape::Rows(&["skill", "name", "for"]),
        )
        .hinting(example),
    ];
    Item::form("skills", "Skills", blanks).main_if(root.has("stats") && !root.has("skills"))
}

/// A list whose entries are added from one menu and taken out by another.
fn collection<'a>(
    page: Page<'a>,
    list: &At,
    noun: &str,
    offers: impl Iterator<Item = (String, String)>,
) -> Page<'a> {
    let add = |(nth, (name, note)): (usize, (String, String))| {
        Item::edit(nth, &name, [list.next().set(&*name)]).noting(note)
    };
    let take_out = |(nth, at): (usize, At)| Item::edit(format!("x{nth}"), at.name(), [at.clear()]);
    page.saying(escape(&list.names().join(", ")))
        .menu(&format!("Add {noun}…"), offers.enumerate().map(add))
        .menu("Take one out…", list.items().into_iter().enumerate().map(take_out))
}

fn items<'a>(root: At<'a>, rules: &Ruleset) -> Page<'a> {
    let offers = rules.items.iter().map(|item| (item.name.to_string(), count(item.value, "coin")));
    collection(Page::titled("Items"), &root.key("items"), "an item", offers)
}

fn qualities<'a>(root: At<'a>, rules: &Ruleset) -> Page<'a> {
    let typed = [
        Some(
            Blank::new(&root, "personal_traits", "Personal traits", Shape::Commas)
                .hinting("Such as Fly, Resist Fire 2"),
        ),
        (!root.has("enemy")).then(|| {
            Blank::new(&root, "defaults", "The traits that their techniques get free", Shape::Commas)
        }),
    ];
    let offers = rules.qualities.iter().map(|it| (it.name.clone(), it.about.clone()));
    collection(Page::titled("Personal traits"), &root.key("personal_traits"), "a trait", offers)
        .buttons([Item::form("type", "Type them", typed.into_iter().flatten())])
}

fn techniques<'a>(root: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let list = root.key("techniques");
    let line = |it: &At| format!("⭐ {} {}", bold(&it.name()), escape(&it.key("traits").text()));
    Page::titled("Techniques")
        .saying(list.items().iter().map(line).collect::<Vec<_>>().join("\n"))
        .menu("Change one…", Item::each("t", &list, move |at| technique(at, rules)))
        .buttons([Item::form("new", "New technique", words(&list.next()))
            .adding_to("t", &list)
            .main_if(true)])
}

fn words(at: &At) -> Vec<Blank> {
    let mut blanks = vec![
        Blank::name(at),
        Blank::prose(at, "about", "What it looks like", limits::REASON),
        Blank::new(at, "traits", "Traits", Shape::Commas)
            .hinting("Such as Strong, Daze x2. The next page lists them"),
    ];
    if at.root().has("enemy") {
        blanks.extend([
            Blank::number(at, "damage", "Damage"),
            Blank::number(at, "strikes", "How many strikes"),
        ]);
    }
    blanks
}

fn technique<'a>(at: At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let offers = rules.traits.iter().map(|it| (it.name.clone(), format!("{} FP. {}", it.cost, it.about)));
    let skill = |key: &'static str, label: &str| {
        let page = move |at: At<'a>| {
            let skills = rules
                .skills
                .iter()
                .enumerate()
                .map(|(nth, it)| Item::pick(nth, &it.name, &at, it.name.as_str().into()));
            Page::asking("Which skill does it roll?")
                .answers([Item::edit("usual", "The usual one", [at.clear()])].into_iter().chain(skills))
        };
        Item::at(key, label, &at.key(key), page).noting(at.key(key).text())
    };
    let checks = [
        skill("primary", "The skill of its first check"),
        skill("secondary", "The skill of its second check"),
        Item::switch(&at, "multi_strike", "It strikes several times"),
    ];
    collection(Page::titled(&at.name()), &at.key("traits"), "a trait", offers)
        .menu("Its checks…", checks.into_iter().filter(|_| !at.root().has("enemy")))
        .buttons([Item::form("words", "Reword", words(&at)), Item::removal(&at)])
}
