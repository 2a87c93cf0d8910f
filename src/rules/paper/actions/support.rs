//! Actions that help a side: assisting, first aid, cheering, appeals and tattling. Those that can be repeated get harder until a rest.

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, CombatantId, Effect, Help, Note, Play, Pool, Purpose, Refusal, Step, Tier, Use, play,
};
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

    pub(in crate::rules) fn plan_first_aid(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        let patient = choice.ask(Topic::Target).checked(self.group(me), |id| {
            match self.lacks(id, Pool::Hp) > 0 || self[id].is_down || !self.ailments(id).is_empty() {
                true => Ok(()),
                false => Err(Refusal::Unhurt(id)),
            }
        })?;
        play(move |battle, step| {
            let handicap = battle.act(me, Act::FirstAid(patient), step) + battle[patient].aided;
            battle[patient].aided += 1;
            battle.check(me, &battle.call(Use::FirstAid, handicap), Purpose::FirstAid(patient), step);
        })
    }

    /// It works on the ailment that has longest to run.
    pub(in crate::rules) fn give_first_aid(&mut self, patient: CombatantId, margin: i32, step: &mut Step) {
        let Ok(grades @ 1..) = u32::try_from(margin) else {
            step.note(patient, Note::Mishandled);
            return self.hurt(patient, (1 - margin).unsigned_abs(), step);
        };
        self.gain(patient, Pool::Hp, grades * self.rules.each_grade, step);
        if let Some(ailment) = self.ailments(patient).first() {
            self.ease(
                patient,
                ailment.status,
                |it| Effect { turns: it.turns.saturating_sub(grades), ..it },
                step,
            );
        }
        if self.lacks(patient, Pool::Hp) == 0 {
            self.revive(patient, step);
        }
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

    /// One enemy of each kind of which there is more to learn.
    pub fn mysteries(&self, me: CombatantId) -> impl Iterator<Item = CombatantId> {
        let is_first = move |id: CombatantId| {
            self.foes(me).find(|&other| self[other].piece == self[id].piece) == Some(id)
        };
        self.foes(me).filter(move |&id| !self.knows(id, Tier::Lore) && is_first(id))
    }

    pub(in crate::rules) fn plan_tattling(&self, me: CombatantId) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        self.mysteries(me).next().ok_or(Refusal::NothingToLearn)?;
        play(move |battle, step| {
            let haste = battle.act(me, Act::Tattle, step);
            battle.check(me, &battle.call(Use::Tattle, haste), Purpose::Tattle, step);
        })
    }

    /// All on the one that is least known.
    pub(in crate::rules) fn usual_tattle(&self, me: CombatantId, grades: u32) -> Vec<u32> {
        let least = self.mysteries(me).min_by_key(|&id| self.known(id));
        self.mysteries(me).map(|id| if Some(id) == least { grades } else { 0 }).collect()
    }

    pub(in crate::rules) fn plan_tattle_shares(
        &self,
        me: CombatantId,
        grades: u32,
        choice: &Draft,
    ) -> Plan<Play> {
        // A small share more would cost the free action.
        let clean = self.rules.clean;
        let may_stop =
            |shares: &[u32], left| left < clean && shares.iter().all(|&share| share == 0 || share >= clean);
        let shares = crate::rules::paper::checks::share::pick(
            choice,
            grades,
            &vec![Tier::Lore as u32; self.mysteries(me).count()],
            may_stop,
        )?;
        play(move |battle, step| {
            battle.relieve(me);
            battle.tattle_on(me, &shares, step);
        })
    }

    /// `shares` has the grades for each of the mysteries.
    pub(in crate::rules) fn tattle_on(&mut self, me: CombatantId, shares: &[u32], step: &mut Step) {
        let shares: Vec<_> =
            self.mysteries(me).zip(shares.iter().copied()).filter(|&(_, grades)| grades > 0).collect();
        for &(id, grades) in &shares {
            self.learn(id, grades);
            step.note(id, Note::Tattled);
        }
        if !shares.is_empty() && shares.iter().all(|&(_, grades)| grades >= self.rules.clean) {
            self.make_it_free(me, step);
        }
    }
}
