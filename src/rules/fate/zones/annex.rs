//! A zone that a GM adds in the middle of play.

use std::sync::Arc;

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Arena, Border, Command, Conflict, Event, Feature, Piece, Refusal, Step, ZoneId,
};
use crate::rules::{Draft, Topic};
use crate::{limits, names};

pub struct Annex {
    /// An arena of one zone.
    room: Arc<Arena>,
    next_to: ZoneId,
    is_one_way: bool,
}

impl Conflict {
    pub(in crate::rules) fn plan_annex(&self, choice: &Draft) -> Plan<Command> {
        self.must_be_on()?;
        let room = |place: i32| match &self.pinned.brought[place as usize] {
            Piece::Arena(arena) if arena.zones.len() == 1 => Some(arena),
            _ => None,
        };
        let rooms = (0..self.pinned.brought.len() as i32).filter(|&place| room(place).is_some());
        choice.ask(Topic::Name).leading(rooms, |place| {
            let (room, arena) = (Arc::clone(room(place).ok_or(Refusal::TooManyZones)?), self.arena());
            (arena.zones.len() < limits::ZONES).then_some(()).ok_or(Refusal::TooManyZones)?;
            if let Some(twin) =
                arena.zone_ids().find(|zone| names::same(&arena.zones[usize::from(zone.0)], &room.name))
            {
                return Err(Refusal::ZoneExists(twin).into());
            }
            let next_to = choice.ask(Topic::NextTo).among(arena.zone_ids())?;
            let is_one_way = choice.ask(Topic::OneWay).always(false).among([false, true])?;
            Ok(Command::Annex(Annex { room, next_to, is_one_way }))
        })
    }

    /// The scene is from then on set in a copy of its arena, which has the zone.
    pub(in crate::rules) fn annex(&mut self, Annex { room, next_to, is_one_way }: Annex, step: &mut Step) {
        self.leave_rewinding_to_gms();
        let (mut arena, zone) = (self.arena().clone(), ZoneId(self.arena().zones.len() as u8));
        let features: Vec<_> =
            room.features.iter().map(|it| Feature { on: Anchor::Zone(zone), ..it.clone() }).collect();
        arena.zones.push(room.name.clone());
        arena.borders.push(Border { is_one_way, ..Border::open([next_to, zone]) });
        arena.features.extend(features.clone());
        self.scene.place = Some(self.bring(Piece::Arena(Arc::new(arena))) as u16);
        step.tell(Event::ZoneAdded { zone, next_to });
        for feature in &features {
            let aspect = self.feature(feature);
            self.place(aspect, step);
        }
        self.asking.clear();
    }
}
