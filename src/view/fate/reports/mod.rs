//! Telling what has happened. This file gives each event of a step its line, and tells turns, rolls and hits itself.
//! Nothing here has a button.

pub mod aspects;
pub mod briefs;
pub mod chapter;
pub mod highlights;
pub mod ledger;
pub mod recap;
pub mod refusals;
pub mod roll;
pub mod story;

use super::{FateView, quoting, styled};
use crate::rules::SideId;
use crate::rules::fate::{
    Action, CharacterId, Deed, Event, Hit, Invoke, Kind, Manner, Origin, Role, Roll, Terms,
};
use crate::rules::ladder::Outcome;
use crate::view::fate::options;
use crate::view::markdown;
use crate::view::markup::{bold, escape, faces, signed, tally};
use crate::view::roll::flair;

impl FateView<'_> {
    /// Rolls that come together are shown together, and each once, as it ended up.
    pub fn report(self, events: &[&Event]) -> Vec<String> {
        let (mut lines, mut rolls) = (Vec::new(), Vec::<&Roll>::new());
        for (place, &event) in events.iter().enumerate() {
            let Event::Rolled(roll) = event else {
                let goes_without_saying = match event {
                    Event::RandomEventEnded(id) => events.contains(&&Event::WentOff(*id)),
                    Event::Skipped(_) => events[..place].contains(&event),
                    Event::Stood(id) => self.is_computer(*id),
                    _ => false,
                };
                lines.extend(self.tell_among(events, place).filter(|_| !goes_without_saying));
                if matches!(event, Event::TurnBegan { .. })
                    && place + 1 < events.len()
                    && lines.last().is_some_and(|line: &String| !line.is_empty() && !line.ends_with('\n'))
                {
                    lines.push(String::new());
                }
                continue;
            };
            rolls.retain(|other| other.front(Role::Rival) != roll.front(Role::Rival));
            rolls.push(roll);
            let mut later =
                events[place + 1..].iter().take_while(|event| !matches!(event, Event::Resolved { .. }));
            if !later.any(|event| matches!(event, Event::Rolled(_))) {
                lines.push(format!("\n{}\n", self.rolls(&std::mem::take(&mut rolls))));
            }
        }
        lines
    }

    /// A run of invokes that have no reasons to quote is told in one line.
    pub(super) fn tell_among(self, events: &[&Event], place: usize) -> Option<String> {
        let Some(first) = self.bare_invoke(events[place]) else { return self.tell(events[place]) };
        let is_news = |event: &&&Event| !matches!(event, Event::Rolled(_));
        let in_the_run = |event| self.bare_invoke(event).filter(|invoke| invoke.by == first.by);
        if events[..place].iter().rfind(is_news).copied().and_then(in_the_run).is_some() {
            return None;
        }
        let run: Vec<_> = events[place..].iter().filter(is_news).copied().map_while(in_the_run).collect();
        if run.len() == 1 {
            return self.tell(events[place]);
        }
        let aspects = tally(run.iter().map(|invoke| styled(&invoke.aspect)));
        let payments = tally(run.iter().map(|invoke| escape(&self.payment(invoke.payment))));
        let bonus = signed(self.conflict.rules().invoke_bonus * run.len() as i32);
        Some(format!("🔥 {} invokes {aspects}, for {bonus} ({payments}).", self.who(first.by)))
    }

    fn bare_invoke(self, event: &Event) -> Option<&Invoke> {
        let Event::Invoked { invoke, helps, .. } = event else { return None };
        (self.is_computer(invoke.by)
            && !invoke.is_gms
            && invoke.reroll.is_none()
            && *helps == Some(invoke.by))
        .then_some(invoke)
    }

    /// The computer has no story to tell, so its reason is shown only if it is called bogus.
    pub(super) fn reason_of(self, by: CharacterId, reason: &str) -> &str {
        if self.is_computer(by) { "" } else { reason }
    }

    pub fn shows_roll(self, events: &[&Event]) -> bool {
        events.iter().any(|event| matches!(event, Event::Rolled(_)))
    }

    /// Whether something happened that a player might want to put into words.
    pub fn has_result(self, events: &[&Event]) -> bool {
        events.iter().any(|event| {
            matches!(
                event,
                Event::Declared { .. }
                    | Event::Resolved { .. }
                    | Event::Absorbed { .. }
                    | Event::CompelClosed(..)
            ) || matches!(event, Event::TakenOut(_) | Event::Finished { .. } | Event::Conceded { .. })
        })
    }

    pub fn victory(self, events: &[&Event]) -> Option<String> {
        events.iter().find_map(|event| {
            if let Event::Ended { winner } = event { Some(self.verdict(*winner)) } else { None }
        })
    }

    pub(super) fn verdict(self, winner: Option<SideId>) -> String {
        let winners = self.conflict.fighters().filter(|&id| Some(self.conflict.side(id)) == winner);
        crate::view::engine::verdict(
            winners.map(|id| self.name(id)).collect(),
            self.conflict.is_party(),
            self.table.campaign.is_some(),
        )
    }

    pub(super) fn tell(self, event: &Event) -> Option<String> {
        Some(match event {
            Event::RolledOff(rolls) => {
                let roll = |(id, dice): &(CharacterId, _)| {
                    format!("{} {}", self.who(*id), faces(self.ladder(), dice))
                };
                format!("Rolling to break the tie: {}", rolls.iter().map(roll).collect::<Vec<_>>().join(", "))
            }
            Event::GoesFirst { character, by: Some(skill) } => {
                format!("{} goes first, with the best {}.", self.who(*character), escape(self.skill(*skill)))
            }
            Event::GoesFirst { character, by: None } => format!("{} goes first.", self.who(*character)),
            Event::FellLast(id) => {
                format!("They go down together, and {} is the last to fall.", self.who(*id))
            }
            Event::Weighed(damage) => {
                format!("{} = {}", super::prompts::stakes::weighed(*damage), damage.total())
            }
            Event::Passed(id) => format!("{} ends the turn without acting.", self.who(*id)),
            Event::Moved { who, to, sprint } => {
                let verb = if *sprint { "sprints" } else { "moves" };
                format!("👣 {} {verb} to {}.", self.who(*who), escape(self.zone_name(*to)))
            }
            Event::Relocated { who, to } => {
                format!("👣 {} is now in {}.", self.who(*who), escape(self.zone_name(*to)))
            }
            Event::Skipped(id) => format!("{} is skipped, and the default is played.", self.who(*id)),

            Event::Declared { action, reason } => self.declaration(action, reason),
            Event::Defended { by, skill, reason } => {
                quoting(format!("🛡️ {} defends with {}.", self.who(*by), escape(self.skill(*skill))), reason)
            }
            Event::Invoked { invoke, helps, reason } => {
                quoting(self.invocation(invoke, *helps), self.reason_of(invoke.by, reason))
            }
            Event::Stood(id) => format!("{} stands.", self.who(*id)),
            Event::Resolved { action, shifts, outcome, terms } => {
                self.resolution(action, (*outcome, *shifts), *terms)?
            }

            Event::Hit(hit) => {
                let target = bold(&(self.own_name(hit.target) + if hit.is_on_a_mob { " mob" } else { "" }));
                format!("💥 {target} is hit for {}.", bold(&self.damage(*hit)))
            }
            Event::Absorbed { hit, value } => {
                format!(
                    "{} marks {} box {value}.",
                    bold(&self.own_name(hit.target)),
                    escape(self.harm(hit.harm))
                )
            }
            Event::Wounded { slot, aspect } => {
                format!(
                    "🩹 {} takes {}: {}{}",
                    aspect.on.character().map_or_else(|| "The scene".to_owned(), |id| self.who(id)),
                    self.a_wound(*slot),
                    styled(aspect) + &escape(&self.quirk(aspect)),
                    self.with_invokes(aspect)
                )
            }
            Event::TakenOut(id) => format!("💫 {} is **taken out**.", bold(&self.own_name(*id))),
            Event::Finished { victim, manner: Manner::Knockout } => {
                format!("💫 {} is knocked out cold.", self.who(*victim))
            }
            Event::Finished { victim, manner: Manner::RingOut } => {
                format!("💫 {} is thrown out of the arena.", self.who(*victim))
            }
            Event::Conceded { by, words, .. } => {
                let parting =
                    markdown::discord(words).lines().map(|line| format!("\n> {line}")).collect::<String>();
                format!("🏳️ {} concedes.{parting}", self.who(*by))
            }
            Event::WalkedOut(id) => format!("🏳️ {} forfeits.", self.who(*id)),
            Event::Stopped if self.table.campaign.is_some() => return None,
            Event::Stopped => "The match is stopped.".to_owned(),

            _ => {
                let tellers = [
                    Self::tell_aspect,
                    Self::tell_ledger,
                    Self::tell_dispute,
                    Self::tell_overcome,
                    Self::tell_tactic,
                    Self::tell_stunt,
                    Self::tell_minions,
                    Self::tell_event,
                    Self::tell_effect,
                    Self::tell_party,
                    Self::tell_procedure,
                    Self::tell_variant,
                ];
                return tellers.into_iter().find_map(|tell| tell(self, event));
            }
        })
    }

    fn declaration(self, action: &Action, reason: &str) -> String {
        let line = format!("{} {} {}.", icon(action), self.who(action.actor), self.deed(action));
        if reason.is_empty() { line } else { quoting(format!("{line}\nWhy that works:"), reason) }
    }

    pub(super) fn invoker(self, invoke: &Invoke) -> String {
        self.who_or_gm(Some(invoke.by).filter(|_| !invoke.is_gms))
    }

    fn invocation(self, invoke: &Invoke, helps: Option<CharacterId>) -> String {
        let bonus = signed(self.conflict.rules().invoke_bonus);
        let effect = match helps {
            _ if invoke.reroll.is_some() => "to reroll".to_owned(),
            _ if invoke.cancels.is_some() => "to cancel the last point spent against them".to_owned(),
            Some(ally) if ally != invoke.by => format!("to give {} {bonus}", self.who(ally)),
            Some(_) => format!("for {bonus}"),
            None => format!("for {bonus} to the difficulty"),
        };
        let what = if invoke.aspect.kind == Kind::Boost && invoke.aspect.text.is_empty() {
            "a boost".to_owned()
        } else {
            styled(&invoke.aspect)
        };
        format!(
            "🔥 {} invokes {what} {effect} ({}).",
            self.invoker(invoke),
            escape(&self.payment(invoke.payment))
        )
    }

    /// What the events that follow a resolution do not say for themselves.
    fn resolution(self, action: &Action, (outcome, shifts): (Outcome, i32), terms: Terms) -> Option<String> {
        let actor = self.who(action.actor);
        let attack = match &action.origin {
            Origin::Aimed if self.conflict.is_fighter(action.actor) => "The attack".to_owned(),
            Origin::Aimed => format!("{actor}'s attack"),
            _ => format!("The attack on {}", self.who(action.rival)),
        };
        Some(match (&action.deed, outcome, terms) {
            _ if matches!(action.origin, Origin::Losses(_) | Origin::Contest) => return None,
            (_, Outcome::Fail | Outcome::Tie, _) if matches!(action.origin, Origin::Split(_)) => {
                "There is no effort to share out.".to_owned()
            }
            _ if action.is_a_total() => return None,
            (_, _, Terms::MinorCost) => format!("{actor} succeeds at a minor cost."),
            (_, _, Terms::MajorCost) => format!("{actor} succeeds at a major cost."),
            (_, _, Terms::Backfire) => "The advantage backfires.".to_owned(),
            (Deed::Attack(_), Outcome::Fail, _) => format!("{attack} misses."),
            (Deed::Attack(_), Outcome::Tie, _) => format!("{attack} ties."),
            (Deed::Attack(_), ..) if shifts == 0 => format!("{attack} only just lands."),
            (Deed::Attack(_), ..) => return None,
            (_, Outcome::Fail, _) => format!("{actor} fails."),
            (Deed::Create { .. } | Deed::Exploit(_), Outcome::Tie, _) => format!("{actor} ties."),
            (_, Outcome::Tie, _) => format!("{actor} falls just short."),
            (_, Outcome::Succeed, _) => format!("{actor} succeeds."),
            (_, Outcome::SucceedWithStyle, _) => format!("{actor} succeeds with {}.", flair(self.ladder())),
        })
    }

    /// Plain text.
    pub(super) fn damage(self, hit: Hit) -> String {
        format!("{} {} damage", hit.damage, self.harm(hit.harm))
    }
}

fn icon(action: &Action) -> &'static str {
    match action.deed {
        _ if action.origin == Origin::Contest => "🏁",
        Deed::Attack(_) => "⚔️",
        Deed::Create { .. } | Deed::Exploit(_) => "🎯",
        Deed::Summon(_) => "📯",
        Deed::Treat(_) => "⛑️",
        Deed::Optional(mark) => options::all().find_map(|rule| rule.icon(mark)).unwrap_or("🧗"),
        _ => "🧗",
    }
}
