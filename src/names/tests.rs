use proptest::prelude::*;

use super::*;

const NAMES: [(&str, u8); 5] = [("Sneak", 1), ("Steal", 2), ("Dr. Éggman", 3), ("-1", 4), ("+1", 5)];

#[test]
fn case_accents_and_punctuation_make_no_difference() {
    assert_eq!(find(" dr EGGMAN", &NAMES), Ok(3));
}

#[test]
fn a_unique_prefix_or_part_is_enough() {
    assert_eq!(find("sn", &NAMES), Ok(1));
    assert_eq!(find("eggman", &NAMES), Ok(3));
}

#[test]
fn the_end_of_a_word_or_another_grade_finds_nothing() {
    let named = [("Unarmed", 1), ("Plan A+", 2)];
    assert!(find("armed", &named).is_err() && find("plan a-", &named).is_err());
    assert_eq!(find("plan a", &named), Ok(2));
}

#[test]
fn a_shared_prefix_lists_what_it_could_mean() {
    let miss = find("s", &NAMES).unwrap_err();
    assert!(miss.ambiguous);
    assert_eq!(miss.nearest, ["Sneak", "Steal"]);
}

#[test]
fn a_typo_offers_the_nearest_name_first() {
    assert_eq!(find("Stael", &NAMES).unwrap_err().nearest[0], "Steal");
}

#[test]
fn a_number_keeps_its_sign() {
    assert_eq!(find("1", &NAMES), Ok(5));
    assert_eq!(find("−1", &NAMES), Ok(4));
}

const NEAR_TWINS: [[&str; 2]; 7] = [
    ["李明", "黎明"],
    ["Мат", "Мать"],
    ["Đông Du", "Đồng Du"],
    ["Unit 1.0", "Unit 10"],
    ["Mushroom", "Mushroom+"],
    ["An Ice Man", "A Nice Man"],
    ["ハン", "パン"],
];

#[test]
fn names_that_only_sound_or_look_alike_are_two_and_each_finds_itself() {
    for [one, other] in NEAR_TWINS {
        assert!(!same(one, other), "{one}");
        let named = [(one, 1), (other, 2)];
        assert_eq!([one, other].map(|name| find(&name.to_uppercase(), &named)), [Ok(1), Ok(2)]);
    }
}

#[test]
fn a_name_in_another_script_never_finds_one_that_only_sounds_like_it() {
    assert!(find("石", &[("十", ())]).is_err());
    assert_eq!(find("shi", &[("十", ())]), Ok(()));
    assert!(find("shi", &[("十", 1), ("石", 2)]).unwrap_err().ambiguous);
}

#[test]
fn what_a_keyboard_varies_is_the_same_name() {
    assert!(
        same("Bowser’s  Keep ", "bowser's keep")
            && same("Capita\u{301}n", "CAPITÁN")
            && same("Ｅ–102", "e-102")
    );
}

#[test]
fn a_number_is_read_as_a_number() {
    let ratings =
        [("Poor (-1)", -1), ("-1", -1), ("+1", 1), ("Great (+4)", 4), ("+10", 10), ("+11", 11), ("+12", 12)];
    assert_eq!(
        ["(-1)", "poor (−1)", "01", "+ 10"].map(|typed| find(typed, &ratings)),
        [-1, -1, 1, 10].map(Ok)
    );
    for typed in ["+1+1", "1-2", "1.0", "Great (-4)", "2"] {
        assert!(find(typed, &ratings).is_err(), "{typed}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, cases: 2000, ..ProptestConfig::default() })]

    /// The letters are those that fold into each other.
    #[test]
    fn two_different_names_never_become_one_thing(one in "[aáạ李黎ьъ石十10.+' -]{1,3}", other in "[aáạ李黎ьъ石十10.+' -]{1,3}") {
        let [one, other] = [one, other].map(|name| one_line(&name));
        prop_assume!(one != other && !one.is_empty() && !other.is_empty());
        prop_assert!(!same(&one, &other) && identity(&one) != identity(&other));
        let named = [(&one, 1), (&other, 2)];
        prop_assert_eq!([&one, &other].map(|name| find(&handle(name), &named)), [Ok(1), Ok(2)]);
    }
}
