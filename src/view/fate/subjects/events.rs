//! Random Events in words: what one is, what it can do, and how far its countdown has run.

use crate::rules::fate::{Aspect, CharacterId, Countdown, Event, EventId, RandomEvent, Trigger};
use crate::rules::{Choice, Verb};
use crate::view::Label;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::fate::wording::Wording;
use crate::view::fate::{FateView, quoting, styled};
use crate::view::markup::{bold, capitalised, count, escape, italic, list, rung};

impl FateView<'_> {
    pub(in crate::view) fn is_the_event(self, aspect: &Aspect) -> bool {
        self.conflict.running().any(|(running, _)| running.aspect == aspect.id)
    }

    pub(in crate::view) fn events_heading(self) -> &'static str {
        let events = &self.conflict.scene.events;
        if events.current.is_none() && !events.others.is_empty() { "Countdowns" } else { "🎰 Random Event" }
    }

    /// For the board.
    pub(in crate::view) fn event_lines(self) -> Vec<String> {
        let mut lines = Vec::new();
        for (running, event) in self.conflict.running() {
            lines.extend(self.conflict.aspect(running.aspect).map(|aspect| self.aspect_line(aspect)));
            lines.extend(mechanics(self.wording(), event, running.marked));
        }
        let is_due = self.conflict.is_event_due() && self.conflict.scene.ending.is_none();
        lines.extend(is_due.then(|| "🎰 A new one comes when this exchange ends.".to_owned()));
        lines
    }

    pub(in crate::view) fn effect_offer(self, me: CharacterId) -> Option<Offer> {
        let (_, event) = self.conflict.current_event().filter(|_| self.conflict.offers_effect(me))?;
        let note = capitalised(&self.wording().impact(event.effect.as_ref()?));
        Some(offer(format!("Invoke {} for effect", event.name), note, Choice::new(Verb::Invoke)))
    }

    pub(in crate::view) fn event_label(self, id: Option<EventId>) -> Option<Label> {
        let Some(id) = id else { return Some(Label::new("Roll for it").or(["roll", "random"])) };
        let event = self.conflict.find_event(id)?;
        Some(Label::new(&*event.name).noting(&event.text).or((id == EventId::Arena).then_some("arena")))
    }

    pub(in crate::view) fn tell_event(self, event: &Event) -> Option<String> {
        let found = |id: &EventId| self.conflict.find_event(*id);
        Some(match event {
            Event::Armed(true) => "🎰 A Random Event comes when this exchange ends. Play goes on.".to_owned(),
            Event::Armed(false) => "The Random Event is called off.".to_owned(),
            Event::RandomEventRolled { faces, modifier } => {
                let terms: Vec<_> = faces.iter().chain(Some(modifier).filter(|&&it| it > 0)).collect();
                let sum: Vec<_> = terms.iter().map(ToString::to_string).collect();
                format!(
                    "\n🎰 The roll for a Random Event: {} = **{}**",
                    sum.join(" + "),
                    terms.into_iter().sum::<u32>()
                )
            }
            Event::RandomEventBegan { id, aspect } => {
                let head =
                    format!("🎰 {} {}{}", bold("Random Event:"), styled(aspect), escape(&self.site(aspect)));
                quoting(head, &found(id)?.text)
            }
            Event::CountdownBegan(id) => quoting(
                format!("{} {}", fuse(found(id)?.countdown.as_ref()?, 0), italic(&found(id)?.name)),
                &found(id)?.text,
            ),
            Event::InvokedForEffect { by, aspect, payment, reason } => {
                let payment = escape(&self.payment(*payment));
                quoting(
                    format!("🔥 {} invokes {} for effect ({payment}).", self.who(*by), styled(aspect)),
                    reason,
                )
            }
            Event::Ticked { id, marked } => {
                format!("{} {}", fuse(found(id)?.countdown.as_ref()?, *marked), italic(&found(id)?.name))
            }
            Event::WentOff(id) => quoting(
                format!("💣 Time is up for {}.", italic(&found(id)?.name)),
                &found(id)?.countdown.as_ref()?.outcome_text,
            ),
            Event::RandomEventEnded(id) => format!("{} is over.", italic(&found(id)?.name)),
            _ => return None,
        })
    }
}

fn fuse(countdown: &Countdown, marked: usize) -> String {
    format!("⏱️ {}{}", "🟥".repeat(marked), "⬜".repeat(countdown.boxes.len().saturating_sub(marked)))
}

/// What an event can do, for as long as it lasts.
pub(in crate::view) fn mechanics(wording: Wording, event: &RandomEvent, marked: usize) -> Vec<String> {
    let mut lines = Vec::from_iter(
        event
            .effect
            .as_ref()
            .map(|effect| format!("Invoke it on your turn: {}.", escape(&wording.impact(effect)))),
    );
    if let Some(countdown) = &event.countdown {
        let next = countdown
            .boxes
            .get(marked)
            .map(|triggers| format!(" next when {}", escape(&list(triggers.iter().map(trigger), "or"))));
        lines.push(fuse(countdown, marked) + &next.unwrap_or_default());
        let outcome = Some(&countdown.outcome).filter(|it| !it.effects.is_empty());
        lines.extend(outcome.map(|it| format!("When it is full, {}.", escape(&wording.impact(it)))));
    }
    lines.extend(
        event.difficulty.map(|rating| {
            format!("An overcome at {} ends it.", escape(&rung(&wording.rules.ladder, rating)))
        }),
    );
    lines
}

/// Plain text.
fn trigger(trigger: &Trigger) -> String {
    match trigger {
        Trigger::Exchange => "an exchange ends".to_owned(),
        Trigger::Hit => "anyone is hit".to_owned(),
        Trigger::Consequence => "anyone takes a consequence".to_owned(),
        Trigger::TakenOut => "anyone is taken out".to_owned(),
        Trigger::Style => "an action succeeds with style".to_owned(),
        Trigger::Invoke => "it is invoked".to_owned(),
        Trigger::Botch(1) => "a try at ending it fails".to_owned(),
        Trigger::Botch(shifts) => format!("a try at ending it fails by {}", count(*shifts, "shift")),
        Trigger::Story(words) if words.is_empty() => "the GM says so".to_owned(),
        Trigger::Story(words) => format!("{words} (the GM's call)"),
    }
}
