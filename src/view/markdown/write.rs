//! Blocks to text: for Discord again, for a Markdown file, and with no marks at all.

use super::{Block, Span, Style, Tag, read};
use crate::view::markup::escape;

fn lay_out(blocks: &[Block], line: impl Fn(&Block) -> String) -> String {
    let block = |block: &Block| match line(block) {
        text if block.is_quoted => format!("> {}", text.replace('\n', "\n> ")),
        text => text,
    };
    blocks.iter().map(block).collect::<Vec<_>>().join("\n")
}

/// What someone typed, with every mark either closed or escaped, so that nothing around it can join in.
pub fn discord(typed: &str) -> String {
    lay_out(&read(typed), |block| block.lead.to_owned() + &for_discord(&block.spans, None))
}

pub fn struck(markdown: &str) -> String {
    lay_out(&read(markdown), |block| match for_discord(&block.spans, Some(Style::Strike)) {
        text if text.trim().is_empty() => text,
        text => format!("{}~~{}~~", block.lead, text.trim()),
    })
}

pub fn without_bold(markdown: &str) -> String {
    lay_out(&read(markdown), |block| block.lead.to_owned() + &for_discord(&block.spans, Some(Style::Bold)))
}

fn for_discord(spans: &[Span], without: Option<Style>) -> String {
    let one = |span: &Span| match span {
        Span::Text(text) => escape(text),
        Span::Styled(style, _, inside) if Some(*style) == without => for_discord(inside, without),
        Span::Styled(_, mark, inside) => format!("{mark}{}{mark}", for_discord(inside, without)),
        Span::Code(mark, code) => format!("{mark}{code}{mark}"),
        Span::Link(words, url) => format!("[{}]({url})", for_discord(words, without)),
        Span::Url(url) => format!("<{url}>"),
        Span::Tag(_, inside) => format!("<{inside}>"),
    };
    spans.iter().map(one).collect()
}

/// For a file. A heading is bold, since the file has headings of its own.
pub fn commonmark(markdown: &str) -> String {
    let block = |block: &Block| {
        let text = match (block.lead, for_a_file(&block.spans)) {
            ("" | "- " | "* ", text) => block.lead.to_owned() + &paragraph(&text),
            ("-# ", text) => paragraph(&format!("<small>{text}</small>")),
            (_, text) => paragraph(&format!("<b>{text}</b>")),
        };
        let quote = if block.is_quoted { "> " } else { "" };
        text.trim().lines().map(|line| format!("{quote}{line}")).collect::<Vec<_>>().join("\n")
    };
    read(markdown).iter().map(block).collect::<Vec<_>>().join("\n\n")
}

/// Keeps each line from beginning a block in CommonMark, which has more ways to than Discord: a list, a heading's underline,
/// indented code, or raw HTML, inside which no escape holds.
pub fn paragraph(inline: &str) -> String {
    let line = |line: &str| {
        let line = line.trim_start();
        let (number, rest) =
            line.split_at(line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len());
        let is_a_lone_tag =
            line.starts_with('<') && line.trim_end().find('>') == Some(line.trim_end().len() - 1);
        match number {
            "" if rest.starts_with(['+', '-', '=', '#', '>', ':']) => format!("\\{line}"),
            "" if is_a_lone_tag && !line.starts_with("<http")
                || line.starts_with("<details")
                || line.starts_with("</details") =>
            {
                format!("<span></span>{line}")
            }
            _ if !number.is_empty() && rest.starts_with(['.', ')']) => format!("{number}\\{rest}"),
            _ => line.to_owned(),
        }
    };
    inline.lines().map(line).collect::<Vec<_>>().join("\n")
}

fn for_a_file(spans: &[Span]) -> String {
    let text = |text: &str| escape(text).replace('\u{200b}', "").replace('&', "\\&").replace('\n', "  \n");
    let words_at =
        |place: usize| if let Some(Span::Text(words)) = spans.get(place) { words.as_str() } else { "" };
    let one = |(place, span): (usize, &Span)| match span {
        // Before a link, it would make a picture of it.
        Span::Text(words)
            if let (Some(words), Some(Span::Link(..))) = (words.strip_suffix('!'), spans.get(place + 1)) =>
        {
            text(words) + "\\!"
        }
        Span::Text(words) => text(words),
        Span::Styled(style, _, inside) => {
            let inside = for_a_file(inside);
            // CommonMark's own marks do not work beside a space, across a line, or between a word and punctuation.
            let letter = char::is_alphanumeric;
            let is_wedged = words_at(place.wrapping_sub(1)).ends_with(letter) && !inside.starts_with(letter)
                || words_at(place + 1).starts_with(letter) && !inside.ends_with(letter);
            let is_snug = inside.trim() == inside && !inside.contains('\n') && !is_wedged;
            let (open, close) = match (style, is_snug) {
                (Style::Italic, true) => ("*", "*"),
                (Style::Italic, false) => ("<i>", "</i>"),
                (Style::Bold, true) => ("**", "**"),
                (Style::Bold, false) => ("<b>", "</b>"),
                (Style::Strike, true) => ("~~", "~~"),
                (Style::Strike, false) => ("<s>", "</s>"),
                (Style::Underline, _) => ("<u>", "</u>"),
                (Style::Spoiler, _) => ("<details><summary>Spoiler</summary>", "</details>"),
            };
            format!("{open}{inside}{close}")
        }
        Span::Code(_, code) if code.contains(['`', '\n']) => format!("<code>{}</code>", text(code)),
        Span::Code(_, code) => format!("`{code}`"),
        Span::Link(words, url) => format!("[{}](<{url}>)", for_a_file(words)),
        Span::Url(url) => format!("<{url}>"),
        Span::Tag(tag, _) => text(&tag.words()),
    };
    spans.iter().enumerate().map(one).collect()
}

/// The words alone. A spoiler and what is struck out keep their marks, without which they would mislead.
pub fn plain(markdown: &str) -> String {
    styled_text(markdown, &|_| None, &|tag| tag.words())
}

/// The same, with what `marks` gives around a style, and each tag in the `words` given.
pub fn styled_text(markdown: &str, marks: &Marks, words: &dyn Fn(Tag) -> String) -> String {
    lay_out(&read(markdown), |block| {
        let bullet = if matches!(block.lead, "- " | "* ") { "• " } else { "" };
        bullet.to_owned() + &as_text(&block.spans, marks, words)
    })
}

type Marks<'a> = dyn Fn(Style) -> Option<[&'static str; 2]> + 'a;

fn as_text(spans: &[Span], marks: &Marks, words: &dyn Fn(Tag) -> String) -> String {
    let one = |span: &Span| match span {
        Span::Text(text) => text.clone(),
        Span::Styled(style, mark, inside) => {
            let kept = if matches!(style, Style::Spoiler | Style::Strike) { mark } else { "" };
            let [open, close] = marks(*style).unwrap_or([kept; 2]);
            format!("{open}{}{close}", as_text(inside, marks, words))
        }
        Span::Code(_, text) | Span::Url(text) => (*text).to_owned(),
        Span::Link(inside, url) => format!("{} ({url})", as_text(inside, marks, words)),
        Span::Tag(tag, _) => words(*tag),
    };
    spans.iter().map(one).collect()
}
