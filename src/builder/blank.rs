//! One input of a form: how a place in a blueprint is shown in it, and how what is typed is written back. What makes no
//! sense is written too, as it was typed, so that the reader says why and nobody has to type it again.

use toml::Value;

use super::document::{At, Change, Document, Path, table};
use super::ratings::Ratings;
use crate::view::{Input, fit};
use crate::{limits, names};

/// What something was called, and what it is called now.
pub type Rename = (String, String);

pub struct Blank {
    path: Path,
    label: String,
    hint: String,
    shape: Shape,
    limit: usize,
    is_required: bool,
}

pub enum Shape {
    Line,
    /// A line that something else in the file may refer to.
    Name,
    /// Left empty, it stands for `true`.
    LineOrYes,
    Prose,
    Number,
    /// Of names, one to a line. An entry that says more keeps it.
    Lines,
    /// The same, or with commas between if they are all on one line.
    LinesOrCommas,
    Commas,
    /// Such as "3, 4" or "3-5".
    Numbers,
    /// Of tables, one to a line, with colons between these keys.
    Rows(&'static [&'static str]),
    Ratings(Ratings),
}

impl Blank {
    pub fn new(at: &At, key: &str, label: impl Into<String>, shape: Shape) -> Self {
        let limit = match shape {
            Shape::Line | Shape::Name | Shape::LineOrYes => limits::ASPECT,
            Shape::Number => 12,
            Shape::Numbers => limits::REASON,
            _ => fit::FORM_TEXT,
        };
        Self {
            path: at.key(key).path,
            label: label.into(),
            hint: String::new(),
            shape,
            limit,
            is_required: false,
        }
    }

    pub fn line(at: &At, key: &str, label: &str) -> Self {
        Self::new(at, key, label, Shape::Line)
    }

    pub fn name(at: &At) -> Self {
        Self::line(at, "name", "Name").within(limits::NAME).required()
    }

    pub fn prose(at: &At, key: &str, label: &str, limit: usize) -> Self {
        Self::new(at, key, label, Shape::Prose).within(limit)
    }

    pub fn number(at: &At, key: &str, label: &str) -> Self {
        Self::new(at, key, label, Shape::Number)
    }

    pub fn hinting(self, hint: impl Into<String>) -> Self {
        Self { hint: hint.into(), ..self }
    }

    pub fn within(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    pub fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    pub fn input(&self, id: String, document: &Document) -> Input {
        Input {
            id,
            label: self.label.clone(),
            hint: self.hint.clone(),
            value: self.shown(&document.at(&self.path)),
            limit: self.limit,
            required: self.is_required,
            is_prose: matches!(
                self.shape,
                Shape::Prose | Shape::Lines | Shape::LinesOrCommas | Shape::Rows(_) | Shape::Ratings(_)
            ),
        }
    }

    fn shown(&self, at: &At) -> String {
        let row = |entry: &At, keys: &[&str]| {
            let cells: Vec<_> = keys.iter().map(|key| entry.key(key).text()).collect();
            cells.join(": ").trim_end_matches([':', ' ']).to_owned()
        };
        match &self.shape {
            Shape::LineOrYes if at.value().is_some_and(Value::is_bool) => String::new(),
            Shape::Lines | Shape::LinesOrCommas => at.names().join("\n"),
            Shape::Commas => at.names().join(", "),
            Shape::Rows(keys) => {
                at.items().iter().map(|entry| row(entry, keys)).collect::<Vec<_>>().join("\n")
            }
            Shape::Ratings(ratings) => ratings.show(at),
            _ => at.text(),
        }
    }

    /// What comes back as it went is left as it is, since a file can say more than an input shows.
    pub fn read(&self, document: &Document, typed: &str) -> (Option<Change>, Vec<Rename>) {
        let (at, typed) = (document.at(&self.path), names::tidy(typed));
        if at.is_present() && typed == names::tidy(&self.shown(&at)) {
            return (None, Vec::new());
        }
        let (line, mut renames) = (Some(names::one_line(&typed)).filter(|line| !line.is_empty()), Vec::new());
        let value = match &self.shape {
            Shape::LineOrYes => Some(line.map_or(true.into(), Value::from)),
            _ if line.is_none() => None,
            Shape::Line => line.map(Value::from),
            Shape::Name => line.inspect(|new| renames.push((at.text(), new.clone()))).map(Value::from),
            Shape::Prose => Some(typed.into()),
            Shape::Number => line.as_deref().map(number_or_text),
            Shape::LinesOrCommas if !typed.contains('\n') => {
                Some(entries(&at, pieces(&typed, &[',', ';']), &mut renames))
            }
            Shape::Lines | Shape::LinesOrCommas => Some(entries(&at, lines(&typed), &mut renames)),
            Shape::Numbers => Some(numbers(&typed)),
            Shape::Commas => Some(entries(&at, pieces(&typed, &[',', ';', '\n']), &mut renames)),
            Shape::Rows(keys) => {
                Some(Value::Array(lines(&typed).iter().map(|line| row(line, keys)).collect()))
            }
            Shape::Ratings(ratings) => Some(ratings.read(&typed)),
        };
        (Some(at.put(value)), renames)
    }
}

pub fn number_or_text(typed: &str) -> Value {
    let plain: String = typed.chars().map(crate::rules::dice::plain_sign).collect();
    plain.parse::<i64>().map_or_else(|_| typed.into(), Value::from)
}

fn numbers(typed: &str) -> Value {
    let plain: String = typed.chars().map(crate::rules::dice::plain_sign).collect();
    let spread = |piece: String| match piece
        .split_once('-')
        .map(|(from, to)| (from.parse::<u8>(), to.parse::<u8>()))
    {
        Some((Ok(from), Ok(to))) if from <= to => (from..=to).map(|it| i64::from(it).into()).collect(),
        _ => vec![number_or_text(&piece)],
    };
    let joined = plain.replace(" to ", "-").replace(" -", "-").replace("- ", "-");
    Value::Array(pieces(&joined, &[',', ';', ' ']).into_iter().flat_map(spread).collect())
}

pub fn pieces(typed: &str, between: &[char]) -> Vec<String> {
    typed.split(between).map(names::one_line).filter(|piece| !piece.is_empty()).collect()
}

/// Without the bullets that people put before them.
fn lines(typed: &str) -> Vec<String> {
    let bare = |line: String| {
        ["- ", "* ", "• "].iter().find_map(|it| line.strip_prefix(it).map(str::to_owned)).unwrap_or(line)
    };
    pieces(typed, &['\n']).into_iter().map(bare).collect()
}

/// A new name in the very place of one that has gone is taken for its new name.
fn entries(list: &At, typed: Vec<String>, renames: &mut Vec<Rename>) -> Value {
    let old = list.items();
    let entry = |(nth, name): (usize, &String)| {
        let is_gone = |it: &&At| typed.iter().all(|other| !names::same(other, &it.name()));
        let before =
            old.iter().find(|it| names::same(&it.name(), name)).or_else(|| old.get(nth).filter(is_gone));
        renames.extend(before.map(|it| (it.name(), name.clone())));
        match before.and_then(At::value) {
            Some(Value::Table(more)) => {
                let rest = more.iter().filter(|(key, _)| !names::alike(key, "name"));
                table(
                    [("name", name.as_str().into())]
                        .into_iter()
                        .chain(rest.map(|(key, it)| (key.as_str(), it.clone()))),
                )
            }
            _ => name.as_str().into(),
        }
    };
    Value::Array(typed.iter().enumerate().map(entry).collect())
}

fn row(line: &str, keys: &[&str]) -> Value {
    let cells = keys
        .iter()
        .copied()
        .zip(line.splitn(keys.len(), ':').map(str::trim))
        .filter(|(_, cell)| !cell.is_empty());
    table(cells.map(|(key, cell)| match key {
        "for" => (key, pieces(cell, &[',']).into()),
        _ => (key, cell.into()),
    }))
}
