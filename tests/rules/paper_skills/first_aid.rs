//! First aid heals and shortens an ailment by the grade, and gets harder on one patient until a rest.

use super::*;

/// Brick has 5 HP of 20.
fn hurt() -> Bout {
    pair("").after("gm: /gm points target:Brick amount:-15")
}

#[test]
fn good_aid_halves_a_poison_and_a_nice_second_try_hurts() {
    hurt().play_graded(
        "gm: /gm status target:Brick status:Lingering turns:4
        ann: /paper aid target:Brick -> Good
        => Brick recovers 4 HP
        => down to Lingering for 2 turns
        => HP 8/20
        => Lingering for 1 turn
        ann: /paper aid target:Brick -> Nice
        => Brick loses 1 HP
        !> recovers
        => HP 6/20",
    );
}

#[test]
fn each_grade_restores_two_hp_up_to_the_most() {
    hurt().play_graded("ann: /paper aid target:Brick -> Wonderful\n=> Brick recovers 8 HP");
    pair("").play_graded(
        "gm: /gm points target:Ace amount:-3\nann: /paper aid target:Ace -> Great\n=> recovers 3 HP",
    );
}

#[test]
fn it_takes_turns_from_one_ailment_and_leaves_its_level() {
    hurt().facing_dummies(1).play_graded(
        "gm: /gm status target:Brick status:Weakened Attack turns:5 level:3
        gm: /gm status target:Brick status:Disoriented turns:3
        ann: /paper aid target:Brick -> Good
        => [2] Disoriented
        ann: [Weakened Attack]
        => Weakened Attack (3) for 3 turns
        => Disoriented for 3 turns
        => your turn, Brick",
    );
}

#[test]
fn each_earlier_try_on_the_patient_takes_a_grade_whoever_made_it() {
    hurt().play_graded(
        "ann: /paper aid target:Brick -> Nice
        bob: /paper aid target:Brick -> Great
        => Brick recovers 4 HP
        ann: /paper aid target:Brick -> Great
        => Brick recovers 2 HP",
    );
}

#[test]
fn another_patient_is_no_harder() {
    hurt().play_graded(
        "gm: /gm points target:Ace amount:-10
        ann: /paper aid target:Brick -> Nice
        ann: /paper aid target:Ace -> Nice
        => Ace recovers 2 HP",
    );
}

#[test]
fn a_failure_costs_one_hp_for_each_grade_that_it_is_short() {
    pair("").play_graded(
        "gm: /gm points target:Brick amount:-1
        ann: /paper aid target:Brick -> Failure
        => Brick loses 1 HP
        ann: /paper aid target:Brick -> Failure
        => Brick loses 2 HP
        ann: /paper aid target:Brick -> Nice
        => Brick loses 2 HP",
    );
}

#[test]
fn a_rest_makes_it_easy_again_and_a_new_scene_does_not() {
    hurt().play_graded(
        "ann: /paper aid target:Brick -> Nice
        gm: /gm scene
        ann: /paper aid target:Brick -> Good
        => Brick recovers 2 HP
        gm: /gm scene span:rest
        gm: /gm points target:Brick amount:-10
        ann: /paper aid target:Brick -> Good
        => Brick recovers 4 HP",
    );
}

#[test]
fn it_revives_only_on_reaching_full_hp() {
    party(&[&adept(""), &sheet([1, 1, 1], "", "")]).play_graded(
        "gm: /gm points target:Brick amount:-5
        ann: /paper aid target:Brick -> Good
        => Brick recovers 4 HP
        !> back in the fight
        ann: /paper aid target:Brick -> Good
        => Brick is back in the fight",
    );
}

#[test]
fn the_healer_may_pick_the_shorter_ailment() {
    hurt().facing_dummies(1).play_graded(
        "gm: /gm status target:Brick status:Weakened Attack turns:5 level:3
        gm: /gm status target:Brick status:Disoriented turns:2
        ann: /paper aid target:Brick -> Good
        ann: [Disoriented]
        => Weakened Attack (3) for 5 turns
        !> Disoriented for",
    );
}
