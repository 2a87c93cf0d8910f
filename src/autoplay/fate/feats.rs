//! What is worth doing on a turn that costs no action: picking up gear, and the stunts that are no part of a roll.

use super::Mind;
use super::turn::STOCKPILE;
use crate::rules::fate::{Aspect, Effect, Stunt, StuntId, Timing, Whom};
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
        match conflict.stunt(me, id).and_then(|stunt| stunt.effects.first()) {
            Some(&Effect::Clears { harm, .. })
                if conflict.stunt(me, id).is_some_and(|it| it.whom == Whom::Me) =>
            {
                let highest = conflict.boxes_for(me, harm, true).map(|(_, value)| value).max().unwrap_or(0);
                highest as i32 > self.bonus() && conflict.reserve(me, harm).wounds(highest) > 0
            }
            Some(Effect::Mends { .. }) => !conflict.wounds(me).is_empty(),
            Some(Effect::Shrugs(_)) => conflict
                .wounds(me)
                .into_iter()
                .filter_map(|(wound, _)| conflict.aspect(wound))
                .any(is_held_against_me),
            Some(Effect::Vanishes { .. }) => {
                conflict.must_be_visible(me).is_ok()
                    && conflict.foes(me).any(|rival| self.stockpile(rival) >= STOCKPILE - 1)
            }
            Some(_) => self.is_limited(id) && self.is_a_gain(id),
            None => false,
        }
    }

    pub(super) fn take_opening(self, id: StuntId) -> Option<Choice> {
        (self.may_use(self.me, id) && self.is_a_gain(id)).then(|| self.complete(self.stunt_choice(id)))?
    }

    pub(super) fn is_limited(self, id: StuntId) -> bool {
        self.conflict.stunt(self.me, id).is_some_and(|stunt| stunt.has_a_price() || stunt.once_per.is_some())
    }

    /// Whether a stunt does harm to the right people or good to itself, and is worth its price. It does not judge a move.
    pub(super) fn is_a_gain(self, id: StuntId) -> bool {
        let Some(stunt) = self.conflict.stunt(self.me, id) else { return false };
        let worth = |effect: &Effect| match (effect.times(stunt.scale(self.counters_for(stunt))), stunt.whom)
        {
            (Effect::Hit { shifts, .. }, Whom::Opponent | Whom::Foes) => shifts as i32,
            (Effect::Attack { effort, .. }, Whom::Opponent | Whom::Foes) => effort - 2,
            (Effect::Hit { .. } | Effect::Attack { .. } | Effect::Concedes, _) => -100,
            (Effect::Aspect { free, .. }, _) => self.bonus() * free as i32,
            (Effect::Boost(_) | Effect::Clears { .. } | Effect::Points(1..), Whom::Me) => self.bonus(),
            (Effect::Counter { by: 1.., .. } | Effect::Initiative(_), Whom::Me)
            | (Effect::Drops, Whom::Opponent) => 1,
            _ => 0,
        };
        let price = &stunt.price;
        let cost = self.bonus() * (i32::from(stunt.costs_a_point) + i32::from(price.action))
            + i32::from(price.boost)
            + price.shifts as i32;
        self.is_charged(stunt) && stunt.effects.iter().map(worth).sum::<i32>() > cost
    }

    fn counters_for(self, stunt: &Stunt) -> u32 {
        stunt.price.counters.as_ref().map_or(0, |(name, _)| self.conflict.counter(self.me, name))
    }

    /// One that takes all of a counter waits for there to be two.
    pub(super) fn is_charged(self, stunt: &Stunt) -> bool {
        !matches!(stunt.price.counters, Some((_, None))) || self.counters_for(stunt) > 1
    }
}
