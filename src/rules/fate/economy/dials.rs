//! Where games differ in what a point buys: a bare bonus, a cancel, a life, a free compel, and a cap on the pool.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, ClaimId, Command, Compel, Conflict, CurrencyId, Edge, Event,
    Frame, Front, HOSTILE, Income, Kind, Payment, Refusal, Step, Subject,
};
use crate::rules::{Draft, Field, SideId, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Economy {
    /// What a point adds to a roll with no aspect, if it can be spent so.
    pub bare_point: Option<i32>,
    pub free_invokes_stack: bool,
    /// Whether a new advantage is gone after one invoke, unless it was made with style.
    pub is_fragile: bool,
    /// Whether a hostile invoke is paid for when the exchange ends, and not the scene.
    pub pays_each_exchange: bool,
    pub own_aspects_only: bool,
    pub compels: bool,
    /// Whether the free invoke on a consequence can buy a compel.
    pub free_compels: bool,
    pub cancels: bool,
    pub burns: bool,
    /// Whether nobody holds more than their refresh. A session's end then gives none back.
    pub is_capped: bool,
}

impl Conflict {
    pub fn refresh(&self, id: CharacterId) -> u32 {
        self.sheet(id).refresh.saturating_sub(self.status(id).lost_refresh)
    }

    pub(in crate::rules) fn room_for(&self, id: CharacterId, currency: CurrencyId) -> u32 {
        let is_capped = self.rules().economy.is_capped && !self.is_for_npcs(currency);
        if is_capped { self.refresh(id).saturating_sub(self.own_points(id)) } else { u32::MAX }
    }

    /// Support that a capped pool had no room for refills it, a point a turn.
    pub(in crate::rules) fn draw_on_support(&mut self, id: CharacterId, step: &mut Step) {
        if self.status(id).support_to_come > 0 && self.room_for(id, self.earned_currency()) > 0 {
            self.status_mut(id).support_to_come -= 1;
            self.earn(id, 1, Income::Support, step);
        }
    }

    pub(in crate::rules) fn charge(
        &mut self,
        by: CharacterId,
        currency: CurrencyId,
        points: u32,
        step: &mut Step,
    ) {
        if points > 0 {
            self.adjust_points(by, currency, -(points as i32));
            step.tell(Event::Paid { by, currency, points });
        }
    }

    pub(in crate::rules) fn must_be_own(&self, me: CharacterId, aspect: &Aspect) -> Result<(), Refusal> {
        let is_own = aspect.on == Anchor::On(me)
            && matches!(aspect.kind, Kind::Character | Kind::HighConcept | Kind::Trouble);
        if is_own || !self.rules().economy.own_aspects_only { Ok(()) } else { Err(Refusal::NotYourAspect) }
    }

    fn pick_own_aspect(&self, me: CharacterId, choice: &Draft) -> Plan<AspectId> {
        let check = |id| {
            self.aspect(id).map_or(Ok(()), |it| self.may_draw_on(Some(me), it).and(self.must_be_own(me, it)))
        };
        choice.ask(Topic::Aspect).checked(self.aspects_near(me), check)
    }

    pub(in crate::rules) fn plan_push(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.rules().economy.bare_point.ok_or(Refusal::NotInThisGame)?;
        let mut own = self.fronts_for(Some(me))?;
        own.retain(|&front| {
            front.character() == me && self.roll_at(front).is_some_and(|it| it.has_dice(front.role))
        });
        let currency = self.next_point(me)?;
        Ok(Command::Push(
            choice.ask(Topic::Helping).checked(own, |front| self.may_add_to(me, front))?,
            currency,
        ))
    }

    pub(in crate::rules) fn add_a_point(&mut self, front: Front, currency: CurrencyId, step: &mut Step) {
        let edge = (Edge::Point(currency), self.rules().economy.bare_point.unwrap_or(0));
        self.charge(front.character(), currency, 1, step);
        self.change_front(front, step, |roll| {
            roll.attempts[front.role as usize].edges.push(edge);
            roll.reopen_for(front.role);
        });
    }

    /// The latest point that the other side has spent on a roll, and that still counts.
    pub fn cancellable(&self, front: Front) -> Option<ClaimId> {
        let roll = self.roll_at(front).filter(|_| self.rules().economy.cancels)?;
        let mut theirs = roll.invokes.iter().rev().filter(|invoke| invoke.role != front.role);
        Some(theirs.find(|it| matches!(it.payment, Payment::Point { .. }) && !roll.is_cancelled(it))?.claim)
    }

    /// A declared detail can be cancelled for as long as it could be called bogus.
    pub(in crate::rules) fn plan_cancelling(&self, by: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_be_playing().and(self.must_be_in(by))?;
        self.rules().economy.cancels.then_some(()).ok_or(Refusal::NotInThisGame)?;
        let mut open =
            self.disputes.claims.iter().rev().filter(|claim| claim.open_to.contains(&self.side(by)));
        let latest = open.find_map(|claim| {
            if let Subject::Detail { aspect, .. } = claim.subject { self.aspect(aspect) } else { None }
        });
        let (detail, paid) = (latest.ok_or(Refusal::NothingToCancel)?.id, self.next_point(by)?);
        self.pick_own_aspect(by, choice)?;
        let [reason] = choice.write([Field::line(Topic::Reason)])?;
        Ok(Command::Cancel { by, detail, paid, reason })
    }

    pub(in crate::rules) fn cancel_detail(
        &mut self,
        by: CharacterId,
        detail: AspectId,
        paid: CurrencyId,
        reason: Text,
        step: &mut Step,
    ) {
        self.forget_claims(
            |claim| matches!(claim.subject, Subject::Detail { aspect, .. } if aspect == detail),
        );
        self.stake(by, Subject::Cancel, reason.clone());
        step.tell(Event::Cancelled { by, reason });
        self.charge(by, paid, 1, step);
        self.remove_aspect(detail, step);
    }

    pub fn may_burn(&self, id: CharacterId) -> Result<(), Refusal> {
        match self.rules().economy.burns && self.is_fighter(id) {
            false => Err(Refusal::NotInThisGame),
            true if self.refresh(id) == 0 => Err(Refusal::NoPoolLeft),
            true => Ok(()),
        }
    }

    /// Only against a hit that cannot be absorbed.
    pub(in crate::rules) fn plan_burn(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.may_burn(me)?;
        let (place, hit) = self.hit_on(me)?;
        self.ways(hit).is_empty().then_some(()).ok_or(Refusal::NotAsked)?;
        let aspect = self.pick_own_aspect(me, choice)?;
        let [reason] = choice.write([Field::line(Topic::Reason)])?;
        Ok(Command::Burn { place, aspect, reason })
    }

    pub(in crate::rules) fn burn(&mut self, place: usize, aspect: AspectId, reason: Text, step: &mut Step) {
        let Some(&Frame::Absorb(hit)) = self.scene.stack.get(place) else { return };
        let (by, currency) = (hit.target, self.earned_currency());
        self.stake(by, Subject::Burn, reason.clone());
        self.take_frame(place);
        self.reveal(aspect, step);
        self.status_mut(by).lost_refresh += 1;
        if let Some(aspect) = self.aspect(aspect).cloned() {
            step.tell(Event::Burned { by, aspect, reason, pool: self.refresh(by) });
        }
        self.charge(by, currency, self.points(by, currency).saturating_sub(self.refresh(by)), step);
    }

    fn side_of(&self, who: Option<CharacterId>) -> Option<SideId> {
        Some(who.map_or(HOSTILE, |id| self.side(id)))
    }

    pub(super) fn is_free_to_compel(
        &self,
        by: Option<CharacterId>,
        target: CharacterId,
        aspect: AspectId,
    ) -> bool {
        let is_fresh = |it: &Aspect| {
            it.kind == Kind::Consequence && it.on == Anchor::On(target) && it.free_for(self.side_of(by)) > 0
        };
        self.rules().economy.free_compels && self.aspect(aspect).is_some_and(is_fresh)
    }

    pub(super) fn change_free_compels(&mut self, compel: &Compel, by: i32) {
        let side = self.side_of(compel.by);
        if let Some(aspect) = self.aspect_mut(compel.aspect.id).filter(|_| compel.is_free) {
            aspect.set_free(side, aspect.free_for(side).saturating_add_signed(by));
        }
    }
}
