//! Discord's interactions as the table's requests.

use crate::names;
use serenity::all::{
    self as discord, ActionRowComponent, ButtonKind, ChannelType, ComponentInteractionDataKind, MessageFlags,
    Permissions, ResolvedOption, ResolvedTarget, ResolvedValue,
};

use super::Bot;
use crate::address::Control;
use crate::commands::{self, Options, Quotation, Upload, Value};
use crate::ids::{ChannelId, MessageId, Person, RequestId, RoleId, ServerId, Time, UserId};
use crate::table::{Input, Member, Request, Source};
use crate::view::Permission;

/// A request, with what it takes to answer it.
pub struct Incoming {
    pub id: discord::InteractionId,
    pub token: String,
    pub may_attach: bool,
    /// Whether it is in a private thread, where the bot can post only if it is a member.
    pub needs_membership: bool,
    /// The controls of its message, if it is a pick from a menu.
    pub menu: Option<Vec<discord::ActionRow>>,
    pub request: Request,
}

/// The three kinds of interaction have the same fields and no type in common.
macro_rules! incoming {
    ($bot:expr, $interaction:expr, $member:expr, $input:expr, $message:expr) => {
        Incoming {
            id: $interaction.id,
            token: $interaction.token.clone(),
            may_attach: $interaction
                .app_permissions
                .is_none_or(|granted| granted.administrator() || granted.attach_files()),
            needs_membership: $interaction
                .channel
                .as_ref()
                .is_some_and(|it| it.kind == ChannelType::PrivateThread)
                && !$interaction.app_permissions.is_some_and(|it| it.administrator() || it.manage_threads()),
            menu: None,
            request: Request {
                id: RequestId($interaction.id.into()),
                at: $bot.now(),
                member: member(&$interaction.user, $member),
                server: $interaction.guild_id.map(|id| ServerId(id.into())),
                channel: ChannelId($interaction.channel_id.into()),
                is_in_thread: is_a_thread($interaction.channel.as_ref()),
                lacks: lacks($interaction.app_permissions, is_a_thread($interaction.channel.as_ref())),
                attachment_limit: crate::limits::ATTACHMENT_BYTES
                    .min($interaction.attachment_size_limit as usize),
                input: $input,
                mentioned: Vec::new(),
                source: $message.map(source),
            },
        }
    };
}

/// A command that is not on our list becomes a press of no button, which the table refuses.
pub fn command(bot: &Bot, interaction: &discord::CommandInteraction) -> Incoming {
    let (mut name, mut options) = (interaction.data.name.clone(), interaction.data.options());
    while let Some(ResolvedOption {
        name: own,
        value: ResolvedValue::SubCommand(inner) | ResolvedValue::SubCommandGroup(inner),
        ..
    }) = options.first_mut()
    {
        name = format!("{name} {own}");
        options = std::mem::take(inner);
    }
    let command = commands::all().find(|command| commands::is_called(command, &name));
    let typed =
        options.iter().filter_map(|option| Some((option.name.to_owned(), value(bot, &option.value)?)));
    let quoted = interaction.data.target().and_then(|target| match target {
        ResolvedTarget::Message(message) => {
            Some(("message".to_owned(), Value::Message(quotation(bot, message))))
        }
        _ => None,
    });
    let options = Options(typed.chain(quoted).collect());
    let input = command.map_or(Input::Press(Control::default()), |command| Input::Command(command, options));
    let mut incoming = incoming!(bot, interaction, interaction.member.as_deref(), input, None);
    incoming.request.mentioned = resolved(&interaction.data.resolved);
    incoming
}

pub fn press(bot: &Bot, interaction: &discord::ComponentInteraction) -> Incoming {
    let address = match &interaction.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned().unwrap_or_default(),
        _ => interaction.data.custom_id.clone(),
    };
    let is_a_pick = matches!(interaction.data.kind, ComponentInteractionDataKind::StringSelect { .. });
    Incoming {
        menu: is_a_pick.then(|| interaction.message.components.clone()),
        ..incoming!(
            bot,
            interaction,
            interaction.member.as_ref(),
            Input::Press(Control::read(&address)),
            Some(&*interaction.message)
        )
    }
}

pub fn submission(bot: &Bot, interaction: &discord::ModalInteraction) -> Incoming {
    let text = |component: &ActionRowComponent| match component {
        ActionRowComponent::InputText(input) => {
            Some((input.custom_id.clone(), input.value.clone().unwrap_or_default()))
        }
        _ => None,
    };
    let texts = interaction.data.components.iter().flat_map(|row| &row.components).filter_map(text).collect();
    incoming!(
        bot,
        interaction,
        interaction.member.as_ref(),
        Input::Submit(Control::read(&interaction.data.custom_id), texts),
        interaction.message.as_deref()
    )
}

/// The names of whatever a command's options mention.
fn resolved(data: &discord::CommandDataResolved) -> Vec<(i64, String)> {
    let nickname = |id| data.members.get(id).and_then(|member| member.nick.as_deref());
    let users = data.users.iter().map(|(id, user)| (id.get(), nickname(id).unwrap_or(user.display_name())));
    let roles = data.roles.iter().map(|(id, role)| (id.get(), role.name.as_str()));
    let channels =
        data.channels.iter().filter_map(|(id, channel)| Some((id.get(), channel.name.as_deref()?)));
    let own = users.chain(roles).chain(channels).map(|(id, name)| (id as i64, names::one_line(name)));
    own.chain(data.messages.values().flat_map(|message| mentioned(&message.mentions))).collect()
}

pub fn mentioned(users: &[discord::User]) -> Vec<(i64, String)> {
    let name = |user: &discord::User| {
        names::one_line(user.member.as_ref().and_then(|it| it.nick.as_deref()).unwrap_or(user.display_name()))
    };
    users.iter().map(|user| (user.id.into(), name(user))).collect()
}

/// A message from a webhook was sent for someone, under a character's name. The bot's own replies are a webhook's too.
pub fn quotation(bot: &Bot, message: &discord::Message) -> Quotation {
    let name =
        message.member.as_ref().and_then(|it| it.nick.as_deref()).unwrap_or(message.author.display_name());
    let is_a_proxy = message.webhook_id.is_some() && message.author.id != bot.user();
    Quotation {
        id: MessageId(message.id.into()),
        author: Person { id: UserId(message.author.id.into()), name: names::one_line(name) },
        at: Time((message.timestamp.unix_timestamp_nanos() / 1_000_000) as i64),
        text: message.content.clone(),
        speaker: is_a_proxy.then(|| names::one_line(name)),
    }
}

fn value(bot: &Bot, value: &ResolvedValue) -> Option<Value> {
    let user = |id: discord::UserId, name: &str, is_bot| match id == bot.user() {
        true => Value::User { person: Person::computer(), is_bot: false },
        false => {
            Value::User { person: Person { id: UserId(id.into()), name: names::one_line(name) }, is_bot }
        }
    };
    Some(match value {
        ResolvedValue::String(text) | ResolvedValue::Autocomplete { value: text, .. } => {
            Value::Text((*text).to_owned())
        }
        ResolvedValue::Integer(number) => Value::Number(*number),
        ResolvedValue::Boolean(flag) => Value::Flag(*flag),
        ResolvedValue::User(who, member) => user(
            who.id,
            member.and_then(|member| member.nick.as_deref()).unwrap_or(who.display_name()),
            who.bot,
        ),
        ResolvedValue::Attachment(file) => Value::File(Upload {
            name: file.filename.clone(),
            size: file.size as usize,
            location: file.url.clone(),
            bytes: None,
        }),
        ResolvedValue::Role(role) => Value::Role(RoleId(role.id.into())),
        ResolvedValue::Channel(channel) => Value::Channel(ChannelId(channel.id.into())),
        ResolvedValue::Unresolved(discord::Unresolved::User(id)) => user(*id, "", false),
        ResolvedValue::Unresolved(discord::Unresolved::RoleId(id)) => Value::Role(RoleId((*id).into())),
        ResolvedValue::Unresolved(discord::Unresolved::Channel(id)) => {
            Value::Channel(ChannelId((*id).into()))
        }
        _ => return None,
    })
}

fn member(user: &discord::User, member: Option<&discord::Member>) -> Member {
    let manager = Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR;
    Member {
        person: Person {
            id: UserId(user.id.into()),
            name: names::one_line(member.map_or(user.display_name(), discord::Member::display_name)),
        },
        roles: member.iter().flat_map(|member| &member.roles).map(|&role| RoleId(role.into())).collect(),
        manages_server: member
            .and_then(|member| member.permissions)
            .is_some_and(|granted| granted.intersects(manager)),
    }
}

fn is_a_thread(channel: Option<&discord::PartialChannel>) -> bool {
    channel.is_some_and(|channel| {
        matches!(
            channel.kind,
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
        )
    })
}

fn lacks(granted: Option<Permissions>, in_thread: bool) -> Vec<Permission> {
    let Some(granted) = granted.filter(|granted| !granted.administrator()) else { return Vec::new() };

    let sending = match in_thread {
        true => (Permissions::SEND_MESSAGES_IN_THREADS, Permission::SendMessagesInThreads),
        false => (Permissions::SEND_MESSAGES, Permission::SendMessages),
    };
    let needed = [
        (Permissions::VIEW_CHANNEL, Permission::ViewChannel),
        sending,
        (Permissions::EMBED_LINKS, Permission::EmbedLinks),
    ];
    needed.into_iter().filter(|&(bit, _)| !granted.contains(bit)).map(|(_, permission)| permission).collect()
}

fn source(message: &discord::Message) -> Source {
    let address = |component: &ActionRowComponent| match component {
        ActionRowComponent::Button(discord::Button {
            data: ButtonKind::NonLink { custom_id, .. }, ..
        }) => Some(custom_id.clone()),
        _ => None,
    };
    Source {
        id: MessageId(message.id.into()),
        is_private: message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
        buttons: message
            .components
            .iter()
            .flat_map(|row| &row.components)
            .filter_map(address)
            .map(|it| Control::read(&it))
            .collect(),
    }
}
