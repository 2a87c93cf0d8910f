//! The steps that a match has taken, and which of them still stand.

use std::ops::Deref;

use super::loaded::{Intent, LoadedMatch};
use crate::ids::MatchId;
use crate::rules::support::Round;
use crate::rules::{Event, Viewer};
use crate::store::PastStep;
use crate::table::Result;
use crate::table::transaction::Transaction;
use crate::view::{Byline, Screen};

pub struct Past {
    pub step: PastStep<Intent, Byline>,
    pub is_undone: bool,
}

impl Deref for Past {
    type Target = PastStep<Intent, Byline>;

    fn deref(&self) -> &Self::Target {
        &self.step
    }
}

/// For each event of each step, whether it has been neither undone nor ruled out.
pub fn standing(history: &[Past]) -> Vec<Vec<bool>> {
    let lasting: Vec<_> =
        history.iter().filter(|past| !past.is_undone).flat_map(|past| &past.events).collect();
    let mut voided = Event::voided(&lasting).into_iter();
    let stand =
        |past: &Past| past.events.iter().map(|_| !past.is_undone && voided.next() != Some(true)).collect();
    history.iter().map(stand).collect()
}

/// `history` is the whole of a match's.
pub fn round_of(history: &[Past]) -> Round {
    if let Some(Intent::Start(lineup)) = history.first().map(|past| &past.intent) {
        lineup.round
    } else {
        Round::FIRST
    }
}

impl Transaction<'_> {
    /// From step `first` up to the present. An undo takes back play, and never prose or a change of player.
    pub fn history(&self, id: MatchId, first: u32) -> Result<Vec<Past>> {
        let mut history = Vec::<Past>::new();
        for step in self.db.steps_from(id, first)? {
            let undone = match step.intent {
                Intent::Undo => history.last().and_then(|before| before.undoable),
                Intent::TakeBack { step } => Some(step),
                _ => None,
            };
            for past in
                history.iter_mut().rev().take_while(|past| undone.is_some_and(|first| past.number >= first))
            {
                past.is_undone = !past.events.is_empty() || matches!(past.intent, Intent::Play { .. });
            }
            history.push(Past { step, is_undone: false });
        }
        Ok(history)
    }

    pub fn lasting_events(&self, id: MatchId) -> Result<Vec<Event>> {
        Ok(self
            .history(id, 0)?
            .into_iter()
            .filter(|past| !past.is_undone)
            .flat_map(|past| past.step.events)
            .collect())
    }

    /// The match as a step left it, for anyone to see.
    pub fn screen_after<'a>(&self, loaded: &'a LoadedMatch, step: u32) -> Result<Screen<'a>> {
        if step == loaded.step.number {
            return Ok(loaded.screen(Viewer::Public));
        }
        let earlier = self.db.step_with(loaded.table.id, step, loaded.step.game.pinned())?;
        Ok(Screen { table: &loaded.table, seen: earlier.game.seen_by(Viewer::Public) })
    }
}
