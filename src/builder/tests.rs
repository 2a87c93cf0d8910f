//! Properties of pressing anything in the builder, and the reading of skills.

use super::ratings::Ratings;
use super::*;
use crate::address::{Address, Era, MakingPress};
use crate::content::{Kind, Problems, Source};
use crate::ids::BlueprintId;
use crate::rules::dice::{Dice, Seeded};
use crate::rules::tests::{LIBRARY, for_each_seed};
use crate::view::{Input, Row};

const ODD_GAMES: [&str; 3] = [
    "fate-core+zombies",
    "spirit-of-the-century+spell-pyramid+turn-undead",
    "spirit-of-the-century+demonbound",
];
const WORDS: [&str; 9] =
    ["Rage", "Iron \"Will\"", "*Starry* [Eyes] = #1", "2", "1", "", "all", "Ünïcode 🍄", "One\nTwo\nThree"];

fn games() -> Vec<&'static str> {
    LIBRARY.ruleset_ids().into_iter().chain(ODD_GAMES).collect()
}

fn with_builder<T>(blueprint: &Blueprint, id: i64, job: impl FnOnce(Builder) -> T) -> T {
    let library = LIBRARY.of_game(&blueprint.game()).unwrap();
    let making = Making { blueprint: BlueprintId(id), revision: 999, press: MakingPress::Save };
    let rules = library.games.rules(&blueprint.game()).unwrap();
    job(Builder { blueprint, rules: &rules, library: &library, taken: &[], is_for_a_gm: true, making })
}

fn routes(card: &Card) -> Vec<String> {
    let buttons = card.rows.iter().flat_map(Row::buttons);
    let route = |address| {
        if let Ok(Address::Making(Making { press: MakingPress::Go(route), .. })) = address {
            Some(route)
        } else {
            None
        }
    };
    buttons.filter_map(|button| route(button.address.parse())).collect()
}

#[track_caller]
fn assert_fits(card: &Card) {
    let addresses = |card: &Card| {
        card.rows.iter().flat_map(Row::buttons).map(|it| it.address.clone()).collect::<Vec<_>>()
    };
    let (mut all, fitted) = (addresses(card), card.clone().fitted());
    assert_eq!(all, addresses(&fitted), "a control does not fit");
    all.iter_mut().for_each(|address| Era::random().mark(address));
    assert!(all.iter().all(|address| address.len() <= 100), "{all:?}");
    assert_eq!(
        all.iter()
            .map(|it| it.split_once("make").unwrap().1)
            .collect::<std::collections::BTreeSet<_>>()
            .len(),
        all.len(),
        "{all:?}"
    );
    assert!(
        fitted.rows.iter().flat_map(Row::buttons).all(|button| !button.label.trim().is_empty()),
        "{card:?}"
    );
    assert!(!fitted.panels.is_empty());
}

fn answer(input: &Input, lots: &mut Seeded) -> (String, String) {
    let text =
        if !input.value.is_empty() && lots.lot(6) > 0 { &input.value } else { WORDS[lots.lot(WORDS.len())] };
    (input.id.clone(), if text.is_empty() && input.required { "Something" } else { text }.to_owned())
}

/// It reads as a file by itself, of the right kind, and as the same thing.
#[track_caller]
fn assert_round_trips(blueprint: &Blueprint, made: &Made) {
    let (source, mut problems) = (Source::loose("made.toml", blueprint.text.as_bytes()), Problems::default());
    assert_eq!(Some(source.kind), blueprint.subject.kind(), "{}", blueprint.text);
    let found = LIBRARY.examine(&[source], &mut problems);
    assert!(problems.0.is_empty(), "{problems}\n{}", blueprint.text);
    match made {
        Made::Character(character) => assert_eq!(found.fighters[0].content.pin(), character.pin()),
        Made::Arena(arena) => assert_eq!(*found.arenas[0].content, **arena),
        Made::Event(lone) => assert_eq!(found.events[0].content.event, lone.event),
        _ => assert_eq!(found.event_tables.len(), 1),
    }
    assert_eq!(Document::read(&blueprint.text).text(), blueprint.text);
}

/// Half the time, a press that has made it illegal is taken back. It gives how many legal versions there were.
fn wander(mut blueprint: Blueprint, presses: usize, lots: &mut Seeded) -> usize {
    let (mut card, mut legal, is_careful) =
        (with_builder(&blueprint, 99_999, |it| it.show("")), 0, lots.lot(2) == 0);
    let mut last_legal = None;
    for _ in 0..presses {
        assert_fits(&card);
        let row = Card { rows: vec![card.rows[lots.lot(card.rows.len())].clone()], ..Card::default() };
        let Some(route) = routes(&row).get(lots.lot(routes(&row).len().max(1))).cloned() else { continue };
        let press = |answers| {
            with_builder(&blueprint, 99_999, |it| it.press(&route, answers))
                .unwrap_or_else(|| panic!("{route} leads nowhere"))
        };
        let answers;
        let turn = match press(None) {
            Turn::Form(form) => {
                assert!((1..=5).contains(&form.inputs.len()), "{form:?}");
                answers = form.inputs.iter().map(|input| answer(input, lots)).collect::<Vec<_>>();
                press(Some(&answers))
            }
            turn => turn,
        };
        let (text, next) = match turn {
            Turn::Changed(text, next) => (text, next),
            Turn::Page(page) => {
                card = page;
                continue;
            }
            Turn::Form(_) => panic!("{route} opens one form after another"),
        };
        blueprint.text = text;
        match with_builder(&blueprint, 99_999, |it| it.finished()) {
            Ok(made) => {
                assert_round_trips(&blueprint, &made);
                (legal, last_legal) = (legal + 1, Some(blueprint.clone()));
            }
            Err(problems) => {
                assert!(
                    !problems.is_empty() && problems.iter().all(|it| !it.cause.contains("not valid TOML")),
                    "{problems:?}"
                );
                blueprint =
                    last_legal.clone().filter(|_| is_careful && lots.lot(4) == 0).unwrap_or(blueprint);
            }
        }
        card = with_builder(&blueprint, 99_999, |it| it.show(&next));
    }
    legal
}

fn suggested(game: &str, id: i64) -> Blueprint {
    let blank = Blueprint::blank(Subject::Character, game, Purpose::Own);
    let Some(Turn::Changed(text, _)) = with_builder(&blank, id, |it| it.press("suggest", None)) else {
        panic!("{game} has none")
    };
    Blueprint { text, ..blank }
}

#[test]
fn every_games_suggestion_is_legal_as_it_stands() {
    for (game, id) in games().into_iter().flat_map(|game| (1..=12).map(move |id| (game, id))) {
        let blueprint = suggested(game, id);
        let made = with_builder(&blueprint, id, |it| it.finished())
            .unwrap_or_else(|why| panic!("{why:?}\n{}", blueprint.text));
        assert_round_trips(&blueprint, &made);
    }
}

#[test]
fn whatever_is_pressed_fits_discord_and_whatever_is_finished_is_legal_and_round_trips() {
    let (files, legal) = (
        LIBRARY.files().filter(|file| file.kind != Kind::Ruleset).collect::<Vec<_>>(),
        std::cell::Cell::new(0),
    );
    for_each_seed(20, 120, |seed, nth| {
        let lots = &mut Seeded::new(seed);
        let (game, file) = (games()[nth / 6 % games().len()], files[lots.lot(files.len())]);
        let rules = LIBRARY.games.rules(game).unwrap();
        let blank = |subject| Blueprint::blank(subject, rules.game_for(subject), Purpose::Roster);
        let blueprint = match nth % 6 {
            0 | 1 => suggested(game, nth as i64),
            2 => Blueprint::of_an_npc(game, &rules),
            3 => blank([Subject::Character, Subject::Arena, Subject::Event][lots.lot(3)]),
            _ => Blueprint { text: file.text.to_owned(), ..blank(Subject::of(file.kind.noun()).unwrap()) },
        };
        legal.set(legal.get() + wander(blueprint, 80, lots));
    });
    assert!(legal.get() > 500, "{}", legal.get());
}

#[test]
fn sending_any_form_of_a_built_in_file_back_untouched_changes_nothing() {
    for file in LIBRARY.files() {
        let Some(subject) = Subject::of(file.kind.noun()) else { continue };
        let blueprint =
            Blueprint { subject, text: file.text.to_owned(), replaces: None, purpose: Purpose::Roster };
        let read = |blueprint: &Blueprint| {
            with_builder(blueprint, 1, |it| {
                format!(
                    "{:?}",
                    it.finished().map(|made| match made {
                        Made::Character(character) => format!("{:?}", character.pin()),
                        made => format!("{made:?}"),
                    })
                )
            })
        };
        for route in [
            "who", "aspects", "skills", "stats", "about", "kind", "npc", "numbers", "outline", "starts",
            "origin",
        ] {
            let Some(Turn::Form(form)) = with_builder(&blueprint, 1, |it| it.press(route, None)) else {
                continue;
            };
            let answers: Vec<_> = form.inputs.into_iter().map(|input| (input.id, input.value)).collect();
            let Some(Turn::Changed(text, _)) =
                with_builder(&blueprint, 1, |it| it.press(route, Some(&answers)))
            else {
                panic!("{route}")
            };
            assert_eq!(
                read(&Blueprint { text, ..blueprint.clone() }),
                read(&blueprint),
                "{} {route}",
                file.name
            );
        }
    }
}

fn skills(typed: &str) -> String {
    let ratings = Ratings {
        skills: ["Fight", "Shoot", "Will", "Great Weapons", "Sleight of Hand"].map(str::to_owned).to_vec(),
        rungs: 1..=4,
        ladder: vec![("Good".to_owned(), 3), ("Great".to_owned(), 4)],
    };
    let read = ratings.read(typed);
    let mut entries: Vec<_> =
        read.as_table().unwrap().iter().map(|(name, it)| format!("{name}={}", document::shown(it))).collect();
    entries.sort();
    entries.join(" ")
}

#[test]
fn skills_read_the_same_however_they_are_typed() {
    let spellings = [
        "+4: Fight\n+3: Shoot, Will\n+2: \n\nUnrated: Fight, Shoot, Will, Great Weapons",
        "4 fight\n3 SHOOT will",
        "Great: Fight\r\nGood: Shoot and Will",
        "Great (+4) - Fight; Good (+3) – Shoot & Will.",
        "Fight 4, Shoot 3, Will 3",
        "Fight: +4\nShoot, Will: +3",
        "Fight+4 Shoot+3 Will+3",
        "• +4 Fight\n• +3 Shoot / Will",
        "Fight at Great, Shoot and Will at Good",
        "+4 Fight, +3 Shoot, +3 Will",
    ];
    spellings.iter().for_each(|typed| assert_eq!(skills(typed), "Fight=4 Shoot=3 Will=3", "{typed}"));
    assert_eq!(skills("Good: Great Weapons, sleight of hand"), "Great Weapons=3 Sleight of Hand=3");
}

#[test]
fn what_could_be_read_two_ways_is_given_no_rating_and_nothing_is_dropped() {
    assert_eq!(skills("+4 Fight, Shoot 3"), "Fight=? Shoot=?");
    assert_eq!(skills("1. Fight 4"), "Fight=?");
    assert_eq!(skills("Good (+4) Fight"), "Fight=?");
    assert_eq!(skills("+4:\nFight"), "Fight=?");
    assert_eq!(skills("Fight 4, Shoot"), "Fight=4 Shoot=?");
    assert_eq!(skills("+4 Fight\n+3 Fight, Fancy Footwork"), "Fancy Footwork=3 Fight =3 Fight=4");
}
