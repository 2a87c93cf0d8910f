//! The audience poll: opening it, voting, adding a tally from elsewhere, and closing it.

use std::time::Duration;

use crate::commands::Options;
use crate::ids::{PollId, UserId};
use crate::store::{Poll, PollTerms};
use crate::table::setup::lineup::named;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result};
use crate::view::{self, Denial};
use crate::{limits, names, when};

const USUAL: Duration = Duration::from_secs(24 * 60 * 60);
const LONGEST: Duration = Duration::from_secs(30 * 24 * 60 * 60);
const MOST_ADDED_VOTES: i64 = 100_000_000;

impl Handler<'_> {
    /// How long a poll is to run: for a length of time, or until a moment.
    pub fn poll_length(&self, typed: &str) -> Result<Duration> {
        if let Some(length) =
            when::hours_or(typed).filter(|length| (Duration::from_secs(1)..=LONGEST).contains(length))
        {
            return Ok(length);
        }
        let closes = self.moment(typed, LONGEST)?.at;
        Ok(Duration::from_millis(closes.0.abs_diff(self.tx.now.0)))
    }

    pub fn open_poll(&mut self, options: &Options) -> Result<Reply> {
        let library = self.library()?;
        let roster = library.fighter_names(None);
        let typed = (1..=limits::SEATS).filter_map(|place| options.text(&format!("fighter{place}")));
        let fighters: Vec<_> = typed.map(|typed| named("fighter", &typed, &roster)).collect::<Result<_>>()?;
        let poll = self.post_poll(fighters, options)?;
        self.tell(view::poll_opened(&poll))
    }

    pub fn post_poll(&self, fighters: Vec<String>, options: &Options) -> Result<Poll> {
        let flag = |name| options.flag(name).unwrap_or(false);
        let terms = PollTerms {
            fighters,
            role: options.role("role"),
            exclude_players: flag("exclude_players"),
            hide_bars: flag("hide_bars"),
        };
        self.create_poll(terms, options.text("duration").map_or(Ok(USUAL), |typed| self.poll_length(&typed))?)
    }

    pub fn create_poll(&self, terms: PollTerms, length: Duration) -> Result<Poll> {
        let fighters = &terms.fighters;
        if let Some((_, twice)) =
            fighters.iter().enumerate().find(|&(place, name)| fighters[..place].contains(name))
        {
            return Err(Denial::ListedTwice(twice.clone()).into());
        }
        if fighters.len() < 2 {
            return Err(Denial::Unreadable.into());
        }
        self.must_be_able_to_post()?;
        let (server, here) = (self.server()?, self.request.channel);
        let channel = self.tx.db.settings(server)?.audience_channel.unwrap_or(here);
        let poll = self.tx.db.create_poll(server, here, channel, self.tx.now + length, terms)?;
        self.tx.show_poster(&poll)?;
        let fighters: Vec<_> = poll.terms.fighters.iter().map(String::as_str).collect();
        self.tx.herald((server, channel), &fighters, &view::voting_is_open(&poll), false)?;
        Ok(poll)
    }

    /// The unused poll that was named by number or by pairing. Unnamed, it is the one that this
    /// channel's match waits for, or else the only one that `fits`.
    pub fn find_poll(&self, typed: Option<&str>, fits: impl Fn(&Poll) -> bool) -> Result<Poll> {
        let mut polls = self.tx.db.unused_polls(self.server()?)?;
        let wanted = match typed {
            Some(_) if polls.is_empty() => return Err(Denial::NoPoll.into()),
            Some(typed) => {
                let spellings = |poll: &Poll| {
                    [view::poll_name(poll), poll.id.0.to_string(), poll.terms.fighters.join(" v ")]
                        .map(|name| (name, poll.id))
                };
                let known: Vec<_> = polls.iter().flat_map(spellings).collect();
                Some(
                    names::find(typed, &known)
                        .map_err(|miss| Denial::NoSuch { what: "unused poll".to_owned(), miss })?,
                )
            }
            None => {
                polls.retain(fits);
                self.tx.db.booking_in(self.request.channel)?.map(|(_, poll)| poll)
            }
        };
        match (polls.iter().position(|poll| Some(poll.id) == wanted), polls.len()) {
            (Some(place), _) => Ok(polls.swap_remove(place)),
            (None, 0) => Err(Denial::NoPoll.into()),
            (None, 1) => Ok(polls.swap_remove(0)),
            (None, _) => Err(Denial::WhichPoll(polls.iter().take(5).map(view::poll_name).collect()).into()),
        }
    }

    fn is_booked_on(&self, poll: &Poll) -> Result<bool> {
        let booking = self.tx.db.booking_for(poll.id)?;
        Ok(booking
            .is_some_and(|booking| booking.lineup.players.iter().any(|(player, _)| player.id == self.user())))
    }

    fn must_be_impartial(&self, poll: &Poll) -> Result<()> {
        if self.is_booked_on(poll)? { Err(Denial::OwnPoll.into()) } else { Ok(()) }
    }

    pub fn vote(&mut self, id: PollId, place: usize) -> Result<Reply> {
        let poll = self
            .tx
            .db
            .poll(id)?
            .filter(|poll| Some(poll.server) == self.request.server)
            .ok_or(Denial::NoPoll)?;
        let fighter = poll.terms.fighters.get(place).ok_or(Denial::Unreadable)?;
        if !poll.open || poll.closes_at <= self.tx.now {
            return Err(Denial::PollClosed.into());
        }
        if let Some(role) = poll.terms.role.filter(|&role| !self.has_role(role)) {
            return Err(Denial::NotInAudience(role).into());
        }
        if poll.terms.exclude_players && self.is_booked_on(&poll)? {
            return Err(Denial::PlayersDoNotVote.into());
        }
        self.tx.db.vote(id, self.user(), place)?;
        if !poll.terms.hide_bars {
            self.tx.show_poster(&poll)?;
        }
        self.tell(view::voted(fighter))
    }

    pub fn tally(&mut self, options: &Options) -> Result<Reply> {
        let (typed, votes) =
            options.text("fighter").zip(options.number("votes")).ok_or(Denial::Unreadable)?;
        let on_ballot = |poll: &Poll| {
            named(
                "fighter on that ballot",
                &typed,
                &poll.terms.fighters.iter().map(String::as_str).collect::<Vec<_>>(),
            )
        };
        let poll = self.find_poll(options.text("poll").as_deref(), |poll| on_ballot(poll).is_ok())?;
        self.must_be_impartial(&poll)?;
        let fighter = on_ballot(&poll)?;
        let place = poll.terms.fighters.iter().position(|name| *name == fighter).unwrap_or_default();

        let added = i64::from(self.tx.db.tallies(&poll)?[place].added);
        let (least, most) = (-added, MOST_ADDED_VOTES - added);
        if !(least..=most).contains(&votes) {
            return Err(Denial::NotInRange { what: "votes".to_owned(), least, most }.into());
        }
        self.tx.db.set_added_votes(poll.id, place, (added + votes) as u32)?;
        self.tx.post(poll.server, poll.channel, view::tallied(&poll, self.user(), &fighter, votes))?;
        self.tx.show_poster(&poll)?;
        self.done_aside()
    }

    pub fn close_poll(&mut self, options: &Options) -> Result<Reply> {
        let poll = self.find_poll(options.text("poll").as_deref(), |poll| poll.open)?;
        if !poll.open {
            return Err(Denial::PollClosed.into());
        }
        self.must_be_impartial(&poll)?;
        self.tx.close_poll(poll, Some(self.user()))?;
        self.done_aside()
    }
}

impl Transaction<'_> {
    /// Also starts the match that was waiting for it.
    pub fn close_poll(&mut self, poll: Poll, by: Option<UserId>) -> Result<()> {
        let poll = Poll { open: false, ..poll };
        self.db.close_poll(poll.id)?;
        self.show_poster(&poll)?;
        self.post(poll.server, poll.channel, view::poll_closed(&poll, &self.db.tallies(&poll)?, by))?;
        self.db.booking_for(poll.id)?.map_or(Ok(()), |booking| self.begin_booked(booking.channel))
    }
}
