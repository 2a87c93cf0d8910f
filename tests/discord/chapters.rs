//! A match as a chapter, and what a GM does to it. Chapters are left in `target/tmp/chapters`, to be read.

use std::collections::HashSet;
use std::path::Path;

use crate::club::*;
use crate::seasons::concede;
use crate::standin::Member;

const SONIC: [&str; 4] = [
    "The turbine screams. Metal Sonic is across the pit before the bell has stopped, one clawed hand drawn back, and the sand behind him is turning to glass.",
    "He banks off the wall, *twice*, in a shower of sparks, and comes down heel first out of the glare of the lamps like a dropped piano with a grudge.",
    "“RECALCULATING,” says Metal Sonic. A panel slides back in his chest, and something that no safety inspector has ever seen begins, very softly, to hum.",
    "One red eye has gone dark. The other finds the soft place under the king's chin, and all that is left of the fuel goes into getting there.",
];
const BOWSER: [&str; 4] = [
    "Bowser does not dodge, because kings do not. He plants both feet, fills his lungs, and roars until the front three rows have lost their hats.",
    "I tuck in my head and spin, and the whole pit fills with the noise of spikes on steel. Let the tin toy find a way through *that*.",
    "“You call that a punch? My kids hit harder, and one of them is a baby!” Bowser wades forward through the smoke, swinging both fists like wrecking balls.",
    "The floor cracks under him as he jumps. For a moment several tons of royalty hang over the pit, blotting out the lights, and then they come down.",
];

fn chapter(club: &Club) -> String {
    let text = club.run(&["export", "--chapter"]);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("chapters");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(std::thread::current().name().unwrap().replace("::", "-") + ".md"), &text)
        .unwrap();
    text
}

/// Answers whatever is asked, until it is someone's turn again.
fn resolve(club: &Club) {
    while club.latest_prompt().is_some_and(|(prompt, _)| !prompt.text().contains("your turn")) {
        club.press_first();
    }
}

fn attack(club: &Club, (by, words): (Member, &str), (defender, answer): (Member, &str)) {
    club.command(by, &format!("/attack skill:Fight narration:{words}"));
    defend(club, defender, answer);
}

fn defend(club: &Club, by: Member, words: &str) {
    let form = club.tap(by, &club.prompt().0, "Defend with Move");
    club.write(by, &form, &[("", words)]);
    resolve(club);
}

#[track_caller]
fn is_fit_to_publish(text: &str) {
    let words: HashSet<_> = text.split(|c: char| !c.is_alphanumeric()).collect();
    let skills = ["Fight", "Shoot", "Move", "Tank", "Sway", "Notice", "Operate", "Command"];
    for word in ["dice", "box", "points", "shifts", "stress", "invokes", "boost", "Undone", "GM", "Exchange"]
        .iter()
        .chain(&skills)
    {
        assert!(!words.contains(word), "{word} is in {text}");
    }
    assert!(!text.contains(['🎲', '⚖', '💥', '`', '{']), "{text}");
    let paragraphs: Vec<_> = text.split("\n\n").filter(|it| *it != "---").collect();
    assert_eq!(paragraphs.iter().collect::<HashSet<_>>().len(), paragraphs.len(), "{text}");
}

#[test]
fn with_prose_on_every_action_three_quarters_of_the_words_are_the_players() {
    let club = Club::open();
    club.command(GM, &format!("{DUEL} poll:1h"));
    club.command(GM, "/poll tally fighter:Bowser votes:7");
    club.command(GM, "/poll tally fighter:Metal Sonic votes:3");
    club.command(GM, "/poll close");
    for round in 0..2 {
        attack(&club, (ANN, SONIC[2 * round]), (BOB, BOWSER[2 * round]));
        attack(&club, (BOB, BOWSER[2 * round + 1]), (ANN, SONIC[2 * round + 1]));
    }
    club.command(GM, "/match end winner:Bowser");
    let text = chapter(&club);
    is_fit_to_publish(&text);
    let count = |text: &str| text.split_whitespace().count();
    let written: usize = SONIC
        .iter()
        .chain(&BOWSER)
        .inspect(|it| assert_eq!(text.matches(**it).count(), 1, "{text}"))
        .map(|it| count(it))
        .sum();
    assert!(written * 4 >= count(&text) * 3, "{written} of {}: {text}", count(&text));

    let order =
        ["Battle Pit", "King of the Koopas!", "7 votes to 3", SONIC[0]].map(|it| text.find(it).unwrap());
    assert!(order.is_sorted(), "{text}");
    assert!(
        text.split("\n\n").any(|it| it.contains(SONIC[0]) && it.contains(BOWSER[0])),
        "an action is one paragraph: {text}"
    );
    assert!(text.contains("**Bowser:** I tuck in") && !text.contains("**Bowser:** Bowser"), "{text}");
}

#[test]
fn with_no_prose_each_action_is_one_sentence_and_no_two_are_alike() {
    let club = Club::open();
    club.command(GM, "/season create computer:true");
    club.command(GM, "/season enter");
    club.command(GM, "/season draw");
    for _ in 0..6 {
        club.command(GM, "/season next").says(" wins!");
        let text = club.run(&["export", "--chapter"]);
        let (_, fight) = text.split_once("\n\n---\n\n").unwrap();
        is_fit_to_publish(fight);
        assert!(fight.split("\n\n").count() > 3 && !fight.contains("This is the moment for"), "{text}");
    }
    chapter(&club);
}

#[test]
fn what_was_undone_or_ruled_bogus_is_left_out_and_late_prose_joins_its_action() {
    let club = Club::with_a_duel();
    club.command(ANN, "/attack skill:Fight narration:Metal Sonic trips over the rope.");
    club.command(ANN, "/undo");
    club.command(ANN, "/attack skill:Shoot narration:Metal Sonic summons a black hole.");
    club.command(BOB, "/bogus reason:He has no such thing");
    club.press(GM, "Uphold");
    club.command(ANN, "/attack skill:Fight");
    defend(&club, BOB, "");
    let record = club.channel().into_iter().rfind(|it| it.text().contains("v Move")).unwrap();
    attack(&club, (BOB, BOWSER[3]), (ANN, SONIC[3]));
    club.submit(ANN, &club.tap(ANN, &record, "Narrate"), SONIC[0]);
    let text = chapter(&club);
    is_fit_to_publish(&text);
    assert!(["rope", "black hole", "no such thing"].iter().all(|it| !text.contains(it)), "{text}");
    let fight: Vec<_> = text.split_once("\n\n---\n\n").unwrap().1.trim().split("\n\n").collect();
    assert!(fight.len() == 2 && fight[0].starts_with(SONIC[0]) && fight[1].contains(BOWSER[3]), "{text}");
}

#[test]
fn a_gm_titles_rewords_adds_and_cuts_and_the_log_stays_as_it_was_played() {
    let mut club = Club::with_a_duel();
    attack(&club, (ANN, SONIC[0]), (BOB, BOWSER[0]));
    club.command(BOB, &format!("/attack skill:Fight narration:{}", BOWSER[2]));
    let (log, channel) = (club.run(&["export", "--format", "json"]), club.story());

    club.command(BOB, "/edit title:Mine").whispers("Only a GM");
    club.command(GM, "/edit title:Steel & *Shell*").whispers("The chapter is changed");
    club.command(GM, "/edit title:Other passage:1 text:Both").whispers("one thing at a time");
    club.command(GM, "/edit passage:99 remove:true").whispers("no such passage");
    club.command(GM, "/edit passage:0 text:Not a title").whispers("no such passage");
    club.command(GM, "/edit passage:2. remove:true").whispers("✂️");
    club.command(GM, "/edit after:1 text:It had been raining pixels all day.");
    let (_, code) = club.suggestions(GM, "/edit passage:call that a punch").remove(0);
    club.command(GM, &format!("/edit passage:{code} text:Bowser swings, and means it."));
    club.command(GM, "/edit");
    club.press(GM, "Polish the chapter");
    let form = club.tap(GM, &club.with_control(GM, "5. The turbine"), "5. The turbine");
    assert!(form.response.to_string().contains("lost their hats"), "it opens with the passage");
    club.write(GM, &form, &[("Reword", "They meet in the middle."), ("Add", "The crowd holds its breath.")]);
    assert_eq!((club.run(&["export", "--format", "json"]), club.story()), (log, channel));

    // The action that was reworded goes on, and what is written for it is not lost.
    defend(&club, ANN, SONIC[2]);
    concede(&club, ANN);
    club.restart();
    club.command(GM, DUEL);
    club.command(GM, "/edit match:1 after:0 text:Once upon a time.");
    let text = club.command(CAT, "/log match:1 chapter:true format:md").download();
    let order = [
        "# Steel \\& \\*Shell\\*",
        "Once upon",
        "Battle Pit",
        "raining pixels",
        "They meet in the middle.",
        "holds its breath",
        "and means it.",
        SONIC[2],
    ];
    assert!(order.map(|it| text.find(it).unwrap_or_else(|| panic!("{it}: {text}"))).is_sorted(), "{text}");
    assert!(
        ["turbine screams", "call that a punch", "CORRECTION"].iter().all(|it| !text.contains(it)),
        "{text}"
    );
    let read = club.command(CAT, "/log match:1 chapter:true").private.unwrap();
    assert!(!read.text().contains("✂️") && read.control("The title").is_none());

    club.command(GM, "/log match:1 chapter:true");
    club.press(GM, "4. Metal Sonic");
    assert!(
        club.run(&["export", "1", "--chapter"]).contains("CORRECTION"),
        "sending the form brings it back"
    );
}

#[test]
fn forgetting_a_player_takes_their_words_out_of_a_gms_rewording_too() {
    let club = Club::with_a_duel();
    attack(&club, (ANN, SONIC[0]), (BOB, BOWSER[0]));
    club.command(GM, &format!("/edit passage:The turbine text:{} Polished.", SONIC[0]));
    club.command(GM, "/edit after:1 text:The lamps come up.");
    club.command(ANN, "/forget me");
    club.press(ANN, "Erase my data");
    let text = club.run(&["export", "--chapter"]);
    assert!(
        !text.contains("turbine screams") && text.contains(BOWSER[0]) && text.contains("lamps come up"),
        "{text}"
    );
    assert_eq!(club.count("revisions WHERE text LIKE '%turbine%'"), 0);
}

#[test]
fn the_html_has_only_tags_that_an_archive_keeps_and_what_people_wrote_stays_text() {
    let club = Club::with_a_duel();
    let prose = "<script>alert(1)</script> & *so* ||secret|| [here](https://example.com/a|b) <t:0:d> <@103>\n> quoted\n# loud";
    club.write(ANN, &club.command(ANN, "/say"), &[("What happens", prose)]);
    let html = club.command(ANN, "/log chapter:true format:html").download();
    let tags: HashSet<_> = html
        .split('<')
        .skip(1)
        .filter_map(|it| it.trim_start_matches('/').split(['>', '/', ' ']).next())
        .collect();
    assert!(tags.is_subset(&["h1", "p", "b", "i", "br", "hr", "blockquote"].into()), "{tags:?}");
    assert!(
        html.contains("&lt;script&gt;alert(1)&lt;/script&gt; &amp; <i>so</i>") && html.contains("bob"),
        "{html}"
    );
    club.command(ANN, "/log chapter:true format:json").whispers("JSON is only for the full log");
    crate::books::keep("hostile", &club.command(ANN, "/log format:epub").files()[0].1);
}

#[test]
fn a_long_action_is_divided_so_that_each_part_can_be_reworded_whole() {
    let club = Club::with_a_duel();
    let long = |word: &str| format!("{word} ").repeat(1990 / (word.len() + 1)) + "end.";
    attack(&club, (ANN, &long("zoom")), (BOB, &long("roar")));
    for word in ["zoom", "roar"] {
        let (_, code) = club.suggestions(GM, &format!("/edit passage:{word}")).remove(0);
        assert!(
            club.command(GM, &format!("/edit passage:{code}")).response.to_string().contains(&long(word))
        );
    }
}

#[test]
fn whose_words_they_are_is_never_in_doubt_and_talk_about_the_game_is_left_out() {
    let club = Club::with_a_duel();
    club.roll_a_margin_of(1);
    club.command(BOB, "/invoke aspect:Spiked Shell reason:spending my last point on this");
    club.command(ANN, "/say text:Nobody swats the real Sonic!");
    resolve(&club);
    club.command(BOB, "/attack skill:Fight");
    defend(&club, ANN, "Metal Sonic is a blur.");
    club.command(ANN, "/concede narration:Metal Sonic powers down.");
    club.press(ANN, "Concede");
    let text = chapter(&club);
    let fight: Vec<_> = text.split_once("\n\n---\n\n").unwrap().1.trim().split("\n\n").collect();
    assert!(
        fight[0].contains("**Metal Sonic:** Nobody swats the real Sonic!") && !text.contains("last point"),
        "{text}"
    );
    assert!(
        fight[1].starts_with("Bowser ") && fight[1].contains(". Metal Sonic is a blur."),
        "the attack is told: {text}"
    );
    assert_eq!(fight[2], "Metal Sonic powers down.");
}

#[test]
fn a_mob_is_counted_as_it_comes_and_as_it_falls() {
    let club = Club::open();
    club.command(GM, "/match start player1:ann player2:bob ruleset:fate-core sides:party arena:Cargo Bay");
    club.command(GM, "/gm npc npc:Hired Muscle count:2");
    club.command(GM, "/gm npc npc:Hired Muscle");
    club.command(GM, "/gm hit target:Hired Muscle shifts:2");
    let text = chapter(&club);
    assert_eq!(text.matches("three Hired Muscles").count(), 1, "{text}");
    assert!(text.contains("one Hired Muscle."), "{text}");
}

#[test]
fn paper_story_is_told_too_with_each_strike_in_its_own_action() {
    let club = Club::open();
    club.command(GM, "/season create ruleset:paper-story computer:true");
    club.command(GM, "/season enter");
    club.command(GM, "/season draw");
    club.command(GM, "/season next").says(" wins!");
    let text = chapter(&club);
    let (_, fight) = text.split_once("\n\n---\n\n").unwrap();
    is_fit_to_publish(fight);
    assert!(fight.split("\n\n").count() > 3 && !fight.contains(|c: char| c.is_ascii_digit()), "{text}");
}
