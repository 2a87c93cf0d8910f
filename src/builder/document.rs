//! A blueprint's file as a tree, places in it, and changes to it. It is as lenient about form as the file's reader: keys
//! match in any case, a list of one needs no brackets, and a table may be written as just its name.

use toml::{Table, Value};

use crate::names;

#[derive(Clone)]
pub struct Document(Value);

#[derive(Clone)]
enum Step {
    Key(String),
    Nth(usize),
}

#[derive(Clone, Default)]
pub struct Path(Vec<Step>);

/// With no value, it takes out what is there.
pub struct Change(Path, Option<Value>);

/// A place in a document, at which there may be nothing yet.
#[derive(Clone)]
pub struct At<'a> {
    document: &'a Document,
    pub path: Path,
}

impl Default for Document {
    fn default() -> Self {
        Self(Table::new().into())
    }
}

impl Document {
    pub fn read(text: &str) -> Self {
        Self(crate::content::table_of(text).into())
    }

    pub fn text(&self) -> String {
        self.0.as_table().map(Table::to_string).unwrap_or_default()
    }

    pub fn root(&self) -> At<'_> {
        self.at(&Path::default())
    }

    pub fn at(&self, path: &Path) -> At<'_> {
        At { document: self, path: path.clone() }
    }

    /// All the changes are worked out before any is made, so of several removals from a list the last must come first.
    pub fn change<C: IntoIterator<Item = Change>>(&mut self, changes: impl FnOnce(At) -> C) {
        for Change(Path(steps), value) in changes(self.root()) {
            write(&mut self.0, &steps, value);
        }
    }
}

/// The key of a table that a value stands for, when it is written in place of the table.
fn short_for(value: &Value) -> &'static str {
    if value.is_array() { "between" } else { "name" }
}

/// A key that is spelt exactly so comes first, since a draft may name one thing twice.
fn spelling<'a>(table: &'a Table, key: &str) -> Option<&'a String> {
    table.keys().find(|other| *other == key).or_else(|| table.keys().find(|other| names::alike(other, key)))
}

fn child<'a>(value: &'a Value, step: &Step) -> Option<&'a Value> {
    match (value, step) {
        (Value::Table(table), Step::Key(key)) => table.get(spelling(table, key)?),
        (Value::Array(items), &Step::Nth(nth)) => items.get(nth),
        (_, Step::Key(key)) => (key == short_for(value)).then_some(value),
        (_, &Step::Nth(nth)) => (nth == 0).then_some(value),
    }
}

/// A list goes with its last entry.
fn write(value: &mut Value, steps: &[Step], new: Option<Value>) {
    let Some((step, rest)) = steps.split_first() else { return };
    if new.is_none() && child(value, step).is_none() {
        return;
    }
    let room = || {
        if matches!(rest.first(), Some(Step::Nth(_))) {
            Value::Array(Vec::new())
        } else {
            Table::new().into()
        }
    };
    match (&mut *value, step) {
        (Value::Table(table), Step::Key(key)) => {
            let (key, is_a_removal) = (spelling(table, key).unwrap_or(key).clone(), new.is_none());
            match (rest, new) {
                ([], Some(new)) => _ = table.insert(key, new),
                ([], None) => _ = table.remove(&key),
                (_, new) => {
                    let inner = table.entry(&key).or_insert_with(room);
                    write(inner, rest, new);
                    if is_a_removal && inner.as_array().is_some_and(Vec::is_empty) {
                        table.remove(&key);
                    }
                }
            }
        }
        (Value::Array(items), &Step::Nth(nth)) => {
            let nth = nth.min(items.len());
            items.extend((nth == items.len()).then(room));
            match (rest, new) {
                ([], Some(new)) => items[nth] = new,
                ([], None) => _ = items.remove(nth),
                (_, new) => write(&mut items[nth], rest, new),
            }
        }
        (short, _) => {
            *short = match step {
                Step::Key(_) => table([(short_for(short), short.clone())]),
                Step::Nth(_) => Value::Array(vec![short.clone()]),
            };
            write(short, steps, new);
        }
    }
}

pub fn table<'k>(entries: impl IntoIterator<Item = (&'k str, Value)>) -> Value {
    Table::from_iter(entries.into_iter().map(|(key, value)| (key.to_owned(), value))).into()
}

/// As someone would type it.
pub fn shown(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(shown).collect::<Vec<_>>().join(", "),
        Value::Table(table) => table.values().map(shown).collect::<Vec<_>>().join(", "),
        plain => plain.to_string(),
    }
}

impl<'a> At<'a> {
    fn then(&self, step: Step) -> Self {
        Self { document: self.document, path: Path([&self.path.0[..], &[step]].concat()) }
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.to_owned()))
    }

    pub fn root(&self) -> Self {
        self.document.root()
    }

    pub fn at(&self, path: &Path) -> Self {
        self.document.at(path)
    }

    pub fn is_root(&self) -> bool {
        self.path.0.is_empty()
    }

    pub fn value(&self) -> Option<&'a Value> {
        self.path.0.iter().try_fold(&self.document.0, child)
    }

    pub fn is_present(&self) -> bool {
        self.value().is_some()
    }

    pub fn has(&self, key: &str) -> bool {
        self.key(key).value().is_some_and(|value| value.as_bool() != Some(false))
    }

    pub fn text(&self) -> String {
        self.value().map(shown).unwrap_or_default()
    }

    pub fn name(&self) -> String {
        self.key("name").text()
    }

    pub fn items(&self) -> Vec<Self> {
        let count = self.value().map_or(0, |value| value.as_array().map_or(1, Vec::len));
        (0..count).map(|nth| self.then(Step::Nth(nth))).collect()
    }

    /// Those of a list's entries.
    pub fn names(&self) -> Vec<String> {
        self.items().iter().map(Self::name).collect()
    }

    /// Where a list's next entry would go.
    pub fn next(&self) -> Self {
        self.then(Step::Nth(self.items().len()))
    }

    pub fn keys(&self) -> Vec<&'a String> {
        self.value().and_then(Value::as_table).into_iter().flat_map(Table::keys).collect()
    }

    /// As a file of its own.
    pub fn excerpt(&self) -> String {
        self.value().and_then(Value::as_table).map(Table::to_string).unwrap_or_default()
    }

    pub fn set(&self, value: impl Into<Value>) -> Change {
        self.put(Some(value.into()))
    }

    pub fn clear(&self) -> Change {
        self.put(None)
    }

    pub fn put(&self, value: Option<Value>) -> Change {
        Change(self.path.clone(), value)
    }
}
