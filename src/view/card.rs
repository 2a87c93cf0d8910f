//! What both front ends draw: a message with panels and controls, or a form.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::Picture;
use crate::address::Address;
use crate::colour;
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voice: Option<Voice>,
}

/// Whose panel it is. With a title it has their portrait beside it, and with none, their name and portrait at its head.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Voice {
    /// Plain text.
    pub name: String,
    /// What their sheet calls them, which several may share.
    pub character: String,
    pub colour: u32,
    /// A panel that only carries on from their last has none.
    pub portrait: Option<Picture>,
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
    /// The label that it had in a release, if that is not how this one starts. Play scripts press buttons by label.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub former_label: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    /// The likely choice. In a menu, the one that is preset.
    Main,
    Plain,
    Danger,
    /// Of no use, and not shown. It keeps its place, since play scripts press buttons by number.
    Unlisted,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Form {
    pub title: String,
    pub address: String,
    pub inputs: Vec<Input>,
    /// Whether it shows what is there already, any of which may be changed.
    pub is_an_editor: bool,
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

/// A file for someone to keep.
#[derive(Debug, Clone, PartialEq)]
pub struct Download {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Download {
    pub fn text(name: String, text: String) -> Self {
        Self { name, bytes: text.into_bytes() }
    }
}

/// What a pick is called, in plain text.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub name: String,
    pub note: String,
    /// Other things that it may be typed as.
    pub aliases: Vec<String>,
    /// Whether the rules count all that have this name as one thing.
    pub is_one_of_copies: bool,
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

    /// Each of them once.
    pub fn pictures(&self) -> Vec<&Picture> {
        let portraits = self.panels.iter().filter_map(|panel| panel.voice.as_ref()?.portrait.as_ref());
        let mut pictures = Vec::new();
        for picture in self.panels.iter().filter_map(|panel| panel.picture.as_ref()).chain(portraits) {
            pictures.extend((!pictures.contains(&picture)).then_some(picture));
        }
        pictures
    }

    /// Equal cards have the same one, whomever they ping. It may differ between builds, which costs one edit.
    pub fn digest(&self) -> i64 {
        let mut hasher = DefaultHasher::new();
        serde_json::to_string(&(&self.text, &self.panels, &self.rows)).unwrap_or_default().hash(&mut hasher);
        hasher.finish().cast_signed()
    }

    /// Puts a button at the foot, beside any that are there.
    pub fn add_button(&mut self, button: Button) {
        self.rows.retain(|row| !row.buttons().is_empty());
        match self.rows.last_mut() {
            Some(Row::Buttons(buttons)) if buttons.len() < super::fit::BUTTONS => buttons.push(button),
            _ => self.rows.push(Row::Buttons(vec![button])),
        }
    }
}

impl Voice {
    /// With no colour of their own, they have their name's.
    pub fn of(character: &str, colour: Option<u32>) -> Self {
        let (name, colour) = (character.to_owned(), colour.unwrap_or_else(|| colour::of(character)));
        Self { portrait: Some(Picture::emblem(character, colour)), character: name.clone(), name, colour }
    }

    pub const ANNOUNCER: &str = "Announcer";

    pub fn announcer() -> Self {
        Self::of(Self::ANNOUNCER, Some(0xd9_a8_1e))
    }

    /// As a server has them look. A draft's own portrait stays.
    pub fn restyle(&mut self, colour: Option<u32>, png: Option<Vec<u8>>) {
        self.colour = colour.unwrap_or(self.colour);
        if let Some(portrait) = self.portrait.as_mut().filter(|it| !matches!(it, Picture::Portrait(_))) {
            *portrait = png.map_or_else(
                || Picture::emblem(&self.character, self.colour),
                |png| Picture::Portrait(png.into()),
            );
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

    /// As they are shown: without what is unlisted, and with the likely button first.
    pub fn shown(rows: &[Self]) -> Vec<Self> {
        let mut rows = rows.to_vec();
        rows.iter_mut().for_each(|row| row.buttons_mut().retain(|button| button.style != Style::Unlisted));
        rows.retain(|row| !row.buttons().is_empty());
        let is_likely = |button: &Button| button.style == Style::Main;
        // Discord refuses a menu with two presets, as there would be if two of someone's aspects were alike.
        for row in rows.iter_mut().filter(|row| matches!(row, Self::Menu { .. })) {
            row.buttons_mut()
                .iter_mut()
                .filter(|it| is_likely(it))
                .skip(1)
                .for_each(|it| it.style = Style::Plain);
        }
        if let [Self::Buttons(first), rest @ ..] = &mut rows[..] {
            if let [Self::Buttons(second), ..] = rest
                && let Some(place) =
                    second.iter().position(is_likely).filter(|_| !first.iter().any(is_likely))
            {
                first.push(second.remove(place));
                second.extend(
                    (first.len() > super::fit::BUTTONS).then(|| first.remove(super::fit::BUTTONS - 1)),
                );
            }
            first.sort_by_key(|button| !is_likely(button));
        }
        rows.retain(|row| !row.buttons().is_empty());
        rows
    }

    pub fn buttons_mut(&mut self) -> &mut Vec<Button> {
        match self {
            Self::Buttons(buttons) | Self::Menu { options: buttons, .. } => buttons,
        }
    }

    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) | Self::Menu { options: buttons, .. } => buttons,
        }
    }
}

impl Button {
    pub fn new(label: impl Into<String>, address: &Address) -> Self {
        let (note, former_label) = Default::default();
        Self { label: label.into(), note, address: address.to_string(), style: Style::Plain, former_label }
    }

    #[must_use]
    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    #[must_use]
    pub fn reworded(self, label: String) -> Self {
        let former_label = if label.starts_with(&self.label) { String::new() } else { self.label };
        Self { label, former_label, ..self }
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
    /// Whether there would be no point in asking which of the two was meant.
    pub fn serves_for(&self, other: &Self) -> bool {
        self.name == other.name
            && (self.note == other.note || self.is_one_of_copies && other.is_one_of_copies)
    }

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
