//! All the content that a table can use: the built-in files, with the host's and a server's laid over them. It hands
//! each file to an engine's reader, and knows none of its keys.

pub mod casting;
pub mod engines;
pub mod games;
pub mod memo;
pub mod optional_rule;
pub mod repertoire;
pub mod sketch;

use std::path::Path;
use std::sync::Arc;

use self::memo::Memo;
use super::fate::events::LoneEvent;
use super::fate::{arena, events};
use super::read::problem::{Problem, Problems};
use super::read::reader;
use super::read::reader::Fields;
use super::read::source::{Kind, Source};
use super::{Character, Games, Mismatch, Rules};
use crate::limits;
use crate::names::{self, Miss};
use crate::rules::expression::Glossary;
use crate::rules::fate::{Arena, EventTable, Ruleset};

pub const DEFAULT_RULESET: &str = "neo-mushroom-bowl";

/// Fighters and arenas are kept in order of name, so that seeded deals repeat.
#[derive(Debug, Clone, Default)]
pub struct Library {
    pub games: Games,
    pub fighters: Vec<Fighter>,
    pub arenas: Vec<Entry<Arena>>,
    /// Those of the top layer first.
    pub event_tables: Vec<Entry<EventTable>>,
    /// The same.
    pub events: Vec<Entry<LoneEvent>>,
    /// A sentence for each file that was not sound Unicode.
    pub doubts: Vec<String>,
    /// The host's own privacy notice, if they have one.
    pub privacy: Option<String>,
    pub(super) repertoires: Memo<Self>,
}

/// What one file holds, read under one ruleset.
#[derive(Debug, Clone)]
pub struct Entry<T> {
    pub name: String,
    pub ruleset: String,

    pub content: Arc<T>,
    /// The file as it was written.
    pub text: Arc<str>,
}

pub type Fighter = Entry<Character>;

#[derive(Clone, Copy)]
pub struct File<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub text: &'a str,
    pub has_secrets: bool,
}

impl Library {
    pub fn built_in() -> Result<Self, Problems> {
        Self::layered(Vec::new(), Problems::default())
    }

    /// The built-in content, with whatever is in `folder` laid over it.
    pub fn load(folder: Option<&Path>) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let over = Source::gather(folder.as_slice(), &mut problems);
        Self::layered(over, problems)
    }

    /// Rulesets are all read first, since everything else is checked against the one in force.
    fn layered(over: Vec<Source>, mut problems: Problems) -> Result<Self, Problems> {
        let built_in = Source::built_in();
        let mut base = Self::default();
        let is_kept = |source: &&Source| {
            over.iter().all(|other| (other.kind, other.stem()) != (source.kind, source.stem()))
        };
        base.games.add(&built_in.iter().filter(is_kept).chain(&over).collect::<Vec<_>>(), &mut problems);
        // A built-in fighter whom a changed ruleset makes illegal is left out, not held against the host.
        let mut left_out = Problems::default();
        base.add_rest(&built_in, if over.is_empty() { &mut problems } else { &mut left_out });
        let doubts = over.iter().filter_map(|source| source.doubt.clone()).collect();
        let library = Self { doubts, ..base.beneath(base.games.clone(), &over, &mut problems) };
        if problems.0.is_empty() { Ok(library) } else { Err(problems) }
    }

    /// This library with `sources` laid over it.
    pub fn under(&self, sources: &[Source], problems: &mut Problems) -> Self {
        self.beneath(self.games_with(sources, problems), sources, problems)
    }

    fn games_with(&self, sources: &[Source], problems: &mut Problems) -> Games {
        let mut games = self.games.clone();
        games.add(&Vec::from_iter(sources), problems);
        games
    }

    fn beneath(&self, games: Games, sources: &[Source], problems: &mut Problems) -> Self {
        let mut top = Self { games, ..Self::default() };
        top.add_rest(sources, problems);
        fill(&mut top.fighters, &self.fighters);
        fill(&mut top.arenas, &self.arenas);
        fill(&mut top.event_tables, &self.event_tables);
        fill(&mut top.events, &self.events);
        top.fighters.sort_by_cached_key(|fighter| names::fold(&fighter.name));
        top.arenas.sort_by_cached_key(|arena| names::fold(&arena.name));
        top
    }

    /// Just what is in `sources`, read under this library's rulesets and their own.
    pub fn examine(&self, sources: &[Source], problems: &mut Problems) -> Self {
        let mut found = Self { games: self.games_with(sources, problems), ..Self::default() };
        found.add_rest(sources, problems);
        let is_new = |kind, id: &str| sources.iter().any(|source| source.kind == kind && source.stem() == id);
        for option in found.games.options.iter().filter(|option| is_new(Kind::Option, &option.id)) {
            let faults = option
                .works_with
                .iter()
                .filter_map(|id| found.games.rules(&format!("{id}+{}", option.id)).err());
            problems.0.extend(faults.map(|why| {
                Problem::with(&option.id, why.to_string(), "Mend its `changes` or its `works_with`.")
            }));
        }
        found.games.options.retain(|option| is_new(Kind::Option, &option.id));
        found.games.books.retain(|book| is_new(Kind::Ruleset, &book.id));
        found
    }

    fn add_rest(&mut self, sources: &[Source], problems: &mut Problems) {
        let mut seen: Vec<(Kind, String, &str)> = Vec::new();
        for source in sources {
            let name = match source.kind {
                Kind::Ruleset | Kind::Option => None,
                Kind::Fighter => self
                    .read(source, problems, Character::read, Character::name)
                    .map(|entry| add(&mut self.fighters, entry)),
                Kind::Arena => self
                    .read(source, problems, read_arena, |arena| &arena.name)
                    .map(|entry| add(&mut self.arenas, entry)),
                Kind::Events => self
                    .read(source, problems, read_events, |table| &table.name)
                    .map(|entry| add(&mut self.event_tables, entry)),
                Kind::Event => self
                    .read(source, problems, read_event, |lone| &lone.event.name)
                    .map(|entry| add(&mut self.events, entry)),
            };
            let Some(name) = name else { continue };
            let folded = names::identity(&name);
            if let Some((.., twin)) =
                seen.iter().find(|(kind, other, _)| (*kind, other) == (source.kind, &folded))
            {
                let cause = format!("{twin} also has the name `{name}`");
                problems.0.push(Problem::with(&source.path, cause, "Rename one of them."));
            }
            seen.push((source.kind, folded, &source.path));
        }
    }

    fn read<T>(
        &self,
        source: &Source,
        problems: &mut Problems,
        build: Build<T>,
        name: fn(&T) -> &str,
    ) -> Option<Entry<T>> {
        reader::read(source, problems, |fields| {
            let named = fields.maybe("ruleset");
            if !named.is_present() && fields.holds("stats") {
                fields.excuse();
                fields.whole().complain(
                    "this has `stats`, as a Paper Story sheet does, but no `ruleset`",
                    "Add `ruleset = \"paper-story\"`. In a Fate game, write `skills` instead.",
                );
                return None;
            }
            let found = named.optional(|id| self.rules(&id.text(limits::REASON))).map(|found| {
                found.inspect_err(|why| {
                    named.complain(
                        why.to_string(),
                        format!("The rulesets are {}.", self.ruleset_ids().join(", ")),
                    )
                })
            });
            let Ok(rules) = found.unwrap_or_else(|| self.rules(DEFAULT_RULESET)) else {
                fields.excuse();
                return None;
            };
            let (content, text) = (Arc::new(build(fields, &rules)?), source.text.as_str().into());
            Some(Entry { name: name(&content).to_owned(), ruleset: rules.id().to_owned(), content, text })
        })?
    }

    pub fn ruleset_ids(&self) -> Vec<&str> {
        self.games.books.iter().map(|book| book.id.as_str()).collect()
    }

    /// The fighters of one ruleset, or of them all. An NPC is not one.
    pub fn fighter_names(&self, ruleset: Option<&str>) -> Vec<&str> {
        let fitting = self
            .fighters
            .iter()
            .filter(|it| !it.content.is_npc() && ruleset.is_none_or(|id| it.ruleset == id));
        fitting.map(|fighter| fighter.name.as_str()).collect()
    }

    pub fn npc_names(&self) -> Vec<&str> {
        self.fighters.iter().filter(|it| it.content.is_npc()).map(|npc| npc.name.as_str()).collect()
    }

    pub fn character_names(&self) -> Vec<&str> {
        [self.npc_names(), self.fighter_names(None)].concat()
    }

    pub fn arena_names(&self) -> Vec<&str> {
        self.arenas.iter().map(|arena| arena.name.as_str()).collect()
    }

    pub fn event_names(&self) -> Vec<&str> {
        self.events.iter().map(|event| event.name.as_str()).collect()
    }

    pub fn event_table_names(&self) -> Vec<&str> {
        self.event_tables.iter().map(|table| table.name.as_str()).collect()
    }

    /// Every file but the optional rules.
    pub fn files(&self) -> impl Iterator<Item = File<'_>> {
        fn of<T>(
            kind: Kind,
            entries: &[Entry<T>],
            has_secrets: fn(&T) -> bool,
        ) -> impl Iterator<Item = File<'_>> {
            entries.iter().map(move |entry| File {
                kind,
                name: &entry.name,
                text: &entry.text,
                has_secrets: has_secrets(&entry.content),
            })
        }
        of(Kind::Fighter, &self.fighters, Character::has_secrets)
            .chain(of(Kind::Arena, &self.arenas, |arena| arena.features.iter().any(|feature| feature.hidden)))
            .chain(of(Kind::Event, &self.events, |_| false))
            .chain(of(Kind::Events, &self.event_tables, |_| false))
            .chain(self.games.books.iter().map(|book| File {
                kind: Kind::Ruleset,
                name: book.rules.name(),
                text: &book.text,
                has_secrets: false,
            }))
    }

    pub(super) fn rules(&self, id: &str) -> Result<Arc<Rules>, Mismatch> {
        self.games.rules(id)
    }

    pub fn fighter(&self, name: &str) -> Result<&Fighter, Miss> {
        exactly(name, &self.fighters)
    }

    pub fn usual_rules(&self) -> Option<Arc<Rules>> {
        self.rules(DEFAULT_RULESET).ok()
    }

    /// What `/roll` understands from someone who has no fighter.
    pub fn glossary(&self) -> Glossary {
        self.glossary_of(DEFAULT_RULESET).unwrap_or_default()
    }

    /// The same, if a game has words of its own.
    pub fn glossary_of(&self, game: &str) -> Option<Glossary> {
        Some(self.rules(game).ok()?.as_fate()?.glossary(None))
    }
}

pub(super) type Build<T> = fn(&Fields, &Rules) -> Option<T>;

pub(super) fn read_arena(fields: &Fields, rules: &Rules) -> Option<Arena> {
    Some(arena::read(fields, fate_rules(fields, rules)?))
}

pub(super) fn read_events(fields: &Fields, rules: &Rules) -> Option<EventTable> {
    Some(events::table(fields, fate_rules(fields, rules)?))
}

pub(super) fn read_event(fields: &Fields, rules: &Rules) -> Option<LoneEvent> {
    Some(events::lone(fields, fate_rules(fields, rules)?))
}

fn fate_rules<'a>(fields: &Fields, rules: &'a Rules) -> Option<&'a Ruleset> {
    if rules.as_fate().is_none() {
        fields.excuse();
        fields.maybe("ruleset").complain(
            format!("{} has no arenas or events of its own", rules.name()),
            "Remove this line: it can be played in any arena.",
        );
    }
    rules.as_fate()
}

fn add<T>(entries: &mut Vec<Entry<T>>, entry: Entry<T>) -> String {
    let name = entry.name.clone();
    entries.push(entry);
    name
}

fn fill<T: Clone>(top: &mut Vec<Entry<T>>, base: &[Entry<T>]) {
    let replaced: Vec<_> = top.iter().map(|entry| names::identity(&entry.name)).collect();
    top.extend(base.iter().filter(|entry| !replaced.contains(&names::identity(&entry.name))).cloned());
}

pub(super) fn exactly<'a, T>(name: &str, entries: &'a [Entry<T>]) -> Result<&'a Entry<T>, Miss> {
    entries.iter().find(|entry| names::same(&entry.name, name)).ok_or_else(|| gone(name))
}

pub(super) fn gone(name: &str) -> Miss {
    Miss { typed: name.to_owned(), ambiguous: false, nearest: Vec::new() }
}
