//! A match as a story, built step by step from what was public. It names people and mentions nobody,
//! so that it reads the same outside Discord.

mod html;
mod json;
mod pages;
mod saga;

pub use self::saga::Saga;

use super::markdown::{self, Tag};
use super::markup::escape;
use super::server::waiting::pairing;
use super::{Button, Byline, Card, ChapterDenial, Denial, Download, Panel, Screen, Tone, Voice};
use crate::address::{Address, ChapterPress, Format};
use crate::ids::{MatchId, Person, Time};
use crate::rules::{Event, Profile};
use crate::store::{Match, Seat};

pub struct Story {
    id: MatchId,
    /// Plain text.
    title: String,
    /// What a chapter is called.
    round: &'static str,
    setting: Setting,
    recap: Vec<String>,
    passages: Vec<Passage>,
    /// The chapter that the next deed belongs to. Prose that comes by itself stays with the deeds before it.
    chapter: u32,
    turn: u32,
    /// From 1. A party's story is divided by these, and not by its exchanges.
    scene: u32,
}

/// Who fought, where, and who won. All of it is plain text.
#[derive(serde::Serialize)]
pub(super) struct Setting {
    pub arena: String,
    pub description: String,
    pub fighters: Vec<Billing>,
    pub winner: Option<String>,
    pub finished: bool,
    #[serde(skip)]
    pub is_party: bool,
}

#[derive(serde::Serialize)]
pub(super) struct Billing {
    pub name: String,
    pub concept: String,
    pub player: String,
    /// Whether its player is a person.
    #[serde(skip)]
    pub is_written: bool,
    #[serde(skip)]
    pub voice: Voice,
    #[serde(skip)]
    pub profile: Profile,
    #[serde(skip)]
    pub interview: Vec<(String, String)>,
}

impl Billing {
    pub fn writer(&self) -> Option<&str> {
        self.is_written.then_some(&self.player)
    }
}

/// One thing that an engine has to tell.
pub(super) enum Beat {
    Turn { exchange: u32 },
    Scene,
    Line(Line),
}

pub(super) struct Line {
    pub kind: Kind,
    /// Plain text: whose words or ruling it is.
    pub by: Option<String>,
    /// Plain text: whose voice prose is in.
    pub character: Option<String>,
    pub text: String,
    pub roll: Option<Throw>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Narration,
    Action,
    Roll,
    Ruling,
}

#[derive(serde::Serialize)]
pub(super) struct Throw {
    /// The same for each telling of one roll.
    #[serde(skip)]
    pub key: (u32, i32),
    pub sides: Vec<Effort>,
    pub shifts: i32,
}

/// Plain text.
#[derive(serde::Serialize)]
pub(super) struct Effort {
    pub who: String,
    pub skill: Option<String>,
    pub faces: Vec<i8>,
    pub total: i32,
}

struct Passage {
    line: Line,
    step: u32,
    at: Time,
    is_undone: bool,
    chapter: u32,
    turn: u32,
    scene: u32,
}

/// Where one step is written into the story.
pub struct Entry<'a> {
    story: &'a mut Story,
    step: u32,
    at: Time,
    is_undone: bool,
}

/// Plain text.
pub fn match_name(table: &Match) -> String {
    format!("#{} {}", table.id.0, pairing(table))
}

pub fn added_to_story(game: MatchId) -> Card {
    let mut card = Card::note("📖 That is in the story now, at the point where it was written.");
    card.add_button(Button::new("Read the story", &Address::Log { game, page: usize::MAX }));
    card
}

fn chapter_button(game: MatchId) -> Button {
    Button::new("As a chapter", &Address::Chapter(game, ChapterPress::Page(0)))
}

impl Screen<'_> {
    /// A story that has yet to be given its steps. `events` are all those that were not undone.
    pub fn story(&self, events: &[Event]) -> Story {
        let (setting, recap) = (self.engine().setting(), self.engine().recap(events));
        Story {
            id: self.table.id,
            title: if self.engine().setting().is_party {
                super::markup::list(setting.fighters.iter().map(|fighter| fighter.name.as_str()), "and")
            } else {
                pairing(self.table)
            },
            round: self.engine().nouns().round,
            setting,
            recap,
            passages: Vec::new(),
            chapter: 1,
            turn: 0,
            scene: 1,
        }
    }

    pub fn add_recap(&self, card: &mut Card, events: &[Event]) {
        card.panels.push(Panel {
            title: "📖 How it went".to_owned(),
            ..Panel::lines(Tone::Victory, &self.engine().recap(events))
        });
        card.add_button(Button::new("Read the story", &Address::Log { game: self.table.id, page: 0 }));
        card.add_button(chapter_button(self.table.id));
    }
}

impl Line {
    pub fn new(kind: Kind, text: impl Into<String>) -> Self {
        Self { kind, by: None, character: None, text: text.into(), roll: None }
    }

    pub fn prose(by: Option<&Person>, character: String, typed: &str) -> Self {
        let (by, character) = (by.map(|by| by.name.clone()), Some(character));
        Self { by, character, ..Self::new(Kind::Narration, markdown::discord(typed)) }
    }
}

impl Story {
    pub fn entry(&mut self, step: u32, at: Time, is_undone: bool) -> Entry<'_> {
        Entry { story: self, step, at, is_undone }
    }

    /// Gives each mention in its prose the name that `name` knows it by.
    pub fn name_mentions(&mut self, mut name: impl FnMut(Tag) -> Option<String>) {
        for line in self
            .passages
            .iter_mut()
            .map(|passage| &mut passage.line)
            .filter(|line| line.kind == Kind::Narration)
        {
            line.text = markdown::naming(&line.text, &mut name);
        }
    }

    pub fn file(&self, format: Format) -> Result<Download, Denial> {
        let (extension, text) = match format {
            Format::Markdown => ("md", self.markdown(1, &self.title)),
            Format::Html => ("html", self.html()),
            Format::Json => ("json", format!("{:#}\n", self.json())),
            Format::Epub => return Err(ChapterDenial::NoLogAsEpub.into()),
        };
        let name = format!("match-{}-{}.{extension}", self.id.0, crate::names::slug(&self.title));
        Ok(Download::text(name, crate::names::visible(&text)))
    }

    /// Each exchange with its paragraphs. The deeds of a turn run on in one, up to whatever interrupts them.
    fn chapters(&self) -> impl Iterator<Item = (String, impl Iterator<Item = (&Passage, String)>)> {
        let runs_on = |a: &Passage, b: &Passage| {
            (a.line.kind, a.turn, a.is_undone) == (Kind::Action, b.turn, b.is_undone)
                && b.line.kind == Kind::Action
        };
        let is_party = self.setting.is_party;
        let number = move |passage: &Passage| if is_party { passage.scene } else { passage.chapter };
        self.passages.chunk_by(move |a, b| number(a) == number(b)).map(move |chapter| {
            let paragraphs = chapter.chunk_by(runs_on).map(|run| {
                (&run[0], run.iter().map(|passage| passage.line.text.as_str()).collect::<Vec<_>>().join(" "))
            });
            (format!("{} {}", if is_party { "Scene" } else { self.round }, number(&chapter[0])), paragraphs)
        })
    }
}

impl Entry<'_> {
    fn push_to(&mut self, chapter: u32, line: Line) {
        let (Self { step, at, is_undone, .. }, Story { turn, scene, .. }) = (&*self, &*self.story);
        let passage = Passage {
            line,
            step: *step,
            at: *at,
            is_undone: *is_undone,
            chapter,
            turn: *turn,
            scene: *scene,
        };
        // Prose that has been removed leaves nothing.
        self.story.passages.extend(Some(passage).filter(|it| !it.line.text.is_empty()));
    }

    fn push(&mut self, line: Line) {
        self.push_to(self.story.chapter, line);
    }

    pub fn prose(&mut self, by: &Person, character: String, text: &str) {
        let chapter = self.story.passages.last().map_or(self.story.chapter, |before| before.chapter);
        self.push_to(chapter, Line::prose(Some(by), character, text));
    }

    pub fn replacement(&mut self, seat: Option<&Seat>, with: &Person) {
        let fighter = seat.map(|seat| super::markup::bold(&seat.fighter)).unwrap_or_default();
        self.push(Line::new(Kind::Ruling, format!("{} takes over {fighter}.", escape(&with.name))));
    }

    pub fn undo(&mut self, byline: Byline) {
        let by = (byline != Byline::Player).then(|| "GM".to_owned());
        self.push(Line { by, ..Line::new(Kind::Ruling, "A step is undone.") });
    }

    /// `screen` is the match as the step left it.
    pub fn events(&mut self, screen: &Screen, byline: Byline, events: &[Event]) {
        let mut authority = match byline {
            Byline::Player => None,
            Byline::Gm { .. } => Some("GM"),
            Byline::Proxy { .. } => Some("GM, for the player"),
            Byline::Deadline | Byline::Opponent(_) => Some("Deadline"),
        };
        let beats = |events: &[Event]| match events {
            [Event::Narrated { by, text }] => {
                let seat = screen
                    .cast()
                    .into_iter()
                    .find(|(id, _)| Some(*id) == *by)
                    .and_then(|(_, seat)| screen.table.seat(seat?));
                vec![Beat::Line(Line::prose(seat.map(|seat| &seat.player), screen.voice(*by).name, text))]
            }
            _ => screen.engine().beats(events),
        };
        for beat in events.chunk_by(|a, b| !a.is_prose() && !b.is_prose()).flat_map(beats) {
            match beat {
                Beat::Turn { .. } | Beat::Scene if self.is_undone => {}
                Beat::Scene => self.story.scene += 1,
                Beat::Turn { exchange } => {
                    (self.story.chapter, self.story.turn) = (exchange, self.story.turn + 1)
                }
                // What follows the first line is its consequences, and the answers to it.
                Beat::Line(line) => {
                    match authority.take_if(|_| line.roll.is_none() && line.kind != Kind::Narration) {
                        Some(by) => self.push(Line { kind: Kind::Ruling, by: Some(by.to_owned()), ..line }),
                        None => self.tell(line),
                    }
                }
            }
        }
    }

    /// A roll is told once for each throw of the dice, with all that was added to it.
    fn tell(&mut self, line: Line) {
        let is_same_throw = |earlier: &Passage| {
            let is_alike = |(a, b): (&Throw, &Throw)| {
                a.key == b.key && a.sides.iter().zip(&b.sides).all(|(a, b)| a.faces == b.faces)
            };
            earlier.is_undone == self.is_undone
                && earlier.line.roll.as_ref().zip(line.roll.as_ref()).is_some_and(is_alike)
        };
        if line.roll.is_some()
            && let Some(place) = self.story.passages.iter().rposition(is_same_throw)
        {
            self.story.passages.remove(place);
        }
        self.push(line);
    }
}

/// The lines of a report as part of a paragraph.
pub(super) fn sentences(told: &str) -> String {
    markdown::without_bold(
        &told.lines().filter(|line| !line.is_empty()).map(sentence).collect::<Vec<_>>().join(" "),
    )
}

fn sentence(line: &str) -> String {
    if let Some(quoted) = line.strip_prefix("> ") {
        return format!("“{quoted}”");
    }
    // A name is always in bold or italics, so whatever comes before the first word is an icon.
    let words = line.trim_start_matches(|c: char| !c.is_ascii() || c == ' ');
    if words.ends_with(['.', ':']) || words.ends_with("!**") || words.ends_with(".**") {
        words.to_owned()
    } else {
        format!("{words}.")
    }
}
