//! `/forget`.

use crate::address::{Address, Erasure};
use crate::view::{Button, Card, Row, Style};

pub fn erasure_warning(erasure: Erasure) -> Card {
    let (text, label) = match erasure {
        Erasure::Person => (
            "This erases your name and id, your settings, your open votes and your prose, on every server. Your matches stay, as played by “a former player”, and the computer takes any seat that you have now.",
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

pub fn erased() -> Card {
    Card::note("✅ Erased. The host's backups have a copy until they are replaced.")
}
