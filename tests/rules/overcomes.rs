//! Overcoming, and the difficulties that a GM sets.

use crate::bout::*;

#[test]
fn skill_one_and_two_pluses_beats_fair_by_one() {
    duel().with_no_points().play(
        "dice ++00
        ann: /overcome skill:Tank aspect:slippery
        => Ace: Good (+3)
        => Success by 1
        => Slippery Mats is gone
        !> boost",
    );
}

#[test]
fn two_against_an_active_three_fails() {
    duel().with_no_points().play(
        "ann: /overcome skill:Move target:bob goal:Get past him
        dice +000 +++0
        bob: [Defend with Move]
        => Ace: Fair (+2)
        => Brick: Good (+3)
        => Failure by 1",
    );
}

#[test]
fn style_adds_a_boost() {
    duel()
        .with_no_points()
        .play("dice ++++\nann: /overcome skill:Tank aspect:slippery\n=> is gone\n=> Ace gets a boost");
}

#[test]
fn a_tie_succeeds_at_a_minor_cost_or_fails_with_a_boost() {
    duel().with_no_points().play(
        "dice +000
        ann: /overcome skill:Tank aspect:slippery
        ann: [Stand: succeed at a minor cost]
        => Brick gets a boost
        => is gone
        gm: /gm undo
        ann: [Stand: fail, with a boost]
        => Ace gets a boost
        !> is gone",
    );
}

#[test]
fn a_failure_can_succeed_at_a_major_cost() {
    duel().with_no_points().play(
        "dice 0000
        ann: /overcome skill:Tank aspect:slippery
        ann: [Stand: succeed at a major cost] Wrenched Back
        => Wrenched Back is now on Ace (🎟️ 1 free for Brick)
        => Slippery Mats is gone",
    );
}

#[test]
fn whoever_made_an_aspect_opposes_its_removal_and_can_earn_a_boost() {
    duel().with_no_points().play(
        "dice 0000
        ann: /advantage skill:Know aspect:Trap
        bob: /overcome skill:Move aspect:Trap
        => @ann defend
        dice 0000 0000
        ann: [Defend with Fight]
        bob: [Stand: fail]
        => Ace gets a boost",
    );
}

#[test]
fn only_known_situation_aspects_can_be_overcome() {
    duel().play(
        "ann: /overcome skill:Tank aspect:Brick's Sword
        => 🚫 Only a situation aspect
        ann: /overcome skill:Tank aspect:hidden
        => 🚫 That aspect is hidden",
    );
}

#[test]
fn a_preset_difficulty_is_shown_first_and_used_once() {
    duel().with_no_points().play(
        "gm: /gm difficulty rating:+0
        ann: [Overcome]
        ann: [Some other]
        => against Mediocre (+0)
        dice 0000
        ann: [Tank]
        => Success by 1
        => Unopposed rolls are against Fair (+2)",
    );
}

#[test]
fn a_gm_changes_a_difficulty_afterwards_on_the_same_dice() {
    duel().with_no_points().play(
        "dice ++00
        ann: /advantage skill:Know aspect:A Plan
        => 2 free for Ace
        gm: /gm difficulty rating:4 roll:this
        => [+][+][ ][ ] +2, Know +3
        => A Plan is now on the arena (🎟️ 1 free for Ace)
        !> 2 free
        bob: /end
        gm: /gm difficulty rating:5 roll:this
        => 🚫 There is no unopposed roll",
    );
}

#[test]
fn a_referee_can_ask_to_be_asked() {
    duel().with_no_points().play(
        "gm: /gm difficulty roll:ask
        ann: /overcome skill:Know
        => @gm how hard
        !> 🎲
        ann: [Average]
        => 🚫 Only a GM
        dice 0000
        gm: [Average]
        => Success by 2
        gm: /gm difficulty rating:3 roll:every
        dice 0000
        bob: /overcome skill:Will
        => Failure by 1",
    );
}

#[test]
fn a_gm_can_still_change_a_difficulty_after_both_sides_have_stood() {
    duel().play(
        "dice 0000
        ann: /advantage skill:Know aspect:A Plan
        ann: [Stand]
        bob: [Stand]
        gm: /gm difficulty rating:4 roll:this
        => Failure by 1",
    );
}

#[test]
fn someone_who_is_out_of_range_cannot_be_overcome() {
    let shove = "ann: /overcome target:bob skill:Tank goal:Shove him";
    bare().in_arena(&line("E")).play(&format!("{shove}\n=> 🚫 Brick is out of range"));
    bare().in_arena(&line("A")).play(&format!("{shove}\n=> @bob defend"));
}

#[test]
fn whoever_holds_free_invokes_on_an_aspect_defends_it() {
    bare().play(
        "dice ++00
        ann: /advantage aspect:Slippery Mats skill:Notice
        bob: /overcome aspect:Slippery Mats skill:Tinker
        => @ann defend against Brick's Tinker",
    );
}
