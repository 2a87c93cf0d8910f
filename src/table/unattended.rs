//! What is played with nobody at the table: by the computer, by standing orders, and by default.

use super::Result;
use super::desk::Desk;
use super::sitting::Sitting;
use crate::autoplay::Player;
use crate::rules::{Actor, Choice, Overdue, Party, SeatId, Viewer, WaitId};
use crate::standing_orders::Orders;
use crate::store::Timer;
use crate::view::{Denial, News};

/// Bounds the time that one step holds the database, and the length of its report.
const MOST_CHOICES: usize = 40;
/// The timer that stands for the computer having more to play. No question has this number.
pub const MORE_TO_PLAY: WaitId = WaitId(0);

impl Desk<'_> {
    /// Plays until every open question is for a person. If that takes too long, the clock goes on with it.
    pub fn play_on(&mut self, sitting: &mut Sitting, heeds_orders: bool, news: &mut News) -> Result<()> {
        let orders = if heeds_orders { self.orders_at(sitting)? } else { Vec::new() };
        for _ in 0..MOST_CHOICES {
            let Some((actor, choice)) = self.unattended_choice(sitting, &orders) else { return Ok(()) };
            self.play(sitting, actor, &choice, news)?;
            if let Actor::Unattended(seat) = actor
                && !news.by_orders.contains(&seat)
            {
                news.by_orders.push(seat);
            }
        }
        Ok(self.db.set_timer(sitting.table.id, MORE_TO_PLAY, Timer { since: self.now, due: self.now })?)
    }

    pub fn can_play_on(&mut self, sitting: &Sitting) -> Result<bool> {
        Ok(self.unattended_choice(sitting, &self.orders_at(sitting)?).is_some())
    }

    fn orders_at(&self, sitting: &Sitting) -> Result<Vec<(SeatId, Orders)>> {
        let table = &sitting.table;
        table
            .players()
            .map(|seat| Ok((seat.id, self.db.habits(table.server, seat.player.id)?.orders)))
            .collect()
    }

    fn unattended_choice(
        &mut self,
        sitting: &Sitting,
        orders: &[(SeatId, Orders)],
    ) -> Option<(Actor, Choice)> {
        let game = &sitting.step.game;
        let answer = |party| {
            let Party::Seat(seat) = party else { return None };
            let seen = || game.seen_by(Viewer::Seat(seat));
            if sitting.table.seat(seat)?.is_computer() {
                let player = if sitting.table.lessons.is_some() { Player::Tutor } else { Player::Computer };
                return Some((Actor::Seat(seat), player.choose(&seen(), seat, self.dice)?));
            }
            let (_, orders) = orders.iter().find(|(other, orders)| *other == seat && orders.are_given())?;
            Some((Actor::Unattended(seat), orders.answer(&seen(), seat)?))
        };
        game.waits().into_iter().flat_map(|wait| wait.parties).find_map(answer)
    }

    /// Answers an overdue question, and those for the same seat that follow from it, as far as the next turn.
    pub fn play_defaults(&mut self, sitting: &mut Sitting, overdue: WaitId, news: &mut News) -> Result<()> {
        let Some(Overdue::Defaults(seat, choice)) = sitting.wait(overdue).map(|wait| wait.overdue) else {
            return Err(Denial::NotOverdue.into());
        };
        let before: Vec<_> = sitting.step.game.waits().into_iter().map(|wait| wait.id).collect();
        for _ in 0..MOST_CHOICES {
            self.play(sitting, Actor::Clock, &choice, news)?;
            let mut open = sitting.step.game.waits();
            open.retain(|wait| matches!(wait.overdue, Overdue::Defaults(other, _) if other == seat));
            if !open.iter().any(|wait| wait.id == overdue || !wait.opens_a_turn && !before.contains(&wait.id))
            {
                break;
            }
        }
        Ok(())
    }
}
