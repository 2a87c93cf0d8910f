//! The prompt over rolls on the table: stand, invoke, or use a stunt.

use super::asking;
use super::turn::offer;
use crate::rules::fate::{CharacterId, Effect, Role, Roll};
use crate::rules::{Choice, Topic, Verb};
use crate::view::Row;
use crate::view::fate::{FateView, options};
use crate::view::fit::{BUTTONS, lines_within};
use crate::view::markup::{count, escape, list, signed};
use crate::view::screen::{Keys, Prompt};

/// More rolls than this are shown only in the report of the step that made them.
const ROLLS_REPEATED: usize = 6;
const ROOM_FOR_STAKES: usize = 1500;

impl FateView<'_> {
    pub(super) fn roll_prompt(self, me: CharacterId, keys: Keys, told_roll: bool) -> Prompt {
        let rolls = self.conflict.rolls_for(me);
        let mut buttons =
            self.answers(me, keys, &Choice::new(Verb::Stand), Topic::Terms, self.conflict.all_terms(me));
        let mut fronts = self.conflict.fronts();
        fronts.retain(|front| self.conflict.master(front.character()) == self.conflict.master(me));
        let invoke = match fronts[..] {
            [only] => Choice::new(Verb::Invoke).with(Topic::Helping, only),
            _ => Choice::new(Verb::Invoke),
        };
        let raises_difficulty = rolls.iter().all(|roll| roll.floor == Role::Rival && !roll.is_opposed());
        let bonus = format!(
            "Invoke for {}{}",
            signed(self.conflict.rules().invoke_bonus),
            if raises_difficulty { " difficulty" } else { "" }
        );
        let effects = [
            (bonus, Effect::Bonus),
            ("Reroll".to_owned(), Effect::Reroll),
            ("Cancel their point".to_owned(), Effect::Cancel),
        ];
        let can_pay = fronts.iter().any(|&front| {
            self.allows(self.actor(me), &Choice::new(Verb::Invoke).with(Topic::Helping, front))
        });
        let effects = effects.into_iter().filter(|_| can_pay).map(|(label, effect)| {
            let result = invoke.picked(Topic::Helping).and_then(|front| self.invoke_result(front, effect));
            offer(leading_to(label, result), "", invoke.clone().with(Topic::Effect, effect))
        });
        buttons.extend(self.offered(me, keys, effects));

        let mut stunts: Vec<_> = rolls
            .iter()
            .flat_map(|roll| {
                self.conflict
                    .stunts_on_offer(roll, roll.floor)
                    .map(|id| (roll.action.character(roll.floor), id))
            })
            .collect();
        stunts.sort_unstable();
        stunts.dedup();
        let assist = offer("Have a minion assist", "", Choice::new(Verb::Assist));
        let extras = stunts
            .iter()
            .map(|&(of, id)| {
                let (label, note, choice) = self.stunt_offer(of, id);
                let is_shared = stunts.iter().any(|&(other, _)| other != of);
                let label = if is_shared { format!("{}: {label}", self.name(of)) } else { label };
                let front = fronts.iter().find(|front| front.character() == of).filter(|_| rolls.len() == 1);
                (leading_to(label, front.and_then(|&front| self.stunt_result(front, id))), note, choice)
            })
            .chain(self.conflict.team(me).nth(1).map(|_| assist))
            .chain(self.other_bids());

        let mut detail =
            Vec::from_iter((!told_roll && rolls.len() <= ROLLS_REPEATED).then(|| self.rolls(&rolls) + "\n"));
        let whose = |roll: &Roll| match rolls.len() {
            1 => String::new(),
            _ => format!("{} v {}: ", self.who(roll.action.actor), self.who(roll.action.rival)),
        };
        let stakes: Vec<_> = rolls.iter().map(|roll| whose(roll) + &self.stakes(roll)).collect();
        detail.push(lines_within(&stakes, ROOM_FOR_STAKES, |left| format!("…and {left} more")));
        detail.extend(stunts.iter().map(|&(of, id)| self.stunt_line(of, id)));
        detail.extend(can_pay.then(|| {
            self.means(
                self.conflict.master(me).unwrap_or(me),
                fronts.iter().any(|front| !self.conflict.is_fighter(front.character())),
            )
        }));
        let call = match (can_pay, raises_difficulty) {
            (false, _) if stunts.is_empty() => "how do you take this result?",
            (false, _) => "use a stunt, or stand?",
            (true, true) => "invoke to make this harder, or stand?",
            (true, false) => "invoke an aspect, or stand?",
        };
        let mut prompt = asking(call.to_owned(), detail, buttons);
        let extras = match self.offered(me, keys, extras) {
            few if few.len() <= BUTTONS => Row::Buttons(few),
            options => Row::Menu { prompt: "Use a stunt…".to_owned(), options },
        };
        prompt.rows.extend([extras, self.next_menu(me, keys)]);
        prompt
    }

    /// What a fighter has to invoke with, and their minions if any are rolling.
    fn means(self, me: CharacterId, with_minions: bool) -> String {
        let (conflict, side) = (self.conflict, self.conflict.side(me));
        let free: u32 = conflict
            .scene
            .aspects
            .iter()
            .map(|aspect| aspect.free_for(Some(side)) + aspect.free_for(None))
            .sum();
        let own = conflict.currencies().filter(|&currency| !conflict.is_for_npcs(currency));
        let points = own
            .filter(|_| conflict.is_fighter(me))
            .map(|currency| (conflict.points(me, currency), currency))
            .filter(|&(held, _)| held > 0);
        let pool = conflict
            .team(me)
            .filter(|&id| !conflict.is_fighter(id))
            .find_map(|minion| conflict.next_point(minion).ok())
            .filter(|_| with_minions);
        let means = (free > 0)
            .then(|| count(free, "free invoke"))
            .into_iter()
            .chain(points.map(|(held, currency)| self.points(held, currency)))
            .chain(pool.map(|currency| {
                if conflict.is_fighter(me) {
                    format!("{} for a minion", self.points(1, currency))
                } else {
                    self.points(conflict.points(me, currency), currency)
                }
            }))
            .chain(options::all().filter_map(|rule| rule.means(self, me)).map(str::to_owned));
        format!("{} has {}.", self.who(me), escape(&list(means, "and")))
    }
}

fn leading_to(label: String, result: Option<String>) -> String {
    result.map_or(label.clone(), |result| format!("{label}: {result}"))
}
