//! Dice of one kind: how they are written, which of them count, and what they come to.

use std::ops::RangeInclusive;

use super::Misread;
use super::cursor::Cursor;
use crate::limits;
use crate::rules::dice::Dice;

const MOST_SIDES: u32 = 1000;
/// The ways to keep or drop dice: whether those named are kept, and whether they are the highest.
const PICKS: [(&[&str], bool, bool); 4] = [
    (&["keep lowest", "keep worst", "kl"], true, false),
    (&["keep highest", "keep best", "keep", "kh", "k"], true, true),
    (&["drop highest", "dh", "ph"], false, true),
    (&["drop lowest", "drop", "dl", "pl", "d"], false, false),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Die {
    Fate,
    Numbered(u32),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pool {
    pub count: u32,
    pub die: Die,
    /// Whether each highest face adds a die.
    pub explodes: bool,
    pick: Option<Pick>,
    /// The faces that are each a success, if those are counted and not added up.
    pub successes: Option<RangeInclusive<i32>>,
    /// Once it has been rolled: each face, and whether it is kept.
    pub faces: Vec<(i32, bool)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Pick {
    keeps: bool,
    highest: bool,
    count: u32,
}

impl Pool {
    pub(super) fn of(count: u32, die: Die) -> Self {
        Self { count, die, explodes: false, pick: None, successes: None, faces: Vec::new() }
    }

    /// Only the first term may have a space before its `d`: in "+2 d20 table", the d20 is comment.
    pub(super) fn read(
        start: Cursor<'_>,
        fate_dice: u32,
        may_be_spaced: bool,
    ) -> Result<Option<(Self, Cursor<'_>)>, Misread> {
        let (count, at) = start.number()?.map_or((None, start), |(count, end)| (Some(count), end));
        let at = if may_be_spaced { at.spaced() } else { at };

        let (die, end) = match at.past("d").map(Cursor::spaced) {
            Some(at) if let Some(end) = ["fate", "fudge", "f"].into_iter().find_map(|word| at.past(word)) => {
                (Die::Fate, end)
            }
            Some(at) if let Some(end) = at.past("%") => (Die::Numbered(100), end),
            Some(at) if let Some((sides, end)) = at.number()? => (Die::Numbered(sides), end),
            None if let Some(end) = at.past("f").filter(|_| count.is_some()) => (Die::Fate, end),
            _ => return Ok(None),
        };
        let mut pool = Self::of(count.unwrap_or(if die == Die::Fate { fate_dice } else { 1 }), die);
        let end = pool.read_ways(end)?;
        let is_empty = pool.count == 0
            || pool
                .pick
                .is_some_and(|pick| pick.count == 0 || pick.count + u32::from(!pick.keeps) > pool.count);
        match die {
            _ if !end.is_at_a_word_end() => Ok(None),
            _ if pool.count > limits::DICE_IN_A_ROLL => Err(Misread::TooManyDice),
            Die::Numbered(sides) if !(1 + u32::from(pool.explodes)..=MOST_SIDES).contains(&sides) => {
                Err(Misread::OutOfRange(start.chunk()))
            }
            _ if is_empty => Err(Misread::OutOfRange(start.until(end).to_owned())),
            _ => Ok(Some((pool, end))),
        }
    }

    /// Exploding, then keeping or dropping, then counting.
    fn read_ways<'a>(&mut self, mut at: Cursor<'a>) -> Result<Cursor<'a>, Misread> {
        if let (Some(end), Die::Numbered(_)) = (at.past("!"), self.die) {
            // Rollers disagree on what `!!`, `!p` and `!>5` mean.
            if end.peek().is_some_and(|c| "!<>=p".contains(c) || c.is_ascii_digit()) {
                return Err(Misread::UnknownNotation(at.until(at.past_all(|c| c != ' ')).to_owned()));
            }
            (self.explodes, at) = (true, end);
        }
        if let Some((pick, end)) = self.read_pick(at)? {
            (self.pick, at) = (Some(pick), end);
        }
        let comparisons = [">=", "≥", "<=", "≤", ">", "<", "=", "t"];
        let found = comparisons.into_iter().find_map(|sign| Some((sign, at.spaced().past(sign)?)));
        let Some((sign, end)) = found.filter(|_| self.die != Die::Fate) else { return Ok(at) };
        let Some((face, end)) = if sign == "t" { end } else { end.spaced() }.number()? else { return Ok(at) };
        let face = face as i32;
        self.successes = Some(match sign {
            "<=" | "≤" => 1..=face,
            "<" => 1..=face - 1,
            "=" => face..=face,
            ">" => face + 1..=i32::MAX,
            _ => face..=i32::MAX,
        });
        Ok(end)
    }

    fn read_pick<'a>(&self, at: Cursor<'a>) -> Result<Option<(Pick, Cursor<'a>)>, Misread> {
        let spellings = PICKS
            .iter()
            .flat_map(|&(words, keeps, highest)| words.iter().map(move |word| (*word, keeps, highest)));
        for (word, keeps, highest) in spellings {
            let Some(end) = at.spaced().past(word) else { continue };
            let is_prose = word.len() > 2;
            let (count, end) = match if is_prose { end.spaced() } else { end }.number()? {
                Some(found) => found,
                None if word.len() == 2 || word.contains(' ') => (1, end),
                None => continue,
            };
            // After a space, "d20" is more likely a die than a drop, and "keep 2 guards" is a comment.
            let is_doubtful = word == "d" && at.peek() == Some(' ') && count >= self.count
                || is_prose && !word.contains(' ') && !end.is_at_a_break()
                || end.spaced().is_at_a_number_word();
            if !is_doubtful && (end.is_at_a_word_end() || end.past("t").is_some_and(Cursor::is_at_a_digit)) {
                return Ok(Some((Pick { keeps, highest, count }, end)));
            }
        }
        Ok(None)
    }

    pub(super) fn roll(&mut self, dice: &mut dyn Dice, spare: &mut u32) {
        let mut left = self.count;
        while left > 0 {
            let face = match self.die {
                Die::Fate => dice.fate().into(),
                Die::Numbered(sides) => dice.roll(sides) as i32,
            };
            let bursts = self.explodes && self.die == Die::Numbered(face.unsigned_abs()) && *spare > 0;
            (left, *spare) = (left - u32::from(!bursts), *spare - u32::from(bursts));
            self.faces.push((face, true));
        }
        let Some(Pick { keeps, highest, count }) = self.pick else { return };
        let mut places: Vec<_> = (0..self.faces.len()).collect();
        places.sort_by_key(|&place| if highest { -self.faces[place].0 } else { self.faces[place].0 });
        for (rank, place) in (0..).zip(places) {
            self.faces[place].1 = (rank < count) == keeps;
        }
    }

    pub(super) fn value(&self) -> i32 {
        let kept = self.faces.iter().filter(|&&(_, is_kept)| is_kept).map(|&(face, _)| face);
        kept.map(|face| self.successes.as_ref().map_or(face, |wanted| wanted.contains(&face).into())).sum()
    }

    pub(super) fn utmost(&self) -> u32 {
        let dice = self.count + if self.explodes { limits::DICE_IN_A_ROLL } else { 0 };
        if let Die::Numbered(sides) = self.die { dice * sides } else { dice }
    }
}
