//! `/undo` and `/edit`.

use crate::club::*;

fn with_no_referee() -> Club {
    let club = Club::open();
    club.command(GM, &format!("{DUEL} refereed:false"));
    club
}

#[test]
fn a_mis_tap_is_taken_back_at_once_by_its_owner_alone() {
    let club = with_no_referee();
    let before = club.board();
    club.command(ANN, "/undo").whispers("no step in this match");
    club.press(ANN, "End turn").pings(&[BOB]);
    club.press(BOB, "Undo").whispers("That is for");
    club.press(ANN, "Undo").asks(ANN).pings(&[]);
    assert_eq!(club.board(), before);
    club.command(ANN, "/move zone:Rubble");
    club.command(ANN, "/attack skill:Shoot");
    (0..2).for_each(|_| _ = club.command(ANN, "/undo"));
    assert_eq!(club.board(), before);
}

#[test]
fn once_someone_else_has_acted_it_asks_the_opponent() {
    let club = with_no_referee();
    let before = club.board();
    club.command(ANN, "/end");
    club.command(BOB, "/move zone:Rubble");
    club.command(ANN, "/undo").says("ends the turn").says("moves to Rubble").pings(&[BOB]);
    club.command(ANN, "/undo").whispers("still waiting");
    club.press(ANN, "Allow").is_silent();
    club.press(BOB, "Refuse");
    assert_ne!(club.board(), before);
    club.command(ANN, "/undo");
    club.press(BOB, "Allow").pings(&[ANN]);
    assert!(club.board() == before && !club.story().contains("Allow"));
}

#[test]
fn once_dice_have_been_shown_it_asks_the_referee() {
    let club = Club::with_a_duel();
    club.command(ANN, "/attack skill:Fight");
    club.press(BOB, "Defend with Move");
    club.command(BOB, "/undo").pings(&[GM]);
    club.press(ANN, "Allow").whispers("for the referee");
    club.press(GM, "Allow").says("~~⚔️ Fight").says("Defend with Move").pings(&[BOB]);
}

#[test]
fn an_author_corrects_or_removes_their_prose_and_the_channel_and_the_story_follow() {
    let club = Club::with_a_duel();
    club.command(ANN, "/attack skill:Fight narration:He chrages.");
    club.press(BOB, "Defend with Move");
    club.command(ANN, "/say text:A spare line.");
    club.command(BOB, "/edit").whispers("nothing here that you could correct");
    club.command(ANN, "/edit").whispers("What do you want to correct?");
    let form = club.tap(ANN, &club.visible(ANN)[0], "He chrages.");
    assert_eq!(form.response["data"]["components"][0]["components"][0]["value"], "He chrages.");
    club.write(ANN, &form, &[("Correct it", "He charges.")]).whispers("Corrected");
    club.command(ANN, "/edit remove:true").whispers("Removed").whispers("A spare line.");
    for told in [club.story(), club.run(&["export"])] {
        assert!(
            told.contains("He charges.") && !told.contains("chrages") && !told.contains("spare"),
            "{told}"
        );
    }
    club.command(GM, "/edit which:charges text:He *charges*.").says("GM gm corrects some prose by ann");
}

#[test]
fn the_wording_of_an_aspect_is_corrected_everywhere_and_in_public() {
    let club = Club::with_a_duel();
    club.command(ANN, "/advantage aspect:Ful Throtle skill:Move target:me");
    while !club.prompt().0.text().contains("your turn, Bowser") {
        club.press_first();
    }
    club.command(ANN, "/edit remove:true").whispers("Only prose can be removed");
    club.command(BOB, "/say text:Is that all?");
    club.command(ANN, "/edit text:Loose Sand").whispers("those words already");
    club.command(ANN, "/edit text:Full Throttle").says("ann corrects “Ful Throtle” to “Full Throttle”");
    club.drain();
    assert_eq!(club.story().matches("Ful Throtle").count(), 1, "{}", club.story());
    assert!(club.board().contains("Full Throttle") && !club.run(&["export"]).contains("Throtle"));
}

#[test]
fn what_is_under_a_bogus_call_cannot_be_changed_until_it_is_settled() {
    let club = Club::with_a_duel();
    club.command(ANN, "/attack skill:Know harm:mental reason:Facts hurt");
    club.command(BOB, "/bogus reason:They do not");
    for by in [ANN, GM] {
        club.command(by, "/edit which:Facts hurt text:Facts sting").whispers("under a bogus call");
    }
    club.press(GM, "Overrule");
    club.command(ANN, "/edit text:Facts sting").says("Facts sting");
}
