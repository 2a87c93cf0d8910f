//! The order of a battle: initiative and first strikes, then each side's phase and the reactions to it.

use serde::{Deserialize, Serialize};

use super::command::{Play, play};
use crate::rules::draft::Plan;
use crate::rules::paper::{Battle, CombatantId, Event, Exit, Refusal, Step, Use};
use crate::rules::{Draft, Ending, SideId, Topic};
use std::cmp::Reverse;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    /// Between a party's battles.
    #[default]
    Lull,
    /// Those who have yet to make a first strike, each with their grade, and those who will then suffer one.
    Surprise { strikers: Vec<(CombatantId, u32)>, victims: Vec<CombatantId> },
    /// That of the side at this place in the order.
    Side(usize),
}

/// The least initiative that earns a first strike. Each grade above it makes room for one more who does.
const QUICK: u32 = 2;

impl Battle {
    pub fn is_lull(&self) -> bool {
        self.scene.phase == Phase::Lull
    }

    /// Plays on until someone has to be asked.
    pub(in crate::rules) fn run(&mut self, step: &mut Step) {
        while self.scene.ending.is_none() {
            let has_moved = self.end_if_decided(step)
                || self.answer_unasked(step)
                || self.scene.tasks.is_empty() && self.move_on(step);
            if !has_moved {
                break;
            }
        }
        self.number_the_lull();
    }

    /// Whether there was anything to move on to.
    fn move_on(&mut self, step: &mut Step) -> bool {
        if self.scene.turn.is_some() {
            self.resume_turn(step);
            return true;
        }
        let next = match &mut self.scene.phase {
            Phase::Lull => None,
            Phase::Surprise { strikers, .. } => strikers.pop().map(|(id, grade)| (id, Some(grade))),
            &mut Phase::Side(place) => {
                let is_due = |&id: &CombatantId| {
                    self.scene.order.get(place) == Some(&self[id].side) && !self.scene.acted.contains(&id)
                };
                self.present().filter(is_due).find(|&id| self.can_take_a_turn(id)).map(|id| (id, None))
            }
        };
        match (next, &self.scene.phase) {
            (Some((id, first_strike)), _) => self.begin_turn(id, first_strike, step),
            _ if !self.scene.threats.is_empty() => self.ask_for_reactions(step),
            (_, Phase::Lull) => return false,
            (_, &Phase::Side(place)) if place + 1 < self.scene.order.len() => {
                self.scene.phase = Phase::Side(place + 1)
            }
            (_, Phase::Side(_)) => {
                self.standing().collect::<Vec<_>>().into_iter().for_each(|id| self.fester(id, step));
                if self.sides_standing() > 1 {
                    self.begin_round(step);
                }
            }
            (_, Phase::Surprise { victims, .. }) if !victims.is_empty() => self.ambush(victims.clone(), step),
            (_, Phase::Surprise { .. }) => self.begin_round(step),
        }
        true
    }

    fn begin_round(&mut self, step: &mut Step) {
        (self.scene.round, self.scene.phase) = (self.scene.round + 1, Phase::Side(0));
        self.scene.acted.clear();
        self.scene.combatants.iter_mut().for_each(|it| it.was_stylish = false);
        step.tell(Event::RoundBegan(self.scene.round));
    }

    /// Everyone's, nudged for them so that nobody is waited for.
    fn roll_initiative(&mut self, step: &mut Step) -> Vec<(CombatantId, u32)> {
        step.tell(Event::InitiativeCalled);
        let players: Vec<_> = self.standing().filter(|&id| !self[id].is_enemy()).collect();
        players.into_iter().map(|id| (id, self.check_at_once(id, Use::Initiative, step))).collect()
    }

    /// Players against players is a house rule: the side with the most grades goes first, and nobody has a first strike.
    pub(in crate::rules) fn begin_duel(&mut self, step: &mut Step) {
        let grades = self.roll_initiative(step);
        let mut sides: Vec<_> = self.fighters().map(|id| self[id].side).collect();
        sides.dedup();
        while !sides.is_empty() {
            self.scene.order.push(sides.remove(step.dice.lot(sides.len())));
        }
        let total = |side: u8| {
            grades.iter().filter(|&&(id, _)| self[id].side == side).map(|(_, grade)| grade).sum::<u32>()
        };
        let mut order = self.scene.order.clone();
        order.sort_by_key(|&side| Reverse(total(side)));
        self.scene.order = order;
        self.begin_round(step);
    }

    pub(super) fn plan_beginning(&self, choice: &Draft) -> Plan<Play> {
        self.must_be_a_party()?;
        self.is_lull().then_some(()).ok_or(Refusal::InBattle)?;
        self.must_be_quiet()?;
        (self.sides_standing() > 1).then_some(()).ok_or(Refusal::NoOpposition)?;
        let has_initiative = choice.ask(Topic::Initiative).always(false).among([false, true])?;
        play(move |battle, step| {
            step.tell(Event::BattleBegan);
            (battle.scene.round, battle.scene.order) = (0, vec![0, super::enemy::ENEMIES]);
            let grades = if has_initiative { battle.roll_initiative(step) } else { Vec::new() };
            battle.surprise(&grades);
        })
    }

    /// The most who can strike together do, and those who failed are then struck.
    fn surprise(&mut self, grades: &[(CombatantId, u32)]) {
        let able =
            |size: usize| grades.iter().copied().filter(move |&(_, grade)| grade + 1 >= QUICK + size as u32);
        let size = (1..=grades.len()).rfind(|&size| able(size).count() >= size).unwrap_or(0);
        let mut strikers: Vec<_> = able(size).collect();
        strikers.sort_by_key(|&(_, grade)| Reverse(grade));
        strikers.truncate(size);
        strikers.reverse();
        let victims = grades.iter().filter(|&&(_, grade)| grade == 0).map(|&(id, _)| id).collect();
        self.scene.phase = Phase::Surprise { strikers, victims };
    }

    pub(super) fn sides_standing(&self) -> usize {
        let mut sides: Vec<_> = self.standing().map(|id| self[id].side).collect();
        sides.sort_unstable();
        sides.dedup();
        sides.len()
    }

    /// Strikes that are on their way land first. If nobody is left then, the last to go has won.
    fn end_if_decided(&mut self, step: &mut Step) -> bool {
        if self.is_lull() || self.sides_standing() > 1 {
            return false;
        }
        if self.scene.threats.iter().any(|threat| self[threat.by].exit.is_none()) {
            return false;
        }
        let survivor = self.standing().next();
        self.drop_everything();
        if self.is_party() {
            self.scene.phase = Phase::Lull;
            step.tell(Event::BattleEnded {
                is_won: survivor.is_some_and(|id| !self[id].is_enemy()),
                has_left: self.fighters().any(|id| self[id].exit == Some(Exit::Fled)),
            });
        } else {
            self.end(survivor.or(self.scene.last_out).map(|id| SideId(self[id].side)), step);
        }
        true
    }

    pub(super) fn drop_everything(&mut self) {
        let scene = &mut self.scene;
        (scene.turn, scene.tasks, scene.threats, scene.acted) = Default::default();
        scene.combatants.iter_mut().for_each(|it| (it.stance, it.cooling) = Default::default());
    }

    pub(in crate::rules) fn end(&mut self, winner: Option<SideId>, step: &mut Step) {
        self.drop_everything();
        self.scene.ending = Some(Ending { winner });
        step.tell(Event::Ended { winner });
    }
}
