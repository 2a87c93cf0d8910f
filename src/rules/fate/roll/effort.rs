//! One side of a roll: its dice, its rating, and everything that is added to them.

use serde::{Deserialize, Serialize};

use crate::rules::dice::Faces;
use crate::rules::fate::{
    Action, Aspect, CharacterId, Conflict, CurrencyId, Effect, Mark, Role, Roll, SkillId, Step, options,
};

/// Its numbers are fixed when the dice are rolled, so that it reads the same after a mob has thinned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// The dice as they first fell. Rerolls are kept with their invokes.
    pub roll: Option<(SkillId, Faces)>,
    pub base: i32,
    pub helpers: Vec<CharacterId>,
    /// The minions whose morale a boss has stepped in to defend.
    pub stands_in_for: Option<CharacterId>,
    pub edges: Vec<(Edge, i32)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edge {
    Teamwork,
    Gm,
    /// Earlier tests of morale.
    Shaken,
    /// Minions who are elsewhere.
    Scattered,
    FullDefence,
    Spin,
    /// Moving in the same turn.
    Supplemental,
    /// A point, spent with no aspect.
    Point(CurrencyId),
    Speed,
    Optional(Mark),
}

/// One role's total, with everything that went into it.
pub struct Effort<'a> {
    /// `None` for a difficulty or a fixed effort.
    pub roll: Option<(SkillId, &'a Faces)>,
    pub base: i32,
    pub modifiers: Vec<(Modifier<'a>, i32)>,
    pub total: i32,
}

pub enum Modifier<'a> {
    Invoke(&'a Aspect),
    Reroll(&'a Aspect),
    /// An invoke that cancels another, or that has been cancelled.
    Cancel(&'a Aspect),
    Cancelled(&'a Aspect),
    Stunt(&'a str),
    /// The stunt that has had the dice rolled twice.
    SecondThrow(&'a str),
    Edge(Edge),
}

impl Attempt {
    pub(in crate::rules) fn fixed(base: i32) -> Self {
        Self { roll: None, base, helpers: Vec::new(), stands_in_for: None, edges: Vec::new() }
    }

    pub(in crate::rules) fn set_team(&mut self, (base, bonus): (i32, i32)) {
        self.base = base;
        self.edges.retain(|&(edge, _)| edge != Edge::Teamwork);
        self.edges.splice(..0, (bonus > 0).then_some((Edge::Teamwork, bonus)));
    }
}

impl Conflict {
    /// The skill that someone rolls for `skill`, which differs for those who fight from a vehicle.
    pub fn rolled(&self, id: CharacterId, skill: SkillId) -> SkillId {
        match &self.rules().extras.ride {
            Some(ride) if ride.instead_of == skill && self.sheet(id).extras.ride.is_some() => ride.skill,
            _ => self.piloted(id, skill),
        }
    }

    /// What someone adds to the dice for `skill`, with their mob's teamwork.
    pub fn rating(&self, id: CharacterId, skill: SkillId) -> i32 {
        let (best, bonus) = self.teamwork([id], self.rolled(id, skill));
        best + bonus
    }

    /// One character's own rating.
    pub fn own_rating(&self, id: CharacterId, skill: SkillId) -> i32 {
        if self.has_lost(id, skill) { 0 } else { self.rules().rating(self.sheet(id), skill) }
    }

    /// What is added to the dice, which is `rating` unless an optional rule says otherwise.
    pub fn base(&self, action: &Action, role: Role, rating: i32) -> i32 {
        options::all().find_map(|rule| rule.base(self, action, role, rating)).unwrap_or(rating)
    }

    pub fn dice_of(&self, id: CharacterId) -> u32 {
        self.sheet(id).npc.as_ref().and_then(|npc| npc.dice).unwrap_or(self.rules().dice)
    }

    pub(in crate::rules) fn attempt(
        &mut self,
        id: CharacterId,
        skill: SkillId,
        helpers: Vec<CharacterId>,
        step: &mut Step,
    ) -> Attempt {
        let team = self.teamwork(helpers.iter().copied().chain([id]), skill);
        let mut attempt =
            Attempt { roll: Some((skill, self.roll_for(id, step))), helpers, ..Attempt::fixed(0) };
        attempt.set_team(team);
        attempt
    }

    /// An actor rolls once, however many defend.
    pub(in crate::rules) fn actors_attempt(&mut self, action: &Action, step: &mut Step) -> Attempt {
        if let Some(effort) = action.fixed_effort() {
            return Attempt::fixed(effort);
        }
        if let Some(earlier) = self.sibling(action) {
            return earlier.attempts[Role::Actor as usize].clone();
        }
        let helpers = self.take_helpers(action.actor, action.rolled);
        self.attempt(action.actor, action.rolled, helpers, step)
    }

    pub fn effort<'a>(&'a self, roll: &'a Roll, role: Role) -> Effort<'a> {
        let attempt = &roll.attempts[role as usize];
        let mut thrown = attempt.roll.as_ref().map(|(skill, dice)| (*skill, dice));
        let edges = attempt.edges.iter().map(|&(edge, size)| (Modifier::Edge(edge), size));
        let stunts = roll.action.stunts.iter().filter(|used| used.role == role && used.bonus != 0);
        let mut modifiers: Vec<_> =
            edges.chain(stunts.map(|used| (Modifier::Stunt(&used.name), used.bonus))).collect();
        for invoke in roll.invokes.iter().filter(|invoke| invoke.role == role) {
            if roll.is_cancelled(invoke) {
                modifiers.push((Modifier::Cancelled(&invoke.aspect), 0));
            } else if invoke.cancels.is_some() {
                modifiers.push((Modifier::Cancel(&invoke.aspect), 0));
            } else if let Some(dice) = &invoke.reroll {
                thrown = thrown.map(|(skill, _)| (skill, dice));
                modifiers.push((Modifier::Reroll(&invoke.aspect), 0));
            } else {
                modifiers.push((Modifier::Invoke(&invoke.aspect), self.rules().invoke_bonus));
            }
        }
        for (effect, used) in self.effects_in(roll, role) {
            match (effect, &used.reroll, thrown) {
                (Effect::Rerolls, Some(second), Some((skill, first))) => {
                    thrown = Some((skill, if second.total() > first.total() { second } else { first }));
                    modifiers.push((Modifier::SecondThrow(&used.name), 0));
                }
                (Effect::Negates, ..) if roll.is_invoked_against(role) => {
                    modifiers.push((Modifier::Stunt(&used.name), self.rules().invoke_bonus));
                }
                _ => {}
            }
        }
        if let Some((used, (_, dice))) = roll.maximizer(role).zip(thrown) {
            modifiers.push((Modifier::Stunt(&used.name), dice.gain(used.maximizes)));
        }
        let base = self.base(&roll.action, role, attempt.base);
        let added: i32 = modifiers.iter().map(|(_, size)| size).sum();
        Effort {
            roll: thrown,
            base,
            total: base + added + thrown.map_or(0, |(_, dice)| dice.total()),
            modifiers,
        }
    }
}
