//! Support points: the round's pool, and how the audience's votes divide it.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::dice::Dice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub grade: Grade,
    /// From 1, within its grade.
    pub number: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    A,
    B,
    C,
    Championship,
}

impl Round {
    pub const FIRST: Self = Self { grade: Grade::A, number: 1 };
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SupportRule {
    pub first_round: u32,
    pub each_later_round: u32,
    pub championship: u32,
    /// Whether a match that has no poll has no support points.
    pub needs_a_poll: bool,
}

impl SupportRule {
    pub fn pool(&self, round: Round, is_polled: bool) -> u32 {
        match round.grade {
            _ if self.needs_a_poll && !is_polled => 0,
            Grade::Championship => self.championship,
            _ => self.first_round + self.each_later_round * u32::from(round.number.saturating_sub(1)),
        }
    }
}

/// Splits `pool` by largest remainder. Equal remainders go to more votes, and then to a lot.
pub fn split(pool: u32, votes: &[u32], dice: &mut dyn Dice) -> Vec<u32> {
    let (mut shares, claims) = quotas(pool, votes);
    let mut waiting: Vec<usize> = (0..votes.len()).collect();
    let mut order: Vec<usize> = Vec::new();
    while !waiting.is_empty() {
        order.push(waiting.remove(dice.lot(waiting.len())));
    }
    // The sort is stable, so the lots decide only what the votes cannot.
    order.sort_by_key(|&i| Reverse(claims[i]));
    let left = pool - shares.iter().sum::<u32>();
    for &i in order.iter().take(left as usize) {
        shares[i] += 1;
    }
    shares
}

/// The least and the most that each could get of `pool`. They differ only where a lot would decide.
pub fn prospects(pool: u32, votes: &[u32]) -> Vec<(u32, u32)> {
    let (shares, claims) = quotas(pool, votes);
    let left = (pool - shares.iter().sum::<u32>()) as usize;
    let range = |(share, claim): (&u32, &Claim)| {
        let ahead = claims.iter().filter(|other| *other > claim).count();
        let level = claims.iter().filter(|other| *other == claim).count();
        (share + u32::from(ahead + level <= left), share + u32::from(ahead < left))
    };
    shares.iter().zip(&claims).map(range).collect()
}

/// To a point that is left over: a remainder, and then votes.
type Claim = (u64, u64);

/// The whole points that each is sure of, and their claim to one more. With no votes at all, everyone counts as having one.
fn quotas(pool: u32, votes: &[u32]) -> (Vec<u32>, Vec<Claim>) {
    let nobody_voted = votes.iter().all(|&count| count == 0);
    let weights = votes.iter().map(|&count| if nobody_voted { 1 } else { u64::from(count) });
    let (total, pool) = (weights.clone().sum::<u64>(), u64::from(pool));
    weights.map(|weight| ((weight * pool / total) as u32, (weight * pool % total, weight))).unzip()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::Seeded;

    fn shares(pool: u32, votes: &[u32]) -> Vec<u32> {
        split(pool, votes, &mut Seeded::new(0))
    }

    #[test]
    fn seventy_against_thirty_splits_four_points_three_to_one() {
        assert_eq!(shares(4, &[70, 30]), [3, 1]);
    }

    #[test]
    fn a_forecast_is_exact_unless_a_lot_would_decide() {
        assert_eq!(prospects(4, &[70, 30]), [(3, 3), (1, 1)]);
        assert_eq!(prospects(4, &[2, 2, 2]), [(1, 2); 3]);
        assert_eq!(prospects(4, &[0, 0]), [(2, 2); 2]);
    }

    #[test]
    fn equal_remainders_favour_more_votes() {
        // The quotas are 1.5 and 2.5.
        assert_eq!(shares(4, &[3, 5]), [1, 3]);
    }

    #[test]
    fn no_votes_split_evenly_and_a_landslide_takes_all() {
        assert_eq!(shares(6, &[0, 0]), [3, 3]);
        assert_eq!(shares(6, &[0, 9]), [0, 6]);
    }

    #[test]
    fn a_point_that_votes_cannot_place_may_go_to_anyone() {
        let mut lucky = [false; 3];
        for seed in 0..40 {
            let shares = split(4, &[2, 2, 2], &mut Seeded::new(seed));
            assert_eq!(shares.iter().sum::<u32>(), 4);
            lucky[shares.iter().position(|&share| share == 2).unwrap()] = true;
        }
        assert_eq!(lucky, [true; 3]);
    }
}
