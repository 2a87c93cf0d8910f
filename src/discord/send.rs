//! The requests that one post takes: the message, its edit or its deletion, its picture, its pin and its thread.

use serde_json::json;
use serenity::all::{ChannelId, Http, MessageId};

use super::connection::{Failure, call};
use super::wire::Message;
use crate::ids;
use crate::store::{Action, Pin};
use crate::table::Outgoing;
use crate::view::Picture;

const UNKNOWN_MESSAGE: isize = 10008;
const MISSING_PERMISSION: isize = 50013;
const THREAD_ARCHIVED: isize = 50083;
const THREAD_EXISTS: isize = 160_004;
/// The longest that Discord keeps a quiet thread in the list: a week, in minutes.
const THREAD_LIFE: u32 = 10080;

/// It notes in `post` what has come of it.
pub async fn send(http: &Http, post: &mut Outgoing) -> Result<(), Failure> {
    let channel = ChannelId::new(post.to.channel.0 as u64);
    let message = match write(http, channel, post, true).await {
        Err(failure) if failure.code == THREAD_ARCHIVED => {
            call(http.edit_thread(channel, &json!({ "archived": false }), None)).await?;
            write(http, channel, post, true).await
        }
        // Without Attach Files, the words are still worth having.
        Err(failure) if failure.code == MISSING_PERMISSION && !post.card.pictures().is_empty() => {
            write(http, channel, post, false).await
        }
        written => written,
    }?;
    let Some(message) = message else { return Ok(()) };
    post.message = Some(ids::MessageId(message.into()));
    pin(http, channel, message, post).await;
    open_thread(http, channel, message, post).await
}

/// It gives the message, unless there is none any more. One that is already gone is as good as deleted.
async fn write(
    http: &Http,
    channel: ChannelId,
    post: &mut Outgoing,
    with_picture: bool,
) -> Result<Option<MessageId>, Failure> {
    // Only the large picture of a board is worth not sending again. A portrait is small, and a reply may have changed it.
    let picture = post
        .card
        .panels
        .iter()
        .find_map(|panel| panel.picture.as_ref())
        .filter(|_| with_picture)
        .map(Picture::digest);
    let whole = async |post: &Outgoing| {
        if with_picture { Message::with_pictures(&post.card).await } else { Message::of(&post.card) }
    };
    if let Some(id) = post.message.map(|id| MessageId::new(id.0 as u64)) {
        if post.action == Action::Delete {
            let deleted = call(http.delete_message(channel, id, None)).await.map(|()| None);
            return deleted
                .or_else(|failure| if failure.code == UNKNOWN_MESSAGE { Ok(None) } else { Err(failure) });
        }
        let edit = if picture.is_some() && picture == post.picture {
            Message::keeping_picture(&post.card)
        } else {
            whole(post).await
        };
        match call(channel.edit_message(http, id, edit.edit())).await {
            Err(failure) if failure.code == UNKNOWN_MESSAGE => (post.message, post.pin) = (None, Pin::Loose),
            edited => return edited.map(|_| Some(id)).inspect(|_| post.picture = picture),
        }
    }
    if post.action != Action::Show {
        return Ok(None);
    }
    // The time tells this post from one with the same id in another database.
    let message = whole(post).await.post(format!("{}-{}", post.id.0, post.made.0 % 1_000_000_000));
    let posted = call(channel.send_message(http, message)).await?;
    post.picture = picture;
    Ok(Some(posted.id))
}

/// Best effort. A pin that fails in passing is tried again with the next edit. One that is refused
/// is not, since every refusal counts towards a ban on the host's address.
async fn pin(http: &Http, channel: ChannelId, message: MessageId, post: &mut Outgoing) {
    let (outcome, wanted) = match (post.to.pin, post.pin) {
        (true, Pin::Loose) => (call(http.pin_message(channel, message, None)).await, Pin::Pinned),
        (false, Pin::Pinned) => (call(http.unpin_message(channel, message, None)).await, Pin::Loose),
        _ => return,
    };
    match outcome {
        Ok(()) => post.pin = wanted,
        Err(failure) if failure.is_passing() => {
            tracing::warn!("could not change a pin in channel {channel}: {failure}")
        }
        Err(_) => post.pin = Pin::Refused,
    }
}

/// A thread has the id of the message that it is opened on, so a second try finds the first one's.
async fn open_thread(
    http: &Http,
    channel: ChannelId,
    message: MessageId,
    post: &mut Outgoing,
) -> Result<(), Failure> {
    let Some(name) = &post.card.thread else { return Ok(()) };
    let thread = json!({ "name": name, "auto_archive_duration": THREAD_LIFE });
    match call(http.create_thread_from_message(channel, message, &thread, None)).await {
        Ok(thread) => post.thread = Some(ids::ChannelId(thread.id.into())),
        Err(failure) if failure.code == THREAD_EXISTS => post.thread = Some(ids::ChannelId(message.into())),
        Err(failure) if failure.is_passing() => return Err(failure),
        Err(failure) => tracing::warn!("could not open a thread in channel {channel}: {failure}"),
    }
    Ok(())
}
