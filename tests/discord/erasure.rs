//! `/forget` and `neobowl forget`. What is erased must be gone from the bytes of the file and of its log.

use std::fs;

use crate::club::*;
use crate::seasons::drawn;
use crate::standin::Member;

const ZED: Member = Member { id: 987_654_321_987_654_321, name: "zedekiah", roles: &[], permissions: 0 };

fn is_on_disk(club: &Club, bytes: &[u8]) -> bool {
    let files = ["neobowl.db", "neobowl.db-wal"]
        .map(|name| fs::read(club.folder.path().join(name)).unwrap_or_default());
    files.iter().any(|file| file.windows(bytes.len()).any(|window| window == bytes))
}

fn traces(club: &Club) -> [bool; 4] {
    [ZED.name.as_bytes(), b"Purple prose", ZED.id.to_string().as_bytes(), &ZED.id.to_be_bytes()]
        .map(|bytes| is_on_disk(club, bytes))
}

/// Zed plays Metal Sonic in a season's match, and has orders, a vote and some prose.
fn with_zed() -> Club {
    let club = drawn("");
    let line = "/season replace player:ann with:zedekiah";
    let data = club.discord.world().command_data(line, None, &[ANN, ZED]);
    club.outcome(club.send(GM, 2, data, None), None);
    club.command(GM, "/season poll match:2");
    club.press(ZED, "Kefka").whispers("You voted");
    club.command(GM, "/season next match:1 arena:Battle Ring");
    club.command(ZED, "/orders defend:true");
    club.command(ZED, "/say text:Purple prose of mine");
    club.command(BOB, "/say text:Bowser yawns");
    club.command(ZED, "/attack skill:Fight narration:Purple prose again").pings(&[BOB]);
    club.pinned();
    assert_eq!(traces(&club), [true; 4]);
    club
}

#[test]
fn a_person_is_erased_and_their_opponent_plays_on() {
    for is_by_command_line in [false, true] {
        let club = with_zed();
        if is_by_command_line {
            assert!(club.run(&["forget", "--user", &ZED.id.to_string()]).starts_with("Erased"));
            assert!(club.run(&["forget", "--user", &ZED.id.to_string()]).starts_with("Nothing is kept"));
        } else {
            club.command(ZED, "/forget me").whispers("cannot be undone");
            club.press(ZED, "Erase my data").says("Computer takes over Metal Sonic");
        }
        assert_eq!(traces(&club), [false; 4]);
        club.press(BOB, "Defend with Move").says("v Move");
        let story = club.run(&["export"]);
        assert!(story.contains("Bowser yawns") && story.contains("attacks"), "{story}");
    }
}

#[test]
fn a_server_is_erased_only_by_its_managers_and_no_other_is_touched() {
    let mut club = with_zed();
    let home = (club.server, club.channel);
    (club.server, club.channel) = (Some(3), 50);
    club.command(GM, DUEL);
    (club.server, club.channel) = home;
    club.command(GM, "/setup gm_role:77");
    club.command(CAT, "/forget server").whispers("Manage Server");
    let warning = club.command(GM, "/forget server").private.unwrap();
    club.press_on(CAT, &warning, "Erase").whispers("Manage Server");
    club.press_on(GM, &warning, "Erase").whispers("Erased");
    assert!(traces(&club) == [false; 4] && !is_on_disk(&club, b"Spring Bowl"));
    club.press(BOB, "Defend with Move").whispers("no match");

    (club.server, club.channel) = (Some(3), 50);
    club.command(ANN, "/end").pings(&[BOB]);
    assert!(club.run(&["forget", "--server", "3"]).starts_with("Erased"));
    let sql = club.sql();
    let mut tables = sql.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('requests', 'sqlite_sequence')").unwrap();
    for table in tables.query_map([], |row| row.get::<_, String>(0)).unwrap().flatten() {
        assert_eq!(club.count(&table), 0, "{table}");
    }
}
