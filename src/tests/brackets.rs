//! A season stores its results and not its bracket, so a bracket that has been drawn must never change.

use super::{digest, ledger};
use crate::season::{Entrant, FIELD, LIVES, Season, Shape, Source, Tie};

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

#[test]
fn every_field_and_number_of_lives_has_the_bracket_that_it_had() {
    let bracket = |field: usize, lives: u8| {
        let entrants = (0..field).map(|nth| Entrant::new(nth.to_string())).collect();
        let season = Season { lives, entrants, shape: Some(Shape::First), ..Season::default() };
        let ties = season.progress().ties;
        let digest = digest(ties.iter().map(describe).collect::<String>());
        format!("shape 1, {field:2} fighters, {lives} lives: {:3} matches, {digest}", ties.len())
    };
    ledger::check("brackets", FIELD.flat_map(|field| LIVES.map(move |lives| bracket(field, lives))));
}
