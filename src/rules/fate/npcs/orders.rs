//! Those who need no telling twice: minions who have all been set on one target, and hostile NPCs.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, ActionId, Anchor, BorderId, CharacterId, ClaimId, Command, Conflict, Declaration, Event, Frame,
    Refusal, Roller, Route, Spread, Step, ZoneId, options,
};
use crate::rules::{Choice, Draft, Text, Topic, Verb};

/// What the rest of a player's minions do with their turns.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Attack(CharacterId),
    Hold,
}

impl Conflict {
    /// The rest of a player's minions take their turns at once, each with its best attack or with nothing.
    pub(in crate::rules) fn plan_order(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_action(me)?;
        if self.is_fighter(me) {
            return Err(Refusal::NotMinionsTurn.into());
        }
        Ok(Command::Order(match choice.verb() {
            Verb::Hold => Order::Hold,
            _ => Order::Attack(
                choice.ask(Topic::Target).checked(self.opponents(me), |id| self.must_be_visible(id))?,
            ),
        }))
    }

    pub(in crate::rules) fn follow_orders(&mut self, step: &mut Step) -> bool {
        let me = self.scene.turn.active;
        let command = match self
            .scene
            .turn
            .order
            .filter(|_| !self.is_fighter(me) && self.must_owe_no_compel(me).is_ok())
        {
            Some(Order::Hold) => None,
            Some(Order::Attack(ordered)) if self.is_in(ordered) => {
                let target = self.unit(self.character(me).taunted_by.unwrap_or(ordered));
                self.best_attack(me, target).map(Command::Act).or_else(|| self.advance_on(me, target))
            }
            _ => return false,
        };
        self.execute(command.unwrap_or(Command::Pass { next: self.next_up() }), step);
        true
    }

    fn best_attack(&self, me: CharacterId, target: CharacterId) -> Option<Box<Declaration>> {
        let mut skills: Vec<_> = self
            .rules()
            .skill_ids()
            .filter(|&id| !self.rules().skill(id).attacks.is_empty() && self.has_skill(me, id))
            .collect();
        skills.sort_by_key(|&skill| -self.rating(me, skill));
        // One who can fight at all closes in, and does not lob something that they are hopeless at.
        let trained = skills.iter().filter(|&&skill| self.rules().is_trained(self.rating(me, skill))).count();
        skills.into_iter().take(trained.max(1)).find_map(|skill| {
            let choice = Choice::new(Verb::Attack)
                .with(Topic::Spread, Spread::One)
                .with(Topic::Target, target)
                .with(Topic::Skill, skill)
                .with(Topic::Harm, self.rules().skill(skill).attacks.first()?.harm);
            let choice =
                options::all().try_fold(choice, |choice, rule| rule.aim_unasked(self, me, skill, choice))?;
            let roller = Roller { me, stunt: None, choice: &Draft::of(&choice) };
            if let Ok(Command::Act(declaration)) = self.plan_attack(roller) {
                Some(declaration)
            } else {
                None
            }
        })
    }

    /// The zone within this turn's reach that is nearest to `target`, if one is any nearer than here.
    /// A way round counts as nearer than a way through a barrier.
    fn zone_toward(&self, me: CharacterId, target: CharacterId) -> Option<ZoneId> {
        let distance = |zone| {
            let over =
                |is_open: &dyn Fn(BorderId) -> bool| self.arena().distance(zone, self.zone(target), is_open);
            let clear = over(&|border| self.is_joined(border) && self.barrier_on(border).is_none());
            [clear, over(&|border| self.is_joined(border))].map(|steps| steps.unwrap_or(u32::MAX))
        };
        let nearer = self.arena().zone_ids().filter(|&zone| distance(zone) < distance(self.zone(me)));
        let routes = nearer.filter_map(|zone| Some((zone, self.route(me, zone).ok()?)));
        routes
            .min_by_key(|(zone, route)| (matches!(route, Route::Cross { .. }), distance(*zone)))
            .map(|(zone, _)| zone)
    }

    fn advance_on(&self, me: CharacterId, target: CharacterId) -> Option<Command> {
        self.plan_going(me, self.zone_toward(me, target)?).ok()
    }

    /// Each goes for the nearest fighter, and their attacks are all answered in one go.
    pub(in crate::rules) fn loose_hostiles(&mut self, step: &mut Step) {
        let hostiles: Vec<_> = self
            .standing()
            .filter(|&id| {
                self.is_unattended(id) && !self.stands_aside(id) && self.status(id).leader.is_none()
            })
            .collect();
        let (volley, mut crossings) = (ActionId(self.serial()), Vec::new());
        for me in hostiles {
            let Some(target) = self.prey(me, step) else { continue };
            let declaration = match self
                .best_attack(me, target)
                .map(Command::Act)
                .or_else(|| self.advance_on(me, target))
            {
                Some(Command::Act(declaration)) => declaration,
                Some(Command::Move { to, .. }) => {
                    self.relocate(me, to, step);
                    continue;
                }
                _ => continue,
            };
            declaration.via.into_iter().for_each(|zone| self.relocate(me, zone, step));
            let (is_attack, keeper) =
                (declaration.action.deed.harm().is_some(), declaration.defenders.first().copied());
            let id = if is_attack { volley } else { ActionId(self.serial()) };
            let permit = declaration.permit.and_then(|permit| self.buy_permit(me, permit, ClaimId(0), step));
            let action =
                Action { id, permit, ..self.aimed_at(&declaration.action, keeper.unwrap_or(target)) };
            step.tell(Event::Declared { action: action.clone(), reason: Text::default() });
            if is_attack {
                options::all().for_each(|rule| rule.declared(self, &action, &[], step));
                (self.character_mut(me).taunted_by, self.disputes.latest) = (None, Some(id));
                self.push(Frame::Defend(action));
            } else {
                crossings.push((action, keeper));
            }
        }
        for (action, keeper) in crossings {
            if keeper.is_some() {
                self.push(Frame::Defend(action))
            } else {
                self.face_difficulty(action, step)
            }
        }
    }

    fn prey(&self, me: CharacterId, step: &mut Step) -> Option<CharacterId> {
        let distance = |id| self.arena().distance(self.zone(me), self.zone(id), |_| true);
        let mut visible: Vec<_> = self.foes(me).filter(|&id| self.must_be_visible(id).is_ok()).collect();
        let nearest = visible.iter().map(|&id| distance(id)).min()?;
        visible.retain(|&id| distance(id) == nearest);
        let taunter = self.character(me).taunted_by.map(|id| self.unit(id));
        let taunter = taunter.filter(|&id| self.must_be_approachable(me, Anchor::On(id)).is_ok());
        taunter.or_else(|| Some(visible[step.dice.lot(visible.len())]))
    }
}
