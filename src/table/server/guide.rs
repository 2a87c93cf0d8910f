//! `/help` and `/rules`.

use strum::VariantArray;

use crate::address::Audience;
use crate::commands::Options;
use crate::rules::Viewer;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Denial, Reader, Rulebook};

impl Handler<'_> {
    pub fn help(&self, options: &Options) -> Result<Reply> {
        let names: Vec<_> = Audience::VARIANTS.iter().map(Audience::to_string).collect();
        let read = |typed: String| -> Result<Audience> {
            let name = named("role", &typed, &names.iter().map(String::as_str).collect::<Vec<_>>())?;
            Ok(name.parse().map_err(|_| Denial::Unreadable)?)
        };
        self.help_for(options.text("role").map(read).transpose()?)
    }

    /// With no audience, the one that fits them here.
    pub fn help_for(&self, audience: Option<Audience>) -> Result<Reply> {
        let running = self.tx.db.latest_match(self.request.channel)?.filter(|table| !table.finished);
        let loaded = running.map(|table| self.tx.load(table)).transpose()?;
        let reader = loaded
            .as_ref()
            .map(|it| Reader { screen: it.screen(Viewer::Public), seat: it.table.seat_of(self.user()) });
        let is_gm = self.must_be_gm_here().is_ok();
        let own = self
            .request
            .server
            .map(|server| self.tx.db.matches_of(server, self.user()))
            .transpose()?
            .unwrap_or_default();
        let fitting = match &reader {
            Some(Reader { screen, seat: Some(_) }) => screen.audience(),
            _ if is_gm => Audience::Gm,
            _ if own.iter().any(|table| table.seat_of(self.user()).is_some()) => Audience::Player,
            _ => Audience::Newcomer,
        };
        self.tell(view::help(audience.unwrap_or(fitting), reader.as_ref(), is_gm))
    }

    /// That of the match here, with its fighters' own stunts, or else of the channel's game.
    pub fn rulebook(&self) -> Result<Rulebook> {
        match self.tx.db.latest_match(self.request.channel)?.filter(|table| !table.finished) {
            Some(table) => Ok(self.tx.load(table)?.screen(Viewer::Public).rulebook()),
            None => Ok(Rulebook::of(&*self.library()?, &self.channel_game()?)),
        }
    }

    pub fn rules(&self, topic: Option<&str>) -> Result<Reply> {
        let book = self.rulebook()?;
        let card = topic
            .filter(|topic| !topic.is_empty())
            .map_or_else(|| Ok(book.contents()), |topic| book.look_up(topic));
        self.tell(card.map_err(|miss| Denial::NoSuch { what: "topic of the rules".to_owned(), miss })?)
    }
}
