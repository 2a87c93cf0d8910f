//! Genesis: its own ladder, untrained skills, and a pool of points that each need an aspect.

use crate::bout::*;

const ACE: &str = "Notice 3, Brawling 1, Firearms 5, Athletics 0, Piloting 0, Willpower 0";
const BRICK: &str = "Notice 1, Brawling 2, Athletics 0";

fn genesis() -> Bout {
    Bout::of("genesis", &[ACE, BRICK])
}

/// Each has a pool of 3. Ace's Fair Brawling has just tied with Brick's Good.
fn tied() -> Bout {
    pooled().after("ann: /attack skill:Brawling\ndice +000 0000\nbob: [Defend with Brawling]")
}

fn pooled() -> Bout {
    genesis().with_refresh("Ace", 3).with_refresh("Brick", 3)
}

/// A hit of 13, against three boxes and a mild and a moderate consequence.
const FATAL: &str = "gm: /gm consequence target:bob slot:severe text:Old Wound
    ann: /attack skill:Firearms
    dice ++++ ----
    bob: [Defend with Athletics]";
const BURN: &str = "bob: [Stand]\nbob: [Burn a point]\nbob: [Brick's Shield] It stops the bullet";

#[test]
fn the_ladder_runs_from_abysmal_to_epic_with_average_at_zero() {
    let rungs = [
        ("----", "Abysmal (−4)"),
        ("---0", "Terrible (−3)"),
        ("--00", "Poor (−2)"),
        ("-000", "Mediocre (−1)"),
        ("0000", "Average (+0)"),
        ("+000", "Fair (+1)"),
        ("++00", "Good (+2)"),
        ("+++0", "Great (+3)"),
        ("++++", "Superb (+4)"),
    ];
    for (faces, rung) in rungs {
        genesis().play(&format!("dice {faces}\nann: /overcome skill:Piloting\n=> Ace: {rung}"));
    }
    genesis().play("dice 0000\nann: /overcome skill:Firearms reason:Shoot the lock\n=> Ace: Epic (+5)");
}

#[test]
fn totals_beyond_the_ladder_count_on_from_its_ends() {
    genesis().play("dice ++++\nann: /overcome skill:Notice\n=> Ace: Epic+2");
    genesis().play("dice ----\nann: /overcome skill:Medicine\n=> Ace: Abysmal−2");
}

#[test]
fn average_with_two_pluses_a_minus_and_an_x_is_fair() {
    genesis().play("dice ++-0\nann: /overcome skill:Piloting\n=> [+][+][−][X]\n=> Ace: Fair (+1)");
}

#[test]
fn meeting_a_difficulty_succeeds_at_no_cost() {
    genesis().play("dice +000\nann: /overcome skill:Piloting aspect:Slippery\n=> Slippery Mats is gone\n!> cost\n!> boost");
}

#[test]
fn falling_short_of_a_difficulty_just_fails() {
    genesis().play("dice 0000\nann: /overcome skill:Piloting aspect:Slippery\n=> Ace fails\n!> cost");
}

#[test]
fn fair_with_three_pluses_is_superb_and_beats_good_by_a_good_margin() {
    genesis().play(
        "ann: /attack skill:Brawling
        dice ++0+ 0000
        bob: [Defend with Brawling]
        => Ace: Superb (+4)
        => Brick: Good (+2)
        => Success by 2, which is Good
        => is hit for 2",
    );
}

#[test]
fn an_opposed_tie_changes_nothing_even_with_a_weapon() {
    genesis().after("gm: /gm aspect add text:Wrench target:ann kind:gear weapon:2").play(
        "ann: /attack skill:Brawling
        dice +000 0000
        bob: [Defend with Brawling]
        => @bob your turn
        !> boost
        !> is hit
        bob: /overcome skill:Athletics target:ann goal:Get past
        dice 0000 0000
        ann: [Defend with Athletics]
        => @ann your turn
        !> boost
        !> succeed",
    );
}

#[test]
fn a_large_margin_earns_no_boost_and_no_second_invoke() {
    genesis().play("dice ++++\nann: /advantage skill:Notice aspect:Opening\n=> 1 free for Ace\n!> style");
    genesis().play("ann: /attack skill:Brawling\ndice ---- ++++\nbob: [Defend with Brawling]\n!> boost");
    genesis()
        .play("ann: /attack skill:Firearms\ndice 0000 0000\nbob: [Defend with Athletics]\n=> is hit for 5");
}

#[test]
fn a_hit_that_armor_stops_earns_no_boost() {
    genesis().after("gm: /gm aspect add text:Vest target:bob kind:gear armor:2").play(
        "ann: /attack skill:Brawling\ndice ++00 0000\nbob: [Defend with Brawling]\n!> boost\n!> is hit",
    );
}

#[test]
fn an_untrained_skill_is_poor_or_with_an_aspect_mediocre_at_no_cost() {
    pooled().play(
        "ann: /attack skill:Thrown Weapons
        dice 0000 0000
        bob: [Defend with Athletics]
        => Ace: Poor (−2)
        ann: /stunt stunt:Life Experience reason:I was an athlete
        => Ace: Mediocre (−1)
        ann: /status
        => @ann · 3 fate",
    );
}

#[test]
fn an_aspect_adds_nothing_for_free_to_a_skill_that_is_average() {
    genesis().play("ann: /overcome skill:Piloting stunt:Life Experience reason:I was an athlete\n=> 🚫");
}

#[test]
fn a_point_adds_one_and_each_on_a_roll_needs_a_different_aspect_of_your_own() {
    tied().play(
        "ann: /invoke aspect:Slippery Mats reason:He slips
        => 🚫 In this game a point is always justified by an aspect of your own
        ann: /invoke aspect:Brick's Sword reason:It is heavy
        => 🚫 In this game a point is always justified by an aspect of your own
        ann: /invoke aspect:Ace's Sword reason:It is sharp
        => Ace: Great (+3)
        ann: /invoke aspect:Ace's Sword reason:Very sharp
        => 🚫
        ann: /invoke aspect:Ace's Shield reason:A bash
        => Ace: Superb (+4)",
    );
}

#[test]
fn a_point_rerolls_all_four_dice() {
    tied().play("dice ++++\nann: /invoke aspect:Ace's Sword effect:reroll reason:Again\n=> Ace: Epic (+5)");
}

#[test]
fn a_point_cancels_a_point_and_can_be_cancelled_in_turn_and_nobody_is_refunded() {
    tied().play(
        "ann: /invoke aspect:Ace's Sword reason:It is sharp
        ann: [Stand]
        bob: /invoke aspect:Brick's Shield effect:cancel reason:It is thick
        => Ace: Good (+2)
        ann: /invoke aspect:Ace's Shield effect:cancel reason:I knock it aside
        => Ace: Great (+3)
        ann: /status
        => @ann · 1 fate
        => @bob · 2 fate",
    );
}

#[test]
fn cancelling_a_reroll_brings_back_the_first_dice() {
    tied().play(
        "dice ++++
        ann: /invoke aspect:Ace's Sword effect:reroll reason:Again
        ann: [Stand]
        bob: /invoke aspect:Brick's Shield effect:cancel reason:No
        => Ace: Good (+2)",
    );
}

#[test]
fn there_must_be_a_point_to_cancel() {
    tied().play(
        "ann: /invoke aspect:Ace's Sword effect:cancel reason:No\n=> 🚫 The other side has spent no point",
    );
}

#[test]
fn a_detail_costs_a_point_and_an_aspect_of_your_own_and_so_does_cancelling_it() {
    pooled().play(
        "ann: /declare detail:A Spare Key aspect:Slippery Mats
        => 🚫
        ann: /declare detail:A Spare Key aspect:Ace's Sword
        bob: /cancel aspect:Brick's Shield reason:I changed the locks
        => Brick cancels that detail
        ann: /status
        => @ann · 2 fate
        => @bob · 2 fate
        !> A Spare Key",
    );
}

#[test]
fn the_gm_awards_points_but_never_past_the_pool() {
    pooled().play(
        "gm: /gm points target:ann amount:1
        => 🚫 Ace cannot hold more points than their pool
        gm: /gm points target:ann amount:-2
        gm: /gm points target:ann amount:1
        ann: /status
        => @ann · 2 fate",
    );
}

#[test]
fn a_new_session_brings_no_points_back_and_conceding_does_not_overfill_the_pool() {
    pooled().with("sides:party").play(
        "gm: /gm points target:bob amount:-2
        gm: /gm npc npc:Mutineer
        gm: /gm conflict
        ann: /concede
        ann: [Concede]
        gm: /gm scene span:Session
        => @ann · 3 fate
        => @bob · 1 fate",
    );
}

#[test]
fn burning_a_point_escapes_certain_death_and_takes_any_points_that_no_longer_fit() {
    for (spent, left) in [(1, 2), (2, 1)] {
        genesis().with_refresh("Brick", 3).play(&format!(
            "gm: /gm points target:bob amount:-{spent}\n{FATAL}\n{BURN}\n=> pool is now 2\n=> @bob · {left} fate"
        ));
    }
    genesis().with_refresh("Brick", 3).play(&format!(
        "{FATAL}
        {BURN}
        => @bob · 2 fate
        !> [x]
        gm: /gm points target:bob amount:1
        => 🚫 Brick cannot hold more"
    ));
}

#[test]
fn the_sheet_shows_the_pool_that_is_left_after_a_burn() {
    genesis().with_refresh("Brick", 3).play(&format!("{FATAL}\n{BURN}\n!> refresh\nbob: /sheet\n=> Pool 2"));
}

#[test]
fn nobody_has_to_burn_and_an_empty_pool_has_nothing_to_burn() {
    genesis()
        .with_refresh("Brick", 1)
        .play(&format!("{FATAL}\nbob: [Stand]\nbob: [Be taken out]\n=> Ace wins"));
    genesis().play(&format!("{FATAL}\n=> Ace wins\n!> Burn"));
}

#[test]
fn there_are_no_compels_and_no_full_defence() {
    pooled().play(
        "!> Compel
        ann: /compel target:bob aspect:Brick's Sword complication:It sticks
        => 🚫 That is not among the rules
        ann: /brace
        => 🚫 That is not among the rules",
    );
}

#[test]
fn harm_is_that_of_condensed_and_is_labelled_a_house_rule() {
    genesis().play(
        "ann: /rules topic:Stress
        => house rule
        ann: /attack skill:Firearms
        dice 0000 0000
        bob: [Defend with Athletics]
        => 1 stress + moderate consequence
        !> xtreme",
    );
}

#[test]
fn support_waits_until_there_is_room_for_it_in_the_pool() {
    pooled().play(
        "gm: /poll open fighter1:Ace fighter2:Brick
        gm: /poll tally fighter:Ace votes:10
        gm: /poll close
        start
        => @ann · 3 fate
        => 4 to come from the audience
        gm: /gm points target:ann amount:-2
        ann: /end
        bob: /end
        => @ann · 2 fate
        => 3 to come from the audience",
    );
}
