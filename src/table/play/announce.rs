//! Telling the channel about a step: its report, each new question with whatever its player should know, and
//! the recap of a match that has ended.

use super::loaded::LoadedMatch;
use crate::rules::{Respondent, Viewer, Wait};
use crate::store::{Posting, Preferences};
use crate::table::Result;
use crate::table::background::queued::Queued;
use crate::table::transaction::Transaction;
use crate::view::{Card, News};

impl Transaction<'_> {
    /// It also brings the pinned board up to date.
    pub fn announce(&mut self, loaded: &mut LoadedMatch, news: &News, asked_before: &[Wait]) -> Result<()> {
        let (table, screen) = (&loaded.table, loaded.screen(Viewer::Public));
        let pinned = Posting {
            live: Some(format!("board:{}", table.id.0)),
            pin: !table.finished,
            ..Posting::plain(table.channel)
        };
        self.keep_current(&pinned, Queued::Board(table.id))?;
        let mut asked = loaded.step.game.waits();
        asked.retain(|wait| {
            asked_before.iter().all(|earlier| earlier.id != wait.id)
                && !table.people(&wait.respondents).is_empty()
        });
        self.graduate(loaded)?;
        let mut cards = screen.step(news, &asked);
        if table.finished
            && let Some(last) = cards.last_mut()
        {
            screen.add_recap(last, &self.lasting_events(table.id)?);
            self.add_aftermath(last, table)?;
        }
        for (wait, card) in asked.iter().rev().zip(cards.iter_mut().rev()).filter(|(wait, _)| wait.blocks) {
            self.add_asides(loaded, wait, card)?;
        }
        cards.into_iter().try_for_each(|card| self.post(loaded.table.channel, card))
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

    fn add_asides(&self, loaded: &mut LoadedMatch, wait: &Wait, card: &mut Card) -> Result<()> {
        let [Respondent::Seat(id)] = wait.respondents[..] else { return Ok(()) };
        let Some(seat) = loaded.table.seat(id) else { return Ok(()) };
        let (preferences, screen) =
            (self.db.preferences(loaded.table.server, seat.player.id)?, loaded.screen(Viewer::Public));
        if let Some(back) = preferences.back(self.now) {
            screen.add_absence(card, id, back);
        }
        // Against the computer alone, they save nobody any waiting.
        if !seat.has_been_prompted && !preferences.orders.are_given() {
            screen.offer_orders(card, loaded.table.players().count() > 1);
        }
        if let Some(lesson) = screen.add_lesson(card, wait) {
            loaded.table.lessons.iter_mut().for_each(|given| given.push(lesson.to_owned()));
            self.db.save_match(&loaded.table)?;
        }
        self.change_seat(loaded, id, |seat| seat.has_been_prompted = true)
    }
}
