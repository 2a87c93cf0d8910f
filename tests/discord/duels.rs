//! Whole matches. The bot's dice cannot be fixed, so these follow the prompts wherever they lead.

use crate::club::*;
use crate::standin::{Member, Message};

/// Plays until someone wins. Checks on the way that each prompt pings just the one who must answer it, unless they are there.
fn play_out(club: &Club, mut step: impl FnMut(&Message, Member) -> Outcome) -> Message {
    for _ in 0..400 {
        if let Some(finale) = club.channel().into_iter().find(|message| message.text().contains(" wins!")) {
            return finale;
        }
        let (prompt, player) = club.prompt();
        assert_eq!(prompt.body["content"].as_str().unwrap().matches("<@").count(), 1);
        let outcome = step(&prompt, player);
        outcome.pings(club.latest_prompt().map(|(_, next)| next).filter(|&next| next != player).as_slice());
    }
    panic!("the match never ended");
}

fn victor(club: &Club, finale: &Message) -> Member {
    let story: serde_json::Value = serde_json::from_str(&club.run(&["export", "--format", "json"])).unwrap();
    assert!(finale.text().contains(&format!("{} wins!", story["winner"].as_str().unwrap())));
    if story["winner"] == story["fighters"][0]["name"] { ANN } else { BOB }
}

#[test]
fn a_duel_by_commands_runs_from_the_poll_to_the_knockout() {
    let club = Club::open();
    club.command(GM, &format!("{DUEL} poll:24h")).says("Who should win?");
    for (voter, fighter) in [(CAT, "Bowser"), (DAN, "Bowser"), (BOB, "Bowser"), (ANN, "Metal Sonic")] {
        club.press(voter, fighter).whispers("You voted");
    }
    club.command(GM, "/poll close")
        .says("Round 1 · Battle Pit")
        .says("3 support points from 3 votes")
        .says("your turn, Metal Sonic")
        .pings(&[ANN]);
    club.command(ANN, "/declare detail:A rocket crate sits by the wall").says("spends 1 support point");
    club.command(ANN, "/advantage aspect:Full Throttle skill:Move target:me narration:The turbine screams.")
        .says(" v 2")
        .says("The turbine screams.");

    let (mut turns, mut invoked) = (0, false);
    let last = play_out(&club, |prompt, player| {
        if prompt.text().contains("your turn") {
            turns += 1;
            assert!(prompt.text().contains("Bowser · "), "a turn comes with how things stand");
            return match turns {
                1 => club.command(player, "/overcome aspect:loose skill:Tank"),
                2 => club.command(player, "/end"),
                _ => club.command(player, "/attack skill:fight narration:They trade blows."),
            };
        }
        if turns > 2
            && player == BOB
            && prompt.control("Invoke for").is_some()
            && !std::mem::replace(&mut invoked, true)
        {
            let outcome = club.command(BOB, "/invoke aspect:spiked reason:He tucks in behind the spikes");
            outcome.says("invokes Spiked Shell, Soft Belly").says("He tucks in");
            return outcome;
        }
        club.press_first()
    });

    assert!(
        ["Bowser wins", "Metal Sonic wins"]
            .iter()
            .any(|words| last.body["content"].as_str().unwrap().contains(words))
    );
    club.press(victor(&club, &last), "Knockout").says("is knocked out cold");
    club.command(ANN, "/attack").whispers("The match is over");
    club.command(GM, DUEL).pings(&[ANN]);
}

#[test]
fn a_duel_needs_nothing_but_buttons_menus_and_forms() {
    let mut club = Club::open();
    club.channel = THREAD;
    club.command(GM, "/match start player1:ann player2:bob");
    let (mut turns, mut invokes) = (0, 0);
    let last = play_out(&club, |prompt, player| {
        let through_a_menu = |label| {
            let menu = club.press_on(player, prompt, label).private.unwrap();
            let form = club.press_on(player, &menu, &menu.controls()[0].0);
            club.submit(player, &form, "Seizing the Moment")
        };
        turns += usize::from(prompt.text().contains("your turn"));
        match (turns, prompt.control("Create an advantage on yourself"), prompt.control("Reroll")) {
            (1, Some(_), _) => through_a_menu("Create an advantage on yourself"),
            (_, _, Some(_)) if invokes < 3 => {
                invokes += 1;
                through_a_menu(if invokes == 2 { "Reroll" } else { "Invoke for" })
            }
            _ => club.press_first(),
        }
    });

    let victor = victor(&club, &last);
    club.submit(victor, &club.press(victor, "Narrate"), "And stay down.").says("And stay down.").pings(&[]);
    club.press(victor, "Ring-out").says("thrown out of the arena");
    let typed = club
        .discord
        .world()
        .interactions
        .values()
        .filter(|interaction| interaction.event["type"] == 2)
        .count();
    assert_eq!(typed, 1, "only the match was started by a command");
}

#[test]
fn a_challenge_is_played_with_no_referee() {
    let club = Club::open();
    club.command(ANN, "/match challenge opponent:bob fighter:metal arena:Battle Ring").pings(&[BOB]);
    club.press(ANN, "Accept").whispers("That is for");
    club.press(CAT, "Decline").whispers("That is for");
    club.press(BOB, "Bowser").says("None: the players settle").pings(&[ANN]);

    club.command(ANN, "/compel target:bob aspect:always stands complication:The floor drops").pings(&[BOB]);
    club.press(BOB, "Accept: gain").says("gains 1 fate point");
    club.command(BOB, "/compel target:me aspect:never once complication:He gloats too early").pings(&[ANN]);
    club.press(BOB, "Approve").whispers("An opponent has to agree");
    club.press(ANN, "Approve").says("Bowser gains 1 fate point");

    club.command(ANN, "/attack skill:Know reason:Facts hurt harm:mental").pings(&[BOB]);
    club.command(BOB, "/bogus reason:They do not").says("ann and bob, settle").pings(&[ANN]);
    club.press(ANN, "Uphold").whispers("for a GM");
    club.press(BOB, "Uphold").says("upheld by Bowser").says("your turn").pings(&[ANN]);

    play_out(&club, |_, _| club.press_first());
    assert!(club.visible(GM).iter().all(|message| !message.pinged.contains(&GM.id)));
}

#[test]
fn a_challenge_can_be_declined_once() {
    let club = Club::open();
    club.command(ANN, "/match challenge opponent:ann").whispers("two seats");
    club.command(ANN, "/match challenge opponent:another-bot").whispers("is a bot");
    let card = club.command(ANN, "/match challenge opponent:bob").posted.remove(0);
    club.press(BOB, "Decline").says("calls the challenge off");
    club.press_on(BOB, &card, "Accept").whispers("already been answered");
}

#[test]
fn conceding_is_confirmed_in_private_with_its_payout() {
    let club = Club::with_a_duel();
    club.command(GM, "/gm consequence target:bob slot:mild text:Singed");
    club.command(ANN, "/attack skill:Shoot");
    club.press(BOB, "Concede").whispers("gain 2 fate points");
    let form = club.press(BOB, "Concede, and say how");
    club.submit(BOB, &form, "He remembers an appointment.")
        .says("He remembers an appointment.")
        .says("Metal Sonic wins")
        .pings(&[]);
}

#[test]
fn the_pinned_board_stays_current_and_is_unpinned_at_the_end() {
    let club = Club::with_a_duel();
    let pinned = |words: &'static str| {
        club.drain();
        club.discord.until(words, |world| {
            world.messages.iter().find(|message| message.pinned && message.text().contains(words)).cloned()
        })
    };
    let board = pinned("Exchange 1");
    club.command(ANN, "/end");
    club.command(BOB, "/end");
    assert_eq!(pinned("Exchange 2").id, board.id);

    club.discord.world().messages.retain(|message| message.id != board.id);
    club.command(GM, "/gm stress target:bob box:physical 2");
    let reposted = pinned("1\u{fe0f}\u{20e3}❌3\u{fe0f}\u{20e3}");

    club.command(GM, "/match end winner:bob").says("Bowser wins");
    club.drain();
    club.discord.until("the unpinning", |world| {
        world.message(reposted.id).filter(|board| !board.pinned && board.text().contains("Final")).map(drop)
    });
}

#[test]
fn each_channel_and_thread_has_one_match() {
    let mut club = Club::with_a_duel();
    club.command(GM, DUEL).whispers("already running");
    club.channel = THREAD;
    club.command(ANN, "/attack").whispers("no match in this channel");
    club.command(GM, DUEL).pings(&[ANN]);
    club.command(ANN, "/end").pings(&[BOB]);
    club.channel = CHANNEL;
    assert!(club.board().contains("to act as Metal Sonic"));
}

#[test]
fn every_name_autocompletes_from_what_is_legal() {
    let club = Club::with_a_duel();
    let values =
        |by, line| club.suggestions(by, line).into_iter().map(|(_, value)| value).collect::<Vec<_>>();
    assert_eq!(values(GM, "/match start fighter1:RI"), ["Ridley", "Risky Boots"]);
    assert_eq!(values(GM, "/match start arena:pill"), ["Battle Pillar"]);
    assert_eq!(values(GM, "/match start round:grand"), ["Grand Championship", "Grand Championship Round 2"]);
    assert_eq!(values(ANN, "/attack target:"), ["Bowser"]);
    assert_eq!(values(ANN, "/attack skill:")[..2], ["Fight", "Shoot"]);
    assert_eq!(values(ANN, "/advantage aspect:loose"), ["Loose Sand", "loose"]);
    assert_eq!(values(GM, "/gm stress target:bob box:mental").len(), 6);
    assert!(values(BOB, "/attack skill:").is_empty(), "it is not his turn");

    club.roll_a_hit();
    let (shown, value) = club.suggestions(BOB, "/invoke aspect:jet").remove(0);
    assert_eq!(value, "Jet Turbine for a Heart");
    club.command(BOB, &format!("/invoke aspect:{shown} reason:It overheats")).says("invokes Jet Turbine");
    club.press(BOB, "Details").whispers("owed to Metal Sonic");
    assert!(values(BOB, "/invoke aspect:jet").is_empty(), "an aspect is paid for once");
}

#[test]
fn what_was_typed_survives_a_menu_a_form_and_a_refusal() {
    let club = Club::with_a_duel();
    club.command(BOB, "/attack skill:Fight narration:A long and lovely speech")
        .whispers("Metal Sonic's turn")
        .whispers("A long and lovely speech");
    club.command(ANN, "/attack narration:Out of the sun he dives").whispers("Which skill?");
    let form = club.press(ANN, "Move");
    club.submit(ANN, &form, "Ramming speed")
        .says("Out of the sun he dives")
        .says("Ramming speed")
        .pings(&[BOB]);
}

#[test]
fn roll_works_anywhere_and_knows_your_fighter() {
    let mut club = Club::with_a_duel();
    club.command(BOB, "/roll dice:Fight vs 3 the door")
        .says("Fight (+5)")
        .says("Against Good (+3)")
        .says("the door");
    club.command(CAT, "/roll dice:Fight").whispers("no fighter");
    club.command(CAT, "/roll dice:4dF+Fihgt").whispers("not a modifier");
    club.server = None;
    club.channel = STANDS;
    club.command(CAT, "/roll dice:3d1+2 @everyone <@102>").says("= 5").pings(&[]);
    club.command(CAT, "/sheet fighter:ridley").whispers("Refresh 2");
    club.command(CAT, "/status").whispers("in a server");
}

#[test]
fn a_private_roll_is_shown_only_to_its_roller() {
    let club = Club::with_a_duel();
    let outcome = club.command(BOB, "/roll dice:3d1+2 private:true");
    outcome.whispers("= 5");
    assert!(!outcome.said().contains("= 5"));
}

#[test]
fn the_longest_and_rudest_text_stays_text_and_fits() {
    let mut club = Club::closed();
    let (name, phrase) = (
        |n: u8| format!("{n}{}", "*_".repeat(29)),
        |n: usize| format!("{n:03} @everyone <@104> {}", "😈*".repeat(39)),
    );
    let folder = club.folder.path().join("content/fighters");
    std::fs::create_dir_all(&folder).unwrap();
    for n in 1..=4 {
        let sheet = include_str!("../../fighters/neo-mushroom-bowl/bowser.toml")
            .replace("\"Bowser\"", &format!("{:?}", name(n)));
        std::fs::write(
            folder.join(format!("{n}.toml")),
            sheet.replace("Fire-Breathing King of the Koopas", &phrase(999)),
        )
        .unwrap();
    }
    club.launch();
    club.command(GM, "/match start player1:ann player2:bob player3:cat player4:dan fighter1:1 fighter2:2 fighter3:3 fighter4:4 arena:ring");
    let targets = ["ann", "bob", "cat", "dan", "arena"];
    let add = |n: usize| {
        club.command(
            GM,
            &format!(
                "/gm aspect add text:{} target:{} invokes:9 holder:{}",
                phrase(n),
                targets[n % 5],
                targets[n % 4]
            ),
        )
    };
    // Four sheets and the arena bring 28 aspects of the 200.
    (28..200).for_each(|n| _ = add(n).pings(&[]));
    add(200).whispers("200 aspects at most");

    let player = club.prompt().1;
    let victim = if player == ANN { BOB } else { ANN };
    let attack = format!(
        "/attack target:{} skill:Know harm:mental reason:{} narration:{}",
        victim.name,
        "*".repeat(300),
        "😈*".repeat(1000)
    );
    club.command(player, &format!("{attack}!")).whispers("Keep it to 2000");
    club.command(player, &attack).pings(&[victim]);
    club.press(victim, "Defend with");
    club.command(GM, &format!("/gm bonus helping:{} amount:1", player.name));
    let asked = club.prompt().1;
    club.press(asked, "Invoke");
    club.press(asked, "Next page");
    let menu = club.visible(asked).remove(0);
    club.submit(asked, &club.press_on(asked, &menu, &menu.controls()[0].0), &"_".repeat(300)).says("invokes");
    assert_eq!(club.suggestions(GM, "/gm aspect remove aspect:").len(), 25);
    club.press(asked, "More").whispers("Page 1 of");
    club.press(asked, "Next page").whispers("Page 2 of");
    club.command(asked, "/status").whispers("more, under More");
    club.command(asked, "/sheet").whispers("Refresh 4");
    club.command(GM, "/gm undo").says("takes the last step back");
}

#[test]
fn a_fighter_moves_by_menu_before_or_after_the_action() {
    let club = Club::with_a_duel();
    let names: Vec<_> = club.suggestions(ANN, "/move zone:").into_iter().map(|(shown, _)| shown).collect();
    assert_eq!(names[..2], ["Rubble · Free move", "Rim · Free move"]);
    club.press(ANN, "Move to Rubble").says("moves to Rubble").says("Attack: Shoot +3").pings(&[]);
    club.press(ANN, "End turn").says("Attack: Fight +5 (move in)").pings(&[BOB]);

    assert!(club.press(BOB, "Move after my action").posted.is_empty());
    assert!(
        club.prompt().0.body["components"]
            .to_string()
            .contains(r#""default":true,"description":"Keep the free move"#)
    );
    club.press(BOB, "End turn").says("you kept your free move").pings(&[]);
    club.press(BOB, "Stay here").pings(&[ANN]);
}
