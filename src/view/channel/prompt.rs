//! What is live in the channel: a question, by itself or at the foot of a record, and the end of a match.

use super::Page;
use crate::address::Address;
use crate::ids::{Time, UserId};
use crate::rules::{Event, Wait};
use crate::view::markup::{list, user};
use crate::view::screen::Prompt;
use crate::view::{Button, Card, Panel, Row, Screen, Tone};

/// For a lesson, and a note that someone is away.
const ASIDES: (usize, usize) = (1100, 2);

pub struct LivePrompt {
    /// It completes "waiting for you to".
    pub task: String,
    /// A ping for one that has the board comes as a message of its own, so that it is one screen.
    pub has_board: bool,
    call: String,
    people: Vec<UserId>,
    panel: Panel,
    rows: Vec<Row>,
    footer: Vec<Button>,
}

impl Screen<'_> {
    /// `undo` is the step that has a button to take it back. `is_reminder` if the record may be far above.
    pub fn live_prompt(&self, wait: &Wait, undo: Option<u32>, is_reminder: bool) -> LivePrompt {
        let Prompt { call, detail, with_board, rows } = self.prompt(wait, None, !is_reminder);
        let board = if with_board { self.engine().summary() } else { Vec::new() };
        let footer = if wait.blocks { self.footer(&rows, undo, None) } else { Vec::new() };
        LivePrompt {
            task: match self.table.wants_a_gm(&wait.respondents) {
                true => "fetch a GM".to_owned(),
                false => self.engine().task(wait.id),
            },
            has_board: with_board,
            call,
            people: self.table.called(&wait.respondents),
            panel: Panel::lines(Tone::Board, &[board, detail].concat()),
            rows,
            footer,
        }
    }

    /// `events` are all those of the match that were not undone.
    pub fn finale(&self, events: &[Event], undo: Option<u32>) -> Card {
        let mut card = Card::note(self.engine().gist(events).victory.unwrap_or_default());
        card.rows.extend((!self.table.sealed).then(|| Row::Buttons(self.footer(&[], undo, None))));
        self.add_recap(&mut card, events);
        card
    }

    pub fn add_deadline(&self, card: &mut Card, deadline: Time) {
        card.text =
            format!("⏰ {}\nThe deadline is {}.", card.text, crate::view::markup::countdown(deadline));
        card.add_button(crate::view::server::orders::mute_button());
    }

    pub(in crate::view) fn undo_button(&self, step: u32) -> Button {
        Button::new("Undo", &Address::Undo { game: self.table.id, step })
    }
}

impl LivePrompt {
    pub fn fits_under(&self, page: &Page) -> bool {
        page.has_room_for(self.panel.width() + self.call.len() + ASIDES.0, 1 + ASIDES.1)
    }

    pub fn card(mut self, under: Option<Page>) -> Card {
        let people = list(self.people.iter().copied().map(user), "and");
        let Some(Page { mut panels, buttons }) = under else {
            self.rows.push(Row::Buttons(self.footer));
            return Card { text: format!("{people} {}", self.call), rows: self.rows, ..Card::of(self.panel) };
        };
        self.panel.text = format!("▶️ {people}, {}\n{}", self.call, self.panel.text).trim_end().to_owned();
        panels.push(self.panel);
        self.rows.push(Row::Buttons([buttons, self.footer].concat()));
        Card { text: format!("{people} to {}", self.task), panels, rows: self.rows, ..Card::default() }
    }
}
