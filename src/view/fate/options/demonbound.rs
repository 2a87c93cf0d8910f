//! Demonbound items, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::options::demonbound::{Happening, Mark, Refusal, Topic, Verb, could_shed, doom};
use crate::rules::fate::{CharacterId, Compel, Sheet};
use crate::rules::{self, Actor, Choice, fate};
use crate::view::Label;
use crate::view::card::Style;
use crate::view::fate::FateView;
use crate::view::fate::prompts::asking;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::markup::italic;
use crate::view::screen::{Keys, Prompt};

pub struct Rule;

impl Words for Rule {
    fn offers(&self, moment: Moment) -> Vec<Offer> {
        Vec::from_iter(
            (moment == Moment::Anytime).then(|| offer("Buy off Doom", "", Choice::new(rules::Verb::Atone))),
        )
    }

    fn acceptance(&self, view: FateView, compel: &Compel) -> Option<(&'static str, rules::Topic)> {
        could_shed(view.conflict, compel).then_some(("Accept: lose 1 Doom", rules::Topic::Shed))
    }

    fn prompt(&self, view: FateView, by: CharacterId, mark: fate::Mark, keys: Keys) -> Option<Prompt> {
        let button = keys.button(view.hand(Some(by)), "Alter an aspect", Choice::new(rules::Verb::Alter));
        let call = "the story is over, and the demon has left its mark. Which of your aspects does it change for good?";
        (mark.own() == Some(Mark::Tainted))
            .then(|| asking(call.to_owned(), Vec::new(), vec![button.styled(Style::Main)]))
    }

    fn question(&self, _: FateView, _: Actor, choice: &Choice, topic: rules::Topic) -> Option<String> {
        if choice.verb == rules::Verb::Alter {
            return Some("Which aspect does the demon change? You reword it in a moment.".to_owned());
        }
        let words = match own(choice, topic)? {
            Topic::Shed if choice.verb == rules::Verb::Compel => "What do they get for accepting?",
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
        Verb::of(choice.verb).map(|verb| if verb == Verb::Atone { "Buy off Doom" } else { "Alter an aspect" })
    }

    fn means(&self, view: FateView, me: CharacterId) -> Option<&'static str> {
        item(view.conflict.sheet(me)).next().map(|_| "an item to invoke for Doom")
    }

    fn conditions(&self, view: FateView, id: CharacterId) -> Vec<String> {
        let doom = doom(view.conflict, id);
        let is_tainted = view.conflict.status(id).marks.own().any(|mark: Mark| mark == Mark::Tainted);
        let taint = is_tainted.then(|| "an aspect will change when the story ends".to_owned());
        (doom > 0).then(|| Mark::Doom(doom).told(view)).into_iter().chain(taint).collect()
    }

    fn extra(&self, sheet: &Sheet) -> Option<String> {
        let aspects = item(sheet).map(italic).collect::<Vec<_>>().join(", ");
        (!aspects.is_empty())
            .then(|| format!("**Demonbound**: {aspects}. Invoking it costs Doom, and no point."))
    }
}

fn own(choice: &Choice, topic: rules::Topic) -> Option<Topic> {
    Topic::of(topic)
        .filter(|_| matches!(choice.verb, rules::Verb::Atone | rules::Verb::Accept | rules::Verb::Compel))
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
            Self::MoreDoom => "1 Doom".to_owned(),
            Self::LessDoom => "lose 1 Doom".to_owned(),
            Self::Tainted => "alter an aspect".to_owned(),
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
