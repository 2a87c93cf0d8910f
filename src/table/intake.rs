//! The first that is done to a request: reading it as its sender meant it, or finding that it no longer means anything.

use super::{Input, Request, Result, Table};
use crate::address::{Address, ChapterPress, Era, PassageId, SeasonPress};
use crate::commands::{Kind, Value};
use crate::names;
use crate::store::Db;
use crate::view::Denial;

impl Table {
    /// A control is refused if it is from before a restore, and what it names may not be what it named then.
    pub(super) fn must_still_hold(&self, request: &Request) -> Result<()> {
        let (Input::Press(control) | Input::Submit(control, _)) = &request.input else { return Ok(()) };
        match &control.address {
            Some(address)
                if control.era != self.era
                    && !self.store.read(|db| still_holds(db, control.era, address))? =>
            {
                Err(Denial::BeforeRestore.into())
            }
            _ => Ok(()),
        }
    }

    /// Discord sometimes sends the label of a suggestion in place of its value. No label that differs from its value is one word.
    pub(super) fn unlabelled(&self, mut request: Request, being_typed: Option<&str>) -> Request {
        let Input::Command(command, _) = request.input else { return request };
        let suggested =
            command.options.iter().filter(|option| matches!(option.kind, Kind::Pick | Kind::Name(_)));
        for option in suggested.filter(|option| Some(option.name) != being_typed) {
            let Input::Command(_, options) = &request.input else { break };
            let Some(typed) = options.text(option.name).filter(|typed| typed.contains(' ')) else { continue };
            let mut meant = self.suggestions_for(&request, option.name);
            meant.retain(|(label, _)| names::same(label, &typed));
            let value = match &meant[..] {
                [(_, value)] => value.as_str(),
                _ => typed.strip_suffix(super::suggest::NEW).unwrap_or(&typed),
            };
            if let Input::Command(_, options) = &mut request.input {
                let given = options.0.iter_mut().filter(|(name, _)| name == option.name);
                given.for_each(|(_, given)| *given = Value::Text(value.to_owned()));
            }
        }
        request
    }
}

/// Whether a control from before a restore names only what the backup had. Any other number may since have been given to
/// something else.
fn still_holds(db: &Db, era: Era, address: &Address) -> Result<bool> {
    use Address::*;
    let past = db.past_era(era)?;
    let had_step = |game, step| Ok(db.last_step_of(era, game)?.is_some_and(|last| step <= last));
    let is_untouched =
        |game| db.last_step_of(era, game)?.map_or(Ok(false), |last| Ok(last == db.last_step_number(game)?));
    match *address {
        Help(_) | Privacy | Rules(_) | Roster(_) | Fighter { .. } | Orders(_) | Forget(_) | GameMenu(_) => {
            Ok(true)
        }
        Vote { poll, .. } => Ok(past.is_some_and(|past| poll <= past.poll)),
        Accept { challenge, .. } | Fighters { challenge, .. } | Decline(challenge) => {
            Ok(past.is_some_and(|past| challenge <= past.booking))
        }
        Season(season, SeasonPress::Show(_) | SeasonPress::Join) => {
            Ok(past.is_some_and(|past| season <= past.season))
        }
        More { game, .. } | Sheet { game, .. } | Narrate(game) | Passages { game, .. } => had_step(game, 0),
        Log { game, .. } | Export { game, .. } | Npcs { game, .. } | Npc { game, .. } => had_step(game, 0),
        Undo { game, step } | Edit { game, passage: PassageId(step, _) } => had_step(game, step),
        Details { game, record, .. } | NarrateRecord { game, record } => {
            db.records_from(game, record)?.first().map_or(Ok(false), |record| had_step(game, record.start.0))
        }
        Absence { game, .. } => is_untouched(game),
        Play(ref play) if play.draft.is_none() => is_untouched(play.game),
        EditCharacter(_) | Follow { .. } => Ok(true),
        Chapter(game, ChapterPress::Page(_) | ChapterPress::Export(_)) => had_step(game, 0),
        Improvise { game, .. } => had_step(game, 0),
        Play(_) | Consent { .. } | Making(_) | Build(_) | Season(..) | Advance(_) | Secret(_) => Ok(false),
        Campaign(..) | Chapter(..) => Ok(false),
    }
}
