//! Invoking a Random Event for its effect.

use crate::rules::draft::Plan;
use crate::rules::fate::{
    AspectId, Cause, CharacterId, Command, Conflict, Event, Frame, Impact, Payment, Picks, RandomEvent,
    Refusal, Step, Subject, Whom,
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
        let Some((running, RandomEvent { name, effect: Some(effect), .. })) =
            self.current_event().map(|(it, event)| (it, event.clone()))
        else {
            return;
        };
        self.stake(by, Subject::Effect, reason.clone());
        let Some(aspect) = self.pay(self.payer(by), aspect, payment, step) else { return };
        step.tell(Event::InvokedForEffect { by, aspect, payment, reason });
        self.scene.turn.invoked_for_effect = true;
        self.asking.clear();
        let cause = Cause { zone: running.zone, ..self.doing_of(by, name) };
        self.befall(
            &cause,
            &Impact { picks: Picks { target: Some(target), ..Picks::default() }, ..effect },
            step,
        );
    }
}
