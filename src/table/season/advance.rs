//! Changing a fighter between matches: a player's picks, and a GM's prolonging and reverting.

use super::Tournament;
use crate::address::Advance;
use crate::address::Whose;
use crate::commands::Options;
use crate::ids::SeasonId;
use crate::ids::UserId;
use crate::rules::career::Career;
use crate::rules::career::Change;
use crate::season::EntrantId;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Card, Denial, Errand, SeasonDenial};

const LONGEST_PROLONGING: i64 = 200;

impl Handler<'_> {
    pub(super) fn plays(&self, tournament: &Tournament, id: EntrantId) -> bool {
        tournament.season().entrant(id).player.as_ref().is_some_and(|player| player.id == self.user())
    }

    /// The user's fighters that are still in and have something banked.
    fn with_picks(&self, tournament: &Tournament) -> Result<Vec<EntrantId>> {
        let own: Vec<_> = tournament
            .season()
            .ids()
            .filter(|&id| self.plays(tournament, id) && tournament.progress.next_for(id).is_some())
            .collect();
        let careers = own.iter().zip(self.tx.careers(tournament, &own)?);
        Ok(careers.filter(|(_, career)| career.has_something_banked()).map(|(&id, _)| id).collect())
    }

    pub fn season_errands(&self) -> Result<Vec<Errand>> {
        let Some(saved) = self.tx.db.latest_season(self.server()?)?.filter(|saved| !saved.is_ended) else {
            return Ok(Vec::new());
        };
        let tournament = self.tx.tournament(saved)?;
        let resets =
            tournament.progress.ready().filter(|tie| tournament.starter_of(tie) == Some(self.user()));
        let resets = resets.filter_map(|tie| tournament.last_scene(tie)).map(Errand::reset);
        let picks = self.with_picks(&tournament)?.into_iter().map(|id| {
            Errand::advance(
                tournament.saved.channel,
                &tournament.season().entrant(id).name,
                "/season advance",
            )
        });
        Ok(resets.chain(picks).collect())
    }

    pub(super) fn begin_advance(&mut self, tournament: Tournament, options: &Options) -> Result<Reply> {
        tournament.must_be_drawn(true)?;
        let id = match (tournament.option(options, "fighter")?, &self.with_picks(&tournament)?[..]) {
            (Some(id), _) | (None, &[id]) => id,
            (None, []) => return Err(SeasonDenial::NothingBanked.into()),
            (None, several) => return self.tell(tournament.view().whom_to_advance(several)),
        };
        self.advance(Advance::begin(
            Whose::Entrant(tournament.saved.id, id),
            tournament.season().changes_made(id),
        ))
    }

    pub fn entrants_career(&self, season: SeasonId, id: EntrantId) -> Result<(Career, Option<UserId>)> {
        let tournament = self.own_season(season)?;
        tournament.must_be_open()?;
        let player =
            tournament.season().entrant(tournament.known(id)?).player.as_ref().map(|player| player.id);
        Ok((self.tx.career(&tournament, id)?, player))
    }

    pub fn change_entrant(
        &mut self,
        season: SeasonId,
        id: EntrantId,
        change: Change,
        by: UserId,
    ) -> Result<Card> {
        self.make_change(&mut self.own_season(season)?, id, change, by)
    }

    pub(super) fn make_change(
        &mut self,
        tournament: &mut Tournament,
        id: EntrantId,
        change: Change,
        by: UserId,
    ) -> Result<Card> {
        tournament.saved.season.add_change(id, change);
        self.tx.save_season(tournament)?;
        let dossier = self.tx.career(tournament, id)?.seen(false);
        self.tx.post(
            tournament.saved.server,
            tournament.saved.channel,
            view::career::changed(by, &dossier),
        )?;
        Ok(tournament.view().record(id, &dossier, true).fitted())
    }

    pub(super) fn prolong(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        let id = tournament.fighter(options)?;
        let career = self.tx.career(&tournament, id)?;
        let (wounds, next) =
            (career.wounds(), tournament.progress.next_for(id).ok_or(SeasonDenial::NoNextMatch)?);
        let names: Vec<_> = wounds.iter().map(|(name, _)| name.as_str()).collect();
        let name = match (options.text("wound"), &names[..]) {
            (_, []) => return Err(SeasonDenial::Unhurt.into()),
            (Some(typed), _) => named("wound of theirs", &typed, &names)?,
            (None, [only]) => (*only).to_owned(),
            (None, _) => return Err(SeasonDenial::Which("wound").into()),
        };
        let place = names.iter().position(|other| *other == name).unwrap_or_default();
        let until = match options.number("matches") {
            _ if next.fixture.is_final => return Err(SeasonDenial::FullHeal(next.number()).into()),
            Some(more @ 1..=LONGEST_PROLONGING) => wounds[place].1.saturating_add(more as u16),
            Some(_) => {
                return Err(Denial::NotInRange {
                    what: "matches".to_owned(),
                    least: 1,
                    most: LONGEST_PROLONGING,
                }
                .into());
            }
            None if wounds[place].1 >= next.number() => return Err(SeasonDenial::NoChange.into()),
            None => next.number(),
        };
        self.make_change(
            &mut tournament,
            id,
            career.prolonging(place, until).ok_or(Denial::Unreadable)?,
            self.user(),
        )
        .map(Reply::Private)
    }

    /// Any later change that depended on it goes with it.
    pub(super) fn revert(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        let id = tournament.fighter(options)?;
        let history = view::career::history(&self.tx.career(&tournament, id)?.seen(false));
        let last = history.len().checked_sub(1).ok_or(SeasonDenial::NoChanges)?;
        let numbered = |typed: String| {
            typed
                .trim_start_matches('#')
                .split(|c: char| !c.is_ascii_digit())
                .next()?
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
        };
        let place = options.text("change").map_or(Some(last), numbered).filter(|&place| place <= last);
        let place = place.ok_or(Denial::NotInRange {
            what: "change".to_owned(),
            least: 1,
            most: history.len() as i64,
        })?;
        tournament.saved.season.revert_change(id, place);
        let fallout = self.tx.fallout(&mut tournament)?;
        self.tx.post(
            tournament.saved.server,
            tournament.saved.channel,
            tournament.view().reverted(self.user(), &history[place], &fallout.losses()),
        )?;
        let honours = self.tx.carry_out(&mut tournament, fallout, Some(self.user()))?;
        self.tx.proclaim(honours)?;
        self.done_aside()
    }
}
