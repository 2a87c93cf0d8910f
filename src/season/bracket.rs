//! A bracket's matches, which depend only on its shape, the size of the field and the number of lives.

use serde::{Deserialize, Serialize};

use super::pairing;
use crate::rules::support::{Grade, Round};

const GRADES: [Grade; 3] = [Grade::A, Grade::B, Grade::C];

/// The most fighters in the A-Grade's final, and in those below it.
const LARGEST_FINALS: [usize; 2] = [3, 4];

/// A way to draw a bracket. A season stores this and not its matches, so once one is released it never changes: a
/// better way is a new variant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    /// Each grade is a knockout whose losers drop into the next. A round is duels, or three-way matches if its
    /// fighters are an odd multiple of three, with a bye for anyone left over. The losers of a grade's final go
    /// straight into the final below. For 24 fighters with three lives that makes 60 matches.
    First,
    /// The same rounds. One in which there could be a rematch or a second bye is paired when all its fighters are known.
    Second,
}

impl Shape {
    /// What a season that is drawn today gets.
    pub const LATEST: Self = Self::Second;

    /// In order of number.
    pub fn fixtures(self, field: usize, lives: u8) -> Vec<Fixture> {
        match self {
            Self::First => graded(field, lives),
            Self::Second => pairing::with_open_rounds(graded(field, lives)),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// A place in the draw.
    Seed(u8),
    Winner(u16),
    /// The loser of a match who was listed `nth`. The last such place takes any more that there are.
    Loser {
        of: u16,
        nth: u8,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fixture {
    /// From 1, and higher than those of its sources.
    pub number: u16,
    pub round: Round,
    /// How many rounds, of any grade, must be played one after another to get through it.
    pub stage: u8,
    /// A grade's final, or a Grand Championship match.
    pub is_final: bool,
    pub sources: Vec<Source>,
    /// Whoever sits out its round.
    pub bye: Option<Source>,
    /// Whether its round's pairings can change, and so wait until all the fighters are known.
    pub is_open: bool,
}

fn graded(field: usize, lives: u8) -> Vec<Fixture> {
    let mut bracket = Bracket::default();
    let (mut waves, mut champs) = (Vec::new(), Vec::new());
    for grade in GRADES.into_iter().take(lives.into()) {
        let champ;
        (champ, waves) = bracket.grade(
            grade,
            if grade == Grade::A { (0..field as u8).map(Source::Seed).collect() } else { Vec::new() },
            waves,
        );
        champs.push(champ);
    }
    let (mut survivor, mut number) = (champs.pop(), 0);
    while let Some((champ, challenger)) = champs.pop().zip(survivor) {
        number += 1;
        survivor = bracket
            .round(Round { grade: Grade::Championship, number }, true, vec![vec![champ, challenger]])
            .0
            .pop();
    }
    bracket.numbered()
}

/// Until it is [numbered](Self::numbered), a match's number is its place here.
#[derive(Default)]
struct Bracket(Vec<Fixture>);

impl Bracket {
    /// `waves` are the losers of each round of the grade above. It gives its own champ and its own waves.
    fn grade(
        &mut self,
        grade: Grade,
        mut pool: Vec<Source>,
        mut waves: Vec<Vec<Source>>,
    ) -> (Source, Vec<Vec<Source>>) {
        let finalists = waves.pop().unwrap_or_default();
        let mut waves = waves.into_iter();
        // The lowest grade opens with two waves, or it would be over before the others had fed it.
        if grade == Grade::C {
            pool = waves.next().unwrap_or_default();
        }
        let most = LARGEST_FINALS[usize::from(grade != Grade::A)];
        let (mut losers, mut number) = (Vec::new(), 1);
        while waves.len() > 0 || pool.len() + finalists.len() > most {
            pool = mingled(pool, waves.next().unwrap_or_default());
            if pool.len() > 1 {
                let dropped;
                (pool, dropped) = self.round(Round { grade, number }, false, grouped(&pool, number));
                losers.push(dropped);
                number += 1;
            }
        }
        let (champ, dropped) = self.round(Round { grade, number }, true, vec![[pool, finalists].concat()]);
        losers.push(dropped);
        (champ[0], losers)
    }

    /// Who goes on, and who drops. A group of one has a bye, unless it is a final.
    fn round(
        &mut self,
        round: Round,
        is_final: bool,
        groups: Vec<Vec<Source>>,
    ) -> (Vec<Source>, Vec<Source>) {
        let fed_by = groups
            .iter()
            .flatten()
            .filter_map(|source| source.fixture())
            .map(|number| self.0[usize::from(number)].stage);
        let (stage, mut winners, mut losers) = (fed_by.max().unwrap_or(0) + 1, Vec::new(), Vec::new());
        let bye = groups.iter().find(|group| group.len() == 1 && !is_final).map(|group| group[0]);
        for sources in groups {
            if sources.len() == 1 && !is_final {
                winners.extend(sources);
                continue;
            }
            let number = self.0.len() as u16;
            winners.push(Source::Winner(number));
            losers.extend((0..sources.len() as u8 - 1).map(|nth| Source::Loser { of: number, nth }));
            self.0.push(Fixture { number, round, stage, is_final, sources, bye, is_open: false });
        }
        (winners, losers)
    }

    fn numbered(mut self) -> Vec<Fixture> {
        self.0.sort_by_key(|fixture| fixture.stage);
        let mut numbers = vec![0; self.0.len()];
        (1..).zip(&self.0).for_each(|(number, fixture)| numbers[usize::from(fixture.number)] = number);
        for fixture in &mut self.0 {
            let referred =
                fixture.sources.iter_mut().chain(&mut fixture.bye).filter_map(|source| match source {
                    Source::Seed(_) => None,
                    Source::Winner(number) | Source::Loser { of: number, .. } => Some(number),
                });
            referred.chain([&mut fixture.number]).for_each(|number| *number = numbers[usize::from(*number)]);
        }
        self.0
    }
}

impl Source {
    pub fn fixture(self) -> Option<u16> {
        match self {
            Self::Seed(_) => None,
            Self::Winner(number) | Self::Loser { of: number, .. } => Some(number),
        }
    }
}

/// Those who drop are spread evenly among the rest, from the far end, which puts off rematches.
fn mingled(pool: Vec<Source>, mut wave: Vec<Source>) -> Vec<Source> {
    if !pool.is_empty() {
        wave.reverse();
    }
    let spread = |sources: &[Source], others: usize| -> Vec<_> {
        (0..).map(|place| (2 * place + 1) * others.max(1)).zip(sources.to_vec()).collect()
    };
    let mut all = [spread(&pool, wave.len()), spread(&wave, pool.len())].concat();
    all.sort_by_key(|&(place, _)| place);
    all.into_iter().map(|(_, source)| source).collect()
}

/// The bye is at each end in turn, so that nobody has two running.
fn grouped(pool: &[Source], round: u8) -> Vec<Vec<Source>> {
    let size = if pool.len() % 6 == 3 { 3 } else { 2 };
    match round % 2 {
        1 => pool.chunks(size).map(<[_]>::to_vec).collect(),
        _ => pool.rchunks(size).rev().map(<[_]>::to_vec).collect(),
    }
}
