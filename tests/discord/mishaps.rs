//! Real life in a season: forfeits, no-shows, departures, corrections and undo.

use crate::club::*;
use crate::seasons::{concede, drawn, overview};

const NEXT: &str = "/season next arena:Battle Ring";

#[test]
fn an_undo_takes_back_the_end_of_a_match_and_what_it_did_to_the_season() {
    let mut club = drawn("");
    club.command(GM, "/season result match:2 winner:Kefka");
    club.command(GM, NEXT);
    concede(&club, ANN);
    club.channel = THREAD;
    club.command(GM, "/season next poll:1h").says("Coming up: Match 3");
    club.channel = CHANNEL;
    club.command(GM, "/gm undo").says("it is called off").pings(&[ANN]);
    assert!(overview(&club).contains("1 of 8 matches decided") && club.count("polls WHERE open") == 0);
    concede(&club, BOB);
    assert!(overview(&club).contains("`3` Metal Sonic v Kefka"));
    club.command(GM, "/season result match:3 winner:Kefka");
    club.command(GM, "/gm undo").whispers("The season has moved on");
}

#[test]
fn a_match_that_is_stopped_with_no_winner_can_be_played_again() {
    let club = drawn("");
    club.command(GM, NEXT);
    club.command(GM, "/season next match:1").whispers("Match 1 is under way");
    club.command(GM, "/match end").says("can start it again");
    club.command(GM, NEXT).says("Match 1 ·");
}

#[test]
fn a_correction_shows_what_it_would_void_and_keeps_the_rest() {
    let club = drawn("");
    for (number, winner) in [(1, "Bowser"), (2, "Kefka"), (3, "Kefka")] {
        club.command(GM, &format!("/season result match:{number} winner:{winner}"));
    }
    club.command(GM, "/season result match:3 winner:Kefka").whispers("how things stand already");
    club.command(GM, "/season result match:1 winner:Kefka").whispers("Kefka is not in match 1");
    let preview = club.command(GM, "/season result match:1 winner:Metal Sonic");
    preview.whispers("Match 3, in which Kefka beat Bowser");
    assert!(overview(&club).contains("3 of 8"));
    club.command(GM, "/season result match:4 winner:Ridley");
    club.press(GM, "Void them").whispers("Match 4, in which Ridley beat Metal Sonic");
    club.press(GM, "Void them").says("Metal Sonic goes on to match 3").says("These are void");
    assert!(overview(&club).contains("`3` Metal Sonic v Kefka\n`4` Bowser v Ridley"));
}

#[test]
fn a_corrected_match_keeps_its_story_and_what_was_carried_and_cannot_be_undone() {
    let club = drawn("");
    club.command(GM, NEXT);
    concede(&club, ANN);
    club.command(GM, "/season result match:1 winner:Metal Sonic").says("This corrects");
    club.command(ANN, "/season show fighter:Metal Sonic").whispers("Keeps 5 fate points").whispers("1–0");
    club.command(GM, "/gm undo").whispers("its result is final");
    club.command(ANN, "/log").whispers("Another day");
}

#[test]
fn a_double_no_show_drops_both_and_earns_no_milestone() {
    let club = drawn("");
    club.command(GM, "/season forfeit match:1 everyone:true")
        .says("Metal Sonic and Bowser did not come")
        .says("Bowser drops to match 4");
    club.command(GM, "/season result match:2 winner:Kefka");
    assert!(overview(&club).contains("`4` Metal Sonic v Bowser v Ridley"));
    club.command(DAN, "/season show fighter:Kefka").whispers("`3` Kefka had a bye");
    club.command(ANN, "/season advance").whispers("None of your fighters has anything banked");
}

#[test]
fn someone_who_is_disqualified_in_mid_match_loses_it_and_their_next_opponent_has_a_bye() {
    let club = drawn("");
    club.command(GM, NEXT);
    club.command(GM, "/season withdraw fighter:Bowser as:disq")
        .says("Bowser forfeits")
        .says("Bowser is disqualified");
    club.command(GM, "/season result match:2 winner:Kefka");
    club.command(CAT, "/season show fighter:Ridley").whispers("`4` Ridley had a bye");
    club.command(GM, "/season withdraw fighter:Bowser as:back").says("is back in");
    assert!(overview(&club).contains("`4` Bowser v Ridley"));
}

#[test]
fn a_replacement_takes_over_a_players_fighters_and_their_seat() {
    let club = drawn("");
    club.command(GM, NEXT);
    club.command(GM, "/season replace player:ann with:cat").says("cat takes over Metal Sonic").pings(&[CAT]);
    concede(&club, CAT);
    club.command(GM, "/season result match:2 winner:Kefka");
    // Cat now keeps both, so someone stands in for the second.
    let opening = club.command(GM, "/season next match:4").said();
    assert_eq!(opening.matches("Played by cat").count(), 1, "{opening}");
    assert!(!opening.contains("<@102>"));
}

#[test]
fn a_gm_who_is_playing_cannot_decide_their_own_match() {
    let club = drawn("");
    club.command(GM, "/season assign player:gm fighter:Bowser");
    club.command(GM, NEXT).says("None: the players settle");
    for line in [
        "result match:1 winner:Bowser",
        "forfeit match:1 fighter:Metal Sonic",
        "withdraw fighter:Metal Sonic",
    ] {
        club.command(GM, &format!("/season {line}")).whispers("Ask another GM");
    }
}

#[test]
fn editing_the_roster_after_the_draw_changes_nothing_in_the_season() {
    let club = drawn("");
    let sheet = include_str!("../cli/captain-cinder.toml").replacen("Captain Cinder", "Bowser", 1);
    club.discord.world().uploads.insert("a.toml".into(), sheet.into());
    club.command(GM, "/roster add file:a.toml").whispers("replaces");
    club.command(GM, NEXT).says("King of the Koopas");
}
