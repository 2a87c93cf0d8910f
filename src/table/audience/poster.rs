//! Gathering what a poll's poster shows. That is done as it goes out, so that a vote costs no more than its row.

use crate::content::{DEFAULT_RULESET, Library};
use crate::ids::ServerId;
use crate::rules::support::Round;
use crate::store::{Poll, Posting};
use crate::table::Result;
use crate::table::background::queued::Queued;
use crate::table::transaction::Transaction;
use crate::view::{Card, Contender, Poster, round_name};

/// Outside a season, a record goes back this many matches.
const RECORD: u32 = 20;

/// The match that a poll is about.
pub struct Bill {
    /// Its round, and what it is called, once those are known.
    pub fixture: Option<(Round, String)>,
    pub game: String,
    pub contenders: Vec<Contender>,
}

impl Transaction<'_> {
    pub fn show_poster(&self, poll: &Poll) -> Result<()> {
        let live = Some(format!("poll:{}", poll.id.0));
        let to = Posting { origin: poll.origin, live, ..Posting::plain(poll.server, poll.channel) };
        self.keep_current(&to, Queued::Poster(poll.id))
    }

    pub fn poster(&self, poll: &Poll) -> Result<Card> {
        let library = self.libraries.library(self.db, poll.server)?;
        let Bill { fixture, game, contenders } =
            self.billed_in_a_season(poll)?.map_or_else(|| self.billed_from_the_roster(poll, &library), Ok)?;
        let (round, billing) = fixture.unzip();
        let pool = library.support_pool(&game, round.unwrap_or(Round::FIRST), true).unwrap_or(0);
        Ok(Poster { poll, tallies: self.db.tallies(poll)?, contenders, billing, pool }.card())
    }

    fn billed_from_the_roster(&self, poll: &Poll, library: &Library) -> Result<Bill> {
        let (lineup, names) = (self.db.booking_for(poll.id)?.map(|it| it.lineup), &poll.terms.fighters);
        let own = names.iter().find_map(|name| Some(library.fighter(name).ok()?.ruleset.as_str()));
        let contender = |name: &String| {
            let character = library.fighter(name).ok().map(|fighter| (*fighter.content).clone());
            Ok(Contender::of_the_roster(character, &self.results_of(poll.server, name)?))
        };
        Ok(Bill {
            fixture: lineup.as_ref().map(|it| (it.round, round_name(it.round))),
            game: lineup.map_or_else(|| own.unwrap_or(DEFAULT_RULESET).to_owned(), |it| it.ruleset),
            contenders: names.iter().map(contender).collect::<Result<_>>()?,
        })
    }

    /// Whether they won, for each of their latest matches that had a winner. One that cannot be read is left out.
    fn results_of(&self, server: ServerId, fighter: &str) -> Result<Vec<bool>> {
        let result = |table: crate::store::Match| {
            let (game, own) = (
                self.db.last_step(table.id).ok()?.game,
                table.seats.iter().find(|it| it.fighter == fighter)?,
            );
            Some(!game.are_rivals(game.winning_seat()?, own.id))
        };
        Ok(self.db.matches_fought_by(server, fighter, RECORD)?.into_iter().filter_map(result).collect())
    }
}
