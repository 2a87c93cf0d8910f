//! The words around a roll, and whether they are only words.

use super::Misread;
use super::cursor::{Cursor, plain};

/// What other rollers put before a number, to reroll, explode, count, keep or repeat.
const NOTATIONS: [&str; 24] = [
    "r", "ro", "rr", "ir", "e", "ie", "t", "f", "b", "cs", "cf", "mi", "ma", "min", "max", "k", "kh", "kl",
    "dh", "dl", "ph", "pl", "x", "times",
];
/// The same, with no number. These are everyday words in Fate, so they are looked for only after other dice.
const EDGES: [&str; 11] = [
    "adv",
    "advantage",
    "dis",
    "disadvantage",
    "kh",
    "kl",
    "highest",
    "lowest",
    "explode",
    "exploding",
    "reroll",
];
/// A number after one of these describes something, as in "with my +1 sword".
const DETERMINERS: [&str; 14] =
    ["a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "this", "that", "of", "with"];
const LONGEST_LABEL: usize = 5;

/// Each place in `text` where something could begin, with whether a letter or a digit is just before it. Discord's own
/// tags, such as a mention, are passed over.
pub(super) fn places(text: &str) -> impl Iterator<Item = (Cursor<'_>, bool)> {
    let mut skip_to = 0;
    text.char_indices().filter_map(move |(at, _)| {
        let rest = &text[at..];
        if ["<@", "<#", "<:", "<a:", "<t:"].iter().any(|tag| rest.starts_with(tag)) {
            skip_to = at + rest.find('>').map_or(0, |end| end + 1);
        }
        (at >= skip_to).then(|| {
            (
                Cursor(rest),
                text[..at].ends_with(|c: char| {
                    plain(c).is_ascii_alphanumeric() || c.is_lowercase() || c.is_uppercase()
                }),
            )
        })
    })
}

/// Whether a term begins here. A hyphen inside a word does not begin one, nor a dash before words.
pub(super) fn is_at_a_sign(at: Cursor, is_in_a_word: bool) -> bool {
    at.sign().is_some_and(|(sign, end)| match at.peek() {
        Some('+') => true,
        _ if is_in_a_word => false,
        _ => end.spaced().is_at_a_digit() || sign < 0 && end.past("d").is_some_and(Cursor::is_at_a_digit),
    })
}

/// Refuses an unmarked comment that has a signed number, an operator, a difficulty or another roller's notation in it.
pub fn must_be_prose(text: &str) -> Result<(), Misread> {
    for (at, is_in_a_word) in places(text) {
        let before = Cursor(text).until(at).trim_end();
        let is_an_operator = at.peek().is_some_and(|c| "*/÷^=<>≥≤".contains(c))
            && (at.past_all(|c| "*/÷^=<>≥≤ (".contains(c)).is_at_a_digit()
                || before.is_empty() && at.next().peek().is_none_or(|c| c == ' '));
        // "wounded-1" is a penalty, and "E-102" a name.
        let is_a_penalty = at.past("-").is_some_and(|it| it.is_at_a_digit() && it.next().is_at_a_word_end());
        let is_spelt_out =
            at.past_word(&["plus", "minus"]).is_some_and(|it| it.spaced().is_at_a_number_word());
        let is_a_word_of_it = !is_in_a_word && (is_spelt_out || at.versus().is_some());
        if is_at_a_sign(at, is_in_a_word) || is_an_operator || is_a_penalty || is_a_word_of_it {
            return Err(Misread::ModifierInComment(at.chunk()));
        }
        let number = |word: &&str| {
            let end = at.0.strip_prefix(*word).map(Cursor)?;
            let end = if ["x", "times"].contains(word) { end.spaced() } else { end };
            Some(end.past_all(|c| c.is_ascii_digit()))
                .filter(|after| end.is_at_a_digit() && after.is_at_a_word_end())
        };
        if let Some(end) = NOTATIONS.iter().find_map(number).filter(|_| !is_in_a_word) {
            return Err(Misread::UnknownNotation(at.until(end).to_owned()));
        }
    }
    Ok(())
}

pub(super) fn must_have_no_edge(text: &str) -> Result<(), Misread> {
    let edge = |(at, is_in_a_word): (Cursor, bool)| {
        Some(at.until(at.past_word(&EDGES).filter(|_| !is_in_a_word)?).to_owned())
    };
    places(text).find_map(edge).map_or(Ok(()), |edge| Err(Misread::UnknownNotation(edge)))
}

/// Whether whatever follows these words is described by them, as in "the d20 golem".
pub(super) fn leads_on(text: &str) -> bool {
    text.split_whitespace()
        .last()
        .is_some_and(|last| DETERMINERS.iter().any(|word| word.eq_ignore_ascii_case(last)))
}

/// Words between two terms, without any brackets round them all, provided that they are few and do not lead into the second.
pub(super) fn label(text: &str) -> Option<String> {
    let label = text.trim_matches(|c| ",;:- ".contains(plain(c)));
    let is_bracketed =
        label.starts_with(|c| "([".contains(plain(c))) && label.ends_with(|c| ")]".contains(plain(c)));
    let label = label.trim_matches(|c| is_bracketed && "()[] ".contains(plain(c)));
    (label.split_whitespace().count() <= LONGEST_LABEL && !leads_on(text)).then(|| label.to_owned())
}
