//! Using a technique: paying for it, its primary check, and its secondary.

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, Call, Check, CombatantId, Deed, Force, Mechanic, Note, Play, Purpose, Refusal, Shop,
    SkillId, Status, Step, Technique, TechniqueId, Use, Work, play,
};
use crate::rules::{Draft, Topic};

impl Battle {
    pub(in crate::rules) fn plan_technique(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_able_to_attack(me)?;
        let (techniques, turn) = (self.techniques(me), self.scene.turn.as_ref());
        let (first_strike, provoker) = (
            turn.and_then(|it| it.first_strike),
            turn.and_then(|it| it.must_attack).filter(|&id| self.could_strike(me, id)),
        );
        choice.ask(Topic::Technique).leading(techniques.iter().map(|(id, _)| *id), |id| {
            let technique = techniques[usize::from(id.0)].1.clone();
            self.must_be_ready(me, id)?;
            if self.is_hostile(&technique) {
                self.must_be_in_battle()?;
            }
            (first_strike.is_none() || self.cost(me, id).1 == 0).then_some(()).ok_or(Refusal::FirstStrike)?;
            let (candidates, ask) = (self.candidates(me, &technique), choice.ask(Topic::Target));
            let is_moot = first_strike.is_none() && self.affects_them_all(&technique, &candidates);
            let target = if is_moot { ask.always(candidates.first().copied()) } else { ask }.checked(
                candidates,
                |target| match provoker {
                    Some(provoker) if provoker != target || !self.singles_out(&technique) => {
                        Err(Refusal::MustAttack(provoker))
                    }
                    _ if first_strike.is_some() => Ok(()),
                    _ => self.must_reach(me, &technique, target),
                },
            )?;
            play(move |battle, step| battle.use_technique(me, (id, technique), target, step))
        })
    }

    pub(in crate::rules) fn use_technique(
        &mut self,
        me: CombatantId,
        (id, technique): (TechniqueId, Technique),
        target: CombatantId,
        step: &mut Step,
    ) {
        let (first_strike, (pool, cost)) =
            (self.scene.turn.as_ref().and_then(|turn| turn.first_strike), self.cost(me, id));
        let act =
            Act::Technique { name: technique.name.clone(), target, is_first_strike: first_strike.is_some() };
        let haste = self.act(me, act, step);
        let mut bans = technique.traits.iter().map(|it| Some(it.id)).chain([None]).map(Status::Disarmed);
        if bans.any(|ban| self.succumbs(me, ban, step)) {
            return step.note(me, Note::Failed);
        }
        self.spend(me, pool, cost, step);
        if let turns @ 1.. = self.rules.times(&technique, Mechanic::Cooldown) {
            // The end of this very turn takes one.
            let cooling = (!self.is_lull()).then_some((id, turns + 1));
            self[me].cooling.extend(cooling);
        }
        let enemys = self[me].is_enemy().then(|| self.rules.top_secondary(&technique).max(1));
        match first_strike.or(self.improvised_grade(me, id)).or(enemys) {
            Some(grade) => self.use_at_grade(me, &technique, target, grade, first_strike.is_some(), step),
            None if self.deals_damage(&technique) => {
                let handicap = haste as i32 + self.rules.times(&technique, Mechanic::Unwieldy) as i32
                    - self.rules.times(&technique, Mechanic::Simple) as i32;
                let (name, skill) = (technique.name.clone(), self.primary_skill(&technique));
                let dice = self.edge_over_targets(&self.at_best(me, &technique, target).targets, Use::Guard);
                self.check(
                    me,
                    &Call { skill, what: &name, handicap, dice, spell: None },
                    Purpose::Primary { technique, target },
                    step,
                );
            }
            None => {
                let deed = self.blow(me, &technique, target, self.force(me, 0));
                self.make_secondary(technique, deed, haste, step);
            }
        }
    }

    pub fn primary_skill(&self, technique: &Technique) -> SkillId {
        let is_ranged = self.rules.has(technique, Mechanic::Ranged);
        technique.primary.unwrap_or(self.rules.skill_for(if is_ranged { Use::Ranged } else { Use::Attack }))
    }

    pub fn secondary_skill(&self, me: CombatantId, technique: &Technique) -> Option<SkillId> {
        let best = self
            .rules
            .secondary_skills(technique)
            .min_by_key(|&skill| std::cmp::Reverse(self.pool(me, skill, &technique.name)));
        best.map(|best| technique.secondary.unwrap_or(best))
    }

    /// With no dice: one grade stands for both checks.
    pub(in crate::rules) fn use_at_grade(
        &mut self,
        me: CombatantId,
        technique: &Technique,
        target: CombatantId,
        grades: u32,
        is_narrow: bool,
        step: &mut Step,
    ) {
        self.use_with(me, technique, target, Force { is_narrow, ..self.force(me, grades) }, step);
    }

    pub(in crate::rules) fn use_with(
        &mut self,
        me: CombatantId,
        technique: &Technique,
        target: CombatantId,
        force: Force,
        step: &mut Step,
    ) {
        let times = |mechanic| if self[me].is_enemy() { 0 } else { self.rules.times(technique, mechanic) };
        let (primary, secondary) =
            match (force.grades + times(Mechanic::Simple)).checked_sub(times(Mechanic::Unwieldy)) {
                _ if !self.deals_damage(technique) => {
                    (Some(0), force.grades.saturating_sub(times(Mechanic::Unwieldy)))
                }
                primary => {
                    (primary.filter(|&grades| self.is_enough(technique, force.power, grades)), force.grades)
                }
            };
        let Some(grades) = primary else { return self.misfire(me, technique, step) };
        let mut deed = self.blow(me, technique, target, Force { grades, ..force });
        if !self.rules.add_secondary(technique, &mut deed.payload, secondary) && !self.deals_damage(technique)
        {
            step.note(me, Note::Failed);
        }
        self.leave_to_the_gm(me, technique, step);
        self.deliver(deed, step);
    }

    fn is_enough(&self, technique: &Technique, power: u32, grades: u32) -> bool {
        !self.rules.has(technique, Mechanic::Commitment) || grades >= self.rules.top_primary(technique, power)
    }

    /// It still costs its user whatever it would have.
    fn misfire(&mut self, me: CombatantId, technique: &Technique, step: &mut Step) {
        step.note(me, Note::Failed);
        let deed = self.blow(me, technique, me, self.force(me, 0));
        self.deliver(Deed { targets: Vec::new(), strikes: Vec::new(), ..deed }, step);
    }

    fn leave_to_the_gm(&self, me: CombatantId, technique: &Technique, step: &mut Step) {
        let unapplied = technique.traits.iter().filter(|it| self.rules.trait_rule(it.id).does.is_none());
        unapplied.for_each(|&taken| step.note(me, Note::LeftToGm(taken)));
    }

    pub(in crate::rules) fn follow_primary(
        &mut self,
        check: &Check,
        technique: Technique,
        target: CombatantId,
        stars: u32,
        step: &mut Step,
    ) {
        let me = check.by;
        if check.roll.is_botched
            || check.margin() < 0
            || !self.is_enough(&technique, self[me].power(), check.net())
        {
            return self.misfire(me, &technique, step);
        }
        let deed = self.blow(me, &technique, target, self.force(me, check.net()));
        self.open_shop(Shop { points: stars, deed, work: Work::Primary(technique, target, check.net()) });
    }

    pub(in crate::rules) fn make_secondary(
        &mut self,
        technique: Technique,
        deed: Deed,
        haste: u32,
        step: &mut Step,
    ) {
        let Some(skill) = self.secondary_skill(deed.by, &technique) else {
            self.leave_to_the_gm(deed.by, &technique, step);
            return self.deliver(deed, step);
        };
        let unwieldy =
            if self.deals_damage(&technique) { 0 } else { self.rules.times(&technique, Mechanic::Unwieldy) };
        let name = technique.name.clone();
        let dice = self.edge_over_targets(&deed.targets, Use::Steady);
        let call = Call { skill, what: &name, handicap: (haste + unwieldy) as i32, dice, spell: None };
        self.check(deed.by, &call, Purpose::Secondary { technique, deed }, step);
    }

    pub(in crate::rules) fn follow_secondary(
        &mut self,
        technique: &Technique,
        mut deed: Deed,
        grades: u32,
        stars: u32,
        step: &mut Step,
    ) {
        if !self.rules.add_secondary(technique, &mut deed.payload, grades) {
            step.note(deed.by, Note::NoSecondary);
        }
        self.leave_to_the_gm(deed.by, technique, step);
        self.open_shop(Shop { points: stars, deed, work: Work::Secondary });
    }
}
