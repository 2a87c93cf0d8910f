//! Pairing a round so that nobody meets again who need not, and nobody has a second bye before another has had one. The
//! bracket's own pairings are kept wherever they will do.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::bracket::{Fixture, Source};

/// How a round was paired, which is kept once it has a result. A correction then moves nobody else.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// The numbers of the round's first and last matches.
    pub matches: (u16, u16),
    /// For each place in the round's [pool], the place whose fighter takes it.
    pub order: Vec<u8>,
}

impl Pairing {
    pub fn has(&self, number: u16) -> bool {
        (self.matches.0..=self.matches.1).contains(&number)
    }
}

/// A round's places, match by match, and last any bye.
pub fn pool(round: &[Fixture]) -> Vec<Source> {
    round.iter().flat_map(|fixture| &fixture.sources).copied().chain(round[0].bye).collect()
}

/// What may lie behind whoever comes from a source.
#[derive(Clone, Default)]
struct Past {
    matches: BTreeSet<u16>,
    has_a_bye: bool,
}

/// Marks the rounds in which some results would bring a rematch or a second bye.
pub fn with_open_rounds(mut fixtures: Vec<Fixture>) -> Vec<Fixture> {
    let mut pasts = BTreeMap::<Source, Past>::new();
    for round in fixtures.chunk_by_mut(|one, other| one.round == other.round) {
        let past = |source: &Source| pasts.get(source).cloned().unwrap_or_default();
        let together = |sources: &[Source]| Past {
            matches: sources.iter().flat_map(|source| past(source).matches).collect(),
            has_a_bye: sources.iter().any(|source| past(source).has_a_bye),
        };
        let could_have_met = |sources: &[Source]| {
            together(sources).matches.len() < sources.iter().map(|source| past(source).matches.len()).sum()
        };
        let (pool, bye) = (pool(round), round[0].bye);
        let is_open = round.len() > 1
            && (round.iter().any(|it| could_have_met(&it.sources))
                || bye.is_some_and(|bye| together(&[bye]).has_a_bye));
        let behind = |sources: &[Source]| together(if is_open { &pool } else { sources });
        let mut later = Vec::from_iter(bye.map(|bye| (bye, Past { has_a_bye: true, ..behind(&[bye]) })));
        for fixture in round {
            let (mut past, of) = (behind(&fixture.sources), fixture.number);
            past.matches.insert(of);
            let losers = (0..fixture.sources.len() as u8 - 1).map(|nth| Source::Loser { of, nth });
            later.extend(losers.chain([Source::Winner(of)]).map(|source| (source, past.clone())));
            fixture.is_open = is_open;
        }
        pasts.extend(later);
    }
    fixtures
}

/// The order for a pool that is cut into matches of `size`, with any last place left over for the bye. That goes to one
/// of those with the fewest `byes`, and then as few pairs as can be `have_met`.
pub fn arrange(size: usize, byes: &[usize], have_met: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    let (places, fewest) = (byes.len(), byes.iter().min());
    let playing = places - places % size;
    let resting: Vec<_> =
        (0..places).rev().filter(|&place| playing == places || Some(&byes[place]) == fewest).collect();
    let resting = &resting[..if playing == places { 1 } else { resting.len() }];
    let attempt = |(rematches, rests)| {
        let mut order: Vec<_> = (0..places).collect();
        order.swap(rests, places - 1);
        seat(&mut order[..playing], (size, 0), rematches, &have_met).then_some(order)
    };
    let order = (0..=places)
        .flat_map(|rematches| resting.iter().map(move |&rests| (rematches, rests)))
        .find_map(attempt);
    order.into_iter().flatten().map(|place| place as u8).collect()
}

/// Whether the places from `next` on can be filled with no more than so many `rematches`. If so, they have been.
fn seat(
    order: &mut [usize],
    (size, next): (usize, usize),
    rematches: usize,
    have_met: &impl Fn(usize, usize) -> bool,
) -> bool {
    let first = next - next % size;
    // Who is first in a match is of no account, so nobody else is tried there.
    let candidates = next..if next == first { order.len().min(next + 1) } else { order.len() };
    next == order.len()
        || candidates.into_iter().any(|other| {
            order.swap(next, other);
            let met = order[first..next].iter().filter(|&&earlier| have_met(earlier, order[next])).count();
            let is_done = met <= rematches && seat(order, (size, next + 1), rematches - met, have_met);
            if !is_done {
                order.swap(next, other);
            }
            is_done
        })
}

/// `fixtures` start with the round, and go on to the end of the bracket.
pub fn rearrange(fixtures: &mut [Fixture], matches: usize, order: &[u8]) {
    let (round, later) = fixtures.split_at_mut(matches);
    let (pool, old_bye) = (pool(round), round[0].bye);
    let mut arranged = order.iter().filter_map(|&place| pool.get(usize::from(place)).copied());
    round
        .iter_mut()
        .flat_map(|it| &mut it.sources)
        .zip(&mut arranged)
        .for_each(|(place, source)| *place = source);
    let Some((old, new)) = old_bye.zip(arranged.next()) else { return };
    round.iter_mut().for_each(|fixture| fixture.bye = Some(new));
    let onward = later.iter_mut().flat_map(|it| it.sources.iter_mut().chain(&mut it.bye));
    onward.filter(|source| **source == old).for_each(|source| *source = new);
}
