//! Asking for the rest of a choice, in private: a menu for a decision, a form for free text.

use super::markup::escape;
use super::{Button, Card, Form, Input, Label, Panel, Row, Screen, Style, fit};
use crate::address::{Address, Play};
use crate::content::{Character, Fighter};
use crate::limits;
use crate::rules::{Actor, Blank, Choice, Decision, Field, Topic};

/// A few answers with short names are quicker as buttons than as a menu.
const FEW: usize = 4;

impl Screen<'_> {
    pub fn menu(&self, actor: Actor, play: &Play, decision: &Decision) -> Card {
        let question = self.engine().question(actor, &play.choice, decision.topic);
        let label = |key| self.label(actor, &play.choice, decision.topic, key);
        menu(question, decision, (&play.choice, play.page), label, |choice, page| {
            Address::Play(Play { page, choice, ..play.clone() })
        })
    }

    pub fn form(&self, actor: Actor, play: &Play, fields: &[Field]) -> Form {
        // Optional lines that only a typed command has a use for would clutter a phone's screen.
        let shown = |field: &&Field| {
            field.required || field.blank.topic != Topic::Reason || play.choice.said(field.blank).is_some()
        };
        let input =
            |field: &Field| input(field, &play.choice, self.engine().field(actor, &play.choice, field.blank));
        let address = Address::Play(Play { draft: None, page: 0, ..play.clone() }).to_string();
        Form {
            title: self.engine().form_title(actor, &play.choice),
            address,
            inputs: fields.iter().filter(shown).map(input).collect(),
        }
        .fitted()
    }

    pub fn narration_form(&self) -> Form {
        let (id, label, hint) =
            (input_id(Topic::Narration.into()), "What happens?".to_owned(), "Tell it your way".to_owned());
        let input = Input {
            id,
            label,
            hint,
            value: String::new(),
            limit: limits::NARRATION,
            required: true,
            is_prose: true,
        };
        Form {
            title: "Narrate".to_owned(),
            address: Address::Narrate(self.table.id).to_string(),
            inputs: vec![input],
        }
    }

    /// A GM's choice as the command it amounts to, for someone to consent to. It completes "wants to".
    pub fn wish_to_play(&self, choice: &Choice) -> String {
        let picks =
            choice.picks.iter().map(|&(topic, key)| (topic, self.label(Actor::Gm, choice, topic, key).name));
        let words = choice
            .words
            .iter()
            .filter(|_| !self.engine().is_secret(choice))
            .map(|(blank, text)| (blank.topic, crate::names::one_line(text)));
        let lines: Vec<_> =
            picks.chain(words).map(|(topic, value)| format!("> {topic}: {}", escape(&value))).collect();
        format!("{}:\n{}", self.engine().form_title(Actor::Gm, choice).to_lowercase(), lines.join("\n"))
    }
}

/// `address` is that of a choice, at a page of its menu.
pub(super) fn menu(
    question: String,
    decision: &Decision,
    (choice, page): (&Choice, usize),
    label: impl Fn(i32) -> Label,
    address: impl Fn(Choice, usize) -> Address,
) -> Card {
    let pages: Vec<_> = decision.legal.chunks(fit::OPTIONS).collect();
    let page = page.min(pages.len() - 1);
    let option = |&key: &i32| {
        let Label { name, note, .. } = label(key);
        Button::new(name, &address(choice.clone().and(decision.topic, key), 0)).noting(note)
    };
    let options: Vec<_> = pages[page].iter().map(option).collect();
    let answers = if decision.legal.len() <= FEW && options.iter().all(|option| option.note.is_empty()) {
        let style = if decision.topic == Topic::Confirm { Style::Danger } else { Style::Main };
        Row::Buttons(options.into_iter().map(|option| option.styled(style)).collect())
    } else {
        Row::Menu { prompt: "Choose…".to_owned(), options }
    };
    Card {
        rows: vec![answers, page_turns(page, pages.len() - 1, |page| address(choice.clone(), page))],
        ..Card::note(question)
    }
}

pub(super) fn input(field: &Field, choice: &Choice, (label, hint): (String, String)) -> Input {
    let value = choice.said(field.blank).unwrap_or_default().to_owned();
    Input {
        id: input_id(field.blank),
        label,
        hint,
        value,
        limit: field.limit,
        required: field.required,
        is_prose: field.is_prose(),
    }
}

fn input_id(blank: Blank) -> String {
    format!("{}.{}", blank.topic, blank.nth)
}

impl Input {
    pub fn blank(id: &str) -> Option<Blank> {
        let (topic, nth) = id.split_once('.')?;
        Some(Blank { topic: topic.parse().ok()?, nth: nth.parse().ok()? })
    }
}

pub(super) fn page_turns(page: usize, last: usize, address: impl Fn(usize) -> Address) -> Row {
    let back = page.checked_sub(1).map(|page| Button::new("◀ Back", &address(page)));
    let on = (page < last).then(|| Button::new("Next page ▶", &address(page + 1)));
    Row::Buttons(back.into_iter().chain(on).collect())
}

/// One of several named pages, with a button for each of the others.
pub(super) fn tabs(mut pages: Vec<(String, Panel)>, page: usize, address: impl Fn(usize) -> Address) -> Card {
    let page = page.min(pages.len().saturating_sub(1));
    let others = pages.iter().enumerate().filter(|&(other, _)| other != page);
    let buttons = others.map(|(other, (name, _))| Button::new(name, &address(other))).collect();
    Card { rows: vec![Row::Buttons(buttons)], ..Card::of(pages.swap_remove(page).1) }
}

pub fn roster_sheet(fighter: &Fighter, page: usize) -> Card {
    let name: String = crate::names::fold(&fighter.name).chars().take(limits::NAME).collect();
    let pages = match &*fighter.content {
        Character::Fate(rules, sheet) => super::fate::printed_pages(rules, sheet),
        Character::Paper(rules, sheet) => vec![super::paper::printed_page(rules, sheet)],
    };
    tabs(pages, page, |page| Address::Fighter { page, name: name.clone() })
}
