//! The prompt over rolls on the table: stand, invoke, or use a stunt.

use super::asking;
use super::prospects::Help;
use super::turn::offer;
use crate::rules::fate::{Benefit, CharacterId, Deed, Front, Origin, Role, Roll, Stunt, StuntId};
use crate::rules::{Choice, Topic, Verb};
use crate::view::fate::{FateView, options, styled};
use crate::view::fit::{BUTTONS, some_lines};
use crate::view::markup::{count, escape, list, signed};
use crate::view::screen::{Keys, Prompt};
use crate::view::{Button, Row, Style};

/// More rolls than this are shown only in the report of the step that made them.
const ROLLS_REPEATED: usize = 6;
const ROOM_FOR_STAKES: usize = 1500;

impl FateView<'_> {
    pub(super) fn roll_prompt(self, me: CharacterId, keys: Keys, told_roll: bool) -> Prompt {
        let rolls = self.conflict.rolls_for(me);
        let mut buttons =
            self.answers(me, keys, &Choice::new(Verb::Stand), Topic::Terms, self.conflict.all_terms(me));
        for button in buttons.iter_mut().filter(|it| it.label.ends_with("major cost") && self.has_to_ask(me))
        {
            *button = button.clone().reworded("Ask to succeed at a major cost".to_owned());
        }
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
            (bonus, Benefit::Bonus),
            ("Reroll".to_owned(), Benefit::Reroll),
            ("Cancel their point".to_owned(), Benefit::Cancel),
        ];
        let can_pay = fronts.iter().any(|&front| {
            self.allows(self.actor(me), &Choice::new(Verb::Invoke).with(Topic::Helping, front))
        });
        for (label, effect) in effects.into_iter().filter(|_| can_pay) {
            let result = invoke.picked(Topic::Helping).and_then(|front| self.invoke_result(front, effect));
            let offer =
                offer(leading_to(label.clone(), result), "", invoke.clone().with(Topic::Effect, effect));
            let offered = self.offered(me, keys, [offer]);
            buttons.extend(
                offered.into_iter().map(|button| self.truthful(button, label.clone(), me, &fronts, effect)),
            );
        }
        let is_doomed = self.is_doomed(me);
        let downfall = self.conflict.master(me).filter(|_| is_doomed).map(|boss| self.downfall(boss));
        let (stands, invokes) = buttons.split_at_mut(self.conflict.all_terms(me).len());
        let can_invoke = invokes.iter().any(|button| button.style != Style::Unlisted);
        if let Some(downfall) = downfall {
            for stand in stands {
                *stand = stand.clone().reworded(format!("{}: {downfall}", stand.label)).styled(Style::Danger);
            }
            invokes
                .iter_mut()
                .filter(|it| it.style != Style::Unlisted)
                .take(1)
                .for_each(|it| it.style = Style::Main);
        } else if let (true, [stand, ..], [invoke, ..]) = (self.is_an_invoke_best(&fronts), stands, invokes) {
            (stand.style, invoke.style) = (Style::Plain, Style::Main);
        }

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
        let whose = |roll: &Roll| match (&roll.action.deed, &roll.action.origin) {
            (Deed::Remove(aspect), Origin::Share(_)) => format!("{}: ", styled(aspect)),
            _ if rolls.len() == 1 => String::new(),
            _ => format!("{} v {}: ", self.who(roll.action.actor), self.who(roll.action.rival)),
        };
        let stakes: Vec<_> = rolls.iter().map(|roll| whose(roll) + &self.stakes(roll)).collect();
        detail.push(some_lines(&stakes, ROOM_FOR_STAKES));
        detail.extend(
            downfall.map(|downfall| {
                format!("⚠️ That is more than you can absorb: **stand, and you {downfall}.**")
            }),
        );
        detail.extend(stunts.iter().map(|&(of, id)| self.stunt_line(of, id)));
        detail.extend(can_invoke.then(|| {
            self.means(
                self.conflict.master(me).unwrap_or(me),
                fronts.iter().any(|front| !self.conflict.is_fighter(front.character())),
            )
        }));
        let call = match (can_invoke, raises_difficulty) {
            (false, _) if stunts.is_empty() => "how do you take this result?",
            (false, _) => "use a stunt, or stand?",
            (true, true) => "invoke to make this harder, or stand?",
            (true, false) => "invoke an aspect, or stand?",
        };
        let mut prompt = asking(call.to_owned(), detail, buttons);
        let mut extras = self.offered(me, keys, extras);
        let is_free =
            |&(of, id): &(CharacterId, StuntId)| self.conflict.stunt(of, id).is_some_and(Stunt::is_free);
        let likely = stunts.iter().position(is_free).or((is_doomed && !can_invoke).then_some(0));
        let is_a_row = (stunts.len()..=BUTTONS).contains(&extras.len());
        if let Some(stunt) = likely
            .and_then(|place| extras.get_mut(place))
            .filter(|it| is_a_row && !it.label.ends_with("no change"))
        {
            let others = prompt.rows.iter_mut().flat_map(Row::buttons_mut);
            others.filter(|it| it.style == Style::Main).for_each(|it| it.style = Style::Plain);
            stunt.style = Style::Main;
        }
        // A stunt that changes nothing by itself may still count, with an invoke.
        let can_count = || fronts.iter().any(|&front| !matches!(self.help_of_invokes(front), Help::None));
        for stunt in &mut extras {
            if let Some(name) = stunt.label.strip_suffix(": no change") {
                let plain = stunt.clone().reworded(name.to_owned());
                *stunt = if can_count() { plain } else { plain.styled(Style::Unlisted) };
            }
        }
        let extras = match extras {
            few if few.len() <= BUTTONS => Row::Buttons(few),
            options => Row::Menu { prompt: "Use a stunt…".to_owned(), options },
        };
        prompt.rows.extend([extras, self.next_menu(me, keys)]);
        prompt
    }

    /// An invoke's button says what it takes to change the result, and is unlisted if nothing can.
    fn truthful(
        self,
        button: Button,
        plain: String,
        me: CharacterId,
        fronts: &[Front],
        effect: Benefit,
    ) -> Button {
        let is_open = |front: &Front| {
            self.allows(
                self.actor(me),
                &Choice::new(Verb::Invoke).with(Topic::Helping, *front).with(Topic::Effect, effect),
            )
        };
        let label = |front: Front| match effect {
            Benefit::Cancel => Some(plain.clone()),
            Benefit::Reroll => self.help_of_a_reroll(front).map(|odds| format!("{plain}: {odds}")),
            Benefit::Bonus => match self.help_of_invokes(front) {
                Help::None => None,
                Help::Some => Some(plain.clone()),
                Help::Takes(1, result) => Some(format!("{plain}: {result}")),
                Help::Takes(2, result) => Some(format!("Invoke twice: {result}")),
                Help::Takes(count, result) => Some(format!("Invoke {count} times: {result}")),
            },
        };
        match fronts.iter().copied().filter(is_open).find_map(label) {
            Some(label) if fronts.len() == 1 => button.reworded(label),
            Some(_) => button,
            None => button.styled(Style::Unlisted),
        }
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
