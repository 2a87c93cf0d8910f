//! What a character can reach from where they stand: with a skill, and with an invoke or a compel.

use crate::rules::fate::{Anchor, CharacterId, Conflict, Refusal, SkillId, ZoneId};

impl Conflict {
    pub fn zone(&self, id: CharacterId) -> ZoneId {
        self.character(id).zone
    }

    /// The zones that something is in. A border is in both of its zones, and the arena is everywhere.
    fn whereabouts(&self, anchor: Anchor) -> Option<[ZoneId; 2]> {
        match anchor {
            Anchor::Arena => None,
            Anchor::On(id) => Some([self.zone(id); 2]),
            Anchor::Zone(zone) => Some([zone; 2]),
            Anchor::Border(border) => Some(self.arena().border(border).between),
        }
    }

    /// An aspect on a character can be used from anywhere. One on a zone or a border takes being there.
    pub fn must_be_at(&self, id: CharacterId, anchor: Anchor) -> Result<(), Refusal> {
        let is_there = anchor.character().is_some()
            || self.whereabouts(anchor).is_none_or(|zones| zones.contains(&self.zone(id)));
        if is_there { Ok(()) } else { Err(Refusal::NotThere { who: id, place: anchor }) }
    }

    /// Range is counted over gaps and barriers alike, but not through what blocks sight.
    pub(in crate::rules) fn must_reach(
        &self,
        from: ZoneId,
        target: Anchor,
        skill: SkillId,
        reach: u32,
    ) -> Result<(), Refusal> {
        let (Some(zones), arena) = (self.whereabouts(target), self.arena()) else { return Ok(()) };
        let nearest = |needs_sight: bool| {
            let allows = |border| !(needs_sight && arena.border(border).blocks_sight);
            zones.into_iter().filter_map(|zone| arena.distance(from, zone, allows)).min().unwrap_or(u32::MAX)
        };
        match nearest(false) {
            distance if distance > reach => Err(Refusal::OutOfRange { target, skill, distance, reach }),
            _ if nearest(true) > reach => Err(Refusal::OutOfSight(target)),
            _ => Ok(()),
        }
    }

    /// The zone that `me` must take their free move to, if any, to use `skill` on `target` from `reach` away.
    pub fn approach(
        &self,
        me: CharacterId,
        target: Anchor,
        skill: SkillId,
        reach: u32,
    ) -> Result<Option<ZoneId>, Refusal> {
        self.must_reach(self.zone(me), target, skill, reach).map(|()| None).or_else(|refusal| {
            self.free_moves(me)
                .find(|&zone| self.must_reach(zone, target, skill, reach).is_ok())
                .map(Some)
                .ok_or(refusal)
        })
    }

    /// Whether any skill at all would reach.
    pub fn must_be_approachable(&self, me: CharacterId, target: Anchor) -> Result<(), Refusal> {
        let longest = self.rules().skill_ids().max_by_key(|&skill| self.rules().skill(skill).reach);
        longest.map_or(Ok(()), |skill| {
            self.approach(me, target, skill, self.rules().skill(skill).reach)
                .map(drop)
                .map_err(|_| Refusal::TooFar(target))
        })
    }
}
