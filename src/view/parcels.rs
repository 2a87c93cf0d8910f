//! Files that have to fit Discord's limit on an attachment: zipping them, dividing them, and handing them over in parts.

use std::io::{Cursor, Write};
use std::ops::Range;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Button, Card, ChapterDenial, Denial, Download, Style};
use crate::address::Address;

/// Two files of [`crate::limits::ATTACHMENT_BYTES`] are within the limit on one request.
const AT_ONCE: usize = 2;

type Pack<'a> = dyn Fn(Range<usize>) -> Option<Vec<u8>> + 'a;

/// `pack` makes a file of some of `count` things. They are halved until each file has at most `limit` bytes.
pub(super) fn within(
    (stem, ending): (&str, &str),
    count: usize,
    limit: usize,
    pack: &Pack,
) -> Result<Vec<Download>, Denial> {
    let (mut files, mut left) = (Vec::new(), Vec::from_iter((count > 0).then_some(0..count)));
    while let Some(some) = left.pop() {
        let (bytes, middle) = (pack(some.clone()).ok_or(Denial::Broken)?, some.start + some.len() / 2);
        match some.len() {
            _ if bytes.len() <= limit => files.push(bytes),
            1 => return Err(ChapterDenial::TooLarge(limit).into()),
            _ => left.extend([middle..some.end, some.start..middle]),
        }
    }
    let all = files.len();
    let part = |nth: usize| if all > 1 { format!("-part-{nth}-of-{all}") } else { String::new() };
    Ok((1..)
        .zip(files)
        .map(|(nth, bytes)| Download { name: format!("{stem}{}.{ending}", part(nth)), bytes })
        .collect())
}

/// Unpacked into one folder, they give back all the `files`.
pub fn zipped(stem: &str, files: &[Download], limit: usize) -> Result<Vec<Download>, Denial> {
    within((stem, "zip"), files.len(), limit, &|some| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for file in &files[some] {
            zip.start_file(&file.name, SimpleFileOptions::default()).ok()?;
            zip.write_all(&file.bytes).ok()?;
        }
        Some(zip.finish().ok()?.into_inner())
    })
}

/// One message's worth, with a button for the next. `part` may be past the last.
pub fn handed_over(
    mut card: Card,
    files: Vec<Download>,
    part: usize,
    address: impl Fn(usize) -> Address,
) -> (Card, Vec<Download>) {
    let all = files.len().div_ceil(AT_ONCE);
    let part = part.min(all.saturating_sub(1));
    if all > 1 {
        card.text += &format!("\nIt is too large for one message. This is part {} of {all}.", part + 1);
    }
    if part + 1 < all {
        card.add_button(Button::new("The next part", &address(part + 1)).styled(Style::Main));
    }
    (card, files.into_iter().skip(part * AT_ONCE).take(AT_ONCE).collect())
}
