//! The spell pyramid, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::options::spell_pyramid::{
    Happening, Mark, Refusal, Topic, Verb, slots_left, slots_spent,
};
use crate::rules::fate::{self, Anchor, CharacterId, SlotId};
use crate::rules::{self, Actor, Choice, Keyed};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::markup::{capitalised, escape, signed};

pub struct Rule;

impl Words for Rule {
    fn offers(&self, moment: Moment) -> Vec<Offer> {
        let offers = [
            ("Block a way with a spell", "A barrier, as strong as your roll", rules::Verb::Ward),
            (
                "Clear a spell slot",
                "For a consequence or points. It does not use your action",
                rules::Verb::Recharge,
            ),
        ];
        let offers = offers.into_iter().filter(|_| matches!(moment, Moment::Turn | Moment::Lull));
        offers.map(|(label, note, verb)| offer(label, note, Choice::new(verb))).collect()
    }

    fn question(&self, _: FateView, _: Actor, choice: &Choice, topic: rules::Topic) -> Option<String> {
        let words = match (Verb::of(choice.verb), Topic::of(topic)) {
            (Some(Verb::Recharge), Some(Topic::Power)) => "Which slot do you clear?",
            (Some(Verb::Ward), None) if topic == rules::Topic::Zone => "Which way do you block?",
            (_, Some(Topic::Power)) => "Which slot do you use? You roll its rating.",
            (Some(Verb::Recharge), None) => "Which consequence do you take for it? Points make up the rest.",
            (_, None) => return None,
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
        Some(match (Verb::of(choice.verb), Topic::of(topic)) {
            (_, Some(Topic::Power)) => Label::new(format!("Slot {}", signed(key))).or([signed(key)]),
            (Some(Verb::Recharge), None) => match Option::<SlotId>::from_key(key)? {
                Some(slot) => Label::new(capitalised(&view.conflict.slot_rule(slot).name)),
                None => Label::new("Points alone").or(["none"]),
            },
            (_, None) => return None,
        })
    }

    fn form_title(&self, _: FateView, choice: &Choice) -> Option<&'static str> {
        Verb::of(choice.verb)
            .map(|verb| if verb == Verb::Ward { "Block a way" } else { "Take a consequence" })
    }

    fn conditions(&self, view: FateView, id: CharacterId) -> Vec<String> {
        let left = slots_left(view.conflict, id).into_iter().map(signed).collect::<Vec<_>>().join(" ");
        let is_a_caster = !left.is_empty() || slots_spent(view.conflict, id).next().is_some();
        Vec::from_iter(
            is_a_caster.then(|| format!("✨ slots: {}", if left.is_empty() { "none" } else { &left })),
        )
    }

    fn cost(&self, effect: fate::Mark) -> Option<&'static str> {
        (effect.own() == Some(Mark::Spell)).then_some("a spell slot")
    }
}

impl Told for Mark {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::Block(border) => format!("blocks {}", escape(&view.place(Anchor::Border(border)))),
            Self::Spell | Self::MoreSpells | Self::Slot(_) => String::new(),
        }
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        let Self::Recharged(id, rating) = *self;
        format!("✨ {} clears a {} slot.", view.who(id), signed(rating))
    }
}

impl Told for Refusal {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::NoSlotLeft => {
                "You have no slot left that this school can use. Sleep, or `/spell recharge`."
            }
            Self::NoWayToBlock => {
                "There is no way out of your zone to block. To stop an attack, defend with the spell."
            }
            Self::NoSlotSpent => "You have used no spell slot.",
            Self::PriceTooLow => {
                "You have too few points for that. Take a larger consequence, or clear a lower slot."
            }
        }
        .to_owned()
    }
}
