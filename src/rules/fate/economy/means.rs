//! How much someone could add to a roll: in invokes, and by each stunt.

use crate::rules::fate::{Aspect, CharacterId, Conflict, Effect, Kind, Payer, Payment, StuntId};

/// Numbers of invokes.
#[derive(Debug, Clone, Copy, Default)]
pub struct Means {
    pub free: i32,
    pub paid: i32,
}

impl Means {
    pub fn invokes(self) -> i32 {
        self.free + self.paid
    }
}

impl Conflict {
    pub fn own_points(&self, id: CharacterId) -> u32 {
        let own = self.currencies().filter(|&currency| !self.is_for_npcs(currency));
        own.map(|currency| self.points(id, currency)).sum()
    }

    /// `paid` are the aspects that have been paid for on this roll already.
    pub fn means(&self, payer: Payer, paid: &[&Aspect]) -> Means {
        let (mut free, mut payable) = (0, Vec::<&Aspect>::new());
        for aspect in self.aspects_in_play() {
            let Ok(payment) = self.cheapest_payment(payer, paid, aspect) else { continue };
            if let Payment::Free(_) = payment {
                free += aspect.free_for(Some(self.side(payer.id))) + aspect.free_for(None);
            }
            if aspect.kind != Kind::Boost
                && paid.iter().chain(&payable).all(|other| !other.is_same_as(aspect))
            {
                payable.push(aspect);
            }
        }
        Means { free: free as i32, paid: (payable.len() as u32).min(self.own_points(payer.id)) as i32 }
    }

    /// What a stunt adds to a roll, and then to the damage that it does or stops.
    pub fn stunt_size(&self, of: CharacterId, id: StuntId) -> (i32, i32) {
        let spent = self.can_afford(of, id).unwrap_or(1);
        let effects = self
            .stunt(of, id)
            .into_iter()
            .flat_map(|it| it.effects.iter().map(|effect| effect.times(it.scale(spent))));
        effects.fold((0, 0), |(roll, damage), effect| match effect {
            Effect::Bonus(size) => (roll + size, damage),
            // The most that turning a die can add.
            Effect::Maximizes(dice) => (roll + 2 * dice as i32, damage),
            Effect::Weapon(size) | Effect::Armor(size) => (roll, damage + size as i32),
            _ => (roll, damage),
        })
    }
}
