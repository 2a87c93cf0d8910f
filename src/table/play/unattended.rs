//! What is played with nobody at the table: by the computer, by standing orders, and by default.

use super::loaded::LoadedMatch;
use crate::autoplay::Player;
use crate::ids::Time;
use crate::rules::{Actor, Choice, Overdue, Respondent, SeatId, Viewer, WaitId};
use crate::standing_orders::Orders;
use crate::store::Timer;
use crate::table::Result;
use crate::table::transaction::Transaction;
use crate::view::{Denial, News};

/// Bounds the time that one step holds the database, and the length of its report.
const MOST_CHOICES: usize = 40;
/// The timer that stands for the computer having more to play. No question has this number. It is
/// due whatever the clock says.
pub const MORE_TO_PLAY: WaitId = WaitId(0);

impl Transaction<'_> {
    /// Plays until every open question is for a person. If that takes too long, the clock goes on with it.
    /// True if it played anything.
    pub fn play_on(&mut self, loaded: &mut LoadedMatch, heeds_orders: bool, news: &mut News) -> Result<bool> {
        let orders = if heeds_orders { self.orders_at(loaded)? } else { Vec::new() };
        for played in 0..MOST_CHOICES {
            let Some((actor, choice)) = self.unattended_choice(loaded, &orders) else {
                return Ok(played > 0);
            };
            self.play(loaded, actor, &choice, news)?;
            if let Actor::Unattended(seat) = actor
                && !news.by_orders.contains(&seat)
            {
                news.by_orders.push(seat);
            }
        }
        self.db.set_timer(loaded.table.id, MORE_TO_PLAY, Timer { since: self.now, due: Time(0) })?;
        Ok(true)
    }

    pub fn can_play_on(&mut self, loaded: &LoadedMatch) -> Result<bool> {
        Ok(self.unattended_choice(loaded, &self.orders_at(loaded)?).is_some())
    }

    fn orders_at(&self, loaded: &LoadedMatch) -> Result<Vec<(SeatId, Orders)>> {
        let table = &loaded.table;
        table
            .players()
            .map(|seat| Ok((seat.id, self.db.preferences(table.server, seat.player.id)?.orders)))
            .collect()
    }

    fn unattended_choice(
        &mut self,
        loaded: &LoadedMatch,
        orders: &[(SeatId, Orders)],
    ) -> Option<(Actor, Choice)> {
        let game = &loaded.step.game;
        let answer = |respondent| {
            let Respondent::Seat(seat) = respondent else { return None };
            let seen = || game.seen_by(Viewer::Seat(seat));
            if loaded.table.seat(seat)?.is_computer() {
                let player = match loaded.table.lessons {
                    _ if loaded.table.is_guided => Player::Sparring,
                    Some(_) => Player::Tutor,
                    None => Player::Computer,
                };
                return Some((Actor::Seat(seat), player.choose(&seen(), seat, self.dice)?));
            }
            let (_, orders) = orders.iter().find(|(other, orders)| *other == seat && orders.are_given())?;
            Some((Actor::Unattended(seat), orders.answer(&seen(), seat)?))
        };
        game.waits().into_iter().flat_map(|wait| wait.respondents).find_map(answer)
    }

    /// Answers an overdue question, and those for the same seat that follow from it, as far as the next turn.
    pub fn play_defaults(
        &mut self,
        loaded: &mut LoadedMatch,
        overdue: WaitId,
        news: &mut News,
    ) -> Result<()> {
        let Some(Overdue::Defaults(seat, choice)) = loaded.wait(overdue).map(|wait| wait.overdue) else {
            return Err(Denial::NotOverdue.into());
        };
        let before: Vec<_> = loaded.step.game.waits().into_iter().map(|wait| wait.id).collect();
        for _ in 0..MOST_CHOICES {
            self.play(loaded, Actor::Clock, &choice, news)?;
            let mut open = loaded.step.game.waits();
            open.retain(|wait| matches!(wait.overdue, Overdue::Defaults(other, _) if other == seat));
            if !open.iter().any(|wait| wait.id == overdue || !wait.opens_a_turn && !before.contains(&wait.id))
            {
                break;
            }
        }
        Ok(())
    }
}
