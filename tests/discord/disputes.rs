//! Bogus calls and compels.

use crate::club::*;

/// Bob has invoked for a support point, ann has called bogus on it, and the bot has been killed.
fn disputed() -> Club {
    let mut club = Club::with_a_duel();
    club.roll_a_hit();
    club.command(BOB, "/invoke aspect:An Army reason:They cheer from home").says("Bowser invokes An Army");
    assert!(club.board().contains("4 fate · 1 support"));
    let form = club.press(ANN, "Call bogus");
    club.submit(ANN, &form, "They are not even here")
        .says("They cheer from home")
        .says("They are not even here")
        .pings(&[GM]);
    club.restart();
    club
}

#[test]
fn an_upheld_call_takes_the_invoke_back_and_refunds_it() {
    let club = disputed();
    club.command(BOB, "/invoke aspect:Spiked reason:Anyway").whispers("paused");
    club.press(ANN, "Uphold").whispers("Only a GM");
    club.press(ANN, "Withdraw it").whispers("That is for");
    let ([attack, defence], ruling) = (club.totals(), club.press(GM, "Uphold"));
    ruling.says("upheld").says("gets 1 support point back").pings(&[BOB]);
    ruling.says("~~🔥 Bowser invokes An Army");
    assert_eq!(club.totals(), [attack, defence - 2]);
    assert!(!club.board().contains("1 support"));
}

#[test]
fn an_overruled_call_leaves_the_invoke_standing() {
    let club = disputed();
    let before = club.totals();
    club.command(GM, "/gm rule ruling:overrule").says("overruled").pings(&[BOB]);
    assert_eq!(club.totals(), before);
    assert!(club.board().contains("4 fate · 1 support"));
    club.command(ANN, "/bogus reason:Again").whispers("nothing that you can call bogus on");
}

#[test]
fn a_gms_compel_is_free_and_accepting_it_earns_a_point() {
    let club = Club::with_a_duel();
    club.command(
        GM,
        "/compel target:ann aspect:not the imitation complication:He stops to argue leaves:Ranting",
    )
    .says("He stops to argue")
    .pings(&[ANN]);
    club.press(BOB, "Accept").whispers("That is for");
    club.press(ANN, "Attack: Fight").whispers("Answer that first");
    club.press(ANN, "Accept").says("gains 1 fate point").says("Ranting is now on Metal Sonic");
    assert!(club.board().contains("5 fate · 2 support"));
    club.press(ANN, "Attack: Fight").pings(&[BOB]);
}

#[test]
fn a_players_compel_goes_to_the_referee_and_refusing_it_costs_both_a_point() {
    let club = Club::with_a_duel();
    club.press(ANN, "Compel").whispers("Whom do you compel?");
    club.press(ANN, "Bowser").whispers("Which aspect");
    let form = club.press(ANN, "Always Stands");
    club.submit(ANN, &form, "He backs onto the trapdoor").pings(&[GM]);
    club.press(ANN, "Approve").whispers("Only a GM");
    club.command(ANN, "/end").pings(&[BOB]);
    club.press(GM, "Approve").pings(&[BOB]);
    club.press(BOB, "Refuse").says("pays 1 support point to refuse");
    assert_eq!(club.board().matches("4 fate · 1 support").count(), 2);
}

#[test]
fn a_major_cost_is_put_to_whoever_won_the_roll() {
    let club = Club::with_a_duel();
    club.command(GM, "/gm aspect add text:Hammer target:bob kind:gear weapon:2");
    club.command(ANN, "/overcome aspect:Hammer skill:Steal");
    club.press(BOB, "Defend with Fight");
    club.command(GM, "/gm bonus helping:bob amount:8");
    let asked = club.press(ANN, "Ask to succeed");
    club.submit(ANN, &asked, "Sprained Servo").says("Sprained Servo").pings(&[BOB]);
    assert_eq!(["Allow", "Refuse"].map(|label| club.prompt().0.control(label).is_some()), [true; 2]);
}
