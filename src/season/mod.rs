//! A tournament. What is kept is the draw, the results and what people have chosen; the bracket, the standings
//! and each fighter's condition are worked out from those afresh. So a correction is only a change to one
//! result. It is pure, and knows no game.

mod bracket;
mod careers;
mod dealing;
mod pairing;
mod progress;
mod standings;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use bracket::{Shape, Source};
pub use progress::{How, Place, Progress, State, Tie};
use serde::{Deserialize, Serialize};
pub use standings::{Standing, Status};

use crate::ids::{MatchId, Person, PollId, SeasonId};
use crate::rules::career::{Carry, Change};
use crate::rules::dice::Dice;

pub const FIELD: RangeInclusive<usize> = 3..=64;
pub const LIVES: RangeInclusive<u8> = 1..=3;

/// A place in [`Season::entrants`]. It is fixed from the draw on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EntrantId(pub u8);

/// Which part of which season a match is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Engagement {
    pub season: SeasonId,
    pub number: u16,
    /// From 0. Only a Grand Championship match has more than one.
    pub scene: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Season {
    pub name: String,
    pub ruleset: String,
    pub events: Option<String>,
    pub lives: u8,
    /// Whether players keep their fighters, or are dealt one for each match.
    pub keeps: bool,
    /// Whether the computer takes the seats that there are too few players for.
    pub computer_fills: bool,
    pub entrants: Vec<Entrant>,
    pub players: Vec<Person>,
    /// `None` until the draw.
    pub shape: Option<Shape>,
    pub verdicts: Vec<Verdict>,
    pub forfeits: Vec<(u16, EntrantId)>,
    pub polls: Vec<Ballot>,
    #[serde(default)]
    pub pairings: Vec<pairing::Pairing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// Whoever keeps them, or else played them last.
    pub player: Option<Person>,
    pub is_kept: bool,
    pub departure: Option<Departure>,
    /// They may hold secrets, so they are shown only by way of a career.
    changes: Vec<Change>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Departure {
    Withdrawn,
    Disqualified,
}

/// Who won a match, or one scene of it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub number: u16,
    pub scene: u8,
    pub fighters: Vec<EntrantId>,
    pub winner: EntrantId,
    /// `None` for one that was played somewhere else.
    pub game: Option<MatchId>,
    /// In the order of `fighters`, if it was played here.
    pub carries: Vec<Carry>,
    pub is_by_hand: bool,
}

/// The poll for a match. It lapses if the pairing changes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Ballot {
    pub number: u16,
    pub fighters: Vec<EntrantId>,
    pub poll: PollId,
}

/// What a GM can change about how a season has gone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Amendment {
    Result {
        number: u16,
        scene: u8,
        winner: EntrantId,
    },
    /// With nobody named, nobody came.
    Forfeit {
        number: u16,
        by: Option<EntrantId>,
    },
    /// With no departure, they are let back in.
    Depart(EntrantId, Option<Departure>),
}

/// What no longer fits the bracket, and has been taken out of the season.
#[derive(Debug, Default, PartialEq)]
pub struct Voided {
    pub verdicts: Vec<Verdict>,
    pub forfeits: Vec<(u16, EntrantId)>,
    pub polls: Vec<Ballot>,
}

impl Entrant {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), player: None, is_kept: false, departure: None, changes: Vec::new() }
    }

    pub fn keeper(&self) -> Option<&Person> {
        self.player.as_ref().filter(|_| self.is_kept)
    }
}

/// Whether two lists have the same fighters, in any order.
pub fn same_fighters(one: &[EntrantId], other: &[EntrantId]) -> bool {
    one.len() == other.len() && one.iter().all(|id| other.contains(id))
}

impl Season {
    pub fn ids(&self) -> impl Iterator<Item = EntrantId> + use<> {
        (0..self.entrants.len() as u8).map(EntrantId)
    }

    pub fn is_drawn(&self) -> bool {
        self.shape.is_some()
    }

    pub fn entrant(&self, id: EntrantId) -> &Entrant {
        &self.entrants[usize::from(id.0)]
    }

    pub fn entrant_mut(&mut self, id: EntrantId) -> &mut Entrant {
        &mut self.entrants[usize::from(id.0)]
    }

    pub fn named(&self, name: &str) -> Option<EntrantId> {
        self.ids().find(|&id| self.entrant(id).name == name)
    }

    pub fn names(&self, ids: &[EntrantId]) -> Vec<String> {
        ids.iter().map(|&id| self.entrant(id).name.clone()).collect()
    }

    /// Neighbours meet in the first round.
    pub fn draw(&mut self, shuffles: bool, lots: &mut dyn Dice) {
        for place in (1..self.entrants.len()).rev().filter(|_| shuffles) {
            self.entrants.swap(place, lots.lot(place + 1));
        }
        self.shape = Some(Shape::LATEST);
        self.share_out(lots);
    }

    pub fn verdict(&self, number: u16, scene: u8) -> Option<&Verdict> {
        self.verdicts.iter().find(|verdict| (verdict.number, verdict.scene) == (number, scene))
    }

    pub fn poll(&self, number: u16) -> Option<PollId> {
        self.polls.iter().find(|ballot| ballot.number == number).map(|ballot| ballot.poll)
    }

    /// Replaces the verdict on a scene, or with none, withdraws it.
    pub fn set_verdict(&mut self, number: u16, scene: u8, verdict: Option<Verdict>) {
        self.keep_pairing(number);
        self.verdicts.retain(|other| (other.number, other.scene) != (number, scene));
        self.verdicts.extend(verdict);
    }

    fn keep_pairing(&mut self, number: u16) {
        if !self.pairings.iter().any(|kept| kept.has(number)) {
            self.pairings.extend(self.progress().pairings.into_iter().find(|pairing| pairing.has(number)));
        }
    }

    /// It must be followed by [`Self::settle`]. A corrected match keeps what its fighters carried out of it.
    pub fn amend(&mut self, amendment: Amendment) {
        let progress = self.progress();
        match amendment {
            Amendment::Result { number, scene, winner } => {
                let Some(tie) = progress.tie(number) else { return };
                let mut fighters = tie.present();
                if fighters.len() < 2 || !fighters.contains(&winner) {
                    self.forfeits.retain(|&(other, _)| other != number);
                    fighters = tie.fighters();
                }
                let fresh = Verdict {
                    number,
                    scene,
                    fighters,
                    winner,
                    game: None,
                    carries: Vec::new(),
                    is_by_hand: true,
                };
                let earlier = self
                    .verdict(number, scene)
                    .filter(|earlier| same_fighters(&earlier.fighters, &fresh.fighters));
                let verdict =
                    earlier.map_or(fresh, |earlier| Verdict { winner, is_by_hand: true, ..earlier.clone() });
                self.set_verdict(number, scene, Some(verdict));
            }
            Amendment::Forfeit { number, by } => {
                self.keep_pairing(number);
                let present = progress.tie(number).map(Tie::present).unwrap_or_default();
                self.forfeits.extend(
                    present.into_iter().filter(|&id| by.is_none_or(|by| by == id)).map(|id| (number, id)),
                );
            }
            Amendment::Depart(id, departure) => self.entrant_mut(id).departure = departure,
        }
    }

    /// Takes out whatever a change has left with no place in the bracket.
    pub fn settle(&mut self) -> Voided {
        let mut voided = Voided::default();
        // Dropping a result can let someone who has left out of an earlier bye, which changes more.
        loop {
            let recorded =
                self.verdicts.iter().map(|it| it.number).chain(self.forfeits.iter().map(|it| it.0));
            self.pairings.retain(|pairing| recorded.clone().any(|number| pairing.has(number)));
            let (progress, before) = (self.progress(), (self.verdicts.len(), self.forfeits.len()));
            let tie = |number| progress.tie(number).filter(|tie| tie.state != State::Waiting);
            let counts = |verdict: &Verdict| {
                tie(verdict.number).is_some_and(|tie| usize::from(verdict.scene) < tie.scenes.len())
            };
            voided.verdicts.extend(self.verdicts.extract_if(.., |verdict| !counts(verdict)));
            voided.forfeits.extend(
                self.forfeits
                    .extract_if(.., |(number, id)| !tie(*number).is_some_and(|tie| tie.absent.contains(id))),
            );
            let is_current = |ballot: &Ballot| {
                tie(ballot.number).is_some_and(|tie| same_fighters(&tie.contenders(), &ballot.fighters))
            };
            voided.polls.extend(self.polls.extract_if(.., |ballot| !is_current(ballot)));
            if before == (self.verdicts.len(), self.forfeits.len()) {
                voided.verdicts.sort_by_key(|verdict| (verdict.number, verdict.scene));
                return voided;
            }
        }
    }
}
