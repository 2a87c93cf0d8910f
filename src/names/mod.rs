//! Names, and when two are one. [`same`] decides that; everything looser is for finding what someone meant.

mod find;
#[cfg(test)]
mod tests;

pub use find::{Miss, find, misspelt, nearest, whole, wholly_named};
use unicode_normalization::UnicodeNormalization;

pub const NUMBER_WORDS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/// What makes a name the one that it is: all but its letter case, the width of its spaces, and which of the look-alike
/// quotes and dashes a keyboard put in.
pub fn identity(name: &str) -> String {
    let plain = |c| match c {
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => c,
    };
    let letters = name.nfkc().filter(|&c| c != '\u{fe0f}').map(plain).flat_map(char::to_lowercase);
    one_line(&letters.collect::<String>())
}

pub fn same(a: &str, b: &str) -> bool {
    // Most names are plain words, and comparing those needs no copies.
    let is_plain = |name: &str| name.is_ascii() && !name.contains("  ") && name == name.trim();
    if is_plain(a) && is_plain(b) { a.eq_ignore_ascii_case(b) } else { identity(a) == identity(b) }
}

/// Whether one could be the other, typed carelessly or on a plain keyboard. It is for the program's own keys and words.
pub fn alike(a: &str, b: &str) -> bool {
    // Reading content compares each key with every other, and most differ at once.
    if let ([one, ..], [other, ..]) = (a.as_bytes(), b.as_bytes())
        && one.is_ascii_alphabetic()
        && other.is_ascii_alphabetic()
        && !one.eq_ignore_ascii_case(other)
    {
        return false;
    }
    let is_spelt_plainly = || [a, b].into_iter().any(|name| identity(name).is_ascii());
    a == b || same(a, b) || is_spelt_plainly() && fold(a) == fold(b) && numbers(a) == numbers(b)
}

/// A name in plain letters and digits, for sorting and searching. Different names can have the same one.
pub fn fold(name: &str) -> String {
    or_whole(name, deunicode::deunicode(name).chars().filter(char::is_ascii_alphanumeric).collect())
}

/// The same, but in the name's own script.
pub fn letters(name: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || ('\u{3099}'..='\u{309a}').contains(c);
    or_whole(name, name.nfkd().filter(is_kept).collect())
}

fn or_whole(name: &str, part: String) -> String {
    if part.is_empty() { identity(name) } else { part.to_lowercase() }
}

/// Each run of digits, with its minus sign if it has one. A hyphen after a letter or a digit is no sign, but one that ends
/// the name is a grade, as in "Plan A-".
fn numbers(name: &str) -> Vec<String> {
    let (name, mut found) = (identity(name), Vec::new());
    let mut rest = name.as_str();
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, from) = rest.split_at(start);
        let (digits, after) = from.split_at(from.find(|c: char| !c.is_ascii_digit()).unwrap_or(from.len()));
        let lead = name[..name.len() - from.len()].strip_suffix('-');
        let is_negative =
            !before.is_empty() && lead.is_some_and(|lead| !lead.ends_with(char::is_alphanumeric));
        found.push(format!("{}{}", if is_negative { "-" } else { "" }, digits.trim_start_matches('0')));
        rest = after;
    }
    let grade = name.strip_suffix(['+', '-']).filter(|stem| stem.ends_with(char::is_alphabetic));
    found.extend(grade.map(|stem| name[stem.len()..].to_owned()));
    found
}

/// As much of a name as a button has room for. [`find`] takes it back to the name.
pub fn handle(name: &str) -> String {
    let mut room = crate::limits::NAME + 10;
    name.chars().take_while(|c| room.checked_sub(c.len_utf16()).map(|left| room = left).is_some()).collect()
}

/// Whether a word of a name could as well be part of anyone else's.
pub fn is_a_title(word: &str) -> bool {
    let titles = [
        "the", "dr", "king", "queen", "madam", "chief", "corporal", "ensign", "surgeon", "sister", "of", "a",
    ];
    titles.contains(&fold(word).as_str())
}

/// For the name of a file: "dr-eggman". It may be empty.
pub fn slug(name: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase();
    let words = plain
        .split_whitespace()
        .map(|word| word.chars().filter(char::is_ascii_alphanumeric).collect::<String>());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-")
        .chars()
        .take(crate::limits::ASPECT)
        .collect()
}

/// Without the characters that could steer a terminal, or reorder what follows them.
pub fn visible(text: &str) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| c == '\n' || c == '\t' || !c.is_control() && !reorders(c)).collect()
}

/// What is [`visible`], trimmed, and without spaces that have no width.
pub fn tidy(text: &str) -> String {
    visible(text).replace(['\u{200b}', '\u{feff}'], "").trim().to_owned()
}

/// [`tidy`], with every run of white space made one space.
pub fn one_line(text: &str) -> String {
    let is_plain = text.as_bytes().iter().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain && !text.contains("  ") {
        return text.trim().to_owned();
    }
    tidy(text).split_whitespace().collect::<Vec<_>>().join(" ")
}
