//! The yardstick: always attack with the best skill, absorb cheaply, and invoke when that changes the outcome.

use super::Mind;
use crate::rules::fate::{Consent, Frame, Roll, StuntId, Terms};
use crate::rules::{Choice, Topic, Verb};

impl Mind<'_> {
    pub fn plain_answer(self) -> Option<Choice> {
        self.aside().or_else(|| {
            let considered = match self.asked()? {
                Frame::Turn => self.plain_attack().or_else(|| self.advance(true)),
                Frame::Defend(action) => {
                    let plain = Choice::new(Verb::Defend).with(Topic::Stunt, None::<StuntId>);
                    self.conflict
                        .usual_defences(action)
                        .first()
                        .and_then(|&best| self.complete(plain.with(Topic::Skill, best)))
                }
                Frame::Roll(_) => self.plain_invoke().or_else(|| self.press_on()),
                _ => None,
            };
            considered.or_else(|| self.usual_answer())
        })
    }

    fn plain_attack(self) -> Option<Choice> {
        let target = self.conflict.foes(self.me).next()?;
        let mut attacks: Vec<_> = self.plain_attacks(target).collect();
        attacks.sort_by_key(|&(rating, _)| -rating);
        attacks.into_iter().find_map(|(_, choice)| self.complete(choice))
    }

    fn plain_invoke(self) -> Option<Choice> {
        self.conflict
            .rolls_for(self.me)
            .into_iter()
            .filter(|roll| self.could_turn(roll))
            .find_map(|roll| self.invoke(roll))
    }

    /// Pays whatever an overcome costs, if it can do so without asking.
    pub(super) fn press_on(self) -> Option<Choice> {
        let is_free_to = |roll: &&Roll| self.conflict.consent_for(roll) == Some(Consent::Presumed);
        let is_open = |terms: &Terms| match terms {
            Terms::MajorCost => self.conflict.rolls_for(self.me).iter().all(is_free_to),
            _ => *terms == Terms::MinorCost,
        };
        let terms = self.conflict.all_terms(self.me).into_iter().find(is_open)?;
        self.complete(Choice::new(Verb::Stand).with(Topic::Terms, terms))
    }
}
