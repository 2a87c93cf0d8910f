//! Starting a season's matches, and opening their polls.

use super::Tournament;
use crate::commands::Options;
use crate::ids::{Person, UserId};
use crate::rules::career::Arrival;
use crate::season::{Ballot, Engagement, State, Tie, same_fighters};
use crate::store::{Lineup, Match, Poll, PollTerms};
use crate::table::access::person;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result};
use crate::view::SeasonDenial;

impl Tournament {
    /// Why a match cannot start now, if it cannot.
    pub(super) fn hitch(&self, tie: &Tie) -> Option<SeasonDenial> {
        let involves = |number| {
            self.progress
                .tie(number)
                .is_some_and(|other| other.present().iter().any(|id| tie.present().contains(id)))
        };
        match (tie.state, self.underway().find(|underway| involves(underway.number))) {
            (State::Waiting, _) => Some(SeasonDenial::waiting(tie)),
            (State::Decided(..), _) => Some(SeasonDenial::Decided(tie.number())),
            (State::Ready, underway) => underway.map(SeasonDenial::Underway),
        }
    }

    fn startable(&self) -> impl Iterator<Item = &Tie> {
        self.progress.ready().filter(|tie| self.hitch(tie).is_none())
    }

    /// The one that is named, or else those that are `wanted` in the first round that has any.
    fn chosen(&self, options: &Options, wanted: impl Fn(&Tie) -> bool) -> Result<Vec<Tie>> {
        self.must_be_drawn(true)?;
        if let Some(typed) = options.text("match") {
            let tie = self.tie(&typed)?;
            return self.hitch(tie).map_or(Ok(vec![tie.clone()]), |hitch| Err(hitch.into()));
        }
        let nothing = if self.progress.is_over() { SeasonDenial::Over } else { SeasonDenial::NothingReady };
        let round = self.startable().find(|tie| wanted(tie)).ok_or(nothing)?.fixture.round;
        Ok(self.startable().filter(|tie| wanted(tie) && tie.fixture.round == round).cloned().collect())
    }

    /// The scene before a reset, if it was played here.
    pub(super) fn last_scene(&self, tie: &Tie) -> Option<&Match> {
        let verdict = self.season().verdict(tie.number(), (tie.scenes.len() as u8).checked_sub(1)?)?;
        self.games.iter().find(|game| Some(game.id) == verdict.game)
    }

    /// Whoever lost the last scene starts the next, since that ends their chance to dispute it.
    pub(super) fn starter_of(&self, tie: &Tie) -> Option<UserId> {
        let (game, winner) = (
            self.last_scene(tie).filter(|_| self.hitch(tie).is_none())?,
            self.season().entrant(*tie.scenes.last()?),
        );
        game.players().min_by_key(|seat| seat.fighter == winner.name).map(|seat| seat.player.id)
    }

    fn link_poll(&mut self, tie: &Tie, poll: &Poll) {
        self.saved.season.polls.push(Ballot { number: tie.number(), fighters: tie.present(), poll: poll.id });
    }
}

impl Handler<'_> {
    pub(super) fn open_polls(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        let has_none = |tie: &Tie| tie.scenes.is_empty() && tournament.season().poll(tie.number()).is_none();
        let (ties, mut polls) = (tournament.chosen(options, has_none)?, Vec::new());
        if let Some(polled) = ties.iter().find(|tie| !has_none(tie)) {
            return Err(SeasonDenial::Polled(polled.number()).into());
        }
        for tie in ties {
            let poll = self.post_poll(tournament.season().names(&tie.present()), options)?;
            tournament.link_poll(&tie, &poll);
            polls.push((tie.number(), poll));
        }
        self.tx.save_season(&mut tournament)?;
        self.tell(tournament.view().polls_opened(&polls))
    }

    pub(super) fn start_next(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        for tie in tournament.chosen(options, |_| true)?.iter().take(1) {
            let lineup = self.season_lineup(&tournament, tie, options)?;
            self.stage(&mut tournament, tie, lineup, options)?;
        }
        self.done_aside()
    }

    pub(super) fn start_round(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        if self.request.is_in_thread {
            return Err(SeasonDenial::InAThread.into());
        }
        for tie in tournament.chosen(options, |_| true)? {
            let lineup = Lineup { wants_thread: true, ..self.season_lineup(&tournament, &tie, options)? };
            self.stage(&mut tournament, &tie, lineup, options)?;
        }
        self.done_aside()
    }

    /// The button at a bracket reset. The table stays as it was.
    pub(super) fn start_scene(&mut self, mut tournament: Tournament, number: u16) -> Result<Reply> {
        let tie = tournament.tie(&number.to_string())?.clone();
        tournament.hitch(&tie).map_or(Ok(()), Err)?;
        let last = tournament.last_scene(&tie).ok_or(SeasonDenial::Overtaken)?;
        if let Some(starter) = tournament
            .starter_of(&tie)
            .filter(|&starter| starter != self.user() && last.referee != Some(self.user()))
        {
            let is_impartial = self.must_be_server_gm().is_ok() && last.seat_of(self.user()).is_none();
            is_impartial.then_some(()).ok_or(SeasonDenial::NotYourReset(starter))?;
        }
        let lineup = Lineup {
            referee: last.referee,
            pace: last.pace,
            wants_thread: false,
            ..self.season_lineup(&tournament, &tie, &Options::default())?
        };
        self.stage(&mut tournament, &tie, lineup, &Options::default())?;
        self.done_aside()
    }

    fn season_lineup(&mut self, tournament: &Tournament, tie: &Tie, options: &Options) -> Result<Lineup> {
        let (season, last) = (tournament.season(), tournament.last_scene(tie));
        let (players, fighters): (Vec<_>, Vec<_>) = match last {
            Some(game) => game.seats.iter().map(|seat| (seat.player.clone(), seat.fighter.clone())).unzip(),
            None => (self.deal_players(tournament, tie, options)?, season.names(&tie.present())),
        };
        let mut lineup =
            self.refereed_lineup(options, players.into_iter().map(|player| (player, None)).collect())?;
        lineup.players.iter_mut().zip(fighters).for_each(|((_, seat), fighter)| *seat = Some(fighter));
        if let Some(game) = last.filter(|_| lineup.arena.is_none()) {
            lineup.arena = Some(self.tx.db.last_step(game.id)?.game.arena().to_owned());
        }
        let engagement = Some(Engagement {
            season: tournament.saved.id,
            number: tie.number(),
            scene: tie.scenes.len() as u8,
        });
        Ok(Lineup {
            ruleset: season.ruleset.clone(),
            sides: crate::content::Sides::Apart,
            events: season.events.clone(),
            round: tie.fixture.round,
            engagement,
            ..lineup
        })
    }

    /// Those who are here and have least on their hands come first, and then those who have played least.
    fn deal_players(&mut self, tournament: &Tournament, tie: &Tie, options: &Options) -> Result<Vec<Person>> {
        let (season, referee) = (tournament.season(), person(options, "referee")?.map(|referee| referee.id));
        let mut away = Vec::new();
        for player in &season.players {
            away.extend(
                self.tx
                    .db
                    .preferences(tournament.saved.server, player.id)?
                    .back(self.tx.now)
                    .map(|_| player.id),
            );
        }
        let load = |user: UserId| {
            let games = || tournament.games.iter().filter(|game| game.seat_of(user).is_some());
            let booked = tournament
                .bookings
                .iter()
                .filter(|booking| booking.lineup.players.iter().any(|(player, _)| player.id == user));
            (
                referee == Some(user),
                away.contains(&user),
                games().filter(|game| !game.finished).count() + booked.count(),
                games().count(),
            )
        };
        let too_few = SeasonDenial::TooFewPlayers {
            number: tie.number(),
            seats: tie.present().len(),
            players: season.players.len(),
        };
        Ok(season.deal(&tie.present(), load, self.tx.dice).ok_or(too_few)?)
    }

    fn stage(
        &mut self,
        tournament: &mut Tournament,
        tie: &Tie,
        mut lineup: Lineup,
        options: &Options,
    ) -> Result<()> {
        self.must_be_able_to_post()?;
        self.must_have_room_for(&lineup)?;
        let poll =
            if tie.scenes.is_empty() { self.poll_of(tournament, tie, &lineup, options)? } else { None };
        if let Some(poll) = &poll {
            self.tx.pair(&mut lineup, poll)?;
            self.tx.show_poster(poll)?;
            if tournament.season().poll(tie.number()).is_none() {
                tournament.link_poll(tie, poll);
            }
        }
        self.tx.db.save_season(&mut tournament.saved)?;
        self.tx.arrange(tournament.saved.server, self.request.channel, lineup, poll.as_ref())?;
        *tournament = self.tx.season(tournament.saved.id)?;
        self.tx.show_season(tournament)
    }

    /// The match's own, which serves again if it has to be replayed; or else a free one about its fighters; or else a new one.
    fn poll_of(
        &self,
        tournament: &Tournament,
        tie: &Tie,
        lineup: &Lineup,
        options: &Options,
    ) -> Result<Option<Poll>> {
        let own = tournament.season().poll(tie.number()).map(|id| self.tx.db.poll(id)).transpose()?.flatten();
        if let Some(poll) = own.or(self.poll_for(lineup)?) {
            return Ok(Some(poll));
        }
        let terms = PollTerms { fighters: tournament.season().names(&tie.present()), ..PollTerms::default() };
        options.text("poll").map(|typed| self.create_poll(terms, self.poll_length(&typed)?)).transpose()
    }
}

impl Transaction<'_> {
    /// Each fighter as they now are, so a change that was made while the match waited for its poll counts.
    pub fn arrivals(&self, engagement: Engagement, fighters: &[String]) -> Result<Vec<Arrival>> {
        let tournament = self.season(engagement.season)?;
        let ids: Vec<_> = fighters.iter().filter_map(|name| tournament.season().named(name)).collect();
        let is_due = |tie: &&Tie| {
            tie.state == State::Ready
                && tie.scenes.len() == usize::from(engagement.scene)
                && same_fighters(&tie.present(), &ids)
        };
        let tie = tournament.progress.tie(engagement.number).filter(is_due).ok_or(SeasonDenial::Overtaken)?;
        Ok(self.careers(&tournament, &ids)?.iter().map(|career| career.arrival(tie.bout())).collect())
    }
}
