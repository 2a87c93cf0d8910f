//! Opening a match in a thread of its own. The match is booked, and starts when the outbox has opened the thread.

use crate::ids::{BookingId, ChannelId, ServerId};
use crate::store::{Awaits, Booking, Lineup, Poll, Posting};
use crate::table::background::queued::Queued;
use crate::table::transaction::Transaction;
use crate::table::{Error, Result};
use crate::view;

impl Transaction<'_> {
    /// Starts a match here or in a new thread, now or when its poll closes.
    pub fn arrange(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        mut lineup: Lineup,
        poll: Option<&Poll>,
    ) -> Result<()> {
        if std::mem::take(&mut lineup.wants_thread) {
            self.deal(server, &mut lineup)?;
            let opens =
                Some(self.db.book(server, channel, (Awaits::Thread, poll.map(|poll| poll.id)), &lineup)?);
            self.db.enqueue(
                &Posting { opens, ..Posting::plain(server, channel) },
                &Queued::from(view::thread_starter(&lineup)),
                self.now,
                self.now,
            )?;
            return Ok(());
        }
        self.must_be_free(channel)?;
        match poll.filter(|poll| poll.open) {
            Some(poll) => {
                self.db.book(server, channel, (Awaits::Poll, Some(poll.id)), &lineup)?;
                lineup.engagement.map(|it| self.show_season(&self.season(it.season)?)).transpose()?;
                self.post(server, channel, view::booked(&lineup, poll))
            }
            None => self.begin(server, channel, lineup, poll),
        }
    }

    /// If no thread could be opened, the match is played where it was arranged, provided that there is room.
    pub fn move_in(&mut self, id: BookingId, thread: Option<ChannelId>) -> Result<()> {
        let Some(Booking { server, channel, poll, lineup, .. }) = self.db.booking(id)? else { return Ok(()) };
        self.db.drop_booking(id)?;
        if thread.is_none() {
            self.post(server, channel, view::no_thread())?;
        }
        let (channel, poll) =
            (thread.unwrap_or(channel), poll.map(|poll| self.db.poll(poll)).transpose()?.flatten());
        match self.arrange(server, channel, lineup, poll.as_ref()) {
            Err(Error::Denied(denial)) => self.post(server, channel, view::not_started(&denial)),
            other => other,
        }
    }
}
