//! Hazards and drops.

use super::*;

fn forge(hazard: &str, border: &str) -> Bout {
    bare().in_arena(&format!(
        r#"zones = ["Ledge", "Pit"]
        borders = [{{ between = ["Ledge", "Pit"]{border} }}]
        aspects = [{{ name = "Lava", zone = "Pit", {hazard} }}]"#
    ))
}

const BURNS: &str = r#"rules = [{ when = "turn end", hit = 2 }]"#;

#[test]
fn a_zone_burns_whoever_ends_a_turn_there_and_nobody_else() {
    forge(BURNS, "").play(
        "ann: /move zone:Pit
        !> absorb
        ann: /end
        => Lava catches Ace
        => @ann absorb 2 physical
        ann: [Box 2]
        bob: /end
        !> absorb
        ann: /move zone:Ledge
        ann: /end
        !> absorb",
    );
}

#[test]
fn a_hazard_that_is_overcome_burns_no_more() {
    forge(BURNS, "").play(
        "ann: /move zone:Pit\ndice 0000\nann: /overcome aspect:Lava skill:Tap\n=> Lava is gone\n!> absorb",
    );
}

#[test]
fn a_hidden_trap_goes_off_on_whoever_is_put_there_and_is_then_known() {
    forge(r#"hidden = true, rules = [{ when = "enter", hit = 1 }]"#, "").play(
        "ann: /status
        !> Lava
        gm: /gm effect effect:Move target:bob to:Pit
        => Lava catches Brick
        => @bob absorb 1 physical",
    );
}

#[test]
fn a_drop_goes_one_way_unless_an_overcome_climbs_it() {
    forge("free_invokes = 0", ", one_way = true").play(
        "ann: /move zone:Pit
        ann: /end
        bob: /end
        ann: /move zone:Ledge
        => 🚫
        dice ++00
        ann: /overcome skill:Move to:Ledge
        => to Ledge",
    );
}
