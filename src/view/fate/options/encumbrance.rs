//! Encumbrance, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::options::encumbrance::{Burden, Happening, Topic, Verb, strength};
use crate::rules::{self, Actor, Choice, Keyed};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::markup::{bold, signed};

pub struct Rule;

impl Words for Rule {
    fn offers(&self, moment: Moment) -> Vec<Offer> {
        Vec::from_iter(matches!(moment, Moment::Turn | Moment::Lull).then(|| {
            offer("Carry a load", "No dice. It does not use your action", Choice::new(rules::Verb::Haul))
        }))
    }

    fn question(&self, view: FateView, actor: Actor, choice: &Choice, topic: rules::Topic) -> Option<String> {
        let words = match Verb::of(choice.verb).and(Topic::of(topic))? {
            Topic::Load => "How heavy is the load?",
            Topic::Porters => "How many porters help?",
            Topic::Shed => "Do you take your armour off?",
            Topic::Divisible => "Could you take only part of it?",
            Topic::Burden => {
                let porters = choice.picked(rules::Topic::Porters).unwrap_or(0);
                let sheds = choice.picked(rules::Topic::Shed).unwrap_or(false);
                let most = bold(&view.rung(strength(view.conflict, view.me(actor)?, porters, sheds)));
                return Some(format!("That is more than you can manage, which is {most}. What do you do?"));
            }
        };
        Some(words.to_owned())
    }

    fn label(
        &self,
        view: FateView,
        _: Actor,
        choice: &Choice,
        topic: rules::Topic,
        key: i32,
    ) -> Option<Label> {
        Some(match Verb::of(choice.verb).and(Topic::of(topic))? {
            Topic::Load => Label::new(view.rung(key)).or([signed(key)]).or(view.ladder().word(key)),
            Topic::Porters => Label::number(key),
            Topic::Shed => Label::either(key, "Armour off, for +1", "Armour on"),
            Topic::Divisible => Label::either(key, "It can be divided", "It is all one piece"),
            Topic::Burden => match Burden::from_key(key)? {
                Burden::Easily => Label::new("Carry it"),
                Burden::Part => Label::new("Carry part").or(["part"]),
                Burden::Overloaded => Label::new("Carry it all, overloaded").or(["all"]),
                Burden::Left => Label::new("Leave it"),
            },
        })
    }

    fn form_title(&self, _: FateView, choice: &Choice) -> Option<&'static str> {
        Verb::of(choice.verb).map(|Verb::Haul| "Carry a load")
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        let Self::Hauled { by, load, strength, burden } = *self;
        let upshot = match burden {
            Burden::Easily => "carries it",
            Burden::Part => "carries that much of it",
            Burden::Overloaded => "carries it all, overloaded",
            Burden::Left => "leaves it",
        };
        let [load, strength] = [load, strength].map(|rating| bold(&view.rung(rating)));
        format!("🎒 The load is {load}. {}'s side can manage {strength}, and {upshot}.", view.who(by))
    }
}
