//! `/setup listen:True`: what people type in the channel.

use serde_json::{Value, json};

use crate::club::*;
use crate::standin::{GUILD, GUILDS, Member};

fn listening() -> Club {
    let club = Club::closed();
    club.discord.world().may_read = Some(true);
    with_listen_on(club)
}

fn with_listen_on(mut club: Club) -> Club {
    club.launch();
    club.command(GM, DUEL);
    assert_eq!(club.discord.world().gateway.intents, GUILDS);
    club.command(GM, "/setup listen:true");
    club.discord.until("another login", |world| (world.gateway.logins == 2).then_some(()));
    club
}

fn typed(club: &Club, id: u64, author: Member, text: &str) -> Value {
    club.message_by((id, author, club.now()), text)
}

fn through_a_proxy(club: &Club, id: u64, name: &str, text: &str) -> Value {
    let mut message = typed(club, id, DAN, text);
    message["author"] = json!({ "id": "999", "username": name, "discriminator": "0000", "bot": true });
    message["webhook_id"] = json!("999");
    message
}

fn tell(club: &Club, event: &str, message: &Value) {
    club.discord.world().gateway.tell(event, message);
}

fn delete(club: &Club, id: u64) {
    let place =
        json!({ "id": id.to_string(), "channel_id": CHANNEL.to_string(), "guild_id": GUILD.to_string() });
    tell(club, "MESSAGE_DELETE", &place);
}

/// Waits until the story's prose is this: each piece as "character (player): words".
#[track_caller]
fn reads(club: &Club, wanted: &[&str]) {
    club.discord.until(&wanted.join(" / "), |_| {
        let story: Value = serde_json::from_str(&club.run(&["export", "--format", "json"])).unwrap();
        let prose = story["entries"].as_array().unwrap().iter().filter(|entry| entry["kind"] == "narration");
        let told = |entry: &Value| {
            format!("{} ({}): {}", entry["character"], entry["by"], entry["text"]).replace('"', "")
        };
        prose.map(told).eq(wanted.iter().copied()).then_some(())
    });
}

#[test]
fn what_the_players_and_the_referee_type_joins_the_story_and_follows_edits_and_deletions() {
    let club = listening();
    let before = club.channel().len();
    tell(&club, "MESSAGE_CREATE", &typed(&club, 500, CAT, "Go on, Bowser!"));
    tell(&club, "MESSAGE_CREATE", &typed(&club, 501, BOB, "// back in five"));
    tell(&club, "MESSAGE_CREATE", &typed(&club, 502, ANN, "Engnes whine.\n((is it my go?))"));
    reads(&club, &["Metal Sonic (ann): Engnes whine."]);
    tell(&club, "MESSAGE_CREATE", &typed(&club, 503, GM, "The crowd hushes."));
    tell(&club, "MESSAGE_UPDATE", &typed(&club, 502, ANN, "Engines whine."));
    reads(&club, &["Metal Sonic (ann): Engines whine.", "Announcer (gm): The crowd hushes."]);
    delete(&club, 502);
    reads(&club, &["Announcer (gm): The crowd hushes."]);
    assert_eq!(club.channel().len(), before, "it repeats nothing");
}

#[test]
fn a_message_through_a_proxy_joins_once_under_its_characters_name() {
    let club = listening();
    tell(&club, "MESSAGE_CREATE", &typed(&club, 500, BOB, "jr: Get him, Papa!"));
    reads(&club, &["Bowser (bob): jr: Get him, Papa!"]);
    tell(&club, "MESSAGE_CREATE", &through_a_proxy(&club, 501, "A Heckler", "Boo!"));
    tell(&club, "MESSAGE_CREATE", &through_a_proxy(&club, 502, "Bowser Jr.", "Get him, Papa!"));
    delete(&club, 500);
    reads(&club, &["Bowser Jr. (bob): Get him, Papa!"]);
}

#[test]
fn the_intent_is_given_up_when_no_server_listens() {
    let club = listening();
    club.command(GM, "/setup listen:false");
    club.discord.until("it to be given up", |world| (world.gateway.intents == GUILDS).then_some(()));
    club.command(ANN, "/end").pings(&[BOB]);
}

#[test]
fn where_discord_withholds_the_intent_the_server_is_told_and_play_goes_on() {
    let club = Club::closed();
    club.discord.world().may_read = Some(false);
    let club = with_listen_on(club);
    club.settle();
    assert!(club.story().contains("Message Content Intent"), "{}", club.story());
    club.command(ANN, "/end").pings(&[BOB]);
}
