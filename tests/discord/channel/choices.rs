//! What the colours of a prompt's buttons promise, and the first practice match that relies on them.

use crate::club::*;

const PAIR: &str = "/match start player1:ann player2:bob arena:Battle Ring";

fn with_bowser_spent() -> Club {
    let club = Club::with_a_duel();
    (1..=6).for_each(|value| _ = club.command(GM, &format!("/gm stress target:bob box:physical {value}")));
    for slot in ["mild", "moderate", "severe"] {
        club.command(GM, &format!("/gm consequence target:bob slot:{slot} text:A {slot} dent"));
    }
    assert_eq!(club.story().matches("GM gm:").count(), 1);
    club
}

#[test]
fn an_answer_that_loses_the_match_says_so_and_is_red_while_something_could_save_them() {
    let club = with_bowser_spent();
    club.roll_a_margin_of(3);
    if club.prompt().1 == ANN {
        club.press(ANN, "Stand");
    }
    let (prompt, _) = club.prompt();
    assert!(prompt.text().contains("stand, and you lose the match"), "{}", prompt.text());
    assert_eq!(prompt.styled(RED), ["Stand: lose the match"]);
    assert!(matches!(prompt.styled(BLUE)[..], [invoke] if invoke.ends_with("stay in")), "{}", prompt.text());
}

#[test]
fn where_it_would_take_several_invokes_the_button_says_how_many() {
    let club = with_bowser_spent();
    // His last consequence holds two shifts, and each invoke takes off two.
    club.roll_a_margin_of(5);
    if club.prompt().1 == ANN {
        club.press(ANN, "Stand");
    }
    assert_eq!(club.prompt().0.styled(BLUE), ["Invoke twice: stay in"]);
}

#[test]
fn blue_is_the_best_free_defence_even_if_it_is_a_stunt() {
    let club = Club::open();
    club.command(GM, &format!("{PAIR} fighter1:Sephiroth fighter2:GLaDOS"));
    club.command(ANN, "/attack skill:Fight");
    let (prompt, _) = club.prompt();
    assert!(prompt.styled(BLUE).len() == 1 && prompt.styled(BLUE)[0].contains("42%"), "{}", prompt.text());
    assert!(prompt.text().contains("Sephiroth's Fight +5 attack"), "{}", prompt.text());
}

#[test]
fn blue_is_a_physical_attack_and_a_sway_attack_asks_for_its_opening() {
    let club = Club::open();
    club.command(GM, &format!("{PAIR} fighter1:GLaDOS fighter2:Bowser"));
    let (prompt, _) = club.prompt();
    assert!(!prompt.styled(BLUE)[0].contains("Sway"), "{}", prompt.text());
    let form = club.tap(ANN, &prompt, "Attack: Sway");
    assert!(form.response.to_string().contains("opening"), "{}", form.response);
    club.submit(ANN, &form, "His son is watching").says("His son is watching").pings(&[BOB]);
    club.command(BOB, "/bogus reason:He is at school").pings(&[GM]);
}

#[test]
fn nothing_is_offered_that_cannot_help_or_that_is_from_another_game() {
    let mut club = Club::open();
    for (channel, pair) in
        (40..).zip(["fighter1:Risky Boots fighter2:Misery", "fighter1:Kefka fighter2:Ridley"])
    {
        club.channel = channel;
        club.command(GM, &format!("{PAIR} {pair}"));
        let said = club.play_out();
        assert!(said.contains("Invoke") && said.contains("Reroll"));
        assert_eq!(
            ["no change", " 0% to do better", "Cancel their"].iter().find(|it| said.contains(*it)),
            None
        );
    }
}

#[test]
fn blue_is_a_free_invoke_when_that_would_win() {
    let club = with_bowser_spent();
    club.command(GM, "/gm aspect add text:Perfect Run-Up invokes:9 holder:ann");
    // His last consequence would hold two shifts.
    club.roll_a_margin_of(2);
    if club.prompt().1 == BOB {
        club.press(BOB, "Stand");
    }
    assert_eq!(club.prompt().0.styled(BLUE), ["Invoke for +2: take them out"]);
}

/// The learner presses the blue button every time.
fn first_practice(game: &str) {
    let club = Club::open();
    club.command(ANN, &format!("/match practice ruleset:{game}"));
    let (first, _) = club.prompt();
    let rows = first.body["components"].as_array().unwrap();
    assert!(
        rows.iter().flat_map(|row| row["components"].as_array().unwrap()).count() <= 7,
        "{}",
        first.text()
    );
    club.play_out();
    let story: serde_json::Value = serde_json::from_str(&club.run(&["export", "--format", "json"])).unwrap();
    assert_eq!(story["winner"], story["fighters"][0]["name"], "{}", club.story());
    let rules =
        std::fs::read_to_string(format!("{}/rulesets/{game}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap();
    assert!(rules.contains(&format!("opponent = {}", story["fighters"][1]["name"])), "{game}");
    if game != "paper-story" {
        assert!(first.styled(BLUE)[0].starts_with("Move"), "{}", first.text());
        assert!(["🎯", "🔥"].iter().all(|icon| club.story().contains(icon)), "{}", club.story());
    }
}

#[test]
fn a_first_practice_match_is_won_by_following_the_blue_button_in_every_game() {
    super::reading::MATCHES[..7].iter().for_each(|(game, _)| first_practice(game));
}
