//! The bot's life: connect, register the commands, answer until told to stop, and finish what is in flight.

use std::sync::{Arc, Once};
use std::time::Duration;

use serenity::all::{
    ClientBuilder, ConnectionStage, Context, CreateAllowedMentions, Event, EventHandler, FullEvent,
    GatewayError, Interaction, RawEventHandler, ShardManager, ShardStageUpdateEvent,
};
use tokio::sync::{mpsc, oneshot};

use super::connection::{Error, Failure, call, http};
use super::{Bot, chores, courier, gateway, interaction, listen, register};
use crate::settings::Settings;
use crate::store::Backups;
use crate::table::Table;

/// How long a shutdown waits for the answers and posts that are on their way.
const GRACE: Duration = Duration::from_secs(5);

/// A batch of steps cannot be larger than this, and each thread costs memory.
const TABLE_THREADS: usize = 16;

pub fn serve(settings: &Settings, table: Table) -> Result<(), Error> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(TABLE_THREADS)
        .build()?;
    let api_url = settings.api_url.as_deref().map(Arc::from);
    let (clock, me) = (settings.clock.as_deref().map(Arc::from), Default::default());
    let bot = Bot {
        table: Arc::new(table),
        api_url,
        clock,
        me,
        mail: Arc::default(),
        settings_changed: Arc::default(),
        answering: Default::default(),
        queues: Arc::default(),
    };
    let outcome = runtime.block_on(run(settings, bot));
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

async fn run(settings: &Settings, bot: Bot) -> Result<(), Error> {
    // Before any interaction can come: a post that a new reply is carrying would be sent twice.
    bot.bookkeep(Table::release_posts).await;
    let (mut stopped, has_started) = (std::pin::pin!(stop_signal()), Arc::new(Once::new()));
    loop {
        let (http, intents) = (http(settings)?, listen::intents(&bot).await);
        let (url, shards) = tokio::select! {
            approached = gateway::approach(&http) => approached?,
            () = &mut stopped => return Ok(()),
        };
        let (fatal, mut fatalities) = mpsc::unbounded_channel();
        let framework =
            framework(bot.clone(), settings.backups.clone(), fatal.clone(), Arc::clone(&has_started));
        let client = ClientBuilder::new_with_http(http, intents).framework(framework);
        let client = client.event_handler(LoginCount { logins: Default::default(), shards, fatal });
        let mut client = call(client.raw_event_handler(Unparsed).into_future()).await?;
        // If its own look-up failed, serenity has silently fallen back on Discord's address.
        *client.ws_url.lock().await = url;
        let manager = Arc::clone(&client.shard_manager);
        let outcome = tokio::select! {
            ended = client.start_shards(shards) => match ended {
                Err(serenity::Error::Gateway(GatewayError::DisallowedGatewayIntents)) if !intents.is_empty() => {
                    tracing::error!("Discord does not let this bot read messages, so no server listens any more. Turn on Message Content Intent on its Bot page.");
                    bot.bookkeep(Table::stop_listening).await;
                    None
                }
                ended => Some(ended.map_err(|error| Failure::from(error).into())),
            },
            Some(error) = fatalities.recv() => Some(Err(error)),
            error = gateway::closed_for_good() => Some(Err(error)),
            () = &mut stopped => Some(Ok(())),
            () = listen::outdated(&bot, intents) => None,
        };
        if let Some(outcome) = outcome {
            finish(&bot, &manager).await;
            return outcome;
        }
        hang_up(&manager).await;
    }
}

/// A shard that has been closed for good never answers.
async fn hang_up(manager: &ShardManager) {
    let _ = tokio::time::timeout(Duration::from_secs(1), manager.shutdown_all()).await;
}

async fn finish(bot: &Bot, manager: &ShardManager) {
    bot.answering.close();
    let finished = async {
        bot.answering.wait().await;
        courier::idle(bot).await
    };
    // After some close codes a shard spins without yielding, which can stop the runtime's timers. The empty task wakes
    // another worker, if there is one, and the deadline is kept by a thread.
    tokio::spawn(async {});
    let (expire, deadline) = oneshot::channel();
    std::thread::spawn(|| {
        std::thread::sleep(GRACE);
        expire.send(())
    });
    tokio::select! {
        _ = async { tokio::join!(hang_up(manager), finished) } => {}
        _ = deadline => {}
    }
}

fn framework(
    bot: Bot,
    backups: Backups,
    fatal: mpsc::UnboundedSender<Error>,
    has_started: Arc<Once>,
) -> poise::Framework<Bot, Failure> {
    let options = poise::FrameworkOptions {
        commands: register::commands(),
        allowed_mentions: Some(CreateAllowedMentions::new()),
        prefix_options: poise::PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
        event_handler: |framework, event| Box::pin(on_event(framework, event)),
        on_error: |error| Box::pin(on_error(error)),
        ..Default::default()
    };
    let builder = poise::Framework::builder().options(options).initialize_owners(false);
    let builder = builder.setup(move |context, ready, framework| {
        Box::pin(async move {
            context.http.set_application_id(ready.application.id);
            let bot = Bot { me: ready.user.id, ..bot };
            let commands = poise::builtins::create_application_commands(&framework.options().commands);
            // An error returned from here would leave the bot connected and deaf.
            if let Err(failure) = call(context.http.create_global_commands(&commands)).await {
                let _ = fatal.send(if failure.status == Some(401) {
                    Error::WrongToken
                } else {
                    Error::Commands(failure.to_string())
                });
            } else {
                tracing::info!("connected as {}", ready.user.name);
                has_started.call_once(|| {
                    tokio::spawn(courier::run(bot.clone(), Arc::clone(&context.http)));
                    chores::start(&bot, backups);
                });
            }
            Ok(bot)
        })
    });
    builder.build()
}

async fn on_event(
    framework: poise::FrameworkContext<'_, Bot, Failure>,
    event: &FullEvent,
) -> Result<(), Failure> {
    let (bot, http) = (framework.user_data, &framework.serenity_context.http);
    match event {
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            bot.answer(http, interaction::press(bot, press)).await
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            bot.answer(http, interaction::submission(bot, form)).await
        }
        _ => listen::hear(bot, event).await,
    }
    Ok(())
}

async fn on_error(error: poise::FrameworkError<'_, Bot, Failure>) {
    match error {
        // A client that has yet to hear that a command was removed.
        poise::FrameworkError::UnknownInteraction { framework, interaction: unknown, .. } => {
            framework
                .user_data
                .answer(
                    &framework.serenity_context.http,
                    interaction::command(framework.user_data, unknown, None, &[]),
                )
                .await;
        }
        other => tracing::error!("{other}"),
    }
}

struct LoginCount {
    logins: gateway::Logins,
    shards: u32,
    fatal: mpsc::UnboundedSender<Error>,
}

#[serenity::async_trait]
impl EventHandler for LoginCount {
    async fn shard_stage_update(&self, _: Context, change: ShardStageUpdateEvent) {
        if change.new == ConnectionStage::Identifying && self.logins.are_too_many(self.shards) {
            let _ = self.fatal.send(Error::Relapsing);
        }
    }
}

/// Serenity drops an event that it cannot parse without a word, and its user gets no answer.
struct Unparsed;

#[serenity::async_trait]
impl RawEventHandler for Unparsed {
    async fn raw_event(&self, _: Context, event: Event) {
        if let Event::Unknown(unknown) = event {
            tracing::warn!("could not read a {} event from Discord", unknown.kind);
        }
    }
}

#[cfg(unix)]
async fn stop_signal() {
    use tokio::signal::unix::{SignalKind, signal};
    let terminated = async { signal(SignalKind::terminate()).ok()?.recv().await };
    tokio::select! {
        Some(()) = terminated => {}
        Ok(()) = tokio::signal::ctrl_c() => {}
        else => std::future::pending().await,
    }
}

#[cfg(not(unix))]
async fn stop_signal() {
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}
