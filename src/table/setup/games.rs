//! Which game is played: the one that was typed, or else the channel's, which a GM picks from a menu.

use std::sync::Arc;

use crate::commands::Options;
use crate::content::{DEFAULT_RULESET, Library, Mismatch, parts};
use crate::ids::ServerId;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Error, Reply, Result};
use crate::view::{self, Denial};

impl From<Mismatch> for Error {
    fn from(mismatch: Mismatch) -> Self {
        Self::Denied(match mismatch {
            Mismatch::Unknown { what, miss } => Denial::NoSuch { what: what.to_owned(), miss },
            other => Denial::Mismatch(other.to_string()),
        })
    }
}

impl Transaction<'_> {
    pub fn repertoire(&self, server: ServerId, game: &str) -> Result<Arc<Library>> {
        self.libraries.repertoire(self.db, server, game)
    }
}

impl Handler<'_> {
    pub fn repertoire(&self, game: &str) -> Result<Arc<Library>> {
        match self.request.server {
            Some(server) => self.tx.repertoire(server, game),
            None => Ok(self.library()?.of_game(game)?),
        }
    }

    /// One whose ruleset has since been removed is forgotten.
    pub fn channel_game(&self) -> Result<String> {
        let (picked, library) = (self.tx.db.channel_game(self.request.channel)?, self.library()?);
        Ok(picked
            .and_then(|game| library.games.id(&game, []).ok())
            .unwrap_or_else(|| DEFAULT_RULESET.to_owned()))
    }

    /// The channel's optional rules go with its ruleset, unless others were typed. `none` is for none.
    pub fn game(&self, options: &Options) -> Result<String> {
        let (library, usual) = (self.library()?, self.channel_game()?);
        let named =
            library.games.id(&options.text("ruleset").unwrap_or_else(|| parts(&usual).0.to_owned()), [])?;
        Ok(match options.text("options") {
            Some(typed) => library
                .games
                .id(&named, typed.split([',', '+', ';']).filter(|id| !crate::names::alike(id, "none")))?,
            None if named == parts(&usual).0 => usual,
            None => named,
        })
    }

    pub fn pick_game(&self, options: &Options) -> Result<Reply> {
        self.set_game(&self.game(options)?)
    }

    pub fn change_game(&self, change: &str) -> Result<Reply> {
        self.must_be_server_gm()?;
        let (library, old) = (self.library()?, self.channel_game()?);
        let (ruleset, options) = parts(&old);
        self.set_game(&match change.split_at_checked(1) {
            Some(("+", option)) => library.games.id(&old, [option])?,
            Some(("-", option)) => {
                let needs_it = |id: &str| {
                    library
                        .games
                        .options
                        .iter()
                        .any(|other| other.id == id && other.brings.iter().any(|it| it == option))
                };
                library.games.id(ruleset, options.filter(|&id| id != option && !needs_it(id)))?
            }
            _ => library.games.id(change, [])?,
        })
    }

    fn set_game(&self, game: &str) -> Result<Reply> {
        let library = self.repertoire(game)?;
        if game != self.channel_game()? {
            self.tx.db.set_channel_game(self.server()?, self.request.channel, game)?;
        }
        self.tell(view::game_menu(&library.games, game))
    }

    /// What has been typed so far, with each option that could follow it.
    pub fn option_suggestions(&self, options: &Options) -> Result<Vec<String>> {
        let (library, typed) = (self.library()?, options.text("options").unwrap_or_default());
        let ruleset = options
            .text("ruleset")
            .map_or_else(|| self.channel_game().map(|game| parts(&game).0.to_owned()), Ok)?;
        let settled: Vec<_> = typed
            .rsplit_once(',')
            .into_iter()
            .flat_map(|(before, _)| before.split(',').map(str::trim))
            .collect();
        let game = library.games.id(&ruleset, settled.iter().copied())?;
        let fitting = library
            .games
            .on_offer(&game)
            .filter(|option| library.games.id(&game, [option.id.as_str()]).is_ok_and(|more| more != game));
        let lines = fitting.map(|option| [&settled[..], &[option.id.as_str()]].concat().join(", "));
        Ok(lines.filter(|line| line.len() <= view::fit::OPTION).collect())
    }
}
