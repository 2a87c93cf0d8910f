//! Infection, in words.

use super::{Told, Words};
use crate::rules::fate::options::infection::{Happening, Mark, Refusal};
use crate::rules::fate::{self};
use crate::rules::{self, Actor, Choice};
use crate::view::fate::FateView;

pub struct Rule;

impl Words for Rule {
    fn question(&self, view: FateView, actor: Actor, choice: &Choice, topic: rules::Topic) -> Option<String> {
        (view.verb(actor, choice) == rules::Verb::Attack
            && topic == rules::Topic::Aspect
            && is_on_one(choice))
        .then(|| "A bite needs a grip. Which aspect gives it one? It adds nothing to the roll.".to_owned())
    }

    fn form_title(&self, view: FateView, choice: &Choice) -> Option<&'static str> {
        let has_a_grip =
            choice.verb == rules::Verb::Attack && is_on_one(choice) && view.picked_aspect(choice).is_some();
        has_a_grip.then_some("Get a grip, and bite")
    }

    fn icon(&self, mark: fate::Mark) -> Option<&'static str> {
        mark.own::<Mark>().map(|_| "🧟")
    }
}

/// The only other attack that asks for an aspect is one on a zone.
fn is_on_one(attack: &Choice) -> bool {
    attack.picked::<i32>(rules::Topic::Zone).is_none()
}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Bite { is_past_saving: false } => "a bite",
            Self::Bite { is_past_saving: true } => "a bite, past saving",
            Self::Lost => "lost to the infection",
        }
        .to_owned()
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::PastSaving(id) => format!("🧟 {} is past saving.", view.who(id)),
            Self::Zombified(id) => format!("🧟 {} **becomes a zombie**.", view.who(id)),
        }
    }
}

impl Told for Refusal {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::PastSaving => {
                "It is too late to amputate: that takes a free severe slot, and can be tried once."
            }
        }
        .to_owned()
    }
}
