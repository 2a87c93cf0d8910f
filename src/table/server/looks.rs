//! `/roster portrait`: the colour and the portrait that a server gives a character.

use std::sync::PoisonError;

use crate::commands::{Options, Upload, Value};
use crate::store::Look;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result, Table};
use crate::view::{self, Denial, Voice};
use crate::{colour, limits};

fn upload(options: &Options) -> Option<&Upload> {
    if let Value::File(upload) = options.get("file").or(options.get("portrait"))? {
        Some(upload)
    } else {
        None
    }
}

impl Table {
    /// The portrait that came with a command, if one did. Reading it takes too long to be done under the writer's lock.
    pub(in crate::table) fn shrink(&self, options: &Options) -> Result<Option<Vec<u8>>> {
        let Some(upload) = upload(options) else { return Ok(None) };
        if upload.size > limits::PORTRAIT_BYTES {
            return Err(Denial::PictureTooLarge.into());
        }
        let _alone = self.decoding.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(Some(view::portrait::shrink(upload.bytes.as_ref().ok_or(Denial::FileNotFetched)?)?))
    }
}

impl Handler<'_> {
    /// Everyone who can be given a look, as they look without one.
    pub fn voices(&self) -> Result<Vec<Voice>> {
        let (library, mut voices) = (self.library()?, vec![Voice::announcer()]);
        for fighter in library.character_names().into_iter().filter_map(|name| library.fighter(name).ok()) {
            for (name, colour) in fighter.content.looks() {
                voices.extend(voices.iter().all(|other| other.name != name).then(|| Voice::of(name, colour)));
            }
        }
        Ok(voices)
    }

    pub fn set_look(&self, options: &Options, png: Option<Vec<u8>>) -> Result<Reply> {
        let (server, voices) = (self.server()?, self.voices()?);
        let typed = options
            .text("name")
            .or_else(|| Some(upload(options)?.picture_name()?.to_owned()))
            .unwrap_or_default();
        let what = if options.get("name").is_some() {
            "character"
        } else {
            "character, for `/roster portrait` to give that to,"
        };
        let name = named(what, &typed, &voices.iter().map(|voice| voice.name.as_str()).collect::<Vec<_>>())?;
        let colour = options
            .text("colour")
            .map(|typed| colour::parse(&typed).ok_or(Denial::BadColour(typed)))
            .transpose()?;
        let old = self.tx.db.look(server, &name)?;
        let base = if options.flag("reset") == Some(true) { Look::default() } else { old.clone() };
        let new = Look { colour: colour.or(base.colour), png: png.or(base.png) };
        if new != old {
            if old == Look::default() && self.tx.db.count_looks(server)? as usize >= limits::LOOKS_ON_A_SERVER
            {
                return Err(Denial::RosterFull("portrait", limits::LOOKS_ON_A_SERVER).into());
            }
            self.tx.db.save_look(server, &name, &new)?;
        }
        self.tell(view::look(
            voices.into_iter().find(|voice| voice.name == name).ok_or(Denial::Unreadable)?,
            new != old,
        ))
    }
}
