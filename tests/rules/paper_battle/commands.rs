//! Which commands belong to which game, and where a player is sent instead.

use super::*;

fn table() -> Bout {
    battle(&[hero(&[]), hero(&[])], &[dummy()])
}

fn refused(who: &str, commands: &[(&str, &str)]) {
    let one = |(command, instead): &(&str, &str)| {
        format!("{who}: /{command}\n=> 🚫\n=> Paper Story\n=> {instead}\n")
    };
    table().fight(&commands.iter().map(one).collect::<String>());
}

#[test]
fn a_players_fate_commands_are_refused_with_what_to_use() {
    refused(
        "ann",
        &[
            ("advantage", "/assist"),
            ("overcome", "/roll"),
            ("move", "/paper swap"),
            ("block", "/paper swap"),
            ("interpose", "/paper swap"),
            ("stunt", "/paper technique"),
            ("summon", "/paper technique"),
            ("minions attack", "/paper technique"),
            ("minions hold", "/paper technique"),
            ("minions regroup", "/paper technique"),
            ("mecha", "/paper technique"),
            ("gear take", "/paper item"),
            ("gear drop", "/paper item"),
            ("gear gather", "/paper item"),
            ("invoke", "/paper nudge"),
            ("cancel", "/paper"),
            ("compel", "/paper appeal"),
            ("atone", "/paper"),
            ("declare", "/say"),
            ("bogus", "/gm undo"),
            ("treat", "/paper aid"),
            ("spell heal", "/paper aid"),
            ("spell recharge", "/paper"),
            ("haul", "/roll"),
            ("escalate", "/gm npc"),
        ],
    );
}

#[test]
fn a_gms_fate_commands_are_refused_with_what_to_use() {
    refused(
        "gm",
        &[
            ("gm rule", "/gm undo"),
            ("gm approve", "/gm undo"),
            ("gm difficulty", "/roll"),
            ("gm invoke", "/"),
            ("gm aspect add text:Mud", "/gm status"),
            ("gm aspect edit", "/gm status"),
            ("gm aspect reveal", "/gm status"),
            ("gm aspect remove", "/gm status"),
            ("gm stress", "/gm points"),
            ("gm consequence", "/gm status"),
            ("gm event arm", "/"),
            ("gm event disarm", "/"),
            ("gm event tick", "/"),
        ],
    );
}

#[test]
fn a_fate_command_with_its_options_filled_in_gets_the_same_answer() {
    refused(
        "ann",
        &[
            ("invoke aspect:Slippery Mats reason:They slip", "/paper nudge"),
            ("advantage aspect:Off Balance skill:Fight target:Ogre", "/assist"),
            ("move zone:B", "/paper swap"),
            ("compel target:bob aspect:Pride complication:A fall", "/paper appeal"),
        ],
    );
}

#[test]
fn passing_a_boost_is_refused_with_what_to_use() {
    refused("ann", &[("give target:bob aspect:Off Balance", "/")]);
}

#[test]
fn an_attack_with_a_fate_skill_is_not_quietly_made_with_something_else() {
    table().fight("ann: /attack skill:Fight\n=> 🚫\n=> technique");
}

#[test]
fn paper_commands_are_refused_in_a_fate_match_and_say_whose_they_are() {
    let commands = "item nudge keep pick aid tattle steady swap equip flee cheer appeal stylish specialty magic craft \
        mix reroll effort wind improvise share technique";
    let one = |command| format!("ann: /paper {command}\n=> 🚫\n=> Paper Story\n");
    crate::bout::duel().play(&commands.split_whitespace().map(one).collect::<String>());
}

#[test]
fn a_gms_paper_commands_are_refused_in_a_fate_match() {
    crate::bout::duel().play(
        "gm: /gm status target:ann status:Dazed turns:1
        => 🚫
        => Paper Story
        gm: /gm item target:ann design:Mushroom
        => 🚫
        => Paper Story",
    );
}

#[test]
fn a_fighter_sits_only_in_its_own_game() {
    Bout::on_paper(&[&hero(&[])]).with("player2:bob fighter2:Bowser").fight("start\n=> 🚫 Bowser");
    Bout::between(&[crate::bout::ACE]).with("player2:bob fighter2:Pleat").fight("start\n=> 🚫 Pleat");
}

#[test]
fn help_in_this_game_is_about_this_game() {
    table().fight("ann: /help\n=> /paper (technique,\n!> /invoke");
}

#[test]
fn the_rules_are_this_games_with_every_status() {
    let statuses = "Boosted Weakened Charmed Confused Dazed Disarmed Disoriented Hustled Lingering Provoked Secure \
        Stunned Tutored";
    let one = |status| format!("ann: /rules topic:{status}\n=> {status}\n!> {{\n");
    table().fight(&format!(
        "ann: /rules\n=> Paper Story\nann: /rules topic:Star Power\n=> hold 10\n=> 3d6\n{}",
        statuses.split_whitespace().map(one).collect::<String>()
    ));
}

#[test]
fn the_rules_give_a_traits_price_and_an_items() {
    table().fight(
        "ann: /rules topic:Piercing\n=> 3 FP\nann: /rules topic:Snatch\n=> GM\nann: /rules topic:Stopwatch\n=> 25 coins",
    );
}
