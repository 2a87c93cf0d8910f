//! The extras on a sheet, each checked for its permission.

use std::sync::Arc;

use super::fighter::{own_aspect, report};
use super::minion;
use crate::content::read::reader::{Fields, Node};
use crate::names;
use crate::rules::fate::{
    BuildRule, Extras, Flight, Phases, Ruleset, Sheet, SkillId, Summoning, SummoningRule,
};

pub fn on_sheet(fields: &Fields, sheet: &Sheet, phases: Option<Phases>, rules: &Ruleset) -> Extras {
    let flight = |flight: &Fields| {
        own_aspect(flight.get("aspect"), sheet);
        if flight.maybe("swift").is_true() { Flight::Swift } else { Flight::Plain }
    };
    let offer = &rules.extras;
    Extras {
        phases,
        mecha: None,
        flight: offered(fields.maybe("flight"), offer.flight.as_ref()).map(|(node, _)| node.table(flight)),
        ride: offered(fields.maybe("ride"), offer.ride.as_ref()).map(|(node, rule)| {
            must_have_skill(node, sheet, rule.skill, rules);
            node.table(|ride| own_aspect(ride.get("aspect"), sheet))
        }),
        summoning: offered(fields.maybe("summoning"), offer.summoning.as_ref()).map(|(node, rule)| {
            must_have_skill(node, sheet, rule.skill, rules);
            node.table(|fields| summoning(fields, sheet, rule, rules))
        }),
    }
}

/// An extra that the sheet takes, with its rule.
pub fn offered<'a, R>(node: Node<'a>, rule: Option<R>) -> Option<(Node<'a>, R)> {
    if node.is_present() && rule.is_none() {
        node.complain(format!("this ruleset has no `{}`", node.key), "Remove it.");
    }
    node.optional(|node| node).zip(rule)
}

fn must_have_skill(extra: Node, sheet: &Sheet, skill: SkillId, rules: &Ruleset) {
    if sheet.rating(skill) < 1 {
        let name = &rules.skill(skill).name;
        extra.complain(
            format!("`{}` needs {name} at +1 or better", extra.key),
            format!("Put a point into {name}."),
        );
    }
}

fn summoning(fields: &Fields, boss: &Sheet, rule: &SummoningRule, rules: &Ruleset) -> Summoning {
    own_aspect(fields.get("aspect"), boss);
    let is_one_henchman = fields.maybe("one_loyal_henchman").is_true();
    let list = fields.get("minions");
    let mut minions: Vec<Arc<Sheet>> = Vec::new();
    for node in list.sized(1..=if is_one_henchman { 1 } else { rule.most_kinds }) {
        let minion = node.table(|minion| minion::read(minion, is_one_henchman, rule, rules));
        let (skill, most) = (&rules.skill(rule.skill).name, boss.rating(rule.skill));
        if !is_one_henchman && minion.weight() as i32 > most {
            let cause =
                format!("`{}` is of class {}, and {skill} is only {most:+}", minion.name, minion.weight());
            node.complain(cause, format!("Lower its class, or raise {skill}."));
        }
        if minions.iter().any(|other| names::same(&other.name, &minion.name)) {
            node.complain(format!("two minions are called `{}`", minion.name), "Rename one of them.");
        }
        minions.push(Arc::new(minion));
    }
    let weights: Vec<_> = minions.iter().map(|minion| minion.weight() as i32).collect();
    for flaw in BuildRule::check_minions(&weights).iter().filter(|_| !is_one_henchman) {
        report(list, flaw, rules);
    }
    Summoning { minions, is_one_henchman, is_hive_mind: fields.maybe("hive_mind").is_true() }
}
