//! An arena file.

use super::fighter::worldline;
use super::index::Index;
use super::stunt::{self, Bearer};
use super::{events, extras, gear};
use crate::content::read::reader::{Fields, Node};
use crate::rules::fate::{Anchor, Arena, Barrier, Border, BorderId, Feature, Gear, Passage, Ruleset, ZoneId};
use crate::{limits, names};

const MOST_ASPECTS: usize = 50;
const MOST_BORDERS: usize = 50;
const MOST_RULES: usize = 60;
const RATING: std::ops::RangeInclusive<i32> = 0..=12;

pub fn read(fields: &Fields, rules: &Ruleset) -> Arena {
    let (name, home_of) = (fields.get("name").text(limits::NAME), fields.maybe("home_of"));
    let zones = fields.maybe("zones");
    let mut arena = Arena {
        zones: if zones.is_present() { zone_names(zones) } else { vec![name.clone()] },
        name,
        worldline: worldline(fields, false),
        description: fields.maybe("description").text(limits::DESCRIPTION),
        home_of: home_of.is_present().then(|| home_of.text(limits::NAME)),
        borders: Vec::new(),
        starts: Vec::new(),
        features: Vec::new(),
        event: None,
        is_only_by_name: fields.maybe("rolled").flag() == Some(false),
    };
    arena.starts = fields
        .maybe("starts")
        .sized(1..=limits::SEATS)
        .into_iter()
        .filter_map(|name| zone(name, &arena))
        .collect();
    arena.features = fields
        .maybe("aspects")
        .sized(0..=MOST_ASPECTS)
        .into_iter()
        .map(|node| feature(node, &arena, &Index::of(rules)))
        .collect();

    let borders = fields.maybe("borders").sized(0..=MOST_BORDERS);
    for &border in borders.iter().take(MOST_BORDERS) {
        add_border(border, &mut arena);
    }
    if arena.borders.len() == borders.len() {
        check_reachable(zones, &arena);
    }
    if arena.features.iter().map(|feature| feature.rules.len()).sum::<usize>() > MOST_RULES {
        fields
            .whole()
            .complain("the aspects have too many rules between them", format!("Keep to {MOST_RULES}."));
    }
    arena.event = extras::offered(fields.maybe("event"), rules.events.as_ref())
        .map(|(node, _)| node.table(|event| events::read(event, &arena.zones, rules)));
    arena
}

fn zone_names(list: Node) -> Vec<String> {
    let mut zones: Vec<String> = Vec::new();
    for node in list.sized(1..=limits::ZONES).into_iter().take(limits::ZONES) {
        let name = node.text(limits::NAME);
        if zones.iter().any(|earlier| names::same(earlier, &name)) {
            node.complain(format!("two zones are called `{name}`"), "Rename one of them.");
        }
        zones.push(name);
    }
    zones
}

fn zone(name: Node, arena: &Arena) -> Option<ZoneId> {
    name.one_of("zone", &arena.zones.iter().map(String::as_str).zip(arena.zone_ids()).collect::<Vec<_>>())
}

fn plain(name: Node, on: Anchor) -> Feature {
    Feature {
        text: name.text(limits::ASPECT).into(),
        on,
        passage: None,
        gear: None,
        free_invokes: 0,
        hidden: false,
        rules: Vec::new(),
    }
}

/// An aspect is its text alone, or a table that says more about it.
fn feature(node: Node, arena: &Arena, index: &Index) -> Feature {
    if !node.is_table() {
        return plain(node, Anchor::Arena);
    }
    node.table(|fields| {
        let on = zone(fields.maybe("zone"), arena).map_or(Anchor::Arena, Anchor::Zone);
        let (plain, gear) = (plain(fields.get("name"), on), gear(fields));
        let bearer = if gear.is_some() { Bearer::Gear } else { Bearer::Hazard };
        Feature {
            free_invokes: fields.maybe("free_invokes").count(0..=9),
            hidden: fields.maybe("hidden").is_true(),
            rules: stunt::rules(fields.maybe("rules"), (&plain.text, bearer), index, &arena.zones),
            gear,
            ..plain
        }
    })
}

/// A rating makes an aspect gear without its being said.
fn gear(fields: &Fields) -> Option<Gear> {
    let (gear, is_gear) = (gear::ratings(fields), fields.maybe("gear").is_true());
    (is_gear || gear != Gear::default()).then_some(gear)
}

/// A border is its two zones alone, or a table that says what is on it.
fn add_border(node: Node, arena: &mut Arena) {
    if !node.is_table() {
        let border = ends(node, arena).map(Border::open);
        return arena.borders.extend(border);
    }
    node.table(|fields| {
        let on = Anchor::Border(BorderId(arena.borders.len() as u8));
        let (connection, barrier) = (fields.maybe("connection"), fields.maybe("barrier"));
        let free_invokes = fields.maybe("free_invokes").count(0..=9);
        let mut add = |name, passage| {
            arena.features.push(Feature { passage: Some(passage), free_invokes, ..plain(name, on) })
        };
        if connection.is_present() {
            add(connection, Passage::Connection);
        }
        if barrier.is_present() {
            let (cross, clear) = (fields.get("cross").number(RATING), fields.get("clear").number(RATING));
            add(
                barrier,
                Passage::Barrier(Barrier { cross, clear, is_solid: fields.maybe("solid").is_true() }),
            );
        }
        let is_gap = fields.maybe("gap").is_true() || connection.is_present();
        let [blocks_sight, is_one_way] = ["blocks_sight", "one_way"].map(|key| fields.maybe(key).is_true());
        let border = ends(fields.get("between"), arena).map(|between| Border {
            between,
            is_gap,
            blocks_sight,
            is_one_way,
        });
        arena.borders.extend(border);
    });
}

fn ends(list: Node, arena: &Arena) -> Option<[ZoneId; 2]> {
    let named: Vec<_> = list.sized(2..=2).into_iter().map(|name| zone(name, arena)).collect();
    let [Some(here), Some(there)] = named[..] else { return None };
    if here == there || arena.neighbours(here).any(|(_, other)| other == there) {
        list.complain(
            "this border joins a zone to itself, or is listed twice",
            "Give each pair of zones one border at most.",
        );
        return None;
    }
    Some([here, there])
}

/// Counting gaps, since a fighter can bridge one.
fn check_reachable(zones: Node, arena: &Arena) {
    for lost in arena.zone_ids().filter(|&zone| arena.distance(ZoneId(0), zone, |_| true).is_none()) {
        let name = &arena.zones[usize::from(lost.0)];
        zones.complain(
            format!("no borders lead from `{}` to `{name}`", arena.zones[0]),
            "Add one to `borders`.",
        );
    }
}
