//! The controls that have been shown, so that a number or a label can press one.

use super::Result;
use super::line::Control;
use crate::ids::{ChannelId, MessageId, UserId};
use crate::names;
use crate::table::Source;
use crate::view::{Button, Card, Style};

struct Shown {
    buttons: Vec<Button>,
    channel: ChannelId,
    /// The only one who sees them.
    reader: Option<UserId>,
    /// Who was asked to press one.
    asked: Option<UserId>,
    /// Whether they have played since.
    is_answered: bool,
}

#[derive(Default)]
pub struct Scrollback {
    shown: Vec<Shown>,
    /// Where the controls that numbers refer to begin.
    numbered: usize,
    /// Whether the next controls start the numbers again.
    renumber: bool,
}

impl Scrollback {
    pub fn start_numbers_again(&mut self) {
        self.renumber = true;
    }

    /// Remembers a card's controls, and returns the number of its first.
    pub fn add(&mut self, card: &Card, channel: ChannelId, reader: Option<UserId>) -> usize {
        let buttons: Vec<_> = card.rows.iter().flat_map(|row| row.buttons()).cloned().collect();
        if buttons.is_empty() {
            return 0;
        }
        if std::mem::take(&mut self.renumber) {
            self.numbered = self.shown.len();
        }
        let first = self.numbered_buttons().count() + 1;
        self.shown.push(Shown {
            buttons,
            channel,
            reader,
            asked: reader.or(card.pings.first().copied()),
            is_answered: false,
        });
        first
    }

    fn numbered_buttons(&self) -> impl Iterator<Item = (&Shown, &Button)> {
        self.shown[self.numbered..]
            .iter()
            .flat_map(|shown| shown.buttons.iter().map(move |button| (shown, button)))
    }

    pub fn note_answer(&mut self, by: UserId) {
        self.shown
            .iter_mut()
            .filter(|shown| shown.asked == Some(by))
            .for_each(|shown| shown.is_answered = true);
    }

    pub fn last_asked(&self) -> Option<UserId> {
        self.shown.iter().rev().find_map(|shown| shown.asked)
    }

    /// Whether any of the numbered controls answer a question.
    pub fn asks_something(&self) -> bool {
        self.shown[self.numbered..].iter().any(|shown| shown.asked.is_some())
    }

    /// A label is looked for in what `presser` has yet to answer, and then in any card that they can see, newest first.
    pub fn find(&self, presser: UserId, control: &Control) -> Result<(String, ChannelId, Source)> {
        let found = match control {
            Control::Number(number) => self.numbered_buttons().nth(number.wrapping_sub(1)),
            Control::Label(start) => {
                let start = names::fold(start);
                let owed = self
                    .shown
                    .iter()
                    .rev()
                    .filter(|shown| shown.asked == Some(presser) && !shown.is_answered);
                let visible =
                    self.shown.iter().rev().filter(|shown| shown.reader.is_none_or(|only| only == presser));
                owed.chain(visible).find_map(|shown| {
                    let labels = |button: &Button| {
                        [&button.label, &button.former_label].map(|label| names::fold(label))
                    };
                    let fitting = shown
                        .buttons
                        .iter()
                        .filter(|it| labels(it).iter().any(|label| label.starts_with(&start)));
                    Some((shown, fitting.min_by_key(|button| !labels(button).contains(&start))?))
                })
            }
        };
        let Some((shown, button)) = found else {
            let labels: Vec<_> = self
                .numbered_buttons()
                .filter(|(_, it)| it.style != Style::Unlisted)
                .map(|(_, button)| format!("[{}]", button.label))
                .collect();
            return Err(format!("There is no such button. The latest are: {}", labels.join(" ")).into());
        };
        Ok((
            button.address.clone(),
            shown.channel,
            Source { id: MessageId(0), is_private: shown.reader.is_some(), buttons: Vec::new() },
        ))
    }
}
