//! Keeping the audience up with a match: its scoreboard, and the news of its start and its end.

use std::time::Duration;

use crate::ids::ChannelId;
use crate::rules::{Event, Viewer};
use crate::store::{Match, Posting};
use crate::table::background::queued::Queued;
use crate::table::play::history::{round_of, standing};
use crate::table::play::loaded::LoadedMatch;
use crate::table::transaction::Transaction;
use crate::table::{Medium, Result};
use crate::view::{self, Card};

/// A whole round's scoreboards share one channel, and Discord allows it about one edit a second.
const SCOREBOARD_DELAY: Duration = Duration::from_secs(10);

impl Match {
    fn has_an_audience(&self) -> bool {
        !self.is_practice && self.campaign.is_none()
    }

    fn fighters(&self) -> Vec<&str> {
        self.seats.iter().map(|seat| seat.fighter.as_str()).collect()
    }
}

impl Transaction<'_> {
    /// The audience channel, unless they can see the match itself there.
    fn ringside(&self, table: &Match) -> Result<Option<ChannelId>> {
        let is_shown = table.has_an_audience() && self.medium == Medium::Channel;
        let channel = if is_shown { self.db.settings(table.server)?.audience_channel } else { None };
        Ok(channel.filter(|&channel| channel != table.channel))
    }

    pub fn show_scoreboard(&self, table: &Match) -> Result<()> {
        let Some(channel) = self.ringside(table)? else { return Ok(()) };
        let live = Some(format!("ringside:{}:{}", table.id.0, channel.0));
        let to = Posting { live, ..Posting::plain(table.server, channel) };
        self.db.enqueue(&to, &Queued::<Card>::Scoreboard(table.id), self.now, self.now + SCOREBOARD_DELAY)?;
        Ok(())
    }

    pub fn scoreboard(&self, table: Match) -> Result<Card> {
        let (history, loaded) = (self.history(table.id, 0)?, self.load(table)?);
        let events: Vec<_> = history
            .iter()
            .zip(standing(&history))
            .flat_map(|(past, stands)| {
                past.events.iter().zip(stands).filter(|(_, stands)| *stands).map(|(event, _)| event.clone())
            })
            .collect();
        let billing = self.billing(&loaded.table)?.unwrap_or_else(|| view::round_name(round_of(&history)));
        Ok(loaded.screen(Viewer::Public).scoreboard(&billing, &events))
    }

    pub fn ring_in(&self, table: &Match) -> Result<()> {
        if !table.has_an_audience() {
            return Ok(());
        }
        let channel = self.ringside(table)?.unwrap_or(table.channel);
        self.herald((table.server, channel), &table.fighters(), &view::opening_bell(table), false)
    }

    /// After a step that has ended a match, or that found it ended.
    pub fn ring_out(&self, loaded: &LoadedMatch, events: &[Event]) -> Result<()> {
        let (table, ringside) = (&loaded.table, self.ringside(&loaded.table)?);
        if loaded.step.game.result().is_none() {
            return ringside
                .map_or(Ok(()), |channel| self.post_apart(table.server, channel, view::reopened(table)));
        }
        let Some(news) = loaded.screen(Viewer::Public).final_bell(events).filter(|_| table.has_an_audience())
        else {
            return Ok(());
        };
        self.herald(
            (table.server, ringside.unwrap_or(table.channel)),
            &table.fighters(),
            &news,
            ringside.is_some(),
        )
    }
}
