//! Compels, from the proposal to the answer. None of it pauses play, but a character who has been
//! offered one must answer before they next act or defend.

use serde::{Deserialize, Serialize};

use crate::rules::choice::ids;
use crate::rules::draft::Plan;
use crate::rules::fate::options::Hooks;
use crate::rules::fate::{
    Aim, Aspect, Cause, CharacterId, Command, Conflict, CurrencyId, Effect, Event, Impact, Income, Kind,
    Mark, Refusal, Step, Subject, options,
};
use crate::rules::{self, Draft, Field, Respondent, Text, Topic, Verb, WaitId};

ids! {
    CompelId(u32);
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Compel {
    pub id: CompelId,
    pub wait: WaitId,
    /// `None` for a GM. For a self-compel, the target.
    pub by: Option<CharacterId>,
    pub target: CharacterId,
    pub aspect: Aspect,
    pub complication: Text,
    /// What accepting it does.
    pub toll: Impact,
    pub paid: Option<CurrencyId>,
    /// Whether a fresh consequence's free invoke paid for it, so that accepting earns nothing.
    pub is_free: bool,
    /// An optional rule's reward, which a GM offers in place of the point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reward: Option<Mark>,
    pub stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Proposed,
    /// Held back until the dice on the table have been resolved.
    Approved,
    Offered,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Upshot {
    Accepted,
    /// Accepted, for an optional rule's reward in place of a point.
    Optional(Mark),
    Refused(CurrencyId),
    Rejected,
    Withdrawn,
}

impl Compel {
    pub fn is_self_compel(&self) -> bool {
        self.by == Some(self.target)
    }

    /// Whether it changes anything that the bot keeps track of.
    pub fn has_an_effect(&self) -> bool {
        !self.toll.effects.is_empty()
    }

    pub(in crate::rules) fn is_asking(&self) -> bool {
        self.stage != Stage::Approved
    }
}

impl Conflict {
    pub fn compel(&self, id: CompelId) -> Option<&Compel> {
        self.scene.compels.iter().find(|compel| compel.id == id)
    }

    pub(in crate::rules) fn compel_respondents(&self, compel: &Compel) -> Vec<Respondent> {
        match compel.stage {
            Stage::Proposed if self.refereed => vec![Respondent::Referee],
            Stage::Proposed => self.rivals(compel.target).map(|id| self.respondent(Some(id))).collect(),
            Stage::Approved | Stage::Offered => vec![self.respondent(Some(compel.target))],
        }
    }

    pub(in crate::rules) fn offered_to(&self, id: CharacterId) -> impl Iterator<Item = CompelId> {
        self.scene.compels.iter().filter(move |c| c.target == id && c.stage == Stage::Offered).map(|c| c.id)
    }

    pub(in crate::rules) fn must_owe_no_compel(&self, me: CharacterId) -> Result<(), Refusal> {
        if self.offered_to(me).next().is_some() { Err(Refusal::CompelFirst) } else { Ok(()) }
    }

    /// Whether `who`, or a GM, may base a compel or a detail on `aspect`.
    pub(in crate::rules) fn may_draw_on(
        &self,
        who: Option<CharacterId>,
        aspect: &Aspect,
    ) -> Result<(), Refusal> {
        if aspect.kind == Kind::Boost {
            return Err(Refusal::BoostIsFleeting);
        }
        self.must_not_be_shrugged(who, aspect)?;
        who.map_or(Ok(()), |me| self.must_know(me, aspect))
    }

    pub(in crate::rules) fn plan_compel(&self, by: Option<CharacterId>, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        by.map_or(Ok(()), |me| self.must_be_in(me))?;
        self.rules().economy.compels.then_some(()).ok_or(Refusal::NotInThisGame)?;
        let target = choice.ask(Topic::Target).checked(
            self.standing().filter(|&id| self.banks_points(id)),
            |target| {
                // A player has one compel pending at most, and a GM one for each character.
                let pending = |c: &Compel| c.by == by && (by.is_some() || c.target == target);
                if self.scene.compels.iter().any(pending) {
                    Err(Refusal::CompelPending)
                } else if by == Some(target)
                    && self.character(target).self_compels.contains(&self.scene.turn.exchange)
                {
                    Err(Refusal::SelfCompelSpent)
                } else if self
                    .wounds(target)
                    .iter()
                    .any(|&(wound, _)| self.is_free_to_compel(by, target, wound))
                {
                    Ok(())
                } else {
                    self.compel_price(by, target).map(drop)
                }
            },
        )?;
        self.pick_aim(&[Aim::Shove, Aim::Drop, Aim::Hurt, Aim::Tick], choice, |aim| {
            self.plan_compel_of(by, target, self.plan_toll(aim, target, choice)?, choice)
        })
    }

    /// The point that it costs `by`.
    fn compel_price(
        &self,
        by: Option<CharacterId>,
        target: CharacterId,
    ) -> Result<Option<CurrencyId>, Refusal> {
        by.filter(|&me| me != target).map(|me| self.next_point(me)).transpose()
    }

    fn plan_compel_of(
        &self,
        by: Option<CharacterId>,
        target: CharacterId,
        mut toll: Impact,
        choice: &Draft,
    ) -> Plan<Command> {
        let aspect = choice.ask(Topic::Aspect).checked(self.aspects_near(target), |id| {
            match self.aspect(id) {
                // Someone else's aspect may well affect the target, but that takes a GM to judge.
                Some(aspect)
                    if by.is_some()
                        && !self.refereed
                        && aspect.on.character().is_some_and(|on| on != target) =>
                {
                    Err(Refusal::NotTheirAspect(target))
                }
                found => found.map_or(Ok(()), |aspect| {
                    self.may_draw_on(by, aspect)?;
                    by.into_iter().chain([target]).try_for_each(|id| self.must_be_at(id, aspect.on))?;
                    if self.is_free_to_compel(by, target, id) {
                        Ok(())
                    } else {
                        self.compel_price(by, target).map(drop)
                    }
                }),
            }
        })?;
        let aspect = self.aspect(aspect).ok_or(rules::Refusal::Gone(Topic::Aspect))?.clone();
        let offer = |rule: &dyn Hooks| rule.offer(self, target, &aspect, choice).transpose();
        let reward = options::all().filter(|_| by.is_none()).find_map(offer).transpose()?;
        let [complication, leaves] =
            choice.write([Field::line(Topic::Complication), Field::phrase(Topic::Leaves).required(false)])?;
        if !leaves.is_empty() {
            self.must_have_room()?;
            toll.effects.push(Effect::Aspect { text: leaves, free: 0 });
        }
        let is_free = self.is_free_to_compel(by, target, aspect.id);
        let needs_approval = by.is_some() && (self.refereed || by == self.master(target));
        let stage = if needs_approval { Stage::Proposed } else { Stage::Approved };
        let (id, wait) = (CompelId(0), WaitId(0));
        Ok(Command::Compel(Compel {
            id,
            wait,
            by,
            target,
            aspect,
            complication,
            toll,
            paid: if is_free { None } else { self.compel_price(by, target)? },
            is_free,
            reward,
            stage,
        }))
    }

    pub(in crate::rules) fn propose(&mut self, mut compel: Compel, step: &mut Step) {
        (compel.id, compel.wait) = (CompelId(self.serial()), WaitId(self.serial()));
        self.reveal(compel.aspect.id, step);
        compel.aspect.hidden = false;
        if let (Some(by), Some(currency)) = (compel.by, compel.paid) {
            self.adjust_points(by, currency, -1);
        }
        self.change_free_compels(&compel, -1);
        step.tell(Event::CompelProposed(compel.clone()));
        self.hold_or_keep(compel, step);
    }

    fn hold_or_keep(&mut self, compel: Compel, step: &mut Step) {
        if compel.stage == Stage::Approved && self.dice_are_down() {
            step.tell(Event::CompelHeld);
        }
        self.scene.compels.push(compel);
    }

    pub(in crate::rules) fn plan_approval(&self, who: Option<CharacterId>, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        let proposed = self.scene.compels.iter().filter(|compel| compel.stage == Stage::Proposed);
        let id = choice.ask(Topic::Compel).checked(proposed.map(|compel| compel.id), |id| {
            let is_asked = self
                .compel(id)
                .is_some_and(|compel| self.compel_respondents(compel).contains(&self.respondent(who)));
            match who {
                Some(_) if !is_asked && self.refereed => Err(rules::Refusal::GmOnly),
                Some(_) if !is_asked => Err(Refusal::OwnSelfCompel.into()),
                _ => Ok(()),
            }
        })?;
        let approved = choice.ask(Topic::Ruling).among([true, false])?;
        Ok(if approved { Command::Approve(id) } else { Command::CloseCompel(id, Upshot::Rejected) })
    }

    pub(in crate::rules) fn approve(&mut self, id: CompelId, step: &mut Step) {
        let Some(compel) = self.take_compel(id) else { return };
        step.tell(Event::CompelApproved(compel.clone()));
        self.hold_or_keep(Compel { stage: Stage::Approved, ..compel }, step);
    }

    /// Puts each approved compel to its target, unless dice are down. A self-compel needs no answer.
    pub(in crate::rules) fn offer_compels(&mut self, step: &mut Step) {
        while let Some(place) = self.scene.compels.iter().position(|compel| compel.stage == Stage::Approved) {
            if self.dice_are_down() || self.is_paused() {
                return;
            }
            let wait = WaitId(self.serial());
            let compel = &mut self.scene.compels[place];
            (compel.stage, compel.wait) = (Stage::Offered, wait);
            let compel = compel.clone();
            if compel.is_self_compel() {
                self.close_compel(compel.id, Upshot::Accepted, step);
            } else {
                self.claim_compel(&compel);
            }
        }
    }

    pub(in crate::rules) fn plan_retraction(
        &self,
        who: Option<CharacterId>,
        choice: &Draft,
    ) -> Plan<Command> {
        self.must_be_playing()?;
        let mine = self.scene.compels.iter().filter(|compel| compel.by == who).map(|compel| compel.id);
        Ok(Command::CloseCompel(choice.ask(Topic::Compel).among(mine)?, Upshot::Withdrawn))
    }

    pub(in crate::rules) fn plan_compel_answer(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_be_playing()?;
        choice.ask(Topic::Compel).leading(self.team(me).flat_map(|id| self.offered_to(id)), |id| {
            let compel = self.compel(id).ok_or(rules::Refusal::Gone(Topic::Compel))?;
            let upshot = if choice.verb() == Verb::Accept {
                let asked = || options::all().find_map(|rule| rule.reward(self, compel, choice).transpose());
                compel.reward.map(Ok).or_else(asked).transpose()?.map_or(Upshot::Accepted, Upshot::Optional)
            } else {
                Upshot::Refused(self.next_point(compel.target)?)
            };
            Ok(Command::CloseCompel(id, upshot))
        })
    }

    /// A proposer's point stays spent once the target has answered, whichever way.
    pub(in crate::rules) fn close_compel(&mut self, id: CompelId, upshot: Upshot, step: &mut Step) {
        let Some(compel) = self.take_compel(id) else { return };
        step.tell(Event::CompelClosed(compel.clone(), upshot));
        match (upshot, compel.by.zip(compel.paid)) {
            (Upshot::Accepted, _) => {
                let exchange =
                    Some(self.scene.turn.exchange).filter(|_| self.must_be_in_a_conflict().is_ok());
                self.character_mut(compel.target)
                    .self_compels
                    .extend(exchange.filter(|_| compel.is_self_compel()));
                self.earn(compel.target, u32::from(!compel.is_free), Income::Compel, step);
                self.suffer(compel, step);
            }
            (Upshot::Optional(reward), _) => {
                options::all().for_each(|rule| rule.rewarded(self, compel.target, reward, step));
                self.suffer(compel, step);
            }
            (Upshot::Refused(currency), _) => self.spend(compel.target, currency),
            (Upshot::Rejected | Upshot::Withdrawn, Some((by, currency))) => self.refund(by, currency, step),
            (Upshot::Rejected | Upshot::Withdrawn, None) => self.change_free_compels(&compel, 1),
        }
    }

    fn suffer(&mut self, Compel { by, target, aspect, toll, .. }: Compel, step: &mut Step) {
        self.befall(&Cause { name: aspect.text, by, me: Some(target), ..Cause::default() }, &toll, step);
    }

    pub(in crate::rules) fn cancel_compels(&mut self, moot: impl Fn(&Compel) -> bool, step: &mut Step) {
        while let Some(id) = self.scene.compels.iter().find(|compel| moot(compel)).map(|compel| compel.id) {
            self.close_compel(id, Upshot::Withdrawn, step);
        }
    }

    fn take_compel(&mut self, id: CompelId) -> Option<Compel> {
        let place = self.scene.compels.iter().position(|compel| compel.id == id)?;
        self.forget_claims(|claim| matches!(claim.subject, Subject::Compel { id: other, .. } if other == id));
        Some(self.scene.compels.remove(place))
    }
}
