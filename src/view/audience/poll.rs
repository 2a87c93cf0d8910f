//! What is said around a poll: its opening, a vote, a tally and its result.

use crate::ids::UserId;
use crate::store::{Poll, Tally};
use crate::view::markup::{bold, count, escape};
use crate::view::{Card, Panel, Tone, markup};

const BAR: u64 = 12;

/// Plain text.
pub fn poll_name(poll: &Poll) -> String {
    format!("#{} {}", poll.id.0, poll.terms.fighters.join(" v "))
}

/// One fighter's count, and their bar.
pub(super) fn bar(tallies: &[Tally], place: usize) -> (String, String) {
    let (tally, total) =
        (tallies[place], tallies.iter().map(|tally| u64::from(tally.total())).sum::<u64>().max(1));
    let share = |whole: u64| (u64::from(tally.total()) * whole + total / 2) / total;
    let filled = "█".repeat(share(BAR) as usize) + &"░".repeat((BAR - share(BAR)) as usize);
    let elsewhere =
        if tally.added > 0 { format!(" ({} from elsewhere)", tally.added) } else { String::new() };
    (count(tally.total(), "vote") + &elsewhere, format!("`{filled}` {}%", share(100)))
}

pub fn voting_is_open(poll: &Poll) -> String {
    format!("📣 Voting is open for {}.", escape(&poll.terms.fighters.join(" v ")))
}

pub fn poll_opened(poll: &Poll) -> Card {
    let place = markup::channel(poll.channel);
    Card::note(format!(
        "Poll #{} is open in {place}. `/match start` with these fighters will use it.",
        poll.id.0
    ))
}

pub fn poll_closed(poll: &Poll, tallies: &[Tally], by: Option<UserId>) -> Card {
    let line = |(place, name): (usize, &String)| {
        let (votes, bar) = bar(tallies, place);
        format!("{} · {votes}\n{bar}", bold(name))
    };
    let mut lines: Vec<_> = poll.terms.fighters.iter().enumerate().map(line).collect();
    lines.extend(by.map(|gm| format!("\nClosed by {}.", markup::user(gm))));
    Card::of(Panel {
        title: format!("📣 Poll #{} has closed", poll.id.0),
        ..Panel::lines(Tone::Board, &lines)
    })
}

pub fn voted(fighter: &str) -> Card {
    Card::note(format!(
        "You voted for {}. Nobody else can see that, and you can change it until the poll closes.",
        bold(fighter)
    ))
}

pub fn tallied(poll: &Poll, gm: UserId, fighter: &str, votes: i64) -> Card {
    let what = match votes {
        _ if poll.open && poll.terms.hide_bars => "entered a tally".to_owned(),
        ..0 => format!("took {} for {} off the tally", count(-votes, "vote"), escape(fighter)),
        _ => format!("added {} for {}", count(votes, "vote"), escape(fighter)),
    };
    Card::of(Panel::lines(
        Tone::Ruling,
        &[format!("⚖️ {} {what} from elsewhere, in poll #{}.", markup::user(gm), poll.id.0)],
    ))
}
