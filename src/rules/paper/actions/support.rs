//! Actions that help a side: assisting, cheering and appeals. Those that can be repeated get harder until a rest.

use crate::rules::draft::Plan;
use crate::rules::paper::{Act, Battle, CombatantId, Help, Play, Pool, Purpose, Refusal, Step, Use, play};
use crate::rules::{Draft, Topic};

impl Battle {
    fn pick_ally(&self, me: CombatantId, choice: &Draft) -> Plan<CombatantId> {
        self.must_be_free_to_act(me)?;
        self.allies(me).next().ok_or(Refusal::NoAlly)?;
        choice.ask(Topic::Target).among(self.allies(me))
    }

    /// Cheering stands in for whatever the ally rolls, but lends no nudges.
    pub(in crate::rules) fn plan_assist(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let ally = self.pick_ally(me, choice)?;
        let cheers = choice.ask(Topic::Cheer).usually(false).among([false, true])?;
        play(move |battle, step| {
            battle.assist(me, ally, if cheers { Help::Cheer(me) } else { Help::Ally(me) }, step)
        })
    }

    /// Someone who helps twice before the check still helps once.
    pub(super) fn assist(&mut self, me: CombatantId, ally: CombatantId, help: Help, step: &mut Step) {
        self.act(me, Act::Assist(ally, help), step);
        self[ally]
            .help
            .retain(|&old| !matches!(old, Help::Ally(by) | Help::Cheer(by) | Help::Magic(by, _) if by == me));
        self[ally].help.push(help);
    }

    pub(in crate::rules) fn plan_cheer(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let ally = self.pick_ally(me, choice)?;
        let pool = choice.ask(Topic::Currency).among([Pool::Fp, Pool::Sp])?;
        play(move |battle, step| {
            let handicap = battle.act(me, Act::Cheer(ally), step) + battle[me].cheers;
            battle[me].cheers += 1;
            battle.check(me, &battle.call(Use::Cheer, handicap), Purpose::Motivate(ally, pool), step);
        })
    }

    pub(in crate::rules) fn plan_appeal(&self, me: CombatantId) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        play(move |battle, step| {
            let handicap = battle.act(me, Act::Appeal, step) + battle[me].appeals;
            battle[me].appeals += 1;
            battle.check(me, &battle.call(Use::Appeal, handicap), Purpose::Appeal, step);
        })
    }
}
