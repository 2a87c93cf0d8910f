//! A group's evenings: who comes and goes, what they keep, and a full scene within Discord's limits.

use crate::club::*;
use crate::roster::upload;
use crate::standin::Member;

const fn guest(id: u64, name: &'static str) -> Member {
    Member { id, name, roles: &[], permissions: 0 }
}

const EVE: Member = guest(106, "eve");

impl Club {
    /// Everyone stands on their rolls, for as long as the words have not been said.
    fn press_until(&self, ending: &str, press: impl Fn() -> Outcome) {
        assert!((0..300).any(|_| press().said().contains(ending)), "no {ending}: {}", self.board());
    }
}

/// A sample character under another name.
fn copy_of_jory(club: &Club, name: &str) {
    let sheet = include_str!("../../fighters/fate-core/jory-tamsin.toml").replace("Jory Tamsin", name);
    upload(club, "copy.toml", sheet).whispers(name);
}

#[test]
fn five_players_go_through_two_adventures() {
    let mut club = Club::open();
    copy_of_jory(&club, "Pell Harrow");
    club.command(GM, "/campaign create name:The Salt Road ruleset:fate-core aspects:Smugglers Own the Coast");
    for (player, character) in [(ANN, "Jory Tamsin"), (BOB, "Imogen"), (CAT, "Odile"), (DAN, "Wendell")] {
        let menu = club.press(player, "Join").private.unwrap();
        club.press_on(player, &menu, character).says("joins");
    }
    club.command(GM, "/campaign scene arena:The Docks zones:Quay, Warehouse description:Dawn, and no wind.");

    // Dan is asleep, and holds nobody up.
    club.command(GM, "/scene ask skill:Notice goal:Spot the lookout difficulty:-2")
        .pings(&[ANN, BOB, CAT, DAN]);
    club.command(DAN, "/overcome skill:Lore goal:Read the manifest narration:Wendell squints at it.");
    club.press(ANN, "Roll for Jory").says("Spot the lookout");
    club.command(GM, "/gm scene");

    club.command(GM, "/gm npc npc:Corvin Voss");
    club.command(GM, "/scene contest goal:Catch Corvin skill:Athletics").says("contest");
    assert!(club.board().contains("⚪⚪⚪"));
    club.press_until("The contest goes to", || club.press_first());

    club.command(GM, "/gm npc npc:Hired Muscle side:Ally auto:true").says("with the party");
    club.command(GM, "/gm conflict");
    club.press_first();
    club.command(EVE, "/campaign join character:Pell").says("Pell Harrow joins the scene");
    club.restart();
    club.command(GM, "/gm consequence target:ann slot:severe text:Cracked Ribs");
    club.command(EVE, "/campaign leave").says("leaves the scene");
    club.press_until("The conflict is over", || club.press_first());
    club.command(EVE, "/campaign join");
    club.command(GM, "/match end").says("The adventure ends here");

    club.command(GM, "/campaign milestone kind:Significant").pings(&[ANN, BOB, CAT, DAN, EVE]);
    let changes = club.press(EVE, "Spend it").private.unwrap();
    let skills = club.press_on(EVE, &changes, "Raise a skill").private.unwrap();
    club.press_on(EVE, &skills, "Lore").says("Pell Harrow raises Lore");
    club.restart();

    club.command(GM, "/campaign scene arena:Cargo Bay").says("adventure 2");
    let board = club.board();
    assert!(
        ["Cracked Ribs", "Smugglers Own the Coast", "Pell Harrow"].iter().all(|it| board.contains(it)),
        "{board}"
    );
    club.command(EVE, "/overcome skill:Lore goal:Name the ship narration:Pell has seen that flag before.");
    club.command(BOB, "/campaign show");
    let card = club.press(BOB, "The whole story").private.unwrap();
    let story = club.press_on(BOB, &card, "Download Markdown").download();
    let places = ["Wendell squints at it.", "Pell has seen that flag before."].map(|words| story.find(words));
    assert!(places[0].is_some() && places[0] < places[1], "{story}");
    assert!(club.run(&["export", "--campaign"]).contains("Pell has seen that flag before."));
}

/// The stand-in refuses whatever Discord would.
#[test]
fn eight_wounded_players_with_long_names_fit_and_a_ninth_waits() {
    let club = Club::open();
    club.command(GM, "/campaign create name:Full House ruleset:fate-core");
    let names: Vec<_> =
        (0..9).map(|place| format!("Number {place} {}", "Longwinded ".repeat(6).trim())).collect();
    let players = ["a", "b", "c", "d", "e", "f", "g", "h", "i"];
    for (place, name) in names.iter().enumerate() {
        copy_of_jory(&club, name);
        let joined = club
            .command(guest(200 + place as u64, players[place]), &format!("/campaign join character:{name}"));
        match place {
            0 => drop(club.command(GM, "/campaign scene arena:Cargo Bay")),
            8 => drop(joined.whispers("8")),
            _ => drop(joined.says("joins the scene")),
        }
    }
    for (place, name) in names.iter().enumerate().take(8) {
        for slot in ["mild", "moderate", "severe"] {
            let wound = format!("{slot} {place} {}", "ouch ".repeat(12));
            club.command(GM, &format!("/gm consequence target:{name} slot:{slot} text:{}", wound.trim()));
        }
    }
    club.command(GM, "/gm npc npc:Hired Muscle count:6");
    club.command(GM, "/scene ask skill:Notice").says("Notice");
    club.command(GM, "/gm conflict").says("conflict");
    club.drain();
    let board = club.board();
    assert!((0..8).all(|place| board.contains(&format!("Number {place}"))), "{board}");
}

#[test]
fn a_campaign_holds_fifty_characters_and_its_cards_still_fit() {
    let club = Club::open();
    club.command(GM, "/campaign create name:West Marches ruleset:fate-core");
    for place in 0..=50 {
        let name = format!("Number {place:02} {}", "Longwinded ".repeat(6).trim());
        copy_of_jory(&club, &name);
        let joined = club.command(
            guest(900_000_000_000_000_000 + place, "guest"),
            &format!("/campaign join character:{name}"),
        );
        if place < 50 {
            joined.says("joins")
        } else {
            joined.whispers("50")
        };
    }
    club.command(GM, "/campaign scene").whispers("characters:");
    club.command(GM, "/campaign milestone kind:Minor").says("Milestone");
    club.command(ANN, "/campaign show").whispers("more");
    club.drain();
}

#[test]
fn only_a_gm_runs_a_campaign_and_nobody_takes_anothers_character() {
    let club = Club::open();
    club.command(ANN, "/campaign create name:Mine").whispers("GM");
    club.command(GM, "/campaign create name:Ours ruleset:fate-core");
    club.command(ANN, "/campaign join character:Jory");
    club.command(BOB, "/campaign join character:Jory").whispers("Jory Tamsin");
    club.command(BOB, "/campaign leave player:ann").whispers("GM");
    club.command(BOB, "/campaign milestone kind:Major").whispers("GM");
    club.command(GM, "/campaign join player:bob character:Jory").says("Jory Tamsin");
}
