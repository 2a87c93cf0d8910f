//! What phones and chats do to a file's lines.

use std::collections::BTreeSet;

use toml::de::DeTable;

use super::problem::Problem;
use crate::content::Source;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

/// Where each line of a text ends.
pub(super) struct Lines(Vec<usize>);

impl Lines {
    pub fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    /// The number of the line that has this byte.
    pub fn at(&self, byte: usize) -> usize {
        1 + self.0.partition_point(|&end| end < byte)
    }
}

/// Reports each line that curly quotes have broken, and mends it so that the rest can be checked.
/// The fence around a sheet that was copied out of a chat is simply dropped.
pub(super) fn straighten_quotes(source: &Source) -> (String, Vec<Problem>) {
    if source.text.is_ascii() && !source.text.contains("```") {
        return (source.text.clone(), Vec::new());
    }
    let (_, errors) = DeTable::parse_recoverable(&source.text);
    let lines = Lines::of(&source.text);
    let broken: BTreeSet<usize> =
        errors.iter().filter_map(|error| Some(lines.at(error.span()?.start))).collect();
    let mut problems = Vec::new();
    let mend = |(line, text): (usize, &str)| {
        if broken.contains(&line) && text.trim_start().starts_with("```") {
            return String::new();
        }
        if !(broken.contains(&line) && text.contains(CURLY_QUOTES)) {
            return text.to_owned();
        }
        let cause = "this line has curly quotes (“ ”), which phones and word processors put in";
        problems.push(Problem {
            line: Some(line),
            ..Problem::with(&source.path, cause, "Retype them as straight quotes (\").")
        });
        text.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’'], "'")
    };
    let text = (1..).zip(source.text.split('\n')).map(mend).collect::<Vec<_>>().join("\n");
    (text, problems)
}

/// A file that is TOML once its lines are mended, as a tree. Any other is empty.
pub fn table_of(text: &str) -> toml::Table {
    straighten_quotes(&Source::new(String::new(), crate::content::Kind::Fighter, text.to_owned()))
        .0
        .parse()
        .unwrap_or_default()
}
