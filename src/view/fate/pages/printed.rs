//! An arena, an event or a minion as its maker sees it, in no match.

use super::sheet::minion_field;
use crate::rules::fate::{Anchor, Arena, Feature, RandomEvent, Ruleset, Sheet, Site};
use crate::view::fate::subjects::events::mechanics;
use crate::view::fate::wording::{Wording, in_a_zone};
use crate::view::map::Map;
use crate::view::markup::{escape, italic, list, quote};
use crate::view::{Panel, Picture, Tone, fit};

fn titled(name: &str, unnamed: &str, lines: &[String]) -> Panel {
    Panel {
        title: if name.is_empty() { unnamed.to_owned() } else { escape(name) },
        ..Panel::lines(Tone::Board, lines)
    }
}

pub fn minion(rules: &Ruleset, minion: &Sheet) -> Panel {
    let (title, text) = minion_field(rules, minion);
    Panel { title, text, tone: Tone::Board, ..Panel::default() }
}

/// Only one that `is_sound` can be drawn.
pub fn arena(rules: &Ruleset, arena: &Arena, is_sound: bool) -> Panel {
    let wording = Wording { rules, zones: &arena.zones };
    let line = |feature: &Feature| {
        let ratings = feature.gear.iter().flat_map(|gear| [("Weapon", gear.weapon), ("Armor", gear.armor)]);
        let ratings = ratings.filter(|&(_, size)| size > 0).map(|(name, size)| format!(", {name} {size}"));
        let does = feature
            .rules
            .iter()
            .filter(|rule| !rule.effects.is_empty())
            .map(|rule| format!("\n{}", wording.text(rule)));
        let (place, does) = match (feature.on, does.collect::<String>()) {
            (Anchor::Zone(zone), does) if feature.gear.is_some() => {
                (format!(" in {}", arena.zones[usize::from(zone.0)]), does)
            }
            (Anchor::Zone(zone), does) => {
                (format!(" in {}", arena.zones[usize::from(zone.0)]), in_a_zone(&does))
            }
            (_, does) => (String::new(), does),
        };
        let lead = if feature.hidden { "🔒" } else { "•" };
        format!(
            "{lead} {}{}",
            italic(&feature.text),
            escape(&format!("{place}{}{does}", ratings.collect::<String>()))
        )
    };
    let features: Vec<_> = arena.features.iter().map(line).collect();
    let fields = [
        ("Zones", if arena.zones.len() > 1 { escape(&arena.zones.join(", ")) } else { String::new() }),
        ("Aspects", fit::some_lines(&features, fit::FIELD)),
        ("Its Random Event", arena.event.iter().map(|event| italic(&event.name)).collect()),
    ];
    Panel {
        fields: fields
            .into_iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(name, text)| (name.to_owned(), text))
            .collect(),
        picture: (is_sound && arena.zones.len() > 1).then(|| Picture::Map(Map::of(arena))),
        ..titled(&arena.name, "A new arena", &[escape(&arena.description)])
    }
}

pub fn event(wording: Wording, event: &RandomEvent) -> Panel {
    let site = match event.site {
        Site::Arena => None,
        Site::RandomZone => Some("a zone at random"),
        Site::Zone(zone) => wording.zones.get(usize::from(zone.0)).map(String::as_str),
    };
    let brought =
        event.gear.iter().map(|item| &*item.name).chain(event.npcs.iter().map(|(npc, _)| npc.name.as_str()));
    let lines = [
        (!event.text.is_empty()).then(|| quote(&event.text)),
        site.map(|site| format!("It is in {}.", escape(site))),
        event
            .arrival
            .iter()
            .find(|it| !it.effects.is_empty())
            .map(|it| format!("When it arrives, {}.", escape(&wording.impact(it)))),
        Some(list(brought, "and"))
            .filter(|all| !all.is_empty())
            .map(|all| format!("It brings {}.", escape(&all))),
    ];
    titled(
        &event.name,
        "A new Random Event",
        &lines.into_iter().flatten().chain(mechanics(wording, event, 0)).collect::<Vec<_>>(),
    )
}
