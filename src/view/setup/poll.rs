//! The audience poll: its ballot with live bars, and what is said around it.

use crate::address::Address;
use crate::ids::UserId;
use crate::store::{Poll, Tally};
use crate::view::markup::{bold, count, countdown, escape, list};
use crate::view::{Button, Card, Panel, Row, Style, Tone, markup};

const BAR: u64 = 12;

/// Plain text.
pub fn poll_name(poll: &Poll) -> String {
    format!("#{} {}", poll.id.0, poll.terms.fighters.join(" v "))
}

pub fn ballot(poll: &Poll, tallies: &[Tally]) -> Card {
    let terms = &poll.terms;
    let mut lines = Vec::new();
    if poll.open && terms.hide_bars {
        lines.push(list(terms.fighters.iter().map(|name| bold(name)), "or") + "?");
        lines.push("The count is hidden until the poll closes.".to_owned());
    } else {
        lines.extend(bars(poll, tallies));
    }
    lines.push(String::new());
    if poll.open {
        lines.push(format!(
            "Closes {}. Your vote is secret, and you can change it.",
            countdown(poll.closes_at)
        ));
        lines.extend(terms.role.map(|role| format!("Only {} may vote.", markup::role(role))));
        lines.extend(terms.exclude_players.then(|| "The players' own votes do not count.".to_owned()));
    } else {
        lines.push("Voting has closed.".to_owned());
    }
    let footer = format!("Poll #{} · votes become support points", poll.id.0);
    let panel =
        Panel { title: "📣 Who should win?".to_owned(), footer, ..Panel::lines(Tone::Board, &lines) };
    let vote = |(place, name): (usize, &String)| {
        Button::new(name, &Address::Vote { poll: poll.id, place }).styled(Style::Main)
    };
    let rows = Vec::from_iter(
        poll.open.then(|| Row::Buttons(terms.fighters.iter().enumerate().map(vote).collect())),
    );
    Card { rows, ..Card::of(panel) }
}

fn bars(poll: &Poll, tallies: &[Tally]) -> Vec<String> {
    let total = tallies.iter().map(|tally| u64::from(tally.total())).sum::<u64>().max(1);
    let bar = |(name, tally): (&String, &Tally)| {
        let share = |whole: u64| (u64::from(tally.total()) * whole + total / 2) / total;
        let filled = "█".repeat(share(BAR) as usize) + &"░".repeat((BAR - share(BAR)) as usize);
        let elsewhere =
            if tally.added > 0 { format!(" ({} from elsewhere)", tally.added) } else { String::new() };
        format!("{} · {}{elsewhere}\n`{filled}` {}%", bold(name), count(tally.total(), "vote"), share(100))
    };
    poll.terms.fighters.iter().zip(tallies).map(bar).collect()
}

pub fn poll_opened(poll: &Poll) -> Card {
    let place = markup::channel(poll.channel);
    Card::note(format!(
        "Poll #{} is open in {place}. `/match start` with these fighters will use it.",
        poll.id.0
    ))
}

pub fn poll_closed(poll: &Poll, tallies: &[Tally], by: Option<UserId>) -> Card {
    let mut lines = bars(poll, tallies);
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
