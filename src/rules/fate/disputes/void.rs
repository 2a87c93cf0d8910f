//! Dropping an action that has yet to resolve, because it was bogus or because someone in it has left.

use crate::rules::fate::{Action, CharacterId, Conflict, Edge, Frame, Origin, Role, Roll, Step, Subject};

impl Conflict {
    pub(in crate::rules) fn unresolved(&self) -> impl Iterator<Item = &Action> {
        self.scene.stack.iter().filter_map(Frame::action).chain(&self.scene.turn.held)
    }

    /// An actor who is left with no opponent to aim at is refunded, and acts again.
    pub(in crate::rules) fn void_actions(
        &mut self,
        is_void: impl Fn(&Action) -> bool,
        withdrawn: bool,
        step: &mut Step,
    ) {
        let aims = |action: &Action| (action.id, action.actor);
        let is_hostile =
            |action: &&Action| self.side(action.actor) != self.side(action.rival) && !is_void(action);
        let mut moot: Vec<_> = self.unresolved().filter(|action| is_void(action)).map(aims).collect();
        moot.retain(|&aim| self.unresolved().filter(is_hostile).all(|other| aims(other) != aim));
        let is_void = |action: &Action| is_void(action) || moot.contains(&aims(action));
        let held: Vec<_> = self.scene.turn.held.extract_if(.., |action| is_void(action)).collect();
        let mut dropped: Vec<_> = held.into_iter().map(Frame::Defend).collect();
        while let Some(place) = self.scene.stack.iter().position(|frame| frame.action().is_some_and(&is_void))
        {
            dropped.push(self.take_frame(place));
        }
        // A roll has everything that its actor has spent, and a defence that is still to come may not.
        dropped.sort_by_key(|frame| !matches!(frame, Frame::Roll(_)));
        for frame in &dropped {
            let Some(action) = frame.action() else { continue };
            let roll = if let Frame::Roll(roll) = frame { Some(&**roll) } else { None };
            self.give_back(action, roll, Role::Rival, false, step);
            if moot.contains(&aims(action)) {
                moot.retain(|&aim| aim != aims(action));
                self.give_back(action, roll, Role::Actor, withdrawn, step);
                self.reopen_turn(action);
            }
        }
    }

    fn give_back(
        &mut self,
        action: &Action,
        roll: Option<&Roll>,
        role: Role,
        withdrawn: bool,
        step: &mut Step,
    ) {
        let me = action.character(role);
        if let Some((_, dice)) = roll.and_then(|roll| roll.attempts[role as usize].roll.clone()) {
            self.scene.turn.dice_seen = true;
            self.character_mut(me).kept_dice.push_front(dice);
        }
        for &helper in
            roll.iter().filter(|_| role == Role::Actor).flat_map(|it| &it.attempts[role as usize].helpers)
        {
            self.character_mut(helper).assisting = Some(me);
        }
        for &(edge, _) in roll.iter().flat_map(|it| &it.attempts[role as usize].edges) {
            if let Edge::Point(currency) = edge {
                self.refund(me, currency, step);
            }
        }
        let invokes = roll.into_iter().flat_map(|roll| &roll.invokes).chain(action.permit.as_deref());
        for invoke in invokes.filter(|invoke| invoke.role == role) {
            self.forget_claims(|claim| claim.id == invoke.claim);
            self.unpay(invoke, withdrawn && self.master(invoke.by) == self.master(me), step);
        }
        for used in action.stunts.iter().filter(|used| used.role == role) {
            self.forget_claims(|claim| Some(claim.id) == used.claim);
            self.unuse(used, step);
        }
    }

    /// One who was not the last to have a turn waits to be picked again.
    fn reopen_turn(&mut self, action: &Action) {
        let (actor, is_all_gone) = (action.actor, self.unresolved().all(|other| other.id != action.id));
        let is_theirs = |subject: &Subject| matches!(subject, Subject::Act(act) if act.actor == actor);
        self.forget_claims(|claim| {
            claim.is_about(Some(action.id)) && (is_all_gone || is_theirs(&claim.subject))
        });
        if !matches!(action.origin, Origin::Aimed | Origin::Zone(_) | Origin::Split(_) | Origin::Optional(_))
            || !self.could_act(actor)
        {
            return;
        }
        let is_resolving = self.scene.stack.iter().any(|frame| frame.action().is_some());
        match self.scene.stack.first_mut() {
            Some(turn @ Frame::EndTurn) if actor == self.scene.turn.active && !is_resolving => {
                *turn = Frame::Turn
            }
            _ => self.scene.turn.acted.retain(|&other| other != actor),
        }
        if self.scene.turn.order.take().is_some() || !is_resolving {
            self.asking.clear();
        }
    }

    fn could_act(&self, id: CharacterId) -> bool {
        self.is_in(id) && !self.is_unattended(id)
    }
}
