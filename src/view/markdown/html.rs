//! Blocks to HTML, for a page that makes no request and runs no script.

use maud::{Markup, PreEscaped, html};

use super::{Block, Span, Style, Tag, read, timestamp};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Target {
    /// One of ours, with its style sheet.
    Page,
    /// An archive or a book, which has neither the style that hides a spoiler nor any patience with an odd link.
    Elsewhere,
}

pub fn html(markdown: &str) -> Markup {
    blocks(markdown, Target::Page)
}

/// It is also sound XHTML.
pub fn portable_html(markdown: &str) -> Markup {
    blocks(markdown, Target::Elsewhere)
}

fn blocks(markdown: &str, target: Target) -> Markup {
    let block = |Block { lead, spans, .. }: &Block| {
        let words = inline(spans, target);
        html! {
            @match *lead {
                "" => p { (words) },
                "- " | "* " => p { "• " (words) },
                "-# " => p { small { (words) } },
                _ => p { b { (words) } },
            }
        }
    };
    html! {
        @for run in read(markdown).chunk_by(|a, b| a.is_quoted == b.is_quoted) {
            @let paragraphs = html! { @for one in run { (block(one)) } };
            @if run[0].is_quoted { blockquote { (paragraphs) } } @else { (paragraphs) }
        }
    }
}

/// For a line of a card.
pub fn inline_html(markdown: &str) -> Markup {
    html! { @for block in read(markdown) { (inline(&block.spans, Target::Page)) } }
}

fn inline(spans: &[Span], target: Target) -> Markup {
    let (within, is_ours) = (|spans| inline(spans, target), target == Target::Page);
    let lines = |text: &str| html! { @for (nth, line) in text.split('\n').enumerate() { @if nth > 0 { (PreEscaped("<br/>")) } (line) } };
    html! {
        @for span in spans {
            @match span {
                Span::Text(text) => (lines(text)),
                Span::Styled(Style::Italic, _, inside) => i { (within(inside)) },
                Span::Styled(Style::Bold, _, inside) => b { (within(inside)) },
                Span::Styled(Style::Underline, _, inside) => u { (within(inside)) },
                Span::Styled(Style::Strike, _, inside) => s { (within(inside)) },
                // It shows while it has the focus, which a tap gives it.
                Span::Styled(Style::Spoiler, _, inside) if is_ours => span.spoiler tabindex="0" { span { (within(inside)) } },
                Span::Styled(Style::Spoiler, _, inside) => (within(inside)),
                Span::Code(_, text) => code { (lines(text)) },
                Span::Link(inside, url) if is_ours => a href=(url) rel="nofollow noreferrer" { (within(inside)) },
                Span::Link(inside, url) => { (within(inside)) " (" (url) ")" },
                Span::Url(url) if is_ours => a href=(url) rel="nofollow noreferrer" { (url) },
                Span::Url(url) => (url),
                Span::Tag(tag @ Tag::Time(seconds, _), _) if is_ours => time datetime=[timestamp(*seconds)] { (tag.words()) },
                Span::Tag(tag, _) => (tag.words()),
            }
        }
    }
}
