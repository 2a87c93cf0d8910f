//! The one live prompt: what becomes of it when it is answered, lost or left behind by a crash.

use super::reading::spent;
use crate::club::*;

fn prompts(club: &Club) -> usize {
    club.channel().iter().filter(|message| message.addressee().is_some()).count()
}

#[test]
fn a_kill_between_a_post_and_its_delete_leaves_one_prompt_after_the_restart() {
    let mut club = Club::with_a_duel();
    let (old, _) = club.prompt();
    club.discord.world().lost_deletes = 1;
    club.type_in(ANN, "/attack skill:Fight");
    club.discord.until("the delete to be lost", |world| (world.lost_deletes == 0).then_some(()));
    club.kill();
    assert_eq!(prompts(&club), 2);
    club.discord.world().interactions.values_mut().for_each(|it| it.is_expired = true);
    club.launch();
    assert_eq!((prompts(&club), club.prompt().1, club.story().matches("⚔️").count()), (1, BOB, 1));
    club.press_on(ANN, &old, "End turn").whispers("has been answered");
}

#[test]
fn a_prompt_that_someone_has_deleted_comes_back() {
    let club = Club::with_a_duel();
    let delete = || {
        let (prompt, _) = club.prompt();
        club.discord.world().delete(prompt.id);
    };
    delete();
    club.command(ANN, "/move zone:Rubble").says("moves to Rubble").asks(ANN);
    delete();
    club.wait(12).pings(&[ANN]);
    delete();
    club.command(ANN, "/status");
    club.press(ANN, "End turn").pings(&[BOB]);
    assert_eq!(prompts(&club), 1);
}

#[test]
fn a_record_that_someone_has_deleted_stays_deleted() {
    let club = Club::with_a_duel();
    let record = club.command(ANN, "/say text:Something rude").shown[0].id;
    club.command(ANN, "/end");
    club.discord.world().delete(record);
    club.command(ANN, "/edit text:Something ruder");
    assert!(!club.story().contains("Something rude"));
}

#[test]
fn no_spent_button_is_left_however_the_question_was_answered() {
    let ways = [
        (ANN, "/undo"),
        (BOB, "/orders defend:true"),
        (GM, "/gm skip"),
        (GM, "/gm undo"),
        (GM, "/gm replace player:bob with:neobowl"),
        (GM, "/match end"),
    ];
    let mut club = Club::open();
    for (channel, (by, line)) in (40..).zip(ways) {
        club.channel = channel;
        club.command(GM, DUEL);
        club.command(ANN, "/attack skill:Fight");
        club.command(by, line);
        assert!(!club.story().contains("Defend with") && spent(&club) == 0, "{line}: {}", club.story());
    }
    club.channel = 50;
    club.command(GM, &format!("{DUEL} overdue:default"));
    [12, 36].into_iter().for_each(|hours| _ = club.wait(hours));
    assert_eq!((prompts(&club), spent(&club), club.prompt().1), (1, 0, BOB));
}

#[test]
fn the_working_of_a_record_is_behind_details_for_anyone() {
    let club = Club::with_a_duel();
    club.roll_a_hit();
    assert!(!club.story().contains("🎲"));
    club.press(DAN, "Details")
        .whispers("Metal Sonic attacks Bowser with Fight")
        .whispers("🎲")
        .whispers("Move +2");
}

#[test]
fn a_summoners_round_of_minions_is_one_record() {
    let club = Club::open();
    club.command(GM, &DUEL.replace("Battle Pit", "Battle Ring"));
    club.command(BOB, "/orders all:true");
    for _ in 0..60 {
        let (prompt, player) = club.prompt();
        let wanted = ["All attack", "×3", "Summon", "End turn"];
        let labels: Vec<_> = prompt.controls().into_iter().map(|(label, _)| label).collect();
        let label = wanted.iter().find_map(|it| labels.iter().find(|label| label.contains(it)));
        club.press_through(player, &prompt, label.unwrap_or(&labels[0]));
        if let Some(record) = club.channel().iter().map(|it| it.text()).find(|it| it.contains("mob: Fight")) {
            return assert!(record.contains("📯") && record.contains("appear"), "{record}");
        }
    }
    panic!("no minions attacked: {}", club.story());
}

#[test]
fn an_option_whose_form_was_dismissed_can_be_picked_again() {
    let club = Club::with_a_duel();
    let menu = club.press(ANN, "Create an advantage on yourself").private.unwrap();
    for _ in 0..2 {
        assert!(club.tap(ANN, &menu, "Fight").opens_a_form());
    }
    assert_eq!(club.count("steps"), 1);
}
