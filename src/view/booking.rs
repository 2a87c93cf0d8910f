//! Before the first turn: a challenge, a match that waits for its poll, and the opening bell.

use crate::address::Address;
use crate::ids::{BookingId, UserId};
use crate::names;
use crate::rules::arena_table::ArenaRoll;
use crate::rules::support::{Grade, Round};
use crate::season::Engagement;
use crate::store::{Lineup, Poll};
use crate::view::markup::{bold, count, countdown, list, user};
use crate::view::{Button, Card, Panel, Row, Screen, Style, Tone, fit, markup};

pub fn round_name(Round { grade, number }: Round) -> String {
    match grade {
        Grade::A => format!("Round {number}"),
        Grade::B => format!("B-Grade Round {number}"),
        Grade::C => format!("C-Grade Round {number}"),
        Grade::Championship if number == 1 => "Grand Championship".to_owned(),
        Grade::Championship => format!("Grand Championship Round {number}"),
    }
}

/// Plain text: the round, with a season's number for the match.
fn billing(round: Round, engagement: Option<Engagement>) -> String {
    engagement.map_or_else(|| round_name(round), |it| billed(it.number, it.scene, &round_name(round)))
}

pub(super) fn billed(number: u16, scene: u8, stage: &str) -> String {
    let scene = if scene == 0 { String::new() } else { format!(", scene {}", scene + 1) };
    format!("Match {number}{scene} · {stage}")
}

fn entrants(lineup: &Lineup) -> Vec<String> {
    let entrant = |(player, fighter): &(crate::ids::Person, Option<String>)| {
        user(player.id) + &fighter.as_deref().map(|name| format!(" as {}", bold(name))).unwrap_or_default()
    };
    lineup.players.iter().map(entrant).collect()
}

pub fn challenge(id: BookingId, lineup: &Lineup, fighters: &[&str]) -> Card {
    let accept = |fighter: String| Address::Accept { challenge: id, fighter };
    let place = lineup.arena.as_deref().map(|arena| format!(" in the {}", bold(arena))).unwrap_or_default();
    let challenger = entrants(lineup).into_iter().next().unwrap_or_default();
    let lines = [
        format!("⚔️ {challenger} challenges you to a duel{place}."),
        "There is no referee: you settle bogus calls between you.".to_owned(),
        crate::view::server::pace::in_words(lineup.pace, false),
    ];
    let pings: Vec<_> = lineup.players.iter().skip(1).map(|(player, _)| player.id).collect();

    let mut rows = vec![Row::Buttons(vec![
        Button::new("Accept, with a random fighter", &accept(String::new())).styled(Style::Main),
        Button::new("Decline", &Address::Decline(id)),
    ])];
    rows.extend(fighter_menus(id, fighters, 0));
    let text = format!("{} you have been challenged.", list(pings.iter().copied().map(user), "and"));
    Card { text, pings, rows, ..Card::of(Panel::lines(Tone::Story, &lines)) }
}

/// One page of the fighters that a challenge can be accepted with.
pub fn fighter_menus(challenge: BookingId, fighters: &[&str], page: usize) -> Vec<Row> {
    // A prefix of the folded name is short enough for an address, and still finds the fighter.
    let option =
        |name: &&str| Button::new(*name, &Address::Accept { challenge, fighter: names::handle(name) });
    let menu = |names: &[&str]| Row::Menu {
        prompt: "Accept, and pick your fighter…".to_owned(),
        options: names.iter().map(option).collect(),
    };
    let pages: Vec<_> = fighters.chunks(3 * fit::OPTIONS).collect();
    let menus = pages.get(page).into_iter().flat_map(|names| names.chunks(fit::OPTIONS)).map(menu);
    menus
        .chain([crate::view::menu::page_turns(page, pages.len().saturating_sub(1), |page| {
            Address::Fighters { challenge, page }
        })])
        .collect()
}

pub fn declined(by: UserId) -> Card {
    Card::of(Panel::lines(Tone::Story, &[format!("{} calls the challenge off.", user(by))]))
}

pub fn booked(lineup: &Lineup, poll: &Poll) -> Card {
    let mut lines = entrants(lineup);
    let (place, when) = (markup::channel(poll.channel), countdown(poll.closes_at));
    lines.push(format!(
        "\nThe audience is voting in {place}. The match starts when poll #{} closes, {when}.",
        poll.id.0
    ));
    Card::of(Panel {
        title: format!("Coming up: {}", billing(lineup.round, lineup.engagement)),
        ..Panel::lines(Tone::Board, &lines)
    })
}

pub fn cancelled(by: UserId) -> Card {
    let line =
        format!("⚖️ {} calls off the match that was waiting here. Its poll can still be used.", user(by));
    Card::of(Panel::lines(Tone::Ruling, &[line]))
}

/// `shares` has each seat's support points, and its votes if there was a poll.
pub fn opening(
    screen: &Screen,
    round: Round,
    roll: Option<ArenaRoll>,
    shares: &[(u32, Option<u32>)],
) -> Card {
    let mut panel = screen.introduction();
    if !screen.engine().setting().is_party {
        panel.title = format!("{} · {}", billing(round, screen.table.engagement), panel.title);
    }
    for ((_, about), &(points, votes)) in panel.fields.iter_mut().zip(shares) {
        let source = votes.map(|votes| format!(" from {}", count(votes, "vote"))).unwrap_or_default();
        if shares.iter().any(|&(points, votes)| points > 0 || votes.is_some()) {
            about.push_str(&format!("\n{}{source}", count(points, screen.engine().nouns().support)));
        }
    }
    for ((_, about), greeting) in panel.fields.iter_mut().zip(screen.engine().greetings()) {
        about.extend(greeting.map(|greeting| format!("\n{greeting}")));
    }
    panel.footer = roll
        .map(|roll| format!("The d{} for the arena came up {}", roll.sides, roll.face))
        .unwrap_or_default();
    let referee = screen.table.referee.map_or_else(|| screen.engine().nouns().no_referee.to_owned(), user);
    if screen.table.players().count() > 1 || screen.table.referee.is_some() {
        let pace = crate::view::server::pace::in_words(screen.table.pace, screen.table.referee.is_some());
        panel.fields.extend([("Referee".to_owned(), referee), ("Pace".to_owned(), pace)]);
    }
    Card { rows: vec![screen.sheet_buttons()], ..Card::of(panel) }
}

pub fn not_started(why: &crate::view::Denial) -> Card {
    Card::note(format!("The match could not start. {} Any poll for it can still be used.", why.words()))
}

pub fn thread_starter(lineup: &Lineup) -> Card {
    let fighters: Vec<_> = lineup.players.iter().filter_map(|(_, fighter)| fighter.as_deref()).collect();
    let panel = Panel {
        title: format!("⚔️ {}", billing(lineup.round, lineup.engagement)),
        ..Panel::lines(Tone::Board, &entrants(lineup))
    };
    let number = lineup.engagement.map(|it| format!("Match {}: ", it.number)).unwrap_or_default();
    Card { thread: Some(fit::shorten(&(number + &fighters.join(" v ")), fit::OPTION)), ..Card::of(panel) }
}

pub fn no_thread() -> Card {
    Card::note(
        "I could not open a thread, so the match is played here. Give my role **Create Public Threads** for next time.",
    )
}
