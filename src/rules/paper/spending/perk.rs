//! What each thing that can be bought does to the work in hand. One that would change nothing is not on offer.

use serde::{Deserialize, Serialize};

use crate::rules::choice::options;
use crate::rules::draft::Plan;
use crate::rules::paper::{
    Battle, Breadth, CombatantId, Deed, Effect, ElementId, Errand, Mechanic, Nature, Offer, Payload, Pool,
    Quality, Refusal, Ruleset, Shop, Sort, Status, Strike, Taken, Work,
};
use crate::rules::{Draft, Text, Topic};

options! {
    Perk {
        Safe,
        Damage,
        Piercing,
        Homing,
        Indirect,
        Element,
        Sting,
        Status,
        Level,
        Turn,
        Turns,
        Deepen,
        Widen,
        Target,
        Keep,
        Hp,
        Fp,
        Healing,
        Cure,
        Revive,
        Quality,
        Merge,
        Budget,
        Grade,
        Power,
        Trait, Unburden, Replace, Untire, Burst, Through, Sequential, Overrun, All,
    }
}

/// What a perk was applied to, or added.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Bought {
    Plain,
    Target(CombatantId),
    Status(Status),
    Element(ElementId),
    Dropped(ElementId),
    Item(Text),
    Trait(Taken),
}

impl Battle {
    pub(super) fn add_perk(
        &self,
        shop: &mut Shop,
        Offer { perk, size, price, .. }: Offer,
        choice: &Draft,
    ) -> Plan<Bought> {
        if let Work::Mix { grades, .. } = &mut shop.work {
            *grades += price;
        }
        let before = shop.deed.clone();
        let bought = match perk {
            Perk::Damage => harden(&mut shop.deed, size, choice)?,
            Perk::Element | Perk::Replace => self.pick_element(shop, perk, choice)?,
            Perk::Cure => self.pick_cure(&mut shop.deed, choice)?,
            Perk::Status | Perk::Quality => self.add_effect(shop, perk, size, choice)?,
            Perk::Deepen
                if matches!(shop.work, Work::Primary(..)) && shop.deed.payload.effects.is_empty() =>
            {
                self.deepen_ahead(shop, size)?
            }
            Perk::Burst => self.spread_with(shop, Mechanic::Burst)?,
            Perk::Through => self.spread_with(shop, Mechanic::StrikeThrough)?,
            Perk::Sequential => self.spread_with(shop, Mechanic::Sequential)?,
            Perk::Overrun => self.spread_with(shop, Mechanic::Overrun)?,
            Perk::All => self.spread_with(shop, Mechanic::All)?,
            Perk::Level | Perk::Turn | Perk::Deepen => {
                deepen(&self.rules, &mut shop.deed.payload, perk, size, choice)?
            }
            Perk::Widen | Perk::Target => self.widen(shop, perk, choice)?,
            Perk::Merge => self.merge(shop, choice)?,
            Perk::Trait => self.add_trait(shop, choice)?,
            _ => {
                add_plainly(shop, perk, size);
                Bought::Plain
            }
        };
        // A mix counts what it has needed, which is no change in itself.
        let is_idle = matches!(shop.work, Work::Mix { .. }) && perk != Perk::Merge && shop.deed == before;
        if is_idle { Err(Refusal::Useless.into()) } else { Ok(bought) }
    }

    fn pick_element(&self, shop: &mut Shop, perk: Perk, choice: &Draft) -> Plan<Bought> {
        let payload = &mut shop.deed.payload;
        if shop.work == Work::Curse || matches!(shop.work, Work::Enchantment(_)) {
            let elemental = |it: &Effect| {
                if let Status::Enchanted(quality @ Quality { element: Some(_), .. }) = it.status {
                    Some((*it, quality))
                } else {
                    None
                }
            };
            let (effect, quality) =
                payload.effects.iter().rev().find_map(elemental).ok_or(Refusal::Useless)?;
            let with = |element| Status::Enchanted(Quality { element: Some(element), ..quality });
            let element = choice.ask(Topic::Element).among(
                self.rules.element_ids().filter(|&id| payload.effects.iter().all(|it| it.status != with(id))),
            )?;
            payload.effects.push(Effect { status: with(element), ..effect });
            return Ok(Bought::Element(element));
        }
        let harms =
            payload.damage.is_some() || payload.effects.iter().any(|it| self.rules.is_harmful(it.status));
        (harms && (perk == Perk::Element || !payload.elements.is_empty()))
            .then_some(())
            .ok_or(Refusal::Useless)?;
        let may_drop = !matches!(shop.work, Work::Mix { .. });
        let element = choice
            .ask(Topic::Element)
            .among(self.rules.element_ids().filter(|id| may_drop || !payload.elements.contains(id)))?;
        if payload.elements.contains(&element) {
            payload.elements.retain(|&other| other != element);
            return Ok(Bought::Dropped(element));
        }
        payload.elements.splice(..usize::from(perk == Perk::Replace), [element]);
        Ok(Bought::Element(element))
    }

    fn pick_cure(&self, Deed { by, targets, payload, .. }: &mut Deed, choice: &Draft) -> Plan<Bought> {
        let has =
            |status| targets.iter().flat_map(|&id| self.dismissible(*by, id)).any(|it| it.status == status);
        let is_open = |status| has(status) && !payload.ends.contains(&status) && payload.cures < u32::MAX;
        let statuses = self.rules.every_status();
        let open = (0..statuses.len() as i32).filter(|&key| is_open(statuses[key as usize]));
        let status = statuses[choice.ask(Topic::Status).among(open)? as usize];
        payload.ends.push(status);
        Ok(Bought::Status(status))
    }

    /// It is harmful if the deed is. With no `turns`, it lasts as long as what the deed has already.
    fn add_effect(&self, shop: &mut Shop, perk: Perk, turns: u32, choice: &Draft) -> Plan<Bought> {
        let Deed { by, targets, payload, .. } = &mut shop.deed;
        let is_hostile = match &shop.work {
            Work::Mix { parts, .. } => parts.first().is_some_and(|item| item.sort == Sort::Attack),
            _ => targets.iter().any(|&id| self[id].side != self[*by].side),
        };
        let is_new = |status: Status| {
            if payload.effects.iter().any(|it| it.status == status) { Err(Refusal::Useless) } else { Ok(()) }
        };
        let status = match (perk, &shop.work) {
            (Perk::Status, _) => {
                let statuses = self.rules.statuses();
                let fitting = (0..statuses.len() as i32)
                    .filter(|&key| self.rules.is_harmful(statuses[key as usize]) == is_hostile);
                statuses[choice.ask(Topic::Status).checked(fitting, |key| is_new(statuses[key as usize]))?
                    as usize]
            }
            (_, Work::Curse) => Status::Cursed(
                choice
                    .ask(Topic::Quality)
                    .checked(self.cursable(targets), |id| is_new(Status::Cursed(id)))?,
            ),
            _ => self.pick_enchantment(choice, is_new)?,
        };
        let inherited = payload.effects.iter().map(|it| it.turns).max().unwrap_or(1);
        payload.effects.push(Effect::new(status, 1, if turns > 0 { turns } else { inherited }));
        Ok(Bought::Status(status))
    }

    /// From one to a group, and from a group to every foe; or by one more, of the same side as the first.
    fn widen(&self, shop: &mut Shop, perk: Perk, choice: &Draft) -> Plan<Bought> {
        let (deed, first) = (shop.deed.clone(), *shop.deed.targets.first().ok_or(Refusal::Useless)?);
        let mut others: Vec<_> = self
            .group(first)
            .filter(|id| {
                !deed.targets.contains(id) && (self[*id].is_up() || shop.errand() == Errand::Medicine)
            })
            .collect();
        if perk == Perk::Target {
            let target = choice.ask(Topic::Target).among(others)?;
            shop.deed.reach(target);
            return Ok(Bought::Target(target));
        }
        let is_wide = deed.targets.len() > 1
            || matches!(&shop.work, Work::Item { item, .. } if item.breadth != Breadth::One);
        if others.is_empty() && is_wide && shop.errand() == Errand::Aim {
            others = self.foes(deed.by).collect();
        }
        others.into_iter().for_each(|target| shop.deed.reach(target));
        Ok(Bought::Plain)
    }
}

fn harden(deed: &mut Deed, size: u32, choice: &Draft) -> Plan<Bought> {
    let damage = deed.payload.damage.as_mut().ok_or(Refusal::Useless)?;
    if deed.targets.is_empty() {
        *damage += size;
        return Ok(Bought::Plain);
    }
    let target = choice.ask(Topic::Target).among(deed.targets.iter().copied())?;
    deed.strikes
        .iter_mut()
        .rfind(|strike| strike.target == target)
        .into_iter()
        .for_each(|strike| strike.raw += size);
    Ok(Bought::Target(target))
}

fn deepen(rules: &Ruleset, payload: &mut Payload, perk: Perk, size: u32, choice: &Draft) -> Plan<Bought> {
    let can_grow = |it: &Effect| match it.status {
        _ if perk == Perk::Turn => true,
        Status::Enchanted(quality) => rules.quality(quality.id).nature.is_none_or(Nature::has_a_value),
        status => !matches!(status, Status::Recovering(_) | Status::Secure),
    };
    let places =
        (0..payload.effects.len() as i32).filter(|&place| can_grow(&payload.effects[place as usize]));
    let place = choice.ask(Topic::Effect).among(places)?;
    let effect = &mut payload.effects[place as usize];
    effect.level += if perk == Perk::Turn { 0 } else { size };
    effect.turns += if perk == Perk::Level { 0 } else { size };
    Ok(Bought::Status(effect.status))
}

/// Those that need nothing more picked.
fn add_plainly(Shop { deed, work, .. }: &mut Shop, perk: Perk, size: u32) {
    let (payload, deals_damage) = (&mut deed.payload, !deed.strikes.is_empty());
    let gradual =
        |payload: &Payload, pool| payload.effects.iter().any(|it| it.status == Status::Recovering(pool));
    match (perk, work) {
        (Perk::Safe, Work::Item { risk, .. }) => *risk = None,
        (Perk::Keep, Work::Item { is_kept, .. }) => *is_kept = true,
        (Perk::Piercing, _) => payload.is_piercing |= deals_damage,
        (Perk::Homing, _) => payload.is_homing |= deals_damage,
        (Perk::Indirect, _) => payload.is_direct = false,
        (Perk::Sting, _) if !deals_damage => {
            (payload.damage, payload.is_piercing) = (Some(size), true);
            deed.strikes = deed.targets.iter().map(|&target| Strike { target, raw: size, fade: 0 }).collect();
        }
        (Perk::Turns, _) => payload.effects.iter_mut().for_each(|it| it.turns += size),
        (Perk::Hp, Work::Item { .. }) if payload.hp > 0 || gradual(payload, Pool::Hp) => {}
        (Perk::Fp, Work::Item { .. }) if payload.fp > 0 || gradual(payload, Pool::Fp) => {}
        (Perk::Hp, _) => payload.hp += size,
        (Perk::Fp, _) => payload.fp += size,
        // For an item that is being used, the size is the share of what it had: 5 is a fifth.
        (Perk::Healing, Work::Item { item, .. }) => {
            let share = |base: u32| (base / size.max(1)).max(base.min(1));
            (payload.hp, payload.fp) =
                (payload.hp + share(item.payload.hp), payload.fp + share(item.payload.fp));
            let pairs = payload.effects.iter_mut().zip(&item.payload.effects);
            pairs
                .filter(|(it, _)| matches!(it.status, Status::Recovering(_)))
                .for_each(|(it, base)| it.level += share(base.level));
        }
        (Perk::Healing, _) => {
            let gradual = payload.effects.iter_mut().filter(|it| matches!(it.status, Status::Recovering(_)));
            let all = [&mut payload.hp, &mut payload.fp].into_iter().chain(gradual.map(|it| &mut it.level));
            all.filter(|points| **points > 0).for_each(|points| *points += size);
        }

        (Perk::Revive, _) => payload.revives = true,
        (Perk::Budget, Work::Design(design)) => design.budget += size,
        (Perk::Grade, Work::Design(design)) => design.grade += size,
        (Perk::Power, Work::Design(design)) => design.power += size,
        (Perk::Unburden, _) => deed.blowback = 0,
        (Perk::Untire, _) => deed.penalties.retain(|it| it.status != Status::Exhausted),
        _ => {}
    }
}
