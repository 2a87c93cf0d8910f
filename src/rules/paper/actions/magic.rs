//! Spontaneous magic, in its five forms: what it costs to unlock, and what each form begins as.

use serde::{Deserialize, Serialize};

use crate::rules::choice::options;
use crate::rules::draft::{Plan, none_or};
use crate::rules::paper::{
    Act, Battle, Call, CombatantId, Deed, Design, Effect, Help, Mechanic, Method, Nature, Payload, Play,
    Pool, Purpose, Quality, Refusal, Shop, SpecialtyId, Status, Step, Taken, Technique, Use, Work, play,
};
use crate::rules::{Draft, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MagicRule {
    /// FP for each unit: plainly, with a specialisation, and for someone Efficient.
    pub prices: [u32; 3],
    /// The points of the stat that a unit unlocks, along with one die.
    pub nudges: u32,
    /// How many times its usual upkeep an enchantment costs.
    pub upkeep: u32,
}

options! {
    Spell {
        Technique,
        Enchantment,
        Curse,
        Substitute,
        Enhance,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Unlocked {
    pub dice: u32,
    pub spirit: u32,
    pub fp: u32,
}

impl Battle {
    /// `None` for more units than would unlock anything.
    pub fn unlock(&self, me: CombatantId, units: u32, is_specialised: bool) -> Option<Unlocked> {
        let (rule, skill, sheet) = (&self.rules.magic, self.rules.skill_for(Use::Magic), &self[me].sheet);
        let (dice, spirit) =
            (sheet.skill(skill) + u32::from(is_specialised), sheet.stat(self.rules.skill(skill).stat));
        let price = rule.prices[if self.is(me, Nature::Efficient) { 2 } else { usize::from(is_specialised) }];
        let fp = units * price * if self.is(me, Nature::Devotion) { 2 } else { 1 };
        (units <= dice.max(spirit.div_ceil(rule.nudges)).max(1)).then_some(Unlocked {
            dice: dice.min(units),
            spirit: spirit.min(units * rule.nudges),
            fp,
        })
    }

    /// A specialisation is the caster's to claim, as with any check.
    fn pick_units(&self, me: CombatantId, choice: &Draft) -> Plan<Unlocked> {
        let own = (0..)
            .zip(&self[me].sheet.specialties)
            .filter(|(_, it)| it.skill == self.rules.skill_for(Use::Magic));
        let claimed = self[me].claimed.filter(|id| own.clone().any(|(place, _)| place == id.0));
        choice.ask(Topic::Specialty).usually(claimed).leading(
            none_or(own.map(|(place, _)| SpecialtyId(place))),
            |claimed| {
                let all: Vec<_> =
                    (1..).map_while(|units| self.unlock(me, units, claimed.is_some())).collect();
                let units =
                    choice.ask(Topic::Units).confirmed().checked((1..=all.len() as i32).rev(), |units| {
                        self.must_afford(me, Pool::Fp, all[units as usize - 1].fp)
                    })?;
                Ok(all[units as usize - 1])
            },
        )
    }

    pub(in crate::rules) fn pick_enchantment(
        &self,
        choice: &Draft,
        check: impl Fn(Status) -> Result<(), Refusal>,
    ) -> Plan<Status> {
        choice.ask(Topic::Quality).leading(self.rules.quality_ids(), |id| {
            let with = |element| Status::Enchanted(Quality { id, element });
            if !self.rules.quality(id).nature.is_some_and(Nature::needs_an_element) {
                return Ok(check(with(None)).map(|()| with(None))?);
            }
            Ok(with(Some(
                choice
                    .ask(Topic::Element)
                    .checked(self.rules.element_ids(), |element| check(with(Some(element))))?,
            )))
        })
    }

    pub(in crate::rules) fn plan_spell(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_up(me)?;
        // So that no form and no target leads to a dead end.
        let is_specialised =
            self[me].sheet.specialties.iter().any(|it| it.skill == self.rules.skill_for(Use::Magic));
        self.must_afford(me, Pool::Fp, self.unlock(me, 1, is_specialised).map_or(0, |it| it.fp))?;
        choice.ask(Topic::Form).confirmed().leading(Spell::ALL.iter().copied(), |form| match form {
            Spell::Substitute => {
                let unlocked = self.pick_units(me, choice)?;
                play(move |battle, step| battle.prepare(me, Method::Substitute(unlocked), step))
            }
            Spell::Enhance => self.plan_enhancing(me, choice),
            _ => self.plan_casting(me, form, choice),
        })
    }

    /// One's own check is enhanced as it is made. Enhancing an ally's is an assist, and takes an action.
    fn plan_enhancing(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let ally =
            choice.ask(Topic::Target).usually(me).checked([me].into_iter().chain(self.allies(me)), |id| {
                if id == me { Ok(()) } else { self.must_be_free_to_act(me) }
            })?;
        let unlocked = self.pick_units(me, choice)?;
        play(move |battle, step| {
            if ally == me {
                return battle.prepare(me, Method::Enhance(unlocked), step);
            }
            battle.assist(me, ally, Help::Magic(me, unlocked), step);
            battle.spend(me, Pool::Fp, unlocked.fp, step);
        })
    }

    fn plan_casting(&self, me: CombatantId, form: Spell, choice: &Draft) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        if form != Spell::Enchantment {
            self.must_be_in_battle()?;
        }
        let aim = match form {
            Spell::Enchantment => {
                let target = choice.ask(Topic::Target).among(
                    [me].into_iter().chain(self.allies(me)).chain(self.foes(me).filter(|_| !self.is_lull())),
                )?;
                Some((target, self.pick_enchantment(choice, |_| Ok(()))?))
            }
            Spell::Curse => Some(choice.ask(Topic::Target).leading(self.foes(me), |target| {
                self.cursable(&[target]).first().ok_or(Refusal::NothingToCurse(target))?;
                Ok((target, Status::Cursed(choice.ask(Topic::Quality).among(self.cursable(&[target]))?)))
            })?),
            _ => None,
        };
        let unlocked = self.pick_units(me, choice)?;
        play(move |battle, step| {
            let haste = battle.act(me, Act::Cast { form, aim }, step);
            let call = Call { spell: Some(unlocked), ..battle.call(Use::Magic, haste) };
            battle.check(me, &call, Purpose::Spell(battle.spell(me, form, aim, unlocked)), step);
        })
    }

    /// As it is before any grade is spent on it.
    fn spell(
        &self,
        me: CombatantId,
        form: Spell,
        aim: Option<(CombatantId, Status)>,
        unlocked: Unlocked,
    ) -> Shop {
        let (strength, name) = (unlocked.dice.max(unlocked.spirit).max(1), Text::from(format!("{form:?}")));
        let effects = Vec::from_iter(aim.map(|(_, status)| Effect::new(status, 1, strength)));
        let deed = Deed::new(
            me,
            name,
            Payload { effects, is_homing: true, ..Payload::default() },
            aim.map(|(target, _)| target),
        );
        let work = match form {
            Spell::Enchantment => Work::Enchantment(unlocked.fp),
            Spell::Curse => Work::Curse,
            _ => {
                let ranged = self
                    .rules
                    .trait_ids()
                    .find(|&id| self.rules.trait_rule(id).does == Some(Mechanic::Ranged));
                let traits = Vec::from_iter(ranged.map(|id| Taken { cost: 0, ..self.rules.take(id, 1) }));
                let technique = Technique { name: "Spell".into(), traits, ..Technique::default() };
                Work::Design(Design {
                    technique,
                    is_spell: true,
                    grade: 1,
                    power: 1,
                    budget: 0,
                    most_traits: strength,
                })
            }
        };
        Shop { points: 0, deed, work }
    }

    /// What the casting cost pays first. One that cannot be paid for ends.
    pub(in crate::rules) fn keep_up_enchantments(&mut self, id: CombatantId, step: &mut Step) {
        if !self[id].effects.iter().any(|it| matches!(it.status, Status::Enchanted(_))) {
            self[id].prepaid = 0;
        }
        for Effect { status, .. } in self[id].effects.clone() {
            let Status::Enchanted(quality) = status else { continue };
            let due = self.rules.quality(quality.id).upkeep * self.rules.magic.upkeep;
            let prepaid = due.min(self[id].prepaid);
            self[id].prepaid -= prepaid;
            match self.must_afford(id, Pool::Fp, due - prepaid) {
                Ok(()) => self.spend(id, Pool::Fp, due - prepaid, step),
                Err(_) => self.cure(id, status, step),
            }
        }
    }
}
