//! Meeting an attack: with which skill, and whether it could be the last.

use super::{Mind, best};
use crate::rules::fate::{Deed, Effect, Forecast, Role, StuntId, Timing};
use crate::rules::{Choice, Topic, Verb};

impl Mind<'_> {
    /// The defence that is likeliest to hold, less what it costs.
    pub(super) fn defence(self) -> Option<Choice> {
        let plain = Choice::new(Verb::Defend).with(Topic::Stunt, None::<StuntId>);
        let threats = || self.conflict.threats(self.me).map(|(_, action)| action);
        let usual = threats().filter_map(|action| self.conflict.usual_defences(action).first().copied());
        let usual = usual.map(|skill| (None, plain.clone().with(Topic::Skill, skill)));
        let swaps = self.stunts_for(Timing::BeforeTheDice).filter_map(|id| {
            let stunt = self.conflict.stunt(self.me, id)?;
            let replaced = stunt.replaces()??;
            let is_usual = threats().any(|action| self.conflict.is_usual_defence(action, replaced));
            let choice =
                Choice::new(Verb::Defend).with(Topic::Stunt, id).with(Topic::Skill, stunt.conditions.skill?);
            is_usual.then_some((Some(id), choice))
        });
        let options: Vec<_> = usual.chain(swaps).collect();
        if let [(_, only)] = &options[..] {
            return self.complete(only.clone());
        }
        let weigh = |(stunt, choice): (Option<StuntId>, Choice)| {
            let margins = self
                .conflict
                .forecast(self.actor(), &choice)
                .into_iter()
                .map(|it| self.conflict.shifts(&it.roll));
            Some((-f64::from(margins.reduce(|sum, margin| sum + margin)?) - self.price(stunt), choice))
        };
        self.complete(best(options.into_iter().filter_map(weigh))?.1)
    }

    /// It lets a near miss succeed at a cost, if that takes nothing of its own.
    pub(super) fn indulgence(self) -> Option<Choice> {
        let (roll, _) = self.conflict.bargain()?;
        let is_harmless = matches!(roll.action.deed, Deed::Overcome { .. } | Deed::Cross { .. });
        let is_near = self.conflict.shifts(roll) > -self.conflict.rules().ladder.style;
        self.complete(Choice::new(Verb::Allow).with(Topic::Ruling, is_harmless && is_near))
    }

    /// Hides behind a minion from an attacker who has been saving up.
    pub(super) fn redirection(self) -> Option<Choice> {
        let is_grave = || self.conflict.threats(self.me).any(|(_, action)| self.stockpile(action.actor) >= 3);
        self.stunts_for(Timing::WhenAttacked)
            .filter(|_| is_grave())
            .find_map(|id| self.complete(self.stunt_choice(id)))
    }

    /// Whether the worst dice, with every stunt and invoke of the attackers', would take the defender
    /// out in spite of every invoke of their own.
    pub(super) fn could_be_taken_out(self, defence: &Choice) -> bool {
        let forecasts = self.conflict.forecast(self.actor(), defence);
        let mut harms = forecasts.iter().filter_map(|forecast| forecast.roll.action.deed.harm());
        let Some(harm) = harms.next() else { return false };
        let mut reserve = self.conflict.reserve(self.me, harm);
        let is_mixed = harms.any(|other| other != harm);
        let worsens = |forecast: &Forecast| {
            self.conflict.sheet(forecast.roll.action.actor).effects().any(|effect| *effect == Effect::Worsens)
        };
        if forecasts.iter().any(worsens) {
            reserve.hold_back_a_slot();
        }
        // Invokes that are shared among several rolls cannot be counted on for each.
        let own = if forecasts.len() == 1 { self.means(self.me).invokes() } else { 0 };
        is_mixed || !forecasts.iter().all(|forecast| reserve.absorb(self.worst_hit(forecast, own)))
    }

    fn worst_hit(self, Forecast { roll, throw }: &Forecast, own_invokes: i32) -> u32 {
        let attacker = roll.action.actor;
        let stunts = self
            .conflict
            .stunts(attacker)
            .filter(|&(id, _)| self.conflict.usable_stunt(attacker, id).is_ok());
        let stunts: i32 = stunts
            .map(|(id, _)| self.conflict.stunt_size(attacker, id))
            .map(|(roll, damage)| roll + damage)
            .sum();
        let theirs = match roll.has_dice(Role::Actor) {
            true => stunts + self.bonus() * self.means(attacker).invokes(),
            false => 0,
        };
        // Dice that are known can still be rerolled, but that is worth no more than falling at their highest.
        let rerolled = self.conflict.rules().dice as i32 - self.conflict.dice_total(roll, Role::Actor);
        let luck = throw.dice() as i32
            + if throw.dice() < 2 * self.conflict.rules().dice && theirs > 0 { rerolled } else { 0 };
        self.hit_with(roll, Role::Actor, luck + theirs - self.bonus() * own_invokes)
    }
}
