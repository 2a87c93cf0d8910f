//! What one transaction has to work with, and how it gets cards posted.

use std::sync::Arc;
use std::time::Duration;

use super::background::queued::Queued;
use super::libraries::Libraries;
use super::{Medium, Reply, Request, Result};
use crate::address::Address;
use crate::content::Library;
use crate::ids::{ChannelId, PostId, RequestId, ServerId, SlotId, Time, UserId};
use crate::rules::dice::Dice;
use crate::store::{Db, Posting};
use crate::view::{Button, Card, Row};

/// Changes to a live message within this time go out as one edit.
pub const EDIT_DELAY: Duration = Duration::from_secs(1);

/// How long the outbox leaves a card to the reply that is carrying it. It is longer than a reply may take.
pub const HOLD: Duration = Duration::from_secs(15);

pub struct Transaction<'a> {
    pub db: &'a Db<'a>,
    pub libraries: &'a Libraries,
    pub medium: Medium,
    pub dice: &'a mut dyn Dice,
    pub now: Time,
    /// `None` when the clock is acting.
    pub author: Option<(RequestId, UserId)>,
    /// The first card posted, if nothing is queued ahead of it.
    pub lead: Option<(ChannelId, PostId, Card)>,
    pub pressed: Pressed,
}

/// The public message whose control was used, and what has become of it.
pub enum Pressed {
    Nothing,
    /// It is no slot's, so nothing but the reply can take its buttons off.
    Loose,
    /// It may be a slot's, whose id has yet to be noted.
    Unplaced,
    Slot(SlotId),
    /// This edit is the next thing to go out in its channel, so the reply can carry it.
    Edited(PostId, Card),
    Deleted,
}

impl Pressed {
    pub fn by(request: &Request, db: &Db) -> Result<Self> {
        let Some(source) = request.source.as_ref().filter(|source| !source.is_private) else {
            return Ok(Self::Nothing);
        };
        Ok(match db.slot_at(source.id)? {
            Some((_, slot)) => Self::Slot(slot),
            None if db.is_placing(request.channel)? => Self::Unplaced,
            None => Self::Loose,
        })
    }
}

/// A transaction that serves someone's request.
pub struct Handler<'a> {
    pub tx: Transaction<'a>,
    pub request: &'a Request,
}

impl Transaction<'_> {
    pub fn post(&mut self, server: ServerId, channel: ChannelId, card: Card) -> Result<()> {
        let (card, is_next) = (card.fitted(), !self.db.has_messages_queued(channel)?);
        let id =
            self.db.enqueue(&Posting::plain(server, channel), &Queued::Card(&card), self.now, self.now)?;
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
        self.request.server.map_or(Ok(Arc::clone(&libraries.host)), |server| libraries.library(db, server))
    }

    pub fn tell(&self, card: Card) -> Result<Reply> {
        Ok(Reply::Private(card.fitted()))
    }

    /// The reply to a request whose news is in the outbox, and that has spent the buttons of any public source.
    pub fn done(&mut self) -> Result<Reply> {
        let (Pressed::Loose, Some(source)) = (&self.tx.pressed, &self.request.source) else {
            return self.done_aside();
        };
        let narration = source.buttons.iter().filter_map(|button| button.address.as_ref());
        let narration = narration.filter(|address| matches!(address, Address::Narrate(_)));
        Ok(Reply::Rewire(
            Row::of(&narration.map(|address| Button::new("Narrate", address)).collect::<Vec<_>>()).collect(),
        ))
    }

    /// The same, leaving any buttons that are no slot's. The reply carries a card itself where it can, which saves a request.
    pub fn done_aside(&mut self) -> Result<Reply> {
        let is_discreet =
            matches!(self.request.input, super::Input::Command(command, _) if command.is_discreet());
        let is_private = is_discreet || self.request.source.as_ref().is_some_and(|source| source.is_private);
        let reply = match (std::mem::replace(&mut self.tx.pressed, Pressed::Nothing), self.tx.lead.take()) {
            (Pressed::Edited(id, card), _) => Reply::Update(card, id),
            (Pressed::Deleted, _) => Reply::Rewire(Vec::new()),
            (Pressed::Slot(_) | Pressed::Unplaced, _) => Reply::Heard,
            (_, Some((channel, id, card))) if channel == self.request.channel && !is_private => {
                Reply::Public(card, Some(id))
            }
            _ => Reply::Private(Card::done()),
        };
        reply.post().map(|id| self.tx.db.reschedule_post(id, self.tx.now + HOLD, 0)).transpose()?;
        Ok(reply)
    }
}
