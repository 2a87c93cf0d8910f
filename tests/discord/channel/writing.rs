//! Prose: where it can be written, whose name it goes under, and how its marks come out.

use crate::club::*;
use crate::standin::Member;

/// The name and the text of each panel in the channel that has a speaker.
fn spoken(club: &Club) -> Vec<(String, String)> {
    let panels = club.channel().into_iter().flat_map(|it| it.body["embeds"].as_array().unwrap().clone());
    panels
        .filter_map(|it| Some((it["author"]["name"].as_str()?.into(), it["description"].as_str()?.into())))
        .collect()
}

#[track_caller]
fn has_spoken(club: &Club, name: &str, words: &str) {
    assert!(spoken(club).iter().any(|it| it.0 == name && it.1.contains(words)), "{:#?}", spoken(club));
}

fn describe(club: &Club, by: Member, label: &str, prose: &str) -> Outcome {
    let form = club.tap(by, &club.with_control(by, label), label);
    form.is_silent();
    club.write(by, &form, &[("What happens?", prose), ("consequence", "Cracked Shell")])
}

#[test]
fn an_attack_a_defence_a_consequence_and_a_ring_out_are_described_first() {
    let club = Club::with_a_duel();
    describe(&club, ANN, "Attack: Fight", "He comes in *low*.").pings(&[BOB]);
    describe(&club, BOB, "Defend with Move", "Too slow, again.");
    club.command(GM, "/gm bonus helping:ann amount:5");
    while club.prompt().0.control("Stand").is_some() {
        club.press(club.prompt().1, "Stand");
    }
    let (costly, _) = club.prompt().0.controls().into_iter().find(|it| it.0.contains("consequence")).unwrap();
    describe(&club, BOB, &costly, "Something gives.");
    has_spoken(&club, "Metal Sonic", "He comes in *low*.");
    has_spoken(&club, "Bowser", "Too slow, again.");
    has_spoken(&club, "Bowser", "Something gives.");

    while club.prompt().0.control("Ring-out").is_none() {
        club.press_first();
    }
    let victor = club.prompt().1;
    let name = if victor == BOB { "Bowser" } else { "Metal Sonic" };
    describe(&club, victor, "Ring-out", "Over the rim and away.");
    has_spoken(&club, name, "Over the rim and away.");
    assert!(club.run(&["export"]).contains("Over the rim and away."));
}

/// `docs/match.png` is drawn from what this leaves.
#[test]
fn the_opening_of_a_duel_is_three_records_and_a_prompt() {
    let club = Club::open();
    club.command(GM, &DUEL.replace("Battle Pit", "Battle Ring"));
    let until_the_turn_of = |name: &str| {
        while !club.prompt().0.text().contains(&format!("your turn, {name}")) {
            let (prompt, player) = club.prompt();
            match prompt.controls().into_iter().find(|(label, _)| label.starts_with("Box 3 + mild")) {
                Some((label, _)) => describe(
                    &club,
                    player,
                    &label,
                    "\"That did *not* hurt.\" A flake of green hits the canvas.",
                ),
                None => club.press_first(),
            };
        }
    };
    describe(
        &club,
        ANN,
        "Attack: Fight",
        "The bell is still ringing when he crosses the ring. \"You are **slow**.\"",
    );
    describe(&club, BOB, "Defend with Move", "Bowser begins to step aside. It is a long process.");
    until_the_turn_of("Bowser");
    describe(&club, BOB, "Attack: Fight", "He catches the top rope, leans back, and lets it *throw* him.");
    describe(&club, ANN, "Defend with Move", "Trajectory computed. Mass: regrettable.");
    until_the_turn_of("Metal Sonic");
    let plan = "The turbine climbs from a hum to a scream. In the front row, a hat comes off.";
    club.command(ANN, &format!("/advantage aspect:Full Throttle skill:Move target:me narration:{plan}"));
    until_the_turn_of("Bowser");
    // The opening card and the board come first, and the prompt is at the foot of the last record.
    assert_eq!(club.channel().len(), 2 + 3);
    club.drain();
}

#[test]
fn someone_who_would_rather_not_be_asked_turns_it_off() {
    let club = Club::with_a_duel();
    club.command(ANN, "/orders describe:false");
    club.tap(ANN, &club.prompt().0, "Attack: Fight").pings(&[BOB]);
    assert!(club.tap(BOB, &club.prompt().0, "Defend with Move").opens_a_form());
}

#[test]
fn prose_that_comes_late_goes_into_the_record_that_it_tells_of() {
    let club = Club::with_a_duel();
    let record = club.command(ANN, "/end").shown[0].clone();
    club.command(BOB, "/end");
    let told = club.submit(ANN, &club.tap(ANN, &record, "Narrate"), "He only watches.");
    assert!(told.posted.is_empty() && told.shown[0].id == record.id, "{told:?}");
    let story = club.run(&["export"]);
    assert!(story.find("He only watches") < story.find("Bowser ends the turn"), "{story}");
}

#[test]
fn the_longest_prose_is_shown_whole_however_much_there_is() {
    let club = Club::with_a_duel();
    let piece = |nth: usize| {
        format!("{nth}{}#", "_ * ".repeat(500)).chars().take(1999).chain(['Ω']).collect::<String>()
    };
    (0..4).for_each(|nth| _ = club.command(ANN, &format!("/say text:{}", piece(nth))));
    club.command(ANN, &format!("/attack skill:Fight narration:{}", piece(4)));
    describe(&club, BOB, "Defend with Move", &piece(5));
    assert_eq!(club.story().matches('Ω').count(), 6);
    club.command(ANN, &format!("/say text:{}!", piece(6))).whispers("Keep it to 2000");
}

#[test]
fn a_gm_speaks_as_the_announcer_or_anyone_who_is_not_a_players() {
    let club = Club::with_a_duel();
    club.command(GM, "/say text:What a night!");
    club.command(GM, "/say text:Peanuts! speaker:A Vendor");
    has_spoken(&club, "Announcer", "What a night!");
    has_spoken(&club, "A Vendor", "Peanuts!");
    club.command(GM, "/say text:I give up. speaker:bowser")
        .whispers("cannot speak as")
        .whispers("I give up.");
    for name in ["Metal", "bob"] {
        club.command(GM, &format!("/say text:Me too. speaker:{name}")).whispers("cannot speak as");
    }
    club.command(BOB, "/say text:Never. speaker:bow");
    has_spoken(&club, "Bowser", "Never.");
    club.command(ANN, "/say text:Ann wins! speaker:Announcer").whispers("cannot speak as");
}

#[test]
fn marks_come_out_as_they_were_meant_in_discord_and_in_each_export() {
    let club = Club::with_a_duel();
    let typed = "*leaps* at <@103> <:zap:123456789012345678> ||a decoy|| by <t:1800000000:t>, **[see](https://example.org/a)**";
    club.command(ANN, &format!("/say text:{typed}")).pings(&[]);
    has_spoken(&club, "Metal Sonic", &typed.replace("<@103>", "bob"));
    let export = |format| club.run(&["export", "--format", format]);
    let meant = [
        (
            "html",
            vec![
                "<i>leaps</i> at bob :zap:",
                "class=\"spoiler\"",
                "08:00 UTC",
                "<b><a href=\"https://example.org/a\"",
            ],
        ),
        ("markdown", vec!["*leaps* at bob :zap:", "08:00 UTC", "**[see](<https://example.org/a>)**"]),
        ("json", vec!["\"text\": \"leaps at bob :zap:", "\"markdown\": \"*leaps* at bob"]),
    ];
    for (format, pieces) in meant {
        let file = export(format);
        pieces.iter().for_each(|piece| assert!(file.contains(piece), "{piece} is not in {file}"));
    }
    assert!(!["html", "markdown"].map(export).concat().contains("123456789012345678"));
}
