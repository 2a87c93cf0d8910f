//! Starting a match: at once, or when the poll that it waits for closes.

use crate::ids::Person;
use crate::rules::Event;
use crate::view::{Card, Screen};
use std::time::Duration;

use crate::commands::Options;
use crate::content::Casting;
use crate::ids::{ChannelId, MatchId, ServerId};
use crate::rules::career::Arrival;
use crate::rules::{Game, SeatId, Viewer, support};
use crate::store::{Booking, Lineup, Poll, PollTerms, Purpose, Seat, Step};
use crate::table::play::announce::Before;
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Error, Reply, Result};
use crate::view::{self, Byline, Denial, News};
use crate::when::{self, Misread};

impl Handler<'_> {
    pub fn start_match(&mut self, options: &Options) -> Result<Reply> {
        let (server, channel) = (self.server()?, self.request.channel);
        self.must_be_able_to_post()?;
        let mut lineup = self.gm_lineup(options)?;
        self.must_have_room_for(&lineup)?;
        let typed = options.text("poll");
        let poll =
            match typed.as_deref() {
                Some(typed) if self.is_a_time_and_no_poll(typed) => {
                    let fighters = self.tx.deal(server, &mut lineup)?;
                    Some(self.create_poll(
                        PollTerms { fighters, ..PollTerms::default() },
                        self.poll_length(typed)?,
                    )?)
                }
                Some(typed) => Some(self.find_poll(Some(typed), |_| true)?),
                None => self.poll_for(&lineup)?,
            };
        poll.iter().try_for_each(|poll| self.tx.pair(&mut lineup, poll))?;
        self.tx.arrange(server, channel, lineup, poll.as_ref())?;
        poll.iter().filter(|poll| poll.open).try_for_each(|poll| self.tx.show_poster(poll))?;
        self.done_aside()
    }

    fn is_a_time_and_no_poll(&self, typed: &str) -> bool {
        let is_a_moment = || {
            !matches!(
                self.moment(typed, Duration::MAX),
                Err(Error::Denied(Denial::BadTime(_, Misread::NotATime)))
            )
        };
        when::length(typed).is_some() || is_a_moment() && self.find_poll(Some(typed), |_| true).is_err()
    }

    pub fn must_have_room_for(&self, lineup: &Lineup) -> Result<()> {
        if lineup.wants_thread { Ok(()) } else { self.tx.must_be_free(self.request.channel) }
    }

    /// The newest free poll about exactly the fighters that were named.
    pub fn poll_for(&self, lineup: &Lineup) -> Result<Option<Poll>> {
        let named: Option<Vec<_>> = lineup.players.iter().map(|(_, fighter)| fighter.as_ref()).collect();
        let Some(named) = named else { return Ok(None) };
        for poll in self.tx.db.unused_polls(self.server()?)? {
            let is_theirs = poll.terms.fighters.len() == named.len()
                && poll.terms.fighters.iter().all(|fighter| named.contains(&fighter));
            if is_theirs && !self.tx.is_taken(&poll)? {
                return Ok(Some(poll));
            }
        }
        Ok(None)
    }
}

impl Transaction<'_> {
    pub fn is_running(&self, channel: ChannelId) -> Result<bool> {
        Ok(self.db.latest_match(channel)?.is_some_and(|found| !found.finished))
    }

    /// The match that is next to start here. While the one before it is reopened, there is none.
    pub fn upcoming(&self, channel: ChannelId) -> Result<Option<(Booking, Poll)>> {
        let Some((booking, poll)) = self.db.booking_in(channel)? else { return Ok(None) };
        Ok(if self.is_running(channel)? { None } else { self.db.poll(poll)?.map(|poll| (booking, poll)) })
    }

    /// Starts the upcoming match if its poll has closed. If it cannot start, the channel is told why,
    /// and the poll can still be used.
    pub fn begin_booked(&mut self, channel: ChannelId) -> Result<()> {
        let Some((booking, poll)) = self.upcoming(channel)?.filter(|(_, poll)| !poll.open) else {
            return Ok(());
        };
        self.db.drop_booking(booking.id)?;
        match self.begin(booking.server, channel, booking.lineup, Some(&poll)) {
            Err(Error::Denied(denial)) => self.post(booking.server, channel, view::not_started(&denial)),
            other => other,
        }
    }

    pub fn must_be_free(&self, channel: ChannelId) -> Result<()> {
        if self.is_running(channel)? {
            return Err(Denial::MatchRunning.into());
        }
        if self.db.booking_in(channel)?.is_some() { Err(Denial::MatchBooked.into()) } else { Ok(()) }
    }

    /// By a match that is waiting for it, or by one of the season's.
    fn is_taken(&self, poll: &Poll) -> Result<bool> {
        let ballots = self.db.latest_season(poll.server)?.map(|saved| saved.season.polls).unwrap_or_default();
        Ok(self.db.booking_for(poll.id)?.is_some() || ballots.iter().any(|ballot| ballot.poll == poll.id))
    }

    /// Seats a poll's fighters in its order, around those that were named, and strikes out the
    /// players' votes if it excludes them.
    pub fn pair(&self, lineup: &mut Lineup, poll: &Poll) -> Result<()> {
        if lineup.engagement.is_none() && self.is_taken(poll)? {
            return Err(Denial::PollTaken.into());
        }
        let mismatch = || Denial::OtherPairing(view::poll_name(poll));
        let mut left = poll.terms.fighters.clone();
        if left.len() != lineup.players.len() {
            return Err(mismatch().into());
        }
        for named in lineup.players.iter().filter_map(|(_, fighter)| fighter.as_ref()) {
            left.remove(left.iter().position(|fighter| fighter == named).ok_or_else(mismatch)?);
        }
        let mut left = left.into_iter();
        for (player, fighter) in &mut lineup.players {
            *fighter = fighter.take().or_else(|| left.next());
            if poll.terms.exclude_players {
                self.db.drop_vote(poll.id, player.id)?;
            }
        }
        Ok(())
    }

    /// Gives a fighter to everyone without one, with no repeats while the roster lasts. Nobody's own is dealt.
    pub fn deal(&mut self, server: ServerId, lineup: &mut Lineup) -> Result<Vec<String>> {
        let library = self.repertoire(server, &lineup.ruleset)?;
        let (mut roster, owned) = (library.fighter_names(None), self.db.owners(server)?);
        roster.retain(|name| owned.iter().all(|(own, _)| own != name));
        for place in 0..lineup.players.len() {
            let is_seated =
                |name: &str| lineup.players.iter().any(|(_, fighter)| fighter.as_deref() == Some(name));
            let unseated: Vec<_> = roster.iter().copied().filter(|name| !is_seated(name)).collect();
            if lineup.players[place].1.is_none() {
                lineup.players[place].1 =
                    Some(self.draw(if unseated.is_empty() { &roster } else { &unseated })?);
            }
        }
        Ok(lineup.players.iter().filter_map(|(_, fighter)| fighter.clone()).collect())
    }

    fn draw(&mut self, names: &[&str]) -> Result<String> {
        if names.is_empty() {
            Err(Denial::NothingToDeal.into())
        } else {
            Ok(names[self.dice.lot(names.len())].to_owned())
        }
    }

    /// Everything that can be refused comes before anything is written.
    pub fn begin(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        mut lineup: Lineup,
        poll: Option<&Poll>,
    ) -> Result<()> {
        self.must_be_free(channel)?;
        let library = self.repertoire(server, &lineup.ruleset)?;
        let fighters = self.deal(server, &mut lineup)?;
        let arrivals =
            lineup.engagement.map(|engagement| self.arrivals(engagement, &fighters)).transpose()?;
        let (arena, roll) = match lineup.arena.take() {
            Some(named) => (named, None),
            None => {
                let (arena, roll) =
                    library.roll_arena(&lineup.ruleset, &fighters, self.dice).ok_or(Denial::NothingToDeal)?;
                (arena.to_owned(), Some(roll))
            }
        };
        let gone = |miss| Denial::NoSuch { what: "ruleset, arena or fighter".to_owned(), miss };

        let votes = poll.map(|poll| self.votes(poll, &fighters)).transpose()?;
        let pool = library.support_pool(&lineup.ruleset, lineup.round, poll.is_some()).map_err(gone)?;
        let left_over =
            arrivals.as_ref().and_then(|arrivals| arrivals.iter().map(Arrival::support).collect());
        let shares = left_over.unwrap_or_else(|| {
            support::split(pool, &votes.clone().unwrap_or_else(|| vec![0; fighters.len()]), self.dice)
        });
        let cast = fighters.iter().map(String::as_str).zip(shares.iter().copied()).collect();
        let casting = Casting {
            ruleset: &lineup.ruleset,
            arena: &arena,
            events: lineup.events.as_deref(),
            round: lineup.round,
            fighters: cast,
            refereed: lineup.referee.is_some(),
            sides: lineup.sides,
        };
        let setup = arrivals
            .map_or_else(|| library.setup(&casting), |arrivals| library.setup_for(&casting, arrivals));
        let (game, events) = Game::start(setup.map_err(gone)?, self.dice);

        poll.map(|poll| self.db.use_poll(poll.id)).transpose()?;
        let shares: Vec<_> = (0..)
            .zip(shares)
            .map(|(place, share)| (share, votes.as_ref().map(|votes| votes[place])))
            .collect();
        let lineup = Lineup { arena: Some(arena), ..lineup };
        let opening = |screen: &Screen| view::opening(screen, lineup.round, roll, &shares);
        let id = self.open_match((server, channel), lineup.clone(), fighters, (game, events), opening)?;
        Ok(poll.map_or(Ok(()), |poll| self.db.note_poll_behind(id, poll.id))?)
    }

    /// Stores a game that has just started, and tells the channel.
    pub fn open_match(
        &mut self,
        (server, channel): (ServerId, ChannelId),
        lineup: Lineup,
        fighters: Vec<String>,
        (game, events): (Game, Vec<Event>),
        opening: impl FnOnce(&Screen) -> Card,
    ) -> Result<MatchId> {
        let seat = |((place, (player, _)), fighter): ((u8, &(Person, _)), _)| {
            Seat::new(SeatId(place), player.clone(), fighter)
        };
        let seats: Vec<_> = (0..).zip(&lineup.players).zip(fighters).map(seat).collect();
        let is_apart = lineup.purpose != Purpose::Earnest || lineup.campaign.is_some();
        for Seat { fighter, .. } in &seats {
            for earlier in self.db.superseded(server, channel, fighter, is_apart)? {
                self.seal(earlier, false)?;
            }
        }
        let table = self.db.create_match(server, channel, &lineup, seats)?;
        let mut loaded =
            LoadedMatch { table, step: Step { number: 0, undoable: None, retractor: None, game } };
        self.post(server, channel, opening(&loaded.screen(Viewer::Public)))?;
        let mut news = News { events, ..News::by(Byline::Player) };
        self.play_on(&mut loaded, true, &mut news)?;
        self.record(&mut loaded, &Intent::Start(lineup), &news)?;
        self.wind_clocks(&loaded)?;
        let honours = self.tell_season(&loaded)?;
        self.ring_in(&loaded.table)?;
        self.announce(&mut loaded, &news, Before::default())?;
        loaded.step.game.result().map(|_| self.ring_out(&loaded, &news.events)).transpose()?;
        honours.map(|honours| self.proclaim(honours)).transpose()?;
        Ok(loaded.table.id)
    }

    /// Each seat's votes, in seat order.
    fn votes(&self, poll: &Poll, fighters: &[String]) -> Result<Vec<u32>> {
        let tallies: Vec<_> = poll.terms.fighters.iter().zip(self.db.tallies(poll)?).collect();
        Ok(fighters
            .iter()
            .map(|fighter| {
                tallies.iter().find(|(name, _)| *name == fighter).map_or(0, |(_, tally)| tally.total())
            })
            .collect())
    }
}
