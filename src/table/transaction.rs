//! What one transaction has to work with, and how it gets cards posted.

use std::sync::Arc;
use std::time::Duration;

use super::background::queued::Queued;
use super::libraries::Libraries;
use super::{Reply, Request, Result};
use crate::content::Library;
use crate::ids::{ChannelId, PostId, RequestId, Time, UserId};
use crate::rules::dice::Dice;
use crate::store::{Db, Posting};
use crate::view::{Card, Row, fit};

/// Changes to a live message within this time go out as one edit.
pub const EDIT_DELAY: Duration = Duration::from_secs(1);

/// How long the outbox leaves a card to the reply that is carrying it. It is longer than a reply may take.
const HOLD: Duration = Duration::from_secs(15);

pub struct Transaction<'a> {
    pub db: &'a Db<'a>,
    pub libraries: &'a Libraries,
    pub dice: &'a mut dyn Dice,
    pub now: Time,
    /// `None` when the clock is acting.
    pub author: Option<(RequestId, UserId)>,
    /// The first card posted, if nothing is queued ahead of it.
    lead: Option<(ChannelId, PostId, Card)>,
}

/// A transaction that serves someone's request.
pub struct Handler<'a> {
    pub tx: Transaction<'a>,
    pub request: &'a Request,
}

impl<'a> Transaction<'a> {
    pub fn new(
        db: &'a Db<'a>,
        libraries: &'a Libraries,
        dice: &'a mut dyn Dice,
        now: Time,
        author: Option<(RequestId, UserId)>,
    ) -> Self {
        Self { db, libraries, dice, now, author, lead: None }
    }

    pub fn post(&mut self, channel: ChannelId, card: Card) -> Result<()> {
        let (card, is_next) = (card.fitted(), !self.db.has_messages_queued(channel)?);
        let id = self.db.enqueue(&Posting::plain(channel), &Queued::Card(&card), self.now, self.now)?;
        if is_next && self.lead.is_none() {
            self.lead = Some((channel, id, card));
        }
        Ok(())
    }

    /// Posts a live message, or brings it up to date.
    pub fn keep_current(&self, to: &Posting, queued: impl Into<Queued>) -> Result<()> {
        self.db.enqueue(to, &queued.into(), self.now, self.now + EDIT_DELAY)?;
        Ok(())
    }
}

impl Handler<'_> {
    /// What this server plays with. In a direct message, the host's.
    pub fn library(&self) -> Result<Arc<Library>> {
        let Transaction { db, libraries, .. } = self.tx;
        Ok(self
            .request
            .server
            .map_or(Ok(Arc::clone(&libraries.host)), |server| libraries.library(db, server))?)
    }

    pub fn tell(&self, card: Card) -> Result<Reply> {
        Ok(Reply::Private(card.fitted()))
    }

    /// The reply to a request whose news is in the outbox. `controls` gives a public source its new ones.
    pub fn done(&mut self, controls: impl FnOnce(&[String]) -> Vec<Row>) -> Result<Reply> {
        match &self.request.source {
            Some(source) if !source.is_private => {
                Ok(Reply::Rewire(fit::fitted_rows(controls(&source.addresses))))
            }
            _ => self.done_aside(),
        }
    }

    /// The same, leaving any public source as it is. The reply carries the first card itself where
    /// it can, which saves a message.
    pub fn done_aside(&mut self) -> Result<Reply> {
        let is_discreet =
            matches!(self.request.input, super::Input::Command(command, _) if command.is_discreet());
        let is_private = is_discreet || self.request.source.as_ref().is_some_and(|source| source.is_private);
        match self.tx.lead.take() {
            Some((channel, id, card)) if channel == self.request.channel && !is_private => {
                self.tx.db.reschedule_post(id, self.tx.now + HOLD, 0)?;
                Ok(Reply::Public(card, Some(id)))
            }
            _ => self.tell(Card::done()),
        }
    }
}
