//! Zones, range, movement and the arena table.

use crate::bout::*;

/// A to E in a line. A wall stands between A and the Yard, a ladder joins A and the Loft, and the Cellar
/// is next to A but out of sight. Ace starts in A, and has Move 1.
fn hall(brick_starts_in: &str) -> Bout {
    duel().in_arena(&format!(
        r#"zones = ["A", "B", "C", "D", "E", "Yard", "Loft", "Cellar", "Vault"]
        starts = ["A", "{brick_starts_in}"]
        aspects = [{{ name = "Torches", zone = "B", free_invokes = 1 }}]
        borders = [
            ["A", "B"], ["B", "C"], ["C", "D"], ["D", "E"],
            {{ between = ["A", "Yard"], barrier = "Wall", cross = 3, clear = 5 }},
            {{ between = ["A", "Loft"], connection = "Ladder" }},
            {{ between = ["A", "Cellar"], blocks_sight = true }},
            {{ between = ["A", "Vault"], gap = true, blocks_sight = true }},
        ]"#
    ))
}

#[test]
fn each_seat_starts_in_its_zone_and_the_board_shows_the_ways_between() {
    hall("C").play("=> 📍 A\n=> 📍 C\n=> A → B, Yard 🚧, Loft, Cellar (out of sight), Vault (no way across)\n=> Wall · A / Yard, cross +3, clear +5");
}

#[test]
fn the_free_move_is_one_zone_once_a_turn_and_leaves_the_action() {
    hall("E").play(
        "ann: /move zone:B
        => Ace moves to B
        => @ann your turn
        ann: /move zone:C
        => Ace sprints to C
        => @bob your turn",
    );
}

#[test]
fn a_sprint_adds_the_move_rating_to_the_free_move() {
    hall("E").play(
        "ann: /move zone:D
        => 🚫 That is 3 zones away, and you can cover 2
        ann: [Move to C]
        => Ace sprints to C
        !> 🎲
        bob: /move zone:C
        => 🚫 That is 2 zones away, and you can cover 1",
    );
}

#[test]
fn the_free_move_can_be_kept_for_after_the_action() {
    hall("A").with_no_points().play(
        "ann: [Move after my action]
        ann: /attack skill:Fight
        dice ---- 0000
        bob: [Defend with Fight]
        => @ann you kept your free move
        ann: /move zone:C
        => 🚫 Your action is spent
        ann: [Move to B]
        => @bob your turn
        bob: /move zone:after
        bob: /end
        gm: /gm skip
        => @ann your turn",
    );
}

#[test]
fn fight_reaches_its_own_zone_and_an_attack_takes_the_free_move_to_get_there() {
    hall("B")
        .play("=> Attack: Fight +4 (move in)\nann: /attack skill:Fight\n=> Ace moves to B\n=> attacks Brick");
    hall("B").play("ann: /move zone:Loft\n!> Attack: Fight\nann: /attack skill:Fight\n=> 🚫 Brick is 2 zones away, and Fight reaches only your own zone");
}

#[test]
fn shoot_and_tap_reach_two_zones() {
    for skill in ["Shoot", "Tap"] {
        hall("C").play(&format!("ann: /attack skill:{skill}\n!> moves\n=> attacks Brick"));
        hall("D").play(&format!("ann: /attack skill:{skill}\n=> Ace moves to B\n=> attacks Brick"));
        hall("E").play(&format!("ann: /attack target:bob skill:{skill}\n=> 🚫 Brick is out of range"));
    }
}

#[test]
fn a_shot_passes_over_a_barrier_and_not_through_what_blocks_sight() {
    hall("Yard").play("ann: /attack skill:Shoot\n=> attacks Brick");
    hall("Cellar").play("ann: /attack skill:Shoot\n=> Ace moves to Cellar");
    hall("Vault").play("ann: /attack target:bob skill:Shoot\n=> 🚫 Brick is out of range or out of sight");
}

#[test]
fn crossing_a_barrier_takes_the_action_and_an_overcome_with_move() {
    hall("E").with_no_points().play(
        "dice +++0
        ann: /move zone:Yard
        => Difficulty: Good (+3)
        => Ace is now in Yard
        => @bob your turn
        gm: /gm undo
        dice ++00
        ann: /move zone:Yard
        ann: [Stand: succeed at a minor cost]
        => Brick gets a boost
        => Ace is now in Yard
        gm: /gm undo
        gm: /gm undo
        dice +000
        ann: /move zone:Yard
        ann: [Stand: fail]
        => 📍 A",
    );
}

#[test]
fn clearing_a_barrier_is_against_its_other_rating_and_opens_the_way() {
    hall("A").with_no_points().play(
        "dice ++++
        ann: /overcome aspect:Wall skill:Tank
        => Difficulty: Superb (+5)
        ann: [Stand: succeed at a minor cost]
        bob: /move zone:Yard
        => Brick moves to Yard",
    );
}

#[test]
fn without_its_connection_a_border_cannot_be_walked_until_someone_bridges_it() {
    hall("A").with_no_points().play(
        "dice ++00 ++00
        ann: /overcome aspect:Ladder skill:Tank
        bob: /move zone:Loft
        => 🚫 There is no clear way
        bob: /advantage aspect:Stacked Crates target:A / Loft skill:Will
        ann: /move zone:Loft
        => Ace moves to Loft",
    );
}

#[test]
fn an_advantage_on_an_open_border_is_a_barrier_that_resists_by_its_ratings() {
    hall("B").with_no_points().play(
        "dice 0000 0000
        ann: /advantage aspect:Wall of Fire target:A / B skill:Tap
        bob: [Stand]
        => Wall of Fire · A / B, cross +2, clear +4
        bob: /overcome aspect:Wall of Fire skill:Tank
        => Difficulty: Great (+4)",
    );
}

#[test]
fn an_aspect_on_a_zone_or_a_border_is_used_only_from_there() {
    hall("B").play(
        "gm: /compel target:ann aspect:Torches complication:x
        => 🚫 That aspect is on B, and Ace is not there
        ann: /attack skill:Shoot
        dice 0000 0000
        bob: [Defend with Move]
        bob: /invoke aspect:Wall reason:a
        => 🚫 That aspect is on A / Yard
        bob: /invoke aspect:Torches reason:a
        => (free)
        bob: [Stand]
        ann: /invoke aspect:Wall reason:a
        => Ace: Great (+4)",
    );
}

#[test]
fn a_move_can_be_called_bogus() {
    hall("E").play(
        "ann: /move zone:B
        bob: /bogus reason:She is tied to a post
        => Ace's move to B
        gm: [Uphold]
        => 📍 A
        ann: /move zone:Loft
        => Ace moves to Loft",
    );
}

#[test]
fn a_compel_or_a_gm_can_move_someone_and_a_gm_can_raise_a_barrier() {
    hall("E").play(
        "gm: /compel target:bob aspect:Brick's Trouble complication:He runs off zone:Vault
        => If it is accepted, Brick goes to Vault
        bob: [Accept]
        => Brick is now in Vault
        gm: /gm move target:ann zone:D
        gm: /gm aspect add text:Gate target:D / E cross:6 clear:1
        => Gate
        ann: /status
        => 📍 D
        => Gate · D / E, cross +6, clear +1",
    );
}

#[test]
fn an_arena_of_one_zone_has_no_moves() {
    duel().play("!> Move\n!> 📍\nann: /move\n=> 🚫 This arena is all one zone");
}
