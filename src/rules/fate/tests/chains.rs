//! Random stunts, gear and hazards, made to set each other off.

use super::Trial;
use crate::content::{Problems, Sides, Source};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::fate::Event;
use crate::rules::tests::{LIBRARY, for_each_seed};

const MOMENTS: [&str; 17] = [
    "hit",
    "hit",
    "hit",
    "enter",
    "enter",
    "consequence",
    "turn start",
    "turn end",
    "exchange start",
    "exchange end",
    "conflict start",
    "doomed",
    "success",
    "style",
    "fail",
    "tie",
    "",
];
const WHOM: [&str; 9] = ["", "", "me", "opponent", "ally", "foes", "zone", "everyone", "someone"];
const PRICES: [&str; 11] = [
    "",
    "",
    "forced = true",
    "forced = true",
    "cost = 1",
    "once_per = 'scene'",
    "takes_action = true",
    "used_up = true",
    "costs_boost = true",
    "action = 'attack', costs_shifts = 1",
    "counter = 'Heat', spend = 'all'",
];
const EFFECTS: [&str; 24] = [
    "hit = 1",
    "hit = 1",
    "hit = 2, push = 1",
    "attack = 2",
    "push = 1",
    "pull = 1",
    "move = 1",
    "scatter = true",
    "aspect = 'Sticky'",
    "aspect = true",
    "boost = true",
    "heal = 1",
    "counter = 'Heat', gain = 1",
    "points = -1",
    "drop = true",
    "bars = 1",
    "removes = true",
    "tick = true",
    "goes_first = true",
    "concede = true",
    "referee = 'Something odd'",
    "reroll = true",
    "negates = true",
    "action = 'attack', two_targets = true",
];

fn rule(lots: &mut Seeded) -> String {
    let mut pick = |all: &[&'static str]| all[lots.lot(all.len())];
    let keyed = |key, word: &str| if word.is_empty() { String::new() } else { format!("{key} = '{word}'") };
    let keys = [
        keyed("when", pick(&MOMENTS)),
        keyed("on", pick(&WHOM)),
        pick(&PRICES).to_owned(),
        pick(&EFFECTS).to_owned(),
    ];
    keys.into_iter().filter(|key| !key.is_empty()).collect::<Vec<_>>().join(", ")
}

/// It draws the rules for `file` one at a time, until each is legal.
fn with_rules<const N: usize>(file: impl Fn([String; N]) -> String, lots: &mut Seeded) -> Source {
    let source = |rules: &[String; N]| Source::loose("made.toml", file(rules.clone()).as_bytes());
    let is_legal = |rules: &[String; N]| {
        let mut problems = Problems::default();
        LIBRARY.examine(&[source(rules)], &mut problems);
        problems.0.is_empty()
    };
    let mut rules = [(); N].map(|()| "bonus = 1".to_owned());
    assert!(is_legal(&rules));
    for place in 0..N {
        rules[place] = rule(lots);
        while !is_legal(&rules) {
            rules[place] = rule(lots);
        }
    }
    source(&rules)
}

fn fighter(name: &str, lots: &mut Seeded) -> Source {
    let file = |[a, b, c, d]: [String; 4]| {
        format!(
            "name = '{name}'\nadmitted = true\nworldline = 'Odd'\naspects = ['Odder']\nskills = {{ Fight = 3, Shoot = 3, Sway = 2, Move = 1 }}
            custom_stunts = [{{ name = 'A', {a}, also = [{{ {b} }}] }}, {{ name = 'C', {c} }}]
            gear = [{{ name = 'Gadget', rules = [{{ {d} }}] }}]"
        )
    };
    with_rules(file, lots)
}

fn arena(lots: &mut Seeded) -> Source {
    let file = |[a, b, c]: [String; 3]| {
        format!(
            "name = 'Funhouse'\nzones = ['X', 'Y', 'Z']
            borders = [['X', 'Y'], ['Y', 'Z'], {{ between = ['Z', 'X'], one_way = true }}]
            aspects = [{{ name = 'Springs', zone = 'X', rules = [{{ {a} }}] }}, {{ name = 'Fans', zone = 'Y', rules = [{{ {b} }}] }},
                {{ name = 'Trap', zone = 'Z', hidden = true, rules = [{{ {c} }}] }}]"
        )
    };
    with_rules(file, lots)
}

#[test]
fn no_chain_of_effects_runs_for_ever_and_every_listed_choice_is_accepted() {
    let (cut_short, set_off) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for_each_seed(21, 120, |seed, nth| {
        let lots = &mut Seeded::new(seed);
        let sources = [fighter("One", lots), fighter("Two", lots), fighter("Three", lots), arena(lots)];
        sources.iter().for_each(|source| println!("{}", source.text));
        let mut library = LIBRARY.examine(&sources, &mut Problems::default());
        (library.games, library.event_tables) = (LIBRARY.games.clone(), LIBRARY.event_tables.clone());
        let sides = [Sides::Apart, Sides::Apart, Sides::Pairs, Sides::Party][nth % 4];
        let end = Trial::in_library(&library, crate::content::DEFAULT_RULESET, sides, seed).run(
            |_, events, _, _| {
                assert!(events.len() < 2000);
                cut_short.set(cut_short.get() + usize::from(events.contains(&Event::ChainEnded)));
                set_off.set(
                    set_off.get() + events.iter().filter(|it| matches!(it, Event::SetOff { .. })).count(),
                );
            },
        );
        assert!(end.scene.ending.is_some());
    });
    assert!(cut_short.get() > 10 && set_off.get() > 500, "{cut_short:?} {set_off:?}");
}
