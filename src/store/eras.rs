//! A restored database gives out again the numbers that it gave out after its backup. Its eras tell the two apart.

use super::{Db, Result};
use crate::address::Era;
use crate::ids::{BookingId, MatchId, PollId, SeasonId};

/// The last of each thing that outlived it.
pub struct PastEra {
    pub poll: PollId,
    pub season: SeasonId,
    pub booking: BookingId,
}

impl Db<'_> {
    pub fn era(&self) -> Result<Era> {
        let last = self.one("SELECT next FROM eras ORDER BY id DESC LIMIT 1", [], |row| row.get(0))?;
        Ok(last.map(Era).unwrap_or_default())
    }

    /// `None` for one that this database never had: it began after the backup was made.
    pub fn past_era(&self, era: Era) -> Result<Option<PastEra>> {
        self.one("SELECT polls, seasons, bookings FROM eras WHERE era = ?", [era.0], |row| {
            let (poll, season, booking) = row.try_into()?;
            Ok(PastEra { poll, season, booking })
        })
    }

    /// The last step of a match that outlived an era, if the match did.
    pub fn last_step_of(&self, era: Era, game: MatchId) -> Result<Option<u32>> {
        self.one("SELECT step FROM era_steps WHERE match_id = ? AND era = ?", (game, era.0), |row| row.get(0))
    }

    pub(super) fn begin_era(&self) -> Result<()> {
        let (old, mut new) = (self.era()?, Era::random());
        while new == old || self.past_era(new)?.is_some() {
            new = Era::random();
        }
        let last =
            ["polls", "seasons", "bookings"].map(|table| format!("(SELECT ifnull(max(id), 0) FROM {table})"));
        let sql = format!("INSERT INTO eras VALUES (NULL, ?, ?, {})", last.join(", "));
        self.change(&sql, (old.0, new.0))?;
        self.change(
            "INSERT INTO era_steps SELECT match_id, ?, max(number) FROM steps GROUP BY match_id",
            [old.0],
        )
        .map(drop)
    }
}
