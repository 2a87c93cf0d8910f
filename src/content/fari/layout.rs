//! Fari's four layouts, read into one list of sections. It knows nothing of any ruleset.

use serde_json::Value;

use super::markup;
use super::meaning::Topic;
use crate::names;

pub struct Character {
    pub name: String,
    /// The versions that are laid out this way.
    pub layout: &'static str,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub label: String,
    pub topic: Option<Topic>,
    pub blocks: Vec<Block>,
}

pub struct Block {
    pub label: String,
    /// With its line breaks.
    pub value: String,
    pub form: Form,
}

#[derive(PartialEq, Eq)]
pub enum Form {
    Text,
    Skill,
    Track {
        boxes: Vec<String>,
        marked: usize,
    },
    Counter {
        most: String,
        is_main: bool,
    },
    /// Rules text and dividing lines, which say nothing about the character.
    Decoration,
    Other,
}

impl Character {
    /// Goes by the file's shape, because its `version` can be wrong.
    pub fn of(file: &Value) -> Option<Self> {
        let (layout, sections) = if file["pages"].is_array() { paged(file) } else { flat(file)? };
        (!sections.is_empty()).then(|| Self { name: line(&file["name"]), layout, sections })
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|section| &section.blocks)
    }

    pub fn texts(&self, topic: Topic) -> impl Iterator<Item = &Block> {
        self.sections.iter().filter(move |section| section.topic == Some(topic)).flat_map(Section::texts)
    }
}

impl Section {
    pub fn texts(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(|block| block.form == Form::Text)
    }
}

impl Block {
    pub fn is_filled(&self) -> bool {
        !self.value.is_empty()
    }
}

fn paged(file: &Value) -> (&'static str, Vec<Section>) {
    let (mut layout, mut sections) = ("version 3", Vec::new());
    for page in items(&file["pages"]) {
        let sides = &page["sections"];
        if page["rows"].is_array() {
            layout = "versions 5 and 6";
            let columns = items(&page["rows"]).flat_map(|row| items(&row["columns"]));
            sections.extend(columns.flat_map(|column| items(&column["sections"])));
        } else if sides.is_object() {
            layout = "version 4";
            sections.extend(items(&sides["left"]).chain(items(&sides["right"])));
        } else {
            sections.extend(items(sides));
        }
    }
    (layout, sections.into_iter().map(section).collect())
}

fn section(section: &Value) -> Section {
    let label = line(&section["label"]);
    Section { topic: Topic::of(&label), label, blocks: items(&section["blocks"]).map(block).collect() }
}

fn block(block: &Value) -> Block {
    let (value, meta) = (&block["value"], &block["meta"]);
    let form = match block["type"].as_str().unwrap_or_default() {
        "Text" | "RichText" => Form::Text,
        "Skill" => Form::Skill,
        "SlotTracker" => track(value),
        "PointCounter" => {
            Form::Counter { most: line(&meta["max"]), is_main: meta["isMainPointCounter"] == true }
        }
        "InfoText" | "Separator" => Form::Decoration,
        _ => Form::Other,
    };
    Block { label: line(&block["label"]), value: text(value), form }
}

fn flat(file: &Value) -> Option<(&'static str, Vec<Section>)> {
    let list = |key: &str, topic, form: fn(&Value) -> Form| {
        let block = |entry: &Value| Block {
            label: line(&entry["name"]),
            value: text(&entry["value"]),
            form: form(&entry["value"]),
        };
        let entries = file[key]
            .as_array()
            .filter(|entries| entries.iter().all(|entry| entry.get("value").is_some()))?;
        let blocks = entries.iter().map(block).collect();
        Some(Section { label: key.to_owned(), topic, blocks })
    };
    let sections = [
        Some(list("aspects", Some(Topic::Aspects), |_| Form::Text)?),
        Some(list("skills", None, |_| Form::Skill)?),
        list("stunts", Some(Topic::Stunts), |_| Form::Text),
        list("stressTracks", None, track),
        list("consequences", Some(Topic::Consequences), |_| Form::Text),
        Some(loose_fields(file)),
    ];
    Some(("versions 1 and 2", sections.into_iter().flatten().collect()))
}

/// What the flat layout keeps at the top level, as the blocks that later versions have for it.
fn loose_fields(file: &Value) -> Section {
    let block = |label: &str, key: &str, form| Block { label: label.into(), value: text(&file[key]), form };
    let points = Form::Counter { most: line(&file["refresh"]), is_main: true };
    let blocks = vec![block("Fate Points", "fatePoints", points), block("Notes", "notes", Form::Other)];
    Section { label: String::new(), topic: None, blocks }
}

/// A box of version 1 is only `true` or `false`, and is worth its place in the track.
fn track(value: &Value) -> Form {
    let worth = |(place, slot): (usize, &Value)| match slot {
        Value::Bool(_) => place.to_string(),
        _ => line(&slot["label"]),
    };
    let marked = items(value).filter(|&slot| *slot == true || slot["checked"] == true).count();
    Form::Track { boxes: (1..).zip(items(value)).map(worth).collect(), marked }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(value: &Value) -> String {
    match value {
        Value::String(html) => markup::plain(html),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

fn line(value: &Value) -> String {
    names::one_line(&text(value))
}
