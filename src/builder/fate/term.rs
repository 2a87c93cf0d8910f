//! One key of a stunt or of an event's effects, as a menu's option: picking it adds it, and picking it again changes it.

use std::ops::RangeInclusive;

use toml::Value;

use crate::builder::blank::{Blank, Shape};
use crate::builder::document::{At, Change};
use crate::builder::page::{Item, Page};
use crate::limits;
use crate::rules::fate::Ruleset;
use crate::view::Style;

pub type Choices = Vec<(String, Value)>;

/// Each of these keys means something only beside one of its others.
const COMPANIONS: [(&str, &[&str]); 6] = [
    ("track", &["hit", "attack", "heal"]),
    ("free_invokes", &["aspect"]),
    ("most", &["gain"]),
    ("counter", &["gain", "spend", "needs"]),
    ("uses", &["once_per"]),
    ("lasts_the_exchange", &["cost"]),
];

pub struct Term {
    pub key: &'static str,
    pub label: &'static str,
    pub note: &'static str,
    pub answer: Answer,
}

pub enum Answer {
    Yes,
    /// With the number that it starts at.
    Number(i64, RangeInclusive<i64>),
    OneOf(fn(&At, &Ruleset) -> Choices),
    /// With its label.
    Words(&'static str),
    /// The same, and it may be left blank, which means what the hint says.
    AnyWords(&'static str, &'static str),
    /// A counter's name, and a number with this label.
    Counter(&'static str),
}

pub const fn term(key: &'static str, label: &'static str, note: &'static str, answer: Answer) -> Term {
    Term { key, label, note, answer }
}

pub fn named<'n>(names: impl IntoIterator<Item = &'n str>) -> Choices {
    names.into_iter().map(|name| (name.to_owned(), name.into())).collect()
}

pub fn skills(_: &At, rules: &Ruleset) -> Choices {
    named(rules.skills.iter().map(|skill| skill.name.as_str()))
}

pub fn tracks(_: &At, rules: &Ruleset) -> Choices {
    named(rules.personal_harms().map(|harm| rules.track(harm).name.as_str()))
}

pub fn picks<'a>(at: &At, kind: &str, choices: Choices) -> Vec<Item<'a>> {
    let pick = |(nth, (label, value))| {
        Item::pick(
            format!("{kind}{nth}"),
            crate::view::markup::capitalised(String::as_str(&label)),
            at,
            value,
        )
    };
    choices.into_iter().enumerate().map(pick).collect()
}

pub fn without(at: &At, key: &str) -> Vec<Change> {
    let is_orphaned =
        |others: &[&str]| others.contains(&key) && others.iter().all(|&other| other == key || !at.has(other));
    let orphans =
        COMPANIONS.iter().filter(|(_, others)| is_orphaned(others)).map(|&(companion, _)| companion);
    orphans.chain([key]).map(|key| at.key(key).clear()).collect()
}

impl Term {
    pub fn item<'a>(&'static self, at: &At<'a>, rules: &'a Ruleset) -> Item<'a> {
        let (id, place) = (self.key, at.key(self.key));
        let item = match (&self.answer, at.has(self.key)) {
            (Answer::Yes, true) => Item::edit(id, self.label, without(at, self.key)),
            (Answer::Yes, false) => Item::edit(id, self.label, [place.set(true)]),
            (&Answer::Number(usual, _), false) => Item::edit(id, self.label, [place.set(usual)]),
            (Answer::Words(_) | Answer::AnyWords(..) | Answer::Counter(_), false) => {
                Item::form(id, self.label, self.blanks(at))
            }
            (_, is_there) => {
                let is_shown = is_there && !place.value().is_some_and(Value::is_bool);
                let label = if is_shown {
                    format!("{}: {}", self.label, place.text())
                } else {
                    self.label.to_owned()
                };
                Item::at(id, label, at, move |at| self.page(&at, rules))
            }
        };
        item.ticked(at.has(self.key)).noting(self.note)
    }

    fn blanks(&self, at: &At) -> Vec<Blank> {
        match self.answer {
            Answer::Words(label) => vec![Blank::line(at, self.key, label).hinting(self.note).required()],
            Answer::AnyWords(label, hint) => {
                let free = (self.key == "aspect").then(|| {
                    Blank::number(at, "free_invokes", "Its free invokes").hinting("1 if left blank")
                });
                [Blank::new(at, self.key, label, Shape::LineOrYes).hinting(hint)]
                    .into_iter()
                    .chain(free)
                    .collect()
            }
            Answer::Counter(label) => {
                let name = Blank::line(at, "counter", "The counter's name")
                    .hinting("Such as Rage")
                    .within(limits::NAME);
                let most =
                    (self.key == "gain").then(|| Blank::number(at, "most", "The most that it can reach"));
                [name.required(), Blank::number(at, self.key, label).required()]
                    .into_iter()
                    .chain(most)
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn page<'a>(&self, at: &At, rules: &Ruleset) -> Page<'a> {
        let answers = match &self.answer {
            Answer::Number(_, range) => {
                let numbers = range.clone().filter(|&it| it != 0 || *range.start() == 0);
                picks(&at.key(self.key), "", numbers.map(|it| (it.to_string(), it.into())).collect())
            }
            Answer::OneOf(choices) => picks(&at.key(self.key), "", choices(at, rules)),
            _ => vec![Item::form("words", "Change it", self.blanks(at))],
        };
        let tracks =
            Some(tracks(at, rules)).filter(|all| all.len() > 1 && COMPANIONS[0].1.contains(&self.key));
        let mut removal = Item::edit("remove", "Remove", without(at, self.key));
        removal.style = Style::Danger;
        Page::asking(self.label)
            .saying(self.note)
            .answers(answers)
            .menu("Which kind of harm…", picks(&at.key("track"), "t", tracks.unwrap_or_default()))
            .buttons(at.has(self.key).then_some(removal))
    }
}
