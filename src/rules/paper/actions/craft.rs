//! Making an item from scratch, which takes longer than a battle allows.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::paper::{
    Act, Battle, CombatantId, Item, Note, Play, Pool, Purpose, Refusal, Step, Use, play,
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

impl Battle {
    pub(super) fn must_have_time(&self, me: CombatantId) -> Result<(), Refusal> {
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
}
