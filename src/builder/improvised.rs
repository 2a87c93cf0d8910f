//! What a GM makes up in the middle of play, from one command's options or one form's inputs, which have the same names.

use strum::VariantArray;
use toml::Value;

use super::blank::{number_or_text, pieces};
use super::document::{At, Change, Document, table};
use super::{Blueprint, Purpose, fate};
use crate::address::Improvisation;
use crate::commands::{self, Command, Does, Kind, Options};
use crate::content::{Rules, Subject};
use crate::rules::Verb;
use crate::view::{Form, Input};
use crate::{limits, names};

impl Improvisation {
    pub fn of(does: Does) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|it| it.command().is_some_and(|command| command.does == does))
    }

    pub fn command(self) -> Option<&'static Command> {
        let does = match self {
            Self::Event => Does::AddEvent,
            _ => Does::Rule(self.verb()),
        };
        commands::all().find(|command| command.does == does)
    }

    pub fn verb(self) -> Verb {
        match self {
            Self::Npc => Verb::Enter,
            Self::Zone => Verb::AddZone,
            Self::Place => Verb::Rest,
            Self::Countdown => Verb::Countdown,
            Self::Event => Verb::Arm,
        }
    }

    pub fn noun(self) -> &'static str {
        match self {
            Self::Npc => "an NPC",
            Self::Zone => "a zone",
            Self::Place => "a place",
            Self::Countdown => "a countdown",
            Self::Event => "a Random Event",
        }
    }

    pub fn subject(self) -> Subject {
        match self {
            Self::Npc => Subject::Character,
            Self::Zone | Self::Place => Subject::Arena,
            Self::Countdown | Self::Event => Subject::Event,
        }
    }

    /// The option that has its name, and the topic by which the rules pick it.
    pub fn naming(self) -> [&'static str; 2] {
        match self {
            Self::Npc => ["npc", "npc"],
            Self::Place => ["arena", "arena"],
            Self::Zone | Self::Countdown => ["name", "name"],
            Self::Event => ["name", "event"],
        }
    }

    /// The options that say what it is. With none of them, it is one from the roster.
    pub fn description(self) -> &'static [&'static str] {
        match self {
            Self::Npc => &["skills", "aspects", "stress", "named", "hp", "damage"],
            Self::Zone => &["hazard", "damage", "when"],
            Self::Place => &["zones", "aspects", "description"],
            Self::Countdown => &["boxes", "trigger", "text", "damage"],
            Self::Event => &["text", "attack", "aspect", "difficulty"],
        }
    }

    pub fn form(self, rules: &Rules, address: String) -> Form {
        let asked: &[&str] = match (self, rules) {
            (Self::Npc, Rules::Fate(_)) => &["skills", "aspects", "stress", "count"],
            (Self::Npc, Rules::Paper(_)) => &["hp", "damage", "count"],
            (Self::Zone, _) => &["next_to", "hazard", "damage", "when"],
            (Self::Place, Rules::Paper(_)) => &["description"],
            _ => self.description(),
        };
        let options = self.naming().into_iter().take(1).chain(asked.iter().copied());
        let input = |(nth, option): (usize, &commands::Opt)| Input {
            id: option.name.to_owned(),
            label: if nth == 0 {
                "Name".to_owned()
            } else {
                crate::view::markup::capitalised(&option.name.replace('_', " "))
            },
            hint: if nth == 0 { "" } else { option.about }.to_owned(),
            value: String::new(),
            limit: if nth == 0 || option.kind != Kind::Text { limits::NAME } else { limits::DESCRIPTION },
            required: nth == 0 || ["skills", "hp", "boxes"].contains(&option.name),
            is_prose: nth > 0
                && option.kind == Kind::Text
                && option.name != "hazard"
                && option.name != "aspect",
        };
        let inputs = options.filter_map(|name| self.command()?.option(name)).enumerate().map(input).collect();
        Form { title: format!("Make up {}", self.noun()), address, inputs, is_an_editor: false }.fitted()
    }

    /// An option that means nothing in this game is written all the same, so that the reader refuses it.
    pub fn blueprint(self, options: &Options, rules: &Rules) -> Blueprint {
        let blank = Blueprint::blank(self.subject(), rules.game_for(self.subject()), Purpose::Roster);
        let (mut document, typed) = (Document::read(&blank.text), Typed(options));
        document.change(|root| {
            let name = root.key("name").put(typed.line(self.naming()[0]));
            let rest = match self {
                Self::Npc => typed.npc(&root, rules),
                Self::Zone => typed.zone(&root),
                Self::Place => typed.place(&root),
                Self::Countdown => typed.countdown(&root),
                Self::Event => typed.event(&root),
            };
            [name].into_iter().chain(rest).collect::<Vec<_>>()
        });
        Blueprint { text: document.text(), ..blank }
    }
}

struct Typed<'a>(&'a Options);

impl Typed<'_> {
    fn line(&self, option: &str) -> Option<Value> {
        self.0.text(option).map(|text| names::one_line(&text).into())
    }

    fn number(&self, option: &str) -> Option<Value> {
        self.0.text(option).map(|text| number_or_text(text.trim()))
    }

    /// An aspect may have a comma in it.
    fn aspects(&self) -> Option<Value> {
        self.0.text("aspects").map(|text| pieces(&text, &[';', '\n']).into())
    }

    /// A nameless one has a box for each step of its best skill above +1.
    fn npc(&self, root: &At, rules: &Rules) -> Vec<Change> {
        let common = [root.key("hp").put(self.number("hp")), root.key("aspects").put(self.aspects())];
        let own = match rules {
            Rules::Fate(rules) => {
                let skills =
                    self.0.text("skills").map(|typed| fate::skills::ratings(rules, 0..=0).read(&typed));
                let best = skills
                    .iter()
                    .filter_map(Value::as_table)
                    .flat_map(|it| it.values())
                    .filter_map(Value::as_integer)
                    .max();
                let is_named = self.0.flag("named") == Some(true);
                let boxes = best.filter(|_| !is_named).map(|best| (best - 1).clamp(0, 10).into());
                vec![
                    root.key("npc").set(if is_named { "named" } else { "nameless" }),
                    root.key("stress").put(self.number("stress").or(boxes)),
                    root.key("damage").put(self.number("damage")),
                    root.key("skills").put(skills),
                ]
            }
            Rules::Paper(_) => {
                let strike =
                    table([("name", "Strike".into()), ("damage", self.number("damage").unwrap_or(1.into()))]);
                let unused = ["skills", "stress", "named"].map(|key| root.key(key).put(self.line(key)));
                [root.key("enemy").set(true), root.key("techniques").set(vec![strike])]
                    .into_iter()
                    .chain(unused)
                    .collect()
            }
        };
        own.into_iter().chain(common).collect()
    }

    fn zone(&self, root: &At) -> Vec<Change> {
        let (hazard, is_harmful) =
            (root.key("aspects").next(), ["damage", "when"].iter().any(|it| self.line(it).is_some()));
        let rule = [
            ("when", self.line("when").unwrap_or("turn end".into())),
            ("hit", self.number("damage").unwrap_or(2.into())),
        ];
        vec![
            root.key("zones").put(self.line("name").map(|name| vec![name].into())),
            root.key("rolled").set(false),
            hazard.key("name").put(self.line("hazard").or(self.line("name").filter(|_| is_harmful))),
            hazard.key("rules").put(is_harmful.then(|| vec![table(rule)].into())),
        ]
    }

    /// Its zones are in a row.
    fn place(&self, root: &At) -> Vec<Change> {
        let zones = self.0.text("zones").or(self.0.text("arena")).unwrap_or_default();
        let zones = pieces(&zones, if self.0.text("zones").is_some() { &[',', ';', '\n'] } else { &[] });
        let borders: Vec<_> = zones.windows(2).map(<[_]>::to_vec).collect();
        vec![
            root.key("description").put(self.line("description")),
            root.key("zones").set(zones),
            root.key("borders").set(borders),
            root.key("aspects").put(self.aspects()),
            root.key("rolled").set(false),
        ]
    }

    fn countdown(&self, root: &At) -> Vec<Change> {
        let trigger = self.line("trigger").filter(|it| !it.as_str().is_some_and(|it| names::alike(it, "gm")));
        let (countdown, hit) =
            (root.key("countdown"), |shifts| table([("on", "everyone".into()), ("hit", shifts)]));
        vec![
            root.key("free_invokes").set(0),
            countdown.key("boxes").put(self.number("boxes")),
            countdown.key("triggers").set(vec![trigger.unwrap_or("gm:".into())]),
            countdown.key("text").put(self.line("text")),
            countdown.key("outcome").put(self.number("damage").map(hit)),
        ]
    }

    fn event(&self, root: &At) -> Vec<Change> {
        let effects = [("attack", self.number("attack")), ("aspect", self.line("aspect"))];
        let effects: Vec<_> = effects.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
        let arrival =
            (!effects.is_empty()).then(|| table([("on", "everyone".into())].into_iter().chain(effects)));
        vec![
            root.key("text").put(self.line("text")),
            root.key("free_invokes").set(1),
            root.key("difficulty").put(self.number("difficulty")),
            root.key("arrival").put(arrival),
        ]
    }
}
