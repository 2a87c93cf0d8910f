//! Reaching for a stunt: whether it can be afforded, what it costs, and which rule reads the rest.

use crate::rules::draft::Plan;
use crate::rules::fate::career::carry::Spent;
use crate::rules::fate::{
    CharacterId, Command, Conflict, CurrencyId, Doing, Event, Frame, Harm, Mark, Perk, Refusal, Roller, Span,
    Step, Stunt, StuntId, Timing, Use, options,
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
    /// Those on the sheet, and then those that every fighter has.
    pub fn stunts(&self, id: CharacterId) -> impl Iterator<Item = (StuntId, &Stunt)> {
        let common = self.rules().common_stunts.iter().filter(move |_| self.is_fighter(id));
        (0..).map(StuntId).zip(self.sheet(id).stunts.iter().chain(common))
    }

    pub fn stunt(&self, id: CharacterId, stunt: StuntId) -> Option<&Stunt> {
        self.stunts(id).nth(stunt.0.into()).map(|(_, stunt)| stunt)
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
        match (stunt.once_per, self.last_used(me, id)) {
            (Some(Span::Exchange), last) => last == Some(self.scene.turn.exchange),
            (Some(Span::Match), None) => earlier.contains(&self.as_spent(me, stunt)),
            (span, last) => span.and(last).is_some(),
        }
    }

    fn as_spent(&self, me: CharacterId, stunt: &Stunt) -> Spent {
        (stunt.name.clone(), (!self.is_fighter(me)).then(|| self.sheet(me).name.clone()))
    }

    /// Those of a fighter, in either form, and of their minions.
    pub(in crate::rules) fn spent_in_session(&self, fighter: CharacterId) -> Vec<Spent> {
        let mut spent = self.scene.carried_in[usize::from(fighter.0)].spent.clone();
        for id in self.everyone().filter(|&id| self.master(id) == Some(fighter)) {
            let used = self.character(id).stunts_used.iter().filter_map(|&(stunt, _)| self.stunt(id, stunt));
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

    pub fn usable_stunt(&self, me: CharacterId, id: StuntId) -> Result<&Stunt, Refusal> {
        let stunt = self.stunt(me, id).ok_or(Refusal::NoStunts)?;
        match stunt.once_per {
            _ if !self.is_working(me, id) => Err(Refusal::ModuleIsOff(me, id)),
            _ if stunt.is_automatic() => Err(Refusal::StuntIsAutomatic(me, id)),
            Some(span) if self.is_spent(me, id) => Err(Refusal::StuntSpent(me, id, span)),
            _ => self.price(me, id).map(|_| stunt),
        }
    }

    pub(in crate::rules) fn bid(&self, by: CharacterId, id: StuntId) -> Result<Bid, Refusal> {
        let stunt = self.usable_stunt(by, id)?;
        let is_unworded = |perk: &Perk| matches!(perk, Perk::Inflicts(words) | Perk::BoostBecomes(words) if words.is_empty());
        Ok(Bid {
            by,
            stunt: id,
            is_claimed: stunt.claim.is_some(),
            is_for_one_roll: stunt.once_per.is_some()
                || stunt.perks.iter().filter_map(Perk::rule).any(|rule| rule.is_a_use)
                || stunt.costs_a_point && !stunt.lasts_the_exchange,
            field: stunt.perks.iter().any(is_unworded).then(|| Field::phrase(Topic::Leaves)),
            paid: self.price(by, id)?,
            is_improvised: false,
            heals: None,
            price: None,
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
            (Timing::AnyTime, _) => self.plan_feat(me, id, choice),
            (timing, _) => Err(Refusal::StuntNotNow(me, id, timing).into()),
        }
    }

    /// Pays for a stunt, and counts it against its limit.
    pub(super) fn pay_for(&mut self, bid: &Bid, step: &mut Step) -> Text {
        let name = self.stunt(bid.by, bid.stunt).map(|stunt| stunt.name.clone()).unwrap_or_default();
        if let Some(currency) = bid.paid {
            self.spend(bid.by, currency);
        }
        if bid.paid.is_some() || self.stunt(bid.by, bid.stunt).is_some_and(|stunt| stunt.once_per.is_some()) {
            let exchange = self.scene.turn.exchange;
            let used = &mut self.character_mut(bid.by).stunts_used;
            used.retain(|&(other, _)| other != bid.stunt);
            used.push((bid.stunt, exchange));
        }
        if let Some(price) = bid.price {
            options::all().for_each(|rule| rule.pay(self, bid.by, price));
        }
        step.tell(Event::StuntUsed {
            by: bid.by,
            name: name.clone(),
            paid: bid.paid,
            reason: bid.reason.clone(),
        });
        name
    }

    /// Gives back the point and the use.
    pub(in crate::rules) fn unuse(&mut self, used: &Use, step: &mut Step) {
        if used.paid.is_some()
            || self.stunt(used.by, used.stunt).is_some_and(|stunt| stunt.once_per.is_some())
        {
            self.character_mut(used.by).stunts_used.retain(|&(other, _)| other != used.stunt);
        }
        if let Some(price) = used.price {
            options::all().for_each(|rule| rule.refund(self, used.by, price));
        }
        if let Some(currency) = used.paid {
            self.refund(used.by, currency, step);
        }
    }
}
