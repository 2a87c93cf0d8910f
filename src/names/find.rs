//! What people type, matched against what they meant. The closest kind of match wins, and one that fits two things is
//! never settled by guessing.

use super::{alike, fold, identity, letters, numbers, same};

/// Typed text that names nothing, or more than one thing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Miss {
    pub typed: String,
    pub ambiguous: bool,
    pub nearest: Vec<String>,
}

/// The places of the names that are `typed` in full, by the closest kind of match that any has.
pub fn wholly_named<T>(typed: &str, named: &[(impl AsRef<str>, T)]) -> Vec<usize> {
    first_hits(named, &[&|name| name == typed, &|name| same(name, typed), &|name| alike(name, typed)])
}

fn first_hits<T>(named: &[(impl AsRef<str>, T)], tests: &[&dyn Fn(&str) -> bool]) -> Vec<usize> {
    let hits = |test: &&dyn Fn(&str) -> bool| {
        (0..named.len()).filter(|&place| test(named[place].0.as_ref())).collect()
    };
    tests.iter().map(hits).find(|hits: &Vec<_>| !hits.is_empty()).unwrap_or_default()
}

/// The thing that `typed` names in full. Among things with the very same name, the first wins.
pub fn whole<T: Clone>(typed: &str, named: &[(impl AsRef<str>, T)]) -> Result<T, Miss> {
    let hits = wholly_named(typed, named);
    settle(typed, named, &hits, |one, other| same(named[one].0.as_ref(), named[other].0.as_ref()))
}

/// The thing that `typed` names: in full, or else by a start, or the start of a later word, that only one has. A thing may be listed under
/// several names.
pub fn find<T: Clone + PartialEq>(typed: &str, named: &[(impl AsRef<str>, T)]) -> Result<T, Miss> {
    let hits = Some(wholly_named(typed, named)).filter(|hits| !hits.is_empty());
    let hits = hits.unwrap_or_else(|| partly_named(typed, named));
    settle(typed, named, &hits, |one, other| {
        named[one].1 == named[other].1 || named[one].0.as_ref() == named[other].0.as_ref()
    })
}

/// A number has to be the whole of one in the name, so 1 is not short for 12, nor 1.0 for 10. Only text with no capitals
/// or punctuation at all, as in a button of the first release, is let off that.
fn partly_named<T>(typed: &str, named: &[(impl AsRef<str>, T)]) -> Vec<usize> {
    let simplified = if identity(typed).is_ascii() { fold } else { letters };
    let (wanted, figures) = (simplified(typed), numbers(typed));
    let has_words = wanted.contains(char::is_alphabetic);
    let is_a_number = !has_words && !figures.is_empty();
    let fits = |name: &str, test: &dyn Fn(&str) -> bool| {
        test(&simplified(name)) && figures.iter().all(|it| numbers(name).contains(it))
    };
    first_hits(
        named,
        &[
            &|name| has_words && fold(name) == typed,
            &|name| {
                if is_a_number {
                    numbers(name) == figures && !name.contains(char::is_alphabetic)
                } else {
                    fits(name, &|name| name == wanted)
                }
            },
            &|name| fits(name, &|name| !wanted.is_empty() && name.starts_with(&wanted)),
            &|name| {
                let is_a_later_word = || later_words(name).any(|rest| simplified(rest).starts_with(&wanted));
                fits(name, &|name| wanted.len() > 2 && name.contains(&wanted)) && is_a_later_word()
            },
        ],
    )
}

/// The name from each place where a word may begin, so that "armed" is no part of "Unarmed". In a script that has no letter
/// case, that is anywhere.
fn later_words(name: &str) -> impl Iterator<Item = &str> {
    let goes_on = |at: usize, c: char| c.is_lowercase() && name[..at].ends_with(char::is_alphabetic);
    name.char_indices().filter(move |&(at, c)| !goes_on(at, c)).map(|(at, _)| &name[at..])
}

fn settle<T: Clone>(
    typed: &str,
    named: &[(impl AsRef<str>, T)],
    hits: &[usize],
    is_one: impl Fn(usize, usize) -> bool,
) -> Result<T, Miss> {
    let names =
        |places: &[usize]| places.iter().take(5).map(|&place| named[place].0.as_ref().to_owned()).collect();
    let nearest = match hits {
        &[first, ..] if hits.iter().all(|&other| is_one(first, other)) => return Ok(named[first].1.clone()),
        // A number is not misspelt: one that looks like it is no nearer than any other.
        [] if !typed.contains(char::is_alphabetic) => Vec::new(),
        [] => nearest(typed, named.iter().map(|(name, _)| name.as_ref()), 3),
        _ => names(hits),
    };
    Err(Miss { typed: typed.to_owned(), ambiguous: !hits.is_empty(), nearest })
}

/// The `count` names most like `typed`, best first.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>, count: usize) -> Vec<String> {
    let mut scored: Vec<_> = names.into_iter().map(|name| (likeness(typed, name), name)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    scored.dedup_by_key(|(_, name)| *name);
    scored.into_iter().take(count).map(|(_, name)| name.to_owned()).collect()
}

/// The name that `typed` is probably a misspelling of.
pub fn misspelt<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    nearest(typed, names, 1).pop().filter(|name| likeness(typed, name) > 0.75)
}

fn likeness(typed: &str, name: &str) -> f64 {
    let typed: String = typed.chars().take(crate::limits::ASPECT).collect();
    strsim::jaro_winkler(&fold(&typed), &fold(name))
}
