//! Stunts and gear that are set off by a roll or a moment.

use super::*;

const RIPOSTE: &str = "action = \"defend\"\nwhen = \"style\"\ncosts_boost = true\nhit = 2";

#[test]
fn a_riposte_deals_two_in_place_of_the_boost() {
    knack("Brick", RIPOSTE).play(&format!(
        "{}
        bob: [Knack]
        => @ann absorb 2 physical
        !> gets a boost",
        attack("---- 0000")
    ));
}

#[test]
fn a_riposte_can_be_declined_and_is_not_offered_without_style() {
    knack("Brick", RIPOSTE)
        .play(&format!("{}\nbob: [Stand]\n=> Brick gets a boost\n!> absorb", attack("---- 0000")));
    knack("Brick", RIPOSTE).play(&format!("{}\n!> Knack\n=> @bob your turn", attack("---0 0000")));
}

#[test]
fn a_shift_is_traded_to_push_the_target_a_zone() {
    knack("Ace", "action = \"attack\"\ncosts_shifts = 1\npush = 1").in_arena(&line("A")).play(&format!(
        "{}
        ann: [Knack]
        => absorb 1 physical
        bob: [Box 1]
        => Brick is now in B",
        attack("+000 0000")
    ));
}

#[test]
fn a_hit_whose_only_shift_is_traded_pushes_and_earns_no_boost() {
    knack("Ace", "action = \"attack\"\ncosts_shifts = 1\npush = 1").in_arena(&line("A")).play(&format!(
        "gm: /gm points target:ann amount:1
        {}
        ann: [Knack]
        => none is left for damage
        !> boost
        ann: [Stand]
        => Brick is now in B
        !> gets a boost",
        attack("0000 0000")
    ));
}

#[test]
fn a_counter_builds_up_to_its_most_and_is_spent_all_at_once() {
    let simmer = r#"when = "exchange end"
        idle = true
        counter = "Simmer"
        gain = 1
        most = 2
        also = [{ action = "attack", counter = "Simmer", spend = "all", weapon = 2 }]"#;
    knack("Ace", simmer).play(&format!(
        "ann: /end
        bob: /end
        => Ace has 1 Simmer
        ann: /end
        bob: /end
        => Ace has 2 Simmer
        ann: /end
        bob: /end
        !> Ace has 3
        {}
        ann: [Knack]
        => absorb 5 physical
        bob: [Box 5]
        bob: /end
        !> Simmer",
        attack("0000 0000")
    ));
}

#[test]
fn an_item_is_used_up() {
    let bomb = r#"gear = [{ name = "Bomb", rules = [{ takes_action = true, used_up = true, hit = 3 }] }]"#;
    bare().where_sheet("Ace", bomb).play(
        "ann: /stunt stunt:Bomb
        => Bomb is used up
        => @bob absorb 3 physical
        bob: [Box 3]
        => @bob your turn
        bob: /end
        ann: /stunt stunt:Bomb
        => 🚫",
    );
}

#[test]
fn the_rules_of_gear_go_to_whoever_picks_it_up() {
    let ring = r#"gear = [{ name = "Ring", rules = [{ action = "attack", bonus = 1 }] }]"#;
    bare().where_sheet("Ace", ring).play(
        "ann: /gear drop gear:Ring
        ann: /end
        bob: /gear take gear:Ring
        bob: /attack skill:Fight
        dice 0000 0000
        ann: [Defend with Fight]
        => +1 Ring",
    );
}

#[test]
fn two_who_hit_back_whenever_they_are_hit_stop_after_three_effects() {
    let thorns = "[[custom_stunts]]\nname = \"Thorns\"\nwhen = \"hit\"\nhit = 1";
    bare().where_sheet("Ace", thorns).where_sheet("Brick", thorns).play(&format!(
        "{}
        bob: [Box 1]
        => @ann absorb 1
        ann: [Box 1]
        => @bob absorb 1
        bob: [Box 2]
        => @ann absorb 1
        ann: [Box 2]
        => nothing more is set off
        => @bob your turn",
        attack("0000 0000")
    ));
}

#[test]
fn one_with_no_words_of_its_own_is_worded_by_the_bot() {
    knack("Brick", RIPOSTE).play(
        "bob: /sheet
        => When you defend and succeed with style, you may give up the boost: the opponent takes a 2-shift physical hit.",
    );
}
