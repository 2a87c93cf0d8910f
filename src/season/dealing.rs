//! Who plays which fighter.

use super::{EntrantId, Season};
use crate::ids::{Person, UserId};
use crate::rules::dice::Dice;

impl Season {
    /// Where players keep fighters, each one who has no keeper goes to someone who has the fewest.
    pub fn share_out(&mut self, lots: &mut dyn Dice) {
        let mut spare: Vec<_> =
            self.ids().filter(|&id| self.keeps && self.is_drawn() && !self.entrant(id).is_kept).collect();
        while !spare.is_empty() {
            let id = spare.remove(lots.lot(spare.len()));
            let kept = |user| {
                self.entrants
                    .iter()
                    .filter(|entrant| entrant.keeper().is_some_and(|keeper| keeper.id == user))
                    .count()
            };
            let player = least(self.players.iter(), kept, lots).cloned();
            let entrant = self.entrant_mut(id);
            (entrant.is_kept, entrant.player) = (player.is_some(), player.or(entrant.player.take()));
        }
    }

    /// A player for each fighter, and nobody twice. A keeper gets the first of theirs. The other seats go to those
    /// with the least `load`, and then to the computer if it fills in. `None` if there are too few.
    pub fn deal<Load: Ord>(
        &self,
        fighters: &[EntrantId],
        load: impl Fn(UserId) -> Load,
        lots: &mut dyn Dice,
    ) -> Option<Vec<Person>> {
        let mut seats: Vec<Option<Person>> = vec![None; fighters.len()];
        let is_free = |seats: &[Option<Person>], player: &Person| {
            player.id == UserId::COMPUTER || seats.iter().flatten().all(|seated| seated.id != player.id)
        };
        for (place, &id) in fighters.iter().enumerate() {
            seats[place] = self.entrant(id).keeper().filter(|keeper| is_free(&seats, keeper)).cloned();
        }
        let mut empty: Vec<_> = (0..seats.len()).filter(|&place| seats[place].is_none()).collect();
        while !empty.is_empty() {
            let dealt =
                least(self.players.iter().filter(|player| is_free(&seats, player)), &load, lots).cloned();
            seats[empty.remove(lots.lot(empty.len()))] =
                dealt.or_else(|| self.computer_fills.then(Person::computer));
        }
        seats.into_iter().collect()
    }

    /// Someone stops playing. Their fighters go to `with`, or else to whoever is left.
    pub fn replace_player(&mut self, leaver: UserId, with: Option<&Person>, lots: &mut dyn Dice) {
        self.players.retain(|player| player.id != leaver && with.is_none_or(|with| with.id != player.id));
        self.players.extend(with.filter(|with| with.id != UserId::COMPUTER).cloned());
        for entrant in self
            .entrants
            .iter_mut()
            .filter(|entrant| entrant.player.as_ref().is_some_and(|player| player.id == leaver))
        {
            (entrant.player, entrant.is_kept) = (with.cloned(), entrant.is_kept && with.is_some());
        }
        self.share_out(lots);
    }
}

/// A lot decides among equals.
fn least<'a, Load: Ord>(
    players: impl Iterator<Item = &'a Person>,
    load: impl Fn(UserId) -> Load,
    lots: &mut dyn Dice,
) -> Option<&'a Person> {
    let players: Vec<_> = players.map(|player| (load(player.id), player)).collect();
    let lowest = players.iter().map(|(load, _)| load).min()?;
    let lightest: Vec<_> = players.iter().filter(|(load, _)| load == lowest).collect();
    Some(lightest[lots.lot(lightest.len())].1)
}
