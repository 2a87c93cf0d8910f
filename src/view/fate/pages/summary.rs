//! The board as a turn's prompt has it: what the next choice could turn on, and no more.

use crate::rules::SideId;
use crate::rules::fate::{Aspect, CharacterId, Kind};
use crate::view::fate::{FateView, styled};
use crate::view::fit::{lines_within, some_lines};
use crate::view::markup::{bold, escape};

/// With the prompt's other words and a lesson, it leaves half a message for a record.
const ROOM: usize = 1400;
/// Of one holder's aspects, the most that are named.
const NAMED: usize = 3;
const FREE: &str = "🎟️";

impl FateView<'_> {
    pub fn summary(self) -> Vec<String> {
        let conflict = self.conflict;
        let mut lines: Vec<_> = conflict.standing_fighters().flat_map(|id| self.in_brief(id)).collect();
        let units = conflict.standing().filter(|&id| !conflict.is_fighter(id));
        lines.extend(units.map(|id| format!("👾 {}", self.unit_lines(id).swap_remove(0))));
        lines.extend(self.free_for(None).map(|aspects| format!("🎟️ For anyone: {aspects}")));
        lines.extend(self.event_lines().into_iter().take(2));
        vec![lines_within(&lines, ROOM, |left| format!("…and {left} more, under **More**"))]
    }

    /// The same for an audience, who have no use for free invokes.
    pub fn score(self) -> Vec<String> {
        let mut lines: Vec<_> = self.conflict.standing_fighters().flat_map(|id| self.in_brief(id)).collect();
        lines.retain(|line| !line.starts_with(FREE));
        vec![some_lines(&lines, ROOM)]
    }

    /// A track is shown once it has been marked, and a side's free invokes under its first fighter.
    fn in_brief(self, id: CharacterId) -> Vec<String> {
        let (conflict, side) = (self.conflict, self.conflict.side(id));
        let held = conflict.currencies().rev().filter(|&currency| !conflict.is_for_npcs(currency));
        let points =
            held.map(|currency| (conflict.points(id, currency), currency)).filter(|&(held, _)| held > 0);
        let points =
            points.map(|(held, currency)| format!("{held} {}", escape(&conflict.currency(currency).name)));
        let zone = conflict.zone(id);
        let place =
            self.has_zones().then(|| escape(&(self.zone_name(zone).to_owned() + &self.hazard_note(zone))));
        let head: Vec<_> =
            [bold(&self.name(id))].into_iter().chain(place).chain(points).chain(self.stances(id)).collect();
        let marked = conflict.tracks(id).filter(|track| track.boxes.iter().any(|&(_, is_marked)| is_marked));
        let wounds =
            self.aspects_on(Some(id)).into_iter().filter(|it| it.kind == Kind::Consequence).map(styled);
        let is_first = conflict.standing_fighters().find(|&other| conflict.side(other) == side) == Some(id);
        let lists = [("🩹", few(wounds.collect())), (FREE, self.free_for(Some(side)).filter(|_| is_first))];
        let lists = lists.into_iter().filter_map(|(icon, list)| Some(format!("{icon} {}", list?)));
        [head.join(" · ")]
            .into_iter()
            .chain(marked.map(|track| self.track_line(track)))
            .chain(lists)
            .collect()
    }

    fn last_call(self, aspect: &Aspect) -> &'static str {
        if self.conflict.fading(aspect) > 0 { " (this turn)" } else { "" }
    }

    fn free_for(self, holder: Option<SideId>) -> Option<String> {
        let named = self.conflict.aspects_in_play().filter_map(|aspect| match aspect.free_for(holder) {
            0 => None,
            1 => Some(styled(aspect) + self.last_call(aspect)),
            count => Some(format!("{} ×{count}{}", styled(aspect), self.last_call(aspect))),
        });
        few(named.collect())
    }
}

fn few(mut names: Vec<String>) -> Option<String> {
    let rest = names.len().checked_sub(NAMED + 1).map(|_| names.split_off(NAMED).len());
    names.extend(rest.map(|count| format!("and {count} more")));
    (!names.is_empty()).then(|| names.join(", "))
}
