//! Whatever is written in a stunt must be something that the bot will act on.

use super::stunt::Bearer;
use crate::rules::fate::{Conditions, Doing, Effect, Moment, Stunt, Timing, Whom, options};

/// What is wrong, and the remedy.
type Flaw = (&'static str, &'static str);

pub fn first(stunt: &Stunt, bearer: Bearer) -> Option<Flaw> {
    let flaws = [of_timing(stunt), of_price(stunt, bearer), of_targets(stunt)];
    flaws
        .into_iter()
        .flatten()
        .find_map(|(is_so, flaw)| is_so.then_some(flaw))
        .or_else(|| options::all().find_map(|rule| rule.stunt_flaw(stunt)))
}

fn of_timing(stunt: &Stunt) -> Vec<(bool, Flaw)> {
    let Stunt { effects, moments, conditions, .. } = stunt;
    let (timing, is_on_a_roll) = (stunt.timing(), stunt.timing() <= Timing::OnTheRoll);
    let stands_alone = |effect: &Effect| effect.timing() > Timing::OnTheRoll && !effect.happens();
    let is_of_a_hit =
        moments.iter().all(|moment| matches!(moment, Moment::Hit | Moment::Wounded)) && !moments.is_empty();
    let has_an_opponent = stunt.whom == Whom::Opponent || is_of_a_hit;
    let is_uncheckable = match timing {
        Timing::AfterAWound | Timing::Always => {
            Conditions { skill: None, ..conditions.clone() } != Conditions::default()
        }
        _ => {
            conditions.are_of_a_roll()
                || conditions.harm.is_some() && !is_of_a_hit
                || conditions.skill.is_some() && timing != Timing::AnyTime
                || (conditions.same_zone.is_some() || conditions.target.is_some()) && !has_an_opponent
        }
    };
    vec![
        (
            effects.iter().any(stands_alone) && effects.len() + moments.len() > 1
                || moments.iter().any(|moment| moment.is_of_a_roll() != is_on_a_roll)
                || moments.contains(&Moment::Doomed) && moments.len() > 1,
            ("has effects that apply at different times", "Make it two stunts, or two parts of one."),
        ),
        (
            !moments.is_empty() && !effects.iter().any(Effect::happens),
            (
                "has a moment at which nothing happens",
                "Add an effect such as a hit or a boost. A bonus needs no moment.",
            ),
        ),
        (
            conditions.skill.is_none() && (stunt.replaces().is_some() || stunt.has(&Effect::GuardsBarriers)),
            Stunt::NO_SKILL,
        ),
        (
            timing == Timing::Always && !stunt.is_unconditional(),
            ("is always in force, so it cannot have a claim, a cost or a limit", "Remove them."),
        ),
        (
            timing > Timing::WhenAttacked && is_uncheckable,
            (
                "has conditions for a roll, and no effect on one",
                "Add an effect on the roll, such as a bonus, or remove them.",
            ),
        ),
    ]
}

fn of_price(stunt: &Stunt, bearer: Bearer) -> Vec<(bool, Flaw)> {
    let Stunt { effects, moments, conditions, price, .. } = stunt;
    let (timing, is_on_a_roll) = (stunt.timing(), stunt.timing() <= Timing::OnTheRoll);
    let is_only_for = |actions: &[Doing]| {
        !conditions.actions.is_empty() && conditions.actions.iter().all(|it| actions.contains(it))
    };
    // These have never needed one.
    let may_be_free = |it: &Effect| {
        it.needs_a_user() || matches!(it, Effect::Clears { .. } | Effect::Vanishes { .. } | Effect::Refers(_))
    };
    vec![
        (
            stunt.lasts_the_exchange && !stunt.costs_a_point,
            ("has `lasts_the_exchange` and no cost", "Add `cost = 1`, or remove it."),
        ),
        (
            price.shifts > 0
                && !(is_only_for(&[Doing::Attack])
                    && moments.iter().any(|it| matches!(it, Moment::Succeed | Moment::Style))),
            (
                "is paid for in shifts, which only an attack that succeeds has",
                "Make it one for attacks, or give it another price.",
            ),
        ),
        (
            price.boost
                && is_on_a_roll
                && !(*moments == [Moment::Style] && is_only_for(&[Doing::Defend, Doing::Overcome])),
            (
                "is paid for with the boost, which only a defence or an overcome with style earns",
                "Make it one for those, or for an attack, charge a shift.",
            ),
        ),
        (
            price.itself && bearer == Bearer::Sheet,
            ("is used up, which only gear can be", "Write it as gear, or give it a limit."),
        ),
        (
            price.action && timing != Timing::AnyTime,
            ("takes an action, and is not used by choice between actions", "Give it another price."),
        ),
        (
            timing == Timing::AnyTime
                && !stunt.has_a_price()
                && stunt.once_per.is_none()
                && !effects.iter().all(may_be_free),
            (
                "could be used over and over, for nothing",
                "Give it a price or a limit, or a moment at which it happens.",
            ),
        ),
        (
            stunt.is_forced
                && (timing != Timing::AtAMoment
                    || stunt.claim.is_some()
                    || effects.iter().any(Effect::needs_a_user)),
            ("is forced, but has no moment of its own or leaves something to be decided", "Remove `forced`."),
        ),
    ]
}

fn of_targets(stunt: &Stunt) -> Vec<(bool, Flaw)> {
    let happenings = || stunt.effects.iter().filter(|effect| effect.happens());
    let is_picked = stunt.whom == Whom::Ally || happenings().any(Effect::needs_a_user);
    vec![
        (
            stunt.timing() <= Timing::OnTheRoll && is_picked,
            (
                "leaves an ally or an aspect to be picked in the middle of a roll",
                "Have it used between actions, or name the aspect.",
            ),
        ),
        (
            stunt.whom == Whom::Scene && !happenings().all(|effect| effect.is_for_nobody(Whom::Scene)),
            ("does something to the scene that can only be done to someone", "Say whom it is for."),
        ),
        (
            happenings().any(Effect::needs_a_user)
                && !matches!(stunt.whom, Whom::Me | Whom::Opponent | Whom::Ally | Whom::Scene),
            ("picks one aspect, and is for several people", "Make it for one."),
        ),
        (
            happenings().next().is_none() && stunt.whom != Whom::Me,
            ("says whom it is for, and does nothing to anyone", "Add an effect such as a hit."),
        ),
    ]
}
