//! What the players know of an enemy, which is what they have tattled.

use std::sync::Arc;

use crate::rules::Viewer;
use crate::rules::paper::{Battle, CombatantId, Nature, Piece, Pool, QualityId, Ruleset, Sheet};

/// The grade of a tattle that tells each thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Health = 1,
    /// Its main attack, and its Defense.
    Danger,
    Qualities,
    /// All its attacks, and how it uses them.
    Tactics,
    Lore,
}

impl Sheet {
    /// As it is known after a tattle of so many grades. Anyone can see who is off the ground.
    pub fn as_known(&self, rules: &Ruleset, grades: u32) -> Self {
        let (mut sheet, knows) = (self.clone(), |tier: Tier| grades >= tier as u32);
        let Some(enemy) = &mut sheet.enemy else { return sheet };
        enemy.hp *= u32::from(knows(Tier::Health));
        enemy.tactics.retain(|_| knows(Tier::Tactics));
        enemy.lore.retain(|_| knows(Tier::Lore));
        if !knows(Tier::Danger) {
            (sheet.power, sheet.attack, sheet.defense) = Default::default();
        }
        sheet.qualities.retain(|it| knows(Tier::Qualities) || rules.is_plain_to_see(it.quality.id));
        sheet.techniques.truncate(if knows(Tier::Tactics) { usize::MAX } else { knows(Tier::Danger).into() });
        sheet.items.retain(|_| knows(Tier::Tactics));
        sheet
    }
}

impl Ruleset {
    pub(in crate::rules) fn is_plain_to_see(&self, id: QualityId) -> bool {
        matches!(self.quality(id).nature, Some(Nature::Aloft | Nature::Hover))
    }
}

impl Battle {
    /// In grades. What is learnt of one is known of all its kind.
    pub fn known(&self, id: CombatantId) -> u32 {
        if self[id].is_enemy() { self.known_of(self[id].piece) } else { Tier::Lore as u32 }
    }

    fn known_of(&self, piece: u16) -> u32 {
        self.scene.known.iter().find(|&&(other, _)| other == piece).map_or(0, |&(_, grades)| grades)
    }

    pub fn knows(&self, id: CombatantId, tier: Tier) -> bool {
        self.known(id) >= tier as u32
    }

    pub(in crate::rules) fn learn(&mut self, id: CombatantId, grades: u32) {
        let known = (self[id].piece, grades.max(self.known(id)));
        self.scene.known.retain(|&(piece, _)| piece != known.0);
        self.scene.known.push(known);
    }

    pub fn seen_by(&self, viewer: Viewer) -> Self {
        let mut seen = self.clone();
        for (place, piece) in (0..).zip(&mut seen.pieces).filter(|_| viewer != Viewer::Gm) {
            let Piece::Sheet(sheet) = piece else { continue };
            if sheet.enemy.is_none() {
                continue;
            }
            let grades = self.known_of(place);
            *sheet = Arc::new(sheet.as_known(&self.rules, grades));
            for enemy in seen.scene.combatants.iter_mut().filter(|it| it.piece == place) {
                enemy.sheet = Arc::clone(sheet);
                enemy.points = [if grades >= Tier::Health as u32 { enemy.has(Pool::Hp) } else { 0 }, 0, 0, 0];
                enemy.pack.retain(|_| grades >= Tier::Tactics as u32);
                enemy.cooling.clear();
            }
        }
        seen
    }
}
