//! A Random Event, in an arena's file or in a season's table.

use std::sync::Arc;

use super::effects::Keys;
use super::index::{self, Index};
use super::{extras, gear, minion};
use crate::content::read::reader::{Fields, Node};
use crate::rules::fate::{
    Countdown, Effect, EventRule, EventTable, Harm, Impact, Picks, RandomEvent, Ruleset, Site, Trigger, Whom,
    ZoneId,
};
use crate::{limits, names};

const MOST_BOXES: usize = 10;
const TRIGGERS: [(&str, Trigger); 7] = [
    ("exchange", Trigger::Exchange),
    ("hit", Trigger::Hit),
    ("consequence", Trigger::Consequence),
    ("taken out", Trigger::TakenOut),
    ("style", Trigger::Style),
    ("invoke", Trigger::Invoke),
    ("botch", Trigger::Botch(1)),
];
const INVOKED_ON: [(&str, Whom); 2] = [("self", Whom::Me), ("opponent", Whom::Opponent)];
const FALLS_ON: [(&str, Whom); 3] =
    [("everyone", Whom::Everyone), ("zone", Whom::ThoseThere), ("someone", Whom::Someone)];

/// Every roll must have exactly one row.
pub fn table(fields: &Fields, rules: &Ruleset) -> EventTable {
    let name = fields.get("name").text(limits::NAME);
    let Some((list, rule)) = extras::offered(fields.get("events"), rules.events.as_ref()) else {
        return EventTable { name, rows: Vec::new() };
    };
    let mut rows: Vec<(u32, Option<RandomEvent>)> = Vec::new();
    for node in list.list() {
        node.table(|fields| row(fields, &mut rows, rule, rules));
    }
    let missing = rule.rolls().filter(|roll| rows.iter().all(|(other, _)| other != roll));
    let missing: Vec<_> = missing.map(|roll| roll.to_string()).collect();
    if !missing.is_empty() {
        list.complain(
            format!("there is no event for a roll of {}", missing.join(", ")),
            "Give each roll one.",
        );
    } else if rows.iter().all(|(_, event)| event.is_none()) {
        list.complain("every row is the arena's own event", "Write at least one, for arenas that have none.");
    }
    rows.sort_by_key(|&(roll, _)| roll);
    EventTable { name, rows: rows.into_iter().map(|(_, event)| event).collect() }
}

fn row(fields: &Fields, rows: &mut Vec<(u32, Option<RandomEvent>)>, rule: &EventRule, rules: &Ruleset) {
    let event = (!fields.maybe("arena").is_true()).then(|| read(fields, &[], rules));
    for node in fields.get("roll").one_or_more() {
        let roll = node.count(rule.dice as i32..=rule.highest as i32);
        if rows.iter().any(|&(other, _)| other == roll) {
            node.complain(format!("a roll of {roll} has two events"), "Give each roll one.");
        } else {
            rows.push((roll, event.clone()));
        }
    }
}

/// An event in a file of its own, with the rolls of the table that it takes over.
#[derive(Debug, Clone)]
pub struct LoneEvent {
    pub rolls: Vec<u32>,
    pub event: Arc<RandomEvent>,
}

pub fn lone(fields: &Fields, rules: &Ruleset) -> LoneEvent {
    let rolls = extras::offered(fields.maybe("roll"), rules.events.as_ref()).map(|(list, rule)| {
        list.one_or_more()
            .into_iter()
            .map(|roll| roll.count(rule.dice as i32..=rule.highest as i32))
            .collect()
    });
    LoneEvent { rolls: rolls.unwrap_or_default(), event: Arc::new(read(fields, &[], rules)) }
}

/// `zones` are those that it may name.
pub fn read(fields: &Fields, zones: &[String], rules: &Ruleset) -> RandomEvent {
    let index = Index::of(rules);
    let named = zones.iter().cloned().zip((0..).map(|zone| Site::Zone(ZoneId(zone))));
    let sites: Vec<_> = named.chain([("random".to_owned(), Site::RandomZone)]).collect();
    let zone = fields.maybe("zone");
    let site = index::find(zone, &zone.text(limits::NAME), "zone", &sites).unwrap_or(Site::Arena);
    let falls_on = if zone.is_present() { &FALLS_ON[..] } else { &[FALLS_ON[0], FALLS_ON[2]] };
    let impact_at = |key, whom| {
        fields
            .maybe(key)
            .optional(|node| node.table(|fields| impact(&Keys { fields, index: &index, zones }, whom)))
    };
    RandomEvent {
        name: fields.get("name").text(limits::ASPECT).into(),
        text: fields.maybe("text").text(limits::REASON),
        site,
        free_invokes: fields.maybe("free_invokes").optional(|count| count.count(0..=9)).unwrap_or(1),
        difficulty: fields.maybe("difficulty").optional(|rating| rating.number(0..=12)),
        arrival: impact_at("arrival", falls_on),
        effect: impact_at("effect", &INVOKED_ON),
        gear: fields
            .maybe("gear")
            .sized(0..=4)
            .into_iter()
            .map(|node| gear::item(node, &index, zones))
            .collect(),
        npcs: extras::offered(fields.maybe("npcs"), rules.extras.summoning.as_ref()).map_or_else(
            Vec::new,
            |(list, rule)| {
                let npc = |npc: &Fields| {
                    let count = npc.maybe("count").count(1..=4);
                    (Arc::new(minion::read(npc, false, rule, rules)), count)
                };
                list.sized(0..=2).into_iter().map(|node| node.table(npc)).collect()
            },
        ),
        countdown: fields.maybe("countdown").optional(|node| {
            node.table(|fields| countdown(&Keys { fields, index: &index, zones }, falls_on))
        }),
    }
}

fn impact(keys: &Keys, targets: &[(&str, Whom)]) -> Impact {
    let (fields, whole) = (keys.fields, keys.fields.whole());
    let whom = fields.get("on").one_of("target", targets).unwrap_or(Whom::Everyone);
    let effects =
        keys.happenings(fields.maybe("harm").optional(|track| keys.index.harm(track)).unwrap_or(Harm(0)));
    if effects.is_empty() {
        whole.complain(
            format!("`{}` does nothing", whole.key),
            "Give it an effect, such as an attack, an aspect or a boost.",
        );
    } else if effects.iter().any(Effect::needs_a_user) {
        whole.complain(
            format!("`{}` leaves an aspect for someone to pick", whole.key),
            "Name the aspect, or give it another effect.",
        );
    }
    Impact { whom, effects, picks: Picks::default() }
}

/// `boxes` is a number, with `triggers` for them all, or a list of each box's own triggers.
fn countdown(keys: &Keys, targets: &[(&str, Whom)]) -> Countdown {
    let (fields, boxes) = (keys.fields, keys.fields.get("boxes"));
    Countdown {
        boxes: if boxes.is_list() {
            boxes.sized(1..=MOST_BOXES).into_iter().map(triggers).collect()
        } else {
            vec![triggers(fields.get("triggers")); boxes.count(1..=MOST_BOXES as i32) as usize]
        },
        outcome_text: fields.maybe("text").text(limits::REASON),
        outcome: fields
            .maybe("outcome")
            .section(|fields| impact(&Keys { fields, ..*keys }, targets))
            .unwrap_or_default(),
    }
}

fn triggers(list: Node) -> Vec<Trigger> {
    let nodes = if list.is_list() { list.sized(1..=4) } else { list.one_or_more() };
    nodes.into_iter().filter_map(trigger).collect()
}

/// A word, `"botch by 2"`, or `"gm: anything at all"`.
fn trigger(node: Node) -> Option<Trigger> {
    let text = Some(node.text(limits::ASPECT)).filter(|text| !text.is_empty())?;
    if let Some((_, story)) = text.split_once(':').filter(|(who, _)| names::alike(who, "gm")) {
        return Some(Trigger::Story(story.trim().to_owned()));
    }
    if let Some(shifts) =
        names::fold(&text).strip_prefix("botchby").and_then(|shifts| shifts.parse::<u8>().ok())
    {
        return Some(Trigger::Botch(shifts.max(1).into()));
    }
    let known: Vec<_> = TRIGGERS.iter().map(|(name, trigger)| (*name, trigger)).collect();
    node.lookup(&text, "trigger", &known).cloned()
}
