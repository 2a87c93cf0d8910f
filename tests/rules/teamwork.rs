//! Helping, stepping in, passing a boost, and standing in someone's way.

use crate::bout::*;

#[test]
fn the_best_skill_gets_one_for_each_trained_helper() {
    Bout::between(&[ACE, BRICK, "Fight 1, Notice 0", "Fight 2, Notice 0"]).broke().play(
        "ann: /assist target:bob
        bob: /attack target:dan skill:Fight
        dice 0000 0000
        dan: [Defend with Fight]
        => Fight +4
        => +1 teamwork
        => Brick: Superb (+5)
        cat: /assist helping:bob
        => gives up this exchange's turn
        => Brick: Fantastic (+6)
        bob: [Stand]
        dan: [Box 4]
        => @dan your turn",
    );
}

#[test]
fn the_bonus_is_capped_at_the_best_rating_and_the_untrained_add_nothing() {
    let weak = "Shoot 1, Notice 0";
    Bout::between(&["Shoot 1, Notice 5", weak, weak, "Move 0, Notice 0"]).broke().play(
        "gm: /gm points target:ann amount:1
        ann: /attack target:dan skill:Shoot
        dice 0000 0000
        dan: [Defend with Move]
        bob: /assist helping:ann
        => Ace: Fair (+2)
        cat: /assist helping:ann
        => 🚫 Cobra would add nothing",
    );
    trio().play(
        "gm: /gm points target:ann amount:1
        ann: /attack target:bob skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        cat: /assist helping:ann
        => 🚫 Cobra would add nothing",
    );
}

#[test]
fn helpers_face_the_same_cost() {
    trio().play(
        "ann: /assist target:bob
        dice ----
        bob: /overcome skill:Tank
        bob: [Stand: succeed at a major cost] Strained
        gm: [Allow]
        => Strained is now on Brick
        => Strained is now on Ace",
    );
}

#[test]
fn help_is_not_lost_with_an_action_that_is_taken_back() {
    trio().play(
        "ann: /assist target:bob
        dice ----
        bob: /overcome skill:Tank
        cat: /bogus reason:Nothing to lift
        gm: [Uphold]
        => helps Brick",
    );
}

#[test]
fn in_a_duel_there_is_nobody_to_help() {
    bare().play("!> Assist\nann: /assist\n=> 🚫 That takes an ally");
}

#[test]
fn whoever_steps_in_defends_and_takes_the_result() {
    trio().play(
        "ann: /attack target:bob skill:Fight
        cat: /interpose reason:I leap between them
        => Cobra takes the attack in place of Brick
        => @cat defend
        dice 0000 0000
        cat: [Defend with Move]
        => Cobra is hit for 2",
    );
}

#[test]
fn stepping_in_takes_being_there_and_can_be_called_bogus() {
    trio().in_arena(&line("A")).play(
        "ann: /attack target:bob skill:Shoot
        cat: /interpose reason:I outrun the bullet
        ann: /bogus reason:Nobody is that fast
        gm: [Uphold]
        => @bob defend
        gm: /gm move target:cat zone:B
        cat: /interpose reason:Again
        => 🚫 You have to be in the same zone as Brick",
    );
}

#[test]
fn a_boost_can_be_passed_to_another_fighter() {
    trio().play(
        "ann: /give
        => 🚫 You have no boost
        gm: /gm aspect add text:Opening target:ann kind:boost
        ann: /give target:cat reason:I point it out
        => Cobra gets a boost: Opening
        ann: /status
        => 1 free for Cobra
        !> 1 free for Ace",
    );
}

#[test]
fn leaving_by_a_way_that_is_blocked_takes_the_action_and_an_opposed_overcome() {
    let blocked =
        || bare().in_arena(&line("A")).after("ann: /block zone:B reason:I fill the doorway\nann: /end");
    blocked().play(
        "=> blocks the way to B
        bob: /move zone:B
        => tries to get past Ace to B
        => Defend with Fight +4
        dice ++++ -000
        ann: [Defend with Fight]
        => Brick is now in B
        => @ann your turn
        !> blocks the way",
    );
    blocked().play("bob: /move zone:B\ndice 0000 0000\nann: [Defend with Move]\nbob: [Stand: fail]\n!> 📍 B");
}

#[test]
fn sway_is_lost_on_the_unfeeling() {
    bare().where_sheet("Brick", "unfeeling = true").play(
        "!> Attack: Sway
        ann: /attack skill:Sway
        => 🚫 Brick has no feelings for Sway
        ann: /advantage aspect:Afraid target:bob skill:Sway
        => 🚫 Brick has no feelings",
    );
}

#[test]
fn a_contestant_gets_two_against_a_lie_by_claiming_that_it_is_one() {
    bare().play(
        "ann: /advantage aspect:Misled target:bob skill:Trick
        dice ++00 0000
        bob: [Defend with Will]
        => Brick: Fair (+2)
        bob: [Knows the Stakes] She says she will throw the match
        => Brick: Great (+4)",
    );
}

#[test]
fn nobody_is_paid_for_an_invoke_of_their_aspect_that_helps_them() {
    trio().after("gm: /gm points target:ann amount:1").play(
        "ann: /end
        bob: /attack target:cat skill:Fight
        dice 0000 0000
        cat: [Defend with Fight]
        ann: /invoke aspect:Cobra's Shield helping:cat reason:I hold it up
        => to give Cobra +2
        !> owed",
    );
}
