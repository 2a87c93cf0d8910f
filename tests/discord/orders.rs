//! Standing orders, and the hand-offs that they save.

use crate::club::*;

/// Plays on by the first button, which never invokes, until bob has the turn. It gives who was asked, in order.
fn attack(club: &Club) -> Vec<u64> {
    let mut asked = vec![ANN.id];
    let mut step = club.command(ANN, "/attack skill:Fight");
    for _ in 0..10 {
        asked.extend(step.pinged());
        if step.said().contains("your turn, Bowser") {
            asked.dedup();
            return asked;
        }
        step = club.press_first();
    }
    panic!("bob never got the turn: {step:?}");
}

fn with_no_points() -> Club {
    let club = Club::with_a_duel();
    for (player, currency, amount) in
        [("ann", "support", 2), ("ann", "fate", 9), ("bob", "support", 2), ("bob", "fate", 9)]
    {
        (0..amount)
            .map(|_| club.command(GM, &format!("/gm points target:{player} amount:-1 currency:{currency}")))
            .find(|it| it.private.is_some());
    }
    club
}

#[test]
fn an_attack_that_nobody_invokes_on_takes_three_hand_offs_at_most() {
    let club = Club::with_a_duel();
    for _ in 0..4 {
        assert!(attack(&club).len() - 1 <= 3);
        club.command(GM, "/match end");
        club.command(GM, DUEL);
    }
}

/// The dice decide whether an attack leaves anyone a decision, and most do not.
#[test]
fn an_attack_that_standing_orders_can_answer_takes_one() {
    let answered = |_| {
        let club = with_no_points();
        [ANN, BOB].into_iter().for_each(|player| _ = club.command(player, "/orders all:true"));
        (attack(&club) == [ANN.id, BOB.id]).then_some(club)
    };
    let club = (0..20).find_map(answered).unwrap();
    assert!(club.story().contains("v Fight"), "{}", club.story());
}

#[test]
fn they_are_offered_on_a_first_prompt_only_and_set_in_private_by_buttons() {
    let club = Club::with_a_duel();
    club.press(ANN, "Standing orders").whispers("⬜ Defend with my best skill");
    club.press(ANN, "Use the usual orders").whispers("✅ Defend with my best skill");
    club.press(ANN, "With style: trade").whispers("trade a shift for a boost");
    club.press(ANN, "Absorb: turn off").whispers("⬜ Absorb");
    club.command(BOB, "/orders").whispers("⬜ Defend");
    club.command(ANN, "/end").says("Standing orders");
    club.command(BOB, "/end");
    assert!(!club.command(ANN, "/end").said().contains("Standing orders"));
}

#[test]
fn new_orders_answer_the_open_question_and_outlive_a_restart_and_an_undo() {
    let mut club = with_no_points();
    club.command(ANN, "/attack skill:Fight").pings(&[BOB]);
    club.command(BOB, "/orders defend:true").says("v Fight");
    club.restart();
    club.command(GM, "/gm undo").says("defend against").pings(&[BOB]);
    club.command(BOB, "/orders").whispers("✅ Defend");
}

#[test]
fn an_attack_that_could_take_me_out_is_still_put_to_me() {
    let club = Club::with_a_duel();
    club.command(BOB, "/orders all:true");
    club.command(GM, "/gm aspect add text:Perfect Run-Up invokes:9 holder:ann");
    club.command(ANN, "/attack skill:Fight").says("Concede").pings(&[BOB]);
}
