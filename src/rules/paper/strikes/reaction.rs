//! A player's one Guard or Dodge against everything that a phase has aimed at them.

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, Call, CombatantId, Event, Job, Play, Pool, Purpose, Refusal, Step, Threat, Use, play,
};

impl Battle {
    pub(in crate::rules) fn ask_for_reactions(&mut self, step: &mut Step) {
        for id in self.fighters().filter(|&id| self.threats_to(id).next().is_some()).collect::<Vec<_>>() {
            let can_be_met = |threat: &Threat| {
                self.impact(threat, 0).foil.is_none()
                    && (threat.strike.is_some() || !threat.payload.is_homing)
            };
            match self[id].stance {
                _ if self.is_helpless(id) || !self.threats_to(id).any(can_be_met) => {
                    self.weather(id, &[], false, step)
                }
                Some(points) => self.assign(id, Job::Spread { points, is_dodge: false }),
                None => self.assign(id, Job::React),
            }
        }
    }

    pub(in crate::rules) fn plan_reaction(&self, me: CombatantId, what: Use) -> Plan<Play> {
        (self.job(me) == Some(&Job::React)).then_some(()).ok_or(Refusal::NotAsked)?;
        if what == Use::Dodge && self.threats_to(me).all(|threat| threat.payload.is_homing) {
            return Err(Refusal::Undodgeable.into());
        }
        play(move |battle, step| {
            battle.relieve(me);
            battle.react(me, what, step);
        })
    }

    pub(in crate::rules) fn react(&mut self, me: CombatantId, what: Use, step: &mut Step) {
        let is_dodge = what == Use::Dodge;
        if self.threats_to(me).next().is_some() {
            step.tell(Event::Acted { by: me, act: Act::React { is_dodge } });
            self.check(
                me,
                &Call { dice: self.edge_over_attackers(me), ..self.call(what, 0) },
                Purpose::React { is_dodge },
                step,
            );
        }
    }

    /// Lands all that is aimed at someone, with so many points on each.
    pub(in crate::rules) fn weather(
        &mut self,
        me: CombatantId,
        spread: &[u32],
        is_dodge: bool,
        step: &mut Step,
    ) {
        self.put(me, spread, is_dodge);
        let with_statuses = self.threats_to(me).filter(|threat| !threat.payload.effects.is_empty());
        let (dice, hp) = (
            with_statuses.map(|threat| self.resist_against(threat)).min().unwrap_or(0) as i32,
            self[me].has(Pool::Hp),
        );
        let effects =
            self.land(|_, threat| threat.target == me, step).into_iter().map(|(_, effect)| effect).collect();
        self.face_statuses(me, effects, dice, self[me].has(Pool::Hp) < hp, step);
    }
}
