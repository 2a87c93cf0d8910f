//! What the picture of the arena shows.

use crate::rules::fate::{Anchor, BorderId, Passage, ZoneId};
use crate::view::fate::FateView;
use crate::view::map::{Link, Map, Token, Zone};
use crate::view::markup::count;

impl FateView<'_> {
    /// It leaves out whose turn it is, so that it seldom changes.
    pub(in crate::view) fn map(self) -> Option<Map> {
        let arena = self.conflict.arena();
        let zone = |id| Zone::new(self.zone_name(id), self.hazards(id).next().is_some(), self.tokens(id));
        self.has_zones().then(|| Map {
            zones: arena.zone_ids().map(zone).collect(),
            links: arena.border_ids().map(|id| self.link(id)).collect(),
        })
    }

    /// Each fighter, and then one for each boss's minions and one for the NPCs.
    fn tokens(self, zone: ZoneId) -> Vec<Token> {
        let conflict = self.conflict;
        let here = || conflict.everyone().filter(|&id| conflict.is_in(id) && conflict.zone(id) == zone);
        let fighters = here().filter(|&id| conflict.is_fighter(id)).map(|id| Token {
            name: self.name(id),
            seat: Some(id.0),
            boss: None,
            is_minor: false,
        });
        let followers = conflict.fighters().map(Some).chain([None]).filter_map(|boss| {
            let name = match here()
                .filter(|&id| !conflict.is_fighter(id) && conflict.master(id) == boss)
                .collect::<Vec<_>>()[..]
            {
                [] => return None,
                [only] => self.own_name(only),
                ref all => count(all.len() as i64, if boss.is_some() { "minion" } else { "NPC" }),
            };
            Some(Token {
                name,
                seat: boss.map(|boss| boss.0),
                boss: boss.map(|boss| self.name(boss)),
                is_minor: true,
            })
        });
        fighters.chain(followers).collect()
    }

    fn link(self, id: BorderId) -> Link {
        let (conflict, border) = (self.conflict, self.conflict.arena().border(id));
        let is_bridged = conflict
            .scene
            .aspects
            .iter()
            .any(|aspect| aspect.on == Anchor::Border(id) && aspect.passage == Some(Passage::Connection));
        Link::new(border, is_bridged, conflict.barrier_on(id).map(|(_, cross)| cross))
    }
}
