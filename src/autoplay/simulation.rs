//! Duels with nobody at the table. Each depends only on the seed and its own number, so they can be
//! played in any order, on any number of threads.

use super::Player;
use super::fate::AttackWatch;
use crate::content::{Casting, Library, Sides};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::support::{self, Round};
use crate::rules::{Actor, Event, Game, Respondent, SeatId, Viewer};
use crate::standing_orders::Orders;

/// A duel that is still going after this many exchanges is stopped.
const EXCHANGE_LIMIT: u32 = 99;

#[derive(Clone)]
pub struct Simulation<'a> {
    /// That of its game alone.
    pub library: &'a Library,
    pub ruleset: &'a str,
    pub field: Field<'a>,
    pub seed: u64,
    /// Those of both seats, which answer before their players do.
    pub orders: Orders,
}

/// Who meets whom.
#[derive(Debug, Clone, Copy)]
pub enum Field<'a> {
    /// Every fighter meets every other in turn, with this player on both sides.
    Open(Player),
    /// This fighter meets each of the others.
    Gauntlet(&'a str),
    /// Each fighter, played by the computer, meets a copy of themself with this player.
    Mirror(Player),
}

/// What came of one duel.
#[derive(Debug, PartialEq)]
pub struct Duel {
    /// In seat order, and named by their players in a mirror match.
    pub entrants: Vec<String>,
    pub winner: Option<usize>,
    pub exchanges: u32,
    pub hand_offs: u32,
    /// The hand-offs of each attack that nobody invoked on.
    pub plain_attacks: Vec<u32>,
}

impl Simulation<'_> {
    /// `None` if there are too few fighters, or no arena.
    pub fn duel(&self, number: u64) -> Option<Duel> {
        let mut dice = Seeded::numbered(self.seed, number);
        let seats = self.seating(number)?;
        let fighters = seats.map(|(fighter, _)| fighter.to_owned());
        let (arena, _) = self.library.roll_arena(self.ruleset, &fighters, &mut dice)?;
        let shares = support::split(
            self.library.support_pool(self.ruleset, Round::FIRST, false).ok()?,
            &[0, 0],
            &mut dice,
        );
        let cast = fighters.iter().map(String::as_str).zip(shares).collect();
        let casting = Casting {
            ruleset: self.ruleset,
            arena,
            events: None,
            fighters: cast,
            round: Round::FIRST,
            refereed: false,
            sides: Sides::Apart,
        };
        let (mut game, _) = Game::start(self.library.setup(&casting).ok()?, &mut dice);
        let entrants = match self.field {
            Field::Mirror(_) => seats.map(|(_, player)| player.to_string()),
            _ => fighters,
        };
        Some(self.play(&mut game, &seats.map(|(_, player)| player), entrants.to_vec(), &mut dice))
    }

    fn seating(&self, number: u64) -> Option<[(&str, Player); 2]> {
        let mut roster = self.library.fighter_names(Some(self.ruleset));
        if let Field::Gauntlet(challenger) = self.field {
            roster.retain(|&name| name != challenger);
        }
        if let Field::Mirror(Player::Summoner) = self.field {
            roster.retain(|name| self.library.fighter(name).is_ok_and(|fighter| fighter.content.summons()));
        }
        let size = roster.len() as u64;
        let (lap, first) = (number.checked_div(size)?, roster[(number % size) as usize]);
        let mut seats = match self.field {
            Field::Open(player) => {
                let second = roster[((number + 1 + lap.checked_rem(size - 1)?) % size) as usize];
                return Some([(first, player), (second, player)]);
            }
            Field::Gauntlet(challenger) => [(challenger, Player::Computer), (first, Player::Computer)],
            Field::Mirror(other) => [(first, Player::Computer), (first, other)],
        };
        seats.rotate_left((lap % 2) as usize);
        Some(seats)
    }

    pub(super) fn play(
        &self,
        game: &mut Game,
        players: &[Player],
        entrants: Vec<String>,
        dice: &mut dyn Dice,
    ) -> Duel {
        let (mut watch, mut hand_offs, mut at_hand) = (AttackWatch::default(), 0, None);
        while game.result().is_none() && game.exchange() <= EXCHANGE_LIMIT {
            let answer = |respondent| {
                let Respondent::Seat(seat) = respondent else { return None };
                let seen = game.seen_by(Viewer::Seat(seat));
                let ordered = self.orders.answer(&seen, seat).map(|choice| (Actor::Unattended(seat), choice));
                ordered.or_else(|| {
                    Some((Actor::Seat(seat), players[usize::from(seat.0)].choose(&seen, seat, dice)?))
                })
            };
            let Some((actor, choice)) =
                game.waits().into_iter().flat_map(|wait| wait.respondents).find_map(answer)
            else {
                break;
            };
            if let Actor::Seat(seat) = actor {
                hand_offs += u32::from(at_hand.replace(seat).is_some_and(|earlier: SeatId| earlier != seat));
            }
            let Ok(events) = game.apply(actor, &choice, dice) else { break };
            watch.observe(events.iter().filter_map(Event::as_fate), hand_offs, players.len());
        }
        let winner = game.result().and_then(|ending| ending.winner).map(|side| usize::from(side.0));
        Duel {
            entrants,
            winner,
            exchanges: game.exchange().min(EXCHANGE_LIMIT),
            hand_offs,
            plain_attacks: watch.counts,
        }
    }
}
