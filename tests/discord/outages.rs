//! Discord misbehaving, and the host stopping the bot. The stand-in fails any test in which an interaction is
//! acknowledged after three seconds, or twice, or never.

use std::time::Duration;

use crate::club::*;

fn said(club: &Club, words: &str) -> usize {
    club.visible(GM).iter().filter(|message| message.text().contains(words)).count()
}

#[test]
fn a_slow_reply_delays_no_other_answer() {
    let club = Club::with_a_duel();
    club.discord.world().lag = Duration::from_millis(3500);
    let first = club.type_in(ANN, "/attack skill:Fight");
    club.command(DAN, "/roll dice:+2").says(" + 2 = ");
    club.outcome(first, None).pings(&[BOB]);
}

#[test]
fn a_post_whose_reply_hangs_is_tried_again_and_appears_once() {
    let club = Club::with_a_duel();
    club.discord.world().hangs = 1;
    club.press(ANN, "Attack: Fight").pings(&[BOB]);
    assert!(club.log().contains("no answer in time"));
    assert_eq!(said(&club, "⚔️"), 1);
}

#[test]
fn each_retry_waits_twice_as_long_as_the_last() {
    let club = Club::with_a_duel();
    club.discord.world().hiccups = vec![503; 4];
    let prompt = club.prompt().0;
    let form = club.tap(ANN, &prompt, "Attack: Fight").response;
    let press = club.send(ANN, 5, filled(&form["data"], ""), Some(prompt.id));
    for (attempts, pause) in (1..).zip([500, 1000, 2000, 4000]) {
        let failed = format!("outbox WHERE attempts = {attempts}");
        club.discord.until("the next failure", |_| (club.count(&failed) == 1).then_some(()));
        assert_eq!(club.count(&format!("{failed} AND due = {}", club.millis() + pause)), 1);
        club.skip_to(&failed);
    }
    club.outcome(press, None).pings(&[BOB]);
}

#[test]
fn a_dropped_gateway_is_resumed_without_a_new_login() {
    let club = Club::with_a_duel();
    for (code, player, next) in [(None, ANN, BOB), (Some(4000), BOB, BOB)] {
        let before = club.discord.world().gateway.resumptions;
        club.discord.world().gateway.cut(code);
        club.discord.until("it to resume", |world| (world.gateway.resumptions > before).then_some(()));
        club.command(player, &format!("/end next:{}", next.name)).asks(next);
    }
    assert_eq!(club.discord.world().gateway.logins, 1);
}

#[test]
fn a_close_code_that_cannot_be_got_over_stops_the_bot_and_says_why() {
    let causes = [
        (4004, "Reset Token"),
        (4010, "4010"),
        (4011, "more shards"),
        (4012, "upgrade"),
        (4013, "for good"),
        (4014, "for good"),
    ];
    for (code, cause) in causes {
        let mut club = Club::open();
        club.discord.world().gateway.cut(Some(code));
        assert!(!club.exit().success());
        assert!(club.log().lines().last().unwrap().contains(cause), "{code}: {}", club.log());
    }
}

#[test]
fn with_few_logins_left_it_waits_before_it_uses_one() {
    let mut club = Club::closed();
    club.discord.world().gateway.logins_left = 50;
    club.spawn(club.neobowl());
    club.until_it_logs("only 50 of today's logins are left, so this one waits 1h");
    club.terminate();
    assert!(club.exit().success());
    assert_eq!(club.discord.world().gateway.logins, 0);
}

#[test]
fn it_starts_as_many_shards_as_discord_asks_for() {
    let mut club = Club::closed();
    club.discord.world().gateway.shards = 2;
    club.launch();
    club.discord.until("the second shard", |world| (world.gateway.logins == 2).then_some(()));
    for (server, channel) in [(2 << 22, 40), (3 << 22, 41)] {
        (club.server, club.channel) = (Some(server), channel);
        club.command(GM, DUEL).pings(&[ANN]);
    }
}

#[test]
fn the_news_of_an_interaction_that_has_expired_is_posted_all_the_same() {
    let club = Club::with_a_duel();
    let lock = club.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let attack = club.type_in(ANN, "/attack skill:Fight");
    club.discord.world().interactions.get_mut(&attack).unwrap().is_expired = true;
    drop(lock);
    club.discord.until("the prompt", |world| (world.messages.last()?.pinged == [BOB.id]).then_some(()));
    club.press(BOB, "Defend with Move").says("v Move");
    assert_eq!(said(&club, "⚔️"), 1);
}

#[test]
fn a_deleted_board_is_posted_and_pinned_again_and_a_deleted_prompt_is_in_status() {
    let club = Club::with_a_duel();
    club.pinned();
    club.discord.world().messages.clear();
    club.command(ANN, "/status");
    club.press(ANN, "End turn");
    assert!(club.pinned().text().contains("Bowser"));
}

#[test]
fn where_posts_cannot_succeed_it_stops_trying_and_the_match_is_kept() {
    for mishap in ["barred", "locked"] {
        let mut club = Club::open();
        club.command(GM, &format!("{DUEL} thread:true"));
        club.channel = *club.discord.world().threads.keys().next().unwrap();
        club.pinned();
        let befall = |it_does: bool| {
            let (mut world, channels) =
                (club.discord.world(), it_does.then_some(club.channel).into_iter().collect());
            match mishap {
                "barred" => world.barred = channels,
                _ => world.threads.get_mut(&club.channel).unwrap().is_locked = it_does,
            }
        };
        befall(true);
        club.wait(12).is_silent();
        // The reminder's post, and the delete of the prompt that it was to replace.
        assert_eq!((club.discord.world().turned_away, club.count("outbox")), (2, 0), "{mishap}");
        assert!(club.log().contains("cannot post in channel"));
        befall(false);
        club.command(ANN, "/end").pings(&[BOB]);
    }
}

#[test]
fn a_player_who_has_left_the_server_can_still_be_replaced() {
    let club = Club::with_a_duel();
    let mut data = club.discord.world().command_data("/gm replace player:ann with:cat", None, &MEMBERS);
    data["resolved"]["users"].as_object_mut().unwrap().remove("102");
    club.outcome(club.send(GM, 2, data, None), None).says("cat takes over Metal Sonic").pings(&[CAT]);
}

#[cfg(unix)]
#[test]
fn sigterm_finishes_the_answer_and_the_post_that_are_in_flight() {
    let mut club = Club::with_a_duel();
    let lock = club.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let attack = club.type_in(ANN, "/attack skill:Fight");
    club.discord.until("the deferral", |world| world.interactions[&attack].is_thinking.then_some(()));
    club.terminate();
    drop(lock);
    assert!(club.exit().success());
    assert_eq!(club.prompt().1, BOB);
}

#[cfg(unix)]
#[test]
fn sigterm_does_not_wait_for_ever_on_a_discord_that_has_gone_quiet() {
    let mut club = Club::with_a_duel();
    club.pinned();
    club.discord.world().black_hole = Some(0);
    let attack = club.type_in(ANN, "/attack skill:Fight");
    club.discord.until("the reply to be lost", |world| world.black_hole.filter(|&lost| lost > 0));
    club.terminate();
    assert!(club.exit().success() && !club.log().contains("no answer in time"));
    club.discord.world().interactions.remove(&attack);
    club.discord.world().black_hole = None;
    club.launch();
    assert_eq!(club.prompt().1, BOB);
}

#[test]
fn no_token_reaches_the_log_however_much_is_logged() {
    let mut club = Club::closed();
    let mut command = club.neobowl();
    command.env("RUST_LOG", "trace");
    club.launch_as(command);
    club.discord.world().hiccups = vec![500];
    club.command(GM, DUEL);
    club.discord.world().gateway.cut(None);
    club.discord.until("it to resume", |world| (world.gateway.resumptions > 0).then_some(()));
    // The club looks for the bot's own token in every test.
    assert!(club.log().contains("DEBUG") && !club.log().contains("token-"), "{}", club.log());
}
