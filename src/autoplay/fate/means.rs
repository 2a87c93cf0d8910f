//! What someone could add to a roll: their free invokes, their points and their stunts.

use super::Mind;
use crate::rules::fate::{Aspect, CharacterId, Front, Kind, Means, Payment, Role, Roll};

impl<'a> Mind<'a> {
    /// For a roll that has yet to be made. A minion has its boss's.
    pub(super) fn means(self, id: CharacterId) -> Means {
        self.conflict
            .master(id)
            .map(|boss| self.conflict.means(self.conflict.payer(boss), &[]))
            .unwrap_or_default()
    }

    pub(super) fn means_at(self, front: Front) -> Means {
        let boss = self.conflict.master(front.character());
        boss.map(|boss| self.conflict.means(self.conflict.payer(boss), &self.conflict.paid_for(front)))
            .unwrap_or_default()
    }

    /// The free invokes that a side has made for itself.
    pub(super) fn stockpile(self, id: CharacterId) -> i32 {
        let side = Some(self.conflict.side(id));
        self.conflict.aspects_in_play().map(|aspect| aspect.free_for(side) as i32).sum()
    }

    /// Those of its side's free invokes that will be gone when this turn ends.
    pub(super) fn fading(self) -> i32 {
        let side = Some(self.conflict.side(self.me));
        self.conflict.aspects_in_play().map(|it| self.conflict.fading(it).min(it.free_for(side)) as i32).sum()
    }

    /// The aspect that is cheapest to invoke: a boost, then one that an enemy could take away, and last of all one that pays them.
    pub(super) fn aspect_to_invoke(self, front: Front) -> Option<&'a Aspect> {
        let (payer, paid) =
            (self.conflict.payer_for(Some(self.fighter), front).ok()?, self.conflict.paid_for(front));
        let rank = |aspect: &'a Aspect| {
            let rank = match self.conflict.cheapest_payment(payer, &paid, aspect).ok()? {
                Payment::Free(_) if aspect.kind == Kind::Boost => {
                    (0, self.conflict.fading(aspect) == 0, false)
                }
                Payment::Free(holder) => (1, holder.is_some(), !aspect.kind.is_situational()),
                Payment::Optional(_) => (4, false, false),
                Payment::Point { owed_to, .. } => (
                    2 + u8::from(owed_to.is_some()),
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

    /// All that one side's stunts and invokes could still add to a roll on the table.
    pub(super) fn utmost(self, roll: &Roll, role: Role) -> i32 {
        let respondent = roll.action.character(role);
        let stunts =
            self.conflict.stunts_on_offer(roll, role).map(|id| self.conflict.stunt_size(respondent, id));
        stunts.map(|(roll, damage)| roll + damage).sum::<i32>()
            + self.bonus() * self.means_at(roll.front(role)).invokes()
    }

    /// The damage of an attack, if one side added `size` to it.
    pub(super) fn hit_with(self, roll: &Roll, role: Role, size: i32) -> u32 {
        self.conflict.hit_size(&roll.with_bonus(role, size))
    }
}
