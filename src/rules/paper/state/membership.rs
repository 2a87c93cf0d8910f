//! A match that is part of a campaign: people join it and leave it, with their points, their statuses and their packs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::rules::SeatId;
use crate::rules::dice::Dice;
use crate::rules::paper::{
    Battle, Combatant, CombatantId, Event, Exit, HeldId, Note, Piece, Pool, Sheet, Span, Step,
};

/// Someone as they were when they were last in a scene.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub was: Combatant,
    /// The longest span that has ended without them.
    missed: Option<Span>,
}

impl Condition {
    pub fn miss(&mut self, span: Span) {
        self.missed = self.missed.max(Some(span));
    }
}

impl Battle {
    /// Plays something that the campaign has decided, and that no choice here stands for.
    pub(in crate::rules) fn amend(
        &mut self,
        dice: &mut dyn Dice,
        change: impl FnOnce(&mut Self, &mut Step),
    ) -> Vec<Event> {
        let mut step = Step { dice, events: Vec::new() };
        change(self, &mut step);
        self.run(&mut step);
        step.events
    }

    /// What belongs to one battle or to one match is left out.
    pub fn condition(&self, id: CombatantId) -> Condition {
        let mut now = self[id].clone();
        now.effects.iter_mut().for_each(|effect| effect.by = None);
        let was = Combatant {
            points: now.points,
            is_down: now.is_down,
            effects: now.effects,
            pack: now.pack,
            worn: now.worn,
            aided: now.aided,
            cheers: now.cheers,
            appeals: now.appeals,
            project: now.project,
            designs: now.designs,
            recipes: now.recipes,
            ..Combatant::default()
        };
        Condition { was, missed: None }
    }

    pub(in crate::rules) fn restore(&mut self, id: CombatantId, Condition { mut was, missed }: Condition) {
        let worn = was.pack.iter().position(|held| Some(held.id) == was.worn);
        was.pack.iter_mut().for_each(|held| held.id = HeldId(self.serial()));
        let Combatant { sheet, piece, seat, side, number, .. } = self[id].clone();
        self[id] =
            Combatant { sheet, piece, seat, side, number, worn: worn.map(|place| was.pack[place].id), ..was };
        missed.into_iter().for_each(|span| self.rest(id, span));
    }

    /// At the back of the line. In a battle they act in the party's next phase, or in this one if it is theirs.
    pub(in crate::rules) fn join_in(
        &mut self,
        seat: SeatId,
        sheet: Arc<Sheet>,
        condition: Option<Condition>,
        step: &mut Step,
    ) {
        let piece = self.bring(Piece::Sheet(Arc::clone(&sheet))) as u16;
        let id = self.enter(Combatant { sheet, piece, seat: Some(seat), ..Combatant::default() });
        self[id].number = 1;
        condition.into_iter().for_each(|condition| self.restore(id, condition));
        // Coming back gives nobody a second turn.
        let has_acted = self.scene.acted.iter().any(|&other| {
            self[other].exit == Some(Exit::Left) && self[other].sheet.name == self[id].sheet.name
        });
        self.scene.acted.extend(has_acted.then_some(id));
        step.note(id, Note::Joined);
    }

    pub(in crate::rules) fn go_elsewhere(&mut self, id: CombatantId, step: &mut Step) {
        self.leave(id, Exit::Left, step);
        self.scene.line.retain(|&other| other != id);
        self.ask_again();
    }

    /// A new level comes with full HP and FP.
    pub(in crate::rules) fn hand_sheet(&mut self, id: CombatantId, sheet: Arc<Sheet>, step: &mut Step) {
        step.note(id, Note::Level(sheet.level));
        (self[id].piece, self[id].sheet) = (self.bring(Piece::Sheet(Arc::clone(&sheet))) as u16, sheet);
        for pool in [Pool::Hp, Pool::Fp] {
            self.gain(id, pool, u32::MAX, step);
        }
        self.revive(id, step);
        self.ask_again();
    }
}
