//! The mark that an address carries once its database has been restored from a backup.

use super::Address;

/// The time from one restore to the next. In the first, an address has no mark.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Era(pub u16);

impl Era {
    /// It cannot be the next in order, since the backup does not know what eras have come after it.
    pub fn random() -> Self {
        Self(rand::random_range(1..=0xfff))
    }

    pub fn mark(self, address: &mut String) {
        if self != Self::default() {
            address.insert_str(0, &format!("~{:03x}", self.0));
        }
    }
}

/// An address as it comes back from a front end.
#[derive(Debug, Clone, Default)]
pub struct Control {
    pub era: Era,
    /// `None` if it means nothing.
    pub address: Option<Address>,
}

impl Control {
    pub fn read(text: &str) -> Self {
        let marked = text.strip_prefix('~').and_then(|rest| rest.split_at_checked(3));
        let marked = marked.and_then(|(era, rest)| Some((Era(u16::from_str_radix(era, 16).ok()?), rest)));
        let (era, address) = marked.unwrap_or((Era::default(), text));
        Self { era, address: address.parse().ok() }
    }
}
