use crate::neobowl;

#[test]
fn with_no_token_a_newcomer_lands_in_a_duel_that_numbers_alone_can_finish() {
    // On the opening card the sheets are 1 and 2. From then on, 1 is always the plainest answer.
    let ran = neobowl(&[], &[], &format!("3\n{}", "1\n".repeat(1500)));
    assert!(ran.ok && ran.out.starts_with("DISCORD_TOKEN is not set"));
    assert!(ran.out.contains(" wins!"), "{}", ran.out);
}

#[test]
fn a_mistake_at_the_prompt_is_explained_and_play_goes_on() {
    let ran = neobowl(
        &["play", "--seed", "21"],
        &[],
        "99\n/atack\n/attack skil:Fight\nhello\nhelp\n/declare detail:The lights fail\nquit\n/end\n",
    );
    for words in [
        "There is no such button",
        "Did you mean /attack?",
        "/attack takes target: skill:",
        "Type a /command",
        "/gm undo",
        "to declare a detail",
    ] {
        assert!(ran.ok && ran.out.contains(words), "{words} is not in {}", ran.out);
    }
}

#[test]
fn starting_your_own_match_replaces_the_one_you_were_given() {
    let ran = neobowl(
        &["play", "--seed", "1"],
        &[],
        "/match start player1:kim player2:lee fighter1:glados fighter2:ridley\n",
    );
    assert!(ran.out.contains("@lee your turn, Ridley"), "{}", ran.out);
}

#[test]
fn a_seed_repeats_the_deal_and_the_dice() {
    let script = "ann: /roll 20d20\r\n";
    let play = |seed| {
        neobowl(&["play", "--script", "s.txt", "--seed", seed], &[("s.txt", script.as_bytes())], "").out
    };
    assert!(play("7").contains("your turn") && play("7") == play("7") && play("7") != play("8"));
}

#[test]
fn a_script_fixes_numbered_dice_apart_from_fate_dice() {
    let ran = neobowl(
        &["play", "--seed", "1", "--script", "s.txt"],
        &[("s.txt", b"dice ++0- 17 00-+\nann: /roll d20\nann: /roll 8dF")],
        "",
    );
    assert!(
        ran.out.contains("d20 [17] = 17") && ran.out.contains("[+][+][ ][−][ ][ ][−][+] = Average"),
        "{}",
        ran.out
    );
}

#[test]
fn a_script_stops_at_a_line_that_cannot_be_played_and_names_it() {
    let ran = neobowl(
        &["play", "--seed", "1", "--script", "s.txt"],
        &[("s.txt", b"# a comment\n\nann: [Fly away]\nann: /end")],
        "",
    );
    assert!(
        !ran.ok && ran.err.contains("s.txt:3: There is no such button") && !ran.out.contains("/end"),
        "{}",
        ran.err
    );
    assert!(
        neobowl(&["play", "--seed", "1", "--script", "gone.txt"], &[], "")
            .err
            .contains("cannot read the script gone.txt")
    );
}

#[test]
fn after_an_aside_the_open_question_comes_back_with_its_numbers() {
    let ran = neobowl(
        &["play", "--seed", "1"],
        &[],
        "/match start player1:ann player2:bob arena:Battle Ring fighter1:Metal Sonic fighter2:Bowser\n/declare detail:It starts to rain\n1\n",
    );
    assert!(ran.out.contains("It starts to rain") && ran.out.contains(" attacks "), "{}", ran.out);
}

#[test]
fn the_d20_gives_three_faces_to_the_generic_arenas_and_three_to_each_contestants_home() {
    let arena = |face: u32, seed: u32| {
        let script =
            format!("dice {face}\ngm: /match start player1:a player2:b fighter1:Bowser fighter2:Ridley");
        let out = neobowl(
            &["play", "--script", "s.txt", "--seed", &seed.to_string()],
            &[("s.txt", script.as_bytes())],
            "",
        )
        .out;
        assert!(out.contains(&format!("The d20 for the arena came up {face}")), "{out}");
        out.split("Round 1 · ").nth(1).unwrap().lines().next().unwrap().to_owned()
    };
    let listed = [
        "Battle Pillar",
        "Battle Pit",
        "Battle Ring",
        "Koopa Keep",
        "Koopa Keep",
        "Koopa Keep",
        "Norfair Lair",
        "Norfair Lair",
        "Norfair Lair",
    ];
    assert_eq!((1..=9).map(|face| arena(face, 0)).collect::<Vec<_>>(), listed);
    // The empty slots and the last five faces are the homes of fighters who are not in the match.
    assert!((10..=20).all(|face| !listed.contains(&arena(face, face).as_str())));
}

#[test]
fn a_path_stands_for_an_attachment_and_a_download_never_overwrites() {
    let script = "gm: /roster add file:cinder.toml\ngm: /roster download name:cinder\ngm: /match start player1:ann player2:bob fighter1:Captain";
    let files = [
        ("cinder.toml", crate::check::CINDER.as_bytes()),
        ("captain-cinder.toml", b"mine"),
        ("s.txt", script.as_bytes()),
    ];
    let ran = neobowl(&["play", "--seed", "1", "--script", "s.txt"], &files, "");
    for words in ["Captain Cinder is added", "Saved as captain-cinder-2.toml", "Corsair of"] {
        assert!(ran.ok && ran.out.contains(words), "{words} is not in {}{}", ran.out, ran.err);
    }
}

#[test]
fn a_line_or_a_script_past_its_limit_is_refused() {
    for (length, limit) in [(40_000, "longer than 32 KiB"), (5 << 20, "larger than 4 MiB")] {
        let ran =
            neobowl(&["play", "--seed", "1", "--script", "s.txt"], &[("s.txt", &vec![b'x'; length])], "");
        assert!(!ran.ok && ran.err.contains(limit), "{}", ran.err);
    }
}

#[test]
fn the_script_of_the_sample_database_still_plays() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut play = std::process::Command::new(env!("CARGO_BIN_EXE_neobowl"));
    play.env_clear().current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sample"));
    let output = play
        .args(["play", "--seed", "1", "--script", "sample.txt", "--save"])
        .arg(folder.path().join("a.db"))
        .output()
        .unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stdout).contains('🚫'));
}

#[test]
fn a_wait_past_the_end_of_the_calendar_is_refused() {
    let ran =
        neobowl(&["play"], &[], "wait 8000years\nwait 7000years\ngm: /say text:hi\ngm: /log format:json\n");
    assert!(
        ran.ok && ran.out.matches("too long a wait").count() == 1 && ran.out.contains("Saved as"),
        "{}",
        ran.out
    );
}

#[test]
fn a_form_that_a_script_leaves_unanswered_is_said_to_have_done_nothing() {
    let ran = neobowl(&["play", "--script", "a.txt"], &[("a.txt", b"/say\n/status")], "");
    assert!(ran.out.contains("left unanswered"), "{}", ran.out);
}
