//! A page as a card, and an edit as a form.

use super::document::Document;
use super::page::{Edit, Group, Item, Page, Trail};
use super::{Builder, Purpose};
use crate::address::MakingPress;
use crate::content::Problem;
use crate::view::markup::{bold, capitalised, escape, list};
use crate::view::{Button, Card, Form, Panel, Row, Style, Tone, fit};

impl Builder<'_> {
    pub(super) fn card(&self, page: Page, trail: &Trail) -> Card {
        let to =
            |label: &str, route: String| Button::new(label, &self.making.address(MakingPress::Go(route)));
        let button = |it: &Item| to(&it.label, trail.to(&it.id)).noting(&it.note).styled(it.style);
        let rows = page.groups.iter().flat_map(|Group { prompt, items }| {
            let options: Vec<_> = items.iter().map(button).collect();
            match prompt {
                Some(prompt) => vec![Row::Menu { prompt: prompt.clone(), options }],
                None => Row::of(&options).collect(),
            }
        });
        let mut card = Card {
            rows: rows.filter(|row| !row.buttons().is_empty()).collect(),
            panels: vec![page.panel, progress(&page.budget, &page.problems)],
            ..Card::default()
        };
        let (back, is_ready) = (trail.back().route(), page.problems.is_empty());
        let foot = if trail.route().is_empty() {
            let label = if self.is_for_a_gm { "Save" } else { "Send to the GM" };
            let save = Button::new(label, &self.making.address(MakingPress::Save)).styled(Style::Main);
            let discard = Button::new("Discard", &self.making.address(MakingPress::Discard));
            card.text = self.heading().to_owned();
            [is_ready.then_some(save).filter(|_| !page.is_a_question), Some(discard)]
        } else {
            let home = (!back.is_empty()).then(|| to("Overview", String::new()));
            [Some(to(if page.is_a_question { "Back" } else { "Done" }, back)), home]
        };
        let foot: Vec<_> = foot.into_iter().flatten().collect();
        if card.rows.len() < fit::ROWS {
            card.rows.push(Row::Buttons(foot));
        } else {
            foot.into_iter().for_each(|button| card.add_button(button));
        }
        card
    }

    fn heading(&self) -> &'static str {
        match self.blueprint.purpose {
            Purpose::Own => "✏️ Your draft is kept. `/character edit` brings it back.",
            Purpose::Roster => "✏️ Your draft is kept. `/roster edit` brings it back.",
            Purpose::Milestone(_) => "✏️ This is for a milestone. `/character edit` brings it back.",
        }
    }

    pub(super) fn form(&self, edit: &Edit, document: &Document, route: &str) -> Form {
        Form {
            title: edit.title.clone(),
            address: self.making.address(MakingPress::Go(route.to_owned())).to_string(),
            inputs: edit
                .blanks
                .iter()
                .enumerate()
                .map(|(nth, it)| it.input(nth.to_string(), document))
                .collect(),
            is_an_editor: true,
        }
        .fitted()
    }
}

fn progress(budget: &[String], problems: &[Problem]) -> Panel {
    let lines = |lines: &[String]| fit::some_lines(lines, fit::FIELD);
    let fields = [("Left to spend", escape(&budget.join(" · "))), ("Still to do", lines(&to_do(problems)))];
    let fields =
        fields.into_iter().filter(|(_, text)| !text.is_empty()).map(|(name, text)| (name.to_owned(), text));
    Panel {
        fields: fields.collect(),
        tone: if problems.is_empty() { Tone::Victory } else { Tone::Ruling },
        ..Panel::default()
    }
}

/// The reader's words, for someone who has no file in front of them.
pub fn to_do(problems: &[Problem]) -> Vec<String> {
    let spoken = |text: &str| {
        let piece = |(nth, piece): (usize, &str)| {
            if nth % 2 == 1 { piece.replace('_', " ") } else { piece.to_owned() }
        };
        let words: String = text.split('`').enumerate().map(piece).collect();
        escape(&words.replace(" in quotes", "").replace("this line", "it"))
    };
    let (missing, rest): (Vec<_>, Vec<_>) = problems.iter().partition(|problem| problem.missing.is_some());
    let fill = |run: &[&Problem]| {
        let mut keys: Vec<_> =
            run.iter().filter_map(|problem| Some(problem.missing.as_ref()?.replace('_', " "))).collect();
        keys.dedup();
        let whose =
            Some(&run[0].entry).filter(|name| !name.is_empty()).map(|name| format!(" of {}", bold(name)));
        format!("• Fill in the {}{}.", escape(&list(keys, "and")), whose.unwrap_or_default())
    };
    let line = |Problem { cause, remedy, entry, .. }: &Problem| {
        let lead = if entry.is_empty() || cause.contains(&**entry) {
            String::new()
        } else {
            format!("{}: ", bold(entry))
        };
        let remedy = if remedy.contains(['=', '[']) { "" } else { remedy };
        format!("• {lead}{}. {}", capitalised(&spoken(cause)), spoken(remedy)).trim_end().to_owned()
    };
    missing.chunk_by(|a, b| a.entry == b.entry).map(fill).chain(rest.into_iter().map(line)).collect()
}
