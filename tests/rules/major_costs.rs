//! Succeeding at a major cost is agreed, and not taken.

use crate::bout::*;

const ASK: &str = "ann: [Ask to succeed] Bruised";

/// Ace has lost by far when she tried to steal Brick's hammer.
fn thief() -> Bout {
    bare().after(
        "gm: /gm aspect add text:Hammer target:bob kind:gear weapon:4
        ann: /overcome aspect:Hammer skill:Steal
        dice ---- ++++
        bob: [Defend with Fight]",
    )
}

/// Ace's Tank of 1 against the usual difficulty of 2.
fn sweeper(dice: &str) -> String {
    format!("dice {dice}\nann: /overcome aspect:Slippery skill:Tank")
}

#[test]
fn whoever_won_the_roll_may_refuse_and_then_it_is_a_plain_failure() {
    thief().play(&format!(
        "{ASK}
        => @bob Ace missed by
        ann: [Allow]
        => 🚫
        bob: [Refuse]
        => Ace fails
        !> Bruised is now
        bob: /sheet
        => Hammer"
    ));
}

#[test]
fn they_or_the_referee_may_allow_it() {
    for judge in ["bob", "gm"] {
        thief().play(&format!("{ASK}\n{judge}: [Allow]\n=> Bruised is now on Ace\nann: /sheet\n=> Hammer"));
    }
}

#[test]
fn a_difficulty_that_is_missed_by_two_asks_nobody_and_can_be_called_bogus() {
    bare().play(&format!(
        "{}\nann: [Stand: succeed at a major cost] Bruised\n=> Slippery Mats is gone\n=> Call bogus",
        sweeper("-000")
    ));
}

#[test]
fn one_that_is_missed_by_three_asks_the_referee_or_with_none_an_opponent() {
    for (refereed, judge) in [(true, "gm"), (false, "bob")] {
        bare().with(&format!("refereed:{refereed}")).play(&format!(
            "{}
            {ASK}
            => @{judge} Ace missed by 3
            {judge}: [Refuse]
            !> is gone
            => Slippery Mats",
            sweeper("--00")
        ));
    }
}

#[test]
fn the_computer_gives_nothing_of_its_own_away() {
    Bout::between(&[])
        .with("player1:ann fighter1:Metal Sonic player2:computer fighter2:Bowser refereed:false")
        .penniless(&["ann"])
        .play(&format!(
            "gm: /gm aspect add text:Hammer target:Bowser kind:gear weapon:4
            dice ---- ++++
            ann: /overcome aspect:Hammer skill:Steal
            {ASK}
            => Metal Sonic fails
            !> Bruised is now"
        ));
}
