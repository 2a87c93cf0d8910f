//! Cutting a match's events into records, and telling one from the steps that it covers.

use std::ops::Range;

use crate::commands::{self, Does};
use crate::rules::{Actor, Event, Verb, Viewer};
use crate::store::Record;
use crate::table::Result;
use crate::table::play::history::{Past, standing};
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::transaction::Transaction;
use crate::view::{self, Byline, Card, Cue, Denial, Page, Screen};

/// A record, with every step from its first up to the present.
struct Stretch {
    record: Record,
    end: Option<(u32, u32)>,
    steps: Vec<Past>,
}

impl Stretch {
    /// Those of a step's events that are in the record, if the step is.
    fn share(&self, past: &Past) -> Option<Range<usize>> {
        let first = if past.number == self.record.start.0 { self.record.start.1 } else { 0 };
        let last =
            self.end.filter(|end| end.0 == past.number).map_or(past.events.len(), |end| end.1 as usize);
        self.end.is_none_or(|end| (past.number, first) < end).then_some(first as usize..last)
    }

    fn lasting(&self) -> impl DoubleEndedIterator<Item = (&Past, &[Event])> {
        let shares = self.steps.iter().filter(|past| !past.is_undone);
        shares.filter_map(|past| {
            Some((past, past.events.get(self.share(past)?).filter(|events| !events.is_empty())?))
        })
    }
}

impl Transaction<'_> {
    /// Starts whatever records the latest step calls for, and gives the numbers of all that it has changed.
    /// `undone` is the first step that it took back, if it is an undo.
    pub fn cut(
        &self,
        loaded: &LoadedMatch,
        events: &[Event],
        was_at_rest: bool,
        undone: Option<u32>,
    ) -> Result<Vec<u32>> {
        let (id, step, screen) = (loaded.table.id, loaded.step.number, loaded.screen(Viewer::Public));
        let mut open = self.db.last_record(id)?;
        let begin = |open: &mut Option<Record>, first, turn| {
            let number = open.map_or(1, |open| open.number + 1);
            self.db
                .add_record(id, *open.insert(Record { number, start: (step, first), turn, is_aside: false }))
        };
        // A record is told against one state, which must have everyone who is in it.
        let goes_back = events.iter().any(Event::is_a_rewind)
            || open.zip(undone).is_some_and(|(it, step)| it.start.0 >= step);
        match open {
            Some(Record { is_aside: true, turn, .. }) if !goes_back => begin(&mut open, 0, turn)?,
            Some(Record { turn, .. }) if !goes_back && (turn.is_some() || !was_at_rest) => {}
            _ => begin(&mut open, 0, None)?,
        }
        for (place, cue) in (0..).zip(events).filter_map(|(place, event)| Some((place, screen.cue(event)?))) {
            let place = if cue == Cue::Break && events[..place as usize].iter().all(Event::is_prose) {
                0
            } else {
                place
            };
            match cue {
                Cue::Turn(turn) if open.is_some_and(|it| it.turn == Some(turn)) => {}
                Cue::Turn(turn) => begin(&mut open, place, Some(turn))?,
                Cue::Break => begin(&mut open, place, None)?,
            }
        }
        let voided =
            events.iter().any(Event::is_a_reversal).then(|| self.first_voided(loaded)).transpose()?.flatten();
        Ok(self.db.records_since(id, undone.or(voided).unwrap_or(step))?)
    }

    /// The first step that the latest has taken something back from.
    fn first_voided(&self, loaded: &LoadedMatch) -> Result<Option<u32>> {
        let history = self.history(loaded.table.id, 0)?;
        let lasting = history.iter().filter(|past| !past.is_undone);
        let (steps, events): (Vec<_>, Vec<_>) =
            lasting.flat_map(|past| past.events.iter().map(|it| (past.number, it))).unzip();
        let before = Event::voided(&events[..steps.partition_point(|&step| step < loaded.step.number)]);
        Ok(before
            .iter()
            .zip(Event::voided(&events))
            .position(|(was, is)| *was != is)
            .map(|place| steps[place]))
    }

    /// The record that prose goes in, when it is about nothing in particular and is to be the next step.
    pub fn record_for_prose(&self, loaded: &LoadedMatch) -> Result<u32> {
        let open = self.db.last_record(loaded.table.id)?;
        if let Some(open) = open.filter(|open| !open.is_aside && !loaded.step.game.is_at_rest()) {
            return Ok(open.number);
        }
        let (number, turn) = open.map_or((1, None), |open| (open.number + 1, open.turn));
        self.db.add_record(
            loaded.table.id,
            Record { number, start: (loaded.step.number + 1, 0), turn, is_aside: true },
        )?;
        Ok(number)
    }

    fn stretch(&self, loaded: &LoadedMatch, number: u32) -> Result<Stretch> {
        let records = self.db.records_from(loaded.table.id, number)?;
        let record = *records.first().filter(|record| record.number == number).ok_or(Denial::Unreadable)?;
        Ok(Stretch {
            record,
            end: records.get(1).map(|next| next.start),
            steps: self.history(loaded.table.id, record.start.0)?,
        })
    }

    /// The match as the last of a record's steps that still stands left it.
    fn screen_for<'a>(&self, loaded: &'a LoadedMatch, stretch: &Stretch) -> Result<Screen<'a>> {
        self.screen_after(
            loaded,
            stretch.lasting().next_back().map_or(loaded.step.number, |(past, _)| past.number),
        )
    }

    /// Also whether it is an aside.
    pub(super) fn pages(&self, loaded: &LoadedMatch, number: u32) -> Result<(Vec<Page>, bool)> {
        let stretch = self.stretch(loaded, number)?;
        let (screen, mut record) = (self.screen_for(loaded, &stretch)?, view::Record::default());
        for (past, stands) in stretch.steps.iter().zip(standing(&stretch.steps)) {
            let struck: Vec<_> = stands.into_iter().map(|stands| !stands).collect();
            if let Intent::Narrate { text, speaker: Some(name), record: Some(about), .. } = &past.intent
                && *about == number
            {
                record.prose(loaded.screen(Viewer::Public).voice_named(name), text, false);
            }
            let Some(share) = stretch.share(past) else { continue };
            match &past.intent {
                _ if share.start > 0 => {}
                Intent::Undo | Intent::TakeBack { .. } => record.undo(past.byline),
                Intent::Replace { seat, with } => record.line(screen.taken_over(*seat, with.id)),
                intent => record.credit(&screen, credit(intent, past.byline)),
            }
            let own = past.is_undone.then(|| self.screen_after(loaded, past.number)).transpose()?;
            record.tell(own.as_ref().unwrap_or(&screen), &past.events[share.clone()], &struck[share]);
        }
        Ok((record.pages(loaded.table.id, number), stretch.record.is_aside))
    }

    pub fn details(&self, loaded: &LoadedMatch, number: u32, page: usize) -> Result<Card> {
        let stretch = self.stretch(loaded, number)?;
        let events: Vec<_> = stretch.lasting().flat_map(|(_, events)| events).cloned().collect();
        Ok(self.screen_for(loaded, &stretch)?.details(&events, number, page))
    }
}

/// A GM who is playing an NPC, or setting a scene, is making no ruling.
fn credit(intent: &Intent, byline: Byline) -> Byline {
    let (Intent::Play { actor: Actor::Gm, choice }, Byline::Gm { consent: None, .. }) = (intent, byline)
    else {
        return byline;
    };
    let is_a_ruling =
        choice.verb == Verb::Stop || commands::all().any(|command| command.does == Does::Rule(choice.verb));
    let is_staging = matches!(
        choice.verb,
        Verb::Invoke
            | Verb::Enter
            | Verb::Begin
            | Verb::Rest
            | Verb::Ask
            | Verb::Challenge
            | Verb::Contest
            | Verb::Side
    );
    if is_a_ruling && !is_staging { byline } else { Byline::Player }
}
