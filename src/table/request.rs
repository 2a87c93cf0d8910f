//! What a front end sends to the table, and what it gets back.

use crate::address::CampaignPress;
use crate::address::{Address, ChapterPress, Control, Erasure, SeasonPress};
use crate::commands::InCampaign;
use crate::commands::{Command, Does, InSeason, Kind, Options, Value};
use crate::ids::{ChannelId, MessageId, Person, PostId, RequestId, RoleId, ServerId, Time};
use crate::view::{Card, Denial, Download, Form, Permission, Row};

#[derive(Clone)]
pub struct Request {
    pub id: RequestId,
    pub at: Time,
    pub member: Member,
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub is_in_thread: bool,
    /// What the bot needs in this channel and has not been given.
    pub lacks: Vec<Permission>,
    /// The most bytes that a file in the reply may have.
    pub attachment_limit: usize,
    pub input: Input,
    /// The members, roles and channels that its text mentions, by id.
    pub mentioned: Vec<(i64, String)>,
    /// The message whose control was used, if any.
    pub source: Option<Source>,
}

#[derive(Clone)]
pub struct Member {
    pub person: Person,
    pub roles: Vec<RoleId>,
    pub manages_server: bool,
}

#[derive(Clone)]
pub enum Input {
    Command(&'static Command, Options),
    /// A button or a menu option.
    Press(Control),
    /// A form, with the text of each input by id.
    Submit(Control, Vec<(String, String)>),
}

#[derive(Clone)]
pub struct Source {
    pub id: MessageId,
    pub is_private: bool,
    pub buttons: Vec<Control>,
}

#[derive(Debug)]
pub enum Reply {
    /// For the requester's eyes only. It takes the place of a private source.
    Private(Card),
    /// For the channel. A card that is also in the outbox comes with its id, to report back on.
    Public(Card, Option<PostId>),
    Form(Form),
    /// A private card, with files.
    File(Card, Vec<Download>),
    /// The source keeps its text and gets these controls. The news goes through the outbox.
    Rewire(Vec<Row>),
    /// The source becomes this card, which is also in the outbox, to report back on.
    Update(Card, PostId),
    /// Nothing but that it was heard. The news goes through the outbox.
    Heard,
    /// This request has been served before.
    Repeat,
}

impl Reply {
    pub(super) fn card_mut(&mut self) -> Option<&mut Card> {
        match self {
            Self::Private(card) | Self::Public(card, _) | Self::File(card, _) | Self::Update(card, _) => {
                Some(card)
            }
            Self::Form(_) | Self::Rewire(_) | Self::Heard | Self::Repeat => None,
        }
    }

    /// The row of the outbox that it is carrying.
    pub fn post(&self) -> Option<PostId> {
        if let Self::Public(_, Some(post)) | Self::Update(_, post) = self { Some(*post) } else { None }
    }
}

impl Request {
    /// Everyone and everything that it names, by id.
    pub(super) fn names(&self) -> impl Iterator<Item = (i64, &str)> {
        let options = if let Input::Command(_, options) = &self.input { &options.0[..] } else { &[] };
        let given = options.iter().filter_map(|(_, value)| {
            if let Value::User { person, .. } = value { Some(person) } else { None }
        });
        let people = given.chain([&self.member.person]).map(|person| (person.id.0, &person.name));
        let all = self.mentioned.iter().map(|(id, name)| (*id, name)).chain(people);
        all.filter(|(id, name)| *id > 0 && !name.is_empty()).map(|(id, name)| (id, name.as_str()))
    }

    fn does(&self) -> Option<Does> {
        if let Input::Command(command, _) = self.input { Some(command.does) } else { None }
    }

    fn pressed(&self) -> Option<&Address> {
        if let Input::Press(control) = &self.input { control.address.as_ref() } else { None }
    }

    /// No card names a voter, and whoever is being forgotten must leave nothing.
    pub(super) fn is_nameless(&self) -> bool {
        matches!(self.pressed(), Some(Address::Vote { .. }))
            || matches!(self.does(), Some(Does::ForgetMe | Does::ForgetServer))
    }

    pub(super) fn only_looks(&self) -> bool {
        use Does::*;
        let is_a_look = |does| {
            matches!(
                does,
                Roll | Status | Sheet | ActFor | DownloadFile | ListFiles | Waiting | Log | Help | Rules
            ) || matches!(does, Season(InSeason::Show | InSeason::Export))
                || does == Campaign(InCampaign::Show)
        };
        let is_kept = matches!(&self.input, Input::Command(_, options) if options.flag("gm") == Some(true));
        self.does().is_some_and(is_a_look) && !is_kept || self.pressed().is_some_and(Address::only_looks)
    }

    /// What it confirms the erasure of.
    pub(super) fn erasure(&self) -> Option<Erasure> {
        if let Address::Forget(erasure) = self.pressed()? { Some(*erasure) } else { None }
    }

    /// Whether it may keep a thread busy for long.
    pub fn is_heavy(&self) -> bool {
        matches!(self.does(), Some(Does::SetLook | Does::Log | Does::Season(InSeason::Export)))
            || matches!(&self.input, Input::Command(command, options) if command.takes_a_file() || options.get("portrait").is_some())
            || matches!(
                self.pressed(),
                Some(
                    Address::Log { .. }
                        | Address::Export { .. }
                        | Address::Forget(_)
                        | Address::Chapter(_, ChapterPress::Page(_) | ChapterPress::Export(_))
                        | Address::Season(_, SeasonPress::Export(_))
                        | Address::Campaign(_, CampaignPress::Export(_) | CampaignPress::Book(..))
                )
            )
    }

    /// The free text that came with it.
    pub(super) fn written(&self) -> Vec<String> {
        match &self.input {
            Input::Command(command, _) if command.does == Does::Roll => Vec::new(),
            Input::Command(command, options) => command
                .options
                .iter()
                .filter(|option| option.kind == Kind::Text)
                .filter_map(|option| options.text(option.name))
                .collect(),
            Input::Press(_) => Vec::new(),
            Input::Submit(_, texts) => {
                texts.iter().map(|(_, text)| text.clone()).filter(|text| !text.trim().is_empty()).collect()
            }
        }
    }

    pub fn refused(&self, denial: &Denial) -> Reply {
        Reply::Private(denial.card(&self.written()).fitted())
    }
}
