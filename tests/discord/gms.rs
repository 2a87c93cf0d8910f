//! What a GM can do, and that nobody else can.

use crate::club::*;
use crate::standin::Member;

#[test]
fn a_player_can_use_no_gm_command() {
    let club = Club::with_a_duel();
    let commands = [
        DUEL,
        "/match end",
        "/poll open fighter1:Bowser fighter2:Ridley",
        "/poll close",
        "/poll tally fighter:Bowser votes:9",
        "/setup gm_role:77",
        "/gm rule",
        "/gm approve",
        "/gm difficulty rating:0",
        "/gm bonus amount:2",
        "/gm aspect add text:Invincible",
        "/gm aspect edit aspect:loose text:Mine",
        "/gm aspect reveal",
        "/gm aspect remove aspect:loose",
        "/gm points target:ann amount:5",
        "/gm stress target:bob box:physical 1",
        "/gm consequence target:bob slot:severe text:Doomed",
        "/gm act player:bob",
        "/gm skip",
        "/gm replace player:bob with:cat",
        "/gm undo",
    ];
    for command in commands {
        club.command(ANN, command).whispers("Only a GM");
    }
    assert!(club.suggestions(ANN, "/gm aspect remove aspect:").is_empty());
    assert_eq!(club.count("steps"), 1);
}

#[test]
fn nobody_presses_anothers_button() {
    let mut club = Club::with_a_duel();
    club.press(BOB, "Attack: Fight").whispers("That is for <@102>");
    club.press(CAT, "Concede").whispers("That is for <@102>");
    club.command(CAT, "/attack").whispers("not playing");
    club.command(GM, "/attack").whispers("/gm act");

    let (prompt, _) = club.prompt();
    let proxy = club.command(GM, "/gm act").private.unwrap();
    club.press_on(BOB, &proxy, "End turn").whispers("Only a GM");
    club.server = Some(999);
    club.press_on(ANN, &prompt, "Attack: Fight").whispers("no match");
    assert_eq!(club.count("steps"), 1);
}

#[test]
fn undo_goes_back_a_step_at_a_time_and_old_buttons_stay_stale() {
    let club = Club::with_a_duel();
    let start = club.board();
    club.command(ANN, "/declare detail:An oil slick");
    club.command(ANN, "/attack skill:Fight");
    let (defence, _) = club.prompt();
    club.press(BOB, "Defend with Move");

    club.command(GM, "/gm undo").says("GM gm").says("~~⚔️ Fight").says("defend against").pings(&[BOB]);
    club.press_on(BOB, &defence, "Defend with Move")
        .whispers("play has moved on")
        .whispers("Defend with Fight");
    club.command(GM, "/gm undo").says("your turn").says("An oil slick").pings(&[ANN]);
    club.command(GM, "/gm undo").asks(ANN);
    assert_eq!(club.board(), start);
    club.command(GM, "/gm undo").whispers("nothing to undo");

    club.command(ANN, "/end");
    club.command(GM, "/gm undo").says("ends the turn").pings(&[ANN]);
    assert_eq!(club.count("steps"), 9, "an undo adds a step and removes none");
}

#[test]
fn the_end_of_a_match_can_be_undone_until_the_next_one_starts() {
    let mut club = Club::with_a_duel();
    club.command(GM, "/match end winner:ann").says("Metal Sonic wins");
    club.command(GM, "/gm undo").pings(&[ANN]);
    club.command(GM, "/match end").says("no winner");

    club.channel = THREAD;
    club.command(GM, "/match start player1:cat player2:dan fighter1:Bowser fighter2:Ridley");
    club.channel = CHANNEL;
    club.command(GM, "/gm undo").whispers("its result is final");
}

#[test]
fn a_gm_acts_for_skips_and_replaces_players_in_public() {
    let club = Club::with_a_duel();
    club.press(GM, "Attack: Fight").whispers("You are acting for <@102>");
    club.press(GM, "Attack: Fight").says("GM gm, acting for ann").pings(&[BOB]);
    club.command(GM, "/gm replace player:bob with:ann").whispers("two seats");
    club.command(GM, "/gm replace player:bob with:cat").says("cat takes over Bowser").pings(&[CAT]);
    club.press(BOB, "Defend with").whispers("That is for <@104>");
    club.command(GM, "/gm skip").says("is skipped").says("v Fight");
}

#[test]
fn a_gm_who_is_playing_needs_consent_and_sees_no_opposing_secret() {
    let club = Club::open();
    club.command(
        GM,
        "/match start player1:gm player2:bob fighter1:Metal Sonic fighter2:Risky Boots arena:pit",
    )
    .says("None: the players");
    club.command(GM, "/sheet fighter:Risky").whispers("Hidden aspect");
    assert!(
        club.suggestions(GM, "/gm aspect reveal aspect:")
            .iter()
            .all(|(shown, _)| shown.starts_with("Hidden aspect"))
    );
    club.command(GM, "/gm act player:bob").whispers("cannot act for another seat");

    club.command(GM, "/gm points target:me amount:3")
        .says("wants to adjust points")
        .says("amount: +3")
        .pings(&[BOB]);
    club.press(GM, "Allow").whispers("not you");
    club.press(CAT, "Allow").whispers("not playing");
    club.press(BOB, "Refuse").says("says no");
    assert!(!club.board().contains("7 fate"));

    club.command(GM, "/gm points target:me amount:3");
    club.press(BOB, "Allow").says("with the consent of bob").says("has 7");

    let request = club.command(GM, "/gm undo").posted.remove(0);
    club.command(GM, "/end");
    club.press_on(BOB, &request, "Allow").whispers("play has moved on");
    club.command(GM, "/gm undo");
    club.press(Member { id: 106, ..GM }, "Allow").says("takes the last step back").pings(&[GM]);
}

#[test]
fn a_secret_reaches_its_owner_and_the_gm_and_no_public_message() {
    let club = Club::open();
    club.command(
        GM,
        "/match start player1:ann player2:bob fighter1:Metal Sonic fighter2:Risky Boots arena:pit",
    );
    let added = club.command(GM, "/gm aspect add text:Cursed Doubloon target:bob hidden:true");
    assert!(
        added.says("Hidden aspect is now on Risky Boots").private.is_some(),
        "a public reply would show the options"
    );
    club.command(GM, "/gm aspect edit aspect:Cursed text:Cursed Ingot").says("is reworded");
    club.command(GM, "/gm undo");

    club.press(GM, "More").whispers("Cursed Doubloon").whispers("Old Trapdoor");
    club.command(BOB, "/sheet").whispers("Pays Her Debts").whispers("Cursed Doubloon");
    club.press(ANN, "More");
    club.press(ANN, "Sheet: Risky");
    club.press(ANN, "Build on an aspect");
    club.command(ANN, "/compel target:bob aspect:Cursd complication:A guess").whispers("There is no aspect");
    club.command(ANN, "/compel target:bob aspect:hidden complication:A guess").whispers("Discover it first");
    let suggested = format!("{:?}", club.suggestions(ANN, "/advantage aspect:"));
    let seen: String = club.visible(ANN).iter().map(|message| message.text()).collect();
    for secret in ["Cursed", "Pays Her", "Trapdoor"] {
        assert!(!seen.contains(secret) && !suggested.contains(secret), "{secret} leaked");
    }
    club.command(GM, "/gm aspect reveal aspect:cursed").says("revealed: Cursed Doubloon");
}

#[test]
fn setup_names_the_gms_and_a_named_referee_rules_only_that_match() {
    let club = Club::open();
    club.command(CAT, DUEL).whispers("Only a GM");
    club.command(GM, "/setup gm_role:77").says("<@&77>");
    club.command(CAT, "/setup reset:true").whispers("Manage Server");
    club.command(CAT, "/match start player1:ann player2:dan referee:bob").says("Referee\nbob");
    club.command(BOB, "/gm points target:ann amount:1").says("gains 1 fate point");
    club.command(BOB, "/setup").whispers("Only a GM");
    club.command(GM, "/gm points target:ann amount:1").says("gains 1 fate point");

    club.command(BOB, "/match end");
    club.command(CAT, "/match start player1:ann player2:dan poll:1h");
    club.command(BOB, "/match end").whispers("Only a GM");
}
