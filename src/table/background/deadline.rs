//! A question that goes unanswered: the nudge, the deadline, and what the table may do about someone who
//! keeps missing them.

use crate::address::Remedy;
use crate::ids::{MatchId, Person, UserId};
use crate::rules::{Actor, Overdue, SeatId, Viewer, Wait, WaitId};
use crate::store::{Ask, Match, Timer};
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::play::unattended::MORE_TO_PLAY;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result};
use crate::view::{Byline, Denial};

/// After this many in a row, a forfeit or a replacement is offered.
pub const MOST_MISSES: u32 = 3;

impl Transaction<'_> {
    /// Starts a timer for each new question, and stops those of the ones that are gone.
    pub fn wind_clocks(&self, loaded: &LoadedMatch) -> Result<()> {
        let (table, mut waits) = (&loaded.table, loaded.step.game.waits());
        waits.retain(|wait| wait.overdue != Overdue::Never);
        for (id, _) in self.db.timers(table.id)?.into_iter().filter(|&(id, _)| id != MORE_TO_PLAY) {
            match waits.iter().position(|wait| wait.id == id) {
                Some(place) => _ = waits.swap_remove(place),
                None => self.db.drop_timer(table.id, id)?,
            }
        }
        Ok(waits
            .iter()
            .try_for_each(|wait| self.db.set_timer(table.id, wait.id, table.pace.timer(self.now)))?)
    }

    pub fn meet_timer(&mut self, game: MatchId, id: WaitId) -> Result<()> {
        let timer =
            self.db.timers(game)?.into_iter().find(|&(other, timer)| other == id && timer.due <= self.now);
        let (Some((_, Timer { since, .. })), Some(table)) = (timer, self.db.find_match(game)?) else {
            return Ok(());
        };
        self.db.drop_timer(game, id)?;
        let mut loaded = self.load(table)?;
        if id == MORE_TO_PLAY && self.can_play_on(&loaded)? {
            return self.perform(&mut loaded, &Intent::Resume, Byline::Player);
        }
        let Some(wait) = loaded.wait(id) else { return Ok(()) };
        let (pace, mut present) = (loaded.table.pace, Vec::new());
        for user in loaded.table.people(&wait.respondents) {
            let preferences = self.db.preferences(loaded.table.server, user)?;
            match preferences.back(self.now) {
                Some(back) if matches!(wait.overdue, Overdue::Defaults(..)) => {
                    return Ok(self.db.set_timer(game, id, pace.timer(back))?);
                }
                None if !preferences.is_muted => present.push(user),
                _ => {}
            }
        }
        let deadline = since + pace.deadline;
        if self.now < deadline {
            self.db.set_timer(game, id, Timer { since, due: deadline })?;
            return if present.is_empty() {
                Ok(())
            } else {
                self.remind(&mut loaded, &wait, present, deadline)
            };
        }
        match wait.overdue.clone() {
            Overdue::Lapses(choice) => {
                self.perform(&mut loaded, &Intent::Play { actor: Actor::Clock, choice }, Byline::Deadline)
            }
            Overdue::Defaults(seat, _) => self.miss(&mut loaded, &wait, seat),
            Overdue::Waits | Overdue::Never => Ok(()),
        }
    }

    /// Once everyone has stopped answering the clock stops too, so that a dead table is left in peace.
    fn miss(&mut self, loaded: &mut LoadedMatch, wait: &Wait, seat: SeatId) -> Result<()> {
        self.change_seat(loaded, seat, |seat| seat.misses += 1)?;
        let (table, pace) = (&loaded.table, loaded.table.pace);
        let (misses, judges) = (table.seat(seat).map_or(0, |seat| seat.misses), judges(table, seat));
        if judges.is_empty() && misses >= MOST_MISSES {
            return self.forfeit(loaded, seat, Byline::Deadline);
        }
        let is_dead = table.players().all(|seat| seat.misses > MOST_MISSES);
        let plays_default = (pace.plays_default || judges.is_empty()) && !is_dead;
        if plays_default {
            self.perform(loaded, &Intent::Default(wait.id), Byline::Deadline)?;
        } else if misses < MOST_MISSES {
            self.db.set_timer(
                loaded.table.id,
                wait.id,
                Timer { since: self.now, due: self.now + pace.deadline },
            )?;
        }
        if loaded.table.finished || plays_default && misses != MOST_MISSES {
            return Ok(());
        }
        let default = (!plays_default).then_some(Remedy::Default(wait.id));
        let last_resorts = [Remedy::Forfeit, Remedy::Computer].into_iter().filter(|_| misses >= MOST_MISSES);
        let remedies: Vec<_> = default.into_iter().chain(last_resorts).collect();
        let ask = Ask::Overdue(seat, default.map(|_| wait.id));
        self.post_notice(loaded, ask, loaded.screen(Viewer::Public).overdue(seat, judges, &remedies))
    }

    pub fn forfeit(&mut self, loaded: &mut LoadedMatch, seat: SeatId, byline: Byline) -> Result<()> {
        let choice = loaded.step.game.forfeit(seat).ok_or(Denial::Unreadable)?;
        self.perform(loaded, &Intent::Play { actor: Actor::Clock, choice }, byline)
    }
}

/// Who is told that a seat is overdue: the referee, or with none, the other players.
fn judges(table: &Match, absent: SeatId) -> Vec<UserId> {
    let others = || table.players().filter(|seat| seat.id != absent).map(|seat| seat.player.id).collect();
    table.referee.map_or_else(others, |referee| vec![referee])
}

impl Handler<'_> {
    pub fn remedy_absence(&mut self, game: MatchId, seat: SeatId, remedy: Remedy) -> Result<Reply> {
        let (mut loaded, user) = (self.load_match(game)?, self.user());
        let standing = self.standing(&loaded)?;
        let byline = match standing.seat {
            None if standing.is_gm => Byline::Gm { gm: user, consent: None },
            _ if judges(&loaded.table, seat).contains(&user) => Byline::Opponent(user),
            _ => return Err(Denial::NotTheJudge.into()),
        };
        self.must_be_able_to_post()?;
        let misses = loaded.table.seat(seat).map_or(0, |seat| seat.misses);
        let is_theirs = |id| {
            loaded
                .wait(id)
                .is_some_and(|wait| matches!(wait.overdue, Overdue::Defaults(other, _) if other == seat))
        };
        match remedy {
            Remedy::Default(wait) if misses > 0 && is_theirs(wait) => {
                self.tx.perform(&mut loaded, &Intent::Default(wait), byline)?
            }
            Remedy::Forfeit if misses >= MOST_MISSES => self.tx.forfeit(&mut loaded, seat, byline)?,
            Remedy::Computer if misses >= MOST_MISSES => {
                self.tx.perform(&mut loaded, &Intent::Replace { seat, with: Person::computer() }, byline)?;
            }
            _ => return Err(Denial::NotOverdue.into()),
        }
        self.done()
    }
}
