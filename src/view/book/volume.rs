//! A season or a campaign as one book: its contents, its cast, its chapters, and how it all came out.

use std::collections::HashSet;
use std::ops::Range;

use maud::{Markup, PreEscaped, html};

use super::files::{html_file, markdown_file};
use super::{Chapter, ChapterDenial};
use crate::address::Format;
use crate::names;
use crate::view::markdown::{commonmark, portable_html};
use crate::view::markup::{bold, escape, italic, list};
use crate::view::story::Billing;
use crate::view::{Card, Denial, Download, parcels};

pub struct Book {
    /// Of its file's name.
    pub(super) stem: String,
    /// Plain text.
    pub(super) title: String,
    pub(super) chapters: Vec<Chapter>,
    /// A line for each.
    pub(super) results: Vec<String>,
}

/// Someone in the book, and all who have played them.
pub(super) struct Role<'a> {
    pub billing: &'a Billing,
    pub players: Vec<&'a str>,
}

impl Role<'_> {
    pub fn text(&self) -> String {
        let Billing { name, concept, profile, .. } = self.billing;
        let lines = [
            Some(bold(name)),
            (!concept.is_empty()).then(|| italic(concept)),
            (!profile.description.is_empty()).then(|| escape(&names::one_line(&profile.description))),
            (!profile.prize.is_empty()).then(|| format!("Wants: {}", escape(&profile.prize))),
            (!self.players.is_empty())
                .then(|| format!("Played by {}", escape(&list(self.players.clone(), "and")))),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

impl Book {
    /// `kind` and `number` say which season or campaign it is. An introduction that an earlier chapter has is not repeated.
    pub fn new(
        (kind, number): (&str, i64),
        title: &str,
        mut chapters: Vec<Chapter>,
        results: Vec<String>,
    ) -> Self {
        let mut said = HashSet::new();
        for paragraph in chapters.iter_mut().flat_map(|chapter| &mut chapter.paragraphs) {
            if let Some(reprise) = paragraph.reprise.take().filter(|_| !paragraph.text.is_empty())
                && !said.insert(paragraph.text.clone())
            {
                paragraph.text = reprise;
            }
        }
        Self {
            stem: format!("{kind}-{number}-{}-book", names::slug(title)),
            title: title.to_owned(),
            chapters,
            results,
        }
    }

    pub(super) fn of(chapter: Chapter) -> Self {
        Self {
            stem: chapter.stem(),
            title: chapter.title().to_owned(),
            chapters: vec![chapter],
            results: Vec::new(),
        }
    }

    /// The note that comes with a file.
    pub fn cover(&self) -> Card {
        Card::note(format!("📚 {}, as a book.", bold(&self.title)))
    }

    pub fn is_empty(&self) -> bool {
        self.chapters.is_empty()
    }

    /// Plain text.
    pub(super) fn heading(&self, place: usize) -> String {
        let title = self.chapters[place].title();
        if self.chapters.len() == 1 { title.to_owned() } else { format!("{}. {title}", place + 1) }
    }

    /// In order of appearance.
    pub(super) fn cast(&self, chapters: Range<usize>) -> Vec<Role<'_>> {
        let mut cast: Vec<Role> = Vec::new();
        for billing in self.chapters[chapters].iter().flat_map(|chapter| &chapter.cast) {
            let place = cast.iter().position(|role| role.billing.name == billing.name).unwrap_or_else(|| {
                cast.push(Role { billing, players: Vec::new() });
                cast.len() - 1
            });
            let players = &mut cast[place].players;
            players.extend(billing.writer().filter(|name| !players.contains(name)));
        }
        cast
    }

    pub fn file(&self, format: Format) -> Result<Download, Denial> {
        match format {
            _ if self.is_empty() => Err(ChapterDenial::NoChapters.into()),
            Format::Markdown => Ok(markdown_file(&self.stem, &self.markdown())),
            Format::Html => Ok(html_file(&self.stem, self.html())),
            Format::Epub => Ok(self.volumes(usize::MAX)?.swap_remove(0)),
            Format::Json => Err(ChapterDenial::NoJson.into()),
        }
    }

    /// As EPUB, in as many volumes as it takes for none to have more than `limit` bytes.
    pub fn volumes(&self, limit: usize) -> Result<Vec<Download>, Denial> {
        parcels::within((&self.stem, "epub"), self.chapters.len(), limit, &|chapters| self.epub(chapters))
    }

    fn markdown(&self) -> String {
        let all = 0..self.chapters.len();
        let entry = |(place, chapter): (usize, &Chapter)| {
            format!("{}. {}", place + 1, commonmark(&escape(chapter.title())))
        };
        let mut parts = vec![
            format!("# {}", commonmark(&escape(&self.title))),
            "## Contents".to_owned(),
            self.chapters.iter().enumerate().map(entry).collect::<Vec<_>>().join("\n"),
            "## Cast".to_owned(),
        ];
        parts.extend(self.cast(all.clone()).iter().map(|role| commonmark(&role.text())));
        parts.extend(
            all.map(|place| {
                self.chapters[place].markdown(&format!("## {}.", place + 1)).trim_end().to_owned()
            }),
        );
        parts.extend((!self.results.is_empty()).then(|| "## Results".to_owned()));
        parts.extend(self.results.iter().map(|line| commonmark(line)));
        parts.join("\n\n") + "\n"
    }

    fn html(&self) -> Markup {
        let all = 0..self.chapters.len();
        html! {
            h1 { (self.title) } "\n"
            (self.contents(all.clone(), |place| format!("#chapter-{}", place + 1)))
            h2 { "Cast" } "\n"
            @for role in self.cast(all.clone()) { (portable_html(&role.text())) "\n" }
            @for place in all {
                h2 { a name={ "chapter-" (place + 1) } {} (self.heading(place)) } "\n"
                (self.chapters[place].html())
            }
            @if !self.results.is_empty() { (self.results()) }
        }
    }

    pub(super) fn contents(&self, chapters: Range<usize>, link: impl Fn(usize) -> String) -> Markup {
        html! {
            h2 { "Contents" } "\n"
            ol start=(chapters.start + 1) {
                @for (place, chapter) in chapters.clone().zip(&self.chapters[chapters]) {
                    li {
                        a href=(link(place)) { (chapter.title()) }
                        @if let Some(billing) = &chapter.billing { (PreEscaped("<br/>")) small { (billing) } }
                    }
                    "\n"
                }
            }
        }
    }

    pub(super) fn results(&self) -> Markup {
        html! { h2 { "Results" } "\n" @for line in &self.results { (portable_html(line)) "\n" } }
    }
}
