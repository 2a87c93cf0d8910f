//! Flight, Second Phase and I Am My Ride.

use crate::bout::*;

fn flier(keys: &str) -> Bout {
    bare().where_sheet("Ace", &format!("flight = {{ aspect = \"Ace's Concept\"{keys} }}")).in_arena(
        r#"zones = ["A", "B", "C", "D", "E", "Hedge", "Beyond", "Far", "Isle", "Vault"]
        aspects = []
        borders = [
            ["A", "B"], ["B", "C"], ["C", "D"], ["D", "E"], ["Hedge", "Beyond"], ["Beyond", "Far"],
            { between = ["A", "Hedge"], barrier = "Thorns", cross = 3, clear = 3 },
            { between = ["A", "Isle"], gap = true },
            { between = ["A", "Vault"], barrier = "Steel Door", cross = 4, clear = 6, solid = true },
        ]"#,
    )
}

#[test]
fn flight_passes_gaps_and_all_but_solid_barriers() {
    flier("").play("ann: /move zone:Hedge\n=> Ace moves to Hedge\n=> @ann your turn");
    flier("").play("ann: /move zone:Isle\n=> Ace moves to Isle");
    flier("").play("ann: /move zone:C\n=> Ace sprints to C");
    flier("").play("ann: /move zone:Vault\n=> Difficulty: Great (+4)");
}

#[test]
fn swift_flight_covers_three_zones_less_one_for_each_barrier() {
    let swift = || flier(", swift = true");
    swift().play("ann: /move zone:D\n=> Ace moves to D");
    swift().play("ann: /move zone:E\n=> Ace sprints to E");
    swift().play("ann: /move zone:Beyond\n=> Ace moves to Beyond");
    swift().play("ann: /move zone:Far\n=> Ace sprints to Far");
}

fn two_phased(keys: &str) -> Bout {
    bare().where_sheet(
        "Brick",
        &format!("[second_phase]\n{keys}\n{}", form("Titan", "Tank 0, Will 3, Notice 0, Move 1")),
    )
}

const WOUNDED: &str = "gm: /gm consequence target:bob slot:mild text:Grazed
    gm: /gm consequence target:bob slot:moderate text:Limping
    gm: /gm consequence target:bob slot:severe text:Broken";
const FELLED: &str = "ann: /attack skill:Fight\ndice ++++ 0000\nbob: [Defend with Move]\nann: [Stand]";

#[test]
fn both_forms_have_two_boxes_fewer() {
    two_phased("").play("=> phase 1 of 2\n=> [1][2][3] physical\n!> [1][2][3][4] mental");
}

#[test]
fn the_second_phase_begins_clear_with_a_box_more_and_each_consequence_a_step_better() {
    two_phased("").after(WOUNDED).after("gm: /gm stress target:bob box:physical 1").play(&format!(
        "{FELLED}
        => rises again as Titan
        => phase 2 of 2
        => [1][2][3] physical
        => Mild: Limping
        => Moderate: Broken
        => Slots left: severe
        => Grazed is gone
        => @bob your turn
        bob: /sheet
        => Titan's Concept
        !> Brick's Concept"
    ));
}

#[test]
fn falling_in_the_second_phase_loses() {
    two_phased("").after(WOUNDED).play(&format!(
        "{FELLED}
        bob: /end
        gm: /gm consequence target:bob slot:severe text:Shattered
        {FELLED}
        => Ace wins"
    ));
}

#[test]
fn conceding_in_the_first_phase_loses() {
    two_phased("").play("bob: /concede\nbob: [Concede]\n=> Ace wins");
}

#[test]
fn a_fighter_who_may_start_as_either_form_is_asked_first() {
    two_phased("start_as_either = true").play(&format!(
        "=> which form do you start in
        bob: [Titan]
        => phase 1 of 2, Titan
        => [1][2] physical
        {WOUNDED}
        {FELLED}
        => rises again as Brick
        => [1][2][3][4] physical"
    ));
}

#[test]
fn minions_leave_with_a_form_that_could_summon_them() {
    let sheet = format!("{}\n[second_phase]\n{}", horde("Brick", ""), form("Titan", "Tank 0"));
    bare().where_sheet("Brick", &sheet).after(WOUNDED).play(
        "ann: /end
        dice ----
        bob: /summon
        bob: /end next:ann
        ann: /attack target:bob skill:Fight
        dice ++++ 0000
        bob: [Defend with Move]
        ann: [Stand]
        => Brick's minions flee
        !> morale",
    );
}

fn rider(name: &str, stunts: &str) -> String {
    format!("stunts = [{stunts}]\nride = {{ aspect = \"{name}'s Shield\" }}")
}

#[test]
fn a_rider_has_armor_2_and_rolls_operate_for_move() {
    bare().where_sheet("Brick", &rider("Brick", "")).in_arena(&line("A")).play(
        "ann: /attack skill:Shoot
        => Defend with Operate +3
        dice ++++ 0000
        bob: [Defend with Operate]
        ann: [Stand]
        => 3 shifts − Armor 2 = 1
        bob: [Box 1]
        bob: /move zone:E
        => Brick sprints to E
        ann: /overcome aspect:Brick's Shield skill:Steal
        => 🚫 Only a situation aspect can be overcome",
    );
}

#[test]
fn a_rider_breaks_a_tie_for_the_first_turn_with_operate() {
    Bout::between(&["Notice 2, Move 2", "Notice 2, Move 0, Operate 3"])
        .where_sheet("Brick", &rider("Brick", ""))
        .play("=> Brick goes first");
}

/// Ace's Operate 4 rams Brick's 3 for six shifts, which Armor makes four.
fn ram(stunts: &str, expected: &str) {
    Bout::between(&["Notice 5, Operate 4", BRICK])
        .broke()
        .where_sheet("Ace", &rider("Ace", stunts))
        .where_sheet("Brick", &rider("Brick", ""))
        .play(&format!(
            "ann: /attack skill:Operate reason:Full speed
            dice ++++ -000
            bob: [Defend with Operate]
            ann: [Stand]
            => Brick is hit for 4
            => {expected}"
        ));
}

#[test]
fn ramming_a_vehicle_costs_as_much_as_it_deals() {
    ram("", "Ace is hit for 4");
}

#[test]
fn ramming_speed_takes_two_off_what_a_ram_costs() {
    ram("\"Ramming Speed!\"", "Ace is hit for 2");
}

#[test]
fn refresh_is_that_of_the_form_that_starts() {
    let stunts = r#"stunts = ["Sprinter", "Sniper", "Indomitable", "Vice Grip", "Hard Boiled"]"#;
    duel()
        .where_sheet(
            "Brick",
            &format!("[second_phase]\nstart_as_either = true\n{stunts}\n{}", form("Titan", "Notice 0")),
        )
        .play("bob: [Titan]\n=> @bob · 2 fate");
}

#[test]
fn only_tinker_repairs_a_ride() {
    duel().where_sheet("Brick", &rider("Brick", "\"Tough as Nails\"")).play(
        "gm: /gm consequence target:bob slot:mild text:Dented Hull
        bob: /stunt stunt:Tough as Nails
        => 🚫 That is damage to a machine, which only Tinker can repair",
    );
}

#[test]
fn a_ram_is_a_melee_attack_that_a_wall_of_bodies_stops() {
    Bout::between(&["Notice 5, Operate 4", BRICK])
        .broke()
        .where_sheet("Ace", &rider("Ace", ""))
        .where_sheet("Brick", &format!("stunts = [\"Wall of Bodies\"]\n{}", horde("Brick", "")))
        .after(crate::minions::CALLED)
        .play(
            "gm: /gm points target:bob amount:1
            ann: /attack target:bob skill:Operate reason:I ram him
            bob: [Wall of Bodies]
            => Imp takes the attack in place of Brick",
        );
}

#[test]
fn a_named_minion_of_both_forms_is_there_only_once() {
    let igor =
        |boss: &str| horde(boss, "").replace(r#""Guard", class = 2,"#, r#""Igor", class = 2, named = true,"#);
    let titan = format!(
        "{}\n[second_phase]\n{}\n{}",
        igor("Brick"),
        form("Titan", "Command 5"),
        igor("Titan").replace("[summoning]", "[second_phase.summoning]")
    );
    bare().where_sheet("Brick", &titan).play(
        "ann: /end
        dice 0000
        bob: /summon
        bob: [Igor]
        bob: /end
        ann: /attack target:bob skill:Fight
        dice ++++ ----
        bob: [Defend with Move]
        ann: [Stand]
        bob: [Be taken out]
        bob: [Be taken out]
        dice 0000
        bob: /summon
        => ] Knight
        !> Igor",
    );
}
