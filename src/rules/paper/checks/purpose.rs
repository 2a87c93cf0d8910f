//! What a check is for, and so what its grade does.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::paper::{
    Battle, Check, CombatantId, Deed, Effect, Event, Exit, Item, Job, Mechanic, Note, Pool, Recipe, Shop,
    Status, Step, Technique, Use,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    /// With the grade that it takes, if one was named.
    Plain(Option<u32>),
    /// One whose grade is read by whatever called for it.
    Incidental,
    Primary {
        technique: Technique,
        target: CombatantId,
    },
    Secondary {
        technique: Technique,
        deed: Deed,
    },
    Item {
        item: Item,
        target: CombatantId,
    },
    /// With the grade that it takes.
    Flee(u32),
    Swap(CombatantId),
    Equip,
    Defend,
    React {
        is_dodge: bool,
    },
    FirstAid(CombatantId),
    Craft,
    /// One item, with nothing said of a second.
    Mix(Item),
    /// All the items that are to go in.
    Blend(Vec<Item>),
    Recipe(Recipe),
    Tattle,
    /// A tattle on a place or a hazard.
    Study(Text),
    Spell(Shop),
    Motivate(CombatantId, Pool),
    Appeal,
    Resist(Vec<Effect>),
    Steady,
    /// Shaking off a daze of this level.
    Rouse(u32),
    Charm(CombatantId),
    /// Resisting a charm, which takes so many successes.
    Defy(u32),
}

impl Battle {
    /// The least that has to count for a check to be a success.
    pub fn needed(&self, purpose: &Purpose) -> u32 {
        match purpose {
            Purpose::Plain(Some(grades)) | Purpose::Flee(grades) | Purpose::Rouse(grades) => *grades,
            Purpose::React { is_dodge: true } => self.rules.clean,
            Purpose::Recipe(recipe) => recipe.grades_when_known(),
            Purpose::Blend(parts) if parts.len() > 1 => self.price_of_merging().max(1),
            _ => 1,
        }
    }

    pub(super) fn gives_points(&self, purpose: &Purpose) -> bool {
        match purpose {
            Purpose::Secondary { technique, .. } => self.rules.has(technique, Mechanic::Flowery),
            _ => matches!(purpose, Purpose::Motivate(..) | Purpose::Appeal),
        }
    }

    pub(in crate::rules) fn conclude(&mut self, check: Check, step: &mut Step) {
        let (me, grades) = (check.by, check.net());
        step.tell(Event::Graded {
            by: me,
            grade: check.grade(),
            handicap: check.handicap,
            is_botched: check.roll.is_botched,
        });
        let succeeds = grades >= self.needed(&check.purpose);
        let stars = self.reward(&check, succeeds, step);
        let is_clean = grades >= self.rules.clean;
        match check.purpose.clone() {
            Purpose::Plain(Some(_)) => step.note(me, if succeeds { Note::Succeeded } else { Note::Failed }),
            Purpose::Plain(None) | Purpose::Incidental => {}
            Purpose::Primary { technique, target } => {
                self.follow_primary(&check, technique, target, stars, step)
            }
            Purpose::Secondary { technique, deed } => {
                self.follow_secondary(&technique, deed, grades, stars, step)
            }
            Purpose::Item { item, target } => self.make_the_most_of(me, item, target, grades, step),
            Purpose::Flee(_) if succeeds => self.leave(me, Exit::Fled, step),
            Purpose::Swap(ally) => {
                if is_clean
                    || self[ally].is_up() && self.check_at_once(ally, Use::Swap, step) >= self.rules.clean
                {
                    self.make_it_free(me, step);
                }
            }
            Purpose::Equip if is_clean => self.make_it_free(me, step),
            Purpose::Equip => {}
            Purpose::Defend => self[me].stance = Some(grades),
            Purpose::React { is_dodge } => self.ask_for_spread(me, grades, is_dodge),
            Purpose::FirstAid(patient) => self.give_first_aid(me, patient, check.margin(), step),
            Purpose::Craft => self.work_on_project(me, grades, step),
            Purpose::Mix(item) if succeeds => self.open_shop(Shop::for_mixing(me, item, grades)),
            Purpose::Recipe(recipe) if succeeds => self.stow(me, recipe.makes, step),
            Purpose::Blend(parts) if succeeds => self.start_blending(me, parts, grades),
            Purpose::Mix(_) => self.botch_a_mix(me, step),
            Purpose::Blend(_) | Purpose::Recipe(_) => step.note(me, Note::Mistake),
            Purpose::Study(subject) if succeeds => self.study(me, subject, grades, step),
            Purpose::Tattle if succeeds => self.assign(me, Job::Tattle(grades)),
            Purpose::Spell(shop) if succeeds => self.open_shop(Shop { points: grades, ..shop }),
            Purpose::Motivate(ally, pool) if succeeds => {
                self.gain(ally, pool, grades * self.rules.each_grade, step)
            }
            Purpose::Appeal if succeeds => self.gain(me, Pool::Sp, grades * self.rules.each_grade, step),
            Purpose::Resist(effects) => self.resist(me, effects, grades, step),
            Purpose::Steady => self.steady(me, grades, step),
            Purpose::Rouse(_) if succeeds => self.cure(me, Status::Dazed, step),
            Purpose::Charm(victim) => self.press_charm(&check, victim, step),
            Purpose::Defy(successes) => self.defy_charm(&check, successes, step),
            Purpose::Flee(_)
            | Purpose::Tattle
            | Purpose::Study(_)
            | Purpose::Spell(_)
            | Purpose::Motivate(..)
            | Purpose::Appeal
            | Purpose::Rouse(_) => {
                step.note(me, Note::Failed);
            }
        }
    }

    /// Banks the Star Power that a check has earned, but for what a technique can spend on itself, which it gives.
    fn reward(&mut self, check: &Check, succeeds: bool, step: &mut Step) -> u32 {
        let stars = check.stars(&self.rules);
        match check.purpose {
            _ if !succeeds => {}
            // In a battle it is free, and could be made over and over.
            Purpose::Plain(_) | Purpose::Study(_) if !self.is_lull() => {}
            Purpose::Appeal => {}
            _ if check.is_stylish => self.gain(check.by, Pool::Sp, self.rules.each_grade + 2 * stars, step),
            Purpose::Primary { .. } | Purpose::Secondary { .. } => return stars,
            _ => self.gain(check.by, Pool::Sp, stars, step),
        }
        0
    }
}
