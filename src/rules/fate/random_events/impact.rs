//! What a Random Event does to people: on arriving, on going off, and when it is invoked for effect.

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, ActionId, Anchor, Aspect, AspectId, CharacterId, Command, Conflict, Deed, Event, Frame, Impact,
    Income, Kind, Origin, Payment, Refusal, SkillId, Step, Subject, Whom,
};
use crate::rules::{self, Draft, Field, Text, Topic};

pub struct Purchase {
    by: CharacterId,
    target: CharacterId,
    aspect: AspectId,
    payment: Payment,
    reason: Text,
}

impl Conflict {
    /// Whether it is the turn of `me`, and the event has an effect to be bought.
    pub fn offers_effect(&self, me: CharacterId) -> bool {
        matches!(self.asked_of(me), Ok(Frame::Turn))
            && self.current_event().is_some_and(|(_, event)| event.effect.is_some())
    }

    /// It takes no action, and can be done once a turn.
    pub(in crate::rules) fn plan_effect(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_action(me)?;
        let found = self
            .current_event()
            .and_then(|(running, event)| self.aspect(running.aspect).zip(event.effect.as_ref()));
        let (aspect, effect) = found.ok_or(rules::Refusal::Gone(Topic::Aspect))?;
        if self.scene.turn.invoked_for_effect {
            return Err(Refusal::EffectUsed.into());
        }
        self.cheapest_payment(self.payer(me), &[], aspect)?;
        choice.ask(Topic::Aspect).leading([aspect.id], |_| {
            let target = match effect.whom {
                Whom::Opponent => {
                    choice.ask(Topic::Target).checked(self.opponents(me), |id| self.must_be_visible(id))?
                }
                _ => me,
            };
            let payment = self.pick_payment(self.payer(me), &[], aspect, choice)?;
            let [reason] = choice.write([Field::line(Topic::Reason)])?;
            Ok(Command::BuyEffect(Purchase { by: me, target, aspect: aspect.id, payment, reason }))
        })
    }

    pub(in crate::rules) fn buy_effect(
        &mut self,
        Purchase { by, target, aspect, payment, reason }: Purchase,
        step: &mut Step,
    ) {
        let Some(effect) = self.current_event().and_then(|(_, event)| event.effect.clone()) else { return };
        self.stake(by, Subject::Effect, reason.clone());
        let Some(aspect) = self.pay(self.payer(by), aspect, payment, step) else { return };
        step.tell(Event::InvokedForEffect { by, aspect, payment, reason });
        self.scene.turn.invoked_for_effect = true;
        self.asking.clear();
        self.befall(&effect, Some((by, target)), step);
    }

    /// `bought` has the invoker and their target. Only the attack can be defended against.
    pub(super) fn befall(
        &mut self,
        impact: &Impact,
        bought: Option<(CharacterId, CharacterId)>,
        step: &mut Step,
    ) {
        let Some((running, name)) =
            self.current_event().map(|(running, event)| (running, event.name.clone()))
        else {
            return;
        };
        let players = || self.standing().filter(|&id| self.master(id).is_some());
        let fighters: Vec<_> = self.standing_fighters().collect();
        let targets: Vec<_> = match (bought, impact.whom) {
            (Some((_, target)), _) => vec![target],
            (None, Whom::Someone) => {
                Vec::from_iter(fighters.get(step.dice.lot(fighters.len().max(1))).copied())
            }
            (None, Whom::ThoseThere) => players().filter(|&id| Some(self.zone(id)) == running.zone).collect(),
            (None, _) => players().collect(),
        };
        let (by, id) = (bought.map(|(by, _)| by), ActionId(self.serial()));
        for &target in &targets {
            self.affect(impact, by, target, step);
        }
        let Some(effort) = impact.attack else { return };
        // Nobody rolls it, but an action has a skill.
        let skill = self.rules().skill_ids().find(|&id| self.rules().skill(id).attack(impact.harm).is_some());
        for rival in targets {
            let plain =
                Action::new(by.unwrap_or(rival), skill.unwrap_or(SkillId(0)), Deed::Attack(impact.harm));
            self.disputes.latest = Some(id);
            self.push(Frame::Defend(Action {
                id,
                rival,
                origin: Origin::Hazard(name.clone(), effort),
                ..plain
            }));
        }
    }

    fn affect(&mut self, impact: &Impact, by: Option<CharacterId>, target: CharacterId, step: &mut Step) {
        if let Some(text) = impact.aspect.clone().filter(|_| self.must_have_room().is_ok()) {
            match by {
                Some(by) => _ = self.place_advantage((text, Anchor::On(target)), (by, 1), step),
                None => {
                    let aspect = Aspect {
                        free: vec![(None, 1)],
                        ..self.new_aspect(Kind::Situation, text, Anchor::On(target))
                    };
                    self.place(aspect, step);
                }
            }
        }
        if !self.is_to_a_vehicle(target, impact.harm) {
            self.heal(target, impact.harm, impact.heal, step);
        }
        if let Some(text) = impact.boost.clone().filter(|_| by.is_some() || self.is_fighter(target)) {
            self.grant_boost(target, text, step);
        }
        if self.is_fighter(target) {
            self.earn(target, impact.points, Income::Event, step);
        }
        let elsewhere: Vec<_> =
            self.arena().zone_ids().filter(|&zone| impact.scatters && zone != self.zone(target)).collect();
        if !elsewhere.is_empty() {
            self.relocate(target, elsewhere[step.dice.lot(elsewhere.len())], step);
        }
    }
}
