//! The pool of consequences, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::SlotId;
use crate::rules::fate::options::consequence_pool::{Mark, Verb};
use crate::rules::{self, Actor, Choice, Keyed};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::markup::capitalised;

pub struct Rule;

impl Words for Rule {
    fn offers(&self, moment: Moment) -> Vec<Offer> {
        Vec::from_iter(
            (moment == Moment::Roll)
                .then(|| offer("Take a consequence for a bonus", "", Choice::new(rules::Verb::Strain))),
        )
    }

    fn question(&self, _: FateView, _: Actor, choice: &Choice, topic: rules::Topic) -> Option<String> {
        is_for_a_slot(choice, topic).then(|| "Which of the pool's consequences do they take?".to_owned())
    }

    fn label(
        &self,
        view: FateView,
        _: Actor,
        choice: &Choice,
        topic: rules::Topic,
        key: i32,
    ) -> Option<Label> {
        let slot = SlotId::from_key(key).filter(|_| is_for_a_slot(choice, topic))?;
        Some(Label::new(capitalised(&view.conflict.slot_rule(slot).name)))
    }

    fn form_title(&self, _: FateView, choice: &Choice) -> Option<&'static str> {
        Verb::of(choice.verb).map(|Verb::Strain| "Take a consequence")
    }
}

fn is_for_a_slot(choice: &Choice, topic: rules::Topic) -> bool {
    (choice.verb, topic) == (rules::Verb::Strain, rules::Topic::Slot)
}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Strain => "for taking a consequence".to_owned(),
        }
    }
}
