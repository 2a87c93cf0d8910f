//! Setting a season up: its terms, its fighters, its players and the draw.

use super::Tournament;
use crate::commands::Options;
use crate::content::{DEFAULT_RULESET, Library};
use crate::ids::{Person, UserId};
use crate::season::{Entrant, EntrantId, FIELD, LIVES, Season};
use crate::table::access::person;
use crate::table::transaction::Handler;

use crate::table::play::loaded::Intent;
use crate::table::{Reply, Result};
use crate::view::{Denial, MakingDenial, SeasonDenial};
use crate::{limits, names};

impl Handler<'_> {
    /// The season before it is closed, if it has run its course.
    pub(super) fn create_season(&mut self, options: &Options) -> Result<Reply> {
        self.must_be_able_to_post()?;
        let (server, earlier) = (self.server()?, self.tx.db.latest_season(self.server()?)?);
        let terms = self.lineup(options, Vec::new(), None)?;
        let game = self.library()?.games.rules(&terms.ruleset)?.name().to_owned();
        let name =
            names::one_line(&options.text("name").unwrap_or_else(|| {
                if terms.ruleset == DEFAULT_RULESET { format!("The {game}") } else { game }
            }));
        if name.is_empty() || name.chars().count() > limits::NAME {
            return Err(
                if name.is_empty() { Denial::BlankText } else { Denial::TooLong(limits::NAME) }.into()
            );
        }
        let lives = u8::try_from(options.number("lives").unwrap_or((*LIVES.end()).into()))
            .ok()
            .filter(|lives| LIVES.contains(lives));
        let lives = lives.ok_or(Denial::NotInRange {
            what: "lives".to_owned(),
            least: (*LIVES.start()).into(),
            most: (*LIVES.end()).into(),
        })?;

        if let Some(earlier) = earlier.filter(|earlier| !earlier.is_ended) {
            let earlier = self.tx.tournament(earlier)?;
            if !earlier.progress.is_over() {
                return Err(SeasonDenial::Running(earlier.saved.season.name).into());
            }
            self.close_season(earlier)?;
        }
        let [keeps, computer_fills] = ["keep", "computer"].map(|name| options.flag(name) == Some(true));
        let season = Season {
            name,
            ruleset: terms.ruleset,
            events: terms.events,
            lives,
            keeps,
            computer_fills,
            ..Season::default()
        };
        let tournament =
            self.tx.tournament(self.tx.db.create_season(server, self.request.channel, season)?)?;
        self.tx.show_season(&tournament)?;
        self.tell(tournament.view().entered())
    }

    pub(super) fn enter(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        tournament.must_be_drawn(false)?;
        let (library, season) =
            (self.repertoire(&tournament.saved.season.ruleset)?, &mut tournament.saved.season);
        let roster = library.fighter_names(Some(&season.ruleset));
        let mut newcomers = match options.text("fighter") {
            Some(typed) => vec![self.fighter_of(&season.ruleset, &typed)?],
            None => roster.into_iter().filter(|name| is_whole(&library, name)).map(str::to_owned).collect(),
        };
        must_be_whole(&library, &newcomers)?;
        newcomers.retain(|name| season.entrants.iter().all(|entrant| !names::same(&entrant.name, name)));
        season.entrants.extend(newcomers.into_iter().map(Entrant::new));
        if season.entrants.len() > *FIELD.end() {
            return Err(SeasonDenial::Field(season.entrants.len()).into());
        }
        self.tx.save_season(&mut tournament)?;
        self.tell(tournament.view().entered())
    }

    pub(super) fn remove(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        tournament.must_be_drawn(false)?;
        let id = tournament.fighter(options)?;
        tournament.saved.season.entrants.remove(id.0.into());
        self.tx.save_season(&mut tournament)?;
        self.tell(tournament.view().entered())
    }

    /// From here on, editing a file changes nothing in this season.
    pub(super) fn draw(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        tournament.must_be_drawn(false)?;
        let season = &mut tournament.saved.season;
        if !FIELD.contains(&season.entrants.len()) {
            return Err(SeasonDenial::Field(season.entrants.len()).into());
        }
        season.draw(options.flag("in_order") != Some(true), self.tx.dice);
        let fighters: Vec<_> = season.entrants.iter().map(|entrant| entrant.name.as_str()).collect();
        must_be_whole(&*self.repertoire(&season.ruleset)?, &fighters)?;
        let pieces = self
            .repertoire(&season.ruleset)?
            .pin(&season.ruleset, &fighters)
            .map_err(|miss| SeasonDenial::OffTheRoster(miss.typed))?;
        self.tx.db.pin_season(tournament.saved.id, &pieces)?;
        self.tx.save_season(&mut tournament)?;
        self.tx.post(tournament.saved.server, tournament.saved.channel, tournament.view().drawn())?;
        self.done_aside()
    }

    pub(super) fn join(&mut self, tournament: Tournament, options: &Options) -> Result<Reply> {
        let wanted = tournament.option(options, "fighter")?;
        wanted.iter().try_for_each(|&id| self.must_not_be_anothers(&tournament.season().entrant(id).name))?;
        match wanted.map(|id| tournament.season().entrant(id).keeper()) {
            Some(_) if !tournament.season().keeps => Err(SeasonDenial::Dealt.into()),
            Some(Some(keeper)) if keeper.id != self.user() => Err(SeasonDenial::Kept(keeper.id).into()),
            _ => {
                let tournament =
                    self.sign_up(tournament, self.request.member.person.clone(), wanted, true)?;
                self.tell(tournament.view().signed_up(self.user()))
            }
        }
    }

    pub(super) fn assign(&mut self, tournament: Tournament, options: &Options) -> Result<Reply> {
        let (player, fighter) =
            (person(options, "player")?.ok_or(Denial::Unreadable)?, tournament.option(options, "fighter")?);
        if player.id == UserId::COMPUTER && fighter.is_none() {
            return Err(SeasonDenial::Which("fighter").into());
        }
        let tournament = self.sign_up(tournament, player.clone(), fighter, false)?;
        self.tx.post(
            tournament.saved.server,
            tournament.saved.channel,
            tournament.view().assigned(self.user(), player.id, fighter),
        )?;
        self.done_aside()
    }

    /// Before the draw, someone who `chooses` for themself has one choice at a time.
    fn sign_up(
        &mut self,
        mut tournament: Tournament,
        player: Person,
        keeps: Option<EntrantId>,
        chooses: bool,
    ) -> Result<Tournament> {
        let season = &mut tournament.saved.season;
        if let Some(id) = keeps {
            let earlier = season
                .entrants
                .iter_mut()
                .filter(|entrant| chooses && entrant.keeper().is_some_and(|keeper| keeper.id == player.id));
            earlier
                .filter(|_| season.shape.is_none())
                .for_each(|entrant| (entrant.player, entrant.is_kept) = (None, false));
            (season.entrant_mut(id).player, season.entrant_mut(id).is_kept) = (Some(player.clone()), true);
        }
        season.players.retain(|other| other.id != player.id);
        season.players.extend(Some(player).filter(|player| player.id != UserId::COMPUTER));
        if season.players.len() > limits::PLAYERS_IN_A_SEASON {
            return Err(SeasonDenial::Full.into());
        }
        self.tx.save_season(&mut tournament)?;
        Ok(tournament)
    }

    pub(super) fn leave(&mut self, mut tournament: Tournament, _: &Options) -> Result<Reply> {
        tournament.saved.season.replace_player(self.user(), None, self.tx.dice);
        self.tx.save_season(&mut tournament)?;
        self.tell(tournament.view().signed_up(self.user()))
    }

    /// The newcomer also takes their seats, wherever that would not give them two.
    pub(super) fn replace_player(&mut self, mut tournament: Tournament, options: &Options) -> Result<Reply> {
        let (leaver, with) =
            (person(options, "player")?.ok_or(Denial::Unreadable)?.id, person(options, "with")?);
        if tournament.season().players.iter().all(|player| player.id != leaver)
            || with.as_ref().is_some_and(|with| with.id == leaver)
        {
            return Err(SeasonDenial::NotSignedUp(leaver).into());
        }
        tournament.saved.season.replace_player(leaver, with.as_ref(), self.tx.dice);
        self.tx.save_season(&mut tournament)?;
        self.tx.post(
            tournament.saved.server,
            tournament.saved.channel,
            tournament.view().replaced(self.user(), leaver, with.as_ref().map(|with| with.id)),
        )?;
        let Some(with) = with else { return self.done_aside() };
        let may_sit = |seated: Vec<UserId>, referee| {
            with.id == UserId::COMPUTER || !seated.contains(&with.id) && referee != Some(with.id)
        };
        for mut booking in tournament.bookings {
            if may_sit(
                booking.lineup.players.iter().map(|(player, _)| player.id).collect(),
                booking.lineup.referee,
            ) {
                booking
                    .lineup
                    .players
                    .iter_mut()
                    .filter(|(player, _)| player.id == leaver)
                    .for_each(|(player, _)| *player = with.clone());
                self.tx.db.rebook(booking.id, &booking.lineup)?;
            }
        }
        for game in tournament.games.into_iter().filter(|game| !game.finished) {
            if let Some(seat) = game
                .seat_of(leaver)
                .filter(|_| may_sit(game.players().map(|seat| seat.player.id).collect(), game.referee))
            {
                let mut loaded = self.tx.load(game)?;
                let standing = self.standing(&loaded)?;
                self.as_gm(&mut loaded, standing, &Intent::Replace { seat, with: with.clone() })?;
            }
        }
        self.done_aside()
    }
}

fn is_whole(library: &Library, fighter: &str) -> bool {
    !library.fighter(fighter).is_ok_and(|it| it.content.is_unfinished())
}

fn must_be_whole(library: &Library, fighters: &[impl AsRef<str>]) -> Result<()> {
    let unfinished = fighters.iter().map(AsRef::as_ref).find(|name| !is_whole(library, name));
    unfinished.map_or(Ok(()), |name| Err(MakingDenial::Unfinished(name.to_owned()).into()))
}
