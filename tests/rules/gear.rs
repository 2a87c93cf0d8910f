//! Gear, Weapon and Armor.

use crate::bout::*;

fn armed(weapon: u32, armor: u32) -> Bout {
    bare().after(&format!(
        "gm: /gm aspect add text:Axe target:ann kind:gear weapon:{weapon}
        gm: /gm aspect add text:Plate target:bob kind:gear armor:{armor}"
    ))
}

fn littered() -> Bout {
    bare().in_arena(
        r#"zones = ["A", "B"]
        borders = [["A", "B"]]
        aspects = [
            { name = "Club", zone = "A", weapon = 1 }, { name = "Pike", zone = "A", weapon = 2 },
            { name = "Lamp", zone = "A", gear = true }, { name = "Helm", zone = "B", armor = 1 },
        ]"#,
    )
}

#[test]
fn weapon_adds_to_a_hit_and_armor_takes_from_it() {
    armed(2, 1).play(
        "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        => 1 shift + Weapon 2 − Armor 1 = 2
        => absorb 2 physical damage",
    );
}

#[test]
fn a_hit_that_armor_stops_is_a_boost() {
    armed(0, 2).play(
        "ann: /attack skill:Fight
        dice +000 0000
        bob: [Defend with Fight]
        => Ace gets a boost
        !> is hit
        => @bob your turn",
    );
}

#[test]
fn style_is_judged_on_raw_shifts_and_a_trade_that_armor_stops_is_still_one_boost() {
    armed(2, 0).play(
        "ann: /attack skill:Fight\ndice 0000 0000\nbob: [Defend with Fight]\n=> absorb 3 physical\n!> Stand",
    );
    armed(0, 2).play(
        "ann: /attack skill:Fight
        dice ++00 0000
        bob: [Defend with Fight]
        => Stand: hit for 1
        ann: [Stand: hit for 0 and take a boost]
        => Boost · 🎟️ 1 free for Ace",
    );
}

#[test]
fn ratings_add_up_and_count_only_for_physical_harm() {
    armed(2, 0).after("gm: /gm aspect add text:Knife target:ann kind:gear weapon:1").play(
        "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        => 1 shift + Weapon 3 = 4",
    );
    armed(2, 1).after("gm: /gm aspect add text:Helm target:bob kind:gear armor:1").play(
        "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        => absorb 1 physical damage",
    );
    armed(2, 2)
        .play("ann: /attack skill:Sway\ndice 0000 0000\nbob: [Defend with Will]\n=> absorb 1 mental damage");
}

#[test]
fn a_weapon_does_nothing_on_a_tie_unless_the_house_says_so() {
    let tie = "ann: /attack skill:Fight\ndice -000 0000\nbob: [Defend with Fight]";
    armed(4, 0).play(&format!("{tie}\n=> Ace gets a boost\n!> is hit"));
    armed(4, 0)
        .under_rules_with("weapon_on_tie = false", "weapon_on_tie = true")
        .play(&format!("{tie}\n=> absorb 4 physical\n!> gets a boost"));
}

#[test]
fn one_thing_in_your_zone_is_picked_up_free_and_anything_is_dropped_free() {
    littered().play(
        "ann: /gear take gear:Helm
        => 🚫 There is no gear called Helm
        ann: /gear take gear:Pike
        => Ace picks up Pike (Weapon 2)
        ann: /gear take gear:Club
        => 🚫 Only one thing a turn is free
        ann: /move zone:B
        ann: /gear drop
        => Pike (Weapon 2) · B
        => @ann your turn",
    );
}

#[test]
fn gathering_takes_as_many_things_as_the_tank_effort_and_at_least_the_free_one() {
    littered().play("dice +000\nann: /gear gather\n=> picks up Pike\n=> picks up Club\n!> picks up Lamp\n=> @bob your turn");
    littered().play("dice ----\nann: /gear gather\n=> picks up Pike\n!> picks up Club");
}

#[test]
fn disarming_and_stealing_are_overcomes_against_fight() {
    armed(1, 1).play(
        "ann: /overcome aspect:Plate skill:Fight
        => Defend with Fight +3
        !> Defend with Move
        dice 0000 0000
        bob: [Defend with Fight]
        => Brick drops Plate
        bob: /overcome aspect:Axe skill:Steal
        dice +000 0000
        ann: [Defend with Fight]
        => Brick steals Axe (Weapon 1) from Ace",
    );
}

#[test]
fn secure_gear_cannot_be_taken() {
    bare().play(
        "gm: /gm aspect add text:Ring target:bob kind:gear secure:true
        ann: /overcome aspect:Ring skill:Steal
        => 🚫 That gear cannot be taken",
    );
}

#[test]
fn gear_is_invoked_and_compelled_like_any_aspect_and_a_compel_can_make_it_drop() {
    armed(1, 1).play(
        "gm: /compel target:ann aspect:Axe complication:It sticks in the floor drops:Axe
        => Ace drops Axe
        ann: [Accept]
        => Ace drops Axe
        ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        ann: /invoke aspect:Plate reason:It slows him
        => owed to Brick",
    );
}

#[test]
fn whoever_leaves_the_match_drops_what_they_carry() {
    trio().play(
        "gm: /gm aspect add text:Axe target:bob kind:gear weapon:2
        bob: /concede
        bob: [Concede]
        => Brick drops Axe
        ann: /gear take
        => Ace picks up Axe",
    );
}

#[test]
fn an_option_that_has_no_bearing_is_refused_and_not_dropped() {
    bare().play("gm: /gm aspect add text:Axe weapon:2\n=> 🚫 weapon has no bearing");
}

#[test]
fn the_house_can_cap_hoarded_free_invokes() {
    bare().under_rules_with("# most_free_invokes = 4", "most_free_invokes = 3").play(
        "dice 0000 0000
        ann: /advantage aspect:One target:me skill:Notice
        bob: /end
        ann: /advantage aspect:Two target:me skill:Notice
        => Ace can hold no more than 3 free invokes
        => Two · 🎟️ 1 free for Ace",
    );
}
