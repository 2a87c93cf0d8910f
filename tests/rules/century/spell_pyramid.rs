//! Spell slots: how many there are, what they roll, and how they come back.

use super::*;

const OPTION: &str = "spell-pyramid";
const MAGE: &str = "Alertness 5, Pyromancy 3, Divination 1";
const SPELLS: &str = r#"permissions = { Pyromancy = "Ace's Sword", Divination = "Ace's Shield" }
custom_stunts = [
    { name = "Dart", text = "Fire.", spell = true, skill = "Pyromancy", action = "attack" },
    { name = "Curtain", text = "Heat.", spell = true, skill = "Pyromancy", action = "defend" },
    { name = "Omen", text = "Sight.", spell = true, skill = "Divination", action = "advantage" },
]"#;

fn mage() -> Bout {
    Bout::of(&game(OPTION), &[MAGE, BRICK]).where_sheet("Ace", SPELLS)
}

/// Ace casts Dart at Brick, who defends at +0.
fn dart(slot: i32, dice: &str) -> String {
    format!("ann: /attack stunt:Dart power:+{slot}\ndice {dice} 0000\nbob: [Defend with Athletics]")
}

/// Ace has spent the top slot of a pyramid of this height, and it is her turn again.
fn spent(apex: i32, points: u32) -> Bout {
    Bout::of(&game(OPTION), &[&format!("Alertness 5, Pyromancy {apex}, Divination 1"), BRICK])
        .where_sheet("Ace", SPELLS)
        .after(&format!("{}\nbob: /end", dart(apex, &faces(-apex))))
        .after(&"gm: /gm points target:ann amount:1\n".repeat(points as usize))
}

#[test]
fn magic_of_three_gives_one_slot_at_three_two_at_two_and_three_at_one() {
    mage().play(
        "ann: /status
        => slots: +3 +2 +2 +1 +1 +1",
    );
}

#[test]
fn a_casting_rolls_its_slot_alone_and_uses_it_up() {
    mage().play(&format!(
        "{}
        => Brick is hit for 2
        bob: [Box 2]
        => slots: +3 +2 +1 +1 +1",
        dart(2, "0000")
    ));
}

#[test]
fn the_defender_is_told_the_slot_and_not_the_school() {
    mage().play(
        "ann: /attack stunt:Dart power:+1
        !> Pyromancy +3
        dice 0000 0000
        bob: [Defend with Athletics]
        !> Pyromancy +3",
    );
}

#[test]
fn a_ruleset_can_add_the_school_to_the_slot() {
    house(OPTION, "[spell_pyramid]\nadds_the_skill = true", [MAGE, BRICK]).where_sheet("Ace", SPELLS).play(
        &format!(
            "{}
        => Brick is hit for 5",
            dart(2, "0000")
        ),
    );
}

#[test]
fn a_slot_that_is_spent_even_on_a_miss_cannot_be_used_again() {
    mage().play(&format!(
        "{}
        bob: /end
        ann: /attack stunt:Dart
        => Slot +2
        !> Slot +3",
        dart(3, "----")
    ));
}

#[test]
fn divination_of_one_can_use_only_the_slots_at_one() {
    mage().play(
        "ann: /advantage aspect:Foreseen stunt:Omen power:+2
        => 🚫",
    );
    // The fourth finds those slots gone, though the higher ones are not.
    party_of(&game(OPTION), [MAGE, BRICK]).where_sheet("Ace", SPELLS).after(NO_GM_POINTS).play(&format!(
        "{}
        ann: /status
        => slots: +3 +2 +2
        !> +2 +1
        ann: /advantage aspect:Foreseen stunt:Omen
        => 🚫 You have no slot left",
        "dice ----\nann: /advantage aspect:Foreseen stunt:Omen\n".repeat(3)
    ));
}

#[test]
fn a_spell_can_defend() {
    mage().play(
        "ann: /end
        bob: /attack skill:Fists
        dice +++0 0000
        ann: /stunt stunt:Curtain power:+2
        => Ace is hit for 1
        ann: [Box 1]
        => slots: +3 +2 +1 +1 +1",
    );
}

#[test]
fn a_spell_is_cast_for_any_action() {
    mage().play("ann: /attack stunt:Curtain power:+1\n=> defend against Ace's Pyromancy +1 attack");
    mage().play("dice 0000\nann: /overcome stunt:Dart power:+3 aspect:Slippery\n=> Slippery Mats is gone");
    mage().play(
        "dice 0000\nann: /advantage stunt:Dart power:+3 target:me aspect:Lit\n=> Lit (fragile) is now on Ace",
    );
}

#[test]
fn a_spell_blocks_a_way_as_strongly_as_it_was_cast() {
    mage().in_arena(&crate::bout::line("B")).play(
        "dice +000
        ann: /spell block stunt:Curtain zone:B power:+3
        => cross +4
        => slots: +2 +2 +1 +1 +1",
    );
}

#[test]
fn a_spell_of_two_actions_costs_a_point() {
    Bout::of(&game(OPTION), &[MAGE, BRICK])
        .where_sheet("Ace", &SPELLS.replace("\"attack\"", "[\"attack\", \"defend\"], cost = 1"))
        .play(&format!(
            "ann: /attack stunt:Dart power:+1
        => 🚫
        gm: /gm points target:ann amount:1
        {}
        => @ann · 0 fate",
            dart(1, "-000")
        ));
}

#[test]
fn a_mild_consequence_and_a_point_buy_back_a_slot_of_four() {
    spent(4, 1).play(
        "ann: /spell recharge power:+4 slot:mild
        Nosebleed
        => Ace clears a +4 slot
        => takes a mild consequence: Nosebleed
        ann: /status
        => @ann · 0 fate
        => slots: +4 +3
        => @ann to act",
    );
}

#[test]
fn a_mild_consequence_alone_does_not_buy_back_a_slot_of_three() {
    spent(3, 0).play(
        "ann: /spell recharge power:+3 slot:mild
        => 🚫 You have too few points",
    );
}

#[test]
fn each_point_pays_two() {
    spent(3, 3).play(
        "ann: /spell recharge power:+3 slot:none
        ann: /status
        => @ann · 1 fate
        => slots: +3",
    );
}

#[test]
fn sleep_brings_the_slots_back_and_a_new_scene_does_not() {
    party_of(&game(OPTION), [MAGE, BRICK]).where_sheet("Ace", SPELLS).after(NO_GM_POINTS).play(
        "dice ----
        ann: /advantage aspect:Foreseen stunt:Omen
        gm: /gm scene
        !> +1 +1 +1
        gm: /gm scene span:Rest
        => slots: +3 +2 +2 +1 +1 +1",
    );
}
