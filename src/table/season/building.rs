//! A milestone that is spent in the builder. Its blueprint holds the address of the choice so far.

use super::Tournament;
use crate::address::{Address, Advance};
use crate::content::{Character, Subject};
use crate::ids::UserId;
use crate::rules::career::{Built, Change};
use crate::season::EntrantId;
use crate::table::Result;
use crate::table::transaction::Handler;
use crate::view::{self, Card, Denial};

fn choice_at(address: &str) -> Result<Advance> {
    if let Ok(Address::Advance(advance)) = address.parse() {
        Ok(advance)
    } else {
        Err(Denial::Unreadable.into())
    }
}

impl Handler<'_> {
    pub fn to_build(&self, advance: Advance) -> Result<(Subject, String)> {
        self.advancing(&advance)?;
        let (subject, choice) = view::career::to_build(&advance.choice).ok_or(Denial::Unreadable)?;
        Ok((subject, Advance { choice, ..advance }.to_string()))
    }

    /// The fighter as they are now.
    pub fn growing(&self, address: &str) -> Result<Character> {
        let advance = choice_at(address)?;
        let tournament = self.own_season(advance.season)?;
        Ok(Character::of(&self.tx.career(&tournament, tournament.known(advance.entrant)?)?.seen(true)))
    }

    fn growth(&self, address: &str, built: &Built) -> Result<(Tournament, EntrantId, Change)> {
        let advance = choice_at(address)?;
        let (tournament, id) = self.advancing(&advance)?;
        let career = self.tx.career(&tournament, id)?;
        let planned = career.plan_with(&advance.choice, Some(built));
        let planned =
            planned.map_err(|refusal| Denial::Rules(view::career::refusal(&career.seen(false), &refusal)))?;
        Ok((tournament, id, planned.map_err(|_| Denial::Unreadable)?))
    }

    /// The fighter as they would be.
    pub fn grown(&self, address: &str, built: &Built) -> Result<Character> {
        let (tournament, id, change) = self.growth(address, built)?;
        let mut career = self.tx.career(&tournament, id)?;
        career.make(&change);
        Ok(Character::of(&career.seen(true)))
    }

    pub fn grow(&mut self, address: &str, built: &Built, by: UserId) -> Result<Card> {
        let (mut tournament, id, change) = self.growth(address, built)?;
        self.make_change(&mut tournament, id, change, by)
    }
}
