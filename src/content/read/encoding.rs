//! Bytes, however an editor saved them, to text with plain line ends and spaces.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

pub struct Decoded {
    pub text: String,
    /// What its owner should be told, if it was not sound Unicode.
    pub doubt: Option<String>,
}

pub fn decode(bytes: &[u8]) -> Decoded {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The detector never answers UTF-16, which `decode` knows only by its byte-order mark.
    let likeliest = match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ => detector.guess(None, Utf8Detection::Allow),
    };
    let (text, encoding, is_damaged) = likeliest.decode(bytes);
    let doubt = (is_damaged || ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding)).then(|| {
        let sample = text.split_whitespace().find(|word| !word.is_ascii()).unwrap_or_default();
        let sample: String = sample.trim_matches(|c: char| c.is_ascii_punctuation()).chars().take(30).collect();
        format!("is not sound Unicode, so it was read as {}, which gives “{sample}”. If that is wrong, retype it and save the file as UTF-8.", encoding.name())
    });
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{a0}', '\u{202f}'], " ");
    Decoded {
        text: text.replace(['\u{feff}', '\u{200b}'], "").trim_end_matches(['\0', '\u{1a}']).to_owned(),
        doubt,
    }
}
