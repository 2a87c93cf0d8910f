//! A turn: whatever costs no action, and then the action with the best prospect.

use super::{Mind, best};
use crate::rules::Choice;
use crate::rules::fate::options;

/// It stops setting up advantages at this many free invokes, and spends them.
pub const STOCKPILE: i32 = 4;
/// From this exchange on, it takes any way out of a stalemate that an optional rule has.
const PATIENCE: u32 = 10;

impl Mind<'_> {
    pub(super) fn take_turn(self) -> Option<Choice> {
        self.way_out().or_else(|| self.feat()).or_else(|| self.close_in()).or_else(|| self.act())
    }

    fn way_out(self) -> Option<Choice> {
        let verbs = options::all().filter_map(|rule| rule.way_out());
        verbs
            .filter(|_| self.conflict.scene.turn.exchange >= PATIENCE)
            .find_map(|verb| self.complete(Choice::new(verb)))
    }

    /// The free move, for someone whose best attack reaches nobody from here.
    fn close_in(self) -> Option<Choice> {
        let target = self.quarry().filter(|_| !self.conflict.scene.turn.moved)?;
        let (_, strongest) =
            best(self.plain_attacks(target).map(|(rating, choice)| (f64::from(rating), choice)))?;
        let is_visible = self.conflict.must_be_visible(target).is_ok();
        (is_visible && !self.conflict.allows(self.actor(), &strongest)).then(|| self.advance(false))?
    }

    fn act(self) -> Option<Choice> {
        let attack = best(self.attacks().into_iter().filter(|(_, choice)| !self.is_struck(choice)));
        let is_ready = self.stockpile(self.me) >= STOCKPILE;
        let hunt =
            (attack.is_none() && is_ready).then(|| self.advance(true).or_else(|| self.search())).flatten();
        let prospects = [attack, self.advantage().filter(|_| !is_ready), self.clearing(), self.summons()];
        hunt.or_else(|| {
            self.complete(
                best(prospects.into_iter().flatten().filter(|(_, choice)| !self.is_struck(choice)))?.1,
            )
        })
    }
}
