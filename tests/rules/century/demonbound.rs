//! Items that are invoked for Doom in place of fate points.

use super::*;

const ITEM: &str = "demonbound = [\"Thirsty Blade\", \"Whispers\", \"Cold Hilt\"]";
const COMPEL: &str = "gm: /compel target:ann aspect:Thirsty Blade complication:It draws itself";

/// Ace, whose Resolve is +0, invokes an aspect of her item and then rolls this effort against her Doom.
fn call_on(aspect: &str, effort: i32) -> String {
    format!("dice {}\nann: /invoke helping:ann aspect:{aspect} reason:It guides her arm", faces(effort))
}

/// Ace has an attack on the table, and has safely invoked the item on it twice.
fn twice(options: &str) -> Bout {
    duel(options).where_sheet("Ace", ITEM).after(&format!(
        "{}\n{}\n{}",
        punch(-1),
        call_on("Thirsty Blade", 1),
        call_on("Whispers", 2)
    ))
}

/// Between conflicts, Ace has 2 Doom and a refresh of 2, and it is a new scene.
fn doomed() -> Bout {
    party("demonbound").where_sheet("Ace", ITEM).with_refresh("Ace", 2).after(&format!(
        "{NO_GM_POINTS}\ndice 0000\nann: /overcome goal:Cut the rope skill:Might\n{}\n{}\nann: [Stand]\ngm: /gm scene",
        call_on("Thirsty Blade", 4),
        call_on("Whispers", 4)
    ))
}

#[test]
fn an_invoke_costs_no_point_and_adds_to_doom() {
    duel("demonbound").where_sheet("Ace", ITEM).with_refresh("Ace", 1).play(&format!(
        "{}
        {}
        => Ace has 1 Doom
        => Ace rolls Resolve
        !> Ace is hit
        ann: [Stand]
        => Brick is hit for 3
        bob: [Box 3]
        => @ann · 1 fate
        => Doom 1",
        punch(1),
        call_on("Thirsty Blade", 1)
    ));
}

#[test]
fn the_third_invoke_is_safe_with_an_effort_of_three() {
    twice("demonbound").play(&format!(
        "{}
        => Ace has 3 Doom
        !> Ace is hit
        => Brick is hit for 5",
        call_on("Cold Hilt", 3)
    ));
}

#[test]
fn a_failure_is_a_consequence_even_with_stress_boxes_clear() {
    twice("demonbound").play(&format!(
        "{}
        => take a consequence
        !> Box
        ann: [Mild] Shaken
        => Shaken (demonic)
        => Brick is hit for 5",
        call_on("Cold Hilt", 1)
    ));
}

#[test]
fn with_no_stress_an_effort_of_nought_to_two_on_the_third_invoke_is_a_mild_consequence() {
    for (effort, slot) in [(2, "mild"), (0, "mild"), (-1, "moderate")] {
        twice("no-stress+demonbound").play(&format!(
            "{}
            ann: [Composure {slot}] Hears Voices
            => Ace takes a composure {slot} consequence",
            call_on("Cold Hilt", effort)
        ));
    }
}

#[test]
fn doom_remains_after_the_scene_and_after_the_story() {
    doomed().play(
        "ann: /status
        => Doom 2
        gm: /gm scene span:Story
        => Doom 2",
    );
}

#[test]
fn refresh_buys_off_doom_for_good_and_stays_at_one_or_more() {
    doomed().play(
        "ann: /atone points:2
        => 🚫
        ann: /atone points:1
        => refresh is now 1
        => Ace has 1 Doom
        ann: /atone points:1
        => 🚫
        gm: /gm points target:ann amount:-2
        gm: /gm scene span:Session
        => @ann · 1 fate",
    );
}

#[test]
fn a_compel_on_the_item_can_shed_doom_in_place_of_earning_a_point() {
    for (pick, doom, points) in [("lose 1 Doom", 1, 2), ("gain 1", 2, 3)] {
        doomed().play(&format!(
            "{COMPEL}
            ann: [Accept: {pick}]
            ann: /status
            => Doom {doom}
            => @ann · {points} fate"
        ));
    }
}

#[test]
fn so_can_a_compel_on_a_consequence_that_the_item_caused() {
    twice("demonbound").play(&format!(
        "{}
        ann: [Mild] Hears Voices
        bob: [Box 5]
        gm: /compel target:ann aspect:Hears Voices complication:She answers them
        ann: [Accept: lose 1 Doom]
        => Ace has 2 Doom",
        call_on("Cold Hilt", 0)
    ));
}

#[test]
fn a_compel_on_any_other_aspect_only_earns_a_point() {
    doomed().play(
        "gm: /compel target:ann aspect:Ace's Shield complication:It is in the way
        !> lose 1 Doom
        ann: [Accept]
        => Ace gains 1 fate point",
    );
}

#[test]
fn nobody_else_invokes_the_item_for_free() {
    duel("demonbound").where_sheet("Ace", ITEM).with_refresh("Brick", 1).play(&format!(
        "{}
        bob: /invoke aspect:Whispers reason:They distract her
        => (1 fate point, owed to Ace)
        !> has 1 Doom",
        punch(3)
    ));
}

#[test]
fn a_bearer_with_no_points_is_told_what_she_can_invoke() {
    duel("demonbound").where_sheet("Ace", ITEM).play(&format!(
        "{}
        => @ann invoke
        !> Ace has .
        => Doom",
        punch(1)
    ));
}

#[test]
fn a_gm_may_offer_the_doom_in_place_of_the_point() {
    doomed().play(&format!(
        "{COMPEL} shed:true
        !> gain 1 fate point
        ann: [Accept]
        => Ace has 1 Doom
        ann: /status
        => @ann · 2 fate"
    ));
}

#[test]
fn a_severe_demonic_consequence_alters_an_aspect_when_the_story_ends() {
    party("demonbound").where_sheet("Ace", ITEM).play(&format!(
        "{NO_GM_POINTS}
        gm: /gm consequence target:ann slot:mild text:Tired
        gm: /gm consequence target:ann slot:moderate text:Limping
        dice 0000
        ann: /overcome goal:Cut the rope skill:Might
        {}
        ann: [Severe] Possessed
        ann: [Stand]
        gm: /gm scene
        !> Alter an aspect
        gm: /gm scene span:Story
        ann: [Alter an aspect]
        !> Thirsty Blade
        ann: [Ace's Shield] The Blade's Shield
        ann: /sheet
        => The Blade's Shield
        !> Ace's Shield
        gm: /gm scene span:Story
        !> Alter an aspect",
        call_on("Thirsty Blade", 0)
    ));
}
