//! Audience polls and their votes.

use rusqlite::Row;
use serde::{Deserialize, Serialize};

use super::columns::{Json, json};
use super::{Db, Result};
use crate::ids::{ChannelId, MatchId, PollId, RoleId, ServerId, Time, UserId};

#[derive(Debug, Clone)]
pub struct Poll {
    pub id: PollId,
    pub server: ServerId,
    /// Where it was opened.
    pub origin: ChannelId,
    /// Where it is posted.
    pub channel: ChannelId,
    pub closes_at: Time,
    pub open: bool,
    pub terms: PollTerms,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct PollTerms {
    pub fighters: Vec<String>,
    pub role: Option<RoleId>,
    pub exclude_players: bool,
    pub hide_bars: bool,
}

/// One fighter's votes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub cast: u32,
    pub added: u32,
}

impl Tally {
    pub fn total(self) -> u32 {
        self.cast.saturating_add(self.added)
    }
}

impl Db<'_> {
    pub fn create_poll(
        &self,
        server: ServerId,
        origin: ChannelId,
        channel: ChannelId,
        closes_at: Time,
        terms: PollTerms,
    ) -> Result<Poll> {
        let sql = "INSERT INTO polls (server, origin, channel, closes_at, terms) VALUES (?, ?, ?, ?, ?)";
        let id = PollId(self.insert(sql, (server, origin, channel, closes_at, Json(&terms)))?);
        Ok(Poll { id, server, origin, channel, closes_at, open: true, terms })
    }

    pub fn poll(&self, id: PollId) -> Result<Option<Poll>> {
        self.one("SELECT * FROM polls WHERE id = ?", [id], read_poll)
    }

    pub fn note_poll_behind(&self, game: MatchId, poll: PollId) -> Result<()> {
        self.change("UPDATE matches SET poll = ? WHERE id = ?", (poll, game)).map(drop)
    }

    /// The one that a match started from. An older match may have been traced to one that came after it, and is still open.
    pub fn poll_behind(&self, game: MatchId) -> Result<Option<Poll>> {
        self.one(
            "SELECT * FROM polls WHERE used AND id = (SELECT poll FROM matches WHERE id = ?)",
            [game],
            read_poll,
        )
    }

    /// The polls that no match has started from, newest first.
    pub fn unused_polls(&self, server: ServerId) -> Result<Vec<Poll>> {
        self.all("SELECT * FROM polls WHERE server = ? AND NOT used ORDER BY id DESC", [server], read_poll)
    }

    pub fn due_polls(&self, now: Time) -> Result<Vec<PollId>> {
        self.all("SELECT id FROM polls WHERE open AND closes_at <= ? ORDER BY closes_at", [now], |row| {
            row.get(0)
        })
    }

    pub fn close_poll(&self, id: PollId) -> Result<()> {
        self.change("UPDATE polls SET open = FALSE WHERE id = ?", [id]).map(drop)
    }

    /// Once a poll is used its counts cannot change, so who voted which way need not be kept.
    pub fn use_poll(&self, id: PollId) -> Result<()> {
        self.change("UPDATE polls SET used = TRUE WHERE id = ?", [id])?;
        let sql = "INSERT INTO tallies (poll, place, votes) SELECT poll, place, count(*) FROM votes WHERE poll = ? GROUP BY place
                   ON CONFLICT DO UPDATE SET votes = votes + excluded.votes";
        self.change(sql, [id])?;
        self.change("DELETE FROM votes WHERE poll = ?", [id]).map(drop)
    }

    pub fn vote(&self, id: PollId, user: UserId, place: usize) -> Result<()> {
        self.change(
            "INSERT OR REPLACE INTO votes (poll, user, place) VALUES (?, ?, ?)",
            (id, user, place as i64),
        )
        .map(drop)
    }

    pub fn drop_vote(&self, id: PollId, user: UserId) -> Result<()> {
        self.change("DELETE FROM votes WHERE poll = ? AND user = ?", (id, user)).map(drop)
    }

    pub fn set_added_votes(&self, id: PollId, place: usize, votes: u32) -> Result<()> {
        self.change(
            "INSERT OR REPLACE INTO tallies (poll, place, votes) VALUES (?, ?, ?)",
            (id, place as i64, votes),
        )
        .map(drop)
    }

    pub fn tallies(&self, poll: &Poll) -> Result<Vec<Tally>> {
        let sql = "SELECT (SELECT count(*) FROM votes WHERE poll = ?1 AND place = ?2),
                          (SELECT ifnull(sum(votes), 0) FROM tallies WHERE poll = ?1 AND place = ?2)";
        let read = |row: &Row| Ok(Tally { cast: row.get(0)?, added: row.get(1)? });
        (0..poll.terms.fighters.len() as i64)
            .map(|place| Ok(self.one(sql, (poll.id, place), read)?.unwrap_or_default()))
            .collect()
    }
}

fn read_poll(row: &Row) -> rusqlite::Result<Poll> {
    Ok(Poll {
        id: row.get("id")?,
        server: row.get("server")?,
        origin: row.get("origin")?,
        channel: row.get("channel")?,
        closes_at: row.get("closes_at")?,
        open: row.get("open")?,
        terms: json(row, "terms")?,
    })
}
