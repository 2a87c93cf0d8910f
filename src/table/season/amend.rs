//! A GM's changes to how a season has gone, and ending it. Whatever would throw play away is shown first.

use super::Tournament;
use crate::commands::Options;
use crate::rules::Actor;
use crate::season::{Amendment, Departure, EntrantId, State, Tie};
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{Byline, Denial, SeasonDenial};

pub const DEPARTURES: [(&str, Option<Departure>); 3] = [
    ("Withdrawn", Some(Departure::Withdrawn)),
    ("Disqualified", Some(Departure::Disqualified)),
    ("Back in", None),
];

impl Tournament {
    /// A button may have been made before anything else changed, or by hand.
    fn vet(&self, amendment: Amendment) -> Result<()> {
        self.must_be_drawn(true)?;
        let (number, named) = match amendment {
            Amendment::Depart(id, _) => return self.known(id).map(drop),
            Amendment::Result { number, winner, .. } => (number, Some(winner)),
            Amendment::Forfeit { number, by } => (number, by),
        };
        let tie = self.tie(&number.to_string())?;
        if tie.state == State::Waiting {
            return Err(SeasonDenial::waiting(tie).into());
        }
        match (named.filter(|id| !tie.fighters().contains(id)), amendment) {
            (Some(id), _) => {
                Err(SeasonDenial::NotIn(self.season().entrant(self.known(id)?).name.clone(), number).into())
            }
            _ if tie.fighters().len() < 2 => Err(SeasonDenial::Bye(number).into()),
            (_, Amendment::Result { scene, .. }) if scene > latest_scene(tie) => Err(Denial::NotInRange {
                what: "scene".to_owned(),
                least: 1,
                most: i64::from(latest_scene(tie)) + 1,
            }
            .into()),
            _ => Ok(()),
        }
    }
}

fn latest_scene(tie: &Tie) -> u8 {
    (tie.scenes.len() as u8).saturating_sub(tie.is_decided().into())
}

impl Handler<'_> {
    pub(super) fn enter_result(&mut self, tournament: Tournament, options: &Options) -> Result<Reply> {
        tournament.must_be_drawn(true)?;
        let (tie, winner) = (
            tournament.tie(&options.text("match").unwrap_or_default())?,
            tournament.entrant(&options.text("winner").unwrap_or_default())?,
        );
        let scene = options
            .number("scene")
            .map_or(latest_scene(tie), |scene| u8::try_from(scene.saturating_sub(1)).unwrap_or(u8::MAX));
        let amendment = Amendment::Result { number: tie.number(), scene, winner };
        self.amend(tournament, amendment, None)
    }

    pub(super) fn enter_forfeit(&mut self, tournament: Tournament, options: &Options) -> Result<Reply> {
        tournament.must_be_drawn(true)?;
        let (number, by) = (
            tournament.tie(&options.text("match").unwrap_or_default())?.number(),
            tournament.option(options, "fighter")?,
        );
        if by.is_some() == (options.flag("everyone") == Some(true)) {
            return Err(SeasonDenial::WhoForfeits.into());
        }
        self.amend(tournament, Amendment::Forfeit { number, by }, None)
    }

    pub(super) fn withdraw(&mut self, tournament: Tournament, options: &Options) -> Result<Reply> {
        let typed = options.text("as").unwrap_or_else(|| DEPARTURES[0].0.to_owned());
        let word = named("way to leave", &typed, &DEPARTURES.map(|(word, _)| word))?;
        let departure =
            DEPARTURES.into_iter().find(|&(other, _)| other == word).and_then(|(_, departure)| departure);
        let amendment = Amendment::Depart(tournament.fighter(options)?, departure);
        self.amend(tournament, amendment, None)
    }

    /// `confirmed` is the revision whose preview the GM has seen.
    pub(super) fn amend(
        &mut self,
        mut tournament: Tournament,
        amendment: Amendment,
        confirmed: Option<u32>,
    ) -> Result<Reply> {
        self.must_be_server_gm()?;
        tournament.vet(amendment)?;
        match amendment {
            Amendment::Forfeit { number, by: Some(id) }
                if self.walk_out(&mut tournament, id, Some(number))? =>
            {
                return self.done_aside();
            }
            Amendment::Depart(id, Some(_)) => _ = self.walk_out(&mut tournament, id, None)?,
            _ => {}
        }
        let before = tournament.progress.clone();
        let departures: Vec<_> =
            tournament.season().entrants.iter().map(|entrant| entrant.departure).collect();
        tournament.saved.season.amend(amendment);
        let fallout = self.tx.fallout(&mut tournament)?;
        if tournament.progress == before
            && tournament.season().entrants.iter().map(|entrant| entrant.departure).eq(departures)
        {
            return Err(SeasonDenial::NoChange.into());
        }
        if fallout.has_a_seat_for(self.user()) {
            return Err(SeasonDenial::Seated.into());
        }
        if fallout.is_grave() && confirmed != Some(tournament.saved.revision) {
            return self.tell(tournament.view().preview(amendment, &fallout.losses()));
        }
        self.tx.post(
            tournament.saved.server,
            tournament.saved.channel,
            tournament.view().amended(self.user(), amendment, &before, &fallout.losses()),
        )?;
        if let Amendment::Result { number, .. } | Amendment::Forfeit { number, .. } = amendment {
            // Undo would otherwise have a second say in the result.
            let own = tournament
                .games
                .iter()
                .filter(|game| game.finished && game.engagement.is_some_and(|it| it.number == number));
            own.into_iter().try_for_each(|game| self.tx.seal(game.id, false))?;
        }
        let honours = self.tx.carry_out(&mut tournament, fallout, Some(self.user()))?;
        self.tx.proclaim(honours)?;
        self.done_aside()
    }

    /// Takes a fighter out of the match that they are playing, which then ends or goes on by itself. It does not
    /// for the Grand Championship, where that would cost only one life.
    fn walk_out(&mut self, tournament: &mut Tournament, id: EntrantId, number: Option<u16>) -> Result<bool> {
        let tie = tournament
            .progress
            .next_for(id)
            .filter(|tie| !tie.has_resets() && number.is_none_or(|number| number == tie.number()));
        let is_it = |game: &&crate::store::Match| {
            !game.finished && game.engagement.zip(tie).is_some_and(|(it, tie)| it.number == tie.number())
        };
        let Some(game) = tournament.games.iter().find(is_it) else { return Ok(false) };
        if game.seat_of(self.user()).is_some() {
            return Err(SeasonDenial::Seated.into());
        }
        let seat = game
            .seats
            .iter()
            .find(|seat| seat.fighter == tournament.season().entrant(id).name)
            .ok_or(Denial::Unreadable)?
            .id;
        let mut loaded = self.tx.load(game.clone())?;
        let is_in = loaded
            .step
            .game
            .forfeit(seat)
            .is_some_and(|choice| loaded.step.game.choices(Actor::Clock, &choice).is_ok());
        if is_in || number.is_some() {
            self.tx.forfeit(&mut loaded, seat, Byline::Gm { gm: self.user(), consent: None })?;
            *tournament = self.tx.season(tournament.saved.id)?;
        }
        Ok(true)
    }

    pub(super) fn end_season(&mut self, tournament: Tournament, confirmed: Option<u32>) -> Result<Reply> {
        self.must_be_server_gm()?;
        if tournament.season().is_drawn()
            && !tournament.progress.is_over()
            && confirmed != Some(tournament.saved.revision)
        {
            return self.tell(tournament.view().preview_end());
        }
        self.tx.post(
            tournament.saved.server,
            tournament.saved.channel,
            tournament.view().ended(self.user()),
        )?;
        self.close_season(tournament)?;
        self.done_aside()
    }

    pub(super) fn close_season(&mut self, mut tournament: Tournament) -> Result<()> {
        for booking in &tournament.bookings {
            self.tx.call_off(&tournament, booking)?;
        }
        for game in tournament.games.iter().filter(|game| !game.sealed) {
            self.tx.stop_game(game.clone(), Some(self.user()))?;
        }
        let is_pending = |number| tournament.progress.tie(number).is_some_and(|tie| !tie.is_decided());
        tournament
            .season()
            .polls
            .iter()
            .filter(|ballot| is_pending(ballot.number))
            .try_for_each(|ballot| self.tx.retire_poll(ballot))?;
        tournament.saved.is_ended = true;
        self.tx.save_season(&mut tournament)
    }
}
