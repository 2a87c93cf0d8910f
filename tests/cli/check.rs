use serde_json::json;

use crate::{Ran, neobowl};

pub const CINDER: &str = include_str!("captain-cinder.toml");

pub fn check(bytes: impl AsRef<[u8]>) -> Ran {
    neobowl(&["check", "cinder.toml", "--json"], &[("cinder.toml", bytes.as_ref())], "")
}

#[track_caller]
pub fn assert_problems(ran: &Ran, problems: &[&str]) {
    let lines: Vec<_> = ran.err.lines().skip(1).collect();
    assert!(!ran.ok && lines.len() == problems.len(), "{}", ran.err);
    lines
        .iter()
        .zip(problems)
        .for_each(|(line, problem)| assert!(line.contains(problem), "`{problem}` is not in `{line}`"));
}

#[test]
fn the_roster_has_24_fighters_with_interviews_and_homes_three_generic_arenas_and_every_extra() {
    let content = neobowl(&["check", "--json"], &[], "").json();
    let of_the_bowl = |key: &str| -> Vec<_> {
        content[key].as_array().unwrap().iter().filter(|it| it["ruleset"] == "neo-mushroom-bowl").collect()
    };
    let (fighters, arenas) = (of_the_bowl("fighters"), of_the_bowl("arenas"));
    assert_eq!((fighters.len(), arenas.len(), &content["event_tables"]), (24, 27, &json!(["Season 1"])));
    for name in ["Metal Sonic", "Neifirst", "Misery", "The Virus", "Risky Boots", "Dr. Eggman"] {
        assert!(fighters.iter().any(|fighter| fighter["name"] == name), "{name}");
    }
    for fighter in &fighters {
        let mut homes = arenas.iter().filter(|arena| arena["home_of"] == fighter["name"]);
        assert_eq!(homes.next().unwrap()["worldline"], fighter["worldline"]);
        assert!(fighter["interview"][0].is_array(), "{fighter}");
        assert_eq!(fighters.iter().filter(|other| other["skills"] == fighter["skills"]).count(), 1);
    }
    let generic = arenas.iter().filter(|arena| arena["home_of"].is_null());
    assert!(generic.map(|arena| &arena["name"]).eq(["Battle Pillar", "Battle Pit", "Battle Ring"]));
    assert!(arenas.iter().all(|arena| arena["event"].is_string()));
    for extra in ["Flight", "Summoning", "Second Phase", "I Am My Ride", "One Loyal Henchman", "Hive Mind"] {
        assert!(
            fighters.iter().any(|fighter| fighter["extras"].as_array().unwrap().contains(&json!(extra))),
            "{extra}"
        );
    }
}

#[test]
fn a_fighter_has_a_name_skills_refresh_and_stress() {
    let fighter = &check(CINDER).json()["fighters"][0];
    assert_eq!(
        (&fighter["name"], &fighter["skills"]["Fight"], &fighter["refresh"]),
        (&json!("Captain Cinder"), &json!(5), &json!(4))
    );
    assert_eq!(fighter["stress"], json!({ "physical": [1, 2, 3, 4, 5, 6], "mental": [1, 2, 3, 4, 5] }));
}

#[test]
fn however_it_is_typed_or_saved_it_is_the_same_sheet() {
    let utf16 =
        |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let mut variants =
        vec![utf16(format!("\u{feff}{CINDER}"), u16::to_le_bytes), utf16(CINDER.into(), u16::to_be_bytes)];
    let edits = [
        ("name =", "\u{feff}Name ="),
        ("\n", "\r\n"),
        ("name =", "```toml\nname ="),
        (" = ", "\u{a0}=\u{a0}"),
        ("Tank = 3", "\" tANK \" = \"+3\""),
        ("Tank = 3", "Physique = \"good\""),
        ("Move = 4", "Athletics = \"Great (+4)\""),
        ("Know = 1\nOperate = 1\nSneak = 1", "Lore = +1\nDrive = 1.0\nStealth = \"1\"\nTap = 0"),
        ("\"Heavy Hitter\"", "\"  heavy   HITTER \""),
        ("\"Ember Seas\"", "\"Worldline: Ember Seas\""),
        ("high_concept", "\"High Concept\""),
    ];
    variants.extend(edits.map(|(old, new)| CINDER.replace(old, new).into_bytes()));
    let clean = check(CINDER).json();
    for variant in variants {
        assert_eq!(check(&variant).json(), clean, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn each_stunt_past_the_fifth_costs_a_refresh_down_to_one() {
    let with = |more: &str| check(CINDER.replace("\"Sprinter\"", &format!("\"Sprinter\", {more}")));
    assert_eq!(with(r#""Sniper", "Vice Grip", "Pep Talk""#).json()["fighters"][0]["refresh"], 1);
    assert_problems(
        &with(r#""Sniper", "Vice Grip", "Pep Talk", "Demagogue""#),
        &["the stunts, extras and gear cost 9"],
    );
}

#[test]
fn a_wrong_file_gets_every_problem_at_once_with_its_line_and_remedy() {
    let edits = [
        ("trouble", "truoble"),
        ("\"Ember Seas\"", "“Ember Seas”"),
        ("Sprinter", "Sprintr"),
        (", \"Deaf to Warning Shots\"", ""),
        ("Fight = 5", "Fight = 6"),
    ];
    let wrong = edits.iter().fold(CINDER.to_owned(), |text, (old, new)| text.replace(old, new));
    assert_problems(
        &check(wrong),
        &[
            "cinder.toml:2: this line has curly quotes",
            "cinder.toml:4: `truoble` is not a key of the file. Did you mean `trouble`?",
            "cinder.toml:5: there are 2 aspects",
            "cinder.toml:6: there is no stunt called `Sprintr`. Did you mean `Sprinter`?",
            "cinder.toml:8: the skills add up to 31 points, and a fighter has exactly 30. Take away 1.",
            "cinder.toml:9: Fight is +6, over the cap of +5",
        ],
    );
}

#[test]
fn each_kind_of_mistake_is_named() {
    let long = format!("\"{}\"", "x".repeat(81));
    let cases = [
        ("Sway = 3\nNotice = 2", "Sway = 4\nNotice = 1", "3 at +4 but only 1 at +3"),
        ("Will = 1", "Wil = 1", "no skill called `Wil`. Did you mean `Will`?"),
        ("Will = 1", "Lore = 1", "Know is rated twice"),
        ("Will = 1", "Will = \"Good (+1)\"", "not a rating"),
        ("Will = 1", "Will = Average", ":21: this line is not valid TOML"),
        ("Will = 1", "Will = 1\nstunts = []", "Move it above the [skills] line"),
        ("\"Captain Cinder\"", &long, "81 characters long. Shorten it to 80."),
        ("name = \"Captain Cinder\"", "", "has no `name`"),
    ];
    for (old, new, problem) in cases {
        assert_problems(&check(CINDER.replace(old, new)), &[problem]);
    }
    assert_problems(&check(format!("{CINDER}#{}", "x".repeat(256 * 1024))), &["larger than 256 KiB"]);
    assert_problems(&neobowl(&["check", "gone.toml"], &[], ""), &["gone.toml: it cannot be read"]);
}

#[test]
fn a_ruleset_is_checked_too() {
    let rules = include_str!("../../rulesets/neo-mushroom-bowl.toml")
        .replace("[\"Notice\", \"Move\", \"Tank\"]", "[\"Notise\"]")
        .replace("dice = 4", "dice = 0");
    assert_problems(
        &neobowl(&["check", "house.toml"], &[("house.toml", rules.as_bytes())], ""),
        &["`dice` must be a whole number from 1 to 8", "Did you mean `Notice`?"],
    );
}

#[test]
fn a_content_folder_adds_to_the_built_in_set_and_replaces_by_name() {
    let bowser = CINDER.replace("Captain Cinder", "BOWSER");
    let files = [
        (".env", b"NEOBOWL_CONTENT=mine".as_slice()),
        ("mine/fighters/a.toml", CINDER.as_bytes()),
        ("mine/fighters/b.toml", bowser.as_bytes()),
    ];
    let said = neobowl(&["check"], &files, "").out;
    assert!(
        ["BOWSER", "Captain Cinder"].iter().all(|name| said.contains(name))
            && said.contains("Ridley")
            && !said.contains("Bowser"),
        "{said}"
    );
    assert_problems(
        &neobowl(&["check"], &[files[0], files[1], ("mine/c.toml", CINDER.as_bytes())], ""),
        &["also has the name `Captain Cinder`"],
    );
}

#[test]
fn an_arenas_layout_is_checked() {
    let edits = [
        ("zone = \"Sand\", free", "zone = \"Snad\", free", "no zone called `Snad`. Did you mean `Sand`?"),
        ("  [\"Sand\", \"Rubble\"],\n", "  [\"Rim\", \"Rubble\"],\n", "listed twice"),
        (
            "\"Rubble\", \"Rim\"]\nstarts",
            "\"Rubble\", \"Rim\", \"Moon\"]\nstarts",
            "no borders lead from `Sand` to `Moon`",
        ),
        (", clear = 6", "", "has no `clear`"),
    ];
    for (old, new, problem) in edits {
        let arena = include_str!("../../arenas/battle-pit.toml").replace(old, new);
        assert_problems(&neobowl(&["check", "pit.toml"], &[("pit.toml", arena.as_bytes())], ""), &[problem]);
    }
}

#[test]
fn a_content_folder_may_keep_its_fighters_by_game_and_no_other_folder_that_deep_is_read() {
    let retired = CINDER.replace("Captain Cinder", "Old Ember");
    let files = [
        (".env", b"NEOBOWL_CONTENT=mine".as_slice()),
        ("mine/fighters/neo-mushroom-bowl/a.toml", CINDER.as_bytes()),
        ("mine/fighters/retired/b.toml", retired.as_bytes()),
    ];
    let said = neobowl(&["check"], &files, "").out;
    assert!(said.contains("Captain Cinder") && !said.contains("Old Ember"), "{said}");
}

#[test]
fn a_file_that_is_not_unicode_is_read_and_said_to_be_a_guess() {
    let named = |name: &[u8]| {
        let (before, after) = CINDER.split_once("Captain Cinder").unwrap();
        check([before.as_bytes(), name, after.as_bytes()].concat()).json()
    };
    let (unicode, windows) = (named("Capitán Cinder".as_bytes()), named(b"Capit\xe1n Cinder"));
    assert_eq!(windows["fighters"], unicode["fighters"]);
    assert!(unicode.get("warnings").is_none_or(|it| *it == json!([])));
    for guessed in [windows, named(b"Capit\xc3\xa1n \x96 Cinder")] {
        assert!(guessed["warnings"].to_string().contains("UTF-8"), "{guessed}");
    }
}

#[test]
fn a_rules_text_is_held_to_its_limit_with_its_values_filled_in() {
    let ruleset = |quotes: usize| {
        let skill = format!("[[skills]]\nname = \"Athletics\"\nadvantages = [\"{}\"]", "x".repeat(100));
        let text = "{skills.0.advantages}".repeat(quotes);
        check(format!(
            "name = \"Echo\"\nextends = \"fate-core\"\n{skill}\n[[rules]]\nname = \"Echo\"\nchapter = \"Echo\"\ntext = \"{text}\""
        ))
    };
    assert!(ruleset(40).ok);
    assert_problems(&ruleset(41), &["over 4000 characters"]);
}

#[test]
fn no_control_character_or_override_in_a_file_reaches_the_terminal() {
    let ran = check("\"\\u001b[31mkey\\u0007\" = 1\nname = \"x\"\n[skills]\n\"\\u009b2J\\u202e\" = 1");
    assert!(ran.err.contains("`[31mkey`") && ran.err.contains("`2J`"), "{}", ran.err);
    assert!(
        !format!("{}{}", ran.err, ran.out.replace("\\u00", "\u{1b}"))
            .contains(['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}'])
    );
}

#[test]
fn a_key_that_does_not_belong_is_given_the_right_remedy() {
    let with = |line: &str| check(format!("{line}\n{CINDER}"));
    assert_problems(&with("portrait = \"me.png\""), &["give one with /character edit or /roster portrait"]);
    assert_problems(&with("refresh = 3"), &["have a GM add `admitted = true`"]);
    let stunt = check(format!("{CINDER}\n[[custom_stunts]]\nname = \"Zap\"\ntext = \"Zap.\"\nkablooie = 2"));
    assert_problems(&stunt, &["`kablooie` is not a key of custom_stunts. The nearest are"]);
    assert!(stunt.err.matches(", ").count() < 5, "{}", stunt.err);
}

#[test]
fn what_a_ruleset_breaks_in_the_one_that_it_extends_has_a_line_and_says_what_to_change() {
    let rules = "name = \"One Track\"\nextends = \"fate-core\"\n[[tracks]]\nname = \"mental\"\nremove = true";
    let ran = neobowl(&["check", "one.toml"], &[("one.toml", rules.as_bytes())], "");
    assert_eq!(ran.err.matches("one.toml:4: there is no track called `mental`").count(), 3, "{}", ran.err);
    assert!(ran.err.contains("Add [[skills]] with name = \"Provoke\""), "{}", ran.err);
}

#[test]
fn a_sheet_takes_the_long_names_aspects_and_stunts_that_real_ones_have() {
    let stunt = format!("[[custom_stunts]]\nname = \"Saga\"\ntext = \"{}\"", "word ".repeat(90));
    let sheet = CINDER.replace("Captain Cinder", &"N".repeat(68)).replacen(
        "aspects = [\"",
        &format!("aspects = [\"{}", "a".repeat(90)),
        1,
    );
    let ran =
        check(format!("description = \"Tall.\"\nprize = \"A boat\"\ngear = [\"Rope\"]\n{sheet}\n{stunt}"));
    assert!(ran.ok, "{}", ran.err);
}
