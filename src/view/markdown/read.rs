//! Text to blocks, as Discord's clients read it. A mark that is not closed is text.

use super::{Block, Span, Style, Tag};

const FENCE: &str = "```";

/// Where one mark starts another, the longer comes first.
const MARKS: [(&str, Style); 6] = [
    ("**", Style::Bold),
    ("__", Style::Underline),
    ("~~", Style::Strike),
    ("||", Style::Spoiler),
    ("*", Style::Italic),
    ("_", Style::Italic),
];

pub fn read(text: &str) -> Vec<Block<'_>> {
    let (mut blocks, mut rest, mut is_all_quoted) = (Vec::new(), Some(text), false);
    while let Some(mut text) = rest {
        let mut is_one_line = false;
        if let Some(quoted) = text.strip_prefix(">>> ").filter(|_| !is_all_quoted) {
            (text, is_all_quoted) = (quoted, true);
        } else if let Some(quoted) = text.strip_prefix("> ").filter(|_| !is_all_quoted) {
            (text, is_one_line) = (quoted, true);
        }
        let (lead, text) = text.split_at(lead(text));
        let ends_here = |&place: &usize| {
            let next = &text[place + 1..];
            let is_set_apart = next.starts_with("> ") || next.starts_with(">>> ") || self::lead(next) > 0;
            is_one_line || !lead.is_empty() || is_set_apart && !is_fenced(text, place)
        };
        let end = text.match_indices('\n').map(|(place, _)| place).find(ends_here);
        let spans = spans(&text[..end.unwrap_or(text.len())], &[]);
        blocks.push(Block { is_quoted: is_all_quoted || is_one_line, lead, spans });
        rest = end.map(|end| &text[end + 1..]);
    }
    blocks
}

fn is_fenced(text: &str, place: usize) -> bool {
    text[..place].matches(FENCE).count() % 2 == 1 && text[place..].contains(FENCE)
}

/// The length of what makes a line a heading, small print or an item.
fn lead(line: &str) -> usize {
    let found = ["# ", "## ", "### ", "-# ", "- ", "* "].into_iter().find(|lead| line.starts_with(lead));
    found.map_or(0, str::len)
}

/// No style is opened inside itself, which bounds the depth.
fn spans<'a>(text: &'a str, open: &[Style]) -> Vec<Span<'a>> {
    let (mut spans, mut rest, mut before) = (Vec::new(), text, ' ');
    while let Some(first) = rest.chars().next() {
        let (is_in_a_word, unstarred) = (before.is_alphanumeric(), rest.trim_start_matches('*'));
        let found = match first {
            '`' => code(rest),
            '<' => tag(rest),
            '[' => link(rest, open),
            'h' if !is_in_a_word => url(rest).map(|url| (Span::Url(url), url.len())),
            // Discord would pair these with later marks, but `f***`, `snake_case` and `^_^` are not meant so.
            '*' if is_in_a_word && !unstarred.starts_with(char::is_alphanumeric) => {
                let stars = &rest[..rest.len() - unstarred.len()];
                Some((Span::Text(stars.into()), stars.len()))
            }
            '_' if (is_in_a_word || "^>-)".contains(before)) && !rest.starts_with("__") => None,
            '*' | '_' | '~' | '|' => styled(rest, open),
            _ => None,
        };
        let length = match found {
            Some((span, length)) => {
                spans.push(span);
                length
            }
            None => {
                let (letter, length) =
                    escaped(rest).map_or((first, first.len_utf8()), |it| (it, 1 + it.len_utf8()));
                match spans.last_mut() {
                    _ if letter == '\u{200b}' => {}
                    Some(Span::Text(text)) => text.push(letter),
                    _ => spans.push(Span::Text(letter.into())),
                }
                length
            }
        };
        (rest, before) = (&rest[length..], first);
    }
    spans
}

fn escaped(text: &str) -> Option<char> {
    text.strip_prefix('\\')?.chars().next().filter(|it| !it.is_ascii_alphanumeric() && !it.is_whitespace())
}

/// Each of these gives a span that starts the text, and its length.
type Found<'a> = Option<(Span<'a>, usize)>;

fn code(text: &str) -> Found<'_> {
    let (mark, rest) = text.split_at(text.bytes().take(FENCE.len()).take_while(|&c| c == b'`').count());
    let inside = &rest[..rest.find(mark).filter(|&end| end > 0)?];
    Some((Span::Code(mark, inside), inside.len() + 2 * mark.len()))
}

fn tag(text: &str) -> Found<'_> {
    let inside = &text[1..text.find('>')?];
    let is_a_url = is_web(inside) && !inside.contains(char::is_whitespace) && !inside.contains('<');
    let span = if is_a_url { Span::Url(inside) } else { Span::Tag(Tag::read(inside)?, inside) };
    Some((span, inside.len() + 2))
}

fn is_web(url: &str) -> bool {
    ["https://", "http://"].iter().any(|scheme| url.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()))
}

/// Punctuation at its end belongs to the sentence.
fn url(text: &str) -> Option<&str> {
    let mut url =
        is_web(text).then(|| text.split(|c: char| c.is_whitespace() || "<>\\".contains(c)).next())??;
    while let Some(shorter) = url
        .strip_suffix(['.', ',', ':', ';', '"', '\'', '!', '?', ']', '”'])
        .or_else(|| url.strip_suffix(')').filter(|_| url.matches(')').count() > url.matches('(').count()))
    {
        url = shorter;
    }
    is_web(url).then_some(url)
}

fn link<'a>(text: &'a str, open: &[Style]) -> Found<'a> {
    let (words, rest) =
        text[1..].split_once(']').filter(|(words, _)| !words.is_empty() && !words.contains('['))?;
    let mut depth = 0;
    let closes = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0
    };
    let target = rest.strip_prefix('(')?.split_once(closes)?.0;
    let url = target.strip_prefix('<').and_then(|it| it.strip_suffix('>')).unwrap_or(target);
    let is_sound = is_web(url) && !url.contains(|c: char| c.is_whitespace() || "<>\\".contains(c));
    is_sound.then(|| (Span::Link(spans(words, open), url), words.len() + target.len() + 4))
}

/// The reading that takes in most wins, and of two that take in as much, italics.
fn styled<'a>(text: &'a str, open: &[Style]) -> Found<'a> {
    let fitting = MARKS.into_iter().filter(|(_, style)| !open.contains(style));
    let closed =
        fitting.filter_map(|(mark, style)| Some((mark, style, enclosed(text.strip_prefix(mark)?, mark)?)));
    let (mark, style, inside) = closed.max_by_key(|(mark, _, inside)| inside.len() + 2 * mark.len())?;
    Some((
        Span::Styled(style, mark, spans(inside, &[open, &[style]].concat())),
        inside.len() + 2 * mark.len(),
    ))
}

/// All that comes before the mark that closes.
fn enclosed<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let (sign, is_single, mut place) = (mark.chars().next()?, mark.len() == 1, 0);
    if mark == "*" && text.starts_with(char::is_whitespace) {
        return None;
    }
    loop {
        let (inside, rest) = text.split_at(place);
        place += match (escaped(rest), rest.strip_prefix(mark)) {
            (Some(letter), _) => 1 + letter.len_utf8(),
            (_, Some(after)) if is_single && after.starts_with(sign) => 2,
            (_, Some(after)) if is_single => {
                let is_loose = match sign {
                    '*' => inside.ends_with(char::is_whitespace),
                    _ => after.starts_with(char::is_alphanumeric),
                };
                return (!is_loose && !inside.is_empty()).then_some(inside);
            }
            (_, Some(after)) if !(inside.is_empty() || "*_".contains(sign) && after.starts_with(sign)) => {
                return Some(inside);
            }
            _ => rest.chars().next()?.len_utf8(),
        };
    }
}
