//! The few events of a match that its audience is told of.

use crate::rules::fate::{Anchor, Aspect, CharacterId, Event, Invoke, Payment, Role, Roll, Source};
use crate::view::fate::{FateView, styled};
use crate::view::markup::bold;

impl FateView<'_> {
    /// `events` are all those that still stand.
    pub fn highlights(self, events: &[&Event]) -> Vec<String> {
        let highlight = |(place, &event): (usize, &&Event)| {
            Some(match event {
                Event::Wounded { aspect: wound @ Aspect { on: Anchor::On(id), .. }, .. }
                    if self.conflict.is_fighter(*id) =>
                {
                    format!("🩹 {} is left with {}", self.who(*id), styled(wound))
                }
                Event::RandomEventBegan { aspect, .. } => format!("🎰 Random Event: {}", styled(aspect)),
                &Event::Transformed { who, form } => {
                    format!(
                        "🌀 {} rises again as {}",
                        self.who(who),
                        bold(&self.conflict.form_sheet(who, form).name)
                    )
                }
                Event::Resolved { action, shifts, .. } => {
                    let throws = events[..place].iter().filter_map(|event| match event {
                        Event::Rolled(roll)
                            if (roll.action.id, roll.action.actor, roll.action.rival)
                                == (action.id, action.actor, action.rival) =>
                        {
                            Some(&**roll)
                        }
                        _ => None,
                    });
                    let (id, role) = self.turned_by_the_crowd(&throws.collect::<Vec<_>>(), *shifts)?;
                    let what = match (role, action.deed.harm()) {
                        (Role::Actor, Some(_)) => "lands a blow that was going to miss",
                        (Role::Actor, None) => "pulls off what was going to fail",
                        (Role::Rival, Some(_)) => "escapes a blow that was going to land",
                        (Role::Rival, None) => "foils what was going to work",
                    };
                    format!("📣 With the crowd's support, {} {what}", self.who(id))
                }
                &Event::TakenOut(id) if self.conflict.is_fighter(id) => {
                    format!("💫 {} is taken out", self.who(id))
                }
                Event::Conceded { by, .. } if self.conflict.is_fighter(*by) => {
                    format!("🏳️ {} concedes", self.who(*by))
                }
                Event::WalkedOut(id) => format!("🏳️ {} forfeits", self.who(*id)),
                Event::Ended { winner } => self.verdict(*winner),
                _ => return None,
            })
        };
        events.iter().enumerate().filter_map(highlight).collect()
    }

    /// Whoever won a roll that they would have lost without the support points that they spent on it. `throws` is the roll
    /// each time that its numbers changed.
    fn turned_by_the_crowd(self, throws: &[&Roll], shifts: i32) -> Option<(CharacterId, Role)> {
        let winner = if shifts > 0 { Role::Actor } else { Role::Rival };
        let is_the_crowds = |invoke: &&Invoke| {
            invoke.role == winner
                && matches!(invoke.payment, Payment::Point { currency, .. } if self.conflict.currency(currency).source == Source::Support)
        };
        let (mut without, mut spender) = (shifts, None);
        for pair in throws.windows(2) {
            if let Some(invoke) = pair[1].invokes.iter().skip(pair[0].invokes.len()).find(is_the_crowds) {
                without -= self.conflict.shifts(pair[1]) - self.conflict.shifts(pair[0]);
                spender = Some(invoke.by);
            }
        }
        spender.filter(|_| (without > 0) != (shifts > 0)).map(|id| (id, winner))
    }
}
