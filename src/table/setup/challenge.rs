//! A duel that is arranged with no GM: between two people, or against the computer.

use crate::table::access::person;
use crate::table::transaction::Handler;

use crate::commands::Options;
use crate::ids::{BookingId, Person, UserId};
use crate::rules::Primer;
use crate::store::{Awaits, Booking, Lineup, Pace, Purpose};
use crate::table::{Reply, Result};
use crate::view::{self, Card, Denial};

impl Handler<'_> {
    pub fn challenge(&mut self, options: &Options) -> Result<Reply> {
        let (server, channel) = (self.server()?, self.request.channel);
        self.must_be_able_to_post()?;
        let opponent = person(options, "opponent")?.ok_or(Denial::Unreadable)?;
        let lineup = self.lineup(
            options,
            vec![(self.request.member.person.clone(), options.text("fighter")), (opponent, None)],
            None,
        )?;
        self.must_have_room_for(&lineup)?;
        if lineup.players.iter().any(|(player, _)| player.id == UserId::COMPUTER) {
            return self.begin_practice(lineup, None);
        }
        let id = self.tx.db.book(server, channel, (Awaits::Player, None), &lineup)?;
        self.tx.post(
            server,
            channel,
            view::challenge(id, &lineup, &self.repertoire(&lineup.ruleset)?.fighter_names(None)),
        )?;
        self.done_aside()
    }

    pub fn practise(&mut self, options: &Options) -> Result<Reply> {
        self.must_be_able_to_post()?;
        let players = vec![
            (self.request.member.person.clone(), options.text("fighter")),
            (Person::computer(), options.text("opponent")),
        ];
        self.begin_practice(self.lineup(options, players, None)?, options.flag("lessons"))
    }

    /// Nobody is kept waiting by it, so there are no nudges.
    fn begin_practice(&mut self, mut lineup: Lineup, with_lessons: Option<bool>) -> Result<Reply> {
        let (server, user) = (self.server()?, self.user());
        let preferences = self.tx.db.preferences(server, user)?;

        let purpose = match with_lessons.unwrap_or(!preferences.has_practised) {
            true if lineup.players[1].1.is_none() => {
                self.deal_a_primer(&mut lineup)?;
                Purpose::Primer
            }
            true => Purpose::Lesson,
            false => Purpose::Practice,
        };
        let pace = Pace { nudge: None, plays_default: true, ..lineup.pace };
        self.tx.arrange(server, self.request.channel, Lineup { purpose, pace, ..lineup }, None)?;
        self.done_aside()
    }

    /// Whatever the learner has left to chance is what the game names for a first match.
    fn deal_a_primer(&self, lineup: &mut Lineup) -> Result<()> {
        let (library, rules) =
            (self.repertoire(&lineup.ruleset)?, self.library()?.games.rules(&lineup.ruleset)?);
        let Some(Primer { fighter, opponent, arena }) = rules.primer() else { return Ok(()) };
        let mut simple = [fighter, opponent]
            .into_iter()
            .filter(|name| library.fighter_names(None).contains(&name.as_str()));
        let own = lineup.players[0].1.clone().or_else(|| simple.next().cloned());
        lineup.players[1].1 = simple.rfind(|name| Some(*name) != own.as_ref()).cloned();
        lineup.players[0].1 = own;
        lineup.arena = lineup
            .arena
            .take()
            .or(arena.clone().filter(|name| library.arena_names().contains(&name.as_str())));
        Ok(())
    }

    fn challenge_here(&self, id: BookingId) -> Result<Booking> {
        let found = self.tx.db.challenge(id, self.request.channel)?;
        Ok(found
            .filter(|booking| Some(booking.server) == self.request.server)
            .ok_or(Denial::ChallengeGone)?)
    }

    /// Takes the challenge off the table, if it is this user's to answer. Its maker may only call it off.
    fn take_challenge(&self, id: BookingId, accepting: bool) -> Result<Booking> {
        let booking = self.challenge_here(id)?;
        let [(maker, _), (challenged, _)] = &booking.lineup.players[..] else {
            return Err(Denial::Unreadable.into());
        };
        if challenged.id != self.user() && (accepting || maker.id != self.user()) {
            return Err(Denial::NotYours(challenged.id).into());
        }
        self.must_be_able_to_post()?;
        self.tx.db.drop_booking(id)?;
        Ok(booking)
    }

    pub fn accept(&mut self, id: BookingId, fighter: &str) -> Result<Reply> {
        let Booking { server, channel, mut lineup, .. } = self.take_challenge(id, true)?;
        if !fighter.is_empty() {
            lineup.players[1].1 = Some(self.fighter_of(&lineup.ruleset, fighter)?);
        }
        self.tx.arrange(server, channel, lineup, None)?;
        self.done()
    }

    pub fn more_fighters(&self, id: BookingId, page: usize) -> Result<Reply> {
        let booking = self.challenge_here(id)?;
        let rows =
            view::fighter_menus(id, &self.repertoire(&booking.lineup.ruleset)?.fighter_names(None), page);
        self.tell(Card { rows, ..Card::note("More fighters:") })
    }

    pub fn decline(&mut self, id: BookingId) -> Result<Reply> {
        let booking = self.take_challenge(id, false)?;
        self.tx.post(booking.server, booking.channel, view::declined(self.user()))?;
        self.done()
    }
}
