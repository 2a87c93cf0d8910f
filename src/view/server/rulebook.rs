//! `/rules`: a game's rules as entries in chapters, to look up or to browse.

use crate::address::Address;
use crate::content::{Library, Rules};
use crate::names::{self, Miss};
use crate::rules::Article;
use crate::view::markup::{bold, escape};
use crate::view::{Button, Card, Panel, Row, Screen, Tone, fit};

#[derive(Default)]
pub struct Rulebook {
    /// Plain text, as are the names and chapters of its entries.
    pub(in crate::view) title: String,
    pub(in crate::view) entries: Vec<Entry>,
}

pub(in crate::view) struct Entry {
    pub name: String,
    pub aliases: Vec<String>,
    pub chapter: String,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Page<'a> {
    Entry(usize),
    Chapter(&'a str),
}

fn link(label: &str, topic: &str) -> Button {
    Button::new(label, &Address::Rules(names::handle(topic)))
}

impl Entry {
    /// Backticks are the only markup that an article has.
    pub(in crate::view) fn of(Article { name, aliases, chapter, text }: &Article) -> Self {
        let pieces = text
            .split('`')
            .enumerate()
            .map(|(place, piece)| if place % 2 == 0 { escape(piece) } else { format!("`{piece}`") });
        Self {
            name: name.clone(),
            aliases: aliases.clone(),
            chapter: chapter.clone(),
            text: pieces.collect(),
        }
    }
}

impl Screen<'_> {
    pub fn rulebook(&self) -> Rulebook {
        self.engine().rulebook()
    }
}

impl Rulebook {
    pub fn of(library: &Library, game: &str) -> Self {
        library
            .games
            .rules(game)
            .ok()
            .or_else(|| library.usual_rules())
            .map(|rules| match &*rules {
                Rules::Fate(rules) => crate::view::fate::rulebook(rules, &[]),
                Rules::Paper(rules) => crate::view::paper::rulebook(rules),
            })
            .unwrap_or_default()
    }

    fn chapters(&self) -> Vec<&str> {
        let mut chapters = Vec::new();
        for entry in &self.entries {
            chapters.extend((!chapters.contains(&entry.chapter.as_str())).then_some(entry.chapter.as_str()));
        }
        chapters
    }

    /// Each entry as it is suggested, with its name.
    pub fn index(&self) -> Vec<(String, String)> {
        let note = |entry: &Entry| {
            if entry.aliases.is_empty() { entry.chapter.clone() } else { entry.aliases.join(", ") }
        };
        self.entries
            .iter()
            .map(|entry| (format!("{} · {}", entry.name, note(entry)), entry.name.clone()))
            .collect()
    }

    pub fn contents(&self) -> Card {
        let chapters = self.chapters();
        let line = |chapter: &&str| {
            let names: Vec<_> = self.within(chapter).map(|entry| entry.name.as_str()).collect();
            let (first, rest) = names.split_at(names.len().min(4));
            let rest = (!rest.is_empty()).then(|| format!(" and {} more", rest.len()));
            format!("{}: {}{}", bold(chapter), escape(&first.join(", ")), rest.unwrap_or_default())
        };
        let panel = Panel {
            title: format!("📖 {}", escape(&self.title)),
            footer: "Or type /rules and the start of a name".to_owned(),
            ..Panel::lines(Tone::Board, &chapters.iter().map(line).collect::<Vec<_>>())
        };
        let options = chapters.iter().map(|chapter| link(chapter, &format!("chapter {chapter}"))).collect();
        Card { rows: vec![Row::Menu { prompt: "Open a chapter…".to_owned(), options }], ..Card::of(panel) }
    }

    fn within(&self, chapter: &str) -> impl Iterator<Item = &Entry> {
        self.entries.iter().filter(move |entry| entry.chapter == chapter)
    }

    pub fn look_up(&self, typed: &str) -> Result<Card, Miss> {
        let entries = || self.entries.iter().enumerate();
        let mut known: Vec<_> =
            entries().map(|(place, entry)| (entry.name.clone(), Page::Entry(place))).collect();
        known.extend(entries().flat_map(|(place, entry)| {
            entry.aliases.iter().map(move |alias| (alias.clone(), Page::Entry(place)))
        }));
        for chapter in self.chapters() {
            known.extend(
                [chapter.to_owned(), format!("Chapter: {chapter}")]
                    .map(|name| (name, Page::Chapter(chapter))),
            );
        }
        // A phone sometimes sends a suggestion as it was shown.
        let (chapter, panel) = match names::find(typed.split(" · ").next().unwrap_or(typed), &known)? {
            Page::Entry(place) => {
                let Entry { name, chapter, text, .. } = &self.entries[place];
                (
                    chapter.as_str(),
                    Panel {
                        title: escape(name),
                        text: text.clone(),
                        footer: format!("{} · {chapter}", self.title),
                        ..Panel::default()
                    },
                )
            }
            Page::Chapter(chapter) => {
                let names: Vec<_> = self.within(chapter).map(|entry| escape(&entry.name)).collect();
                (chapter, Panel { title: escape(chapter), text: names.join(" · "), ..Panel::default() })
            }
        };
        Ok(Card { rows: self.browser(chapter), ..Card::of(Panel { tone: Tone::Board, ..panel }) })
    }

    fn browser(&self, chapter: &str) -> Vec<Row> {
        let links: Vec<_> = self.within(chapter).map(|entry| link(&entry.name, &entry.name)).collect();
        let menu = |options: &[Button]| {
            let prompt = match options {
                [first, .., last] if options.len() < links.len() => {
                    format!("{} to {}…", first.label, last.label)
                }
                _ => format!("{chapter}…"),
            };
            Row::Menu { prompt, options: options.to_vec() }
        };
        links
            .chunks(fit::OPTIONS)
            .take(4)
            .map(menu)
            .chain([Row::Buttons(vec![link("Contents", "")])])
            .collect()
    }
}
