//! Compels, self-compels and declared details.

use crate::bout::*;

const COMPEL: &str = "/compel target:bob aspect:Brick's Trouble complication:It catches up with him";

#[test]
fn with_no_points_a_compel_cannot_be_refused_or_proposed() {
    duel().with_no_points().play(&format!(
        "ann: {COMPEL}
        => 🚫 That costs a point
        gm: {COMPEL}
        => no point to refuse it with
        !> Refuse:
        bob: [Accept]
        => Brick gains 1 fate point"
    ));
}

#[test]
fn a_proposers_point_stays_spent_when_the_compel_is_accepted() {
    duel().play(&format!(
        "ann: {COMPEL}
        gm: [Approve]
        bob: [Accept]
        ann: /status
        => @ann · 4 fate · 1 support
        => @bob · 5 fate · 2 support"
    ));
}

#[test]
fn a_compel_that_is_rejected_or_withdrawn_is_refunded() {
    duel().play(&format!(
        "ann: {COMPEL}
        ann: {COMPEL}
        => 🚫 You have a compel pending
        gm: [Reject]
        => Ace gets 1 support point back
        ann: {COMPEL}
        gm: /gm approve ruling:approve
        ann: [Withdraw it]
        => Ace gets 1 support point back"
    ));
}

#[test]
fn a_compel_offered_after_the_dice_waits_for_the_action_to_resolve() {
    duel().with_no_points().play(&format!(
        "ann: /attack skill:Fight
        dice --00 0000
        bob: [Defend with Move]
        gm: {COMPEL}
        => It waits until the roll
        !> Accept
        bob: [Box 2]
        => @bob you are compelled"
    ));
}

#[test]
fn a_self_compel_is_free_and_pays_when_the_referee_agrees() {
    duel().play(&format!(
        "bob: {COMPEL}
        => @gm is this a fair compel?
        !> spends
        gm: [Approve]
        => Brick gains 1 fate point
        !> Accept:"
    ));
}

#[test]
fn a_declared_detail_costs_a_point_and_not_the_action() {
    duel().play(
        "ann: /declare detail:The lights fail aspect:Ace's Concept
        => spends 1 support point to declare a detail, drawing on Ace's Concept
        ann: /status
        => • The lights fail
        => @ann your turn",
    );
}

#[test]
fn with_no_referee_a_compel_uses_the_targets_aspects_or_the_arenas() {
    duel().with("refereed:false").play(
        "ann: /compel target:bob aspect:Ace's Sword complication:It scares him
        => 🚫 With no referee
        ann: /compel target:bob aspect:slippery complication:He skids
        => @bob you are compelled",
    );
}

#[test]
fn an_aspect_on_a_zone_is_compelled_only_from_there() {
    let compel =
        "gm: /gm aspect add text:Oil target:E\nann: /compel target:bob aspect:Oil complication:You slip";
    duel().in_arena(&line("E")).play(&format!("{compel}\n=> 🚫 That aspect is on E, and Ace is not there"));
}

#[test]
fn a_fighter_has_one_self_compel_an_exchange() {
    let own = "ann: /compel target:me aspect:Ace's Trouble complication:It shows";
    bare().play(&format!(
        "{own}
        gm: [Approve]
        => Ace gains 1 fate point
        {own}
        => 🚫
        ann: /end
        bob: /end
        {own}
        gm: [Approve]
        => Ace gains 1 fate point"
    ));
}

#[test]
fn the_computer_allows_two_self_compels_a_match_and_only_with_an_effect() {
    let own = "ann: /compel target:me aspect:Killer Copy complication:It shows";
    let far = line("E").replace(
        r#"["A", "B"], "#,
        r#"{ between = ["A", "B"], barrier = "Wall", cross = 12, clear = 12, solid = true }, "#,
    );
    Bout::between(&[])
        .with("player1:ann fighter1:Metal Sonic player2:computer fighter2:Pyramid Head refereed:false")
        .in_arena(&far)
        .penniless(&["ann"])
        .play(&format!(
            "{own}
            => is rejected
            {own} leaves:Distracted
            => gains 1 fate point
            gm: /gm points target:ann amount:-1
            ann: /end
            {own} leaves:Dizzy
            => gains 1 fate point
            gm: /gm points target:ann amount:-1
            ann: /end
            {own} leaves:Dazzled
            => is rejected"
        ));
}
