//! A match as a story: `/say`, Add to story, `/log` and `neobowl export`.

use std::time::Duration;

use serde_json::Value;

use crate::club::*;

const AWKWARD: &str = "<script>alert(1)</script> **loud** @everyone";

fn told() -> Club {
    let club = Club::with_a_duel();
    club.command(GM, "/gm aspect add text:Trapdoor Under the Sand hidden:true");
    club.command(ANN, &format!("/say text:{AWKWARD}")).pings(&[]);
    let early = club.now() + Duration::from_secs(1);
    club.pass(Duration::from_secs(2));
    club.command(ANN, "/attack skill:Fight narration:A blue streak crosses the sand.");
    club.command(BOB, "/bogus reason:Nothing is that fast");
    club.press(GM, "Overrule");
    club.press(BOB, "Defend with Move");
    club.add_to_story(ANN, (500, BOB, early), "Bowser cracks his knuckles at <@103>.")
        .whispers("in the story now");
    club.command(GM, "/gm points target:bob amount:2");
    club.command(GM, "/gm undo");
    club.command(GM, "/match end winner:ann").says("Metal Sonic won at Battle Pit, in 1 exchange");
    club
}

#[test]
fn the_story_has_the_prose_the_rolls_and_the_rulings_in_order() {
    let club = told();
    let story: Value = serde_json::from_str(&club.command(DAN, "/log format:json").download()).unwrap();
    assert_eq!((&story["winner"], &story["fighters"][1]["player"]), (&"Metal Sonic".into(), &"bob".into()));
    let mut entries = story["entries"].as_array().unwrap().iter();
    for (kind, words) in [
        ("narration", "<script>alert(1)</script> loud @everyone"),
        ("narration", "Bowser cracks his knuckles at bob."),
        ("narration", "A blue streak"),
        ("action", "Metal Sonic attacks Bowser with Fight"),
        ("ruling", "Nothing is that fast"),
        ("ruling", "overruled"),
        ("roll", "Fight +4"),
        ("ruling", "gains 2 fate points"),
    ] {
        let entry =
            entries.find(|entry| entry["kind"] == kind && entry["text"].as_str().unwrap().contains(words));
        let entry = entry.unwrap_or_else(|| panic!("{words} is not next in {story:#}"));
        assert_eq!(entry["undone"], words.starts_with("gains"));
        if kind == "roll" {
            let side = &entry["roll"]["sides"][0];
            let dice: i64 = side["faces"].as_array().unwrap().iter().map(|face| face.as_i64().unwrap()).sum();
            assert_eq!(side["total"], dice + 4);
        }
    }
}

#[test]
fn each_format_is_the_same_from_the_command_line_and_keeps_text_as_text_and_secrets_secret() {
    let club = told();
    for format in ["markdown", "html", "json"] {
        let file = club.command(GM, &format!("/log format:{format}")).download();
        assert_eq!(
            file.as_bytes(),
            club.neobowl().args(["export", "--format", format]).output().unwrap().stdout
        );
        assert!(
            file.contains("A blue streak") && !file.contains("Trapdoor") && !file.contains("<@1"),
            "{file}"
        );
        match format {
            "html" => assert!(
                file.contains("&lt;script&gt;alert(1)&lt;/script&gt; <b>loud</b>") && !file.contains("//"),
                "{file}"
            ),
            "markdown" => assert!(file.contains(r"\<script>alert(1)\</script> **loud**"), "{file}"),
            _ => {}
        }
    }
    let refused = club.neobowl().args(["export", "7"]).output().unwrap();
    assert!(
        !refused.status.success() && String::from_utf8_lossy(&refused.stderr).contains("there is no match 7")
    );
}

#[test]
fn log_pages_through_a_long_story_and_reaches_earlier_matches() {
    let club = Club::with_a_duel();
    for verse in 0..9 {
        club.command(BOB, &format!("/say text:Verse {verse}.{}", " Roar.".repeat(160)));
    }
    club.command(CAT, "/log").whispers("Verse 8");
    club.press(CAT, "◀ Back").whispers("Verse 7");
    club.command(GM, "/match end");
    club.command(GM, DUEL);
    assert_eq!(club.suggestions(CAT, "/log match:").len(), 2);
    club.command(CAT, "/log match:1").whispers("Verse 0").whispers("page 1 of 5");
    assert!(club.press(CAT, "Download HTML").download().contains("Verse 8"));
}

#[test]
fn only_those_at_the_table_write_the_story_and_a_message_goes_in_once() {
    let club = Club::with_a_duel();
    club.command(CAT, "/say text:A streaker appears").whispers("not playing").whispers("A streaker appears");
    club.add_to_story(ANN, (500, CAT, club.now()), "Go on!").whispers("not in this match");
    club.add_to_story(ANN, (501, ANN, club.now()), "").whispers("no text");
    club.add_to_story(GM, (502, ANN, club.now()), "Engines whine.").whispers("in the story now");
    club.add_to_story(ANN, (502, ANN, club.now()), "Engines whine.").whispers("in the story already");
}
