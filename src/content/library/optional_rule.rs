//! An optional rule's file: what it can be played with, and what it changes in a ruleset.

use std::sync::Arc;

use crate::content::Source;
use crate::content::read::reader::{Fields, Node};
use crate::limits;

#[derive(Debug, Clone)]
pub struct OptionalRule {
    pub id: String,
    pub name: String,
    pub about: String,
    /// Built-in rulesets. A table's own goes with the one that it extends.
    pub works_with: Vec<String>,
    /// The options that come with it.
    pub brings: Vec<String>,
    /// What it decides, in words. No two options can decide the same.
    pub sets: Vec<String>,
    /// Other options, each with the reason.
    clashes: Vec<(String, String)>,
    pub text: Arc<str>,
}

impl OptionalRule {
    pub(in crate::content) fn read(fields: &Fields, source: &Source) -> Self {
        let words = |list: Node| list.list().iter().map(|it| it.text(limits::NAME)).collect();
        // These are checked when they are laid over a ruleset.
        fields.get("changes").entries();
        Self {
            id: source.stem(),
            name: fields.get("name").text(limits::NAME),
            about: fields.get("about").text(limits::ASPECT),
            works_with: words(fields.get("works_with")),
            brings: words(fields.maybe("brings")),
            sets: words(fields.maybe("sets")),
            clashes: fields
                .maybe("clashes")
                .entries()
                .iter()
                .map(|it| (it.key.to_owned(), it.text(limits::REASON)))
                .collect(),
            text: source.text.as_str().into(),
        }
    }

    /// Why the two cannot be played together, if they cannot.
    pub fn clash(&self, other: &Self) -> Option<String> {
        let stated = |one: &Self, two: &Self| {
            one.clashes.iter().find(|(id, _)| *id == two.id).map(|(_, why)| why.clone())
        };
        let shared =
            self.sets.iter().find(|&what| other.sets.contains(what)).map(|what| format!("each sets {what}"));
        stated(self, other).or_else(|| stated(other, self)).or(shared)
    }
}
