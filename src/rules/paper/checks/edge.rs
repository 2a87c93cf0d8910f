//! Enemies never roll, so what would change their dice changes the players', the other way.

use crate::rules::paper::{Ability, Battle, CombatantId, Payload, Status, Use};

impl Battle {
    /// What a player gains from the check that `id` would have made.
    fn edge_over(&self, id: CombatantId, what: Use) -> i32 {
        let skill = self.rules.skill_for(what);
        let haze = if matches!(what, Use::Attack | Use::Ranged) {
            self.level(id, Status::Disoriented) as i32
        } else {
            0
        };
        let shifts = self.shift(id, Ability::Skill(skill))
            + self.shift(id, Ability::Stat(self.rules.skill(skill).stat));
        if self[id].is_enemy() { haze - shifts } else { 0 }
    }

    /// It is fixed when the attack is made, since the status may have worn off by the time of the reaction.
    pub(in crate::rules) fn edge_against(&self, by: CombatantId, payload: &Payload) -> i32 {
        self.edge_over(by, if payload.is_melee { Use::Attack } else { Use::Ranged })
    }

    pub fn edge_over_attackers(&self, me: CombatantId) -> i32 {
        for_most(self.threats_to(me).map(|threat| threat.edge))
    }

    pub(in crate::rules) fn edge_over_targets(&self, targets: &[CombatantId], what: Use) -> i32 {
        for_most(targets.iter().map(|&id| self.edge_over(id, what)))
    }
}

/// As much as holds for more than half of them.
fn for_most(edges: impl Iterator<Item = i32>) -> i32 {
    let mut edges: Vec<_> = edges.collect();
    edges.sort_unstable();
    let at = |place: usize| edges.get(place).copied().unwrap_or(0);
    at(edges.len().saturating_sub(1) / 2).max(0) + at(edges.len() / 2).min(0)
}
