//! Lengths of time: `30m`, `1h30`, `1,5h`, `in 2 days`, `half an hour`.

use std::time::Duration;

use crate::names;

/// The unit that a bare number has after each of these.
const NEXT_UNITS: [(char, &str); 4] = [('w', "d"), ('d', "h"), ('h', "m"), ('m', "s")];

pub fn length(typed: &str) -> Option<Duration> {
    // humantime panics on sums near the top of its range, which take more digits than this.
    if typed.chars().filter(|c| c.is_numeric()).count() > 9 {
        return None;
    }
    let mut plain = plain_words(typed);
    if plain.ends_with(|c: char| c.is_ascii_digit()) && plain != "0" {
        let unit = plain.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
        let is_a_month = unit.starts_with("mo");
        plain += NEXT_UNITS.iter().find(|&&(larger, _)| unit.starts_with(larger) && !is_a_month)?.1;
    }
    humantime::parse_duration(&plain).ok()
}

/// The same, where a number by itself is hours.
pub fn hours_or(typed: &str) -> Option<Duration> {
    length(typed).or_else(|| length(&format!("{typed}h")).filter(|_| !typed.contains(char::is_alphabetic)))
}

/// Leaves only figures and units.
fn plain_words(typed: &str) -> String {
    let typed =
        names::identity(typed).replace("half an ", "0.5 ").replace("half a ", "0.5 ").replace(", ", " ");
    let figure = |word: &str| match word {
        "in" | "for" | "and" => String::new(),
        "a" | "an" => "1".to_owned(),
        _ => match (names::NUMBER_WORDS.iter().position(|&number| number == word), word.split_once(',')) {
            (Some(place), _) => (place + 1).to_string(),
            // With three digits after it, a comma may as well mark thousands.
            (_, Some((whole, rest))) if rest.chars().take_while(char::is_ascii_digit).count() < 3 => {
                format!("{whole}.{rest}")
            }
            _ => word.to_owned(),
        },
    };
    names::one_line(&typed.split(' ').map(figure).collect::<Vec<_>>().join(" "))
}
