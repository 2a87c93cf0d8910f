//! What a campaign keeps from one adventure to the next, and each game's milestones.

use crate::bout::*;

/// Ann plays the first, and bob the second.
fn campaign(game: &str, [one, other]: [&str; 2]) -> Bout {
    Bout::between(&[]).in_a_campaign(game).after(&format!(
        "ann: /campaign join character:{one}\nbob: /campaign join character:{other}\ngm: /campaign scene"
    ))
}

fn core() -> Bout {
    campaign("fate-core", ["Jory", "Odile"])
}

const NEXT_ADVENTURE: &str = "gm: /match end\ngm: /campaign scene";

#[test]
fn points_wounds_gear_rewritten_aspects_and_game_aspects_last_into_the_next_adventure() {
    core().play(&format!(
        "gm: /gm points target:ann amount:4
        gm: /gm consequence target:ann slot:moderate text:Bad Knee
        gm: /gm aspect add text:The Duke Is Dead kind:Game
        gm: /gm aspect edit aspect:Works Without a Net text:Afraid of Heights
        gm: /gm aspect add text:Thick Fog
        gm: /gm aspect add text:Silver Key kind:Gear target:ann
        {NEXT_ADVENTURE}
        => 7 fate
        => Moderate: Bad Knee
        => The Duke Is Dead
        => Silver Key
        !> Thick Fog
        ann: /sheet
        => Afraid of Heights
        !> Works Without a Net"
    ));
}

#[test]
fn a_named_npc_comes_back_with_their_wounds() {
    core().play(&format!(
        "gm: /gm npc npc:Corvin
        gm: /gm consequence target:Corvin slot:moderate text:Broken Hand
        {NEXT_ADVENTURE}
        !> Broken Hand
        gm: /gm npc npc:Corvin
        => Corvin Voss comes in with Broken Hand"
    ));
}

#[test]
fn an_npc_who_conceded_brings_the_point_back() {
    core().play(&format!(
        "gm: /gm npc npc:Corvin
        gm: /gm conflict
        bob: /end
        ann: /end
        gm: /concede
        gm: [2]
        {NEXT_ADVENTURE}
        gm: /gm npc npc:Corvin
        => Corvin Voss brings 1 point"
    ));
}

#[test]
fn someone_who_was_taken_out_is_still_out_if_they_leave_and_come_back_in_that_scene() {
    core().play(
        "gm: /gm npc npc:Hired Muscle
        gm: /gm conflict
        gm: /gm hit target:ann shifts:20
        ann: [Be taken out]
        ann: [Be taken out]
        ann: /campaign leave
        ann: /campaign join
        bob: /end
        !> @ann your turn
        gm: /end
        => @bob your turn
        gm: /gm scene
        dice ++++
        ann: /overcome skill:Athletics goal:Get up
        => Jory Tamsin succeeds",
    );
}

/// Fate Core's example of recovery.
#[test]
fn a_severe_wound_that_is_treated_against_fantastic_goes_after_the_next_whole_story() {
    campaign("fate-core", ["Jory", "Imogen"]).play(&format!(
        "gm: /gm consequence target:ann slot:severe text:Nearly Gutted
        dice ++++
        bob: /treat skill:Lore
        => Difficulty: Fantastic (+6)
        gm: /gm scene span:Story
        {NEXT_ADVENTURE}
        => Severe, treated: Nearly Gutted
        gm: /gm scene span:Story
        ann: /status
        !> Nearly Gutted"
    ));
}

#[test]
fn someone_who_leaves_in_their_turn_holds_nobody_up_and_comes_back_as_they_were() {
    core().play(
        "gm: /gm npc npc:Hired Muscle
        gm: /gm consequence target:bob slot:mild text:Singed
        gm: /gm conflict
        => @bob your turn
        bob: /campaign leave
        => @ann your turn
        bob: /campaign join
        => Odile Ferrant joins the scene
        => Singed",
    );
}

#[test]
fn leaving_escapes_no_hit_that_has_landed() {
    core().play(
        "gm: /gm hit target:ann shifts:5
        ann: /campaign leave
        ann: /campaign join
        => Jory Tamsin comes in with",
    );
}

#[test]
fn coming_back_brings_no_second_turn_and_no_further_point_for_the_gm() {
    core().play(
        "gm: /gm npc npc:Hired Muscle
        gm: /gm conflict
        bob: /end
        bob: /campaign leave
        bob: /campaign join
        bob: /status
        => Odile Ferrant · has acted
        => 2 GM points",
    );
}

#[test]
fn someone_who_was_asked_for_a_roll_can_make_it_when_they_come_back() {
    core().play(
        "gm: /scene ask skill:Notice goal:Spot the tail
        bob: /campaign leave
        bob: /campaign join
        dice ++++
        bob: /overcome task:Spot skill:Notice
        => Odile Ferrant succeeds",
    );
}

#[test]
fn a_success_that_nothing_could_improve_asks_nothing() {
    core()
        .play("dice -000\nann: /overcome skill:Athletics goal:Climb\n=> Jory Tamsin succeeds\n!> or stand?");
}

/// A pyramid of 4, 3, 2 and 1 has no room for a fifth skill at Fair until it has a fifth at Average.
#[test]
fn in_core_a_skill_goes_up_only_where_its_column_holds() {
    core().play(
        "gm: /campaign milestone kind:Significant
        ann: [Spend it]
        ann: [Raise a skill]
        => Mediocre (+0) to Average (+1)
        !> to Fair
        !> to Superb
        ann: [Lore]
        => Jory Tamsin raises Lore
        dice 0000
        ann: /overcome skill:Lore goal:Read the runes
        => Lore +1",
    );
}

#[test]
fn a_major_milestone_adds_a_refresh_and_a_minor_one_raises_nothing() {
    core().play("gm: /campaign milestone kind:Major\nann: /campaign show character:Jory\n=> Refresh 4");
    core().play("gm: /campaign milestone kind:Minor\nann: [Spend it]\n=> Swap two skills\n!> Raise a skill");
}

#[test]
fn in_condensed_one_major_milestone_starts_a_wound_healing_and_the_next_clears_it() {
    campaign("fate-condensed", ["Noor", "Ravi"]).play(
        "gm: /gm consequence target:bob slot:moderate text:Gash
        gm: /campaign milestone kind:Major
        => Gash has been treated
        !> Gash is gone
        gm: /campaign milestone kind:Major
        => Gash is gone",
    );
}

#[test]
fn in_accelerated_any_approach_goes_up() {
    campaign("fate-accelerated", ["Tuva", "Caspian"])
        .play("gm: /campaign milestone kind:Significant\nann: [Spend it]\nann: [Raise an approach]\n=> Good (+3) to Great (+4)");
}

#[test]
fn in_genesis_a_character_has_any_skill_and_learns_more() {
    let sheet = "name = \"Ace\"\nruleset = \"genesis\"\nadmitted = true\naspects = [\"Cook\"]\nskills = { Notice = 0 }\nown_skills = { Poker = 1 }";
    Bout::between(&[])
        .in_a_campaign("genesis")
        .with_file("Ace", sheet)
        .after("ann: /campaign join character:Ace\ngm: /campaign scene")
        .play(
            "gm: /campaign milestone kind:Experience
            ann: [Spend it]
            ann: [Learn]
            ann: Beekeeping
            gm: /gm difficulty rating:-2
            dice 0000 0000
            ann: /overcome skill:Poker goal:Bluff
            => Poker +1
            ann: /sheet
            => Beekeeping",
        );
}

/// Each rating needs more skills on the one below it, so the first step is a new skill at Average.
#[test]
fn in_genesis_a_step_keeps_the_pyramid() {
    Bout::between(&[]).in_a_campaign("genesis").after("ann: /campaign join character:Chief Anselm").play(
        "gm: /campaign milestone kind:Experience
        ann: [Spend it]
        ann: [Raise a skill]
        => Poor (−2) to Average (+0)
        !> (+0) to",
    );
}

#[test]
fn in_paper_story_wounds_last_and_a_level_is_spent_in_the_builder() {
    Bout::on_paper(&[])
        .in_a_campaign("paper-story")
        .after("ann: /campaign join character:Bastion\ngm: /campaign scene")
        .play(&format!(
            "gm: /gm points target:ann amount:-3
            gm: /gm item target:ann design:Honey Syrup
            {NEXT_ADVENTURE}
            => HP 12/15
            ann: /sheet
            => Honey Syrup
            gm: /campaign milestone kind:Level
            ann: [Spend it]
            ann: [Stats] 4
            ann: [Skills] +2: Coordination, Crafts, Steady, Guard // +1: Heal, Bully, Aim
            ann: [Send to the GM]
            gm: [Approve]
            => HP 20/20"
        ));
}

#[test]
fn in_paper_story_leaving_and_coming_back_gives_no_second_turn() {
    Bout::on_paper(&[])
        .in_a_campaign("paper-story")
        .after(
            "ann: /campaign join character:Bastion\nbob: /campaign join character:Pleat\ngm: /campaign scene",
        )
        .play(
            "gm: /gm npc npc:Crumple
            gm: /gm conflict
            ann: /end
            ann: /campaign leave
            ann: /campaign join
            bob: /end
            !> your turn, Bastion",
        );
}

#[test]
fn a_sealed_roll_is_opened_by_a_gm_alone() {
    core().play(
        "dice ++00
        ann: /roll dice:Notice gm:True
        => has rolled in secret
        bob: [GM: open it]
        => 🚫
        gm: [GM: open it]
        => Good (+3)",
    );
}
