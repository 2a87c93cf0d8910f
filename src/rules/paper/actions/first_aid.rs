//! First aid: each grade heals, and takes a turn off an ailment of the healer's choice. It gets harder until a rest.

use crate::rules::draft::Plan;
use crate::rules::paper::checks::share;
use crate::rules::paper::{
    Act, Battle, CombatantId, Effect, Job, Note, Play, Pool, Purpose, Refusal, Step, Use, play,
};
use crate::rules::{Draft, Topic};

impl Battle {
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

    pub(in crate::rules) fn give_first_aid(
        &mut self,
        me: CombatantId,
        patient: CombatantId,
        margin: i32,
        step: &mut Step,
    ) {
        let Ok(grades @ 1..) = u32::try_from(margin) else {
            step.note(patient, Note::Mishandled);
            return self.hurt(patient, (1 - margin).unsigned_abs(), step);
        };
        self.gain(patient, Pool::Hp, grades * self.rules.each_grade, step);
        self.assign(me, Job::Aid { patient, grades });
        if self.lacks(patient, Pool::Hp) == 0 {
            self.revive(patient, step);
        }
    }

    /// One for each status, the longest first.
    pub fn complaints(&self, patient: CombatantId) -> Vec<Effect> {
        let ailments = self.ailments(patient);
        let is_first = |it: &&Effect| ailments.iter().find(|other| other.status == it.status) == Some(it);
        let mut complaints: Vec<_> = ailments.iter().filter(is_first).copied().collect();
        complaints.dedup();
        complaints
    }

    /// Whether the healer has anything to decide.
    pub(in crate::rules) fn is_easing_moot(&self, patient: CombatantId, grades: u32) -> bool {
        let complaints = self.complaints(patient);
        complaints.len() < 2 || complaints.iter().map(|it| it.turns).sum::<u32>() <= grades
    }

    /// As much as it takes on each, in order.
    pub(in crate::rules) fn usual_easing(&self, patient: CombatantId, mut grades: u32) -> Vec<u32> {
        let share = |it: Effect| {
            let share = it.turns.min(grades);
            grades -= share;
            share
        };
        self.complaints(patient).into_iter().map(share).collect()
    }

    pub(in crate::rules) fn plan_easing(
        &self,
        me: CombatantId,
        patient: CombatantId,
        grades: u32,
        choice: &Draft,
    ) -> Plan<Play> {
        let turns: Vec<_> = self.complaints(patient).iter().map(|it| it.turns).collect();
        let shares = share::pick(choice, grades, &turns, |_, _| false)?;
        play(move |battle, step| {
            battle.relieve(me);
            battle.ease_ailments(patient, &shares, step);
        })
    }

    /// `shares` has the grades for each of the complaints.
    pub(in crate::rules) fn ease_ailments(&mut self, patient: CombatantId, shares: &[u32], step: &mut Step) {
        for (ailment, &turns) in
            self.complaints(patient).into_iter().zip(shares).filter(|&(_, &turns)| turns > 0)
        {
            self.ease(
                patient,
                ailment.status,
                |it| Effect { turns: it.turns.saturating_sub(turns), ..it },
                step,
            );
        }
    }
}
