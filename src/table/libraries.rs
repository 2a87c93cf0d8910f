//! The content that each server plays with: the host's, with the server's own files laid over it.

use super::{Error, Medium, Result, Table};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::content::{Kind, Library, Problems, Source};
use crate::ids::{RequestId, ServerId};
use crate::store::{Db, FileName};

/// Beyond this many servers' libraries, they are all parsed afresh as they are needed.
const KEPT: usize = 64;
/// A request wants its server's library and a game or two of it.
const TRIES: usize = 8;

pub struct Libraries {
    pub host: Arc<Library>,
    /// Whether other servers may be waiting for the writer's lock.
    is_shared: bool,
    parsed: Mutex<HashMap<ServerId, (RequestId, Arc<Library>)>>,
}

impl Libraries {
    pub fn new(host: Library, medium: Medium) -> Self {
        Self { host: Arc::new(host), is_shared: medium == Medium::Channel, parsed: Mutex::default() }
    }

    /// A file that the host's rules have since made illegal is left out, and is still there to download.
    pub fn library(&self, db: &Db, server: ServerId) -> Result<Arc<Library>> {
        let Some(revision) = db.roster_revision(server)? else { return Ok(Arc::clone(&self.host)) };
        let parsed = || self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, library)) = parsed().get(&server).filter(|(known, _)| *known == revision) {
            return Ok(Arc::clone(library));
        }
        self.may_parse(db, server, None)?;
        let source = |(file, text): (FileName, String)| {
            let kind = Kind::OF_SERVERS.into_iter().find(|kind| kind.noun() == file.kind)?;
            Some(Source::new(Source::id_for(&file.name), kind, text))
        };
        let sources: Vec<_> = db.files(server)?.into_iter().filter_map(source).collect();
        let library = Arc::new(self.host.under(&sources, &mut Problems::default()));
        let mut parsed = parsed();
        if parsed.len() >= KEPT {
            parsed.clear();
        }
        parsed.insert(server, (revision, Arc::clone(&library)));
        Ok(library)
    }

    /// What one game can be played with, on this server.
    pub fn repertoire(&self, db: &Db, server: ServerId, game: &str) -> Result<Arc<Library>> {
        let library = self.library(db, server)?;
        if !library.has_ready(game) {
            self.may_parse(db, server, Some(game))?;
        }
        Ok(library.of_game(game)?)
    }

    fn may_parse(&self, db: &Db, server: ServerId, game: Option<&str>) -> Result<()> {
        if self.is_shared && db.holds_the_lock() {
            Err(Error::Unparsed(server, game.map(str::to_owned)))
        } else {
            Ok(())
        }
    }
}

impl Table {
    /// Runs `job` under the writer's lock. If it wants content that has yet to be parsed, it is rolled back, and run again when
    /// that has been done.
    pub(super) fn write<T>(&self, mut job: impl FnMut(&Db) -> Result<T>) -> Result<T> {
        let mut tries = 0..TRIES;
        loop {
            match self.store.write(&mut job) {
                Err(Error::Unparsed(server, game)) if tries.next().is_some() => {
                    self.store.read(|db| match &game {
                        Some(game) => self.libraries.repertoire(db, server, game).map(drop),
                        None => self.libraries.library(db, server).map(drop),
                    })?
                }
                done => return done,
            }
        }
    }
}
