//! The rulesets and the optional rules, and the games that they make together. A game's id is a ruleset's,
//! with `+` and an id for each option: `fate-core+infection+zombies`.

use std::sync::Arc;

use super::memo::Memo;
use super::optional_rule::OptionalRule;
use crate::content::Rules;
use crate::content::read::overlay::Layer;
use crate::content::read::problem::{Problem, Problems};
use crate::content::read::reader;
use crate::content::read::source::{Kind, Source};
use crate::names::{self, Miss};

const LONGEST_LINEAGE: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Games {
    pub books: Vec<Book>,
    pub options: Vec<OptionalRule>,
    mixed: Memo<Rules>,
}

/// One ruleset file.
#[derive(Debug, Clone)]
pub struct Book {
    pub id: String,
    /// A game's id.
    extends: Option<String>,
    pub rules: Arc<Rules>,
    pub text: Arc<str>,
}

/// Why there is no such game.
#[derive(Debug, thiserror::Error)]
pub enum Mismatch {
    #[error("there is no {what} called `{}`{}", miss.typed, miss.nearest.first().map(|it| format!(" (the nearest is `{it}`)")).unwrap_or_default())]
    Unknown { what: &'static str, miss: Miss },
    #[error("the option `{option}` does not work with `{ruleset}`: it is written for the skills and the harm of {}", supported.join(", "))]
    Unsupported { option: String, ruleset: String, supported: Vec<String> },
    #[error("the options `{0}` and `{1}` cannot be played together: {2}")]
    Clash(String, String, String),
    #[error("the options of `{0}` do not fit its ruleset: {1}")]
    Misfit(String, String),
}

/// The ruleset of a game's id, and its options.
pub fn parts(game: &str) -> (&str, impl Iterator<Item = &str>) {
    let mut parts = game.split('+');
    (parts.next().unwrap_or_default(), parts)
}

impl Games {
    /// Each is read after the one that it extends, and takes the place of any that has its id.
    pub(in crate::content) fn add(&mut self, sources: &[&Source], problems: &mut Problems) {
        for source in sources.iter().filter(|source| source.kind == Kind::Option) {
            let option = reader::read(source, problems, |fields| OptionalRule::read(fields, source));
            self.options.retain(|other| other.id != source.stem());
            self.options.extend(option);
        }
        self.options.sort_by(|a, b| a.id.cmp(&b.id));
        let books = sources.iter().filter(|source| source.kind == Kind::Ruleset);
        let mut waiting: Vec<_> =
            books.map(|&source| (source, reader::peek(&source.text, "extends"))).collect();
        while !waiting.is_empty() {
            let is_waiting =
                |base: &String| waiting.iter().any(|(other, _)| names::alike(&other.stem(), parts(base).0));
            let next = waiting.iter().position(|(_, base)| !base.as_ref().is_some_and(is_waiting));
            let (source, base) = waiting.remove(next.unwrap_or(0));
            self.books.retain(|other| other.id != source.stem());
            match self.base(base.as_deref(), next.is_none()) {
                Ok(base) => self.add_book(source, base, problems),
                Err(why) => problems.0.push(Problem::with(
                    &source.path,
                    format!("`extends` cannot be followed: {why}"),
                    "Name another ruleset, such as \"fate-core\".",
                )),
            }
        }
    }

    fn base(&self, typed: Option<&str>, is_circular: bool) -> Result<Option<String>, String> {
        if is_circular {
            return Err("it leads back to this file, whose name is its id".to_owned());
        }
        match typed.map(|typed| self.id(typed, [])).transpose().map_err(|why| why.to_string())? {
            Some(base) if self.lineage(&base).count() >= LONGEST_LINEAGE => {
                Err(format!("no more than {LONGEST_LINEAGE} can extend each other"))
            }
            base => Ok(base),
        }
    }

    fn add_book(&mut self, source: &Source, extends: Option<String>, problems: &mut Problems) {
        let (id, base) = (source.stem(), extends.as_deref().unwrap_or_default());
        if let Some(rules) = self.read(source, &id, base, problems).map(Arc::new) {
            self.books.push(Book { id, extends, rules, text: source.text.as_str().into() });
        }
    }

    /// A file, over all the layers of a game.
    fn read(&self, source: &Source, id: &str, game: &str, problems: &mut Problems) -> Option<Rules> {
        let options = self.in_force(game).iter().map(|option| option.name.clone()).collect();
        reader::read_over(&self.layers(game), source, problems, |fields| Rules::read(fields, id, options))
    }

    /// The game, and then each that it extends, with its ruleset.
    fn lineage<'a>(&'a self, game: &'a str) -> impl Iterator<Item = (&'a str, &'a Book)> {
        let with_book =
            |game: &'a str| Some((game, self.books.iter().find(|book| book.id == parts(game).0)?));
        std::iter::successors(with_book(game), move |(_, book)| with_book(book.extends.as_deref()?))
            .take(LONGEST_LINEAGE)
    }

    /// The nearest built-in ruleset in a game's lineage, or else its own.
    pub fn family<'a>(&'a self, game: &'a str) -> &'a str {
        self.lineage(game)
            .map(|(_, book)| book.id.as_str())
            .find(|id| Source::is_built_in(id))
            .unwrap_or(parts(game).0)
    }

    fn named_in<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a OptionalRule> {
        parts(game).1.filter_map(|id| self.options.iter().find(|option| option.id == id))
    }

    pub fn in_force<'a>(&'a self, game: &'a str) -> Vec<&'a OptionalRule> {
        self.lineage(game).flat_map(|(game, _)| self.named_in(game)).collect()
    }

    pub fn on_offer<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a OptionalRule> {
        let family = self.family(game);
        self.options.iter().filter(move |option| option.works_with.iter().any(|id| id == family))
    }

    /// An option that replaces something goes under those that only add to it.
    fn layers<'a>(&'a self, game: &'a str) -> Vec<Layer<'a>> {
        let of = |(game, book): (&'a str, &'a Book)| {
            let mut options: Vec<_> = self.named_in(game).collect();
            options.sort_by_key(|option| option.sets.is_empty());
            let changes =
                options.into_iter().map(|option| Layer { text: &option.text, within: Some("changes") });
            [Layer { text: &book.text, within: None }].into_iter().chain(changes)
        };
        self.lineage(game).collect::<Vec<_>>().into_iter().rev().flat_map(of).collect()
    }

    /// The id of the game that was typed, with `more` options and whatever they bring, if they can be played together.
    pub fn id<'a>(
        &self,
        typed: &'a str,
        more: impl IntoIterator<Item = &'a str>,
    ) -> Result<String, Mismatch> {
        let (ruleset, options) = parts(typed);
        let ruleset =
            find("ruleset", ruleset, self.books.iter().map(|book| (book.id.as_str(), book.rules.name())))?;
        let known = || self.options.iter().map(|option| (option.id.as_str(), option.name.as_str()));
        let typed = options.chain(more).filter(|typed| !typed.trim().is_empty());
        let picked =
            typed.map(|typed| find("optional rule", typed, known())).collect::<Result<Vec<_>, _>>()?;
        let is_picked = |option: &&OptionalRule| picked.contains(&option.id.as_str());
        let is_brought = |option: &OptionalRule| {
            self.options.iter().filter(is_picked).any(|other| other.brings.contains(&option.id))
        };
        let (mut id, mut in_force) = (ruleset.to_owned(), self.in_force(ruleset));
        for option in self.options.iter().filter(|option| is_picked(option) || is_brought(option)) {
            if in_force.iter().all(|other| other.id != option.id) {
                self.must_fit(option, ruleset, &in_force)?;
                id = format!("{id}+{}", option.id);
                in_force.push(option);
            }
        }
        Ok(id)
    }

    fn must_fit(
        &self,
        option: &OptionalRule,
        ruleset: &str,
        beside: &[&OptionalRule],
    ) -> Result<(), Mismatch> {
        if self.on_offer(ruleset).all(|other| other.id != option.id) {
            return Err(Mismatch::Unsupported {
                option: option.id.clone(),
                ruleset: ruleset.to_owned(),
                supported: option.works_with.clone(),
            });
        }
        beside
            .iter()
            .find_map(|other| {
                Some(Mismatch::Clash(other.id.clone(), option.id.clone(), other.clash(option)?))
            })
            .map_or(Ok(()), Err)
    }

    /// A copy that will not have to read this game again.
    pub(super) fn knowing(&self, rules: &Arc<Rules>) -> Self {
        Self { mixed: Memo::of(rules.id(), Arc::clone(rules)), ..self.clone() }
    }

    pub fn rules(&self, typed: &str) -> Result<Arc<Rules>, Mismatch> {
        if let Some(book) = self.books.iter().find(|book| book.id == typed) {
            return Ok(Arc::clone(&book.rules));
        }
        let id = self.id(typed, [])?;
        if !id.contains('+') {
            return self.rules(&id);
        }
        self.mixed.get(&id, || {
            let (nothing, mut problems) =
                (Source::new(id.clone(), Kind::Ruleset, String::new()), Problems::default());
            let rules = self.read(&nothing, &id, &id, &mut problems);
            let causes: Vec<_> = problems.0.into_iter().take(3).map(|problem| problem.cause).collect();
            rules.ok_or_else(|| Mismatch::Misfit(id.clone(), causes.join("; ")))
        })
    }

    /// Whether a file that was written for one game is worth trying in another. A character goes no further than its
    /// family, unless it is there to show an option.
    pub(super) fn inherits(&self, game: &str, written_for: &str, kind: Kind) -> bool {
        let (family, needs) = (self.family(game), self.named_in(written_for).collect::<Vec<_>>());
        let has_options =
            needs.iter().all(|need| self.in_force(game).iter().any(|option| option.id == need.id));
        let is_ancestor = self.lineage(game).any(|(_, book)| book.id == parts(written_for).0);
        has_options
            && (!needs.is_empty()
                || is_ancestor && (kind != Kind::Fighter || self.family(written_for) == family))
    }
}

/// The id that was typed, or whose name was.
fn find<'a>(
    what: &'static str,
    typed: &str,
    known: impl Iterator<Item = (&'a str, &'a str)> + Clone,
) -> Result<&'a str, Mismatch> {
    let ids: Vec<_> = known.clone().map(|(id, _)| (id, id)).collect();
    let titles: Vec<_> = known.map(|(id, name)| (name, id)).collect();
    names::find(typed, &ids)
        .or_else(|miss| names::find(typed, &titles).map_err(|_| Mismatch::Unknown { what, miss }))
}
