//! Poise's commands, built at run time from the shared list.

use poise::{ApplicationContext, BoxFuture, CommandParameter};
use serenity::all::{
    AutocompleteChoice, ChannelType, CommandOptionType, CreateAutocompleteResponse, CreateCommandOption,
    InteractionContext, ResolvedValue,
};

use super::connection::Failure;
use super::{Bot, interaction};
use crate::commands::{self, Command, Kind, Opt};

type PoiseCommand = poise::Command<Bot, Failure>;
type Context<'a> = ApplicationContext<'a, Bot, Failure>;

pub fn commands() -> Vec<PoiseCommand> {
    let on_messages =
        commands::all().filter(|command| command.is_on_messages()).map(|command| PoiseCommand {
            slash_action: None,
            context_menu_action: Some(poise::ContextMenuCommandAction::Message(|context, _| run(context))),
            custom_data: Box::new(command),
            ..base(command.name, command.about)
        });
    within("").into_iter().chain(on_messages).collect()
}

/// The commands and groups directly inside the group `parent`.
fn within(parent: &str) -> Vec<PoiseCommand> {
    let inside = |name: &'static str| {
        let (group, own) = name.rsplit_once(' ').unwrap_or(("", name));
        (group == parent).then_some(own)
    };
    let leaves = commands::all()
        .filter(|command| !command.is_on_messages())
        .filter_map(|command| Some(leaf(inside(command.name)?, command)));
    let groups = commands::GROUPS.iter().filter_map(|&(name, about)| {
        inside(name).map(|own| PoiseCommand { subcommands: within(name), ..base(own, about) })
    });
    leaves.chain(groups).collect()
}

fn base(name: &'static str, about: &'static str) -> PoiseCommand {
    PoiseCommand {
        name: name.into(),
        description: Some(about.into()),
        slash_action: Some(run),
        interaction_context: Some(vec![InteractionContext::Guild]),
        ..Default::default()
    }
}

fn leaf(name: &'static str, command: &'static Command) -> PoiseCommand {
    let mut leaf = PoiseCommand {
        parameters: command.options.iter().map(parameter).collect(),
        custom_data: Box::new(command),
        ..base(name, command.about)
    };
    if command.does.works_in_private() {
        leaf.interaction_context = Some(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    }
    leaf
}

fn parameter(option: &Opt) -> CommandParameter<Bot, Failure> {
    let type_setter: fn(CreateCommandOption) -> CreateCommandOption = match option.kind {
        Kind::Pick | Kind::Name(_) | Kind::Text | Kind::Message => {
            |builder| builder.kind(CommandOptionType::String)
        }
        Kind::Number => |builder| builder.kind(CommandOptionType::Integer),
        Kind::Flag => |builder| builder.kind(CommandOptionType::Boolean),
        Kind::User => |builder| builder.kind(CommandOptionType::User),
        Kind::Role => |builder| builder.kind(CommandOptionType::Role),
        Kind::File => |builder| builder.kind(CommandOptionType::Attachment),
        Kind::Channel => |builder| builder.kind(CommandOptionType::Channel),
    };
    let postable =
        [ChannelType::Text, ChannelType::News, ChannelType::PublicThread, ChannelType::PrivateThread];
    CommandParameter {
        name: option.name.into(),
        name_localizations: Default::default(),
        description: Some(option.about.into()),
        description_localizations: Default::default(),
        required: option.required,
        channel_types: (option.kind == Kind::Channel).then(|| postable.to_vec().into()),
        choices: Default::default(),
        type_setter: Some(type_setter),
        autocomplete_callback: matches!(option.kind, Kind::Pick | Kind::Name(_)).then_some(suggest as _),
        __non_exhaustive: (),
    }
}

fn incoming(context: Context) -> interaction::Incoming {
    interaction::command(
        context.data(),
        context.interaction,
        context.command().custom_data.downcast_ref().copied(),
        context.args,
    )
}

fn run(context: Context<'_>) -> BoxFuture<'_, Result<(), poise::FrameworkError<'_, Bot, Failure>>> {
    Box::pin(async move {
        context.data().answer(&context.framework.serenity_context.http, incoming(context)).await;
        Ok(())
    })
}

fn suggest<'a>(context: Context<'a>, _typed: &'a str) -> BoxFuture<'a, CreateAutocompleteResponse> {
    let focused =
        context.args.iter().find(|option| matches!(option.value, ResolvedValue::Autocomplete { .. }));
    let (focused, request) =
        (focused.map(|option| option.name.to_owned()).unwrap_or_default(), incoming(context).request);
    Box::pin(async move {
        let looking = context.data().at_table(move |table| table.suggest(&request, &focused));
        // Suggestions cannot be deferred, so there are none if they are slow to come.
        let found = tokio::time::timeout(super::respond::DEFER_AFTER, looking)
            .await
            .ok()
            .flatten()
            .unwrap_or_default();
        CreateAutocompleteResponse::new().set_choices(
            found.into_iter().map(|(shown, value)| AutocompleteChoice::new(shown, value)).collect(),
        )
    })
}
