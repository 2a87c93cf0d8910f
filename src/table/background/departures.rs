//! Channels that are deleted, and servers that remove the bot.

use std::time::Duration;

use crate::ids::{ChannelId, ServerId, Time};
use crate::limits;
use crate::rules::dice::Dice;
use crate::rules::{Actor, Choice, Topic, Verb};
use crate::store;
use crate::table::play::loaded::Intent;
use crate::table::transaction::Transaction;
use crate::table::{Result, Table};
use crate::view::Byline;

const GRACE: Duration = Duration::from_hours(24 * limits::DAYS_OF_GRACE);

impl Table {
    /// Its match is stopped with no winner, so a season can have it played again.
    pub fn channel_deleted(&self, channel: ChannelId, now: Time, dice: &mut dyn Dice) -> Result<()> {
        self.write(|db| self.transaction(db, dice, now, None).vacate(channel))
    }

    pub fn server_left(&self, server: ServerId, now: Time) -> store::Result<()> {
        if self.store.write(|db| db.note_departure(server, now))? {
            let (id, days) = (server.0, limits::DAYS_OF_GRACE);
            tracing::info!(
                "server {id} has removed the bot, and is erased in {days} days unless it adds it again"
            );
        }
        Ok(())
    }

    pub fn server_joined(&self, server: ServerId) -> store::Result<()> {
        self.store.write(|db| db.note_presence(server))
    }

    /// For those that left or came back while the bot was down. `is_present` knows only of some servers.
    pub fn call_the_roll(
        &self,
        is_present: impl Fn(ServerId) -> Option<bool>,
        now: Time,
    ) -> store::Result<()> {
        let (known, gone) = self
            .store
            .read(|db| db.known_servers().and_then(|all| Ok((all, db.departed_before(Time(i64::MAX))?))))?;
        known.into_iter().try_for_each(|server| match (is_present(server), gone.contains(&server)) {
            (Some(true), true) => self.server_joined(server),
            (Some(false), false) => self.server_left(server, now),
            _ => Ok(()),
        })
    }

    pub fn erase_the_departed(&self, now: Time) -> Result<()> {
        for server in self.store.read(|db| db.departed_before(now - GRACE))? {
            self.forget_server(server)?;
            tracing::info!("erased server {}, which had removed the bot", server.0);
        }
        Ok(())
    }
}

impl Transaction<'_> {
    fn vacate(&mut self, channel: ChannelId) -> Result<()> {
        for booking in self.db.bookings_in(channel)? {
            self.db.drop_booking(booking.id)?;
            booking.lineup.engagement.map(|it| self.show_season(&self.season(it.season)?)).transpose()?;
        }
        if let Some(table) = self.db.latest_match(channel)?.filter(|table| !table.sealed) {
            let mut loaded = self.load(table)?;
            if loaded.step.game.result().is_none() {
                let stop = Intent::Play {
                    actor: Actor::Gm,
                    choice: Choice::new(Verb::Stop).with(Topic::Winner, None::<i32>),
                };
                self.perform(&mut loaded, &stop, Byline::Deadline)?;
                tracing::info!("match {} has ended, since its channel is deleted", loaded.table.id.0);
            }
            self.db.seal_match(loaded.table.id, false)?;
        }
        Ok(self.db.drop_posts_in(channel)?)
    }
}
