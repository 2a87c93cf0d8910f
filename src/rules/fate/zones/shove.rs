//! Where an effect can put someone. A gap or a barrier does not stop it, but a wall does, and nothing goes back up a drop.

use crate::rules::fate::{BorderId, CharacterId, Conflict, Heading, ZoneId};

impl Conflict {
    fn is_walled(&self, border: BorderId) -> bool {
        let is_solid =
            self.barrier_on(border).and_then(|(aspect, _)| aspect.barrier()).is_some_and(|it| it.is_solid);
        is_solid || !self.is_joined(border) && self.arena().border(border).blocks_sight
    }

    /// The nearest first.
    fn zones_within(&self, start: ZoneId, steps: u32) -> Vec<ZoneId> {
        let (arena, mut found) = (self.arena(), vec![start]);
        for _ in 0..steps {
            for from in found.clone() {
                for (border, to) in arena.neighbours(from) {
                    let is_open = arena.border(border).leads_out_of(from) && !self.is_walled(border);
                    found.extend((is_open && !found.contains(&to)).then_some(to));
                }
            }
        }
        found
    }

    /// `source` is the zone of whoever does it.
    pub(in crate::rules) fn headed_for(
        &self,
        who: CharacterId,
        heading: Heading,
        source: Option<ZoneId>,
    ) -> Vec<ZoneId> {
        let here = self.zone(who);
        let far = |zone| self.arena().distance(source.unwrap_or(here), zone, |_| true);
        let mut zones = match heading {
            Heading::Away(steps) | Heading::Closer(steps) | Heading::Within(steps) => {
                self.zones_within(here, steps)
            }
            Heading::Anywhere | Heading::Random | Heading::To(_) => self.arena().zone_ids().collect(),
        };
        zones.retain(|&zone| match heading {
            _ if zone == here => false,
            Heading::Away(_) => far(zone) > far(here),
            Heading::Closer(_) => far(zone) < far(here),
            Heading::To(only) => zone == only,
            _ => true,
        });
        zones
    }

    /// The next zones that someone could get to by an overcome: across a gap or up a drop, but past no obstacle.
    pub(in crate::rules) fn leaps(&self, me: CharacterId) -> Vec<ZoneId> {
        let here = self.zone(me);
        let is_clear = |&(border, _): &(BorderId, ZoneId)| {
            !self.is_walled(border) && self.obstacle(me, here, border).is_none()
        };
        self.arena().neighbours(here).filter(is_clear).map(|(_, zone)| zone).collect()
    }
}
