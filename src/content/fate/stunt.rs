//! A stunt's table, in a ruleset or on a sheet, and the list of a sheet's stunts.

use super::effects::{Keys, WHOM};
use super::index::Index;
use super::{option_rules, stunt_flaws};
use crate::content::read::reader::{Fields, Node};
use crate::rules::Text;
use crate::rules::fate::{
    Conditions, Doing, Effect, Harm, Heading, Moment, Price, Ruleset, Sheet, Span, Stunt, Timing, Whom,
    options,
};
use crate::{limits, names};

const ACTIONS: [(&str, Doing); 6] = [
    ("attack", Doing::Attack),
    ("advantage", Doing::Advantage),
    ("create an advantage", Doing::Advantage),
    ("overcome", Doing::Overcome),
    ("defend", Doing::Defend),
    ("summon", Doing::Summon),
];
/// A sheet has a field for each, and for its modules.
const MOST: usize = 14;
const SPANS: [(&str, Span); 5] = [
    ("exchange", Span::Exchange),
    ("scene", Span::Scene),
    ("conflict", Span::Scene),
    ("match", Span::Match),
    ("session", Span::Match),
];

/// Besides the first.
const MOST_PARTS: usize = 4;
pub const MOMENTS: [(&str, Moment); 13] = [
    ("fail", Moment::Fail),
    ("tie", Moment::Tie),
    ("success", Moment::Succeed),
    ("style", Moment::Style),
    ("hit", Moment::Hit),
    ("consequence", Moment::Wounded),
    ("doomed", Moment::Doomed),
    ("enter", Moment::Enters),
    ("turn start", Moment::TurnStarts),
    ("turn end", Moment::TurnEnds),
    ("exchange start", Moment::ExchangeStarts),
    ("exchange end", Moment::ExchangeEnds),
    ("conflict start", Moment::ConflictStarts),
];

/// The stunts that a sheet takes by name, and then its own. The count includes those that were unreadable.
pub fn on_sheet(fields: &Fields, rules: &Ruleset) -> (Vec<Stunt>, u32) {
    let (named, own) = (fields.maybe("stunts").list(), fields.maybe("custom_stunts").one_or_more());
    let index = Index::of(rules);
    let samples = named.iter().filter_map(|&node| Some((node, sample(node, rules)?)));
    let written = own.iter().map(|&node| (node, node.table(|stunt| read(stunt, &index))));
    let mut stunts: Vec<Stunt> = Vec::new();
    for (node, stunt) in samples.chain(written) {
        // Two fields of study are two stunts, but a stunt with nothing to claim is the same under any name.
        let is_twin = |other: &Stunt| {
            names::same(&other.name, &stunt.name)
                || stunt.claim.is_none() && !stunt.text.is_empty() && other.text == stunt.text
        };
        if stunts.iter().any(is_twin) {
            node.complain(format!("the stunt `{}` is listed twice", stunt.name), "Remove one of them.");
        }
        stunts.push(stunt);
    }
    let unbought = stunts.iter().filter(|stunt| !stunt.is_bought()).count();
    if stunts.len() > MOST {
        fields.whole().complain(format!("there are {} stunts", stunts.len()), format!("Keep to {MOST}."));
    }
    (stunts, (named.len() + own.len() - unbought) as u32)
}

/// The build rules for stunts that the ruleset and its optional rules have.
pub fn must_be_allowed(fields: &Fields, sheet: &Sheet, rules: &Ruleset) {
    let at = fields.maybe("custom_stunts");
    for stunt in sheet.stunts.iter().filter(|stunt| !rules.build.allows_stunt(stunt)) {
        at.complain(
            format!("`{}` is not a boon: so large a bonus is only for creating advantages", stunt.name),
            "Write action = \"advantage\", or make the bonus smaller.",
        );
    }
    for (cause, remedy) in options::all().flat_map(|rule| rule.sheet_flaws(&rules.options, sheet)) {
        at.complain(cause, remedy);
    }
}

/// `"Specialist"`, or `"Specialist (poisons)"`.
fn sample(node: Node, rules: &Ruleset) -> Option<Stunt> {
    let written = Some(node.text(limits::NAME)).filter(|written| !written.is_empty())?;
    let (name, focus) = written.split_once('(').unwrap_or((&written, ""));
    let known: Vec<_> = rules.stunts.iter().map(|stunt| (&*stunt.name, stunt)).collect();
    let stunt = node.lookup(name.trim(), "stunt", &known)?.clone();
    Some(match focus.trim_end_matches(')').trim() {
        "" => stunt,
        focus => Stunt { name: format!("{} ({focus})", stunt.name).into(), ..stunt },
    })
}

pub fn read(fields: &Fields, index: &Index) -> Stunt {
    let name = fields.get("name").text(limits::NAME).into();
    let stunt = with_parts(&Keys { fields, index, zones: &[] }, &name, Bearer::Sheet);
    if stunt.parts().all(|part| part.effects.is_empty() && part.moments.is_empty()) && !fields.has("text") {
        fields.whole().complain(
            format!("the stunt `{}` does nothing", stunt.name),
            "Give it an effect, or a `text` for the GM to apply.",
        );
    }
    stunt
}

/// What a stunt comes with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearer {
    Sheet,
    Gear,
    /// A place, or an aspect of one.
    Hazard,
}

/// Those of a piece of gear or a hazard, which go by its name.
pub fn rules(list: Node, (name, bearer): (&Text, Bearer), index: &Index, zones: &[String]) -> Vec<Stunt> {
    let tables = if list.is_list() { list.sized(0..=MOST_PARTS) } else { list.one_or_more() };
    tables
        .into_iter()
        .map(|node| node.table(|fields| part(&Keys { fields, index, zones }, name, bearer, false)))
        .collect()
}

fn with_parts(keys: &Keys, name: &Text, bearer: Bearer) -> Stunt {
    Stunt {
        also: rules(keys.fields.maybe("also"), (name, bearer), keys.index, keys.zones),
        ..part(keys, name, bearer, true)
    }
}

/// One that `may_be_prose` is left to the GM if it has no effect.
pub fn part(keys: &Keys, name: &Text, bearer: Bearer, may_be_prose: bool) -> Stunt {
    let Keys { fields, index, .. } = *keys;
    let conditions = conditions(keys);
    let happenings = keys.happenings(conditions.harm.unwrap_or(Harm(0)));
    let effects =
        keys.on_a_roll().chain(keys.standing()).chain(happenings).chain(option_rules::effects(fields, index));
    let once_per = fields.maybe("once_per").one_of("span", &SPANS);
    let mut stunt = Stunt {
        name: name.clone(),
        text: fields.maybe("text").text(limits::STUNT),
        moments: fields
            .maybe("when")
            .one_or_more()
            .into_iter()
            .filter_map(|it| it.one_of("moment", &MOMENTS))
            .collect(),
        conditions,
        claim: fields.maybe("claim").optional(|claim| claim.text(limits::ASPECT)),
        costs_a_point: fields.maybe("cost").count(0..=1) == 1,
        price: price(keys),
        once_per,
        extra_uses: once_per.map_or(0, |_| fields.maybe("uses").count(1..=9) - 1),
        lasts_the_exchange: fields.maybe("lasts_the_exchange").is_true(),
        effects: effects.collect(),
        ..Stunt::default()
    };
    if stunt.moments.is_empty()
        && (stunt.timing() <= Timing::OnTheRoll || stunt.conditions.are_of_a_roll())
        && stunt.effects.iter().any(Effect::happens)
    {
        stunt.moments.push(Moment::Succeed);
    }
    let has_no_say = bearer == Bearer::Hazard && stunt.claim.is_none() && !stunt.costs_a_point;
    stunt.is_forced =
        fields.maybe("forced").flag().unwrap_or(has_no_say && stunt.timing() == Timing::AtAMoment);
    stunt.whom =
        fields.maybe("on").one_of("target", &WHOM).unwrap_or_else(|| usual_whom(fields, &stunt, bearer));
    let has_nothing = (stunt.effects.is_empty() && !may_be_prose)
        .then_some(("has a part that does nothing", "Give it an effect."));
    if let Some((cause, remedy)) = has_nothing.or_else(|| stunt_flaws::first(&stunt, bearer)) {
        let subject = match bearer {
            _ if name.is_empty() => "this".to_owned(),
            Bearer::Sheet => format!("the stunt `{name}`"),
            _ => format!("a rule of `{name}`"),
        };
        fields.whole().complain(format!("{subject} {cause}"), remedy);
    }
    stunt
}

/// What does harm goes to the opponent, and the rest to its user. A hazard falls on whoever sets it off.
fn usual_whom(fields: &Fields, stunt: &Stunt, bearer: Bearer) -> Whom {
    let is_hostile = |effect: &Effect| {
        matches!(
            effect,
            Effect::Hit { .. }
                | Effect::Attack { .. }
                | Effect::Aspect { .. }
                | Effect::Bars(_)
                | Effect::Drops
        ) || matches!(
            effect,
            Effect::Moves(Heading::Away(_) | Heading::Closer(_) | Heading::Random) | Effect::Points(..0)
        )
    };
    match fields.maybe("clears").entries().into_iter().find(|it| names::alike(it.key, "ally")) {
        Some(ally) if ally.is_true() => Whom::Ally,
        _ if stunt.effects.iter().any(is_hostile) && !(bearer == Bearer::Hazard && stunt.is_automatic()) => {
            Whom::Opponent
        }
        _ => Whom::Me,
    }
}

fn price(keys: &Keys) -> Price {
    let fields = keys.fields;
    let count = |node: Node| {
        (!node.scalar().is_some_and(|word| names::alike(&word, "all")))
            .then(|| node.count(1..=limits::COUNTER as i32))
    };
    Price {
        shifts: fields.maybe("costs_shifts").count(0..=4),
        boost: fields.maybe("costs_boost").is_true(),
        counters: fields.maybe("spend").optional(|node| (keys.counter(), count(node))),
        itself: fields.maybe("used_up").is_true(),
        action: fields.maybe("takes_action").is_true(),
    }
}

fn conditions(keys: &Keys) -> Conditions {
    let Keys { fields, index, .. } = *keys;
    let actions = |key| {
        fields
            .maybe(key)
            .one_or_more()
            .into_iter()
            .filter_map(|node| node.one_of("action", &ACTIONS))
            .collect()
    };
    Conditions {
        actions: actions("action"),
        skill: fields.maybe("skill").optional(|name| index.skill(name)),
        against: fields.maybe("against").optional(|name| index.skill(name)),
        against_actions: actions("against_action"),
        harm: fields.maybe("harm").optional(|name| index.harm(name)),
        same_zone: fields.maybe("same_zone").flag(),
        melee: fields.maybe("melee").is_true(),
        wounded: fields.maybe("wounded").is_true(),
        after_success: fields.maybe("after_success").is_true(),
        untrained: fields.maybe("untrained").is_true(),
        target: fields.maybe("target").optional(|kind| names::letters(&kind.text(limits::NAME))),
        unhurt: fields.maybe("unhurt").is_true(),
        idle: fields.maybe("idle").is_true(),
        counter: fields
            .maybe("needs")
            .optional(|least| (keys.counter(), least.count(1..=limits::COUNTER as i32))),
    }
}
