//! Some of a book's chapters as an EPUB.

use std::ops::Range;

use maud::{Markup, PreEscaped, html};
use rbook::Epub;
use rbook::ebook::toc::TocEntryKind;
use rbook::epub::EpubChapter;

use super::Book;
use crate::view::markdown::{portable_html, timestamp};
use crate::view::picture::cover;

const STYLE: &str = "\
h1, h2 { margin: 2em 0 1em; text-align: center; font-family: sans-serif; }
p { margin: 0.7em 0; }
hr { width: 20%; margin: 1.5em auto; border: 0; border-top: 1px solid; }
li { margin: 0.4em 0; }
.cover { text-align: center; }
.cover img { max-width: 100%; max-height: 98vh; }
.role { clear: both; min-height: 5em; page-break-inside: avoid; }
.role img { float: left; width: 4em; margin: 0 1em 1em 0; }
.role p { overflow: hidden; }
";

/// XML has no way to write these, and the rest are hidden everywhere.
fn sound(text: &str) -> String {
    crate::names::visible(text).replace(['\u{fffe}', '\u{ffff}', '\u{200b}'], "")
}

fn page(title: &str, file: &str, body: &Markup) -> EpubChapter {
    let page = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!DOCTYPE html>\n"))
        html xmlns="http://www.w3.org/1999/xhtml" lang="en" {
            head { title { (title) } link rel="stylesheet" href="book.css" {} }
            body { (body) }
        }
    };
    EpubChapter::new(sound(title)).href(file).xhtml(sound(&page.into_string()))
}

fn chapter_file(place: usize) -> String {
    format!("chapter-{}.xhtml", place + 1)
}

impl Book {
    pub(super) fn epub(&self, chapters: Range<usize>) -> Option<Vec<u8>> {
        let (cast, all) = (self.cast(chapters.clone()), self.chapters.len());
        let part =
            (chapters.len() < all).then(|| format!("Chapters {} to {}", chapters.start + 1, chapters.end));
        let title =
            part.as_ref().map_or_else(|| self.title.clone(), |part| format!("{}: {part}", self.title));
        let mut writers: Vec<_> =
            cast.iter().flat_map(|role| &role.players).map(|name| sound(name)).collect();
        writers.sort();
        writers.dedup();
        let portraits: Vec<_> = cast.iter().filter_map(|role| role.billing.voice.portrait.as_ref()).collect();
        let changed = self.chapters[chapters.clone()].iter().map(|chapter| chapter.at.seconds()).max()?;

        let mut book = Epub::builder()
            .identifier(format!("neobowl:{}:{}-{}", self.stem, chapters.start + 1, chapters.end))
            .title(sound(&title))
            .language("en")
            .published_date(timestamp(changed)?)
            .modified_date(timestamp(changed)?)
            .generator("neobowl")
            .cover_image(("cover.png", cover::png(&self.title, part.as_deref(), &portraits, &writers)?))
            .resource(("book.css", STYLE));
        for writer in writers.into_iter().filter(|name| !name.trim().is_empty()) {
            book = book.author(writer);
        }
        for (place, portrait) in portraits.iter().enumerate() {
            book = book.resource((format!("portrait-{place}.png"), portrait.png()?.to_vec()));
        }
        let front = html! { div.cover { img src="cover.png" alt=(title) {} } };
        let roles = html! {
            h2 { "Cast" }
            @for (place, role) in cast.iter().enumerate() {
                div.role { img src={ "portrait-" (place) ".png" } alt="" {} (portable_html(&role.text())) }
            }
        };
        let mut pages = vec![page("Cover", "cover.xhtml", &front).kind(TocEntryKind::Cover)];
        pages.extend(
            (all > 1)
                .then(|| page("Contents", "contents.xhtml", &self.contents(chapters.clone(), chapter_file))),
        );
        pages.push(page("Cast", "cast.xhtml", &roles));
        for place in chapters.clone() {
            let heading = self.heading(place);
            pages.push(page(
                &heading,
                &chapter_file(place),
                &html! { h2 { (heading) } (self.chapters[place].html()) },
            ));
        }
        pages.extend(
            (chapters.end == all && !self.results.is_empty())
                .then(|| page("Results", "results.xhtml", &self.results())),
        );
        let written = book.chapter(pages).write().to_vec();
        written.inspect_err(|error| tracing::error!("a book could not be written: {error}")).ok()
    }
}
