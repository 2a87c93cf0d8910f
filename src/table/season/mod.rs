//! A server's season: loading it, keeping its pinned card current, and which part serves each request.

mod advance;
mod amend;
mod entries;
mod fallout;
mod honours;
mod outcome;
mod publishing;
mod show;
mod start;

use super::setup::lineup::named;
use super::transaction::{Handler, Transaction};
use super::{Reply, Result};
use crate::address::SeasonPress;
use crate::commands::{InSeason, Options};
use crate::ids::SeasonId;
use crate::rules::career::Career;
use crate::season::{EntrantId, Progress, Season, Tie};
use crate::store::{self, Booking, Match, Posting, SavedSeason};
use crate::view::{Denial, SeasonDenial, SeasonView, Underway};

/// A season with what follows from it, and the matches that have been arranged for it.
pub struct Tournament {
    saved: SavedSeason,
    progress: Progress,
    games: Vec<Match>,
    bookings: Vec<Booking>,
}

impl From<SeasonDenial> for super::Error {
    fn from(denial: SeasonDenial) -> Self {
        Denial::Season(denial).into()
    }
}

impl Tournament {
    fn season(&self) -> &Season {
        &self.saved.season
    }

    fn view(&self) -> SeasonView<'_> {
        SeasonView { saved: &self.saved, progress: &self.progress, underway: self.underway().collect() }
    }

    /// The matches that are booked, running, or over but disputed.
    fn underway(&self) -> impl Iterator<Item = Underway> {
        let running = self
            .games
            .iter()
            .filter(|game| !game.finished)
            .map(|game| (game.engagement, game.channel, false));
        let booked = self.bookings.iter().map(|booking| (booking.lineup.engagement, booking.channel, true));
        running.chain(booked).filter_map(|(engagement, channel, is_booked)| {
            Some(Underway { number: engagement?.number, channel, is_booked })
        })
    }

    fn entrant(&self, typed: &str) -> Result<EntrantId> {
        let season = self.season();
        let names: Vec<_> = season.entrants.iter().map(|entrant| entrant.name.as_str()).collect();
        Ok(season.named(&named("fighter in this season", typed, &names)?).ok_or(Denial::Unreadable)?)
    }

    fn option(&self, options: &Options, name: &str) -> Result<Option<EntrantId>> {
        options.text(name).map(|typed| self.entrant(&typed)).transpose()
    }

    fn fighter(&self, options: &Options) -> Result<EntrantId> {
        self.entrant(&options.text("fighter").unwrap_or_default())
    }

    /// One from a button, which is not trusted.
    fn known(&self, id: EntrantId) -> Result<EntrantId> {
        Ok(self.season().ids().find(|&other| other == id).ok_or(Denial::Unreadable)?)
    }

    /// By the first number in what was typed, so that a whole suggestion will do.
    fn tie(&self, typed: &str) -> Result<&Tie> {
        let number = typed.split(|c: char| !c.is_ascii_digit()).find_map(|digits| digits.parse().ok());
        let range = || Denial::NotInRange {
            what: "match".to_owned(),
            least: 1,
            most: self.progress.ties.len() as i64,
        };
        Ok(number.and_then(|number| self.progress.tie(number)).ok_or_else(range)?)
    }

    fn must_be_open(&self) -> Result<()> {
        if self.saved.is_ended { Err(SeasonDenial::Ended.into()) } else { Ok(()) }
    }

    fn must_be_drawn(&self, is_drawn: bool) -> Result<()> {
        match self.season().is_drawn() {
            true if !is_drawn => Err(SeasonDenial::Drawn.into()),
            false if is_drawn => Err(SeasonDenial::NotDrawn.into()),
            _ => Ok(()),
        }
    }
}

impl Transaction<'_> {
    pub fn season(&self, id: SeasonId) -> Result<Tournament> {
        self.tournament(self.db.season(id)?.ok_or(SeasonDenial::None)?)
    }

    fn tournament(&self, saved: SavedSeason) -> Result<Tournament> {
        let mut bookings = self.db.season_bookings(saved.server)?;
        bookings.retain(|booking| booking.lineup.engagement.is_some_and(|it| it.season == saved.id));
        Ok(Tournament {
            progress: saved.season.progress(),
            games: self.db.season_matches(saved.id)?,
            bookings,
            saved,
        })
    }

    /// Each as it began. The ruleset is read once for them all.
    fn debuts(&self, tournament: &Tournament, ids: &[EntrantId]) -> Result<Vec<Career>> {
        let Some(rules) = ids.first().map(|_| self.db.season_pin(tournament.saved.id, None)).transpose()?
        else {
            return Ok(Vec::new());
        };
        let debut = |&id| {
            Ok(Career::begin(&rules, &self.db.season_pin(tournament.saved.id, Some(id))?)
                .ok_or(store::Error::Incomplete)?)
        };
        ids.iter().map(debut).collect()
    }

    fn careers(&self, tournament: &Tournament, ids: &[EntrantId]) -> Result<Vec<Career>> {
        let debuts = ids.iter().zip(self.debuts(tournament, ids)?);
        Ok(debuts.map(|(&id, debut)| tournament.season().career(&tournament.progress, id, debut)).collect())
    }

    fn career(&self, tournament: &Tournament, id: EntrantId) -> Result<Career> {
        tournament.must_be_drawn(true)?;
        Ok(self.careers(tournament, &[id])?.pop().ok_or(store::Error::Incomplete)?)
    }

    /// It also reloads what follows from the season.
    fn save_season(&self, tournament: &mut Tournament) -> Result<()> {
        self.db.save_season(&mut tournament.saved)?;
        *tournament = self.tournament(tournament.saved.clone())?;
        self.show_season(tournament)
    }

    pub fn show_season(&self, tournament: &Tournament) -> Result<()> {
        let saved = &tournament.saved;
        let pinned = Posting {
            live: Some(format!("season:{}", saved.id.0)),
            pin: !saved.is_ended,
            ..Posting::plain(saved.server, saved.channel)
        };
        self.keep_current(&pinned, tournament.view().overview())
    }

    /// Whether they were in any.
    pub fn forget_in_seasons(&mut self, user: crate::ids::UserId) -> Result<bool> {
        let mut found = false;
        for mut saved in self.db.seasons_with(user)? {
            let season = &mut saved.season;
            if season
                .players
                .iter()
                .chain(season.entrants.iter().flat_map(|entrant| &entrant.player))
                .any(|player| player.id == user)
            {
                found = true;
                season.replace_player(user, None, self.dice);
                self.db.save_season(&mut saved)?;
            }
        }
        Ok(found)
    }
}

impl Handler<'_> {
    fn latest_season(&self) -> Result<Tournament> {
        self.tx.tournament(self.tx.db.latest_season(self.server()?)?.ok_or(SeasonDenial::None)?)
    }

    /// The one that a button names, which must be this server's.
    fn own_season(&self, id: SeasonId) -> Result<Tournament> {
        let server = self.server()?;
        self.tx.tournament(
            self.tx.db.season(id)?.filter(|saved| saved.server == server).ok_or(SeasonDenial::None)?,
        )
    }

    pub fn season_command(&mut self, does: InSeason, options: &Options) -> Result<Reply> {
        let serve = match does {
            InSeason::Create => return self.create_season(options),
            InSeason::Show => return self.show_season(options),
            InSeason::Export => return self.export_season(&self.latest_season()?, 0),
            InSeason::Join => Self::join,
            InSeason::Leave => Self::leave,
            InSeason::Enter => Self::enter,
            InSeason::Remove => Self::remove,
            InSeason::Assign => Self::assign,
            InSeason::Replace => Self::replace_player,
            InSeason::Draw => Self::draw,
            InSeason::Poll => Self::open_polls,
            InSeason::Next => Self::start_next,
            InSeason::Round => Self::start_round,
            InSeason::Result => Self::enter_result,
            InSeason::Forfeit => Self::enter_forfeit,
            InSeason::Withdraw => Self::withdraw,
            InSeason::End => {
                |handler: &mut Self, tournament, _: &Options| handler.end_season(tournament, None)
            }
            InSeason::Advance => Self::begin_advance,
            InSeason::Prolong => Self::prolong,
            InSeason::Revert => Self::revert,
        };
        let tournament = self.latest_season()?;
        tournament.must_be_open()?;
        serve(self, tournament, options)
    }

    pub fn season_press(&mut self, id: SeasonId, press: SeasonPress) -> Result<Reply> {
        let tournament = self.own_season(id)?;
        if !matches!(press, SeasonPress::Show(_) | SeasonPress::Export(_)) {
            tournament.must_be_open()?;
        }
        match press {
            SeasonPress::Show(page) => self.season_page(&tournament, page),
            SeasonPress::Join => self.join(tournament, &Options::default()),
            SeasonPress::Export(part) => self.export_season(&tournament, part),
            SeasonPress::Reset(number) => self.start_scene(tournament, number),
            SeasonPress::Amend(revision, amendment) => self.amend(tournament, amendment, Some(revision)),
            SeasonPress::End(revision) => self.end_season(tournament, Some(revision)),
        }
    }
}
