//! Erasing what is kept about a person or a server. `docs/hosting.md` says what that is.

use std::time::Duration;

use crate::address::Erasure;
use crate::ids::{MatchId, Person, ServerId, Time, UserId};
use crate::rules::dice::Dice;
use crate::store::{Lineup, PastStep};
use crate::table::play::loaded::Intent;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Request, Result, Table};
use crate::view::{self, Byline, Denial, Erased};

/// How often to try to empty the log, and how far apart. The bot's own readers are gone by then.
const TRIES: (u32, Duration) = (10, Duration::from_millis(50));

/// Each match is a transaction of its own, so that other servers play on meanwhile. One that is cut short can be done again.
impl Table {
    pub(in crate::table) fn erase(
        &self,
        request: &Request,
        erasure: Erasure,
        dice: &mut dyn Dice,
    ) -> Result<Reply> {
        self.peek(request, |handler| handler.warn_of_erasure(erasure))?;
        let erased = match (erasure, request.server) {
            (Erasure::Server, Some(server)) => self.forget_server(server)?,
            _ => self.forget_person(request.member.person.id, request.at, dice)?,
        };
        Ok(Reply::Private(view::erased(erased)))
    }

    pub fn forget_server(&self, server: ServerId) -> Result<Erased> {
        self.store.write_unsynced(|db| db.erase_posts(server))?;
        let matches = self.store.read(|db| db.matches_on(server))?;
        matches.iter().try_for_each(|&id| self.store.write_unsynced(|db| db.erase_match(id)))?;
        let found = self.store.write(|db| db.note_erasure().and(db.erase_server(server)))?;
        self.wiped(found || !matches.is_empty())
    }

    pub fn forget_person(&self, user: UserId, now: Time, dice: &mut dyn Dice) -> Result<Erased> {
        let mut found = self.write(|db| self.transaction(db, dice, now, None).unbook(user))?;
        for id in self.store.read(|db| db.matches_with(user))? {
            found |= self.write(|db| self.transaction(db, dice, now, None).forget_in(id, user))?;
        }
        found |= self.write(|db| {
            db.note_erasure()?;
            Ok(self.transaction(db, dice, now, None).forget_in_seasons(user)? | db.erase_member(user)?)
        })?;
        self.wiped(found)
    }

    fn wiped(&self, found: bool) -> Result<Erased> {
        for _ in 0..TRIES.0 {
            if self.store.wipe_log()? {
                return Ok(if found { Erased::Wholly } else { Erased::Nothing });
            }
            std::thread::sleep(TRIES.1);
        }
        Ok(Erased::ButForTheLog)
    }
}

impl Handler<'_> {
    pub fn warn_of_erasure(&self, erasure: Erasure) -> Result<Reply> {
        if erasure == Erasure::Server && !self.server().map(|_| self.request.member.manages_server)? {
            return Err(Denial::NotServerManager.into());
        }
        self.tell(view::erasure_warning(erasure))
    }
}

impl Transaction<'_> {
    fn unbook(&mut self, user: UserId) -> Result<bool> {
        let mut found = false;
        for mut booking in self.db.bookings_with(user)? {
            if replace_in(&mut booking.lineup, user, &Person::computer()) {
                found = true;
                match booking.lineup.engagement {
                    Some(_) => self.db.rebook(booking.id, &booking.lineup)?,
                    None => self.db.drop_booking(booking.id)?,
                }
            }
        }
        Ok(found)
    }

    /// The match goes on, with the computer in their seat. Their words go first, so that nothing that is then posted repeats them.
    fn forget_in(&mut self, id: MatchId, user: UserId) -> Result<bool> {
        let Some(table) = self.db.find_match(id)? else { return Ok(false) };
        let seat = table.seat_of(user);
        let mut found = table.referee == Some(user) || seat.is_some();
        for PastStep::<Intent, Byline> { number, mut intent, mut byline, .. } in self.db.steps_from(id, 0)? {
            if intent.forget(user) | forget_byline(&mut byline, user) {
                found = true;
                self.db.rewrite_step(id, number, &intent, &byline)?;
            }
        }
        self.db.erase_from_match(id, user)?;
        match seat.zip(self.db.find_match(id)?) {
            Some(_) if table.finished => self.seal(id, false)?,
            Some((seat, table)) => {
                let (mut loaded, with) = (self.load(table)?, Person::computer());
                self.perform(&mut loaded, &Intent::Replace { seat, with }, Byline::Player)?;
            }
            None if table.referee == Some(user) && !table.finished => self.call_for_a_gm(id)?,
            None => {}
        }
        Ok(found)
    }

    /// Asks again whatever was for the referee alone.
    fn call_for_a_gm(&mut self, id: MatchId) -> Result<()> {
        let Some(table) = self.db.find_match(id)? else { return Ok(()) };
        let mut loaded = self.load(table)?;
        let mut waits = loaded.step.game.waits();
        waits.retain(|wait| !loaded.table.wants_a_gm(&wait.respondents));
        self.ask_again(&mut loaded, waits.iter().map(|wait| wait.id).collect())
    }
}

/// Whether they were in it.
fn replace_in(lineup: &mut Lineup, user: UserId, with: &Person) -> bool {
    let seats = lineup
        .players
        .iter_mut()
        .filter(|(player, _)| player.id == user)
        .map(|(player, _)| *player = with.clone());
    (seats.count() > 0) | lineup.referee.take_if(|referee| *referee == user).is_some()
}

impl Intent {
    /// Whether that changed it.
    fn forget(&mut self, user: UserId) -> bool {
        match self {
            Self::Start(lineup) => return replace_in(lineup, user, &Person::forgotten()),
            Self::Replace { with, .. } if with.id == user => *with = Person::forgotten(),
            Self::Narrate { by, .. } if by.id == user => *self = Self::Resume,
            Self::Quote(message) if message.author.id == user => *self = Self::Resume,
            _ => return false,
        }
        true
    }
}

fn forget_byline(byline: &mut Byline, user: UserId) -> bool {
    let named = match byline {
        Byline::Gm { gm, consent } => vec![Some(gm), consent.as_mut()],
        Byline::Proxy { gm: by, .. } | Byline::Opponent(by) => vec![Some(by)],
        Byline::Player | Byline::Deadline => Vec::new(),
    };
    named
        .into_iter()
        .flatten()
        .filter(|named| **named == user)
        .map(|named| *named = UserId::FORGOTTEN)
        .count()
        > 0
}
