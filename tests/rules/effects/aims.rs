//! What an overcome, an advantage or a compel is for.

use super::*;

fn pillar() -> Bout {
    bare().in_arena(&line("A"))
}

const SHOVE: &str = "ann: /overcome goal:Shove him off skill:Fight target:bob to:B reason:A shoulder charge";

#[test]
fn a_shove_moves_its_target_only_if_it_works() {
    pillar().play(&format!(
        "{SHOVE}\n=> Brick goes to B\ndice ++00 0000\nbob: [Defend with]\nann: /status\n=> 📍 B"
    ));
    pillar().play(&format!("{SHOVE}\ndice ---- ++++\nbob: [Defend with]\nann: /status\n!> 📍 B"));
}

#[test]
fn an_aim_is_picked_with_buttons() {
    pillar().play(
        "ann: [Overcome]
        ann: [Shove someone]
        ann: [Fight] A shoulder charge
        => Brick goes to B",
    );
}

#[test]
fn an_advantage_can_shove_too() {
    pillar().play(
        "ann: /advantage aspect:Off Balance skill:Fight target:bob to:B
        dice ++00 0000
        bob: [Defend with]
        => Off Balance
        ann: /status
        => 📍 B",
    );
}

#[test]
fn a_shove_that_is_ruled_bogus_is_taken_back() {
    pillar().play(&format!(
        "{SHOVE}
        bob: /bogus reason:I am bolted down
        => so that Brick goes to B
        gm: [Uphold]
        => is taken back
        ann: /status
        !> 📍 B"
    ));
}

#[test]
fn a_compel_can_hurt() {
    duel().play(
        "gm: /compel target:ann aspect:Ace's Trouble complication:The floor gives way shifts:2
        => Ace takes a 2-shift physical hit
        ann: [Accept]
        => @ann absorb 2 physical",
    );
}
