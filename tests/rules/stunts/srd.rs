//! A sample of the stunts in Fate's SRDs, which shows how much of what people write the list of effects can run.

use toml::{Table, Value};

use super::*;

const SKILLS: &str = "Athletics Burglary Contacts Crafts Deceive Drive Fight Investigate Lore Physique Provoke Rapport \
    Resources Shoot Stealth Will Flashy Sneaky Media Operations Recon";

/// Fate Core, with the skills of the other books.
const SAMPLER: &str = r#"name = "Sampler"
    extends = "fate-core"
    skills = [
        { name = "Flashy", about = "Flair.", attacks = { physical = ["Athletics"] }, opposed_by = ["Will"] },
        { name = "Operations", about = "Tactics.", attacks = { physical = ["Athletics"] }, opposed_by = ["Will"] },
        { name = "Sneaky", about = "Guile.", opposed_by = ["Will"] },
        { name = "Media", about = "The press.", opposed_by = ["Will"] },
        { name = "Recon", about = "Scouting.", opposed_by = ["Will"] },
    ]"#;

fn sample() -> Vec<Value> {
    include_str!("srd.toml").parse::<Table>().unwrap()["stunts"].as_array().unwrap().clone()
}

/// Everyone is Fair at nearly everything. Ace goes first, by Notice, and has the best Empathy.
fn setting(name: Option<&str>) -> Bout {
    let fair: Vec<_> = SKILLS.split(' ').map(|skill| format!("{skill} 2")).collect();
    let [ace, brick, cobra] =
        ["Notice 3, Empathy 8", "Notice 2", "Notice 1"].map(|own| format!("{own}, {}", fair.join(", ")));
    let of = |fighters: &[&str]| Bout::of("sampler", fighters).with_file("sampler", SAMPLER);
    match name {
        Some("zones") => of(&[&ace, &brick]).in_arena(&line("A")),
        Some("three") => of(&[&ace, &brick, &cobra]).in_arena(&line("A")),
        Some("party") => of(&[&ace, &brick]).with("sides:party"),
        Some("minions") => {
            Bout::between(&["Notice 5, Command 4", BRICK]).broke().where_sheet("Ace", &horde("Ace", ""))
        }
        _ => of(&[&ace, &brick]),
    }
}

fn play_those_of(book: &str) {
    for stunt in sample().iter().filter(|it| it["book"].as_str() == Some(book) && it.get("rule").is_some()) {
        println!("{}", stunt["name"]);
        let rule = format!("[[custom_stunts]]\nname = {}\n", stunt["name"]);
        let keys = stunt["rule"].as_table().unwrap().iter().map(|(key, value)| format!("{key} = {value}\n"));
        setting(stunt.get("setting").and_then(Value::as_str))
            .where_sheet("Ace", &(rule + &keys.collect::<String>()))
            .play(stunt["play"].as_str().unwrap());
    }
}

#[test]
fn fate_cores() {
    play_those_of("Core");
}

#[test]
fn fate_accelerateds() {
    play_those_of("Accelerated");
}

#[test]
fn the_system_toolkits() {
    play_those_of("System Toolkit");
}

#[test]
fn the_adversary_toolkits() {
    play_those_of("Adversary Toolkit");
}

#[test]
fn the_manual_gives_the_true_count() {
    let count = |key| sample().iter().filter(|it| it.get(key).is_some()).count();
    assert_eq!([count("name"), count("rule"), count("play"), count("differs")], [60, 54, 54, 5]);
    let manual = include_str!("../../../docs/stunts.md");
    assert!(
        manual.contains("Of 60 stunts")
            && manual.contains("54 run with no GM")
            && manual.contains("5 of them")
    );
}
