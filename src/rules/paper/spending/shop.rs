//! Wherever grades or Star Power buy effects: the budget, and what is done with the purchases.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Battle, CombatantId, Deed, Design, Event, Force, HeldId, Item, Job, Note, Perk, Play, Pool, Refusal,
    Ruleset, Sort, Step, Technique, play,
};
use crate::rules::{Draft, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    /// Those that are left.
    pub points: u32,
    pub deed: Deed,
    pub work: Work,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Work {
    /// With the grade of its check, for as long as it could backfire.
    Item {
        item: Item,
        risk: Option<u32>,
        is_kept: bool,
    },
    /// With the grades that it has needed so far.
    Mix {
        parts: Vec<Item>,
        second: Option<HeldId>,
        grades: u32,
        /// Whether its items were all named before the roll.
        #[serde(default)]
        is_closed: bool,
    },
    /// With the FP that were spent on it.
    Enchantment(u32),
    Curse,
    Design(Design),
    /// With whom it was aimed at, and the grades of its check.
    Primary(Technique, CombatantId, u32),
    Secondary,
}

/// Each has its own list of offers.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub enum Errand {
    Aim,
    Medicine,
    Mix,
    Enchantment,
    Curse,
    Spell,
    Improvise,
    Primary,
    Secondary,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub errand: Errand,
    pub perk: Perk,
    pub price: u32,
    /// How much it adds: damage, points or turns.
    pub size: u32,
}

impl Shop {
    pub fn errand(&self) -> Errand {
        match &self.work {
            Work::Item { item, .. } if item.sort == Sort::Attack => Errand::Aim,
            Work::Item { .. } => Errand::Medicine,
            Work::Mix { .. } => Errand::Mix,
            Work::Enchantment(_) => Errand::Enchantment,
            Work::Curse => Errand::Curse,
            Work::Design(design) if design.is_spell => Errand::Spell,
            Work::Design(_) => Errand::Improvise,
            Work::Primary(..) => Errand::Primary,
            Work::Secondary => Errand::Secondary,
        }
    }

    /// Whether its points are Star Power, of which what is left is banked.
    pub fn takes_stars(&self) -> bool {
        matches!(self.work, Work::Primary(..) | Work::Secondary)
    }
}

impl Ruleset {
    pub fn offers_for(&self, errand: Errand) -> impl Iterator<Item = &Offer> {
        self.offers.iter().filter(move |offer| offer.errand == errand)
    }
}

impl Battle {
    pub fn shop_of(&self, id: CombatantId) -> Result<&[Shop; 2], Refusal> {
        if let Some(Job::Shop(shops)) = self.job(id) { Ok(shops) } else { Err(Refusal::NotAsked) }
    }

    pub(in crate::rules) fn open_shop(&mut self, shop: Shop) {
        self.assign(shop.deed.by, Job::Shop(Box::new([shop.clone(), shop])));
    }

    pub(in crate::rules) fn plan_purchase(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let [shop, first] = self.shop_of(me)?;
        let offers = || self.rules.offers_for(shop.errand());
        choice.ask(Topic::Perk).confirmed().leading(offers().map(|offer| offer.perk), |perk| {
            let &offer = offers().find(|offer| offer.perk == perk).ok_or(Refusal::Useless)?;
            let mut after = Shop { points: pay(shop.points, offer.price)?, ..shop.clone() };
            let bought = self.add_perk(&mut after, offer, choice)?;
            (after.deed != shop.deed || after.work != shop.work).then_some(()).ok_or(Refusal::Useless)?;
            let shops = Box::new([after, first.clone()]);
            play(move |battle, step| {
                step.tell(Event::Bought { by: me, offer, bought });
                battle.relieve(me);
                battle.assign(me, Job::Shop(shops));
            })
        })
    }

    pub(in crate::rules) fn plan_fresh_start(&self, me: CombatantId) -> Plan<Play> {
        let [shop, first] = self.shop_of(me)?.clone();
        (shop != first).then_some(()).ok_or(Refusal::Useless)?;
        play(move |battle, step| {
            step.note(me, Note::StartsAgain);
            battle.relieve(me);
            battle.open_shop(first);
        })
    }

    pub(in crate::rules) fn plan_leaving(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let shop = self.shop_of(me)?[0].clone();
        let target = match &shop.work {
            Work::Design(design) => Some(choice.ask(Topic::Target).among(self.targets_of(me, design)?)?),
            _ => None,
        };
        play(move |battle, step| {
            battle.relieve(me);
            battle.finish(shop, target, step);
        })
    }

    /// For someone who is not asked. A technique that cannot be used is taken as it was before anything was bought.
    pub(in crate::rules) fn leave_shop(&mut self, shops: [Shop; 2], step: &mut Step) {
        let me = shops[0].deed.by;
        let usable = shops.into_iter().find_map(|shop| match &shop.work {
            Work::Design(design) => Some((self.targets_of(me, design).ok()?.first().copied(), shop)),
            _ => Some((None, shop)),
        });
        match usable {
            Some((target, shop)) => self.finish(shop, target, step),
            None => step.note(me, Note::Failed),
        }
    }

    fn finish(&mut self, shop: Shop, target: Option<CombatantId>, step: &mut Step) {
        let me = shop.deed.by;
        if shop.takes_stars() {
            self.gain(me, Pool::Sp, shop.points, step);
        }
        let Shop { deed, work, .. } = shop;
        match work {
            Work::Item { item, risk, is_kept } => self.finish_with_item(deed, item, risk, is_kept, step),
            Work::Mix { parts, second, grades, .. } => self.finish_mixing(deed, &parts, second, grades, step),
            Work::Enchantment(fp) => {
                deed.targets.iter().for_each(|&id| self[id].prepaid += fp / deed.targets.len() as u32);
                self.deliver(deed, step);
            }
            Work::Curse | Work::Secondary => self.deliver(deed, step),
            Work::Primary(technique, ..) => self.make_secondary(technique, deed, 0, step),
            Work::Design(Design { technique, is_spell, grade, power, .. }) => {
                let (target, attack) = (target.unwrap_or(me), if is_spell { 0 } else { self.attack(me) });
                step.note(me, Note::Unleashes { technique: technique.clone(), target });
                self.scene.improvised.extend(
                    (!is_spell)
                        .then(|| (self.scene.combatants[usize::from(me.0)].side, technique.clone(), grade)),
                );
                self.use_with(
                    me,
                    &technique,
                    target,
                    Force { power, attack, grades: grade, is_narrow: false },
                    step,
                );
            }
        }
    }
}

pub(in crate::rules) fn pay(left: u32, price: u32) -> Result<u32, Refusal> {
    left.checked_sub(price).ok_or(Refusal::TooDear { price, left })
}
