//! Reading a table's pace from a command's options, and changing that of a match.

use std::time::Duration;

use super::lineup::named;
use crate::commands::Options;
use crate::store::Pace;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Denial};
use crate::{names, when};

pub const LONGEST_WAIT: Duration = Duration::from_hours(30 * 24);
/// What may happen at a deadline, the default being played last.
pub const OVERDUE: [&str; 2] = ["Tell the referee", "Play the default"];

/// `base`, with whatever the options change.
pub fn pace(options: &Options, base: Pace) -> Result<Pace> {
    let length = |option: &'static str, typed: String| {
        let allowed =
            when::hours_or(&typed).filter(|length| (Duration::from_mins(1)..=LONGEST_WAIT).contains(length));
        allowed.ok_or(Denial::BadWait { option, typed })
    };
    let deadline = options.text("deadline").map_or(Ok(base.deadline), |typed| length("deadline", typed))?;
    let nudge = match options.text("nudge") {
        Some(typed) if ["off", "never", "none", "no", "0"].iter().any(|word| names::alike(word, &typed)) => {
            None
        }
        Some(typed) => Some(
            Some(length("nudge", typed)?)
                .filter(|&nudge| nudge < deadline)
                .ok_or(Denial::LateNudge(deadline))?,
        ),
        None => base.nudge.map(|nudge| if nudge < deadline { nudge } else { deadline / 2 }),
    };
    let plays_default = match options.text("overdue") {
        Some(typed) => {
            let spelt =
                named("answer to a deadline", &typed, &[OVERDUE[0], OVERDUE[1], "referee", "default"])?;
            spelt.ends_with("default")
        }
        None => base.plays_default,
    };
    Ok(Pace { nudge, deadline, plays_default })
}

impl Handler<'_> {
    /// Every open question starts afresh, so that a shorter deadline catches nobody out.
    pub fn set_pace(&mut self, options: &Options) -> Result<Reply> {
        let mut loaded = self.match_here()?;
        let pace = pace(options, loaded.table.pace)?;
        if pace == loaded.table.pace {
            return self.tell(view::pace(&loaded.table, None));
        }
        loaded.must_be_open()?;
        self.must_be_able_to_post()?;
        loaded.table.pace = pace;
        self.tx.db.save_match(&loaded.table)?;
        for wait in loaded.step.game.waits() {
            self.tx.db.drop_timer(loaded.table.id, wait.id)?;
        }
        self.tx.wind_clocks(&loaded)?;
        self.tx.post(
            loaded.table.server,
            loaded.table.channel,
            view::pace(&loaded.table, Some(self.user())),
        )?;
        self.done_aside()
    }
}
