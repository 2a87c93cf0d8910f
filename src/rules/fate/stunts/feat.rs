//! The stunts that are no part of a roll: those used between actions or at some moment, and the two that answer an attack.

use super::bid::Bid;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Command, Conflict, Effect, Event, Frame, Hit, Kind, Origin, Picks,
    Refusal, Role, Step, StuntId, Subject, Timing, options,
};
use crate::rules::{Draft, Field, Text, Topic};

pub enum Feat {
    /// The GM is left to apply it.
    Announce,
    /// `other` set it off, and `detail` is what it declares.
    Impact {
        picks: Picks,
        other: Option<CharacterId>,
        detail: Text,
    },
    Redirect {
        place: usize,
        to: CharacterId,
    },
    Worsen(Hit, AspectId),
}

impl Conflict {
    pub(super) fn plan_feat(
        &self,
        me: CharacterId,
        id: StuntId,
        other: Option<CharacterId>,
        choice: &Draft,
    ) -> Plan<Command> {
        let (bid, stunt) = (self.bid(me, id)?, self.usable_stunt(me, id)?);
        if stunt.price.action {
            self.must_have_action(me).and_then(|()| {
                (self.is_lull() || self.scene.turn.active == me).then_some(()).ok_or(Refusal::NotAsked)
            })?;
        }
        // Those of a stunt that has been set off held at its moment.
        if stunt.timing() != Timing::AtAMoment && !self.holds_of(&stunt.conditions, me) {
            return Err(Refusal::StuntMisfits(me, id).into());
        }
        if stunt.effects.is_empty() {
            return self.word_feat(Bid { is_claimed: true, ..bid }, Feat::Announce, choice);
        }
        self.pick_for((&self.cause_of(me, id, other), stunt), choice, |picks| {
            let detail = stunt.has(&Effect::FreeDetail).then(|| Field::phrase(Topic::Detail));
            let said = choice.write_some(detail.into_iter().chain(bid.fields()).collect())?;
            Ok(Command::Feat(
                bid.clone().worded(&said),
                Feat::Impact { picks, other, detail: said(Topic::Detail) },
            ))
        })
    }

    fn word_feat(&self, bid: Bid, feat: Feat, choice: &Draft) -> Plan<Command> {
        let said = choice.write_some(bid.fields())?;
        Ok(Command::Feat(bid.worded(&said), feat))
    }

    pub(super) fn plan_redirection(&self, me: CharacterId, id: StuntId, choice: &Draft) -> Plan<Command> {
        let mut aimed =
            self.threats(me).filter(|(_, action)| matches!(action.origin, Origin::Aimed | Origin::Share(_)));
        let fits =
            |action| self.fits(id, self.occasion(action, Role::Rival, self.best_defence(action).rolled));
        let (place, _) = aimed.find(|(_, action)| fits(action)).ok_or(Refusal::StuntMisfits(me, id))?;
        let is_at_hand = |&other: &CharacterId| {
            other != me && !self.is_fighter(other) && self.zone(other) == self.zone(me)
        };
        let minions: Vec<_> = self
            .team(me)
            .filter(is_at_hand)
            .filter(|&minion| self.is_free_to_defend(minion, place))
            .collect();
        minions.first().ok_or(Refusal::NoMinionAtHand)?;
        let to = choice.ask(Topic::Target).among(minions)?;
        self.word_feat(self.bid(me, id)?, Feat::Redirect { place, to }, choice)
    }

    /// Whether whoever dealt a consequence has a stunt to make it worse.
    pub(in crate::rules) fn may_worsen(&self, hit: Hit, wound: AspectId) -> bool {
        let has_stunt = |by| {
            self.stunts(by)
                .any(|(id, stunt)| stunt.has(&Effect::Worsens) && self.usable_stunt(by, id).is_ok())
        };
        let is_open =
            self.is_in(hit.target) && self.slot_of(wound).is_some() && !self.rules().is_morale(hit.harm);
        is_open && hit.by.is_some_and(|by| self.is_in(by) && self.master(by).is_some() && has_stunt(by))
    }

    pub(super) fn plan_worsening(&self, me: CharacterId, id: StuntId, choice: &Draft) -> Plan<Command> {
        let &Frame::Worsen(hit, wound) = self.asked_of(me)? else { return Err(Refusal::NotAsked.into()) };
        self.word_feat(self.bid(me, id)?, Feat::Worsen(hit, wound), choice)
    }

    pub(in crate::rules) fn perform(&mut self, bid: Bid, feat: Feat, step: &mut Step) {
        let (me, Some(stunt)) = (bid.by, self.stunt(bid.by, bid.stunt)) else { return };
        let (name, text, timing, takes_the_action) =
            (stunt.name.clone(), stunt.text.as_str().into(), stunt.timing(), stunt.price.action);
        if bid.is_claimed || !bid.words.is_empty() {
            let words = if bid.is_claimed { &bid.reason } else { &bid.words };
            self.stake(me, Subject::Stunt { name, is_on_a_roll: false }, words.clone());
        }
        self.pay_for(&bid, step);
        if timing == Timing::AtAMoment {
            self.pop();
        } else if takes_the_action {
            self.spend_action();
        }
        match feat {
            Feat::Announce => {
                step.tell(Event::LeftToGm { by: me, stunt: bid.stunt });
                self.refer(&self.cause_of(me, bid.stunt, None), text);
            }
            Feat::Impact { picks, other, detail } => {
                let (cause, impact) = (self.cause_of(me, bid.stunt, other), self.impact_of(&bid, picks));
                self.use_up(me, bid.stunt, step);
                if !detail.is_empty() {
                    let detail =
                        Aspect { maker: Some(me), ..self.new_aspect(Kind::Detail, detail, Anchor::Arena) };
                    self.place(detail, step);
                }
                // Whoever is being asked may have lost a target, or gained a way out.
                self.asking.clear();
                self.befall(&cause, &impact, step);
            }
            Feat::Redirect { place, to } => self.redirect(place, to, Text::default(), step),
            Feat::Worsen(hit, wound) => self.worsen(hit, wound, step),
        }
    }

    /// With no worse slot to go to, the victim must take a second consequence, or be taken out.
    fn worsen(&mut self, hit: Hit, wound: AspectId, step: &mut Step) {
        self.pop();
        match self.worse_slot(hit.target, wound) {
            _ if options::all().any(|rule| rule.worsen(self, hit, wound, step)) => {}
            Some(slot) => self.reslot(hit.target, wound, Some(slot), step),
            None => self.push(Frame::Absorb(Hit { damage: 1, needs_a_wound: true, ..hit })),
        }
    }
}
