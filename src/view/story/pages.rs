//! A story in markdown: as pages in Discord, and as a file.

use super::{Kind, Passage, Story};
use crate::address::{Address, Format};
use crate::view::markup::{bold, escape, italic};
use crate::view::{Button, Card, Panel, Row, Tone, fit, markdown};

/// A few screens of a phone.
const PAGE: usize = 2400;

impl Story {
    /// `page` may be past the last.
    pub fn card(&self, page: usize) -> Card {
        let mut lines = Vec::new();
        let prose = |speaker: &str, text: &str| format!("📖 {}\n{text}", bold(speaker));
        for paragraph in
            self.paragraphs(|heading| format!("**{}**", heading.to_uppercase()), prose, str::to_owned)
        {
            match fit::width(&paragraph) {
                ..=fit::PANEL_TEXT => lines.push(paragraph),
                _ => lines.extend(paragraph.lines().map(str::to_owned)),
            }
            lines.push(String::new());
        }
        let mut pages = fit::pages(&lines, PAGE);
        pages.retain(|page| page.iter().any(|line| !line.is_empty()));
        let (game, last) = (self.id, pages.len() - 1);
        let page = page.min(last);
        let footer = format!("Match #{} · page {} of {}", game.0, page + 1, last + 1);
        let panel = Panel {
            title: format!("📖 {}", escape(&self.title)),
            footer,
            ..Panel::lines(Tone::Story, pages[page])
        };
        let download = |format| Button::new(format!("Download {format}"), &Address::Export { game, format });
        let turns = crate::view::menu::page_turns(page, last, |page| Address::Log { game, page });
        let downloads = Format::OF_A_LOG.map(download).into_iter().chain([super::chapter_button(game)]);
        Card { rows: vec![turns, Row::Buttons(downloads.collect())], ..Card::of(panel) }
    }

    /// The note that comes with a file.
    pub fn cover(&self) -> Card {
        Card::note(format!(
            "📖 The story of {}{}.",
            bold(&self.title),
            if self.setting.finished { "" } else { ", so far" }
        ))
    }

    /// `level` is that of its `title`.
    pub(super) fn markdown(&self, level: usize, title: &str) -> String {
        let marks = "#".repeat(level);
        let prose = |speaker: &str, text: &str| {
            let signed = format!("{}\n\n— {}", markdown::commonmark(text), escape(speaker));
            signed
                .lines()
                .map(|line| if line.is_empty() { ">".to_owned() } else { format!("> {line}") })
                .collect::<Vec<_>>()
                .join("\n")
        };
        let report = |text: &str| markdown::paragraph(&text.replace('&', "\\&"));
        let body = self.paragraphs(|heading| format!("#{marks} {heading}"), prose, report).join("\n\n");
        format!("{marks} {}\n\n{body}\n", escape(title)).replace('\u{200b}', "")
    }

    /// Never empty.
    fn paragraphs(
        &self,
        heading: impl Fn(&str) -> String,
        prose: impl Fn(&str, &str) -> String,
        report: impl Fn(&str) -> String,
    ) -> Vec<String> {
        let setting = &self.setting;
        let mut paragraphs = vec![format!("{}. {}", bold(&setting.arena), escape(&setting.description))];
        for fighter in &setting.fighters {
            let concept =
                if fighter.concept.is_empty() { String::new() } else { italic(&fighter.concept) + ", " };
            paragraphs.push(format!(
                "{}, {concept}played by {}.",
                bold(&fighter.name),
                escape(&fighter.player)
            ));
        }
        paragraphs.iter_mut().for_each(|text| *text = report(text));
        for (title, chapter) in self.chapters() {
            paragraphs.push(heading(&title));
            paragraphs.extend(chapter.map(|(passage, text)| paragraph(passage, &text, &prose, &report)));
        }
        if setting.finished {
            paragraphs.extend([heading("How it went"), report(&self.recap.join(" "))]);
        }
        paragraphs
    }
}

fn paragraph(
    passage: &Passage,
    text: &str,
    prose: impl Fn(&str, &str) -> String,
    report: impl Fn(&str) -> String,
) -> String {
    let by = passage.line.by.as_deref().map(escape);
    let undone = if passage.is_undone { "(Undone) " } else { "" };
    match passage.line.kind {
        Kind::Narration => {
            prose(&format!("{undone}{}", passage.line.character.as_deref().unwrap_or_default()), text)
        }
        Kind::Action => report(&format!("{undone}{text}")),
        Kind::Roll => report(&format!("{undone}🎲 {text}")),
        Kind::Ruling => {
            report(&format!("{undone}⚖️ {}{text}", by.map(|by| format!("{by}: ")).unwrap_or_default()))
        }
    }
}
