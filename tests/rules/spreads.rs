//! Several targets at once: zone attacks and split effort.

use crate::bout::*;

fn four() -> Bout {
    Bout::between(&[ACE, BRICK, COBRA, COBRA]).broke()
}

fn bomber() -> Bout {
    trio().in_arena(&line("B")).after("gm: /gm points target:ann amount:1")
}

const BLAST: &str = "ann: /attack spread:zone zone:B skill:Tap aspect:Ace's Sword reason:It explodes";

#[test]
fn each_target_of_a_split_defends_against_its_share() {
    four().play(
        "dice +++0
        ann: /attack spread:split skill:Fight
        => share out Epic (+7)
        ann: [+3 on Brick]
        ann: [+2 on Cobra]
        => Ace splits it: +3 on Brick, +2 on Cobra and +2 on Dusk
        => @bob defend
        => @cat defend
        => @dan defend
        dice -000 0000 -000
        dan: [Defend with Move]
        cat: [Defend with Move]
        bob: [Defend with Fight]
        => Dusk is hit for 1
        => The attack on Cobra ties
        => Brick is hit for 1
        => @bob absorb
        => @dan absorb",
    );
}

#[test]
fn invokes_come_before_the_split_and_a_weapon_counts_on_each_target_that_is_hit() {
    trio().play(
        "gm: /gm points target:ann amount:1
        gm: /gm aspect add text:Axe target:ann kind:gear weapon:2
        dice 0000
        ann: /attack spread:split skill:Fight
        ann: /invoke aspect:Axe reason:A wide swing
        => share out Fantastic (+6)
        ann: [+2 on Brick]
        bob: /concede
        => 🚫 The dice are down
        dice 0000 0000
        bob: [Defend with Move]
        cat: [Defend with Move]
        => Brick is hit for 4
        => Cobra is hit for 4",
    );
}

#[test]
fn an_effort_that_is_not_positive_cannot_be_split_and_one_target_is_too_few() {
    trio().play("dice ----\nann: /attack spread:split skill:Fight\n=> There is no effort to share out\n=> @bob your turn");
    bare().play("ann: /attack spread:split skill:Fight\n=> 🚫 Splitting takes two opponents");
}

#[test]
fn an_advantage_can_be_split_too() {
    trio().play(
        "dice ++00
        ann: /advantage spread:split aspect:Dizzy skill:Tap
        ann: [+3 on Brick]
        dice 0000 0000
        bob: [Defend with Will]
        cat: [Defend with Move]
        => Dizzy is now on Brick
        => Dizzy is now on Cobra",
    );
}

#[test]
fn a_zone_attack_costs_an_invoke_that_adds_nothing_and_everyone_is_asked_at_once() {
    trio().in_arena(&line("B")).play(&format!("{BLAST}\n=> 🚫 That costs a point"));
    bomber().play(&format!(
        "{BLAST}
        => to make that possible (1 fate point)
        => @bob defend
        => @cat defend
        dice -000 0000 0000
        cat: [Defend with Move]
        => Ace: Good (+3)
        !> @bob
        bob: [Defend with Tap]
        => Brick is hit for 1
        => Cobra is hit for 1
        cat: [Box 1]
        !> @bob
        bob: [Box 1]
        => your turn"
    ));
}

#[test]
fn the_attackers_invoke_counts_against_everyone_once_they_have_all_stood() {
    bomber().after("gm: /gm points target:ann amount:1").play(&format!(
        "{BLAST}
        dice --00 0000 0000
        cat: [Defend with Move]
        !> @ann
        bob: [Defend with Tap]
        => @ann invoke
        ann: /invoke aspect:Ace's Sword reason:Again
        => 🚫 That aspect has already been paid for
        ann: /invoke aspect:Ace's Shield reason:Shrapnel
        => Brick is hit for 2
        => Cobra is hit for 2"
    ));
}

#[test]
fn a_zone_attack_catches_its_maker_too() {
    bare().after("gm: /gm points target:ann amount:1").play(
        "ann: /attack spread:zone skill:Tap aspect:Ace's Sword reason:At my feet
        => @ann defend
        dice --00 0000 0000
        ann: [Defend with Move]
        bob: [Defend with Tap]
        => Ace is hit for 1",
    );
}

#[test]
fn each_target_may_concede_until_the_attackers_dice_are_down() {
    bomber().play(&format!("{BLAST}\nbob: [Concede]\nbob: [Concede]\n=> Brick concedes"));
    bomber().play(&format!(
        "{BLAST}
        dice -000 0000
        cat: [Defend with Move]
        cat: /concede
        => 🚫 The dice are down
        bob: /concede
        => 🚫 The dice are down"
    ));
}

#[test]
fn a_bogus_zone_attack_is_refunded() {
    bomber().play(&format!("{BLAST}\ncat: /bogus reason:Swords do not explode\ngm: [Uphold]\n=> Ace gets 1 fate point back\n=> @ann your turn"));
}

/// Each has only a box of 5 left, which any of the hits below is too much for.
fn mutual_destruction(defences: &str) -> String {
    let wounds = |who| {
        ["mild", "moderate", "severe"]
            .map(|slot| format!("gm: /gm consequence target:{who} slot:{slot} text:{who} {slot}\n"))
            .concat()
    };
    format!(
        "{}{}gm: /gm aspect add text:Bomb invokes:1 holder:ann
        ann: /attack spread:zone skill:Tap aspect:Bomb reason:Both of us
        dice ++++ {defences}
        ann: [Defend with Move]
        bob: [Defend with Move]
        ann: [Stand]",
        wounds("ann"),
        wounds("bob")
    )
}

#[test]
fn when_the_last_two_fall_together_the_least_unabsorbed_damage_wins_and_then_the_dice() {
    bare().play(&format!("{}\n=> Ace wins", mutual_destruction("0000 0000")));
    bare().play(&format!("{}\n=> Brick wins", mutual_destruction("--00 0000")));
    bare().play(&format!("{}\n=> Brick wins", mutual_destruction("-000 0000 ---- ++++")));
}

#[test]
fn dodging_your_own_blast_earns_no_boost() {
    bare().after("gm: /gm points target:ann amount:1").play(
        "ann: /attack spread:zone skill:Tap aspect:Ace's Sword reason:At my feet
        dice ---- ++++ ----
        ann: [Defend with Tap]
        bob: [Defend with Move]
        ann: [Stand]
        !> gets a boost",
    );
}

#[test]
fn a_stunt_and_a_zone_attack_cannot_both_be_paid_for_with_one_point() {
    let blast = "ann: /attack spread:zone zone:B skill:Shoot stunt:Called Shot leaves:Singed aspect:Ace's Sword reason:Boom";
    bomber().where_sheet("Ace", r#"stunts = ["Called Shot"]"#).play(&format!(
        "{blast}
        => 🚫 That costs a point
        gm: /gm points target:ann amount:1
        {blast}
        => Called Shot
        ann: /status
        => 0 fate"
    ));
}

#[test]
fn an_overcome_is_split_between_two_problems_that_each_meet_their_share() {
    let split = |shares: &str| {
        bare().play(&format!(
            "gm: /gm aspect add text:Smoke
            dice ++00
            ann: /overcome skill:Know spread:split aspect:Slippery also:Smoke
            => Superb (+5)
            {shares}"
        ));
    };
    split("ann: [+5]\n=> Slippery Mats is gone\n!> Smoke is gone");
    split("ann: [+3]\n=> Slippery Mats is gone\n=> succeed at a minor cost");
}
