//! A match's full log: reading it, and writing it out.

use strum::VariantArray;

use super::telling::{Part, in_order};
use crate::address::Format;
use crate::commands::Options;
use crate::ids::{MatchId, Person};
use crate::names;
use crate::rules::Viewer;
use crate::store::Match;
use crate::table::play::history::Past;
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::play::prose::usual_speaker;
use crate::table::setup::lineup::named;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result, Table};
use crate::view::{self, Byline, Denial, Download, Story};

/// How many of a channel's matches `/log` can name.
pub const RECENT: u32 = 100;

impl Table {
    pub fn matches(&self) -> Result<Vec<Match>> {
        self.store.read(|db| Ok(db.all_matches()?))
    }

    pub fn export(&self, table: Match, format: Format) -> Result<Download> {
        self.look(|tx| Ok(tx.story(&tx.load(table)?)?.file(format)?))
    }
}

impl Transaction<'_> {
    pub fn story(&self, loaded: &LoadedMatch) -> Result<Story> {
        let (table, history) = (&loaded.table, self.history(loaded.table.id, 0)?);
        let mut story = loaded.screen(Viewer::Public).story(&self.lasting_events(table.id)?);
        for (past, part) in in_order(&history, &self.db.records_from(table.id, 0)?) {
            match part {
                Part::Intent => enter_intent(&mut story, table, past),
                Part::Events(places) => {
                    let byline = if places.start == 0 { past.byline } else { Byline::Player };
                    let screen = self.screen_after(loaded, past.number)?;
                    story.entry(past.number, past.at, past.is_undone).events(
                        &screen,
                        byline,
                        &past.events[places],
                    );
                }
            }
        }
        story.name_mentions(|tag| self.name_of(table.server, tag));
        Ok(story)
    }
}

/// Whatever a step did apart from the rules.
fn enter_intent(story: &mut Story, table: &Match, past: &Past) {
    let written = if let Intent::Quote(message) = &past.intent { message.at } else { past.at };
    let mut entry = story.entry(past.number, written, past.is_undone);
    let voice = |speaker: &Option<String>, by: &Person| {
        speaker.clone().unwrap_or_else(|| usual_speaker(table, by.id))
    };
    match &past.intent {
        Intent::Narrate { by, text, speaker, .. } => entry.prose(by, voice(speaker, by), text),
        Intent::Quote(it) => entry.prose(&it.author, voice(&it.speaker, &it.author), &it.text),
        Intent::Replace { seat, with } => entry.replacement(table.seat(*seat), with),
        Intent::Undo | Intent::TakeBack { .. } => entry.undo(past.byline),
        _ => {}
    }
}

impl Handler<'_> {
    /// The one of this channel's that `match:` names, or else its latest.
    pub fn match_named(&self, options: &Options) -> Result<LoadedMatch> {
        self.server()?;
        let recent = |most| self.tx.db.matches_in(self.request.channel, most);
        let Some(typed) = options.text("match") else {
            return self.load_match(recent(1)?.first().ok_or(Denial::NoMatch)?.id);
        };
        let spellings =
            |table: &Match| [view::match_name(table), table.id.0.to_string()].map(|name| (name, table.id));
        let known: Vec<_> = recent(RECENT)?.iter().flat_map(spellings).collect();
        self.load_match(
            names::find(&typed, &known).map_err(|miss| Denial::NoSuch { what: "match".to_owned(), miss })?,
        )
    }

    pub fn log(&self, options: &Options) -> Result<Reply> {
        let formats: Vec<_> =
            Format::VARIANTS.iter().map(Format::to_string).chain(["md".to_owned()]).collect();
        let format = |typed: String| -> Result<Format> {
            let name = named("format", &typed, &formats.iter().map(String::as_str).collect::<Vec<_>>())?;
            Ok(name.parse().map_err(|_| Denial::Unreadable)?)
        };
        let (loaded, format) = (self.match_named(options)?, options.text("format").map(format).transpose()?);
        let page = options.number("page").map(|page| usize::try_from(page.saturating_sub(1)).unwrap_or(0));
        match (format, options.flag("chapter").unwrap_or(format == Some(Format::Epub))) {
            (Some(format), true) => self.download_chapter(&loaded, format),
            (Some(format), false) => self.download_story(loaded.table.id, format),
            (None, true) => self.read_chapter(&loaded, page.unwrap_or(0)),
            (None, false) => self.read_story(loaded.table.id, page),
        }
    }

    /// A match that is still on opens at its latest page.
    pub fn read_story(&self, game: MatchId, page: Option<usize>) -> Result<Reply> {
        let loaded = self.load_match(game)?;
        let page = page.unwrap_or(if loaded.table.finished { 0 } else { usize::MAX });
        self.tell(self.tx.story(&loaded)?.card(page))
    }

    pub fn download_story(&self, game: MatchId, format: Format) -> Result<Reply> {
        let story = self.tx.story(&self.load_match(game)?)?;
        Ok(Reply::File(story.cover().fitted(), vec![story.file(format)?]))
    }
}
