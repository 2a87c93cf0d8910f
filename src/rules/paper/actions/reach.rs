//! Whom a technique can be aimed at, and whom else it then affects.

use crate::rules::paper::{Battle, CombatantId, Mechanic, Nature, Refusal, Taken, Technique};

impl Battle {
    pub fn is_aloft(&self, id: CombatantId) -> bool {
        self.is(id, Nature::Aloft)
    }

    fn is_grounded(&self, id: CombatantId) -> bool {
        !self.is_aloft(id) && !self.is(id, Nature::Hover)
    }

    /// Whether it is meant for foes.
    pub fn is_hostile(&self, technique: &Technique) -> bool {
        let harms = |taken: &Taken| taken.status.is_some_and(|status| self.rules.is_harmful(status));
        !self.rules.has(technique, Mechanic::Harmless)
            || self.rules.having(technique, Mechanic::Status).any(harms)
    }

    /// The likeliest first.
    pub(in crate::rules) fn candidates(&self, me: CombatantId, technique: &Technique) -> Vec<CombatantId> {
        let has = |mechanic| self.rules.has(technique, mechanic);
        let others = || self.group(me).filter(|&id| id != me);
        match () {
            _ if has(Mechanic::OnSelf) => vec![me],
            _ if has(Mechanic::Others) || has(Mechanic::Allies) => others().collect(),
            _ if self.is_hostile(technique) => self.foes(me).collect(),
            _ => [me]
                .into_iter()
                .chain(others())
                .chain(self.foes(me).filter(|_| has(Mechanic::Dismiss)))
                .collect(),
        }
    }

    /// Whether it is the same whichever of these it is aimed at.
    pub(super) fn affects_them_all(&self, technique: &Technique, candidates: &[CombatantId]) -> bool {
        let has = |mechanic| self.rules.has(technique, mechanic);
        let is_one_line = candidates.windows(2).all(|pair| self[pair[0]].side == self[pair[1]].side);
        has(Mechanic::All) || is_one_line && (has(Mechanic::Group) || has(Mechanic::Allies))
    }

    /// Melee stops at the first who stands in the way. Those who are aloft neither block it nor can be reached by it.
    pub(in crate::rules) fn must_reach(
        &self,
        me: CombatantId,
        technique: &Technique,
        target: CombatantId,
    ) -> Result<(), Refusal> {
        let has = |mechanic| self.rules.has(technique, mechanic);
        if has(Mechanic::Quake) && self[target].side != self[me].side && !self.is_grounded(target) {
            return Err(Refusal::Aloft(target));
        }
        let goes_anywhere =
            [Mechanic::Ranged, Mechanic::Aerial, Mechanic::Group, Mechanic::All, Mechanic::Quake]
                .into_iter()
                .any(has);
        if goes_anywhere || self[target].side == self[me].side {
            return Ok(());
        }
        if self.is_aloft(target) && !self.is_aloft(me) && !has(Mechanic::Reach) {
            return Err(Refusal::Aloft(target));
        }
        let in_front = self
            .group(target)
            .take_while(|&id| id != target)
            .find(|&id| self[id].is_up() && !self.is_aloft(id));
        in_front
            .filter(|_| !has(Mechanic::Selective) && self.is_grounded(me))
            .map_or(Ok(()), |by| Err(Refusal::Blocked { target, by }))
    }

    /// Each with how far along the line from the target they are, for a technique that fades. `grades` are its primary check's.
    pub(in crate::rules) fn affected(
        &self,
        me: CombatantId,
        technique: &Technique,
        target: CombatantId,
        grades: u32,
    ) -> Vec<(CombatantId, u32)> {
        let times = |mechanic| self.rules.times(technique, mechanic) as usize;
        let is_spared = |id: CombatantId| {
            times(Mechanic::Safe) > 0 && self[id].side == self[me].side && self.is_hostile(technique)
        };
        let line = || self.group(target).filter(|&id| self[id].is_up() || !self.is_hostile(technique));
        let is_level = |&id: &CombatantId| self.is_aloft(id) == self.is_aloft(target);
        let behind = || line().skip_while(|&id| id != target).skip(1);
        let evenly =
            |ids: Vec<CombatantId>| ids.into_iter().filter(|&id| !is_spared(id)).map(|id| (id, 0)).collect();
        let fading = |ids: Vec<CombatantId>, most: usize| ids.into_iter().take(most).zip(1..);
        match () {
            _ if times(Mechanic::All) > 0 => evenly(self.standing().filter(|&id| id != me).collect()),
            _ if times(Mechanic::Allies) > 0 => evenly(line().filter(|&id| id != me).collect()),
            _ if times(Mechanic::Group) > 0 => evenly(line().collect()),
            _ if times(Mechanic::Quake) > 0 => evenly(line().filter(|&id| self.is_grounded(id)).collect()),
            _ if times(Mechanic::Overrun) > 0 => evenly(line().filter(is_level).collect()),
            _ if times(Mechanic::Sequential) > 0 => {
                evenly([target].into_iter().chain(behind().take(grades as usize)).collect())
            }
            _ => {
                let mut ahead: Vec<_> = line().take_while(|&id| id != target).collect();
                ahead.reverse();
                let burst = fading(ahead, times(Mechanic::Burst))
                    .chain(fading(behind().collect(), times(Mechanic::Burst)));
                let through = fading(behind().filter(is_level).collect(), times(Mechanic::StrikeThrough));
                [(target, 0)].into_iter().chain(burst).chain(through).collect()
            }
        }
    }
}
