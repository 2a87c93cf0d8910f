//! The computer player at a real table.

use crate::club::*;

#[test]
fn a_first_practice_match_teaches_and_the_second_does_not() {
    let club = Club::open();
    let start = "/match practice fighter:Metal Sonic opponent:Bowser arena:Battle Pit";
    let said = club.command(ANN, start).says("🤖 Computer").asks(ANN).said() + &club.play_out();
    for lesson in ["🎓 Your turn", "🎓 Setting up", "🎓 Invoking"] {
        assert_eq!(said.matches(lesson).count(), 1, "{lesson} in {said}");
    }
    assert!(club.visible(ANN)[0].text().contains("How it went"));
    assert!(!club.command(ANN, start).said().contains('🎓'));
}

#[test]
fn the_computer_can_have_any_seat_or_every_seat() {
    let club = Club::open();
    club.command(GM, &DUEL.replace("player1:ann", "player1:neobowl")).says("Building Speed").pings(&[BOB]);
    club.command(GM, "/gm replace player:bob with:neobowl").says("takes over Bowser").says(" wins!");
    club.command(GM, &format!("{DUEL} referee:neobowl")).whispers("cannot referee");
}

#[test]
fn the_computer_gives_my_minions_their_turns_and_leaves_me_my_own() {
    let club = Club::open();
    club.command(
        GM,
        "/match start player1:ann player2:bob fighter1:Dr. Eggman fighter2:Bowser arena:Battle Ring",
    );
    club.command(ANN, "/orders minions:true");
    if club.prompt().1 == BOB {
        club.command(BOB, "/end");
    }
    let mut said = club.command(ANN, "/summon").said();
    while !club.board().contains("Exchange 4") {
        let (prompt, player) = club.prompt();
        let step = match player {
            BOB if prompt.text().contains("your turn") => club.command(BOB, "/end"),
            ANN if prompt.text().contains("your turn") => {
                club.command(ANN, if said.contains("👾") { "/end" } else { "/summon" })
            }
            _ => club.press_first(),
        };
        said += &step.said();
    }
    assert!(!said.contains("your orders for") && said.matches("Buzz Bomber").count() > 1, "{said}");
}

#[test]
fn an_estimate_for_an_uploaded_fighter_holds_up_no_other_table() {
    let club = Club::with_a_duel();
    club.discord
        .world()
        .uploads
        .insert("cinder.toml".into(), include_bytes!("../cli/captain-cinder.toml").into());
    club.command(GM, "/roster add file:cinder.toml");
    club.command(ANN, "/roster estimate fighter:Cinder").whispers("Only a GM");
    let estimate = club.type_in(GM, "/roster estimate fighter:Cinder duels:8");
    club.command(ANN, "/end").pings(&[BOB]);
    let result = club.outcome(estimate, None).private.unwrap().text();
    assert!(result.contains("of 8 duels against the rest of the roster (95% interval"), "{result}");
}

#[test]
fn the_computer_does_not_repeat_what_was_ruled_bogus() {
    let club = Club::open();
    club.command(
        GM,
        "/match start player1:neobowl player2:bob fighter1:Metal Sonic fighter2:Bowser arena:Battle Pit",
    )
    .says("Building Speed: Move");
    club.command(BOB, "/bogus reason:There is no room to run claim:advantage");
    club.press(GM, "Uphold").says("~~🎯 Building Speed").pings(&[BOB]);
    assert_eq!(club.story().matches("🎯").count(), 1, "{}", club.story());
}
