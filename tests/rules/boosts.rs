//! A boost lasts until the end of its holder's next turn.

use crate::bout::*;

/// Ace's attack has tied, and it is Brick's turn.
fn boosted() -> Bout {
    bare().after("ann: /attack skill:Fight\ndice -000 0000\nbob: [Defend with Fight]")
}

const ATTACK: &str = "ann: /attack skill:Fight\ndice 0000 0000\nbob: [Defend with Fight]";

#[test]
fn it_can_be_used_on_that_turn() {
    boosted().play(&format!("bob: /end\n{ATTACK}\n=> Invoke for +2"));
}

#[test]
fn it_is_gone_after_it() {
    boosted().play(&format!(
        "bob: /end
        => ⚡ Boost
        ann: /end
        => The moment has passed for 1 boost
        !> ⚡ Boost
        bob: /end
        {ATTACK}
        !> Invoke"
    ));
}

#[test]
fn one_that_is_won_on_that_turn_outlasts_the_older() {
    boosted().play(
        "bob: /end
        ann: /attack skill:Fight
        dice -000 0000
        bob: [Defend with Fight]
        ann: [Stand]
        => The moment has passed for 1 boost
        => Boost · 🎟️ 1 free for Ace",
    );
}
