//! The channel as someone who scrolls up reads it.

mod choices;
mod listening;
mod portraits;
mod prompts;
pub mod reading;
mod slips;
mod writing;

use self::reading::{MATCHES, Reading};
use crate::club::Club;

fn read(place: usize) {
    let (club, mut reading) = (Club::open(), Reading::default());
    reading.add_match(&club, MATCHES[place], 0);
    assert_eq!((reading.pings_of_the_presser, reading.spent), (0, 0));
    assert!(
        reading.per_roll(reading.messages) <= 1.5 && reading.per_roll(reading.lines) <= 15.0,
        "{reading:?}"
    );
    assert!(reading.plain_attacks.0 == 0 || reading.lines_of_a_plain_attack() <= 9.0, "{reading:?}");
    assert!(reading.per_step(reading.requests - reading.askings) <= 3.0, "{reading:?}");
}

macro_rules! duels {
    ($($name:ident: $place:literal,)*) => {$(
        #[test]
        fn $name() {
            read($place);
        }
    )*};
}

duels! {
    a_duel_reads_as_a_story: 0,
    so_does_one_in_fate_core: 1,
    so_does_one_in_fate_condensed: 2,
    so_does_one_in_hyper_core: 3,
    so_does_one_in_genesis: 4,
    so_does_one_in_spirit_of_the_century: 5,
    so_does_a_paper_story_battle: 6,
    so_does_a_summoners_match: 7,
}
