//! A chapter as Markdown and as HTML. The HTML is a fragment with no style, in the few tags that fan-fiction archives
//! keep. It is also sound XHTML.

use maud::{Markup, PreEscaped, html};

use super::{Book, Chapter};
use crate::address::Format;
use crate::view::markdown::{commonmark, portable_html};
use crate::view::markup::{bold, escape, italic};
use crate::view::{Card, ChapterDenial, Denial, Download};

/// A fragment has no head, and without this a browser would guess at its encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';

pub(super) fn markdown_file(stem: &str, text: &str) -> Download {
    Download::text(format!("{stem}.md"), crate::names::visible(text).replace('\u{200b}', ""))
}

pub(super) fn html_file(stem: &str, body: Markup) -> Download {
    let text = crate::names::visible(&body.into_string()).replace('\u{200b}', "");
    Download::text(format!("{stem}.html"), format!("{BYTE_ORDER_MARK}{text}"))
}

impl Chapter {
    pub(super) fn stem(&self) -> String {
        format!("chapter-{}-{}", self.id.0, crate::names::slug(self.title()))
    }

    pub fn file(self, format: Format) -> Result<Download, Denial> {
        match format {
            Format::Markdown => Ok(markdown_file(&self.stem(), &self.markdown("#"))),
            Format::Html => Ok(html_file(&self.stem(), html! { h1 { (self.title()) } "\n" (self.html()) })),
            Format::Epub => Book::of(self).file(format),
            Format::Json => Err(ChapterDenial::NoJson.into()),
        }
    }

    /// The note that comes with a file.
    pub fn cover(&self) -> Card {
        Card::note(format!(
            "📕 {}, as a chapter{}.",
            bold(self.title()),
            if self.is_finished { "" } else { ", so far" }
        ))
    }

    /// `lead` goes before its title.
    pub(super) fn markdown(&self, lead: &str) -> String {
        let section = |texts: Vec<&str>| texts.into_iter().map(commonmark).collect::<Vec<_>>().join("\n\n");
        let billing = self.billing.as_deref().map(|it| italic(it) + "\n\n").unwrap_or_default();
        let body = self.sections().map(section).collect::<Vec<_>>().join("\n\n---\n\n");
        format!("{lead} {}\n\n{billing}{body}\n", commonmark(&escape(self.title())))
    }

    /// All that comes under its title.
    pub(super) fn html(&self) -> Markup {
        html! {
            @if let Some(billing) = &self.billing { p { i { (billing) } } "\n" }
            (self.body(portable_html))
        }
    }

    pub(in crate::view) fn body(&self, paragraph: fn(&str) -> Markup) -> Markup {
        html! {
            @for (place, texts) in self.sections().enumerate() {
                @if place > 0 { (PreEscaped("<hr/>\n")) }
                @for text in texts { (paragraph(text)) "\n" }
            }
        }
    }
}
