//! The page of one stunt, or of one rule of gear or of a hazard: when, if, price and effect, worded as the bot will play it.

use toml::Value;

use super::effects::{CHOSEN, CLEARS, CONDITIONS, HAPPENINGS, ON_A_ROLL, PRICES, STANDING, USES};
use super::references;
use super::term::{self, Term};
use crate::builder::blank::Blank;
use crate::builder::document::{At, table};
use crate::builder::page::{Item, Page};
use crate::content::{Bearer, Sketch, sketch};
use crate::rules::fate::{Ruleset, Stunt, options};
use crate::view::Wording;
use crate::view::markup::{bold, escape, italic, quote};
use crate::{limits, names};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It has a name.
    Stunt(Bearer),
    /// It goes by the name of what it is part of.
    Part(Bearer),
}

/// Each with its `action` and its `when`.
#[rustfmt::skip]
const OCCASIONS: [(&str, &str, &str); 25] = [
    ("On any roll, by choice, or always", "", ""),
    ("When I attack", "attack", ""),
    ("When my attack succeeds", "attack", "success"),
    ("When my attack has style", "attack", "style"),
    ("When my attack fails or ties", "attack", "fail, tie"),
    ("When I defend", "defend", ""),
    ("When my defence succeeds", "defend", "success"),
    ("When my defence has style", "defend", "style"),
    ("When my defence fails", "defend", "fail"),
    ("When I create an advantage", "advantage", ""),
    ("When my advantage succeeds", "advantage", "success"),
    ("When my advantage has style", "advantage", "style"),
    ("When I overcome", "overcome", ""),
    ("When my overcome succeeds", "overcome", "success"),
    ("When my overcome has style", "overcome", "style"),
    ("When I summon", "summon", ""),
    ("When I am hit", "", "hit"),
    ("When I take a consequence", "", "consequence"),
    ("When a hit is too much to absorb", "", "doomed"),
    ("When I enter a zone", "", "enter"),
    ("When my turn starts", "", "turn start"),
    ("When my turn ends", "", "turn end"),
    ("When an exchange starts", "", "exchange start"),
    ("When an exchange ends", "", "exchange end"),
    ("When a conflict starts", "", "conflict start"),
];

const WHOM: [(&str, &str); 8] = [
    ("Me", "me"),
    ("The opponent", "opponent"),
    ("An ally", "ally"),
    ("Opponents in my zone", "foes"),
    ("Everyone in my zone", "zone"),
    ("Everyone", "everyone"),
    ("A fighter at random", "someone"),
    ("The scene", "scene"),
];

impl Role {
    fn bearer(self) -> Bearer {
        let (Self::Stunt(bearer) | Self::Part(bearer)) = self;
        bearer
    }

    fn read(self, at: &At, rules: &Ruleset) -> Sketch<Stunt> {
        match self {
            Self::Stunt(_) => sketch::stunt(&at.excerpt(), rules),
            Self::Part(bearer) => sketch::rule(&at.excerpt(), bearer, &references::zones(at), rules),
        }
    }
}

pub fn words(at: &At) -> [Blank; 2] {
    let text = Blank::prose(at, "text", "In your own words, if you like", limits::STUNT);
    [Blank::name(at), text.hinting("Next you pick what it does, and the bot words that for you")]
}

fn worded(at: &At, stunt: &Stunt, rules: &Ruleset) -> String {
    match stunt.effects.is_empty() && stunt.text.is_empty() {
        true => "It does nothing yet.".to_owned(),
        false => Wording { rules, zones: &references::zones(at) }.stunt(stunt),
    }
}

/// A line for each of a list.
pub fn lines(list: &At, rules: &Ruleset, role: Role) -> String {
    let line = |at: &At| {
        let name = Some(at.name()).filter(|name| !name.is_empty()).map(|name| format!("{}: ", bold(&name)));
        Some(format!(
            "⭐ {}{}",
            name.unwrap_or_default(),
            escape(&worded(at, &role.read(at, rules).read?, rules))
        ))
    };
    list.items().iter().filter_map(line).collect::<Vec<_>>().join("\n")
}

/// The rules of gear or of a hazard, or a stunt's other parts, and a way to add one.
pub fn parts<'a>(list: &At<'a>, rules: &'a Ruleset, bearer: Bearer, label: &str) -> Vec<Item<'a>> {
    let (role, first) = (Role::Part(bearer), (bearer == Bearer::Hazard).then(|| ("when", "turn end".into())));
    let notes = list
        .items()
        .into_iter()
        .map(|at| role.read(&at, rules).read.map(|it| worded(&at, &it, rules)).unwrap_or_default());
    let known = Item::each("p", list, move |at| page(at, rules, role))
        .into_iter()
        .zip(notes)
        .map(|(item, note)| item.noting(note));
    known.chain([Item::edit("part", label, [list.next().set(table(first))]).adding_to("p", list)]).collect()
}

pub fn page<'a>(at: At<'a>, rules: &'a Ruleset, role: Role) -> Page<'a> {
    let Sketch { read: Some(stunt), problems } = role.read(&at, rules) else { return Page::default() };
    let items = |terms: &'static [Term]| terms.iter().map(|term| term.item(&at, rules)).collect::<Vec<_>>();
    let is_at_a_moment = stunt.moments.iter().any(|moment| !moment.is_of_a_roll());
    let of_rolls = [items(&ON_A_ROLL), optional(&at, rules), items(&STANDING)].into_iter().flatten();
    // A mecha's module can only add to a roll.
    let suits = |item: &Item| {
        !at.has("power") || item.is_ticked() || ["bonus", "maximizes"].contains(&item.id.as_str())
    };
    let of_rolls = of_rolls.filter(|item| !is_at_a_moment || item.is_ticked()).filter(suits);
    let happenings = [
        items(&HAPPENINGS),
        items(&CHOSEN),
        Vec::from_iter(at.has(CLEARS.key).then(|| CLEARS.item(&at, rules))),
    ];
    let has_a_name = matches!(role, Role::Stunt(_));
    let buttons = [
        Some(Item::at("if", "If…", &at, move |at| conditions(&at, rules))),
        Some(Item::at("pay", "Price…", &at, move |at| price(&at, rules, role.bearer()))),
        (at.has("on") || stunt.effects.iter().any(|it| it.happens()))
            .then(|| Item::at("on", "To whom…", &at.key("on"), whom)),
        has_a_name.then(|| Item::form("words", "Name", words(&at)).main_if(!at.has("name"))),
        has_a_name
            .then(|| Item::at("also", "Parts…", &at.key("also"), move |list| other_parts(&list, rules))),
    ];
    let mut page = Page::titled(&if at.has("name") {
        format!("⭐ {}", at.name())
    } else {
        "⭐ What it does".to_owned()
    })
    .saying(if stunt.text.is_empty() { String::new() } else { quote(&stunt.text) })
    .saying(if stunt.effects.is_empty() { italic } else { escape }(&worded(&at, &stunt, rules)))
    .menu("When…", occasions(&at, role.bearer()))
    .menu("Effect: change a roll or a rule…", of_rolls)
    .menu("Effect: make something happen…", happenings.into_iter().flatten().filter(suits))
    .buttons(buttons.into_iter().flatten())
    .buttons((!at.is_root()).then(|| Item::removal(&at)));
    (page.problems, page.panel.footer) = match stunt.effects.is_empty() {
        true => (Vec::new(), "Pick when it applies, and then an effect".to_owned()),
        false => (problems, "Pick a ticked effect again to change its number, or to remove it".to_owned()),
    };
    page
}

fn occasions<'a>(at: &At, bearer: Bearer) -> Vec<Item<'a>> {
    let item = |(nth, &(label, action, when)): (usize, &(&str, &str, &str))| {
        let value = |words: &str| match words.split(", ").collect::<Vec<_>>()[..] {
            [""] => None,
            [word] => Some(Value::from(word)),
            ref all => Some(all.to_vec().into()),
        };
        let is_so = nth > 0
            && names::alike(&at.key("action").text(), action)
            && names::alike(&at.key("when").text(), when);
        let label = match (bearer, when) {
            (Bearer::Hazard, "enter") => "When someone enters".to_owned(),
            (Bearer::Hazard, "turn start" | "turn end") => label.replace("my", "someone's") + " there",
            _ => label.to_owned(),
        };
        Item::edit(
            format!("w{nth}"),
            label,
            [at.key("action").put(value(action)), at.key("when").put(value(when))],
        )
        .main_if(is_so)
    };
    let mut all: Vec<_> = OCCASIONS.iter().enumerate().collect();
    all.sort_by_key(|(_, (_, _, when))| {
        bearer == Bearer::Hazard && *when != "enter" && !when.starts_with("turn")
    });
    all.into_iter().map(item).collect()
}

fn optional<'a>(at: &At, rules: &Ruleset) -> Vec<Item<'a>> {
    let item = |(nth, offer): (usize, &options::EffectKey)| {
        let value = offer.word.map_or(true.into(), Value::from);
        let is_on = at.key(offer.key).value() == Some(&value);
        Item::edit(format!("o{nth}"), offer.label, [at.key(offer.key).put((!is_on).then_some(value))])
            .ticked(is_on)
    };
    options::all().flat_map(|rule| rule.effect_keys(&rules.options)).enumerate().map(item).collect()
}

fn conditions<'a>(at: &At<'a>, rules: &'a Ruleset) -> Page<'a> {
    let any = at.has("skill").then(|| Item::edit("any", "Any skill", [at.key("skill").clear()]));
    Page::asking("It applies only if…")
        .menu(
            "You roll this skill…",
            any.into_iter().chain(term::picks(&at.key("skill"), "", term::skills(at, rules))),
        )
        .menu("Something else is so…", CONDITIONS.iter().map(|term| term.item(at, rules)))
}

fn price<'a>(at: &At<'a>, rules: &'a Ruleset, bearer: Bearer) -> Page<'a> {
    let one_of = |id: &str, label: &str, key: &str, value: Value| match at.key(key).value() == Some(&value) {
        true => Item::edit(id, label, term::without(at, key)).ticked(true),
        false => Item::edit(id, label, [at.key(key).set(value)]),
    };
    let limits = [("exchange", "Once an exchange"), ("scene", "Once a scene"), ("match", "Once a match")];
    let limits = limits.map(|(span, label)| one_of(span, label, "once_per", span.into()));
    let power = ["energy", "fuel", "ammunition"].into_iter().filter(|_| at.has("power"));
    let power =
        power.map(|power| Item::pick(power, format!("It runs on {power}"), &at.key("power"), power.into()));
    let rest = [
        at.has("once_per").then(|| USES.item(at, rules)),
        at.has("cost").then(|| Item::switch(at, "lasts_the_exchange", "One point lasts the exchange")),
        (bearer != Bearer::Sheet).then(|| Item::switch(at, "used_up", "It is used up")),
    ];
    let others = PRICES.iter().map(|term| term.item(at, rules)).chain(rest.into_iter().flatten());
    let all = [one_of("cost", "A point", "cost", 1.into())].into_iter().chain(limits).chain(others);
    Page::asking("What does it cost?").menu("Add a price, or take one off…", all).menu("Its power…", power)
}

fn whom(at: At) -> Page {
    let picks = WHOM.iter().map(|&(label, word)| Item::pick(word, label, &at, word.into()));
    let usual =
        Item::edit("usual", "As usual", [at.clear()]).noting("Harm goes to the opponent, and the rest to me");
    Page::asking("To whom does it happen?").menu("Choose…", [usual].into_iter().chain(picks))
}

fn other_parts<'a>(list: &At<'a>, rules: &'a Ruleset) -> Page<'a> {
    Page::titled("Its other parts")
        .saying(
            "A stunt can do things at different times: one part builds a counter up, and another spends it.",
        )
        .saying(lines(list, rules, Role::Part(Bearer::Sheet)))
        .menu("Choose…", parts(list, rules, Bearer::Sheet, "Add a part"))
}
