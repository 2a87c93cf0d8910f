//! Plays a little of everything on one database, and leaves it as a bot that had been killed would.
//! `tools/corpus.py` runs this at a release.

use std::fs;
use std::path::PathBuf;
use std::time::UNIX_EPOCH;

use super::Scene;
use super::wanderer::Wanderer;
use crate::club::*;
use crate::roster::upload;
use crate::standin::GUILD;

const PAIR: &str = "player1:ann player2:bob";
const FOUR: &str = "player1:ann player2:bob player3:cat player4:dan";
const RULESETS: [&str; 8] = [
    "neo-mushroom-bowl",
    "fate-core",
    "fate-condensed",
    "fate-accelerated",
    "hyper-core",
    "genesis",
    "spirit-of-the-century",
    "paper-story",
];

/// Each optional rule, with a ruleset, a fighter and an NPC that bring it into play.
const OPTIONS: [(&str, &str, &str, &str); 18] = [
    ("boons", "spirit", "Philippa Stroud", ""),
    ("consequence-pool", "fate-core", "Imogen Achterberg", "Corvin Voss"),
    ("continuous-track", "spirit", "Anselm Rao", ""),
    ("damage-2468", "spirit", "Tobias Okafor", ""),
    ("demonbound", "spirit", "Evander Blackwood", ""),
    ("duel-advantage", "spirit", "Ysolde Marchetti", ""),
    ("encumbrance", "spirit", "Anselm Rao", "Wharf Rat"),
    ("healing-spell", "spirit", "Marisol Quispe", "Obsidian Guard"),
    ("heroic-consequences", "fate-condensed", "Noor Quill", ""),
    ("infection", "fate-core", "Jory Tamsin", "Zombie"),
    ("late-concession", "fate-core", "Odile Ferrant", ""),
    ("no-stress", "spirit", "Tobias Okafor", ""),
    ("spell-pyramid", "spirit", "Ignatia Crowe", ""),
    ("split-shifts", "fate-condensed", "Noor Quill", "Hooded Cultist"),
    ("troubles", "fate-core", "Wendell Pike", ""),
    ("turn-undead", "spirit", "Sister Perpetua", "Rattling Skeleton"),
    ("typed-conflicts", "spirit", "Philippa Stroud", ""),
    ("zombies", "fate-condensed", "Ravi Castellane", "Shambler"),
];

struct Writer {
    members: Wanderer,
    servers: Vec<(u64, u64)>,
}

impl Writer {
    fn next_channel(&mut self, server: u64) -> &Club {
        let channel = 1000 + self.servers.len() as u64;
        self.servers.push((channel, server));
        (self.members.club.channel, self.members.club.server) = (channel, Some(server));
        &self.members.club
    }

    fn start(&mut self, terms: &str, npc: &str, moves: usize) {
        let club = self.next_channel(GUILD);
        let sides = if npc.is_empty() { "" } else { " sides:party" };
        let started = club.command(GM, &format!("/match start {terms}{sides}"));
        assert!(started.shown.iter().any(|it| it.addressee().is_some()), "{terms}: {started:?}");
        if !npc.is_empty() {
            self.members.explore(GM, &format!("/gm npc npc:{npc} count:2"));
            self.members.explore(GM, "/gm conflict");
        }
        self.members.play(moves, terms.contains("paper"));
    }

    fn matches(&mut self) {
        let npcs = [
            "",
            "Hired Muscle",
            "Hooded Cultist",
            "Tin Footman",
            "Picket Drone",
            "Mutineer",
            "Tommy Gunner",
            "Crumple",
        ];
        for (ruleset, npc) in RULESETS.into_iter().zip(npcs) {
            self.start(&format!("{PAIR} ruleset:{ruleset}"), "", 70);
            self.start(&format!("{FOUR} ruleset:{ruleset} sides:pairs"), "", 50);
            self.start(&format!("{PAIR} ruleset:{ruleset}"), npc, 70);
        }
        for (option, ruleset, fighter, npc) in OPTIONS {
            self.start(&format!("{PAIR} ruleset:{ruleset} options:{option} fighter1:{fighter}"), npc, 40);
        }
        let extras = "fighter1:King K. Rool fighter2:Ganondorf fighter3:The Virus fighter4:Dr. Eggman";
        self.start(&format!("{FOUR} {extras} round:B2"), "", 150);
    }

    /// It is over long enough ago to have been archived.
    fn old_match(&mut self) {
        self.start(PAIR, "", 20);
        self.members.club.command(GM, "/match end winner:ann").says("wins");
        self.members.club.wait(31 * 24);
        let club = &self.members.club;
        club.discord
            .until("it to be archived", |_| (club.count("matches WHERE archived") == 1).then_some(()));
    }

    fn season(&mut self, server: u64, terms: &str, played: usize) {
        let club = self.next_channel(server);
        club.command(GM, &format!("/season create {terms}"));
        club.command(GM, "/season enter");
        [ANN, BOB, CAT, DAN].into_iter().for_each(|player| _ = club.command(player, "/season join"));
        club.command(GM, "/season draw").says("The draw is made");
        for _ in 0..played {
            self.members.club.command(GM, "/season next");
            self.members.play(15, terms.contains("paper"));
            self.members.club.command(GM, "/match end");
            self.members.club.command(GM, "/season next");
            self.members.play(15, terms.contains("paper"));
            let winner = self
                .members
                .club
                .suggestions(GM, "/match end winner:")
                .into_iter()
                .find(|(name, _)| !name.starts_with("Nobody"))
                .unwrap()
                .1;
            self.members.club.command(GM, &format!("/match end winner:{winner}")).says("wins");
            for member in [ANN, BOB, CAT, DAN] {
                self.members.explore(member, "/season advance");
                self.members.explore(member, "/season show");
            }
        }
        self.members.club.command(GM, "/season poll");
        self.members.club.command(GM, "/season next");
    }

    /// Four keep their fighters, and a GM's results take them to the Grand Championship.
    fn short_season(&mut self, server: u64) {
        let club = self.next_channel(server);
        club.command(GM, "/season create name:Spring Bowl keep:true lives:2");
        for (fighter, player) in crate::seasons::FIELD.into_iter().zip([ANN, BOB, CAT, DAN]) {
            club.command(GM, &format!("/season enter fighter:{fighter}"));
            club.command(player, &format!("/season join fighter:{fighter}"));
        }
        club.command(GM, "/season draw in_order:true");
        for (number, winner) in (1..).zip(["Bowser", "Kefka", "Bowser", "Metal Sonic"]) {
            self.members.club.command(GM, &format!("/season result match:{number} winner:{winner}"));
            [ANN, BOB, DAN, BOB]
                .into_iter()
                .for_each(|player| self.members.explore(player, "/season advance"));
        }
        let club = &self.members.club;
        club.command(GM, "/season forfeit match:5 fighter:Kefka");
        club.command(GM, "/season next").says("Grand Championship");
        club.command(GM, "/match end winner:ann").says("Bracket reset");
        club.command(GM, "/season result match:1 winner:Metal Sonic").whispers("Void them");
        club.command(GM, "/season end");
    }

    /// Someone is away, someone has a milestone to spend, and a second adventure is in a contest.
    fn campaign(&mut self, ruleset: &str, characters: [&str; 3], npc: &str) {
        let club = self.next_channel(GUILD);
        club.command(GM, &format!("/campaign create name:Tales of {npc} ruleset:{ruleset}"));
        for (player, character) in [ANN, BOB, CAT].into_iter().zip(characters) {
            club.command(player, &format!("/campaign join character:{character}"));
        }
        club.command(GM, "/campaign scene");
        club.command(GM, &format!("/gm npc npc:{npc}"));
        club.command(GM, "/gm conflict");
        self.members.play(25, ruleset.contains("paper"));
        for (member, line) in [(CAT, "/campaign leave"), (GM, "/match end"), (GM, "/campaign milestone")] {
            self.members.explore(member, line);
        }
        self.members.explore(ANN, "/campaign show");
        let club = &self.members.club;
        club.command(GM, "/campaign scene").says("Scene 1");
        club.command(GM, &format!("/gm npc npc:{npc}"));
        club.command(GM, "/scene contest goal:Reach the boat first");
    }

    /// With an audience, who follow it, and a GM who has polished its chapter.
    fn publication(&mut self) {
        let club = self.next_channel(GUILD);
        club.command(CAT, "/follow fighter:Bowser").whispers("You follow");
        club.command(GM, &format!("/match start {PAIR} fighter1:Bowser fighter2:Misery poll:1h"));
        club.command(GM, "/poll tally fighter:Bowser votes:3");
        club.command(GM, "/poll close");
        self.members.play(20, false);
        let club = &self.members.club;
        for change in [
            "title:A King's Ransom",
            "passage:1 text:It is raining.",
            "passage:2 remove:true",
            "after:3 text:A hush falls.",
        ] {
            club.command(GM, &format!("/edit {change}")).whispers("The chapter is changed");
        }
        club.command(CAT, "/roll dice:+2 gm:true");
        self.members.explore(CAT, "/character new");
    }

    fn odds_and_ends(&mut self) {
        let club = self.next_channel(GUILD);
        club.command(GM, &format!("/setup gm_role:999 audience_channel:{STANDS} nudge:6h deadline:30h"));
        upload(club, "cinder.toml", include_str!("../../cli/captain-cinder.toml")).whispers("is added");
        upload(club, "house.toml", "name = \"Sky Pirates\"\nextends = \"fate-core\"").whispers("is added");
        club.command(GM, "/match options ruleset:fate-core options:zombies");
        club.command(ANN, "/match challenge opponent:bob");
        club.command(CAT, "/away until:9d");
        for line in ["/help", "/rules", "/roster list", "/match options", "/sheet fighter:Bowser", "/orders"]
        {
            self.members.explore(GM, line);
        }
        self.next_channel(GUILD).command(DAN, "/forget me");
        self.members.club.command(DAN, "/match practice");
        self.members.play(15, false);

        self.start(&format!("{PAIR} fighter1:Captain Cinder overdue:default deadline:1h"), "", 5);
        self.members.club.wait(2);
        let club = &self.members.club;
        club.add_to_story(ANN, (9001, ANN, club.now()), "The crowd *howls* at <@103>.");
        club.command(GM, "/gm replace player:bob with:neobowl");
        self.start(&format!("{PAIR} refereed:false deadline:1h"), "", 0);
        self.members.club.wait(2).says("missed the deadline");
        self.start("player1:gm player2:bob", "", 3);
        self.members.club.command(GM, "/gm points target:gm amount:1").pings(&[BOB]);

        let club = self.next_channel(GUILD);
        club.command(GM, &format!("/poll open fighter1:Ridley fighter2:Kefka role:{FAN} hide_bars:true"));
        club.command(GM, "/poll tally fighter:Kefka votes:3");
        club.command(GM, &format!("/match start {PAIR} fighter1:Flowey fighter2:GLaDOS poll:24h"));
        self.servers.push((STANDS, GUILD));
        self.members.club.channel = STANDS;
        self.members.club.press(CAT, "Kefka");
        self.members.club.press(DAN, "Flowey");
    }

    /// Discord stops taking posts, so these stay in the outbox.
    fn queued_posts(&mut self) {
        let starts = RULESETS.map(|ruleset| format!("/match start {PAIR} ruleset:{ruleset}"));
        let others = [
            format!("/match start {PAIR} thread:true"),
            "/poll open fighter1:Bowser fighter2:Misery".to_owned(),
            "/season create".to_owned(),
            "/season enter".to_owned(),
            "/season draw".to_owned(),
        ];
        self.members.club.drain();
        self.members.club.discord.world().hiccups = vec![503; 10_000];
        for line in starts.iter().chain(&others) {
            let club = self.next_channel(GUILD);
            let sent = club.type_in(GM, line);
            club.discord.until("an answer", |world| world.interactions[&sent].response.clone());
        }
    }
}

#[test]
#[ignore = "it writes a corpus, which is done once for each release"]
fn write_the_servers_database() {
    let mut writer = Writer { members: Wanderer::new(Club::open()), servers: Vec::new() };
    writer.old_match();
    writer.season(3, "name:Open Bowl", 3);
    writer.season(4, "ruleset:fate-condensed options:late-concession lives:1 computer:true", 2);
    writer.season(5, "ruleset:paper-story lives:2", 1);
    writer.short_season(6);
    writer.next_channel(7).command(GM, "/season create name:Next Year");
    writer.matches();
    writer.odds_and_ends();
    writer.campaign("fate-core", ["Jory", "Odile", "Wendell"], "Corvin Voss");
    writer.campaign("paper-story", ["Bastion", "Pleat", "Tinsel"], "Crumple");
    writer.publication();
    writer.queued_posts();

    let (club, folder) =
        (&mut writer.members.club, PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("corpus"));
    club.kill();
    let mut messages = club.discord.world().messages.clone();
    messages.retain(|message| message.pinned || !message.controls().is_empty());
    let now = club.now().duration_since(UNIX_EPOCH).unwrap();
    let scene = Scene { now, servers: writer.servers.into_iter().collect(), messages };
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("servers.json"), serde_json::to_string(&scene).unwrap()).unwrap();
    let _ = fs::remove_file(folder.join("servers.db"));
    club.sql().execute("VACUUM INTO ?", [folder.join("servers.db").to_str()]).unwrap();
}
