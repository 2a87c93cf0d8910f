//! The lie of the land: who stands where, what joins the zones, and the menu for moving.

use crate::rules::fate::{Aspect, CharacterId, Frame, Passage, Route, ZoneId};
use crate::rules::{Choice, Topic, Verb};
use crate::view::fate::FateView;
use crate::view::markup::{bold, escape, signed};
use crate::view::screen::Keys;
use crate::view::{Label, Row};

impl<'a> FateView<'a> {
    /// Plain text.
    pub(in crate::view) fn zone_name(self, zone: ZoneId) -> &'a str {
        // An event that is being undone may be from a scene in another arena.
        self.conflict.arena().zones.get(usize::from(zone.0)).map_or("another zone", String::as_str)
    }

    pub(in crate::view) fn has_zones(self) -> bool {
        self.conflict.arena().zones.len() > 1
    }

    /// A line for each zone, those with someone in them first: "📍 **Rim** → Floor 🚧, Stands".
    pub(in crate::view) fn zone_lines(self) -> Vec<String> {
        let arena = self.conflict.arena();
        let is_held = |zone| self.conflict.standing().any(|id| self.conflict.zone(id) == zone);
        let way = |from, (border, to)| {
            let mark = match self.conflict.barrier_on(border) {
                _ if !self.conflict.is_joined(border) => " (no way across)",
                _ if !arena.border(border).leads_out_of(from) => " (no way up)",
                Some(_) => " 🚧",
                None if arena.border(border).is_one_way => " (one way)",
                None => "",
            };
            let sight = if arena.border(border).blocks_sight { " (out of sight)" } else { "" };
            format!("{}{mark}{sight}", escape(self.zone_name(to)))
        };
        let mut zones: Vec<_> = arena.zone_ids().collect();
        zones.sort_by_key(|&zone| !is_held(zone));
        let line = |zone| {
            format!(
                "{}{} → {}",
                bold(self.zone_name(zone)),
                escape(&self.hazard_note(zone)),
                arena.neighbours(zone).map(|it| way(zone, it)).collect::<Vec<_>>().join(", ")
            )
        };
        zones.into_iter().map(line).collect()
    }

    /// Plain text: where an aspect of the arena lies, and a barrier's ratings. Otherwise nothing.
    pub(in crate::view) fn site(self, aspect: &Aspect) -> String {
        match aspect.passage {
            Some(Passage::Barrier(barrier)) => format!(
                " · {}, cross {}, clear {}{}",
                self.place(aspect.on),
                signed(barrier.cross),
                signed(barrier.clear),
                if barrier.is_solid { ", solid" } else { "" }
            ),
            _ if aspect.on.character().is_some() || aspect.on == crate::rules::fate::Anchor::Arena => {
                String::new()
            }
            _ => format!(" · {}", self.place(aspect.on)),
        }
    }

    /// A destination of `/move`, with what getting there would take.
    pub(in crate::view) fn move_label(self, me: CharacterId, to: Option<ZoneId>) -> Label {
        let Some(to) = to else {
            return match self.conflict.scene.stack.last() {
                Some(Frame::Move) => Label::new("Stay here"),
                _ => Label::new("After my action")
                    .noting("Keep the free move until then. Pick this again to give it up")
                    .or(["after", "later"]),
            };
        };
        let cost = match self.conflict.route(me, to) {
            Ok(Route::Free) => "Free move".to_owned(),
            Ok(Route::Sprint) => "Sprint: uses your action".to_owned(),
            Ok(Route::Cross { obstacle, .. }) => {
                let difficulty =
                    obstacle.barrier.and_then(Aspect::barrier).map(|barrier| self.rung(barrier.cross));
                let against =
                    obstacle.keeper.map(|keeper| self.name(keeper)).or(difficulty).unwrap_or_default();
                let roll = format!(
                    "Blocked: uses your action, {} against {against}",
                    self.rated(me, self.conflict.rules().movement.skill)
                );
                crate::view::fate::prompts::odds::with_odds(
                    roll,
                    self.odds(self.actor(me), &Choice::new(Verb::Move).with(Topic::Zone, Some(to))),
                )
            }
            Err(_) => String::new(),
        };
        let is_a_drop = |(border, from)| {
            from == self.conflict.zone(me) && self.conflict.arena().border(border).is_one_way
        };
        let is_for_good = !self.conflict.flies(me) && self.conflict.arena().neighbours(to).any(is_a_drop);
        Label::new(self.zone_name(to))
            .noting(cost + if is_for_good { ", one way" } else { "" } + &self.hazard_note(to))
    }

    pub(in crate::view) fn move_menu(self, me: CharacterId, keys: Keys) -> Row {
        let choice = Choice::new(Verb::Move);
        let option = |to: Option<ZoneId>| {
            let Label { name, note, .. } = self.move_label(me, to);
            let name = match to {
                Some(_) => format!("Move to {name}"),
                None if name.starts_with("Stay") => name,
                None => "Move after my action".to_owned(),
            };
            let button = keys.button(self.hand(Some(me)), name, choice.clone().with(Topic::Zone, to));
            button.noting(note).main_if(to.is_none() && self.conflict.scene.turn.keeps_move)
        };
        Row::Menu {
            prompt: "Move…".to_owned(),
            options: self.conflict.destinations(me).map(option).collect(),
        }
    }
}
