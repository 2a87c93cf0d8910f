//! Counters: numbers with names, which a character builds up and spends. They last a scene.

use crate::names;
use crate::rules::Text;
use crate::rules::fate::{CharacterId, Conflict, Event, Step};

impl Conflict {
    pub fn counter(&self, of: CharacterId, name: &str) -> u32 {
        self.status(of)
            .counters
            .iter()
            .find(|(other, _)| names::same(other, name))
            .map_or(0, |&(_, count)| count)
    }

    /// What a change would leave, if it changes anything.
    pub(super) fn counted(&self, of: CharacterId, name: &str, by: i32, most: u32) -> Option<u32> {
        let held = self.counter(of, name);
        Some(held.saturating_add_signed(by).min(most.max(held))).filter(|&now| now != held)
    }

    pub(in crate::rules) fn count(
        &mut self,
        of: CharacterId,
        name: &Text,
        by: i32,
        most: u32,
        step: &mut Step,
    ) {
        let Some(now) = self.counted(of, name, by, most) else { return };
        let counters = &mut self.status_mut(of).counters;
        counters.retain(|(other, _)| !names::same(other, name));
        counters.extend((now > 0).then(|| (name.clone(), now)));
        step.tell(Event::Counted { of, name: name.clone(), now });
    }
}
