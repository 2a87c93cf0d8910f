//! Random Events.

use crate::bout::*;

const EXCHANGE: &str = "ann: /end\nbob: /end";

/// A table with a different plain event on every row.
fn numbered() -> String {
    (3..=30)
        .map(|roll| format!("[[events]]\nroll = {roll}\nname = \"Row {roll}!\"\ntext = \"Oh.\"\n"))
        .collect()
}

fn every_roll_is(row: &str) -> String {
    format!("[[events]]\nroll = {:?}\n{row}", (3..=30).collect::<Vec<_>>())
}

/// The event has just begun, and it is Ace's turn.
fn during(keys: &str) -> Bout {
    bare()
        .with_events(&every_roll_is(&format!("name = \"Storm\"\ntext = \"Oh.\"\n{keys}")))
        .after(&format!("gm: /gm event arm\n{EXCHANGE}"))
}

#[test]
fn the_roll_rises_with_the_round_and_the_grade_and_stops_at_30() {
    let ranges = [
        ("A1", 3, 18),
        ("A4", 9, 24),
        ("B5", 13, 28),
        ("C5", 15, 30),
        ("GC1", 13, 28),
        ("GC2", 15, 30),
        ("C9", 23, 30),
    ];
    for (round, least, most) in ranges {
        bare().with(&format!("round:{round}")).with_events(&numbered()).play(&format!(
            "dice 1 1 1 6 6 6
            gm: /gm event arm\n{EXCHANGE}\n=> Random Event: Row {least}!
            gm: /gm event arm\n{EXCHANGE}\n=> Random Event: Row {most}!"
        ));
    }
}

#[test]
fn an_event_is_an_aspect_with_a_free_invoke_that_replaces_the_last_and_there_are_three_at_most() {
    bare().with_events(&numbered()).play(&format!(
        "{EXCHANGE}\n{EXCHANGE}
        !> Random Event
        gm: /gm event arm event:Row 5!
        ann: /end
        => A new one comes when this exchange ends
        => @bob your turn
        bob: /end
        => Row 5! · 🎟️ 1 free for anyone
        gm: /gm event arm event:Row 6!\n{EXCHANGE}
        => Row 5! is over
        !> Row 5! ·
        gm: /gm event arm\n{EXCHANGE}
        gm: /gm event arm
        => 🚫 This match has had all 3"
    ));
}

#[test]
fn a_gm_can_call_one_off_and_a_player_cannot_call_one() {
    bare().play(&format!("ann: /gm event arm\n=> 🚫 Only a GM\ngm: /gm event arm\ngm: /gm event disarm\n{EXCHANGE}\n!> Random Event"));
}

#[test]
fn with_no_referee_they_come_after_the_second_fourth_and_sixth_exchanges() {
    let (quiet, eventful) =
        (format!("{EXCHANGE}\n!> Random Event:\n"), format!("{EXCHANGE}\n=> Random Event:\n"));
    bare()
        .with("refereed:false")
        .with_events(&numbered())
        .play(&(format!("{quiet}{eventful}").repeat(3) + &quiet.repeat(2)));
}

#[test]
fn some_rows_are_the_arenas_own_event_or_the_nearest_row_if_it_has_none() {
    let table = numbered().replace("name = \"Row 3!\"\ntext = \"Oh.\"", "arena = true");
    let rolled = format!("dice 1 1 1\ngm: /gm event arm\n{EXCHANGE}");
    let flooded = "aspects = []\n[event]\nname = \"Flood\"\ntext = \"Oh.\"";
    bare().with_events(&table).in_arena(flooded).play(&format!("{rolled}\n=> Random Event: Flood"));
    bare().with_events(&table).play(&format!("{rolled}\n=> Random Event: Row 4!"));
}

#[test]
fn invoking_for_effect_takes_the_free_invoke_or_a_point_and_leaves_the_action() {
    during("effect = { on = \"opponent\", attack = 3, aspect = \"Soaked\" }").play(
        "ann: /invoke reason:I point at the sky
        => invokes Storm for effect (free)
        => Soaked is now on Brick
        => an attack at Good (+3)
        dice 0000
        bob: [Defend with Move]
        ann: /status
        => @bob to absorb 3 physical
        bob: [Box 3]
        => @ann your turn
        gm: /gm points target:ann amount:1
        ann: /invoke reason:Again
        => 🚫 An event can be invoked for effect once a turn
        ann: /end
        bob: /invoke reason:My turn
        => 🚫 That costs a point",
    );
}

#[test]
fn an_effect_can_be_called_bogus() {
    during("effect = { on = \"self\", points = 1 }").play(
        "ann: /invoke reason:Pennies from heaven
        => 1 fate ·
        bob: /bogus reason:It is only rain
        gm: [Uphold]
        !> 1 fate ·
        => Storm · 🎟️ 1 free for anyone",
    );
}

#[test]
fn an_arrival_happens_at_once() {
    let stressed = "gm: /gm stress target:ann box:mental 2\ngm: /gm stress target:ann box:mental 4";
    let row = "name = \"Gift\"\ntext = \"Oh.\"\narrival = { on = \"everyone\", heal = 1, harm = \"mental\", boost = \"Glad\", points = 1, scatter = true }";
    bare()
        .with_events(&every_roll_is(row))
        .in_arena("zones = [\"A\", \"B\"]\nborders = [[\"A\", \"B\"]]\naspects = []")
        .play(&format!(
            "{stressed}\ngm: /gm event arm\n{EXCHANGE}
        => [1][x][3][4][5] mental
        => Brick gets a boost: Glad
        => Ace gains 1 fate point
        => Brick is now in B"
        ));
}

#[test]
fn gear_that_an_event_drops_outlasts_it() {
    during("gear = [{ name = \"Rod\", weapon = 2 }]").play(
        "ann: /gear take
        gm: /gm aspect remove aspect:Storm
        => Storm is over
        ann: /status
        => Rod (Weapon 2)",
    );
}

#[test]
fn hostile_npcs_act_last_defend_by_themselves_and_leave_with_their_event() {
    let wolves = "free_invokes = 0\nnpcs = [{ name = \"Wolf\", count = 2, class = 2, aspects = [\"Hungry\"], skills = { Fight = 2, Move = 1 } }]";
    during(wolves).in_arena(&line("E")).play(
        "gm: /gm move target:Wolf zone:A
        ann: /end
        !> Next up: Wolf
        bob: /end
        => Wolf mob attacks Ace with Fight
        dice 0000 0000
        ann: [Defend with Move]
        => Ace is hit for 2
        ann: [Box 2]
        dice +000 0000
        ann: /attack target:Wolf skill:Fight
        => Wolf 2 is taken out
        !> morale
        gm: /gm aspect remove aspect:Storm
        ann: /status
        !> Wolf",
    );
}

#[test]
fn hostile_npcs_go_round_a_barrier_if_they_can_and_try_it_if_they_cannot() {
    let penned = |way_round| {
        let wolf = "npcs = [{ name = \"Wolf\", class = 1, aspects = [\"Hungry\"], skills = { Fight = 1 } }]";
        bare().after(&format!("gm: /gm event arm event:arena\n{EXCHANGE}")).in_arena(&format!(
            r#"zones = ["Hall", "Pen", "Lane", "Path"]
            aspects = []
            borders = [{{ between = ["Hall", "Pen"], barrier = "Fence", cross = 2, clear = 4 }}, ["Pen", "Lane"], ["Lane", "Path"], {way_round}]
            event = {{ name = "Howling", text = "Oh.", zone = "Pen", {wolf} }}"#
        ))
    };
    penned(r#"["Path", "Hall"]"#).play(&format!("{EXCHANGE}\n=> Wolf is now in Lane"));
    penned("").play(&format!("dice +++0\n{EXCHANGE}\n=> tries to get past Fence\n=> Wolf is now in Hall\nann: /sheet fighter:Wolf\n=> Weight 1"));
}

fn bomb(boxes: &str) -> Bout {
    during(&format!(
        "free_invokes = 0\ndifficulty = 4\n[events.countdown]\n{boxes}\ntext = \"Boom.\"\noutcome = {{ on = \"everyone\", attack = 4 }}"
    ))
}

#[test]
fn a_countdown_goes_off_when_its_triggers_have_marked_every_box() {
    bomb("boxes = 4\ntriggers = [\"exchange\", \"botch by 2\"]").play(&format!(
        "dice 0000
        ann: /overcome aspect:Storm skill:Know
        => Difficulty: Great (+4)
        ann: [Stand: fail]
        => ⬜⬜⬜⬜
        dice 0000
        bob: /overcome aspect:Storm skill:Know
        bob: [Stand: fail]
        => 🟥🟥⬜⬜
        {EXCHANGE}\n{EXCHANGE}
        => Time is up for Storm
        => @ann defend
        => @bob defend
        dice 0000 0000
        ann: [Defend with Move]
        bob: [Defend with Move]
        => Ace is hit for 3
        => Brick is hit for 4"
    ));
}

#[test]
fn overcoming_the_aspect_stops_its_countdown() {
    bomb("boxes = 1\ntriggers = \"exchange\"").play(
        "dice ++00\nann: /overcome aspect:Storm skill:Know\n=> Storm is over\nbob: /end\n!> Time is up",
    );
}

#[test]
fn each_box_can_have_its_own_triggers_and_a_gm_marks_those_of_the_story() {
    bomb("boxes = [\"style\", \"hit\", \"consequence\", \"invoke\", \"gm: a bell rings\", \"taken out\"]")
        .play(
            "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Move]
        ann: [Stand]
        => 🟥🟥⬜⬜⬜⬜
        bob: [Moderate consequence] Bruised
        => 🟥🟥🟥⬜⬜⬜
        gm: /gm points target:bob amount:1
        dice 0000
        bob: /overcome skill:Know
        bob: /invoke aspect:Storm reason:It covers me
        => 🟥🟥🟥🟥⬜⬜
        gm: /status
        => a bell rings (the GM's call)
        gm: /gm event tick
        => 🟥🟥🟥🟥🟥⬜",
        );
}

#[test]
fn going_back_to_before_an_event_does_not_roll_it_again() {
    bare().with("refereed:false").with_events(&numbered()).in_arena(&line("A")).play(&format!(
        "{EXCHANGE}
        ann: /end
        bob: /move zone:B
        dice 1 1 1 6 6 6
        bob: /end
        ann: /bogus reason:I would like another event
        ann: [Uphold]
        bob: /end
        => Random Event: Row 3!"
    ));
}

#[test]
fn healing_does_not_repair_a_vehicle() {
    during("effect = { on = \"self\", heal = 1 }")
        .where_sheet("Brick", "ride = { aspect = \"Brick's Shield\" }")
        .play("gm: /gm stress target:bob box:physical 2\nann: /end\nbob: /invoke reason:I drink it in\n!> is cleared");
}

#[test]
fn a_hostile_miniboss_takes_its_own_consequences() {
    during(&format!(
        "free_invokes = 0\nnpcs = [{{ name = \"Ogre\", aspects = [\"Huge\"], {} }}]",
        crate::minions::GREAT
    ))
    .play(
        "dice ++++ 0000
        ann: /attack target:Ogre skill:Fight
        ann: [Stand: hit for 4]
        => Ogre marks physical box 2
        => Ogre takes a mild consequence
        => @bob your turn",
    );
}

#[test]
fn a_hazard_is_dodged_and_not_parried_without_a_reason() {
    bomb("boxes = 1\ntriggers = [\"exchange\"]")
        .play(&format!("{EXCHANGE}\n=> Defend with Move\n!> Defend with Fight\n=> Another skill"));
}
