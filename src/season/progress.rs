//! The bracket with its results filled in: a pure function of the draw, the results, the forfeits and who has left.

use super::bracket::{Fixture, Source};
use super::pairing::{self, Pairing};
use super::{EntrantId, Season, same_fighters};
use crate::limits;
use crate::rules::career::Bout;
use crate::rules::support::Grade;

#[derive(Debug, Clone, PartialEq)]
pub struct Progress {
    /// In order of number.
    pub ties: Vec<Tie>,
    /// By entrant.
    pub(super) losses: Vec<u8>,
    /// Those of the rounds that were open, and have been paired.
    pub(super) pairings: Vec<Pairing>,
}

/// A match of the bracket, as it stands.
#[derive(Debug, Clone, PartialEq)]
pub struct Tie {
    pub fixture: Fixture,
    pub places: Vec<Place>,
    /// Those who forfeit it.
    pub absent: Vec<EntrantId>,
    /// The winner of each that has been played.
    pub scenes: Vec<EntrantId>,
    pub state: State,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Taken(EntrantId),
    Pending(Source),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Waiting,
    Ready,
    Decided(Option<EntrantId>, How),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum How {
    Fought,
    Forfeit,
    /// There was nobody to fight.
    Bye,
}

impl Tie {
    pub fn number(&self) -> u16 {
        self.fixture.number
    }

    pub fn bout(&self) -> Bout {
        Bout { number: self.number(), is_final: self.fixture.is_final }
    }

    /// Whether it is fought until someone has no life left.
    pub fn has_resets(&self) -> bool {
        self.fixture.round.grade == Grade::Championship
    }

    /// Those who are known so far.
    pub fn fighters(&self) -> Vec<EntrantId> {
        self.places
            .iter()
            .filter_map(|place| if let Place::Taken(id) = place { Some(*id) } else { None })
            .collect()
    }

    pub fn present(&self) -> Vec<EntrantId> {
        self.fighters().into_iter().filter(|id| !self.absent.contains(id)).collect()
    }

    /// Those who have fought it, or are to.
    pub fn contenders(&self) -> Vec<EntrantId> {
        if self.has_resets() && !self.scenes.is_empty() { self.fighters() } else { self.present() }
    }

    pub fn winner(&self) -> Option<EntrantId> {
        if let State::Decided(winner, _) = self.state { winner } else { None }
    }

    pub fn is_decided(&self) -> bool {
        matches!(self.state, State::Decided(..))
    }

    pub fn losers(&self) -> Vec<EntrantId> {
        self.fighters().into_iter().filter(|&id| self.is_decided() && self.winner() != Some(id)).collect()
    }
}

impl Progress {
    pub fn tie(&self, number: u16) -> Option<&Tie> {
        self.ties.get(usize::from(number).checked_sub(1)?)
    }

    pub fn ready(&self) -> impl Iterator<Item = &Tie> {
        self.ties.iter().filter(|tie| tie.state == State::Ready)
    }

    pub fn is_over(&self) -> bool {
        self.ties.last().is_some_and(Tie::is_decided)
    }

    pub fn champion(&self) -> Option<EntrantId> {
        self.ties.last()?.winner()
    }

    /// Each grade's final and the last match of all, once it is decided, with its winner.
    pub fn titles(&self) -> Vec<(u16, Option<EntrantId>)> {
        let is_for_a_title = |tie: &&Tie| {
            tie.fixture.is_final && !tie.has_resets() || self.ties.len() == usize::from(tie.number())
        };
        let decided = self.ties.iter().filter(is_for_a_title).filter(|tie| tie.is_decided());
        decided.map(|tie| (tie.number(), tie.winner())).collect()
    }

    /// The match that someone is in and that has not been decided.
    pub fn next_for(&self, id: EntrantId) -> Option<&Tie> {
        self.ties.iter().find(|tie| !tie.is_decided() && tie.present().contains(&id))
    }

    pub fn losses(&self, id: EntrantId) -> u8 {
        self.losses[usize::from(id.0)]
    }

    /// The order for a round, by what is known so far. Two who come from one match have met, whoever they are.
    fn fairest(&self, round: &[Fixture]) -> Vec<u8> {
        let pool = pairing::pool(round);
        let known: Vec<_> = pool.iter().map(|&source| self.supply(source).unwrap_or_default()).collect();
        // No-shows drop together. They keep their place, so that it can be foreseen whether a match will overflow.
        if known.iter().any(|ids| ids.len() > 1) {
            return (0..pool.len() as u8).collect();
        }
        let past = |place: usize| -> Vec<_> {
            let has_them = |tie: &&Tie| known[place].iter().any(|&id| tie.places.contains(&Place::Taken(id)));
            let played = self.ties.iter().filter(|tie| tie.is_decided()).filter(has_them);
            played.map(Tie::number).chain(pool[place].fixture()).collect()
        };
        let pasts: Vec<_> = (0..pool.len()).map(past).collect();
        let byes: Vec<_> = pool.iter().zip(&known).map(|(&source, ids)| self.byes(source, ids)).collect();
        pairing::arrange(round[0].sources.len(), &byes, |one, other| {
            pasts[one].iter().any(|it| pasts[other].contains(it))
        })
    }

    /// How many rounds have been sat out by whoever comes from `source`, who is among `ids` if they are known.
    fn byes(&self, source: Source, ids: &[EntrantId]) -> usize {
        let is_them = |bye: Source| {
            bye == source || self.supply(bye).is_some_and(|rested| rested.iter().any(|id| ids.contains(id)))
        };
        let rounds = self.ties.chunk_by(|one, other| one.fixture.round == other.fixture.round);
        let unopposed =
            |tie: &&Tie| matches!(tie.state, State::Decided(Some(id), How::Bye) if ids.contains(&id));
        rounds.filter(|round| round[0].fixture.bye.is_some_and(is_them)).count()
            + self.ties.iter().filter(unopposed).count()
    }

    /// Whether its round has yet to be paired, so that who is in it may change.
    pub fn is_provisional(&self, tie: &Tie) -> bool {
        tie.fixture.is_open && !self.pairings.iter().any(|pairing| pairing.has(tie.number()))
    }

    pub(super) fn supply(&self, source: Source) -> Option<Vec<EntrantId>> {
        let decided = |number| self.tie(number).filter(|tie| tie.is_decided());
        Some(match source {
            Source::Seed(place) => vec![EntrantId(place)],
            Source::Winner(number) => Vec::from_iter(decided(number)?.winner()),
            Source::Loser { of, nth } => {
                let tie = decided(of)?;
                let is_last = usize::from(nth) + 2 == tie.fixture.sources.len();
                tie.losers().into_iter().skip(nth.into()).take(if is_last { usize::MAX } else { 1 }).collect()
            }
        })
    }
}

impl Season {
    pub fn progress(&self) -> Progress {
        self.play_out(false)
    }

    /// The first match that would have more fighters than seats, however the rest go. It takes several no-shows.
    pub fn overcrowded(&self) -> Option<u16> {
        self.play_out(true).ties.iter().find(|tie| tie.present().len() > limits::SEATS).map(Tie::number)
    }

    /// `supposing` that whoever is listed first wins each match that has no result.
    fn play_out(&self, supposing: bool) -> Progress {
        let mut progress =
            Progress { ties: Vec::new(), losses: vec![0; self.entrants.len()], pairings: Vec::new() };
        let mut fixtures =
            self.shape.map(|shape| shape.fixtures(self.entrants.len(), self.lives)).unwrap_or_default();
        while let Some(first) = fixtures.first() {
            let matches = fixtures.iter().take_while(|it| it.round == first.round).count();
            let is_paired = !first.is_open || self.pair(&mut fixtures, matches, &mut progress);
            for fixture in fixtures.drain(..matches) {
                let mut tie = self.tie(fixture, &progress);
                if is_paired && tie.fighters().len() == tie.places.len() {
                    tie.state = self.decide(&mut tie, &mut progress.losses);
                }
                if supposing && tie.state == State::Ready {
                    tie.state = State::Decided(tie.present().first().copied(), How::Fought);
                }
                progress.ties.push(tie);
            }
        }
        progress
    }

    /// Arranges the open round that `fixtures` start with. Until all its fighters are known, that is only provisional.
    fn pair(&self, fixtures: &mut [Fixture], matches: usize, progress: &mut Progress) -> bool {
        let (round, numbers) = (&fixtures[..matches], (fixtures[0].number, fixtures[matches - 1].number));
        let kept = self.pairings.iter().find(|it| it.matches == numbers);
        let is_final = kept.is_some()
            || pairing::pool(round).into_iter().all(|source| progress.supply(source).is_some());
        let order = kept.map_or_else(|| progress.fairest(round), |kept| kept.order.clone());
        pairing::rearrange(fixtures, matches, &order);
        progress.pairings.extend(is_final.then_some(Pairing { matches: numbers, order }));
        is_final
    }

    fn tie(&self, fixture: Fixture, progress: &Progress) -> Tie {
        let places = |&source: &Source| match progress.supply(source) {
            Some(ids) => ids
                .into_iter()
                .filter(|&id| !self.has_left_by(id, fixture.number))
                .map(Place::Taken)
                .collect(),
            None => vec![Place::Pending(source)],
        };
        let places = fixture.sources.iter().flat_map(places).collect();
        Tie { fixture, places, absent: Vec::new(), scenes: Vec::new(), state: State::Waiting }
    }

    /// What someone has already been part of stands when they leave.
    fn has_left_by(&self, id: EntrantId, number: u16) -> bool {
        self.entrant(id).departure.is_some()
            && !self.verdicts.iter().any(|verdict| verdict.number >= number && verdict.fighters.contains(&id))
            && !self.forfeits.iter().any(|&(later, other)| later >= number && other == id)
    }

    fn decide(&self, tie: &mut Tie, losses: &mut [u8]) -> State {
        let (fighters, number, has_resets) = (tie.fighters(), tie.number(), tie.has_resets());
        let mut lose = |id: EntrantId, every_life: bool| {
            let count = &mut losses[usize::from(id.0)];
            *count = if every_life { self.lives } else { *count + 1 };
            *count >= self.lives
        };
        let forfeits = |id: &EntrantId| self.forfeits.contains(&(number, *id));
        let contenders: Vec<_> = fighters.iter().copied().filter(|id| has_resets || !forfeits(id)).collect();
        let mut winner = None;
        while winner.is_none()
            && let Some(verdict) = self
                .verdict(number, tie.scenes.len() as u8)
                .filter(|it| same_fighters(&it.fighters, &contenders))
        {
            tie.scenes.push(verdict.winner);
            let beaten = contenders.iter().filter(|&&id| id != verdict.winner);
            let is_last = beaten.filter(|&&id| !lose(id, false)).count() == 0;
            winner = (is_last || !has_resets).then_some(verdict.winner);
        }
        if !has_resets || winner.is_none() {
            let walks_out = |id: EntrantId| has_resets && self.entrant(id).departure.is_some();
            tie.absent = fighters.iter().copied().filter(|id| forfeits(id) || walks_out(*id)).collect();
            tie.absent.iter().for_each(|&id| _ = lose(id, has_resets));
        }
        match (winner, &tie.present()[..]) {
            (Some(_), _) => State::Decided(winner, How::Fought),
            (None, [_, _, ..]) => State::Ready,
            (None, left) => State::Decided(
                left.first().copied(),
                if tie.absent.is_empty() { How::Bye } else { How::Forfeit },
            ),
        }
    }
}
