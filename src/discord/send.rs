//! The requests that one post takes: the message, its edit or its deletion, its picture, its pin and its thread.

use serde_json::json;
use serenity::all::{ChannelId, Http, LightMethod, MessageId, Request, Route};

use super::connection::{Failure, call, fetch, order};
use super::wire::Message;
use crate::ids;
use crate::store::{Action, Pin};
use crate::table::Outgoing;
use crate::view::{self, Picture};

const UNKNOWN_MESSAGE: isize = 10008;
const MISSING_PERMISSION: isize = 50013;
const THREAD_ARCHIVED: isize = 50083;
const THREAD_EXISTS: isize = 160_004;
/// The longest that Discord keeps a quiet thread in the list: a week, in minutes.
const THREAD_LIFE: u32 = 10080;

/// It notes in `post` what has come of it.
pub async fn send(http: &Http, post: &mut Outgoing) -> Result<(), Failure> {
    let channel = ChannelId::new(post.to.channel.0 as u64);
    if post.action != Action::FollowUp {
        let Some(message) = show(http, channel, post).await? else { return Ok(()) };
        post.message = Some(ids::MessageId(message.into()));
    }
    let Some(message) = post.message.filter(|_| !post.leaves_something()) else { return Ok(()) };
    let message = MessageId::new(message.0 as u64);
    pin(http, channel, message, post).await;
    let Some(name) = &post.card.thread else { return Ok(()) };
    match open_thread(http, channel, message, name).await {
        Ok(thread) => post.thread = Some(ids::ChannelId(thread.into())),
        Err(failure) if failure.is_passing() => return Err(failure),
        Err(failure) => tracing::warn!("could not open a thread in channel {channel}: {failure}"),
    }
    Ok(())
}

/// Shows as much of the card as Discord will take, so that whoever it asks is told.
async fn show(http: &Http, channel: ChannelId, post: &mut Outgoing) -> Result<Option<MessageId>, Failure> {
    let mut shown = match write(http, channel, post, true).await {
        Err(failure) if failure.code == THREAD_ARCHIVED => {
            order(http.edit_thread(channel, &json!({ "archived": false }), None)).await?;
            write(http, channel, post, true).await
        }
        // Without Attach Files, the words are still worth having.
        Err(failure) if failure.code == MISSING_PERMISSION && !post.card.pictures().is_empty() => {
            write(http, channel, post, false).await
        }
        written => written,
    };
    for has_controls in [true, false] {
        if let Some(failure) = shown.as_ref().err().filter(|failure| failure.is_about_the_content()) {
            tracing::error!(
                "Discord rejected a post in channel {channel}, so a plain one takes its place: {failure}"
            );
            post.card = view::in_place_of(&post.card, has_controls);
            shown = write(http, channel, post, false).await;
        }
    }
    shown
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
        match order(channel.edit_message(http, id, edit.edit())).await {
            Err(failure) if failure.code == UNKNOWN_MESSAGE => (post.message, post.pin) = (None, Pin::Loose),
            edited => return edited.map(|()| Some(id)).inspect(|_| post.picture = picture),
        }
    }
    if post.action != Action::Show {
        return Ok(None);
    }
    // The time tells this post from one with the same id in another database.
    let nonce = format!("{}-{}", post.id.0, post.made.0 % 1_000_000_000);
    let posted = self::post(http, channel, whole(post).await, nonce).await?;
    post.picture = picture;
    Ok(Some(posted))
}

/// Only serenity's builder can send several files, and it parses the whole answer. If it cannot, the same nonce gets that
/// answer again.
pub async fn post(
    http: &Http,
    channel_id: ChannelId,
    message: Message,
    nonce: String,
) -> Result<MessageId, Failure> {
    let again = message.bare_post(&nonce);
    match call(channel_id.send_message(http, message.post(nonce))).await {
        Err(failure) if failure.is_only_unread() => {
            let request = Request::new(Route::ChannelMessages { channel_id }, LightMethod::Post);
            let answer = fetch(http, request.body(Some(again.to_string().into_bytes()))).await?;
            answer["id"].as_str().and_then(|id| id.parse().ok()).ok_or(failure)
        }
        posted => Ok(posted?.id),
    }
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
pub async fn open_thread(
    http: &Http,
    channel: ChannelId,
    message: MessageId,
    name: &str,
) -> Result<ChannelId, Failure> {
    let thread = json!({ "name": name, "auto_archive_duration": THREAD_LIFE });
    match order(http.create_thread_from_message(channel, message, &thread, None)).await {
        Err(failure) if failure.code != THREAD_EXISTS => Err(failure),
        _ => Ok(ChannelId::new(message.get())),
    }
}
