//! Turning undead: a cleric's attack on their composure, which holds them off, drives them away, destroys or enslaves them.

use serde::{Deserialize, Serialize};

use super::{EffectKey, EffectRule, Hooks, OptionRules, Table, has_no};
use crate::rules::Text;
use crate::rules::fate::{
    self, Action, ActionId, Anchor, CharacterId, Conflict, Frame, HOSTILE, Hit, Interlude, Role, Roll,
    SkillId, Step, Stunt, Timing, Way,
};

has_no!(Verb, Topic);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Numbers {
    /// It adds 1 if it is higher than the skill that is rolled.
    complement: SkillId,
    /// By how much a cleric's skill must exceed the length of a track to need no roll: for a concession, and to take them out.
    overawes: [i32; 2],
    /// The aspect that the undead's spin leaves on the cleric.
    mishap: Text,
}

/// A cleric's hold on one of the undead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sway {
    Fleeing,
    /// Until it is attacked.
    Neutral,
    /// It is on the cleric's side until then.
    Thrall(Interlude),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// An effect, and the cause of its hits.
    Turns { is_evil: bool },
    /// On a cleric: their last turning in this scene, and whether it told on anyone.
    Tried(ActionId, bool),
    /// On one of the undead, who cannot strike this cleric.
    AtBay(CharacterId),
    /// On one of the undead.
    Swayed(CharacterId, Sway),
    /// On a roll: a second skill that is higher.
    Complement,
    /// On a roll: a leader's skill, in place of their own.
    Master,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    TurnedWithoutARoll(CharacterId),
    HeldAtBay { undead: CharacterId, cleric: CharacterId },
    Swayed { undead: CharacterId, cleric: CharacterId, sway: Sway },
    Freed(CharacterId),
    TurningFailed(CharacterId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    HeldAtBay(CharacterId),
}

pub(super) struct Rule;

impl Hooks for Rule {
    fn read(&self, ruleset: &dyn Table, rules: &mut OptionRules) {
        rules.turn_undead = ruleset.section("turning", |it| Numbers {
            complement: it.skill("complement"),
            overawes: ["concedes_at", "falls_at"].map(|key| it.number(key, 1..=20)),
            mishap: it.phrase("mishap"),
        });
    }

    fn read_effects(&self, stunt: &dyn Table) -> Vec<fate::Mark> {
        let is_evil = stunt
            .has("turns")
            .then(|| stunt.one_of("turns", "kind of cleric", &[("good", false), ("evil", true)]));
        Vec::from_iter(is_evil.flatten().map(|is_evil| Mark::Turns { is_evil }.into()))
    }

    fn effect_keys(&self, rules: &OptionRules) -> &'static [EffectKey] {
        if rules.turn_undead.is_some() {
            &[
                EffectKey { key: "turns", word: Some("good"), label: "Turn the undead" },
                EffectKey { key: "turns", word: Some("evil"), label: "Command the undead" },
            ]
        } else {
            &[]
        }
    }

    fn effect(&self, mark: fate::Mark) -> Option<EffectRule> {
        is_evil(mark).map(|_| EffectRule {
            timing: Timing::BeforeTheDice,
            is_a_use: false,
            costs_refresh: true,
            is_versatile: false,
        })
    }

    fn stands_aside(&self, conflict: &Conflict, id: CharacterId) -> bool {
        matches!(sway(conflict, id), Some((_, Sway::Fleeing | Sway::Neutral)))
    }

    fn left(&self, conflict: &mut Conflict, cleric: CharacterId, step: &mut Step) {
        let is_held = |&id: &CharacterId| sway(conflict, id).is_some_and(|(by, _)| by == cleric);
        for id in conflict.standing().filter(is_held).collect::<Vec<_>>() {
            set_sway(conflict, id, None, step);
        }
    }

    fn stays(&self, conflict: &Conflict, id: CharacterId, interlude: Interlude) -> bool {
        matches!(sway(conflict, id), Some((_, Sway::Thrall(until))) if until > interlude)
    }

    fn scene_ended(&self, conflict: &mut Conflict, _: Interlude, _: &mut Step) {
        conflict.fighters().for_each(|id| note_try(conflict, id, None));
    }

    fn may_aim_at(
        &self,
        conflict: &Conflict,
        action: &Action,
        target: CharacterId,
    ) -> Result<(), fate::Refusal> {
        let is_physical = action.deed.harm() == Some(conflict.rules().gear.harm);
        let is_held = is_physical && conflict.status(action.actor).marks.has(Mark::AtBay(target));
        if is_held { Err(Refusal::HeldAtBay(target).into()) } else { Ok(()) }
    }

    /// Any attack but a turning provokes one that was standing aside.
    fn declared(&self, conflict: &mut Conflict, _: &Action, aimed: &[Action], step: &mut Step) {
        for action in aimed.iter().filter(|action| action.deed.harm().is_some()) {
            if self.cause(conflict, action).is_none()
                && matches!(sway(conflict, action.rival), Some((_, Sway::Neutral)))
            {
                set_sway(conflict, action.rival, None, step);
            }
        }
    }

    /// A cleric who far outclasses one of the undead needs no roll.
    fn oppose(&self, conflict: &mut Conflict, aimed: &[Action], step: &mut Step) -> bool {
        let ([action], Some(numbers)) = (aimed, numbers(conflict)) else { return false };
        let (by, target, cause) = (action.actor, action.rival, self.cause(conflict, action));
        let Some(harm) = cause.and(action.deed.harm()).filter(|_| conflict.is_npc(target)) else {
            return false;
        };
        let boxes = conflict.track(target, harm).map_or(0, |track| track.boxes.len() as i32);
        let margin = conflict.own_rating(by, action.rolled) - boxes;
        let [concedes, falls] = numbers.overawes.map(|least| margin >= least && boxes > 0);
        if concedes {
            // A bogus call goes back to the attack, as if it had still to be rolled.
            conflict.checkpoint(action.id);
            if let Some(checkpoint) = conflict.disputes.checkpoints.last_mut() {
                checkpoint.scene.stack.push(Frame::Defend(action.clone()));
            }
            step.tell(Happening::TurnedWithoutARoll(by));
            let hit = Hit { cause, ..Hit::new(action.id, Some(by), target, harm, 0) };
            if falls {
                conflict.weakest_first(target).into_iter().for_each(|id| conflict.fell(id, hit, 0, step));
            } else {
                self.give_in(conflict, hit, step);
            }
        }
        concedes
    }

    fn only_against<'a>(&self, stunt: &'a Stunt) -> Option<&'a str> {
        turning_of(stunt).and(stunt.conditions.target.as_deref())
    }

    fn may_use(&self, conflict: &Conflict, me: CharacterId, stunt: &Stunt) -> bool {
        let has_failed = conflict.status(me).marks.own().any(|mark| matches!(mark, Mark::Tried(_, false)));
        !has_failed || turning_of(stunt).is_none()
    }

    /// The undead resist with their leader's or their master's skill, if that is better.
    fn edge(&self, conflict: &Conflict, roll: &Roll, role: Role) -> Option<(fate::Mark, i32)> {
        let (numbers, action) = (numbers(conflict)?, &roll.action);
        let &(skill, _) = self.cause(conflict, action).and(roll.attempts[role as usize].roll.as_ref())?;
        let me = action.character(role);
        if role == Role::Actor {
            let is_higher = conflict.own_rating(me, numbers.complement) > conflict.own_rating(me, skill);
            return Some((Mark::Complement.into(), is_higher.into()));
        }
        let master = master(sway(conflict, me)).or(conflict.status(me).leader)?;
        Some((Mark::Master.into(), (conflict.own_rating(master, skill) - conflict.rating(me, skill)).max(0)))
    }

    fn cause(&self, conflict: &Conflict, action: &Action) -> Option<fate::Mark> {
        let mut used = action.stunts.iter().filter(|used| used.role == Role::Actor);
        used.find_map(|used| turning_of(conflict.stunt(used.by, used.stunt)?))
    }

    /// One turning of several targets has failed only if it has told on none of them. The hit still lands as usual.
    fn land(&self, conflict: &mut Conflict, roll: &Roll, hit: Hit, step: &mut Step) -> bool {
        let Some(numbers) = hit.cause.and_then(is_evil).and(numbers(conflict)) else { return false };
        let (cleric, mishap) = (roll.action.actor, numbers.mishap.clone());
        let has_told = hit.damage > 0 || conflict.status(cleric).marks.has(Mark::Tried(hit.action, true));
        note_try(conflict, cleric, Some(Mark::Tried(hit.action, has_told)));
        if !has_told {
            step.tell(Happening::TurningFailed(cleric));
        }
        if conflict.defended_with_style(roll) && conflict.must_have_room().is_ok() {
            conflict.place_advantage((mishap, Anchor::On(cleric)), (roll.action.rival, 0), step);
        }
        false
    }

    /// Stress alone holds them at bay.
    fn absorbed(&self, conflict: &mut Conflict, hit: Hit, way: Way, step: &mut Step) {
        let (Some((cleric, _)), undead) = (turner(hit), conflict.unit(hit.target)) else { return };
        if way.slots().next().is_none() && !conflict.status(undead).marks.has(Mark::AtBay(cleric)) {
            for id in conflict.members(undead).collect::<Vec<_>>() {
                conflict.status_mut(id).marks.add(Mark::AtBay(cleric));
            }
            step.tell(Happening::HeldAtBay { undead, cleric });
        }
    }

    fn give_in(&self, conflict: &mut Conflict, hit: Hit, step: &mut Step) -> bool {
        let Some((cleric, is_evil)) = turner(hit) else { return false };
        set_sway(
            conflict,
            hit.target,
            Some((cleric, if is_evil { Sway::Neutral } else { Sway::Fleeing })),
            step,
        );
        true
    }

    /// It goes over to an evil cleric instead.
    fn fell(
        &self,
        conflict: &mut Conflict,
        id: CharacterId,
        hit: Hit,
        overflow: u32,
        step: &mut Step,
    ) -> bool {
        let (Some((cleric, true)), true) = (turner(hit), conflict.is_npc(id)) else { return false };
        let until = match overflow {
            0 | 1 => Interlude::Scene,
            2 => Interlude::Rest,
            _ => Interlude::Story,
        };
        conflict.detach(id);
        set_sway(conflict, id, Some((cleric, Sway::Thrall(until))), step);
        true
    }
}

fn numbers(conflict: &Conflict) -> Option<&Numbers> {
    conflict.rules().options.turn_undead.as_ref()
}

/// `None` unless it is a turning's mark.
fn is_evil(mark: fate::Mark) -> Option<bool> {
    if let Mark::Turns { is_evil } = mark.own()? { Some(is_evil) } else { None }
}

fn turning_of(stunt: &Stunt) -> Option<fate::Mark> {
    stunt.marks().find(|&mark| is_evil(mark).is_some())
}

/// The cleric behind a hit, and whether they are evil.
fn turner(hit: Hit) -> Option<(CharacterId, bool)> {
    hit.by.zip(is_evil(hit.cause?))
}

fn note_try(conflict: &mut Conflict, cleric: CharacterId, tried: Option<Mark>) {
    conflict.status_mut(cleric).marks.replace(|mark| matches!(mark, Mark::Tried(..)), tried);
}

fn sway(conflict: &Conflict, id: CharacterId) -> Option<(CharacterId, Sway)> {
    let mut marks = conflict.status(id).marks.own();
    marks.find_map(|mark| if let Mark::Swayed(cleric, sway) = mark { Some((cleric, sway)) } else { None })
}

fn master(sway: Option<(CharacterId, Sway)>) -> Option<CharacterId> {
    if let Some((cleric, Sway::Thrall(_))) = sway { Some(cleric) } else { None }
}

/// A thrall fights by itself.
fn set_sway(
    conflict: &mut Conflict,
    undead: CharacterId,
    sway: Option<(CharacterId, Sway)>,
    step: &mut Step,
) {
    let side = master(sway).map(|cleric| conflict.side(cleric));
    for id in conflict.members(undead).collect::<Vec<_>>() {
        let character = conflict.character_mut(id);
        (character.side, character.status.leader) = (side.unwrap_or(HOSTILE), None);
        character.status.is_by_hand &= side.is_none();
        let mark = sway.map(|(cleric, sway)| Mark::Swayed(cleric, sway));
        character.status.marks.replace(|mark| matches!(mark, Mark::Swayed(..)), mark);
    }
    step.tell(sway.map_or(Happening::Freed(undead), |(cleric, sway)| Happening::Swayed {
        undead,
        cleric,
        sway,
    }));
}
