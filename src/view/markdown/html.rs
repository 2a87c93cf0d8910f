//! Blocks to HTML, for a page that makes no request and runs no script.

use maud::{Markup, html};

use super::{Block, Span, Style, Tag, read, timestamp};

/// It relies on the page to keep line breaks.
pub fn html(markdown: &str) -> Markup {
    let block = |Block { lead, spans, .. }: &Block| {
        html! {
            @match *lead {
                "" => p { (inline(spans)) },
                "- " | "* " => p { "• " (inline(spans)) },
                "-# " => p { small { (inline(spans)) } },
                _ => p { b { (inline(spans)) } },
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
    html! { @for block in read(markdown) { (inline(&block.spans)) } }
}

fn inline(spans: &[Span]) -> Markup {
    html! {
        @for span in spans {
            @match span {
                Span::Text(text) => (text),
                Span::Styled(Style::Italic, _, inside) => i { (inline(inside)) },
                Span::Styled(Style::Bold, _, inside) => b { (inline(inside)) },
                Span::Styled(Style::Underline, _, inside) => u { (inline(inside)) },
                Span::Styled(Style::Strike, _, inside) => s { (inline(inside)) },
                // It shows while it has the focus, which a tap gives it.
                Span::Styled(Style::Spoiler, _, inside) => span.spoiler tabindex="0" { span { (inline(inside)) } },
                Span::Code(_, text) => code { (text) },
                Span::Link(inside, url) => a href=(url) rel="nofollow noreferrer" { (inline(inside)) },
                Span::Url(url) => a href=(url) rel="nofollow noreferrer" { (url) },
                Span::Tag(tag @ Tag::Time(seconds, _), _) => time datetime=[timestamp(*seconds)] { (tag.words()) },
                Span::Tag(tag, _) => (tag.words()),
            }
        }
    }
}
