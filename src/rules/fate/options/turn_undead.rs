//! Turning undead: a cleric's attack on their composure, which holds them off, drives them away, destroys or enslaves them.

use serde::{Deserialize, Serialize};

use super::Happening;
use crate::rules::Text;
use crate::rules::fate::{
    Action, Anchor, Cause, CharacterId, Conflict, Edge, Frame, HOSTILE, Hit, Interlude, Perk, Refusal, Role,
    Roll, SkillId, Step, Stunt, StuntId,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TurningRule {
    /// It adds 1 if it is higher than the skill that is rolled.
    pub complement: SkillId,
    /// By how much a cleric's skill must exceed the length of a track to need no roll: for a concession, and to take them out.
    pub overawes: [i32; 2],
    /// The aspect that the undead's spin leaves on the cleric.
    pub mishap: Text,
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

impl Conflict {
    /// Whether the cleric is evil, if this is a turning.
    pub(super) fn turner(&self, action: &Action) -> Option<bool> {
        let used = action
            .stunts
            .iter()
            .filter(|used| used.role == Role::Actor)
            .filter_map(|used| self.stunt(used.by, used.stunt));
        used.flat_map(|stunt| &stunt.perks)
            .find_map(|perk| if let Perk::Turns { is_evil } = perk { Some(*is_evil) } else { None })
    }

    pub fn has_failed_to_turn(&self, id: CharacterId) -> bool {
        matches!(self.status(id).turning, Some((_, false)))
    }

    pub(in crate::rules::fate) fn may_turn_with(&self, stunt: &Stunt, me: CharacterId) -> bool {
        !self.has_failed_to_turn(me) || !is_a_turning(stunt)
    }

    /// A turning that is aimed at many passes over all but the undead. Any other stunt passes over nobody.
    pub(in crate::rules::fate) fn passes_over(
        &self,
        me: CharacterId,
        stunt: Option<StuntId>,
        target: CharacterId,
    ) -> bool {
        self.turned_kind(me, stunt).is_some_and(|kind| !self.sheet(target).is(kind))
    }

    pub(in crate::rules::fate) fn turned_kind(
        &self,
        me: CharacterId,
        stunt: Option<StuntId>,
    ) -> Option<&str> {
        let stunt = self.stunt(me, stunt?).filter(|stunt| is_a_turning(stunt))?;
        stunt.when.target.as_deref()
    }

    pub fn is_pacified(&self, id: CharacterId) -> bool {
        matches!(self.status(id).sway, Some((_, Sway::Fleeing | Sway::Neutral)))
    }

    pub(in crate::rules::fate) fn serves_beyond(&self, id: CharacterId, interlude: Interlude) -> bool {
        matches!(self.status(id).sway, Some((_, Sway::Thrall(until))) if until > interlude)
    }

    pub(in crate::rules::fate) fn must_not_be_at_bay(
        &self,
        action: &Action,
        target: CharacterId,
    ) -> Result<(), Refusal> {
        let is_physical = action.deed.harm() == Some(self.rules().gear.harm);
        if is_physical && self.status(action.actor).at_bay.contains(&target) {
            Err(Refusal::HeldAtBay(target))
        } else {
            Ok(())
        }
    }

    /// The undead resist with their leader's or their master's skill, if that is better.
    pub(super) fn turning_edges(&self, roll: &Roll, role: Role) -> Vec<(Edge, i32)> {
        let (action, attempt) = (&roll.action, &roll.attempts[role as usize]);
        let (Some(rule), Some(_), Some((skill, _))) =
            (&self.options().turning, self.turner(action), &attempt.roll)
        else {
            return Vec::new();
        };
        let (me, status) = (action.character(role), self.status(action.rival));
        if role == Role::Actor {
            return vec![(
                Edge::Complement,
                i32::from(self.own_rating(me, rule.complement) > self.own_rating(me, *skill)),
            )];
        }
        let master = status
            .sway
            .filter(|(_, sway)| matches!(sway, Sway::Thrall(_)))
            .map(|(cleric, _)| cleric)
            .or(status.leader);
        Vec::from_iter(
            master.map(|master| {
                (Edge::Master, (self.own_rating(master, *skill) - self.rating(me, *skill)).max(0))
            }),
        )
    }

    /// Whether it was so easy.
    pub(super) fn turn_without_a_roll(&mut self, aimed: &[Action], step: &mut Step) -> bool {
        let ([action], Some(rule)) = (aimed, &self.options().turning) else { return false };
        let Some((is_evil, harm)) =
            self.turner(action).zip(action.deed.harm()).filter(|_| self.is_npc(action.rival))
        else {
            return false;
        };
        let (by, target, cause) = (action.actor, action.rival, Cause::Turning { is_evil });
        let margin = self.own_rating(by, action.rolled)
            - self.track(target, harm).map_or(0, |track| track.boxes.len() as i32);
        let [concedes, falls] = rule
            .overawes
            .map(|least| margin >= least && self.track(target, harm).is_some_and(|it| !it.boxes.is_empty()));
        if concedes {
            // A bogus call goes back to the attack, as if it had still to be rolled.
            self.checkpoint(action.id);
            self.disputes
                .checkpoints
                .last_mut()
                .into_iter()
                .for_each(|it| it.scene.stack.push(Frame::Defend(action.clone())));
            step.note(Happening::TurnedWithoutARoll(by));
            let hit = Hit {
                action: action.id,
                by: Some(by),
                target,
                harm,
                damage: 0,
                needs_a_wound: false,
                is_on_a_mob: false,
                cause,
            };
            if falls {
                self.weakest_first(target).into_iter().for_each(|id| self.fell(id, hit, 0, step))
            } else {
                _ = self.turn_away(hit, step)
            }
        }
        concedes
    }

    /// One turning of several targets has failed only if it has told on none of them.
    pub(super) fn note_turning(&mut self, roll: &Roll, hit: Hit, step: &mut Step) {
        let (Cause::Turning { .. }, Some(rule), cleric) =
            (hit.cause, self.options().turning.clone(), roll.action.actor)
        else {
            return;
        };
        let has_told = hit.damage > 0 || self.status(cleric).turning == Some((hit.action, true));
        self.status_mut(cleric).turning = Some((hit.action, has_told));
        if !has_told {
            step.note(Happening::TurningFailed(cleric));
        }
        if self.defended_with_style(roll) && self.must_have_room().is_ok() {
            self.place_advantage((rule.mishap, Anchor::On(cleric)), (roll.action.rival, 0), step);
        }
    }

    pub(in crate::rules::fate) fn hold_at_bay(&mut self, hit: Hit, step: &mut Step) {
        let (Cause::Turning { .. }, Some(cleric), undead) = (hit.cause, hit.by, self.unit(hit.target)) else {
            return;
        };
        if !self.status(undead).at_bay.contains(&cleric) {
            self.members(undead)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|id| self.status_mut(id).at_bay.push(cleric));
            step.note(Happening::HeldAtBay { undead, cleric });
        }
    }

    /// Whether it was a turning that they concede to.
    pub(in crate::rules::fate) fn turn_away(&mut self, hit: Hit, step: &mut Step) -> bool {
        let (Cause::Turning { is_evil }, Some(cleric)) = (hit.cause, hit.by) else { return false };
        self.set_sway(hit.target, Some((cleric, if is_evil { Sway::Neutral } else { Sway::Fleeing })), step);
        true
    }

    /// Whether one that would be taken out goes over to an evil cleric.
    pub(in crate::rules::fate) fn enthral(
        &mut self,
        id: CharacterId,
        hit: Hit,
        overflow: u32,
        step: &mut Step,
    ) -> bool {
        let (Cause::Turning { is_evil: true }, Some(cleric), true) = (hit.cause, hit.by, self.is_npc(id))
        else {
            return false;
        };
        let until = match overflow {
            0 | 1 => Interlude::Scene,
            2 => Interlude::Rest,
            _ => Interlude::Story,
        };
        self.detach(id);
        self.set_sway(id, Some((cleric, Sway::Thrall(until))), step);
        true
    }

    /// A thrall fights by itself.
    fn set_sway(&mut self, undead: CharacterId, sway: Option<(CharacterId, Sway)>, step: &mut Step) {
        let master =
            sway.filter(|(_, sway)| matches!(sway, Sway::Thrall(_))).map(|(cleric, _)| self.side(cleric));
        for id in self.members(undead).collect::<Vec<_>>() {
            let character = self.character_mut(id);
            (character.side, character.status.sway, character.status.leader) =
                (master.unwrap_or(HOSTILE), sway, None);
            character.status.is_by_hand &= master.is_none();
        }
        step.note(sway.map_or(Happening::Freed(undead), |(cleric, sway)| Happening::Swayed {
            undead,
            cleric,
            sway,
        }));
    }

    pub(super) fn provoke(&mut self, action: &Action, step: &mut Step) {
        if action.deed.harm().is_some()
            && self.turner(action).is_none()
            && matches!(self.status(action.rival).sway, Some((_, Sway::Neutral)))
        {
            self.set_sway(action.rival, None, step);
        }
    }

    pub(in crate::rules::fate) fn release_those_held_by(&mut self, cleric: CharacterId, step: &mut Step) {
        let held: Vec<_> =
            self.standing().filter(|&id| self.status(id).sway.is_some_and(|(by, _)| by == cleric)).collect();
        held.into_iter().for_each(|id| self.set_sway(id, None, step));
    }
}

fn is_a_turning(stunt: &Stunt) -> bool {
    stunt.perks.iter().any(|perk| matches!(perk, Perk::Turns { .. }))
}
