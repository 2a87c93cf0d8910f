//! What is particular to an overcome: asking to succeed at a major cost, and splitting one between two problems.

use crate::address::Hand;
use crate::rules::fate::{Action, Aspect, CharacterId, Consent, Deed, Event, Frame, Roll};
use crate::rules::ladder::Outcome;
use crate::rules::{Choice, Topic, Verb};
use crate::view::fate::prompts::asking;
use crate::view::fate::{FateView, styled, title};
use crate::view::markup::{bold, count, italic, list, signed};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Label, Style};

impl FateView<'_> {
    /// What a failed overcome can still come to.
    pub(in crate::view) fn failure_stakes(self, roll: &Roll, gainer: &str) -> String {
        let (actor, cost) =
            (self.who(roll.action.actor), format!("a major cost: an aspect with a free invoke for {gainer}"));
        match self.conflict.consent_for(roll) {
            None => format!("{actor} fails"),
            Some(Consent::Presumed) => format!("{actor} fails, or pays {cost}"),
            Some(Consent::Needed(of)) => format!("{actor} fails, unless {} allows {cost}", self.judge(of)),
        }
    }

    fn judge(self, of: Option<CharacterId>) -> String {
        of.map_or_else(|| "the referee".to_owned(), |id| self.who(id))
    }

    /// Whether `me` would have to ask, to succeed at a major cost.
    pub(in crate::view) fn has_to_ask(self, me: CharacterId) -> bool {
        let mut failed =
            self.conflict.rolls_for(me).into_iter().filter(|it| self.conflict.outcome(it) == Outcome::Fail);
        failed.any(|roll| matches!(self.conflict.consent_for(roll), Some(Consent::Needed(_))))
    }

    /// A GM can answer in a defender's place.
    pub(in crate::view) fn bargain_prompt(self, keys: Keys) -> Prompt {
        let Some((roll, asked)) = self.conflict.bargain() else { return Prompt::default() };
        let (actor, hand) =
            (self.who(roll.action.actor), if asked.is_some() { Hand::Anyone } else { Hand::Gm });
        let answer = |label, is_allowed| {
            keys.button(hand, label, Choice::new(Verb::Allow).with(Topic::Ruling, is_allowed))
        };
        let call = format!(
            "{actor} missed by {}. Do you let them succeed anyway?",
            count(-self.conflict.shifts(roll), "shift")
        );
        let gainer = if roll.action.rival == roll.action.actor {
            "you".to_owned()
        } else {
            self.who(roll.action.rival)
        };
        let price = format!(
            "They would be left with {}, and {gainer} would get a free invoke on it.",
            italic(&self.conflict.taken_as(roll).1)
        );
        asking(
            call,
            vec![price],
            vec![answer("Refuse: they fail", false).styled(Style::Main), answer("Allow it", true)],
        )
    }

    pub(in crate::view) fn portion_prompt(self, me: CharacterId, effort: i32, keys: Keys) -> Prompt {
        let choice = Choice::new(Verb::Split);
        let firsts: Vec<i32> = self.legal(self.actor(me), &choice);
        let call = format!("share {} between the two.", bold(&self.rung(effort)));
        self.picking(asking(call, Vec::new(), Vec::new()), me, keys, (choice, Topic::Amount), firsts)
    }

    pub(in crate::view) fn portion_label(self, me: CharacterId, first: i32) -> Option<Label> {
        let Frame::Split(Action { deed: Deed::RemoveBoth(problems), .. }, effort) =
            self.conflict.asked_of(me).ok()?
        else {
            return None;
        };
        let shares = problems.iter().zip([first, effort - first]).filter(|&(_, share)| share > 0);
        let shares: Vec<_> =
            shares.map(|(problem, share)| format!("{} on {}", signed(share), title(problem))).collect();
        Some(Label::new(shares.join(", ")))
    }

    pub(in crate::view) fn tell_overcome(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::CostOffered { by, cost } => {
                format!("{} asks to succeed at a major cost: {}.", self.who(*by), italic(cost))
            }
            Event::CostAnswered { by, is_allowed } => {
                format!("{} {}.", self.who_or_gm(*by), if *is_allowed { "allows it" } else { "refuses" })
            }
            Event::Apportioned { by, shares } => {
                let share =
                    |(problem, effort): &(Aspect, i32)| format!("{} on {}", signed(*effort), styled(problem));
                format!("{} splits it: {}.", self.who(*by), list(shares.iter().map(share), "and"))
            }
            _ => return None,
        })
    }
}
