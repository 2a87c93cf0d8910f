//! `/edit`: picking something that was written, the form that changes it, and what the table is told.

use crate::address::{Address, ChapterPress, PassageId};
use crate::ids::{MatchId, UserId};
use crate::rules::{Blank, Field};
use crate::view::markup::{escape, user};
use crate::view::{Button, Card, Form, Input, Panel, Row, Tone, fit, markdown};

/// Something that was written in a match, and can be corrected.
#[derive(Debug, Clone)]
pub struct Passage {
    pub id: PassageId,
    pub author: UserId,
    pub text: String,
    pub field: Field,
}

impl Passage {
    /// Plain text.
    pub fn label(&self) -> String {
        let words = if self.field.is_prose() { markdown::plain(&self.text) } else { self.text.clone() };
        let words = Some(crate::names::one_line(&words)).filter(|words| !words.is_empty());
        fit::shorten(&words.unwrap_or_else(|| "…".to_owned()), fit::OPTION)
    }

    fn noun(&self) -> String {
        let Blank { topic, .. } = self.field.blank;
        match topic {
            _ if self.field.is_prose() => "prose".to_owned(),
            _ if self.field.is_a_name() => "wording".to_owned(),
            _ => topic.to_string(),
        }
    }
}

/// The newest come first. `page` may be past the last.
pub fn edit_menu(game: MatchId, passages: &[Passage], (reader, is_gm): (UserId, bool), page: usize) -> Card {
    let pages: Vec<_> = passages.chunks(fit::OPTIONS).collect();
    let (last, page) = (pages.len().saturating_sub(1), page.min(pages.len().saturating_sub(1)));
    let option = |passage: &Passage| {
        let whose = if passage.author == reader { "Your" } else { "Someone else's" };
        Button::new(passage.label(), &Address::Edit { game, passage: passage.id })
            .noting(format!("{whose} {}", passage.noun()))
    };
    let options = pages.get(page).copied().unwrap_or_default().iter().map(option).collect();
    let mut turns = crate::view::menu::page_turns(page, last, |page| Address::Passages { game, page });
    let polish = Button::new("Polish the chapter", &Address::Chapter(game, ChapterPress::Page(0)));
    turns.buttons_mut().extend(is_gm.then_some(polish));
    Card {
        rows: vec![Row::Menu { prompt: "Choose…".to_owned(), options }, turns],
        ..Card::note(if is_gm {
            "What do you want to correct? That changes the channel and the full log too. Polishing the chapter leaves them as they are."
        } else {
            "What do you want to correct?"
        })
    }
}

pub fn edit_form(game: MatchId, passage: &Passage) -> Form {
    let is_prose = passage.field.is_prose();
    let input = Input {
        id: Input::id(passage.field.blank),
        label: if is_prose { "Correct it, or clear it to remove it" } else { "Correct it" }.to_owned(),
        hint: String::new(),
        value: passage.text.clone(),
        limit: passage.field.limit,
        required: !is_prose,
        is_prose,
    };
    let address = Address::Edit { game, passage: passage.id }.to_string();
    Form { title: format!("Edit the {}", passage.noun()), address, inputs: vec![input], is_an_editor: false }
        .fitted()
}

/// What the editor is told, and what the table is. Words that play may turn on are never changed in silence, nor another's.
pub fn corrected(passage: &Passage, new: &str, editor: UserId) -> (Card, Option<Card>) {
    let (verb, done) = if new.is_empty() { ("removes", "Removed") } else { ("corrects", "Corrected") };
    let line = match passage.field.is_prose() {
        false => {
            Some(format!("✏️ {} corrects “{}” to “{}”.", user(editor), escape(&passage.text), escape(new)))
        }
        true if editor == passage.author => None,
        true => Some(format!("✏️ GM {} {verb} some prose by {}.", user(editor), user(passage.author))),
    };
    let answer = Card::note(format!("✏️ {done}."));
    let answer = if new.is_empty() { answer.returning(std::slice::from_ref(&passage.text)) } else { answer };
    (answer, line.map(|line| Card::of(Panel::lines(Tone::Ruling, &[line]))))
}
