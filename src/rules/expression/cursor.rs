//! A place in what was typed, and the small things that can be read there: signs, numbers and words. Full-width letters
//! and fancy signs are read as the plain ones, and text that is quoted is as it was typed.

use super::Misread;
use crate::limits;
use crate::rules::dice::plain_sign;

const LARGEST_NUMBER: u32 = 1_000_000;
/// The everyday words for "vs".
pub const AGAINST: [&str; 5] = ["v", "against", "dc", "tn", "difficulty"];

#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a str);

pub fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '×' | '✕' | '✖' => '*',
        _ => plain_sign(c),
    }
}

/// A letter of a script that puts spaces between its words.
fn is_in_a_word(c: char) -> bool {
    plain(c).is_alphanumeric() && plain(c) < '\u{2e80}'
}

impl<'a> Cursor<'a> {
    pub fn peek(self) -> Option<char> {
        self.0.chars().next().map(plain)
    }

    #[must_use]
    pub fn next(self) -> Self {
        let mut rest = self.0.chars();
        rest.next();
        Self(rest.as_str().trim_start_matches('\u{fe0f}'))
    }

    #[must_use]
    pub fn spaced(self) -> Self {
        Self(self.0.trim_start())
    }

    /// The text from here up to `end`.
    pub fn until(self, end: Self) -> &'a str {
        &self.0[..self.0.len() - end.0.len()]
    }

    /// Past `text`, which is in lower case, if that is next in either case.
    pub fn past(self, text: &str) -> Option<Self> {
        text.chars()
            .try_fold(self, |at, wanted| (at.peek()?.to_ascii_lowercase() == wanted).then(|| at.next()))
    }

    /// The same, for one of `words` that no letter follows.
    pub fn past_word(self, words: &[&str]) -> Option<Self> {
        words.iter().find_map(|word| {
            self.past(word).filter(|end| !end.peek().is_some_and(|c| c.is_ascii_alphabetic()))
        })
    }

    #[must_use]
    pub fn past_all(self, is_wanted: impl Fn(char) -> bool) -> Self {
        Self(self.0.trim_start_matches(|c| is_wanted(plain(c))))
    }

    pub fn is_at_a_digit(self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }

    pub fn is_at_a_number_word(self) -> bool {
        self.past_word(&crate::names::NUMBER_WORDS).is_some()
    }

    /// A Japanese keyboard's minus is also its long vowel, so that counts only before a digit.
    pub fn sign(self) -> Option<(i32, Self)> {
        match self.peek()? {
            '+' => Some((1, self.next())),
            '-' => Some((-1, self.next())),
            'ー' if self.next().is_at_a_digit() => Some((-1, self.next())),
            _ => [("plus", 1), ("minus", -1)].into_iter().find_map(|(word, sign)| {
                Some((sign, self.past_word(&[word]).filter(|end| end.spaced().is_at_a_digit())?))
            }),
        }
    }

    pub fn number(self) -> Result<Option<(u32, Self)>, Misread> {
        let end = self.past_all(|c| c.is_ascii_digit());
        let digits: String = self.until(end).chars().map(plain).collect();
        match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(value) if value <= LARGEST_NUMBER => Ok(Some((value, end))),
            _ => Err(Misread::OutOfRange(digits)),
        }
    }

    /// Past a word for "against". The everyday ones count only before a number that ends the roll.
    pub fn versus(self) -> Option<Self> {
        let skip = |end: Self| end.past_all(|c| matches!(c, '.' | ':' | ' '));
        let is_a_rating =
            |at: &Self| at.is_at_a_digit() && at.past_all(|c| c.is_ascii_digit()).spaced().is_at_the_end();
        let everyday = || self.past_word(&AGAINST).map(skip).filter(is_a_rating);
        self.past_word(&["vs", "versus"]).map(skip).or_else(everyday)
    }

    /// Where a comment that is marked begins, or there is no more.
    pub fn is_at_the_end(self) -> bool {
        matches!(self.peek(), None | Some('#'))
    }

    pub fn is_at_a_word_end(self) -> bool {
        match self.peek() {
            Some('.' | ',') => !self.next().is_at_a_digit(),
            Some('/' | '\'' | '’') => false,
            Some(c) if is_in_a_word(c) => self.versus().is_some(),
            _ => true,
        }
    }

    /// Whether only more of the roll follows, and no words.
    pub fn is_at_a_break(self) -> bool {
        let at = self.spaced();
        at.is_at_the_end()
            || matches!(at.peek(), Some(')' | ']'))
            || at.sign().is_some()
            || at.versus().is_some()
    }

    /// The text up to the next space, to quote in a refusal. A sign or an operator comes with what follows it.
    pub fn chunk(self) -> String {
        let start = if self.peek().is_some_and(is_in_a_word) { self } else { self.next().spaced() };
        self.until(start.past_all(|c| c != ' ')).trim().chars().take(limits::NAME).collect()
    }
}
