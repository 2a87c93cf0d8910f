//! The actions that are worth weighing on a turn, each with what it can be expected to bring.

use super::turn::STOCKPILE;
use super::{Mind, best};
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Effect, Forecast, Place, Role, SkillId, Spread, StuntId, Timing,
};
use crate::rules::odds::Throw;
use crate::rules::{Choice, Topic, Verb};

type Prospect = (f64, Choice);

/// Taking a fighter out. A chance of one in two is worth more than any other action.
const KNOCKOUT: f64 = 10.0;
/// For each weight class of a minion that it fells, which would have made an advantage in every exchange.
const FELLED: f64 = 3.0;
/// For calling minions at all, and for each weight class that comes.
const SUMMONED: (f64, f64) = (3.0, 1.5);
/// How far an opponent's stockpile must be ahead of its own before it stops to clear it.
const ALARMING_LEAD: i32 = 3;

impl Mind<'_> {
    fn plainly(verb: Verb) -> Choice {
        Choice::new(verb).with(Topic::Stunt, None::<StuntId>).with(Topic::Spread, Spread::One)
    }

    /// Each usual attack on `target`, with its rating, whether or not it reaches.
    pub(super) fn plain_attacks(self, target: CharacterId) -> impl Iterator<Item = (i32, Choice)> {
        let rules = self.conflict.rules();
        rules.skill_ids().filter(move |&skill| self.conflict.has_skill(self.me, skill)).flat_map(
            move |skill| {
                let choice = move |harm| {
                    Self::plainly(Verb::Attack)
                        .with(Topic::Target, target)
                        .with(Topic::Skill, skill)
                        .with(Topic::Harm, harm)
                };
                rules
                    .skill(skill)
                    .attacks
                    .iter()
                    .map(move |attack| (self.conflict.rating(self.me, skill), choice(attack.harm)))
            },
        )
    }

    fn stunt_attacks(self, target: CharacterId) -> impl Iterator<Item = (Option<StuntId>, Choice)> {
        self.stunts_for(Timing::BeforeTheDice).filter_map(move |id| {
            let stunt = self.conflict.stunt(self.me, id)?;
            let choice =
                Choice::new(Verb::Attack).with(Topic::Stunt, id).with(Topic::Skill, stunt.conditions.skill?);
            let there = self.conflict.zone(target);
            let is_safe = || {
                stunt.has(&Effect::Spares)
                    || self.conflict.team(self.me).all(|own| self.conflict.zone(own) != there)
            };
            let is_an_attack = |skill| !self.conflict.rules().skill(skill).attacks.is_empty();
            match stunt.has(&Effect::ZoneAttack) {
                _ if !stunt.replaces().unwrap_or(stunt.conditions.skill).is_some_and(is_an_attack) => None,
                true if !is_safe()
                    || stunt.conditions.same_zone == Some(true) && !stunt.has(&Effect::Spares) =>
                {
                    None
                }
                true => Some((Some(id), choice.with(Topic::Spread, Spread::Zone).with(Topic::Zone, there))),
                false => {
                    Some((Some(id), choice.with(Topic::Spread, Spread::One).with(Topic::Target, target)))
                }
            }
        })
    }

    /// Those on minions and NPCs count only while a fighter can be attacked too, so that they never pin it down.
    pub(super) fn attacks(self) -> Vec<Prospect> {
        let on = |target| {
            let top = self.plain_attacks(target).map(|(rating, _)| rating).max().unwrap_or(0);
            let plain = self
                .plain_attacks(target)
                .filter(move |&(rating, _)| self.conflict.rules().is_trained(rating) || rating == top);
            plain.map(|(_, choice)| (None, choice)).chain(self.stunt_attacks(target)).filter_map(
                |(stunt, choice)| {
                    let forecast = self.conflict.forecast(self.actor(), &choice).pop()?;
                    Some((self.attack_worth(&forecast)? - self.price(stunt), choice))
                },
            )
        };
        let mut prospects: Vec<_> = self.conflict.foes(self.me).flat_map(on).collect();
        if !prospects.is_empty() || self.conflict.character(self.me).taunted_by.is_some() {
            prospects.extend(
                self.conflict.opponents(self.me).filter(|&id| !self.conflict.is_fighter(id)).flat_map(on),
            );
        }
        prospects
    }

    fn attack_worth(self, forecast: &Forecast) -> Option<f64> {
        let (conflict, roll) = (self.conflict, &forecast.roll);
        let (target, capacity) = (roll.action.rival, conflict.reserve_against(roll)?.capacity() as i32);
        let ratings = conflict.damage(
            &roll.with_bonus(Role::Actor, 1 - conflict.shifts(roll)),
            crate::rules::fate::Terms::AsRolled,
        )?;
        let hit = |shifts: i32| {
            if shifts > 0 { (shifts + ratings.weapon as i32 - ratings.armor as i32).max(0) } else { 0 }
        };
        if !conflict.is_major(target) {
            let weight = f64::from(conflict.sheet(target).weight());
            // Where NPCs are all that there is to beat, wearing them down is the whole point.
            let stake = if conflict.is_party() { KNOCKOUT } else { 1.0 };
            return Some(conflict.expected(forecast, |shifts| match hit(shifts) {
                size if size > capacity => FELLED * weight * stake,
                size => f64::from(size) * (stake - 1.0),
            }));
        }
        let is_ours_to_spend = !self.is_thrifty && self.me == self.fighter;
        let means = if is_ours_to_spend { self.means(self.me) } else { Default::default() };
        let (stunts, saved) = (
            self.stunts_to_come(forecast),
            if means.free >= STOCKPILE { means.free } else { self.fading().min(means.free) },
        );
        let worth = |shifts: i32| match hit(shifts + stunts + self.bonus() * means.invokes()) > capacity {
            true => KNOCKOUT + f64::from(shifts) / 10.0,
            false
                if shifts <= -conflict.rules().ladder.style
                    && saved == 0
                    && conflict.rules().ladder.has_boosts() =>
            {
                -f64::from(self.bonus())
            }
            false => f64::from(hit(shifts + stunts + self.bonus() * saved)),
        };
        Some(conflict.expected(forecast, worth))
    }

    /// What the stunts that it would add to a winning roll come to.
    fn stunts_to_come(self, forecast: &Forecast) -> i32 {
        let winning = forecast.roll.with_bonus(Role::Actor, 1 - self.conflict.shifts(&forecast.roll));
        let is_free = |&id: &StuntId| self.may_use(self.me, id) && self.price(Some(id)) == 0.0;
        let stunts = self.conflict.stunts_on_offer(&winning, Role::Actor).filter(is_free);
        stunts.map(|id| self.conflict.stunt_size(self.me, id)).map(|(roll, damage)| roll + damage).sum()
    }

    pub(super) fn best_skills(self, is_fit: impl Fn(SkillId) -> bool) -> Vec<SkillId> {
        let mut skills: Vec<_> = self
            .conflict
            .rules()
            .skill_ids()
            .filter(|&skill| is_fit(skill) && self.conflict.has_skill(self.me, skill))
            .collect();
        skills.sort_by_cached_key(|&skill| -self.conflict.rating(self.me, skill));
        skills
    }

    pub(super) fn advantage_on(self, place: Anchor, skill: SkillId) -> Choice {
        Self::plainly(Verb::Advantage)
            .with(Topic::Target, Place::At(place))
            .with(Topic::Aspect, None::<AspectId>)
            .with(Topic::Skill, skill)
    }

    /// A minion's goes on the arena, so that it outlives its maker. Equal skills take it in turns.
    pub(super) fn advantage(self) -> Option<Prospect> {
        let (conflict, mut skills) = (self.conflict, self.best_skills(|_| true));
        let rating = conflict.rating(self.me, *skills.first()?);
        skills.retain(|&skill| conflict.rating(self.me, skill) == rating);
        let skill = skills[conflict.scene.turn.exchange as usize % skills.len()];
        let places =
            (self.me == self.fighter).then_some(Anchor::On(self.me)).into_iter().chain([Anchor::Arena]);
        let choice = places
            .map(|place| self.advantage_on(place, skill))
            .find(|choice| conflict.allows(self.actor(), choice))?;
        let margin = rating + self.bonus() * self.fading()
            - conflict.coming_difficulty().unwrap_or(conflict.usual_difficulty());
        let invokes = |total: i32| match margin + total {
            ..0 => 0.0,
            shifts => {
                1.0 + f64::from(u8::from(
                    shifts >= conflict.rules().ladder.style && conflict.rules().ladder.has_boosts(),
                ))
            }
        };
        let is_capped =
            conflict.rules().most_free_invokes.is_some_and(|most| self.stockpile(self.me) >= most as i32);
        (!is_capped).then(|| {
            (f64::from(self.bonus()) * Throw::of(conflict.dice_of(self.me)).expected(invokes), choice)
        })
    }

    /// Getting rid of the aspect that holds most of an opponent's stockpile. At worst that costs one invoke.
    pub(super) fn clearing(self) -> Option<Prospect> {
        let conflict = self.conflict;
        let hoarder =
            conflict.foes(self.me).max_by_key(|&id| self.stockpile(id)).filter(|_| !self.is_thrifty)?;
        let lead = self.stockpile(hoarder) - self.stockpile(self.me);
        let held = |aspect: &Aspect| aspect.free_for(Some(conflict.side(hoarder)));
        let heaps =
            conflict.aspects_in_play().filter(|aspect| aspect.kind.is_situational() && held(aspect) >= 2);
        let heap = heaps
            .max_by_key(|aspect| held(aspect))
            .filter(|_| lead >= ALARMING_LEAD && self.stockpile(hoarder) >= STOCKPILE)?;
        let prospect = |skill| {
            let choice = Choice::new(Verb::Overcome)
                .with(Topic::Stunt, None::<StuntId>)
                .with(Topic::Aspect, heap.id)
                .with(Topic::Skill, skill);
            let forecast = conflict.forecast(self.actor(), &choice).pop()?;
            let cleared =
                conflict.expected(&forecast, |shifts| f64::from(held(heap) - u32::from(shifts <= 0)));
            Some((f64::from(self.bonus()) * cleared + f64::from(lead) / 2.0, choice))
        };
        best(
            self.best_skills(|skill| conflict.rules().skill(skill).overcomes)
                .into_iter()
                .filter_map(prospect),
        )
    }

    /// It calls for minions when it has none and nothing saved up yet, and whenever an opponent has some.
    pub(super) fn summons(self) -> Option<Prospect> {
        let conflict = self.conflict;
        let has_minions = |boss| conflict.team(boss).count() > 1;
        let is_starting = !has_minions(self.me) && self.stockpile(self.me) < 2;
        let is_due = (is_starting || conflict.foes(self.me).any(has_minions))
            && conflict.must_be_able_to_summon(self.me).is_ok();
        let choice = Choice::new(Verb::Summon).with(Topic::Stunt, None::<StuntId>);
        let forecast = is_due.then(|| conflict.forecast(self.actor(), &choice).pop())??;
        let weigh = |squad: &crate::rules::fate::Squad| {
            squad
                .kinds()
                .map(|kind| conflict.sheet(self.me).minions()[usize::from(kind)].weight())
                .sum::<u32>()
        };
        let weight = conflict.squads(self.me, conflict.shifts(&forecast.roll)).first().map(weigh)?;
        Some((SUMMONED.0 + SUMMONED.1 * f64::from(weight), choice))
    }
}
