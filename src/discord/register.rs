//! Telling Discord the commands, which are made from the shared list.

use std::time::Duration;

use serenity::all::{
    ChannelType, CommandOptionType, CommandType, CreateCommand, CreateCommandOption, Http,
    InstallationContext, InteractionContext,
};

use super::connection::{Error, call_within, persistently};
use crate::commands::{self, Command, Kind, Opt};

/// Discord may take far longer over this than over anything else.
const TIMEOUT: Duration = Duration::from_mins(1);

/// The bot serves meanwhile, and if they are refused, with whatever commands Discord had before.
pub async fn commands(http: &Http) -> Result<(), Error> {
    let all = all();
    match persistently("register the commands", || call_within(TIMEOUT, http.create_global_commands(&all)))
        .await
    {
        Err(failure) if failure.status == Some(401) => return Err(Error::WrongToken),
        Err(failure) if !failure.is_only_unread() => {
            tracing::error!(
                "Discord would not register the commands, so those that it had before stay: {failure}"
            )
        }
        _ => {}
    }
    Ok(())
}

fn all() -> Vec<CreateCommand> {
    let on_messages = commands::all().filter(|command| command.is_on_messages());
    let on_messages = on_messages.map(|command| base(command.name, false).kind(CommandType::Message));
    let leaves = leaves("").map(|(name, command)| {
        base(name, command.does.works_in_private())
            .description(command.about)
            .set_options(options(command).collect())
    });
    let groups =
        groups("").map(|(own, name, about)| base(own, false).description(about).set_options(within(name)));
    leaves.chain(groups).chain(on_messages).collect()
}

fn base(name: &str, works_in_private: bool) -> CreateCommand {
    let contexts =
        [InteractionContext::Guild].into_iter().chain(works_in_private.then_some(InteractionContext::BotDm));
    CreateCommand::new(name).contexts(contexts.collect()).integration_types(vec![InstallationContext::Guild])
}

/// The last word of a name, if the rest is `parent`.
fn inside(parent: &str, name: &'static str) -> Option<&'static str> {
    let (group, own) = name.rsplit_once(' ').unwrap_or(("", name));
    (group == parent).then_some(own)
}

fn leaves(parent: &str) -> impl Iterator<Item = (&'static str, &'static Command)> {
    let typed = commands::all().filter(|command| !command.is_on_messages());
    typed.filter_map(move |command| Some((inside(parent, command.name)?, command)))
}

fn groups(parent: &str) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    commands::GROUPS.iter().filter_map(move |&(name, about)| Some((inside(parent, name)?, name, about)))
}

fn within(parent: &str) -> Vec<CreateCommandOption> {
    let leaves = leaves(parent).map(|(name, command)| {
        CreateCommandOption::new(CommandOptionType::SubCommand, name, command.about)
            .set_sub_options(options(command))
    });
    let groups = groups(parent).map(|(own, name, about)| {
        CreateCommandOption::new(CommandOptionType::SubCommandGroup, own, about).set_sub_options(within(name))
    });
    leaves.chain(groups).collect()
}

fn options(command: &Command) -> impl Iterator<Item = CreateCommandOption> {
    command.options.iter().map(option)
}

fn option(option: &Opt) -> CreateCommandOption {
    let kind = match option.kind {
        Kind::Pick | Kind::Name(_) | Kind::Text | Kind::Message => CommandOptionType::String,
        Kind::Number => CommandOptionType::Integer,
        Kind::Flag => CommandOptionType::Boolean,
        Kind::User => CommandOptionType::User,
        Kind::Role => CommandOptionType::Role,
        Kind::File => CommandOptionType::Attachment,
        Kind::Channel => CommandOptionType::Channel,
    };
    let postable =
        [ChannelType::Text, ChannelType::News, ChannelType::PublicThread, ChannelType::PrivateThread];
    CreateCommandOption::new(kind, option.name, option.about)
        .required(option.required)
        .set_autocomplete(matches!(option.kind, Kind::Pick | Kind::Name(_)))
        .channel_types(postable.into_iter().filter(|_| option.kind == Kind::Channel).collect())
}
