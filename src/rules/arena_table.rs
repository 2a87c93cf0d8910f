//! The die roll that picks an arena: a few faces for the generic ones, a few for each contestant's
//! home, and the rest for the homes of fighters who are not in the match.

use serde::{Deserialize, Serialize};

use super::dice::Dice;

/// The die has faces for this many contestants, however many are playing.
const CONTESTANTS: u32 = 4;

/// How many faces of the die each part of the table has.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ArenaTable {
    pub generic: u32,
    pub each_contestant: u32,
    pub random: u32,
}

/// What there is to fill the table with.
pub struct Arenas<T> {
    pub generic: Vec<T>,
    /// In seat order. A fighter may have none.
    pub homes: Vec<Option<T>>,
    pub others: Vec<T>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ArenaRoll {
    pub sides: u32,
    pub face: u32,
}

impl ArenaTable {
    /// A face with nothing on it is filled from the other fighters' homes, and failing that from anything.
    pub fn roll<T: Copy>(&self, arenas: &Arenas<T>, dice: &mut dyn Dice) -> Option<(T, ArenaRoll)> {
        let sides = self.generic + self.each_contestant * CONTESTANTS + self.random;
        let face = dice.roll(sides);
        let mut draw = |from: &[T]| (!from.is_empty()).then(|| from[dice.lot(from.len())]);
        let listed = match (face - 1).checked_sub(self.generic) {
            None if arenas.generic.len() == self.generic as usize => Some(arenas.generic[face as usize - 1]),
            None => draw(&arenas.generic),
            Some(past) => past
                .checked_div(self.each_contestant)
                .filter(|&seat| seat < CONTESTANTS)
                .and_then(|seat| *arenas.homes.get(seat as usize)?),
        };
        let homes: Vec<T> = arenas.homes.iter().copied().flatten().collect();
        let arena = listed
            .or_else(|| draw(&arenas.others))
            .or_else(|| draw(&arenas.generic))
            .or_else(|| draw(&homes))?;
        Some((arena, ArenaRoll { sides, face }))
    }
}
