//! A pool of d6 on the table: its successes and its grade, and nudging it.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::rules::choice::options;
use crate::rules::dice::Dice;

const SIX: u8 = 6;
const SUCCESS: u8 = 4;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    /// With none or fewer, one die is rolled, and what is lacking comes off the successes.
    pub pool: i32,
    pub dice: Vec<u8>,
    /// Those that are left.
    pub nudges: u32,
    /// A Critical Failure.
    pub is_botched: bool,
}

options! {
    /// The dice that are picked up again.
    Handful {
        Misses,
        Ones,
        All,
    }
}

impl Roll {
    pub fn new(pool: i32, nudges: u32, dice: &mut dyn Dice) -> Self {
        let mut roll =
            Self { pool, dice: Vec::new(), nudges: if pool > 0 { nudges } else { 0 }, is_botched: false };
        roll.throw(pool.max(1) as usize, dice);
        roll
    }

    /// Each 6 adds a die. The ones are counted after every throw, and so before those extra dice have fallen.
    fn throw(&mut self, mut count: usize, dice: &mut dyn Dice) {
        while count > 0 && !self.is_botched {
            let room = (limits::DICE_IN_A_ROLL as usize).saturating_sub(self.dice.len());
            let faces: Vec<_> = (0..count.min(room)).map(|_| dice.roll(SIX.into()) as u8).collect();
            count = faces.iter().filter(|&&face| face == SIX).count();
            self.dice.extend(faces);
            self.is_botched = 2 * self.ones() > self.dice.len();
        }
    }

    fn ones(&self) -> usize {
        self.dice.iter().filter(|&&face| face == 1).count()
    }

    pub fn successes(&self) -> u32 {
        let shown = self.dice.iter().filter(|&&face| face >= SUCCESS).count() as i32;
        if self.is_botched { 0 } else { (shown + self.pool.min(0)).max(0).unsigned_abs() }
    }

    pub fn grade(&self) -> u32 {
        grade_of(self.successes())
    }

    /// The faces that one die can be nudged to.
    pub fn reachable(&self, die: usize) -> impl Iterator<Item = u8> {
        let from = self.dice.get(die).copied().filter(|_| !self.is_botched).unwrap_or(SIX);
        (from + 1..=SIX).take(self.nudges as usize)
    }

    /// Whether any nudge would make a success, or add a die.
    pub fn could_gain(&self) -> bool {
        (0..self.dice.len()).any(|die| self.reachable(die).any(|face| face == SUCCESS || face == SIX))
    }

    pub fn nudge(&mut self, die: usize, to: u8, dice: &mut dyn Dice) {
        self.nudges -= u32::from(to - self.dice[die]);
        self.dice[die] = to;
        self.throw(usize::from(to == SIX), dice);
    }

    /// Whether the die that comes of nudging this one to 6 could be a 1 too many.
    pub fn is_risky(&self, die: usize) -> bool {
        2 * (self.ones() + usize::from(self.dice[die] != 1)) > self.dice.len() + 1
    }

    /// The misses that the nudges can make successes of, the cheapest first.
    fn within_reach(&self) -> Vec<usize> {
        let mut misses: Vec<_> = (0..self.dice.len()).filter(|&die| self.dice[die] < SUCCESS).collect();
        misses.sort_by_key(|&die| SUCCESS - self.dice[die]);
        let mut left = if self.is_botched { 0 } else { self.nudges };
        misses.retain(|&die| {
            left.checked_sub((SUCCESS - self.dice[die]).into()).map(|rest| left = rest).is_some()
        });
        misses
    }

    /// The grade that nudging is certain to reach.
    pub fn sure_grade(&self) -> u32 {
        let misses = self.within_reach();
        let left = self.nudges - misses.iter().map(|&die| u32::from(SUCCESS - self.dice[die])).sum::<u32>();
        grade_of(self.successes() + misses.len() as u32 + self.sure_extras(left))
    }

    /// The successes that so many spare nudges make of dice that are not yet there: a 5 or a 4 goes up to 6, and
    /// the die that it adds comes up from 1 at worst. That costs more than any miss, so the misses come first.
    fn sure_extras(&self, mut nudges: u32) -> u32 {
        let fives = self.dice.iter().copied().filter(|&face| face == SIX - 1);
        let has_a_spare = !self.is_botched && self.dice.iter().any(|&face| face < SIX);
        let room =
            if has_a_spare { (limits::DICE_IN_A_ROLL as usize).saturating_sub(self.dice.len()) } else { 0 };
        let prices = fives.chain(std::iter::repeat(SUCCESS)).map(|face| u32::from(SIX - face + SUCCESS - 1));
        prices
            .take(room)
            .take_while(|&price| nudges.checked_sub(price).map(|left| nudges = left).is_some())
            .count() as u32
    }

    /// Reaches the sure grade, and spends whatever that leaves over on more dice, so long as they can do no harm.
    pub fn nudge_safely(&mut self, dice: &mut dyn Dice) {
        while let Some((die, to)) = self.safe_nudge() {
            self.nudge(die, to, dice);
        }
    }

    fn safe_nudge(&self) -> Option<(usize, u8)> {
        let keeps_the_grade = |die: usize| {
            self.reachable(die).any(|face| face == SIX) && {
                let mut after =
                    Self { nudges: self.nudges - u32::from(SIX - self.dice[die]), ..self.clone() };
                after.dice[die] = SIX;
                after.dice.push(1);
                after.sure_grade() >= self.sure_grade()
            }
        };
        let mut sixes: Vec<_> = (0..self.dice.len()).filter(|&die| keeps_the_grade(die)).collect();
        sixes.sort_by_key(|&die| SIX - self.dice[die]);
        let six = sixes.iter().find(|&&die| !self.is_risky(die)).map(|&die| (die, SIX));
        let success = || self.within_reach().first().map(|&die| (die, SUCCESS));
        // With one 1 fewer, a 6 may be safe.
        let shield =
            || self.dice.iter().position(|&face| face == 1).filter(|_| !sixes.is_empty()).map(|die| (die, 2));
        six.or_else(success).or_else(shield)
    }

    pub fn picks_up(&self, handful: Handful) -> usize {
        self.dice.iter().filter(|&&face| handful.has(face)).count()
    }

    /// Picking up all of them starts again from the pool, without the dice that sixes added.
    pub fn reroll(&mut self, handful: Handful, dice: &mut dyn Dice) {
        let count = if handful == Handful::All { self.pool.max(1) as usize } else { self.picks_up(handful) };
        self.dice.retain(|&face| !handful.has(face));
        self.is_botched = false;
        self.throw(count, dice);
    }
}

impl Handful {
    fn has(self, face: u8) -> bool {
        match self {
            Self::Misses => face < SUCCESS,
            Self::Ones => face == 1,
            Self::All => true,
        }
    }
}

pub(in crate::rules) fn grade_of(successes: u32) -> u32 {
    if successes <= 1 { successes } else { successes / 2 + 1 }
}
