//! The controls of the builder, and of a request for approval.

use std::fmt;

use strum::{Display, EnumString, VariantArray};

use super::Unreadable;
use super::text::read;
use crate::ids::BlueprintId;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Making {
    pub blueprint: BlueprintId,
    /// It holds for no other.
    pub revision: u32,
    pub press: MakingPress,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum MakingPress {
    /// With the route of a page, or of one of its controls.
    Go(String),
    Save,
    Discard,
    /// Confirms a discard.
    Destroy,
    Approve,
    SendBack,
    /// A page of the sheet that is to be approved.
    Read(usize),
}

/// What a GM can make up in the middle of play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantArray)]
pub enum Improvisation {
    Npc,
    Zone,
    Place,
    Countdown,
    Event,
}

impl fmt::Display for Making {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "make:{}:{}:", self.blueprint.0, self.revision)?;
        match &self.press {
            MakingPress::Go(route) => write!(f, "go:{route}"),
            MakingPress::Save => write!(f, "save"),
            MakingPress::Discard => write!(f, "discard"),
            MakingPress::Destroy => write!(f, "destroy"),
            MakingPress::Approve => write!(f, "approve"),
            MakingPress::SendBack => write!(f, "back"),
            MakingPress::Read(page) => write!(f, "read:{page}"),
        }
    }
}

impl Making {
    pub(super) fn read(blueprint: &str, revision: &str, press: &[&str]) -> Result<Self, Unreadable> {
        let press = match *press {
            ["go", route] => MakingPress::Go(route.to_owned()),
            ["save"] => MakingPress::Save,
            ["discard"] => MakingPress::Discard,
            ["destroy"] => MakingPress::Destroy,
            ["approve"] => MakingPress::Approve,
            ["back"] => MakingPress::SendBack,
            ["read", page] => MakingPress::Read(read(page)?),
            _ => return Err(Unreadable),
        };
        Ok(Self { blueprint: BlueprintId(read(blueprint)?), revision: read(revision)?, press })
    }

    pub fn address(&self, press: MakingPress) -> super::Address {
        super::Address::Making(Self { press, ..self.clone() })
    }
}
