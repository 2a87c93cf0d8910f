//! A stunt's table, in a ruleset or on a sheet, and the list of a sheet's stunts.

use super::index::Index;
use super::option_rules;
use crate::content::read::reader::{Fields, Node};
use crate::rules::Text;
use crate::rules::fate::{Doing, Perk, Ruleset, Sheet, Span, Stunt, Timing, When, options};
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
            names::same(&other.name, &stunt.name) || stunt.claim.is_none() && other.text == stunt.text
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
    let stunt = Stunt {
        name: fields.get("name").text(limits::NAME).into(),
        text: fields.get("text").text(limits::REASON),
        when: when(fields, index),
        claim: fields.maybe("claim").optional(|claim| claim.text(limits::ASPECT)),
        costs_a_point: fields.maybe("cost").count(0..=1) == 1,
        once_per: fields.maybe("once_per").one_of("span", &SPANS),
        lasts_the_exchange: fields.maybe("lasts_the_exchange").is_true(),
        perks: [roll_perks(fields, index), other_perks(fields, index), option_rules::perks(fields, index)]
            .concat(),
        power: None,
    };
    if let Some((cause, remedy)) = flaw(&stunt) {
        fields.whole().complain(format!("the stunt `{}` {cause}", stunt.name), remedy);
    }
    stunt
}

fn when(fields: &Fields, index: &Index) -> When {
    let actions = |key| {
        fields
            .maybe(key)
            .one_or_more()
            .into_iter()
            .filter_map(|node| node.one_of("action", &ACTIONS))
            .collect()
    };
    When {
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
    }
}

fn roll_perks(fields: &Fields, index: &Index) -> Vec<Perk> {
    let count = |key, most| fields.maybe(key).optional(|node| node.count(1..=most));
    let flag = |key, perk| fields.maybe(key).is_true().then_some(perk);
    let words = |key| match fields.maybe(key) {
        node if node.is_flag() => node.is_true().then(Text::default),
        node => node.optional(|node| node.text(limits::ASPECT).into()),
    };
    let replaced = |name: Node| {
        (!name.scalar().is_some_and(|name| names::alike(&name, "any"))).then(|| index.skill(name))
    };
    let perks = [
        fields.maybe("instead_of").optional(replaced).map(Perk::InsteadOf),
        count("reach", limits::ZONES as i32).map(Perk::Reach),
        flag("zone_attack", Perk::ZoneAttack),
        fields.maybe("bonus").optional(|bonus| Perk::Bonus(bonus.number(-4..=4))),
        count("weapon", 4).map(Perk::Weapon),
        count("armor", 4).map(Perk::Armor),
        count("tie_damage", 4).map(Perk::TieDamage),
        count("less_recoil", 4).map(Perk::LessRecoil),
        flag("spares", Perk::Spares),
        count("extra_invokes", 2).map(Perk::ExtraInvokes),
        words("inflicts").map(Perk::Inflicts),
        words("boost_becomes").map(Perk::BoostBecomes),
        flag("taunts", Perk::Taunts),
        count("heals", 4).map(Perk::Heals),
        flag("blunts", Perk::Blunts),
        count("maximizes", 2).map(Perk::Maximizes),
    ];
    perks.into_iter().flatten().collect()
}

fn other_perks(fields: &Fields, index: &Index) -> Vec<Perk> {
    let flag = |key, perk| fields.maybe(key).is_true().then_some(perk);
    let table = |key, read: &dyn Fn(&Fields) -> Perk| fields.maybe(key).optional(|node| node.table(read));
    let perks = [
        flag("redirects", Perk::Redirects),
        flag("worsens", Perk::Worsens),
        table("vanishes", &|perk| Perk::Vanishes {
            boost: perk.get("boost").text(limits::ASPECT).into(),
            found_by: index.skill(perk.get("found_by")),
        }),
        table("clears", &|perk| Perk::Clears {
            harm: index.harm(perk.get("harm")),
            boxes: perk.get("boxes").count(1..=4),
            of_an_ally: perk.maybe("ally").is_true(),
        }),
        table("mends", &|perk| Perk::Mends {
            harm: index.harm(perk.get("harm")),
            up_to: perk.get("up_to").count(1..=99),
        }),
        table("shrugs", &|perk| Perk::Shrugs(perk.get("up_to").count(1..=99))),
        flag("free_detail", Perk::FreeDetail),
        fields.maybe("free_move").optional(|zones| Perk::FreeMove(zones.count(1..=9))),
        flag("guards_barriers", Perk::GuardsBarriers),
        fields.maybe("extra_box").optional(|track| Perk::ExtraBox(index.harm(track))),
    ];
    perks.into_iter().flatten().collect()
}

/// Whatever is written must be something that the bot will act on.
fn flaw(stunt: &Stunt) -> Option<(&'static str, &'static str)> {
    let (timing, when) = (stunt.timing(), &stunt.when);
    let is_for_rolls = |perk: &Perk| perk.timing() <= Timing::OnTheRoll;
    let without_skill = When { skill: None, ..when.clone() };
    Some(if stunt.perks.len() > 1 && !stunt.perks.iter().all(is_for_rolls) {
        (
            "has effects that apply at different times",
            "Only effects on a roll can be combined. Make it two stunts.",
        )
    } else if when.skill.is_none() && (stunt.replaces().is_some() || stunt.has(&Perk::GuardsBarriers)) {
        Stunt::NO_SKILL
    } else if timing == Timing::Always && !stunt.is_unconditional() {
        ("is always in force, so it cannot have a claim, a cost or a limit", "Remove them.")
    } else if timing > Timing::WhenAttacked && without_skill != When::default() {
        (
            "has conditions for a roll, and no effect on one",
            "Add an effect such as `bonus = 2`, or remove them.",
        )
    } else if stunt.lasts_the_exchange && !stunt.costs_a_point {
        ("has `lasts_the_exchange` and no cost", "Add `cost = 1`, or remove it.")
    } else {
        return options::all().find_map(|rule| rule.stunt_flaw(stunt));
    })
}
