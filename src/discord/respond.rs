//! Answering an interaction: directly after the commit, or by deferring if that is slow to come.

use std::time::Duration;

use serde::Serialize;
use serde_json::json;
use serenity::all::{
    ActionRow, AutocompleteChoice, Builder, CommandInteraction, CreateAutocompleteResponse,
    CreateInteractionResponse, Http, InteractionId, LightMethod, MessageFlags, Request, Route,
};

use super::connection::{Failure, call, call_within, order};
use super::interaction::{self, Incoming};
use super::wire::{self, Message};
use super::{Bot, attachment};
use crate::commands::Does;
use crate::table::{Input, Reply};
use crate::view::{self, Card, Denial, Permission};
use crate::{chance, ids};

/// Discord gives up on an interaction after three seconds.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// How much longer it may take to find that the answer is a form.
const LAST_CHANCE: Duration = Duration::from_millis(300);

/// Discord's numbers for the kinds of first response that have no file.
#[derive(Clone, Copy)]
enum Kind {
    Deferred = 5,
    Heard = 6,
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
    pub(super) async fn answer(
        &self,
        http: &Http,
        Incoming { id, token, may_attach, needs_membership, menu, request }: Incoming,
    ) {
        let _in_flight = self.answering.token();
        let responder = Responder {
            http,
            id,
            token,
            may_attach,
            from_private: request.source.as_ref().is_some_and(|source| source.is_private),
        };
        // It is kept until a menu has been put right, so that the form which it opened cannot overtake that.
        let held = std::sync::OnceLock::new();
        let reply = async {
            let Some(turn) = self.queues.join(request.member.person.id, request.channel).await else {
                return request.refused(&Denial::Flooding);
            };
            let _turn = if menu.is_some() { held.set(turn).err() } else { Some(turn) };
            let mut served = request.clone();
            if needs_membership && self.is_shut_out(http, request.channel).await {
                served.lacks = vec![Permission::Membership];
            }
            let _slot = if request.is_heavy() { self.heavy.acquire().await.ok() } else { None };
            attachment::fetch_all(&mut served, self.api_url.as_deref()).await;
            let reply = self.at_table(move |table| table.handle(served, &mut *chance::dice())).await;
            reply.unwrap_or_else(|| request.refused(&Denial::Broken))
        };
        // Drawing a picture counts against the deadline too.
        let mut work = std::pin::pin!(async { responder.prepare(reply.await).await });

        let ready = match tokio::time::timeout(DEFER_AFTER, &mut work).await {
            Ok(answer) => Some(answer),
            // A form cannot follow a deferral, and need not: opening one writes nothing.
            Err(_) => {
                let request = request.clone();
                let form = self.at_table(move |table| table.form_for(request));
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
            if failure.is_about_the_content() {
                responder.apologise(&reply, is_direct).await;
            }
        }
        if let (Some(rows), Some(source), Reply::Form(_) | Reply::Private(_) | Reply::File(..)) =
            (&menu, &request.source, &reply)
        {
            match source.id {
                message if !source.is_private => {
                    _ = self.bookkeep(move |table, now| table.refresh(message, now)).await
                }
                _ if matches!(reply, Reply::Form(_)) => responder.restore(rows).await,
                _ => {}
            }
        }
        if let Some(post) = reply.post() {
            let arrived = is_direct && outcome.is_ok();
            self.bookkeep(move |table, now| table.carried(post, arrived, now)).await;
        }
        self.mail.notify_one();
        if matches!(request.input, Input::Command(command, _) if command.does == Does::Setup) {
            self.settings_changed.notify_one();
        }
    }

    /// Discord delivers commands from a private thread that the bot is not in, and then refuses its posts.
    async fn is_shut_out(&self, http: &Http, thread: ids::ChannelId) -> bool {
        let route = Route::ChannelThreadMember { channel_id: (thread.0 as u64).into(), user_id: self.user() };
        let asked = call_within(DEFER_AFTER / 2, http.request(Request::new(route, LightMethod::Get))).await;
        asked.is_err_and(|failure| matches!(failure.status, Some(403 | 404)))
    }

    /// Suggestions cannot be deferred, so there are none if they are slow to come.
    pub(super) async fn suggest(&self, http: &Http, command: &CommandInteraction) {
        let focused = command.data.autocomplete().map(|option| option.name.to_owned()).unwrap_or_default();
        let request = interaction::command(self, command).request;
        let looking = self.at_table(move |table| table.suggest(&request, &focused));
        let found = tokio::time::timeout(DEFER_AFTER, looking).await.ok().flatten().unwrap_or_default();
        let choices = found.into_iter().map(|(shown, value)| AutocompleteChoice::new(shown, value)).collect();
        let response =
            CreateInteractionResponse::Autocomplete(CreateAutocompleteResponse::new().set_choices(choices));
        if let Err(failure) = call(command.create_response(http, response)).await {
            tracing::warn!("could not answer an interaction: {failure}");
        }
    }
}

impl Responder<'_> {
    async fn respond(&self, kind: Kind, data: impl Serialize) -> Result<(), Failure> {
        let body = json!({ "type": kind as u8, "data": data });
        call(self.http.create_interaction_response(self.id, &self.token, &body, Vec::new())).await
    }

    /// A menu keeps its pick until its message is edited, and the same option cannot be picked again while it does.
    async fn restore(&self, rows: &[ActionRow]) {
        let edit = wire::controls(rows);
        if let Err(failure) =
            order(self.http.edit_original_interaction_response(&self.token, &edit, Vec::new())).await
        {
            tracing::warn!("could not reset a menu: {failure}");
        }
    }

    /// Answers after all, when Discord has refused what was in the reply. News goes through the outbox, and a private card keeps
    /// what it can of its controls.
    async fn apologise(&self, reply: &Reply, is_direct: bool) {
        let refused = if let Reply::Private(card) = reply { card } else { &Card::default() };
        for has_controls in [true, false] {
            let card =
                if reply.post().is_some() { Card::done() } else { view::in_place_of(refused, has_controls) };
            let (message, reply) = (Message::of(&card), Reply::Private(card));
            let sent = if is_direct {
                self.at_once(&reply, message).await
            } else {
                self.late(&reply, message).await
            };
            if sent.is_ok() {
                return;
            }
        }
    }

    /// The reply, with the message that carries it.
    async fn prepare(&self, reply: Reply) -> (Reply, Message) {
        let message = match &reply {
            Reply::Private(card) | Reply::Public(card, _) | Reply::Update(card, _) => match self.may_attach {
                true => Message::with_pictures(card).await,
                false => Message::of(card),
            },
            Reply::File(card, files) => Message::with_files(card, files),
            Reply::Form(_) | Reply::Rewire(_) | Reply::Heard | Reply::Repeat => Message::of(&Card::done()),
        };
        (reply, message)
    }

    async fn at_once(&self, reply: &Reply, message: Message) -> Result<(), Failure> {
        use CreateInteractionResponse::{Message as New, UpdateMessage};
        let response = match reply {
            Reply::Private(_) if self.from_private => UpdateMessage(message.response()),
            Reply::Private(_) | Reply::File(..) => New(message.response().ephemeral(true)),
            Reply::Public(..) => New(message.response()),
            Reply::Update(..) => UpdateMessage(message.response()),
            Reply::Rewire(rows) => {
                return self.respond(Kind::Update, wire::controls(wire::components(rows))).await;
            }
            Reply::Heard => return self.respond(Kind::Heard, json!({})).await,
            Reply::Form(form) => return self.respond(Kind::Modal, wire::modal(form)).await,
            Reply::Repeat => return Ok(()),
        };
        call(response.execute(self.http, (self.id, &self.token))).await
    }

    /// Filling in a deferred reply notifies nobody, so news is left to the outbox.
    async fn late(&self, reply: &Reply, message: Message) -> Result<(), Failure> {
        let (filling, follow_up) = match reply {
            Reply::Private(_) | Reply::File(..) => (message, None),
            Reply::Form(_) => (Message::of(&Denial::Broken.card(&[])), None),
            Reply::Public(_, None) => (Message::of(&Card::done()), Some(message)),
            Reply::Public(..) | Reply::Update(..) | Reply::Rewire(_) | Reply::Heard | Reply::Repeat => {
                (Message::of(&Card::done()), None)
            }
        };
        order(filling.late_response().execute(self.http, &self.token)).await?;
        if let Some(message) = follow_up {
            order(message.follow_up().execute(self.http, (None, &self.token))).await?;
        }
        Ok(())
    }
}
