//! Cards as text: the markdown is read, mentions become names, and controls get numbers.

use crate::names;
use std::io::{self, IsTerminal};
use std::time::Duration;

use super::directory::Directory;
use crate::ids::Time;
use crate::view::markdown::{self, Tag};
use crate::view::{Button, Card, Form, Input, Panel, Row, Style, markup};

const WIDTH: usize = 96;

pub struct Pen<'a> {
    names: &'a Directory,
    now: Time,
    styled: bool,
}

impl<'a> Pen<'a> {
    pub fn new(names: &'a Directory, now: Time) -> Self {
        Self { names, now, styled: io::stdout().is_terminal() && std::env::var_os("NO_COLOR").is_none() }
    }

    /// The panels' text with no frame around it.
    pub fn bare(&self, card: &Card) -> String {
        card.panels.iter().map(|panel| self.plain(&panel.text) + "\n").collect()
    }

    /// What happened comes first and what is asked last, next to the prompt. Controls are numbered from `first`.
    pub fn card(&self, card: &Card, first: usize) -> String {
        let mut out: String = card.panels.iter().map(|panel| self.panel(panel)).collect();
        if !card.text.is_empty() {
            out += &(self.plain(&card.text) + "\n");
        }
        let listed = || card.rows.iter().flat_map(Row::buttons);
        let number = |button: &Button| first + listed().position(|other| other == button).unwrap_or(0);
        for row in &Row::shown(&card.rows) {
            let entries = row.buttons().iter().map(|button| self.control(row, button, number(button)));
            out += &match row {
                Row::Menu { options, prompt }
                    if card.pings.is_empty() && options.iter().any(|option| !option.note.is_empty()) =>
                {
                    let heading = (card.rows.len() > 2).then(|| format!("  {}\n", self.faint(prompt)));
                    let lines = entries.zip(options).map(|(entry, option)| {
                        format!("  {entry}  {}", self.faint(&option.note)).trim_end().to_owned() + "\n"
                    });
                    heading.into_iter().chain(lines).collect()
                }
                Row::Menu { prompt, .. } => wrap([self.faint(prompt)].into_iter().chain(entries)),
                Row::Buttons(_) => wrap(entries),
            };
        }
        out
    }

    fn control(&self, row: &Row, button: &Button, number: usize) -> String {
        let is_preset = matches!(row, Row::Menu { .. }) && button.style == Style::Main;
        format!(
            "{} {}{}",
            self.paint("1;36", &format!("[{number}]")),
            names::visible(&button.label),
            if is_preset { " ✓" } else { "" }
        )
    }

    fn panel(&self, panel: &Panel) -> String {
        let bold = |text: &str| self.paint("1", &self.plain(text));
        let mut lines = Vec::from_iter((!panel.title.is_empty()).then(|| bold(&panel.title)));
        lines.extend(self.plain(&panel.text).lines().map(str::to_owned));
        for (name, text) in &panel.fields {
            lines.push(bold(name));
            lines.extend(self.plain(text).lines().map(|line| format!("   {line}")));
        }
        lines.extend((!panel.footer.is_empty()).then(|| self.faint(&panel.footer)));
        lines.iter().map(|line| format!("│ {line}").trim_end().to_owned() + "\n").collect::<String>() + "\n"
    }

    fn faint(&self, text: &str) -> String {
        self.paint("2", &names::visible(text))
    }

    fn paint(&self, code: &str, text: &str) -> String {
        if self.styled { format!("\x1b[{code}m{text}\x1b[0m") } else { text.to_owned() }
    }

    fn plain(&self, markdown: &str) -> String {
        let codes = |style| match style {
            _ if !self.styled => None,
            markdown::Style::Bold => Some(["\x1b[1m", "\x1b[22m"]),
            markdown::Style::Italic => Some(["\x1b[3m", "\x1b[23m"]),
            markdown::Style::Underline => Some(["\x1b[4m", "\x1b[24m"]),
            markdown::Style::Strike | markdown::Style::Spoiler => None,
        };
        boxes(&markdown::styled_text(&names::visible(markdown), &codes, &|tag| self.tag(tag)))
    }

    fn tag(&self, tag: Tag) -> String {
        match tag {
            Tag::Time(seconds, "R") => {
                // To the nearest minute, since a card is drawn a moment after it is made.
                let minutes = seconds.saturating_sub(self.now.seconds() - 30).div_euclid(60);
                let length = markup::length(Duration::from_secs(minutes.unsigned_abs().saturating_mul(60)));
                if minutes < 0 { format!("{length} ago") } else { format!("in {length}") }
            }
            Tag::User(id) | Tag::Role(id) => {
                self.names.name(id).map_or_else(|| tag.words(), |name| format!("@{}", names::visible(name)))
            }
            Tag::Channel(id) => format!("#{}", self.names.name(id).unwrap_or("here")),
            Tag::Time(..) | Tag::Emoji(_) => tag.words(),
        }
    }
}

/// What a form holds, and how to answer it.
pub fn editor(form: &Form) -> String {
    let line = |input: &Input| {
        format!("  {}: {}", input.label, names::visible(&input.value).replace('\n', " // "))
            .trim_end()
            .to_owned()
            + "\n"
    };
    format!(
        "\n{}(Put | between answers and // between lines. An empty answer keeps what is there, and - clears it.)\n",
        form.inputs.iter().map(line).collect::<String>()
    )
}

/// Terminals draw keycaps badly.
fn boxes(text: &str) -> String {
    let keycaps = ('0'..='9').filter(|_| text.contains('\u{20e3}'));
    keycaps.fold(text.replace('❌', "[x]"), |text, digit| {
        text.replace(&format!("{digit}\u{fe0f}\u{20e3}"), &format!("[{digit}]"))
    })
}

fn wrap(entries: impl Iterator<Item = String>) -> String {
    let mut lines = vec![String::new()];
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.is_empty() || line.chars().count() + entry.chars().count() < WIDTH => {
                *line += &format!("  {entry}")
            }
            _ => lines.push(format!("  {entry}")),
        }
    }
    lines.join("\n") + "\n"
}
