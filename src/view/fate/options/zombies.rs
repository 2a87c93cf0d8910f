//! Zombies, in words.

use super::{Told, Words};
use crate::rules::fate::options::zombies::{Aim, Happening, Mark, Topic, aim};
use crate::rules::fate::{Action, Damage};
use crate::rules::{self, Actor, Choice, Keyed};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::markup::{bold, escape};

pub struct Rule;

impl Words for Rule {
    fn question(&self, _: FateView, _: Actor, _: &Choice, topic: rules::Topic) -> Option<String> {
        Topic::of(topic).map(|Topic::Part| "Where do you aim?".to_owned())
    }

    fn label(&self, _: FateView, _: Actor, _: &Choice, topic: rules::Topic, key: i32) -> Option<Label> {
        let Topic::Part = Topic::of(topic)?;
        Some(match Aim::from_key(key)? {
            Aim::Head => Label::new("Head").noting("Any hit destroys it"),
            Aim::Arms => Label::new("Arms").noting("With both gone, it cannot claw"),
            Aim::Legs => Label::new("Legs").noting("It is left to crawl"),
        })
    }

    fn aim(&self, view: FateView, action: &Action) -> Option<&'static str> {
        Some(match aim(view.conflict, action)? {
            Aim::Head => " in the head",
            Aim::Arms => " in the arms",
            Aim::Legs => " in the legs",
        })
    }

    fn stakes(&self, view: FateView, action: &Action, damage: Damage) -> Option<String> {
        let aim = self.aim(view, action).filter(|_| damage.total() > 0)?;
        Some(format!("{} is hit{aim}", view.who(action.rival)))
    }
}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Aimed(_) => String::new(),
        }
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        let one = |id| bold(&view.own_name(id));
        match *self {
            Self::Unharmed(id) => format!("{} has nothing left there to lose.", one(id)),
            Self::SkillLost(id, skill) => {
                format!("{} can no longer use {}.", one(id), escape(view.skill(skill)))
            }
        }
    }
}
