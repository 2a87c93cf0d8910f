//! Why something cannot be done in a season.

use super::Underway;
use crate::ids::UserId;
use crate::limits;
use crate::season::{FIELD, Tie};
use crate::view::markup::{bold, channel, count, user};

#[derive(Debug)]
pub enum SeasonDenial {
    None,
    Running(String),
    Ended,
    Over,
    Drawn,
    NotDrawn,
    Field(usize),
    OffTheRoster(String),
    Full,
    Dealt,
    Kept(UserId),
    NotSignedUp(UserId),
    /// An option that has to be given after all.
    Which(&'static str),
    NothingReady,
    NotKnown(u16),
    NotPaired(u16),
    Decided(u16),
    Bye(u16),
    Underway(Underway),
    Polled(u16),
    TooFewPlayers {
        number: u16,
        seats: usize,
        players: usize,
    },
    InAThread,
    NotYourReset(UserId),
    Overtaken,
    NotIn(String, u16),
    WhoForfeits,
    Overcrowded(u16),
    NoChange,
    Seated,
    NothingBanked,
    NotYourFighter(Option<UserId>),
    SheetChanged,
    NoChanges,
    Unhurt,
    NoNextMatch,
    FullHeal(u16),
}

impl SeasonDenial {
    pub fn waiting(tie: &Tie) -> Self {
        let are_known = tie.fighters().len() == tie.places.len();
        if are_known { Self::NotPaired(tie.number()) } else { Self::NotKnown(tie.number()) }
    }

    pub fn words(&self) -> String {
        match self {
            Self::None => "This server has no season. A GM can start one with `/season create`.".into(),
            Self::Running(name) => format!("{} is still running, and a server has one season at a time. `/season end` closes it.", bold(name)),
            Self::Ended => "That season has ended. `/season show` has its results, and `/season create` starts another.".into(),
            Self::Over => "Every match has been decided. `/season end` closes the season.".into(),
            Self::Drawn => "The draw has been made, so the field is fixed. `/season withdraw` takes a fighter out.".into(),
            Self::NotDrawn => "The draw has not been made yet. A GM makes it with `/season draw`.".into(),
            Self::Field(size) => format!("A season takes {} to {} fighters, and that makes {size}. Use `/season enter` and `/season remove`.", FIELD.start(), FIELD.end()),
            Self::OffTheRoster(name) => format!("{} is no longer on the roster. Add it again, or use `/season remove`.", bold(name)),
            Self::Full => format!("{} players have signed up, which is the most that can.", limits::PLAYERS_IN_A_SEASON),
            Self::Dealt => "In this season you are dealt a fighter for each match. Use `/season join` by itself.".into(),
            Self::Kept(keeper) => format!("{} keeps that fighter. Pick another, or leave `fighter` out.", user(*keeper)),
            Self::NotSignedUp(who) => format!("Name someone who is signed up, and someone else to take over from {}.", user(*who)),
            Self::Which(option) => format!("Say which, with `{option}:`."),
            Self::NothingReady => "No match is ready for that: the rest are under way, or wait on those that are. `/season show` lists them.".into(),
            Self::NotKnown(number) => format!("The fighters of match {number} are not all known yet. `/season show` has what it waits on."),
            Self::NotPaired(number) => format!("Match {number} is paired when all of its round's fighters are known, so that nobody meets again or has a second bye needlessly."),
            Self::Decided(number) => format!("Match {number} has been decided. `/season result` corrects it."),
            Self::Bye(number) => format!("Match {number} is a bye, so it has no result to change."),
            Self::Underway(it) => format!("Match {} is under way in {}, and has to be settled first.", it.number, channel(it.channel)),
            Self::Polled(number) => format!("Match {number} has had its poll. `/poll tally` adds votes to one that has not been used."),
            Self::TooFewPlayers { number, seats, players } => format!(
                "Match {number} needs {seats} different players, and the season has {}. Ask people to use `/season join`, or give a fighter to someone, or to me, with `/season assign`.",
                count(*players as i64, "player")
            ),
            Self::InAThread => "Threads cannot be opened inside a thread. Use this in a channel.".into(),
            Self::NotYourReset(starter) => format!("That is for {} or a GM to start, since it ends the chance to dispute the last scene.", user(*starter)),
            Self::Overtaken => "The season has moved on from this match, so nothing was changed. A GM can correct its result with `/season result`.".into(),
            Self::NotIn(name, number) => format!("{} is not in match {number}. `/season show` has the bracket.", bold(name)),
            Self::WhoForfeits => "Name the `fighter` who forfeits, or use `everyone:True` if nobody came, but not both.".into(),
            Self::Overcrowded(number) => format!("That would send more than {} fighters into match {number}. Give one of them the win, or withdraw one.", limits::SEATS),
            Self::NoChange => "That is how things stand already, so nothing was changed.".into(),
            Self::Seated => "You are playing in a match that this would decide or stop. Ask another GM.".into(),
            Self::NothingBanked => "None of your fighters has anything banked. In a game of Fate, they bank a milestone for each match.".into(),
            Self::NotYourFighter(Some(player)) => format!("That is for {} or a GM to choose.", user(*player)),
            Self::NotYourFighter(None) => "That is for whoever plays them, or a GM, to choose.".into(),
            Self::SheetChanged => "The sheet has changed since that menu was opened. `/season advance` starts again.".into(),
            Self::NoChanges => "Nothing has been changed for that fighter.".into(),
            Self::Unhurt => "They came out of their last match with no consequence.".into(),
            Self::NoNextMatch => "They have no match to come.".into(),
            Self::FullHeal(number) => format!("Their next match, {number}, is a final, and everyone starts those fully healed. `/gm consequence` can add one once it has begun."),
        }
    }
}
