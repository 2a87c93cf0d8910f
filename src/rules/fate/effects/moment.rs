//! The moments that set stunts off: how a roll came out, a hit, a move, and the starts and ends of turns.

use serde::{Deserialize, Serialize};

use super::chain::Link;
use crate::rules::fate::{
    Cause, CharacterId, Conflict, Doing, Effect, Event, Frame, Harm, Moment, Origin, Picks, Role, Roll, Step,
    Stunt, StuntId, Timing, Use, Whom,
};
use crate::rules::ladder::Outcome;

/// A stunt whose moment has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    pub by: CharacterId,
    pub stunt: StuntId,
    pub other: Option<CharacterId>,
}

impl Conflict {
    /// `other` brought the moment about, and `harm` is that of a hit or a consequence.
    pub(in crate::rules) fn set_off(
        &mut self,
        moment: Moment,
        by: CharacterId,
        other: Option<CharacterId>,
        harm: Option<Harm>,
    ) {
        let is_due = |&(id, stunt): &(StuntId, &Stunt)| {
            stunt.moments.contains(&moment)
                && stunt.conditions.harm.is_none_or(|wanted| harm == Some(wanted))
                && (stunt.whom != Whom::Opponent || other.is_some() || harm.is_none())
                && self.holds_of(&stunt.conditions, by)
                && (other.is_none() && harm.is_none() || self.holds_between(&stunt.conditions, by, other))
                && self.may_take(Opening { by, stunt: id, other })
        };
        for stunt in self.stunts(by).filter(is_due).map(|(id, _)| id).collect::<Vec<_>>() {
            self.link(Link::Opening(Opening { by, stunt, other }));
        }
    }

    pub(in crate::rules) fn set_off_for_all(&mut self, moment: Moment) {
        for id in self.standing().collect::<Vec<_>>() {
            self.set_off(moment, id, None, None);
        }
    }

    /// Whether the stunt is still theirs to use, and would do something.
    pub(in crate::rules) fn may_take(&self, Opening { by, stunt: id, other }: Opening) -> bool {
        let held = self.stunts(by).find(|&(other, _)| other == id).filter(|_| self.is_in(by));
        held.is_some_and(|(_, stunt)| {
            self.can_afford(by, id).is_ok() && self.has_something_to_do(&self.cause_of(by, id, other), stunt)
        })
    }

    /// A hazard is nobody's doing.
    pub(in crate::rules) fn cause_of(
        &self,
        me: CharacterId,
        id: StuntId,
        other: Option<CharacterId>,
    ) -> Cause {
        let name = self.stunt(me, id).map(|stunt| stunt.name.clone()).unwrap_or_default();
        let by = Some(me)
            .filter(|_| self.hazard(id).is_none() || !self.stunt(me, id).is_some_and(Stunt::is_automatic));
        Cause { by, stunt: Some(id), other, ..self.doing_of(me, name) }
    }

    /// Whoever the bot plays takes only what is free.
    pub(super) fn open(&mut self, opening: Opening, step: &mut Step) {
        let Opening { by, stunt: id, other } = opening;
        let Some(stunt) = self.stunt(by, id).filter(|_| self.may_take(opening)) else { return };
        if !stunt.is_automatic() && !self.is_unattended(by) {
            return self.push(Frame::Opening(opening));
        }
        let Some(bid) = self.plain_bid(by, id).ok().filter(|_| stunt.is_forced || stunt.is_free()) else {
            return;
        };
        let (cause, impact) = (self.cause_of(by, id, other), self.impact_of(&bid, Picks::default()));
        self.settle_up(&bid, step);
        self.announce(&cause, &impact.effects, step);
        self.use_up(by, id, step);
        self.befall(&cause, &impact, step);
    }

    /// Says what has gone off unasked. A counter's own line says enough.
    fn announce(&mut self, cause: &Cause, effects: &[Effect], step: &mut Step) {
        let Some((me, stunt)) = cause.me.zip(cause.stunt) else { return };
        self.source_of(stunt).into_iter().for_each(|aspect| self.reveal(aspect, step));
        if !effects.iter().all(|effect| matches!(effect, Effect::Counter { .. })) {
            step.tell(Event::SetOff { name: cause.name.clone(), by: me, is_a_hazard: cause.by.is_none() });
        }
    }

    /// The moments that a roll is for one of its sides, as it stands.
    fn moments_of(&self, roll: &Roll, role: Role) -> &'static [Moment] {
        match (role, self.outcome(roll)) {
            (_, Outcome::Tie) => &[Moment::Tie],
            (Role::Actor, Outcome::Fail) | (Role::Rival, Outcome::Succeed | Outcome::SucceedWithStyle) => {
                &[Moment::Fail]
            }
            (Role::Actor, Outcome::SucceedWithStyle) => &[Moment::Succeed, Moment::Style],
            (Role::Rival, _) if self.shifts(roll) <= -self.rules().ladder.style => {
                &[Moment::Succeed, Moment::Style]
            }
            _ => &[Moment::Succeed],
        }
    }

    /// Whether a roll, as it stands, sets off a stunt of one of its sides.
    pub fn is_its_moment(&self, stunt: &Stunt, roll: &Roll, role: Role) -> bool {
        let can_pay = stunt.price.shifts == 0
            || roll.action.deed.doing() == Doing::Attack && self.shifts(roll) >= stunt.price.shifts as i32;
        can_pay
            && !matches!(roll.action.origin, Origin::Split(_))
            && self.moments_of(roll, role).iter().any(|moment| stunt.moments.contains(moment))
    }

    /// The stunts in a roll that it sets off, as it stands.
    pub fn riders<'a>(&'a self, roll: &'a Roll) -> impl Iterator<Item = (&'a Use, &'a Stunt)> {
        let stunts =
            roll.action.stunts.iter().filter_map(|used| Some((used, self.stunt(used.by, used.stunt)?)));
        stunts.filter(|(used, stunt)| self.is_its_moment(stunt, roll, used.role))
    }

    /// What is not for the opponent happens once, however many of `rolls` call for it.
    pub(in crate::rules) fn set_off_riders(&mut self, rolls: &[Roll], step: &mut Step) {
        let mut due: Vec<(Cause, _, bool)> = Vec::new();
        for roll in rolls {
            for (used, stunt) in self.riders(roll) {
                let other = Some(roll.action.character(used.role.other()))
                    .filter(|&id| self.side(id) != self.side(used.by));
                let cause = self.cause_of(used.by, used.stunt, other.filter(|_| roll.is_opposed()));
                let is_apt = match stunt.whom {
                    Whom::Opponent => cause.other.is_some(),
                    _ => {
                        due.iter().all(|(earlier, ..)| (earlier.me, earlier.stunt) != (cause.me, cause.stunt))
                    }
                };
                if is_apt && self.has_something_to_do(&cause, stunt) {
                    due.push((
                        cause,
                        stunt.impact(used.spent, &used.words, Picks { zone: used.to, ..Picks::default() }),
                        used.is_automatic,
                    ));
                }
            }
        }
        for (cause, impact, is_automatic) in due {
            if is_automatic {
                self.announce(&cause, &impact.effects, step);
            }
            self.link(Link::Due(cause, Box::new(impact)));
        }
        for used in rolls.iter().flat_map(|roll| &roll.action.stunts) {
            self.use_up(used.by, used.stunt, step);
        }
    }

    /// The stunts that could save someone from a hit that they cannot absorb.
    pub fn last_resorts(&self, by: CharacterId) -> impl Iterator<Item = StuntId> {
        let ids = self.stunts(by).filter(|(_, stunt)| stunt.timing() == Timing::WhenDoomed);
        ids.filter(move |&(id, stunt)| {
            self.holds_of(&stunt.conditions, by) && self.may_take(Opening { by, stunt: id, other: None })
        })
        .map(|(id, _)| id)
        .filter(move |_| !self.is_unattended(by))
    }
}
