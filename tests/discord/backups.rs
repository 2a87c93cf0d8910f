//! Backups, restoring one, and what a finished match keeps.

use std::fs;

use crate::club::*;

fn backups(club: &Club) -> Vec<String> {
    let entries = fs::read_dir(club.folder.path().join("neobowl.db.backups")).into_iter().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.contains("partial"));
    names.sort();
    names
}

#[test]
fn a_backup_made_in_mid_attack_is_restored_and_its_buttons_work() {
    let mut club = Club::with_a_duel();
    club.command(ANN, "/attack skill:Fight");
    let (defence, board) = (club.prompt().0, club.board());
    assert_eq!(club.run(&["backup", "copy.db"]), "copy.db\n");
    assert!(fails(club.neobowl().args(["backup", "copy.db"])).contains("there is a file of that name"));
    club.command(GM, "/match end");
    assert!(fails(club.neobowl().args(["restore", "copy.db"])).contains("another neobowl is serving"));

    club.kill();
    let said = club.run(&["restore", "copy.db"]);
    let aside = said.trim_end().trim_end_matches('.').rsplit(' ').next().unwrap();
    let steps =
        rusqlite::Connection::open(aside)
            .unwrap()
            .query_row("SELECT count(*) FROM steps", [], |row| row.get(0));
    assert_eq!(steps, Ok(3), "what was replaced is whole");
    club.launch();
    assert!(
        club.board()
            .lines()
            .map(|line| if line.starts_with('~') { &line[4..] } else { line })
            .eq(board.lines())
    );
    club.press_on(BOB, &defence, "Defend with Move").says("v Move");
}

#[test]
fn only_a_sound_backup_is_restored() {
    let mut club = Club::with_a_duel();
    club.kill();
    fs::write(club.folder.path().join("notes.txt"), "not a database, ".repeat(99)).unwrap();
    for file in ["notes.txt", "missing.db"] {
        assert!(fails(club.neobowl().args(["restore", file])).contains(file));
    }
    assert_eq!(club.count("steps"), 1);
}

#[test]
fn backups_come_on_a_schedule_and_only_the_latest_are_kept() {
    let mut club = Club::closed();
    let mut command = club.neobowl();
    command.env_remove("NEOBOWL_BACKUP_EVERY").env("NEOBOWL_BACKUP_KEEP", "2");
    club.launch_as(command);
    let mut made = vec![club.discord.until("the first", |_| backups(&club).pop())];
    fs::write(club.folder.path().join("neobowl.db.backups/mine.db"), "").unwrap();
    for _ in 0..3 {
        club.wait(24);
        made.push(
            club.discord.until("the next", |_| backups(&club).pop().filter(|latest| !made.contains(latest))),
        );
    }
    club.discord
        .until("the oldest to go", |_| (backups(&club) == ["mine.db", &made[2], &made[3]]).then_some(()));
}

#[test]
fn after_30_days_a_finished_match_keeps_its_story_and_drops_its_undo_history() {
    let club = Club::with_a_duel();
    club.command(ANN, "/advantage aspect:Oil Slick skill:Move narration:A black puddle spreads");
    (0..8).for_each(|_| _ = club.press_first());
    club.command(GM, "/match end winner:ann");
    let story = club.run(&["export", "--format", "json"]);
    club.wait(29 * 24);
    club.discord.until("the day's tidying", |_| (club.count("requests") == 0).then_some(()));
    assert_eq!(club.count("steps WHERE ifnull(state, packed) IS NULL"), 0);
    club.wait(25);
    club.discord.until("it to be archived", |_| (club.count("matches WHERE archived") == 1).then_some(()));
    assert_eq!(club.count("steps WHERE ifnull(state, packed) IS NOT NULL"), 2);
    assert_eq!(club.run(&["export", "--format", "json"]), story);
    club.command(GM, "/gm undo").whispers("result is final");
}

fn restore(club: &mut Club) {
    club.kill();
    club.set_the_clock_on(1);
    club.run(&["restore", "copy.db"]);
    club.launch();
}

#[test]
fn a_ballot_from_after_the_backup_votes_in_no_later_poll() {
    let mut club = Club::open();
    club.command(GM, "/poll open fighter1:Flowey fighter2:Dracula");
    club.run(&["backup", "copy.db"]);
    let kept = club.with_control(CAT, "Flowey");
    for fighter in ["Bowser", "Kefka"] {
        club.command(GM, &format!("/poll open fighter1:{fighter} fighter2:Ridley"));
        restore(&mut club);
    }
    club.command(GM, "/poll open fighter1:Sephiroth fighter2:Ridley");
    for lost in ["Bowser", "Kefka"] {
        club.press(CAT, lost).whispers("put back to a backup");
    }
    assert_eq!(club.count("votes"), 0);
    club.press(CAT, "Sephiroth").whispers("You voted for Sephiroth");
    club.press_on(CAT, &kept, "Flowey").whispers("You voted for Flowey");
}

#[test]
fn a_prompt_from_after_the_backup_answers_no_later_question() {
    let mut club = Club::with_a_duel();
    club.run(&["backup", "copy.db"]);
    club.command(ANN, "/attack skill:Fight");
    let lost = club.prompt().0;
    let form = club.tap(BOB, &lost, "Defend with Move");
    restore(&mut club);
    club.command(ANN, "/attack skill:Fight");
    let steps = club.count("steps");
    club.press_on(BOB, &lost, "Defend with Move").whispers("put back to a backup");
    club.write(BOB, &form, &[("", "I duck")]).whispers("put back to a backup").whispers("I duck");
    assert_eq!(club.count("steps"), steps);
    club.press(BOB, "Defend with Move").says("v Move");
}
