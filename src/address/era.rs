//! The mark that an address carries once its database has been restored from a backup.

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

    /// Takes the mark off an address.
    pub fn unmark(address: &mut String) -> Self {
        let marked = address.strip_prefix('~').and_then(|rest| u16::from_str_radix(rest.get(..3)?, 16).ok());
        marked.inspect(|_| _ = address.drain(..4)).map(Self).unwrap_or_default()
    }
}
