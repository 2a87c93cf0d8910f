//! Encumbrance: whether a side can carry a load. No dice are rolled.

use serde::{Deserialize, Serialize};

use super::{Happening, Optional};
use crate::rules::choice::options;
use crate::rules::draft::Plan;
use crate::rules::fate::{Anchor, CharacterId, Command, Conflict, Kind, Refusal, SkillId, Step};
use crate::rules::{Choice, Draft, Text, Topic};

const HEAVIEST: i32 = 12;
const MOST_PORTERS: i32 = 20;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LoadRule {
    pub skill: SkillId,
    /// Anyone else who is trained in one of these adds 1.
    pub helped_by: Vec<SkillId>,
    /// The aspect of those who carry too much.
    pub overloaded: Text,
}

options! {
    Burden { Easily, Part, Overloaded, Left, }
}

pub struct Haul {
    by: CharacterId,
    load: i32,
    strength: i32,
    burden: Burden,
}

impl Conflict {
    fn bearers(&self, id: CharacterId) -> impl Iterator<Item = CharacterId> {
        self.standing_fighters().filter(move |&other| self.side(other) == self.side(id))
    }

    /// With the porters and the shed armour that `choice` has.
    pub fn strength(&self, id: CharacterId, choice: &Choice) -> i32 {
        self.strength_with(
            id,
            choice.picked(Topic::Porters).unwrap_or(0),
            choice.picked(Topic::Shed).unwrap_or(false),
        )
    }

    fn strength_with(&self, id: CharacterId, porters: i32, sheds_armour: bool) -> i32 {
        let Some(rule) = &self.options().loads else { return 0 };
        let strongest = self.bearers(id).max_by_key(|&id| self.own_rating(id, rule.skill)).unwrap_or(id);
        let helps = |&id: &CharacterId| {
            id != strongest
                && rule.helped_by.iter().any(|&skill| self.rules().is_trained(self.own_rating(id, skill)))
        };
        let help = self.bearers(id).filter(helps).count() as i32
            + self.rules().teamwork.bonus(i32::MAX, porters.unsigned_abs());
        self.own_rating(strongest, rule.skill) + help + i32::from(sheds_armour)
    }

    pub(in crate::rules::fate) fn plan_haul(&self, by: CharacterId, choice: &Draft) -> Plan<Command> {
        self.options().loads.as_ref().ok_or(Refusal::NotInThisGame)?;
        self.must_have_turn(by).and(self.must_have_room())?;
        let load = choice.ask(Topic::Load).among(0..=HEAVIEST)?;
        let porters = choice.ask(Topic::Porters).usually(0).among(0..=MOST_PORTERS)?;
        let strength =
            self.strength_with(by, porters, choice.ask(Topic::Shed).usually(false).among([false, true])?);
        let is_divisible = choice.ask(Topic::Divisible).usually(true).among([true, false])?;
        let burdens = if strength >= load {
            &[Burden::Easily]
        } else {
            &Burden::ALL[if is_divisible { 1 } else { 2 }..]
        };
        let burden = choice.ask(Topic::Burden).among(burdens.iter().copied())?;
        Ok(Command::Optional(Optional::Haul(Haul { by, load, strength, burden })))
    }

    /// The aspect is gear, so that it lasts until it is put down.
    pub(super) fn haul(&mut self, Haul { by, load, strength, burden }: Haul, step: &mut Step) {
        step.note(Happening::Hauled { by, load, strength, burden });
        let Some(rule) = self.options().loads.clone().filter(|_| burden == Burden::Overloaded) else {
            return;
        };
        for id in self
            .bearers(by)
            .filter(|&id| self.carried(id).all(|it| it.text != rule.overloaded))
            .collect::<Vec<_>>()
        {
            let aspect = self.new_aspect(Kind::Gear, rule.overloaded.clone(), Anchor::On(id));
            self.place(aspect, step);
        }
    }
}
