//! What goes into a check: the skill and its specialisations, statuses, help, and another way of making it.

use serde::{Deserialize, Serialize};

use super::check::Call;
use crate::names;
use crate::rules::draft::Plan;
use crate::rules::paper::{
    Ability, Battle, CombatantId, Note, Play, Pool, Refusal, SkillId, Specialty, SpecialtyId, Status, Step,
    Unlocked, Use, play,
};
use crate::rules::{Draft, Topic};

/// How someone has said that they will make their next check.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Method {
    #[default]
    Plain,
    Stylish,
    Substitute(Unlocked),
    Enhance(Unlocked),
}

/// What has been promised to someone's next check.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Help {
    Ally(CombatantId),
    Cheer(CombatantId),
    Magic(CombatantId, Unlocked),
    Gm(i32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Skill(SkillId),
    Specialty(SpecialtyId),
    Statuses,
    Helper(CombatantId),
    Magic,
    Situation,
    Gear,
}

/// A check before its dice are rolled.
pub(super) struct Makings {
    pub skill: SkillId,
    pub dice: Vec<(Source, i32)>,
    pub nudges: u32,
    pub is_stylish: bool,
    pub fp: u32,
    /// Whether everything that was prepared for it could be used.
    pub is_suited: bool,
}

impl Makings {
    pub fn size(&self) -> i32 {
        self.dice.iter().map(|(_, dice)| dice).sum()
    }
}

impl Battle {
    /// The dice and the nudges that someone would have, unaided. `what` is the name of a use or of a technique.
    pub fn pool(&self, id: CombatantId, skill: SkillId, what: &str) -> (i32, u32) {
        let own = self.own_makings(id, skill, what);
        (own.size(), own.nudges)
    }

    pub fn pool_for(&self, id: CombatantId, what: Use) -> (i32, u32) {
        self.pool(id, self.rules.skill_for(what), what.into())
    }

    pub(in crate::rules) fn specialties(
        &self,
        id: CombatantId,
        skill: SkillId,
        what: &str,
    ) -> Vec<SpecialtyId> {
        let counts = |place: u8, it: &Specialty| {
            it.skill == skill
                && (self[id].claimed == Some(SpecialtyId(place))
                    || it.always_for.iter().any(|name| names::alike(name, what)))
        };
        (0..)
            .zip(&self[id].sheet.specialties)
            .filter(|&(place, it)| counts(place, it))
            .map(|(place, _)| SpecialtyId(place))
            .collect()
    }

    pub(in crate::rules) fn stat(&self, id: CombatantId, skill: SkillId) -> u32 {
        let stat = self.rules.skill(skill).stat;
        self[id].sheet.stat(stat).saturating_add_signed(self.shift(id, Ability::Stat(stat)))
    }

    fn dice_from_statuses(&self, id: CombatantId, skill: SkillId) -> i32 {
        let haze = if self.rules.skill(skill).needs_senses { self.level(id, Status::Disoriented) } else { 0 };
        self.shift(id, Ability::Skill(skill)) - haze as i32
    }

    fn dice_from_gear(&self, id: CombatantId, skill: SkillId) -> Option<(Source, i32)> {
        self[id].gear().2.filter(|&(other, _)| other == skill).map(|(_, dice)| (Source::Gear, dice as i32))
    }

    fn own_makings(&self, id: CombatantId, skill: SkillId, what: &str) -> Makings {
        let mut dice = vec![(Source::Skill(skill), self[id].sheet.skill(skill) as i32)];
        dice.extend(self.specialties(id, skill, what).into_iter().map(|it| (Source::Specialty(it), 1)));
        dice.extend(self.dice_from_gear(id, skill));
        dice.push((Source::Statuses, self.dice_from_statuses(id, skill)));
        Makings { skill, dice, nudges: self.stat(id, skill), is_stylish: false, fp: 0, is_suited: true }
    }

    /// What is temporary comes on top of what was unlocked, for nothing.
    pub(super) fn spell_makings(&self, id: CombatantId, unlocked: Unlocked) -> Makings {
        let skill = self.rules.skill_for(Use::Magic);
        let mut dice = vec![
            (Source::Skill(skill), unlocked.dice as i32),
            (Source::Statuses, self.dice_from_statuses(id, skill)),
        ];
        dice.extend(self.dice_from_gear(id, skill));
        let nudges = unlocked
            .spirit
            .saturating_add_signed(self.shift(id, Ability::Stat(self.rules.skill(skill).stat)));
        Makings { skill, dice, nudges, is_stylish: false, fp: unlocked.fp, is_suited: true }
    }

    /// A method that does not suit the check, or can no longer be paid for, is passed over. Magic helps no other
    /// magic, and nothing that would give FP or SP.
    pub(super) fn makings(&self, id: CombatantId, call: &Call, gives_points: bool) -> Makings {
        let &Call { skill, what, spell, .. } = call;
        let mut own = spell
            .map_or_else(|| self.own_makings(id, skill, what), |unlocked| self.spell_makings(id, unlocked));
        let takes_magic = |skill| skill != self.rules.skill_for(Use::Magic) && !gives_points;
        let is_open = |it: Unlocked| takes_magic(skill) && it.fp <= self[id].has(Pool::Fp);
        let trained: i32 = own
            .dice
            .iter()
            .filter(|(source, _)| !matches!(source, Source::Statuses | Source::Gear))
            .map(|(_, dice)| dice)
            .sum();
        let (perform, mut is_suited) = (self.rules.skill_for(Use::Stylish), true);
        match self[id].method {
            Method::Substitute(unlocked) if is_open(unlocked) => own = self.spell_makings(id, unlocked),
            Method::Enhance(unlocked) if is_open(unlocked) && trained > 0 => {
                own.fp = unlocked.fp;
                self.add_help(&mut own, Help::Magic(id, unlocked), what);
            }
            Method::Stylish if skill != perform => {
                own = Makings {
                    is_stylish: true,
                    fp: own.fp,
                    ..self.own_makings(id, perform, Use::Stylish.into())
                };
                own.dice[0].1 = own.dice[0].1.min(trained);
            }
            method => is_suited = method == Method::Plain,
        }
        for &help in &self[id].help {
            if takes_magic(own.skill) || !matches!(help, Help::Magic(..)) {
                self.add_help(&mut own, help, what);
            } else {
                is_suited = false;
            }
        }
        Makings { is_suited, ..own }
    }

    fn add_help(&self, makings: &mut Makings, help: Help, what: &str) {
        let (source, dice, nudges) = match help {
            Help::Ally(by) => match self.pool(by, makings.skill, what) {
                (dice @ 1.., nudges) => (Source::Helper(by), dice / 2, nudges),
                _ => return,
            },
            Help::Cheer(by) => (Source::Helper(by), self.pool_for(by, Use::Cheer).0.max(0) / 2, 0),
            Help::Magic(_, unlocked) => (Source::Magic, unlocked.dice as i32 / 2, unlocked.spirit),
            Help::Gm(dice) => (Source::Situation, dice, 0),
        };
        makings.dice.push((source, dice));
        makings.nudges += nudges;
    }

    pub(in crate::rules) fn plan_style(&self, me: CombatantId) -> Plan<Play> {
        self.must_be_up(me)?;
        (!self[me].was_stylish && self[me].method != Method::Stylish)
            .then_some(())
            .ok_or(Refusal::AlreadyStylish)?;
        play(move |battle, step| battle.prepare(me, Method::Stylish, step))
    }

    pub(in crate::rules) fn prepare(&mut self, me: CombatantId, method: Method, step: &mut Step) {
        self[me].method = method;
        step.note(me, Note::Prepared(method));
    }

    /// Whether it is relevant is for the table to judge.
    pub(in crate::rules) fn plan_claim(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_up(me)?;
        let own = (0..self[me].sheet.specialties.len() as u8).map(SpecialtyId);
        let claimed =
            choice.ask(Topic::Specialty).confirmed().among(own.filter(|&it| Some(it) != self[me].claimed))?;
        play(move |battle, step| {
            battle[me].claimed = Some(claimed);
            step.note(me, Note::Claimed(claimed));
        })
    }
}
