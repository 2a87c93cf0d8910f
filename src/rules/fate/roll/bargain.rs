//! Succeeding at a major cost, which is agreed and not taken: who has to allow it, and their answer.

use crate::rules::draft::{Draft, Plan};
use crate::rules::fate::disputes::claim::Subject;
use crate::rules::fate::flow::command::Command;
use crate::rules::fate::state::conflict::Step;
use crate::rules::fate::{ActionId, CharacterId, Conflict, Event, Frame, Refusal, Role, Roll, Terms};
use crate::rules::{Text, Topic};

/// What it takes to turn a failed overcome into a success at a major cost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    /// Nobody is asked, though it can be called bogus.
    Presumed,
    /// That of this character's player, or else of the referee, who may always answer.
    Needed(Option<CharacterId>),
}

impl Conflict {
    /// `None` if there is nobody who could allow it. With no referee, an opponent judges an unopposed roll.
    pub fn consent_for(&self, roll: &Roll) -> Option<Consent> {
        let (actor, rival) = (roll.action.actor, roll.action.rival);
        let is_a_near_miss = !roll.is_opposed() && self.shifts(roll) > -self.rules().ladder.style;
        let opponent = self.master(rival).filter(|_| self.side(rival) != self.side(actor)).map(|_| rival);
        match opponent {
            _ if roll.is_cost_allowed == Some(false) => None,
            _ if is_a_near_miss => Some(Consent::Presumed),
            Some(_) if roll.is_opposed() || !self.refereed => Some(Consent::Needed(opponent)),
            _ if self.master(actor).is_none() => Some(Consent::Presumed),
            _ => self.refereed.then_some(Consent::Needed(None)),
        }
    }

    /// The roll whose actor has stood on a major cost that has yet to be allowed, and who is asked.
    pub fn bargain(&self) -> Option<(&Roll, Option<CharacterId>)> {
        let asking = self.rolls().filter(|roll| roll.is_cost_allowed.is_none());
        asking.filter(|roll| self.taken_as(roll).0 == Terms::MajorCost).find_map(|roll| {
            if let Consent::Needed(of) = self.consent_for(roll)? { Some((roll, of)) } else { None }
        })
    }

    /// Whether the rolls have to wait for an answer.
    pub(super) fn ask_consent(&mut self, step: &mut Step) -> bool {
        let Some((roll, of)) = self.bargain() else { return false };
        step.tell(Event::CostOffered { by: roll.action.actor, cost: self.taken_as(roll).1 });
        self.push(Frame::Bargain(of));
        true
    }

    pub(in crate::rules) fn plan_consent(&self, who: Option<CharacterId>, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        let Some(&Frame::Bargain(asked)) = self.scene.stack.last() else {
            return Err(Refusal::NotAsked.into());
        };
        if who.is_some() && who != asked.and_then(|id| self.master(id)) {
            return Err(Refusal::NotAsked.into());
        }
        Ok(Command::Allow { by: who, is_allowed: choice.ask(Topic::Ruling).among([false, true])? })
    }

    pub(in crate::rules) fn answer_bargain(
        &mut self,
        by: Option<CharacterId>,
        is_allowed: bool,
        step: &mut Step,
    ) {
        self.pop();
        step.tell(Event::CostAnswered { by, is_allowed });
        if let Some(action) = self.action_under_way() {
            self.settle_cost(action, is_allowed);
        }
    }

    /// A cost that is refused leaves the plain failure.
    pub(in crate::rules) fn settle_cost(&mut self, action: ActionId, is_allowed: bool) {
        for frame in &mut self.scene.stack {
            if let Frame::Roll(roll) = frame
                && roll.action.id == action
            {
                roll.is_cost_allowed = Some(is_allowed);
                roll.terms.0 = if is_allowed { roll.terms.0 } else { Terms::AsRolled };
            }
        }
    }

    /// One that nobody was asked about can be called bogus.
    pub(super) fn claim_cost(&mut self, roll: &Roll, cost: Text) {
        let actor = roll.action.character(Role::Actor);
        if roll.is_cost_allowed.is_none() && self.master(actor).is_some() {
            self.claim(Some(actor), Subject::Cost, cost, Some(roll.action.id));
        }
    }
}
