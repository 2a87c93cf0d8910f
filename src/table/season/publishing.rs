//! A season as a site and as a book.

use super::Tournament;
use crate::address::{Address, Format, SeasonPress};
use crate::ids::SeasonId;
use crate::store::{Match, SavedSeason};
use crate::table::channel::restyle;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result, Table};
use crate::view::{self, Download, Episode, Site, Venue};

impl Table {
    pub fn seasons(&self) -> Result<Vec<SavedSeason>> {
        self.store.read(|db| Ok(db.all_seasons()?))
    }

    /// Every file, from one snapshot.
    pub fn site(&self, id: SeasonId) -> Result<Vec<Download>> {
        self.look(|tx| Ok(tx.site(&tx.season(id)?)?.files()))
    }

    pub fn season_book(&self, id: SeasonId, format: Format) -> Result<Download> {
        self.look(|tx| {
            let tournament = tx.season(id)?;
            tournament.must_be_drawn(true)?;
            let chapter = |table: &Match| tx.chapter(&tx.load(table.clone())?);
            let chapters = tournament.counted().into_iter().map(chapter).collect::<Result<_>>()?;
            Ok(tournament.view().book(chapters).file(format)?)
        })
    }
}

impl Tournament {
    /// The matches that are being played or have a result, in the bracket's order.
    fn counted(&self) -> Vec<&Match> {
        let counts = |game: &&Match| {
            !game.finished || self.season().verdicts.iter().any(|it| it.game == Some(game.id))
        };
        let mut games: Vec<_> = self.games.iter().filter(counts).collect();
        games.sort_by_key(|game| game.engagement.map(|it| (it.number, it.scene)));
        games
    }
}

impl Handler<'_> {
    pub(super) fn export_season(&self, tournament: &Tournament, part: usize) -> Result<Reply> {
        self.must_be_server_gm()?;
        let (site, view, limit) =
            (self.tx.site(tournament)?, tournament.view(), self.request.attachment_limit);
        let pages = view::zipped(&view.site_name(), &site.files(), limit)?;
        let book = view.book(site.episodes.into_iter().map(|episode| episode.chapter).collect());
        let (card, files) =
            (view.exported(!book.is_empty(), pages.len()), [book.volumes(limit)?, pages].concat());
        let next = |part| Address::Season(tournament.saved.id, SeasonPress::Export(part));
        let (card, files) = view::handed_over(card, files, part, next);
        Ok(Reply::File(card.fitted(), files))
    }
}

impl Transaction<'_> {
    fn site<'a>(&self, tournament: &'a Tournament) -> Result<Site<'a>> {
        tournament.must_be_drawn(true)?;
        let (season, server, mut episodes, mut polls) =
            (tournament.season(), tournament.saved.server, Vec::new(), Vec::new());
        for (game, engagement) in tournament.counted().into_iter().filter_map(|it| Some((it, it.engagement?)))
        {
            let loaded = self.load(game.clone())?;
            let venue = self.screen_after(&loaded, 0)?.venue();
            episodes.push(Episode {
                engagement,
                venue,
                story: self.story(&loaded)?,
                chapter: self.chapter(&loaded)?,
            });
        }
        // The count of an open poll may be a secret.
        for ballot in &season.polls {
            if let Some(poll) = self.db.poll(ballot.poll)?.filter(|poll| !poll.open) {
                polls.push((ballot.number, self.db.tallies(&poll)?, poll));
            }
        }
        let careers = self.careers(tournament, &season.ids().collect::<Vec<_>>())?;
        let dossiers: Vec<_> = careers.iter().map(|career| career.seen(false)).collect();
        let mut voices: Vec<_> = dossiers.iter().map(view::career::voice).collect();
        voices.iter_mut().try_for_each(|voice| restyle(self.db, server, voice))?;
        // A season keeps its own rules, so its game may since have been removed.
        let library = self.libraries.repertoire(self.db, server, &season.ruleset).ok();
        let arenas = library.iter().flat_map(|library| library.rolled_arenas(&season.ruleset));
        let venues = arenas.map(|arena| Venue::of(&arena.content)).collect();
        Ok(Site { view: tournament.view(), dossiers, voices, venues, episodes, polls })
    }
}
