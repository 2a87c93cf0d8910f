//! Grades of Knowhow are shared among enemies, and each tells more than the last.

use super::*;

const SLUG: &str = r#"hp = 7
    defense = 2
    personal_traits = ["Weakness Ice 1"]
    items = ["Stopwatch"]
    tactics = "It lies in wait."
    lore = "It fears salt."
    techniques = [{ name = "Gum Up", damage = 2 }, { name = "Fumes", damage = 1 }]"#;

fn one_kind() -> Bout {
    pair("").facing(&[("Slug", SLUG)])
}

fn two_kinds() -> Bout {
    pair("").facing(&[("Slug", SLUG), ("Dummy", DUMMY)])
}

#[test]
fn each_grade_tells_its_own_facts_and_those_below_and_none_above() {
    let facts = [
        (1, "HP 7"),
        (2, "Gum Up"),
        (2, "Defense 2"),
        (3, "Weakness Ice"),
        (4, "Fumes"),
        (4, "Stopwatch"),
        (4, "It lies in wait."),
        (5, "It fears salt."),
    ];
    for (grades, (grade, _)) in GRADES[..6].iter().enumerate() {
        let checks = facts.map(|(tier, fact)| format!("{}> {fact}", if tier <= grades { '=' } else { '!' }));
        one_kind().play_graded(&format!("ann: /paper tattle -> {grade}\n{}", checks.join("\n")));
    }
}

#[test]
fn once_tattled_an_enemys_hp_is_tracked() {
    one_kind().play_graded("ann: /paper tattle -> Nice\ngm: /gm points target:Slug amount:-3\n=> HP 4/7");
}

#[test]
fn two_small_tattles_do_not_add_up() {
    one_kind().play_graded("ann: /paper tattle -> Nice\nbob: /paper tattle -> Nice\n!> Defense 2");
}

#[test]
fn it_takes_an_action_short_of_great() {
    one_kind().play_graded("ann: /paper tattle -> Good\n=> your turn, Brick");
    one_kind().play_graded("ann: /paper tattle -> Great\n=> That was free\n=> your turn, Ace");
}

#[test]
fn grades_can_be_shared_and_a_share_below_great_takes_the_action() {
    two_kinds().play_graded(
        "ann: /paper tattle -> Wonderful
        ann: [Share them out]
        ann: [3 on Slug]
        ann: [1 on Dummy]
        => Weakness Ice
        !> Fumes
        => HP 30/30
        => your turn, Brick",
    );
}

#[test]
fn it_is_free_if_every_share_is_great() {
    two_kinds().play_graded(
        "ann: /paper tattle -> Unbelievable
        ann: [Share them out]
        ann: [3 on Slug]
        ann: [3 on Dummy]
        => That was free",
    );
}

#[test]
fn nobody_is_made_to_give_up_the_free_action_for_a_spare_grade() {
    two_kinds().play_graded(
        "ann: /paper tattle -> Unbelievable
        ann: [Share them out]
        ann: [5 on Slug]
        !> your turn, Brick",
    );
}

#[test]
fn a_place_or_a_hazard_is_for_the_referee_to_tell_of() {
    pair("").play_graded("ann: /paper tattle\n=> tattles on Dojo");
    one_kind()
        .play_graded("ann: /paper tattle about:the cracked ceiling -> Good\n=> the cracked ceiling\n!> HP 7");
}
