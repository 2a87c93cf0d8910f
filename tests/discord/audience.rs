//! What the audience sees: the poster, ringside, their mentions and the champions.

use crate::club::*;
use crate::seasons::{concede, drawn};
use crate::standin::{Member, Message};

const POLL: &str = "/poll open fighter1:Metal Sonic fighter2:Bowser";

/// The audience channel's messages, oldest first, once every edit has gone out.
fn stands(club: &Club) -> Vec<Message> {
    club.drain();
    let is_there = |it: &&Message| it.channel == STANDS && it.private_to.is_none();
    club.discord.world().messages.iter().filter(is_there).cloned().collect()
}

#[track_caller]
fn the_one_saying(club: &Club, words: &str) -> Message {
    let mut all = stands(club);
    all.retain(|it| it.text().contains(words));
    assert_eq!(all.len(), 1, "{words} in {:#?}", stands(club).iter().map(Message::text).collect::<Vec<_>>());
    all.remove(0)
}

#[track_caller]
fn has(message: &Message, lines: &[&str]) {
    for line in lines {
        assert!(message.text().contains(line), "{line} is not in {}", message.text());
    }
}

fn in_the_stands<T>(club: &mut Club, act: impl FnOnce(&Club) -> T) -> T {
    club.channel = STANDS;
    let outcome = act(club);
    club.channel = CHANNEL;
    outcome
}

fn mentions(club: &Club, member: Member) -> usize {
    stands(club).iter().filter(|it| it.pinged.contains(&member.id)).count()
}

#[test]
fn a_seasons_poster_has_the_round_the_records_the_portraits_and_what_the_votes_are_worth() {
    let mut club = drawn("");
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, "/season result match:1 winner:Bowser");
    club.command(GM, "/season result match:2 winner:Kefka");
    club.command(GM, "/season poll match:4");
    in_the_stands(&mut club, |club| {
        [CAT, DAN, GM].into_iter().for_each(|fan| _ = club.press(fan, "Ridley"));
        club.press(BOB, "Metal Sonic");
        club.press(CAT, "Interview: Ridley").whispers("An interview with Ridley");
        club.press(CAT, "Sheet: Metal Sonic").whispers("Jet Turbine");
    });
    let poster = the_one_saying(&club, "Who should win?");
    has(&poster, &["Match 4 · B-Grade Round 1", "Won 0, lost 1", "share out 4 support points"]);
    has(&poster, &["3 votes, worth 3 support points", "1 vote, worth 1 support point"]);
    assert_eq!(poster.body["attachments"].as_array().unwrap().len(), 2, "each has a portrait");
}

#[test]
fn a_poster_shows_a_wound_that_a_fighter_brings_to_the_match() {
    let club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, "/season create keep:true computer:true");
    for fighter in ["Metal Sonic", "Bowser", "Ridley", "Kefka", "Misery", "Dracula", "Flowey", "GLaDOS"] {
        club.command(GM, &format!("/season enter fighter:{fighter}"));
    }
    club.command(ANN, "/season join fighter:Metal Sonic");
    club.command(BOB, "/season join fighter:Bowser");
    club.command(GM, "/season draw in_order:true");
    club.command(GM, "/season next arena:Battle Pit");
    club.command(GM, "/gm hit target:Bowser shifts:2");
    club.submit(BOB, &club.tap(BOB, &club.with_control(BOB, "Mild"), "Mild"), "Dented Shell");
    concede(&club, ANN);
    club.command(GM, "/season result match:2 winner:Kefka");
    club.command(GM, "/season prolong fighter:Bowser");
    club.command(GM, "/season poll match:5");
    let lines = [
        "Match 5 · Round 2",
        "Fire-Breathing King of the Koopas",
        "Won 1, lost 0",
        "🩹 Dented Shell",
        "share out 6 support",
    ];
    has(&the_one_saying(&club, "Who should win?"), &lines);
}

#[test]
fn outside_a_season_the_poster_counts_past_matches_and_learns_its_round_from_the_match() {
    let club = Club::with_a_duel();
    concede(&club, ANN);
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, &format!("{POLL} hide_bars:true"));
    club.command(GM, "/poll tally fighter:Bowser votes:4321");
    has(
        &the_one_saying(&club, "Who should win?"),
        &["Coming up", "Won 0, lost 1", "Won 1, lost 0", "4 support points in a first round"],
    );
    club.command(GM, &format!("{DUEL} round:3"));
    let poster = the_one_saying(&club, "Who should win?");
    has(&poster, &["Round 3", "share out 8 support points."]);
    assert!(!poster.text().contains("4321") && !poster.text().contains("worth"), "{}", poster.text());
}

#[test]
fn only_those_who_asked_are_mentioned_and_once_for_each_piece_of_news() {
    let mut club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    club.command(CAT, "/follow").whispers("You follow nobody");
    club.command(CAT, "/follow fighter:bowsr").whispers("Bowser");
    club.command(CAT, "/follow fighter:bowser").whispers("You follow Bowser");
    club.command(CAT, "/follow fighter:Metal Sonic");
    club.command(GM, "/follow fighter:Kefka");
    club.command(GM, POLL).pings(&[CAT]);
    in_the_stands(&mut club, |club| {
        club.press(DAN, "Follow Bowser").whispers("You follow Bowser");
        club.press(BOB, "Bowser").whispers("You voted");
    });
    club.restart();
    club.command(GM, DUEL);
    club.command(GM, "/poll close");
    assert_eq!(the_one_saying(&club, "has started").pinged, [CAT.id, DAN.id]);
    club.command(DAN, "/follow").whispers("You follow Bowser.");
    club.press(DAN, "Stop following Bowser").whispers("no longer follow");
    concede(&club, ANN);
    let end = the_one_saying(&club, "is over, in <#30>");
    has(&end, &["Bowser wins!"]);
    assert_eq!([CAT, DAN, GM, ANN, BOB].map(|member| mentions(&club, member)), [3, 1, 0, 0, 0]);

    club.command(CAT, "/forget me").whispers("whom you follow");
    club.press(CAT, "Erase my data");
    club.command(GM, POLL).pings(&[]);
    club.command(GM, "/forget server");
    club.press(GM, "Erase this server's data");
    assert_eq!(club.count("follows") + club.count("live_messages"), 0);
}

#[test]
fn a_crowd_of_followers_is_mentioned_in_as_many_messages_as_it_takes() {
    let club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    let fans = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 250)
                INSERT INTO follows SELECT 2, 'Bowser', 9000000000000000000 + i FROM n";
    club.sql().execute_batch(fans).unwrap();
    assert_eq!(club.command(GM, POLL).pinged().len(), 250);
}

#[test]
fn practice_has_no_ringside_and_mentions_no_follower() {
    let club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    club.command(CAT, "/follow fighter:Bowser");
    club.command(ANN, "/match practice fighter:Bowser");
    concede(&club, ANN);
    assert_eq!(stands(&club).len(), 0);
}

#[test]
fn ringside_has_one_scoreboard_with_a_line_for_each_turning_point_and_no_secret() {
    let mut club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, &format!("{DUEL} poll:1h"));
    in_the_stands(&mut club, |club| club.press(CAT, "Bowser"));
    club.command(GM, "/poll close");
    club.command(GM, "/gm aspect add text:Trapdoor Under the Mat hidden:true");
    has(&the_one_saying(&club, "🥊"), &["Metal Sonic v Bowser", "Live in <#30>", "4 support"]);

    // Ahead by 1, so that 2 for the defence turns it.
    club.roll_a_margin_of(1);
    club.command(BOB, "/invoke aspect:Spiked Shell reason:I spin and give him the spikes");
    while club.prompt().0.control("Stand").is_some() {
        club.press(club.prompt().1, "Stand");
    }
    club.command(GM, "/gm event arm event:Big Head Mode");
    club.command(BOB, "/end");
    club.command(GM, "/gm hit target:Metal Sonic shifts:2");
    club.submit(ANN, &club.tap(ANN, &club.with_control(ANN, "Mild"), "Mild"), "Bent Fin");
    let lines = [
        "With the crowd's support, Bowser escapes",
        "Random Event: Big Head Mode",
        "🩹 Metal Sonic is left with Bent Fin",
    ];
    has(&the_one_saying(&club, "🥊"), &lines);

    concede(&club, ANN);
    has(&the_one_saying(&club, "🥊"), &["Over", "Metal Sonic concedes", "Bowser wins!"]);
    club.command(GM, "/gm undo");
    the_one_saying(&club, "That result is taken back");
    assert!(!the_one_saying(&club, "🥊").text().contains("wins"));
    assert!(stands(&club).iter().all(|it| !it.text().contains("Trapdoor") && it.pinged.is_empty()));
}

#[test]
fn a_second_phase_gets_its_line() {
    let club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    club.command(
        GM,
        "/match start player1:ann player2:bob fighter1:Metal Sonic fighter2:Dracula arena:Battle Pit",
    );
    club.press(BOB, "Dracula");
    club.command(GM, "/gm hit target:Dracula shifts:20");
    has(&the_one_saying(&club, "🥊"), &["🌀 Dracula rises again as"]);
}

#[test]
fn a_stalled_audience_channel_holds_up_no_prompt_and_its_edits_go_out_as_one() {
    let club = Club::open();
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, DUEL);
    club.drain();
    club.discord.world().held = Some(|_, path| path.contains("/channels/32/"));
    for _ in 0..12 {
        let answered = club.press_first();
        assert!(!answered.shown.is_empty());
    }
    assert_eq!(club.count("outbox WHERE channel = 32"), 1);
    club.discord.world().held = None;
    has(&the_one_saying(&club, "🥊"), &["Live in"]);
}

#[test]
fn each_champ_gets_a_card_with_their_road_and_their_prize_after_the_match_that_won_it() {
    let club = drawn("lives:2");
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, "/season result match:1 winner:Bowser");
    club.command(GM, "/season result match:2 winner:Kefka");
    club.command(GM, "/season next arena:Battle Ring");
    concede(&club, DAN);
    let champ = the_one_saying(&club, "Bowser is the A-Grade Champ!");
    has(
        &champ,
        &[
            "Round 1: beat Metal Sonic",
            "A-Grade Final: beat Kefka",
            "A place in the Grand Championship, and a crowning",
        ],
    );
    assert!(
        club.channel().last().unwrap().text().contains("The road there"),
        "it follows the match's last card"
    );

    club.command(GM, "/season result match:4 winner:Ridley");
    club.command(GM, "/season result match:5 winner:Kefka");
    has(
        &the_one_saying(&club, "Kefka is the B-Grade Champ!"),
        &["A-Grade Final: lost to Bowser", "B-Grade Final: beat Ridley"],
    );
    club.command(GM, "/season result match:6 winner:Kefka");
    assert!(
        club.command(DAN, "/season show")
            .private
            .unwrap()
            .text()
            .contains("Bowser v Kefka, with 1 and 1 lives left")
    );
    club.command(GM, "/season result match:6 winner:Bowser")
        .says("Bowser beat Kefka, taking their last life in scene 2");
    has(
        &the_one_saying(&club, "Bowser is the Grand Champion!"),
        &["Grand Championship: beat Kefka", "The trophy", "A royal wedding"],
    );
}
