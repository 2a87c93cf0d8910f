//! A ruleset's explanations of its rules. They quote its numbers by key, so they cannot fall behind them.

use super::reader::{Fields, Node};
use crate::limits;
use crate::rules::{Article, Primer};

const LONGEST: usize = 2000;
/// With the values put in. It is about what Discord shows in one embed.
const LONGEST_FILLED: usize = 4000;

pub fn read(fields: &Fields, ruleset: Node) -> Article {
    Article {
        name: fields.get("name").text(limits::NAME),
        aliases: fields.maybe("aliases").list().iter().map(|alias| alias.text(limits::NAME)).collect(),
        chapter: fields.get("chapter").text(limits::NAME),
        text: filled(fields.get("text"), ruleset),
    }
}

/// With each `{dotted.key}` replaced by its value.
fn filled(node: Node, ruleset: Node) -> String {
    let template = node.paragraphs(LONGEST);
    let (mut text, mut rest) = (String::new(), template.as_str());
    while let Some((before, (key, after))) =
        rest.split_once('{').and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
    {
        text += before;
        match value_of(key, ruleset) {
            Some(value) => text += &value,
            None => node.complain(
                format!("`{{{key}}}` is not a number or a name in this file"),
                "Write a key, as in {concession.points}.",
            ),
        }
        rest = after;
        if text.chars().count() + rest.chars().count() > LONGEST_FILLED {
            let cause =
                format!("with `{{{key}}}` filled in, `text` is over {LONGEST_FILLED} characters long");
            node.complain(cause, "Quote fewer values, or shorter ones.");
            return String::new();
        }
    }
    text + rest
}

fn value_of(key: &str, ruleset: Node) -> Option<String> {
    let found = key.split('.').try_fold(ruleset, |node, part| match node.is_table() {
        true => node.entries().into_iter().find(|entry| entry.key == part),
        false => node.one_or_more().get(part.parse::<usize>().ok()?).copied(),
    })?;
    Some(found.one_or_more().into_iter().map(Node::scalar).collect::<Option<Vec<_>>>()?.join(", "))
}

/// A name that this game has no fighter or arena of is passed over, so that a ruleset can extend another and change them.
pub fn primer(fields: &Fields) -> Primer {
    Primer {
        fighter: fields.get("fighter").text(limits::NAME),
        opponent: fields.get("opponent").text(limits::NAME),
        arena: fields.maybe("arena").optional(|name| name.text(limits::NAME)),
    }
}
