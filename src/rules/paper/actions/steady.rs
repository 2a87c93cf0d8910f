//! Resisting statuses, shaking off a daze, and being charmed or confused into the wrong deed.

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, Call, Check, CombatantId, Effect, Mechanic, Note, Play, Purpose, Refusal, Status, Step, Use,
    play,
};

impl Battle {
    /// Someone who is dazed resists nothing, but may be woken by the damage.
    pub(in crate::rules) fn face_statuses(
        &mut self,
        me: CombatantId,
        effects: Vec<Effect>,
        dice: i32,
        was_hurt: bool,
        step: &mut Step,
    ) {
        let daze = self.level(me, Status::Dazed);
        if daze > 0 {
            self.resist(me, effects, 0, step);
        } else if !effects.is_empty() {
            step.note(me, Note::Resists(effects.clone()));
            self.check(me, &Call { dice, ..self.call(Use::Steady, 0) }, Purpose::Resist(effects), step);
        }
        if daze > 0 && was_hurt {
            self.stir(me, step);
        }
    }

    /// A dazed player who has been hurt rolls to wake.
    pub(in crate::rules) fn stir(&mut self, me: CombatantId, step: &mut Step) {
        if let (daze @ 1.., false) = (self.level(me, Status::Dazed), self[me].is_enemy()) {
            self.check(me, &self.call(Use::Steady, 0), Purpose::Rouse(daze), step);
        }
    }

    pub(in crate::rules) fn resist(
        &mut self,
        me: CombatantId,
        effects: Vec<Effect>,
        grades: u32,
        step: &mut Step,
    ) {
        for effect in effects {
            match effect.steadied(grades) {
                Effect { turns: 0, status, .. } => step.note(me, Note::Negated(status)),
                left => self.afflict(me, left, step),
            }
        }
    }

    /// It is the one action of someone who is dazed or stunned.
    pub(in crate::rules) fn plan_steadying(&self, me: CombatantId) -> Plan<Play> {
        match self.must_be_free_to_act(me) {
            Err(Refusal::Helpless) => {}
            other => other?,
        }
        self.ailments(me).first().ok_or(Refusal::NothingToSteady)?;
        play(move |battle, step| {
            let haste = battle.act(me, Act::Steady, step);
            battle.check(me, &battle.call(Use::Steady, haste), Purpose::Steady, step);
        })
    }

    pub(in crate::rules) fn steady(&mut self, me: CombatantId, grades: u32, step: &mut Step) {
        let (ailments, mut done) = (self.ailments(me), Vec::new());
        for &Effect { status, .. } in ailments.iter().filter(|_| grades > 0) {
            if !done.contains(&status) {
                self.ease(me, status, |it| it.steadied(grades), step);
                done.push(status);
            }
        }
        if ailments.iter().all(|it| it.turns < grades) {
            self.make_it_free(me, step);
        }
    }

    /// At the start of the victim's turn. An enemy rolls on neither side: the level says how hard it is.
    pub(in crate::rules) fn work_charm(&mut self, victim: CombatantId, step: &mut Step) {
        let Some(&Effect { level, by, .. }) = self.effect(victim, Status::Charmed) else { return };
        step.note(victim, Note::FeelsTheCharm);
        match by.filter(|&by| !self[by].is_enemy()) {
            Some(charmer) => self.check(
                charmer,
                &Call { dice: level as i32, ..self.call(Use::Charm, 0) },
                Purpose::Charm(victim),
                step,
            ),
            None if self[victim].is_enemy() => self.go_astray(victim, step),
            None => {
                let successes = (0..)
                    .find(|&successes| crate::rules::paper::checks::roll::grade_of(successes) >= level)
                    .unwrap_or(0);
                self.check(victim, &self.call(Use::Steady, 0), Purpose::Defy(successes), step);
            }
        }
    }

    /// Between players it is opposed: more successes win, then the higher stat, then the one who resists.
    pub(in crate::rules) fn press_charm(&mut self, check: &Check, victim: CombatantId, step: &mut Step) {
        let wins_ties =
            self.stat(check.by, check.skill) > self.stat(victim, self.rules.skill_for(Use::Steady));
        match check.net() {
            0 => step.note(check.by, Note::Failed),
            _ if self[victim].is_enemy() => self.go_astray(victim, step),
            _ => self.check(
                victim,
                &self.call(Use::Steady, 0),
                Purpose::Defy(opposed_successes(check) + u32::from(wins_ties)),
                step,
            ),
        }
    }

    pub(in crate::rules) fn defy_charm(&mut self, check: &Check, needed: u32, step: &mut Step) {
        if opposed_successes(check) < needed {
            self.go_astray(check.by, step);
        }
    }

    /// Our ruling, for a turn that is not one's own: the cheapest attack on the nearest ally, or with none, nothing.
    pub(in crate::rules) fn go_astray(&mut self, who: CombatantId, step: &mut Step) {
        if self.scene.turn.as_ref().is_none_or(|turn| turn.who != who) {
            return;
        }
        step.note(who, Note::Astray);
        self.forgo_actions();
        let place = |id| self.scene.line.iter().position(|&other| other == id).unwrap_or(0);
        let victim = self.allies(who).min_by_key(|&ally| place(ally).abs_diff(place(who)));
        if let Some((victim, technique)) = victim.zip(self.plainest_attack(who)) {
            let least = self.rules.times(&technique, Mechanic::Unwieldy);
            self.use_at_grade(who, &technique, victim, least, true, step);
        }
    }
}

/// A grade that was bought, or that a stylish move needs, is worth two.
fn opposed_successes(check: &Check) -> u32 {
    (check.roll.successes() + 2 * check.effort).saturating_add_signed(-2 * check.handicap)
}
