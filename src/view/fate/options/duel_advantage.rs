//! Advantage in a duel, in words.

use super::{Told, Words};
use crate::rules::fate::options::duel_advantage::{Happening, Mark, holder};
use crate::rules::fate::{Action, CharacterId, Damage};
use crate::view::fate::FateView;

pub struct Rule;

impl Words for Rule {
    fn stakes(&self, view: FateView, action: &Action, damage: Damage) -> Option<String> {
        holder(view.conflict).filter(|_| damage.is_void)?;
        Some(format!("no harm, while {} has Advantage", view.who(action.rival)))
    }

    fn conditions(&self, view: FateView, id: CharacterId) -> Vec<String> {
        Vec::from_iter((holder(view.conflict) == Some(id)).then(|| Mark::Advantage(id).told(view)))
    }
}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Advantage(_) => "🤺 has Advantage".to_owned(),
        }
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::Advantage(Some(id)) => {
                format!("🤺 {} has **Advantage**, and cannot be harmed.", view.who(id))
            }
            Self::Advantage(None) => "🤺 Nobody has Advantage now.".to_owned(),
        }
    }
}
