//! What whoever hosts the bot is told when something is set up wrongly.

use serde_json::json;

use crate::club::*;

#[test]
fn a_wrong_or_missing_token_names_the_fix() {
    let club = Club::closed();
    for subcommand in ["serve", "doctor"] {
        let said = fails(club.neobowl().arg(subcommand).env("DISCORD_TOKEN", "a.wrong.one"));
        assert!(said.contains("Reset Token") && !said.contains("a.wrong.one"), "{said}");
        assert!(
            fails(club.neobowl().arg(subcommand).env_remove("DISCORD_TOKEN"))
                .contains("DISCORD_TOKEN is not set")
        );
    }
}

#[test]
fn an_unwritable_database_names_the_fix() {
    let club = Club::closed();
    for subcommand in ["serve", "doctor"] {
        let said = fails(club.neobowl().arg(subcommand).env("NEOBOWL_DB", "no/such/folder/bowl.db"));
        assert!(said.contains("no/such/folder/bowl.db") && said.contains("Set NEOBOWL_DB"), "{said}");
    }
}

#[test]
fn when_the_api_url_does_not_answer_the_bot_goes_nowhere_else() {
    let club = Club::closed();
    let url = format!("{}/nothing/here", club.discord.url);
    assert!(fails(club.neobowl().env("DISCORD_API_URL", url)).contains("cannot reach Discord"));
    assert_eq!(club.discord.world().violations.drain(..).count(), 1, "one request, and no second try");
}

#[test]
fn doctor_reads_a_windows_env_file_and_prints_the_invite_link() {
    let club = Club::closed();
    let text = format!("\u{feff}# mine\r\nDISCORD_TOKEN = \"{}\"\r\n", crate::standin::TOKEN);
    std::fs::write(
        club.folder.path().join(".env"),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    )
    .unwrap();
    let output = club.neobowl().arg("doctor").env_remove("DISCORD_TOKEN").output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert!(
        output.status.success() && said.contains("client_id=1&scope=bot+applications.commands"),
        "{said}"
    );
}

#[test]
fn a_missing_permission_is_named_before_anything_changes() {
    let mut club = Club::open();
    club.bot_permissions = 1 << 10 | 1 << 11;
    club.command(GM, DUEL).whispers("Give my role Embed Links in");
    club.channel = THREAD;
    club.command(GM, DUEL).whispers("Send Messages in Threads and Embed Links");
    assert_eq!(club.count("matches"), 0);
}

#[test]
fn a_match_goes_on_where_the_bot_may_not_pin() {
    let club = Club::open();
    club.discord.world().may_not_pin = true;
    club.command(GM, DUEL).says("Pin Messages").pings(&[ANN]);
    assert!(!club.command(ANN, "/end").pings(&[BOB]).said().contains("Pin Messages"));
}

#[test]
fn a_poll_that_cannot_be_posted_says_so_where_it_was_opened() {
    let club = Club::open();
    club.discord.world().barred.push(STANDS);
    club.command(GM, "/setup audience_channel:32");
    club.command(GM, "/poll open fighter1:Bowser fighter2:Ridley").says("I could not post in <#32>");
}

#[test]
fn doctor_warns_of_an_interactions_endpoint_and_of_a_public_bot() {
    let club = Club::closed();
    let warnings = |endpoint: Option<&str>, is_public: bool| {
        club.discord.world().application =
            json!({ "id": "55", "interactions_endpoint_url": endpoint, "bot_public": is_public });
        let said = club.run(&["doctor"]);
        assert!(said.contains("client_id=55"), "{said}");
        ["Clear Interactions Endpoint URL", "turn off Public Bot"].map(|remedy| said.contains(remedy))
    };
    assert_eq!(warnings(None, false), [false, false]);
    assert_eq!(warnings(Some("https://example.com/hook"), false), [true, false]);
    assert_eq!(warnings(None, true), [false, true]);
}

#[test]
fn doctor_says_why_discord_cannot_be_reached() {
    let club = Club::closed();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let said = fails(club.neobowl().arg("doctor").env("DISCORD_API_URL", format!("http://{closed}")));
    assert!(said.contains("refused"), "{said}");
}

#[test]
fn doctor_live_tries_each_kind_of_request_and_leaves_nothing() {
    let club = Club::closed();
    let said = club.run(&["doctor", "--live", "https://discord.com/channels/2/30"]);
    for what in ["a post", "a picture", "an edit that keeps the picture", "a pin", "a thread", "a delete"] {
        assert!(said.contains(&format!("ok      {what}: ")), "{said}");
    }
    let world = club.discord.world();
    assert_eq!((world.gone.len(), world.messages.len(), world.pin_notices.len()), (3, 0, 0));
    assert!(world.threads.values().all(|thread| thread.is_archived));
}

#[test]
fn doctor_live_names_each_permission_that_is_missing_and_still_cleans_up() {
    let club = Club::closed();
    let mut world = club.discord.world();
    (world.may_not_pin, world.may_not_attach, world.may_not_open_threads) = (true, true, true);
    world.barred.push(STANDS);
    drop(world);
    let said = fails(club.neobowl().args(["doctor", "--live", "30"]));
    assert!(
        ["Pin Messages", "Attach Files", "Create Public Threads"].iter().all(|it| said.contains(it)),
        "{said}"
    );
    assert_eq!(club.discord.world().messages.len(), 0);
    assert!(fails(club.neobowl().args(["doctor", "--live", "32"])).contains("403: Missing Permissions"));
    assert!(fails(club.neobowl().args(["doctor", "--live", "general"])).contains("Copy Link"));
}
