//! Boosts: getting one, and losing it. One that is not used lasts until the end of its holder's next turn.

use crate::rules::Text;
use crate::rules::fate::state::conflict::Step;
use crate::rules::fate::{Anchor, Aspect, AspectId, CharacterId, Conflict, Event, Kind};

impl Conflict {
    /// A character's boosts of one name, or of none, are kept as one aspect with an invoke for each.
    /// A minion's go to its boss, so that they outlive it.
    pub(in crate::rules) fn grant_boost(&mut self, to: CharacterId, text: Text, step: &mut Step) {
        if !self.rules().ladder.has_boosts() || !self.can_hold_invokes(to) {
            return;
        }
        let to = self.master(to).unwrap_or(to);
        let side = Some(self.side(to));
        step.tell(Event::BoostGranted { to, text: text.clone() });
        let alike = |a: &&mut Aspect| {
            a.kind == Kind::Boost
                && a.on == Anchor::On(to)
                && a.text == text
                && !a.hidden
                && a.quirk.is_none()
        };
        if let Some(boost) = self.scene.aspects.iter_mut().find(alike) {
            boost.add_free(side, 1);
            let fading = self.scene.fading.iter_mut().filter(|(id, _)| *id == boost.id);
            return fading.for_each(|(_, newer)| *newer += 1);
        }
        let boost = Aspect { free: vec![(side, 1)], ..self.new_aspect(Kind::Boost, text, Anchor::On(to)) };
        self.scene.aspects.push(boost);
    }

    /// Those that the side of `me` could spend or pass on.
    pub(in crate::rules) fn boosts_of(&self, me: CharacterId) -> impl Iterator<Item = AspectId> {
        let side = Some(self.side(me));
        let plain =
            self.aspects_in_play().filter(|it| it.kind == Kind::Boost && it.quirk.is_none() && !it.hidden);
        plain.filter(move |it| it.free_for(side) > 0).map(|it| it.id)
    }

    /// The turn that begins is the last for the boosts that `active` holds. One that a stunt gives a rule of its own
    /// goes by that rule.
    pub(in crate::rules) fn start_fading(&mut self, active: CharacterId) {
        let side = self.side(active);
        let is_theirs = |it: &&Aspect| {
            let holder = it.on.character().filter(|&on| self.side(on) == side);
            it.kind == Kind::Boost
                && it.quirk.is_none()
                && it.free_for(Some(side)) > 0
                && holder.is_none_or(|holder| holder == active)
                && self.scene.fading.iter().all(|&(id, _)| id != it.id)
        };
        let held: Vec<_> = self.scene.aspects.iter().filter(is_theirs).map(|boost| (boost.id, 0)).collect();
        self.scene.fading.extend(held);
    }

    /// How many of an aspect's invokes will be lost when this turn ends. The oldest are used first.
    pub fn fading(&self, aspect: &Aspect) -> u32 {
        let held: u32 = aspect.free.iter().map(|&(_, count)| count).sum();
        let newer = self.scene.fading.iter().find(|&&(id, _)| id == aspect.id);
        newer.map_or(0, |&(_, newer)| held.saturating_sub(newer))
    }

    pub(in crate::rules) fn fade_boosts(&mut self, step: &mut Step) {
        let lost =
            self.scene.aspects.iter().map(|it| (it.id, self.fading(it))).filter(|&(_, count)| count > 0);
        for (id, count) in lost.collect::<Vec<_>>() {
            let Some(boost) = self.aspect(id) else { continue };
            step.tell(Event::BoostFaded { boost: boost.public(), count });
            let holders = boost.free.iter().flat_map(|&(holder, held)| vec![holder; held as usize]);
            for holder in holders.take(count as usize).collect::<Vec<_>>() {
                self.use_free_invoke(id, holder);
            }
        }
        self.scene.fading.clear();
    }
}
