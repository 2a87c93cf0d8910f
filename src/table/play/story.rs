//! A match as a story: adding to it, reading it, and writing it out.

use strum::VariantArray;

use super::loaded::{Intent, LoadedMatch};
use crate::address::Format;
use crate::commands::{Options, Value};
use crate::ids::{MatchId, Time};
use crate::rules::dice::Seeded;
use crate::rules::{Event, Viewer};
use crate::store::{Match, Record};
use crate::table::setup::lineup::named;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Input, Reply, Result, Table};
use crate::view::{self, Byline, Denial, Download, Screen, Story};
use crate::{limits, names};

/// How many of a channel's matches `/log` can name.
pub const RECENT: u32 = 100;

impl Table {
    pub fn matches(&self) -> Result<Vec<Match>> {
        self.store.read(|db| Ok(db.all_matches()?))
    }

    pub fn export(&self, table: Match, format: Format) -> Result<Download> {
        self.store.read(|db| {
            Ok(Transaction::new(db, &self.libraries, &mut Seeded::new(0), Time(0), None)
                .story(table)?
                .file(format))
        })
    }
}

impl Transaction<'_> {
    /// Each step, and whether it has been undone.
    fn history(&self, id: MatchId) -> Result<Vec<(Record<Intent, Byline>, bool)>> {
        let records: Vec<Record<Intent, Byline>> = self.db.records(id)?;
        let undos = records.windows(2).filter(|pair| matches!(pair[1].intent, Intent::Undo));
        let undone: Vec<_> = undos.filter_map(|pair| pair[0].undoable).collect();
        Ok(records
            .into_iter()
            .map(|record| (undone.contains(&record.number), record))
            .map(|(undone, record)| (record, undone))
            .collect())
    }

    pub fn lasting_events(&self, id: MatchId) -> Result<Vec<Event>> {
        Ok(self
            .history(id)?
            .into_iter()
            .filter(|(_, is_undone)| !is_undone)
            .flat_map(|(record, _)| record.events)
            .collect())
    }

    pub fn story(&self, table: Match) -> Result<Story> {
        let loaded = self.load(table)?;
        let (table, pinned) = (&loaded.table, loaded.step.game.pinned());
        let mut story = loaded.screen(Viewer::Public).story(&self.lasting_events(table.id)?);
        for (record, is_undone) in self.history(table.id)? {
            let mut entry = story.entry(record.number, record.at, is_undone);
            match record.intent {
                Intent::Narrate { by, text } => entry.prose(&by, &text),
                Intent::Quote(message) => entry.earlier_prose(&message.author, &message.text, message.at),
                Intent::Replace { seat, with } => entry.replacement(table.seat(seat), &with),
                Intent::Undo => entry.undo(),
                _ => {}
            }
            if !record.events.is_empty() {
                let seen =
                    self.db.step_with(table.id, record.number, pinned.clone())?.game.seen_by(Viewer::Public);
                entry.events(&Screen { table, seen }, record.byline, &record.events);
            }
        }
        Ok(story)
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
                let mut known: Vec<_> = recent.iter().flat_map(spellings).collect();
                // Match 1 is not short for match 12.
                known.retain(|(name, _)| {
                    names::fold(&typed).parse::<u64>().is_err() || names::same(name, &typed)
                });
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

    fn must_be_a_teller(&self, loaded: &LoadedMatch) -> Result<()> {
        loaded.must_be_open()?;
        self.standing(loaded)?.actor().ok_or(Denial::NotSeated)?;
        self.must_be_able_to_post()
    }

    /// `/say`, or the `Narrate` button and its form.
    pub fn narrate(&mut self, mut loaded: LoadedMatch) -> Result<Reply> {
        self.must_be_a_teller(&loaded)?;
        let text = match self
            .request
            .written()
            .first()
            .map(|text| names::tidy(text))
            .filter(|text| !text.is_empty())
        {
            Some(text) if text.chars().count() > limits::NARRATION => {
                return Err(Denial::TooLong(limits::NARRATION).into());
            }
            Some(text) => text,
            None if matches!(self.request.input, Input::Submit(..)) => return Err(Denial::BlankText.into()),
            None => return Ok(Reply::Form(loaded.screen(Viewer::Public).narration_form())),
        };
        let card = loaded.screen(Viewer::Public).narration(self.user(), &text);
        self.tx.perform(
            &mut loaded,
            &Intent::Narrate { by: self.request.member.person.clone(), text },
            Byline::Player,
        )?;
        self.tx.post(loaded.table.channel, card)?;
        self.done_aside()
    }

    /// The story may be published, so an onlooker's words are not for others to put in it.
    pub fn add_to_story(&mut self, options: &Options) -> Result<Reply> {
        let Some(Value::Message(message)) = options.get("message") else {
            return Err(Denial::Unreadable.into());
        };
        let mut loaded = self.match_here()?;
        self.must_be_a_teller(&loaded)?;
        let (table, author) = (&loaded.table, message.author.id);
        if author != self.user()
            && table.referee != Some(author)
            && table.players().all(|seat| seat.player.id != author)
        {
            return Err(Denial::OnlookersWords.into());
        }
        let text: String = names::tidy(&message.text).chars().take(limits::QUOTED_MESSAGE).collect();
        let is_it = |(record, _): &(Record<Intent, Byline>, bool)| matches!(&record.intent, Intent::Quote(other) if other.id == message.id);
        match (text.is_empty(), self.tx.history(table.id)?.iter().any(is_it)) {
            (true, _) => return Err(Denial::NoWords.into()),
            (_, true) => return Err(Denial::InTheStory.into()),
            _ => {}
        }
        self.tx.perform(
            &mut loaded,
            &Intent::Quote(crate::commands::Quotation { text, ..message.clone() }),
            Byline::Player,
        )?;
        self.tell(view::added_to_story(loaded.table.id))
    }
}
