//! One combatant's turn: what their statuses make of it, and the actions that it has.

use serde::{Deserialize, Serialize};

use super::command::{Play, play};
use crate::rules::draft::Plan;
use crate::rules::paper::{Act, Battle, CombatantId, Event, Job, Note, Pool, Refusal, Status, Step};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub who: CombatantId,
    pub actions: u32,
    pub used: u32,
    pub has_had_a_free_action: bool,
    pub must_attack: Option<CombatantId>,
    /// With the grade that stands for its checks.
    pub first_strike: Option<u32>,
}

impl Turn {
    fn of(who: CombatantId, actions: u32) -> Self {
        Self { who, actions, used: 0, has_had_a_free_action: false, must_attack: None, first_strike: None }
    }
}

impl Battle {
    /// Someone who is down can still take a Second Wind.
    pub(super) fn can_take_a_turn(&self, id: CombatantId) -> bool {
        self[id].is_up() || self[id].has(Pool::Sp) >= self.rules.stars.price && self.lacks(id, Pool::Hp) > 0
    }

    pub(super) fn begin_turn(&mut self, who: CombatantId, first_strike: Option<u32>, step: &mut Step) {
        step.tell(Event::TurnBegan { who, round: self.scene.round });
        if first_strike.is_some() {
            self.scene.turn = Some(Turn { first_strike, ..Turn::of(who, 1) }).filter(|_| self[who].is_up());
            return;
        }
        self.scene.acted.push(who);
        self.scene.turn = Some(Turn::of(who, 1 + self.level(who, Status::Hustled)));
        self[who].effects.iter_mut().for_each(|it| it.is_fresh = false);
        self[who].stance = None;
        self[who].is_stunned = self.succumbs(who, Status::Stunned, step);
        if self.level(who, Status::Exhausted) > 0 || self.is_helpless(who) && self[who].is_enemy() {
            step.note(who, Note::CannotAct);
            self.forgo_actions();
        } else if self.is_helpless(who) {
            // They are still asked, since they can steady themselves.
        } else if self.succumbs(who, Status::Confused, step) {
            self.go_astray(who, step);
        } else {
            let provoker = self
                .effect(who, Status::Provoked)
                .and_then(|it| it.by)
                .filter(|&by| self.could_strike(who, by));
            let must_attack = provoker.filter(|_| self.succumbs(who, Status::Provoked, step));
            self.scene.turn.iter_mut().for_each(|turn| turn.must_attack = must_attack);
            self.work_charm(who, step);
        }
    }

    /// Rolls a d6 against the level of a status, for someone who has it.
    pub(in crate::rules) fn succumbs(&self, who: CombatantId, status: Status, step: &mut Step) -> bool {
        self.effect(who, status).is_some_and(|effect| {
            let face = step.dice.roll(6);
            step.note(who, Note::Tested { status, face, level: effect.level });
            face <= effect.level
        })
    }

    pub(in crate::rules) fn forgo_actions(&mut self) {
        self.scene.turn.iter_mut().for_each(|turn| turn.actions = 0);
    }

    pub(super) fn pass(&mut self, who: CombatantId, step: &mut Step) {
        step.note(who, Note::Passed);
        self.forgo_actions();
    }

    /// Asks for the next action, or ends the turn. Between battles, an action is a turn for everyone.
    pub(super) fn resume_turn(&mut self, step: &mut Step) {
        let Some(turn) = self.scene.turn.take() else { return };
        if self.is_lull() {
            for id in self.standing().collect::<Vec<_>>() {
                self.wear_off(id, |it| !it.is_fresh && !it.status.is_gradual(), step);
                self[id].effects.iter_mut().for_each(|it| it.is_fresh = false);
                self[id].was_stylish = false;
                self.fester(id, step);
            }
        } else if turn.used < turn.actions && self.level(turn.who, Status::Exhausted) == 0 {
            self.assign(turn.who, Job::Turn);
            self.scene.turn = Some(turn);
        } else if turn.first_strike.is_none() {
            self.wear_off(turn.who, |it| !it.is_fresh && !it.status.is_gradual(), step);
            self[turn.who]
                .cooling
                .retain_mut(|(_, turns)| std::mem::replace(turns, turns.saturating_sub(1)) > 1);
        }
    }

    /// For what anyone who is asked for an action can do. Between battles that is whoever gets in first.
    pub(in crate::rules) fn must_have_turn(&self, me: CombatantId) -> Result<(), Refusal> {
        match (self.job(me), &self.scene.turn) {
            _ if self[me].exit.is_some() => Err(Refusal::IsOut(me)),
            _ if self.is_lull() => self.must_be_quiet(),
            (Some(Job::Turn), _) => Ok(()),
            (_, Some(turn)) if turn.who != me => Err(Refusal::NotYourTurn(turn.who)),
            _ => Err(Refusal::NotAsked),
        }
    }

    pub(in crate::rules) fn must_be_able_to_attack(&self, me: CombatantId) -> Result<(), Refusal> {
        self.must_have_turn(me)?;
        self.must_be_up(me)?;
        if self.is_helpless(me) { Err(Refusal::Helpless) } else { Ok(()) }
    }

    /// For every action but a technique.
    pub(in crate::rules) fn must_be_free_to_act(&self, me: CombatantId) -> Result<(), Refusal> {
        self.must_be_able_to_attack(me)?;
        match &self.scene.turn {
            _ if self[me].is_enemy() => Err(Refusal::EnemiesNeverRoll),
            Some(Turn { first_strike: Some(_), .. }) => Err(Refusal::FirstStrike),
            &Some(Turn { must_attack: Some(target), .. }) if self[target].is_up() => {
                Err(Refusal::MustAttack(target))
            }
            _ => Ok(()),
        }
    }

    pub(in crate::rules) fn must_be_up(&self, id: CombatantId) -> Result<(), Refusal> {
        if self[id].is_up() { Ok(()) } else { Err(Refusal::IsOut(id)) }
    }

    pub(in crate::rules) fn must_be_in_battle(&self) -> Result<(), Refusal> {
        if self.is_lull() { Err(Refusal::NoBattle) } else { Ok(()) }
    }

    /// Nothing is under way, unless it is someone's choosing of an action.
    pub fn is_at_rest(&self) -> bool {
        self.scene.tasks.iter().all(|task| task.job == Job::Turn)
    }

    pub(super) fn must_be_quiet(&self) -> Result<(), Refusal> {
        if self.is_at_rest() { Ok(()) } else { Err(Refusal::NotAsked) }
    }

    /// Uses up an action, and gives the grades that it needs for those that came before it.
    pub(in crate::rules) fn act(&mut self, by: CombatantId, act: Act, step: &mut Step) -> u32 {
        self.scene.tasks.retain(|task| (task.who, &task.job) != (by, &Job::Turn));
        step.tell(Event::Acted { by, act });
        let turn = self.scene.turn.get_or_insert(Turn::of(by, 1));
        turn.used += 1;
        turn.used - 1
    }

    /// Gives back the action that was just used, once a turn: otherwise a good roller would never have to stop.
    pub(in crate::rules) fn make_it_free(&mut self, who: CombatantId, step: &mut Step) {
        let is_lull = self.is_lull();
        if let Some(turn) =
            self.scene.turn.as_mut().filter(|turn| turn.who == who && !turn.has_had_a_free_action && !is_lull)
        {
            (turn.used, turn.has_had_a_free_action) = (turn.used.saturating_sub(1), true);
            step.note(who, Note::Free);
        }
    }

    pub(super) fn plan_pass(&self, me: CombatantId) -> Plan<Play> {
        self.must_be_in_battle().and(self.must_have_turn(me))?;
        let provoker = self
            .scene
            .turn
            .as_ref()
            .and_then(|turn| turn.must_attack)
            .filter(|&id| self.could_strike(me, id));
        provoker.map_or(Ok(()), |id| Err(Refusal::MustAttack(id)))?;
        play(move |battle, step| {
            battle.relieve(me);
            battle.pass(me, step);
        })
    }
}
