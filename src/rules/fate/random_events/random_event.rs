//! Random Events in play: when one comes, which it is, what it brings, and how it ends.

use serde::{Deserialize, Serialize};

use crate::rules::draft::{Plan, none_or};
use crate::rules::fate::{
    Anchor, AspectId, Cause, Character, Command, Conflict, Event, EventRule, HOSTILE, Kind, Part, Piece,
    RandomEvent, Refusal, Site, Step, ZoneId,
};
use crate::rules::{Draft, Keyed, Topic};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum EventId {
    Arena,
    /// A place in the season's table.
    Row(u8),
    /// A place among what has been brought in.
    Brought(u16),
}

impl Keyed for EventId {
    fn key(self) -> i32 {
        match self {
            Self::Arena => 0,
            Self::Row(row) => i32::from(row) + 1,
            Self::Brought(place) => i32::from(place) + 1000,
        }
    }

    fn from_key(key: i32) -> Option<Self> {
        match key {
            0 => Some(Self::Arena),
            1000.. => u16::try_from(key - 1000).ok().map(Self::Brought),
            _ => u8::try_from(key.checked_sub(1)?).ok().map(Self::Row),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Armed {
    Rolled,
    Picked(EventId),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Events {
    pub called: u32,
    /// What a GM has called for, to come when this exchange ends.
    pub armed: Option<Armed>,
    pub current: Option<Running>,
    /// A GM's countdowns, which run beside it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Running>,
    /// Those of a roll that was voided, which stand for the next.
    pub kept_dice: Option<Vec<u32>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Running {
    pub id: EventId,
    pub aspect: AspectId,
    pub zone: Option<ZoneId>,
    /// How many of its countdown's boxes are marked.
    pub marked: usize,
}

impl Conflict {
    pub fn find_event(&self, id: EventId) -> Option<&RandomEvent> {
        match id {
            EventId::Arena => self.arena().event.as_ref(),
            EventId::Row(row) => self.pinned.events.as_ref()?.rows.get(usize::from(row))?.as_ref(),
            EventId::Brought(place) => {
                if let Piece::Event(event) = self.pinned.brought.get(usize::from(place))? {
                    Some(event)
                } else {
                    None
                }
            }
        }
    }

    pub fn current_event(&self) -> Option<(Running, &RandomEvent)> {
        let running = self.scene.events.current?;
        Some((running, self.find_event(running.id)?))
    }

    /// The current event, and then a GM's countdowns.
    pub fn running(&self) -> impl Iterator<Item = (Running, &RandomEvent)> {
        let Events { current, others, .. } = &self.scene.events;
        current.iter().chain(others).filter_map(|&running| Some((running, self.find_event(running.id)?)))
    }

    /// Each event that could come, once.
    pub(super) fn event_ids(&self) -> Vec<EventId> {
        let rows = self.pinned.events.as_ref().map_or(0, |table| table.rows.len() as u8);
        let mut ids: Vec<_> = [EventId::Arena]
            .into_iter()
            .chain((0..rows).map(EventId::Row))
            .chain((0..self.pinned.brought.len() as u16).map(EventId::Brought))
            .collect();
        ids.retain(|&id| {
            self.find_event(id).is_some() && self.scene.events.others.iter().all(|it| it.id != id)
        });
        ids.dedup_by_key(|id| self.find_event(*id));
        ids
    }

    pub fn events_left(&self) -> u32 {
        let rule = self
            .rules()
            .events
            .as_ref()
            .filter(|_| self.pinned.events.is_some() || self.arena().event.is_some());
        rule.map_or(0, |rule| rule.most_in_a_match.saturating_sub(self.scene.events.called))
    }

    /// Whether one comes when this exchange ends.
    pub fn is_event_due(&self) -> bool {
        let is_scheduled =
            |rule: &EventRule| !self.refereed && rule.schedule.contains(&self.scene.turn.exchange);
        self.events_left() > 0
            && (self.scene.events.armed.is_some() || self.rules().events.as_ref().is_some_and(is_scheduled))
    }

    pub(in crate::rules) fn plan_arming(&self, choice: &Draft) -> Plan<Command> {
        self.must_be_on()?;
        if self.events_left() == 0 {
            return Err(Refusal::NoEventsLeft(self.scene.events.called).into());
        }
        let picked = choice.ask(Topic::Event).always(None::<EventId>).among(none_or(self.event_ids()))?;
        Ok(Command::Arm(Some(picked.map_or(Armed::Rolled, Armed::Picked))))
    }

    pub(in crate::rules) fn plan_disarming(&self) -> Plan<Command> {
        self.must_be_on()?;
        self.scene.events.armed.ok_or(Refusal::NothingArmed)?;
        Ok(Command::Arm(None))
    }

    pub(in crate::rules) fn arm(&mut self, armed: Option<Armed>, step: &mut Step) {
        self.leave_rewinding_to_gms();
        self.scene.events.armed = armed;
        step.tell(Event::Armed(armed.is_some()));
    }

    pub(in crate::rules) fn call_event_if_due(&mut self, step: &mut Step) {
        if self.is_event_due() {
            let picked =
                if let Some(Armed::Picked(id)) = self.scene.events.armed.take() { Some(id) } else { None };
            self.scene.events.current.into_iter().for_each(|running| self.end_event(running, step));
            if let Some(id) = picked.or_else(|| self.roll_event(step)) {
                self.scene.events.called += 1;
                self.begin_event(id, false, step);
            }
        }
    }

    /// Where the table calls for an arena's own event and there is none, the nearest row stands in.
    fn roll_event(&mut self, step: &mut Step) -> Option<EventId> {
        let (Some(rule), Some(table)) = (self.rules().events.clone(), self.pinned.events.clone()) else {
            return Some(EventId::Arena);
        };
        let faces = self.roll_for_event(rule.dice, rule.sides, step);
        let modifier = rule.modifier(self.round);
        let rolled = (faces.iter().sum::<u32>() + modifier).min(rule.highest) - rule.dice;
        step.tell(Event::RandomEventRolled { faces, modifier });
        let id = |row: u32| {
            if table.rows[row as usize].is_some() { EventId::Row(row as u8) } else { EventId::Arena }
        };
        let rows = (0..table.rows.len() as u32).filter(|&row| self.find_event(id(row)).is_some());
        rows.min_by_key(|row| row.abs_diff(rolled)).map(id)
    }

    /// One that `is_aside` takes no other's place.
    pub(super) fn begin_event(&mut self, id: EventId, is_aside: bool, step: &mut Step) {
        let Some(event) = self.find_event(id).cloned() else { return };
        let zone = match event.site {
            Site::Arena => None,
            Site::RandomZone => Some(self.random_zone(step)),
            Site::Zone(zone) => Some(zone),
        };
        let mut aspect = self.new_aspect(
            Kind::Situation,
            event.name.clone(),
            zone.map_or(Anchor::Arena, |zone| self.ground(zone)),
        );
        aspect.set_free(None, event.free_invokes);
        let (running, events) = (Running { id, aspect: aspect.id, zone, marked: 0 }, &mut self.scene.events);
        if is_aside {
            events.others.push(running);
            step.tell(Event::CountdownBegan(id));
        } else {
            events.current = Some(running);
            step.tell(Event::RandomEventBegan { id, aspect: aspect.clone() });
        }
        self.scene.aspects.push(aspect);

        for item in &event.gear {
            let dropped = self.item(item, self.ground(zone.unwrap_or_else(|| self.random_zone(step))));
            self.place(dropped, step);
        }
        for (kind, &(_, count)) in (0..).zip(&event.npcs) {
            let zone = zone.unwrap_or_else(|| self.random_zone(step));
            let npc = Character::new(Part::Hostile { event: id, kind }, None, HOSTILE, zone);
            let npcs = (0..self.vacancies().min(count as usize)).map(|_| self.enter(npc.clone())).collect();
            step.tell(Event::HostilesCame { npcs, zone });
        }
        self.form_mobs();
        if let Some(impact) = &event.arrival {
            self.befall(&Cause { name: event.name, zone, ..Cause::default() }, impact, step);
        }
    }

    /// One that somebody can walk to.
    fn random_zone(&self, step: &mut Step) -> ZoneId {
        let is_reached = |zone| {
            let walk = |id| self.arena().distance(self.zone(id), zone, |border| self.is_joined(border));
            self.fighters().any(|id| walk(id).is_some())
        };
        let zones: Vec<_> = self.arena().zone_ids().filter(|&zone| is_reached(zone)).collect();
        zones[step.dice.lot(zones.len())]
    }

    /// Its aspect and its NPCs go with it. Its gear stays.
    pub(super) fn end_event(&mut self, running: Running, step: &mut Step) {
        self.scene.events.current.take_if(|it| it.aspect == running.aspect);
        self.scene.events.others.retain(|it| it.aspect != running.aspect);
        self.take_away(running.aspect);
        step.tell(Event::RandomEventEnded(running.id));
        for npc in self
            .standing()
            .filter(
                |&id| matches!(self.character(id).part, Part::Hostile { event, .. } if event == running.id),
            )
            .collect::<Vec<_>>()
        {
            self.withdraw(npc, step);
        }
    }
}
