//! How a chapter opens: the arena, a question to each fighter, and the vote.

use std::cmp::Reverse;

use unicode_segmentation::UnicodeSegmentation;

use super::Paragraph;
use super::forms::{DIVIDED, FAVOURED};
use super::phrase::Phrase;
use super::teller::{Economy, Teller, closed};
use crate::ids::Spot;
use crate::rules::support::Round;
use crate::view::Screen;
use crate::view::markup::{bold, count, escape, italic};
use crate::view::story::{Billing, Setting};

/// A short answer ends with the sentence that has this word.
const SHORT_ANSWER: usize = 7;

pub struct Opening {
    setting: Setting,
    /// Which question each is asked. It changes from round to round, so that a book has them all.
    question: usize,
    /// A later scene of a match has had its introductions.
    is_resumed: bool,
    /// The most first.
    votes: Vec<(String, u32)>,
    pub seed: usize,
}

impl Opening {
    pub fn new(screen: &Screen, round: Round, mut votes: Vec<(String, u32)>) -> Self {
        votes.sort_by_key(|&(_, votes)| Reverse(votes));
        Self {
            setting: screen.engine().setting(),
            question: usize::from(round.number.saturating_sub(1)) + round.grade as usize,
            is_resumed: screen.table.engagement.is_some_and(|it| it.scene > 0),
            votes,
            seed: screen.table.id.0.unsigned_abs() as usize,
        }
    }

    /// Plain text.
    pub fn place(&self) -> &str {
        &self.setting.arena
    }

    pub fn paragraphs(&self, teller: &mut Teller) -> Vec<Paragraph> {
        let (Setting { arena, description, fighters, is_party, .. }, economy) =
            (&self.setting, teller.economy);
        let again = format!("Back to {}.", bold(arena));
        let place = match (self.is_resumed, is_party) {
            (true, _) => again.clone(),
            // It is the chapter's title.
            (_, true) => escape(description),
            _ => format!("{} {}", bold(&closed(arena.clone())), escape(description)).trim_end().to_owned(),
        };
        let introduced = fighters.iter().filter(|_| !self.is_resumed);
        let parts = [(place, Some(again)), (self.vote(teller), None)]
            .into_iter()
            .chain(introduced.map(|it| (self.introduction(it, economy), Some(String::new()))));
        let mut paragraphs: Vec<_> = (1..)
            .zip(parts)
            .map(|(nth, (text, reprise))| Paragraph { reprise, ..Paragraph::new(Spot(nth), 0, text) })
            .collect();
        paragraphs[1..].rotate_left(1);
        paragraphs
    }

    fn introduction(&self, Billing { name, concept, interview, .. }: &Billing, economy: Economy) -> String {
        let is_short = economy >= Economy::ShortInterviews;
        let who =
            if concept.is_empty() { bold(name) } else { format!("{}, {}", bold(name), escape(concept)) };
        let nth = if economy == Economy::Bare { 0 } else { self.question % interview.len().max(1) };
        let Some((question, answer)) = interview.get(nth) else {
            return closed(who);
        };
        let action = answer.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        let mut said = String::new();
        for sentence in action.unwrap_or(answer).split_sentence_bounds() {
            if !is_short || said.split_whitespace().count() < SHORT_ANSWER {
                said += sentence;
            }
        }
        let said =
            if action.is_some() { escape(said.trim()) } else { format!("“{}”", escape(said.trim())) };
        match economy {
            Economy::Bare => format!("{} {said}", bold(&format!("{name}:"))),
            _ => format!("{}\n{}\n{said}", if is_short { bold(name) } else { closed(who) }, italic(question)),
        }
    }

    fn vote(&self, teller: &mut Teller) -> String {
        let [(leader, most @ 1..), rest @ ..] = &self.votes[..] else { return String::new() };
        let score = [count(*most, "vote")].into_iter().chain(rest.iter().map(|(_, votes)| votes.to_string()));
        let forms = if rest.iter().any(|(_, votes)| votes == most) { DIVIDED } else { FAVOURED };
        teller.sentence(&[(
            &Phrase::new(forms, escape(leader)).of(score.collect::<Vec<_>>().join(" to ")),
            false,
        )])
    }
}
