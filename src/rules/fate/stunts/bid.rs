//! Reaching for a stunt: whether it can be afforded, what it costs, and which rule reads the rest.

use crate::rules::draft::Plan;
use crate::rules::fate::career::carry::Spent;
use crate::rules::fate::{
    CharacterId, Command, Conflict, CurrencyId, Doing, Effect, Event, Frame, Harm, Impact, Mark, Picks,
    Refusal, Roller, Span, Step, Stunt, StuntId, Timing, Use, ZoneId, options,
};
use crate::rules::{Draft, Field, Text, Topic};

/// A stunt that someone is about to use.
#[derive(Clone)]
pub struct Bid {
    pub by: CharacterId,
    pub stunt: StuntId,
    pub is_claimed: bool,
    pub is_for_one_roll: bool,
    /// Turned to an action that it was not written for, it has no bonus.
    pub is_improvised: bool,
    /// For the wording of an aspect, if it needs one.
    pub field: Option<Field>,
    pub paid: Option<CurrencyId>,
    pub heals: Option<Harm>,
    /// What an optional rule charges for it.
    pub price: Option<Mark>,
    /// How many counters it takes.
    pub spent: u32,
    /// Where it moves someone, if it is set off by a roll.
    pub to: Option<ZoneId>,
    pub reason: Text,
    pub words: Text,
}

impl Bid {
    pub fn worded(self, said: &impl Fn(Topic) -> Text) -> Self {
        let reason = if self.is_claimed { said(Topic::Reason) } else { Text::default() };
        Self { reason, words: said(Topic::Leaves), ..self }
    }

    pub fn fields(&self) -> Vec<Field> {
        self.is_claimed.then(|| Field::line(Topic::Reason)).into_iter().chain(self.field).collect()
    }
}

impl Conflict {
    /// Those on the sheet, those that every fighter has, the other parts of both, and then those that aspects bear.
    pub fn stunts(&self, id: CharacterId) -> impl Iterator<Item = (StuntId, &Stunt)> {
        (0..).map(StuntId).zip(self.printed_stunts(id)).chain(self.borne_by(id))
    }

    fn printed_stunts(&self, id: CharacterId) -> impl Iterator<Item = &Stunt> {
        let common = &self.rules().common_stunts[..];
        let whole = self.sheet(id).stunts.iter().chain(if self.is_fighter(id) { common } else { &[] });
        whole.clone().chain(whole.flat_map(|stunt| &stunt.also))
    }

    /// Those of all their stunts, for what is always in force.
    pub(in crate::rules) fn standing_effects(&self, id: CharacterId) -> impl Iterator<Item = &Effect> {
        self.stunts(id).flat_map(|(_, stunt)| &stunt.effects)
    }

    /// One that an aspect bears is found whoever has it now.
    pub fn stunt(&self, id: CharacterId, stunt: StuntId) -> Option<&Stunt> {
        self.borne(stunt).map(|borne| &*borne.rule).or_else(|| self.printed_stunts(id).nth(stunt.0.into()))
    }

    fn last_used(&self, me: CharacterId, id: StuntId) -> Option<u32> {
        self.character(me)
            .stunts_used
            .iter()
            .rev()
            .find(|&&(other, _)| other == id)
            .map(|&(_, exchange)| exchange)
    }

    pub fn is_spent(&self, me: CharacterId, id: StuntId) -> bool {
        let Some(stunt) = self.stunt(me, id) else { return false };
        let earlier =
            self.master(me).map_or(&[][..], |boss| &self.scene.carried_in[usize::from(boss.0)].spent);
        let counts = |&&(other, exchange): &&(StuntId, u32)| {
            other == id && (stunt.once_per != Some(Span::Exchange) || exchange == self.scene.turn.exchange)
        };
        stunt.once_per.is_some()
            && self.character(me).stunts_used.iter().filter(counts).count() > stunt.extra_uses as usize
            || stunt.once_per == Some(Span::Match) && earlier.contains(&self.as_spent(me, stunt))
    }

    fn as_spent(&self, me: CharacterId, stunt: &Stunt) -> Spent {
        (stunt.name.clone(), (!self.is_fighter(me)).then(|| self.sheet(me).name.clone()))
    }

    /// Those of a fighter, in either form, and of their minions.
    pub(in crate::rules) fn spent_in_session(&self, fighter: CharacterId) -> Vec<Spent> {
        let mut spent = self.scene.carried_in[usize::from(fighter.0)].spent.clone();
        for id in self.everyone().filter(|&id| self.master(id) == Some(fighter)) {
            let used = self
                .character(id)
                .stunts_used
                .iter()
                .filter_map(|&(stunt, _)| self.stunt(id, stunt).filter(|_| self.is_spent(id, stunt)));
            spent.extend(used.filter(|it| it.once_per == Some(Span::Match)).map(|it| self.as_spent(id, it)));
        }
        spent.sort_unstable();
        spent.dedup();
        spent
    }

    /// The point that a stunt would cost now.
    pub fn price(&self, me: CharacterId, id: StuntId) -> Result<Option<CurrencyId>, Refusal> {
        let is_paid_for = |stunt: &Stunt| {
            stunt.lasts_the_exchange && self.last_used(me, id) == Some(self.scene.turn.exchange)
        };
        let costly = self.stunt(me, id).filter(|stunt| stunt.costs_a_point && !is_paid_for(stunt));
        costly.map(|_| self.next_point(me)).transpose()
    }

    /// Whether its limit and its price allow it. It gives how many counters it would take.
    pub(in crate::rules) fn can_afford(&self, me: CharacterId, id: StuntId) -> Result<u32, Refusal> {
        let stunt = self.stunt(me, id).ok_or(Refusal::NoStunts)?;
        let needs_a_boost = stunt.price.boost && stunt.timing() > Timing::OnTheRoll;
        match stunt.once_per {
            _ if !self.is_working(me, id) => return Err(Refusal::ModuleIsOff(me, id)),
            Some(_) if self.is_spent(me, id) => return Err(Refusal::StuntSpent(me, id)),
            _ if needs_a_boost && self.boosts_of(me).next().is_none() => return Err(Refusal::NeedsABoost),
            _ => self.price(me, id)?,
        };
        let Some((name, count)) = &stunt.price.counters else { return Ok(0) };
        let (held, least) = (self.counter(me, name), count.unwrap_or(1));
        if held < least {
            Err(Refusal::TooFewCounters { name: name.clone(), held, least })
        } else {
            Ok(count.unwrap_or(held))
        }
    }

    pub fn usable_stunt(&self, me: CharacterId, id: StuntId) -> Result<&Stunt, Refusal> {
        match self.stunt(me, id).ok_or(Refusal::NoStunts)? {
            stunt if stunt.is_automatic() && self.is_working(me, id) => {
                Err(Refusal::StuntIsAutomatic(me, id))
            }
            stunt => self.can_afford(me, id).map(|_| stunt),
        }
    }

    pub(in crate::rules) fn bid(&self, by: CharacterId, id: StuntId) -> Result<Bid, Refusal> {
        self.usable_stunt(by, id).and_then(|_| self.plain_bid(by, id))
    }

    /// The same, of a stunt that may be automatic.
    pub(in crate::rules) fn plain_bid(&self, by: CharacterId, id: StuntId) -> Result<Bid, Refusal> {
        let stunt = self.stunt(by, id).ok_or(Refusal::NoStunts)?;
        Ok(Bid {
            by,
            stunt: id,
            is_claimed: stunt.claim.is_some(),
            is_for_one_roll: stunt.once_per.is_some()
                || stunt.effects.iter().filter_map(Effect::rule).any(|rule| rule.is_a_use)
                || stunt.has_a_price() && !stunt.lasts_the_exchange,
            field: stunt.effects.iter().any(Effect::is_unworded).then(|| Field::phrase(Topic::Leaves)),
            paid: self.price(by, id)?,
            is_improvised: false,
            heals: None,
            price: None,
            spent: self.can_afford(by, id)?,
            to: None,
            reason: Text::default(),
            words: Text::default(),
        })
    }

    /// `/stunt` serves whichever moment the stunt is for.
    pub(in crate::rules) fn plan_stunt(&self, fighter: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        self.must_be_in(fighter)?;
        let own = self.team(fighter).filter(|&id| self.stunts(id).next().is_some());
        let in_hand = Some(self.in_hand(fighter)).filter(|&id| self.stunts(id).next().is_some());
        choice.ask(Topic::Who).always(in_hand.unwrap_or(fighter)).leading(own, |me| {
            let ids = self.stunts(me).map(|(id, _)| id);
            choice.ask(Topic::Stunt).confirmed().leading(ids, |id| self.plan_use(me, id, choice))
        })
    }

    fn plan_use(&self, me: CharacterId, id: StuntId, choice: &Draft) -> Plan<Command> {
        let stunt = self.usable_stunt(me, id)?;
        let asked = self.asked_of(me).ok().filter(|&frame| self.answerer(frame) == Some(me));
        let roller = Roller { me, stunt: Some(id), choice };
        match (stunt.timing(), asked) {
            (Timing::OnTheRoll, _)
                if !self.rolls_for(me).is_empty() && !matches!(asked, Some(Frame::Defend(_))) =>
            {
                self.plan_use_on_roll(me, id, choice)
            }
            (Timing::BeforeTheDice | Timing::OnTheRoll, Some(Frame::Defend(_))) => {
                self.plan_roll_by(roller, Doing::Defend)
            }
            (Timing::BeforeTheDice | Timing::OnTheRoll, asked)
                if matches!(asked, Some(Frame::Turn)) || self.is_lull() =>
            {
                let actions = Doing::ALL.iter().copied().filter(|&doing| doing != Doing::Defend);
                choice.ask(Topic::Action).leading(actions, |doing| self.plan_roll_by(roller, doing))
            }
            (Timing::WhenAttacked, Some(Frame::Defend(_))) => self.plan_redirection(me, id, choice),
            (Timing::AfterAWound, Some(Frame::Worsen(..))) => self.plan_worsening(me, id, choice),
            (Timing::WhenDoomed, Some(&Frame::Absorb(hit))) if self.ways(hit).is_empty() => {
                self.plan_feat(me, id, hit.by, choice)
            }
            (Timing::AtAMoment, Some(&Frame::Opening(opening))) if opening.stunt == id => {
                self.plan_feat(me, id, opening.other, choice)
            }
            (Timing::AnyTime, _) if stunt.effects.is_empty() || self.is_between_actions() => {
                self.plan_feat(me, id, None, choice)
            }
            (timing, _) => Err(Refusal::StuntNotNow(me, id, timing).into()),
        }
    }

    pub(in crate::rules) fn impact_of(&self, bid: &Bid, picks: Picks) -> Impact {
        self.stunt(bid.by, bid.stunt)
            .map(|stunt| stunt.impact(bid.spent, &bid.words, picks))
            .unwrap_or_default()
    }

    /// Says that a stunt is used, and pays for it.
    pub(super) fn pay_for(&mut self, bid: &Bid, step: &mut Step) -> Text {
        let name = self.stunt(bid.by, bid.stunt).map(|stunt| stunt.name.clone()).unwrap_or_default();
        step.tell(Event::StuntUsed {
            by: bid.by,
            name: name.clone(),
            paid: bid.paid,
            reason: bid.reason.clone(),
        });
        self.settle_up(bid, step);
        name
    }

    /// Takes its price, and counts it against its limit. On a roll, what depends on the result waits for that.
    pub(in crate::rules) fn settle_up(&mut self, bid: &Bid, step: &mut Step) {
        let (Some(stunt), me) = (self.stunt(bid.by, bid.stunt).cloned(), bid.by) else { return };
        if let Some(currency) = bid.paid {
            self.spend(me, currency);
        }
        if bid.paid.is_some() || stunt.once_per.is_some() {
            let exchange = self.scene.turn.exchange;
            let is_counted =
                |when| stunt.once_per.is_some_and(|span| span != Span::Exchange || when == exchange);
            let used = &mut self.character_mut(me).stunts_used;
            used.retain(|&(other, when)| other != bid.stunt || is_counted(when));
            used.push((bid.stunt, exchange));
        }
        if let Some(price) = bid.price {
            options::all().for_each(|rule| rule.pay(self, me, price));
        }
        if let Some((name, _)) = &stunt.price.counters {
            self.count(me, name, -(bid.spent as i32), 0, step);
        }
        let boost =
            self.boosts_of(me).next().filter(|_| stunt.price.boost && stunt.timing() > Timing::OnTheRoll);
        boost.into_iter().for_each(|boost| self.use_free_invoke(boost, Some(self.side(me))));
    }

    /// Gives back the price and the use.
    pub(in crate::rules) fn unuse(&mut self, used: &Use, step: &mut Step) {
        if used.paid.is_some()
            || self.stunt(used.by, used.stunt).is_some_and(|stunt| stunt.once_per.is_some())
        {
            let uses = &mut self.character_mut(used.by).stunts_used;
            uses.iter().rposition(|&(other, _)| other == used.stunt).map(|place| uses.remove(place));
        }
        if let Some((name, _)) =
            self.stunt(used.by, used.stunt).and_then(|stunt| stunt.price.counters.clone())
        {
            self.count(used.by, &name, used.spent as i32, u32::MAX, step);
        }
        if let Some(price) = used.price {
            options::all().for_each(|rule| rule.refund(self, used.by, price));
        }
        if let Some(currency) = used.paid {
            self.refund(used.by, currency, step);
        }
    }
}
