//! What a game adds to a roll because of the situation: full defence, spin, moving, and an escort.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::draft::Plan;
use crate::rules::fate::{CharacterId, Command, Conflict, Edge, Event, Refusal, Role, Roll, Step, options};
use crate::rules::ladder::{Outcome, Reward};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct FullDefence {
    pub bonus: i32,
    /// Whether someone who had nothing to defend against gets a boost.
    pub earns_a_boost: bool,
}

impl Conflict {
    pub(in crate::rules) fn plan_brace(&self, me: CharacterId) -> Plan<Command> {
        self.rules().full_defence.ok_or(Refusal::NotInThisGame)?;
        self.must_be_in_a_conflict().and(self.must_have_action(me))?;
        Ok(Command::Brace)
    }

    pub(in crate::rules) fn brace(&mut self, step: &mut Step) {
        let me = self.scene.turn.active;
        step.tell(Event::Braced(me));
        (self.status_mut(me).braced, self.disputes.latest) = (Some(false), None);
        self.spend_action();
    }

    pub(in crate::rules) fn stop_bracing(&mut self, id: CharacterId, step: &mut Step) {
        if self.status_mut(id).braced.take() == Some(false)
            && self.rules().full_defence.is_some_and(|rule| rule.earns_a_boost)
        {
            self.grant_boost(id, Text::default(), step);
        }
    }

    pub(super) fn give_spin(&mut self, roll: &Roll, step: &mut Step) {
        if self.rules().ladder.reward == Reward::Spin && self.defended_with_style(roll) {
            self.scene.spin = Some(roll.action.rival);
            step.tell(Event::Spin(roll.action.rival));
        }
    }

    pub fn is_fragile(&self, roll: &Roll) -> bool {
        self.rules().economy.is_fragile && self.outcome(roll) != Outcome::SucceedWithStyle
            || options::all().any(|rule| rule.is_fragile(self, roll.action.skill))
    }

    /// An actor's dice that are shared with an earlier roll have had theirs already.
    pub(super) fn add_edges(&mut self, roll: &mut Roll) {
        for &role in Role::ALL {
            if !roll.has_dice(role) || role == Role::Actor && self.sibling(&roll.action).is_some() {
                continue;
            }
            let own = if role == Role::Actor {
                self.actors_edges(roll.action.actor)
            } else {
                vec![(Edge::FullDefence, self.bracing(roll.action.rival))]
            };
            let shared = [
                (Edge::Teamwork, self.escort_bonus(roll.action.character(role))),
                (Edge::Speed, self.speed_edge(roll, role)),
            ];
            let optional = options::all().filter_map(|rule| rule.edge(self, roll, role));
            let edges = own
                .into_iter()
                .chain(shared)
                .chain(optional.map(|(mark, size)| (Edge::Optional(mark), size)));
            let edges: Vec<_> = edges.filter(|&(_, size)| size != 0).collect();
            roll.attempts[role as usize].edges.extend(edges);
        }
    }

    /// Spin is always used, and in its holder's favour.
    fn actors_edges(&mut self, me: CharacterId) -> Vec<(Edge, i32)> {
        let spin = self
            .scene
            .spin
            .take()
            .map_or(0, |holder| if self.side(holder) == self.side(me) { 1 } else { -1 });
        let turn = &self.scene.turn;
        let moves = turn.active == me && (turn.moved || turn.keeps_move);
        vec![(Edge::Spin, spin), (Edge::Supplemental, -self.rules().movement.penalty * i32::from(moves))]
    }

    /// The bonus of full defence, for one who is defending now.
    pub(in crate::rules) fn bracing(&mut self, me: CharacterId) -> i32 {
        let is_braced = self.status_mut(me).braced.as_mut().map(|has_defended| *has_defended = true);
        is_braced.and(self.rules().full_defence).map_or(0, |rule| rule.bonus)
    }
}
