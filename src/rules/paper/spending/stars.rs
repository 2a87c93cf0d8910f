//! What Star Power buys.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, Check, CombatantId, Deed, Design, Event, Handful, Job, Note, Payload, Play, Pool, Refusal,
    Shop, Step, Technique, Work, play,
};
use crate::rules::{Draft, Field, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StarRule {
    pub most: u32,
    pub price: u32,
    /// The d6 of a Second Wind, for each time that the price is paid.
    pub wind: u32,
}

/// So many improvised techniques can be kept in a scene.
const IMPROVISED: usize = 8;

impl Battle {
    fn must_have_stars(&self, me: CombatantId) -> Result<(), Refusal> {
        self.must_afford(me, Pool::Sp, self.rules.stars.price)
    }

    /// For a Critical Failure, an ally who could have it rolled again.
    pub fn rescuer(&self, check: &Check) -> Option<CombatantId> {
        self.allies(check.by).find(|&id| check.roll.is_botched && self.must_have_stars(id).is_ok())
    }

    /// How many times over the price is paid. Its key is the Star Power.
    fn pick_stake(&self, me: CombatantId, choice: &Draft) -> Plan<u32> {
        self.must_have_stars(me)?;
        let price = self.rules.stars.price;
        Ok(choice
            .ask(Topic::Amount)
            .confirmed()
            .among((1..=self[me].has(Pool::Sp) / price).map(|times| (times * price) as i32))?
            .unsigned_abs()
            / price)
    }

    /// On anyone's check that is still on the table.
    pub(in crate::rules) fn plan_trying_again(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_up(me).and(self.must_have_stars(me))?;
        let rollers: Vec<_> = self.present().filter(|&id| self.check_of(id).is_ok()).collect();
        rollers.first().ok_or(Refusal::NoCheck)?;
        let of = choice.ask(Topic::Target).usually(me).among(rollers)?;
        let roll = &self.check_of(of)?.roll;
        let handful = choice
            .ask(Topic::Dice)
            .confirmed()
            .among(Handful::ALL.iter().copied().filter(|&it| roll.picks_up(it) > 0))?;
        play(move |battle, step| {
            step.note(me, Note::TriesAgain(of));
            battle.spend(me, Pool::Sp, battle.rules.stars.price, step);
            battle.revise(of, step, |_, check, step| {
                check.roll.reroll(handful, step.dice);
                check.has_cost_stars = true;
                step.tell(Event::Rolled { by: of, sources: check.sources.clone(), roll: check.roll.clone() });
            });
        })
    }

    pub(in crate::rules) fn plan_effort(&self, me: CombatantId) -> Plan<Play> {
        (!self.check_of(me)?.roll.is_botched)
            .then_some(())
            .ok_or(Refusal::Botched)
            .and(self.must_have_stars(me))?;
        play(move |battle, step| {
            step.note(me, Note::Effort);
            battle.spend(me, Pool::Sp, battle.rules.stars.price, step);
            battle.revise(me, step, |_, check, _| {
                (check.effort, check.has_cost_stars) = (check.effort + 1, true)
            });
        })
    }

    /// Someone who is down can take one, and stays down.
    pub(in crate::rules) fn plan_second_wind(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        if self[me].is_down {
            self.must_have_turn(me)?
        } else {
            self.must_be_free_to_act(me)?
        }
        let times = self.pick_stake(me, choice)?;
        play(move |battle, step| {
            battle.act(me, Act::SecondWind, step);
            battle.spend(me, Pool::Sp, times * battle.rules.stars.price, step);
            let faces: Vec<_> =
                (0..times * battle.rules.stars.wind).map(|_| step.dice.roll(6) as u8).collect();
            battle.assign(me, Job::Wind(faces.iter().map(|&face| u32::from(face)).sum()));
            step.note(me, Note::Wind(faces));
        })
    }

    pub(in crate::rules) fn plan_recovery(&self, me: CombatantId, points: u32, choice: &Draft) -> Plan<Play> {
        let hp = choice.ask(Topic::Amount).among((0..=self.lacks(me, Pool::Hp).min(points) as i32).rev())?;
        play(move |battle, step| {
            battle.relieve(me);
            battle.recover(me, points, hp.unsigned_abs(), step);
        })
    }

    pub(in crate::rules) fn recover(&mut self, me: CombatantId, points: u32, hp: u32, step: &mut Step) {
        self.gain(me, Pool::Hp, hp, step);
        self.gain(me, Pool::Fp, points - hp, step);
    }

    pub(in crate::rules) fn plan_improvising(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_in_battle().and(self.must_be_free_to_act(me))?;
        (self.scene.improvised.len() < IMPROVISED).then_some(()).ok_or(Refusal::TooManyImprovised)?;
        let times = self.pick_stake(me, choice)?;
        let [name] = choice.write([Field { limit: limits::NAME, ..Field::phrase(Topic::Name) }])?;
        play(move |battle, step| {
            let stars = times * battle.rules.stars.price;
            battle.act(me, Act::Improvise(name.clone()), step);
            battle.spend(me, Pool::Sp, stars, step);
            let mut technique = Technique { name: name.clone(), ..Technique::default() };
            let own = battle[me].sheet.techniques.iter().flat_map(|it| &it.traits);
            let defaults = own.filter(|it| it.cost == 0 && battle.rules.trait_rule(it.id).cost > 0);
            defaults.take(1).for_each(|&taken| technique.add(taken));
            let design = Design {
                technique,
                is_spell: false,
                grade: times,
                power: battle[me].power(),
                budget: stars / 2,
                most_traits: times,
            };
            battle.open_shop(Shop {
                points: 0,
                deed: Deed::new(me, name, Payload::default(), []),
                work: Work::Design(design),
            });
        })
    }

    /// At any time, and only ever by its owner.
    pub(in crate::rules) fn plan_sharing(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_afford(me, Pool::Sp, 1)?;
        let mut allies: Vec<_> = self.group(me).filter(|&id| id != me && self[me].exit.is_none()).collect();
        allies.retain(|&id| self.lacks(id, Pool::Sp) > 0);
        allies.first().ok_or(Refusal::NoAlly)?;
        let ally = choice.ask(Topic::Target).among(allies)?;
        let stars = choice
            .ask(Topic::Amount)
            .confirmed()
            .among(1..=self[me].has(Pool::Sp).min(self.lacks(ally, Pool::Sp)) as i32)?
            .unsigned_abs();
        play(move |battle, step| {
            battle.spend(me, Pool::Sp, stars, step);
            battle.gain(ally, Pool::Sp, stars, step);
            battle.revise_if_rolling(ally);
        })
    }

    /// So that their prompt offers what they can now afford.
    fn revise_if_rolling(&mut self, id: CombatantId) {
        if let Some(job) = self.check_of(id).is_ok().then(|| self.relieve(id)).flatten() {
            self.assign(id, job);
        }
    }
}
