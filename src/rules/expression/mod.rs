//! What `/roll` reads: dice, modifiers, a difficulty and a comment. Nothing that could be part of the roll is left in a
//! comment that has no `#`: it is read, or it is refused.

mod comment;
mod cursor;
mod pool;
mod reader;
#[cfg(test)]
mod tests;

pub use self::comment::must_be_prose;
pub use self::pool::{Die, Pool};
use super::dice::Dice;
use super::ladder::Ladder;
use crate::{limits, names};

/// Of a roll's total, so that its sums cannot overflow.
const LARGEST_TOTAL: f64 = 1e9;
/// Of a roll that is repeated, so that every line of the answer fits.
const MOST_REPEATED_TERMS: usize = 10;

/// What words and a bare modifier mean to this roller.
#[derive(Default)]
pub struct Glossary {
    pub fate_dice: u32,
    pub ladder: Ladder,
    /// Each skill's names, its own first, and its rating if the roller has a fighter.
    pub skills: Vec<(Vec<String>, Option<i32>)>,
}

/// What is added or taken away: the product of its factors, of which there is nearly always one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    pub sign: i32,
    pub factors: Vec<Factor>,
    /// What its writer says that it is for.
    pub label: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Factor {
    Dice(Pool),
    Number(i32),
    Named(String, i32),
    Bracket(Sum),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sum(pub Vec<Term>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Expression {
    /// One for each time that it is rolled. Never empty.
    pub rolls: Vec<Sum>,
    pub against: Option<i32>,
    pub comment: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misread {
    NotARoll(String),
    UnknownModifier(String),
    /// A number, an operator or a difficulty that is somewhere it cannot be counted.
    ModifierInComment(String),
    /// Another roller's way of writing something.
    UnknownNotation(String),
    /// A skill or a ladder word that may as well be an ordinary word.
    SkillOrWord(String),
    /// A name, its rating, and the other number that follows it in brackets.
    OtherRating(String, i32, i32),
    Unclosed,
    NoDifficulty,
    NoGrade,
    TooManyExtraDice(i32),
    NoFighter(String),
    TooManyDice,
    TooManyRepeats,
    OutOfRange(String),
    TooLong,
}

impl Expression {
    pub fn parse(text: &str, glossary: &Glossary) -> Result<Self, Misread> {
        if text.chars().count() > limits::DESCRIPTION {
            return Err(Misread::TooLong);
        }
        let text = names::one_line(text);
        let reader::Read { repeats, mut sum, against, comment } = reader::read(&text, glossary)?;
        if sum.pools().is_empty() {
            sum.0.insert(0, Term::of(1, Factor::Dice(Pool::of(glossary.fate_dice, Die::Fate))));
        }
        let dice: u32 = sum.pools().iter().map(|pool| pool.count).sum();
        if !(1..=limits::REPEATS).contains(&repeats)
            || repeats > 1 && sum.factors().len() > MOST_REPEATED_TERMS
        {
            return Err(Misread::TooManyRepeats);
        }
        if dice * repeats > limits::DICE_IN_A_ROLL {
            return Err(Misread::TooManyDice);
        }
        if sum.utmost() > LARGEST_TOTAL {
            return Err(Misread::OutOfRange(text));
        }
        Ok(Self { rolls: vec![sum; repeats as usize], against, comment })
    }

    pub fn fate_dice(&self) -> u32 {
        self.rolls
            .iter()
            .flat_map(Sum::pools)
            .filter(|pool| pool.die == Die::Fate)
            .map(|pool| pool.count)
            .sum()
    }

    #[must_use]
    pub fn rolled(mut self, dice: &mut dyn Dice) -> Self {
        let mut spare = limits::DICE_IN_A_ROLL;
        self.rolls.iter_mut().for_each(|sum| sum.roll(dice, &mut spare));
        self
    }
}

impl Term {
    fn of(sign: i32, factor: Factor) -> Self {
        Self { sign, factors: vec![factor], label: String::new() }
    }
}

impl Sum {
    /// Those inside brackets too, in the order that they were written.
    fn factors(&self) -> Vec<&Factor> {
        let all = self.0.iter().flat_map(|term| &term.factors);
        all.flat_map(|it| if let Factor::Bracket(inner) = it { inner.factors() } else { vec![it] }).collect()
    }

    pub fn pools(&self) -> Vec<&Pool> {
        self.factors()
            .into_iter()
            .filter_map(|it| if let Factor::Dice(pool) = it { Some(pool) } else { None })
            .collect()
    }

    /// Only a roll of Fate dice alone is read on the ladder.
    pub fn is_fate(&self) -> bool {
        self.pools().iter().all(|pool| pool.die == Die::Fate)
    }

    fn is_only_dice(&self) -> bool {
        self.0.iter().all(|term| matches!(term.factors[..], [Factor::Dice(_)]))
    }

    /// `spare` is how many more dice explosions may add.
    fn roll(&mut self, dice: &mut dyn Dice, spare: &mut u32) {
        for factor in self.0.iter_mut().flat_map(|term| &mut term.factors) {
            match factor {
                Factor::Dice(pool) => pool.roll(dice, spare),
                Factor::Bracket(inner) => inner.roll(dice, spare),
                Factor::Number(_) | Factor::Named(..) => {}
            }
        }
    }

    pub fn total(&self) -> i32 {
        let value = |factor: &Factor| match factor {
            Factor::Dice(pool) => pool.value(),
            Factor::Number(value) | Factor::Named(_, value) => *value,
            Factor::Bracket(inner) => inner.total(),
        };
        self.0.iter().map(|term| term.sign * term.factors.iter().map(value).product::<i32>()).sum()
    }

    /// No part of the working is further from 0.
    fn utmost(&self) -> f64 {
        let size = |factor: &Factor| match factor {
            Factor::Dice(pool) => pool.utmost().into(),
            Factor::Number(value) | Factor::Named(_, value) => value.abs().max(1).into(),
            Factor::Bracket(inner) => inner.utmost(),
        };
        self.0.iter().map(|term| term.factors.iter().map(size).product::<f64>()).sum()
    }
}
