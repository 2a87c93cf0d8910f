//! The board as a turn's prompt has it: what the next choice could turn on, and no more.

use crate::rules::fate::{Aspect, CharacterId, Kind};
use crate::view::fate::FateView;
use crate::view::fit::lines_within;
use crate::view::markup::{bold, escape};

/// With the prompt's other words and a lesson, it leaves half a message for a record.
const ROOM: usize = 1400;

impl FateView<'_> {
    pub fn summary(self) -> Vec<String> {
        let conflict = self.conflict;
        let mut lines: Vec<_> = conflict.standing_fighters().flat_map(|id| self.in_brief(id)).collect();
        let units = conflict.standing().filter(|&id| !conflict.is_fighter(id));
        lines.extend(units.map(|id| format!("👾 {}", self.unit_lines(id).swap_remove(0))));
        let is_listed_above =
            |aspect: &Aspect| aspect.on.character().is_some_and(|on| conflict.is_fighter(on));
        let free = conflict
            .aspects_in_play()
            .filter(|it| !it.free.is_empty() && !is_listed_above(it) && !self.is_the_event(it));
        lines.extend(free.map(|aspect| self.aspect_line(aspect)));
        lines.extend(self.event_lines().into_iter().take(2));
        vec![lines_within(&lines, ROOM, |left| format!("…and {left} more, under **More**"))]
    }

    fn in_brief(self, id: CharacterId) -> Vec<String> {
        let conflict = self.conflict;
        let held = conflict.currencies().rev().filter(|&currency| !conflict.is_for_npcs(currency));
        let points =
            held.map(|currency| (conflict.points(id, currency), currency)).filter(|&(held, _)| held > 0);
        let points =
            points.map(|(held, currency)| format!("{held} {}", escape(&conflict.currency(currency).name)));
        let place = self.has_zones().then(|| format!("📍{}", escape(self.zone_name(conflict.zone(id)))));
        let head: Vec<_> =
            [bold(&self.name(id))].into_iter().chain(place).chain(points).chain(self.stances(id)).collect();
        let tracks =
            conflict.tracks(id).filter(|track| !track.boxes.is_empty()).map(|track| self.track_line(track));
        let aspects = self
            .aspects_on(Some(id))
            .into_iter()
            .filter(|it| it.kind == Kind::Consequence || !it.free.is_empty());
        [head.join(" · ")]
            .into_iter()
            .chain(tracks)
            .chain(aspects.map(|aspect| self.aspect_line(aspect)))
            .collect()
    }
}
