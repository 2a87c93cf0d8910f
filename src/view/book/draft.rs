//! Sorting what happened in a match, and what was written about it, into a passage for each action.

use std::collections::HashSet;

use super::opening::Opening;
use super::passage::{Item, Passage, Words};
use super::phrase::{Phrase, Phrasebook};
use super::teller::{Economy, Teller};
use super::{Chapter, Paragraph};
use crate::ids::{Spot, Time, UserId};
use crate::names;
use crate::rules::support::Round;
use crate::rules::{Event, SpeakerId};
use crate::store::Revision;
use crate::view::markup::escape;
use crate::view::{Screen, Voice, fit, markdown};

/// Beyond this an action goes on in another passage, so that each fits the form that rewords it.
const ROOM: usize = 3400;

/// The least that the players' words come to, where they have written enough to make that possible.
const PLAYERS_SHARE: f32 = 0.75;

/// What an engine makes of an event.
pub enum Note {
    /// What follows is another passage.
    Turn,
    /// The same, and no earlier action can be found again.
    Round,
    Scene,
    /// An action, by a number that later notes can find it by.
    Begin(u32),
    About(u32),
    /// About the last action, though play has gone on.
    AboutTheLast,
    /// How the last thing that befell a character turned out. Prose that comes with it tells the same.
    Finish(u8, Phrase),
    /// What someone sets out to do.
    Attempt(Phrase),
    /// The same, if it is worth telling only when they do nothing else.
    Passing(Phrase),
    /// It takes the place of a lesser one for the same character.
    Outcome {
        of: Option<u8>,
        weight: Weight,
        is_a_setback: bool,
        phrase: Phrase,
    },
    /// A passage by itself.
    Aside(Phrase),
    /// The same, but the action before it can still be added to.
    Result(Phrase),
    /// Prose, if a person typed it with this step.
    Prose(SpeakerId, String),
    /// The same, but it does not say what the action was.
    Remark(Option<SpeakerId>, String),
    /// A remark that was typed with an earlier step.
    Recalled(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Slight,
    Lasting,
    Decisive,
}

impl Note {
    pub fn success(of: Option<u8>, weight: Weight, phrase: Phrase) -> Self {
        Self::Outcome { of, weight, is_a_setback: false, phrase }
    }

    pub fn setback(of: Option<u8>, phrase: Phrase) -> Self {
        Self::Outcome { of, weight: Weight::Slight, is_a_setback: true, phrase }
    }
}

pub struct Draft {
    opening: Opening,
    passages: Vec<Passage>,
    /// The passage that is being added to.
    open: Option<usize>,
    /// The first that a note can find by its number.
    round_start: usize,
    section: u32,
    /// All that people have written, as it is compared.
    said: HashSet<String>,
}

impl Screen<'_> {
    /// Of the match as it began. `votes` are each fighter's, if there was a poll.
    pub fn draft(&self, round: Round, votes: Vec<(String, u32)>) -> Draft {
        let opening = Opening::new(self, round, votes);
        Draft { opening, passages: Vec::new(), open: None, round_start: 0, section: 1, said: HashSet::new() }
    }
}

impl Draft {
    /// Some of a step's events that still stand, each with its place. `screen` is the match as the step left it, and
    /// `typed` is what its author gave with it.
    pub fn events<'a>(
        &mut self,
        screen: &Screen,
        (step, author): (u32, Option<UserId>),
        typed: &[&str],
        events: impl Iterator<Item = (usize, &'a Event)>,
    ) {
        let engine = screen.engine();
        let is_typed = |text: &str| typed.iter().any(|it| names::one_line(it) == names::one_line(text));
        let words = |by: Option<SpeakerId>, text, is_prose| Words {
            speaker: by.map(|id| engine.voice(id).name),
            writer: author,
            text,
            is_prose,
        };
        // Words come before the events that show which action they are about.
        let mut unplaced = Vec::new();
        for (place, event) in events {
            let spot = Spot::of_event(step, place);
            if let Event::Narrated { by, text } = event {
                unplaced.push((spot, words(*by, markdown::discord(text), true)));
            }
            for note in engine.notes(event) {
                match note {
                    Note::Prose(by, text) if is_typed(&text) => {
                        unplaced.push((spot, words(Some(by), markdown::discord(&text), true)))
                    }
                    Note::Remark(by, text) if is_typed(&text) => {
                        unplaced.push((spot, words(by, escape(&text), false)))
                    }
                    Note::Recalled(text) => unplaced.push((spot, words(None, escape(&text), false))),
                    Note::Prose(..) | Note::Remark(..) => {}
                    // It has yet to be seen whether these words are part of the last passage or of a new one.
                    Note::Begin(_) => self.note(spot, step, note),
                    Note::About(_)
                    | Note::AboutTheLast
                    | Note::Finish(..)
                    | Note::Attempt(_)
                    | Note::Passing(_) => {
                        self.note(spot, step, note);
                        self.place(step, &mut unplaced);
                    }
                    note => {
                        self.place(step, &mut unplaced);
                        self.note(spot, step, note);
                    }
                }
            }
        }
        self.place(step, &mut unplaced);
    }

    /// Words that came with no choice. With `is_on_a_record`, they are about what has just been told.
    pub fn prose(
        &mut self,
        (step, writer): (u32, UserId),
        speaker: String,
        typed: &str,
        is_on_a_record: bool,
    ) {
        let speaker = Some(speaker).filter(|name| name != Voice::ANNOUNCER);
        let is_about_it = |it: &Passage| is_on_a_record || it.is_an_action() && !it.is_resolved();
        let before = self.open.take_if(|&mut open| !is_about_it(&self.passages[open]));
        let is_alone = self.open.is_none();
        let words = Words { speaker, writer: Some(writer), text: markdown::discord(typed), is_prose: true };
        self.place(step, &mut vec![(Spot::of_event(step, 0), words)]);
        if is_alone {
            self.open = before.filter(|&open| self.passages[open].is_an_action());
        }
    }

    fn start(&mut self, spot: Spot) -> usize {
        self.passages.push(Passage::new(spot, self.section));
        self.passages.len() - 1
    }

    fn current(&mut self, spot: Spot) -> &mut Passage {
        let place = self.open.unwrap_or_else(|| self.start(spot));
        &mut self.passages[*self.open.insert(place)]
    }

    fn place(&mut self, step: u32, unplaced: &mut Vec<(Spot, Words)>) {
        for (spot, words) in unplaced.drain(..) {
            if words.text.is_empty() || !self.said.insert(names::identity(&words.text)) {
                continue;
            }
            let current = self.current(spot);
            if current.length() > 0 && current.length() + fit::width(&words.text) > ROOM {
                let (rest, place) = (current.continued(spot), self.open.map_or(0, |open| open + 1));
                self.passages.insert(place, rest);
                self.open = Some(place);
            }
            self.current(spot).items.push((step, Item::Words(words)));
        }
    }

    fn note(&mut self, spot: Spot, step: u32, note: Note) {
        match note {
            Note::Turn => self.open = None,
            Note::Scene => (self.open, self.section) = (None, self.section + 1),
            Note::Round => (self.open, self.round_start) = (None, self.passages.len()),
            Note::About(action) if let Some(place) = self.find(action) => self.open = Some(place),
            Note::Begin(action) | Note::About(action) => {
                self.open
                    .take_if(|&mut open| self.passages[open].action.is_some_and(|other| other != action));
                self.current(spot).action = Some(action);
            }
            Note::AboutTheLast => self.open = self.passages.iter().rposition(Passage::is_an_action),
            Note::Finish(whom, phrase) => {
                self.open = self.passages.iter().rposition(|it| it.befalls(whom));
                self.current(spot).outcome(step, Some(whom), Weight::Decisive, false, phrase);
            }
            Note::Attempt(phrase) => {
                self.current(spot).attempt(step, phrase, true);
                self.adopt();
            }
            Note::Passing(phrase) => self.current(spot).attempt(step, phrase, false),
            Note::Outcome { of, weight, is_a_setback, phrase } => {
                self.current(spot).outcome(step, of, weight, is_a_setback, phrase)
            }
            Note::Aside(phrase) => {
                self.open = None;
                if !self.passages.last_mut().is_some_and(|last| last.take_in(step, &phrase)) {
                    self.note(spot, step, Note::Result(phrase));
                }
            }
            Note::Result(phrase) => {
                let place = self.start(spot);
                self.passages[place].attempt(step, phrase, false);
            }
            Note::Prose(..) | Note::Remark(..) | Note::Recalled(_) => {}
        }
    }

    /// Of several actions with one number, the first that nothing has come of yet, or else the last.
    fn find(&self, action: u32) -> Option<usize> {
        let is_it = |&place: &usize| {
            self.passages[place].action == Some(action) && self.passages[place].is_an_action()
        };
        let mut all = (self.round_start..self.passages.len()).filter(is_it);
        all.clone().find(|&place| !self.passages[place].is_resolved()).or_else(|| all.next_back())
    }

    /// What someone writes just before they act is about that action.
    fn adopt(&mut self) {
        if let Some(open @ 1..) = self.open
            && self.passages[open - 1].is_by_the_actor_of(&self.passages[open], ROOM)
        {
            let action = self.passages.remove(open);
            self.passages[open - 1].join(action);
            self.open = Some(open - 1);
        }
    }

    /// `screen` is the match as it now is, `billing` its place in a season, and `at` the time of its last step.
    pub fn finish(
        mut self,
        screen: &Screen,
        (billing, at): (Option<String>, Time),
        revisions: &[Revision],
    ) -> Chapter {
        // So is what they write just after it.
        self.passages.dedup_by(|later, action| {
            let is_about_it = later.is_by_the_actor_of(action, ROOM);
            action.items.extend(later.items.extract_if(.., |_| is_about_it));
            is_about_it
        });
        let (table, setting) = (screen.table, screen.engine().setting());
        let usual = if setting.is_party {
            self.opening.place().to_owned()
        } else {
            crate::view::server::waiting::pairing(table)
        };
        let mut title = Paragraph::new(Spot::TITLE, 0, usual);
        revisions.iter().find(|it| it.spot == Spot::TITLE).inspect(|it| title.text.clone_from(&it.text));
        let economy = self.economy(&[&title.original, billing.as_deref().unwrap_or_default()]);
        let mut chapter = Chapter {
            id: table.id,
            title,
            billing,
            cast: setting.fighters,
            paragraphs: self.tell(economy, revisions),
            is_finished: setting.finished,
            at,
        };
        revisions
            .iter()
            .filter_map(|it| Some((it, it.after?)))
            .for_each(|(it, after)| chapter.add(it, after));
        chapter.paragraphs.retain(|it| !it.text.is_empty() || !it.original.is_empty());
        chapter
    }

    /// The fullest telling that leaves the players their share. If none does, the barest, provided that they
    /// wrote enough, for every action, to make a story without help.
    fn economy(&self, headings: &[&str]) -> Economy {
        let written: usize = self.passages.iter().map(Passage::words_written).sum();
        let share = |economy| {
            let told = self.tell(economy, &[]);
            // Each mark of a heading and each rule counts as a word too, as it would for anyone who counted the file.
            let texts = told.iter().map(|it| it.text.as_str()).chain(headings.iter().copied());
            written as f32 / (texts.flat_map(str::split_whitespace).count() as u32 + self.section + 1) as f32
        };
        let is_all_written = self
            .passages
            .iter()
            .filter(|it| it.is_an_action())
            .all(|it| it.words().any(|words| words.is_prose));
        let barest = if is_all_written && share(Economy::Bare) > 0.5 { Economy::Bare } else { Economy::Full };
        Economy::ALL.into_iter().find(|&economy| share(economy) >= PLAYERS_SHARE).unwrap_or(barest)
    }

    fn tell(&self, economy: Economy, revisions: &[Revision]) -> Vec<Paragraph> {
        let mut teller = Teller::new(Phrasebook::starting_at(self.opening.seed), economy);
        let opening = self.opening.paragraphs(&mut teller).into_iter().map(|it| (it, None));
        let body: Vec<_> =
            self.passages.iter().map(|passage| (teller.paragraph(passage), Some(passage))).collect();
        let revised = |(mut paragraph, passage): (Paragraph, Option<&Passage>)| {
            if let Some(revision) = revisions.iter().find(|it| it.spot == paragraph.spot) {
                let since = passage.map(|it| teller.since(it, revision.step)).unwrap_or_default();
                paragraph.text = super::teller::joined(markdown::discord(&revision.text), &since);
                paragraph.writers.extend(&revision.writers);
            }
            paragraph
        };
        opening.chain(body).map(revised).collect()
    }
}
