//! Dice, as the rules ask for them. Where the randomness comes from is the caller's business.

use std::collections::VecDeque;
use std::str::FromStr;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

pub trait Dice {
    /// A face from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;

    /// A Fate die: -1, 0 or +1.
    fn fate(&mut self) -> i8 {
        self.roll(3) as i8 - 2
    }

    /// An index below `count`, for a draw that is no die at the table and so is never scripted.
    fn lot(&mut self, count: usize) -> usize {
        self.roll(count as u32) as usize - 1
    }
}

/// Notes whether any die was rolled.
pub struct Watched<'a> {
    pub dice: &'a mut dyn Dice,
    pub has_rolled: bool,
}

impl Dice for Watched<'_> {
    fn roll(&mut self, sides: u32) -> u32 {
        self.has_rolled = true;
        self.dice.roll(sides)
    }

    fn fate(&mut self) -> i8 {
        self.has_rolled = true;
        self.dice.fate()
    }

    fn lot(&mut self, count: usize) -> usize {
        self.has_rolled = true;
        self.dice.lot(count)
    }
}

/// Every die falls on its middle face, for playing something out on a copy of a match.
pub struct Blanks;

impl Dice for Blanks {
    fn roll(&mut self, sides: u32) -> u32 {
        sides.div_ceil(2)
    }
}

/// The faces of a handful of Fate dice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Faces(pub Vec<i8>);

impl Faces {
    pub fn roll(count: u32, dice: &mut dyn Dice) -> Self {
        Self((0..count).map(|_| dice.fate()).collect())
    }

    /// What turning the lowest `count` of them to + would add.
    pub fn gain(&self, count: u32) -> i32 {
        let mut faces = self.0.clone();
        faces.sort_unstable();
        faces.into_iter().take(count as usize).map(|face| 1 - i32::from(face)).sum()
    }

    pub fn total(&self) -> i32 {
        self.0.iter().map(|&face| i32::from(face)).sum()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a face of a Fate die: write +, 0 or - for each die, as in ++0-")]
pub struct NotAFace(char);

impl FromStr for Faces {
    type Err = NotAFace;

    fn from_str(text: &str) -> Result<Self, NotAFace> {
        let face = |c| match plain_sign(c) {
            '+' => Ok(1),
            '0' | 'x' | 'X' => Ok(0),
            '-' => Ok(-1),
            _ => Err(NotAFace(c)),
        };
        text.chars().filter(|c| !c.is_whitespace()).map(face).collect::<Result<_, _>>().map(Self)
    }
}

/// Turns the plus and minus signs that phones and word processors type into the plain ones.
pub fn plain_sign(c: char) -> char {
    match c {
        '＋' | '﹢' | '➕' | '⁺' | '˖' => '+',
        '\u{2010}'..='\u{2015}' | '−' | '－' | '﹣' | '➖' | '⁻' | '˗' => '-',
        other => other,
    }
}

/// A cryptographic generator that gives the same faces for the same seed on every platform.
pub struct Seeded(ChaCha12Rng);

impl Seeded {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }

    /// One of many that have the same seed and nothing else in common.
    pub fn numbered(seed: u64, number: u64) -> Self {
        let mut dice = Self::new(seed);
        dice.0.set_stream(number);
        dice
    }

    pub fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(ChaCha12Rng::from_seed(entropy))
    }
}

impl Dice for Seeded {
    fn roll(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

/// Dice whose next faces can be fixed. When those run out, they roll as usual.
pub struct Loaded {
    pub faces: VecDeque<i8>,
    pub numbers: VecDeque<u32>,
    rest: Seeded,
}

impl Loaded {
    pub fn new(rest: Seeded) -> Self {
        Self { faces: VecDeque::new(), numbers: VecDeque::new(), rest }
    }
}

impl Dice for Loaded {
    fn roll(&mut self, sides: u32) -> u32 {
        match self.numbers.pop_front() {
            Some(fixed) => fixed.clamp(1, sides.max(1)),
            None => self.rest.roll(sides),
        }
    }

    fn fate(&mut self) -> i8 {
        self.faces.pop_front().unwrap_or_else(|| self.rest.fate())
    }

    fn lot(&mut self, count: usize) -> usize {
        self.rest.lot(count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows each combination of faces once, as the digits of a number.
    struct Odometer(u32);

    impl Dice for Odometer {
        fn roll(&mut self, sides: u32) -> u32 {
            let face = self.0 % sides + 1;
            self.0 /= sides;
            face
        }
    }

    #[test]
    fn four_fate_dice_have_the_bell_curve_of_81_outcomes() {
        let mut counts = [0; 9];
        for combination in 0..81 {
            counts[(Faces::roll(4, &mut Odometer(combination)).total() + 4) as usize] += 1;
        }
        assert_eq!(counts, [1, 4, 10, 16, 19, 16, 10, 4, 1]);
    }

    #[test]
    fn a_seeded_die_shows_every_face_and_no_other() {
        let mut dice = Seeded::new(1);
        let seen: std::collections::BTreeSet<u32> = (0..200).map(|_| dice.roll(6)).collect();
        assert!(seen.into_iter().eq(1..=6));
    }
}
