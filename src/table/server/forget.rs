//! Erasing what is kept about a person or a server. `docs/hosting.md` says what that is.

use crate::address::Erasure;
use crate::ids::{Person, ServerId, Time, UserId};
use crate::rules::dice::Dice;
use crate::store::{Lineup, Match, PastStep};
use crate::table::play::loaded::Intent;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result, Table};
use crate::view::{self, Byline, Denial};

impl Table {
    /// Whether there was anything to erase.
    pub fn forget_server(&self, server: ServerId) -> Result<bool> {
        self.store.write(|db| Ok(db.erase_server(server)?)).and_then(|found| self.wiped(found))
    }

    pub fn forget_person(&self, user: UserId, now: Time, dice: &mut dyn Dice) -> Result<bool> {
        self.store
            .write(|db| self.transaction(db, dice, now, None).forget(user))
            .and_then(|found| self.wiped(found))
    }

    fn wiped(&self, found: bool) -> Result<bool> {
        Ok(self.store.wipe_log().map(|()| found)?)
    }
}

impl Handler<'_> {
    pub fn forget(&mut self, erasure: Erasure, is_confirmed: bool) -> Result<Reply> {
        if erasure == Erasure::Server && !self.server().map(|_| self.request.member.manages_server)? {
            return Err(Denial::NotServerManager.into());
        }
        if !is_confirmed {
            return self.tell(view::erasure_warning(erasure));
        }
        // Any step that this takes must not be put down to them.
        self.tx.author = None;
        match erasure {
            Erasure::Person => self.tx.forget(self.user())?,
            Erasure::Server => self.tx.db.erase_server(self.server()?)?,
        };
        self.tell(view::erased())
    }
}

impl Transaction<'_> {
    /// Other people's matches go on: the computer takes any seat that they leave.
    fn forget(&mut self, user: UserId) -> Result<bool> {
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
        for table in self.db.matches_with(user)? {
            found |= self.forget_in(table, user)?;
        }
        Ok(found | self.forget_in_seasons(user)? | self.db.erase_member(user)?)
    }

    /// Their words go first, so that nothing that is then posted repeats them.
    fn forget_in(&mut self, table: Match, user: UserId) -> Result<bool> {
        let (id, seat) = (table.id, table.seat_of(user));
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
            None => {}
        }
        Ok(found)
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
