//! A Random Event's countdown: what marks its boxes, and when it goes off.

use crate::rules::draft::Plan;
use crate::rules::fate::{AspectId, Command, Conflict, Deed, Event, Frame, Origin, Refusal, Step, Trigger};
use crate::rules::ladder::Outcome;

impl Conflict {
    /// What would mark the next box.
    pub fn next_triggers(&self) -> Option<&[Trigger]> {
        let (running, event) = self.current_event()?;
        event.countdown.as_ref()?.boxes.get(running.marked).map(Vec::as_slice)
    }

    pub(in crate::rules) fn tick_if(&mut self, is_met: impl Fn(&Trigger) -> bool, step: &mut Step) {
        let is_due = self.next_triggers().is_some_and(|triggers| triggers.iter().any(is_met));
        if let Some(running) = self.scene.events.current.as_mut().filter(|_| is_due) {
            running.marked += 1;
            step.tell(Event::Ticked { id: running.id, marked: running.marked });
        }
    }

    pub(in crate::rules) fn plan_tick(&self) -> Plan<Command> {
        self.must_be_on()?;
        self.next_triggers().ok_or(Refusal::NoCountdown)?;
        Ok(Command::Tick)
    }

    pub(in crate::rules) fn tick(&mut self, step: &mut Step) {
        self.leave_rewinding_to_gms();
        self.tick_if(|_| true, step);
    }

    /// Keeps the current event up with play, and says whether that changed the stack. A countdown
    /// that is full waits for the action under way to finish.
    pub(in crate::rules) fn run_event(&mut self, step: &mut Step) -> bool {
        while let Some(happened) = step.hear() {
            if let Some(running) = self.scene.events.current {
                self.tick_if(|trigger| sets_off(trigger, &happened, running.aspect), step);
            }
        }
        let Some((running, event)) = self.current_event() else { return false };
        let is_calm = self.scene.turn.held.is_empty()
            && matches!(
                self.scene.stack.last(),
                Some(Frame::Turn | Frame::Move | Frame::EndTurn | Frame::Interval(_))
            );
        match event.countdown.as_ref().filter(|countdown| is_calm && running.marked >= countdown.boxes.len())
        {
            _ if self.aspect(running.aspect).is_none() => {}
            Some(countdown) => {
                step.tell(Event::WentOff(running.id));
                self.befall(&countdown.outcome.clone(), None, step);
            }
            None => return false,
        }
        self.end_event(step);
        true
    }
}

fn sets_off(trigger: &Trigger, happened: &Event, aspect: AspectId) -> bool {
    match (trigger, happened) {
        (Trigger::Hit, Event::Hit(_)) | (Trigger::Consequence, Event::Wounded { .. }) => true,
        (Trigger::TakenOut, Event::TakenOut(_) | Event::Transformed { .. }) => true,
        (Trigger::Style, Event::Resolved { action, outcome: Outcome::SucceedWithStyle, .. }) => {
            !action.is_a_total() && !matches!(action.origin, Origin::Hazard(..) | Origin::Losses(_))
        }
        (Trigger::Invoke, Event::Invoked { invoke, .. } | Event::Permitted(invoke)) => {
            invoke.aspect.id == aspect
        }
        (Trigger::Invoke, Event::InvokedForEffect { .. }) => true,
        (Trigger::Botch(by), Event::Resolved { action, shifts, .. }) => {
            matches!(&action.deed, Deed::Remove(target) if target.id == aspect) && *shifts <= -(*by as i32)
        }
        _ => false,
    }
}
