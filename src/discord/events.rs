//! Where each of the gateway's events goes.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};
use serenity::all::{Context, Event, Http, Interaction, RawEventHandler, Ready, UnknownEvent};
use tokio::sync::mpsc::UnboundedSender;

use super::connection::Error;
use super::{Bot, chores, courier, interaction, listen, register};
use crate::chance;
use crate::ids::{ChannelId, ServerId};
use crate::store::Backups;

/// What members dress their profiles in. The bot reads none of it, and serenity refuses a null where Discord may send one.
const ORNAMENTS: [&str; 3] = ["avatar_decoration_data", "collectibles", "primary_guild"];

pub struct Listener {
    bot: Bot,
    backups: Backups,
    fatal: UnboundedSender<Error>,
}

#[serenity::async_trait]
impl RawEventHandler for Listener {
    async fn raw_event(&self, context: Context, event: Event) {
        let (bot, http) = (&self.bot, &context.http);
        let event = if let Event::Unknown(unknown) = event { mended(unknown) } else { event };
        if let Event::Ready(event) = event {
            return self.ready(http, event.ready).await;
        }
        // Each event is a task of its own, and may overtake the one that says who the bot is.
        bot.me.wait().await;
        match event {
            Event::InteractionCreate(event) => match &event.interaction {
                Interaction::Command(command) => bot.answer(http, interaction::command(bot, command)).await,
                Interaction::Autocomplete(command) => bot.suggest(http, command).await,
                Interaction::Component(press) => bot.answer(http, interaction::press(bot, press)).await,
                Interaction::Modal(form) => bot.answer(http, interaction::submission(bot, form)).await,
                _ => {}
            },
            Event::GuildCreate(event) => self.joined(ServerId(event.guild.id.into())).await,
            // One that is unavailable is only having an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.left(ServerId(event.guild.id.into())).await
            }
            Event::ChannelDelete(event) => self.deleted(ChannelId(event.channel.id.into())).await,
            Event::ThreadDelete(event) => self.deleted(ChannelId(event.thread.id.into())).await,
            Event::Unknown(unknown) => self.unread(unknown).await,
            other => listen::hear(bot, other).await,
        }
    }
}

impl Listener {
    pub fn new(bot: Bot, backups: Backups, fatal: UnboundedSender<Error>) -> Self {
        Self { bot, backups, fatal }
    }

    async fn ready(&self, http: &Arc<Http>, ready: Ready) {
        let (bot, shard) = (&self.bot, ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1))));
        let present: HashSet<_> = ready.guilds.iter().map(|guild| ServerId(guild.id.into())).collect();
        let is_present = move |server: ServerId| {
            ((server.0 >> 22) % i64::from(shard.1) == i64::from(shard.0)).then(|| present.contains(&server))
        };
        bot.bookkeep(move |table, now| table.call_the_roll(is_present, now)).await;
        if bot.me.set(ready.user.id).is_ok() {
            tracing::info!("connected as {}", ready.user.name);
            tokio::spawn(courier::run(bot.clone(), Arc::clone(http)));
            chores::start(bot, http, self.backups.clone());
            if let Err(error) = register::commands(http).await {
                let _ = self.fatal.send(error);
            }
        }
    }

    async fn joined(&self, server: ServerId) {
        self.bot.bookkeep(move |table, _| table.server_joined(server)).await;
    }

    async fn left(&self, server: ServerId) {
        self.bot.bookkeep(move |table, now| table.server_left(server, now)).await;
    }

    async fn deleted(&self, channel: ChannelId) {
        self.bot.bookkeep(move |table, now| table.channel_deleted(channel, now, &mut *chance::dice())).await;
    }

    /// Of a server or a channel, the id is all that is needed.
    async fn unread(&self, UnknownEvent { kind, value, .. }: UnknownEvent) {
        match (kind.as_str(), value["id"].as_str().and_then(|id| id.parse().ok())) {
            ("GUILD_CREATE", Some(id)) => self.joined(ServerId(id)).await,
            ("GUILD_DELETE", Some(id)) if value["unavailable"] != true => self.left(ServerId(id)).await,
            ("CHANNEL_DELETE" | "THREAD_DELETE", Some(id)) => self.deleted(ChannelId(id)).await,
            ("READY" | "INTERACTION_CREATE" | "MESSAGE_CREATE" | "MESSAGE_UPDATE", _) => {
                tracing::warn!("could not read a {kind} event from Discord")
            }
            _ => {}
        }
    }
}

/// Serenity passes on as unknown any event that it cannot parse.
fn mended(mut unknown: UnknownEvent) -> Event {
    strip(&mut unknown.value);
    serde_json::from_value(json!({ "t": unknown.kind, "d": unknown.value }))
        .unwrap_or(Event::Unknown(unknown))
}

fn strip(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(strip),
        Value::Object(fields) => {
            fields.retain(|key, _| !ORNAMENTS.contains(&key.as_str()));
            fields.values_mut().for_each(strip);
        }
        _ => {}
    }
}
