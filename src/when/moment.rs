//! A moment to come: after a length of time, on a day, at a time of day, or as one of Discord's timestamps.

use std::time::Duration;

use jiff::{Timestamp, ToSpan, ZonedDateTime};

use super::{Zone, length};
use crate::ids::Time;
use crate::names;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    pub at: Time,
    /// When the day began, if one was named with no time. It is then taken to last until its end.
    day: Option<Time>,
    /// Whether it would be another in another time zone.
    pub is_local: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Misread {
    NotATime,
    /// Such as 5/1, or 1:30.
    Ambiguous,
    Past,
    TooFar,
}

/// The first such moment after `now`, provided that it is `within` so long.
pub fn moment(typed: &str, (now, zone): (Time, &Zone), within: Duration) -> Result<Moment, Misread> {
    let fixed = length(typed).map(|length| now + length).or_else(|| timestamp(typed));
    let moment = match fixed {
        Some(at) => Moment { at, day: None, is_local: false },
        None => on_the_calendar(&calendar_words(typed)?, now, zone).ok_or(Misread::NotATime)?,
    };
    match moment.day.unwrap_or(moment.at) {
        _ if moment.at <= now => Err(Misread::Past),
        start if start > now + within => Err(Misread::TooFar),
        _ => Ok(moment),
    }
}

/// `<t:1798629281:R>`.
fn timestamp(typed: &str) -> Option<Time> {
    let inside = typed.trim().strip_prefix("<t:")?.strip_suffix('>')?;
    Some(Time(0) + Duration::from_secs(inside.split(':').next()?.parse().ok()?))
}

/// Everyday wording, as the parser spells it. What it would only guess at is refused: it takes `5/1` for May, `5` for five
/// o'clock and `3x` for a military time zone.
fn calendar_words(typed: &str) -> Result<String, Misread> {
    let typed = names::identity(typed).replace("a.m.", "am").replace("p.m.", "pm").replace(',', " ");
    if matches!(typed.as_bytes(), [b'0'..=b'9', b':', _, _]) {
        return Err(Misread::Ambiguous);
    }
    let mut words = Vec::new();
    for word in typed.split_whitespace() {
        let figures: Vec<_> = word.trim_end_matches('.').split(['/', '.', '-']).collect();
        let is_numeric = figures.iter().all(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_digit()));
        let ordinal =
            ["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end)?.parse::<u8>().ok());
        words.push(match word {
            "at" | "on" | "of" | "the" | "until" | "till" | "by" => continue,
            "noon" | "midday" => "12:00".to_owned(),
            "midnight" => "23:59:59".to_owned(),
            "tonight" => "today".to_owned(),
            _ if is_numeric && figures.len() == 3 && figures[0].len() == 4 => figures.join("-"),
            _ if is_numeric && figures.len() > 1 => return Err(Misread::Ambiguous),
            _ => ordinal.map_or_else(|| word.to_owned(), |day| day.to_string()),
        });
    }
    let plain = words.join(" ");
    let runs = || plain.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty());
    let has_a_stray_letter =
        runs().any(|run| run.len() == 1 && !(["t", "z"].contains(&run) && plain.contains(':')));
    let is_a_figure = |word: &&String| word.parse::<u32>().is_ok();
    let explained = runs().filter(|run| MONTHS.iter().any(|month| run.starts_with(month))).count() * 2
        + words.iter().filter(|word| ["am", "pm"].contains(&word.as_str())).count();
    let is_clear = !plain.is_empty()
        && !has_a_stray_letter
        && !plain.contains('(')
        && words.iter().filter(is_a_figure).count() <= explained;
    if is_clear { Ok(plain) } else { Err(Misread::NotATime) }
}

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// A time of day, a weekday or a day of the year that has gone by is the next one.
fn on_the_calendar(words: &str, now: Time, zone: &Zone) -> Option<Moment> {
    let today = ZonedDateTime::new(Timestamp::from_millisecond(now.0).ok()?, zone.rules().clone());
    let has_a_time =
        words.contains(':') || words.split(' ').any(|word| word.ends_with("am") || word.ends_with("pm"));
    let time = |zoned: &ZonedDateTime| Time(zoned.timestamp().as_millisecond());
    let read = |base: ZonedDateTime| {
        let zoned = parse_datetime::parse_datetime_at_date(base, words).ok()?.into_zoned()?;
        let (start, end) = (time(&zoned.start_of_day().ok()?), time(&zoned.end_of_day().ok()?));
        Some(Moment {
            at: if has_a_time { time(&zoned) } else { end },
            day: (!has_a_time).then_some(start),
            is_local: zoned.time_zone() == zone.rules(),
        })
    };
    let is_pinned = ["today", "now", "yesterday", "last", "ago"].iter().any(|word| words.contains(word));
    let next_year = today.checked_add(1.year()).ok()?.first_of_year().ok()?;
    let later = [today.tomorrow().ok()?, next_year].into_iter().filter(|_| !is_pinned).filter_map(read);
    let first = read(today.clone())?;
    Some([first].into_iter().chain(later).find(|moment| moment.at > now).unwrap_or(first))
}
