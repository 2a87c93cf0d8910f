//! All that belongs to one action: what was tried, what was written about it, and what came of it.

use super::Weight;
use super::phrase::Phrase;
use crate::ids::{Spot, UserId};
use crate::view::fit;
use crate::view::markup::escape;

pub struct Passage {
    pub spot: Spot,
    pub section: u32,
    pub action: Option<u32>,
    /// Each with its step.
    pub items: Vec<(u32, Item)>,
    /// Whether it carries on from a passage that was full.
    pub is_continued: bool,
}

pub enum Item {
    Words(Words),
    Attempt { phrase: Phrase, is_firm: bool },
    Outcome { of: Option<u8>, weight: Weight, is_a_setback: bool, phrase: Phrase },
}

pub struct Words {
    /// Plain text. The narrator has none.
    pub speaker: Option<String>,
    pub writer: Option<UserId>,
    pub text: String,
    pub is_prose: bool,
}

impl Passage {
    pub fn new(spot: Spot, section: u32) -> Self {
        Self { spot, section, action: None, items: Vec::new(), is_continued: false }
    }

    /// It takes over the action.
    pub fn continued(&mut self, spot: Spot) -> Self {
        let items = self.items.extract_if(.., |(_, item)| !matches!(item, Item::Words(_))).collect();
        Self { action: self.action, items, is_continued: true, ..Self::new(spot, self.section) }
    }

    pub fn words(&self) -> impl Iterator<Item = &Words> {
        self.items
            .iter()
            .filter_map(|(_, item)| if let Item::Words(words) = item { Some(words) } else { None })
    }

    fn actors(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|(_, item)| match item {
            Item::Attempt { phrase, is_firm: true } => Some(phrase.who.as_str()),
            _ => None,
        })
    }

    pub fn is_an_action(&self) -> bool {
        self.actors().next().is_some()
    }

    pub fn is_resolved(&self) -> bool {
        self.items.iter().any(|(_, item)| matches!(item, Item::Outcome { .. }))
    }

    pub fn befalls(&self, whom: u8) -> bool {
        self.items.iter().any(|(_, item)| matches!(item, Item::Outcome { of, .. } if *of == Some(whom)))
    }

    pub fn length(&self) -> usize {
        self.words().map(|words| fit::width(&words.text) + crate::limits::NAME / 2).sum()
    }

    pub fn words_written(&self) -> usize {
        self.words().map(|words| words.text.split_whitespace().count()).sum()
    }

    /// Whether it is nothing but words of whoever does `action`, and the two would fit in `room`.
    pub fn is_by_the_actor_of(&self, action: &Self, room: usize) -> bool {
        let is_theirs = |(_, item): &(u32, Item)| matches!(item, Item::Words(Words { speaker: Some(name), .. }) if action.actors().any(|who| who == escape(name)));
        !self.items.is_empty()
            && self.items.iter().all(is_theirs)
            && (self.section, self.action) == (action.section, None)
            && self.length() + action.length() <= room
    }

    /// Whether it is one more arrival, or the like, and has become part of this one.
    pub fn take_in(&mut self, step: u32, more: &Phrase) -> bool {
        let ([(last, Item::Attempt { phrase, is_firm: false })], mut all) =
            (&mut self.items[..], more.clone())
        else {
            return false;
        };
        let is_more = all.is_a_band && all.take_in(phrase);
        if is_more {
            (*last, *phrase) = (step, all);
        }
        is_more
    }

    pub fn join(&mut self, action: Self) {
        self.action = action.action;
        self.items.extend(action.items);
    }

    pub fn attempt(&mut self, step: u32, phrase: Phrase, is_firm: bool) {
        if self.actors().any(|who| who == phrase.who || !is_firm) {
            return;
        }
        let is_outdone = |item: &Item| matches!(item, Item::Attempt { phrase: other, is_firm: false } if is_firm || other.who == phrase.who);
        self.items.retain(|(_, item)| !is_outdone(item));
        self.items.push((step, Item::Attempt { phrase, is_firm }));
    }

    pub fn outcome(
        &mut self,
        step: u32,
        of: Option<u8>,
        weight: Weight,
        is_a_setback: bool,
        mut phrase: Phrase,
    ) {
        let is_theirs =
            |(_, item): &(u32, Item)| matches!(item, Item::Outcome { of: other, .. } if *other == of);
        if let Some(place) = self.items.iter().position(is_theirs)
            && let Item::Outcome { weight: before, is_a_setback: was_a_setback, phrase: earlier, .. } =
                &self.items[place].1
        {
            if (*before, !was_a_setback) > (weight, !is_a_setback) {
                return;
            }
            phrase.take_in(earlier);
            self.items.remove(place);
        }
        self.items.push((step, Item::Outcome { of, weight, is_a_setback, phrase }));
    }
}
