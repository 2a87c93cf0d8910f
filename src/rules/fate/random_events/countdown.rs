//! Countdowns, a Random Event's or a GM's own: what marks their boxes, and when they go off.

use super::random_event::Running;
use crate::names;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    AspectId, Cause, Command, Conflict, Deed, Event, EventId, Frame, Origin, RandomEvent, Refusal, Step,
    Trigger,
};
use crate::rules::ladder::Outcome;
use crate::rules::{Draft, Topic};

/// Of a GM's, at once.
const MOST: usize = 5;

impl Conflict {
    /// Each that has a box left, with what would mark it.
    fn countdowns(&self) -> impl Iterator<Item = (Running, &RandomEvent, &[Trigger])> {
        self.running().filter_map(|(running, event)| {
            Some((running, event, &event.countdown.as_ref()?.boxes.get(running.marked)?[..]))
        })
    }

    /// With no name, the first.
    pub(in crate::rules) fn countdown_named(&self, name: &str) -> Option<EventId> {
        self.countdowns()
            .find(|(_, event, _)| name.is_empty() || names::same(&event.name, name))
            .map(|(running, ..)| running.id)
    }

    pub(in crate::rules) fn mark_box(&mut self, id: EventId, step: &mut Step) {
        let events = &mut self.scene.events;
        if let Some(running) = events.current.iter_mut().chain(&mut events.others).find(|it| it.id == id) {
            running.marked += 1;
            step.tell(Event::Ticked { id, marked: running.marked });
        }
    }

    /// `is_met` is given a trigger, and the aspect of its countdown.
    pub(in crate::rules) fn tick_if(&mut self, is_met: impl Fn(&Trigger, AspectId) -> bool, step: &mut Step) {
        let due = self
            .countdowns()
            .filter(|(running, _, triggers)| triggers.iter().any(|it| is_met(it, running.aspect)));
        for id in due.map(|(running, ..)| running.id).collect::<Vec<_>>() {
            self.mark_box(id, step);
        }
    }

    pub(in crate::rules) fn plan_tick(&self, choice: &Draft) -> Plan<Command> {
        self.must_be_on()?;
        self.countdowns().next().ok_or(Refusal::NoCountdown)?;
        Ok(Command::Tick(choice.ask(Topic::Event).among(self.countdowns().map(|(running, ..)| running.id))?))
    }

    pub(in crate::rules) fn tick(&mut self, id: EventId, step: &mut Step) {
        self.leave_rewinding_to_gms();
        self.mark_box(id, step);
    }

    pub(in crate::rules) fn plan_countdown(&self, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        self.must_have_room()?;
        (self.scene.events.others.len() < MOST).then_some(()).ok_or(Refusal::TooManyCountdowns)?;
        let has_one = |&id: &EventId| {
            matches!(id, EventId::Brought(_))
                && self.find_event(id).is_some_and(|event| event.countdown.is_some())
                && self.running().all(|(running, _)| running.id != id)
        };
        Ok(Command::Countdown(choice.ask(Topic::Name).among(self.event_ids().into_iter().filter(has_one))?))
    }

    pub(in crate::rules) fn start_countdown(&mut self, id: EventId, step: &mut Step) {
        self.leave_rewinding_to_gms();
        self.asking.clear();
        self.begin_event(id, true, step);
    }

    /// Keeps what is running up with play, and says whether that changed the stack. A countdown
    /// that is full waits for the action under way to finish.
    pub(in crate::rules) fn run_events(&mut self, step: &mut Step) -> bool {
        while let Some(happened) = step.hear() {
            self.tick_if(|trigger, aspect| sets_off(trigger, &happened, aspect), step);
        }
        let is_calm = self.is_calm()
            && self.scene.turn.held.is_empty()
            && self.scene.stack.last() != Some(&Frame::FirstTurn);
        let is_full = |running: Running, event: &RandomEvent| {
            event.countdown.as_ref().is_some_and(|it| running.marked >= it.boxes.len())
        };
        let over = self.running().find(|&(running, event)| {
            self.aspect(running.aspect).is_none() || is_calm && is_full(running, event)
        });
        let Some((running, event)) = over.map(|(running, event)| (running, event.clone())) else {
            return false;
        };
        if let Some(countdown) = event.countdown.filter(|_| self.aspect(running.aspect).is_some()) {
            step.tell(Event::WentOff(running.id));
            self.asking.clear();
            self.befall(
                &Cause { name: event.name, zone: running.zone, ..Cause::default() },
                &countdown.outcome,
                step,
            );
        }
        self.end_event(running, step);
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
        (Trigger::Invoke, Event::InvokedForEffect { aspect: invoked, .. }) => invoked.id == aspect,
        (Trigger::Botch(by), Event::Resolved { action, shifts, .. }) => {
            matches!(&action.deed, Deed::Remove(target) if target.id == aspect) && *shifts <= -(*by as i32)
        }
        _ => false,
    }
}
