//! What a match's end does to its season. It is part of the same transaction, and so is taking it back.

use super::honours::Honours;
use crate::season::Verdict;
use crate::store::Match;
use crate::table::Result;
use crate::table::play::loaded::LoadedMatch;
use crate::table::transaction::Transaction;
use crate::view::{Card, SeasonDenial};

impl Transaction<'_> {
    /// Brings the season into line with one of its matches, which has just begun, ended or been reopened.
    pub fn tell_season(&mut self, LoadedMatch { table, step }: &LoadedMatch) -> Result<Option<Honours>> {
        let Some(engagement) = table.engagement else { return Ok(None) };
        let (number, scene, mut tournament) =
            (engagement.number, engagement.scene, self.season(engagement.season)?);
        let (keeps, season) = (tournament.season().keeps, &mut tournament.saved.season);
        let fighters: Vec<_> = table.seats.iter().filter_map(|seat| season.named(&seat.fighter)).collect();
        for (&id, seat) in fighters.iter().zip(&table.seats).filter(|(_, seat)| !seat.is_computer()) {
            let entrant = season.entrant_mut(id);
            if !entrant.is_kept {
                (entrant.player, entrant.is_kept) = (Some(seat.player.clone()), keeps);
            }
        }
        if season.verdict(number, scene).is_some_and(|verdict| verdict.game != Some(table.id)) {
            return Err(SeasonDenial::Overtaken.into());
        }
        let winner = step.game.winning_seat().and_then(|seat| season.named(&table.seat(seat)?.fighter));
        let verdict = winner.map(|winner| {
            let carries = table.seats.iter().filter_map(|seat| step.game.carry(seat.id, number)).collect();
            Verdict { number, scene, fighters, winner, game: Some(table.id), carries, is_by_hand: false }
        });
        season.set_verdict(number, scene, verdict);
        let fallout = self.fallout(&mut tournament)?;
        if fallout.is_grave() {
            return Err(SeasonDenial::Overtaken.into());
        }
        self.carry_out(&mut tournament, fallout, None).map(Some)
    }

    /// Adds to a match's last card where each fighter goes, what they take with them, and what they have earned.
    pub fn add_aftermath(&self, card: &mut Card, table: &Match) -> Result<()> {
        let Some(engagement) = table.engagement else { return Ok(()) };
        let tournament = self.season(engagement.season)?;
        let Some(tie) = tournament.progress.tie(engagement.number) else { return Ok(()) };
        let mut ids = tournament
            .season()
            .verdict(engagement.number, engagement.scene)
            .map(|verdict| verdict.fighters.clone())
            .unwrap_or_default();
        ids.sort_by_key(|&id| tie.winner() != Some(id));
        let dossiers: Vec<_> = ids
            .iter()
            .copied()
            .zip(self.careers(&tournament, &ids)?.iter().map(|career| career.seen(false)))
            .collect();
        tournament.view().add_aftermath(card, tie, &dossiers, tournament.starter_of(tie));
        Ok(())
    }
}
