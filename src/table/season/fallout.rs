//! What a change to a season's results leaves with no place in it, and clearing that away.

use super::Tournament;
use super::honours::Honours;
use crate::ids::UserId;
use crate::rules::{Actor, Choice, Topic, Verb};
use crate::season::{Ballot, Engagement, EntrantId, State, Voided, same_fighters};
use crate::store::{Booking, Match, Poll};
use crate::table::Result;
use crate::table::play::loaded::Intent;
use crate::table::transaction::Transaction;
use crate::view::{Byline, Losses, SeasonDenial};

pub struct Fallout {
    voided: Voided,
    /// Those that are being played.
    games: Vec<Match>,
    bookings: Vec<Booking>,
    /// Whose changes have lapsed, and how many.
    changes: Vec<(EntrantId, usize)>,
    /// Those that had been decided before.
    titles: Vec<(u16, Option<EntrantId>)>,
}

impl Fallout {
    /// Whether it would throw away anything that has been played or decided.
    pub fn is_grave(&self) -> bool {
        !(self.voided.verdicts.is_empty() && self.voided.forfeits.is_empty() && self.games.is_empty())
    }

    pub fn losses(&self) -> Losses<'_> {
        Losses { voided: &self.voided, games: &self.games, changes: &self.changes }
    }

    pub fn has_a_seat_for(&self, user: UserId) -> bool {
        self.games.iter().any(|game| game.seat_of(user).is_some())
    }
}

impl Tournament {
    fn awaits<'a>(
        &self,
        engagement: Option<Engagement>,
        fighters: impl Iterator<Item = &'a String>,
        has_begun: bool,
    ) -> bool {
        let season = self.season();
        // Someone who leaves in the middle of a match still has a seat at it.
        let counts = |id: &EntrantId| !has_begun || season.entrant(*id).departure.is_none();
        let seated: Vec<_> = fighters.filter_map(|name| season.named(name)).filter(counts).collect();
        engagement.and_then(|it| Some((self.progress.tie(it.number)?, it.scene))).is_some_and(
            |(tie, scene)| {
                tie.state == State::Ready
                    && tie.scenes.len() == usize::from(scene)
                    && same_fighters(&tie.present(), &seated)
            },
        )
    }
}

impl Transaction<'_> {
    /// Settles a season that has been changed in memory. Nothing is written.
    pub(super) fn fallout(&self, tournament: &mut Tournament) -> Result<Fallout> {
        let titles = tournament.progress.titles();
        let voided = tournament.saved.season.settle();
        tournament.progress = tournament.season().progress();
        tournament.season().overcrowded().map_or(Ok(()), |number| Err(SeasonDenial::Overcrowded(number)))?;
        let has_a_place = |game: &&Match| {
            let is_counted = tournament
                .season()
                .verdicts
                .iter()
                .any(|verdict| verdict.game == Some(game.id) && !verdict.is_by_hand);
            game.finished
                || is_counted
                || tournament.awaits(game.engagement, game.seats.iter().map(|seat| &seat.fighter), true)
        };
        let is_due = |booking: &&Booking| {
            tournament.awaits(
                booking.lineup.engagement,
                booking.lineup.players.iter().flat_map(|(_, fighter)| fighter),
                false,
            )
        };
        let games = tournament.games.iter().filter(|game| !has_a_place(game)).cloned().collect();
        let bookings = tournament.bookings.iter().filter(|booking| !is_due(booking)).cloned().collect();
        let changed: Vec<_> =
            tournament.season().ids().filter(|&id| tournament.season().changes_made(id) > 0).collect();
        let debuts = changed.iter().copied().zip(self.debuts(tournament, &changed)?);
        let before = self.db.season(tournament.saved.id)?.ok_or(SeasonDenial::None)?.season;
        let pruned = debuts.map(|(id, debut)| {
            (id, tournament.saved.season.prune_changes(&tournament.progress, &before, id, debut))
        });
        Ok(Fallout {
            voided,
            games,
            bookings,
            changes: pruned.filter(|&(_, count)| count > 0).collect(),
            titles,
        })
    }

    /// Saves the season.
    pub(super) fn carry_out(
        &mut self,
        tournament: &mut Tournament,
        fallout: Fallout,
        gm: Option<UserId>,
    ) -> Result<Honours> {
        if gm.is_none()
            && let Some(card) = tournament.view().lapsed(&fallout.losses())
        {
            self.post(tournament.saved.server, tournament.saved.channel, card)?;
        }
        for booking in &fallout.bookings {
            self.call_off(tournament, booking)?;
        }
        for game in fallout.games {
            self.stop_game(game, gm)?;
        }
        for game in fallout.voided.verdicts.iter().filter_map(|verdict| verdict.game) {
            self.seal(game, true)?;
        }
        fallout.voided.polls.iter().try_for_each(|ballot| self.retire_poll(ballot))?;
        self.save_season(tournament)?;
        self.honours(tournament, &fallout.titles)
    }

    pub(super) fn call_off(&mut self, tournament: &Tournament, booking: &Booking) -> Result<()> {
        self.db.drop_booking(booking.id)?;
        self.post(booking.server, booking.channel, tournament.view().called_off(booking))
    }

    /// Its story can still be read, but it is no part of the season unless its result has been corrected.
    pub(super) fn stop_game(&mut self, game: Match, gm: Option<UserId>) -> Result<()> {
        let mut loaded = self.load(Match { engagement: None, ..game })?;
        let has_a_result = loaded.step.game.result().is_some();
        if !has_a_result {
            let stop = Intent::Play {
                actor: Actor::Gm,
                choice: Choice::new(Verb::Stop).with(Topic::Winner, None::<i32>),
            };
            self.perform(
                &mut loaded,
                &stop,
                gm.map_or(Byline::Player, |gm| Byline::Gm { gm, consent: None }),
            )?;
        }
        self.seal(loaded.table.id, !has_a_result)
    }

    pub(super) fn retire_poll(&self, ballot: &Ballot) -> Result<()> {
        self.db.close_poll(ballot.poll)?;
        self.db.use_poll(ballot.poll)?;
        self.db.poll(ballot.poll)?.map_or(Ok(()), |poll: Poll| self.show_poster(&poll))
    }
}
