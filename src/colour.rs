//! A character's colour, as people write one.

const NAMED: [(&str, u32); 12] = [
    ("red", 0xe0_44_3e),
    ("orange", 0xf0_86_2c),
    ("yellow", 0xe8_c0_2e),
    ("green", 0x43_a8_4f),
    ("teal", 0x1f_b0_a2),
    ("cyan", 0x35_b4_e0),
    ("blue", 0x3b_6f_e8),
    ("purple", 0x9a_55_dc),
    ("pink", 0xe8_5c_a8),
    ("brown", 0xa8_70_42),
    ("grey", 0x8d_96_a8),
    ("gray", 0x8d_96_a8),
];

/// It completes "Write".
pub const HOW_TO: &str = "six hex digits, as in #3b6fe8, or a plain colour such as red, teal or purple";

/// As 0xRRGGBB.
pub fn parse(typed: &str) -> Option<u32> {
    let typed = typed.trim().to_ascii_lowercase();
    let digits = typed.trim_start_matches('#').trim_start_matches("0x");
    let hex = match digits.len() {
        _ if !digits.bytes().all(|c| c.is_ascii_hexdigit()) => None,
        6 => Some(digits.to_owned()),
        3 if typed.starts_with('#') => Some(digits.chars().flat_map(|c| [c, c]).collect()),
        _ => None,
    };
    let named = || NAMED.iter().find(|(name, _)| *name == typed).map(|&(_, colour)| colour);
    hex.and_then(|hex| u32::from_str_radix(&hex, 16).ok()).or_else(named)
}

/// For a character who has been given none. It is always the same for one name.
pub fn of(name: &str) -> u32 {
    NAMED[seed(name) % 10].1
}

/// A number that a name always gives.
pub fn seed(name: &str) -> usize {
    crate::names::fold(name).bytes().fold(7, |sum, byte| (sum * 31 + usize::from(byte)) % 65_521)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_is_read_however_it_is_usually_written() {
        for typed in ["#FF8800", "ff8800", " 0xff8800 ", "#f80"] {
            assert_eq!(parse(typed), Some(0xff_88_00), "{typed}");
        }
        assert_eq!(parse("Gray"), parse("grey"));
        assert_eq!(["bad", "#ff88", "+f8800", "mauve", ""].map(parse), [None; 5]);
    }
}
