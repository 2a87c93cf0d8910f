//! The few pieces of Discord's markdown that cards use. Whatever a user wrote goes through
//! [`escape`], so that it stays text.

use std::time::Duration;

use crate::ids::{ChannelId, RoleId, Time, UserId};
use crate::rules::dice::Faces;
use crate::rules::ladder::Ladder;
use crate::rules::odds::Chance;

pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    // Headings, lists and quotes are markup only where a line begins.
    let mut line_start = true;
    for c in text.chars() {
        let always = matches!(c, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<');
        let ends_a_number = c == '.' && escaped.ends_with(|it: char| it.is_ascii_digit());
        if always || line_start && (ends_a_number || matches!(c, '#' | '>' | '-')) {
            escaped.push('\\');
        }
        escaped.push(c);
        if c == '@' {
            // A backslash does not stop @everyone from being drawn as a mention.
            escaped.push('\u{200b}');
        }
        line_start = c == '\n' || line_start && (c.is_whitespace() || c.is_ascii_digit());
    }
    escaped
}

pub fn bold(text: &str) -> String {
    format!("**{}**", escape(text))
}

pub fn italic(text: &str) -> String {
    format!("*{}*", escape(text))
}

pub fn quote(text: &str) -> String {
    escape(text)
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| format!("> {line}"))
        .collect::<Vec<_>>()
        .join("\n")
}

/// A line, with a quotation under it if there is anything to quote.
pub fn quoting(line: String, words: &str) -> String {
    if words.is_empty() { line } else { format!("{line}\n{}", quote(words)) }
}

/// The same, on one line.
pub fn saying(lead: &str, words: &str) -> String {
    format!("{lead} “{}”", escape(words))
}

pub fn user(id: UserId) -> String {
    match id {
        UserId::COMPUTER => "🤖 Computer".to_owned(),
        UserId::FORGOTTEN => "A former player".to_owned(),
        _ => format!("<@{}>", id.0),
    }
}

pub fn role(id: RoleId) -> String {
    format!("<@&{}>", id.0)
}

pub fn channel(id: ChannelId) -> String {
    format!("<#{}>", id.0)
}

/// Drawn as "in 3 hours", and kept current by the reader's client.
pub fn countdown(time: Time) -> String {
    format!("<t:{}:R>", time.seconds())
}

/// "3 days", "36 hours" or "90 minutes".
pub fn length(time: Duration) -> String {
    match time.as_secs().div_ceil(60) as i64 {
        2..=5 if time.subsec_nanos() == 0 && !time.as_secs().is_multiple_of(60) => {
            count(time.as_secs() as i64, "second")
        }
        minutes @ 4320.. if minutes % 1440 == 0 => count(minutes / 1440, "day"),
        minutes if minutes % 60 == 0 => count(minutes / 60, "hour"),
        minutes @ 180.. => format!("{} {}", count(minutes / 60, "hour"), count(minutes % 60, "minute")),
        minutes => count(minutes, "minute"),
    }
}

/// Only what is impossible is 0%, and only what is certain is 100%.
pub fn percent(Chance(chance): Chance) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "under 1%".to_owned(),
        100.0 if chance < 1.0 => "over 99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

pub fn faces(ladder: &Ladder, faces: &Faces) -> String {
    let blank = if ladder.blank == '0' { ' ' } else { ladder.blank };
    let face = |&face: &i8| format!("[{}]", ['−', blank, '+'][(face.signum() + 1) as usize]);
    format!("`{}`", faces.0.iter().map(face).collect::<String>())
}

/// The same, in as little room as they can take.
pub fn few_faces(faces: &Faces) -> String {
    format!(
        "`{}`",
        faces.0.iter().map(|face| ['−', '·', '+'][(face.signum() + 1) as usize]).collect::<String>()
    )
}

pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// "Good (+3)". Beyond the ends of the ladder it is the number alone, or with degrees, "Epic+1 (+6)".
pub fn rung(ladder: &Ladder, rating: i32) -> String {
    let nearest = rating.min(ladder.lowest + ladder.words.len() as i32 - 1).max(ladder.lowest);
    match ladder.word(nearest) {
        Some(word) if nearest == rating => format!("{word} ({})", signed(rating)),
        Some(word) if ladder.has_degrees => {
            format!("{word}{} ({})", signed(rating - nearest), signed(rating))
        }
        _ => signed(rating),
    }
}

pub fn count(number: impl Into<i64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number.abs() == 1 { "" } else { "s" })
}

/// "A", "A or B", "A, B or C".
pub fn list(items: impl IntoIterator<Item = impl Into<String>>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}

/// "Goomba ×2 and Koopa Troopa".
pub fn tally(names: impl IntoIterator<Item = impl Into<String>>) -> String {
    let mut counts: Vec<(String, usize)> = Vec::new();
    for name in names.into_iter().map(Into::into) {
        match counts.iter_mut().find(|(other, _)| *other == name) {
            Some((_, count)) => *count += 1,
            None => counts.push((name, 1)),
        }
    }
    list(
        counts.into_iter().map(|(name, count)| if count > 1 { format!("{name} ×{count}") } else { name }),
        "and",
    )
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_user_writes_cannot_become_markup() {
        assert_eq!(escape("**a** [b](c) <@1> `d`\\"), "\\*\\*a\\*\\* \\[b\\](c) \\<@\u{200b}1> \\`d\\`\\\\");
        assert_eq!(escape("# a-b.\n 1. c\n> d"), "\\# a-b.\n 1\\. c\n\\> d");
    }

    #[test]
    fn every_line_of_a_quotation_stays_inside_it() {
        assert_eq!(quote("one\n\ntwo"), "> one\n> two");
    }
}
