//! Each fighter's career, worked out from their original sheet, their results and the changes chosen for them.

use super::{EntrantId, Progress, Season};
use crate::rules::career::{Career, Change};

impl Season {
    /// `career` is theirs as it began.
    pub fn career(&self, progress: &Progress, id: EntrantId, career: Career) -> Career {
        let mut career = self.with_results(progress, id, career);
        self.entrant(id).changes.iter().for_each(|change| career.make(change));
        career
    }

    fn with_results(&self, progress: &Progress, id: EntrantId, mut career: Career) -> Career {
        for tie in progress.ties.iter().filter(|tie| tie.contenders().contains(&id)) {
            for verdict in (0..tie.scenes.len() as u8).filter_map(|scene| self.verdict(tie.number(), scene)) {
                let carried =
                    verdict.fighters.iter().zip(&verdict.carries).filter(|(other, _)| **other == id);
                carried.for_each(|(_, carry)| career.carry(carry));
            }
            if tie.is_decided() {
                let is_crowned = tie.fixture.is_final && !tie.has_resets() && tie.winner() == Some(id);
                career.conclude(tie.bout(), !tie.scenes.is_empty(), is_crowned);
            }
        }
        career
    }

    /// Drops the changes that an amendment has left unearned or illegal, and says how many those were. One that today's
    /// rules would have refused `before` it, and for the same reason, is no fault of the amendment's and stays.
    pub fn prune_changes(
        &mut self,
        progress: &Progress,
        before: &Self,
        id: EntrantId,
        debut: Career,
    ) -> usize {
        let (mut career, mut excused) =
            (before.with_results(&before.progress(), id, debut.clone()), Vec::new());
        for change in &before.entrant(id).changes {
            excused.extend(career.check(change).err().map(|refusal| (change, refusal)));
            career.make(change);
        }
        let mut career = self.with_results(progress, id, debut);
        let lapses = |change: &mut Change| {
            let lapses = career.check(change).is_err_and(|refusal| !excused.contains(&(&*change, refusal)));
            if !lapses {
                career.make(change);
            }
            lapses
        };
        self.entrant_mut(id).changes.extract_if(.., lapses).count()
    }

    pub fn changes_made(&self, id: EntrantId) -> usize {
        self.entrant(id).changes.len()
    }

    pub fn add_change(&mut self, id: EntrantId, change: Change) {
        self.entrant_mut(id).changes.push(change);
    }

    pub fn revert_change(&mut self, id: EntrantId, place: usize) {
        self.entrant_mut(id).changes.remove(place);
    }
}
