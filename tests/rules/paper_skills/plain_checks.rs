//! `/roll` with a skill reads the pool from a sheet, in a match or out of one.

use super::*;

fn climber() -> Bout {
    let specialty = r#"specialisations = [{ skill = "Athletics", name = "Climbing" }]"#;
    party(&[&sheet([2, 1, 1], "Athletics = 3, Guard = 1", specialty)])
}

#[test]
fn dice_can_be_added_to_the_skill_or_taken_from_it() {
    climber().play(
        "dice 2 2 2 2 3 5
        ann: /roll Athletics +2
        => [2][2][2][2][3]
        !> [3][5]
        ann: /paper keep",
    );
    climber().play("dice 3 2 5\nann: /roll Athletics -1\n=> [3][2]\n!> [2][5]");
}

#[test]
fn a_claimed_specialisation_adds_a_die_to_one_check() {
    climber().play(
        "ann: /paper specialty specialty:Climbing
        dice 2 2 2 3
        ann: /roll Athletics
        => Athletics 3 + Climbing 1: [2][2][2][3]
        ann: /paper keep
        dice 2 2 2
        ann: /roll Athletics
        => Athletics 3: [2][2][2]",
    );
}

#[test]
fn a_specialisation_adds_nothing_to_another_skill() {
    climber().play("ann: /paper specialty specialty:Climbing\ndice 3\nann: /roll Guard\n=> Guard 1: [3]");
}

#[test]
fn a_boosted_skill_has_more_dice_and_a_boosted_stat_more_nudges() {
    climber().play(
        "gm: /gm status target:Ace status:Boosted Athletics turns:3
        gm: /gm status target:Ace status:Boosted Heart turns:3 level:2
        dice 2 2 2 3
        ann: /roll Athletics
        => [2][2][2][3]
        => 4 nudges left",
    );
}

#[test]
fn in_a_battle_it_takes_no_action_and_earns_no_star_power() {
    pair("").facing_dummies(1).play_graded(
        "ann: /roll Notice -> Wonderful
        => Wonderful!
        !> gains
        ann: /end
        => your turn, Brick",
    );
}

#[test]
fn it_can_be_made_on_someone_elses_turn() {
    pair("").facing_dummies(1).play_graded("bob: /roll Notice -> Good\n=> Good!\nann: /end\n=> turn, Brick");
}

#[test]
fn outside_a_match_it_is_read_from_the_named_sheet_and_nudged_safely() {
    climber().play(
        "dice 3 3 2
        ann: /roll dice:Athletics fighter:Ace
        => Athletics 3: [3][3][2]
        => Good!
        start",
    );
}

#[test]
fn a_grade_to_reach_is_named_by_its_word_or_its_number() {
    climber().play_graded("ann: /roll athletics vs. great the cliff -> 4 4 2\n=> Good\n=> Ace fails");
    climber().play_graded("ann: /roll Athletics VS 2 −1 -> 4 4\n=> Good\n=> Ace succeeds");
    climber().play("ann: /roll Athletics vs lots\n=> 🚫 After “vs” comes a grade");
}

#[test]
fn a_modifier_is_never_lost_in_a_comment() {
    climber().play("ann: /roll Athletics the cliff +1\n=> 🚫 “+1” could be part of the roll");
    climber().play("ann: /roll Athletics +99999999999\n=> 🚫");
    climber().play("dice 2 2 2\nann: /roll Athletics # the cliff +1\n=> rolls Athletics 3: [2][2][2]");
}
