//! The stunts that are no part of a roll: those used between actions, and the two that answer an attack.

use super::bid::Bid;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Command, Conflict, Event, Frame, Harm, Hit, Kind, Origin, Perk,
    Quirk, Refusal, Role, SkillId, SlotId, Step, StuntId, Subject, Timing, options,
};
use crate::rules::{Draft, Field, Text, Topic};

pub enum Feat {
    /// The GM is left to apply it.
    Announce,
    Vanish {
        boost: Text,
        found_by: SkillId,
    },
    Clear {
        of: CharacterId,
        harm: Harm,
        boxes: u32,
    },
    Mend {
        wound: AspectId,
        to: Option<SlotId>,
    },
    Shrug(AspectId),
    Detail(Text),
    Redirect {
        place: usize,
        to: CharacterId,
    },
    Worsen(Hit, AspectId),
}

impl Conflict {
    pub(super) fn plan_feat(&self, me: CharacterId, id: StuntId, choice: &Draft) -> Plan<Command> {
        let mut bid = self.bid(me, id)?;
        let perk = self.stunt(me, id).and_then(|stunt| stunt.perks.first());
        if perk.is_some() && !self.is_between_actions() {
            return Err(Refusal::StuntNotNow(me, id, Timing::AnyTime).into());
        }
        let feat = match perk {
            Some(&Perk::Vanishes { ref boost, found_by }) => Feat::Vanish { boost: boost.clone(), found_by },
            Some(&Perk::Clears { harm, boxes, of_an_ally }) => {
                let patients = self
                    .standing()
                    .filter(|&other| if of_an_ally { self.is_ally(me, other) } else { other == me });
                let hurt: Vec<_> =
                    patients.filter(|&other| !self.marked_boxes(other, harm).is_empty()).collect();
                hurt.first().ok_or(Refusal::NothingToClear { harm, of_an_ally })?;
                let of = choice.ask(Topic::Target).checked(hurt, |of| self.may_mend((me, id), of, harm))?;
                Feat::Clear { of, harm, boxes }
            }
            Some(&Perk::Mends { harm, up_to }) => {
                self.may_mend((me, id), me, harm)?;
                let milder = |wound| match self.slot_of(wound) {
                    Some(slot) if slot.harm.is_none_or(|cause| cause == harm) => self.better_slot(me, slot),
                    _ => Err(Refusal::NoSuchWound),
                };
                let wound = choice
                    .ask(Topic::Aspect)
                    .checked(self.wounds_up_to(me, up_to)?, |wound| milder(wound).map(drop))?;
                Feat::Mend { wound, to: milder(wound)? }
            }
            Some(&Perk::Shrugs(up_to)) => {
                Feat::Shrug(choice.ask(Topic::Aspect).among(self.wounds_up_to(me, up_to)?)?)
            }
            Some(Perk::FreeDetail) => {
                self.must_have_room()?;
                let said = choice.write_some([vec![Field::phrase(Topic::Detail)], bid.fields()].concat())?;
                return Ok(Command::Feat(bid.worded(&said), Feat::Detail(said(Topic::Detail))));
            }
            _ => {
                bid.is_claimed = true;
                Feat::Announce
            }
        };
        self.word_feat(bid, feat, choice)
    }

    fn word_feat(&self, bid: Bid, feat: Feat, choice: &Draft) -> Plan<Command> {
        let said = choice.write_some(bid.fields())?;
        Ok(Command::Feat(bid.worded(&said), feat))
    }

    fn wounds_up_to(&self, me: CharacterId, size: u32) -> Result<Vec<AspectId>, Refusal> {
        let small = self.wounds(me).into_iter().filter(|&(_, slot)| self.slot_rule(slot).absorbs <= size);
        let felt = small
            .map(|(wound, _)| wound)
            .filter(|&wound| self.aspect(wound).is_some_and(|it| it.quirk.is_none()));
        Some(felt.collect::<Vec<_>>()).filter(|wounds| !wounds.is_empty()).ok_or(Refusal::NoSuchWound)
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
            self.stunts(by).any(|(id, stunt)| stunt.has(&Perk::Worsens) && self.usable_stunt(by, id).is_ok())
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
        let me = bid.by;
        if bid.is_claimed {
            let name = self.stunt(me, bid.stunt).map(|stunt| stunt.name.clone()).unwrap_or_default();
            self.stake(me, Subject::Stunt { name, is_on_a_roll: false }, bid.reason.clone());
        }
        self.pay_for(&bid, step);
        match feat {
            Feat::Announce => step.tell(Event::LeftToGm { by: me, stunt: bid.stunt }),
            Feat::Vanish { boost, found_by } => {
                let (quirk, free) = (Some(Quirk::Veil(found_by)), vec![(Some(self.side(me)), 1)]);
                let veil = Aspect { quirk, free, ..self.new_aspect(Kind::Boost, boost, Anchor::On(me)) };
                self.place(veil, step);
                // Whoever has the turn may have lost their target.
                self.asking.clear();
            }
            Feat::Clear { of, harm, boxes } => self.heal(of, harm, boxes, step),
            Feat::Mend { wound, .. } if options::all().any(|rule| rule.mend(self, wound, step)) => {}
            Feat::Mend { wound, to } => self.reslot(me, wound, to, step),
            Feat::Shrug(wound) => {
                let Some(aspect) = self.aspect_mut(wound) else { return };
                aspect.quirk = Some(Quirk::Shrugged);
                step.tell(Event::Shrugged(aspect.public()));
            }
            Feat::Detail(text) => {
                let detail = Aspect { maker: Some(me), ..self.new_aspect(Kind::Detail, text, Anchor::Arena) };
                self.place(detail, step);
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
