//! Characters, stunts and places that are made with menus and forms, and a GM's approval of them.

use std::cell::Cell;

use crate::club::*;
use crate::roster::upload;
use crate::standin::Member;

/// One member's thumb. It counts what they tap, and the forms that they send.
struct Thumb<'a> {
    club: &'a Club,
    by: Member,
    taps: Cell<u32>,
    forms: Cell<u32>,
}

impl<'a> Thumb<'a> {
    fn of(club: &'a Club, by: Member) -> Self {
        Self { club, by, taps: Cell::new(0), forms: Cell::new(0) }
    }

    #[track_caller]
    fn tap(&self, label: &str) -> Outcome {
        self.taps.set(self.taps.get() + 1);
        self.club.tap(self.by, &self.club.with_control(self.by, label), label)
    }

    #[track_caller]
    fn taps(&self, labels: &str) -> Outcome {
        labels.split(" > ").map(|label| self.tap(label)).last().unwrap()
    }

    #[track_caller]
    fn fill(&self, label: &str, texts: &[(&str, &str)]) -> Outcome {
        self.forms.set(self.forms.get() + 1);
        self.club.write(self.by, &self.tap(label), texts)
    }

    /// A suggestion, renamed.
    fn make(&self, name: &str) -> Outcome {
        self.club.command(self.by, "/character new");
        self.tap("Suggest one");
        self.fill("Name, concept", &[("Name", name)])
    }

    fn make_and_have_approved(&self, name: &str) {
        self.make(name);
        self.tap("Send to the GM");
        self.club.press(GM, "Approve");
    }
}

const SKILLS: &str = "+5: Tinker\n+4: Shoot, Sway\n+3: Move, Trick\n+2: Will, Know, Command\n+1: Tank, Sneak, Steal, Operate, Fight";

#[test]
fn a_summoner_with_three_stunts_of_its_own_is_made_by_thumb_approved_and_plays_a_match() {
    let mut club = Club::open();
    let ann = Thumb::of(&club, ANN);
    club.command(ANN, "/character new").whispers("How do you want to start?");
    let who = [
        ("Name", "Fawful"),
        ("concept", "Beanish Genius Who Has Fury"),
        ("Trouble", "Cannot Resist a Monologue"),
        ("Worldline", "Mario & Luigi"),
    ];
    ann.fill("From blank", &who).whispers("30 skill points").whispers("Fill in the skills and aspects");
    ann.fill(
        "Aspects",
        &[("a line each", "Vacuum Headgear\nToadies, Fresh from the Oven"), ("secret", "Misses Cackletta")],
    );
    ann.fill("Skills", &[("Skills", SKILLS)]).whispers("Command needs an aspect that allows it");
    ann.taps("Summoning > Toadies");
    ann.fill(
        "Class 1",
        &[("Name", "Beanbot"), ("Aspects", "Runs on Mustard"), ("Skills", "+1: Fight, Will")],
    );
    ann.taps("Overview > Stunts");
    ann.fill("Make a stunt", &[("Name", "Return to Sender")]);
    ann.taps("When my defence has style > A hit").whispers("the opponent takes a 2-shift physical hit");
    ann.tap("Done");
    ann.fill("Make a stunt", &[("Name", "Blast of Reversal")]);
    ann.taps("When my attack succeeds > Push > Price > Shifts")
        .whispers("give up 1 shift: the opponent is pushed 1 zone");
    ann.tap("Done");
    ann.fill("Make a stunt", &[("Name", "I Have Fury!")]);
    ann.taps("When I take a consequence > Clear stress");
    let request = ann.taps("Overview > Send to the GM");
    request.says("asks a GM to approve a new character").says("Return to Sender").says("Hidden aspect");
    assert!(!club.story().contains("Cackletta"));
    assert!(ann.forms.get() <= 8 && ann.taps.get() <= 25, "{:?} {:?}", ann.forms, ann.taps);

    club.command(ANN, "/match practice fighter:Fawful").whispers("There is no fighter called Fawful");
    club.command(GM, "/waiting").whispers("Fawful");
    club.press(BOB, "Approve").whispers("Only a GM");
    club.press(GM, "Approve").says("Fawful is approved").pings(&[ANN]);
    club.command(GM, "/waiting").whispers("Nothing on this server");

    club.channel = THREAD;
    club.command(
        GM,
        "/match start player1:ann player2:bob fighter1:Fawful fighter2:Bowser arena:Battle Ring",
    );
    assert!(club.play_out().contains(" wins"));
}

#[test]
fn each_game_has_a_legal_suggestion_that_is_three_taps_from_its_gm() {
    let club = Club::open();
    for (nth, (game, _)) in crate::channel::reading::MATCHES[..7].iter().enumerate() {
        let ann = Thumb::of(&club, ANN);
        club.command(ANN, &format!("/character new ruleset:{game}"));
        ann.tap("Suggest one");
        ann.fill("Name", &[("Name", &format!("Hero {nth}"))]);
        ann.tap("Send to the GM").says("asks a GM to approve");
        club.press(GM, "Approve").says("is approved");
    }
}

#[test]
fn a_draft_survives_a_restart_and_so_does_what_was_mistyped_in_it() {
    let mut club = Club::open();
    let ann = Thumb::of(&club, ANN);
    ann.make("Fawful");
    ann.fill("Skills", &[("Skills", "+5 Tinkre")]).whispers("Did you mean Tinker?");
    club.restart();
    let ann = Thumb::of(&club, ANN);
    assert!(ann.tap("Skills").response.to_string().contains("+5: Tinkre"));
    club.command(ANN, "/character edit").whispers("Fawful").whispers("Still to do");
    club.command(BOB, "/character edit").whispers("You have no character or draft");
}

#[test]
fn a_form_from_an_older_copy_changes_nothing_and_hands_back_its_words() {
    let club = Club::open();
    let ann = Thumb::of(&club, ANN);
    ann.make("Fawful");
    let opened = ann.tap("Aspects");
    ann.tap("Unfeeling");
    club.write(ANN, &opened, &[("a line each", "Too Late")]).whispers("an older copy").whispers("Too Late");
}

#[test]
fn a_change_is_approved_from_its_difference_and_says_who_keeps_the_old_sheet() {
    let club = Club::open();
    let ann = Thumb::of(&club, ANN);
    ann.make_and_have_approved("Fawful");
    club.command(ANN, "/match practice fighter:Fawful");
    club.command(ANN, "/character edit").whispers("1 running match keeps the old sheet");
    ann.fill("Name, concept", &[("Trouble", "Allergic to Plumbers")]);
    let request = ann.tap("Send to the GM");
    request.says("a change to Fawful").says("Trouble: Hopeless at").says("🆕 Trouble: Allergic to Plumbers");
    assert!(!request.said().contains("Superb"));

    let form = club.tap(GM, &club.with_control(GM, "Send it back"), "Send it back");
    club.write(GM, &form, &[("change", "Make it hurt more")]).says("Make it hurt more").pings(&[ANN]);
    club.press(BOB, "Carry on with it").whispers("That draft is");
    ann.taps("Carry on with it > Send to the GM");
    let card = club.with_control(GM, "Approve");
    club.command(ANN, "/character edit");
    ann.tap("Unfeeling");
    club.press_on(GM, &card, "Approve").whispers("has been changed");
    ann.tap("Send to the GM");
    club.press(GM, "Approve").says("keeps the old sheet");
    assert!(club.command(GM, "/roster download name:Fawful").download().contains("Allergic to Plumbers"));
}

#[test]
fn a_character_is_its_players_alone_and_goes_when_they_are_forgotten() {
    let club = Club::open();
    Thumb::of(&club, ANN).make_and_have_approved("Fawful");
    club.command(BOB, "/match practice fighter:Fawful").whispers("own character");
    club.command(BOB, "/character edit name:Fawful").whispers("There is no character of yours");
    club.command(BOB, "/character delete name:Fawful").whispers("There is no character of yours");
    Thumb::of(&club, BOB).make("fawful").whispers("The roster has a Fawful already");
    Thumb::of(&club, ANN).make("Half Made");
    club.command(ANN, "/forget me");
    club.press(ANN, "Erase");
    club.command(BOB, "/sheet fighter:Fawful").whispers("There is no fighter");
    assert_eq!(club.count(&format!("blueprints WHERE user = {}", ANN.id)), 0);
}

#[test]
fn a_deleted_characters_file_imports_as_the_same_character() {
    let club = Club::open();
    let ann = Thumb::of(&club, ANN);
    ann.make_and_have_approved("Fawful");
    let sheet = club.command(BOB, "/sheet fighter:Fawful").said();
    club.command(ANN, "/character delete name:Faw").whispers("give the whole name");
    let file = club.command(ANN, "/character delete name:Fawful").download();
    club.discord.world().uploads.insert("mine.toml".to_owned(), file.into());
    club.command(ANN, "/character import file:mine.toml").whispers("Fawful");
    ann.tap("Send to the GM");
    club.press(GM, "Approve");
    assert_eq!(club.command(BOB, "/sheet fighter:Fawful").said(), sheet);
}

#[test]
fn a_player_cannot_import_an_arena_and_a_gm_is_warned_of_a_sheet_that_is_let_off() {
    let club = Club::open();
    let mut world = club.discord.world();
    world.uploads.insert("pit.toml".to_owned(), include_bytes!("../../arenas/battle-pit.toml").to_vec());
    world.uploads.insert(
        "god.toml".to_owned(),
        b"name = \"God\"\nadmitted = true\nworldline = \"Above\"\nskills = { Fight = 9 }".to_vec(),
    );
    drop(world);
    club.command(ANN, "/character import file:pit.toml").whispers("not a player's character");
    club.command(ANN, "/character import file:god.toml");
    club.press(ANN, "Send to the GM").says("The build rules have not been checked");
}

#[test]
fn a_copy_has_no_secret_of_its_models() {
    let club = Club::open();
    let ann = Thumb::of(&club, ANN);
    let file = club.command(GM, "/roster download name:Dracula").download();
    let secret = file.split("hidden_aspects = [\"").nth(1).unwrap().split('"').next().unwrap();
    club.command(ANN, "/character new");
    ann.tap("Dracula");
    let copy = ann.fill("Name it", &[("Name", "Alucard")]);
    copy.whispers("Lord of Vampires").whispers("1 aspect");
    assert!(!copy.said().contains(secret) && !ann.tap("Aspects").response.to_string().contains(secret));
}

#[test]
fn a_part_filled_sheet_is_finished_in_play_and_kept_out_of_a_season() {
    let club = Club::open();
    let ann = Thumb::of(&club, ANN);
    club.command(ANN, "/character new");
    ann.fill("From blank", &[("Name", "Stranger"), ("concept", "Just Passing Through")]);
    ann.fill("Skills", &[("Skills", "+5 Fight")]);
    ann.taps("Finish it in play > Send to the GM");
    club.press(GM, "Approve");
    club.command(GM, "/season create");
    club.command(GM, "/season enter fighter:Stranger").whispers("only whole sheets");

    club.command(
        GM,
        "/match start player1:ann player2:bob fighter1:Stranger fighter2:Bowser arena:Battle Ring",
    );
    club.command(ANN, "/character edit");
    ann.fill("Skills", &[("Skills", "+5 Fight\n+4 Shoot")]);
    ann.tap("Send to the GM");
    assert!(!club.press(GM, "Approve").says("sheet is filled in").said().contains("keeps the old sheet"));
    club.command(ANN, "/sheet").whispers("Great (+4) Shoot");
}

#[test]
fn a_season_says_that_it_keeps_its_sheet_and_everyone_is_shown_that_one() {
    let club = Club::open();
    for line in
        ["create name:Cup", "enter fighter:Bowser", "enter fighter:Kefka", "enter fighter:Ridley", "draw"]
    {
        club.command(GM, &format!("/season {line}"));
    }
    let changed = club
        .command(GM, "/roster download name:Bowser")
        .download()
        .replace("Always Stands on the Bridge", "Afraid of Plumbing");
    upload(&club, "b.toml", changed).whispers("Cup keeps the sheet that it was drawn with");
    club.command(CAT, "/sheet fighter:Bowser").whispers("Always Stands on the Bridge");
}

#[test]
fn a_portrait_comes_with_a_draft_and_is_used_once_that_is_approved() {
    let club = Club::open();
    let ann = Thumb::of(&club, ANN);
    ann.make("Fawful");
    club.discord.world().uploads.insert("me.png".to_owned(), include_bytes!("../../docs/match.png").to_vec());
    club.command(ANN, "/character edit portrait:me.png").whispers("Fawful");
    ann.tap("Send to the GM").says("comes with a portrait");
    assert_eq!(club.count("portraits"), 0);
    club.press(GM, "Approve");
    assert_eq!(club.count("portraits"), 1);
}

#[test]
fn an_arena_with_a_hazard_and_a_drop_is_made_by_thumb_and_its_zones_can_be_renamed() {
    let club = Club::open();
    let gm = Thumb::of(&club, GM);
    club.command(ANN, "/roster new kind:arena").whispers("Only a GM");
    club.command(GM, "/roster new kind:arena");
    gm.fill(
        "Name, zones",
        &[
            ("Name", "Foundry"),
            ("looks like", "Hot, loud and short of railings."),
            ("Zones", "Gantry, Floor, Vat"),
            ("Aspects", "Molten Steel"),
        ],
    );
    gm.taps("Molten Steel > Vat > Make it a hazard > A hit > Overview > Borders > Floor ↔ Vat > One way only: Floor > Overview");
    gm.fill("Name, zones", &[("Zones", "Gantry\nShop Floor\nCrucible\nYard")])
        .whispers("Molten Steel in Crucible");
    gm.tap("Save").whispers("The arena Foundry is added");
    club.command(GM, "/match start player1:ann player2:bob arena:Foundry");
    assert!(
        club.board().contains("Crucible (one way)")
            && club.board().contains("you take a 2-shift physical hit")
    );
}

#[test]
fn a_gm_edits_a_built_in_file_and_makes_an_event() {
    let club = Club::open();
    let gm = Thumb::of(&club, GM);
    club.command(GM, "/roster edit name:Bowser");
    gm.fill("Description", &[("Description", "Large, and louder."), ("Prize", "A wedding")]);
    gm.tap("Notes on aspects");
    gm.fill("An Army That", &[("means", "They would walk off a cliff")]);
    gm.tap("Done");
    gm.fill(
        "Aspects",
        &[("a line each", "Spiked Shell, Soft Belly\nA Devoted Army\nNever Once Stayed Beaten")],
    );
    gm.tap("Save").whispers("replaces the one of that name");
    club.command(CAT, "/sheet fighter:Bowser");
    club.press(CAT, "About")
        .whispers("Large, and louder.")
        .whispers("A wedding")
        .whispers("A Devoted Army")
        .whispers("off a cliff");

    club.command(GM, "/roster new kind:event");
    gm.fill("Name and text", &[("name", "Sudden Fog"), ("rolls", "3 - 4, 6")]);
    gm.taps("When it arrives > Throw to a random zone > Done")
        .whispers("When it arrives, everyone is thrown to another zone")
        .whispers("a roll of 3, 4, 6");
    gm.tap("Save").whispers("The event Sudden Fog is added");
}

#[test]
fn a_problem_names_what_it_is_in() {
    let club = Club::open();
    let gm = Thumb::of(&club, GM);
    club.command(GM, "/roster edit name:Battle Ring");
    gm.fill("Name, zones", &[("Zones", "Canvas\nRingside")])
        .whispers("A Long Way to Leap From: There is no zone called Top Rope");
    gm.tap("A Long Way").whispers("There is no zone called Top Rope");
    club.command(GM, "/roster edit name:Bowser");
    gm.taps("Summoning > Goomba");
    gm.fill("Name, aspects", &[("Aspects", ""), ("Skills", "Fight")]);
    gm.tap("Overview")
        .whispers("Fill in the aspects of Goomba")
        .whispers("Goomba: Fight has no clear rating");
}

/// Each is opened in a message of its own, so that its transcript shows them all.
#[test]
fn each_page_says_what_it_is_for() {
    let club = Club::open();
    let gm = Thumb::of(&club, GM);
    club.command(GM, "/character new").whispers("How do you want to start?");
    let pages = [
        ("Bowser", "", "Left to spend"),
        ("Bowser", "Summoning", "Goomba, class 1"),
        ("Bowser", "Summoning > Goomba", "Marches On"),
        ("Albert Wesker", "Stunts", "Reactive Shot"),
        ("Albert Wesker", "Stunts > Seven Minutes", "you may spend 3 Impatience"),
        ("Albert Wesker", "Stunts > Seven Minutes > If", "It applies only if"),
        ("Albert Wesker", "Stunts > Seven Minutes > Weapon", "Added to the damage"),
        ("Risky Boots", "Gear > Powder Keg", "use it up"),
        ("Pleat", "", "coin"),
        ("Battle Ring", "", "Springy Ropes"),
        ("Battle Ring", "Borders", "Canvas ↔ Top Rope"),
        ("Battle Ring", "Its Random Event", "What it does"),
    ];
    for (name, route, words) in pages {
        let opened = club.command(GM, &format!("/roster edit name:{name}"));
        if route.is_empty() { opened } else { gm.taps(route) }.whispers(words);
    }
}
