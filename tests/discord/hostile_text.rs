//! Mentions, markdown, HTML, right-to-left text and emoji, at the length limit, in every field that takes text.

use serde_json::Value;

use crate::club::*;
use crate::standin::Member;
use crate::trespass::{Usage, usages, with_required};

const MIXTURE: &str = "@everyone <@105> <@&77> [a](https://b.c) ||x|| ``` <b>y</b> \u{202e}שלום 👨‍👩‍👧‍👦 ";
/// If one of these is in a message as it was typed, it would be drawn and not shown.
const LIVE: [&str; 7] = ["@everyone", "<@105>", "```", "\u{202e}", "<@&77>", "[a](", "||x||"];

/// Prose keeps its links, its spoilers and the roles that it names. Only prose is so long.
fn live_in(line: &str) -> &[&str] {
    if line.matches('🐲').count() > 1000 { &LIVE[..4] } else { &LIVE }
}

/// The placeholders stand for text at each limit: a name's, an aspect's, a reason's and narration's.
fn spelt_out(line: &str, nth: usize) -> String {
    let text = |length| {
        format!("{nth} {MIXTURE}").chars().chain(std::iter::repeat('🐲')).take(length).collect::<String>()
    };
    [("NAME", 60), ("ASPECT", 100), ("REASON", 300), ("PROSE", 2000)]
        .into_iter()
        .fold(line.to_owned(), |line, (mark, length)| line.replace(mark, &text(length)))
}

/// Every part of every message that Discord reads as markdown.
fn markdown(club: &Club) -> String {
    let parts = |body: &Value| {
        let embeds = body["embeds"].as_array().into_iter().flatten();
        let texts = embeds.flat_map(|embed| {
            let fields = embed["fields"]
                .as_array()
                .into_iter()
                .flatten()
                .flat_map(|field| [&field["name"], &field["value"]]);
            fields.chain([&embed["title"], &embed["description"]])
        });
        texts.chain([&body["content"]]).filter_map(Value::as_str).collect::<Vec<_>>().join("\n")
    };
    club.discord.world().messages.iter().map(|message| parts(&message.body) + "\n").collect()
}

#[track_caller]
fn is_inert(club: &Club) {
    for line in markdown(club).lines() {
        assert!(!live_in(line).iter().any(|live| line.contains(live)), "{line}");
    }
    assert!(club.discord.world().messages.iter().all(|message| !message.pinged.contains(&DAN.id)));
}

#[test]
fn what_is_accepted_stays_text_in_every_card_and_export() {
    let ann = Member { name: "[a](https://b.c) <b>y</b> <@105>", ..ANN };
    let club = Club::open();
    let start = club.discord.world().command_data(
        &DUEL.replace(":ann", &format!(":{}", ann.name)),
        None,
        &[ann, BOB],
    );
    club.outcome(club.send(GM, 2, start, None), None);
    let play = [
        (GM, "/season create name:NAME"),
        (ann, "/roll dice:+2 # ASPECT"),
        (ann, "/say text:PROSE"),
        (GM, "/gm aspect add text:ASPECT invokes:2"),
        (GM, "/gm aspect edit aspect:Loose Sand text:ASPECT"),
        (GM, "/gm consequence target:bob slot:mild text:ASPECT"),
        (ann, "/declare detail:ASPECT"),
        (BOB, "/bogus reason:REASON"),
        (GM, "/gm rule ruling:overrule"),
        (GM, "/compel target:bob aspect:King of complication:REASON leaves:ASPECT"),
        (GM, "/gm skip target:bob"),
        (ann, "/attack skill:Fight narration:PROSE"),
        (GM, "/gm skip"),
        (GM, "/gm undo"),
        (GM, "/gm undo"),
        (ann, "/overcome skill:Move goal:ASPECT narration:PROSE"),
        (GM, "/gm undo"),
        (ann, "/advantage skill:Move aspect:ASPECT target:bob narration:PROSE"),
        (GM, "/gm skip"),
    ];
    for (nth, (member, line)) in play.into_iter().enumerate() {
        let outcome = club.command(member, &spelt_out(line, nth));
        assert!(!format!("{outcome:?}").contains('🚫'), "{line}: {outcome:?}");
    }
    for nth in 0..12 {
        let (prompt, player) = club.prompt();
        let (label, _) = prompt
            .controls()
            .into_iter()
            .find(|(label, _)| label.starts_with("Invoke"))
            .unwrap_or_else(|| prompt.controls().remove(0));
        let mut pressed = club.press_on(player, &prompt, &label);
        while let Some(menu) = pressed.private.clone().filter(|menu| !menu.controls().is_empty()) {
            pressed = club.press_on(player, &menu, &menu.controls()[0].0);
        }
        if pressed.opens_a_form()
            && club.submit(player, &pressed, &spelt_out("ASPECT", 50 + nth)).said().contains(" wins!")
            || pressed.said().contains(" wins!")
        {
            break;
        }
    }
    ["/status", "/sheet", "/log", "/waiting", "/season show"]
        .into_iter()
        .for_each(|line| _ = club.command(BOB, line));
    assert!(markdown(&club).matches("שלום").count() > 20);
    is_inert(&club);
    assert!(!club.run(&["export", "--format", "html"]).contains("<b>y"));
    let story = club.run(&["export"]);
    for line in story.lines() {
        let is_live =
            |mark: &&str| line.contains(mark) && (!LIVE.contains(mark) || live_in(line).contains(mark));
        assert_eq!(["[a](", "```", "\u{202e}", "<b>y</b>"].into_iter().find(is_live), None, "{line}");
    }
}

#[test]
fn what_is_refused_stays_text_in_every_option_of_every_command() {
    let club = Club::with_a_duel();
    let flood = MIXTURE.chars().cycle().take(6000).collect::<String>();
    for Usage { name, options, is_for_gms } in usages(&club) {
        for option in options.iter().filter(|option| option["type"] == 3) {
            let member = if is_for_gms { GM } else { ANN };
            let line = format!(
                "{} {}:{flood}",
                with_required(&name, &options, &option["name"]),
                option["name"].as_str().unwrap()
            );
            assert!(!format!("{:?}", club.command(member, &line)).contains("went wrong"), "{name} {option}");
            if option["autocomplete"] == true {
                club.suggestions(member, &line.replace("https:", ""));
            }
        }
    }
    is_inert(&club);
}

#[test]
fn no_control_character_or_override_in_a_name_reaches_an_export() {
    let club = Club::with_a_duel();
    club.command(ANN, "/say text:Hello");
    // As the first release would have stored it.
    club.sql().execute("UPDATE seats SET name = 'a' || char(27, 0x202e, 0x9b) || 'nn'", []).unwrap();
    for format in ["markdown", "html", "json"] {
        let file = club.run(&["export", "--format", format]);
        assert!(
            file.contains("ann")
                && !file.contains(['\u{1b}', '\u{202e}', '\u{9b}'])
                && !file.contains("\\u00"),
            "{file}"
        );
    }
}
