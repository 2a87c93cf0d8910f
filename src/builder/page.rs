//! A page of the builder as data, and the way from a control's route to what it does. A route is the ids of the items that
//! lead to it, from the first page.

use toml::Value;

use super::blank::{Blank, Rename};
use super::document::{At, Change, Document, Path};
use crate::content::Problem;
use crate::names;
use crate::view::markup::escape;
use crate::view::{Panel, Style, Tone, fit};

const JOINT: &str = ".";
const TICK: &str = "✓";

#[derive(Default)]
pub struct Page<'a> {
    pub panel: Panel,
    /// What is left to spend, in plain text.
    pub budget: Vec<String>,
    pub problems: Vec<Problem>,
    pub groups: Vec<Group<'a>>,
    /// An answer leads back to the page that asked.
    pub is_a_question: bool,
}

/// A menu, or with no prompt, buttons.
pub struct Group<'a> {
    pub prompt: Option<String>,
    pub items: Vec<Item<'a>>,
}

/// Its label and note are plain text.
pub struct Item<'a> {
    pub id: String,
    pub label: String,
    pub note: String,
    pub style: Style,
    pub does: Does<'a>,
}

pub enum Does<'a> {
    Open(Box<dyn FnOnce() -> Page<'a> + 'a>),
    Edit(Edit),
}

#[derive(Default)]
pub struct Edit {
    changes: Vec<Change>,
    /// If there are any, nothing changes until their form is sent.
    pub blanks: Vec<Blank>,
    pub title: String,
    pub then: Then,
    follow: Option<(Path, Follow)>,
}

/// Brings the rest of a table into line with what a form has renamed.
pub type Follow = fn(&mut Document, &Path, &[Rename]);

#[derive(Default)]
pub enum Then {
    #[default]
    Stay,
    Back,
    Into(String),
}

/// The ids that lead to a page, each with whether the page that has it is a question.
#[derive(Default, Clone)]
pub struct Trail(Vec<(String, bool)>);

pub struct Reached<'a> {
    pub does: Does<'a>,
    pub trail: Trail,
}

impl<'a> Page<'a> {
    pub fn of(panel: Panel) -> Self {
        Self { panel, ..Self::default() }
    }

    pub fn titled(title: &str) -> Self {
        Self::of(Panel { title: escape(title), tone: Tone::Board, ..Panel::default() })
    }

    pub fn asking(question: &str) -> Self {
        Self { is_a_question: true, ..Self::titled(question) }
    }

    /// `line` is markdown.
    pub fn saying(mut self, line: impl AsRef<str>) -> Self {
        self.panel.text = [&self.panel.text, line.as_ref()].join("\n").trim().to_owned();
        self
    }

    pub fn buttons(mut self, items: impl IntoIterator<Item = Item<'a>>) -> Self {
        self.groups.push(Group { prompt: None, items: items.into_iter().collect() });
        self
    }

    /// What one menu has no room for is on a page behind its last option.
    pub fn menu(mut self, prompt: &str, items: impl IntoIterator<Item = Item<'a>>) -> Self {
        let (prompt, mut items) = (prompt.to_owned(), items.into_iter().collect::<Vec<_>>());
        if items.len() > fit::OPTIONS {
            let (rest, prompt) = (items.split_off(fit::OPTIONS - 1), prompt.clone());
            let labels: Vec<_> = rest.iter().map(|item| item.label.as_str()).collect();
            let (id, note) = (format!("+{}", self.groups.len()), labels.join(", "));
            items.push(
                Item::open(id, "More…", move || Self::asking(&prompt).menu("Choose…", rest)).noting(note),
            );
        }
        self.groups.push(Group { prompt: Some(prompt), items });
        self
    }

    /// A few short answers are quicker as buttons.
    pub fn answers(self, items: impl IntoIterator<Item = Item<'a>>) -> Self {
        let items: Vec<_> = items.into_iter().collect();
        match items.len() <= fit::BUTTONS && items.iter().all(|it| it.note.is_empty() && it.label.len() < 16)
        {
            true => self.buttons(items),
            false => self.menu("Choose…", items),
        }
    }

    pub fn follow(self, route: &str) -> Option<Reached<'a>> {
        let mut reached = Reached { does: Does::Open(Box::new(|| self)), trail: Trail::default() };
        for id in route.split(JOINT).filter(|id| !id.is_empty()) {
            let Does::Open(open) = reached.does else { return None };
            let page = open();
            reached.trail.0.push((id.to_owned(), page.is_a_question));
            reached.does =
                page.groups.into_iter().flat_map(|group| group.items).find(|item| item.id == id)?.does;
        }
        Some(reached)
    }
}

impl Trail {
    pub fn route(&self) -> String {
        self.0.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>().join(JOINT)
    }

    pub fn to(&self, id: &str) -> String {
        if self.0.is_empty() { id.to_owned() } else { [&self.route(), id].join(JOINT) }
    }

    /// That of the nearest page before it that is no question.
    pub fn back(&self) -> Self {
        Self(self.0[..self.0.iter().rposition(|&(_, is_a_question)| !is_a_question).unwrap_or(0)].to_vec())
    }

    /// The route of the page to show, when this is that of an edit.
    pub fn after(&self, then: &Then) -> String {
        match then {
            Then::Stay => self.back().route(),
            Then::Back => self.back().back().route(),
            Then::Into(id) => self.back().to(id),
        }
    }
}

impl<'a> Item<'a> {
    fn new(id: impl ToString, label: impl Into<String>, does: Does<'a>) -> Self {
        Self { id: id.to_string(), label: label.into(), note: String::new(), style: Style::Plain, does }
    }

    pub fn open(id: impl ToString, label: impl Into<String>, page: impl FnOnce() -> Page<'a> + 'a) -> Self {
        Self::new(id, label, Does::Open(Box::new(page)))
    }

    /// The same, for a page about one place.
    pub fn at(
        id: impl ToString,
        label: impl Into<String>,
        at: &At<'a>,
        page: impl FnOnce(At<'a>) -> Page<'a> + 'a,
    ) -> Self {
        let at = at.clone();
        Self::open(id, label, move || page(at))
    }

    pub fn edit(
        id: impl ToString,
        label: impl Into<String>,
        changes: impl IntoIterator<Item = Change>,
    ) -> Self {
        Self::new(id, label, Does::Edit(Edit { changes: changes.into_iter().collect(), ..Edit::default() }))
    }

    pub fn form(id: impl ToString, label: &str, blanks: impl IntoIterator<Item = Blank>) -> Self {
        let (title, blanks) = (label.trim_end_matches('…').to_owned(), blanks.into_iter().collect());
        Self::new(id, label, Does::Edit(Edit { title, blanks, ..Edit::default() }))
    }

    /// Turns a key of a table on or off.
    pub fn switch(at: &At, key: &str, label: &str) -> Self {
        Self::edit(key, label, [at.key(key).put((!at.has(key)).then_some(true.into()))]).ticked(at.has(key))
    }

    /// One of several values that a place can have.
    pub fn pick(id: impl ToString, label: impl Into<String>, at: &At, value: Value) -> Self {
        let is_there = names::alike(&at.text(), &super::document::shown(&value));
        Self::edit(id, label, [at.set(value)]).main_if(is_there)
    }

    /// Takes out what its page is about.
    pub fn removal(at: &At) -> Self {
        Self { style: Style::Danger, ..Self::edit("remove", "Remove", [at.clear()]).then(Then::Back) }
    }

    /// One for each entry of a list, by its name, which only a rule lacks. Its id is `kind` and its place.
    pub fn each(kind: &str, list: &At<'a>, page: impl Fn(At<'a>) -> Page<'a> + Copy + 'a) -> Vec<Self> {
        let item = |(nth, at): (usize, At<'a>)| {
            let name = Some(names::one_line(&at.name())).filter(|name| !name.is_empty());
            Self::at(format!("{kind}{nth}"), name.unwrap_or_else(|| format!("Rule {}", nth + 1)), &at, page)
        };
        list.items().into_iter().enumerate().map(item).collect()
    }

    /// It goes on to the page of the entry that it adds to a list of [`Self::each`].
    pub fn adding_to(self, kind: &str, list: &At) -> Self {
        self.then(Then::Into(format!("{kind}{}", list.items().len())))
    }

    fn editing(mut self, change: impl FnOnce(&mut Edit)) -> Self {
        if let Does::Edit(edit) = &mut self.does {
            change(edit);
        }
        self
    }

    pub fn then(self, then: Then) -> Self {
        self.editing(|edit| edit.then = then)
    }

    pub fn also(self, changes: impl IntoIterator<Item = Change>) -> Self {
        self.editing(|edit| edit.changes.extend(changes))
    }

    pub fn following(self, at: &At, follow: Follow) -> Self {
        self.editing(|edit| edit.follow = Some((at.path.clone(), follow)))
    }

    pub fn noting(self, note: impl AsRef<str>) -> Self {
        Self { note: names::one_line(note.as_ref()), ..self }
    }

    pub fn ticked(self, is_on: bool) -> Self {
        if is_on { Self { label: format!("{} {TICK}", self.label), ..self } } else { self }
    }

    pub fn is_ticked(&self) -> bool {
        self.label.ends_with(TICK)
    }

    pub fn main_if(self, is_main: bool) -> Self {
        if is_main { Self { style: Style::Main, ..self } } else { self }
    }
}

impl Edit {
    /// `answers` are by the place of their blank.
    pub fn applied(self, before: &Document, answers: &[(String, String)]) -> Document {
        let (mut document, mut renames) = (before.clone(), Vec::new());
        document.change(|_| self.changes);
        for (id, typed) in answers {
            let Some(blank) = id.parse().ok().and_then(|nth: usize| self.blanks.get(nth)) else { continue };
            let (change, renamed) = blank.read(before, typed);
            document.change(|_| change);
            renames.extend(renamed);
        }
        if let Some((path, follow)) = self.follow {
            follow(&mut document, &path, &renames);
        }
        document
    }
}
