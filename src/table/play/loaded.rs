//! A match loaded for one request, and the one place where a step is added to it.

use crate::rules::campaign::Update;
use crate::table::campaign::Lore;
use serde::{Deserialize, Serialize};

use super::announce::Before;
use super::history::Past;
use crate::commands::Quotation;
use crate::ids::Person;
use crate::rules::dice::Watched;
use crate::rules::{Actor, Choice, Event, Respondent, SeatId, Viewer, Wait, WaitId};
use crate::store::{Lineup, Match, Seat, Step};
use crate::table::Result;
use crate::table::transaction::Transaction;
use crate::view;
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
    /// A player's undo, of their own step and of whatever has followed it.
    TakeBack {
        step: u32,
    },
    Replace {
        seat: SeatId,
        with: Person,
    },
    Narrate {
        by: Person,
        text: String,
        /// The character whose voice it is in. With none, the author's fighter, or the announcer.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        speaker: Option<String>,
        /// The record that shows it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        record: Option<u32>,
    },
    Quote(Quotation),
    /// Something that its campaign has decided. No undo reaches past it.
    Campaign,
}

impl LoadedMatch {
    pub fn screen(&self, viewer: Viewer) -> Screen<'_> {
        Screen { table: &self.table, seen: self.step.game.seen_by(viewer) }
    }

    pub fn wait(&self, id: WaitId) -> Option<Wait> {
        self.step.game.waits().into_iter().find(|wait| wait.id == id)
    }

    /// The step that gets a button in the channel, since its maker could take it back at once.
    pub fn undo_on_offer(&self) -> Option<u32> {
        self.step.retractor.and(self.step.undoable)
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
        self.perform_with(loaded, intent, byline, None)
    }

    pub fn update(&mut self, loaded: &mut LoadedMatch, update: Update) -> Result<()> {
        self.perform_with(loaded, &Intent::Campaign, Byline::Player, Some(update))
    }

    fn perform_with(
        &mut self,
        loaded: &mut LoadedMatch,
        intent: &Intent,
        byline: Byline,
        update: Option<Update>,
    ) -> Result<()> {
        loaded.must_be_open()?;
        let lore = loaded.table.campaign.map(|_| Lore::of(&loaded.step.game));
        let (waits, was_over) = (loaded.step.game.waits(), loaded.step.game.result().is_some());
        let is_reseated = |wait: &&Wait| matches!(*intent, Intent::Replace { seat, .. } if wait.respondents.contains(&Respondent::Seat(seat)));
        let before = Before {
            asked: waits.iter().filter(|wait| !is_reseated(wait)).map(|wait| wait.id).collect(),
            was_at_rest: loaded.step.game.is_at_rest(),
            undone: match *intent {
                Intent::Undo => Some(loaded.step.undoable.ok_or(Denial::NothingToUndo)?),
                Intent::TakeBack { step } => Some(step),
                _ => None,
            },
        };
        let (mut news, mut retractor) = (News::by(byline), None);
        match (intent, before.undone) {
            (_, Some(first)) => news.preface = self.wind_back(loaded, first)?,
            (Intent::Play { actor, choice }, _) => {
                retractor = self.play(loaded, *actor, choice, &mut news)?
            }
            (Intent::Default(wait), _) => self.play_defaults(loaded, *wait, &mut news)?,
            (Intent::Replace { seat, with }, _) => news.preface = self.reseat(loaded, *seat, with)?,
            (Intent::Resume, _) => {}
            (Intent::Campaign, _) if let Some(update) = update => {
                news.events = loaded.step.game.update(update, self.dice)
            }
            _ => return Err(Denial::Unreadable.into()),
        }
        loaded.step.number += 1;
        // Standing orders would only give again the answer that has just been undone.
        if self.play_on(loaded, before.undone.is_none(), &mut news)? {
            (retractor, loaded.step.retractor) = (None, None);
        }
        if matches!(intent, Intent::Campaign) {
            (loaded.step.undoable, loaded.step.retractor) = (None, None);
        } else if matches!(intent, Intent::Play { .. }) || before.undone.is_none() && !news.events.is_empty()
        {
            (loaded.step.undoable, loaded.step.retractor) = (Some(loaded.step.number), retractor);
        }
        self.record(loaded, intent, &news)?;
        self.wind_clocks(loaded)?;
        self.db.drop_proposals(loaded.table.id)?;
        let is_an_ending = was_over || loaded.step.game.result().is_some();
        let honours = if is_an_ending || matches!(intent, Intent::Replace { .. }) {
            self.tell_season(loaded)?
        } else {
            None
        };
        self.announce(loaded, &news, before)?;
        is_an_ending.then(|| self.ring_out(loaded, &news.events)).transpose()?;
        honours.map(|honours| self.proclaim(honours)).transpose()?;
        lore.map(|lore| self.tell_campaign(loaded, lore, intent, &news.events)).transpose()?;
        if loaded.table.finished { self.begin_booked(loaded.table.channel) } else { Ok(()) }
    }

    /// It gives the seat that chose, if its own player did, and has learnt nothing by it.
    pub fn play(
        &mut self,
        loaded: &mut LoadedMatch,
        actor: Actor,
        choice: &Choice,
        news: &mut News,
    ) -> Result<Option<SeatId>> {
        let mut dice = Watched { dice: self.dice, has_rolled: false };
        let played = loaded.step.game.apply(actor, choice, &mut dice);
        let events =
            played.map_err(|refusal| Denial::Rules(loaded.screen(Viewer::Public).refusal(&refusal)))?;
        let is_harmless = !dice.has_rolled && !events.iter().any(Event::is_revealing);
        news.events.extend(events);
        let (Actor::Seat(seat), Byline::Player) = (actor, news.byline) else { return Ok(None) };
        self.change_seat(loaded, seat, |seat| seat.misses = 0)?;
        Ok(is_harmless.then_some(seat))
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
        if !table.sealed && std::mem::replace(&mut table.finished, finished) != finished {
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

    /// Restores the state before step `first`.
    fn wind_back(&self, loaded: &mut LoadedMatch, first: u32) -> Result<Vec<String>> {
        let (told, earlier) = (self.undone(loaded, first)?, self.db.step(loaded.table.id, first - 1)?);
        (loaded.step.undoable, loaded.step.retractor) = (earlier.undoable, earlier.retractor);
        loaded.step.game.undo_to(earlier.game);
        Ok(told)
    }

    /// What an undo would take back, from step `first` on. Each is told against the state that it left.
    pub fn undone(&self, loaded: &LoadedMatch, first: u32) -> Result<Vec<String>> {
        let mut steps = self.history(loaded.table.id, first)?;
        steps.retain(|past| past.number == first || !past.is_undone && !past.events.is_empty());
        let tell = |past: &Past| Ok(self.screen_after(loaded, past.number)?.in_brief(&past.events));
        let told = steps.iter().take(view::UNDONE_STEPS_TOLD).map(tell).collect::<Result<_>>()?;
        Ok(view::undone(told, steps.len()))
    }

    /// The newcomer gets the whole of a deadline.
    fn reseat(&self, loaded: &mut LoadedMatch, id: SeatId, newcomer: &Person) -> Result<Vec<String>> {
        let leaver = loaded.table.seat(id).ok_or(Denial::Unreadable)?.player.id;
        loaded.step.retractor = None;
        self.change_seat(loaded, id, |seat| *seat = Seat::new(id, newcomer.clone(), seat.fighter.clone()))?;
        for wait in
            loaded.step.game.waits().iter().filter(|wait| wait.respondents.contains(&Respondent::Seat(id)))
        {
            self.db.drop_timer(loaded.table.id, wait.id)?;
        }
        Ok(loaded.screen(Viewer::Public).replaced(leaver, id))
    }
}
