//! What a GM makes up in the middle of play.

use super::*;

#[test]
fn an_npc_is_made_up_in_one_command_and_kept_with_one_press() {
    bare().play(
        "gm: /gm npc npc:Bouncer skills:+3 Fight; +1 Notice aspects:Big, and Knows It; Clipboard
        => Bouncer appears
        ann: /sheet fighter:Bouncer
        => Good (+3) Fight
        => Big, and Knows It
        => Clipboard
        gm: [Keep in the roster]
        => Bouncer is added
        gm: /gm npc npc:Bouncer count:2
        => ×2 appear",
    );
}

#[test]
fn one_that_is_wrongly_described_says_why_and_hands_back_the_words() {
    bare().play(
        "gm: /gm npc npc:Bouncer skills:Fihgt 3
        => 🚫
        => Did you mean Fight?
        => Fihgt 3
        gm: /gm npc npc:Bouncer hp:5 skills:Fight 3
        => 🚫
        => Hp is not a key",
    );
}

#[test]
fn a_zone_is_added_with_its_hazard() {
    bare().in_arena(&line("A")).play(
        "gm: /gm zone add name:Moat hazard:Piranhas damage:1 when:enter
        gm: [A]
        => a way from A to Moat
        ann: /move zone:Moat
        => Piranhas catches Ace
        gm: /gm zone add name:moat next_to:B
        => 🚫",
    );
}

#[test]
fn a_form_does_the_same() {
    bare().play(
        "gm: [More]
        gm: [Make something up]
        gm: [A countdown] The Roof Falls | 2 | exchange | Down it comes | 3
        => The Roof Falls
        ann: /end
        bob: /end
        !> absorb
        ann: /end
        bob: /end
        => Down it comes
        => Ace is hit for 3
        => Brick is hit for 3",
    );
}

#[test]
fn a_countdown_with_no_trigger_is_the_gms_to_mark() {
    bare().play("gm: /gm countdown add name:Dawn boxes:1\nann: /end\nbob: /end\n!> Time is up\ngm: /gm event tick\n=> Time is up for Dawn");
}

#[test]
fn an_event_comes_when_the_exchange_ends_and_once_kept_is_called_by_name() {
    bare().play(
        "gm: /gm event add name:Hailstorm text:It stings aspect:Pelted
        !> Hailstorm is now
        gm: [Keep in the roster]
        ann: /end
        bob: /end
        => Random Event: Hailstorm
        => Pelted
        gm: /gm event add name:hailstorm
        ann: /end
        bob: /end
        => It stings",
    );
}

#[test]
fn a_whole_place_is_made_up_for_a_partys_next_scene() {
    Bout::of("fate-core", &["Notice 2", "Notice 1"]).with("sides:party").play(
        "gm: /gm scene arena:The Docks zones:Quay, Gangplank, Deck aspects:Thick Fog; Wet Ropes
        => The Docks
        ann: /status
        => Gangplank → Quay, Deck
        => Thick Fog",
    );
}

#[test]
fn a_paper_story_enemy_is_made_up_from_its_hp_and_damage() {
    let hero =
        "stats = { Heart = 2, Spirit = 2, Courage = 2 }\nskills = {}\ntechniques = [{ name = \"Jump\" }]";
    Bout::on_paper(&[hero, hero]).with("sides:party").play(
        "gm: /gm npc npc:Ink Blob hp:4 damage:2\n=> Ink Blob\ngm: [Keep in the roster]\n=> Ink Blob is added",
    );
}

#[test]
fn one_event_takes_over_its_rows_of_the_table_and_leaves_the_rest() {
    let with_fog =
        || bare().with_file("fog", "name = \"Sudden Fog\"\ntext = \"It rolls in.\"\nroll = [3, 4]");
    let roll = |dice| format!("gm: /gm event arm\nann: /end\ndice {dice}\nbob: /end\n=> Random Event:");
    with_fog().play(&format!("{}\n=> Sudden Fog", roll("1 1 2")));
    with_fog().play(&format!("{}\n!> Sudden Fog", roll("2 2 1")));
}
