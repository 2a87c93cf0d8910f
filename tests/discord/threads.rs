//! Matches in threads of their own.

use crate::club::*;

fn enter_the_thread(club: &mut Club) {
    let threads = club.discord.world().threads.clone();
    let (&id, thread) = threads.iter().max_by_key(|&(id, _)| id).unwrap();
    assert_eq!(thread.name, "Metal Sonic v Bowser");
    club.channel = id;
}

#[test]
fn each_match_opens_in_its_own_thread_and_leaves_the_channel_free() {
    let mut club = Club::open();
    club.command(GM, "/setup threads:true").says("a thread of their own");
    club.command(GM, DUEL).pings(&[ANN]);
    club.command(GM, DUEL).pings(&[ANN]);
    club.command(ANN, "/status").whispers("no match in this channel");
    enter_the_thread(&mut club);
    club.command(ANN, "/end").pings(&[BOB]);
    assert_eq!(club.discord.world().threads.len(), 2);
}

#[test]
fn where_no_thread_can_be_opened_the_match_is_played_in_the_channel() {
    let club = Club::open();
    club.discord.world().may_not_open_threads = true;
    club.command(GM, &format!("{DUEL} thread:true")).says("Create Public Threads").pings(&[ANN]);
    club.command(ANN, "/end").pings(&[BOB]);
}

#[test]
fn an_archived_thread_wakes_for_a_nudge_and_for_an_edit() {
    let mut club = Club::open();
    club.command(GM, &format!("{DUEL} thread:true"));
    enter_the_thread(&mut club);
    let archive = || club.discord.world().threads.get_mut(&club.channel).unwrap().is_archived = true;
    archive();
    club.wait(12).pings(&[ANN]);
    // The pinned board's edit is held back for a second.
    club.command(GM, "/gm points target:ann amount:3");
    archive();
    assert!(club.pinned().text().contains("7 fate"));
    assert!(!club.discord.world().threads[&club.channel].is_archived);
}
