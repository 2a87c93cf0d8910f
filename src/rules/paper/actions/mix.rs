//! Enhancing an item or mixing two, and the recipes that come of it. A failure spoils everything that went in.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::rules::draft::{Plan, none_or};
use crate::rules::paper::spending::shop::pay;
use crate::rules::paper::{
    Act, Battle, Bought, CombatantId, Deed, Errand, HeldId, Item, Job, Note, Perk, Play, Purpose, Refusal,
    Shop, Step, Use, Work, play,
};
use crate::rules::{Draft, Keyed, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub parts: Vec<Item>,
    pub makes: Item,
    pub grades: u32,
}

/// The picks of a second item that name none: there is to be none, or a typed command did not say.
const NOTHING_ELSE: i32 = -1;
const UNSAID: i32 = -2;
/// The newest are kept.
const RECIPES: usize = 10;

impl Recipe {
    pub fn grades_when_known(&self) -> u32 {
        (self.grades / 2).max(1)
    }
}

impl Shop {
    pub(in crate::rules) fn for_mixing(me: CombatantId, item: Item, points: u32) -> Self {
        let deed = Deed::new(me, item.name.clone(), item.payload.clone(), []);
        Self {
            points,
            deed,
            work: Work::Mix { grades: item.mixes, parts: vec![item], second: None, is_closed: false },
        }
    }

    /// An item that has been mixed before needs as many grades more.
    fn blend(&mut self, item: &Item) {
        let (Work::Mix { parts, grades, .. }, payload, more) =
            (&mut self.work, &mut self.deed.payload, &item.payload)
        else {
            return;
        };
        *grades += item.mixes;
        parts.push(item.clone());
        payload.damage = payload.damage.into_iter().chain(more.damage).reduce(|a, b| a + b);
        (payload.hp, payload.fp, payload.cures) =
            (payload.hp + more.hp, payload.fp + more.fp, payload.cures.saturating_add(more.cures));
        (payload.is_piercing, payload.revives) =
            (payload.is_piercing || more.is_piercing, payload.revives || more.revives);
        payload.elements.extend(&more.elements);
        payload.effects.extend(&more.effects);
    }
}

impl Battle {
    /// The first of each part that someone holds, if they hold them all.
    pub fn parts_for(&self, me: CombatantId, recipe: &Recipe) -> Option<Vec<HeldId>> {
        recipe.parts.iter().try_fold(Vec::new(), |found, part| {
            let held = self[me].pack.iter().find(|held| held.item == *part && !found.contains(&held.id))?;
            Some([found, vec![held.id]].concat())
        })
    }

    pub(in crate::rules) fn ingredients(&self, me: CombatantId) -> Vec<HeldId> {
        self.kinds(me, |held| held.item.is_usable())
    }

    pub(in crate::rules) fn plan_mixing(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_have_time(me)?;
        self.ingredients(me).first().ok_or(Refusal::NoItems)?;
        let recipes = &self[me].recipes;
        let known =
            (0..recipes.len() as i32).filter(|&key| self.parts_for(me, &recipes[key as usize]).is_some());
        let Some(key) = choice.ask(Topic::Recipe).usually(None::<i32>).among(none_or(known))? else {
            return self.plan_new_mix(me, choice);
        };
        let recipe = recipes[key as usize].clone();
        let used = self.parts_for(me, &recipe).unwrap_or_default();
        Self::mixing(me, used, recipe.makes.name.clone(), 0, Purpose::Recipe(recipe))
    }

    fn plan_new_mix(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let first = choice.ask(Topic::Item).confirmed().among(self.ingredients(me))?;
        let others =
            self.kinds(me, |held| held.item.is_usable() && held.id != first).into_iter().map(HeldId::key);
        let second =
            choice.ask(Topic::Also).or_unlisted(UNSAID).among([NOTHING_ELSE].into_iter().chain(others))?;
        let used: Vec<_> = [first].into_iter().chain(HeldId::from_key(second)).collect();
        let parts = used.iter().map(|&id| self.held(me, id).cloned()).collect::<Result<Vec<_>, _>>()?;
        let name = parts.iter().map(|part| &*part.name).collect::<Vec<_>>().join(" and ").into();
        let handicap = parts.iter().map(|part| part.mixes).sum();
        let purpose = if second == UNSAID { Purpose::Mix(parts[0].clone()) } else { Purpose::Blend(parts) };
        Self::mixing(me, used, name, handicap, purpose)
    }

    fn mixing(me: CombatantId, used: Vec<HeldId>, name: Text, handicap: u32, purpose: Purpose) -> Plan<Play> {
        play(move |battle, step| {
            battle.act(me, Act::Mix(name), step);
            used.into_iter().for_each(|id| battle.take_out(me, id));
            battle.check(me, &battle.call(Use::Craft, handicap), purpose, step);
        })
    }

    pub(in crate::rules) fn price_of_merging(&self) -> u32 {
        self.rules
            .offers_for(Errand::Mix)
            .find(|offer| offer.perk == Perk::Merge)
            .map_or(0, |offer| offer.price)
    }

    /// A second item that was named is mixed in first, out of the grades.
    pub(in crate::rules) fn start_blending(&mut self, me: CombatantId, parts: Vec<Item>, grades: u32) {
        let price = self.price_of_merging() * u32::from(parts.len() > 1);
        let mut shop = Shop::for_mixing(me, parts[0].clone(), grades.saturating_sub(price));
        parts[1..].iter().for_each(|part| shop.blend(part));
        if let Work::Mix { grades, is_closed, .. } = &mut shop.work {
            (*grades, *is_closed) = (*grades + price, true);
        }
        self.open_shop(shop);
    }

    pub(in crate::rules) fn botch_a_mix(&mut self, me: CombatantId, step: &mut Step) {
        step.note(me, Note::Mistake);
        self.assign(me, Job::Spoil);
    }

    pub(in crate::rules) fn plan_spoiling(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        let id = choice.ask(Topic::Also).among(none_or(self.ingredients(me)))?;
        let spoiled = id.map(|id| self.held(me, id).map(|item| (id, item.name.clone()))).transpose()?;
        play(move |battle, step| {
            battle.relieve(me);
            if let Some((id, name)) = spoiled {
                battle.take_out(me, id);
                step.note(me, Note::Wasted(name));
            }
        })
    }

    /// For a second item that was not named before the roll.
    pub(in crate::rules) fn merge(&self, shop: &mut Shop, choice: &Draft) -> Plan<Bought> {
        let (me, left) = (shop.deed.by, shop.points);
        let Work::Mix { second: second @ None, is_closed: false, .. } = &mut shop.work else {
            return Err(Refusal::Useless.into());
        };
        let can_pay = |id| pay(left, self.held(me, id)?.mixes).map(drop);
        let id = choice.ask(Topic::Item).checked(self.ingredients(me), can_pay)?;
        let item = self.held(me, id)?;
        (*second, shop.points) = (Some(id), left - item.mixes);
        shop.blend(item);
        Ok(Bought::Item(item.name.clone()))
    }

    pub(in crate::rules) fn finish_mixing(
        &mut self,
        deed: Deed,
        parts: &[Item],
        second: Option<HeldId>,
        grades: u32,
        step: &mut Step,
    ) {
        let (me, first) = (deed.by, parts[0].clone());
        if parts.len() == 1 && deed.payload == first.payload {
            return self.stow(me, first, step);
        }
        second.into_iter().for_each(|id| self.take_out(me, id));
        let name = parts
            .get(1)
            .map_or_else(|| format!("{}+", first.name), |other| format!("{} + {}", first.name, other.name));
        let makes = Item {
            name: name.chars().take(limits::NAME).collect::<String>().into(),
            value: parts.iter().map(|part| part.value / 2).sum::<u32>()
                + grades * self.rules.craft.mixed_grade,
            mixes: 1 + parts.iter().map(|part| part.mixes).sum::<u32>(),
            payload: deed.payload,
            ..first
        };
        let recipes = &mut self[me].recipes;
        recipes.retain(|old| old.makes != makes);
        recipes.push(Recipe { parts: parts.to_vec(), makes: makes.clone(), grades });
        recipes.drain(..recipes.len().saturating_sub(RECIPES));
        self.stow(me, makes, step);
    }
}
