//! The parsers, for the targets in `fuzz/`. It is compiled only by cargo-fuzz, and each function
//! panics if it finds a fault.

use std::sync::LazyLock;

use crate::address::Address;
use crate::content::{Library, Problems, Source};
use crate::rules::dice::Seeded;
use crate::rules::expression::{Expression, Glossary};
use crate::view;

static LIBRARY: LazyLock<Library> = LazyLock::new(|| Library::built_in().unwrap_or_default());
static GLOSSARY: LazyLock<Glossary> = LazyLock::new(|| LIBRARY.glossary());

pub fn dice(text: &str) {
    if let Ok(pleat) = LIBRARY.fighter("Pleat")
        && let Err(misread) = pleat.content.check(text, &mut Seeded::new(0))
    {
        assert!(!view::misread(&misread).is_empty());
    }
    match Expression::parse(text, &GLOSSARY) {
        Ok(expression) => _ = expression.rolled(&mut Seeded::new(0)),
        Err(misread) => assert!(!view::misread(&misread).is_empty()),
    }
}

pub fn script(line: &str) {
    assert_ne!(crate::terminal::line::parse(line).err().as_deref(), Some(""));
}

pub fn address(text: &str) {
    if let Ok(address) = text.parse::<Address>() {
        assert_eq!(address.to_string().parse(), Ok(address));
    }
}

/// A file gives something, or else says why not.
pub fn content(bytes: &[u8]) {
    let mut problems = Problems::default();
    let found = LIBRARY.take_in(vec![Source::loose("file.toml", bytes)], (None, false), &mut problems).0;
    assert!(found.files().count() + found.games.options.len() + problems.0.len() > 0);
}
