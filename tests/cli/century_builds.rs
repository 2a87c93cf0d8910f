//! The build rules of Spirit of the Century and its options: the pyramid, boons, spells and demonbound items.

use serde_json::json;

use crate::check::{assert_problems, check};

const BOXER: &str = include_str!("../../fighters/spirit-of-the-century/tobias-okafor.toml");
/// She has Pyromancy +3, and three spells.
const MAGE: &str = include_str!("../../fighters/spirit-of-the-century/ignatia-crowe.toml");
/// He has Pyromancy +3, Divination +1, Second Grimoire, and five spells.
const SEER: &str = include_str!("../../fighters/spirit-of-the-century/lucan-ferreira.toml");
const DUELLIST: &str = include_str!("../../fighters/spirit-of-the-century/evander-blackwood.toml");

#[track_caller]
fn assert_legal(sheet: &str) {
    let ran = check(sheet);
    assert!(ran.ok, "{}", ran.err);
}

/// The boxer, in a game with `options`, with one of his stunts swapped for a Fists stunt that has these keys.
fn boxer_with(options: &str, keys: &str) -> String {
    let sheet =
        BOXER.replace("\"Haymaker\", ", "").replace("of-the-century", &format!("of-the-century{options}"));
    format!(
        "{sheet}\n[[custom_stunts]]\nname = \"Knack\"\ntext = \"A knack.\"\nskill = \"Fists\"\nsame_zone = true\n{keys}"
    )
}

fn spell(name: &str, school: &str, keys: &str) -> String {
    format!(
        "\n[[custom_stunts]]\nname = {name:?}\ntext = \"Cast {name}.\"\nspell = true\nskill = {school:?}\n{keys}\n"
    )
}

#[test]
fn a_character_has_ten_refresh_and_tracks_that_endurance_and_resolve_lengthen() {
    let fighter = &check(BOXER.replace("Resolve = 3", "Guns = 3")).json()["fighters"][0];
    assert_eq!(fighter["refresh"], json!(10));
    assert_eq!(fighter["stress"], json!({ "health": [1, 2, 3, 4, 5, 6, 7], "composure": [1, 2, 3, 4, 5] }));
}

#[test]
fn a_character_has_ten_aspects_five_stunts_and_a_pyramid_up_to_five() {
    assert_problems(&check(BOXER.replace("\"Always Gets Up at Eight\",", "")), &["aspects"]);
    assert_problems(&check(BOXER.replace("\"Haymaker\"", "\"Haymaker\", \"Read Widely\"")), &["stunts"]);
    assert_problems(&check(BOXER.replace("Survival = 1", "")), &["pyramid"]);
}

#[test]
fn with_boons_a_bonus_of_two_is_only_for_advantages() {
    assert_legal(&boxer_with("+boons", "bonus = 2\naction = \"advantage\""));
    for action in ["\"attack\"", "\"defend\"", "\"overcome\"", "[\"advantage\", \"attack\"]"] {
        let sheet = boxer_with("+boons", &format!("bonus = 2\naction = {action}"));
        assert_problems(&check(sheet), &["`Knack` is not a boon"]);
    }
}

#[test]
fn boons_leave_smaller_bonuses_and_other_kinds_of_stunt_alone() {
    assert_legal(&boxer_with("+boons", "bonus = 1\naction = \"attack\""));
    assert_legal(&boxer_with("+boons", "weapon = 2\naction = \"attack\"\nonce_per = \"scene\""));
}

#[test]
fn without_boons_an_attack_can_have_a_bonus_of_two() {
    assert_legal(&boxer_with("", "bonus = 2\naction = \"attack\""));
}

#[test]
fn a_stunt_from_the_rulesets_list_must_be_a_boon_too() {
    let sheet =
        BOXER.replace("Haymaker", "Back to the Wall").replace("of-the-century", "of-the-century+boons");
    assert_problems(&check(sheet), &["`Back to the Wall` is not a boon"]);
}

#[test]
fn magic_of_three_knows_three_spells_which_cost_no_stunts() {
    assert_eq!(check(MAGE).json()["fighters"][0]["refresh"], json!(10));
    let sheet = MAGE.to_owned() + &spell("Flare", "Pyromancy", "action = \"attack\"");
    assert_problems(&check(sheet), &["there are 4 spells, and this caster knows 3"]);
}

#[test]
fn a_stunt_buys_as_many_spells_again() {
    let six = SEER.to_owned() + &spell("Flare", "Pyromancy", "action = \"attack\"");
    assert_legal(&six);
    assert_problems(
        &check(six + &spell("Scry", "Divination", "action = \"advantage\"")),
        &["there are 7 spells, and this caster knows 6"],
    );
    assert_problems(
        &check(SEER.replace("\"Second Grimoire\", ", "")),
        &["there are 5 spells, and this caster knows 3"],
    );
}

#[test]
fn a_spell_may_be_meant_for_any_actions() {
    let with = |keys| SEER.to_owned() + &spell("Flare", "Pyromancy", keys);
    assert_legal(&with("action = [\"attack\", \"defend\"]\ncost = 1"));
    assert_legal(&with("action = [\"attack\", \"defend\", \"advantage\"]"));
}

#[test]
fn a_spell_is_of_a_school_that_the_caster_has() {
    for school in ["Glamour", "Guns"] {
        let sheet = SEER.to_owned() + &spell("Mirage", school, "action = \"advantage\"");
        assert_problems(&check(sheet), &["the spell `Mirage` is of no school of magic that this sheet has"]);
    }
}

#[test]
fn a_school_needs_an_aspect() {
    assert_problems(&check(MAGE.replace("permissions =", "# permissions =")), &["Pyromancy needs an aspect"]);
}

#[test]
fn a_demonbound_item_has_three_aspects_at_most_and_needs_its_option() {
    let with = |more: &str| DUELLIST.replace("demonbound = [", &format!("demonbound = [{more}"));
    assert_legal(&with("\"A Cold Hilt\", "));
    assert_problems(&check(with("\"A Cold Hilt\", \"A Red Edge\", ")), &["3"]);
    assert_problems(&check(DUELLIST.replace("+demonbound", "")), &["demonbound"]);
}
