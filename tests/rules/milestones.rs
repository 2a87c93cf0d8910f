//! Milestones, breakthroughs and the crowning.

use crate::bout::*;

/// Brick has lost match 1, and has a milestone. His next is match 4.
fn after_a_match() -> Bout {
    let fighters = Bout::between(&[ACE, BRICK, COBRA, COBRA]).where_sheet("Brick", &horde("Brick", ""));
    fighters.in_a_season(&["Ace", "Brick", "Cobra", "Dusk"]).after("gm: /season result match:1 winner:Ace")
}

#[test]
fn a_milestone_is_one_change_and_counts_from_the_next_match_to_start() {
    after_a_match().play(
        "ann: /season advance fighter:Brick
        => 🚫 That is for @bob or a GM
        bob: /season advance
        => Brick has 1 milestone banked
        !> Raise a skill
        !> Rewrite the high concept
        bob: [Swap two skills]
        bob: [Fight]
        !> ] Operate
        bob: [Move]
        => Brick swaps Fight and Move
        bob: /season advance
        => 🚫 None of your fighters has anything banked
        gm: /season result match:2 winner:Cobra
        gm: /season next match:4 arena:Dojo
        bob: /sheet
        => Good (+3) Move, Operate",
    );
}

#[test]
fn one_that_is_left_stays_banked_and_changes_no_running_match() {
    after_a_match().play(
        "gm: /season result match:2 winner:Cobra
        gm: /season next match:4 arena:Dojo
        bob: /waiting
        => /season advance
        bob: /season advance
        bob: [Rewrite an aspect]
        !> Brick's Concept
        !> Brick's World
        bob: [Brick's Sword] Brick's Shield
        => 🚫 Brick's Shield would be on the sheet twice
        bob: [Brick's Sword] Brick's Axe
        => rewrites Brick's Sword as Brick's Axe
        bob: /sheet
        => Brick's Sword",
    );
}

#[test]
fn a_hidden_aspect_is_rewritten_in_secret() {
    after_a_match().play(
        "bob: /season advance
        bob: [Rewrite an aspect]
        bob: [Brick's Secret] Afraid of Geese
        => Brick rewrites a hidden aspect
        !> Geese",
    );
}

#[test]
fn a_swap_may_not_leave_a_minion_heavier_than_command() {
    // The Knight is of class 3.
    after_a_match().play(
        "bob: /season advance
        bob: [Swap two skills]
        bob: [Command]
        => ] Fight
        !> ] Will
        !> ] Move",
    );
}

#[test]
fn a_stunt_in_a_players_own_words_can_be_claimed() {
    after_a_match().play(
        "bob: /season advance
        bob: [Buy a stunt]
        bob: [One in my own words]
        bob: [Fight]
        bob: [Attack] Haymaker | you have room to swing
        => learns Haymaker: Attack +2 with Fight when you have room to swing.
        gm: /season result match:2 winner:Cobra
        gm: /season next match:4 arena:Dojo
        bob: /attack skill:Fight stunt:Haymaker reason:Bare boards
        dice 0000 0000
        dan: [Defend with Move]
        => Brick: Superb (+5)",
    );
}

#[test]
fn a_stunt_costs_refresh_and_none_can_take_it_below_one() {
    let with = |stunts: &str| {
        let fighters = Bout::between(&[ACE, BRICK, COBRA, COBRA])
            .where_sheet("Brick", &format!("stunts = [{stunts}]\n{}", horde("Brick", "")));
        fighters
            .in_a_season(&["Ace", "Brick", "Cobra", "Dusk"])
            .after("gm: /season result match:1 winner:Ace")
    };
    with(r#""Sprinter", "Indomitable""#).play(
        "bob: /season advance
        bob: [Buy a stunt]
        bob: [Heavy Hitter]
        bob: [Sheet]
        => Refresh 3",
    );
    with(r#""Sprinter", "Indomitable", "Called Shot", "Heavy Hitter", "Backup Weapon""#).play(
        "bob: /season advance
        => Replace a stunt
        !> Buy a",
    );
}

#[test]
fn minions_can_be_changed_within_their_columns() {
    after_a_match().play(
        "bob: /season advance
        bob: [Replace a kind of minion]
        bob: [Knight]
        => Good (+3)
        !> Great (+4)
        bob: [Average]
        bob: [Shoot] Slinger | Pocket Full of Pebbles
        => can summon Slinger in place of Knight, at weight 1",
    );
}

#[test]
fn a_new_vehicle_lets_its_stunts_be_replaced() {
    let ride = "stunts = [\"Sprinter\"]\nride = { aspect = \"Brick's Sword\" }";
    let fighters = Bout::between(&[ACE, BRICK, COBRA, COBRA]).where_sheet("Brick", ride);
    fighters
        .in_a_season(&["Ace", "Brick", "Cobra", "Dusk"])
        .after("gm: /season result match:1 winner:Ace")
        .play(
            "bob: /season advance
        bob: [Rewrite an aspect]
        bob: [Brick's Sword] A Bigger Tank
        => 1 free stunt replacement
        bob: [Sheet]
        => I Am My Ride: A Bigger Tank",
        );
}

#[test]
fn a_gm_reverts_a_pick_and_an_undo_takes_back_the_milestone_with_the_match() {
    let swap = "bob: /season advance
        bob: [Swap two skills]
        bob: [Fight]
        bob: [Move]";
    Bout::between(&[ACE, BRICK, COBRA, COBRA]).in_a_season(&["Ace", "Brick", "Cobra", "Dusk"]).play(
        &format!(
            "gm: /season next arena:Dojo
        gm: /match end winner:ann
        {swap}
        gm: /season revert fighter:Brick
        => This is reverted: Brick swaps Fight and Move
        {swap}
        gm: /gm undo
        => 1 change to Brick
        gm: /season show fighter:Brick
        => 0–0 · In match 1
        !> swaps"
        ),
    );
}

#[test]
fn a_crowning_adds_refresh_two_steps_and_a_higher_cap() {
    duel().in_a_season(&["Bowser", "Ace", "Brick"]).play(
        "gm: /season result match:1 winner:Bowser
        => Bowser is the 👑 A-Grade Champ
        ann: /season advance
        => 1 milestone, 2 skill steps and 1 new high concept
        ann: [Raise a skill]
        => Superb (+5) to Fantastic (+6)
        ann: [Fight]
        ann: [Advance Bowser]
        ann: [Raise a skill]
        !> to Epic
        !> ] Tank
        ann: [Tap]
        => needs an aspect that allows it
        ann: [Fire-Breathing]
        => raises Tap, thanks to Fire-Breathing King of the Koopas
        ann: [Sheet]
        => Fantastic (+6) Fight
        => Refresh 5
        gm: /season end
        gm: [End the season]
        gm: /season create
        gm: /season enter
        gm: /season draw
        gm: /season show fighter:Bowser
        gm: [Sheet]
        => Superb (+5) Fight, Tank
        => Refresh 4",
    );
}

#[test]
fn the_fifth_match_is_a_breakthrough_and_with_a_crowning_gives_both_and_one_pick() {
    let field = ["Bowser", "Ridley", "Kefka", "Dracula", "Flowey", "GLaDOS", "Misery", "Sephiroth"];
    let winners =
        "Bowser Kefka Flowey Misery Kefka Flowey Ridley GLaDOS Kefka Ridley GLaDOS Ridley Sephiroth Bowser";
    let results: String = (1..)
        .zip(winners.split(' '))
        .map(|(number, winner)| format!("gm: /season result match:{number} winner:{winner}\n"))
        .collect();
    duel().in_a_season(&field).after(&results).play(
        "gm: /season show fighter:Bowser
        => 4 milestones
        !> skill step
        gm: /season result match:15 winner:Bowser
        gm: /season show fighter:Bowser
        => 5 milestones, 3 skill steps and 1 new high concept",
    );
}

#[test]
fn a_breakthrough_raises_a_skill_within_the_cap() {
    let bout = duel().under_rules_with("breakthrough_every = 5", "breakthrough_every = 1");
    bout.in_a_season(&["Bowser", "Ace", "Brick", "Kefka"]).play(
        "gm: /season result match:1 winner:Bowser
        ann: /season advance
        => 1 milestone, 1 skill step and 1 new high concept
        ann: [Raise a skill]
        => Mediocre (+0) to Average (+1)
        !> to Fantastic",
    );
}

#[test]
fn a_milestone_gives_any_stunt_that_the_builder_can_make_once_a_gm_approves() {
    after_a_match().play(
        "bob: /season advance
        bob: [Buy a stunt]
        bob: [Build any stunt]
        bob: [Name] Spikes
        bob: [When I am hit]
        bob: [A hit]
        bob: [Send to the GM]
        => a change to Brick
        => 🆕 When you take a hit, the opponent takes a 2-shift physical hit.
        gm: [Approve]
        => Spikes
        bob: /season advance
        => 🚫 None of your fighters has anything banked
        ann: /sheet fighter:Brick
        => Spikes",
    );
}

#[test]
fn a_minion_is_built_the_same_way() {
    after_a_match().play(
        "gm: /season advance fighter:Brick
        gm: [Replace a kind]
        gm: [Imp]
        gm: [Build any minion]
        gm: [Name, aspects] Bat | Flaps | +1 Move, Notice
        gm: [Save]
        => Bat
        gm: /season advance fighter:Brick
        => 🚫",
    );
}
