//! `/help` and `/rules`.

use strum::VariantArray;

use crate::address::Audience;
use crate::commands::Options;
use crate::rules::Viewer;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Denial, Rulebook};

impl Handler<'_> {
    pub fn help(&self, options: &Options) -> Result<Reply> {
        let names: Vec<_> = Audience::VARIANTS.iter().map(Audience::to_string).collect();
        let audience = match options.text("role") {
            Some(typed) => named("role", &typed, &names.iter().map(String::as_str).collect::<Vec<_>>())?
                .parse()
                .map_err(|_| Denial::Unreadable)?,
            None => self.audience()?,
        };
        self.tell(view::help(audience))
    }

    fn audience(&self) -> Result<Audience> {
        let Some(server) = self.request.server else { return Ok(Audience::Newcomer) };
        let (user, own) = (self.user(), self.tx.db.matches_of(server, self.user())?);
        if let Some(table) = own
            .iter()
            .find(|it| it.channel == self.request.channel && !it.finished && it.seat_of(user).is_some())
        {
            return Ok(self.tx.load(table.clone())?.screen(Viewer::Public).audience());
        }
        let is_gm = self.must_be_gm_here().is_ok();
        Ok(match own.iter().any(|table| table.seat_of(user).is_some()) {
            _ if is_gm => Audience::Gm,
            true => Audience::Player,
            false => Audience::Newcomer,
        })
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
