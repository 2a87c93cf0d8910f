//! A stunt as part of a roll: those that the bot applies itself, and those that a player adds.

use serde::{Deserialize, Serialize};

use super::bid::Bid;
use super::occasion::Occasion;
use crate::rules::dice::Faces;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    ActionId, CharacterId, ClaimId, Command, Conflict, CurrencyId, Effect, Front, Harm, Mark, Refusal, Role,
    Roll, Step, Stunt, StuntId, Subject, Timing, Whom, ZoneId, options,
};
use crate::rules::{Draft, Text, Topic, is_default};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Use {
    pub by: CharacterId,
    pub role: Role,
    pub stunt: StuntId,
    pub name: Text,
    pub bonus: i32,
    pub is_automatic: bool,
    pub maximizes: u32,
    /// What an optional rule charged for it.
    pub price: Option<Mark>,
    pub claim: Option<ClaimId>,
    pub paid: Option<CurrencyId>,
    /// The wording of an aspect that it may leave.
    pub words: Text,
    pub heals: Option<Harm>,
    /// How many counters it took.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spent: u32,
    /// Where it moves someone, if the roll sets it off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<ZoneId>,
    /// A second throw, which counts if it is the better.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reroll: Option<Faces>,
}

impl Conflict {
    pub(in crate::rules) fn plan_bid(&self, id: StuntId, occasion: Occasion, choice: &Draft) -> Plan<Bid> {
        let (me, mut bid) = (occasion.me(), self.bid(occasion.me(), id)?);
        if !self.fits(id, occasion) {
            return Err(Refusal::StuntMisfits(me, id).into());
        }
        let heals = self
            .stunt(me, id)
            .is_some_and(|stunt| stunt.effects.iter().any(|effect| matches!(effect, Effect::Heals(_))));
        if let Some(ally) = occasion
            .action
            .deed
            .bearer()
            .filter(|&ally| heals && self.curable((me, id), ally).next().is_some())
        {
            bid.heals = Some(choice.ask(Topic::Harm).among(self.curable((me, id), ally))?);
        }
        bid.is_improvised = self.stunt(me, id).is_some_and(|stunt| !stunt.is_meant_for(occasion.doing()));
        bid.price = options::all().find_map(|rule| rule.price(self, me, id, choice)).transpose()?;
        Ok(bid)
    }

    /// The tracks on which someone has a box marked that this stunt could clear.
    pub(super) fn curable(
        &self,
        stunt: (CharacterId, StuntId),
        id: CharacterId,
    ) -> impl Iterator<Item = Harm> {
        self.rules().personal_harms().filter(move |&harm| {
            self.may_mend(stunt, id, harm).is_ok() && !self.marked_boxes(id, harm).is_empty()
        })
    }

    pub(in crate::rules) fn automatic_stunts(&self, occasion: Occasion) -> impl Iterator<Item = StuntId> {
        let automatic = self.stunts(occasion.me()).filter(|(_, stunt)| stunt.is_automatic());
        automatic
            .map(|(id, _)| id)
            .filter(move |&id| self.is_working(occasion.me(), id) && self.fits(id, occasion))
    }

    pub(in crate::rules) fn apply_automatic_stunts(&self, roll: &mut Roll) {
        roll.action.stunts.retain(|used| !used.is_automatic);
        let mut found = Vec::new();
        for occasion in Role::ALL.iter().filter_map(|&role| self.occasion_in(roll, role)) {
            for id in self.automatic_stunts(occasion) {
                let used = self.plain_use(occasion.me(), occasion.role, id);
                let bonus = if roll.has_dice(occasion.role) { used.bonus } else { 0 };
                found.push(Use { is_automatic: true, bonus, ..used });
            }
        }
        roll.action.stunts.append(&mut found);
    }

    fn plain_use(&self, by: CharacterId, role: Role, id: StuntId) -> Use {
        let stunt = self.stunt(by, id);
        let effects = stunt.into_iter().flat_map(|stunt| &stunt.effects);
        let maximizes =
            effects.clone().map(|effect| if let Effect::Maximizes(dice) = effect { *dice } else { 0 }).sum();
        let bonus = effects.map(|effect| if let Effect::Bonus(size) = effect { *size } else { 0 }).sum();
        let name = stunt.map(|stunt| stunt.name.clone()).unwrap_or_default();
        let (claim, paid, words, heals, spent, to, reroll) = Default::default();
        Use {
            by,
            role,
            stunt: id,
            name,
            bonus,
            maximizes,
            price: None,
            is_automatic: false,
            claim,
            paid,
            words,
            heals,
            spent,
            to,
            reroll,
        }
    }

    /// The stunts that could be added to one side of a roll, and would change something.
    pub fn stunts_on_offer<'a>(&'a self, roll: &'a Roll, role: Role) -> impl Iterator<Item = StuntId> + 'a {
        let (me, occasion) =
            (roll.action.character(role), self.occasion_in(roll, role).filter(|_| roll.has_dice(role)));
        let is_open = move |&(id, stunt): &(StuntId, &Stunt)| {
            stunt.timing() == Timing::OnTheRoll
                && occasion.is_some_and(|occasion| self.fits(id, occasion))
                && self.usable_stunt(me, id).is_ok()
                && roll.action.stunts.iter().all(|used| (used.role, used.stunt) != (role, id))
                && self.would_count(id, roll, role)
        };
        self.stunts(me).filter(is_open).map(|(id, _)| id)
    }

    pub(super) fn plan_use_on_roll(&self, me: CharacterId, id: StuntId, choice: &Draft) -> Plan<Command> {
        let offered_in = |front: Front| {
            let mut rolls = self.rolls().filter(|roll| front.is_in(roll));
            rolls.find(|roll| self.stunts_on_offer(roll, front.role).any(|offered| offered == id))
        };
        let fronts = self.fronts().into_iter().filter(|front| front.character() == me);
        choice.ask(Topic::Helping).leading(fronts, |front| {
            let occasion = offered_in(front).and_then(|roll| self.occasion_in(roll, front.role));
            let occasion = occasion.ok_or(Refusal::StuntMisfits(me, id))?;
            let (mut bid, stunt) = (self.plan_bid(id, occasion, choice)?, self.usable_stunt(me, id)?);
            let moved = if stunt.whom == Whom::Opponent {
                occasion.other
            } else {
                Some(me).filter(|_| stunt.whom == Whom::Me)
            };
            if let Some(moved) = moved {
                bid.to = self.pick_heading((&self.cause_of(me, id, occasion.other), stunt), moved, choice)?;
            }
            let said = choice.write_some(bid.fields())?;
            Ok(Command::AddStunt(front, bid.worded(&said)))
        })
    }

    pub(in crate::rules) fn take_up(
        &mut self,
        bid: Bid,
        role: Role,
        action: ActionId,
        step: &mut Step,
    ) -> Use {
        let subject = Subject::Stunt { name: self.pay_for(&bid, step), is_on_a_roll: true };
        let claim = bid.is_claimed.then(|| self.claim(Some(bid.by), subject, bid.reason, Some(action)));
        let plain = self.plain_use(bid.by, role, bid.stunt);
        let plain = if bid.is_improvised { Use { bonus: 0, maximizes: 0, ..plain } } else { plain };
        let stunt = self.stunt(bid.by, bid.stunt);
        let bonus = plain.bonus * stunt.map_or(1, |stunt| stunt.scale(bid.spent)) as i32;
        let reroll = stunt
            .filter(|stunt| stunt.has(&Effect::Rerolls))
            .map(|_| Faces::roll(self.dice_of(bid.by), step.dice));
        let Bid { paid, words, heals, price, spent, to, .. } = bid;
        Use { bonus, claim, paid, words, heals, price, spent, to, reroll, ..plain }
    }

    pub(in crate::rules) fn add_stunt(&mut self, front: Front, bid: Bid, step: &mut Step) {
        let Some(action) = self.action_under_way() else { return };
        let used = self.take_up(bid, front.role, action, step);
        self.change_front(front, step, |roll| {
            roll.action.stunts.push(used.clone());
            roll.reopen_for(front.role);
        });
    }

    /// The sum of what `size` finds among one side's effects, each counted for the counters that were spent on it.
    pub(in crate::rules) fn total_in(&self, roll: &Roll, role: Role, size: impl Fn(&Effect) -> u32) -> u32 {
        let scale = |used: &Use| self.stunt(used.by, used.stunt).map_or(1, |stunt| stunt.scale(used.spent));
        self.effects_in(roll, role).map(|(effect, used)| size(effect) * scale(used)).sum()
    }

    /// The effects that one side of a roll has, each with the use that brought it.
    pub(in crate::rules) fn effects_in<'a>(
        &'a self,
        roll: &'a Roll,
        role: Role,
    ) -> impl Iterator<Item = (&'a Effect, &'a Use)> {
        let uses = roll.action.stunts.iter().filter(move |used| used.role == role);
        uses.flat_map(|used| {
            self.stunt(used.by, used.stunt)
                .into_iter()
                .flat_map(move |stunt| stunt.effects.iter().map(move |effect| (effect, used)))
        })
    }
}
