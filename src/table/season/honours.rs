//! What the audience is told of a season: who is on a poll's poster, and who has won a title.

use super::Tournament;
use crate::ids::{ChannelId, ServerId};
use crate::season::EntrantId;
use crate::store::{Match, Poll};
use crate::table::Result;
use crate::table::audience::Bill;
use crate::table::transaction::Transaction;
use crate::view::Card;

/// Cards that are to follow the news of what earned them.
#[must_use]
pub struct Honours {
    server: ServerId,
    channel: ChannelId,
    cards: Vec<Card>,
}

impl Transaction<'_> {
    pub fn billed_in_a_season(&self, poll: &Poll) -> Result<Option<Bill>> {
        let Some(saved) = self.db.latest_season(poll.server)? else { return Ok(None) };
        let Some(number) = saved.season.polls.iter().find(|it| it.poll == poll.id).map(|it| it.number) else {
            return Ok(None);
        };
        let tournament = self.tournament(saved)?;
        let ids: Option<Vec<_>> =
            poll.terms.fighters.iter().map(|name| tournament.season().named(name)).collect();
        let Some((tie, ids)) = tournament.progress.tie(number).zip(ids) else { return Ok(None) };
        let (view, careers) = (tournament.view(), self.careers(&tournament, &ids)?);
        let contenders =
            ids.iter().zip(careers).map(|(&id, career)| view.contender(tie, id, &career.seen(false)));
        let (fixture, game) =
            (Some((tie.fixture.round, view.billing(tie, 0))), tournament.season().ruleset.clone());
        Ok(Some(Bill { fixture, game, contenders: contenders.collect() }))
    }

    /// Plain text: a match's place in its season, if it has one.
    pub fn billing(&self, table: &Match) -> Result<Option<String>> {
        let Some(engagement) = table.engagement else { return Ok(None) };
        let tournament = self.season(engagement.season)?;
        Ok(tournament
            .progress
            .tie(engagement.number)
            .map(|tie| tournament.view().billing(tie, engagement.scene)))
    }

    /// For the titles that are not among those `known`.
    pub(super) fn honours(
        &self,
        tournament: &Tournament,
        known: &[(u16, Option<EntrantId>)],
    ) -> Result<Honours> {
        let (view, mut cards) = (tournament.view(), Vec::new());
        for (number, holder) in
            tournament.progress.titles().into_iter().filter(|title| !known.contains(title))
        {
            match tournament.progress.tie(number).zip(holder) {
                Some((tie, id)) => {
                    cards.push(view.crowning(tie, id, &self.career(tournament, id)?.seen(false)))
                }
                None if tournament.progress.is_over() && tournament.progress.champion().is_none() => {
                    cards = vec![view.uncrowned()]
                }
                None => {}
            }
        }
        Ok(Honours { server: tournament.saved.server, channel: tournament.saved.channel, cards })
    }

    /// In the season's channel, and in the audience's.
    pub fn proclaim(&self, Honours { server, channel, cards }: Honours) -> Result<()> {
        for card in cards {
            let audience = self.db.settings(server)?.audience_channel.filter(|&other| other != channel);
            [channel]
                .into_iter()
                .chain(audience)
                .try_for_each(|to| self.post_apart(server, to, card.clone()))?;
        }
        Ok(())
    }
}
