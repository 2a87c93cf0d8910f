//! A match in play. This file takes a command or a button that makes a choice in the game. Nothing here knows how a
//! match was arranged.

pub mod announce;
pub mod edit;
pub mod gm;
pub mod history;
pub mod improvise;
pub mod listen;
pub mod loaded;
pub mod lookup;
pub mod newcomers;
pub mod prose;
pub mod unattended;
pub mod undo;
pub mod walk;

use self::loaded::{Intent, LoadedMatch};
use self::walk::{Reached, Walk};
use super::access::Standing;
use super::transaction::Handler;
use super::{Input, Medium, Reply, Result};
use crate::address::{Hand, Play};
use crate::commands::{Kind, Options};
use crate::rules::{Actor, Choice, Field, Refusal, Topic, Verb, Viewer, Wait};
use crate::view::{self, Byline, Denial, Screen};

/// A typed command's options: the picks by name, and apart from them its free text.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Draft {
    options: Options,
    words: Vec<(crate::rules::Blank, String)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    newcomer: Option<improvise::Newcomer>,
}

impl Draft {
    /// An option that the rules never asked about would otherwise be dropped without a word.
    fn unused(&self, choice: &Choice) -> Option<Topic> {
        let is_used = |topic: Topic| {
            choice.picked::<i32>(topic).is_some() || self.words.iter().any(|(blank, _)| blank.topic == topic)
        };
        let given = self.options.0.iter().filter(|(name, _)| self.options.text(name).is_some());
        given.filter_map(|(name, _)| name.parse().ok()).find(|&topic| !is_used(topic))
    }
}

impl Handler<'_> {
    pub fn play_command(&mut self, verb: Verb, hand: Hand, options: &Options) -> Result<Reply> {
        let loaded = self.match_here()?;
        let Input::Command(command, _) = self.request.input else { return Err(Denial::Unreadable.into()) };
        let texts = command.options.iter().filter(|option| option.kind == Kind::Text);
        let words = texts
            .filter_map(|option| {
                Some((option.name.parse::<Topic>().ok()?.into(), options.text(option.name)?))
            })
            .collect();
        self.play_draft(loaded, (verb, hand), Draft { options: options.clone(), words, newcomer: None })
    }

    fn play_draft(&mut self, loaded: LoadedMatch, (verb, hand): (Verb, Hand), draft: Draft) -> Result<Reply> {
        // Any menu that this opens is good for the present question only.
        let (waits, actor) = (loaded.step.game.waits(), self.standing(&loaded)?.actor());
        let wait = Wait::for_actor(&waits, actor).map(|wait| wait.id).filter(|_| !verb.is_timeless());
        let play =
            Play { game: loaded.table.id, wait, hand, draft: None, page: 0, choice: Choice::new(verb) };
        self.play(loaded, play, draft)
    }

    /// One that has been read from what was typed already.
    pub fn play_choice(&mut self, loaded: LoadedMatch, choice: Choice) -> Result<Reply> {
        let draft = Draft { words: choice.words.clone(), ..Draft::default() };
        let play =
            Play { game: loaded.table.id, wait: None, hand: Hand::Anyone, draft: None, page: 0, choice };
        self.play(loaded, play, draft)
    }

    pub fn play_press(&mut self, play: Play) -> Result<Reply> {
        let loaded = self.load_match(play.game)?;
        loaded.must_be_open()?;
        let (standing, waits) = (self.standing(&loaded)?, loaded.step.game.waits());
        if play.wait.is_some_and(|wait| loaded.wait(wait).is_none()) {
            return self.tell(
                loaded
                    .screen(standing.viewer())
                    .stale(&waits, standing.respondent())
                    .returning(&self.request.written()),
            );
        }
        if let (Hand::Seat(seat), None, true) = (play.hand, standing.seat, standing.is_gm) {
            // A GM's thumb may have slipped, so a player's button only offers to act for them.
            return self.tell(loaded.screen(Viewer::Gm).acting_for(&waits, seat));
        }
        let mut draft: Draft =
            play.draft.map(|id| self.tx.db.draft(id, self.user())).transpose()?.flatten().unwrap_or_default();
        if let Input::Submit(_, texts) = &self.request.input {
            draft.words =
                texts.iter().filter_map(|(id, text)| Some((view::Input::blank(id)?, text.clone()))).collect();
        }
        self.play(loaded, play, draft)
    }

    fn play(&mut self, mut loaded: LoadedMatch, mut play: Play, draft: Draft) -> Result<Reply> {
        loaded.must_be_open()?;
        let typed = self.typed_with_newcomer(&mut loaded, &draft)?;
        let standing = self.standing(&loaded)?;
        let screen = loaded.screen(standing.viewer());
        let mut walk = Walk {
            game: &loaded.step.game,
            screen: &screen,
            actor: self.actor(&loaded, standing, play.hand)?,
            typed: &typed,
        };
        self.must_be_able_to_post()?;
        play.choice.words.clone_from(&draft.words);

        let mut reached = walk.go(&mut play.choice)?;
        if matches!(reached, Reached::Refusal(Refusal::GmOnly)) && standing.is_gm {
            (play.hand, walk.actor) = (Hand::Gm, Actor::Gm);
            reached = walk.go(&mut play.choice)?;
        }
        let actor = walk.actor;
        if matches!(reached, Reached::Form(_) | Reached::End)
            && !matches!(self.request.input, Input::Submit(..))
            && let Some(option) = draft.unused(&play.choice)
        {
            return Err(screen.unused(option).into());
        }
        let invited = match reached {
            Reached::Form(_) | Reached::End => self.invitations(&screen, actor, &play.choice)?,
            _ => Vec::new(),
        };
        match reached {
            Reached::Refusal(refusal) => Err(Denial::Rules(screen.refusal(&refusal)).into()),
            Reached::Menu(decision) => {
                if play.draft.is_none() && !typed.0.is_empty() {
                    let draft = Draft { words: play.choice.words.clone(), ..draft.clone() };
                    play.draft = Some(self.tx.db.save_draft(play.game, self.user(), &draft)?);
                }
                self.tell(screen.menu(actor, &play, &decision))
            }
            // A form cannot be answered with another.
            Reached::Form(_) if matches!(self.request.input, Input::Submit(..)) => {
                Err(Denial::BlankText.into())
            }
            Reached::Form(fields) => Ok(Reply::Form(screen.form(actor, &play, &fields, &invited))),
            Reached::End if !invited.is_empty() => Ok(Reply::Form(screen.form(actor, &play, &[], &invited))),
            Reached::End => {
                let answers_a_wait = play.wait.is_some();
                self.make(loaded, standing, actor, play)?;
                match draft.newcomer.filter(|it| it.blueprint.replaces.is_none()) {
                    Some(new) if self.is_server_gm()? => self.offer_to_keep(new.blueprint),
                    _ if answers_a_wait => self.done(),
                    _ => self.done_aside(),
                }
            }
        }
    }

    /// A typed command has had its chance to give prose. A play script may leave out whatever the rules can do without.
    fn invitations(&self, screen: &Screen, actor: Actor, choice: &Choice) -> Result<Vec<Field>> {
        let wants_prose = match self.request.input {
            Input::Submit(..) => return Ok(Vec::new()),
            Input::Command(..) => false,
            Input::Press(_) => !self.tx.db.preferences(screen.table.server, self.user())?.is_terse,
        };
        let in_this_medium =
            |field: Field| field.required(field.required && self.tx.medium == Medium::Channel);
        Ok(screen.invitations(actor, choice, wants_prose).into_iter().map(in_this_medium).collect())
    }

    fn make(&mut self, mut loaded: LoadedMatch, standing: Standing, actor: Actor, play: Play) -> Result<()> {
        let intent = Intent::Play { actor, choice: play.choice };
        match (actor, play.hand) {
            (Actor::Gm, _) => self.as_gm(&mut loaded, standing, &intent)?,
            (_, Hand::Proxy(seat)) => {
                self.tx.perform(&mut loaded, &intent, Byline::Proxy { gm: self.user(), seat })?
            }
            _ => self.tx.perform(&mut loaded, &intent, Byline::Player)?,
        }
        Ok(())
    }
}
