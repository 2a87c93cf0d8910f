//! What is left to the referee, and their means of applying it.

use super::*;

#[test]
fn a_stunt_that_the_bot_cannot_run_pings_the_referee_and_waits_for_them_while_play_goes_on() {
    knack("Ace", "text = \"I choose their next action.\"").play(
        "ann: /stunt stunt:Knack reason:A pink mist
        => @gm this is yours to apply
        gm: /waiting
        => Knack
        ann: /end
        => @bob your turn
        gm: [Deal a hit]
        gm: [Brick]
        gm: [2] A pink mist
        => @bob absorb 2 physical
        gm: [Done]
        => Knack has been seen to
        gm: /waiting
        => Nothing on this server is waiting",
    );
}

#[test]
fn a_hit_is_absorbed_as_usual_and_can_take_someone_out() {
    bare().play(
        "gm: /gm hit target:bob shifts:3 harm:mental reason:The crowd boos
        => @bob absorb 3 mental
        bob: [Box 3]
        gm: /gm hit target:bob shifts:20
        => Ace wins",
    );
}

#[test]
fn a_hit_on_a_zone_falls_on_everyone_there() {
    trio()
        .in_arena(&line("B"))
        .play("gm: /gm hit target:B shifts:1\n=> Brick is hit\n=> Cobra is hit\n!> Ace is hit");
}

#[test]
fn a_hit_waits_for_the_roll_on_the_table() {
    bare().play(
        "ann: /attack skill:Fight
        gm: /gm hit target:ann shifts:1
        => waits for the roll
        dice --00 0000
        bob: [Defend with Fight]
        => @ann absorb 1 physical",
    );
}

#[test]
fn the_rest_of_the_list_is_in_the_gms_hand() {
    bare().play(
        "gm: /gm effect effect:Counter target:ann text:Heat amount:2
        => Ace has 2 Heat
        gm: /gm effect effect:Boost target:ann text:Opening
        => Opening
        gm: /gm stress target:ann box:physical 3
        gm: /gm effect effect:Clear target:ann amount:1
        gm: /gm effect effect:Clear target:ann amount:1
        => 🚫
        gm: /gm effect effect:Attack target:bob amount:5 text:Falling Beam
        dice 0000
        bob: [Defend with Move]
        => absorb 5 physical",
    );
}

#[test]
fn a_player_has_no_such_hand() {
    bare().play("ann: /gm hit target:bob shifts:3\n=> 🚫 Only a GM");
}
