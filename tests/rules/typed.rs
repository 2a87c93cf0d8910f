//! Names and numbers as they are typed: nothing is taken for something else.

use crate::bout::*;

#[test]
fn aspects_that_only_sound_alike_are_different_aspects() {
    bare().play(
        "gm: /gm aspect add text:河
        gm: /gm aspect add text:和
        gm: /gm aspect remove aspect:河
        => 河 is gone
        dice ++00
        ann: /advantage skill:Notice aspect:合
        => 合 is now on the arena
        => • 和",
    );
}

#[test]
fn a_name_that_fits_two_aspects_asks_which() {
    bare().play(
        "gm: /gm aspect add text:Fog target:ann
        gm: /gm aspect add text:Fog target:bob
        gm: /gm aspect remove aspect:Fog
        => Which aspect?
        => on Ace
        => on Brick
        !> is gone
        2
        => Fog is gone from Ace",
    );
}

#[test]
fn a_mention_is_a_player_though_a_fighter_has_that_name() {
    bare().play(
        "gm: /gm replace player:ann with:brick
            gm: /gm points target:@brick amount:1
            => Ace gains 1",
    );
}

#[test]
fn a_rating_is_read_as_a_number() {
    for typed in ["(-1)", "-1", "−1", "Poor"] {
        bare().play(&format!("gm: /gm difficulty rating:{typed}\n=> against Poor (−1)"));
    }
    for typed in ["+1+1", "1-2", "1.0"] {
        bare().play(&format!("gm: /gm difficulty rating:{typed}\n=> 🚫 There is no rating\n!> Did you mean"));
    }
}

#[test]
fn a_bare_number_after_a_unit_has_the_next_unit() {
    for (typed, read) in [("1h30", "90 minutes"), ("2d12", "60 hours"), ("1m30", "90 seconds")] {
        bare().play(&format!("gm: /match pace deadline:{typed}\n=> After {read}"));
    }
}

#[test]
fn a_skill_of_several_words_is_rolled() {
    Bout::of("spirit-of-the-century", &["Alertness 5, Sleight of Hand 2", "Alertness 0"]).play(
        "dice +000\nann: /roll Sleight of Hand the purse\n=> Sleight of Hand (+2) = Good (+3)\n=> the purse",
    );
}
