//! A season stores its results and not its bracket, so a bracket that has been drawn must never change.

use super::{digest, ledger};
use crate::season::{Amendment, Entrant, FIELD, LIVES, Season, Shape, Source, Tie};

fn describe(tie: &Tie) -> String {
    let source = |source: &Source| match source {
        Source::Seed(place) => format!("seed {place}"),
        Source::Winner(number) => format!("winner of {number}"),
        Source::Loser { of, nth } => format!("loser {nth} of {of}"),
    };
    let (fixture, round) = (&tie.fixture, serde_json::to_string(&tie.fixture.round).unwrap());
    let sources: Vec<_> = fixture.sources.iter().map(source).collect();
    format!("{} {round} {} {} {}\n", fixture.number, fixture.stage, fixture.is_final, sources.join(", "))
}

/// Pairings that depend on who has met are seen only as the results come in.
fn play_out(season: &mut Season) {
    while let Some(tie) = season.progress().ready().next() {
        let (number, fighters) = (tie.number(), tie.present());
        let winner = fighters[usize::from(number) % fighters.len()];
        season.amend(Amendment::Result { number, scene: tie.scenes.len() as u8, winner });
    }
}

#[test]
fn every_field_and_number_of_lives_has_the_bracket_that_it_had() {
    let bracket = |(nth, shape): (u8, Shape), field: usize, lives: u8| {
        let entrants = (0..field).map(|nth| Entrant::new(nth.to_string())).collect();
        let mut season = Season { lives, entrants, shape: Some(shape), ..Season::default() };
        if shape != Shape::First {
            play_out(&mut season);
        }
        let ties = season.progress().ties;
        let digest = digest(ties.iter().map(describe).collect::<String>());
        format!("shape {nth}, {field:2} fighters, {lives} lives: {:3} matches, {digest}", ties.len())
    };
    let of = |shape| FIELD.flat_map(move |field| LIVES.map(move |lives| bracket(shape, field, lives)));
    ledger::check("brackets", [(1, Shape::First), (2, Shape::Second)].into_iter().flat_map(of));
}
