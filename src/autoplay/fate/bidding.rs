//! With dice on the table: whether to use a stunt, invoke or stand.

use super::Mind;
use super::turn::STOCKPILE;
use crate::rules::fate::{Benefit, Deed, Effect, Reserve, Role, Roll, StuntId, Terms};
use crate::rules::{Choice, Topic, Verb};

impl Mind<'_> {
    pub(super) fn bid(self) -> Option<Choice> {
        let rolls = self.conflict.rolls_for(self.me);
        let raise = |roll: &&Roll| {
            let is_wanted = self.is_worth_an_invoke(roll);
            self.stunt_on(roll, is_wanted)
                .or_else(|| is_wanted.then(|| self.invoke(roll))?)
                .or_else(|| self.tag(roll))
                .or_else(|| self.use_up(roll))
        };
        rolls.iter().find_map(raise).or_else(|| self.press_on()).or_else(|| self.trade(rolls.first()?))
    }

    /// A fragile aspect is not worth keeping back: its free invoke goes on the first attack that it would make tell,
    /// until that forces a consequence.
    fn tag(self, roll: &Roll) -> Option<Choice> {
        let is_fleeting =
            self.conflict.rules().economy.is_fragile && self.means_at(roll.front(roll.floor)).free > 0;
        let hit = self.conflict.hit_size(roll);
        let tells = roll.floor == Role::Actor
            && self.hit_with(roll, Role::Actor, self.bonus()) > hit
            && self
                .conflict
                .reserve_against(roll)
                .is_some_and(|reserve| hit <= reserve.capacity() && reserve.wounds(hit) == 0);
        (is_fleeting && tells).then(|| self.invoke(roll))?
    }

    /// A boost that is about to fade goes on any roll of its own that it would better.
    fn use_up(self, roll: &Roll) -> Option<Choice> {
        let (conflict, fading) = (self.conflict, self.fading());
        let worth = |roll: &Roll| match (roll.action.deed.harm(), conflict.shifts(roll)) {
            (Some(_), shifts @ 1..) => shifts,
            (_, shifts) => shifts.signum() + i32::from(shifts >= conflict.rules().ladder.style),
        };
        let is_of_use = roll.floor == Role::Actor
            && fading > 0
            && conflict.side(roll.action.actor) == conflict.side(self.me)
            && worth(&roll.with_bonus(Role::Actor, self.bonus() * fading)) > worth(roll);
        is_of_use.then(|| self.invoke(roll))?
    }

    /// A stunt that costs nothing is always used. One that is limited waits for a roll that is worth an invoke.
    fn stunt_on(self, roll: &Roll, is_wanted: bool) -> Option<Choice> {
        let (respondent, front) = (roll.action.character(roll.floor), roll.front(roll.floor));
        let helps = |&id: &StuntId| {
            self.conflict.stunt(respondent, id).is_some_and(|stunt| {
                let is_wanted_as = |effect: &Effect| match effect {
                    Effect::Rerolls => self.conflict.dice_total(roll, front.role) < 0,
                    effect => !effect.happens() && !effect.is_a_trade(),
                };
                let is_kept = (stunt.once_per.is_some() || stunt.price.itself)
                    && roll.action.deed.harm().is_some()
                    && !is_wanted;
                let is_a_trade =
                    stunt.effects.iter().any(|effect| matches!(effect, Effect::Taunts | Effect::Heals(_)));
                let is_for_the_roll =
                    stunt.effects.iter().any(is_wanted_as) && !stunt.costs_a_point && !is_a_trade && !is_kept;
                self.may_use(respondent, id)
                    && (is_for_the_roll && (is_wanted || self.is_charged(stunt))
                        || respondent == self.me && self.is_a_gain(id))
            })
        };
        let choice = |id| {
            Choice::new(Verb::Stunt)
                .with(Topic::Who, respondent)
                .with(Topic::Stunt, id)
                .with(Topic::Helping, front)
        };
        self.conflict.stunts_on_offer(roll, roll.floor).filter(helps).find_map(|id| self.complete(choice(id)))
    }

    pub(super) fn invoke(self, roll: &Roll) -> Option<Choice> {
        let front = roll.front(roll.floor);
        if roll.invokes.iter().filter(|invoke| invoke.role == front.role).count() >= self.most_invokes {
            return None;
        }
        let is_unlucky = -self.conflict.dice_total(roll, front.role) > self.bonus();
        let choice = Choice::new(Verb::Invoke)
            .with(Topic::Helping, front)
            .with(Topic::Effect, if is_unlucky { Benefit::Reroll } else { Benefit::Bonus })
            .with(Topic::Aspect, self.aspect_to_invoke(front)?.id);
        self.complete(choice)
    }

    /// Only harm to a fighter is.
    fn is_worth_an_invoke(self, roll: &Roll) -> bool {
        let action = &roll.action;
        let is_personal = self.conflict.is_major(action.rival)
            && action.deed.harm().is_some_and(|harm| !self.conflict.rules().is_morale(harm));
        let Some(reserve) = self.conflict.reserve_against(roll).filter(|_| is_personal) else {
            return false;
        };
        match roll.floor {
            Role::Actor => {
                self.conflict.side(action.rival) != self.conflict.side(action.actor)
                    && self.should_press(roll, &reserve)
            }
            Role::Rival => self.should_resist(roll, &reserve),
        }
    }

    /// A box takes the edge off every hit, so shifts go furthest in one great blow.
    fn should_press(self, roll: &Roll, reserve: &Reserve) -> bool {
        let (hit, means) = (self.conflict.hit_size(roll), self.means_at(roll.front(Role::Actor)));
        let utmost = self.hit_with(roll, Role::Actor, self.utmost(roll, Role::Actor));
        let has_begun = roll.invokes.iter().any(|invoke| invoke.role == Role::Actor);
        let is_all_in = self.conflict.is_fighter(roll.action.actor) && (has_begun || means.free >= STOCKPILE);
        hit <= reserve.capacity()
            && (utmost > reserve.capacity() || is_all_in && reserve.wounds(utmost) > reserve.wounds(hit))
    }

    /// An invoke that is kept can still be used to strike back, so it goes only on staying in, or on a last consequence.
    fn should_resist(self, roll: &Roll, reserve: &Reserve) -> bool {
        let wounds = |size| reserve.wounds(self.hit_with(roll, Role::Rival, size));
        let is_fatal = self.conflict.hit_size(roll) > reserve.capacity();
        let can_be_spared = wounds(0) > 0 && wounds(self.bonus()) == 0;
        let can_survive =
            self.hit_with(roll, Role::Rival, self.utmost(roll, Role::Rival)) <= reserve.capacity();
        can_be_spared || is_fatal && can_survive && !self.conflict.has_second_phase(roll.action.rival)
    }

    /// A boost is worth more than a shift, unless that shift forces a consequence.
    fn trade(self, roll: &Roll) -> Option<Choice> {
        let is_open = matches!(roll.action.deed, Deed::Attack(_))
            && self.conflict.all_terms(self.me).contains(&Terms::TradeForBoost);
        let (reserve, hit) =
            (self.conflict.reserve_against(roll).filter(|_| is_open)?, self.conflict.hit_size(roll));
        let terms = if reserve.wounds(hit.saturating_sub(1)) == reserve.wounds(hit) {
            Terms::TradeForBoost
        } else {
            Terms::AsRolled
        };
        self.complete(Choice::new(Verb::Stand).with(Topic::Terms, terms))
    }
}
