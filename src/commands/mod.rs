//! Every command, declared once as data. Discord registers this list and the terminal reads it.

mod anyone;
mod campaign;
mod gm;
mod making;
mod optional;
mod options;
mod paper;
mod player;
mod season;

pub use anyone::COMMANDS as FOR_ANYONE;
pub use campaign::{InCampaign, PREMISES};
pub use gm::COMMANDS as FOR_GMS;
pub use making::Make;
pub use optional::COMMANDS as FOR_OPTIONAL_RULES;
pub use options::{Options, Quotation, Upload, Value};
pub use paper::COMMANDS as FOR_PAPER;
pub use player::COMMANDS as FOR_PLAYERS;
pub use season::{COMMANDS as FOR_SEASONS, InSeason};

use crate::rules::Verb;

#[derive(Debug)]
pub struct Command {
    /// With its groups, as in `gm aspect add`.
    pub name: &'static str,
    pub about: &'static str,
    pub does: Does,
    pub options: &'static [Opt],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Does {
    /// Starts a choice in the game. Each option is named after the topic that it answers.
    Play(Verb),
    /// The same, as a GM.
    Rule(Verb),
    Roll,
    Status,
    Sheet,
    Challenge,
    StartMatch,
    PickGame,
    EndMatch,
    OpenPoll,
    ClosePoll,
    Tally,
    ActFor,
    Replace,
    Undo,
    Setup,
    AddFile,
    RemoveFile,
    DownloadFile,
    ListFiles,
    SetLook,
    Estimate,
    SetPace,
    Practice,
    Orders,
    Away,
    Waiting,
    Say,
    TakeBack,
    Edit,
    AddToStory,
    Log,
    Follow,
    Help,
    Rules,
    Season(InSeason),
    Campaign(InCampaign),
    ForgetMe,
    ForgetServer,
    Make(Make),
    AddEvent,
}

#[derive(Debug)]
pub struct Opt {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// One of the game's legal picks, by name.
    Pick,
    /// A name from one of the table's lists.
    Name(List),
    Text,
    Number,
    Flag,
    User,
    Role,
    Channel,
    File,
    /// The message whose menu the command is in.
    Message,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum List {
    Fighters,
    Arenas,
    Rulesets,
    OptionalRules,
    Sides,
    Npcs,
    EventTables,
    Rounds,
    Polls,
    Files,
    Durations,
    Nudges,
    Overdue,
    Styles,
    Absences,
    TimeZones,
    Matches,
    Formats,
    Audiences,
    Topics,
    Speakers,
    Passages,
    /// Those of a match's chapter.
    Paragraphs,
    Followable,
    Characters,
    Editable,
    Kinds,
    Events,
    Moments,
    Triggers,
    Campaigns,
    /// These three are of one campaign: its characters, those who could join it, and its game's milestones.
    Members,
    Recruits,
    Milestones,
    /// This and the rest are of the server's season.
    Entrants,
    Fixtures,
    Departures,
    Wounds,
    Changes,
}

pub const GROUPS: [(&str, &str); 17] = [
    ("campaign", "Join or run a campaign"),
    ("scene", "Ask for rolls, and run challenges and contests"),
    ("character", "Make and change characters of your own"),
    ("gm zone", "Add a zone to the arena"),
    ("gm countdown", "Start a countdown"),
    ("paper", "Play Paper Story"),
    ("spell", "Heal, or get a spell slot back"),
    ("forget", "Erase what the bot keeps about you, or about this server"),
    ("season", "Follow, join or run the tournament"),
    ("roster", "Manage this server's fighters, arenas and event tables"),
    ("gear", "Pick up or drop gear"),
    ("minions", "Give orders to your minions"),
    ("gm event", "Run Random Events"),
    ("match", "Start or end a match"),
    ("poll", "Run the audience poll"),
    ("gm", "Rule on a match, or correct it"),
    ("gm aspect", "Add, edit, reveal or remove an aspect"),
];

pub fn all() -> impl Iterator<Item = &'static Command> {
    FOR_ANYONE
        .iter()
        .chain(FOR_PLAYERS)
        .chain(FOR_OPTIONAL_RULES)
        .chain(FOR_PAPER)
        .chain(FOR_GMS)
        .chain(FOR_SEASONS)
        .chain(campaign::COMMANDS)
        .chain(making::COMMANDS)
}

/// Discord has room for 25 commands under `/gm`, and they are taken. Those of `/scene` answer to `/gm` wherever it can be typed.
pub fn is_called(command: &Command, name: &str) -> bool {
    let alias = command.name.strip_prefix("scene ").map(|own| format!("gm {own}"));
    command.name.eq_ignore_ascii_case(name) || alias.is_some_and(|alias| alias.eq_ignore_ascii_case(name))
}

impl Command {
    pub fn option(&self, name: &str) -> Option<&'static Opt> {
        self.options.iter().find(|option| option.name == name)
    }

    /// Whether it is found in a message's menu, and not typed.
    pub fn is_on_messages(&self) -> bool {
        self.options.iter().any(|option| option.kind == Kind::Message)
    }

    /// `/roster add` takes one too, and gives it to the character whom the file is named after.
    pub fn takes_a_picture(&self, options: &Options) -> bool {
        let is_a_picture =
            matches!(options.get("file"), Some(Value::File(upload)) if upload.picture_name().is_some());
        self.does == Does::SetLook || self.does == Does::AddFile && is_a_picture
    }

    pub fn takes_a_file(&self) -> bool {
        matches!(self.does, Does::AddFile | Does::Make(Make::ImportCharacter))
    }

    /// Anyone can look up the options of a command that was answered in public, so a command whose
    /// options may hold a secret is answered in private, and its report is posted apart.
    pub fn is_discreet(&self) -> bool {
        self.name.starts_with("gm aspect")
            || self.does == Does::AddEvent
            || matches!(self.does, Does::Tally | Does::Rule(Verb::Arm))
    }
}

impl Does {
    pub fn is_for_gms(self) -> bool {
        use Does::*;
        self.is_for_referees()
            || matches!(self, Season(does) if does.is_for_gms())
            || matches!(self, Campaign(does) if does.is_for_gms())
            || matches!(self, Make(making::Make::InRoster | making::Make::EditRoster))
            || matches!(self, StartMatch | PickGame | OpenPoll | ClosePoll | Tally | Setup)
            || matches!(self, AddFile | RemoveFile | DownloadFile | ListFiles | SetLook | Estimate)
    }

    /// Whether it is about one match, whose referee may use it without being a GM of the server.
    pub fn is_for_referees(self) -> bool {
        matches!(
            self,
            Self::Rule(_)
                | Self::AddEvent
                | Self::EndMatch
                | Self::ActFor
                | Self::Replace
                | Self::Undo
                | Self::SetPace
        )
    }

    pub fn works_in_private(self) -> bool {
        matches!(self, Self::Roll | Self::Sheet | Self::Help | Self::Rules)
    }
}

const DURATION: Opt = opt(
    "duration",
    Kind::Name(List::Durations),
    "How long it runs, such as 30m, 24h or 3d; 24 hours if left out",
);
const RULESET: Opt = opt("ruleset", Kind::Name(List::Rulesets), "Which game; this channel's if left out");
const OPTIONS: Opt = opt(
    "options",
    Kind::Name(List::OptionalRules),
    "Optional rules, with commas between them; /match options has a menu",
);
const VOTERS: Opt = opt("role", Kind::Role, "Only members with this role may vote");
const EXCLUDE_PLAYERS: Opt =
    opt("exclude_players", Kind::Flag, "Leave out the votes of the match's own players");
const HIDE_BARS: Opt = opt("hide_bars", Kind::Flag, "Hide the count until the poll closes");
const REFEREE: Opt =
    opt("referee", Kind::User, "Who rules on calls and compels; you if left out and you are not playing");
const REFEREED: Opt = opt("refereed", Kind::Flag, "False for a match with no referee");
const NUDGE: Opt =
    opt("nudge", Kind::Name(List::Nudges), "How long before someone is reminded, such as 12h, or off");
const DEADLINE: Opt =
    opt("deadline", Kind::Name(List::Durations), "How long someone has to answer, such as 48h");
const OVERDUE: Opt =
    opt("overdue", Kind::Name(List::Overdue), "At the deadline: tell the referee, or play the default");
const THREAD: Opt = opt("thread", Kind::Flag, "Open the match in a thread of its own");

const fn opt(name: &'static str, kind: Kind, about: &'static str) -> Opt {
    Opt { name, about, kind, required: false }
}

const fn required(name: &'static str, kind: Kind, about: &'static str) -> Opt {
    Opt { name, about, kind, required: true }
}
