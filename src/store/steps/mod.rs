//! The steps of a match, and the content that it has pinned. Loading reads a state and never replays the rules.

mod corrections;
mod states;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::{Json, json};
use super::{Db, Error, Result};
use crate::ids::{MatchId, RequestId, Time, UserId};
use crate::rules::{Event, Game, Pinned, SeatId};

/// One accepted change, with the state that it left.
#[derive(Debug, Clone)]
pub struct Step {
    pub number: u32,
    /// The step that an undo would now take back.
    pub undoable: Option<u32>,
    /// The seat whose player may take that step back without asking anyone.
    pub retractor: Option<SeatId>,
    pub game: Game,
}

/// A step as it is read back for the story, without its state.
pub struct PastStep<Intent, Byline> {
    pub number: u32,
    pub user: Option<UserId>,
    pub at: Time,
    pub undoable: Option<u32>,
    pub intent: Intent,
    pub byline: Byline,
    pub events: Vec<Event>,
}

impl Db<'_> {
    /// Fails if the step's number is taken, so two steps can never follow from one state.
    pub fn append_step(
        &self,
        id: MatchId,
        step: &Step,
        (request, user, at): (Option<RequestId>, Option<UserId>, Time),
        (intent, byline): (&impl Serialize, &impl Serialize),
        events: &[Event],
    ) -> Result<()> {
        self.pin_content(id, &step.game)?;
        let sql =
            "INSERT INTO steps (match_id, number, request, user, at, undoable, retractor, intent, byline, events, state, packed)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let (state, packed) = self.pack(id, step.number, &step.game)?;
        self.change(
            sql,
            (
                id,
                step.number,
                request,
                user,
                at,
                step.undoable,
                step.retractor.map(|seat| seat.0),
                Json(intent),
                Json(byline),
                Json(events),
                state,
                packed,
            ),
        )
        .map(drop)
    }

    fn pin_content(&self, id: MatchId, game: &Game) -> Result<()> {
        let held =
            self.one("SELECT count(*) FROM pins WHERE match_id = ?", [id], |row| row.get::<_, u32>(0))?;
        for (place, piece) in (0u32..).zip(game.pinned()).skip(held.unwrap_or(0) as usize) {
            self.change(
                "INSERT INTO pins (match_id, place, content) VALUES (?, ?, ?)",
                (id, place, self.keep_content(&piece)?),
            )?;
        }
        Ok(())
    }

    pub fn last_step_number(&self, id: MatchId) -> Result<u32> {
        self.one("SELECT max(number) FROM steps WHERE match_id = ?", [id], |row| row.get(0))?
            .flatten()
            .ok_or(Error::Incomplete)
    }

    pub fn last_step(&self, id: MatchId) -> Result<Step> {
        self.step(id, u32::MAX)
    }

    /// The latest step that is no later than `number`, and still has its state.
    pub fn step(&self, id: MatchId, number: u32) -> Result<Step> {
        let sql = "SELECT digest FROM pins JOIN content ON content.id = pins.content WHERE match_id = ? ORDER BY place";
        self.step_with(id, number, self.content(sql, [id])?)
    }

    /// The same, for someone who has the match's content already.
    pub fn step_with(&self, id: MatchId, number: u32, pinned: Vec<Pinned>) -> Result<Step> {
        let (number, saved) = self.state(id, number)?;
        let sql = "SELECT undoable, retractor FROM steps WHERE match_id = ? AND number = ?";
        let (undoable, retractor): (_, Option<u8>) =
            self.one(sql, (id, number), |row| row.try_into())?.ok_or(Error::Incomplete)?;
        Ok(Step {
            number,
            undoable,
            retractor: retractor.map(SeatId),
            game: Game::resume(saved, pinned).ok_or(Error::Incomplete)?,
        })
    }

    pub fn intent<I: DeserializeOwned>(&self, id: MatchId, number: u32) -> Result<I> {
        let sql = "SELECT intent FROM steps WHERE match_id = ? AND number = ?";
        self.one(sql, (id, number), |row| json(row, "intent"))?.ok_or(Error::Incomplete)
    }

    pub fn step_time(&self, id: MatchId, number: u32) -> Result<Time> {
        self.one("SELECT at FROM steps WHERE match_id = ? AND number = ?", (id, number), |row| row.get(0))?
            .ok_or(Error::Incomplete)
    }

    pub fn events(&self, id: MatchId, number: u32) -> Result<Vec<Event>> {
        let sql = "SELECT events FROM steps WHERE match_id = ? AND number = ?";
        self.one(sql, (id, number), |row| json(row, "events"))?.ok_or(Error::Incomplete)
    }

    pub fn steps_from<I: DeserializeOwned, B: DeserializeOwned>(
        &self,
        id: MatchId,
        first: u32,
    ) -> Result<Vec<PastStep<I, B>>> {
        let sql = "SELECT number, user, at, undoable, intent, byline, events FROM steps WHERE match_id = ? AND number >= ? ORDER BY number";
        self.all(sql, (id, first), |row| {
            Ok(PastStep {
                number: row.get("number")?,
                user: row.get("user")?,
                at: row.get("at")?,
                undoable: row.get("undoable")?,
                intent: json(row, "intent")?,
                byline: json(row, "byline")?,
                events: json(row, "events")?,
            })
        })
    }
}
