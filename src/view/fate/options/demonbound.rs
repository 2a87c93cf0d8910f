//! Demonbound items, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::options::demonbound::{Happening, Mark, Refusal, Topic, Verb, could_shed, doom};
use crate::rules::fate::{CharacterId, Compel, Sheet};
use crate::rules::{self, Actor, Choice};
use crate::view::Label;
use crate::view::fate::FateView;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::markup::italic;

pub struct Rule;

impl Words for Rule {
    fn offer(&self, moment: Moment) -> Option<Offer> {
        (moment == Moment::Anytime).then(|| offer("Buy off Doom", "", Choice::new(rules::Verb::Atone)))
    }

    fn acceptance(&self, view: FateView, compel: &Compel) -> Option<(&'static str, rules::Topic)> {
        could_shed(view.conflict, compel).then_some(("Accept: lose 1 Doom", rules::Topic::Shed))
    }

    fn question(&self, _: FateView, _: Actor, choice: &Choice, topic: rules::Topic) -> Option<String> {
        let words = match own(choice, topic)? {
            Topic::Shed => "What do you take for the compel?",
            Topic::Points => "How much refresh do you give up, for good? Each removes 1 Doom.",
        };
        Some(words.to_owned())
    }

    fn label(&self, _: FateView, _: Actor, choice: &Choice, topic: rules::Topic, key: i32) -> Option<Label> {
        Some(match own(choice, topic)? {
            Topic::Shed => Label::either(key, "Lose 1 Doom", "Gain a point"),
            Topic::Points => Label::number(key),
        })
    }

    fn form_title(&self, _: FateView, choice: &Choice) -> Option<&'static str> {
        Verb::of(choice.verb).map(|Verb::Atone| "Buy off Doom")
    }

    fn means(&self, view: FateView, me: CharacterId) -> Option<&'static str> {
        item(view.conflict.sheet(me)).next().map(|_| "an item to invoke for Doom")
    }

    fn conditions(&self, view: FateView, id: CharacterId) -> Vec<String> {
        let doom = doom(view.conflict, id);
        Vec::from_iter((doom > 0).then(|| Mark::Doom(doom).told(view)))
    }

    fn extra(&self, sheet: &Sheet) -> Option<String> {
        let aspects = item(sheet).map(italic).collect::<Vec<_>>().join(", ");
        (!aspects.is_empty())
            .then(|| format!("**Demonbound**: {aspects}. Invoking it costs Doom, and no point."))
    }
}

fn own(choice: &Choice, topic: rules::Topic) -> Option<Topic> {
    Topic::of(topic).filter(|_| matches!(choice.verb, rules::Verb::Atone | rules::Verb::Accept))
}

/// Its aspects.
fn item(sheet: &Sheet) -> impl Iterator<Item = &str> {
    sheet.lent_aspects.iter().filter(|(_, mark)| mark.own() == Some(Mark::Demonic)).map(|(text, _)| &**text)
}

impl Told for Mark {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::Doom(doom) => format!("😈 Doom {doom}"),
            Self::Demonic => "demonic".to_owned(),
            Self::MoreDoom | Self::LessDoom => "1 Doom".to_owned(),
        }
    }
}

impl Told for Happening {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::Doom { of, now } => format!("😈 {} has {now} Doom.", view.who(of)),
            Self::RefreshSpent { by, now } => format!("{}'s refresh is now {now}.", view.who(by)),
        }
    }
}

impl Told for Refusal {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::NoDoom => "You have no Doom, or no refresh that you could give up for it.".to_owned(),
        }
    }
}
