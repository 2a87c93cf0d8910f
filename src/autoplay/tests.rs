//! Small seeded samples. `docs/figures.md` has the figures from large ones.

use super::*;
use crate::content::{DEFAULT_RULESET, Library};
use crate::rules::dice::Seeded;
use crate::rules::tests::at_every_step;
use crate::rules::{Actor, Event, Game, Respondent, Viewer, fate, paper};

fn summary(field: Field, orders: Orders, duels: u64) -> Summary {
    let library = Library::built_in().unwrap().of_game(DEFAULT_RULESET).unwrap();
    let simulation = Simulation { library: &library, ruleset: DEFAULT_RULESET, field, seed: 1, orders };
    Summary::of(&(0..duels).map(|number| simulation.duel(number).unwrap()).collect::<Vec<_>>())
}

#[test]
fn with_every_fighter_the_computer_beats_a_random_player() {
    assert!(summary(Field::Mirror(Player::Random), Orders::default(), 24).win_rate["computer"] >= 0.99);
}

#[test]
fn the_computer_beats_the_baseline() {
    assert!(summary(Field::Mirror(Player::Baseline), Orders::default(), 48).win_rate["computer"] >= 0.7);
}

#[test]
fn neither_farming_self_compels_nor_summoning_every_turn_beats_the_computer() {
    for player in [Player::Farmer, Player::Summoner] {
        assert!(summary(Field::Mirror(player), Orders::default(), 48).win_rate["computer"] >= 0.5);
    }
}

#[test]
fn standing_orders_cut_most_plain_attacks_from_three_hand_offs_to_one() {
    let [by_hand, ordered] = [Orders::default(), Orders::USUAL]
        .map(|orders| summary(Field::Mirror(Player::Baseline), orders, 24).hand_offs_per_plain_attack);
    assert_eq!(by_hand.keys().max(), Some(&3));
    assert!(by_hand[&3] > by_hand[&1] && ordered[&1] > ordered[&3], "{by_hand:?} and {ordered:?}");
}

#[test]
fn the_interval_is_wilsons() {
    let rate = Rate::new(81, 263);
    assert_eq!([rate.low, rate.high].map(|bound| (bound * 1e4).round()), [2553.0, 3662.0]);
}

/// Each seat that is asked something, in whatever random play leads to.
fn whenever_asked(series: u64, check: impl Fn(&Game, SeatId, &Seen)) {
    at_every_step(series, |_, _, state, _| {
        for respondent in
            state.waits().into_iter().filter(|wait| wait.blocks).flat_map(|wait| wait.respondents)
        {
            let Respondent::Seat(seat) = respondent else { continue };
            match state.seen_by(Viewer::Seat(seat)) {
                Seen::Fate(conflict) if conflict.is_paused() => {}
                seen => check(state, seat, &seen),
            }
        }
    });
}

#[test]
fn from_what_its_seat_sees_the_computer_always_has_a_legal_answer() {
    whenever_asked(14, |state, seat, seen| {
        let choice = Player::Computer.choose(seen, seat, &mut Seeded::new(0)).unwrap();
        assert!(state.clone().apply(Actor::Seat(seat), &choice, &mut Seeded::new(0)).is_ok(), "{choice:?}");
    });
}

fn is_a_sacrifice(event: &Event, seat: SeatId, seen: &Seen) -> bool {
    use fate::Event::*;
    match (event, seen) {
        (Event::Fate(Invoked { invoke, .. } | Permitted(invoke)), Seen::Fate(conflict)) => {
            conflict.master(invoke.by) == conflict.fighter(seat)
        }
        (Event::Fate(DetailDeclared { .. }), _) => true,
        (Event::Fate(StuntUsed { paid, .. }), _) => paid.is_some(),
        (Event::Fate(Conceded { by, .. }), Seen::Fate(conflict)) => !conflict.is_npc(*by),
        (Event::Fate(Wounded { aspect, .. }), Seen::Fate(conflict)) => {
            aspect.on.character() == conflict.fighter(seat)
        }
        (Event::Paper(paper::Event::Changed { pool: paper::Pool::Sp, by, .. }), _) => *by < 0,
        (Event::Paper(paper::Event::Acted { act: paper::Act::Concede, .. }), _) => true,
        _ => false,
    }
}

#[test]
fn standing_orders_never_spend_take_a_consequence_or_concede() {
    whenever_asked(15, |state, seat, seen| {
        let Some(choice) = Orders { minions: true, ..Orders::USUAL }.answer(seen, seat) else { return };
        for event in state.clone().apply(Actor::Unattended(seat), &choice, &mut Seeded::new(0)).unwrap() {
            assert!(!is_a_sacrifice(&event, seat, seen), "{choice:?} led to {event:?}");
        }
    });
}
