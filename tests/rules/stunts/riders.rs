//! The stunts that change what a roll's result does.

use super::*;

#[test]
fn heavy_hitter() {
    ace("Heavy Hitter").play(
        "ann: /attack skill:Fight
        dice 0000 0000
        bob: [Defend with Move]
        ann: [Stand: hit for 3 and leave an aspect] Winded
        => Winded is now on Brick (🎟️ 1 free for Ace)
        !> gets a boost",
    );
    ace("Heavy Hitter")
        .play("ann: /attack skill:Tap\ndice 0000 0000\nbob: [Defend with Move]\n=> take a boost");
}

#[test]
fn backup_weapon() {
    brick("Backup Weapon").after(A_POINT_FOR_BOB).play(
        "ann: /advantage aspect:Disarmed target:bob skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        bob: [Backup Weapon (1 fate point)] A knife in my boot
        => Ace gets a boost
        !> is now on Brick",
    );
}

#[test]
fn backup_weapon_also_answers_losing_gear() {
    brick("Backup Weapon")
        .after(A_POINT_FOR_BOB)
        .after("gm: /gm aspect add text:Axe target:bob kind:gear")
        .play(
            "ann: /overcome aspect:Axe skill:Fight
        dice 0000 0000
        bob: [Defend with Fight]
        bob: [Backup Weapon] I have two
        => Ace gets a boost
        !> drops",
        );
}

#[test]
fn dazing_counter() {
    let dodged = |skill| format!("ann: /attack skill:{skill}\ndice ---- ++++\nbob: [Defend with Move]");
    brick("Dazing Counter")
        .play(&format!("{}\n=> Dazed is now on Ace (🎟️ 1 free for Brick)\n!> gets a boost", dodged("Fight")));
    brick("Dazing Counter").play(&format!("{}\n=> Brick gets a boost", dodged("Shoot")));
}

#[test]
fn called_shot() {
    let called = "ann: /attack skill:Shoot stunt:Called Shot leaves:Shot in the Foot";
    let marksman = || ace("Called Shot").after(A_POINT_FOR_ANN);
    marksman().play(&format!("{called}\n=> (1 fate point)\ndice 0000 0000\nbob: [Defend with Move]\n=> Shot in the Foot is now on Brick.\n=> is hit for 2"));
    marksman().play(&format!("{called}\ndice --00 0000\nbob: [Defend with Move]\n!> is now on"));
}

#[test]
fn uncanny_accuracy_works_once_a_conflict() {
    ace("Uncanny Accuracy").play(
        "dice +000
        ann: /advantage aspect:Lined Up target:me skill:Shoot
        ann: [Uncanny Accuracy] I take my time
        => Lined Up is now on Ace (🎟️ 2 free for Ace)
        bob: /end
        => Uncanny Accuracy used
        ann: /stunt stunt:Uncanny
        => 🚫 Uncanny Accuracy works once a scene",
    );
}

#[test]
fn draw_aggro() {
    trio().where_sheet("Ace", "stunts = [\"Draw Aggro\"]").play(
        "ann: /advantage aspect:Livid target:bob skill:Sway
        dice 0000 0000
        bob: [Defend with Will]
        ann: [Draw Aggro]
        => Brick must go for Ace
        => Livid is now on Brick.
        bob: /attack target:cat skill:Fight
        => 🚫 You have been goaded
        bob: /attack spread:split skill:Fight
        => 🚫 You have been goaded
        bob: /attack skill:Fight
        => attacks Ace",
    );
}

#[test]
fn healing_magic() {
    trio().where_sheet("Ace", "stunts = [\"Healing Magic\"]").play(
        "gm: /gm stress target:cat box:physical 3
        gm: /gm stress target:cat box:mental 1
        dice 0000 0000
        ann: /advantage aspect:Soothed target:cat skill:Tap stunt:Healing Magic harm:physical
        => @cat defend
        cat: [Defend with Move]
        => Physical box 3 of Cobra is cleared
        => Soothed is now on Cobra.",
    );
}

#[test]
fn better_than_new() {
    ace("Better than New!").play(
        "dice ++++
        ann: /overcome skill:Tinker goal:Fix the winch
        ann: [Better than New!] It is a repair | Supercharged
        => Supercharged is now on the arena (🎟️ 1 free for Ace)
        !> gets a boost",
    );
}

#[test]
fn security_specialist_defends_a_barrier_from_anywhere() {
    brick("Security Specialist").in_arena(&line("B")).play(
        "ann: /end
        dice 0000
        bob: /advantage aspect:Tripwires target:A / B skill:Steal
        gm: /gm move target:bob zone:E
        ann: /move zone:B
        => Defend with Steal +4",
    );
}

#[test]
fn sprinter() {
    ace("Sprinter").in_arena(&line("E")).play(
        "ann: /stunt stunt:Sprinter\n=> 🚫 Sprinter is applied for you\nann: /move zone:C\n=> Ace moves to C",
    );
    ace("Sprinter").in_arena(&line("E")).play("ann: /move zone:D\n=> Ace sprints to D");
}
