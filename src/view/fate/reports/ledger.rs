//! Points changing hands, and a GM's adjustments, in words.

use crate::rules::fate::{Event, Income, Reach};
use crate::view::fate::{FateView, quoting, styled};
use crate::view::markup::{bold, capitalised, escape, signed};

impl FateView<'_> {
    pub(super) fn tell_ledger(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::Earned { to, points, income } => format!(
                "🪙 {} gains {}{}.",
                self.who(*to),
                escape(&self.earnings(*points)),
                income_source(*income)
            ),
            Event::Refunded { to, currency } => {
                format!("🪙 {} gets {} back.", self.who(*to), escape(&self.points(1, *currency)))
            }
            Event::InvokeReturned(aspect) => {
                format!("🎟️ The free invoke on {} is given back.", styled(aspect))
            }
            Event::Forfeited(id) => {
                format!("The reroll had been seen, so {} gets nothing back.", self.who(*id))
            }
            Event::Expired { from, currency, points } => {
                format!("{} leaves {} unspent.", self.who(*from), escape(&self.points(*points, *currency)))
            }

            Event::DifficultySet { reach, rating } => self.difficulty_set(*reach, *rating),
            Event::BonusGranted { amount, reason } => {
                quoting(format!("The roll is adjusted by {}.", signed(*amount)), reason)
            }
            Event::PointsAdjusted { of, currency, by, now } => {
                let (verb, change) =
                    (if *by < 0 { "loses" } else { "gains" }, self.points(by.unsigned_abs(), *currency));
                let holder = self.who_or_gm(Some(*of).filter(|_| !self.conflict.is_for_npcs(*currency)));
                format!("🪙 {holder} {verb} {}, and has {now}.", escape(&change))
            }
            Event::StressAdjusted { of, harm, value, marked } => {
                format!(
                    "{} box {value} of {} is {}.",
                    escape(&capitalised(self.harm(*harm))),
                    self.who(*of),
                    if *marked { "marked" } else { "cleared" }
                )
            }
            _ => return None,
        })
    }

    fn difficulty_set(self, reach: Reach, rating: i32) -> String {
        let rating = bold(&self.rung(rating));
        match reach {
            Reach::This => format!("The difficulty of this roll is {rating}."),
            Reach::Next => format!("The next unopposed roll is against {rating}."),
            Reach::Every => format!("From now on, unopposed rolls are against {rating}."),
            Reach::AskMe => {
                "From now on, the referee is asked for the difficulty of each unopposed roll.".to_owned()
            }
        }
    }
}

fn income_source(income: Income) -> &'static str {
    match income {
        Income::Compel => " for the compel",
        Income::HostileInvokes => " from hostile invokes",
        Income::Event => "",
        Income::Concession => " for conceding",
        Income::Spurned => " for the offer that was refused",
        Income::Support => " from the audience",
        Income::Refresh => " from refresh",
    }
}
