//! Which rows of the outbox can be sent now. A channel's new messages go in order, and so does whatever is done to one message.

use std::collections::HashSet;
use std::time::Duration;

use super::outbox::Action;
use crate::ids::{ChannelId, PostId, Time};
use crate::store::{Db, Result};

/// A new message waits for no other lane, so a slow edit holds up no prompt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lane {
    NewMessage,
    /// An edit or a delete that is part of play, or the opening of a thread. It waits for the new messages before it.
    Change,
    /// A pin, or an edit of a board or a poll. It waits for every new message.
    Upkeep,
}

impl Db<'_> {
    /// `longest` is how long a row may be put off, before its first try and after it. One that is due later than that was
    /// put off by a clock that has since gone back.
    pub fn due_posts(&self, now: Time, longest: [Duration; 2]) -> Result<Vec<(PostId, Lane)>> {
        let sql = "SELECT id, channel, live, edit, action = ? AND message IS NULL,
                due = made OR due <= ?2 OR due > iif(attempts = 0, ?3, ?4)
            FROM outbox LEFT JOIN live_messages ON key = live ORDER BY id";
        let params = (Action::Show as u8, now, now + longest[0], now + longest[1]);
        let rows: Vec<(PostId, ChannelId, Option<String>, bool, bool, bool)> =
            self.all(sql, params, |row| row.try_into())?;
        let (mut posting_in, mut changing, mut due) = (HashSet::new(), HashSet::new(), Vec::new());
        for (id, channel, live, is_upkeep, is_new, is_due) in rows {
            let lane = if is_upkeep {
                Lane::Upkeep
            } else if is_new {
                Lane::NewMessage
            } else {
                Lane::Change
            };
            let is_first = live.is_none_or(|key| changing.insert(key));
            if is_due && is_first && !posting_in.contains(&channel) {
                due.push((id, lane, channel));
            }
            posting_in.extend((lane == Lane::NewMessage).then_some(channel));
        }
        due.retain(|(_, lane, channel)| *lane != Lane::Upkeep || !posting_in.contains(channel));
        Ok(due.into_iter().map(|(id, lane, _)| (id, lane)).collect())
    }
}
