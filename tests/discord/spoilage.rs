//! A database that is full, locked, damaged, too new or in use, and a match whose state makes the bot panic.

use std::fs;

use crate::club::*;

/// A duel whose bot has stopped, and whose log has been written into the file.
fn at_rest() -> Club {
    let mut club = Club::with_a_duel();
    club.kill();
    club.sql().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    club
}

#[track_caller]
fn is_refused_untouched(club: &Club, cause: &str) {
    let before = fs::read(club.database()).unwrap();
    for subcommand in ["serve", "doctor", "backup"] {
        let said = fails(club.neobowl().arg(subcommand));
        assert!(said.contains(cause) && said.contains("neobowl.db"), "{subcommand}: {said}");
    }
    assert!(fs::read(club.database()).unwrap() == before);
}

#[test]
fn a_damaged_database_is_refused_untouched() {
    let club = at_rest();
    let whole = fs::read(club.database()).unwrap();
    let (mut scribbled, middle) = (whole.clone(), whole.len() / 8192 * 4096);
    scribbled[middle..].fill(0xab);
    for damaged in [&scribbled[..], &whole[..middle], &whole[7..]] {
        fs::write(club.database(), damaged).unwrap();
        is_refused_untouched(&club, "`neobowl restore`");
    }
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let club = at_rest();
    club.sql().execute_batch("PRAGMA user_version = 99").unwrap();
    is_refused_untouched(&club, "a newer release");
}

#[test]
fn a_second_bot_on_the_same_file_is_refused_and_the_first_carries_on() {
    let club = Club::with_a_duel();
    assert!(fails(club.neobowl().arg("serve")).contains("another neobowl is serving from it"));
    club.command(ANN, "/end").pings(&[BOB]);
    assert_eq!(club.discord.world().gateway.logins, 1);
}

#[test]
fn while_another_program_has_it_locked_a_step_is_refused_and_its_words_handed_back() {
    let club = Club::with_a_duel();
    club.pinned();
    let lock = club.sql();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    club.command(ANN, "/attack skill:Fight narration:A blue streak")
        .whispers("nothing was changed")
        .whispers("A blue streak");
    assert!(club.log().contains("Close the other program") && club.board().contains("Metal Sonic"));
    drop(lock);
    club.command(ANN, "/attack skill:Fight").pings(&[BOB]);
}

/// A limit on the size of files stands in for the end of the disk.
#[cfg(unix)]
#[test]
fn on_a_full_disk_a_step_is_refused_and_none_that_was_accepted_is_lost() {
    let mut club = at_rest();
    let (usual, mut cramped) = (club.neobowl(), std::process::Command::new("/bin/sh"));
    cramped.args(["-c", "trap '' XFSZ; ulimit -f 1200; exec \"$0\""]).arg(usual.get_program());
    cramped.env_clear().envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    cramped.current_dir(club.folder.path());
    club.launch_as(cramped);
    let is_accepted = |_: &usize| {
        let id = club.type_in(ANN, "/say text:Engines whine");
        let response = club.discord.until("an answer", |world| world.interactions[&id].response.clone());
        !response.to_string().contains("nothing was changed")
    };
    let accepted = (0..500).take_while(is_accepted).count();
    assert!((1..500).contains(&accepted) && club.log().contains("Free some space"), "{}", club.log());
    club.restart();
    assert_eq!(club.count("steps"), 1 + accepted as i64);
    club.command(ANN, "/end").pings(&[BOB]);
}

#[test]
fn a_panic_in_one_match_answers_its_user_and_harms_no_other() {
    let mut club = Club::with_a_duel();
    let nobodys_turn = "UPDATE steps SET state = json_set(state, '$.data.Fate.scene.turn.active', 99)";
    club.sql().execute_batch(nobodys_turn).unwrap();
    club.command(ANN, "/attack skill:Fight").whispers("went wrong on my side");
    club.until_it_logs("panicked");
    club.channel = THREAD;
    club.command(GM, DUEL).pings(&[ANN]);
    club.command(ANN, "/end").pings(&[BOB]);
    // The broken match's reminder falls due first.
    club.set_the_clock_on(12);
    club.discord.until("the reminder", |world| {
        (world.messages.iter().chain(&world.gone).filter(|it| it.pinged == [BOB.id]).count() == 2)
            .then_some(())
    });
    club.kill();
    fs::remove_file(club.folder.path().join("log")).unwrap();
}

#[test]
fn a_board_that_cannot_be_worded_is_dropped_and_does_not_hold_up_its_channel() {
    let mut club = at_rest();
    let (here, gone) = (club.channel, 99);
    let spoil = format!(
        "UPDATE steps SET state = json_set(state, '$.data.Fate.scene.turn.active', 99);
         INSERT INTO outbox (channel, origin, made, due, card)
         SELECT {here}, {here}, 0, 0, json_object('format', 1, 'data', json_object('Board', id))
         FROM (SELECT id FROM matches UNION SELECT {gone})"
    );
    club.sql().execute_batch(&spoil).unwrap();
    club.launch();
    club.until_it_logs("panicked");
    club.command(GM, "/poll open fighter1:Bowser fighter2:Ridley").says("Who should win?");
    assert_eq!(club.count("outbox WHERE NOT edit"), 0);
    club.kill();
    fs::remove_file(club.folder.path().join("log")).unwrap();
}

#[test]
fn a_value_in_a_newer_format_says_so_and_is_kept() {
    let mut club = at_rest();
    let newer = r#"'{"format": 99, "data": {"Rhyme": 1}}'"#;
    let spoil = format!(
        "UPDATE steps SET state = {newer};
         INSERT INTO outbox (channel, origin, made, due, card) VALUES ({STANDS}, {STANDS}, 0, 0, {newer})"
    );
    club.sql().execute_batch(&spoil).unwrap();
    assert!(fails(club.neobowl().arg("export")).contains("a newer release of neobowl wrote it"));
    club.launch_as(club.neobowl());
    club.until_it_logs("a newer release");
    let id = club.type_in(ANN, "/end");
    let reply = club.discord.until("an answer", |world| world.interactions[&id].response.clone());
    assert!(reply.to_string().contains("A newer version of me saved this"), "{reply}");
    assert_eq!(club.count(&format!("outbox WHERE channel = {STANDS}")), 1);
}

#[test]
fn a_missing_npc_sheet_is_an_error_that_autocomplete_logs() {
    let club = Club::open();
    club.command(GM, "/match start player1:ann player2:bob ruleset:fate-core sides:party");
    club.command(GM, "/gm npc npc:Hired Muscle").says("Hired Muscle");
    club.drain();
    club.sql().execute_batch("DELETE FROM pins WHERE place = (SELECT max(place) FROM pins)").unwrap();
    assert_eq!(club.suggestions(GM, "/gm stress target:"), []);
    assert!(club.log().contains("a stored match is incomplete"));
    club.command(ANN, "/status").whispers("went wrong on my side");
}
