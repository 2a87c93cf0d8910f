//! The healing spell, in words.

use super::{Moment, Told, Words};
use crate::rules::fate::options::healing_spell::{
    Happening, Mark, Refusal, Topic, Verb, asked_of, curable, would_clear,
};
use crate::rules::fate::{self, AspectId, CharacterId};
use crate::rules::{self, Actor, Choice, Keyed};
use crate::view::Label;
use crate::view::fate::prompts::asking;
use crate::view::fate::prompts::turn::{Offer, offer};
use crate::view::fate::{FateView, title};
use crate::view::screen::{Keys, Prompt};

pub struct Rule;

impl Words for Rule {
    fn offers(&self, moment: Moment) -> Vec<Offer> {
        Vec::from_iter(matches!(moment, Moment::Turn | Moment::Lull).then(|| {
            offer("Cast the healing spell", "On stress or on consequences", Choice::new(rules::Verb::Heal))
        }))
    }

    fn prompt(&self, view: FateView, by: CharacterId, mark: fate::Mark, keys: Keys) -> Option<Prompt> {
        let Mark::Cure { of, effort } = mark.own()? else { return None };
        let prompt =
            asking(format!("which of {}'s consequences do you heal?", view.who(of)), Vec::new(), Vec::new());
        let decision = (Choice::new(rules::Verb::Cure), rules::Topic::Aspect);
        Some(view.picking(prompt, by, keys, decision, curable(view.conflict, of, effort)))
    }

    fn question(&self, _: FateView, _: Actor, _: &Choice, topic: rules::Topic) -> Option<String> {
        Topic::of(topic).map(|Topic::Heals| "What does the spell heal?".to_owned())
    }

    fn label(
        &self,
        view: FateView,
        actor: Actor,
        choice: &Choice,
        topic: rules::Topic,
        key: i32,
    ) -> Option<Label> {
        if (choice.verb, topic) != (rules::Verb::Cure, rules::Topic::Aspect) {
            return Topic::of(topic).map(|Topic::Heals| Label::either(key, "Consequences", "Stress"));
        }
        let (of, effort) = asked_of(view.conflict, view.played(actor)?).ok()?;
        let wound = view.conflict.aspect(AspectId::from_key(key)?)?;
        let verb = if would_clear(view.conflict, of, wound.id, effort) { "Clear" } else { "Ease" };
        Some(Label::new(format!("{verb} {}", title(wound))))
    }

    fn form_title(&self, _: FateView, choice: &Choice) -> Option<&'static str> {
        Verb::of(choice.verb).map(|(Verb::Heal | Verb::Cure)| "Cast the healing spell")
    }

    fn icon(&self, mark: fate::Mark) -> Option<&'static str> {
        mark.own::<Mark>().map(|_| "⛑️")
    }
}

impl Told for Mark {
    fn told(&self, view: FateView) -> String {
        match *self {
            Self::Cures => String::new(),
            Self::Heal { of, wounds } => format!(
                "casts a healing spell on the {} of {}",
                if wounds { "consequences" } else { "stress" },
                view.who(of)
            ),
            Self::Cure { .. } => "pick a consequence to heal".to_owned(),
        }
    }
}

impl Told for Happening {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::NothingHealed => "There is nothing left to heal.".to_owned(),
        }
    }
}

impl Told for Refusal {
    fn told(&self, _: FateView) -> String {
        match self {
            Self::NoSpell => "The healing spell is not on your sheet.",
            Self::NothingToHeal => "There is nothing there for the spell to heal.",
        }
        .to_owned()
    }
}
