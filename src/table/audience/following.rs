//! `/follow`, and mentioning those who have asked for it.

use crate::commands::Options;
use crate::ids::{ChannelId, ServerId};
use crate::store::Posting;
use crate::table::background::queued::Queued;
use crate::table::setup::lineup::named;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result};
use crate::view::{self, Card};

impl Handler<'_> {
    pub fn follow_command(&mut self, options: &Options) -> Result<Reply> {
        match options.text("fighter") {
            Some(typed) => self.follow(&typed, options.flag("stop") != Some(true)),
            None => self.tell(view::following(&self.tx.db.followed_by(self.server()?, self.user())?)),
        }
    }

    pub fn follow(&mut self, typed: &str, follows: bool) -> Result<Reply> {
        let (server, known) = (self.server()?, self.followable()?);
        let fighter = named("fighter", typed, &known.iter().map(String::as_str).collect::<Vec<_>>())?;
        self.tx.db.set_following(server, self.user(), &fighter, follows)?;
        self.tell(view::followed(&fighter, follows, self.tx.db.settings(server)?.audience_channel))
    }

    /// A fighter whose file has been removed may still be in a season, or be followed.
    pub fn followable(&self) -> Result<Vec<String>> {
        let server = self.server()?;
        let mut names = self.tx.db.followed_by(server, self.user())?;
        let entrants = self.tx.db.latest_season(server)?.into_iter().flat_map(|saved| saved.season.entrants);
        for name in entrants
            .map(|it| it.name)
            .chain(self.library()?.fighter_names(None).into_iter().map(str::to_owned))
        {
            names.extend((!names.contains(&name)).then_some(name));
        }
        Ok(names)
    }
}

impl Transaction<'_> {
    /// Tells the followers of these fighters. If they have none, it is posted only if it `is_for_everyone`.
    pub(super) fn herald(
        &self,
        (server, channel): (ServerId, ChannelId),
        fighters: &[&str],
        news: &str,
        is_for_everyone: bool,
    ) -> Result<()> {
        let followers = self.db.followers(server, fighters)?;
        let cards = if followers.is_empty() && !is_for_everyone {
            Vec::new()
        } else {
            view::heralds(news, &followers)
        };
        cards.into_iter().try_for_each(|card| self.post_apart(server, channel, card))
    }

    /// Never as the reply to a request, which is kept for play.
    pub fn post_apart(&self, server: ServerId, channel: ChannelId, card: Card) -> Result<()> {
        self.db.enqueue(&Posting::plain(server, channel), &Queued::from(card), self.now, self.now)?;
        Ok(())
    }
}
