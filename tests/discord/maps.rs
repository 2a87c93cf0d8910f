//! The picture of the arena. The first test leaves each arena's in `target/tmp/maps`, to be looked at.

use std::path::Path;

use crate::club::*;

#[test]
fn every_arena_has_a_picture_with_alt_text_that_names_its_zones() {
    let mut club = Club::open();
    let listing = club.neobowl().args(["check", "--json"]).output().unwrap().stdout;
    let content: serde_json::Value = serde_json::from_slice(&listing).unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("maps");
    std::fs::create_dir_all(&folder).unwrap();
    for (place, arena) in content["arenas"].as_array().unwrap().iter().enumerate() {
        club.channel = 1000 + place as u64;
        let fighters = "fighter1:Bowser fighter2:Revolver Ocelot";
        club.command(
            GM,
            &format!(
                "/match start player1:ann player2:bob {fighters} arena:{}",
                arena["name"].as_str().unwrap()
            ),
        );
        let picture = club.pinned().attachment().clone();
        let alt_text = picture["description"].as_str().unwrap();
        for zone in arena["zones"].as_array().unwrap() {
            assert!(alt_text.contains(zone.as_str().unwrap()) && alt_text.contains("Bowser"), "{alt_text}");
        }
        let png = std::fs::read(picture["path"].as_str().unwrap()).unwrap();
        assert!(png.starts_with(b"\x89PNG"));
        std::fs::write(folder.join(format!("{place:02}.png")), png).unwrap();
    }
}

#[test]
fn it_is_redrawn_only_when_it_changes() {
    let club = Club::with_a_duel();
    let first = club.pinned().attachment().clone();
    club.command(ANN, "/end");
    assert_eq!((club.pinned().edits, club.pinned().uploads), (1, 0));
    assert_eq!(club.log().matches("drew map.png").count(), 1);
    club.command(GM, "/gm move target:bob zone:Rim");
    let moved = club.pinned();
    assert!(moved.attachment()["description"].as_str().unwrap().contains("In Rim: Bowser"));
    assert!(moved.uploads == 1 && moved.attachment()["path"] != first["path"]);
    assert_eq!(club.log().matches("drew map.png").count(), 2);
}

#[test]
fn without_attach_files_the_board_comes_in_words() {
    let mut club = Club::open();
    club.bot_permissions &= !(1 << 15);
    club.discord.world().may_not_attach = true;
    club.command(GM, DUEL).says("Sand → Rubble").pings(&[ANN]);
    assert!(club.command(ANN, "/status").private.unwrap().attachment().is_null());
}

#[test]
fn twenty_zones_with_awkward_names_are_drawn() {
    let club = Club::open();
    let name = |nth: usize| {
        format!("{nth} </text> & {}", ["ゾーン", "🐉", "Antidisestablishmentarian Hall", "שלום"][nth % 4])
    };
    let zones: Vec<_> = (0..20).map(name).collect();
    let border = |nth: usize| {
        format!(
            "{{ between = [\"{}\", \"{}\"] }}",
            name(nth),
            name(if nth.is_multiple_of(3) { nth / 2 } else { nth - 1 })
        )
    };
    let (zones, borders) = (zones.join("\", \""), (1..20).map(border).collect::<Vec<_>>().join(", "));
    let file = format!(
        "name = \"Maze\"\nworldline = \"Here\"\ndescription = \"Big.\"\nzones = [\"{zones}\"]\nborders = [{borders}]\naspects = [\"Dark\"]"
    );
    club.discord.world().uploads.insert("maze.toml".into(), file.into());
    club.command(GM, "/roster add file:maze.toml").whispers("is added");
    club.command(GM, &DUEL.replace("Battle Pit", "Maze"));
    assert!(club.pinned().attachment()["description"].as_str().unwrap().starts_with("Map of 20 zones"));
}
