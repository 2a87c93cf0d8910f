//! Answering an interaction: directly after the commit, or by deferring if that is slow to come.

use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use serenity::all::{CreateAttachment, Http, InteractionId, MessageFlags};

use super::connection::{Failure, call};
use super::interaction::Incoming;
use super::wire::{self, Message};
use super::{Bot, attachment};

use crate::chance;
use crate::table::Reply;
use crate::view::{Card, Denial};

/// Discord gives up on an interaction after three seconds.
pub const DEFER_AFTER: Duration = Duration::from_secs(2);
/// How much longer it may take to find that the answer is a form.
const LAST_CHANCE: Duration = Duration::from_millis(300);

/// Discord's numbers for the kinds of first response.
#[derive(Clone, Copy)]
enum Kind {
    Message = 4,
    Deferred = 5,
    Update = 7,
    Modal = 9,
}

struct Responder<'a> {
    http: &'a Http,
    id: InteractionId,
    token: String,
    may_attach: bool,
    /// Whether the interaction came from a message that only its user can see.
    from_private: bool,
}

impl Bot {
    pub(super) async fn answer(&self, http: &Http, Incoming { id, token, may_attach, request }: Incoming) {
        let _in_flight = self.answering.token();
        let responder = Responder {
            http,
            id,
            token,
            may_attach,
            from_private: request.source.as_ref().is_some_and(|source| source.is_private),
        };
        let reply = async {
            let Some(_turn) = self.queues.join(request.member.person.id, request.channel).await else {
                return request.refused(&Denial::Flooding);
            };
            let mut served = request.clone();
            attachment::fetch_all(&mut served, self.api_url.as_deref()).await;
            let reply = self.at_table(move |table| table.handle(&served, &mut *chance::dice())).await;
            reply.unwrap_or_else(|| request.refused(&Denial::Broken))
        };
        // Drawing a picture counts against the deadline too.
        let mut work = std::pin::pin!(async { responder.prepare(reply.await).await });

        let ready = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(answer) => Some(answer),
            // A form cannot follow a deferral, and need not: opening one writes nothing.
            Err(_) => {
                let request = request.clone();
                let form = self.at_table(move |table| table.form_for(&request));
                match tokio::time::timeout(LAST_CHANCE, form).await {
                    Ok(Some(Some(form))) => Some(responder.prepare(form).await),
                    _ => None,
                }
            }
        };
        let is_direct = ready.is_some();
        let (outcome, reply) = match ready {
            Some((reply, message)) => (responder.at_once(&reply, message).await, reply),
            None => {
                let deferred =
                    responder.respond(Kind::Deferred, json!({ "flags": MessageFlags::EPHEMERAL })).await;
                let (reply, message) = work.await;
                (deferred.and(responder.late(&reply, message).await), reply)
            }
        };
        if let Err(failure) = &outcome {
            tracing::warn!("could not answer an interaction: {failure}");
        }
        if let Reply::Public(_, Some(post)) = reply {
            let arrived = is_direct && outcome.is_ok();
            self.bookkeep(move |table, now| table.carried(post, arrived, now)).await;
        }
        self.mail.notify_one();
    }
}

impl Responder<'_> {
    async fn respond(&self, kind: Kind, data: impl Serialize) -> Result<(), Failure> {
        self.respond_with(kind, data, Vec::new()).await
    }

    async fn respond_with(
        &self,
        kind: Kind,
        data: impl Serialize,
        files: Vec<CreateAttachment>,
    ) -> Result<(), Failure> {
        let body = json!({ "type": kind as u8, "data": data });
        call(self.http.create_interaction_response(self.id, &self.token, &body, files)).await
    }

    /// The reply, with the message that carries it.
    async fn prepare(&self, reply: Reply) -> (Reply, Message) {
        let message = match &reply {
            Reply::Private(card) | Reply::Public(card, _) if self.may_attach => {
                Message::with_picture(card).await
            }
            Reply::Private(card) | Reply::Public(card, _) => Message::of(card),
            Reply::File(card, file) => Message::with_file(card, file),
            Reply::Rewire(rows) => Message::controls(rows),
            Reply::Form(_) | Reply::Repeat => Message::of(&Card::done()),
        };
        (reply, message)
    }

    async fn at_once(&self, reply: &Reply, message: Message) -> Result<(), Failure> {
        let (kind, message) = match reply {
            Reply::Private(_) if self.from_private => (Kind::Update, message),
            Reply::Private(_) | Reply::File(..) => (Kind::Message, message.private()),
            Reply::Public(..) => (Kind::Message, message),
            Reply::Rewire(_) => (Kind::Update, message),
            Reply::Form(form) => return self.respond(Kind::Modal, wire::modal(form)).await,
            Reply::Repeat => return Ok(()),
        };
        self.respond_with(kind, &message, message.files()).await
    }

    /// Filling in a deferred reply notifies nobody, so news is left to the outbox.
    async fn late(&self, reply: &Reply, message: Message) -> Result<(), Failure> {
        let (filling, follow_up) = match reply {
            Reply::Private(_) | Reply::File(..) => (message, None),
            Reply::Form(_) => (Message::of(&Denial::Broken.card(&[])), None),
            Reply::Public(_, None) => (Message::of(&Card::done()), Some(message)),
            Reply::Public(..) | Reply::Rewire(_) | Reply::Repeat => (Message::of(&Card::done()), None),
        };
        call(self.http.edit_original_interaction_response(&self.token, &filling, filling.files())).await?;
        if let Some(message) = follow_up {
            call(self.http.create_followup_message(&self.token, &message, message.files())).await?;
        }
        Ok(())
    }
}
