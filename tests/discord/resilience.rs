//! Crashes, races and a Discord that does not cooperate.

use crate::club::*;

#[test]
fn of_two_simultaneous_clicks_one_counts() {
    let club = Club::with_a_duel();
    club.command(ANN, "/attack skill:Fight");
    let (prompt, _) = club.prompt();
    let forms = ["Defend with Move", "Defend with Fight"].map(|label| club.tap(BOB, &prompt, label).response);
    let clicks = forms.map(|form| club.send(BOB, 5, filled(&form["data"], ""), Some(prompt.id)));
    let outcomes = clicks.map(|click| club.outcome(click, None));

    let stale: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.private.as_ref()).collect();
    assert!(stale.len() == 1 && stale[0].text().contains("play has moved on"), "{outcomes:#?}");
    assert_eq!(club.visible(GM).iter().filter(|message| message.text().contains("` ")).count(), 1);
    assert_eq!(club.count("steps"), 3);
}

#[test]
fn the_same_buttons_work_after_a_kill_at_every_prompt_of_an_attack() {
    let mut club = Club::with_a_duel();
    club.restart();
    club.press(ANN, "Attack: Fight").pings(&[BOB]);
    club.restart();
    club.press(BOB, "Defend with Move");
    club.command(GM, "/gm bonus helping:ann amount:7");
    while club.prompt().0.control("Stand").is_some() {
        club.restart();
        club.press(club.prompt().1, "Stand");
    }
    club.restart();
    let (prompt, _) = club.prompt();
    let (costly, _) = prompt.controls().into_iter().find(|(label, _)| label.contains("consequence")).unwrap();
    let form = club.press(BOB, &costly);
    club.restart();
    club.submit(BOB, &form, "Dented Shell").says("is left with Dented Shell").says("your turn").pings(&[]);
    assert_eq!(club.visible(GM).iter().filter(|message| message.text().contains("⚔️")).count(), 1);
}

#[test]
fn a_step_that_was_committed_but_never_shown_is_posted_after_a_kill() {
    let mut club = Club::with_a_duel();
    club.discord.world().black_hole = Some(0);
    let attack = club.type_in(ANN, "/attack skill:Fight");
    club.discord.until("the reply to be lost", |world| world.black_hole.filter(|&lost| lost > 0));
    club.kill();
    let event = club.discord.world().interactions.remove(&attack).unwrap().event;
    club.discord.world().black_hole = None;

    club.launch();
    assert_eq!(club.prompt().1, BOB);
    club.discord.world().gateway.deliver(&event);
    club.press(BOB, "Defend with Move").says("v Move");
    assert_eq!(club.count("steps"), 3, "the redelivered attack changed nothing");
}

#[test]
fn a_redelivered_interaction_changes_nothing() {
    let club = Club::with_a_duel();
    let gift = club.command(GM, "/gm points target:ann amount:1").interaction;
    let event = club.discord.world().interactions[&gift].event.clone();
    club.discord.world().gateway.deliver(&event);
    club.command(GM, "/gm points target:ann amount:1").says("has 6");
}

#[test]
fn posts_are_retried_in_order_when_discord_stumbles() {
    let club = Club::open();
    club.discord.world().hiccups = vec![429, 500];
    let posted = club.command(GM, DUEL).posted;
    assert!(
        posted.len() == 3
            && posted[0].text().contains("Round 1")
            && posted[1].pinned
            && posted[2].pinged == [ANN.id],
        "{posted:#?}"
    );
}

#[test]
fn a_slow_commit_is_deferred_and_its_ping_still_comes_in_a_new_message() {
    let club = Club::with_a_duel();
    let lock = rusqlite::Connection::open(club.database()).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(club.command(ANN, "/declare aspect:loose").opens_a_form(), "a form is never deferred");
    let attack = club.type_in(ANN, "/attack skill:Fight");
    club.discord.until("the deferral", |world| world.interactions[&attack].is_thinking.then_some(()));
    drop(lock);
    club.outcome(attack, None).says("⚔️").pings(&[BOB]);
}

#[test]
fn editing_a_file_does_not_alter_a_running_match() {
    let mut club = Club::with_a_duel();
    let folder = club.folder.path().join("content/rulesets");
    std::fs::create_dir_all(&folder).unwrap();
    let rules = include_str!("../../rulesets/neo-mushroom-bowl.toml")
        .replace("passive_difficulty = 2", "passive_difficulty = 4");
    std::fs::write(folder.join("neo-mushroom-bowl.toml"), rules).unwrap();
    club.restart();
    assert!(club.board().contains("against Fair (+2)"));
    club.channel = THREAD;
    club.command(GM, DUEL).says("against Great (+4)");
    assert_eq!(
        club.count("content"),
        6,
        "two rulesets, and one copy of the arena, the event table and each sheet"
    );
}
