//! Discord's markdown, as people type it and as cards use it. It is read into blocks, and written out for each medium.
//! CommonMark is another language: `__` is not bold here, a line break is kept, and there are spoilers and mentions.

mod html;
mod read;
mod write;

#[cfg(test)]
mod tests;

use std::time::{Duration, UNIX_EPOCH};

pub use self::html::{html, inline_html, portable_html};
pub use self::read::read;
pub use self::write::{commonmark, discord, paragraph, plain, struck, styled_text, without_bold};
use super::markup::escape;

/// One or more lines that are laid out alike.
#[derive(Debug, PartialEq)]
pub struct Block<'a> {
    is_quoted: bool,
    /// What makes it a heading, small print or an item of a list, with its space. A paragraph has none.
    lead: &'a str,
    spans: Vec<Span<'a>>,
}

#[derive(Debug, PartialEq)]
enum Span<'a> {
    Text(String),
    /// With the mark that it was written between.
    Styled(Style, &'a str, Vec<Self>),
    Code(&'a str, &'a str),
    Link(Vec<Self>, &'a str),
    Url(&'a str),
    /// With all that was between its angle brackets.
    Tag(Tag<'a>, &'a str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Italic,
    Bold,
    Underline,
    Strike,
    Spoiler,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tag<'a> {
    User(i64),
    Role(i64),
    Channel(i64),
    Emoji(&'a str),
    /// Seconds since 1970, and the letter that says how to show them.
    Time(i64, &'a str),
}

impl<'a> Tag<'a> {
    fn read(inside: &'a str) -> Option<Self> {
        let id = |digits: &str| digits.parse().ok().filter(|_| digits.bytes().all(|c| c.is_ascii_digit()));
        let is_a_word = |name: &str| name.bytes().all(|c| c.is_ascii_alphanumeric() || c == b'_');
        match inside.split(':').collect::<Vec<_>>()[..] {
            ["" | "a", name, number] if is_a_word(name) => id(number).map(|_| Self::Emoji(name)),
            ["t", seconds] => Some(Self::Time(seconds.parse().ok()?, "f")),
            ["t", seconds, style @ ("t" | "T" | "d" | "D" | "f" | "F" | "R" | "s" | "S")] => {
                Some(Self::Time(seconds.parse().ok()?, style))
            }
            _ => match inside.as_bytes() {
                [b'@', b'&', ..] => id(&inside[2..]).map(Self::Role),
                [b'@', b'!', ..] => id(&inside[2..]).map(Self::User),
                [b'@', ..] => id(&inside[1..]).map(Self::User),
                [b'#', ..] => id(&inside[1..]).map(Self::Channel),
                _ => None,
            },
        }
    }

    /// Plain text, for where Discord is not there to draw it.
    pub fn words(self) -> String {
        match self {
            Self::User(_) => "someone".to_owned(),
            Self::Role(_) => "a role".to_owned(),
            Self::Channel(_) => "a channel".to_owned(),
            Self::Emoji(name) => format!(":{name}:"),
            Self::Time(seconds, style) => match (timestamp(seconds), style) {
                (Some(stamp), "t") => format!("{} UTC", &stamp[11..16]),
                (Some(stamp), "T") => format!("{} UTC", &stamp[11..19]),
                (Some(stamp), "d" | "D") => stamp[..10].to_owned(),
                (Some(stamp), _) => format!("{} {} UTC", &stamp[..10], &stamp[11..16]),
                (None, _) => "a distant date".to_owned(),
            },
        }
    }
}

/// For the years from 1970 to 9999.
pub fn timestamp(seconds: i64) -> Option<String> {
    let since = Duration::from_secs(seconds.try_into().ok().filter(|&seconds| seconds < 253_402_300_800)?);
    Some(humantime::format_rfc3339_seconds(UNIX_EPOCH + since).to_string())
}

/// Puts a name, which is plain text, in place of each tag that has one.
pub fn naming(markdown: &str, mut name: impl FnMut(Tag) -> Option<String>) -> String {
    let (mut named, mut rest) = (String::new(), markdown);
    while let Some(place) = rest.find(['\\', '<']) {
        let (before, from) = rest.split_at(place);
        let tag = from.strip_prefix('<').and_then(|it| it.split_once('>'));
        named += before;
        rest = match tag.and_then(|(inside, after)| Some((name(Tag::read(inside)?)?, after))) {
            Some((name, after)) => {
                named += &escape(&name);
                after
            }
            None => {
                let kept =
                    if from.starts_with('<') { 1 } else { from.chars().take(2).map(char::len_utf8).sum() };
                named += &from[..kept];
                &from[kept..]
            }
        };
    }
    named + rest
}
