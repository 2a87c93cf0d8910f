//! A match as a story: reading it, and writing it out.

use std::ops::Range;

use strum::VariantArray;

use super::history::Past;
use super::loaded::{Intent, LoadedMatch};
use super::prose::usual_speaker;
use crate::address::Format;
use crate::commands::Options;
use crate::ids::{MatchId, Person, Time};
use crate::names;
use crate::rules::Viewer;
use crate::rules::dice::Seeded;
use crate::store::Match;
use crate::table::setup::lineup::named;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result, Table};
use crate::view::markdown::Tag;
use crate::view::{self, Byline, Denial, Download, Story};

/// How many of a channel's matches `/log` can name.
pub const RECENT: u32 = 100;

impl Table {
    pub fn matches(&self) -> Result<Vec<Match>> {
        self.store.read(|db| Ok(db.all_matches()?))
    }

    pub fn export(&self, table: Match, format: Format) -> Result<Download> {
        self.store.read(|db| {
            Ok(self.transaction(db, &mut Seeded::new(0), Time(0), None).story(table)?.file(format))
        })
    }
}

impl Transaction<'_> {
    pub fn story(&self, table: Match) -> Result<Story> {
        let loaded = self.load(table)?;
        let (table, history) = (&loaded.table, self.history(loaded.table.id, 0)?);
        let mut story = loaded.screen(Viewer::Public).story(&self.lasting_events(table.id)?);
        let records = self.db.records_from(table.id, 0)?;
        // Prose about a record that had closed goes where that record ends.
        let home = |past: &Past| {
            let Intent::Narrate { record: Some(about), .. } = past.intent else { return None };
            records
                .iter()
                .find(|next| next.number > about)
                .map(|next| next.start)
                .filter(|start| start.0 < past.number)
        };
        let mut late: Vec<_> = history.iter().filter_map(|past| Some((home(past)?, past))).collect();
        late.sort_by_key(|&(home, _)| home);
        for past in &history {
            let mut told = 0;
            for &((_, place), prose) in late.iter().filter(|((step, _), _)| *step == past.number) {
                self.enter(&mut story, &loaded, past, told..place as usize)?;
                enter_intent(&mut story, table, prose);
                told = place as usize;
            }
            if home(past).is_none() {
                enter_intent(&mut story, table, past);
            }
            self.enter(&mut story, &loaded, past, told..past.events.len())?;
        }
        story.name_mentions(|tag| match tag {
            Tag::User(id) => self.db.name(table.server, id).ok()?,
            Tag::Role(id) => Some(format!("@{}", self.db.name(table.server, id).ok()??)),
            Tag::Channel(id) => Some(format!("#{}", self.db.name(table.server, id).ok()??)),
            Tag::Emoji(_) | Tag::Time(..) => None,
        });
        Ok(story)
    }

    fn enter(
        &self,
        story: &mut Story,
        loaded: &LoadedMatch,
        past: &Past,
        events: Range<usize>,
    ) -> Result<()> {
        if !events.is_empty() {
            let byline = if events.start == 0 { past.byline } else { Byline::Player };
            let screen = self.screen_after(loaded, past.number)?;
            story.entry(past.number, past.at, past.is_undone).events(&screen, byline, &past.events[events]);
        }
        Ok(())
    }
}

/// Whatever a step did apart from the rules.
fn enter_intent(story: &mut Story, table: &Match, past: &Past) {
    let mut entry = story.entry(past.number, past.at, past.is_undone);
    let voice = |speaker: &Option<String>, by: &Person| {
        speaker.clone().unwrap_or_else(|| usual_speaker(table, by.id))
    };
    match &past.intent {
        Intent::Narrate { by, text, speaker, .. } => entry.prose(by, voice(speaker, by), text),
        Intent::Quote(it) => entry.earlier_prose(&it.author, voice(&it.speaker, &it.author), &it.text, it.at),
        Intent::Replace { seat, with } => entry.replacement(table.seat(*seat), with),
        Intent::Undo | Intent::TakeBack { .. } => entry.undo(past.byline),
        _ => {}
    }
}

impl Handler<'_> {
    pub fn log(&self, options: &Options) -> Result<Reply> {
        self.server()?;
        let recent = self
            .tx
            .db
            .matches_in(self.request.channel, if options.get("match").is_some() { RECENT } else { 1 })?;
        let table = match options.text("match") {
            Some(typed) => {
                let spellings = |table: &Match| {
                    [view::match_name(table), table.id.0.to_string()].map(|name| (name, table.id))
                };
                let known: Vec<_> = recent.iter().flat_map(spellings).collect();
                names::find(&typed, &known)
                    .map_err(|miss| Denial::NoSuch { what: "match".to_owned(), miss })?
            }
            None => recent.first().ok_or(Denial::NoMatch)?.id,
        };
        let formats: Vec<_> =
            Format::VARIANTS.iter().map(Format::to_string).chain(["md".to_owned()]).collect();
        match options.text("format") {
            Some(typed) => {
                let format =
                    named("format", &typed, &formats.iter().map(String::as_str).collect::<Vec<_>>())?;
                self.download_story(table, format.parse().map_err(|_| Denial::Unreadable)?)
            }
            None => self.read_story(
                table,
                options.number("page").map(|page| usize::try_from(page.saturating_sub(1)).unwrap_or(0)),
            ),
        }
    }

    /// A match that is still on opens at its latest page.
    pub fn read_story(&self, game: MatchId, page: Option<usize>) -> Result<Reply> {
        let table = self.load_match(game)?.table;
        let page = page.unwrap_or(if table.finished { 0 } else { usize::MAX });
        self.tell(self.tx.story(table)?.card(page))
    }

    pub fn download_story(&self, game: MatchId, format: Format) -> Result<Reply> {
        let story = self.tx.story(self.load_match(game)?.table)?;
        Ok(Reply::File(story.cover().fitted(), story.file(format)))
    }
}
