//! Typed conflicts, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::options::typed_conflicts::{Happening, Mark, Refusal, Verb};
use crate::rules::{self, Choice};
use crate::view::fate::FateView;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::markup::escape;

pub struct Rule;

impl Words for Rule {
    fn offers(&self, moment: Moment) -> Vec<Offer> {
        let note = match moment {
            Moment::Turn => "Turn this argument into a fight",
            Moment::Defence => "",
            _ => return Vec::new(),
        };
        vec![offer("Escalate", note, Choice::new(rules::Verb::Escalate))]
    }

    fn form_title(&self, _: FateView, choice: &Choice) -> Option<&'static str> {
        Verb::of(choice.verb).map(|Verb::Escalate| "Escalate")
    }
}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Typed(_) => String::new(),
        }
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::Typed(harm) => format!("From here, only {} damage counts.", escape(view.harm(harm))),
            Self::Escalated(id) => {
                format!("⚔️ {} gives up the argument, and **escalates** it to a fight.", view.who(id))
            }
        }
    }
}

impl Told for Refusal {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::OffType { harm, is_a_fight } => {
                let further =
                    if is_a_fight { "" } else { ", and an argument can be taken further with `/escalate`" };
                let harm = escape(view.harm(harm));
                format!(
                    "Only skills that deal {harm} damage can do harm here. Others can create advantages{further}."
                )
            }
            Self::NothingToEscalate => {
                "Only an argument can be escalated, once someone has attacked in it.".to_owned()
            }
        }
    }
}
