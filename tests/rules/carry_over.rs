//! What a fighter takes from one match of a season into the next.
//!
//! With four fighters, matches 1 and 2 are the first round. Their winners meet in the A-Grade final, 3, and their
//! losers in 4. The B- and C-Grade finals are 5 and 6, and the Grand Championship is 7 and 8.

use crate::bout::*;

fn season() -> Bout {
    Bout::between(&[ACE, BRICK, COBRA, COBRA]).in_a_season(&["Ace", "Brick", "Cobra", "Dusk"])
}

const FIRST: &str = "gm: /season next arena:Dojo
    gm: /gm consequence target:bob slot:mild text:Bruised
    gm: /gm consequence target:bob slot:moderate text:Broken Arm";

const SECOND: &str = "gm: /season result match:2 winner:Cobra
    gm: /season next match:4 arena:Dojo";

#[test]
fn a_concession_pays_into_the_next_match_and_support_lapses() {
    // A refresh of 4, 1 for conceding and 2 for the consequences. The B-Grade's first round has a pool of 4 again.
    season().play(&format!(
        "{FIRST}
        bob: /concede narration:Enough
        bob: [Concede]
        => Keeps 7 fate points
        => drops to match 4, B-Grade Round 1
        {SECOND}
        => @bob · 7 fate · 2 support
        => @dan · 4 fate · 2 support"
    ));
}

#[test]
fn fewer_points_than_refresh_are_topped_up_and_a_hostile_invoke_is_paid() {
    season().play(&format!(
        "gm: /season next arena:Dojo
        gm: /gm points target:ann amount:-3
        ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        bob: [Stand]
        ann: /invoke aspect:Brick's Trouble reason:It shows
        gm: /match end winner:ann
        {SECOND}
        => @bob · 5 fate
        gm: /match end winner:dan
        gm: /season next match:3 arena:Dojo
        => @ann · 4 fate · 3 support"
    ));
}

#[test]
fn a_mild_consequence_heals_in_two_matches_and_a_moderate_one_still_fills_its_slot() {
    season().play(&format!(
        "{FIRST}
        gm: /match end winner:ann
        => Bruised (on the mend) heals in time
        => Broken Arm (on the mend) lasts through match 5
        {SECOND}
        => Moderate: Broken Arm (on the mend)
        => Slots left: mild, severe
        !> Bruised
        bob: /concede
        => gain 1 fate point"
    ));
}

#[test]
fn a_gm_can_prolong_one_and_revert_that() {
    season().play(&format!(
        "{FIRST}
        gm: /match end winner:ann
        gm: /season prolong fighter:Brick
        => 🚫 Say which, with wound:
        gm: /season prolong fighter:Brick wound:Bruised
        => will have Bruised (on the mend) through match 4
        gm: /season revert fighter:Brick
        gm: /season show fighter:Brick
        => Bruised (on the mend) heals in time
        gm: /season prolong fighter:Brick wound:Bruised matches:1
        {SECOND}
        => Mild: Bruised (on the mend)"
    ));
}

#[test]
fn everyone_is_fully_healed_for_a_final() {
    season().play(&format!(
        "{FIRST}
        gm: /match end winner:bob
        gm: /season prolong fighter:Brick wound:Broken
        => 🚫 Their next match, 3, is a final
        gm: /season result match:2 winner:Cobra
        gm: /season next arena:Dojo
        => Match 3 · Round 2
        !> Broken Arm"
    ));
}

#[test]
fn a_named_minions_points_go_into_the_gms_pool() {
    let henchman = r#"[summoning]
        aspect = "Ace's Concept"
        one_loyal_henchman = true
        minions = [{ name = "Igor", class = 2, aspects = ["Loyal"], skills = { Fight = 2, Will = 1 } }]"#;
    let summon = "dice ++++
        ann: /summon";
    season().where_sheet("Ace", henchman).play(&format!(
        "gm: /season next arena:Dojo
        {summon}
        gm: /gm points target:Igor amount:3
        gm: /match end winner:ann
        => Their minions bring 3 fate points to the GM's pool
        gm: /season result match:2 winner:Cobra
        gm: /season next arena:Dojo
        {summon}
        => 5 GM points for NPCs"
    ));
}

const TO_THE_CHAMPIONSHIP: &str = "gm: /season result match:1 winner:Ace
    gm: /season result match:2 winner:Cobra
    gm: /season result match:3 winner:Cobra
    gm: /season result match:4 winner:Brick
    gm: /season result match:5 winner:Ace
    gm: /season result match:6 winner:Brick
    gm: /season next arena:Dojo";

#[test]
fn a_reset_heals_and_pays_out_and_resupplies_nothing() {
    // Each is a Bracket Champ, with a refresh of 5, and the pool is 12.
    season().play(&format!(
        "{TO_THE_CHAMPIONSHIP}
        => @ann · 5 fate · 6 support
        gm: /gm points target:ann amount:-4
        gm: /gm points target:ann amount:-5 currency:support
        gm: /gm consequence target:ann slot:severe text:Shattered
        gm: /gm event arm
        ann: /end
        bob: /end
        => Random Event:
        gm: /gm event arm
        ann: /concede narration:For now
        ann: [Concede]
        => Bracket reset. Ace has 1 life and Brick has 1 life
        !> Earns
        bob: [Start the next scene]
        => 🚫 That is for @ann or a GM
        ann: [Start the next scene]
        => Match 7, scene 2 · Grand Championship · Dojo
        => @ann · 3 fate · 1 support
        => @bob · 5 fate · 6 support
        !> Shattered
        gm: /match end winner:bob
        => Ace is out of the season
        => Brick goes on to match 8
        => Earns a breakthrough"
    ));
}

#[test]
fn the_scenes_of_a_match_share_its_random_events() {
    season().under_rules_with("most_in_a_match = 3", "most_in_a_match = 1").play(&format!(
        "{TO_THE_CHAMPIONSHIP}
        gm: /gm event arm
        ann: /end
        bob: /end
        gm: /match end winner:bob
        gm: /season next
        gm: /gm event arm
        => 🚫 This match has had all 1 of its Random Events"
    ));
}

#[test]
fn a_morale_consequence_carries_over_as_any_other_does() {
    season().where_sheet("Brick", &horde("Brick", "")).play(&format!(
        "gm: /season next arena:Dojo
        gm: /gm consequence target:bob slot:morale moderate text:Mutiny
        gm: /match end winner:ann
        {SECOND}
        => Brick comes in with Mutiny"
    ));
}

#[test]
fn a_reset_does_not_bring_back_what_works_once_a_session() {
    let mend = "gm: /gm consequence target:bob slot:mild text:Cut\nbob: /stunt stunt:Tough as Nails";
    season().where_sheet("Brick", "stunts = [\"Tough as Nails\"]").play(&format!(
        "{TO_THE_CHAMPIONSHIP}
        {mend}
        => Cut is gone
        ann: /concede narration:For now
        ann: [Concede]
        ann: [Start the next scene]
        {mend}
        => 🚫 Tough as Nails works once a match"
    ));
}
