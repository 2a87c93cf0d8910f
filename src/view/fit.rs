//! Discord's limits, applied to every card and form on its way out. Cards are laid out to fit
//! already; this is what makes sure of it when every name is as long as it may be.

use unicode_segmentation::UnicodeSegmentation;

use super::{Card, Form, Panel, Row};

pub const OPTION: usize = 100;
pub const BUTTONS: usize = 5;
pub const ROWS: usize = 5;
/// Of a page of a sheet, which may share its message with a list of what is wrong.
pub const SHEET: usize = 4500;
pub const INPUTS: usize = 5;
pub const OPTIONS: usize = 25;
pub const FIELD: usize = 1024;
/// Of a panel that has a message to itself.
pub const PAGE: usize = 3500;
const CONTENT: usize = 2000;
pub const FORM_TEXT: usize = 4000;
pub const ALL_PANELS: usize = 6000;
pub const PANELS: usize = 10;
pub const PANEL_TEXT: usize = 4096;

/// Discord does not say how it counts. UTF-16 units are never fewer than any other reckoning of characters.
pub fn width(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Plain text, cut between characters as people see them.
pub fn shorten(text: &str, limit: usize) -> String {
    if width(text) <= limit {
        return text.to_owned();
    }
    let mut room = limit.saturating_sub(1);
    let fits = |piece: &&str| room.checked_sub(width(piece)).map(|left| room = left).is_some();
    format!("{}…", text.graphemes(true).take_while(fits).collect::<String>().trim_end())
}

/// As many whole lines as fit, so that no markup is cut in half, and a count of the rest.
pub fn lines_within(lines: &[String], limit: usize, rest: impl Fn(usize) -> String) -> String {
    let mut kept = lines.len();
    loop {
        let tail = (kept < lines.len()).then(|| rest(lines.len() - kept));
        let text = lines[..kept].iter().cloned().chain(tail).collect::<Vec<_>>().join("\n");
        if width(&text) <= limit || kept == 0 {
            return text;
        }
        kept -= 1;
    }
}

/// The same, with the usual words for the rest.
pub fn some_lines(lines: &[String], limit: usize) -> String {
    lines_within(lines, limit, |left| format!("…and {left} more"))
}

/// Whole lines, in runs that each fit `limit`.
pub fn pages(mut lines: &[String], limit: usize) -> Vec<&[String]> {
    let mut pages = Vec::new();
    while !lines.is_empty() {
        let mut room = limit;
        let fitting = lines
            .iter()
            .take_while(|line| room.checked_sub(width(line) + 1).map(|left| room = left).is_some());
        let (page, rest) = lines.split_at(fitting.count().max(1));
        pages.push(page);
        lines = rest;
    }
    pages
}

fn clip(text: &mut String, limit: usize) {
    if width(text) > limit {
        let lines: Vec<String> = text.lines().map(|line| shorten(line, limit.saturating_sub(2))).collect();
        *text = lines_within(&lines, limit, |_| "…".to_owned());
    }
}

impl Panel {
    pub(super) fn width(&self) -> usize {
        let fields: usize = self.fields.iter().map(|(name, value)| width(name) + width(value)).sum();
        let voice = self.voice.as_ref().map_or(0, |voice| width(&voice.name));
        width(&self.title) + width(&self.text) + width(&self.footer) + fields + voice
    }
}

impl Card {
    #[must_use]
    pub fn fitted(mut self) -> Self {
        clip(&mut self.text, CONTENT);
        self.panels.retain(|panel| panel.width() > 0);
        for panel in &mut self.panels {
            panel.title = shorten(&panel.title, 256);
            clip(&mut panel.text, PANEL_TEXT);
            for (name, value) in &mut panel.fields {
                *name = shorten(name, 256);
                clip(value, FIELD);
            }
        }
        while let Some(over @ 1..) =
            self.panels.iter().map(Panel::width).sum::<usize>().checked_sub(ALL_PANELS)
        {
            let texts = self
                .panels
                .iter_mut()
                .flat_map(|p| p.fields.iter_mut().map(|(_, value)| value).chain([&mut p.text]));
            let Some(longest) = texts.max_by_key(|text| width(text)).filter(|text| width(text) > 10) else {
                break;
            };
            clip(longest, width(longest).saturating_sub(over).max(width(longest) / 2));
        }
        self.rows = fitted_rows(self.rows);
        self
    }
}

fn fitted_rows(mut rows: Vec<Row>) -> Vec<Row> {
    rows.retain(|row| !row.buttons().is_empty());
    for row in &mut rows {
        let (buttons, most, label) = match row {
            Row::Buttons(buttons) => (buttons, BUTTONS, 80),
            Row::Menu { prompt, options } => {
                *prompt = shorten(prompt, 150);
                (options, OPTIONS, OPTION)
            }
        };
        buttons.truncate(most);
        for button in buttons {
            button.former_label = shorten(&button.former_label, label);
            (button.label, button.note) = (shorten(&button.label, label), shorten(&button.note, OPTION));
        }
    }
    rows.truncate(ROWS);
    rows
}

impl Form {
    #[must_use]
    pub fn fitted(mut self) -> Self {
        self.title = shorten(&self.title, 45);
        for input in &mut self.inputs {
            (input.label, input.hint) = (shorten(&input.label, 45), shorten(&input.hint, OPTION));
            // Its limit is in characters, which Discord may count as two. What is there already must come back whole.
            input.limit = input.limit.max(width(&input.value)).min(FORM_TEXT);
            input.value = shorten(&input.value, input.limit);
        }
        self
    }
}
