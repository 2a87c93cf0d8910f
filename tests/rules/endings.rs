//! Being taken out, conceding, and the end of the scene.

use crate::bout::*;

#[test]
fn conceding_with_two_consequences_pays_three_points() {
    duel().play(
        "gm: /gm consequence target:bob slot:mild text:Bruised
        gm: /gm consequence target:bob slot:moderate text:Limping
        ann: /attack skill:Fight
        bob: /concede narration:He yields with a bow.
        => gain 3 fate points
        !> wins
        bob: [Concede]
        => He yields with a bow.
        => Ace wins
        bob: /status
        => @bob · 7 fate · 0 support",
    );
}

#[test]
fn nobody_concedes_once_the_dice_are_down() {
    duel().play(
        "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Move]
        bob: /concede
        => 🚫 The dice are down
        bob: [Stand]
        ann: [Stand]
        bob: /concede
        => 🚫 The dice are down",
    );
}

#[test]
fn a_player_may_choose_to_be_taken_out_which_pays_nothing_and_the_victor_picks_how() {
    duel().with_no_points().play(
        "ann: /attack skill:Fight
        dice --00 0000
        bob: [Defend with Move]
        bob: [Be taken out]
        !> wins
        bob: [Be taken out]
        => Ace wins
        !> gains
        bob: [Ring-out]
        => 🚫 That is for @ann
        ann: [Ring-out]
        => Brick is thrown out of the arena",
    );
}

#[test]
fn consequences_outlast_the_scene_and_situation_aspects_and_boosts_do_not() {
    duel().play(
        "gm: /gm consequence target:bob slot:mild text:Bruised
        gm: /gm aspect add text:Momentum kind:boost target:ann
        gm: /match end winner:ann
        => Ace leaves 2 support points unspent
        ann: /status
        => Bruised
        !> Momentum
        !> Slippery Mats",
    );
}

#[test]
fn with_three_fighters_the_last_one_standing_wins_and_a_concession_pays_at_the_end() {
    Bout::between(&[ACE, BRICK, COBRA]).play(
        "ann: /attack target:bob skill:Fight
        bob: [Concede]
        bob: [Concede]
        !> wins
        !> Brick gains
        => @ann your turn
        ann: /attack target:bob skill:Fight
        => 🚫 Brick is out of the match
        ann: /concede
        ann: [Concede]
        => Brick gains 1 fate point for conceding
        => Cobra wins",
    );
}

#[test]
fn the_pool_is_4_6_8_and_12_in_the_grand_championship() {
    for (round, each) in [("1", 2), ("2", 3), ("Round 3", 4), ("4", 5), ("5", 6), ("Grand Championship", 6)] {
        duel()
            .with(&format!("round:{round}"))
            .play(&format!("=> @ann · 4 fate · {each} support\n=> @bob · 4 fate · {each} support"));
    }
}

#[test]
fn seventy_votes_to_thirty_split_four_points_three_to_one() {
    duel().play(
        "gm: /poll open fighter1:Brick fighter2:Ace
        gm: /poll tally fighter:Ace votes:70
        gm: /poll tally fighter:Brick votes:30
        start
        !> your turn
        wait 1439m
        !> has closed
        wait 1m
        => @ann · 4 fate · 3 support
        => @bob · 4 fate · 1 support",
    );
}

#[test]
fn dialogue_keeps_its_quotation_marks_and_a_parting_its_italics() {
    duel().play(
        r#"ann: /say text:"You fool," he said. "Run."
        => "You fool," he said. "Run."
        ann: /concede narration:I quit, *forever*
        ann: [Concede]
        => I quit, forever"#,
    );
}

#[test]
fn a_concession_pays_for_a_consequence_that_has_been_erased() {
    duel().where_sheet("Brick", "stunts = [\"Tough as Nails\"]").play(
        "gm: /gm consequence target:bob slot:mild text:Dent
        bob: /stunt stunt:Tough as Nails
        => Dent is gone
        bob: /concede
        bob: [Concede]
        => Brick gains 2 fate points for conceding",
    );
}
