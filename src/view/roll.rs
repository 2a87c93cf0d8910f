//! The answer to `/roll`, and the words for an outcome.

use super::markup::{bold, escape, faces, quote, rung, signed};
use super::paper::PaperView;
use super::{Card, Panel, Tone};
use crate::limits;
use crate::rules::expression::{Misread, Roll, Shown};
use crate::rules::ladder::{Ladder, Outcome};
use crate::rules::{Event, Seen};

pub fn roll(roll: &Roll, ladder: &Ladder) -> Card {
    let read = |total| if roll.is_fate() { rung(ladder, total) } else { total.to_string() };
    let terms: Vec<_> = roll
        .terms
        .iter()
        .enumerate()
        .map(|(place, (sign, shown))| term(ladder, place, *sign, shown))
        .collect();
    let mut lines = vec![quote(&roll.comment), format!("{} = {}", terms.join(" "), bold(&read(roll.total)))];
    if let Some(difficulty) = roll.against {
        let shifts = roll.total - difficulty;
        let verdict = if roll.is_fate() {
            outcome(ladder, ladder.outcome(shifts, false), shifts)
        } else {
            plain_outcome(shifts)
        };
        lines.push(format!("Against {}: {}", escape(&read(difficulty)), bold(&verdict)));
    }
    lines.retain(|line| !line.is_empty());
    Card::of(Panel::lines(Tone::Story, &lines))
}

fn term(ladder: &Ladder, place: usize, sign: i32, shown: &Shown) -> String {
    let joint = if sign < 0 {
        "− "
    } else if place > 0 {
        "+ "
    } else {
        ""
    };
    match shown {
        Shown::Fate(dice) => format!("{joint}{}", faces(ladder, dice)),
        Shown::Numbered { sides, faces } => {
            format!("{joint}d{sides} `{}`", faces.iter().map(|face| format!("[{face}]")).collect::<String>())
        }
        Shown::Number(value) => format!("{joint}{value}"),
        Shown::Named(name, value) => format!("{joint}{} ({})", escape(name), signed(*value)),
    }
}

pub(super) fn outcome(ladder: &Ladder, outcome: Outcome, shifts: i32) -> String {
    let degree = ladder
        .word(shifts)
        .filter(|_| ladder.has_degrees)
        .map(|word| format!(", which is {word}"))
        .unwrap_or_default();
    match outcome {
        Outcome::SucceedWithStyle => format!("Success with {}, by {shifts}", flair(ladder)),
        Outcome::Succeed => format!("Success by {shifts}{degree}"),
        _ => plain_outcome(shifts),
    }
}

/// What a great success is with.
pub(super) fn flair(ladder: &Ladder) -> &'static str {
    if ladder.has_boosts() { "style" } else { "spin" }
}

fn plain_outcome(shifts: i32) -> String {
    match shifts {
        ..0 => format!("Failure by {}", -shifts),
        0 => "Tie".to_owned(),
        _ => format!("Success by {shifts}"),
    }
}

/// Plain text.
pub fn misread(misread: &Misread) -> String {
    match misread {
        Misread::NotARoll(text) => {
            format!("“{text}” is not a roll. Try 4dF+2, +2, Good, 3d6+2 or d20, and put a comment after it.")
        }
        Misread::UnknownModifier(text) => {
            format!(
                "“{text}” is not a modifier. Use a whole number, dice, a ladder word or a skill, or put # before a comment."
            )
        }
        Misread::ModifierInComment(text) => {
            format!(
                "“{text}” comes too late to count. Move it up beside the dice, or put # before a comment that includes it."
            )
        }
        Misread::NoDifficulty => "After “vs” comes a number or a ladder word, as in 4dF+2 vs 3.".to_owned(),
        Misread::NoGrade => {
            "After “vs” comes a grade, by name or by number, as in Athletics vs Great.".to_owned()
        }
        Misread::TooManyExtraDice(most) => format!("A check can gain or lose {most} dice at most."),
        Misread::NoFighter(skill) => {
            format!(
                "You have no fighter here to roll {skill} for. Name one with the fighter option, or give its rating, as in 4dF+3."
            )
        }
        Misread::TooManyDice => format!("A roll has {} dice at most.", limits::DICE_IN_A_ROLL),
        Misread::OutOfRange(text) => {
            format!(
                "“{}” is out of range. Roll at least one die, of 1 to 1000 sides, and keep numbers to a million.",
                super::fit::shorten(text, 20)
            )
        }
        Misread::TooLong => {
            format!("A roll and its comment have {} characters at most.", limits::DESCRIPTION)
        }
    }
}

/// A check that was made from a sheet, outside any match.
pub fn lone_check(seen: &Seen, events: &[Event]) -> Card {
    let Seen::Paper(battle) = seen else { return Card::done() };
    let events: Vec<_> = events.iter().filter_map(Event::as_paper).collect();
    Card::of(Panel::lines(Tone::Story, &PaperView { battle, table: None }.report(&events)))
}
