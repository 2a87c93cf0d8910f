//! What GMs do to a match from outside its rules, and the consent that one who is playing needs.

use super::loaded::{Intent, LoadedMatch};
use crate::address::Hand;
use crate::commands::Options;
use crate::ids::{ProposalId, UserId};
use crate::rules::{Respondent, Verb, Viewer};
use crate::store::{Ask, Settings};
use crate::table::access::{Standing, person};
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Byline, Denial};

impl Handler<'_> {
    /// Does it, or for a GM who is playing against someone, asks for consent to.
    pub fn as_gm(&mut self, loaded: &mut LoadedMatch, standing: Standing, intent: &Intent) -> Result<()> {
        let gm = self.user();
        let is_vacant =
            || loaded.step.game.waits().iter().any(|wait| loaded.table.wants_a_gm(&wait.respondents));
        if standing.seat.is_none() && loaded.table.referee.is_none() && is_vacant() {
            loaded.table.referee = Some(gm);
            self.tx.db.save_match(&loaded.table)?;
        }
        if standing.seat.is_none() || loaded.table.players().count() == 1 && loaded.table.referee.is_none() {
            return self.tx.perform(loaded, intent, Byline::Gm { gm, consent: None });
        }
        loaded.must_be_open()?;
        let screen = loaded.screen(Viewer::Public);
        let wish = match intent {
            Intent::Play { choice, .. } => screen.wish_to_play(choice),
            Intent::Undo => screen
                .wish_to_undo(&self.tx.undone(loaded, loaded.step.undoable.ok_or(Denial::NothingToUndo)?)?),
            Intent::Replace { seat, with } => screen.wish_to_replace(*seat, with.id),
            _ => return Err(Denial::Unreadable.into()),
        };
        let proposal = self.tx.db.save_proposal(loaded.table.id, gm, intent)?;
        self.tx.post_notice(loaded, Ask::Consent(proposal), screen.proposal(proposal, gm, &wish))
    }

    pub fn consent(&mut self, proposal: ProposalId, given: bool) -> Result<Reply> {
        let (game, asker, intent) = self.tx.db.take_proposal(proposal)?.ok_or(Denial::ProposalLapsed)?;
        let (mut loaded, user) = (self.load_match(game)?, self.user());
        let standing = self.standing(&loaded)?;
        standing.actor().ok_or(Denial::NotSeated)?;
        self.must_be_able_to_post()?;
        let byline = match intent {
            _ if user == asker && !given => Byline::Player,
            Intent::TakeBack { .. } => self.judge_of_undo(&loaded, standing, asker)?,
            _ if user == asker => return Err(Denial::OwnProposal.into()),
            _ => Byline::Gm { gm: asker, consent: Some(user) },
        };
        if given {
            self.tx.perform(&mut loaded, &intent, byline)?;
        } else {
            self.tx.tidy(&mut loaded, Vec::new())?;
            self.tx.post(
                loaded.table.server,
                loaded.table.channel,
                loaded.screen(Viewer::Public).consent_refused(user),
            )?;
        }
        self.done()
    }

    fn intervene(&mut self, mut loaded: LoadedMatch, intent: &Intent) -> Result<Reply> {
        self.must_be_able_to_post()?;
        let standing = self.standing(&loaded)?;
        self.as_gm(&mut loaded, standing, intent)?;
        self.done_aside()
    }

    pub fn undo(&mut self) -> Result<Reply> {
        self.intervene(self.match_here()?, &Intent::Undo)
    }

    pub fn replace(&mut self, options: &Options) -> Result<Reply> {
        let loaded = self.match_here()?;
        let (leaver, with) =
            person(options, "player")?.zip(person(options, "with")?).ok_or(Denial::Unreadable)?;
        let seat = loaded.table.seat_of(leaver.id).ok_or(Denial::NotPlaying(leaver.id))?;
        if with.id != UserId::COMPUTER && loaded.table.seat_of(with.id).is_some() {
            return Err(Denial::SeatedTwice(with.id).into());
        }
        if loaded.table.referee == Some(with.id) {
            return Err(Denial::IsReferee(with.id).into());
        }
        self.intervene(loaded, &Intent::Replace { seat, with })
    }

    pub fn act_for(&mut self, options: &Options) -> Result<Reply> {
        let loaded = self.match_here()?;
        loaded.must_be_open()?;
        let waits = loaded.step.game.waits();
        let awaited = waits
            .iter()
            .flat_map(|wait| &wait.respondents)
            .find_map(|respondent| if let Respondent::Seat(seat) = respondent { Some(*seat) } else { None });
        let seat = match person(options, "player")? {
            Some(player) => loaded.table.seat_of(player.id).ok_or(Denial::NotPlaying(player.id))?,
            None => awaited.ok_or(Denial::NoPlayerAwaited)?,
        };
        self.actor(&loaded, self.standing(&loaded)?, Hand::Proxy(seat))?;
        self.tell(loaded.screen(Viewer::Gm).acting_for(&waits, seat))
    }

    pub fn end_match(&mut self, options: &Options) -> Result<Reply> {
        let Some((booking, _)) = self.tx.upcoming(self.request.channel)? else {
            return self.play_command(Verb::Stop, Hand::Gm, options);
        };
        self.must_be_server_gm()?;
        self.tx.db.drop_booking(booking.id)?;
        self.tx.post(booking.server, booking.channel, view::cancelled(self.user()))?;
        booking.lineup.engagement.map(|it| self.tx.show_season(&self.tx.season(it.season)?)).transpose()?;
        self.done_aside()
    }

    pub fn setup(&mut self, options: &Options) -> Result<Reply> {
        let server = self.server()?;
        let old = self.tx.db.settings(server)?;
        let base = if options.flag("reset") == Some(true) { Settings::default() } else { old };
        let new = Settings {
            gm_role: options.role("gm_role").or(base.gm_role),
            audience_channel: options.channel("audience_channel").or(base.audience_channel),
            pace: crate::table::setup::pace::pace(options, base.pace)?,
            threads: options.flag("threads").unwrap_or(base.threads),
            listens: options
                .flag("listen")
                .map_or(base.listens, |is_on| is_on.then_some(self.request.channel)),
        };
        if new.gm_role != old.gm_role && !self.request.member.manages_server {
            return Err(Denial::NotManager.into());
        }
        let card = view::settings(new, &self.request.lacks);
        if new == old {
            return self.tell(card);
        }
        self.tx.db.save_settings(server, new)?;
        Ok(Reply::Public(card.fitted(), None))
    }
}
