//! Standing orders. They never spend a point or a free invoke, take a consequence, or concede.

use super::Mind;
use crate::rules::fate::{Deed, Frame, Role, Roll, Terms};
use crate::rules::{Choice, Next, Topic, Verb};
use crate::standing_orders::{Orders, WithStyle};

impl Mind<'_> {
    pub fn obey(self, orders: Orders) -> Option<Choice> {
        let mind = Self { is_thrifty: true, ..self };
        let is_delegated = orders.minions && self.me != self.fighter;
        let orders = if is_delegated { Orders::USUAL } else { orders };
        match *self.asked()? {
            Frame::Turn if is_delegated => mind.take_turn().or_else(|| mind.usual_answer()),
            Frame::Defend(_) if orders.defend => {
                mind.defence().filter(|defence| !mind.could_be_taken_out(defence))
            }
            Frame::Roll(_) => mind.stand_by(orders, is_delegated),
            Frame::Absorb(hit) if orders.absorb => {
                let cheapest = *self.conflict.ways(hit).first().filter(|way| way.slots().next().is_none())?;
                Some(Choice::new(Verb::Absorb).with(Topic::Way, cheapest))
            }
            _ => None,
        }
    }

    fn stand_by(self, orders: Orders, is_delegated: bool) -> Option<Choice> {
        let rolls = self.conflict.rolls_for(self.me);
        let is_settled = |roll: &&Roll| match is_delegated {
            true => !self.conflict.is_fighter(roll.action.character(roll.floor)),
            false if orders.stand => !self.could_turn(roll),
            false => self.utmost(roll, roll.floor) == 0,
        };
        let is_final = |roll: &&Roll| {
            self.conflict
                .reserve_against(roll)
                .is_some_and(|reserve| self.conflict.hit_size(roll) > reserve.capacity())
        };
        let terms = match (&self.conflict.all_terms(self.me)[..], orders.style) {
            _ if !rolls.iter().all(is_settled) => return None,
            (&[first, ..], _) if is_delegated => first,
            ([Terms::AsRolled] | [Terms::AsRolled, Terms::Backfire], _) if orders.stand => Terms::AsRolled,
            ([Terms::AsRolled, Terms::TradeForBoost], WithStyle::Boost) if !rolls.iter().any(is_final) => {
                Terms::TradeForBoost
            }
            ([Terms::AsRolled, Terms::TradeForBoost], WithStyle::FullHit | WithStyle::Boost) => {
                Terms::AsRolled
            }
            _ => return None,
        };
        // A stunt that names an aspect is the player's to word.
        let choice = Choice::new(Verb::Stand).with(Topic::Terms, terms);
        matches!(self.conflict.choices(self.actor(), &choice), Ok(Next::Ready)).then_some(choice)
    }

    /// Whether one invoke or stunt would win the roll, or all of them together would spare a consequence or
    /// take the defender out.
    pub(super) fn could_turn(self, roll: &Roll) -> bool {
        let (conflict, role) = (self.conflict, roll.floor);
        let utmost = self.utmost(roll, role);
        let stunts = conflict
            .stunts_on_offer(roll, role)
            .map(|id| self.conflict.stunt_size(roll.action.character(role), id).0);
        let invoke = (self.means_at(roll.front(role)).invokes() > 0).then(|| self.bonus());
        let one = stunts.chain(invoke).max().unwrap_or(0);
        let is_won = |roll: &Roll| match (role, conflict.shifts(roll)) {
            (Role::Actor, shifts) => shifts > 0,
            (Role::Rival, shifts) => shifts < 0,
        };
        let (hit, at_utmost) = (conflict.hit_size(roll), self.hit_with(roll, role, utmost));
        let is_grave = conflict.reserve_against(roll).is_some_and(|reserve| match role {
            Role::Actor => hit <= reserve.capacity() && at_utmost > reserve.capacity(),
            Role::Rival => reserve.wounds(at_utmost) < reserve.wounds(hit),
        });
        let is_in_vain = matches!(roll.action.deed, Deed::Attack(_)) && role == Role::Actor && at_utmost == 0;
        is_grave || !is_in_vain && !is_won(roll) && is_won(&roll.with_bonus(role, one))
    }
}
