//! Where content comes from: the files built into the binary, and files and folders on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use include_dir::{Dir, include_dir};

use super::encoding;
use super::problem::{Problem, Problems};
use crate::{limits, names};

static BUILT_IN: [(Kind, Dir); 5] = [
    (Kind::Option, include_dir!("$CARGO_MANIFEST_DIR/options")),
    (Kind::Ruleset, include_dir!("$CARGO_MANIFEST_DIR/rulesets")),
    (Kind::Fighter, include_dir!("$CARGO_MANIFEST_DIR/fighters")),
    (Kind::Arena, include_dir!("$CARGO_MANIFEST_DIR/arenas")),
    (Kind::Events, include_dir!("$CARGO_MANIFEST_DIR/seasons")),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ruleset,
    Option,
    Fighter,
    Arena,
    /// A season's table of Random Events.
    Events,
    /// One Random Event.
    Event,
}

#[derive(Debug, Clone)]
pub struct Source {
    pub path: String,
    pub kind: Kind,
    pub text: String,
    /// A sentence for its owner, if its bytes had to be guessed at.
    pub doubt: Option<String>,
}

impl Kind {
    /// Those that a server can add.
    pub const OF_SERVERS: [Self; 5] = [Self::Fighter, Self::Arena, Self::Event, Self::Events, Self::Ruleset];

    /// It is stored, so it must not change.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Ruleset => "ruleset",
            Self::Option => "optional rule",
            Self::Fighter => "fighter",
            Self::Arena => "arena",
            Self::Events => "event table",
            Self::Event => "event",
        }
    }

    fn folder(self) -> &'static str {
        match self {
            Self::Ruleset => "rulesets",
            Self::Option => "options",
            Self::Fighter => "fighters",
            Self::Arena => "arenas",
            Self::Events => "seasons",
            Self::Event => "events",
        }
    }

    /// By the folder a file is in, or else by keys that only one kind has.
    fn of(path: &Path, text: &str) -> Self {
        let folder = path.ancestors().skip(1).find(|folder| !is_a_games_fighters(folder));
        let folder = folder.and_then(Path::file_name).unwrap_or_default();
        if let Some((kind, _)) = BUILT_IN.iter().find(|(kind, _)| folder.eq_ignore_ascii_case(kind.folder()))
        {
            return *kind;
        }
        let text = text.to_lowercase();
        let has = |keys: &[&str]| {
            text.lines().any(|line| keys.iter().any(|key| line.trim_start().starts_with(key)))
        };
        let top = super::mending::table_of(&text);
        let has_on_top = |keys: &[&str]| keys.iter().any(|key| top.contains_key(*key));
        if has(&["works_with"]) {
            Self::Option
        } else if has(&["extends", "[ladder]", "[[skills]]"]) {
            Self::Ruleset
        } else if has_on_top(&["skills", "stats", "techniques"]) {
            Self::Fighter
        } else if has(&["[[events", "events"]) {
            Self::Events
        } else if has_on_top(&["text", "roll", "free_invokes", "arrival", "effect", "countdown"]) {
            Self::Event
        } else if has(&["zones", "borders", "[event", "rolled", "home_of"])
            || has(&["description", "[[aspects]]"]) && !has(&["[skills]", "trouble", "high"])
        {
            Self::Arena
        } else {
            Self::Fighter
        }
    }
}

impl Source {
    pub fn new(path: String, kind: Kind, text: String) -> Self {
        Self { path, kind, text, doubt: None }
    }

    fn decoded(name: String, place: &Path, bytes: &[u8]) -> Self {
        let encoding::Decoded { text, doubt } = encoding::decode(bytes);
        Self {
            kind: Kind::of(place, &text),
            doubt: doubt.filter(|_| is_text(&text)).map(|doubt| names::visible(&format!("{name} {doubt}"))),
            text,
            path: name,
        }
    }

    pub(in crate::content) fn built_in() -> Vec<Self> {
        let files = BUILT_IN
            .iter()
            .flat_map(|(kind, dir)| dir.dirs().chain([dir]).flat_map(Dir::files).map(|file| (*kind, file)));
        let read = |(kind, file): (Kind, &include_dir::File)| {
            Self::new(
                format!("{}/{}", kind.folder(), file.path().display()),
                kind,
                String::from_utf8_lossy(file.contents()).into_owned(),
            )
        };
        files.map(read).collect()
    }

    /// That of a ruleset that has no file name to go by.
    pub fn id_for(name: &str) -> String {
        names::slug(name).chars().take(limits::NAME).collect()
    }

    pub(in crate::content) fn is_built_in(ruleset: &str) -> bool {
        BUILT_IN.iter().any(|(kind, dir)| *kind == Kind::Ruleset && dir.contains(format!("{ruleset}.toml")))
    }

    /// A sheet of ours, let off the build rules by a key on a new first line.
    #[must_use]
    pub fn admitted(self) -> Self {
        let is_a_sheet = self.kind == Kind::Fighter
            && !crate::content::fari::is_fari(&self.text)
            && !self.text.lines().any(|line| line.trim_start().starts_with("admitted"));
        if is_a_sheet { Self { text: format!("admitted = true\n{}", self.text), ..self } } else { self }
    }

    /// A file that came by itself, with no folder to say what kind it is.
    pub fn loose(name: &str, bytes: &[u8]) -> Self {
        Self::decoded(name.to_owned(), Path::new(""), bytes)
    }

    /// Each file named, and every `.toml` file in each folder named or in the folders just inside it. A
    /// game's folder in `fighters` counts as part of that.
    pub fn gather(paths: &[impl AsRef<Path>], problems: &mut Problems) -> Vec<Self> {
        let mut sources = Vec::new();
        for path in paths.iter().map(AsRef::as_ref) {
            let (found, faults) = (sources.len(), problems.0.len());
            Self::walk(path, 2, &mut sources, problems);
            if (sources.len(), problems.0.len()) == (found, faults)
                && path.read_dir().is_ok_and(|mut all| all.next().is_some())
            {
                problems.0.push(Problem::with(
                    path.display(),
                    "there is no .toml file in this folder",
                    "Check the path and the files' endings.",
                ));
            }
        }
        sources
    }

    fn walk(path: &Path, depth: u8, sources: &mut Vec<Self>, problems: &mut Problems) {
        let unreadable = |error: io::Error| {
            Problem::with(
                path.display(),
                format!("it cannot be read: {error}"),
                "Check the path and its permissions.",
            )
        };
        if !path.is_dir() {
            return match read_capped(path) {
                Ok(Some(bytes)) => sources.push(Self::decoded(path.display().to_string(), path, &bytes)),
                Ok(None) => {
                    let cause = format!("it is larger than {} KiB", limits::FILE_BYTES / 1024);
                    problems.0.push(Problem::with(
                        path.display(),
                        cause,
                        "A file holds one fighter, arena, event table or ruleset.",
                    ));
                }
                Err(error) => problems.0.push(unreadable(error)),
            };
        }
        let mut children: Vec<_> = match fs::read_dir(path) {
            Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
            Err(error) => return problems.0.push(unreadable(error)),
        };
        children.sort();
        for child in children {
            let name = child.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            // Notepad adds .txt to a name that it does not know.
            let wanted = if child.is_dir() {
                depth > 1 || is_a_games_fighters(&child)
            } else {
                name.ends_with(".toml") || name.ends_with(".toml.txt")
            };
            if wanted && !name.starts_with('.') {
                Self::walk(&child, depth.saturating_sub(1), sources, problems);
            }
        }
    }

    /// The file's name without its folder or ending, which is a ruleset's id.
    pub(in crate::content) fn stem(&self) -> String {
        let name = Path::new(&self.path).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.split('.').next().unwrap_or_default().to_owned()
    }
}

/// No editor writes a NUL, and nearly every picture, archive and document has one.
pub(super) fn is_text(decoded: &str) -> bool {
    !decoded.contains('\0') && !decoded.starts_with("%PDF-")
}

/// Such as `fighters/fate-core`.
fn is_a_games_fighters(folder: &Path) -> bool {
    folder.parent().is_some_and(|parent| parent.ends_with(Kind::Fighter.folder()))
        && folder.file_name().is_some_and(|game| Source::is_built_in(&game.to_string_lossy()))
}

fn read_capped(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limits::FILE_BYTES).then_some(bytes))
}
