//! Looking at a season: its pages, and its names for autocomplete.

use super::Tournament;
use super::amend::DEPARTURES;
use crate::address::SeasonPage;
use crate::commands::{Does, InSeason, List, Options};
use crate::season::{EntrantId, State, Tie};
use crate::table::suggest::Suggestion;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, markdown};

impl Handler<'_> {
    pub(super) fn show_season(&self, options: &Options) -> Result<Reply> {
        let tournament = self.latest_season()?;
        self.season_page(
            &tournament,
            tournament.option(options, "fighter")?.map_or(SeasonPage::Overview, SeasonPage::Record),
        )
    }

    pub(super) fn season_page(&self, tournament: &Tournament, page: SeasonPage) -> Result<Reply> {
        let view = tournament.view();
        let dossier =
            |id| Ok::<_, crate::table::Error>(self.tx.career(tournament, tournament.known(id)?)?.seen(false));
        self.tell(match page {
            SeasonPage::Overview => view.overview(),
            SeasonPage::Grade(grade) => view.grade(grade),
            SeasonPage::Standings => view.standings(),
            SeasonPage::Record(id) => {
                view.record(id, &dossier(id)?, self.plays(tournament, id) || self.must_be_server_gm().is_ok())
            }
            SeasonPage::Sheet(id, page) => view.sheet(id, &dossier(id)?, page),
        })
    }

    /// The season under way that has a sheet of its own for this character.
    fn keeper_of(&self, character: &str) -> Result<Option<(Tournament, EntrantId)>> {
        let Some(server) = self.request.server else { return Ok(None) };
        let saved =
            self.tx.db.latest_season(server)?.filter(|saved| !saved.is_ended && saved.season.is_drawn());
        let Some((id, saved)) = saved.and_then(|saved| Some((saved.season.named(character)?, saved))) else {
            return Ok(None);
        };
        Ok(Some((self.tx.tournament(saved)?, id)).filter(|(tournament, _)| !tournament.progress.is_over()))
    }

    pub fn season_keeping(&self, character: &str) -> Result<Option<String>> {
        Ok(self.keeper_of(character)?.map(|(tournament, _)| tournament.saved.season.name))
    }

    pub fn season_sheet(&self, character: &str, page: usize) -> Result<Option<Reply>> {
        self.keeper_of(character)?
            .map(|(tournament, id)| self.season_page(&tournament, SeasonPage::Sheet(id, page)))
            .transpose()
    }

    pub fn season_names(&self, list: List, does: Does, options: &Options) -> Result<Vec<Suggestion>> {
        let tournament = self.latest_season()?;
        let (season, same) = (tournament.season(), |name: String| (name.clone(), name));
        let career = || self.tx.career(&tournament, tournament.fighter(options)?);
        Ok(match list {
            List::Fixtures => {
                let is_to_start = matches!(does, Does::Season(InSeason::Next | InSeason::Poll));
                let fits = |tie: &&Tie| {
                    if is_to_start {
                        tournament.hitch(tie).is_none()
                    } else {
                        tie.state != State::Waiting && tie.fighters().len() > 1
                    }
                };
                let (mut ties, view): (Vec<_>, _) =
                    (tournament.progress.ties.iter().filter(fits).collect(), tournament.view());
                ties.sort_by_key(|tie| {
                    if tie.is_decided() { (1, u16::MAX - tie.number()) } else { (0, tie.number()) }
                });
                ties.into_iter().map(|tie| (view.tie_name(tie), tie.number().to_string())).collect()
            }
            List::Departures => DEPARTURES.map(|(word, _)| same(word.to_owned())).to_vec(),
            List::Wounds => career()?.wounds().into_iter().map(|(name, _)| same(name)).collect(),
            List::Changes => {
                let history = (1..).zip(view::career::history(&career()?.seen(false)));
                history
                    .map(|(nth, change): (usize, _)| {
                        (format!("{nth}. {}", markdown::plain(&change)), nth.to_string())
                    })
                    .collect()
            }
            _ => {
                let within = options.text("match").and_then(|typed| tournament.tie(&typed).ok());
                season
                    .names(&within.map_or_else(|| season.ids().collect(), Tie::fighters))
                    .into_iter()
                    .map(same)
                    .collect()
            }
        })
    }
}
