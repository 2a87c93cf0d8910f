//! What someone could add to a roll: their free invokes, their points and their stunts.

use super::Mind;
use crate::rules::fate::{Aspect, CharacterId, Front, Kind, Payer, Payment, Perk, Role, Roll, StuntId};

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

impl<'a> Mind<'a> {
    pub(super) fn points(self, id: CharacterId) -> u32 {
        let own = self.conflict.currencies().filter(|&currency| !self.conflict.is_for_npcs(currency));
        own.map(|currency| self.conflict.points(id, currency)).sum()
    }

    /// For a roll that has yet to be made. A minion has its boss's.
    pub(super) fn means(self, id: CharacterId) -> Means {
        self.conflict.master(id).map(|boss| self.count(self.conflict.payer(boss), &[])).unwrap_or_default()
    }

    pub(super) fn means_at(self, front: Front) -> Means {
        let boss = self.conflict.master(front.character());
        boss.map(|boss| self.count(self.conflict.payer(boss), &self.conflict.paid_for(front)))
            .unwrap_or_default()
    }

    fn count(self, payer: Payer, paid: &[&Aspect]) -> Means {
        let (mut free, mut payable) = (0, Vec::<&Aspect>::new());
        for aspect in self.conflict.aspects_in_play() {
            let Ok(payment) = self.conflict.cheapest_payment(payer, paid, aspect) else { continue };
            if let Payment::Free(_) = payment {
                free += aspect.free_for(Some(self.conflict.side(payer.id))) + aspect.free_for(None);
            }
            if aspect.kind != Kind::Boost
                && paid.iter().chain(&payable).all(|other| !other.is_same_as(aspect))
            {
                payable.push(aspect);
            }
        }
        Means { free: free as i32, paid: (payable.len() as u32).min(self.points(payer.id)) as i32 }
    }

    /// The free invokes that a side has made for itself.
    pub(super) fn stockpile(self, id: CharacterId) -> i32 {
        let side = Some(self.conflict.side(id));
        self.conflict.aspects_in_play().map(|aspect| aspect.free_for(side) as i32).sum()
    }

    /// The aspect that is cheapest to invoke: one that an enemy could take away, and last of all one that pays them.
    pub(super) fn aspect_to_invoke(self, front: Front) -> Option<&'a Aspect> {
        let (payer, paid) =
            (self.conflict.payer_for(Some(self.fighter), front).ok()?, self.conflict.paid_for(front));
        let rank = |aspect: &'a Aspect| {
            let rank = match self.conflict.cheapest_payment(payer, &paid, aspect).ok()? {
                Payment::Free(holder) => (0, holder.is_some(), !aspect.kind.is_situational()),
                Payment::Optional(_) => (3, false, false),
                Payment::Point { owed_to, .. } => (
                    1 + u8::from(owed_to.is_some()),
                    aspect.kind == Kind::Trouble,
                    aspect.on.character() != Some(front.character()),
                ),
            };
            Some((rank, aspect))
        };
        self.conflict
            .aspects_in_play()
            .filter(|aspect| !self.is_invoke_struck(aspect))
            .filter_map(rank)
            .min_by_key(|&(rank, _)| rank)
            .map(|(_, aspect)| aspect)
    }

    /// What a stunt adds to a roll, and then to the damage that it does or stops.
    pub(super) fn stunt_size(self, of: CharacterId, id: StuntId) -> (i32, i32) {
        let perks = self.conflict.stunt(of, id).into_iter().flat_map(|stunt| &stunt.perks);
        perks.fold((0, 0), |(roll, damage), perk| match *perk {
            Perk::Bonus(size) => (roll + size, damage),
            // The most that turning a die can add.
            Perk::Maximizes(dice) => (roll + 2 * dice as i32, damage),
            Perk::Weapon(size) | Perk::Armor(size) => (roll, damage + size as i32),
            _ => (roll, damage),
        })
    }

    /// All that one side's stunts and invokes could still add to a roll on the table.
    pub(super) fn utmost(self, roll: &Roll, role: Role) -> i32 {
        let respondent = roll.action.character(role);
        let stunts = self.conflict.stunts_on_offer(roll, role).map(|id| self.stunt_size(respondent, id));
        stunts.map(|(roll, damage)| roll + damage).sum::<i32>()
            + self.bonus() * self.means_at(roll.front(role)).invokes()
    }

    /// The damage of an attack, if one side added `size` to it.
    pub(super) fn hit_with(self, roll: &Roll, role: Role, size: i32) -> u32 {
        self.conflict.hit_size(&roll.with_bonus(role, size))
    }
}
