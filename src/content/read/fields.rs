//! One table of a file, and the keys that have been asked of it. Keys match in any letter case, and one that nothing asks
//! for is a problem.

use std::cell::{Cell, RefCell};

use super::reader::Node;
use crate::names;

/// More would be a wall of words, so only the nearest are given.
const MOST_LISTED: usize = 12;

/// Keys that people write where they mean nothing, and what to do instead.
const MISPLACED: [(&[&str], &str); 3] = [
    (
        &["portrait", "image", "picture", "avatar"],
        "A picture is in no file: give one with /character edit or /roster portrait.",
    ),
    (
        &["refresh"],
        "Refresh follows from the stunts. Remove it, or have a GM add `admitted = true`, which lets it be set.",
    ),
    (
        &["track", "free_invokes", "counter", "most", "uses"],
        "It goes only with the effect or the limit that it is about. Add that, or remove this.",
    ),
];

pub struct Fields<'a> {
    table: Node<'a>,
    entries: Vec<Node<'a>>,
    asked: RefCell<Vec<&'static str>>,
    missing: RefCell<Vec<&'static str>>,
    is_excused: Cell<bool>,
}

impl<'a> Fields<'a> {
    pub(super) fn of(table: Node<'a>) -> Self {
        let (asked, missing, is_excused) = Default::default();
        Self { table, entries: table.entries(), asked, missing, is_excused }
    }

    pub fn maybe(&self, key: &'static str) -> Node<'a> {
        self.asked.borrow_mut().push(key);
        let mut matching = self.entries.iter().filter(|entry| names::alike(entry.key, key));
        let first = matching.next().copied();
        for repeat in matching {
            repeat.complain(format!("`{key}` is given twice"), "Remove one of them.");
        }
        first.unwrap_or(self.table.lacking(key))
    }

    /// This does not make it a key that the table may have.
    pub fn holds(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| names::alike(entry.key, key))
    }

    /// Either way, it is a key that this table may have.
    pub fn has(&self, key: &'static str) -> bool {
        let is_there = self.holds(key);
        self.asked.borrow_mut().extend((!is_there).then_some(key));
        is_there
    }

    /// For a table that cannot be read any further, so that its keys are not reported too.
    pub fn excuse(&self) {
        self.is_excused.set(true);
    }

    /// The table itself, for a problem that belongs to no one key.
    pub fn whole(&self) -> Node<'a> {
        self.table
    }

    pub fn get(&self, key: &'static str) -> Node<'a> {
        let node = self.maybe(key);
        if !node.is_present() && self.table.is_table() {
            self.missing.borrow_mut().push(key);
        }
        node
    }

    /// A misspelt key is one problem, not an unknown key and a missing one.
    pub(super) fn finish(self) {
        if self.is_excused.get() {
            return;
        }
        let (asked, mut missing) = (self.asked.into_inner(), self.missing.into_inner());
        let is_stray = |entry: &&Node| !asked.iter().any(|key| names::alike(entry.key, key));
        for entry in self.entries.iter().filter(is_stray).take_while(|entry| !entry.has_had_enough()) {
            if ["without", "was", "remove"].contains(&entry.key) {
                entry.complain(
                    format!("`{}` names something that is not there to change", entry.key),
                    "Check the name against the ruleset that this one extends.",
                );
                missing.clear();
                continue;
            }
            let advice =
                MISPLACED.iter().find(|(keys, _)| keys.iter().any(|key| names::alike(key, entry.key)));
            let meant = names::misspelt(entry.key, asked.iter().copied()).filter(|_| advice.is_none());
            missing.retain(|key| meant.as_deref() != Some(key));
            entry.complain(
                format!("`{}` is not a key of {}", entry.key, self.table.key),
                advice
                    .map_or_else(|| suggestion(entry.key, asked.clone()), |(_, advice)| (*advice).to_owned()),
            );
        }
        missing
            .into_iter()
            .take_while(|_| !self.table.has_had_enough())
            .for_each(|key| self.table.complain_of_lack(key));
    }
}

pub(super) fn suggestion(typed: &str, all: Vec<&str>) -> String {
    let mut known = Vec::new();
    all.into_iter().for_each(|name| known.extend((!known.contains(&name)).then_some(name)));
    match names::misspelt(typed, known.iter().copied()) {
        Some(meant) => format!("Did you mean `{meant}`?"),
        None if known.len() <= 2 * MOST_LISTED && known.iter().all(|it| !it.contains('_'))
            || known.len() <= MOST_LISTED =>
        {
            format!("Use one of: {}.", known.join(", "))
        }
        None => format!(
            "The nearest are {}. The manual lists them all.",
            names::nearest(typed, known, 3).join(", ")
        ),
    }
}
