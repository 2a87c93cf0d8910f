//! Stunts in words: their terms, their buttons, their use, and why one cannot be used.

use crate::rules::fate::{CharacterId, Event, Stunt, StuntId, Timing};
use crate::rules::{Choice, Topic, Verb};
use crate::view::Label;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::fate::{FateView, quoting, styled};
use crate::view::markup::{bold, capitalised, escape};

/// Plain text: how a stunt comes into play.
pub(in crate::view) fn handling(stunt: &Stunt) -> String {
    match (&stunt.claim, stunt.timing()) {
        _ if stunt.effects.is_empty() => "Left to the GM: the bot does not apply this one".to_owned(),
        _ if stunt.is_automatic() => "Applied for you".to_owned(),
        (Some(claim), _) => format!("Claim that {claim}"),
        (None, timing) => capitalised(moment(timing)),
    }
}

pub(in crate::view) fn moment(timing: Timing) -> &'static str {
    match timing {
        Timing::BeforeTheDice => "used as you act or defend, before the dice",
        Timing::OnTheRoll => "used on your own roll",
        Timing::WhenAttacked => "used when you are asked to defend",
        Timing::AfterAWound => "offered when you inflict a consequence",
        Timing::WhenDoomed => "offered when you cannot absorb a hit",
        Timing::AtAMoment => "offered when its moment comes",
        Timing::AnyTime => "used between actions",
        Timing::Always => "always in force",
    }
}

impl<'a> FateView<'a> {
    /// Plain text.
    pub(in crate::view) fn stunt_name(self, of: CharacterId, id: StuntId) -> &'a str {
        self.conflict.stunt(of, id).map_or("That stunt", |stunt| &stunt.name)
    }

    /// Plain text. Of a stunt with several parts, only the one that is meant.
    pub(in crate::view) fn stunt_text(self, of: CharacterId, id: StuntId) -> String {
        let words = |stunt: &Stunt| {
            if stunt.also.is_empty() { self.wording().text(stunt) } else { self.wording().part(stunt) }
        };
        self.conflict.stunt(of, id).map(words).unwrap_or_default()
    }

    pub(in crate::view) fn stunt_label(self, of: CharacterId, id: Option<StuntId>) -> Option<Label> {
        let Some(id) = id else { return Some(Label::new("No stunt").or(["none"])) };
        let stunt = self.conflict.stunt(of, id)?;
        Some(Label::new(&*stunt.name).noting(self.stunt_text(of, id)))
    }

    /// Plain text: the name, and the price if there is one.
    pub(in crate::view) fn priced(self, me: CharacterId, id: StuntId) -> String {
        let price = self
            .conflict
            .price(me, id)
            .ok()
            .flatten()
            .map(|currency| format!(" ({})", self.points(1, currency)));
        format!("{}{}", self.stunt_name(me, id), price.unwrap_or_default())
    }

    pub(in crate::view) fn stunt_offer(self, me: CharacterId, id: StuntId) -> Offer {
        offer(self.priced(me, id), "", Choice::new(Verb::Stunt).with(Topic::Who, me).with(Topic::Stunt, id))
    }

    /// The stunts of `me` that are for one moment, whether or not they fit it.
    pub(in crate::view) fn stunts_for(
        self,
        me: CharacterId,
        timing: Timing,
    ) -> impl Iterator<Item = StuntId> {
        self.conflict.stunts(me).filter(move |(_, stunt)| stunt.timing() == timing).map(|(id, _)| id)
    }

    /// What a stunt on a prompt's button does.
    pub(in crate::view) fn stunt_line(self, me: CharacterId, id: StuntId) -> String {
        let text = escape(&self.stunt_text(me, id));
        format!("⭐ {}: {text}", bold(self.stunt_name(me, id)))
    }

    pub(in crate::view) fn tell_stunt(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::StuntUsed { by, name, paid, reason } => {
                let price = paid.map(|currency| format!(" ({})", escape(&self.points(1, currency))));
                quoting(
                    format!("⭐ {} uses {}{}", self.who(*by), bold(name), price.unwrap_or_default()),
                    self.reason_of(*by, reason),
                )
            }
            Event::LeftToGm { by, stunt } => {
                let text =
                    self.conflict.stunt(*by, *stunt).map(|stunt| escape(&stunt.text)).unwrap_or_default();
                format!("The bot does not apply this one, so it is left to the GM: {text}")
            }
            Event::Taunted { who, by } => {
                format!("😤 {} must go for {} next.", self.who(*who), self.who(*by))
            }
            Event::Shrugged(wound) => format!("🩹 {} is ignored until the scene ends.", styled(wound)),
            Event::Reslotted { slot, aspect } => {
                format!(
                    "🩹 {} is now a {} consequence.",
                    styled(aspect),
                    escape(&self.conflict.slot_rule(*slot).name)
                )
            }
            _ => return None,
        })
    }
}
