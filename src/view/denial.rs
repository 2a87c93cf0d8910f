//! Why the table turns a request down. Each names the cause and what can be done instead.

use super::markup::{self, bold, escape, list, user};
use super::{Card, Panel, Tone, fit};
use crate::ids::{RoleId, UserId};
use crate::names::Miss;
use crate::rules::expression::Misread;
use crate::{limits, when};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    EmbedLinks,
    /// Of a private thread.
    Membership,
}

#[derive(Debug)]
pub enum Denial {
    Chapter(super::ChapterDenial),
    /// A refusal by the rules, already in words.
    Rules(String),
    NoSuch {
        what: String,
        miss: Miss,
    },
    NotInRange {
        what: String,
        least: i64,
        most: i64,
    },
    /// An option that has no bearing on the rest of its command.
    Unused(String),
    Misread(Misread),
    Season(super::SeasonDenial),
    Campaign(super::CampaignDenial),
    SecretGone,
    Making(super::MakingDenial),
    Unreadable,
    BeforeRestore,
    Lacks(Vec<Permission>),
    NotInAServer,

    NotGm(Option<RoleId>),
    NotManager,
    NotServerManager,
    Flooding,
    NotSeated,
    NotYours(UserId),
    SeatedGm,
    OwnProposal,
    ProposalLapsed,

    NoMatch,
    MatchRunning,
    MatchBooked,
    Sealed,
    NothingToUndo,
    NothingOfYoursToUndo,
    /// The button is for a step that is no longer the last.
    UndoLapsed,
    OwnPlea,
    AskedAlready,
    NothingToEdit,
    UnderACall,
    /// Something else in the match has the same words.
    SharedWording,
    WordingTaken,
    NeedsWording,
    TextAndRemove,
    NotYourVoice(String),
    NotAPicture,
    DamagedPicture,
    PictureTooLarge,
    BadColour(String),
    NoFighterGiven,
    NoSheetToRoll,
    NoPlayerAwaited,
    SeatedTwice(UserId),
    IsBot(UserId),
    IsReferee(UserId),
    NotPlaying(UserId),
    FighterWithoutPlayer(usize),
    NothingToDeal,
    ChallengeGone,
    BlankText,
    TooLong(usize),

    NoPoll,
    WhichPoll(Vec<String>),
    PollClosed,
    PollTaken,
    OtherPairing(String),
    ListedTwice(String),
    NotInAudience(RoleId),
    PlayersDoNotVote,
    OwnPoll,

    FileTooLarge,
    FileNotFetched,
    RulesetId(String),
    OptionUpload,
    Mismatch(String),
    NotInThisGame {
        fighter: String,
        why: String,
    },
    RulesChanged,
    SeatedNarrator,
    PartyWithoutGm,
    TooFewForPairs,
    RosterFull(&'static str, usize),
    RosterTooLarge,
    NoFiles,
    FileHasSecrets,
    NotOverdue,
    NotTheJudge,
    BadWait {
        option: &'static str,
        typed: String,
    },
    LateNudge(std::time::Duration),
    BadTime(String, when::Misread),
    PublicCheck,
    OnlookersWords,
    NoWords,
    InTheStory,
    Simulating,
    ComputerReferee,
    /// The host's problem, not the user's. The log has the details.
    Broken,
    /// What it needs was stored by a later release.
    Newer,
}

impl Permission {
    pub fn remedy(lacks: &[Self]) -> String {
        let name = |permission: &Self| match permission {
            Self::ViewChannel => Some("**View Channel**"),
            Self::SendMessages => Some("**Send Messages**"),
            Self::SendMessagesInThreads => Some("**Send Messages in Threads**"),
            Self::EmbedLinks => Some("**Embed Links**"),
            Self::Membership => None,
        };
        let Some(names) = lacks.iter().map(name).collect::<Option<Vec<_>>>() else {
            return "I cannot post in this private thread until I am in it. Mention me here, which adds me, then try again.".to_owned();
        };
        format!(
            "I cannot post here. Give my role {} in this channel's settings, then try again.",
            list(names, "and")
        )
    }
}

impl Denial {
    /// `written` is whatever free text came with the request. It is handed back, so that it is not lost.
    pub fn card(&self, written: &[String]) -> Card {
        Card::note(format!("🚫 {}", self.words())).returning(written)
    }

    pub fn words(&self) -> String {
        match self {
            Self::Rules(words) => words.clone(),
            Self::Season(denial) => denial.words(),
            Self::Campaign(denial) => denial.words(),
            Self::SecretGone => "That roll is no longer kept.".into(),
            Self::Making(denial) => denial.words(),
            Self::NoSuch { what, miss } => no_such(what, miss),
            Self::NotInRange { what, least, most } => format!("`{what}` takes a whole number from {least} to {most}."),
            Self::Unused(option) => format!("`{option}` has no bearing on that. Leave it out, or check the other options."),
            Self::Misread(misread) => escape(&super::misread(misread)),
            Self::Unreadable => "I do not know that command or button. `/status` shows what you can do now.".into(),
            Self::BeforeRestore => "That button is from before my records were put back to a backup, so it did nothing. `/status` shows where a match stands now, and `/season show` a season.".into(),
            Self::Lacks(permissions) => Permission::remedy(permissions),
            Self::NotInAServer => "Matches are played in a server's channel or thread. Here you can use `/help`, `/rules`, `/roll` and `/sheet`.".into(),

            Self::NotGm(Some(role)) => format!("Only a GM can do that: someone with {} or Manage Server.", markup::role(*role)),
            Self::NotGm(None) => "Only a GM can do that: someone with Manage Server, or with a role named in `/setup`.".into(),
            Self::NotManager => "Only someone with Manage Server can change who the GMs are.".into(),
            Self::NotServerManager => "Only someone with Manage Server can erase a server's data. `/forget me` erases your own.".into(),
            Self::Flooding => "You have several things on the way already, so that one was not done. Give me a moment, and try again.".into(),
            Self::NotSeated => "You are not playing in this match. `/status` shows it, and `/match challenge` in another channel starts your own.".into(),
            Self::NotYours(owner) => format!("That is for {} to answer. `/status` shows what you can do.", user(*owner)),
            Self::SeatedGm => "You are playing in this match, so you cannot act for another seat. Ask another GM, or use `/gm skip`.".into(),
            Self::OwnProposal => "An opponent or another GM has to agree to that, not you.".into(),
            Self::ProposalLapsed => "That request has been answered, or play has moved on. It can be made again.".into(),

            Self::NoMatch => "There is no match in this channel. Start one with `/match practice` or `/match challenge`, or as a GM with `/match start`.".into(),
            Self::MatchRunning => "A match is already running here. Use another channel or thread, or have a GM use `/match end`.".into(),
            Self::MatchBooked => "The match here is waiting for its poll. A GM can start it now with `/poll close`, or call it off with `/match end`.".into(),
            Self::Sealed => "That match is over, and since another has started its result is final.".into(),
            Self::NothingToUndo => "There is nothing to undo. It stops at the start of a match, and in a campaign at a milestone or at anyone's joining or leaving.".into(),
            Self::NothingOfYoursToUndo => "You have made no step in this match that could be taken back. A GM uses `/gm undo`.".into(),
            Self::UndoLapsed => "Play has moved on since that button was posted. `/undo` asks to take back your last step.".into(),
            Self::AskedAlready => "You have a request that is still waiting for an answer. Press **Refuse** on it to withdraw it.".into(),
            Self::OwnPlea => "That is for the referee to allow, or with none, for an opponent.".into(),
            Self::NothingToEdit => "There is nothing here that you could correct. `/edit` is for prose, aspects and reasons that you have written in this channel's match. A GM picks someone else's with `which:`.".into(),
            Self::UnderACall => "That is under a bogus call, so it cannot be changed until the call is settled.".into(),
            Self::SharedWording => "Something else in this match has exactly those words, so I cannot tell them apart. A GM can reword one with `/gm aspect edit`.".into(),
            Self::WordingTaken => "Something else in this match has exactly those words already. Word it another way.".into(),
            Self::NeedsWording => "Only prose can be removed. Give this new words, or use `/undo`.".into(),
            Self::TextAndRemove => "Give either `text` or `remove`, not both.".into(),
            Self::NotYourVoice(name) => format!("You cannot speak as {}. A player speaks as their fighter or their minions, and a GM as the announcer or any NPC.", as_typed(name)),
            Self::NotAPicture => "That file is not a PNG, a JPEG or a WebP. Save it as one of those.".into(),
            Self::DamagedPicture => "That picture is damaged or cut short, so I cannot read it. Save it again.".into(),
            Self::PictureTooLarge => format!("That picture is too large. Keep it to {} MiB, and to {} pixels a side.", limits::PORTRAIT_BYTES >> 20, limits::PORTRAIT_PIXELS),
            Self::BadColour(typed) => format!("{} is not a colour that I know. Write {}.", as_typed(typed), crate::colour::HOW_TO),
            Self::NoSheetToRoll => "That check is made from a sheet, and you have none here. Name a player's character with `fighter`.".into(),
            Self::NoFighterGiven => "You have no fighter in this channel. Name one, as in `/sheet fighter:`.".into(),
            Self::NoPlayerAwaited => "The table is not waiting for a player. Name one, as in `/gm act player:`.".into(),
            Self::SeatedTwice(player) => format!("{} cannot have two seats in one match. Pick someone else.", user(*player)),
            Self::IsBot(bot) => format!("{} is a bot, and cannot take part. Pick a person, or pick me for a seat that the computer plays.", user(*bot)),
            Self::IsReferee(referee) => format!("{} cannot both play and referee. Pick someone else.", user(*referee)),
            Self::NotPlaying(someone) => format!("{} has no seat in this match. `/status` shows who has.", user(*someone)),
            Self::FighterWithoutPlayer(place) => format!("`fighter{place}` needs a `player{place}` to play it."),
            Self::NothingToDeal => "That ruleset has no fighters or arenas to deal. Whoever hosts the bot can add some.".into(),
            Self::ChallengeGone => "That challenge has already been answered. Make a new one with `/match challenge`.".into(),
            Self::BlankText => "That needs some words. Press the button again and fill in the form.".into(),
            Self::TooLong(limit) => format!("That is too long. Keep it to {limit} characters."),

            Self::NoPoll => "There is no poll here for that. Open one with `/poll open`.".into(),
            Self::WhichPoll(polls) => format!("Say which with `poll:` {}.", list(polls.iter().map(|poll| bold(poll)), "or")),
            Self::PollClosed => "That poll has closed.".into(),
            Self::PollTaken => "Another match is waiting for that poll, and a poll is used once. Open a new one with `/poll open`.".into(),
            Self::OtherPairing(poll) => format!("That poll is {}, and belongs to that pairing. Seat those fighters, or open a new poll.", bold(poll)),
            Self::ListedTwice(fighter) => format!("{} cannot be on a ballot twice. Pick different fighters.", bold(fighter)),
            Self::NotInAudience(role) => format!("Only members with {} can vote in this poll.", markup::role(*role)),
            Self::OwnPoll => "You are playing in this poll's match. Let it run to its deadline, or ask another GM.".into(),
            Self::PlayersDoNotVote => "You are playing in this match, and the GM has left its players out of the poll.".into(),

            Self::FileTooLarge => format!("That file is larger than {} KiB. A file holds one fighter, arena, event table or ruleset.", limits::FILE_BYTES / 1024),
            Self::FileNotFetched => "I could not fetch that file from Discord, so nothing was changed. Attach it again.".into(),
            Self::RulesetId(name) => format!("A ruleset goes by its `name`, and {} is taken or has no letters. Give yours another.", bold(name)),
            Self::OptionUpload => "That is an optional rule, which only whoever hosts the bot can add. Put its changes in a ruleset that `extends` another.".into(),
            Self::Mismatch(why) => format!("{}. `/match options` shows what can be played.", markup::capitalised(&escape(&why.replace('`', "")))),
            Self::NotInThisGame { fighter, why } => format!("{} cannot take a seat in this game: {}. Pick another fighter, or another `ruleset`.", bold(fighter), escape(&why.replace('`', ""))),
            Self::RulesChanged => "The skills or consequences of this ruleset have changed since the match began, so nothing more can be brought into it. Put the ruleset back, or start a new match.".into(),
            Self::SeatedNarrator => "You are playing in this match, so you cannot bring things into it. Ask its referee.".into(),
            Self::PartyWithoutGm => "A party needs a referee, to play everyone else. Name one who has no seat.".into(),
            Self::TooFewForPairs => "Pairs take three or four players: the first two, against the rest.".into(),
            Self::RosterFull(kind, most) => format!("This server has added {most} {kind}s, which is the most it can. Make room with `/roster remove`."),
            Self::RosterTooLarge => format!("With that, this server's files would come to more than {} MiB, which is the most. Make room with `/roster remove`.", limits::BYTES_ON_A_SERVER >> 20),
            Self::NoFiles => "This server has added nothing of its own, and only what it has added can be removed.".into(),
            Self::FileHasSecrets => "That file has hidden aspects, and you are playing in a match. Ask another GM, or wait until it ends.".into(),

            Self::NotOverdue => "That is no longer overdue. `/status` shows where things stand.".into(),
            Self::NotTheJudge => "That is for the referee to decide, or with none, for the other players.".into(),
            Self::BadWait { option, typed } => format!("{} is not a length of time that `{option}` takes, which is counted afresh for each question. Try 30m, 12h or 3d; the shortest is 1m and the longest 30d.", as_typed(typed)),
            Self::LateNudge(deadline) => format!("A nudge has to come before the deadline, which is {}. Pick a shorter time, or `off`.", markup::length(*deadline)),
            Self::BadTime(typed, misread) => format!("{} {}", as_typed(typed), bad_time(*misread)),
            Self::Chapter(denial) => denial.words(),
            Self::PublicCheck => "A check in a match is part of its story, so it cannot be private. Name a `fighter:` to roll outside it.".into(),
            Self::OnlookersWords => "That message is by someone who is not in this match. Only your own, the players' and the referee's can be added.".into(),
            Self::NoWords => "That message has no text to add.".into(),
            Self::InTheStory => "That message is in the story already. `/log` shows it.".into(),
            Self::Simulating => "Another estimate is running. Try again in a minute.".into(),
            Self::ComputerReferee => "The computer can play, but it cannot referee. Name a person, or use `refereed:False`.".into(),
            Self::Newer => "A newer version of me saved this, so I cannot read it, and nothing was changed. Ask whoever hosts the bot to upgrade it.".into(),
            Self::Broken => "Something went wrong on my side, and nothing was changed. Try again; if it persists, tell whoever hosts the bot.".into(),
        }
    }
}

fn as_typed(text: &str) -> String {
    bold(&fit::shorten(&crate::names::one_line(text), fit::OPTION))
}

fn bad_time(misread: when::Misread) -> &'static str {
    match misread {
        when::Misread::NotATime => {
            "is not a time that I can read. Try 3d, 1h30, tomorrow, friday 6pm, Jan 5 or 2027-01-05."
        }
        when::Misread::Ambiguous => {
            "is ambiguous. Write a date as Jan 5 or 2027-01-05, a time of day as 18:30 or 6:30pm, and a length as 1h30."
        }
        when::Misread::Past => "has gone by. Give a time that is to come.",
        when::Misread::TooFar => "is more than 30 days away, which is the most. Give an earlier time.",
    }
}

fn no_such(what: &str, miss: &Miss) -> String {
    let typed = as_typed(&miss.typed);
    let nearest = list(miss.nearest.iter().map(|name| bold(name)), "or");
    match miss {
        Miss { ambiguous: true, .. } => format!("{typed} could mean {nearest}. Type a little more of it."),
        _ if nearest.is_empty() => format!("There is no {what} called {typed}."),
        _ => format!("There is no {what} called {typed} here. Did you mean {nearest}?"),
    }
}

impl Card {
    #[must_use]
    pub fn returning(mut self, written: &[String]) -> Self {
        if !written.is_empty() {
            // As it was typed, marks and blank lines too, so that it can be copied.
            let lines: Vec<_> = written.iter().map(|text| escape(&crate::names::tidy(text))).collect();
            self.panels
                .push(Panel { title: "What you wrote".to_owned(), ..Panel::lines(Tone::Story, &lines) });
        }
        self
    }
}
