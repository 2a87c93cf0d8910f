//! The stunts that are no part of a roll.

use super::*;

#[test]
fn wall_of_bodies() {
    let shielded = || {
        bare()
            .where_sheet("Brick", &format!("stunts = [\"Wall of Bodies\"]\n{}", horde("Brick", "")))
            .after(crate::minions::CALLED)
            .after(A_POINT_FOR_BOB)
    };
    shielded().play(
        "ann: /attack target:bob skill:Fight
        dice --00 0000 0000
        bob: [Wall of Bodies (1 fate point)]
        => Imp takes the attack in place of Brick
        => Imp is taken out",
    );
    shielded().play("ann: /attack target:bob skill:Shoot\n!> Wall of Bodies");
}

/// Ace hits for 2, with a point to spare.
fn finisher(lead_in: &str) -> Bout {
    ace("Finishing Move").after(lead_in).after(A_POINT_FOR_ANN).after(
        "ann: /attack skill:Fight\ndice +000 0000\nbob: [Defend with Fight]\nann: [Stand]\nbob: [Mild consequence] Cut",
    )
}

#[test]
fn finishing_move_makes_a_consequence_one_step_worse_once_a_scene() {
    finisher("").play("ann: [Finishing Move (1 fate point)]\n=> Moderate: Cut\n=> Slots left: mild, severe\n=> Finishing Move used");
    finisher("").play("ann: [Stand]\n=> Mild: Cut");
}

#[test]
fn finishing_move_skips_a_full_slot_and_with_none_left_takes_them_out() {
    let moderate = "gm: /gm consequence target:bob slot:moderate text:Old";
    finisher(moderate).play("ann: [Finishing Move]\n=> Severe: Cut");
    finisher(&format!("{moderate}\ngm: /gm consequence target:bob slot:severe text:Older"))
        .play("ann: [Finishing Move]\n=> Ace wins");
}

#[test]
fn finishing_move_on_a_severe_consequence_forces_a_second() {
    ace("Finishing Move").after(A_POINT_FOR_ANN).play(
        "ann: /attack skill:Fight
        dice ++00 0000
        bob: [Defend with Move]
        ann: [Stand: hit for 6]
        bob: [Severe consequence] Broken
        ann: [Finishing Move]
        => take a second consequence, or be taken out
        !> Box
        bob: [Mild consequence] Bruised
        => Severe: Broken",
    );
}

#[test]
fn danger_sense_is_left_to_the_gm_and_says_so() {
    ace("Danger Sense").play(
        "ann: /sheet
        => Left to the GM
        ann: /stunt stunt:Danger Sense reason:The dark does not hide him
        => it is left to the GM",
    );
}

fn vanished() -> Bout {
    ace("Ninja Vanish").after(A_POINT_FOR_ANN).after("ann: /stunt stunt:Ninja Vanish")
}

#[test]
fn ninja_vanish_lasts_until_notice_finds_them() {
    vanished().play(
        "ann: /end
        bob: /attack skill:Fight
        => 🚫 Ace has vanished
        bob: /advantage aspect:Seen target:ann skill:Know
        => 🚫 Ace has vanished
        bob: /overcome aspect:Vanished
        => with Notice
        dice ++00 0000
        ann: [Defend with Sneak]
        ann: [Stand]
        => Vanished is gone from Ace
        gm: /gm points target:ann amount:1
        ann: /stunt stunt:Ninja Vanish
        => 🚫 Ninja Vanish works once a scene",
    );
}

#[test]
fn ninja_vanish_ends_when_it_is_invoked() {
    vanished().play(
        "ann: /attack skill:Fight
        dice ---- 0000
        bob: [Defend with Fight]
        ann: /invoke aspect:Vanished reason:From behind
        bob: /attack skill:Fight
        => attacks Ace",
    );
}

#[test]
fn pep_talk_clears_two_of_an_allys_mental_boxes_and_never_ones_own() {
    let stressed =
        |who| [1, 2, 4].map(|value| format!("gm: /gm stress target:{who} box:mental {value}\n")).concat();
    let coach = || trio().where_sheet("Ace", "stunts = [\"Pep Talk\"]").after(A_POINT_FOR_ANN);
    coach().after(&stressed("cat")).play(
        "ann: /stunt stunt:Pep Talk\n=> box 4 of Cobra is cleared\n=> box 2 of Cobra is cleared\n!> box 1",
    );
    coach()
        .after(&stressed("ann"))
        .play("ann: /stunt stunt:Pep Talk\n=> 🚫 No ally of yours has any mental stress");
}

#[test]
fn tough_as_nails() {
    let hurt = |skill, way| {
        brick("Tough as Nails")
            .after(&format!("ann: /attack skill:{skill}\ndice {way}] Hurt\n{A_POINT_FOR_BOB}"))
    };
    let mend = "bob: /stunt stunt:Tough as Nails";
    let moderate = "0000 0000\nbob: [Defend with Move]\nann: [Stand]\nbob: [Moderate";
    hurt("Fight", moderate).play(&format!("{mend}\n=> Hurt is now a mild consequence\n{A_POINT_FOR_BOB}\n{mend}\n=> 🚫 Tough as Nails works once a match"));
    hurt("Fight", moderate).play(&format!(
        "gm: /gm consequence target:bob slot:mild text:Old\n{mend} aspect:Hurt\n=> 🚫 The slot below"
    ));
    hurt("Shoot", "0000 0000\nbob: [Defend with Move]\nbob: [Mild").play(&format!("{mend}\n=> Hurt is gone"));
    hurt("Sway", "+000 0000\nbob: [Defend with Will]\nbob: [Mild")
        .play(&format!("{mend}\n=> 🚫 You have no consequence"));
}

#[test]
fn always_making_useful_things() {
    ace("Always Making Useful Things").play(
        "ann: /stunt stunt:Always Making detail:A Hairpin Spanner reason:For the lock
        => A Hairpin Spanner is now on the arena
        bob: /bogus reason:That is no Tinker job
        gm: [Uphold]
        !> Hairpin",
    );
}

#[test]
fn hard_boiled_keeps_a_consequence_from_enemies_and_it_comes_back_worse() {
    brick("Hard Boiled").after(A_POINT_FOR_ANN).play(
        "gm: /gm consequence target:bob slot:severe text:Broken
        bob: /stunt stunt:Hard Boiled
        => 🚫 You have no consequence
        gm: /gm consequence target:bob slot:mild text:Cut
        bob: /stunt stunt:Hard Boiled
        ann: /compel target:bob aspect:Cut complication:It stings
        => 🚫 That consequence is being ignored
        ann: /attack skill:Fight
        dice ---- 0000
        bob: [Defend with Fight]
        ann: /invoke aspect:Cut reason:I press on it
        => 🚫 That consequence is being ignored
        gm: /match end
        => Cut is now a moderate consequence",
    );
}

#[test]
fn hard_boiled_worsens_a_consequence_by_one_step_even_if_that_slot_is_full() {
    brick("Hard Boiled").play(
        "gm: /gm consequence target:bob slot:mild text:Cut
        gm: /gm consequence target:bob slot:moderate text:Limp
        bob: /stunt stunt:Hard Boiled aspect:Cut
        gm: /match end
        => Cut is now a moderate consequence",
    );
}
