//! Reminders and deadlines, with the bot's clock put forward.

use crate::club::*;

#[test]
fn a_nudge_comes_after_12_hours_and_the_referee_is_told_after_48() {
    let club = Club::with_a_duel();
    club.wait(11).is_silent();
    club.wait(1).says("your turn, Metal Sonic").says("Attack: Fight").pings(&[ANN]);
    club.wait(35).is_silent();
    club.wait(1).says("ann has missed the deadline").pings(&[GM]);
    club.press(BOB, "Play the default").whispers("for the referee to decide");
    club.press(GM, "Play the default").says("Metal Sonic is skipped").pings(&[BOB]);
}

#[test]
fn an_answer_stops_the_clock_and_a_late_one_still_counts() {
    let club = Club::with_a_duel();
    club.wait(11);
    club.command(ANN, "/end");
    club.wait(11).is_silent();
    let notice = club.wait(37).pings(&[GM]).posted[0].clone();
    club.command(BOB, "/end").pings(&[ANN]);
    assert!(!club.story().contains("Play the default"));
    club.press_on(GM, &notice, "Play the default").whispers("no longer overdue");
}

#[test]
fn a_deadline_that_passed_while_the_bot_was_down_is_met_once() {
    let mut club = Club::with_a_duel();
    club.kill();
    let before = club.visible(GM).len();
    club.wait(50);
    club.launch();
    club.restart();
    assert_eq!(club.visible(GM).len(), before + 1);
    assert_eq!(club.prompt().1, GM);
}

#[test]
fn the_default_defends_stands_absorbs_and_accepts_and_spends_no_point() {
    let club = Club::open();
    club.command(GM, "/setup overdue:default deadline:2h nudge:off")
        .says("After 2 hours, the default is played");
    club.command(GM, DUEL);
    let purse = || club.board().lines().find(|line| line.starts_with("bob ·")).unwrap().to_owned();
    let before = purse();
    club.roll_a_hit();
    club.wait(2).says("The deadline has passed").says("Bowser is skipped");
    assert_eq!(purse(), before);
    club.command(GM, "/match end");
    club.command(GM, DUEL);
    club.command(GM, "/compel target:ann aspect:Loose Sand complication:The floor gives way").pings(&[ANN]);
    club.wait(2).says("accepts the compel").says("ends the turn without acting");
    club.command(BOB, "/attack skill:Fight");
    club.wait(2).says("Metal Sonic is skipped").says("v Move");
    assert!(club.command(DAN, "/log format:md").download().contains("Deadline: Metal Sonic is skipped"));
}

#[test]
fn three_misses_running_offer_a_forfeit_or_a_replacement() {
    for (remedy, result) in
        [("Have them forfeit", "Bowser wins"), ("Let the computer play", "Computer takes over")]
    {
        let club = Club::open();
        club.command(GM, &format!("{DUEL} overdue:default nudge:off"));
        for _ in 0..2 {
            assert!(!club.wait(48).said().contains("forfeit"));
            club.command(BOB, "/end");
        }
        club.wait(48).says("3 deadlines running").says("/gm replace").pings(&[BOB, GM]);
        club.press(GM, remedy).says(result);
    }
}

#[test]
fn playing_by_hand_starts_the_count_of_misses_again() {
    let club = Club::open();
    club.command(GM, &format!("{DUEL} overdue:default nudge:off"));
    for is_present in [false, false, true, false, false] {
        let turn = if is_present { club.command(ANN, "/end") } else { club.wait(48) };
        turn.pings(&[BOB]);
        club.command(BOB, "/end");
    }
}

#[test]
fn with_no_referee_the_opponent_is_told() {
    let club = Club::open();
    club.command(GM, &format!("{DUEL} refereed:false"));
    club.wait(48).pings(&[BOB]);
    club.press(ANN, "Play the default").whispers("for the other players");
    club.press(BOB, "Play the default").says("bob moves play on");
}

#[test]
fn a_muted_player_gets_no_nudge_and_still_has_a_deadline() {
    let club = Club::with_a_duel();
    club.wait(12);
    club.press(ANN, "Mute reminders").whispers("⬜ Reminders");
    club.command(ANN, "/end");
    club.command(BOB, "/end");
    club.wait(12).is_silent();
    club.wait(36).pings(&[GM]);
}

#[test]
fn the_clock_of_someone_who_is_away_starts_when_they_are_back() {
    let club = Club::with_a_duel();
    club.command(ANN, "/away until:whenever").whispers("not a time");
    club.command(ANN, "/away until:5/1").whispers("ambiguous");
    club.command(ANN, "/away until:1999-01-31").whispers("has gone by");
    club.command(ANN, "/away until:5d").says("ann is away").pings(&[]);
    club.wait(5 * 24 + 11).is_silent();
    club.wait(1).pings(&[ANN]);
    let date = humantime::format_rfc3339(club.now() + std::time::Duration::from_hours(72)).to_string();
    club.command(BOB, &format!("/away until:{}", &date[..10])).whispers("You are away");
    club.command(ANN, "/end").says("bob is away");
    club.wait(60).is_silent();
    club.command(BOB, "/away until:back").whispers("You are back");
    club.wait(12).pings(&[BOB]);
}

#[test]
fn a_time_of_day_is_read_in_the_members_own_time_zone() {
    let club = Club::with_a_duel();
    let later = club.now() + std::time::Duration::from_hours(72);
    let date = &humantime::format_rfc3339(later).to_string()[..10];
    let noon = humantime::parse_rfc3339(&format!("{date}T12:00:00Z")).unwrap();
    let stamp = |hours: u64| {
        format!("<t:{}:", noon.duration_since(std::time::UNIX_EPOCH).unwrap().as_secs() - hours * 3600)
    };
    let away = format!("/away until:{date} 12:00");
    club.command(BOB, &away).whispers(&stamp(0)).whispers("UTC");
    club.command(BOB, "/orders timezone:Tokyo").whispers("Asia/Tokyo");
    club.command(BOB, &away).whispers(&stamp(9));
    club.command(BOB, "/orders timezone:Atlantis").whispers("time zone");
}

#[test]
fn a_gm_changes_the_pace_of_a_running_match() {
    let club = Club::with_a_duel();
    club.command(ANN, "/match pace deadline:1h").whispers("Only a GM");
    club.command(GM, "/match pace nudge:3d").whispers("before the deadline, which is 48 hours");
    club.command(GM, "/match pace deadline:soon").whispers("not a length of time that `deadline` takes");
    club.wait(10);
    club.command(GM, "/match pace nudge:1h deadline:3h").says("A reminder after 1 hour. After 3 hours");
    club.wait(1).pings(&[ANN]);
    club.wait(2).pings(&[GM]);
}

#[test]
fn waiting_lists_my_questions_and_challenges_with_links() {
    let mut club = Club::with_a_duel();
    club.channel = THREAD;
    club.command(CAT, "/match challenge opponent:ann");
    club.channel = STANDS;
    let listed = club.command(ANN, "/waiting");
    listed.whispers("Act as Metal Sonic, due <t:").whispers("https://discord.com/channels/2/30");
    listed.whispers("Answer cat\nhttps://discord.com/channels/2/31");
    club.command(BOB, "/waiting").whispers("Nothing on this server");
    club.server = Some(3);
    club.command(ANN, "/waiting").whispers("Nothing on this server");
}
