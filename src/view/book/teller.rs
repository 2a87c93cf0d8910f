//! A passage as a paragraph: what its players wrote, or else a sentence that says what happened.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::passage::{Item, Passage, Words};
use super::phrase::{Phrase, Phrasebook};
use super::{Paragraph, Weight};
use crate::names;
use crate::view::markup::{bold, capitalised, escape};

/// How often a sentence is worded again, if the chapter has it already.
const TRIES: usize = 12;

const QUOTES: [char; 2] = ['“', '"'];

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

/// Words the passages of one chapter, in order.
pub struct Teller {
    phrasebook: Phrasebook,
    pub economy: Economy,
    told: HashSet<String>,
}

impl Teller {
    pub fn new(phrasebook: Phrasebook, economy: Economy) -> Self {
        Self { phrasebook, economy, told: HashSet::new() }
    }

    pub fn paragraph(&mut self, passage: &Passage) -> Paragraph {
        let text = self.tell(&Vec::from_iter(&passage.items), passage.is_continued);
        let writers = passage.words().filter_map(|words| words.writer).collect();
        Paragraph { writers, ..Paragraph::new(passage.spot, passage.section, text) }
    }

    /// What has come into a passage after a step.
    pub fn since(&mut self, passage: &Passage, step: u32) -> String {
        self.tell(&passage.items.iter().filter(|it| it.0 > step).collect::<Vec<_>>(), false)
    }

    /// Prose says whatever had come of an action by then. It also says what was tried, unless it is only another's answer.
    fn tell(&mut self, items: &[&(u32, Item)], is_continued: bool) -> String {
        let prose = || {
            items.iter().enumerate().filter_map(|(place, (step, item))| match item {
                Item::Words(words) if words.is_prose => Some((place, *step, words.speaker.as_deref())),
                _ => None,
            })
        };
        let last_prose = prose().next_back().map(|(place, ..)| place);
        let is_told = |step: u32, attempt: &Phrase| {
            is_continued
                || prose()
                    .any(|(_, at, speaker)| at <= step || speaker.is_none_or(|it| escape(it) == attempt.who))
        };
        let least = if is_continued || last_prose.is_some() { self.economy.least() } else { Weight::Slight };
        let (mut attempts, mut written, mut outcomes) = (Vec::new(), Vec::new(), Vec::new());
        for (place, (step, item)) in items.iter().enumerate() {
            match item {
                Item::Words(words) => written.push(words),
                Item::Attempt { phrase, .. } if !is_told(*step, phrase) => attempts.push((phrase, false)),
                Item::Outcome { weight, is_a_setback, phrase, .. }
                    if Some(place) > last_prose && *weight >= least =>
                {
                    outcomes.push((phrase, *is_a_setback))
                }
                _ => {}
            }
        }
        if written.is_empty() {
            return self.sentence(&[attempts, outcomes].concat());
        }
        // Words that do not say whose they are go under their speaker's name, or "I" and "he" could be anyone. The rest
        // then do too, and each has a line, so that nothing seems to go on from another's words.
        let is_unclear =
            |words: &&Words| words.speaker.as_deref().is_some_and(|name| !is_told_of(&words.text, name));
        let is_a_script = written.iter().any(is_unclear);
        let mut text = self.sentence(&attempts);
        for run in written.chunk_by(|a, b| a.speaker == b.speaker) {
            let name =
                run[0].speaker.as_deref().filter(|_| is_a_script).map(|name| bold(&format!("{name}:")));
            let sentences = run
                .iter()
                .map(|it| closed(if it.is_prose { it.text.clone() } else { capitalised(&it.text) }));
            let words = sentences.fold(name.unwrap_or_default(), |all, next| joined(all, &next));
            text = if is_a_script || words.starts_with(QUOTES) {
                below(text, &words)
            } else {
                joined(text, &words)
            };
        }
        let outcome = self.sentence(&outcomes);
        if is_a_script { below(text, &outcome) } else { joined(text, &outcome) }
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
            clauses.first().filter(|_| attempt % 2 == 1).map(|(first, _)| self.phrasebook.say(first, true));
            sentence.clear();
            for (place, &(phrase, is_a_setback)) in clauses.iter().enumerate() {
                sentence += match place {
                    0 => "",
                    _ if is_a_setback => ", but ",
                    _ if place + 1 == clauses.len() => ", and ",
                    _ => ", ",
                };
                sentence += &self.phrasebook.say(phrase, place == 0);
            }
            if self.told.insert(sentence.clone()) {
                break;
            }
        }
        closed(capitalised(&sentence))
    }
}

/// Whether words are about someone, in the third person: by their whole name, or by a part of it that opens a sentence.
fn is_told_of(text: &str, name: &str) -> bool {
    let narration = text.split(['“', '”', '"']).step_by(2).collect::<Vec<_>>().join(" ");
    let words = |text: &str| -> Vec<String> {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(names::fold).collect()
    };
    let (all, name) = (words(&narration), words(name));
    let opens = |sentence: &str| {
        words(sentence).first().is_some_and(|word| name.contains(word) && !names::is_a_title(word))
    };
    !all.iter().any(|word| ["i", "me", "my"].contains(&word.as_str()))
        && (all.windows(name.len().max(1)).any(|some| some == name)
            || narration.unicode_sentences().any(opens))
}

fn below(before: String, after: &str) -> String {
    if before.is_empty() || after.is_empty() { before + after } else { format!("{before}\n{after}") }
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
