//! What Discord does on a bad day, and what a kind stand-in never would.

use std::time::Duration;

use serde_json::json;

use crate::club::*;

/// Its waits for Discord are a twentieth as long, and so is the time between heartbeats.
fn hasty(club: &mut Club) {
    club.discord.world().gateway.heartbeat /= 20;
    let mut command = club.neobowl();
    command.env("NEOBOWL_RIG_HASTE", "20");
    club.spawn(command);
}

fn logged_in(club: &Club, times: u64) {
    club.discord.until("a login", |world| (world.gateway.logins == times).then_some(()));
}

#[test]
fn a_connection_that_stalls_is_given_up_and_one_that_is_only_idle_is_not() {
    let mut club = Club::closed();
    club.discord.world().gateway.stalls = 1;
    hasty(&mut club);
    club.discord.until("four heartbeats", |world| (world.gateway.heartbeats >= 4).then_some(()));
    assert_eq!(club.discord.world().gateway.logins, 1);
    club.command(GM, DUEL);
    club.discord.world().gateway.stalls = 1;
    club.discord.world().gateway.ask_to_reconnect();
    logged_in(&club, 2);
    club.command(ANN, "/end").pings(&[BOB]);
    assert_eq!(club.log().matches("has heard nothing").count(), 2);
}

#[test]
fn an_outage_at_start_up_is_waited_out() {
    let mut club = Club::closed();
    club.discord.world().outages = vec!["/gateway/bot", "/gateway/bot", "/commands", "/commands"];
    hasty(&mut club);
    club.discord.until("the commands", |world| world.commands.first().map(drop));
    club.command(GM, DUEL).pings(&[ANN]);
    assert_eq!(club.log().matches("will try again").count(), 4);
}

#[test]
fn it_serves_while_the_commands_are_being_registered() {
    let mut club = Club::with_a_duel();
    club.kill();
    club.discord.world().held = Some(|_, path| path.ends_with("/commands"));
    club.spawn(club.neobowl());
    logged_in(&club, 2);
    club.press(ANN, "Attack: Fight").pings(&[BOB]);
    assert!(club.discord.world().commands.is_empty());
}

#[test]
fn a_prompt_that_discord_refuses_is_replaced_by_a_plain_one_with_its_buttons() {
    let club = Club::with_a_duel();
    club.discord.world().filtered = Some("harmful.example");
    let attack = club.command(ANN, "/attack skill:Fight narration:See harmful.example");
    attack.says("Discord refused this message").pings(&[BOB]);
    club.command(DAN, "/log").whispers("Discord refused this message");
    club.press(BOB, "Defend with Move");
    club.command(ANN, "/edit text:See here").whispers("");
    assert!(club.story().contains("See here") && club.story().contains("v Move"), "{}", club.story());
}

#[test]
fn if_its_buttons_are_refused_too_whoever_is_asked_is_still_told() {
    let club = Club::with_a_duel();
    club.discord.world().filtered = Some("Defend with");
    let told = club.command(ANN, "/attack skill:Fight");
    told.says("/status").pings(&[BOB]);
    assert!(told.posted.last().unwrap().controls().is_empty());
}

#[test]
fn a_private_thread_is_refused_with_the_remedy_until_the_bot_is_in_it() {
    let mut club = Club::open();
    club.channel = THREAD;
    club.discord.world().private_threads.insert(THREAD, false);
    club.command(GM, DUEL).whispers("Mention me here");
    assert_eq!(club.count("matches"), 0);
    club.discord.world().private_threads.insert(THREAD, true);
    club.command(GM, DUEL).pings(&[ANN]);
}

#[test]
fn a_deleted_channel_ends_its_match_and_a_season_can_play_it_again() {
    for is_announced in [true, false] {
        let mut club = crate::seasons::drawn("");
        club.channel = THREAD;
        club.command(GM, "/season next arena:Battle Ring");
        club.drain();
        club.discord.world().deleted.push(THREAD);
        if is_announced {
            let thread = json!({ "id": THREAD.to_string(), "guild_id": "2", "parent_id": "30", "type": 11 });
            club.discord.world().gateway.tell("THREAD_DELETE", &thread);
        } else {
            club.wait(12);
        }
        club.discord.until("the match to end", |_| (club.count("matches WHERE sealed") == 1).then_some(()));
        assert_eq!(club.count("deadlines"), 0);
        club.channel = CHANNEL;
        assert!(!club.command(ANN, "/waiting").private.unwrap().text().contains("<#31>"));
        club.command(GM, "/season next").says("Match 1 ·");
    }
}

#[test]
fn a_pin_an_edit_or_a_delete_that_hangs_holds_up_no_prompt() {
    let club = Club::open();
    club.discord.world().held = Some(|method, path| method != "POST" && path.contains("/channels/"));
    let pings = || club.discord.world().messages.iter().flat_map(|it| it.pinged.clone()).collect::<Vec<_>>();
    let lines = [(GM, DUEL), (ANN, "/end"), (BOB, "/attack skill:Fight")];
    for (count, (member, line)) in (1..).zip(lines) {
        club.type_in(member, line);
        while pings().len() < count {
            assert!(!club.log().contains("no answer in time"), "the prompt waited for what was held");
            std::thread::sleep(Duration::from_millis(5));
        }
    }
    assert_eq!(pings(), [ANN.id, BOB.id, ANN.id]);
    club.discord.world().held = None;
    club.pinned();
    assert_eq!(club.channel().iter().filter(|it| it.addressee().is_some()).count(), 1);
}

#[test]
fn a_thread_that_is_tried_again_has_one_starter_however_long_that_takes() {
    let club = Club::open();
    club.discord.world().outages = vec!["/threads"];
    let start = club.type_in(GM, &format!("{DUEL} thread:true"));
    club.discord.until("the failure", |_| (club.count("outbox WHERE attempts = 1") == 1).then_some(()));
    club.discord.world().nonces.clear();
    club.outcome(start, None).pings(&[ANN]);
    assert_eq!((club.channel().len(), club.discord.world().threads.len()), (1, 1));
}

#[test]
fn a_clock_that_goes_back_freezes_no_channel() {
    let club = Club::with_a_duel();
    club.set_the_clock_on(5);
    club.discord.world().hiccups = vec![503];
    club.type_in(ANN, "/end");
    club.discord.until("the failure", |_| (club.count("outbox WHERE attempts = 1") == 1).then_some(()));
    club.set_the_clock(Duration::ZERO);
    club.discord.until("the outbox to empty", |_| (club.count("outbox") == 0).then_some(()));
    assert_eq!(club.prompt().1, BOB);
}

#[test]
fn someone_with_a_null_sku_id_can_play_and_is_pinged_once() {
    let club = Club::open();
    club.discord.world().ornamented = vec![ANN.id, BOB.id];
    club.command(GM, DUEL).pings(&[ANN]);
    club.press(ANN, "Attack: Fight").pings(&[BOB]);
    club.press(BOB, "Defend with Move").says("v Move");
    club.drain();
    assert!(!club.log().contains("WARN"), "{}", club.log());
}

#[test]
fn the_label_of_a_suggestion_does_what_its_value_does() {
    let club = Club::with_a_duel();
    let label = |by, line: &str, start: &str| {
        let (label, value) =
            club.suggestions(by, line).into_iter().find(|(label, _)| label.contains(start)).unwrap();
        assert_ne!(label, value);
        line.rsplit_once(':').unwrap().0.to_owned() + ":" + &label
    };
    let aspect = label(ANN, "/advantage aspect:Oil Slick", "Oil Slick");
    let skill = label(ANN, &format!("{aspect} skill:"), "Move");
    club.command(ANN, &format!("{skill} narration:It spreads")).says("Oil Slick");
    assert!(!club.story().contains("· new"));
    club.command(ANN, &label(ANN, "/log match:", "Bowser")).whispers("It spreads");
    club.command(ANN, &label(ANN, "/edit text:It pools which:", "It spreads"));
    assert!(club.story().contains("It pools"));
}
