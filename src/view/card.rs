//! What both front ends draw: a message with panels and controls, or a form.

use serde::{Deserialize, Serialize};

use super::Picture;
use crate::address::Address;
use crate::ids::UserId;
use crate::rules::Topic;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// The line above the panels, which is also what a phone shows as the notification.
    pub text: String,
    /// The only people whom it may notify.
    pub pings: Vec<UserId>,
    pub panels: Vec<Panel>,
    pub rows: Vec<Row>,
    /// The name of a thread to open on it.
    pub thread: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Panel {
    pub title: String,
    pub text: String,
    pub fields: Vec<(String, String)>,
    /// Plain text.
    pub footer: String,
    pub tone: Tone,
    pub picture: Option<Picture>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    #[default]
    Story,
    Board,
    Ruling,
    Victory,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu { prompt: String, options: Vec<Button> },
}

/// A button, or an option in a menu. Its label and note are plain text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Button {
    pub label: String,
    /// Shown in a menu only.
    pub note: String,
    pub address: String,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// The likely choice. In a menu, the one that is preset.
    Main,
    Plain,
    Danger,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub title: String,
    pub address: String,
    pub inputs: Vec<Input>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Input {
    pub id: String,
    pub label: String,
    pub hint: String,
    pub value: String,
    pub limit: usize,
    pub required: bool,
    pub is_prose: bool,
}

/// A text file for someone to keep.
#[derive(Debug, Clone, PartialEq)]
pub struct Download {
    pub name: String,
    pub text: String,
}

/// What a pick is called, in plain text.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub name: String,
    pub note: String,
    /// Other things that it may be typed as.
    pub aliases: Vec<String>,
}

impl Card {
    pub fn note(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The private answer to something whose news is posted apart.
    pub fn done() -> Self {
        Self::note("✅ Done.")
    }

    pub fn of(panel: Panel) -> Self {
        Self { panels: vec![panel], ..Self::default() }
    }

    /// A card has one at most.
    pub fn picture(&self) -> Option<&Picture> {
        self.panels.iter().find_map(|panel| panel.picture.as_ref())
    }

    /// Puts a button at the foot, beside any that are there.
    pub(super) fn add_button(&mut self, button: Button) {
        self.rows.retain(|row| !row.buttons().is_empty());
        match self.rows.last_mut() {
            Some(Row::Buttons(buttons)) if buttons.len() < super::fit::BUTTONS => buttons.push(button),
            _ => self.rows.push(Row::Buttons(vec![button])),
        }
    }
}

impl Panel {
    pub fn lines(tone: Tone, lines: &[String]) -> Self {
        Self { text: lines.join("\n").trim().to_owned(), tone, ..Self::default() }
    }
}

impl Row {
    /// As many rows as it takes.
    pub fn of(buttons: &[Button]) -> impl Iterator<Item = Self> {
        buttons.chunks(super::fit::BUTTONS).map(|few| Self::Buttons(few.to_vec()))
    }

    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) | Self::Menu { options: buttons, .. } => buttons,
        }
    }
}

impl Button {
    pub fn new(label: impl Into<String>, address: &Address) -> Self {
        Self { label: label.into(), note: String::new(), address: address.to_string(), style: Style::Plain }
    }

    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    #[must_use]
    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { self.styled(Style::Main) } else { self }
    }

    #[must_use]
    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

impl Label {
    /// For a topic whose keys are the numbers themselves.
    pub fn number(key: i32) -> Self {
        Self::new(key.to_string())
    }

    /// For a flag, which may also be typed as `true` or `false`.
    pub fn either(key: i32, yes: &str, no: &str) -> Self {
        Self::new(if key != 0 { yes } else { no }).or([(key != 0).to_string()])
    }

    /// For a pick that is offered and has no words, which is a bug. Tests fail on it, and a player can still pick it.
    pub fn missing(topic: Topic, key: i32) -> Self {
        debug_assert!(false, "there is no label for {topic} {key}");
        Self::new(format!("Unnamed {topic} {key}"))
    }

    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    #[must_use]
    pub fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    #[must_use]
    pub fn or<S: Into<String>>(mut self, aliases: impl IntoIterator<Item = S>) -> Self {
        self.aliases.extend(aliases.into_iter().map(Into::into));
        self
    }

    /// The name with its note, as a suggestion shows it.
    pub fn in_full(&self) -> String {
        let full =
            if self.note.is_empty() { self.name.clone() } else { format!("{} · {}", self.name, self.note) };
        super::fit::shorten(&full, super::fit::OPTION)
    }
}
