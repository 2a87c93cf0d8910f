//! Paper Story, at the same table.

use crate::club::{ANN, BOB, CAT, Club, GM};
use crate::games::play_out;

const MATCH: &str = "/match start player1:ann player2:bob fighter1:Bastion Cardstock fighter2:Pleat ruleset:paper-story arena:Battle Pit";

#[test]
fn a_duel_is_played_by_buttons_alone() {
    let mut club = Club::open();
    club.command(GM, MATCH).says("Paper Story").says("house rule");
    play_out(&mut club, " wins");
    assert!(club.command(ANN, "/log format:markdown").download().contains("knocked out"));
}

#[test]
fn a_battle_goes_on_after_a_restart_in_mid_nudge() {
    let mut club = Club::open();
    club.command(GM, &format!("{MATCH} sides:party")).asks(GM);
    club.command(GM, "/gm npc npc:Crumple count:3").says("appear");
    club.press(GM, "Begin a battle").pings(&[ANN]);
    // With Star Power to spend, she is asked about the check whatever the dice show.
    club.command(GM, "/gm points target:ann currency:SP amount:10").says("gains 10 SP");
    club.command(ANN, "/brace").says("As it stands");
    club.press(ANN, "Try Again");
    club.press(ANN, "All of them").says("tries again");
    while !club.prompt().0.controls().iter().any(|(label, _)| label == "Nudge by hand") {
        club.command(GM, "/gm points target:ann currency:SP amount:5");
        club.command(ANN, "/paper reroll dice:all");
    }
    let (rolled, _) = club.prompt();
    club.press_through(ANN, &rolled, "Nudge by hand").says("with 0 nudges left");
    let (nudged, before) = (club.prompt().0, club.command(ANN, "/status").private.unwrap());

    club.restart();
    let after = club.command(ANN, "/status").private.unwrap();
    assert_eq!((after.text(), after.controls()), (before.text(), before.controls()));
    club.press_on(ANN, &rolled, "Keep").is_silent();
    club.press_on(BOB, &nudged, "Keep").is_silent();
    club.press_on(ANN, &nudged, "Keep").says("your turn, Pleat").pings(&[BOB]);
    play_out(&mut club, "The battle is over");
}

#[test]
fn a_polls_support_is_the_star_power_that_each_starts_with() {
    let club = Club::open();
    club.command(GM, "/poll open fighter1:Bastion Cardstock fighter2:Pleat");
    club.press(CAT, "Pleat");
    club.command(GM, "/poll close");
    club.command(GM, MATCH).says("0 Star Points from 0 votes").says("4 Star Points from 1 vote");
    // A good roll for initiative can add to it.
    let stars: u32 = club
        .board()
        .rsplit_once("SP ")
        .unwrap()
        .1
        .split(|c: char| !c.is_ascii_digit())
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(stars >= 4);
}

#[test]
fn an_enemys_sheet_reaches_the_gm_alone() {
    let club = Club::open();
    club.command(GM, &format!("{MATCH} sides:party"));
    club.command(GM, "/gm npc npc:The Guillotine");
    assert!(club.board().contains("HP ?"));
    let sheet = |by| club.command(by, "/sheet fighter:The Guillotine").private.unwrap().text();
    assert!(sheet(GM).contains("Defense") && !sheet(ANN).contains("Defense"));
}
