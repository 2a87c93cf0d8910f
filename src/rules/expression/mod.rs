//! What `/roll` reads: dice, modifiers, a difficulty and a comment. A comment is never read as
//! dice and a modifier is never dropped, so text that could be either is refused.

mod reader;
#[cfg(test)]
mod tests;

use self::reader::Reader;
use super::dice::{Dice, Faces};
use super::ladder::Ladder;
use crate::{limits, names};

/// What words and a bare modifier mean to this roller.
#[derive(Default)]
pub struct Glossary {
    pub fate_dice: u32,
    pub ladder: Ladder,
    /// Each skill's names, its own first, and its rating if the roller has a fighter.
    pub skills: Vec<(Vec<String>, Option<i32>)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Term {
    Fate(u32),
    Numbered { count: u32, sides: u32 },
    Number(i32),
    Named(String, i32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expression {
    /// Each term with its sign.
    pub terms: Vec<(i32, Term)>,
    pub against: Option<i32>,
    pub comment: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misread {
    NotARoll(String),
    UnknownModifier(String),
    ModifierInComment(String),
    NoDifficulty,
    NoGrade,
    TooManyExtraDice(i32),
    NoFighter(String),
    TooManyDice,
    OutOfRange(String),
    TooLong,
}

pub enum Shown {
    Fate(Faces),
    Numbered { sides: u32, faces: Vec<u32> },
    Number(i32),
    Named(String, i32),
}

pub struct Roll {
    pub terms: Vec<(i32, Shown)>,
    pub total: i32,
    pub against: Option<i32>,
    pub comment: String,
}

impl Expression {
    pub fn parse(text: &str, glossary: &Glossary) -> Result<Self, Misread> {
        if text.chars().count() > limits::DESCRIPTION {
            return Err(Misread::TooLong);
        }
        let text = names::one_line(text);
        let mut reader = Reader { rest: &text, glossary };
        let mut terms = Vec::new();
        while let Some(term) = reader.term(&terms)? {
            terms.push(term);
        }
        let against = reader.difficulty()?;
        let comment = reader.comment(terms.is_empty() && against.is_none())?;
        if !terms.iter().any(|(_, term)| term.dice() > 0) {
            terms.insert(0, (1, Term::Fate(glossary.fate_dice)));
        }
        if terms.iter().map(|(_, term)| term.dice()).sum::<u32>() > limits::DICE_IN_A_ROLL {
            return Err(Misread::TooManyDice);
        }
        Ok(Self { terms, against, comment })
    }

    pub fn fate_dice(&self) -> u32 {
        self.terms.iter().filter(|(_, term)| matches!(term, Term::Fate(_))).map(|(_, term)| term.dice()).sum()
    }

    pub fn roll(self, dice: &mut dyn Dice) -> Roll {
        let mut show = |term| match term {
            Term::Fate(count) => Shown::Fate(Faces::roll(count, dice)),
            Term::Numbered { count, sides } => {
                Shown::Numbered { sides, faces: (0..count).map(|_| dice.roll(sides)).collect() }
            }
            Term::Number(value) => Shown::Number(value),
            Term::Named(name, value) => Shown::Named(name, value),
        };
        let terms: Vec<_> = self.terms.into_iter().map(|(sign, term)| (sign, show(term))).collect();
        let total = terms.iter().map(|(sign, shown)| sign * shown.value()).sum();
        Roll { terms, total, against: self.against, comment: self.comment }
    }
}

impl Term {
    fn dice(&self) -> u32 {
        match self {
            Self::Fate(count) | Self::Numbered { count, .. } => *count,
            Self::Number(_) | Self::Named(..) => 0,
        }
    }
}

impl Shown {
    fn value(&self) -> i32 {
        match self {
            Self::Fate(faces) => faces.total(),
            Self::Numbered { faces, .. } => faces.iter().sum::<u32>() as i32,
            Self::Number(value) | Self::Named(_, value) => *value,
        }
    }
}

impl Roll {
    /// Only a roll of Fate dice alone is read on the ladder.
    pub fn is_fate(&self) -> bool {
        !self.terms.iter().any(|(_, shown)| matches!(shown, Shown::Numbered { .. }))
    }
}
