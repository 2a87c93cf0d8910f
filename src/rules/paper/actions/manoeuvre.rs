//! Actions that are about one's own place in a battle: defending, swapping, fleeing and giving up.

use crate::rules::draft::Plan;
use crate::rules::paper::{Act, Battle, CombatantId, Event, Exit, Play, Purpose, Refusal, Use, play};
use crate::rules::{Draft, Topic};

impl Battle {
    /// An action that is one check, with nothing to pick.
    pub(in crate::rules) fn plan_simple(
        &self,
        me: CombatantId,

        (act, what, purpose): (Act, Use, Purpose),
    ) -> Plan<Play> {
        self.must_be_in_battle().and(self.must_be_free_to_act(me))?;
        play(move |battle, step| {
            let haste = battle.act(me, act, step);
            battle.check(me, &battle.call(what, haste), purpose, step);
        })
    }

    /// A grade for each pursuer, and never less than a clean success.
    pub fn grades_to_flee(&self, me: CombatantId) -> u32 {
        (self.foes(me).filter(|&id| !self.is_helpless(id)).count() as u32).max(self.rules.clean)
    }

    pub(in crate::rules) fn plan_swap(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        let allies: Vec<_> = self.group(me).filter(|&id| id != me).collect();
        allies.first().ok_or(Refusal::NoAlly)?;
        let ally = choice.ask(Topic::Target).among(allies)?;
        play(move |battle, step| {
            let haste = battle.act(me, Act::Swap(ally), step);
            battle.swap(me, ally);
            if !battle.is_lull() {
                battle.check(me, &battle.call(Use::Swap, haste), Purpose::Swap(ally), step);
            }
        })
    }

    fn swap(&mut self, one: CombatantId, other: CombatantId) {
        for id in &mut self.scene.line {
            *id = if *id == one {
                other
            } else if *id == other {
                one
            } else {
                *id
            };
        }
    }

    pub(in crate::rules) fn plan_concession(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_in_battle().and(self.must_be_up(me))?;
        choice.ask(Topic::Confirm).confirmed().among([true])?;
        play(move |battle, step| {
            step.tell(Event::Acted { by: me, act: Act::Concede });
            battle.leave(me, Exit::Conceded, step);
        })
    }
}
