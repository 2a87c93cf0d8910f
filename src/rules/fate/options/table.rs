//! How an optional rule reads its keys from a file. `content` supplies it, and reports whatever is wrong.

use std::ops::RangeInclusive;

use crate::rules::Text;
use crate::rules::fate::{Harm, SkillId, SlotId};

type Key = &'static str;

/// A key is needed unless it says otherwise. One that is missing or wrong gives a stand-in, so that reading goes on.
pub trait Table {
    /// A key that is not needed.
    fn has(&self, key: Key) -> bool;
    /// False if it is left out.
    fn is_true(&self, key: Key) -> bool;
    fn enter(&self, key: Key, read: &mut dyn FnMut(&dyn Table));
    fn number(&self, key: Key, range: RangeInclusive<i32>) -> i32;
    fn numbers(&self, key: Key, most: usize, range: RangeInclusive<i32>) -> Vec<i32>;
    /// The wording of an aspect.
    fn phrase(&self, key: Key) -> Text;
    /// A trait that a sheet may have.
    fn kind(&self, key: Key) -> String;
    /// Which of `words` it is. `what` is their common name.
    fn place_among(&self, key: Key, what: &str, words: &[&str]) -> Option<usize>;
    fn skill(&self, key: Key) -> SkillId;
    fn skills(&self, key: Key) -> Vec<SkillId>;
    fn harm(&self, key: Key) -> Harm;
    /// Every consequence slot that has one of the names.
    fn slots(&self, key: Key) -> Vec<SlotId>;
}

impl dyn Table + '_ {
    pub(super) fn table<T>(&self, key: Key, read: impl Fn(&dyn Table) -> T) -> Option<T> {
        let mut found = None;
        self.enter(key, &mut |table| found = Some(read(table)));
        found
    }

    /// A table that is not needed.
    pub(super) fn section<T>(&self, key: Key, read: impl Fn(&dyn Table) -> T) -> Option<T> {
        self.has(key).then(|| self.table(key, read))?
    }

    pub(super) fn count(&self, key: Key, range: RangeInclusive<i32>) -> u32 {
        self.number(key, range).unsigned_abs()
    }

    pub(super) fn one_of<T: Copy>(&self, key: Key, what: &str, known: &[(&str, T)]) -> Option<T> {
        let words: Vec<_> = known.iter().map(|&(word, _)| word).collect();
        Some(known[self.place_among(key, what, &words)?].1)
    }
}
