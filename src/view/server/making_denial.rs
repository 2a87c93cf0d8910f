//! Why something cannot be made, changed or approved.

use crate::ids::UserId;
use crate::limits;
use crate::view::markup::{bold, user};

#[derive(Debug)]
pub enum MakingDenial {
    Gone,
    TakenBack,
    NotYourDraft(UserId),
    TooManyDrafts,
    NothingToEdit {
        in_roster: bool,
    },
    WhosePortrait,
    WholeName(String),
    NotACharacter,
    Theirs(String, UserId),
    Unfinished(String),
    /// With a line for each thing that is wrong.
    Unfit(Vec<String>),
}

impl MakingDenial {
    pub fn words(&self) -> String {
        match self {
            Self::Gone => "That draft has been saved, approved or discarded already. `/character edit` and `/roster edit` start another.".into(),
            Self::TakenBack => "That has been changed or sent back since. It gets a new card when it is sent again.".into(),
            Self::NotYourDraft(owner) => format!("That draft is {}'s. `/character new` starts your own.", user(*owner)),
            Self::TooManyDrafts => format!("You have {} drafts, which is the most. Finish or discard one: `/character edit` lists them.", limits::DRAFTS),
            Self::NothingToEdit { in_roster: true } => "You have no draft. Pick something with `name`, or start with `/roster new`.".into(),
            Self::NothingToEdit { in_roster: false } => "You have no character or draft on this server. `/character new` starts one.".into(),
            Self::WhosePortrait => "Say whose portrait that is, with `name`.".into(),
            Self::WholeName(name) => format!("To delete {}, give the whole name.", bold(name)),
            Self::NotACharacter => "That is not a player's character. Only a GM can add it, with `/roster add`.".into(),
            Self::Theirs(name, owner) => format!("{} is {}'s own character. Pick another, or make yours with `/character new`.", bold(name), user(*owner)),
            Self::Unfinished(name) => format!("{} is marked to be finished in play, and a season takes only whole sheets. Fill it in and turn that off, or leave them out.", bold(name)),
            Self::Unfit(lines) => format!("That cannot be used as it is.\n{}", lines.join("\n")),
        }
    }
}
