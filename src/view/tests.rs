//! Whatever random play leads to, its cards fit Discord without being cut, and their buttons work.

use super::{Byline, Card, News, Screen};
use crate::address::{Address, Hand};
use crate::ids::{ChannelId, MatchId, Person, ServerId, UserId};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::fate::{self, Refusal as Why};
use crate::rules::tests::{at_every_step, at_random};
use crate::rules::{Actor, Event, Game, Refusal, Respondent, SeatId, Seen, Viewer, paper};
use crate::store::{Match, Seat};

fn table(game: &Game) -> Match {
    let seat = |id: SeatId| {
        let player = Person { id: UserId(i64::MAX - i64::from(id.0)), name: String::new() };
        Seat::new(id, player, String::new())
    };
    let (id, server, channel, referee) = (MatchId(9_999_999), ServerId(1), ChannelId(1), Some(UserId(1)));
    let (pace, seats) =
        (Default::default(), (0..4).map(SeatId).filter(|&id| game.forfeit(id).is_some()).map(seat).collect());
    Match {
        id,
        server,
        channel,
        referee,
        pace,
        lessons: None,
        is_practice: false,
        is_guided: false,
        engagement: None,
        campaign: None,
        finished: false,
        sealed: false,
        seats,
    }
}

fn check(card: &Card, state: &Game, seen: &Seen) {
    let conflict = if let Seen::Fate(conflict) = seen { Some(conflict) } else { None };
    let addresses = |card: &Card| {
        card.rows.iter().flat_map(|row| row.buttons()).map(|it| it.address.clone()).collect::<Vec<_>>()
    };
    let (all, fitted) = (addresses(card), card.clone().fitted());
    let is_crowded = conflict.is_some_and(|it| it.standing().count() > super::fit::OPTIONS);
    assert!(is_crowded || addresses(&fitted) == all, "controls were cut from {card:#?}");
    assert!(fitted.panels.iter().all(|panel| card.panels.contains(panel)), "text was cut from {card:#?}");
    for (place, address) in all.iter().enumerate() {
        assert!(address.len() <= 100 && !all[..place].contains(address), "{address} in {card:#?}");
        if let Ok(Address::Play(play)) = address.parse()
            && let Hand::Seat(seat) = play.hand
            && let Err(refusal) = state.choices(Actor::Seat(seat), &play.choice)
        {
            let is_passing = matches!(
                refusal,
                Refusal::Fate(Why::PlayMovedOn | Why::CallPending | Why::Paused | Why::StillRolling(_))
            );
            assert!(
                is_passing || conflict.is_some_and(|it| !it.scene.compels.is_empty()),
                "{address} is refused: {refusal:?}"
            );
        }
    }
}

/// Presses a button at random, and answers all that it asks at random. No answer may be refused.
fn press_one(cards: &[Card], state: &Game, dice: &mut Seeded) {
    let buttons = cards.iter().flat_map(|card| &card.rows).flat_map(|row| row.buttons());
    let plays: Vec<_> = buttons
        .filter_map(|button| match button.address.parse() {
            Ok(Address::Play(play)) => match play.hand {
                Hand::Seat(seat) => Some((Actor::Seat(seat), play.choice)),
                Hand::Gm => Some((Actor::Gm, play.choice)),
                _ => None,
            },
            _ => None,
        })
        .collect();
    let Some((actor, choice)) = (!plays.is_empty()).then(|| plays[dice.lot(plays.len())].clone()) else {
        return;
    };
    // `check` has seen to it that a refusal here is a passing one.
    if state.choices(actor, &choice).is_ok() {
        let whole = at_random(choice, |choice| state.choices(actor, choice), |_| false, 0, dice);
        assert!(state.clone().apply(actor, &whole, dice).is_ok(), "{whole:?} was offered");
    }
}

fn is_told_by_others(event: &Event) -> bool {
    match event {
        Event::Narrated { .. } => true,
        Event::Fate(event) => {
            use fate::Event::*;
            matches!(
                event,
                TurnBegan { .. } | Ended { .. } | Resolved { .. } | PoolRenewed { by: 0, .. } | Meanwhile(_)
            ) || matches!(event, Decreed { reason, is_held: false } if reason.is_empty())
                || matches!(event, HostilesCame { npcs, .. } if npcs.is_empty())
        }
        Event::Paper(event) => {
            use paper::Event::*;
            matches!(event, TurnBegan { .. } | Ended { .. } | RoundBegan(_) | Threatened(_))
        }
    }
}

#[test]
fn every_card_fits_and_every_button_on_it_can_be_completed() {
    at_every_step(13, |before, events, state, dice| {
        let table = table(state);
        let screen = Screen { table: &table, seen: state.seen_by(Viewer::Public) };
        let mut asked = state.waits();
        asked.retain(|wait| before.waits().iter().all(|earlier| earlier.id != wait.id));
        for event in events.iter().filter(|event| !is_told_by_others(event)) {
            assert!(
                !screen.report(std::slice::from_ref(event)).is_empty(),
                "there are no words for {event:?}"
            );
        }

        let mut record = super::Record::default();
        record.tell(&screen, events, &vec![false; events.len()]);
        let mut pages = record.pages(table.id, 99_999);
        for wait in &asked {
            let prompt = screen.live_prompt(wait, Some(99_999), false);
            let page = pages.pop_if(|page| prompt.fits_under(page));
            check(&prompt.card(page), state, &screen.seen);
        }
        pages.into_iter().for_each(|page| check(&page.card(), state, &screen.seen));

        let cards = screen.step(&News { events: events.to_vec(), ..News::by(Byline::Player) }, &asked);
        cards.iter().for_each(|card| check(card, state, &screen.seen));
        (0..3).for_each(|_| press_one(&cards, state, dice));
        for (wait, card) in asked.iter().rev().zip(cards.iter().rev()).filter(|(wait, _)| wait.blocks) {
            let answers = card
                .rows
                .iter()
                .flat_map(|row| row.buttons())
                .filter(|it| it.address.contains(&format!(":{}:", wait.id.0)));
            assert!(
                answers.filter(|it| it.style != super::Style::Unlisted).count() > 0,
                "{:?} cannot answer {card:#?}",
                wait.respondents.first().unwrap_or(&Respondent::Referee)
            );
        }
    });
}
