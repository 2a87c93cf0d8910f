//! Making an item from scratch, and enhancing or mixing what there is. Both take longer than a battle allows.

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::rules::draft::{Plan, none_or};
use crate::rules::paper::{
    Act, Battle, Bought, CombatantId, Deed, HeldId, Item, Note, Play, Pool, Purpose, Refusal, Shop, Step,
    Use, Work, play,
};
use crate::rules::{Draft, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CraftRule {
    /// The coins' worth that one grade makes. Each further grade doubles it, and so does knowing the design.
    pub first_grade: u32,
    /// What each grade that a mix needs adds to its value.
    pub mixed_grade: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Project {
    pub item: Item,
    /// In coins.
    pub worth: u32,
    /// Since the last rest.
    pub tries: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub parts: Vec<Item>,
    pub makes: Item,
    pub grades: u32,
}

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
        Self { points, deed, work: Work::Mix { grades: item.mixes, parts: vec![item], second: None } }
    }
}

impl Battle {
    fn must_have_time(&self, me: CombatantId) -> Result<(), Refusal> {
        self.is_lull().then_some(()).ok_or(Refusal::InBattle).and(self.must_be_free_to_act(me))
    }

    /// The materials for gear are rare, and are the GM's to grant. Others cost half the value.
    pub fn materials(&self, me: CombatantId, item: &Item) -> u32 {
        let is_begun =
            self[me].project.as_ref().is_some_and(|it| it.item == *item || self.could_settle_for(me, item));
        if is_begun || item.is_gear() { 0 } else { item.value / 2 }
    }

    /// Whether the work so far would make this, in place of what was meant.
    pub fn could_settle_for(&self, me: CombatantId, item: &Item) -> bool {
        let is_alike =
            |other: &Item| std::mem::discriminant(&other.sort) == std::mem::discriminant(&item.sort);
        self[me]
            .project
            .as_ref()
            .is_some_and(|project| is_alike(&project.item) && item.value <= project.worth)
    }

    pub(in crate::rules) fn plan_crafting(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_have_time(me).and(self.must_have_a_slot(me))?;
        let items = &self.rules.items;
        let key = choice.ask(Topic::Design).confirmed().checked(0..items.len() as i32, |key| {
            self.must_afford(me, Pool::Coins, self.materials(me, &items[key as usize]))
        })?;
        let item = items[key as usize].clone();
        play(move |battle, step| {
            battle.act(me, Act::Craft(item.name.clone()), step);
            if battle.could_settle_for(me, &item) {
                return battle.complete(me, item, step);
            }
            battle.spend(me, Pool::Coins, battle.materials(me, &item), step);
            if battle[me].project.take_if(|old| old.item != item).is_some() {
                step.note(me, Note::Mistake);
            }
            if item.is_gear() && battle[me].project.is_none() {
                step.note(me, Note::RareMaterials);
            }
            let tries = battle[me].project.get_or_insert(Project { item, worth: 0, tries: 0 }).tries;
            battle.check(me, &battle.call(Use::Craft, tries), Purpose::Craft, step);
        })
    }

    pub(in crate::rules) fn work_on_project(&mut self, me: CombatantId, grades: u32, step: &mut Step) {
        let Some(mut project) = self[me].project.take().filter(|_| grades > 0) else {
            return step.note(me, Note::Mistake);
        };
        let doublings = grades - 1 + u32::from(self[me].designs.contains(&project.item.name));
        project.worth = project
            .worth
            .saturating_add(self.rules.craft.first_grade.saturating_mul(2u32.saturating_pow(doublings)));
        project.tries += 1;
        if project.worth >= project.item.value {
            return self.complete(me, project.item, step);
        }
        step.note(me, Note::Progress(project.clone()));
        self[me].project = Some(project);
    }

    fn complete(&mut self, me: CombatantId, item: Item, step: &mut Step) {
        self[me].project = None;
        self[me].designs.retain(|name| *name != item.name);
        self[me].designs.push(item.name.clone());
        self.stow(me, item, step);
    }

    /// The first of each part that someone holds, if they hold them all.
    pub fn parts_for(&self, me: CombatantId, recipe: &Recipe) -> Option<Vec<HeldId>> {
        recipe.parts.iter().try_fold(Vec::new(), |found, part| {
            let held = self[me].pack.iter().find(|held| held.item == *part && !found.contains(&held.id))?;
            Some([found, vec![held.id]].concat())
        })
    }

    pub(in crate::rules) fn plan_mixing(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_have_time(me)?;
        let (recipes, usable) = (&self[me].recipes, self.kinds(me, |held| held.item.is_usable()));
        usable.first().ok_or(Refusal::NoItems)?;
        let known =
            (0..recipes.len() as i32).filter(|&key| self.parts_for(me, &recipes[key as usize]).is_some());
        let (used, name, handicap, purpose) =
            match choice.ask(Topic::Recipe).usually(None::<i32>).among(none_or(known))? {
                Some(key) => {
                    let recipe = recipes[key as usize].clone();
                    (
                        self.parts_for(me, &recipe).unwrap_or_default(),
                        recipe.makes.name.clone(),
                        0,
                        Purpose::Recipe(recipe),
                    )
                }
                None => {
                    let id = choice.ask(Topic::Item).confirmed().among(usable)?;
                    let item = self.held(me, id)?.clone();
                    (vec![id], item.name.clone(), item.mixes, Purpose::Mix(item))
                }
            };
        play(move |battle, step| {
            battle.act(me, Act::Mix(name), step);
            used.into_iter().for_each(|id| battle.take_out(me, id));
            battle.check(me, &battle.call(Use::Craft, handicap), purpose, step);
        })
    }

    /// A second item that has been mixed before needs as many grades more.
    pub(in crate::rules) fn merge(&self, shop: &mut Shop, choice: &Draft) -> Plan<Bought> {
        let (me, left) = (shop.deed.by, shop.points);
        let Work::Mix { parts, second: second @ None, grades } = &mut shop.work else {
            return Err(Refusal::Useless.into());
        };
        let id = choice.ask(Topic::Item).checked(self.kinds(me, |held| held.item.is_usable()), |id| {
            crate::rules::paper::spending::shop::pay(left, self.held(me, id)?.mixes).map(drop)
        })?;
        let (item, payload) = (self.held(me, id)?, &mut shop.deed.payload);
        (*second, *grades, shop.points) = (Some(id), *grades + item.mixes, left - item.mixes);
        parts.push(item.clone());
        let more = &item.payload;
        payload.damage = payload.damage.into_iter().chain(more.damage).reduce(|a, b| a + b);
        (payload.hp, payload.fp, payload.cures) =
            (payload.hp + more.hp, payload.fp + more.fp, payload.cures.saturating_add(more.cures));
        (payload.is_piercing, payload.revives) =
            (payload.is_piercing || more.is_piercing, payload.revives || more.revives);
        payload.elements.extend(&more.elements);
        payload.effects.extend(&more.effects);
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
        if second.is_none() && deed.payload == first.payload {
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
