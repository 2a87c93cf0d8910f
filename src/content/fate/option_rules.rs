//! The keys of the optional rules that take code. Each rule says which it has, and this reads them.

use std::ops::RangeInclusive;

use super::harm::Slots;
use super::index::Index;
use crate::content::read::reader::Fields;
use crate::rules::Text;
use crate::rules::fate::options::{self, OptionRules, Table};
use crate::rules::fate::{Effect, Harm, SkillId, SlotId};
use crate::{limits, names};

pub fn read(fields: &Fields, index: &Index, slots: &Slots) -> OptionRules {
    let mut rules = OptionRules::default();
    options::all().for_each(|rule| rule.read(&Reading { fields, index, slots }, &mut rules));
    rules
}

/// A stunt's, which can name no consequence slot.
pub fn effects(fields: &Fields, index: &Index) -> Vec<Effect> {
    let stunt = Reading { fields, index, slots: &Slots(Vec::new()) };
    options::all().flat_map(|rule| rule.read_effects(&stunt)).map(Effect::Optional).collect()
}

struct Reading<'a, 'file> {
    fields: &'a Fields<'file>,
    index: &'a Index,
    slots: &'a Slots,
}

impl Table for Reading<'_, '_> {
    fn has(&self, key: &'static str) -> bool {
        self.fields.has(key)
    }

    fn is_true(&self, key: &'static str) -> bool {
        self.fields.maybe(key).is_true()
    }

    fn enter(&self, key: &'static str, read: &mut dyn FnMut(&dyn Table)) {
        self.fields.get(key).table(|fields| read(&Reading { fields, index: self.index, slots: self.slots }));
    }

    fn number(&self, key: &'static str, range: RangeInclusive<i32>) -> i32 {
        self.fields.get(key).number(range)
    }

    fn numbers(&self, key: &'static str, most: usize, range: RangeInclusive<i32>) -> Vec<i32> {
        self.fields.get(key).sized(0..=most).iter().map(|it| it.number(range.clone())).collect()
    }

    fn phrase(&self, key: &'static str) -> Text {
        self.fields.get(key).text(limits::ASPECT).into()
    }

    fn kind(&self, key: &'static str) -> String {
        names::letters(&self.fields.get(key).text(limits::NAME))
    }

    fn place_among(&self, key: &'static str, what: &str, words: &[&str]) -> Option<usize> {
        self.fields.get(key).one_of(what, &words.iter().copied().zip(0..).collect::<Vec<_>>())
    }

    fn skill(&self, key: &'static str) -> SkillId {
        self.index.skill(self.fields.get(key))
    }

    fn skills(&self, key: &'static str) -> Vec<SkillId> {
        self.index.skills(self.fields.get(key))
    }

    fn harm(&self, key: &'static str) -> Harm {
        self.index.harm(self.fields.get(key))
    }

    fn slots(&self, key: &'static str) -> Vec<SlotId> {
        self.slots.named(self.fields.get(key))
    }
}
