//! The audience poll, and the support points that come of it.

use std::time::Duration;

use crate::club::*;
use crate::standin::Message;

const POLL: &str = "/poll open fighter1:Metal Sonic fighter2:Bowser";

fn ballot_saying(club: &Club, words: &str) -> Message {
    let is_it =
        |message: &&Message| message.text().contains("Who should win?") && message.text().contains(words);
    club.drain();
    club.discord.until(words, |world| world.messages.iter().find(is_it).cloned())
}

#[test]
fn a_poll_in_the_audience_channel_splits_the_rounds_pool() {
    let mut club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    assert_eq!(club.command(GM, POLL).posted[0].channel, STANDS);
    club.command(GM, &format!("{DUEL} round:2")).says("starts when poll #1 closes").pings(&[]);
    club.command(ANN, "/attack").whispers("waiting for its poll");

    club.channel = STANDS;
    club.press(CAT, "Bowser").whispers("You voted for Bowser");
    club.press(CAT, "Metal Sonic").whispers("You voted for Metal Sonic");
    club.press(DAN, "Metal Sonic");
    club.press(BOB, "Bowser");
    let ballot = ballot_saying(&club, "33%\n1 vote, worth 2 support points");
    assert!(ballot.text().contains("`████████░░░░` 67%") && !ballot.text().contains("<@"));

    club.channel = CHANNEL;
    club.command(GM, "/poll tally fighter:metal votes:-1").whispers("from 0 to");
    club.command(GM, "/poll tally fighter:metal votes:7").says("added 7 votes");
    // Nine to one over a pool of six is 5.4 to 0.6, and the larger remainder gets the last point.
    club.command(GM, "/poll close")
        .says("5 support points from 9 votes")
        .says("1 support point from 1 vote")
        .pings(&[ANN]);
    assert!(ballot_saying(&club, "Voting has closed").controls().is_empty());
    club.channel = STANDS;
    club.press_on(DAN, &ballot, "Bowser").whispers("has closed");
    club.command(GM, &format!("{DUEL} poll:1")).whispers("no poll here");
}

#[test]
fn a_poll_can_be_limited_to_a_role_and_hide_its_bars() {
    let club = Club::open();
    club.command(GM, &format!("{POLL} role:77 hide_bars:true"));
    club.press(BOB, "Bowser").whispers("Only members with <@&77>");
    club.press(CAT, "Bowser").whispers("You voted");
    assert!(!club.command(GM, "/poll tally fighter:Bowser votes:41").said().contains("41"));
    club.drain();
    club.discord.until("the edit", |world| world.messages.iter().find(|message| message.edits > 0).map(drop));
    assert!(!ballot_saying(&club, "hidden until").text().contains('%'));
    club.command(GM, "/poll close").says("Bowser · 42 votes (41 from elsewhere)");
    club.command(GM, "/match start player1:ann player2:bob poll:#1 round:GC")
        .says("12 support points from 42 votes")
        .says("0 support points");
}

#[test]
fn the_seated_players_can_be_left_out_even_if_they_voted_first() {
    let club = Club::open();
    club.command(GM, &format!("{POLL} exclude_players:true"));
    club.press(ANN, "Metal Sonic").whispers("You voted");
    club.command(GM, DUEL);
    club.press(BOB, "Bowser").whispers("left its players out");
    club.press(CAT, "Bowser");
    club.command(GM, "/poll close")
        .says("0 support points from 0 votes")
        .says("4 support points from 1 vote");
}

#[test]
fn a_poll_belongs_to_one_pairing_and_one_match() {
    let mut club = Club::open();
    club.command(GM, "/poll open fighter1:Bowser fighter2:bowser").whispers("twice");
    club.command(GM, &format!("{POLL} duration:soon")).whispers("not a time");
    club.command(GM, POLL);
    assert_eq!(
        club.suggestions(GM, "/match start poll:bow"),
        [("#1 Metal Sonic v Bowser".to_owned(), "#1".to_owned())]
    );
    club.command(GM, "/match start player1:ann player2:bob fighter1:Ridley poll:1")
        .whispers("belongs to that pairing");
    club.command(GM, "/match start player1:ann player2:bob fighter1:Bowser poll:1")
        .says("bob as Metal Sonic");
    club.channel = THREAD;
    club.command(GM, "/match start player1:cat player2:dan poll:1").whispers("used once");
    club.channel = CHANNEL;
    club.command(GM, "/match end").says("calls off the match");
    club.command(GM, "/match start player1:cat player2:dan poll:1").says("Coming up");
}

#[test]
fn a_poll_closes_on_time_and_starts_its_match_after_a_kill() {
    let mut club = Club::open();
    club.command(GM, &format!("{DUEL} poll:6s")).says("Who should win?");
    ballot_saying(&club, &format!("<t:{}", EPOCH.as_secs() + 6));
    club.press(CAT, "Bowser").whispers("You voted");
    club.restart();

    club.pass(Duration::from_secs(5));
    club.command(ANN, "/status").whispers("poll");
    assert_eq!(club.count("matches"), 0, "it closed early");
    club.pass(Duration::from_secs(1));
    club.discord.until("the first turn", |world| {
        world.messages.iter().find(|message| message.pinged == [ANN.id]).map(drop)
    });
    assert!(club.board().contains("4 fate · 4 support"));
}

#[test]
fn a_gm_who_is_playing_cannot_tally_or_close_their_own_poll() {
    let club = Club::open();
    club.command(GM, &format!("{POLL} duration:18446744073709551615s 1000ms")).whispers("not a time");
    club.command(GM, "/match start player1:gm player2:bob fighter1:Bowser poll:1h").says("Coming up");
    club.command(GM, "/poll tally fighter:Bowser votes:1000").whispers("ask another GM");
    club.command(GM, "/poll close").whispers("ask another GM");
}
