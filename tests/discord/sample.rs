//! The database in `tests/sample`, which every release must be able to open and play on.

use std::fs;

use crate::club::*;
use crate::standin::{Member, Message};

pub const REFEREE: Member = Member { id: 2, ..GM };
pub const PEOPLE: [Member; 4] =
    [Member { id: 3, ..ANN }, Member { id: 4, ..BOB }, Member { id: 5, ..CAT }, REFEREE];

pub fn open() -> Club {
    let mut club = Club::closed();
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sample/sample.db"), club.database()).unwrap();
    club.server = Some(i64::MAX as u64);
    club.launch();
    club
}

pub fn numbers(club: &Club, query: &str) -> Vec<u64> {
    let sql = club.sql();
    let mut query = sql.prepare(query).unwrap();
    query.query_map([], |row| row.get::<_, i64>(0)).unwrap().map(|number| number.unwrap() as u64).collect()
}

/// The first button that answers a question, and does not only start something.
fn answer(status: &Message) -> Option<String> {
    let answers = |address: &str| address.starts_with("p:") && address.split(':').nth(2) != Some("0");
    let mut controls = status.controls().into_iter();
    controls
        .find(|(_, data)| {
            [&data["custom_id"], &data["values"][0]].iter().any(|it| it.as_str().is_some_and(answers))
        })
        .map(|(label, _)| label)
}

/// Whether one of them finds in `/status` a button that takes the match a step further.
pub fn someone_answers(club: &Club, people: impl IntoIterator<Item = Member>) -> bool {
    let before = club.count("steps");
    people.into_iter().any(|person| {
        let status = club.command(person, "/status").private.unwrap();
        if let Some(label) = answer(&status) {
            club.press_through(person, &status, &label);
        }
        club.count("steps") == before + 1
    })
}

#[test]
fn it_holds_every_kind_of_wait() {
    let club = open();
    let holding = |condition: &str| {
        let last = "SELECT max(number) FROM steps AS later WHERE later.match_id = steps.match_id";
        club.count(&format!(
            "(SELECT state -> '$.data.Fate' AS fate, state -> '$.data.Paper' AS paper FROM steps WHERE number = ({last})) WHERE {condition}"
        ))
    };
    for frame in [
        "Form",
        "Turn",
        "Move",
        "Difficulty",
        "Defend",
        "Contest",
        "Split",
        "Muster",
        "Absorb",
        "Worsen",
        "Expose",
        "Reword",
        "Lull",
        "Offer",
        "Cure",
        "Disable",
    ] {
        assert!(
            holding(&format!("instr(fate -> '$.scene.stack[#-1]', '\"{frame}\"') IN (1, 2)")) > 0,
            "{frame}"
        );
    }
    for job in ["Turn", "Nudge", "Shop", "React", "Spread", "Tattle", "Wind"] {
        assert!(holding(&format!("instr(paper -> '$.tasks[#-1].job', '\"{job}\"') IN (1, 2)")) > 0, "{job}");
    }
    assert_eq!(holding("paper ->> '$.lull' IS NOT NULL"), 1);
    for (list, kinds) in [("scene.compels", 2), ("disputes.calls", 1), ("scene.finishes", 1)] {
        assert_eq!(holding(&format!("json_array_length(fate, '$.{list}') > 0")), kinds, "{list}");
    }
    for rows in ["proposals", "bookings WHERE awaits = 'player'", "polls WHERE open", "votes", "seasons"] {
        assert_eq!(club.count(rows), 1, "{rows}");
    }
}

#[test]
fn every_question_in_it_can_be_answered_and_every_story_read() {
    let mut club = open();
    for channel in numbers(&club, "SELECT channel FROM matches WHERE NOT finished") {
        club.channel = channel;
        assert!(someone_answers(&club, PEOPLE), "{}", club.board());
        assert!(club.command(REFEREE, "/log format:markdown").download().contains("Yard"));
    }
}

#[test]
fn its_poll_and_its_season_go_on() {
    let mut club = open();
    club.channel = numbers(&club, "SELECT origin FROM polls")[0];
    club.command(REFEREE, "/poll close").says("GLaDOS · 1 vote");
    club.channel = numbers(&club, "SELECT channel FROM matches WHERE season IS NOT NULL")[0];
    crate::seasons::concede(&club, PEOPLE[0]).says("Metal Sonic wins").says("Kefka drops to");
    club.command(REFEREE, "/season show").whispers("\n2 of ");
}
