//! Every effect, condition and price that the builder offers, by its key in a file.

use super::references;
use super::term::Answer::{AnyWords, Counter, Number, OneOf, Words, Yes};
use super::term::{Choices, Term, named, skills, term, tracks};
use crate::builder::document::{At, table};
use crate::rules::fate::Ruleset;
use crate::view::markup::count;

const NAMED_IN_PLAY: &str = "Leave it blank to name it each time";

#[rustfmt::skip]
pub static ON_A_ROLL: [Term; 20] = [
    term("bonus", "A bonus", "Added to the roll", Number(2, -2..=4)),
    term("weapon", "Weapon", "Added to the damage of a hit", Number(2, 1..=4)),
    term("armor", "Armor", "Taken off the damage that you take", Number(1, 1..=4)),
    term("instead_of", "In place of another skill", "Say which you roll under If", OneOf(any_skill)),
    term("reach", "Longer reach", "In zones", Number(2, 1..=5)),
    term("zone_attack", "Attack a whole zone", "", Yes),
    term("two_targets", "Attack two at once", "", Yes),
    term("inflicts", "A hit leaves an aspect", "", AnyWords("The aspect", NAMED_IN_PLAY)),
    term("boost_becomes", "Style gives an aspect", "In place of the boost", AnyWords("The aspect", NAMED_IN_PLAY)),
    term("extra_invokes", "More free invokes", "On an advantage that you create", Number(1, 1..=2)),
    term("reroll", "Roll again", "And keep the better", Yes),
    term("maximizes", "Turn your lowest dice to +", "", Number(1, 1..=2)),
    term("breaks_ties", "Win a tie", "", Yes),
    term("negates", "Ignore an invoke", "One, against you", Yes),
    term("spares", "Spare your side", "In a zone attack", Yes),
    term("taunts", "Draw their attack", "An advantage trades a free invoke for it", Yes),
    term("heals", "Clear an ally's boxes", "An advantage trades a free invoke for it", Number(1, 1..=4)),
    term("blunts", "Give away only a boost", "When an advantage is created on you", Yes),
    term("tie_damage", "Take damage on a tie", "A drawback, for a defence", Number(1, 1..=4)),
    term("less_recoil", "Take less from ramming", "", Number(2, 1..=4)),
];

#[rustfmt::skip]
pub static STANDING: [Term; 6] = [
    term("free_move", "A longer free move", "Always. In zones", Number(2, 2..=5)),
    term("extra_box", "One more stress box", "Always", OneOf(tracks)),
    term("slips", "Slip past barriers", "Always, unless they are solid", Yes),
    term("guards_barriers", "Defend your barriers", "Always, from anywhere. Name the skill under If", Yes),
    term("redirects", "A minion takes the attack", "When you are attacked", Yes),
    term("worsens", "Make a consequence worse", "When you inflict one", Yes),
];

#[rustfmt::skip]
pub static HAPPENINGS: [Term; 20] = [
    term("hit", "A hit", "Damage, with no defence", Number(2, 1..=8)),
    term("attack", "An attack", "At a fixed effort, which is defended against", Number(3, 0..=8)),
    term("push", "Push", "Away, in zones", Number(1, 1..=3)),
    term("pull", "Pull", "Closer, in zones", Number(1, 1..=3)),
    term("move", "Move", "", OneOf(headings)),
    term("scatter", "Throw to a random zone", "", Yes),
    term("aspect", "An aspect", "With a free invoke", AnyWords("The aspect", NAMED_IN_PLAY)),
    term("boost", "A boost", "", AnyWords("Its name", "It needs none")),
    term("heal", "Clear stress", "The highest marked boxes", Number(1, 1..=4)),
    term("gain", "Build up a counter", "Something else can spend it", Counter("How many are gained")),
    term("points", "Gain or lose points", "", Number(1, -3..=3)),
    term("drop", "Drop gear", "", Yes),
    term("removes", "Remove an aspect", "", AnyWords("Which", "Leave it blank to pick one each time")),
    term("bars", "Hem them in", "A barrier of this difficulty, for a turn", Number(2, 0..=6)),
    term("vanishes", "Vanish", "Until found with a skill", OneOf(veils)),
    term("tick", "Mark a countdown", "", AnyWords("Which", "Leave it blank for the oldest")),
    term("goes_first", "Go first", "Where turns go by skill", Yes),
    term("ranks_by", "Turn order by another skill", "", OneOf(skills)),
    term("concede", "Concede", "", Yes),
    term("referee", "Ask the referee", "For whatever the bot cannot do", Words("What the referee is to apply")),
];

/// These take someone to choose, so no event has them.
#[rustfmt::skip]
pub static CHOSEN: [Term; 3] = [
    term("mends", "Mend a consequence", "By a step", OneOf(cures)),
    term("shrugs", "Ignore a consequence", "For the scene. Then it is worse", OneOf(sizes)),
    term("free_detail", "Declare a detail", "Without paying", Yes),
];

/// Another way to write `heal`, which is offered only to be removed.
pub static CLEARS: Term = term("clears", "Clear boxes", "", Yes);

#[rustfmt::skip]
pub static CONDITIONS: [Term; 13] = [
    term("claim", "Something in the story", "Such as: you are in shadow", Words("It applies if…")),
    term("against", "Against a skill", "For a defence", OneOf(skills)),
    term("against_action", "Against an action", "For a defence", OneOf(|_, _| named(["attack", "advantage", "overcome"]))),
    term("harm", "A kind of harm", "", OneOf(tracks)),
    term("same_zone", "Where the opponent is", "", OneOf(|_, _| vec![("In your zone".into(), true.into()), ("In another".into(), false.into())])),
    term("melee", "At close quarters", "", Yes),
    term("wounded", "You have a consequence", "", Yes),
    term("unhurt", "You are unhurt", "", Yes),
    term("idle", "You have not attacked", "In this exchange", Yes),
    term("after_success", "It has worked on them before", "", Yes),
    term("untrained", "You are untrained in the skill", "", Yes),
    term("target", "A kind of opponent", "Such as undead", Words("The opponent is…")),
    term("needs", "You have enough of a counter", "", Counter("At least how many")),
];

#[rustfmt::skip]
pub static PRICES: [Term; 5] = [
    term("costs_shifts", "Shifts", "Off the damage of your attack", Number(1, 1..=4)),
    term("costs_boost", "A boost", "The one for style, or one that you hold", Yes),
    term("spend", "Counters", "With all, its numbers count once for each", Counter("How many, or all")),
    term("takes_action", "Your action", "", Yes),
    term("forced", "No choice", "It happens whether you like it or not", Yes),
];

pub static USES: Term = term("uses", "More than once", "", Number(2, 2..=6));

fn any_skill(at: &At, rules: &Ruleset) -> Choices {
    [("Any skill".to_owned(), "any".into())].into_iter().chain(skills(at, rules)).collect()
}

fn headings(at: &At, _: &Ruleset) -> Choices {
    let zones = references::zones(at);
    let near = (1..=3).map(|zones| (count(zones, "zone"), i64::into(zones)));
    near.chain(named(["anywhere"].into_iter().chain(zones.iter().map(String::as_str)))).collect()
}

fn veils(at: &At, rules: &Ruleset) -> Choices {
    let veil = |(name, skill)| (name, table([("boost", "Vanished".into()), ("found_by", skill)]));
    skills(at, rules).into_iter().map(veil).collect()
}

/// The three mildest consequences, each with what it absorbs.
fn limits(rules: &Ruleset) -> impl Iterator<Item = (&String, i64)> {
    rules.slots.iter().take(3).map(|slot| (&slot.name, slot.absorbs.clamp(1, 99).into()))
}

fn sizes(_: &At, rules: &Ruleset) -> Choices {
    limits(rules).map(|(name, size)| (format!("Up to {name}"), table([("up_to", size.into())]))).collect()
}

fn cures(at: &At, rules: &Ruleset) -> Choices {
    let of = |(track, harm): (String, toml::Value)| {
        limits(rules).map(move |(name, size)| {
            (format!("{track}, up to {name}"), table([("harm", harm.clone()), ("up_to", size.into())]))
        })
    };
    tracks(at, rules).into_iter().flat_map(of).collect()
}
