//! Who may do what, and what each of them may see.

use super::Result;
use super::play::loaded::LoadedMatch;
use super::transaction::Handler;
use crate::address::Hand;
use crate::commands::{Options, Value};
use crate::ids::{MatchId, Person, ServerId, UserId};
use crate::rules::{Actor, Respondent, SeatId, Viewer};
use crate::view::Denial;

/// What someone is at one match. A GM who is playing counts as a player for what they may see.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    pub seat: Option<SeatId>,
    pub is_gm: bool,
}

impl Standing {
    pub fn actor(self) -> Option<Actor> {
        self.seat.map(Actor::Seat).or(self.is_gm.then_some(Actor::Gm))
    }

    pub fn respondent(self) -> Option<Respondent> {
        self.seat.map(Respondent::Seat).or(self.is_gm.then_some(Respondent::Referee))
    }

    pub fn viewer(self) -> Viewer {
        self.seat.map_or(if self.is_gm { Viewer::Gm } else { Viewer::Public }, Viewer::Seat)
    }
}

impl Handler<'_> {
    pub fn user(&self) -> UserId {
        self.request.member.person.id
    }

    pub fn server(&self) -> Result<ServerId> {
        Ok(self.request.server.ok_or(Denial::NotInAServer)?)
    }

    pub fn is_server_gm(&self) -> Result<bool> {
        let member = &self.request.member;
        let role = self.tx.db.settings(self.server()?)?.gm_role;
        Ok(member.manages_server || role.is_some_and(|role| self.has_role(role)))
    }

    /// The role that everyone has bears the server's own id, and is never listed.
    pub fn has_role(&self, role: crate::ids::RoleId) -> bool {
        self.request.member.roles.contains(&role)
            || self.request.server.is_some_and(|server| server.0 == role.0)
    }

    pub fn must_be_server_gm(&self) -> Result<()> {
        if self.is_server_gm()? { Ok(()) } else { Err(self.not_gm()?.into()) }
    }

    /// A GM who is in no match and no season, and so may know any secret.
    pub fn is_impartial(&self) -> Result<bool> {
        let season = self.tx.db.latest_season(self.server()?)?.filter(|saved| !saved.is_ended);
        let is_signed_up =
            season.is_some_and(|saved| saved.season.players.iter().any(|player| player.id == self.user()));
        Ok(self.is_server_gm()?
            && !is_signed_up
            && self.tx.db.fighters_in_hand(self.server()?, self.user())?.is_empty())
    }

    /// A referee who was named by a GM has a GM's powers over that match, and no others.
    pub fn must_be_gm_here(&self) -> Result<()> {
        let here = self.tx.db.latest_match(self.request.channel)?.filter(|found| !found.sealed);
        if here.is_some_and(|found| found.referee == Some(self.user())) {
            Ok(())
        } else {
            self.must_be_server_gm()
        }
    }

    fn not_gm(&self) -> Result<Denial> {
        Ok(Denial::NotGm(self.tx.db.settings(self.server()?)?.gm_role))
    }

    pub fn standing(&self, loaded: &LoadedMatch) -> Result<Standing> {
        let is_gm = loaded.table.referee == Some(self.user()) || self.is_server_gm()?;
        Ok(Standing { seat: loaded.table.seat_of(self.user()), is_gm })
    }

    /// Whom a button of this hand makes its presser.
    pub fn actor(&self, loaded: &LoadedMatch, standing: Standing, hand: Hand) -> Result<Actor> {
        let owner = |seat| {
            loaded.table.seat(seat).map_or(Denial::Unreadable, |seat| Denial::NotYours(seat.player.id))
        };
        Ok(match hand {
            Hand::Anyone => standing.actor().ok_or(Denial::NotSeated)?,
            Hand::Seat(seat) if standing.seat == Some(seat) => Actor::Seat(seat),
            Hand::Seat(seat) => return Err(owner(seat).into()),
            Hand::Proxy(_) | Hand::Gm if !standing.is_gm => return Err(self.not_gm()?.into()),
            Hand::Proxy(_) if standing.seat.is_some() => return Err(Denial::SeatedGm.into()),
            Hand::Proxy(seat) => Actor::Seat(seat),
            Hand::Gm => Actor::Gm,
        })
    }

    /// Play is refused where its news could not be posted, so that nothing happens unseen.
    pub fn must_be_able_to_post(&self) -> Result<()> {
        if self.request.lacks.is_empty() {
            Ok(())
        } else {
            Err(Denial::Lacks(self.request.lacks.clone()).into())
        }
    }

    /// The channel's latest match.
    pub fn match_here(&self) -> Result<LoadedMatch> {
        self.server()?;
        let latest = self
            .tx
            .db
            .latest_match(self.request.channel)?
            .filter(|found| Some(found.server) == self.request.server);
        if latest.as_ref().is_none_or(|found| found.sealed)
            && self.tx.db.booking_in(self.request.channel)?.is_some()
        {
            return Err(Denial::MatchBooked.into());
        }
        self.tx.load(latest.ok_or(Denial::NoMatch)?)
    }

    /// The match that a button names, which must be one of this channel's.
    pub fn load_match(&self, id: MatchId) -> Result<LoadedMatch> {
        let is_here = |found: &crate::store::Match| {
            Some(found.server) == self.request.server && found.channel == self.request.channel
        };
        self.tx.load(self.tx.db.find_match(id)?.filter(is_here).ok_or(Denial::NoMatch)?)
    }
}

/// A user option, which must be a person.
pub fn person(options: &Options, name: &str) -> Result<Option<Person>> {
    match options.get(name) {
        Some(Value::User { person, is_bot: true }) => Err(Denial::IsBot(person.id).into()),
        Some(Value::User { person, .. }) => Ok(Some(person.clone())),
        _ => Ok(None),
    }
}
