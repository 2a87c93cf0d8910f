//! Telling the table about a step, in whichever medium it has, and what goes with a question for whoever is asked.

use super::loaded::LoadedMatch;
use crate::ids::{Time, UserId};
use crate::rules::{Respondent, Viewer, Wait, WaitId};
use crate::store::{Posting, Preferences, Question, Seat};
use crate::table::background::queued::Queued;
use crate::table::channel::Stir;
use crate::table::transaction::Transaction;
use crate::table::{Medium, Result};
use crate::view::{Byline, Card, Cue, News};

/// How things stood when a step began.
#[derive(Default)]
pub struct Before {
    /// The questions whose people know of them already.
    pub asked: Vec<WaitId>,
    pub was_at_rest: bool,
    /// The first step that it took back, if it is an undo.
    pub undone: Option<u32>,
}

impl Transaction<'_> {
    pub fn announce(&mut self, loaded: &mut LoadedMatch, news: &News, before: Before) -> Result<()> {
        // In the middle of an action the board is about to change again, and each edit is a request.
        let is_settled = loaded.step.game.is_at_rest() || news.byline != Byline::Player;
        if is_settled || before.undone.is_some() || loaded.step.number == 0 {
            self.show_board(loaded)?;
        }
        self.graduate(loaded)?;
        if self.medium == Medium::Scroll {
            return self.print(loaded, news, &before.asked);
        }
        let records = self.cut(loaded, &news.events, before.was_at_rest, before.undone)?;
        let screen = loaded.screen(Viewer::Public);
        let has_new_turn = news.events.iter().any(|event| matches!(screen.cue(event), Some(Cue::Turn(_))));
        self.lay_out(
            loaded,
            Stir { records, asked_before: before.asked, is_play: true, has_new_turn, reminder: None },
        )
    }

    pub fn show_board(&self, LoadedMatch { table, .. }: &LoadedMatch) -> Result<()> {
        let live = Some(format!("board:{}", table.id.0));
        self.keep_current(
            &Posting { live, pin: !table.finished, ..Posting::plain(table.server, table.channel) },
            Queued::Board(table.id),
        )?;
        self.show_scoreboard(table)
    }

    /// Asks every open question as if it were new, but for those that are `known`.
    pub fn ask_again(&mut self, loaded: &mut LoadedMatch, known: Vec<WaitId>) -> Result<()> {
        match self.medium {
            Medium::Channel => self.lay_out(loaded, Stir { asked_before: known, ..Stir::quiet(loaded) }),
            Medium::Scroll => self.print(loaded, &News::by(Byline::Player), &known),
        }
    }

    pub fn remind(
        &mut self,
        loaded: &mut LoadedMatch,
        wait: &Wait,
        people: Vec<UserId>,
        deadline: Time,
    ) -> Result<()> {
        match self.medium {
            Medium::Channel => self
                .lay_out(loaded, Stir { reminder: Some((wait.id, people, deadline)), ..Stir::quiet(loaded) }),
            Medium::Scroll => {
                let card = loaded.screen(Viewer::Public).reminder(wait, people, deadline);
                self.post(loaded.table.server, loaded.table.channel, card)
            }
        }
    }

    /// The whole report, each new question, and the recap of a match that has ended.
    fn print(&mut self, loaded: &mut LoadedMatch, news: &News, asked_before: &[WaitId]) -> Result<()> {
        let (table, screen, mut asked) =
            (&loaded.table, loaded.screen(Viewer::Public), loaded.step.game.waits());
        asked.retain(|wait| !asked_before.contains(&wait.id) && !table.called(&wait.respondents).is_empty());
        let mut cards = screen.step(news, &asked);
        if table.finished
            && let Some(last) = cards.last_mut()
        {
            screen.add_recap(last, &self.lasting_events(table.id)?);
            self.add_aftermath(last, table)?;
        }
        for (wait, card) in asked.iter().rev().zip(cards.iter_mut().rev()) {
            let question = self.question(loaded, wait, String::new())?;
            self.add_asides(loaded, wait, &question, card)?;
        }
        cards.into_iter().try_for_each(|card| self.post(loaded.table.server, loaded.table.channel, card))
    }

    /// Lessons are given until a match with them has been played to a result.
    fn graduate(&self, LoadedMatch { table, step }: &LoadedMatch) -> Result<()> {
        if table.lessons.is_some() && step.game.result().is_some_and(|ending| ending.winner.is_some()) {
            for user in table.players().map(|seat| seat.player.id) {
                let preferences = self.db.preferences(table.server, user)?;
                self.db.save_preferences(
                    table.server,
                    user,
                    Preferences { has_practised: true, ..preferences },
                )?;
            }
        }
        Ok(())
    }

    /// Settles what a new question comes with. Each of those things is given once.
    pub fn question(&self, loaded: &mut LoadedMatch, wait: &Wait, task: String) -> Result<Question> {
        let respondents = wait.respondents.clone();
        let mut question =
            Question { wait: wait.id, respondents, task, lesson: None, offers_orders: false, deadline: None };
        let Some(seat) = sole_seat(loaded, wait).cloned() else { return Ok(question) };
        question.offers_orders = !seat.has_been_prompted
            && !loaded.table.is_guided
            && !self.db.preferences(loaded.table.server, seat.player.id)?.orders.are_given();
        let lesson =
            loaded.table.lessons.as_ref().and_then(|given| loaded.screen(Viewer::Public).lesson(wait, given));
        if let Some(((name, _), given)) = lesson.zip(loaded.table.lessons.as_mut()) {
            question.lesson = Some(given.len());
            given.push(name.to_owned());
            self.db.save_match(&loaded.table)?;
        }
        self.change_seat(loaded, seat.id, |seat| seat.has_been_prompted = true)?;
        Ok(question)
    }

    pub fn add_asides(
        &self,
        loaded: &LoadedMatch,
        wait: &Wait,
        question: &Question,
        card: &mut Card,
    ) -> Result<()> {
        let (table, screen) = (&loaded.table, loaded.screen(Viewer::Public));
        question.deadline.inspect(|&deadline| screen.add_deadline(card, deadline));
        let Some(seat) = sole_seat(loaded, wait) else { return Ok(()) };
        if let Some(back) = self.db.preferences(table.server, seat.player.id)?.back(self.now) {
            screen.add_absence(card, seat.id, back);
        }
        // Against the computer alone, they save nobody any waiting.
        if question.offers_orders {
            screen.offer_orders(card, table.players().count() > 1);
        }
        let given = question.lesson.and_then(|count| table.lessons.as_ref()?.get(..count));
        card.panels.extend(given.and_then(|given| screen.lesson(wait, given)).map(|(_, panel)| panel));
        Ok(())
    }
}

/// The one player whom play is waiting for.
fn sole_seat<'a>(loaded: &'a LoadedMatch, wait: &Wait) -> Option<&'a Seat> {
    let [Respondent::Seat(id)] = wait.respondents[..] else { return None };
    loaded.table.seat(id).filter(|_| wait.blocks)
}
