//! A check from its first throw to its grade: nudging it, and keeping it.

use serde::{Deserialize, Serialize};

use crate::rules::paper::{
    Battle, CombatantId, Event, Job, Note, Play, Pool, Purpose, Refusal, Roll, Ruleset, SkillId, Source,
    Step, Unlocked, Use, play,
};

use crate::rules::draft::{Plan, none_or};
use crate::rules::{Draft, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub by: CombatantId,
    pub skill: SkillId,
    pub sources: Vec<(Source, i32)>,
    pub roll: Roll,
    /// How many more grades than usual it needs. It is negative for one that is made easier.
    pub handicap: i32,
    /// Grades that Star Power has bought.
    pub effort: u32,
    pub has_cost_stars: bool,
    pub is_stylish: bool,
    /// A lower grade that its roller has accepted.
    pub cap: Option<u32>,
    pub purpose: Purpose,
}

/// What a check is to be made with, and against.
pub(in crate::rules) struct Call<'a> {
    pub skill: SkillId,
    /// The name of a use or of a technique.
    pub what: &'a str,
    pub handicap: i32,
    pub dice: i32,
    pub spell: Option<Unlocked>,
}

impl Check {
    pub fn grade(&self) -> u32 {
        (self.roll.grade() + self.effort).min(self.cap.unwrap_or(u32::MAX))
    }

    /// The grades that count, which may be fewer than none.
    pub fn margin(&self) -> i32 {
        if self.roll.is_botched { -self.handicap.max(0) } else { self.grade() as i32 - self.handicap }
    }

    pub fn net(&self) -> u32 {
        self.margin().max(0).unsigned_abs()
    }

    /// What the grade itself earns, for an action that succeeds.
    pub fn stars(&self, rules: &Ruleset) -> u32 {
        let is_earned = self.roll.pool > 0 && !self.has_cost_stars;
        rules.grade(self.grade()).filter(|_| is_earned).map_or(0, |grade| grade.stars)
    }
}

impl Battle {
    pub(in crate::rules) fn call(&self, what: Use, handicap: u32) -> Call<'static> {
        Call {
            skill: self.rules.skill_for(what),
            what: what.into(),
            handicap: handicap as i32,
            dice: 0,
            spell: None,
        }
    }

    /// Uses up whatever was prepared for it.
    fn throw(&mut self, by: CombatantId, call: &Call, purpose: Purpose, step: &mut Step) -> Check {
        let call = &Call { skill: self.skill_in_use(by, call.skill, &purpose, step), ..*call };
        let mut makings = self.makings(by, call, self.gives_points(&purpose));
        if !makings.is_suited {
            step.note(by, Note::Unsuited);
        }
        makings.dice.push((Source::Situation, call.dice));
        self.spend(by, Pool::Fp, makings.fp, step);
        (self[by].method, self[by].claimed, self[by].help) = Default::default();
        self[by].was_stylish |= makings.is_stylish;
        let roll = Roll::new(makings.size(), makings.nudges, step.dice);
        makings
            .dice
            .retain(|&(source, dice)| dice != 0 || !matches!(source, Source::Statuses | Source::Situation));
        let check = Check {
            by,
            skill: makings.skill,
            sources: makings.dice,
            roll,
            handicap: call.handicap + i32::from(makings.is_stylish),
            effort: 0,
            has_cost_stars: false,
            is_stylish: makings.is_stylish,
            cap: None,
            purpose,
        };
        step.tell(Event::Rolled { by, sources: check.sources.clone(), roll: check.roll.clone() });
        check
    }

    pub(in crate::rules) fn check(
        &mut self,
        by: CombatantId,
        call: &Call,
        purpose: Purpose,
        step: &mut Step,
    ) {
        if self[by].is_up() {
            let check = self.throw(by, call, purpose, step);
            self.assign(by, Job::Nudge(Box::new(check)));
        }
    }

    /// For a roll that would otherwise hold up someone else: it takes the best safe nudge. Gives the grades that count.
    pub(in crate::rules) fn check_at_once(&mut self, by: CombatantId, what: Use, step: &mut Step) -> u32 {
        let mut check = self.throw(by, &self.call(what, 0), Purpose::Incidental, step);
        self.nudge_safely(&mut check, step);
        let grades = check.net();
        self.conclude(check, step);
        grades
    }

    pub fn check_of(&self, id: CombatantId) -> Result<&Check, Refusal> {
        if let Some(Job::Nudge(check)) = self.job(id) { Ok(check) } else { Err(Refusal::NoCheck) }
    }

    /// Changes a check that is on the table, and asks about it afresh.
    pub(in crate::rules) fn revise(
        &mut self,
        of: CombatantId,
        step: &mut Step,
        change: impl FnOnce(&Self, &mut Check, &mut Step),
    ) {
        if let Some(Job::Nudge(mut check)) = self.relieve(of) {
            change(self, &mut check, step);
            self.assign(of, Job::Nudge(check));
        }
    }

    /// The nudges that it leaves are given up, since only a risk could come of them.
    pub(in crate::rules) fn nudge_safely(&self, check: &mut Check, step: &mut Step) {
        let before = check.roll.dice.clone();
        check.roll.nudge_safely(step.dice);
        check.roll.nudges = 0;
        if check.roll.dice != before {
            step.tell(Event::Nudged { by: check.by, roll: check.roll.clone() });
        }
    }

    /// With no die picked, it is the best safe nudge.
    pub(in crate::rules) fn plan_nudge(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let roll = &self.check_of(me)?.roll;
        roll.could_gain().then_some(()).ok_or(if roll.is_botched {
            Refusal::Botched
        } else {
            Refusal::NoNudge
        })?;
        // One die of each face stands for the rest, so a die's key is its face.
        let place = |face: i32| roll.dice.iter().position(|&other| i32::from(other) == face);
        let faces = (1..=5).rev().filter(|&face| place(face).is_some());
        let Some(die) = choice.ask(Topic::Die).usually(None::<i32>).among(none_or(faces))?.and_then(place)
        else {
            return play(move |battle, step| battle.revise(me, step, Self::nudge_safely));
        };
        let to = choice.ask(Topic::Face).among(roll.reachable(die).map(i32::from))? as u8;
        play(move |battle, step| {
            battle.revise(me, step, |_, check, step| {
                check.roll.nudge(die, to, step.dice);
                step.tell(Event::Nudged { by: me, roll: check.roll.clone() });
            });
        })
    }

    pub(in crate::rules) fn plan_keeping(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let grade = self.check_of(me)?.grade() as i32;
        let kept = choice.ask(Topic::Grade).always(grade).among((0..=grade).rev())?;
        play(move |battle, step| {
            if let Some(Job::Nudge(check)) = battle.relieve(me) {
                battle.conclude(Check { cap: Some(kept.unsigned_abs()), ..*check }, step);
            }
        })
    }
}
