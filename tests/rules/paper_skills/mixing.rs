//! Each grade of Crafts enhances an item or mixes in a second, and a known recipe takes half as many.

use super::*;

fn holding(items: &str) -> Bout {
    alone(&format!("items = [{items}]"))
}

fn mixing(item: &str, grade: &str) -> Bout {
    holding(&format!(r#""{item}", "Honey Syrup", "Tasty Tonic""#))
        .after(&with_its_dice(&format!("ann: /paper mix item:{item} -> {grade}")))
}

/// A 10 HP mushroom is mixed with a Volt Shroom, and that with Honey Syrup.
fn glaze(mushroom: &str, [first, second]: [u32; 2]) {
    holding(&format!(r#"{mushroom}, "Volt Shroom", "Honey Syrup""#)).play_graded(&format!(
        "ann: /paper mix item:Super Shroom -> Nice
        ann: /paper pick perk:merge item:Volt Shroom
        => worth {first} coins
        ann: /paper mix item:Super Shroom + Volt Shroom -> Good
        => spend 1 grade
        ann: /paper pick perk:merge item:Honey Syrup
        => 10 HP, 5 FP, Contact Shock for 3 turns
        => worth {second} coins"
    ));
}

#[test]
fn glazing_a_mixed_mushroom_at_list_prices_makes_one_worth_twenty() {
    glaze(r#""Super Shroom""#, [7 + 5 + 5, 8 + 2 + 10]);
}

#[test]
fn glazing_a_mixed_mushroom_worth_thirty_makes_one_worth_twenty_seven() {
    glaze(r#"{ name = "Super Shroom", value = 40, kind = "curative", hp = 10 }"#, [20 + 5 + 5, 15 + 2 + 10]);
}

#[test]
fn a_mix_takes_one_slot_and_has_the_first_items_targets() {
    holding(r#""Fire Burst", "Thunder Bolt""#).play_graded(
        "ann: /paper mix item:Fire Burst -> Nice
        ann: /paper pick perk:merge item:Thunder Bolt
        => 8 piercing Fire Shock damage, Lingering for 3 turns, to a group
        ann: [More]
        => 🎒 Fire Burst + Thunder Bolt ·",
    );
}

#[test]
fn no_more_than_two_items_are_mixed_at_once() {
    mixing("Mushroom", "Great").play(
        "ann: /paper pick perk:merge item:Honey Syrup\nann: /paper pick perk:merge item:Tasty Tonic\n=> 🚫",
    );
}

#[test]
fn a_grade_adds_two_to_what_an_item_restores_already() {
    mixing("Mushroom", "Nice").play("ann: /paper pick perk:healing\n=> : 7 HP. It is worth 7 coins");
    mixing("Thunder Bolt", "Nice").play("ann: /paper pick perk:healing\n=> 🚫");
}

#[test]
fn a_grade_adds_to_a_gradual_recovery_too() {
    mixing("Slow Shroom", "Nice").play("ann: /paper pick perk:healing\n=> Recovering HP (4)");
}

#[test]
fn a_grade_adds_one_damage_to_an_item_that_deals_some() {
    mixing("Thunder Bolt", "Nice").play("ann: /paper pick perk:damage\n=> 6 piercing Shock damage");
    mixing("Sleepy Sheep", "Nice").play("ann: /paper pick perk:damage\n=> 🚫");
}

#[test]
fn a_grade_adds_an_element() {
    mixing("Dusty Hammer", "Nice")
        .play("ann: /paper pick perk:element element:Ice\n=> 1 piercing Ice damage");
}

#[test]
fn one_grade_is_enough_to_replace_an_element() {
    holding(r#""Thunder Bolt""#)
        .play_graded("ann: /paper mix item:Thunder Bolt -> Nice\nann: /paper pick perk:replace element:Ice\n=> 5 piercing Ice damage");
}

#[test]
fn a_new_status_lasts_as_long_as_the_items_own_or_else_one_turn() {
    mixing("Sleepy Sheep", "Nice")
        .play("ann: /paper pick perk:status status:Confused\n=> Confused for 3 turns");
    mixing("Thunder Bolt", "Nice")
        .play("ann: /paper pick perk:status status:Confused\n=> Confused for 1 turn");
}

#[test]
fn a_grade_adds_a_level_to_a_status() {
    mixing("Sleepy Sheep", "Nice").play("ann: /paper pick perk:level\n=> Dazed (2) for 3 turns");
}

#[test]
fn a_grade_adds_a_turn_to_every_status() {
    mixing("Sleepy Sheep", "Good").play(
        "ann: /paper pick perk:status status:Confused
        ann: /paper pick perk:turns
        => Dazed for 4 turns, Confused for 4 turns",
    );
}

#[test]
fn only_the_grades_that_were_needed_add_to_the_value() {
    mixing("Thunder Bolt", "Wonderful")
        .play("ann: /paper pick perk:damage\nann: /paper pick perk:damage\nann: [Done]\n=> worth 15 coins");
}

#[test]
fn a_failure_spends_the_item_on_a_mistake() {
    holding(r#""Mushroom""#)
        .play_graded("ann: /paper mix item:Mushroom -> Failure\n=> Mistake\nann: [More]\n=> 🎒 Nothing");
}

#[test]
fn each_earlier_enhancement_of_an_item_takes_a_grade() {
    holding(r#""Mushroom""#).play_graded(
        "ann: /paper mix item:Mushroom -> Nice
        ann: /paper pick perk:healing
        ann: /paper mix item:Mushroom+ -> Good
        ann: /paper pick perk:healing
        => 9 HP
        ann: /paper mix item:Mushroom++ -> Good
        => Mistake",
    );
}

#[test]
fn a_second_item_that_was_enhanced_takes_a_grade_too() {
    let enhanced = "ann: /paper mix item:Mushroom -> Nice\nann: /paper pick perk:healing";
    for (grade, outcome) in [("Nice", "🚫"), ("Good", "7 HP, 5 FP. It is worth 15 coins")] {
        holding(r#""Mushroom", "Honey Syrup""#).play_graded(&format!(
            "{enhanced}\nann: /paper mix item:Honey Syrup -> {grade}\nann: /paper pick perk:merge\n=> {outcome}"
        ));
    }
}

/// Ace has made an item of a Mushroom and Honey Syrup with four grades, and holds one more of each.
fn with_a_recipe() -> Bout {
    holding(r#""Mushroom", "Mushroom", "Honey Syrup", "Honey Syrup""#)
        .after(&with_its_dice("ann: /paper mix item:Mushroom -> Wonderful"))
        .after(&"ann: /paper pick perk:healing\n".repeat(3))
        .after("ann: /paper pick perk:merge item:Honey Syrup")
}

#[test]
fn a_known_recipe_takes_half_the_grades_and_is_worth_as_much() {
    with_a_recipe().play_graded(
        "ann: /paper mix recipe:Mushroom + Honey Syrup -> Good\n=> 11 HP, 5 FP. It is worth 24 coins",
    );
}

#[test]
fn a_known_recipe_that_falls_short_spends_both_items() {
    with_a_recipe().play_graded(
        "ann: /paper mix recipe:Mushroom + Honey Syrup -> Nice
        => Mistake
        ann: [More]
        => 🎒 Mushroom + Honey Syrup ·",
    );
}

#[test]
fn a_known_recipe_still_takes_one_grade() {
    holding(r#""Mushroom", "Mushroom""#).play_graded(
        "ann: /paper mix item:Mushroom -> Nice
        ann: /paper pick perk:healing
        ann: /paper mix recipe:Mushroom+ -> Failure
        => Mistake",
    );
}

#[test]
fn a_failure_spoils_both_items() {
    holding(r#""Mushroom", "Honey Syrup", "Tasty Tonic""#).play(
        "dice 2 2 2 2 2 2 2 2 2 2
        ann: /paper mix item:Mushroom also:Honey Syrup
        ann: /paper keep
        => Mistake
        ann: /sheet
        => Tasty Tonic
        !> Mushroom
        !> Honey Syrup",
    );
}

#[test]
fn a_second_item_that_was_not_named_is_asked_for_after_a_failure() {
    mixing("Mushroom", "Failure").play(
        "ann: [A second item]
        ann: [Honey Syrup]
        ann: /sheet
        => Tasty Tonic
        !> Honey Syrup",
    );
}

#[test]
fn a_second_item_that_was_named_is_mixed_in_with_the_first_grade() {
    holding(r#""Mushroom", "Honey Syrup""#)
        .play_graded("ann: /paper mix item:Mushroom also:Honey Syrup -> Nice\n=> Mushroom + Honey Syrup");
}
