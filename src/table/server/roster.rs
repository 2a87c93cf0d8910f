//! `/roster`: a server's own characters, arenas, event tables and rulesets.

use crate::commands::{Does, Options, Value};
use crate::content::{Import, Kind, Problems, Source};
use crate::store::FileName;
use crate::table::setup::lineup::named;
use crate::table::transaction::Handler;
use crate::table::{Reply, Result};
use crate::view::{self, Denial};
use crate::{limits, names};

/// An upload that has been read without fault, or a player's from Fari, which the builder can mend.
pub struct Vetted {
    pub kind: Kind,
    pub file: FileName,
    pub text: String,
    pub doubts: Vec<String>,
    pub imports: Vec<Import>,
}

impl Handler<'_> {
    /// The upload, or else the reply that lists its problems.
    pub fn vet_file(&self, does: Does, options: &Options) -> Result<Result<Vetted, Reply>> {
        if does.is_for_gms() {
            self.must_be_server_gm()?
        } else {
            self.server().map(drop)?
        }
        let Some(Value::File(upload)) = options.get("file") else { return Err(Denial::Unreadable.into()) };
        let bytes = match &upload.bytes {
            _ if upload.size > limits::FILE_BYTES => return Err(Denial::FileTooLarge.into()),
            Some(bytes) => bytes,
            None => return Err(Denial::FileNotFetched.into()),
        };
        let (library, admits, mut problems) =
            (self.library()?, options.flag("admit") == Some(true), Problems::default());
        let game = options.text("ruleset").map(|typed| library.games.id(&typed, [])).transpose()?;
        let written = Source::loose(&upload.name, bytes);
        let lines_written = written.text.lines().count();
        let source = match written {
            Source { kind: Kind::Option, .. } => return Err(Denial::OptionUpload.into()),
            // It goes by its name, and its file's may well be that of the ruleset that it extends.
            source @ Source { kind: Kind::Ruleset, .. } => Source { path: "the upload".to_owned(), ..source },
            source if admits => source.admitted(),
            source => source,
        };
        let lines_added = source.text.lines().count() - lines_written;
        let (found, imports) = library.take_in(vec![source], (game.as_deref(), admits), &mut problems);
        if let ([import], false, None) = (&imports[..], does.is_for_gms(), found.files().next()) {
            let (kind, text) = (Kind::Fighter, import.source.text.clone());
            let file = FileName { kind: kind.noun().to_owned(), name: String::new() };
            return Ok(Ok(Vetted { kind, file, text, doubts: found.doubts.clone(), imports }));
        }
        let Some(read) = found.files().next() else {
            problems.skip_lines(lines_added);
            let (card, listing) = view::file_problems(&upload.name, &problems);
            let card = view::with_imports(view::with_doubts(card, &found.doubts), &imports, !admits).fitted();
            return Ok(Err(
                listing.map_or(Reply::Private(card.clone()), |listing| Reply::File(card, vec![listing]))
            ));
        };
        if game.is_some() && imports.is_empty() {
            return Err(Denial::Unused("ruleset".to_owned()).into());
        }
        let file = FileName { kind: read.kind.noun().to_owned(), name: read.name.to_owned() };
        Ok(Ok(Vetted {
            kind: read.kind,
            file,
            text: read.text.to_owned(),
            doubts: found.doubts.clone(),
            imports,
        }))
    }

    pub fn add_file(&self, Vetted { kind, file, text, doubts, imports }: &Vetted) -> Result<Reply> {
        let (server, replaces) = (self.server()?, self.make_room(*kind, file, text)?);
        let keepers = if *kind == Kind::Fighter { self.keepers(&file.name)? } else { Default::default() };
        self.tx.db.set_file(server, self.request.id, file, Some(text))?;
        let is_a_lookalike = |other: &FileName| {
            other.kind == file.kind
                && names::alike(&other.name, &file.name)
                && !names::same(&other.name, &file.name)
        };
        let card =
            view::file_added(file, replaces, self.all_files()?.into_iter().find(is_a_lookalike), &keepers);
        self.tell(view::with_imports(view::with_doubts(card, doubts), imports, false))
    }

    /// Whether it takes the place of another.
    pub fn make_room(&self, kind: Kind, file: &FileName, text: &str) -> Result<bool> {
        let mut alike = self.tx.db.file_names(self.server()?)?;
        alike.retain(|other| other.kind == file.kind);
        let (is_own, id) =
            (alike.iter().any(|other| names::same(&other.name, &file.name)), Source::id_for(&file.name));
        let most =
            if kind == Kind::Ruleset { limits::RULESETS_ON_A_SERVER } else { limits::FILES_ON_A_SERVER };
        if kind == Kind::Ruleset
            && (id.is_empty()
                || self.is_the_hosts(file)
                || self.tx.libraries.host.ruleset_ids().iter().any(|other| names::alike(other, &id)))
        {
            return Err(Denial::RulesetId(file.name.clone()).into());
        }
        if !is_own && alike.len() >= most {
            return Err(Denial::RosterFull(kind.noun(), most).into());
        }
        if self.tx.db.room_taken(self.server()?, file)? + text.len() > limits::BYTES_ON_A_SERVER {
            return Err(Denial::RosterTooLarge.into());
        }
        Ok(is_own || self.is_the_hosts(file))
    }

    fn is_the_hosts(&self, file: &FileName) -> bool {
        self.tx
            .libraries
            .host
            .files()
            .any(|other| other.kind.noun() == file.kind && names::same(other.name, &file.name))
    }

    pub fn remove_file(&self, options: &Options) -> Result<Reply> {
        let own = self.tx.db.file_names(self.server()?)?;
        own.first().ok_or(Denial::NoFiles)?;
        let file = pick("file of this server's", options, own)?;
        self.tx.db.set_file(self.server()?, self.request.id, &file, None)?;
        self.tell(view::file_removed(&file, self.is_the_hosts(&file)))
    }

    /// The server's own, and then the rest.
    pub fn all_files(&self) -> Result<Vec<FileName>> {
        let mut files = self.tx.db.file_names(self.server()?)?;
        let own: Vec<_> = files.iter().map(|file| (file.kind.clone(), names::identity(&file.name))).collect();
        let hosts = self
            .tx
            .libraries
            .host
            .files()
            .map(|file| FileName { kind: file.kind.noun().to_owned(), name: file.name.to_owned() });
        files.extend(hosts.filter(|file| !own.contains(&(file.kind.clone(), names::identity(&file.name)))));
        Ok(files)
    }

    pub fn download_file(&self, options: &Options) -> Result<Reply> {
        let wanted = pick("character, arena, event or ruleset", options, self.all_files()?)?;
        let (card, download) = view::file_download(&wanted, self.text_of(&wanted)?);
        Ok(Reply::File(card, vec![download]))
    }

    /// A file shows its secrets, which a GM who is playing must not see.
    pub fn text_of(&self, wanted: &FileName) -> Result<String> {
        let (server, library) = (self.server()?, self.library()?);
        let in_use = library
            .files()
            .find(|file| file.kind.noun() == wanted.kind && names::same(file.name, &wanted.name));
        let in_hand = self.tx.db.fighters_in_hand(server, self.user())?;
        let is_theirs = in_hand.contains(&wanted.name) || self.own_characters()?.contains(wanted);
        if in_use.is_some_and(|file| file.has_secrets) && !in_hand.is_empty() && !is_theirs {
            return Err(Denial::FileHasSecrets.into());
        }
        let own =
            self.tx.db.files(server)?.into_iter().find(|(file, _)| file == wanted).map(|(_, text)| text);
        Ok(own.or(in_use.map(|file| file.text.to_owned())).ok_or(Denial::Unreadable)?)
    }

    pub fn list_files(&self, page: usize) -> Result<Reply> {
        self.must_be_server_gm()?;
        let own = self.tx.db.file_names(self.server()?)?;
        self.tell(view::roster(&own, &self.all_files()?, page))
    }
}

/// What each is typed as: its name, with its kind where two have one name.
pub fn titles(files: &[FileName]) -> Vec<String> {
    let folded: Vec<_> = files.iter().map(|file| names::identity(&file.name)).collect();
    let title = |(file, key): (&FileName, &String)| match folded.iter().filter(|&other| other == key).count()
    {
        1 => file.name.clone(),
        _ => format!("{} ({})", file.name, file.kind),
    };
    files.iter().zip(&folded).map(title).collect()
}

fn pick(what: &str, options: &Options, files: Vec<FileName>) -> Result<FileName> {
    let titles = titles(&files);
    let title = named(
        what,
        &options.text("name").unwrap_or_default(),
        &titles.iter().map(String::as_str).collect::<Vec<_>>(),
    )?;
    Ok(files.into_iter().zip(&titles).find(|(_, other)| **other == title).ok_or(Denial::Unreadable)?.0)
}
