//! Sharing out points among several things, a pick for each.

use crate::rules::draft::Plan;
use crate::rules::{Draft, Keyed, Topic};

/// A button has room to name this many.
const MOST_SHARES: usize = 5;

/// So many points on the thing at a place in a list. With none, it ends the sharing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    pub place: usize,
    pub points: u32,
}

impl Keyed for Share {
    fn key(self) -> i32 {
        self.place as i32 * 10 + self.points as i32
    }

    fn from_key(key: i32) -> Option<Self> {
        Some(Self { place: usize::try_from(key / 10).ok()?, points: (key % 10).unsigned_abs() })
    }
}

/// The points that each thing gets, of which none gets more than its `most`. Once some are shared, `may_stop`
/// says from the shares so far, and the points that are left, whether those can go unused.
pub(in crate::rules) fn pick(
    choice: &Draft,
    mut left: u32,
    most: &[u32],
    may_stop: impl Fn(&[u32], u32) -> bool,
) -> Plan<Vec<u32>> {
    let mut shares = vec![0; most.len()];
    for nth in 0..MOST_SHARES {
        let open = (0..most.len()).filter(|&place| shares[place] == 0);
        let candidates: Vec<_> = open
            .flat_map(|place| {
                (1..=most[place].min(left).min(9)).rev().map(move |points| Share { place, points })
            })
            .collect();
        if candidates.is_empty() {
            break;
        }
        let stop = (nth > 0 && may_stop(&shares, left)).then_some(Share { place: 0, points: 0 });
        let share = choice.ask(Topic::Share).nth(nth).among(stop.into_iter().chain(candidates))?;
        if share.points == 0 {
            break;
        }
        (shares[share.place], left) = (share.points, left - share.points);
    }
    Ok(shares)
}
