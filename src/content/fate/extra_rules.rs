//! The `[extras]` of a ruleset file.

use std::ops::RangeInclusive;

use super::index::{self, Index};
use crate::content::read::reader::{Fields, Node};
use crate::limits;
use crate::rules::fate::{ExtraRules, FlightRule, PhaseRule, RideRule, SlotId, SummoningRule, WeightClass};

pub fn read(fields: &Fields, index: &Index, slots: &[(String, SlotId)]) -> ExtraRules {
    let flight = |rule: &Fields| FlightRule {
        cost: small(rule, "cost"),
        swift_cost: small(rule, "swift_cost"),
        swift_move: small(rule, "swift_move"),
    };
    let second_phase = |rule: &Fields| PhaseRule {
        cost: small(rule, "cost"),
        fewer_boxes: small(rule, "fewer_boxes") as usize,
        boxes_regained: small(rule, "boxes_regained") as usize,
    };
    let ride = |rule: &Fields| RideRule {
        cost: small(rule, "cost"),
        armor: small(rule, "armor"),
        skill: index.skill(rule.get("skill")),
        instead_of: index.skill(rule.get("instead_of")),
        repaired_with: rule.maybe("repaired_with").optional(|name| index.skill(name)),
    };
    ExtraRules {
        flight: fields.maybe("flight").optional(|node| node.table(flight)),
        summoning: fields
            .maybe("summoning")
            .optional(|node| node.table(|rule| summoning(rule, index, slots))),
        second_phase: fields.maybe("second_phase").optional(|node| node.table(second_phase)),
        ride: fields.maybe("ride").optional(|node| node.table(ride)),
    }
}

fn summoning(fields: &Fields, index: &Index, slots: &[(String, SlotId)]) -> SummoningRule {
    let slot = |name: Node| index::find(name, &name.text(limits::NAME), "consequence", slots);
    let class = |class: &Fields| WeightClass {
        skills: class.get("skills").sized(1..=9).into_iter().map(range).collect(),
        aspects: range(class.get("aspects")),
        boxes: small(class, "boxes") as usize,
        is_miniboss: class.maybe("miniboss").is_true(),
        consequences: class.maybe("consequences").list().into_iter().filter_map(slot).collect(),
        stunts: class.maybe("stunts").count(0..=9) as usize,
    };
    SummoningRule {
        skill: index.skill(fields.get("skill")),
        most_kinds: fields.get("most_kinds").count(1..=9) as usize,
        most_at_once: fields.get("most_at_once").count(1..=4) as usize,
        most_on_the_field: fields.get("most_on_the_field").count(1..=9) as usize,
        morale: index.harm(fields.get("morale")),
        demoralised_by: index.skill(fields.get("demoralised_by")),
        resisted_with: index.skill(fields.get("resisted_with")),
        pool_share: small(fields, "pool_share"),
        henchman_cost: small(fields, "henchman_cost"),
        hive_mind_cost: small(fields, "hive_mind_cost"),
        classes: fields.get("classes").sized(1..=9).into_iter().map(|node| node.table(class)).collect(),
    }
}

fn small(fields: &Fields, key: &'static str) -> u32 {
    fields.get(key).count(0..=9)
}

/// A number, or `[least, most]`.
fn range(node: Node) -> RangeInclusive<usize> {
    let ends = if node.is_list() { node.sized(2..=2) } else { vec![node] };
    let ends: Vec<_> = ends.iter().map(|end| end.count(0..=9) as usize).collect();
    ends.iter().copied().min().unwrap_or(0)..=ends.iter().copied().max().unwrap_or(0)
}
