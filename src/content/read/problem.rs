//! What is wrong with a file: where, why, and what to do about it.

use std::fmt;

use serde::Serialize;

use crate::{limits, names};

const LONGEST: usize = 800;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
    pub remedy: String,
    /// The name of the minion, the aspect or whatever else it is in, or nothing.
    #[serde(skip)]
    pub entry: Box<str>,
    /// The key that is wanted, if that is all that is wrong.
    #[serde(skip)]
    pub missing: Option<Box<str>>,
}

#[derive(Debug, Default, Serialize)]
pub struct Problems(pub Vec<Problem>);

impl Problem {
    /// A problem with a file as a whole.
    pub fn with(file: impl ToString, cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        let (cause, remedy) = (quotable(&cause.into()), quotable(&remedy.into()));
        Self {
            file: quotable(&file.to_string()),
            line: None,
            cause,
            remedy,
            entry: Box::default(),
            missing: None,
        }
    }
}

/// Whatever of the file is in it, it is one short line that does nothing to a terminal.
fn quotable(text: &str) -> String {
    let mut letters = text.chars();
    let start: String = letters.by_ref().take(LONGEST).collect();
    names::visible(&start).replace('\n', " ") + letters.next().map_or("", |_| "…")
}

impl Problems {
    /// Whether reading a file stopped short, so that it may have more.
    pub fn are_cut_short(&self) -> bool {
        self.0.chunk_by(|a, b| a.file == b.file).any(|of_one| of_one.len() >= limits::PROBLEMS)
    }

    /// Numbers the lines as their author would, when so many were put before the first.
    pub fn skip_lines(&mut self, added: usize) {
        for line in self.0.iter_mut().filter_map(|problem| problem.line.as_mut()) {
            *line = line.saturating_sub(added).max(1);
        }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let count = self.0.len();
        write!(f, "the content has {count} problem{}:", if count == 1 { "" } else { "s" })?;
        for Problem { file, line, cause, remedy, .. } in &self.0 {
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            write!(f, "\n{file}{line}: {cause}. {remedy}")?;
        }
        if self.are_cut_short() {
            write!(
                f,
                "\nA file is read only as far as {} problems, so there may be more.",
                limits::PROBLEMS
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for Problems {}
