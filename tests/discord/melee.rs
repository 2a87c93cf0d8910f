//! Four-way matches with summoners, a second phase and a countdown: with the roster, and at the
//! largest sizes. The stand-in refuses any message that is over Discord's limits.

use std::fs;

use crate::club::*;
use crate::standin::{Member, Message};

const PLAYERS: [Member; 4] = [ANN, BOB, CAT, DAN];
const SEATS: &str = "/match start player1:ann player2:bob player3:cat player4:dan";

/// The line of a prompt that says what is wanted.
fn call(message: &Message) -> String {
    let text = message.text();
    text.lines().find(|line| line.starts_with('▶')).or(text.lines().next()).unwrap().to_owned()
}

fn has_said(club: &Club, words: &str) -> usize {
    club.story().matches(words).count()
}

/// Whoever is first in line, with what they are asked.
fn asked(club: &Club) -> (Member, Message) {
    let board = club.board();
    let waiting = board.lines().find(|line| line.starts_with('⏳')).unwrap();
    let player = PLAYERS.into_iter().find(|player| waiting.contains(player.name)).unwrap();
    (player, club.visible(GM).into_iter().find(|message| message.addressee() == Some(player.id)).unwrap())
}

/// Plays until something has been said `times`, by the first button that `wanted` names, or else by default.
fn play_until(club: &Club, words: &str, times: usize, wanted: &[&str]) {
    for _ in 0..150 {
        if has_said(club, words) >= times {
            return;
        }
        let (player, prompt) = asked(club);
        let labels: Vec<_> = prompt.controls().into_iter().map(|(label, _)| label).collect();
        match wanted.iter().find_map(|wanted| labels.iter().find(|label| label.contains(wanted))) {
            Some(label) => club.press_on(player, &prompt, label),
            None => club.command(GM, &format!("/gm skip target:{}", player.name)),
        };
    }
    panic!("nobody said `{words}`");
}

/// Has ann hit someone far harder than anything can absorb.
fn flatten(club: &Club, victim: Member) {
    while asked(club).0 != ANN || !call(&asked(club).1).contains("your turn") {
        let (player, prompt) = asked(club);
        match prompt.control("End turn") {
            Some(_) => club.press_on(player, &prompt, "End turn"),
            None => club.command(GM, &format!("/gm skip target:{}", player.name)),
        };
    }
    club.command(GM, "/gm points target:ann amount:1");
    club.command(ANN, &format!("/attack target:{} skill:Fight", victim.name));
    while call(&asked(club).1).contains("your orders") {
        club.command(ANN, "/end");
    }
    club.press(victim, "Defend with");
    (0..3).for_each(|_| _ = club.command(GM, "/gm bonus helping:ann amount:12"));
}

fn concede_to_ann(club: &Club) {
    while !["your turn", "your orders"].iter().any(|words| call(&asked(club).1).contains(words)) {
        club.command(GM, &format!("/gm skip target:{}", asked(club).0.name));
    }
    let concede = |player| {
        club.command(player, "/concede");
        club.press(player, "Concede")
    };
    concede(BOB);
    concede(CAT);
    concede(DAN).says("wins!");
}

#[test]
fn four_of_the_roster_summon_transform_and_race_a_countdown() {
    let club = Club::open();
    let fighters = "fighter1:King K. Rool fighter2:Ganondorf fighter3:The Virus fighter4:Misery";
    club.command(GM, &format!("{SEATS} {fighters} arena:Battle Ring"));
    play_until(&club, "appear", 3, &["Summon", "End turn"]);
    let (_, bomb) = club.suggestions(GM, "/gm event arm event:bomb").swap_remove(0);
    club.command(GM, &format!("/gm event arm event:{bomb}")).says("Play goes on");
    play_until(&club, "Random Event:", 1, &["End turn"]);
    assert!(club.board().contains("⏱️"));
    play_until(&club, "⚔️", 4, &["All attack"]);
    play_until(&club, "Time is up", 1, &["End turn"]);
    flatten(&club, BOB);
    play_until(&club, "rises again as Ganon", 1, &[]);
    assert!(club.board().contains("phase 2 of 2"));
    club.command(CAT, "/sheet");
    club.press(CAT, "Minions").whispers("weight 1");
    club.press(CAT, "Interview").whispers("An interview with The Virus");
    concede_to_ann(&club);
}

/// Text of exactly `length` characters, most of which markdown has to escape.
fn long(start: impl std::fmt::Display, length: usize) -> String {
    format!("{start} {}", "_".repeat(length)).chars().take(length - 1).chain(['x']).collect()
}

fn form(tag: &str) -> String {
    let [concept, trouble, first, second, third] =
        ["C", "T", "x", "y", "z"].map(|part| long(format!("{tag}{part}"), 100));
    let stunt = |number| {
        format!(
            "{{ name = \"{}\", text = \"{}\", claim = \"{}\", bonus = 1 }}",
            long(format!("S{number}"), 60),
            long("Does", 300),
            long("if", 100)
        )
    };
    let minion = |class, skills| {
        format!(
            "{{ name = \"{}\", class = {class}, aspects = [\"{}\"], skills = {{ {skills} }} }}",
            long(format!("{tag}m{class}"), 60),
            long(format!("{tag}m{class}"), 100)
        )
    };
    format!(
        r#"name = "{}"
        high_concept = "{concept}"
        trouble = "{trouble}"
        aspects = ["{first}", "{second}", "{third}"]
        permissions = {{ Command = "{concept}" }}
        skills = {{ Command = 5, Tank = 5, Fight = 4, Will = 4, Move = 3, Shoot = 3, Know = 2, Sway = 2, Trick = 1, Notice = 1 }}
        custom_stunts = [{}]
        summoning = {{ aspect = "{concept}", minions = [{}] }}"#,
        long(tag, 60),
        (0..4).map(stunt).collect::<Vec<_>>().join(", "),
        minion(1, "Fight = 1"),
    )
}

fn write_the_largest_content(club: &Club) {
    let folder = club.folder.path().join("content");
    fs::create_dir(&folder).unwrap();
    for tag in ["F1", "F2", "F3", "F4"] {
        let interview =
            format!("{{ question = \"{}\", answer = \"{}\" }}, ", long("Q", 100), long("A", 300)).repeat(3);
        let sheet = format!(
            "worldline = \"{}\"\ninterview = [{interview}]\n{}\n[second_phase]\n{}",
            long(tag, 100),
            form(tag),
            form(&format!("B{tag}"))
        );
        fs::write(folder.join(format!("{tag}.toml")), sheet).unwrap();
    }
    let zones: Vec<_> = (0..20).map(|zone| long(format!("Z{zone:02}"), 60)).collect();
    let borders: Vec<_> =
        (0..20).flat_map(|zone| [1, 2].map(|step| [&zones[zone], &zones[(zone + step) % 20]])).collect();
    let aspects: Vec<_> = (0..50).map(|number| long(format!("A{number}"), 100)).collect();
    let arena = format!(
        r#"name = "{}"
        worldline = "{}"
        description = "{}"
        zones = {zones:?}
        borders = {borders:?}
        aspects = {aspects:?}
        [event]
        name = "{}"
        text = "{}"
        effect = {{ on = "opponent", attack = 2, aspect = "{3}", boost = "{3}", scatter = true }}
        countdown = {{ boxes = 2, triggers = ["exchange", "gm: {}"], text = "{4}", outcome = {{ on = "everyone", attack = 1 }} }}"#,
        long("Vast", 60),
        long("World", 100),
        long("It is", 1000),
        long("Doom", 100),
        long("Behold", 300),
        long("when", 96),
    );
    fs::write(folder.join("vast.toml"), arena).unwrap();
}

#[test]
fn the_board_fits_with_40_characters_200_aspects_and_20_zones_all_with_the_longest_names() {
    let mut club = Club::closed();
    write_the_largest_content(&club);
    club.launch();
    club.command(GM, &format!("{SEATS} fighter1:F1 fighter2:F2 fighter3:F3 fighter4:F4 arena:Vast"));
    for _ in 0..12 {
        play_until(&club, "📯", has_said(&club, "📯") + 1, &["Summon", "End turn"]);
        if call(&asked(&club).1).contains("invoke") {
            club.command(GM, &format!("/gm bonus helping:{} amount:4", asked(&club).0.name));
        }
        play_until(&club, "appear in", has_said(&club, "appear in") + 1, &["×3"]);
    }
    let mut added = 0;
    while club
        .command(GM, &format!("/gm aspect add text:{} invokes:9", long(added, 100)))
        .said()
        .contains('✨')
    {
        added += 1;
    }
    club.command(GM, "/gm aspect add text:One more").whispers("200 aspects at most");
    club.command(GM, "/gm event arm event:arena");
    play_until(&club, "Random Event:", 1, &["End turn"]);

    let board = club.board();
    assert!(
        ["F1", "F2", "F3", "F4"].iter().all(|tag| board.contains(&format!("👾 {tag}")))
            && board.contains("more, under More"),
        "{board}"
    );
    let mut pages = club.press(DAN, "More").private.unwrap().text();
    while club.visible(DAN)[0].control("Next page").is_some() {
        pages += &club.press(DAN, "Next page").private.unwrap().text();
    }
    assert_eq!((pages.matches("×9").count(), pages.matches("9 free for anyone").count()), (4, added));
    for page in ["BF4", "Minions", "Interview"] {
        club.command(DAN, "/sheet");
        club.press(DAN, page).whispers("F4");
    }

    play_until(&club, "Time is up", 1, &["All attack F1", "All attack F2"]);
    flatten(&club, DAN);
    play_until(&club, "rises again as BF4", 1, &[]);
    concede_to_ann(&club);
}
