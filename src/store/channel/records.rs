//! Where a match's events are cut into the records that its channel shows.

use rusqlite::Row;

use crate::ids::MatchId;
use crate::store::{Db, Result};

/// It runs up to the start of the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Record {
    pub number: u32,
    /// A step, and the place of an event in it.
    pub start: (u32, u32),
    /// It stands for whose run of turns this is, if it is anyone's.
    pub turn: Option<u32>,
    /// Whether it is a piece of prose by itself.
    pub is_aside: bool,
}

fn read(row: &Row) -> rusqlite::Result<Record> {
    let start = (row.get("step")?, row.get("first")?);
    Ok(Record { number: row.get("number")?, start, turn: row.get("turn")?, is_aside: row.get("aside")? })
}

impl Db<'_> {
    pub fn add_record(&self, id: MatchId, record: Record) -> Result<()> {
        let Record { number, start: (step, first), turn, is_aside } = record;
        let sql =
            "INSERT INTO records (match_id, number, step, first, turn, aside) VALUES (?, ?, ?, ?, ?, ?)";
        self.change(sql, (id, number, step, first, turn, is_aside)).map(drop)
    }

    pub fn last_record(&self, id: MatchId) -> Result<Option<Record>> {
        self.one("SELECT * FROM records WHERE match_id = ? ORDER BY number DESC LIMIT 1", [id], read)
    }

    pub fn records_from(&self, id: MatchId, number: u32) -> Result<Vec<Record>> {
        self.all(
            "SELECT * FROM records WHERE match_id = ? AND number >= ? ORDER BY number",
            (id, number),
            read,
        )
    }

    /// The numbers of those that have any part of this step or of a later one.
    pub fn records_since(&self, id: MatchId, step: u32) -> Result<Vec<u32>> {
        let sql = "SELECT number FROM records WHERE match_id = ?1 AND number >= coalesce(
            (SELECT max(number) FROM records WHERE match_id = ?1 AND (step, first) <= (?2, 0)), 0) ORDER BY number";
        self.all(sql, (id, step), |row| row.get(0))
    }
}
