//! A match loaded for one request, and the one place where a step is added to it.

use serde::{Deserialize, Serialize};

use crate::commands::Quotation;
use crate::ids::Person;
use crate::rules::{Actor, Choice, Event, Respondent, SeatId, Viewer, Wait, WaitId};
use crate::store::{Lineup, Match, Seat, Step};
use crate::table::Result;
use crate::table::transaction::Transaction;
use crate::view::{Byline, Denial, News, Screen};

pub struct LoadedMatch {
    pub table: Match,
    pub step: Step,
}

/// What someone wanted of a match. It is stored with the step, and with a request for consent.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Intent {
    Start(Lineup),
    Play {
        actor: Actor,
        choice: Choice,
    },
    /// The default for a question that has gone unanswered.
    Default(WaitId),
    /// Only what the computer and standing orders have to play.
    Resume,
    Undo,
    Replace {
        seat: SeatId,
        with: Person,
    },
    Narrate {
        by: Person,
        text: String,
    },
    Quote(Quotation),
}

impl LoadedMatch {
    pub fn screen(&self, viewer: Viewer) -> Screen<'_> {
        Screen { table: &self.table, seen: self.step.game.seen_by(viewer) }
    }

    pub fn wait(&self, id: WaitId) -> Option<Wait> {
        self.step.game.waits().into_iter().find(|wait| wait.id == id)
    }

    pub fn must_be_open(&self) -> Result<()> {
        if self.table.sealed { Err(Denial::Sealed.into()) } else { Ok(()) }
    }
}

impl Transaction<'_> {
    pub fn load(&self, table: Match) -> Result<LoadedMatch> {
        Ok(LoadedMatch { step: self.db.last_step(table.id)?, table })
    }

    /// Carries out an intent whose author has been checked, and whatever is played unasked in answer to it.
    /// It records them as one step, and queues the news.
    pub fn perform(&mut self, loaded: &mut LoadedMatch, intent: &Intent, byline: Byline) -> Result<()> {
        loaded.must_be_open()?;
        let (mut asked_before, mut news) = (loaded.step.game.waits(), News::by(byline));
        let was_over = loaded.step.game.result().is_some();
        loaded.step.number += 1;
        match intent {
            Intent::Play { actor, choice } => self.play(loaded, *actor, choice, &mut news)?,
            Intent::Default(wait) => self.play_defaults(loaded, *wait, &mut news)?,
            Intent::Undo => news.preface = self.wind_back(loaded)?,
            Intent::Replace { seat, with } => {
                news.preface = self.reseat(loaded, *seat, with)?;
                asked_before.retain(|wait| !wait.respondents.contains(&Respondent::Seat(*seat)));
            }
            Intent::Narrate { .. } | Intent::Quote(_) => return self.record(loaded, intent, &news),
            Intent::Resume => {}
            Intent::Start(_) => return Err(Denial::MatchRunning.into()),
        }
        // Standing orders would only give again the answer that has just been undone.
        let is_undo = matches!(intent, Intent::Undo);
        self.play_on(loaded, !is_undo, &mut news)?;
        if matches!(intent, Intent::Play { .. }) || !is_undo && !news.events.is_empty() {
            loaded.step.undoable = Some(loaded.step.number);
        }
        self.record(loaded, intent, &news)?;
        self.wind_clocks(loaded)?;
        self.db.drop_proposals(loaded.table.id)?;
        if was_over || loaded.step.game.result().is_some() || matches!(intent, Intent::Replace { .. }) {
            self.tell_season(loaded)?;
        }
        self.announce(loaded, &news, &asked_before)?;
        if loaded.table.finished { self.begin_booked(loaded.table.channel) } else { Ok(()) }
    }

    pub fn play(
        &mut self,
        loaded: &mut LoadedMatch,
        actor: Actor,
        choice: &Choice,
        news: &mut News,
    ) -> Result<()> {
        let played = loaded.step.game.apply(actor, choice, self.dice);
        news.events.extend(
            played.map_err(|refusal| Denial::Rules(loaded.screen(Viewer::Public).refusal(&refusal)))?,
        );
        match (actor, news.byline) {
            (Actor::Seat(seat), Byline::Player) => self.change_seat(loaded, seat, |seat| seat.misses = 0),
            _ => Ok(()),
        }
    }

    pub fn record(&self, loaded: &mut LoadedMatch, intent: &Intent, news: &News) -> Result<()> {
        let LoadedMatch { table, step } = loaded;
        let (request, user) = self.author.unzip();
        self.db.append_step(
            table.id,
            step,
            (request, user, self.now),
            (intent, &news.byline),
            &news.events,
        )?;
        let finished = step.game.result().is_some() && !step.game.waits().iter().any(|wait| wait.blocks);
        if std::mem::replace(&mut table.finished, finished) != finished {
            self.db.save_match(table)?;
        }
        Ok(())
    }

    pub fn change_seat(
        &self,
        loaded: &mut LoadedMatch,
        id: SeatId,
        change: impl FnOnce(&mut Seat),
    ) -> Result<()> {
        let seat = loaded.table.seats.iter_mut().find(|seat| seat.id == id).ok_or(Denial::Unreadable)?;
        let before = seat.clone();
        change(seat);
        if *seat != before {
            self.db.save_seat(loaded.table.id, seat)?;
        }
        Ok(())
    }

    /// Restores the state before the latest step that is not itself an undo and has not been undone.
    fn wind_back(&self, loaded: &mut LoadedMatch) -> Result<Vec<String>> {
        let undone = loaded.step.undoable.ok_or(Denial::NothingToUndo)?;
        let told = self.undone(loaded)?;
        let earlier = self.db.step(loaded.table.id, undone - 1)?;
        loaded.step.undoable = earlier.undoable;
        loaded.step.game.undo_to(earlier.game);
        Ok(told)
    }

    /// What an undo would take back, told against the state that it left.
    pub fn undone(&self, loaded: &LoadedMatch) -> Result<Vec<String>> {
        let undone = loaded.step.undoable.ok_or(Denial::NothingToUndo)?;
        let events: Vec<Event> = self.db.events(loaded.table.id, undone)?;
        Ok(loaded.screen(Viewer::Public).undone(&events))
    }

    /// The newcomer gets the whole of a deadline.
    fn reseat(&self, loaded: &mut LoadedMatch, id: SeatId, newcomer: &Person) -> Result<Vec<String>> {
        let leaver = loaded.table.seat(id).ok_or(Denial::Unreadable)?.player.id;
        self.change_seat(loaded, id, |seat| *seat = Seat::new(id, newcomer.clone(), seat.fighter.clone()))?;
        for wait in
            loaded.step.game.waits().iter().filter(|wait| wait.respondents.contains(&Respondent::Seat(id)))
        {
            self.db.drop_timer(loaded.table.id, wait.id)?;
        }
        Ok(loaded.screen(Viewer::Public).replaced(leaver, id))
    }
}
