//! `/forget`, and the privacy notice.

use crate::address::{Address, Erasure};
use crate::view::{Button, Card, Panel, Row, Style};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Erased {
    Nothing,
    Wholly,
    /// A reader is keeping the database's log from being emptied.
    ButForTheLog,
}

pub fn erasure_warning(erasure: Erasure) -> Card {
    let (text, label) = match erasure {
        Erasure::Person => (
            "This erases your name and id, your settings, your own characters and drafts, your open votes, whom you follow and your prose, on every server. Your matches stay, as played by “a former player”, and the computer takes any seat that you have now.",
            "Erase my data",
        ),
        Erasure::Server => (
            "This erases all of this server's matches, stories, polls, seasons, files and settings, including those that are running. Download whatever you want to keep first.",
            "Erase this server's data",
        ),
    };
    let rows = vec![Row::Buttons(vec![Button::new(label, &Address::Forget(erasure)).styled(Style::Danger)])];
    Card {
        rows,
        ..Card::note(format!("⚠️ {text} It cannot be undone. Messages in Discord are not deleted."))
    }
}

impl Erased {
    /// Plain text.
    pub fn words(self) -> &'static str {
        match self {
            Self::Nothing => "Nothing is kept, so there was nothing to erase.",
            Self::Wholly => "Erased. The host's backups have a copy until they are replaced.",
            Self::ButForTheLog => {
                "Removed from play, but not yet from the disk: something, such as a backup, is reading the database. The bot, while it is running, overwrites it as soon as that ends. The host's backups have a copy until they are replaced."
            }
        }
    }
}

pub fn erased(erased: Erased) -> Card {
    Card::note(format!("{} {}", if erased == Erased::ButForTheLog { "⏳" } else { "✅" }, erased.words()))
}

pub fn privacy(hosts_own: Option<&str>) -> Card {
    let notice = hosts_own.unwrap_or(include_str!("../../../deploy/privacy.md"));
    Card::of(Panel { text: notice.trim().to_owned(), ..Panel::default() })
}
