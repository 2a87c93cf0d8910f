//! Hearing what people type. That takes a privileged intent, which is asked for only while some server wants it.

use serenity::all::{ChannelId, Event, GatewayIntents, GuildId, Message, MessageId};

use super::{Bot, interaction};
use crate::ids;
use crate::table::Overheard;

/// Interactions need none at all. `GUILDS` tells of a server that removes the bot, and of a channel that is deleted.
pub async fn intents(bot: &Bot) -> GatewayIntents {
    match bot.bookkeep(|table, _| table.is_listening()).await {
        Some(true) => {
            GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGES | GatewayIntents::MESSAGE_CONTENT
        }
        _ => GatewayIntents::GUILDS,
    }
}

/// Returns when the bot has to log in again, with other intents than these.
pub async fn outdated(bot: &Bot, asked: GatewayIntents) {
    loop {
        bot.settings_changed.notified().await;
        if intents(bot).await != asked {
            return;
        }
    }
}

pub async fn hear(bot: &Bot, event: Event) {
    let deleted = |id: MessageId| Overheard::Deleted(ids::MessageId(id.into()));
    match event {
        Event::MessageCreate(event) => written(bot, &event.message).await,
        Event::MessageUpdate(event) if event.content.is_some() && event.author.is_some() => {
            let mut message = Message::default();
            event.apply_to_message(&mut message);
            written(bot, &message).await
        }
        Event::MessageDelete(event) => {
            pass_on(bot, event.guild_id, event.channel_id, deleted(event.message_id)).await
        }
        Event::MessageDeleteBulk(event) => {
            for id in event.ids {
                pass_on(bot, event.guild_id, event.channel_id, deleted(id)).await
            }
        }
        _ => {}
    }
}

async fn written(bot: &Bot, message: &Message) {
    let quotation = interaction::quotation(bot, message);
    if !message.author.bot || quotation.speaker.is_some() {
        let heard = Overheard::Written(quotation, interaction::mentioned(&message.mentions));
        pass_on(bot, message.guild_id, message.channel_id, heard).await
    }
}

async fn pass_on(bot: &Bot, server: Option<GuildId>, channel: ChannelId, heard: Overheard) {
    let (Some(server), _in_flight) = (server, bot.answering.token()) else { return };
    let (server, channel) = (ids::ServerId(server.into()), ids::ChannelId(channel.into()));
    bot.bookkeep(move |table, now| table.overhear(server, channel, heard, now)).await;
}
