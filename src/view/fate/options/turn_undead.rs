//! Turning undead, in words.

use super::{Told, Words};
use crate::rules::fate::options::turn_undead::{Happening, Mark, Refusal, Sway};
use crate::rules::fate::{CharacterId, Interlude};
use crate::view::fate::FateView;
use crate::view::markup::escape;

pub struct Rule;

impl Words for Rule {
    fn conditions(&self, view: FateView, id: CharacterId) -> Vec<String> {
        let mut marks: Vec<Mark> = view.conflict.status(id).marks.own().collect();
        marks.sort_by_key(|mark| matches!(mark, Mark::AtBay(_)));
        marks.iter().map(|mark| mark.told(view)).filter(|words| !words.is_empty()).collect()
    }
}

impl Told for Mark {
    fn told(&self, view: FateView) -> String {
        let name = |cleric| escape(&view.name(cleric));
        match *self {
            Self::Turns { .. } | Self::Tried(_, true) => String::new(),
            Self::Tried(_, false) => "cannot turn undead".to_owned(),
            Self::AtBay(cleric) => format!("held at bay by {}", name(cleric)),
            Self::Swayed(cleric, Sway::Fleeing) => format!("flees from {}", name(cleric)),
            Self::Swayed(_, Sway::Neutral) => "stands aside until attacked".to_owned(),
            Self::Swayed(cleric, Sway::Thrall(Interlude::Scene)) => {
                format!("serves {} for the scene", name(cleric))
            }
            Self::Swayed(cleric, Sway::Thrall(Interlude::Rest)) => {
                format!("serves {} for the day", name(cleric))
            }
            Self::Swayed(cleric, Sway::Thrall(_)) => format!("serves {} for the adventure", name(cleric)),
            Self::Complement => "for a second skill".to_owned(),
            Self::Master => "for their master".to_owned(),
        }
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        let who = |id| view.who(id);
        match *self {
            Self::TurnedWithoutARoll(id) => format!("{} needs no roll.", who(id)),
            Self::HeldAtBay { undead, cleric } => {
                format!("✝️ {} is held at bay by {}.", who(undead), who(cleric))
            }
            Self::Swayed { undead, cleric, sway } => {
                format!("✝️ {} {}.", who(undead), Mark::Swayed(cleric, sway).told(view))
            }
            Self::Freed(id) => format!("{} is hostile again.", who(id)),
            Self::TurningFailed(id) => format!(
                "The turning fails. Unless it has told on another of them, {} cannot try again in this scene.",
                who(id)
            ),
        }
    }
}

impl Told for Refusal {
    fn told(&self, view: FateView) -> String {
        let Self::HeldAtBay(cleric) = *self;
        format!("{} holds them at bay, and cannot be struck. Pick another target.", view.who(cleric))
    }
}
