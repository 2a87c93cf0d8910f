//! What each of the four outcomes does for each action, once both sides stand.

use crate::rules::Text;
use crate::rules::fate::{
    Action, Anchor, AspectId, CharacterId, Conflict, Deed, Effect, Event, Frame, HOSTILE, Kind, Origin,
    Quirk, Role, Roll, Step, Summons, Terms, Use, options,
};
use crate::rules::ladder::Outcome::{Fail, Succeed, SucceedWithStyle, Tie};

impl Conflict {
    /// `words` are the actor's, for an aspect that their terms call for.
    pub(super) fn resolve(&mut self, roll: &Roll, terms: Terms, words: Text, step: &mut Step) {
        let (action, shifts, outcome) = (&roll.action, self.shifts(roll), self.outcome(roll));
        step.tell(Event::Resolved { action: action.clone(), shifts, outcome, terms });
        match &action.deed {
            _ if matches!(action.origin, Origin::Split(_)) && shifts < 1 => {}
            _ if matches!(action.origin, Origin::Split(_)) => self.push(Frame::Split(action.clone(), shifts)),
            _ if options::all().any(|rule| rule.resolve(self, roll, step)) => {}
            Deed::Treat(_) if outcome == Fail => {}
            Deed::Treat(wound) => self.treat(wound.id, step),
            Deed::Attack(harm) => self.land(roll, *harm, terms, words, step),
            Deed::Create { text, on } => self.create(roll, (text.clone(), *on), terms, step),
            Deed::Exploit(aspect) => self.exploit(roll, aspect.id, step),
            Deed::Gather => self.gather(action.actor, shifts, step),
            &Deed::Summon(zone) => {
                self.push(Frame::Muster(Summons { by: action.actor, zone, weight: shifts }))
            }
            _ => self.overcome(roll, terms, words, step),
        }
        if self.defended_with_style(roll) {
            self.reward_style(roll, Role::Rival, Text::default(), step);
        }
        self.give_spin(roll, step);
        options::all().for_each(|rule| rule.resolved(self, roll, step));
        let record = (action.rival, action.rolled);
        if shifts > 0 && roll.is_opposed() && !self.character(action.actor).bested.contains(&record) {
            self.character_mut(action.actor).bested.push(record);
        }
    }

    /// A stunt that makes an aspect of the actor's boost, and has no words for it yet.
    pub fn unworded_upgrade<'a>(&'a self, roll: &'a Roll) -> Option<&'a Use> {
        self.upgrade(roll, Role::Actor).filter(|(words, _)| words.is_empty()).map(|(_, used)| used)
    }

    pub fn upgrade<'a>(&'a self, roll: &'a Roll, role: Role) -> Option<(&'a Text, &'a Use)> {
        self.effects_in(roll, role).find_map(|(effect, used)| match effect {
            Effect::BoostBecomes(words) => Some((if words.is_empty() { &used.words } else { words }, used)),
            _ => None,
        })
    }

    /// Whether the boost that comes with style goes to pay for a stunt.
    pub fn gives_up_boost(&self, roll: &Roll, role: Role) -> bool {
        self.riders(roll).any(|(used, stunt)| used.role == role && stunt.price.boost)
    }

    /// The boost that comes with style, or the aspect that a stunt makes of it.
    pub(in crate::rules) fn reward_style(&mut self, roll: &Roll, role: Role, words: Text, step: &mut Step) {
        let (me, other) = (roll.action.character(role), roll.action.character(role.other()));
        if self.gives_up_boost(roll, role) {
            return;
        }
        let upgrade = self.upgrade(roll, role).map(|(own, used)| [own.clone(), words, used.name.clone()]);
        match upgrade.and_then(|names| names.into_iter().find(|name| !name.is_empty())) {
            Some(text) if self.must_have_room().is_ok() => {
                let on = if roll.is_opposed() && other != me { Anchor::On(other) } else { Anchor::Arena };
                self.leave_aspect(me, (text, on), (me, 1), step);
            }
            _ => self.grant_boost(me, Text::default(), step),
        }
    }

    /// Its wording is the author's, and can be called bogus.
    pub(in crate::rules) fn leave_aspect(
        &mut self,
        author: CharacterId,
        aspect: (Text, Anchor),
        invokes: (CharacterId, u32),
        step: &mut Step,
    ) {
        let id = self.place_advantage(aspect, invokes, step);
        self.claim_wording(author, id);
    }

    pub fn is_blunted(&self, roll: &Roll) -> bool {
        self.effects_in(roll, Role::Rival).any(|(effect, _)| *effect == Effect::Blunts)
    }

    fn create(&mut self, roll: &Roll, aspect: (Text, Anchor), terms: Terms, step: &mut Step) {
        let Action { actor, rival, .. } = roll.action;
        let invokes = match self.outcome(roll) {
            Fail if terms == Terms::Backfire => (rival, 1),
            Fail => return,
            outcome if outcome == Tie || self.is_blunted(roll) => {
                return self.grant_boost(actor, aspect.0, step);
            }
            Tie | Succeed => (actor, self.cash_in(roll, 1, step)),
            SucceedWithStyle => (actor, self.cash_in(roll, 2, step)),
        };
        let id =
            self.place_advantage_with(self.is_fragile(roll).then_some(Quirk::Fragile), aspect, invokes, step);
        self.claim_wording(actor, id);
    }

    fn exploit(&mut self, roll: &Roll, id: AspectId, step: &mut Step) {
        let (Action { actor, rival, .. }, Some(aspect)) = (&roll.action, self.aspect(id)) else { return };
        let unknown = self.must_know(*actor, aspect).is_err();
        let (to, invokes) = match self.outcome(roll) {
            Fail if !self.rules().ladder.has_boosts() || self.side(*actor) == self.side(*rival) => return,
            Fail if unknown => return self.push(Frame::Expose { by: *rival, aspect: id }),
            Tie if unknown => return self.grant_boost(*actor, Text::default(), step),
            Fail => (*rival, 1),
            Tie | Succeed => (*actor, self.cash_in(roll, 1, step)),
            SucceedWithStyle => (*actor, self.cash_in(roll, 2, step)),
        };
        self.reveal(id, step);
        self.grant_invokes(id, to, invokes, step);
    }

    /// The free invokes that an advantage is left with, once its stunts and its aim have added to them or spent them.
    fn cash_in(&mut self, roll: &Roll, earned: u32, step: &mut Step) -> u32 {
        let effects: Vec<_> =
            self.effects_in(roll, Role::Actor).map(|(effect, used)| (effect.clone(), used.heals)).collect();
        let extra: u32 = effects
            .iter()
            .map(|(effect, _)| if let Effect::ExtraInvokes(count) = effect { *count } else { 0 })
            .sum();
        let earned = if self.rules().economy.free_invokes_stack { earned } else { 1 };
        let (mut left, by) = (earned + extra, roll.action.actor);
        for (effect, harm) in effects {
            match (effect, roll.action.deed.bearer().filter(|_| left > 0), harm) {
                (Effect::Taunts, Some(who), _) => {
                    self.character_mut(who).taunted_by = Some(by);
                    step.tell(Event::Taunted { who, by });
                }
                (Effect::Heals(boxes), Some(ally), Some(harm)) => self.heal(ally, harm, boxes, step),
                _ => continue,
            }
            left -= 1;
        }
        if roll.action.aim.is_some() && left > 0 {
            self.achieve(&roll.action);
            left -= 1;
        }
        left
    }

    fn overcome(&mut self, roll: &Roll, terms: Terms, cost: Text, step: &mut Step) {
        let (Action { actor, rival, ref deed, .. }, outcome) = (roll.action.clone(), self.outcome(roll));
        match (outcome, terms) {
            (_, Terms::MajorCost) => {
                let mut aspect = self.new_aspect(Kind::Situation, cost.clone(), Anchor::On(actor));
                if rival == actor {
                    aspect.set_free(Some(HOSTILE), 1);
                } else {
                    aspect.maker = Some(rival);
                    aspect.set_free(Some(self.side(rival)), self.within_hoard(rival, 1, step));
                }
                let id = self.place(aspect, step);
                self.claim_wording(actor, id);
                self.claim_cost(roll, cost.clone());
                // Those who helped face the same cost.
                for &helper in &roll.attempts[Role::Actor as usize].helpers {
                    self.place_advantage((cost.clone(), Anchor::On(helper)), (rival, 0), step);
                }
            }
            (_, Terms::MinorCost) if rival == actor => {}
            (_, Terms::MinorCost) => self.grant_boost(rival, Text::default(), step),
            (SucceedWithStyle, _) => self.reward_style(roll, Role::Actor, Text::default(), step),
            (Tie, _) => self.grant_boost(actor, Text::default(), step),
            (Fail | Succeed, _) => {}
        }
        match deed {
            _ if matches!(outcome, Fail | Tie) && terms == Terms::AsRolled => {}
            Deed::Remove(aspect) => self.remove_aspect(aspect.id, step),
            Deed::Overcome { .. } => self.achieve(&roll.action),
            Deed::Cross { to, .. } => self.relocate(actor, *to, step),
            Deed::Disarm { .. } if self.is_blunted(roll) && outcome == SucceedWithStyle => {}
            Deed::Disarm { .. } if self.is_blunted(roll) => self.grant_boost(actor, Text::default(), step),
            Deed::Disarm { gear, steals: true } => self.hand_gear(gear.id, actor, step),
            Deed::Disarm { gear, steals: false } => self.drop_gear(gear.id, step),
            _ => {}
        }
    }
}
