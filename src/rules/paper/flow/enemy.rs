//! A GM's enemies: bringing them on, and the turns of those that the bot plays. They never roll.

use std::sync::Arc;

use super::command::{Play, play};
use crate::rules::draft::Plan;
use crate::rules::paper::{Act, Battle, Combatant, CombatantId, Event, Phase, Piece, Refusal, Sheet, Step};
use crate::rules::{Draft, Topic};

/// Their side.
pub(super) const ENEMIES: u8 = u8::MAX;
const MOST_AT_ONCE: usize = 8;
/// So many fit on the board, and their strikes on a prompt.
const MOST_STANDING: usize = 12;

impl Battle {
    pub fn sheet_at(&self, place: i32) -> Option<&Arc<Sheet>> {
        if let Piece::Sheet(sheet) = self.pieces.get(usize::try_from(place).ok()?)? {
            Some(sheet)
        } else {
            None
        }
    }

    pub(super) fn plan_entry(&self, choice: &Draft) -> Plan<Play> {
        self.must_be_a_party().and(self.must_be_quiet())?;
        let room = MOST_STANDING
            .saturating_sub(self.present().filter(|&id| self[id].is_enemy() && self[id].is_up()).count());
        let room = room.min(usize::from(u8::MAX) - self.scene.combatants.len()).min(MOST_AT_ONCE);
        (room > 0).then_some(()).ok_or(Refusal::TooManyEnemies(MOST_STANDING))?;
        let known = (0..self.pieces.len() as i32)
            .filter(|&place| self.sheet_at(place).is_some_and(|sheet| sheet.enemy.is_some()));
        let piece = choice.ask(Topic::Npc).among(known)?;
        let sheet = self.sheet_at(piece).cloned().unwrap_or_default();
        let count = choice.ask(Topic::Count).always(1).among(1..=room as i32)?;
        let is_by_hand = !choice.ask(Topic::Auto).always(true).among([true, false])?;
        play(move |battle, step| {
            let enemy =
                Combatant { sheet, piece: piece as u16, side: ENEMIES, is_by_hand, ..Combatant::default() };
            step.tell(Event::Came((0..count).map(|_| battle.enter(enemy.clone())).collect()));
            battle.ask_again();
        })
    }

    /// Whom the GM is being asked to act for.
    pub fn enemy_in_hand(&self) -> Option<CombatantId> {
        self.live_tasks().map(|task| task.who).find(|&id| self[id].is_enemy())
    }

    /// It draws lots among the techniques that have a target, its first counting double, and then among their targets.
    pub(super) fn act_unattended(&mut self, me: CombatantId, step: &mut Step) {
        let provoker = self.scene.turn.as_ref().and_then(|turn| turn.must_attack);
        let mut options: Vec<_> = self.options(me).collect();
        for (_, technique, targets) in &mut options {
            let is_an_attack = self.singles_out(technique);
            targets.retain(|&id| {
                self[id].is_up() && provoker.is_none_or(|provoker| is_an_attack && provoker == id)
            });
        }
        options.retain(|(.., targets)| !targets.is_empty());
        if options.is_empty() {
            return self.pass(me, step);
        }
        let (id, technique, targets) =
            options.swap_remove(step.dice.lot(options.len() + 1).saturating_sub(1));
        self.use_technique(me, (id, technique), targets[step.dice.lot(targets.len())], step);
    }

    /// Each is struck first by an enemy of their own, so long as there are any who can.
    pub(super) fn ambush(&mut self, mut victims: Vec<CombatantId>, step: &mut Step) {
        self.scene.phase = Phase::Surprise { strikers: Vec::new(), victims: Vec::new() };
        victims.retain(|&id| self[id].is_up());
        let able = self.standing().filter(|&id| self[id].is_enemy() && !self.is_helpless(id));
        let attacks: Vec<_> = able.filter_map(|id| Some((id, self.plainest_attack(id)?))).collect();
        for ((me, technique), target) in attacks.into_iter().zip(victims) {
            let act = Act::Technique { name: technique.name.clone(), target, is_first_strike: true };
            step.tell(Event::Acted { by: me, act });
            self.use_at_grade(
                me,
                &technique,
                target,
                self.rules.top_secondary(&technique).max(1),
                true,
                step,
            );
        }
    }
}
