//! Matches as something to publish: each a chapter of prose, and a season or a campaign a book of them. Nothing here has a
//! number or a word of the rules, and nothing that was taken back.

mod draft;
mod epub;
mod files;
pub(super) mod forms;
mod opening;
mod passage;
mod phrase;
mod polish;
mod teller;
mod volume;

pub(super) use self::draft::{Note, Weight};
pub(super) use self::phrase::{Phrase, the};
pub use self::polish::{ChapterDenial, LONGEST_PASSAGE};
pub use self::volume::Book;
use super::markdown::{self, Tag};
use super::story::Billing;
use super::{Voice, fit};
use crate::ids::{MatchId, Spot, Time, UserId};
use crate::store::Revision;

pub struct Chapter {
    pub(super) id: MatchId,
    /// Its text is plain.
    title: Paragraph,
    /// Plain text: its place in a season.
    billing: Option<String>,
    pub(super) cast: Vec<Billing>,
    paragraphs: Vec<Paragraph>,
    is_finished: bool,
    /// When its last step was taken.
    at: Time,
}

#[derive(Debug, Clone, Default)]
pub struct Paragraph {
    pub spot: Spot,
    /// Empty if it has been cut.
    pub text: String,
    /// What it would be if no GM had touched it.
    pub original: String,
    pub writers: Vec<UserId>,
    /// A rule is drawn between one section and the next.
    section: u32,
    /// What a book has in its place, where an earlier chapter has said the same.
    reprise: Option<String>,
}

impl Paragraph {
    fn new(spot: Spot, section: u32, text: String) -> Self {
        Self { spot, section, original: text.clone(), text, ..Self::default() }
    }

    /// Plain text.
    pub fn label(&self) -> String {
        let words = markdown::plain(if self.text.is_empty() { &self.original } else { &self.text });
        fit::shorten(&crate::names::one_line(&words), fit::OPTION - 10)
    }
}

impl Chapter {
    /// Plain text.
    pub fn title(&self) -> &str {
        &self.title.text
    }

    /// With those that have been cut, and with their numbers.
    pub fn passages(&self) -> impl Iterator<Item = (usize, &Paragraph)> {
        (1..).zip(&self.paragraphs)
    }

    pub fn passage(&self, spot: Spot) -> Option<&Paragraph> {
        self.paragraphs.iter().chain([&self.title]).find(|it| it.spot == spot)
    }

    pub fn voices(&mut self) -> impl Iterator<Item = &mut Voice> {
        self.cast.iter_mut().map(|billing| &mut billing.voice)
    }

    /// Gives each mention the name that `name` knows it by.
    pub fn name_mentions(&mut self, mut name: impl FnMut(Tag) -> Option<String>) {
        for text in self.paragraphs.iter_mut().flat_map(|it| [&mut it.text, &mut it.original]) {
            *text = markdown::naming(text, &mut name);
        }
    }

    /// One whose place has since been undone goes after whatever came before that.
    fn add(&mut self, revision: &Revision, after: Spot) {
        let all = &self.paragraphs;
        let place = all.iter().position(|it| it.spot == after);
        let place = place.or_else(|| all.iter().rposition(|it| (Spot::TITLE..after).contains(&it.spot)));
        let section = place.map_or(0, |place| all[place].section);
        let added = Paragraph {
            text: markdown::discord(&revision.text),
            writers: revision.writers.clone(),
            ..Paragraph::new(revision.spot, section, String::new())
        };
        self.paragraphs.insert(place.map_or(0, |place| place + 1), added);
    }

    /// What a reader gets. None is empty.
    fn sections(&self) -> impl Iterator<Item = Vec<&str>> {
        let sections = self.paragraphs.chunk_by(|a, b| a.section == b.section);
        sections
            .map(|all| {
                all.iter().map(|it| it.text.as_str()).filter(|text| !text.is_empty()).collect::<Vec<_>>()
            })
            .filter(|texts| !texts.is_empty())
    }
}
