//! The optional rules that take code, a file each, and the hooks by which the engine reaches them. The others are only
//! data. Each does nothing unless the ruleset has its numbers.

mod consequence_pool;
mod demonbound;
mod duel_advantage;
mod encumbrance;
mod healing_spell;
mod infection;
mod spell_pyramid;
mod split_shifts;
mod troubles;
mod turn_undead;
mod typed_conflicts;
mod zombies;

use serde::{Deserialize, Serialize};

pub use self::consequence_pool::{PoolRule, Price};
pub use self::demonbound::DemonRule;
pub use self::duel_advantage::DuelRule;
pub use self::encumbrance::{Burden, LoadRule};
pub use self::healing_spell::HealingRule;
pub use self::infection::InfectionRule;
pub use self::spell_pyramid::SpellRule;
pub use self::turn_undead::{Sway, TurningRule};
pub use self::typed_conflicts::TypeRule;
pub use self::zombies::{Aim, ZombieRule};
use super::actions::technique::{Declaration, Technique};
use super::state::conflict::Step;
use super::{
    Action, AspectId, Cause, CharacterId, Conflict, Edge, Event, Front, Harm, Hit, Interlude, Quirk, Role,
    Roll, SkillId, SlotId, Way,
};
use crate::rules::Text;
use crate::rules::dice::Faces;
use crate::rules::draft::Plan;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OptionRules {
    /// The names of all that are in force.
    pub names: Vec<String>,
    pub zombies: Option<ZombieRule>,
    pub infection: Option<InfectionRule>,
    pub spells: Option<SpellRule>,
    pub turning: Option<TurningRule>,
    pub loads: Option<LoadRule>,
    pub pool: Option<PoolRule>,
    pub healing: Option<HealingRule>,
    pub types: Option<TypeRule>,
    pub duel: Option<DuelRule>,
    pub splits_shifts: bool,
    pub demons: Option<DemonRule>,
}

/// One character's dice, rolled with no back and forth.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Check {
    pub by: CharacterId,
    pub skill: SkillId,
    pub faces: Faces,
    pub effort: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    Checked(Check),
    Unharmed(CharacterId),
    SkillLost(CharacterId, SkillId),
    PastSaving(CharacterId),
    Zombified(CharacterId),
    /// It has this many boxes now.
    TroubleResized(Text, usize),
    Recharged(CharacterId, i32),
    TurnedWithoutARoll(CharacterId),
    HeldAtBay {
        undead: CharacterId,
        cleric: CharacterId,
    },
    Swayed {
        undead: CharacterId,
        cleric: CharacterId,
        sway: Sway,
    },
    Freed(CharacterId),
    TurningFailed(CharacterId),
    Hauled {
        by: CharacterId,
        load: i32,
        strength: i32,
        burden: Burden,
    },
    NothingHealed,
    Typed(Harm),
    Escalated(CharacterId),
    Advantage(Option<CharacterId>),
    Doom {
        of: CharacterId,
        now: u32,
    },
    RefreshSpent {
        by: CharacterId,
        now: u32,
    },
}

pub enum Optional {
    Recharge(spell_pyramid::Recharge),
    Cure(AspectId),
    Haul(encumbrance::Haul),
    Escalate(CharacterId),
    Atone(CharacterId, u32),
    Strain(Front, SlotId, Text),
}

impl Step<'_> {
    fn note(&mut self, happening: Happening) {
        self.tell(Event::Optional(happening));
    }
}

impl Conflict {
    fn options(&self) -> &OptionRules {
        &self.rules().options
    }

    fn check(&mut self, by: CharacterId, skill: SkillId, step: &mut Step) -> Check {
        let faces = self.roll_for(by, step);
        let check = Check { by, skill, effort: faces.total() + self.rating(by, skill), faces };
        step.note(Happening::Checked(check.clone()));
        check
    }

    pub(super) fn execute_optional(&mut self, command: Optional, step: &mut Step) {
        match command {
            Optional::Recharge(recharge) => self.recharge(recharge, step),
            Optional::Cure(wound) => self.cure(wound, step),
            Optional::Haul(haul) => self.haul(haul, step),
            Optional::Escalate(by) => self.escalate(by, step),
            Optional::Atone(by, points) => self.atone(by, points, step),
            Optional::Strain(front, slot, words) => self.strain(front, slot, words, step),
        }
    }

    /// What else an attack on one target has to say or to pay.
    pub(super) fn aim_optionally(
        &self,
        technique: Technique,
        mut declaration: Declaration,
        target: CharacterId,
    ) -> Plan<Declaration> {
        self.must_not_be_at_bay(&declaration.action, target)?;
        // The stunt is checked first, so that no aim or grip leads to a refusal.
        self.declared_bid(technique.roller, &declaration)?;
        declaration.action.aim = self.pick_aim(target, technique.roller.choice)?;
        declaration.permit = self.pick_grip(technique)?;
        Ok(declaration)
    }

    /// Whether an action that has just been declared has been taken in hand.
    pub(super) fn act_optionally(&mut self, action: &Action, aimed: &[Action], step: &mut Step) -> bool {
        if self.note_attack(action) {
            self.scene.kind.into_iter().for_each(|harm| step.note(Happening::Typed(harm)));
        }
        aimed.iter().for_each(|action| self.provoke(action, step));
        self.sweep(aimed, step) || self.turn_without_a_roll(aimed, step)
    }

    pub(super) fn optional_edges(&self, roll: &Roll, role: Role) -> Vec<(Edge, i32)> {
        self.turning_edges(roll, role)
    }

    pub(super) fn cause_of(&self, roll: &Roll) -> Cause {
        match self.turner(&roll.action) {
            Some(is_evil) => Cause::Turning { is_evil },
            None if self.is_a_biting(roll.action.skill) => Cause::Bite,
            None => Cause::Blow,
        }
    }

    /// Whether a hit, which may be for nothing, has been dealt with.
    pub(super) fn land_optionally(&mut self, roll: &Roll, hit: Hit, step: &mut Step) -> bool {
        self.note_turning(roll, hit, step);
        self.hit_zombie(roll.action.aim, hit, step)
    }

    pub(super) fn after_resolving(&mut self, roll: &Roll, step: &mut Step) {
        self.pass_advantage(roll, step);
    }

    pub(super) fn quirk_of_wound(&self, hit: Hit, slot: SlotId) -> Option<Quirk> {
        match hit.cause {
            Cause::Bite if self.is_fighter(hit.target) && !self.slot_rule(slot).is_collateral => {
                Some(Quirk::Bite { is_past_saving: false })
            }
            Cause::Demon => Some(Quirk::Demonic),
            _ => self.quirk_in_the_pool(slot),
        }
    }

    pub(super) fn after_absorbing(&mut self, hit: Hit, way: Way, step: &mut Step) {
        self.charge_for_the_pool(hit.target, way, step);
        if way.slots().next().is_none() {
            self.hold_at_bay(hit, step);
        }
    }

    pub(super) fn at_interlude(&mut self, interlude: Interlude, step: &mut Step) {
        self.fester(step);
        self.ease_troubles(interlude, step);
        self.sleep_on_spells(interlude);
    }
}
