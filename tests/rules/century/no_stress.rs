//! No stress tracks: every hit is a consequence, by bands of three.

use super::*;

const OPTION: &str = "no-stress";

fn against(ratings: &str) -> Bout {
    Bout::of(&game(OPTION), &[ACE, ratings])
}

/// The earlier form, as a ruleset: three slots for any harm, one more at +3, and two more again at +4.
fn old_form(ratings: &str) -> Bout {
    let slot = |name: &str, band, keys: &str| {
        format!("[[consequences]]\nname = {name:?}\nabsorbs = {band}\nunworded = \"Hurt\"\n{keys}\n")
    };
    let mut rules = "without = [\"consequences\"]\n".to_owned()
        + &slot("mild", 3, "")
        + &slot("moderate", 6, "")
        + &slot("severe", 99, "");
    for (harm, skill) in [("health", "Endurance"), ("composure", "Resolve")] {
        let needs = |at| format!("only = {harm:?}\nneeds = {{ skill = {skill:?}, at = {at} }}");
        rules += &slot(&format!("{harm} mild"), 3, &needs(3));
        rules += &slot(&format!("2nd {harm} mild"), 3, &needs(4));
        rules += &slot(&format!("{harm} moderate"), 6, &needs(4));
    }
    house(OPTION, &rules, [ACE, ratings])
}

#[test]
fn one_to_three_is_mild_four_to_six_moderate_and_more_is_severe() {
    for (hit, slot) in [
        (1, "Health mild"),
        (3, "Health mild"),
        (4, "Health moderate"),
        (6, "Health moderate"),
        (7, "Severe"),
        (12, "Severe"),
    ] {
        duel(OPTION).play(&format!(
            "{}
            => [1] {slot} consequence
            !> Box",
            punch(hit)
        ));
    }
}

#[test]
fn a_hit_does_not_speak_of_boxes() {
    duel(OPTION).play(&format!(
        "{}
        !> box",
        punch(1)
    ));
}

#[test]
fn a_full_slot_passes_the_hit_to_the_next_worse_and_past_severe_is_out() {
    duel(OPTION).after(&wounded(&["health mild"])).play(&format!(
        "{}
        => [1] Health moderate",
        punch(1)
    ));
    duel(OPTION).after(&wounded(&["health mild", "health moderate"])).play(&format!(
        "{}
        => [1] Severe",
        punch(1)
    ));
    duel(OPTION).after(&wounded(&["health moderate", "severe"])).play(&format!(
        "{}
        => Brick is taken out",
        punch(4)
    ));
}

#[test]
fn each_harm_has_its_own_mild_and_moderate_and_they_share_the_severe() {
    duel(OPTION).after(&wounded(&["health mild", "health moderate"])).play(&format!(
        "{}
        => [1] Composure mild",
        scare(1)
    ));
    duel(OPTION).play(&format!(
        "{}
        bob: [Severe] Broken
        bob: /end
        {}
        ann: [Stand]
        => Brick is taken out",
        punch(7),
        scare(7)
    ));
}

#[test]
fn a_good_rating_adds_a_mild_and_a_great_one_two_and_a_moderate() {
    against("Resolve 4, Endurance 3").play(
        "bob: /sheet
        => 3rd composure mild
        => 2nd composure moderate
        => 2nd health mild
        !> 3rd health
        !> 2nd health moderate",
    );
    against("Endurance 4").after(&wounded(&["health mild"])).play(&format!(
        "{}
        => [1] 2nd health mild",
        punch(1)
    ));
}

#[test]
fn a_third_kind_of_harm_makes_seven_slots() {
    let social = r#"[[tracks]]
        name = "social"
        boxes = []
        [[consequences]]
        name = "social mild"
        absorbs = 3
        only = "social"
        unworded = "Snubbed"
        [[consequences]]
        name = "social moderate"
        absorbs = 6
        only = "social"
        unworded = "Disgraced""#;
    house(OPTION, social, [ACE, BRICK]).after(&wounded(&["severe"])).play(
"bob: /status
        => Slots left: health mild, health moderate, composure mild, composure moderate, social mild, social moderate");
}

#[test]
fn in_the_old_form_a_mild_of_each_harm_is_a_mild_and_a_moderate() {
    old_form(BRICK).play(&format!(
        "{}
        bob: [Mild] Winded
        bob: /end
        {}
        ann: [Stand]
        => [1] Moderate consequence",
        punch(1),
        scare(1)
    ));
}

#[test]
fn in_the_old_form_resolve_of_four_and_endurance_of_three_add_three_mental_slots_and_one_physical() {
    old_form("Resolve 4, Endurance 3").after(&wounded(&["severe"])).play(
        "bob: /status
        => Slots left: mild, moderate, health mild, composure mild, 2nd composure mild, composure moderate",
    );
}

#[test]
fn minions_keep_their_boxes() {
    with_npc(party(OPTION), &game(OPTION), "Thug", "npc = \"nameless\"\nstress = 3\nskills = { Guns = 3 }")
        .play(&format!(
            "{NO_GM_POINTS}
        gm: /gm npc npc:Thug
        gm: /gm conflict
        {}
        => Thug marks 2 health stress",
            punch_minions("Thug", 2)
        ));
}

#[test]
fn mild_ends_with_the_scene_moderate_takes_a_check_and_severe_ends_with_the_story() {
    party(OPTION).after(&wounded(&["health mild", "health moderate", "severe"])).play(
        "gm: /gm scene span:Session
        !> mild: Old health mild
        => moderate: Old health moderate
        dice ++++
        ann: /treat aspect:Old health moderate skill:Science
        => Difficulty: Great (+4)
        bob: /status
        !> Old health moderate
        => Severe: Old severe
        gm: /gm scene span:Story
        => Old severe has healed, and stays as an aspect",
    );
}
