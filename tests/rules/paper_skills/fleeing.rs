//! Fleeing takes a grade of Athletics for each pursuer, and at least Great.

use super::*;

#[test]
fn great_gets_away_from_up_to_three() {
    for pursuers in [1, 3] {
        pair("").facing_dummies(pursuers).play_graded("ann: /paper flee -> Great\n=> Ace gets away");
    }
}

#[test]
fn good_is_not_enough_even_against_one_and_the_action_is_gone() {
    pair("").facing_dummies(1).play_graded("ann: /paper flee -> Good\n=> Ace fails\n=> your turn, Brick");
}

#[test]
fn five_pursuers_take_five_grades() {
    pair("").facing_dummies(5).play_graded("ann: /paper flee -> Wonderful\n=> Ace fails");
    pair("").facing_dummies(5).play_graded("ann: /paper flee -> Excellent\n=> Ace gets away");
}

#[test]
fn a_foe_who_is_down_or_dazed_is_no_pursuer() {
    pair("").facing_dummies(5).play_graded(
        "gm: /gm points target:Dummy 5 amount:-30
        gm: /gm status target:Dummy 4 status:Dazed turns:2
        ann: /paper flee -> Great
        => Ace gets away",
    );
}

#[test]
fn the_check_is_one_of_athletics() {
    pair("").facing_dummies(1).play("ann: /paper flee\n=> rolls Athletics 10");
}

#[test]
fn the_battle_ends_when_the_last_of_the_party_has_fled() {
    alone("").facing_dummies(1).play_graded("ann: /paper flee -> Great\n=> The battle is over");
}

#[test]
fn there_is_nothing_to_flee_between_battles() {
    alone("").play("ann: /paper flee\n=> 🚫");
}

#[test]
fn another_skill_that_suits_stands_in_for_one_check() {
    let trickster =
        || party(&[&sheet([4, 4, 4], "Trickery = 4, Athletics = 1", ""), &adept("")]).facing_dummies(1);
    trickster().play(
        "dice 4 4 4 4
        ann: /paper flee skill:Trickery
        => Trickery stands in for Athletics
        ann: /paper keep
        => Ace gets away",
    );
    trickster().play("ann: [Use another skill]\nann: [Trickery]\nann: /paper flee\n=> rolls Trickery 4");
}
