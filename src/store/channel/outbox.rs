//! What must still be posted. A row is written with the step that causes it and removed once it
//! has been sent, so each is sent at least once, whatever happens in between.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ids::{BookingId, ChannelId, MessageId, PostId, ServerId, Time};
use crate::store::columns::{Json, json};
use crate::store::{Db, Error, Result};

/// Where a card is to go.
#[derive(Debug, Clone)]
pub struct Posting {
    /// Whose names and portraits it is given. A row from before schema 3 has none.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// Where to say so if it cannot be delivered.
    pub origin: ChannelId,
    /// The name of a message that is kept current by editing.
    pub live: Option<String>,
    pub pin: bool,
    /// The match whose thread is to be opened on this message.
    pub opens: Option<BookingId>,
}

#[derive(Debug, Clone)]
pub struct Post<Card> {
    pub id: PostId,
    pub to: Posting,
    pub card: Card,
    /// The live message to edit, once it has been posted.
    pub message: Option<MessageId>,
    pub pin: Pin,
    /// A digest of the picture that the live message has.
    pub picture: Option<i64>,
    /// The thread that was to be opened, once it has been.
    pub thread: Option<ChannelId>,
    pub action: Action,
    pub is_edit: bool,
    pub attempts: u32,
    pub made: Time,
    revision: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum Action {
    /// A live message is edited, or posted again if it is gone.
    Show,
    /// A live message is edited, unless it is gone.
    Amend,
    Delete,
    /// The message has been posted, and only its pin or its thread is left to do.
    FollowUp,
}

/// Whether a live message is pinned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pin {
    Loose = 0,
    Pinned = 1,
    Refused = 2,
}

impl<Card> Post<Card> {
    /// Whether its pin or its thread is a request for later, so that neither a slow one nor a second try bears on the message.
    pub fn leaves_something(&self) -> bool {
        let is_unpinned = self.to.pin && self.pin == Pin::Loose;
        self.action == Action::Show
            && !self.is_edit
            && (is_unpinned || self.to.opens.is_some() && self.thread.is_none())
    }
}

impl Posting {
    pub fn plain(server: ServerId, channel: ChannelId) -> Self {
        Self { server: Some(server), channel, origin: channel, live: None, pin: false, opens: None }
    }

    /// A plain message on the same server.
    #[must_use]
    pub fn beside(&self, channel: ChannelId) -> Self {
        Self { server: self.server, channel, origin: channel, live: None, pin: false, opens: None }
    }
}

impl Db<'_> {
    /// Queues a new message. For a live message that exists already it queues an edit, due at
    /// `edit_due`, which replaces any edit that has not been sent.
    pub fn enqueue(&self, to: &Posting, card: &impl Serialize, now: Time, edit_due: Time) -> Result<PostId> {
        let is_edit = match &to.live {
            Some(key) => self.change("INSERT OR IGNORE INTO live_messages (key) VALUES (?)", [key])? == 0,
            None => false,
        };
        let sql = "INSERT INTO outbox (server, channel, origin, live, edit, pin, opens, made, due, card) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                   ON CONFLICT DO UPDATE SET card = excluded.card, pin = excluded.pin, action = 0, revision = revision + 1
                   RETURNING id";
        let due = if is_edit { edit_due } else { now };
        let params =
            (to.server, to.channel, to.origin, &to.live, is_edit, to.pin, to.opens, now, due, Json(card));
        self.one(sql, params, |row| row.get(0))?.ok_or(Error::Incomplete)
    }

    /// Queues something to be done to a live message, in its turn among the new messages.
    pub fn enqueue_in_order(
        &self,
        to: &Posting,
        action: Action,
        card: &impl Serialize,
        now: Time,
    ) -> Result<PostId> {
        self.change("INSERT OR IGNORE INTO live_messages (key) VALUES (?)", [&to.live])?;
        let sql = "INSERT INTO outbox (server, channel, origin, live, action, made, due, card) VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?5, ?6)";
        self.insert(sql, (to.server, to.channel, &to.live, action as u8, now, Json(card))).map(PostId)
    }

    /// Whether a live message may have reached the channel without its id having been noted.
    pub fn is_placing(&self, channel: ChannelId) -> Result<bool> {
        let sql = "SELECT 1 FROM outbox JOIN live_messages ON key = live WHERE channel = ? AND NOT edit AND message IS NULL";
        Ok(self.one(sql, [channel], |_| Ok(()))?.is_some())
    }

    pub fn has_messages_queued(&self, channel: ChannelId) -> Result<bool> {
        Ok(self.one("SELECT 1 FROM outbox WHERE channel = ? AND NOT edit", [channel], |_| Ok(()))?.is_some())
    }

    /// `open` makes a card of what was queued.
    pub fn post<Queued: DeserializeOwned, Card>(
        &self,
        id: PostId,
        open: impl FnOnce(Queued, Option<ServerId>) -> Result<Card>,
    ) -> Result<Option<Post<Card>>> {
        let read = |row: &rusqlite::Row| Ok((json(row, "card")?, row.get("server")?));
        let Some((queued, server)) = self.one("SELECT card, server FROM outbox WHERE id = ?", [id], read)?
        else {
            return Ok(None);
        };
        let card = open(queued, server)?;
        let sql = "SELECT outbox.*, ifnull(message, starter) AS message, pinned, picture FROM outbox LEFT JOIN live_messages ON key = live WHERE id = ?";
        self.one(sql, [id], |row| {
            Ok(Post {
                id: row.get("id")?,
                to: Posting {
                    server,
                    channel: row.get("channel")?,
                    origin: row.get("origin")?,
                    live: row.get("live")?,
                    pin: row.get("pin")?,
                    opens: row.get("opens")?,
                },
                card,
                message: row.get("message")?,
                pin: match row.get("pinned")? {
                    Some(1) => Pin::Pinned,
                    Some(2) => Pin::Refused,
                    _ => Pin::Loose,
                },
                picture: row.get("picture")?,
                thread: None,
                action: Action::from_repr(row.get("action")?).unwrap_or(Action::Show),
                is_edit: row.get("edit")?,
                attempts: row.get("attempts")?,
                made: row.get("made")?,
                revision: row.get("revision")?,
            })
        })
    }

    /// Removes a post, unless it was revised while it was being sent: then it goes again at `again`. One that
    /// [leaves something](Post::leaves_something) stays for that.
    pub fn finish_post<Card>(&self, post: &Post<Card>, again: Time) -> Result<()> {
        if post.action == Action::Delete {
            self.drop_post(post.id)?;
            return self.change("DELETE FROM live_messages WHERE key = ?", [&post.to.live]).map(drop);
        }
        self.change(
            "UPDATE live_messages SET message = ?, pinned = ?, picture = ? WHERE key = ?",
            (post.message, post.pin as u8, post.picture, &post.to.live),
        )?;
        if post.leaves_something() {
            // An edit that is queued already will pin it.
            let sql = "UPDATE OR IGNORE outbox SET action = ?, starter = iif(opens IS NULL, NULL, ?), edit = opens IS NULL WHERE id = ?";
            if self.change(sql, (Action::FollowUp as u8, post.message, post.id))? > 0 {
                return self.reschedule_post(post.id, post.made, 0);
            }
        }
        self.change("DELETE FROM outbox WHERE id = ? AND revision = ?", (post.id, post.revision))?;
        self.change("UPDATE outbox SET due = ?, attempts = 0 WHERE id = ?", (again, post.id)).map(drop)
    }

    pub fn drop_post(&self, id: PostId) -> Result<()> {
        self.change("DELETE FROM outbox WHERE id = ?", [id]).map(drop)
    }

    pub fn drop_posts_in(&self, channel: ChannelId) -> Result<()> {
        self.change("DELETE FROM outbox WHERE channel = ?", [channel]).map(drop)
    }

    pub fn reschedule_post(&self, id: PostId, due: Time, attempts: u32) -> Result<()> {
        self.change("UPDATE outbox SET due = ?, attempts = ? WHERE id = ?", (due, attempts, id)).map(drop)
    }

    pub fn release_posts(&self, now: Time) -> Result<()> {
        self.change("UPDATE outbox SET due = ?1 WHERE due > ?1", [now]).map(drop)
    }
}
