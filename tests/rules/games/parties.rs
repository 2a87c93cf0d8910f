//! A party against a GM's NPCs, from one scene to the next.

use super::{BYSTANDER, against, dice, party};
use crate::bout::*;

const BARON: &str = r#"name = "Baron"
ruleset = "fate-core"
npc = "named"
high_concept = "Old Duellist"
skills = { Fight = 4, Notice = 2 }"#;

const THUG: &str = r#"name = "Thug"
ruleset = "fate-core"
npc = "nameless"
high_concept = "Cheap Help"
stress = 1
skills = { Fight = 1 }"#;

fn with_npcs(bout: Bout) -> Bout {
    bout.with_file("Baron", BARON).with_file("Thug", THUG)
}

fn lull() -> Bout {
    with_npcs(party("fate-core"))
}

/// The order is Ace, Baron, Brick, and then any thugs.
fn facing(npcs: &str) -> Bout {
    lull().after(&format!("gm: /gm npc npc:{npcs}\ngm: /gm conflict"))
}

/// Ace attacks an NPC that the GM plays, who defends at +0.
fn strike(shifts: i32) -> String {
    let stand = if shifts >= 3 { "ann: [Stand]" } else { "" };
    format!("{}\nann: /attack skill:Fight\ngm: [Defend with Athletics]\n{stand}", dice(shifts))
}

/// On its turn, the Baron attacks Brick.
fn riposte(shifts: i32) -> String {
    let stand = if shifts >= 3 { "gm: [Stand]" } else { "" };
    format!("gm: /attack target:bob skill:Fight\n{}\nbob: [Defend with Athletics]\n{stand}", dice(shifts))
}

#[test]
fn a_party_starts_between_conflicts_and_acts_in_any_order() {
    lull().play(
        "dice ++++ ++++ ++++
        bob: /overcome skill:Athletics goal:Climb the wall
        => Brick succeeds
        bob: /overcome skill:Athletics aspect:Slippery
        => Slippery Mats is gone
        ann: /advantage skill:Notice aspect:Lookout
        => 2 free
        => what happens next?
        !> your turn",
    );
}

#[test]
fn nobody_attacks_until_a_conflict_begins() {
    lull().play("gm: /gm npc npc:Baron\nann: /attack skill:Fight\n=> 🚫");
}

#[test]
fn between_conflicts_there_is_no_turn_to_give_up_and_nothing_to_concede() {
    lull().after("gm: /gm npc npc:Baron").play(
        "ann: /brace
        => 🚫
        ann: /end
        => 🚫
        ann: /concede
        => 🚫",
    );
}

#[test]
fn a_conflict_needs_someone_to_fight_and_only_one_runs_at_a_time() {
    lull().play(
        "!> Begin a conflict
        gm: /gm conflict
        => 🚫 A conflict takes someone standing on each side
        gm: /gm npc npc:Baron
        => Baron appears
        gm: /gm conflict
        => A conflict begins
        => Scene 1, exchange 1
        => @ann your turn
        gm: /gm conflict
        => 🚫 A conflict is under way already",
    );
}

#[test]
fn the_gm_can_run_a_scene_from_the_buttons() {
    lull().play(
        "gm: [Bring on an NPC]
        gm: [Baron]
        => Baron appears
        gm: [Begin a conflict]
        => @ann your turn
        ann: /end
        gm: [Concede]
        gm: [Concede]
        => the party has won
        gm: [End the session]
        => The session ends
        => Scene 2",
    );
}

#[test]
fn any_player_can_press_the_partys_buttons_and_acts_as_their_own_character() {
    lull().play(
        "dice ++++
        bob: [Overcome]
        bob: [Slippery Mats]
        bob: [Athletics]
        => Brick succeeds",
    );
}

#[test]
fn only_a_gm_sets_the_scene() {
    lull().after("gm: /gm npc npc:Baron").play(
        "ann: [Begin a conflict]
        => 🚫
        ann: [End the story]
        => 🚫
        ann: /gm npc npc:Thug
        => 🚫
        ann: /gm scene
        => 🚫",
    );
}

#[test]
fn an_npc_that_the_gm_plays_takes_its_turn_by_skill() {
    facing("Baron").play(&format!(
        "ann: /end
        => @gm your orders for Baron
        {}
        => Brick is hit for 2 physical
        bob: [Box 2]
        => @bob your turn",
        riposte(2)
    ));
}

#[test]
fn a_named_npc_takes_stress_and_consequences_but_no_extreme_one() {
    facing("Baron").play(&format!(
        "{}
        => @gm for Baron, absorb 4 physical
        !> xtreme
        gm: [Box 2 + mild] Cut Cheek
        => Baron takes a mild consequence: Cut Cheek
        => 1 free for Ace",
        strike(4)
    ));
}

#[test]
fn an_npc_on_auto_defends_absorbs_and_attacks_without_the_gm() {
    facing("Baron auto:true").play(
        "dice 0000 -000
        ann: /attack skill:Provoke
        !> @gm
        ann: [Stand]
        => Baron is hit for 5 mental
        => Baron takes
        => @bob your turn
        bob: /end
        => Baron attacks
        !> @gm",
    );
}

#[test]
fn an_npc_with_no_grit_left_concedes_in_place_of_a_consequence() {
    facing("Baron auto:true grit:0").play(
        "dice 0000 0000
        ann: /attack skill:Provoke
        ann: [Stand]
        => Baron concedes
        => the party has won",
    );
}

#[test]
fn a_mob_rolls_once_with_one_more_for_each_other_member() {
    facing("Thug count:3").play(
        "ann: /end
        bob: /end
        => @gm your orders for Thug mob
        gm: /attack target:bob skill:Fight
        dice 0000 +000
        bob: [Defend with Athletics]
        => +2 teamwork
        => Brick is hit for 2",
    );
}

#[test]
fn what_is_left_of_a_hit_goes_on_to_the_next_of_a_mob() {
    for (shifts, result) in
        [(3, "=> Thug ×2\n=> 1 hurt"), (5, "=> Thug · [x]"), (6, "=> the party has won\n!> 🏆")]
    {
        facing("Thug count:3").play(&format!(
            "{}\nann: /attack skill:Provoke\nann: [Stand]\n=> taken out\n{result}",
            dice(shifts)
        ));
    }
}

#[test]
fn an_npc_can_join_a_conflict_but_not_in_the_middle_of_an_action() {
    facing("Thug").play(
        "gm: /gm npc npc:Baron
        => Baron appears
        => @ann your turn
        dice 0000 0000
        ann: /attack target:Thug skill:Fight
        gm: /gm npc npc:Thug
        => 🚫 That has to wait
        gm: /gm scene
        => 🚫 That has to wait
        ann: [Stand]
        => Thug is taken out
        !> The conflict is over
        => @gm your orders for Baron",
    );
}

#[test]
fn the_gm_has_a_point_for_each_of_the_party_in_every_scene() {
    with_npcs(against("fate-core", BYSTANDER).with("sides:party")).play(
        "gm: /gm npc npc:Baron
        => 2 GM points
        gm: /gm conflict
        ann: /end
        gm: /attack target:bob skill:Fight
        dice ---- 0000
        bob: [Defend with Athletics]
        gm: /gm invoke aspect:Old Duellist reason:He has done this before
        => Baron: Fair (+2)
        gm: [Stand]
        bob: [Box 2]
        => 1 GM point
        gm: /gm scene
        => The GM's pool is back at 2",
    );
}

#[test]
fn the_party_loses_when_all_are_out_and_is_back_with_its_pay_in_the_next_scene() {
    facing("Baron").play(
        "ann: /concede
        ann: [Concede]
        !> The conflict is over
        bob: /concede
        bob: [Concede]
        => the party has lost
        !> 🏆
        gm: /gm scene
        => @ann · 1 fate
        => @bob · 1 fate
        dice 0000
        ann: /overcome skill:Notice
        => Ace succeeds",
    );
}

#[test]
fn someone_who_is_out_is_told_that_it_is_only_for_the_scene() {
    facing("Baron")
        .play("ann: /concede\nann: [Concede]\nann: /overcome skill:Notice\n=> 🚫 Ace is out of this scene");
}

#[test]
fn a_gm_can_give_a_free_invoke_to_an_npc() {
    facing("Baron")
        .play("gm: /gm aspect add text:Cornered target:bob invokes:1 holder:Baron\n=> 1 free for the NPCs");
}

#[test]
fn whoever_an_npc_hits_is_told_that_a_consequence_gives_a_free_invoke() {
    facing("Baron").play(&format!("ann: /end\n{}\n=> with a free invoke for", riposte(2)));
}

#[test]
fn a_point_that_is_spent_between_conflicts_can_only_be_for_your_own_roll() {
    lull().with_refresh("Ace", 1).play(
        "dice --00
        ann: /overcome skill:Notice
        !> Cancel
        ann: /invoke aspect:Ace's Sword reason:It glints
        => Ace: Good (+3)",
    );
}

#[test]
fn a_cost_is_owed_to_the_gms_side_even_with_no_npc_there() {
    lull().play("dice -000\nann: /overcome skill:Notice\n=> minor cost\n!> a boost for Ace");
    lull().play(
        "dice ----
        ann: /overcome skill:Notice
        !> free invoke for Ace
        ann: [Stand: succeed at a major cost] Distracted
        gm: [Allow]
        => 1 free for the NPCs",
    );
}

#[test]
fn a_cost_is_owed_to_an_npc_who_is_there() {
    lull().play(
        "gm: /gm npc npc:Baron
        dice ----
        ann: /overcome skill:Notice
        ann: [Stand: succeed at a major cost] Distracted
        gm: [Allow]
        => 1 free for the NPCs",
    );
}

#[test]
fn the_gms_pool_is_not_told_as_a_players() {
    lull().play("gm: /gm points target:ann amount:1 currency:GM\n=> The GM gains 1\n!> Ace gains");
}

#[test]
fn attached_minions_add_to_their_leaders_rolls_and_take_the_leaders_hits() {
    facing("Baron").play(&format!(
        "gm: /gm npc npc:Thug count:2 leader:Baron
        dice 0000 0000
        ann: /attack target:Baron skill:Fight
        gm: [Defend with Athletics]
        => +2 teamwork
        => is taken out
        => Baron · [1][2] · [1][2]
        {}
        => +1 teamwork",
        riposte(1)
    ));
}

#[test]
fn someone_who_is_taken_out_is_back_in_the_next_scene_and_is_paid_for_hostile_invokes() {
    facing("Baron").play(
        "gm: /gm points target:ann amount:1 currency:GM
        ann: /end
        gm: /attack target:bob skill:Fight
        dice ++++ ----
        bob: [Defend with Athletics]
        gm: /gm bonus helping:Baron amount:12
        gm: /gm invoke aspect:Brick's Shield reason:It is heavy
        gm: [Stand: hit for 26]
        => Brick is taken out
        => @ann your turn
        gm: /gm scene
        => @bob · 1 fate
        !> taken out",
    );
}

#[test]
fn stress_lasts_into_a_second_conflict_and_only_consequences_into_the_next_scene() {
    facing("Baron").play(&format!(
        "ann: /end
        {}
        bob: [Box 2 + mild] Gashed Arm
        bob: /end
        ann: /end
        gm: [Concede]
        gm: [Concede]
        => the party has won
        gm: /gm npc npc:Thug
        gm: /gm conflict
        => Scene 1, exchange 1
        => [1][x] physical
        => @ann your turn
        gm: /gm scene
        => Scene 2
        => Mild: Gashed Arm
        !> [x]
        !> Thug",
        riposte(4)
    ));
}

#[test]
fn situation_aspects_and_boosts_end_with_the_scene_and_gear_does_not() {
    lull().play(
        "gm: /gm aspect add text:Fog
        gm: /gm aspect add text:Soaked target:ann
        gm: /gm aspect add text:Momentum target:ann kind:boost
        gm: /gm aspect add text:Axe target:ann kind:gear weapon:1
        gm: /gm scene
        ann: /status
        => Axe
        => Slippery Mats
        !> Fog
        !> Soaked
        !> Momentum",
    );
}

#[test]
fn points_go_back_up_to_refresh_only_when_a_session_ends_and_never_down() {
    for (span, points) in [("Scene", 1), ("Rest", 1), ("Session", 3), ("Story", 3)] {
        lull().with_refresh("Ace", 3).with_refresh("Brick", 3).play(&format!(
            "gm: /gm points target:ann amount:-2
            gm: /gm points target:bob amount:2
            gm: /gm scene span:{span}
            => @ann · {points} fate
            => @bob · 5 fate"
        ));
    }
}

#[test]
fn a_stunt_that_works_once_a_scene_is_back_in_the_next() {
    lull().where_sheet("Ace", "stunts = [\"Sold the Feint\"]").play(
        "dice +++0 +++0
        ann: /advantage skill:Deceive aspect:Decoy stunt:Sold the Feint
        ann: /advantage skill:Deceive aspect:Ruse stunt:Sold the Feint
        => 🚫 Sold the Feint works once
        gm: /gm scene
        ann: /advantage skill:Deceive aspect:Ruse stunt:Sold the Feint",
    );
}

#[test]
fn the_next_scene_can_be_somewhere_else_and_the_one_after_stays_there() {
    lull().play(
        "gm: /gm scene arena:Cargo Bay
        => Cargo Bay · Scene 2
        => Flickering Lights
        => Loading Floor
        !> Slippery Mats
        gm: /gm npc npc:Baron zone:Gantry
        => Baron appears in Gantry
        gm: /gm scene
        => Cargo Bay · Scene 3
        gm: /gm scene arena:Dojo
        => Dojo · Scene 4
        !> Flickering Lights",
    );
}

#[test]
fn a_gm_can_undo_a_new_scene_a_conflict_and_an_entrance() {
    facing("Baron").play(
        "gm: /gm scene arena:Cargo Bay
        gm: /gm undo
        => Dojo · Scene 1, exchange 1
        => Baron
        gm: /gm undo
        => Begin a conflict
        gm: /gm undo
        ann: /status
        !> Baron
        gm: /gm npc npc:Thug
        => Thug appears",
    );
}

#[test]
fn in_condensed_the_party_can_hand_the_turn_to_an_npc() {
    party("fate-condensed").play(
        "gm: /gm npc npc:Hooded Cultist count:2
        gm: /gm conflict
        ann: /end next:Hooded Cultist
        => @gm your orders for Hooded Cultist
        gm: [End turn]
        => @bob your turn",
    );
}

#[test]
fn a_partys_match_goes_on_until_a_gm_ends_it() {
    lull().play("gm: /gm scene span:Story\n=> what happens next?\ngm: /match end\nann: /overcome\n=> 🚫");
}

#[test]
fn the_end_of_a_partys_story_has_no_talk_of_a_winner() {
    lull().play("gm: /match end\n=> The story ended at Dojo\n!> winner");
}
