//! A season, from its creation to its champion.

use crate::club::*;
use crate::standin::Member;

pub const FIELD: [&str; 4] = ["Metal Sonic", "Bowser", "Ridley", "Kefka"];

/// Drawn in order, with each of ann, bob, cat and dan keeping one. Matches 1 and 2 are the first round.
pub fn drawn(terms: &str) -> Club {
    let club = Club::open();
    club.command(GM, format!("/season create name:Spring Bowl keep:true {terms}").trim());
    for (fighter, player) in FIELD.into_iter().zip([ANN, BOB, CAT, DAN]) {
        club.command(GM, &format!("/season enter fighter:{fighter}"));
        club.command(player, &format!("/season join fighter:{fighter}")).whispers(fighter);
    }
    club.command(GM, "/season draw in_order:true").says("The draw is made");
    club
}

pub fn concede(club: &Club, player: Member) -> Outcome {
    club.command(player, "/concede narration:Another day");
    club.press(player, "Concede")
}

pub fn overview(club: &Club) -> String {
    club.command(DAN, "/season show").private.unwrap().text()
}

#[test]
fn a_small_season_runs_to_a_champion_with_a_poll_a_milestone_a_reset_a_correction_and_a_restart() {
    // With two lives: 3 is the A-Grade final, 4 and 5 the B-Grade, and 6 the Grand Championship.
    let mut club = drawn("lives:2");
    club.command(GM, "/season poll match:1").says("Who should win?");
    club.press(CAT, "Bowser");
    club.command(GM, "/season next arena:Battle Ring").says("starts when poll #1 closes");
    club.command(GM, "/poll close")
        .says("Match 1 · Round 1")
        .says("4 support points from 1 vote")
        .pings(&[ANN]);
    concede(&club, ANN).says("Bowser wins").says("Metal Sonic drops to match 4").says("Earns a milestone");

    club.press(BOB, "Advance Metal Sonic").whispers("That is for <@102>");
    club.press(ANN, "Advance Metal Sonic");
    club.press(ANN, "Rewrite an aspect");
    let form = club.press(ANN, "Jet Turbine");
    club.submit(ANN, &form, "Twin Turbines Now").says("as Twin Turbines Now");

    club.command(GM, "/season result match:2 winner:Kefka").says("Kefka beat Ridley");
    club.command(GM, "/season next arena:Battle Ring").says("Match 3 · Round 2");
    club.restart();
    club.command(GM, "/season result match:2 winner:Ridley")
        .whispers("Match 3, Bowser v Kefka, which is being played");
    club.press(GM, "Void them").says("This corrects its earlier result").says("The match is stopped");

    club.command(GM, "/season next arena:Battle Ring").says("Match 3").says("Ridley");
    concede(&club, CAT).says("Bowser is the 👑 A-Grade Champ").says("Earns a crowning");
    club.command(GM, "/season next arena:Battle Ring").says("Match 4 · B-Grade Round 1");
    club.command(ANN, "/sheet").whispers("Twin Turbines Now");
    concede(&club, DAN).says("Kefka is out of the season");
    club.command(GM, "/season forfeit match:5 fighter:Ridley").says("Metal Sonic won, as Ridley forfeited");

    club.command(GM, "/season next arena:Battle Ring")
        .says("Match 6 · Grand Championship")
        .says("6 support points");
    concede(&club, BOB).says("Bracket reset").asks(BOB);
    club.restart();
    club.command(BOB, "/waiting").whispers("Start the next scene");
    club.press(BOB, "Start the next scene").says("Match 6, scene 2");
    concede(&club, BOB).says("Metal Sonic is the Grand Champion");

    club.command(CAT, "/season show").whispers("Metal Sonic is the Grand Champion");
    let standings = club.press(CAT, "Standings");
    standings
        .whispers("` 1` Metal Sonic 👑 4–1 · Grand Champion\n` 2` Bowser 👑 2–2 · out in Grand Championship");
    club.press(CAT, "Ridley").whispers("`2` Ridley beat Kefka (entered by a GM)");
    club.command(GM, "/season next").whispers("Every match has been decided");
    club.command(GM, "/season end").says("has ended");
    club.command(GM, "/gm undo").whispers("its result is final");
}

#[test]
fn a_whole_round_opens_in_threads_and_its_players_are_dealt_evenly() {
    let club = Club::open();
    club.command(GM, "/season create");
    club.command(GM, "/season enter").whispers("24 fighters");
    club.command(GM, "/season draw").says("0 of 60 matches decided");
    club.press(ANN, "Sign up").whispers("You are signed up");
    club.command(GM, "/season round").whispers("needs 2 different players, and the season has 1");
    [BOB, CAT, DAN].into_iter().for_each(|player| _ = club.press(player, "Sign up"));
    club.command(GM, "/season round");
    assert_eq!(club.discord.world().threads.len(), 12);
    assert_eq!(club.count("(SELECT 1 FROM seats GROUP BY match_id HAVING count(DISTINCT user) = 2)"), 12);
    assert_eq!(club.count("(SELECT 1 FROM seats GROUP BY user HAVING count(*) = 6)"), 4);
    club.command(GM, "/season next").whispers("No match is ready");
    club.command(GM, "/season next match:13").whispers("not all known yet");
    let pinned = club.pinned();
    assert!(
        pinned.text().contains("Under way")
            && pinned.attachment()["description"].as_str().unwrap().contains("Winner of 1")
    );
}

#[test]
fn the_polls_of_a_round_open_together_and_each_match_waits_for_its_own() {
    let club = drawn("");
    assert_eq!(club.command(GM, "/season poll duration:2h").said().matches("Who should win?").count(), 2);
    club.command(GM, "/season poll match:1").whispers("has had its poll");
    club.command(GM, &format!("{DUEL} poll:1")).whispers("Another match is waiting for that poll");
    club.command(GM, "/season round").says("starts when poll #2 closes").pings(&[]);
    club.wait(2);
    club.discord.until("both to start", |_| (club.count("matches") == 2).then_some(()));
}

#[test]
fn only_a_gm_runs_it_and_each_mistake_is_named() {
    let mut club = Club::open();
    club.command(ANN, "/season show").whispers("has no season");
    club.command(ANN, "/season create").whispers("Only a GM");
    club.command(GM, "/season create lives:4").whispers("from 1 to 3");
    club.command(GM, "/season create");
    club.command(GM, "/season create").whispers("one season at a time");
    club.command(GM, "/season enter fighter:Bowser");
    club.command(GM, "/season draw").whispers("3 to 64 fighters, and that makes 1");
    club.command(GM, "/season next").whispers("draw has not been made");
    club.command(ANN, "/season join fighter:Bowser").whispers("dealt a fighter for each match");
    club.command(GM, "/season enter");
    club.command(GM, "/season remove fighter:Kefka").whispers("23 fighters");
    club.command(GM, "/season draw");
    club.command(GM, "/season enter fighter:Kefka").whispers("the field is fixed");
    club.command(GM, "/season result match:99 winner:Bowser").whispers("from 1 to");
    club.command(GM, "/season forfeit match:1").whispers("Name the `fighter`");
    assert_eq!(club.suggestions(GM, "/season result match:1 winner:").len(), 2);
    club.command(GM, "/season end").whispers("no champion yet");
    let confirm = club.with_control(GM, "End the season");
    club.press_on(ANN, &confirm, "End the season").whispers("Only a GM");
    club.server = Some(3);
    club.press_on(GM, &confirm, "End the season").whispers("has no season");
}

#[test]
fn every_page_of_the_largest_season_fits() {
    let club = Club::open();
    let sheet = include_str!("../cli/captain-cinder.toml");
    for nth in 0..40 {
        club.discord.world().uploads.insert(
            "a.toml".into(),
            sheet.replacen("Captain Cinder", &format!("{nth:02} {}", "W_".repeat(28)), 1).into(),
        );
        club.command(GM, "/roster add file:a.toml").whispers("is added");
    }
    club.command(GM, "/season create");
    club.command(GM, "/season enter").whispers("64 fighters");
    club.command(GM, "/season draw");
    club.command(ANN, "/season show");
    for page in ["A-Grade", "B-Grade", "C-Grade", "Championship", "Standings"] {
        club.press(ANN, page).whispers(page);
    }
    assert_eq!(club.visible(ANN)[0].controls().len(), 64 + 5);
}

#[test]
fn a_change_that_the_rules_would_now_refuse_stands_until_it_is_no_longer_earned() {
    let mut club = drawn("");
    club.command(GM, "/season result match:1 winner:Bowser");
    club.command(ANN, "/season advance");
    club.press(ANN, "Rewrite an aspect");
    let form = club.press(ANN, "Jet Turbine");
    club.submit(ANN, &form, "Twin Turbines Now").says("as Twin Turbines Now");

    // With this cap, no change to the sheet would pass.
    let stricter = "UPDATE content SET body = json_replace(body, '$.data.Fate.Ruleset.build.skill_cap', 1)";
    club.sql().execute_batch(stricter).unwrap();
    club.restart();
    let record = |club: &Club| club.command(ANN, "/season show fighter:Metal Sonic").private.unwrap().text();
    assert!(record(&club).contains("Twin Turbines Now"));
    club.command(GM, "/season result match:2 winner:Kefka");
    assert!(record(&club).contains("Twin Turbines Now"));

    club.command(GM, "/season forfeit match:1 fighter:Metal Sonic");
    club.press(GM, "Void");
    assert!(!record(&club).contains("Twin Turbines Now"));
}
