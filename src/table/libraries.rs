//! The content that each server plays with: the host's, with the server's own files laid over it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use crate::content::{Kind, Library, Problems, Source};
use crate::ids::{RequestId, ServerId};
use crate::store::{self, Db, FileName};

/// Beyond this many servers' libraries, they are all parsed afresh as they are needed.
const KEPT: usize = 64;

pub struct Libraries {
    pub host: Arc<Library>,
    parsed: Mutex<HashMap<ServerId, (RequestId, Arc<Library>)>>,
}

impl Libraries {
    pub fn new(host: Library) -> Self {
        Self { host: Arc::new(host), parsed: Mutex::default() }
    }

    /// A file that the host's rules have since made illegal is left out, and is still there to download.
    pub fn library(&self, db: &Db, server: ServerId) -> store::Result<Arc<Library>> {
        let Some(revision) = db.roster_revision(server)? else { return Ok(Arc::clone(&self.host)) };
        let parsed = || self.parsed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, library)) = parsed().get(&server).filter(|(known, _)| *known == revision) {
            return Ok(Arc::clone(library));
        }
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
}
