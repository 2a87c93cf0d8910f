//! What is worth doing on a turn that costs no action: picking up gear, and the stunts that are no part of a roll.

use super::Mind;
use super::turn::STOCKPILE;
use crate::rules::fate::{Aspect, Perk, StuntId, Timing};
use crate::rules::{Choice, Topic, Verb};

impl Mind<'_> {
    pub(super) fn feat(self) -> Option<Choice> {
        let mut wanted = self.stunts_for(Timing::AnyTime).filter(|&id| self.is_called_for(id));
        self.pick_up().or_else(|| wanted.find_map(|id| self.complete(self.stunt_choice(id))))
    }

    fn pick_up(self) -> Option<Choice> {
        let conflict = self.conflict;
        let gain = |aspect: &Aspect| aspect.gear().map_or(0, |gear| gear.weapon + gear.armor);
        let best = conflict
            .lying_near(self.me)
            .max_by_key(|gear| gain(gear))
            .filter(|gear| gain(gear) > 0 && self.me == self.fighter)?;
        self.complete(Choice::new(Verb::Take).with(Topic::Gear, best.id))
    }

    fn is_called_for(self, id: StuntId) -> bool {
        let (conflict, me) = (self.conflict, self.me);
        let is_held_against_me = |aspect: &Aspect| {
            aspect.quirk.is_none() && aspect.free.iter().any(|&(side, _)| side != Some(conflict.side(me)))
        };
        match conflict.stunt(me, id).and_then(|stunt| stunt.perks.first()) {
            Some(&Perk::Clears { harm, of_an_ally: false, .. }) => {
                let highest = conflict.boxes_for(me, harm, true).map(|(_, value)| value).max().unwrap_or(0);
                highest as i32 > self.bonus() && conflict.reserve(me, harm).wounds(highest) > 0
            }
            Some(Perk::Mends { .. }) => !conflict.wounds(me).is_empty(),
            Some(Perk::Shrugs(_)) => conflict
                .wounds(me)
                .into_iter()
                .filter_map(|(wound, _)| conflict.aspect(wound))
                .any(is_held_against_me),
            Some(Perk::Vanishes { .. }) => {
                conflict.must_be_visible(me).is_ok()
                    && conflict.foes(me).any(|rival| self.stockpile(rival) >= STOCKPILE - 1)
            }
            _ => false,
        }
    }
}
