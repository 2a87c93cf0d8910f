//! What each choice says that it will do. Of the 81 falls of four dice, 1, 5, 15, 31 and 50 come to at least
//! +4, +3, +2, +1 and 0. Of the 6,561 falls of eight, 1,711, 2,727, 3,834 and 4,850 come to at least +2, +1, 0 and −1.

use crate::bout::*;

#[test]
fn an_attack_is_priced_against_the_best_usual_defence() {
    // Fight 4 against Fight 3.
    duel().play(
        "ann: /status
        => Attack: Fight +4 · 58% to hit
        ann: /attack skill:Fight
        => Defend with Fight +3 · 42% to stop it",
    );
}

#[test]
fn armor_and_a_weapon_count_in_the_odds() {
    duel().after("gm: /gm aspect add text:Plate kind:gear target:bob armor:1").play(
        "ann: /status
        => Attack: Fight +4 · 42% to hit
        gm: /gm aspect add text:Maul kind:gear target:ann weapon:3
        ann: /status
        => Attack: Fight +4 · 58% to hit",
    );
}

#[test]
fn an_invoke_says_its_result_and_a_reroll_its_odds() {
    // Ace's +2 is 2 short of Brick's +4, and it takes +1 on the dice to beat that.
    duel().penniless(&["bob"]).play(
        "ann: /attack skill:Fight
        dice --00 +000
        bob: [Defend with Fight]
        => Invoke for +2: tie
        => Reroll: 38% to succeed
        ann: /invoke aspect:Ace's Sword reason:Sharp
        => Invoke for +2: hit for 2",
    );
}

#[test]
fn a_defender_is_told_the_damage_that_is_left() {
    // Ace's +6 beats Brick's +3 by 3. It takes +3 on the dice to tie.
    duel().play(
        "ann: /attack skill:Fight
        dice ++00 0000
        bob: [Defend with Fight]
        => Invoke for +2: take 1 damage
        => Reroll: 6% to stop it",
    );
}

#[test]
fn where_no_reroll_could_win_it_gives_the_odds_of_better_dice() {
    duel().play(
        "ann: /attack skill:Fight
        dice ++00 -000
        bob: [Defend with Move]
        => Reroll: 62% to do better",
    );
}

#[test]
fn each_skill_for_an_advantage_shows_its_odds_against_the_difficulty() {
    duel().play(
        "ann: [Create an advantage on yourself]
        => Shoot  Fair (+2) · 38% to succeed
        => Notice  Superb (+5) · 94% to succeed",
    );
}

#[test]
fn a_point_cannot_be_cancelled_in_a_game_that_has_no_such_rule() {
    duel().play(
        "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        => Stand
        !> Cancel their point",
    );
}
