//! Playing a seat of a Paper Story battle. Every worth here is counted in HP.
use strum::VariantArray;

use super::Player;
use crate::standing_orders::Orders;

use crate::rules::dice::Dice;
use crate::rules::paper::{
    Battle, Check, CombatantId, Deed, Effect, Handful, Held, Job, Perk, Pool, Purpose, Strike, Threat, Use,
};
use crate::rules::{Actor, Choice, Decision, SeatId, Topic, Verb};

/// Two who cannot hurt each other would otherwise play for ever.
const CONCEDES_IN_ROUND: u32 = 100;
/// What a turn of a status, and a point of FP, are reckoned at.
const STATUS: f64 = 0.8;
const FP: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct Mind<'a> {
    battle: &'a Battle,
    seat: SeatId,
    me: CombatantId,
    job: &'a Job,
}

impl<'a> Mind<'a> {
    /// `None` if the seat is not being asked anything.
    pub fn new(battle: &'a Battle, seat: SeatId) -> Option<Self> {
        let me = battle.fighter(seat)?;
        Some(Self { battle, seat, me, job: battle.job(me)? })
    }

    pub fn answer(self, player: Player, lots: &mut dyn Dice) -> Option<Choice> {
        let considered = match (player, self.job) {
            (Player::Random, _) => self.random(lots),
            (_, Job::Turn) if self.battle.scene.round >= CONCEDES_IN_ROUND => {
                self.complete(Choice::new(Verb::Concede))
            }
            (Player::Sparring, Job::Turn) if self.is_done_sparring() => {
                self.complete(Choice::new(Verb::Concede))
            }
            (Player::Baseline | Player::Sparring | Player::Farmer | Player::Summoner, Job::Turn) => {
                self.complete(Choice::new(Verb::Technique))
            }
            (Player::Baseline | Player::Sparring | Player::Farmer | Player::Summoner, _) => None,
            (_, Job::Turn) => self.recovery().or_else(|| self.best_action()),
            (_, Job::React) if self.would_rather_dodge() => self.complete(Choice::new(Verb::Dodge)),
            (Player::Computer, Job::Nudge(check)) => self.spend_stars(check),
            (Player::Computer, Job::Shop(shops)) if shops[0].points > 0 => {
                self.complete(Choice::new(Verb::Buy).with(Topic::Perk, Perk::Damage))
            }
            _ => None,
        };
        considered.or_else(|| self.usual())
    }

    fn is_done_sparring(self) -> bool {
        let is_half_down = |id| self.battle.lacks(id, Pool::Hp) >= self.battle[id].has(Pool::Hp);
        self.battle.fighters().any(is_half_down)
    }

    /// They never spend Star Power, and leave to the player a reaction that could be their last.
    pub fn obey(self, orders: Orders) -> Option<Choice> {
        let is_covered = match self.job {
            Job::React => orders.defend && self.incoming() < self.battle[self.me].has(Pool::Hp),
            Job::Nudge(check) => orders.stand && (check.roll.could_gain() || !self.is_worth_stars(check)),
            Job::Shop(shops) => orders.stand && shops[0].takes_stars(),
            Job::Spread { .. } => orders.absorb,
            _ => false,
        };
        is_covered.then(|| self.usual())?
    }

    fn usual(self) -> Option<Choice> {
        let verbs: &[Verb] = match self.job {
            Job::Turn => &[Verb::Steady, Verb::Brace, Verb::End],
            Job::Nudge(_) => &[Verb::Nudge, Verb::Keep],
            Job::Shop(_) => &[Verb::Keep, Verb::Retract, Verb::Buy],
            Job::React => &[Verb::Guard],
            Job::Spread { .. } | Job::Tattle(_) | Job::Aid { .. } | Job::Wind(_) => &[Verb::Split],
            Job::Spoil => &[Verb::Keep],
        };
        verbs.iter().find_map(|&verb| self.complete(Choice::new(verb)))
    }

    fn complete(self, choice: Choice) -> Option<Choice> {
        self.complete_by(choice, Decision::usual)
    }

    fn complete_by(self, choice: Choice, pick: impl FnMut(&Decision) -> Option<i32>) -> Option<Choice> {
        let next = |choice: &Choice| self.battle.choices(Actor::Seat(self.seat), choice);
        choice.completed(next, pick, |choice, fields| choice.filling(fields, "Wild Swing")).ok()
    }

    /// Anything that answers the question, short of giving up.
    fn random(self, lots: &mut dyn Dice) -> Option<Choice> {
        let is_open = |verb: &&Verb| {
            !matches!(verb, Verb::Concede | Verb::Flee | Verb::Roll | Verb::Share | Verb::Specialise)
                && self.battle.allows(Actor::Seat(self.seat), &Choice::new(**verb))
        };
        let verbs: Vec<_> = Verb::VARIANTS.iter().filter(is_open).collect();
        let verb = **verbs.get(lots.lot(verbs.len().max(1)))?;
        self.complete_by(Choice::new(verb), |decision| {
            decision.legal.get(lots.lot(decision.legal.len())).copied()
        })
    }

    fn incoming(self) -> u32 {
        self.battle.threats_to(self.me).map(|threat| self.battle.impact(threat, 0).damage).sum()
    }

    /// The grade that a pool can be expected to reach: half its dice succeed, and two nudges make one more.
    fn likely_grade(self, id: CombatantId, what: Use) -> f64 {
        let (dice, nudges) = self.battle.pool_for(id, what);
        let successes = (0.6 * f64::from(dice) + f64::from(nudges) / 2.0).min(1.2 * f64::from(dice)).max(0.4);
        if successes < 2.0 { successes } else { successes / 2.0 + 1.0 }
    }

    fn would_rather_dodge(self) -> bool {
        let dodgeable = self.battle.threats_to(self.me).filter(|threat| !threat.payload.is_homing);
        let worst = dodgeable.map(|threat| self.battle.impact(threat, 0).damage).max().unwrap_or(0);
        let chance = (self.likely_grade(self.me, Use::Dodge) + 1.0 - f64::from(self.battle.rules.clean))
            .clamp(0.0, 1.0);
        chance * f64::from(worst) > self.likely_grade(self.me, Use::Guard)
    }

    /// Whether one more grade would land an attack in full, or could keep it standing.
    fn is_worth_stars(self, check: &Check) -> bool {
        let hp = self.battle[self.me].has(Pool::Hp);
        match check.purpose {
            Purpose::Primary { .. } => check.roll.is_botched || check.margin() == 0,
            Purpose::React { is_dodge: false } => self.incoming() == hp + check.net(),
            _ => false,
        }
    }

    fn spend_stars(self, check: &Check) -> Option<Choice> {
        let choice = if check.roll.is_botched {
            Choice::new(Verb::Reroll).with(Topic::Dice, Handful::All)
        } else {
            Choice::new(Verb::Effort)
        };
        (!check.roll.could_gain() && self.is_worth_stars(check)).then(|| self.complete(choice))?
    }

    fn recovery(self) -> Option<Choice> {
        let (battle, me) = (self.battle, self.me);
        let is_low = battle[me].is_down || 3 * battle[me].has(Pool::Hp) <= battle.most(me, Pool::Hp);
        is_low.then(|| self.complete(Choice::new(Verb::Wind)))?
    }

    fn best_action(self) -> Option<Choice> {
        let (battle, me) = (self.battle, self.me);
        let mut prospects = Vec::new();
        for target in battle.present() {
            for (id, technique) in battle.techniques(me) {
                let worth = self.worth(&battle.at_best(me, &technique, target))
                    - FP * f64::from(battle.cost(me, id).1);
                prospects.push((
                    worth,
                    Choice::new(Verb::Technique).with(Topic::Technique, id).with(Topic::Target, target),
                ));
            }
            for Held { id, item } in &battle[me].pack {
                let choice = Choice::new(Verb::Use).with(Topic::Item, *id).with(Topic::Target, target);
                prospects.push((self.worth(&battle.deed_of(me, item, target)) - 0.5, choice));
            }
        }
        prospects.retain(|(worth, _)| *worth > 0.0);
        prospects.sort_by(|a, b| b.0.total_cmp(&a.0));
        prospects
            .into_iter()
            .find_map(|(_, choice)| self.complete(choice))
            .or_else(|| self.complete(Choice::new(Verb::Technique)))
    }

    fn worth(self, deed: &Deed) -> f64 {
        let (battle, payload) = (self.battle, &deed.payload);
        let on = |&target: &CombatantId| {
            let threat = |&strike: &Strike| Threat {
                deed: 0,
                by: deed.by,
                name: deed.name.clone(),
                target,
                strike: Some(strike),
                payload: payload.clone(),
                edge: 0,
                guard: 0,
                is_dodged: false,
            };
            let damage: u32 = deed
                .strikes
                .iter()
                .filter(|it| it.target == target)
                .map(|it| battle.impact(&threat(it), 0).damage)
                .sum();
            let (is_a_player, hp) = (!battle[target].is_enemy(), battle[target].has(Pool::Hp));
            let guard = if is_a_player && !battle.is_helpless(target) && damage > 0 {
                self.likely_grade(target, Use::Guard)
            } else {
                0.0
            };
            let dealt = (f64::from(damage) - guard).max(0.1 * f64::from(damage));
            let finish = if hp > 0 && dealt >= f64::from(hp) { 5.0 } else { 0.0 };
            let turns = |it: &Effect| match battle.rules.is_harmful(it.status) {
                _ if battle.effect(target, it.status).is_some() => 0.0,
                true => (f64::from(it.turns)
                    - if is_a_player { self.likely_grade(target, Use::Steady) } else { 0.0 })
                .clamp(0.0, 3.0),
                false => -f64::from(it.turns.min(3)),
            };
            let is_needy = 5 * hp <= 2 * battle.most(target, Pool::Hp);
            let healed = if is_needy { payload.hp.min(battle.lacks(target, Pool::Hp)) } else { 0 }
                + 5 * u32::from(payload.revives && battle[target].is_down);
            let harm =
                dealt + finish + STATUS * payload.effects.iter().map(turns).sum::<f64>() - f64::from(healed);
            if battle[target].side == battle[self.me].side { -harm } else { harm }
        };
        deed.targets.iter().map(on).sum::<f64>() - f64::from(deed.blowback) - deed.penalties.len() as f64
    }
}
