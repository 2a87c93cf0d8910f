//! Summoning, mobs, and giving minions their turns. Brick has Command 5.

use crate::bout::*;

pub fn boss(keys: &str) -> Bout {
    bare().where_sheet("Brick", &horde("Brick", keys))
}

/// Brick summons them and everyone passes, so that it is Ace's turn in the second exchange.
pub fn summon(minions: &str) -> String {
    format!("ann: /end\ndice ++00\nbob: /summon\nbob: [{minions}]\nbob: /end")
}

pub fn henchman(class: &str) -> Bout {
    bare().where_sheet(
        "Brick",
        &format!(
            r#"[summoning]
        aspect = "Brick's Concept"
        one_loyal_henchman = true
        minions = [{{ name = "Ogre", aspects = ["Huge"], {class} }}]"#
        ),
    )
}

pub const GREAT: &str = r#"class = 4, high_concept = "Loyal", trouble = "Slow", skills = { Fight = 4, Shoot = 3, Know = 2, Notice = 1 }"#;
pub const SUPERB: &str = r#"class = 5, high_concept = "Loyal", trouble = "Slow", skills = { Fight = 5, Shoot = 4, Know = 3, Steal = 2, Notice = 1 }"#;
pub const CALLED: &str = "ann: /end\ndice ----\nbob: /summon\nbob: /end";

#[test]
fn up_to_three_minions_come_whose_classes_add_up_to_no_more_than_the_roll() {
    boss("").play(
        "ann: /end
        dice -000
        bob: /summon
        => Their weight can add up to 4
        => Guard and Imp ×2
        => Knight and Imp
        !> Imp ×4
        !> Knight and Guard
        bob: [Guard and Imp ×2]
        => @bob your orders for Guard mob",
    );
}

#[test]
fn a_roll_that_is_not_positive_wastes_the_action() {
    Bout::between(&["Notice 5, Command 3", BRICK]).broke().where_sheet("Ace", &horde("Ace", "")).play(
        "dice ---0
        ann: /summon
        => Nobody answers Ace
        bob: /summon
        => 🚫 That takes the Summoning extra",
    );
}

#[test]
fn minions_come_to_the_starting_zone_or_with_a_reason_to_their_bosss() {
    let moved = || boss("").in_arena(&line("C")).after("ann: /end\nbob: /move zone:B\ndice ----");
    moved().play("bob: /summon\nbob: [C]\n=> Imp appears in C");
    moved().play("bob: /summon zone:B\nThey pop out of my pockets\n=> Imp appears in B");
}

#[test]
fn a_side_has_nine_minions_at_most() {
    let more = "ann: /end\ndice 0000\nbob: /summon\nbob: [Imp ×3]\nbob: /end next:ann";
    boss("").after(&summon("Imp ×3")).play(&format!(
        "ann: /end next:bob\ndice 0000\nbob: /summon\nbob: [Imp ×3]\nbob: /end\n{more}
        => Imp ×9
        ann: /end next:bob
        bob: /summon
        => 🚫 You have nobody left to summon"
    ));
}

#[test]
fn a_mob_rolls_once_with_teamwork_up_to_the_cap() {
    boss("").after("ann: /end\ndice ++00\nbob: /summon\nbob: [Imp ×3]").play(
        "bob: [All attack Ace]
        => Fight +2 attack
        dice 0000 0000
        ann: [Defend with Move]
        => +1 teamwork
        => Imp mob: Fair (+2)",
    );
}

#[test]
fn a_mob_defends_by_itself_and_each_shift_takes_out_one_average_minion() {
    boss("").after(&summon("Imp ×3")).play(
        "dice 0000 0000 0000
        ann: /attack target:Imp skill:Fight
        !> defend against
        => is hit for 2
        => Imp 2 is taken out
        => Imp 3 is taken out
        !> Imp is taken out",
    );
}

#[test]
fn a_tie_does_nothing_to_a_mob_whatever_the_weapon() {
    boss("")
        .after(&summon("Imp ×3"))
        .after("gm: /gm aspect add text:Axe target:ann kind:gear weapon:4")
        .play(
            "dice --00 0000
        ann: /attack target:Imp skill:Fight
        => Ace gets a boost
        !> taken out",
        );
}

#[test]
fn what_is_left_of_a_hit_passes_on_and_marks_the_next_members_box() {
    boss("").after(&summon("Guard ×3")).play(
        "dice ++++ -000 0000
        ann: /attack target:Guard skill:Fight
        ann: [Stand: hit for 5]
        => Guard 2 is taken out
        => Guard 3 is taken out
        => Guard marks physical box 1
        => Blow to morale: Great (+4)",
    );
}

#[test]
fn the_weakest_of_a_mixed_mob_fall_first() {
    boss("").after(&summon("Knight and Imp")).play(
        "dice +000 0000 0000
        ann: /attack target:Knight skill:Fight
        => Imp is taken out
        !> Knight is taken out",
    );
}

#[test]
fn a_boss_regroups_minions_who_have_yet_to_act() {
    boss("").after(&summon("Imp ×3")).play(
        "bob: /minions regroup
        => 🚫 It is Ace's turn
        ann: /end next:bob
        bob: /minions regroup who:Imp 3 target:alone
        => Imp 3 stands apart
        => Imp ×2
        bob: /minions regroup who:Imp 3 target:Imp mob
        => Imp ×3",
    );
}

#[test]
fn a_boss_and_their_minions_attack_in_one_go_and_are_answered_in_one_go() {
    boss("").after(&summon("Knight and Imp ×2")).under_rules_with("pool_share = 1", "pool_share = 0").play(
        "ann: /end next:bob
        bob: /minions regroup who:Knight target:alone
        bob: /attack skill:Fight
        => @bob your orders
        !> @ann defend
        bob: [All attack Ace]
        => @ann defend against 3 attacks
        dice 0000 0000 0000 0000 0000 0000
        ann: [Defend with Move]
        => Ace is hit for 2
        => Ace is hit for 1
        !> @bob
        ann: [Box 2]
        ann: [Box 3]
        ann: [Box 1]
        => @ann your turn",
    );
}

#[test]
fn minions_can_all_be_told_to_hold() {
    boss("").after(&summon("Imp ×3")).play(
        "ann: /end next:bob
        bob: /minions regroup who:Imp 3 target:alone
        bob: /end
        bob: [All hold]
        => Imp 3 ends the turn without acting
        => @ann your turn",
    );
}

#[test]
fn minions_who_cannot_reach_their_target_close_in() {
    boss("").in_arena(&line("E")).play(
        "ann: /end\ndice ----\nbob: /summon\nbob: [All attack Ace]\n=> Imp moves to D\n=> @ann your turn",
    );
}

#[test]
fn a_bosss_player_spends_one_point_of_the_gms_pool_and_a_gm_spends_the_rest() {
    boss("").after("gm: /gm points target:ann amount:1\nann: /end\ndice ----\nbob: /summon").play(
        "=> 2 GM points for NPCs
        bob: [All attack Ace]
        dice 0000 0000
        ann: [Defend with Move]
        ann: [Stand]
        bob: /invoke aspect:Small reason:Underfoot
        => (1 GM point)
        => @ann invoke
        bob: /invoke aspect:Slippery Mats reason:More
        => 🚫 You have no points
        gm: /gm invoke aspect:Slippery Mats reason:She skids
        => Imp: Superb (+5)",
    );
}

#[test]
fn a_loyal_henchman_of_any_class_comes_on_any_positive_roll_and_only_once() {
    henchman(SUPERB).play(
        "ann: /end
        dice ----
        bob: /summon
        => Ogre appears
        bob: /concede who:Ogre
        dice ++++
        bob: [Retreat]
        ann: /end
        bob: /summon
        => 🚫 You have nobody left to summon",
    );
}

#[test]
fn a_miniboss_defends_by_hand_and_takes_a_hit_of_5_if_great_and_9_if_superb_to_remove() {
    for (class, survives, falls) in [(GREAT, "0000 0000", "+000 0000"), (SUPERB, "++++ 0000", "++++ -000")] {
        let struck = |dice| {
            format!(
                "ann: /attack target:Ogre skill:Fight\n=> for Ogre, defend\ndice {dice} ++++\nbob: [Defend with Move]\nann: [Stand]"
            )
        };
        let alone = || henchman(class).under_rules_with("pool_share = 1", "pool_share = 0").after(CALLED);
        alone().play(&format!("{}\n=> for Ogre, absorb", struck(survives)));
        alone().play(&format!("{}\n=> Ogre is taken out", struck(falls)));
    }
}

#[test]
fn a_named_minion_banks_points_and_all_minions_concede_with_their_boss() {
    henchman(GREAT).after(CALLED).play(
        "gm: /gm consequence target:Ogre slot:mild text:Sore
        bob: /concede
        bob: [Concede]
        => Brick's minions flee
        => Ace wins
        bob: /status
        => Ogre has banked 2 fate points",
    );
}

#[test]
fn a_bogus_move_made_on_orders_is_not_made_again() {
    boss("").in_arena(&line("E")).play(
        "ann: /end\ndice ----\nbob: /summon\nbob: [All attack Ace]
        ann: /bogus reason:It is chained up
        gm: [Uphold]
        !> moves to D
        => @bob your orders",
    );
}

#[test]
fn a_held_attack_that_was_bogus_stays_void_and_its_maker_acts_again() {
    boss("").in_arena(&line("A")).after(CALLED).play(
        "ann: /end next:bob
        bob: /attack skill:Fight
        bob: /move zone:B
        ann: /bogus claim:attack reason:His hands are tied
        gm: [Uphold]
        ann: /bogus reason:And the Imp is chained
        => 🚫 There is nothing that you can call bogus on
        bob: /end
        => @bob your turn, Brick",
    );
}

#[test]
fn a_zone_attack_that_is_left_with_no_opponent_is_given_back() {
    henchman(GREAT).in_arena(&line("A")).after(CALLED).play(
        "gm: /gm move target:bob zone:E
        gm: /gm points target:ann amount:1
        ann: /attack spread:zone zone:A skill:Tap aspect:Ace's Sword reason:Boom
        bob: [Retreat]
        dice ++++
        bob: [Retreat]
        => Ace gets 1 fate point back
        => @ann your turn",
    );
}

#[test]
fn six_average_minions_roll_no_better_than_three_and_armor_counts_once_for_a_mob() {
    boss("").after(&summon("Imp ×3")).play(
        "ann: /end next:bob\ndice 0000\nbob: /summon\nbob: [Imp ×3]
        => Imp ×6
        => Attack: Fight +2
        bob: /end
        gm: /gm aspect add text:Shield Wall target:Imp kind:gear armor:1
        dice +000 0000 0000
        ann: /attack target:Imp skill:Fight
        ann: [Stand: hit for 2]
        => Imp ×4",
    );
}
