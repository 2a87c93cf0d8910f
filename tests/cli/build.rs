//! The build rules of permissions, extras, minions, stunts and events.

use serde_json::json;

use crate::check::{CINDER, assert_problems, check};
use crate::neobowl;

const CREW: &str = "aspect = \"First Into the Lifeboat\"";
const IMP: &str = r#"{ name = "Imp", class = 1, aspects = ["Small"], skills = { Fight = 1 } }"#;
const GUARD: &str =
    r#"{ name = "Guard", class = "Fair", aspects = ["Drilled"], skills = { Fight = 2, Move = 1 } }"#;
const OGRE: &str = r#"{ name = "Ogre", class = 4, high_concept = "Big", trouble = "Slow", aspects = ["Kind"], skills = { Fight = 4, Tank = 3, Will = 2, Move = 1 } }"#;

/// Captain Cinder with no stunts, and with `keys`.
fn with(keys: &str) -> String {
    let stunts = CINDER.lines().find(|line| line.starts_with("stunts")).unwrap();
    CINDER.replace(stunts, keys)
}

/// The same with Command at +2, and these minions.
fn summoner(minions: &[&str], keys: &str) -> String {
    let summoning = format!("summoning = {{ {CREW}, {keys} minions = [{}] }}", minions.join(", "));
    with(&format!("permissions = {{ Command = \"first into the lifeboat\" }}\n{summoning}"))
        .replace("Steal", "Command")
}

#[test]
fn command_and_tap_each_need_one_of_the_fighters_aspects() {
    for skill in ["Command", "Tap"] {
        assert_problems(&check(CINDER.replace("Steal", skill)), &[&format!("{skill} needs an aspect")]);
        let permitted = |aspect| {
            check(with(&format!("permissions = {{ {skill} = \"{aspect}\" }}")).replace("Steal", skill))
        };
        assert!(permitted("A Sabre That Never Cools").ok);
        assert_problems(
            &permitted("A Saber That Never Cools"),
            &["Did you mean `A Sabre That Never Cools`?"],
        );
    }
}

#[test]
fn an_extra_needs_its_aspect_and_its_skill() {
    assert_problems(
        &check(with("flight = { aspect = \"Wings\" }")),
        &["no open aspect on this sheet called `Wings`"],
    );
    assert_problems(&check(with("flight = {}")), &["flight has no `aspect`"]);
    assert_problems(
        &check(with(&format!("ride = {{ {CREW} }}")).replace("Operate", "Tap = 0\nCommand")),
        &["`ride` needs Operate", "Command needs an aspect"],
    );
    assert_problems(
        &check(with(&format!("summoning = {{ {CREW}, minions = [{IMP}] }}"))),
        &["`summoning` needs Command", "Command is only +0"],
    );
}

#[test]
fn extras_are_paid_for_in_free_stunts_and_then_in_refresh() {
    let refresh = |sheet: String| check(sheet).json()["fighters"][0]["refresh"].clone();
    let flier = |keys| CINDER.replace("[skills]", &format!("flight = {{ {CREW}{keys} }}\n[skills]"));
    assert_eq!((refresh(flier("")), refresh(flier(", swift = true"))), (json!(2), json!(1)));
    // Three kinds of minion, and 3 more for the hive mind.
    assert_eq!(
        refresh(summoner(&[IMP, &IMP.replace("Imp", "Sprite"), GUARD], "hive_mind = true,")),
        json!(3)
    );
    let spendthrift = flier(", swift = true").replace("[skills]", &format!("ride = {{ {CREW} }}\n[skills]"));
    assert_problems(&check(spendthrift), &["the stunts, extras and gear cost 9"]);
}

#[test]
fn minions_keep_to_columns_and_to_their_bosss_command_unless_there_is_one_loyal_henchman() {
    assert!(check(summoner(&[IMP, GUARD], "")).ok);
    assert_problems(&check(summoner(&[GUARD], "")), &["1 of class 2 but only 0 of class 1"]);
    assert_problems(
        &check(summoner(&[OGRE], "")),
        &["`Ogre` is of class 4, and Command is only +2", "column rule"],
    );
    assert!(check(summoner(&[OGRE], "one_loyal_henchman = true,")).ok);
    assert_problems(
        &check(summoner(&[OGRE, IMP], "one_loyal_henchman = true,")),
        &["`minions` has 2 entries"],
    );
}

#[test]
fn a_minion_keeps_to_the_spread_of_its_class() {
    let flawed = |old, new| check(summoner(&[&IMP.replace(old, new)], ""));
    assert_problems(&flawed("Fight = 1", "Fight = 2"), &["Give it 1 to 2 at +1."]);
    assert_problems(&flawed("\"Small\"", ""), &["`aspects` has 0 entries"]);
    assert_problems(&flawed("class = 1", "class = 1, stunts = [\"Sprinter\"]"), &["too many stunts"]);
    assert_problems(&flawed("class = 1", "class = 6"), &["no such weight class"]);
}

#[test]
fn a_second_phase_is_built_by_the_same_rules_and_both_forms_pay_for_it() {
    let form_b =
        CINDER.replace("worldline = \"Ember Seas\"", "").replace("[skills]", "[second_phase.skills]");
    let both = format!("{CINDER}\n[second_phase]\n{form_b}");
    let fighter = &check(&both).json()["fighters"][0];
    assert_eq!((&fighter["refresh"], &fighter["second_phase"]["refresh"]), (&json!(2), &json!(2)));
    assert_eq!(fighter["stress"], json!({ "physical": [1, 2, 3, 4], "mental": [1, 2, 3] }));
    assert_problems(&check(format!("{both}\nTap = 1")), &["add up to 31 points", "Tap needs an aspect"]);
}

#[test]
fn a_stunt_that_the_bot_would_ignore_part_of_is_an_error() {
    let stunt =
        |keys| check(format!("{CINDER}\n[[custom_stunts]]\nname = \"Knack\"\ntext = \"It helps.\"\n{keys}"));
    assert!(stunt("").ok);
    assert_problems(&stunt("bonsu = 2"), &["Did you mean `bonus`?"]);
    assert_problems(&stunt("instead_of = \"Fight\""), &["does not say which skill"]);
    assert_problems(&stunt("bonus = 2\nfree_move = 2"), &["apply at different times"]);
    assert_problems(&stunt("free_move = 2\ncost = 1"), &["is always in force"]);
    assert_problems(&stunt("action = \"attack\""), &["no effect on one"]);
}

#[test]
fn an_event_table_has_one_event_for_every_roll() {
    let table = |rolls: Vec<u32>, keys: &str| {
        let text =
            format!("name = \"Odd\"\n[[events]]\nroll = {rolls:?}\nname = \"Rain\"\ntext = \"Oh.\"\n{keys}");
        neobowl(&["check", "odd.toml"], &[("odd.toml", text.as_bytes())], "")
    };
    assert_problems(&table((5..=30).collect(), ""), &["no event for a roll of 3, 4"]);
    assert_problems(&table((3..=30).chain([7]).collect(), ""), &["a roll of 7 has two events"]);
    assert_problems(&table((3..=30).collect(), "effect = { on = \"self\" }"), &["`effect` does nothing"]);
    assert_problems(
        &table((3..=30).collect(), "arrival = { on = \"zone\", attack = 2 }"),
        &["no target called `zone`"],
    );
}
