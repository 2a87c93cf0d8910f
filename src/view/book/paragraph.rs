//! One action as a paragraph: what its players wrote, or else a sentence that says what happened.

use std::collections::HashSet;

use super::phrases::{Phrase, Phrasebook};
use super::{Paragraph, Weight};
use crate::ids::{Spot, UserId};
use crate::names;
use crate::view::fit;
use crate::view::markup::{bold, capitalised, escape};

/// How often a sentence is worded again, if the chapter has it already.
const TRIES: usize = 12;

pub struct Passage {
    spot: Spot,
    section: u32,
    pub action: Option<u32>,
    /// Each with its step.
    pub items: Vec<(u32, Item)>,
    /// Whether it carries on from a passage that was full.
    is_continued: bool,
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

/// How little a chapter adds to what its players wrote.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Economy {
    Full,
    ShortInterviews,
    /// After prose, only what lasts is told.
    Spare,
    /// Only what is decisive, and each fighter just says who they are.
    Bare,
}

impl Economy {
    pub const ALL: [Self; 4] = [Self::Full, Self::ShortInterviews, Self::Spare, Self::Bare];

    fn least(self) -> Weight {
        match self {
            Self::Full | Self::ShortInterviews => Weight::Slight,
            Self::Spare => Weight::Lasting,
            Self::Bare => Weight::Decisive,
        }
    }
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

    fn words(&self) -> impl Iterator<Item = &Words> {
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
        let earlier = self.items.iter().enumerate().find_map(|(place, (_, item))| match item {
            Item::Outcome { of: other, weight, phrase, is_a_setback } if *other == of => {
                Some((place, *weight, *is_a_setback, phrase.what.clone()))
            }
            _ => None,
        });
        if let Some((place, before, was_a_setback, what)) = earlier {
            if (before, !was_a_setback) > (weight, !is_a_setback) {
                return;
            }
            if (before, weight) == (Weight::Lasting, Weight::Lasting) && of.is_some() && what != phrase.what {
                phrase.what = [what, phrase.what].concat();
            }
            self.items.remove(place);
        }
        self.items.push((step, Item::Outcome { of, weight, is_a_setback, phrase }));
    }
}

/// Words the passages of one chapter, in order.
pub struct Teller {
    phrasebook: Phrasebook,
    pub economy: Economy,
    told: HashSet<String>,
    /// Whose words came last, if nothing has come since.
    speaker: Option<String>,
}

impl Teller {
    pub fn new(phrasebook: Phrasebook, economy: Economy) -> Self {
        Self { phrasebook, economy, told: HashSet::new(), speaker: None }
    }

    pub fn paragraph(&mut self, passage: &Passage) -> Paragraph {
        let text =
            self.tell(&passage.items.iter().map(|(_, item)| item).collect::<Vec<_>>(), passage.is_continued);
        let writers = passage.words().filter_map(|words| words.writer).collect();
        Paragraph { writers, ..Paragraph::new(passage.spot, passage.section, text) }
    }

    /// What has come into a passage after a step.
    pub fn since(&mut self, passage: &Passage, step: u32) -> String {
        self.tell(
            &passage.items.iter().filter(|it| it.0 > step).map(|(_, item)| item).collect::<Vec<_>>(),
            false,
        )
    }

    /// Prose says what was tried, and whatever had come of it by then.
    fn tell(&mut self, items: &[&Item], is_continued: bool) -> String {
        let last_prose =
            items.iter().rposition(|item| matches!(item, Item::Words(Words { is_prose: true, .. })));
        let is_written = is_continued || last_prose.is_some();
        let (mut attempts, mut written, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
        for (place, item) in items.iter().enumerate() {
            match item {
                Item::Words(words) => written.push(words),
                Item::Attempt { phrase, .. } if !is_written => attempts.push((phrase, false)),
                Item::Outcome { weight, is_a_setback, phrase, .. }
                    if !is_written || Some(place) > last_prose && *weight >= self.economy.least() =>
                {
                    outcomes.push((phrase, *is_a_setback))
                }
                _ => {}
            }
        }
        if written.is_empty() {
            return self.sentence(&[attempts, outcomes].concat());
        }
        self.speaker = None;
        let mut text = self.sentence(&attempts);
        for words in written {
            text = self.attribute(text, words);
        }
        joined(text, &self.sentence(&outcomes))
    }

    /// Words that do not say whose they are go under their speaker's name, or "I" and "he" could be anyone.
    fn attribute(&mut self, before: String, Words { speaker, text, is_prose, .. }: &Words) -> String {
        let text = closed(if *is_prose { text.clone() } else { capitalised(text) });
        let is_new = std::mem::replace(&mut self.speaker, speaker.clone()) != *speaker;
        match speaker.as_deref().filter(|name| is_new && !mentions(&text, name)) {
            Some(name) => {
                let named = joined(bold(&format!("{name}:")), &text);
                if before.is_empty() { named } else { format!("{before}\n{named}") }
            }
            // On the same line, it would seem to go on from the other's words.
            None if is_new
                && before
                    .lines()
                    .last()
                    .is_some_and(|last| is_attributed(last) || text.starts_with(['“', '"'])) =>
            {
                format!("{before}\n{text}")
            }
            None => joined(before, &text),
        }
    }

    /// Each clause says whether it goes against the one before. Nothing can follow one that has a colon.
    pub fn sentence(&mut self, clauses: &[(&Phrase, bool)]) -> String {
        let sentences = clauses.split_inclusive(|(phrase, _)| phrase.may_have_a_colon());
        sentences.map(|clauses| self.one_sentence(clauses)).collect::<Vec<_>>().join(" ")
    }

    fn one_sentence(&mut self, clauses: &[(&Phrase, bool)]) -> String {
        let mut sentence = String::new();
        for attempt in 0..TRIES {
            // The forms of two clauses would otherwise stay in step.
            clauses.first().filter(|_| attempt % 2 == 1).map(|(first, _)| self.phrasebook.say(first));
            sentence.clear();
            for (place, &(phrase, is_a_setback)) in clauses.iter().enumerate() {
                sentence += match place {
                    0 => "",
                    _ if is_a_setback => ", but ",
                    _ if place + 1 == clauses.len() => ", and ",
                    _ => ", ",
                };
                sentence += &self.phrasebook.say(phrase);
            }
            if self.told.insert(sentence.clone()) {
                break;
            }
        }
        closed(capitalised(&sentence))
    }
}

fn is_attributed(line: &str) -> bool {
    line.starts_with("**") && line.contains(":** ")
}

/// By any word of the name that could be no one else's, as "Eggman" is and "King" is not.
fn mentions(text: &str, name: &str) -> bool {
    let words = |text: &str| text.split(|c: char| !c.is_alphanumeric()).map(names::fold).collect::<Vec<_>>();
    let (text, name) = (words(text), words(name));
    name.iter().any(|word| word.chars().count() > 2 && !names::is_a_title(word) && text.contains(word))
}

/// With a full stop, unless it has ended already.
pub fn closed(text: String) -> String {
    let is_open = text.trim_end_matches(['*', '_']).ends_with(|c: char| c.is_alphanumeric() || c == ')');
    if is_open && !text.ends_with(".)") { text + "." } else { text }
}

/// On one line, unless either has something that takes a line to itself.
pub fn joined(before: String, after: &str) -> String {
    let is_a_block =
        |line: &str| ["> ", "#", "-# ", "- ", "* ", "```"].iter().any(|lead| line.starts_with(lead));
    match before.lines().last() {
        _ if after.is_empty() => before,
        None => after.to_owned(),
        Some(last) if is_a_block(last) || is_a_block(after) => format!("{before}\n{after}"),
        Some(_) => format!("{before} {after}"),
    }
}
