//! Every command and button, tried by the wrong person, from another server, in a direct message, and stale.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::club::*;
use crate::sample::{self, PEOPLE, REFEREE};
use crate::standin::{Member, Message};

const STRANGER: Member = Member { id: 900, name: "stranger", roles: &[], permissions: 0 };
const SECRET: &str = "Afraid of Mice";
/// What anyone may do to the table in a server, or to their own settings.
const OPEN_TO_ALL: [&str; 6] =
    ["/match challenge", "/match practice", "/season join", "/season leave", "/orders", "/away"];

/// A command as it was registered.
pub struct Usage {
    pub name: String,
    pub options: Vec<Value>,
    pub is_for_gms: bool,
}

pub fn usages(club: &Club) -> Vec<Usage> {
    fn within(path: &str, node: &Value) -> Vec<Usage> {
        let name = format!("{path}{}", node["name"].as_str().unwrap());
        let options = node["options"].as_array().cloned().unwrap_or_default();
        if options.first().is_some_and(|first| first["type"] == 1 || first["type"] == 2) {
            return options.iter().flat_map(|inner| within(&format!("{name} "), inner)).collect();
        }
        let is_for_gms = name.starts_with("/gm") || node["description"].as_str().unwrap().starts_with("GM:");
        vec![Usage { name, options, is_for_gms }]
    }
    let commands = club.discord.world().commands.clone();
    commands.iter().filter(|command| command["type"] != 3).flat_map(|command| within("/", command)).collect()
}

/// The command with a likely value for each option that it requires, apart from `left_out`. An estimate is of one duel.
pub fn with_required(name: &str, options: &[Value], left_out: &Value) -> String {
    let required = options.iter().filter(|option| {
        (option["required"] == true || option["name"] == "duels") && option["name"] != *left_out
    });
    required.zip(["ann", "bob"].into_iter().cycle()).fold(name.to_owned(), |line, (option, person)| {
        let value = match option["type"].as_u64().unwrap() {
            4 => "1",
            6 => person,
            _ => "Bowser",
        };
        format!("{line} {}:{value}", option["name"].as_str().unwrap())
    })
}

/// It changes whenever anything of the sample's server does.
fn fingerprint(club: &Club) -> Vec<i64> {
    let own = ["matches", "bookings", "files", "polls", "servers"].map(|table| {
        let server = if table == "servers" { "id" } else { "server" };
        format!("{table} WHERE {server} = {}", i64::MAX)
    });
    let rest = [
        "steps WHERE match_id IN (SELECT id FROM matches WHERE server > 9)",
        "votes",
        "tallies",
        "proposals",
        "polls WHERE open AND server > 9",
    ];
    let revision = sample::numbers(club, "SELECT revision FROM seasons WHERE id = 1")[0] as i64;
    own.iter().map(String::as_str).chain(rest).map(|rows| club.count(rows)).chain([revision]).collect()
}

#[track_caller]
fn is_harmless(what: &str, outcome: &Outcome) {
    let told = format!("{outcome:?} {}", outcome.response);
    assert!(!told.contains(SECRET) && !told.contains("went wrong"), "{what}: {told}");
}

#[test]
fn no_command_does_anything_for_the_wrong_person_or_from_the_wrong_place() {
    let mut club = sample::open();
    let (before, home) = (fingerprint(&club), club.server);
    let table = sample::numbers(&club, "SELECT channel FROM matches")[0];
    for (by, server, channel) in
        [(STRANGER, home, table), (REFEREE, None, 60), (Member { id: 900, ..GM }, Some(3), 61)]
    {
        (club.server, club.channel) = (server, channel);
        for Usage { name, options, is_for_gms } in usages(&club) {
            if server == home && OPEN_TO_ALL.contains(&name.as_str()) {
                continue;
            }
            let outcome = club.command(by, &with_required(&name, &options, &Value::Null));
            is_harmless(&name, &outcome);
            if is_for_gms && server != Some(3) {
                outcome.whispers(if server.is_some() { "Only a GM" } else { "in a server's channel" });
            }
            for option in options.iter().filter(|option| option["autocomplete"] == true) {
                let suggested =
                    club.suggestions(by, &format!("{name} {}:", option["name"].as_str().unwrap()));
                assert!(!format!("{suggested:?}").contains(SECRET), "{name} {option}");
            }
            assert_eq!(fingerprint(&club), before, "{name}");
        }
    }
}

/// One control for each different thing that can be done, with the message that it is on.
fn controls(club: &mut Club) -> Vec<(Message, Value)> {
    for channel in sample::numbers(club, "SELECT channel FROM matches") {
        club.channel = channel;
        PEOPLE.into_iter().for_each(|person| _ = club.command(person, "/status"));
    }
    club.channel = sample::numbers(club, "SELECT channel FROM matches")[0];
    for line in [
        "/gm act",
        "/gm points",
        "/log",
        "/season show",
        "/season advance fighter:Bowser",
        "/season end",
        "/season result match:1 winner:Ridley",
    ] {
        club.command(REFEREE, line);
    }
    let messages = club.discord.world().messages.clone();
    let mut all: Vec<_> = messages
        .iter()
        .flat_map(|message| message.controls().into_iter().map(|(_, data)| (message.clone(), data)))
        .collect();
    // These were posted before the sample was saved.
    for (address, rows) in [
        ("consent:1:true", "matches JOIN proposals ON match_id = matches.id"),
        ("accept:*:", "bookings"),
        ("decline:*", "bookings"),
    ] {
        let channel = sample::numbers(club, &format!("SELECT channel FROM {rows}"))[0];
        let address = address.replace('*', &sample::numbers(club, "SELECT id FROM bookings")[0].to_string());
        all.push((
            Message { channel, ..messages[0].clone() },
            json!({ "component_type": 2, "custom_id": address }),
        ));
    }
    for address in ["default:1:0:1", "forfeit:1:0", "computer:1:0", "narrate:1"] {
        all.push((messages[0].clone(), json!({ "component_type": 2, "custom_id": address })));
    }
    let mut kinds = HashSet::new();
    all.retain(|(_, data)| kinds.insert(data.to_string().replace(|c: char| c.is_ascii_digit(), "")));
    all.retain(|(_, data)| !data.to_string().contains("Join"));
    assert!(all.len() > 40, "{}", all.len());
    all
}

fn press_all(club: &mut Club, controls: &[(Message, Value)], by: Member, server: Option<u64>) {
    club.drain();
    let before = fingerprint(club);
    for (message, data) in controls {
        (club.server, club.channel) = (server, message.channel);
        let mut outcome = club.outcome(club.send(by, 3, data.clone(), Some(message.id)), Some(message.id));
        if outcome.opens_a_form() {
            outcome = club.submit(by, &outcome, "Mine now");
        }
        is_harmless(&data.to_string(), &outcome);
        assert!(outcome.posted.is_empty() && fingerprint(club) == before, "{data}: {outcome:?}");
    }
}

#[test]
fn no_button_does_anything_for_the_wrong_person_from_the_wrong_place_or_once_it_is_stale() {
    let mut club = sample::open();
    let (home, mut controls) = (club.server, controls(&mut club));
    press_all(&mut club, &controls, STRANGER, home);
    for person in [PEOPLE[0], REFEREE] {
        press_all(&mut club, &controls, person, None);
        press_all(&mut club, &controls, person, Some(3));
    }

    club.server = home;
    for channel in sample::numbers(&club, "SELECT channel FROM matches WHERE NOT finished") {
        club.channel = channel;
        club.command(Member { id: 901, ..GM }, "/match end");
    }
    controls.retain(|(_, data)| {
        data.to_string().contains("\"p:")
            && !data.to_string().contains(":0:g:")
            && !data.to_string().contains("finish")
    });
    press_all(&mut club, &controls, PEOPLE[0], home);
}
