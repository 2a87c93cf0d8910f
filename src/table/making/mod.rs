//! `/character`, `/roster new` and `/roster edit`: whose a blueprint is, keeping it between presses, and what becomes of it.
//! This file takes a press in the builder. Nothing here knows what a blueprint's pages have on them.

pub mod approval;
pub mod opening;
pub mod ownership;
pub mod saving;

use std::sync::Arc;

use super::transaction::Handler;
use super::{Error, Input, Reply, Result};
use crate::address::{Making, MakingPress};
use crate::builder::{Blueprint, Builder, Purpose, Turn};
use crate::content::{Library, Rules};
use crate::store::SavedBlueprint;
use crate::view::{self, Card, Denial, MakingDenial};
use crate::{limits, names};

type Saved = SavedBlueprint<Blueprint>;

/// A blueprint, with what its builder borrows.
struct Opened {
    saved: Saved,
    rules: Arc<Rules>,
    library: Arc<Library>,
    taken: Vec<String>,
    is_for_a_gm: bool,
}

impl From<MakingDenial> for Error {
    fn from(denial: MakingDenial) -> Self {
        Denial::Making(denial).into()
    }
}

/// That of its first page.
fn control(saved: &Saved) -> Making {
    Making { blueprint: saved.id, revision: saved.revision, press: MakingPress::Go(String::new()) }
}

impl Opened {
    fn builder(&self) -> Builder<'_> {
        let Self { saved, rules, library, taken, is_for_a_gm } = self;
        Builder {
            blueprint: &saved.data,
            rules,
            library,
            taken,
            is_for_a_gm: *is_for_a_gm,
            making: control(saved),
        }
    }

    fn show(&self, route: &str) -> Card {
        view::with_portrait(self.builder().show(route), self.saved.png.as_ref())
    }
}

impl Handler<'_> {
    fn open(&self, saved: Saved) -> Result<Opened> {
        let (blueprint, is_for_a_gm) = (&saved.data, self.is_server_gm()?);
        if let Purpose::Milestone(address) = &blueprint.purpose {
            let rules = Arc::new(self.growing(address)?.rules());
            return Ok(Opened { saved, rules, library: self.library()?, taken: Vec::new(), is_for_a_gm });
        }
        let (game, kind) = (self.library()?.games.id(&blueprint.game(), [])?, blueprint.subject.kind());
        let (library, mut others) = (self.repertoire(&game)?, self.all_files()?);
        others.retain(|file| {
            kind.is_some_and(|kind| kind.noun() == file.kind)
                && !blueprint.replaces.as_ref().is_some_and(|old| names::same(old, &file.name))
        });
        let taken = others.into_iter().map(|file| file.name).collect();
        Ok(Opened { saved, rules: library.games.rules(&game)?, library, taken, is_for_a_gm })
    }

    /// One whose game or season has gone can only be discarded.
    fn first_page(&self, saved: Saved, note: &str) -> Result<Card> {
        let making = control(&saved);
        match self.open(saved) {
            Ok(opened) => {
                let card = opened.show("");
                Ok(Card { text: format!("{}{note}", card.text), ..card })
            }
            Err(Error::Denied(denial)) => {
                Ok(view::discard_warning(&making, &format!("🚫 {}\n", denial.words())))
            }
            Err(error) => Err(error),
        }
    }

    /// A change takes back any request for approval.
    fn revise(&self, saved: &mut Saved, change: impl FnOnce(&mut Saved)) -> Result<()> {
        change(saved);
        (saved.revision, saved.sent_in) = (saved.revision + 1, None);
        (saved.data.text.len() <= limits::FILE_BYTES).then_some(()).ok_or(Denial::FileTooLarge)?;
        Ok(self.tx.db.save_blueprint(saved)?)
    }

    pub fn making_press(&mut self, making: &Making) -> Result<Reply> {
        let saved: Saved =
            self.tx.db.blueprint(self.server()?, making.blueprint)?.ok_or(MakingDenial::Gone)?;
        let is_current = saved.revision == making.revision;
        match &making.press {
            MakingPress::Approve | MakingPress::SendBack | MakingPress::Read(_)
                if !is_current || saved.sent_in.is_none() =>
            {
                Err(MakingDenial::TakenBack.into())
            }
            MakingPress::Approve => self.approve(saved),
            MakingPress::SendBack => self.send_back(saved),
            MakingPress::Read(page) => self.read_submission(saved, *page),
            _ if saved.user != self.user() => Err(MakingDenial::NotYourDraft(saved.user).into()),
            MakingPress::Go(route) if route.is_empty() => self.tell(self.first_page(saved, "")?),
            _ if !is_current => {
                let card = self.first_page(
                    saved,
                    "\n⚠️ That was an older copy of the draft, so nothing was done. This is how it stands.",
                )?;
                self.tell(card.returning(&self.request.written()))
            }
            MakingPress::Go(route) => self.go(self.open(saved)?, route),
            MakingPress::Save => self.save(self.open(saved)?),
            MakingPress::Discard => self.tell(view::discard_warning(making, "")),
            MakingPress::Destroy => {
                self.tx.db.drop_blueprint(saved.id)?;
                self.tell(Card::note("✅ The draft is discarded."))
            }
        }
    }

    fn go(&self, opened: Opened, route: &str) -> Result<Reply> {
        let answers = if let Input::Submit(_, texts) = &self.request.input { Some(&texts[..]) } else { None };
        match opened.builder().press(route, answers) {
            Some(Turn::Page(card)) => self.tell(card),
            Some(Turn::Form(form)) => Ok(Reply::Form(form)),
            Some(Turn::Changed(text, next)) => {
                let mut saved = opened.saved;
                self.revise(&mut saved, |it| it.data.text = text)?;
                self.tell(self.open(saved)?.show(&next))
            }
            None => self.tell(opened.show("").returning(&self.request.written())),
        }
    }
}
