//! Walks a TOML file and notes each problem with its line, then carries on with a stand-in value,
//! so that one reading finds them all. Keys match in any letter case; an unread key is a problem.

use std::cell::{OnceCell, RefCell};
use std::ops::RangeInclusive;

use toml::de::{DeTable, DeValue};

pub use super::fields::Fields;
use super::fields::suggestion;
use super::mending::{Lines, straighten_quotes};
use super::overlay::{self, Layer};
use super::problem::{Problem, Problems};
use crate::content::Source;
use crate::{limits, names};

/// In one list or table. Entries are compared with each other, so this is what keeps the time to read a file in line with its size.
const MOST_ENTRIES: usize = 1000;

const ROOT: &str = "the file";

struct File<'a> {
    path: &'a str,
    text: &'a str,
    lines: OnceCell<Lines>,
    problems: RefCell<Vec<Problem>>,
}

impl File<'_> {
    fn line_at(&self, byte: usize) -> usize {
        self.lines.get_or_init(|| Lines::of(self.text)).at(byte)
    }
}

/// A value, or the absence of one that has already been reported or is allowed.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    file: &'a File<'a>,
    pub key: &'a str,
    at: usize,
    value: Option<&'a DeValue<'a>>,
    /// The key at the top of the file that it is under, and the name of the entry that it is in. Either may be empty.
    within: (&'a str, &'a str),
}

/// What `build` makes of the file, provided that it has no problems.
pub fn read<T>(source: &Source, problems: &mut Problems, build: impl FnOnce(&Fields) -> T) -> Option<T> {
    read_over(&[], source, problems, build)
}

/// The text under one key at the top of a file, before the file is read.
pub fn peek(text: &str, key: &str) -> Option<String> {
    let unfenced = text.trim_start().strip_prefix("```").and_then(|rest| Some(rest.split_once('\n')?.1));
    let (table, _) = DeTable::parse_recoverable(unfenced.unwrap_or(text));
    let (_, value) = table.get_ref().iter().find(|(other, _)| names::alike(other.get_ref(), key))?;
    value.get_ref().as_str().map(names::one_line)
}

/// The same as [`read`], for a file that changes what is in `layers`.
pub fn read_over<T>(
    layers: &[Layer],
    source: &Source,
    problems: &mut Problems,
    build: impl FnOnce(&Fields) -> T,
) -> Option<T> {
    let (built, mut found) = attempt(layers, source, build);
    let built = built.filter(|_| found.is_empty());
    problems.0.append(&mut found);
    built
}

/// What `build` makes of the file, stand-ins and all, if it is TOML.
pub fn attempt<T>(
    layers: &[Layer],
    source: &Source,
    build: impl FnOnce(&Fields) -> T,
) -> (Option<T>, Vec<Problem>) {
    if !super::source::is_text(&source.text) {
        let remedy =
            "Give a .toml file, or a .json file from Fari. From a word processor, save it as plain text.";
        return (None, vec![Problem::with(&source.path, "this is not a text file", remedy)]);
    }
    let (text, mut found) = straighten_quotes(source);
    let file = File { path: &source.path, text: &text, lines: OnceCell::new(), problems: RefCell::default() };
    let (table, mut errors) = DeTable::parse_recoverable(&text);
    let crowded =
        table.get_ref().values().find_map(crowded).or((table.get_ref().len() > MOST_ENTRIES).then_some(0));
    let root = DeValue::Table(overlay::stack(
        layers,
        if crowded.is_none() { table.into_inner() } else { DeTable::new() },
    ));
    let root = Node { file: &file, key: ROOT, at: 0, value: Some(&root), within: ("", "") };
    errors.dedup_by_key(|error| file.line_at(error.span().map_or(0, |span| span.start)));
    for error in errors.iter().take(limits::PROBLEMS) {
        let place = Node { at: error.span().map_or(0, |span| span.start), ..root };
        let remedy = "Write each line as key = value, with text in \"straight quotes\" and lists in [brackets, with commas].";
        place.complain(format!("this line is not valid TOML: {}", error.message().trim()), remedy);
    }
    if let Some(at) = crowded {
        Node { at, ..root }
            .complain(format!("this has over {MOST_ENTRIES} entries"), "No list or table takes so many.");
    }
    let built = (crowded.is_none() && errors.is_empty()).then(|| root.table(build));
    found.append(&mut file.problems.borrow_mut());
    found.sort_by_key(|problem| problem.line);
    found.truncate(limits::PROBLEMS);
    (built, found)
}

/// Where the first list or table that is too long begins.
fn crowded(value: &toml::Spanned<DeValue>) -> Option<usize> {
    let inside: Vec<_> = match value.get_ref() {
        DeValue::Array(items) => items.iter().collect(),
        DeValue::Table(table) => table.values().collect(),
        _ => return None,
    };
    (inside.len() > MOST_ENTRIES).then(|| value.span().start).or_else(|| inside.into_iter().find_map(crowded))
}

impl<'a> Node<'a> {
    pub fn complain(self, cause: impl Into<String>, remedy: impl Into<String>) {
        if self.has_had_enough() {
            return;
        }
        let (cause, remedy) = (cause.into(), remedy.into());
        let problem = match self.at <= self.file.text.len() {
            true => Problem {
                line: Some(self.file.line_at(self.at)),
                ..Problem::with(self.file.path, cause, remedy)
            },
            false => self.inherited(&cause),
        };
        self.file
            .problems
            .borrow_mut()
            .push(Problem { entry: names::one_line(self.within.1).into(), ..problem });
    }

    /// A fault in a file underneath, which was sound by itself. So it is put on the line of this one that names the same thing.
    fn inherited(self, cause: &str) -> Problem {
        let (text, (section, entry)) = (self.file.text.to_ascii_lowercase(), self.within);
        let named =
            cause.split('`').nth(1).and_then(|name| text.find(&format!("\"{}\"", name.to_ascii_lowercase())));
        let (place, remedy) = match entry {
            "" => (format!("`{section}`"), format!("Set `{section}` in this file too.")),
            _ => (
                format!("`{entry}` under `{section}`"),
                format!(
                    "Add [[{section}]] with name = \"{entry}\", and a new value for it or `remove = true`."
                ),
            ),
        };
        let cause =
            format!("{cause}, for `{}` of {place} in the ruleset or option that this is built on", self.key);
        let line = named.or(text.find("extends")).map(|at| self.file.line_at(at));
        Problem { line, ..Problem::with(self.file.path, cause, remedy) }
    }

    /// Whether anything in the file has been complained of, so that its totals may mean nothing.
    pub fn has_had_problems(self) -> bool {
        !self.file.problems.borrow().is_empty()
    }

    /// From then on, nothing more is read.
    pub(super) fn has_had_enough(self) -> bool {
        self.file.problems.borrow().len() >= limits::PROBLEMS
    }

    /// The place of a key that this table does not have.
    pub(super) fn lacking(self, key: &'a str) -> Self {
        Self { key, value: None, ..self }
    }

    pub(super) fn complain_of_lack(self, key: &str) {
        self.complain(format!("{} has no `{key}`", self.key), format!("Add `{key}`; the manual shows how."));
        if let Some(problem) = self.file.problems.borrow_mut().last_mut() {
            let is_placed = self.key == ROOT || !self.within.1.is_empty();
            problem.missing =
                Some(if is_placed { key.to_owned() } else { format!("{key} (under {})", self.key) }.into());
        }
    }

    pub fn is_present(self) -> bool {
        self.value.is_some()
    }

    /// What `read` makes of it, if it is there.
    pub fn optional<T>(self, read: impl FnOnce(Self) -> T) -> Option<T> {
        self.is_present().then(|| read(self))
    }

    /// False if it is left out.
    pub fn is_true(self) -> bool {
        self.flag().unwrap_or(false)
    }

    pub fn is_list(self) -> bool {
        matches!(self.value, Some(DeValue::Array(_)))
    }

    pub fn is_flag(self) -> bool {
        self.value.is_some_and(DeValue::is_bool)
    }

    /// A list of one may be written without its brackets.
    pub fn one_or_more(self) -> Vec<Self> {
        if self.is_list() { self.list() } else { Vec::from_iter(self.optional(|only| only)) }
    }

    pub fn is_table(self) -> bool {
        matches!(self.value, Some(DeValue::Table(_)))
    }

    fn mistyped<T: Default>(self, wanted: &str, example: &str) -> T {
        if self.is_present() {
            self.complain(
                format!("`{}` must be {wanted}", self.key),
                format!("Write it like this: {example}"),
            );
        }
        T::default()
    }

    /// A string or a number, as it was written.
    pub fn scalar(self) -> Option<String> {
        match self.value? {
            DeValue::String(text) => Some(names::one_line(text)),
            DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str().to_owned()),
            DeValue::Float(number) => {
                Some(number.as_str().trim_end_matches('0').trim_end_matches('.').to_owned())
            }
            _ => None,
        }
    }

    pub fn text(self, limit: usize) -> String {
        self.cleaned(limit, names::one_line)
    }

    /// Text that keeps its line breaks.
    pub fn paragraphs(self, limit: usize) -> String {
        self.cleaned(limit, names::tidy)
    }

    fn cleaned(self, limit: usize, clean: fn(&str) -> String) -> String {
        let Some(DeValue::String(text)) = self.value else {
            return self.mistyped("text", "\"in straight quotes\"");
        };
        let text = clean(text);
        match text.chars().count() {
            0 => self.complain(format!("`{}` is empty", self.key), "Write something between the quotes."),
            length if length > limit => {
                self.complain(
                    format!("`{}` is {length} characters long", self.key),
                    format!("Shorten it to {limit}."),
                );
            }
            _ => {}
        }
        text
    }

    pub fn number(self, range: RangeInclusive<i32>) -> i32 {
        let number = self.scalar().and_then(|text| text.parse().ok()).filter(|number| range.contains(number));
        number.unwrap_or_else(|| {
            self.mistyped::<()>(
                &format!("a whole number from {} to {}", range.start(), range.end()),
                &format!("{} = {}", self.key, range.start()),
            );
            0.clamp(*range.start(), *range.end())
        })
    }

    /// The same, for a list of numbers.
    pub fn counts(self, most: usize, range: RangeInclusive<i32>) -> Vec<u32> {
        self.sized(0..=most).iter().map(|it| it.count(range.clone())).collect()
    }

    /// What `build` makes of a table, if it is there.
    pub fn section<T>(self, build: impl FnOnce(&Fields<'a>) -> T) -> Option<T> {
        self.optional(|node| node.table(build))
    }

    pub fn count(self, range: RangeInclusive<i32>) -> u32 {
        self.number(range).unsigned_abs()
    }

    pub fn flag(self) -> Option<bool> {
        self.value
            .and_then(DeValue::as_bool)
            .or_else(|| self.mistyped("true or false", &format!("{} = true", self.key)))
    }

    pub fn list(self) -> Vec<Self> {
        let Some(DeValue::Array(items)) = self.value else {
            return self.mistyped("a list", "[\"one\", \"two\"]");
        };
        let entry = |item: &'a toml::Spanned<DeValue>| {
            let name = item
                .get_ref()
                .get("name")
                .or(item.get_ref().get("barrier"))
                .and_then(|name| name.get_ref().as_str())
                .filter(|_| self.within.1.is_empty());
            Self {
                at: item.span().start,
                value: Some(item.get_ref()),
                within: (self.within.0, name.unwrap_or(self.within.1)),
                ..self
            }
        };
        items.iter().map(entry).collect()
    }

    pub fn sized(self, size: RangeInclusive<usize>) -> Vec<Self> {
        let (mut items, (least, most)) = (self.list(), size.clone().into_inner());
        if matches!(self.value, Some(DeValue::Array(_))) && !size.contains(&items.len()) {
            let remedy = if least == most {
                format!("List exactly {most}.")
            } else {
                format!("List from {least} to {most}.")
            };
            self.complain(format!("`{}` has {} entries", self.key, items.len()), remedy);
            items.truncate(most + limits::PROBLEMS);
        }
        items
    }

    /// Every key of a table whose keys are names, in the order they were written.
    pub fn entries(self) -> Vec<Self> {
        let Some(DeValue::Table(table)) = self.value else {
            return self.mistyped("a table", &format!("[{}], then a line for each entry", self.key));
        };
        let entry = |(key, value): (&'a toml::Spanned<toml::de::DeString>, &'a toml::Spanned<DeValue>)| {
            let within = if self.within.0.is_empty() { (&**key.get_ref(), "") } else { self.within };
            Self {
                key: key.get_ref(),
                at: key.span().start,
                value: Some(value.get_ref()),
                file: self.file,
                within,
            }
        };
        let mut entries: Vec<_> = table.iter().map(entry).collect();
        entries.sort_by_key(|entry| entry.at);
        entries
    }

    pub fn table<T>(self, build: impl FnOnce(&Fields<'a>) -> T) -> T {
        let fields = Fields::of(self);
        let built = build(&fields);
        fields.finish();
        built
    }

    /// Which of `known` this text names, in any letter case.
    pub fn one_of<T: Copy>(self, what: &str, known: &[(&str, T)]) -> Option<T> {
        let text = self.text(usize::MAX);
        if text.is_empty() { None } else { self.lookup(&text, what, known) }
    }

    pub fn lookup<T: Copy>(self, name: &str, what: &str, known: &[(&str, T)]) -> Option<T> {
        if self.has_had_enough() {
            return None;
        }
        let found = names::whole(name, known);
        if let Err(miss) = &found {
            let name: String = name.chars().take(limits::NAME).collect();
            match miss.ambiguous {
                true => self.complain(
                    format!("`{name}` could be {}", miss.nearest.join(" or ")),
                    "Spell it exactly.",
                ),
                false => self.complain(
                    format!("there is no {what} called `{name}`"),
                    suggestion(&name, known.iter().map(|&(name, _)| name).collect()),
                ),
            }
        }
        found.ok()
    }
}
