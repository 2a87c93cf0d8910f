//! `/edit`: correcting what was written, where it is stored, so that the channel and the story follow.

use super::history::Past;
use super::loaded::{Intent, LoadedMatch};
use crate::address::PassageId;
use crate::commands::Options;
use crate::ids::MatchId;
use crate::rules::{Event, Field};
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Error, Input, Reply, Result};
use crate::view::{self, Denial, Passage};
use crate::{limits, names};

/// Words that are typed with one step may not be shown until the roll that they are for has resolved.
const SHOWN_WITHIN: usize = 8;

impl Passage {
    /// What it can be typed as, if not by its words.
    pub fn code(&self) -> String {
        format!("#{}.{}", self.id.0, self.id.1)
    }
}

/// All that the table has been shown and that still stands, the newest first. A GM's secrets are not among it.
fn passages(history: &[Past]) -> Vec<Passage> {
    let mut passages = Vec::new();
    for (place, past) in history.iter().enumerate().rev().filter(|(_, past)| !past.is_undone) {
        let mut add = |nth, author, text: String, field| {
            passages.extend((!text.is_empty()).then(|| Passage {
                id: PassageId(past.number, nth),
                author,
                text,
                field,
            }))
        };
        match (&past.intent, past.user) {
            (Intent::Narrate { by, text, .. }, _) => add(0, by.id, text.clone(), Field::NARRATION),
            (Intent::Quote(it), _) => add(
                0,
                it.author.id,
                it.text.clone(),
                Field { limit: limits::QUOTED_MESSAGE, ..Field::NARRATION },
            ),
            (Intent::Play { choice, .. }, Some(author)) => {
                for (nth, (blank, typed)) in choice.words.iter().enumerate() {
                    let field = Field::of(choice.verb, *blank);
                    let (text, soon) = (field.tidy(typed), history[place..].iter().take(SHOWN_WITHIN));
                    if !text.is_empty()
                        && soon.flat_map(|past| &past.events).any(|event| event.has_wording(&text))
                    {
                        add(nth, author, text, field);
                    }
                }
            }
            _ => {}
        }
    }
    passages
}

impl Handler<'_> {
    /// A GM who is playing may tidy anyone's prose, but not what play turns on. Once a result is final, nobody may.
    pub fn editable(&self, loaded: &LoadedMatch) -> Result<Vec<Passage>> {
        let (standing, mut all) = (self.standing(loaded)?, passages(&self.tx.history(loaded.table.id, 0)?));
        all.retain(|it| match it.field.is_prose() {
            true => it.author == self.user() || standing.is_gm,
            false => {
                !loaded.table.sealed
                    && (it.author == self.user() || standing.is_gm && standing.seat.is_none())
            }
        });
        if all.is_empty() { Err(Denial::NothingToEdit.into()) } else { Ok(all) }
    }

    pub fn list_passages(&self, loaded: &LoadedMatch, page: usize) -> Result<Reply> {
        let is_gm = self.standing(loaded)?.is_gm;
        match self.editable(loaded) {
            Err(Error::Denied(Denial::NothingToEdit)) if is_gm => self.read_chapter(loaded, 0),
            passages => self.tell(view::edit_menu(loaded.table.id, &passages?, (self.user(), is_gm), page)),
        }
    }

    pub fn edit_command(&mut self, options: &Options) -> Result<Reply> {
        let loaded = self.match_named(options)?;
        if options.are_about_the_chapter() {
            return self.polish_command(&loaded, options);
        }
        let new = match (options.text("text"), options.flag("remove") == Some(true)) {
            (Some(_), true) => return Err(Denial::TextAndRemove.into()),
            (text, is_removal) => text.or(is_removal.then(String::new)),
        };
        if new.is_none() && options.text("which").is_none() {
            return self.list_passages(&loaded, 0);
        }
        let mut all = self.editable(&loaded)?;
        let place = match options.text("which") {
            None => all.iter().position(|it| it.author == self.user()).ok_or(Denial::NothingToEdit)?,
            Some(typed) => {
                let known: Vec<_> = all.iter().map(Passage::label).zip(0..).collect();
                let by_words = || {
                    names::find(&typed, &known)
                        .map_err(|miss| Denial::NoSuch { what: "passage".to_owned(), miss })
                };
                all.iter().position(|it| it.code() == typed.trim()).map_or_else(by_words, Ok)?
            }
        };
        self.edit(loaded, &all.swap_remove(place), new)
    }

    pub fn edit_press(&mut self, game: MatchId, id: PassageId) -> Result<Reply> {
        let loaded = self.load_match(game)?;
        let passage =
            self.editable(&loaded)?.into_iter().find(|it| it.id == id).ok_or(Denial::NothingToEdit)?;
        let new = if let Input::Submit(_, texts) = &self.request.input { texts.first() } else { None };
        self.edit(loaded, &passage, new.map(|(_, text)| text.clone()))
    }

    /// With no new words, it asks for them.
    fn edit(&mut self, loaded: LoadedMatch, passage: &Passage, new: Option<String>) -> Result<Reply> {
        let (id, field) = (loaded.table.id, passage.field);
        if loaded.step.game.is_disputed(&passage.text, &self.tx.db.events(id, passage.id.0)?) {
            return Err(Denial::UnderACall.into());
        }
        let Some(new) = new.map(|typed| field.tidy(&typed)) else {
            return Ok(Reply::Form(view::edit_form(id, passage)));
        };
        self.must_be_able_to_post()?;
        match new.chars().count() {
            0 if !field.is_prose() => return Err(Denial::NeedsWording.into()),
            length if length > field.limit => return Err(Denial::TooLong(field.limit).into()),
            _ if new == passage.text => return self.tell(view::Card::done()),
            _ if field.is_a_name() && self.tx.db.has_wording(id, loaded.step.number, &new)? => {
                return Err(Denial::WordingTaken.into());
            }
            _ => {}
        }
        let records = self.tx.correct(id, passage, &new)?;
        let mut loaded = self.tx.load(loaded.table)?;
        self.tx.tidy(&mut loaded, records)?;
        if !field.is_prose() {
            self.tx.show_board(&loaded)?;
        }
        let (answer, notice) = view::corrected(passage, &new, self.user());
        notice.map(|card| self.tx.post(loaded.table.server, loaded.table.channel, card)).transpose()?;
        self.tell(answer)
    }
}

impl Transaction<'_> {
    /// It gives the records that may now read differently.
    fn correct(&self, id: MatchId, passage: &Passage, new: &str) -> Result<Vec<u32>> {
        let (PassageId(step, nth), old) = (passage.id, passage.text.as_str());
        let mut intent: Intent = self.db.intent(id, step)?;
        let records = match &mut intent {
            Intent::Narrate { text, record, .. } => {
                new.clone_into(text);
                Vec::from_iter(*record)
            }
            Intent::Quote(message) => {
                new.clone_into(&mut message.text);
                Vec::new()
            }
            Intent::Play { choice, .. } => {
                let (mut events, mut records) = (self.db.events(id, step)?, self.db.records_since(id, step)?);
                if let Some(Event::Narrated { text, .. }) =
                    events.iter_mut().find(|it| it.is_prose() && passage.field.is_prose())
                {
                    *text = new.into();
                    self.db.rewrite_events(id, step, &events)?;
                    records.truncate(1);
                } else {
                    self.db.reword(id, step..self.last_of_its_words(id, passage)?, old, new)?;
                }
                new.clone_into(&mut choice.words[nth].1);
                records
            }
            _ => Vec::new(),
        };
        self.db.rewrite_intent(id, step, &intent)?;
        Ok(records)
    }

    /// The step from which the same words are another passage's. A reason soon passes, but a name lasts, and so has to be
    /// the only one of its kind.
    fn last_of_its_words(&self, id: MatchId, passage: &Passage) -> Result<u32> {
        let mut twins = passages(&self.history(id, 0)?);
        twins.retain(|it| it.text == passage.text && it.id != passage.id);
        let is_lasting = passage.field.is_a_name();
        if is_lasting && (!twins.is_empty() || self.db.has_wording(id, passage.id.0 - 1, &passage.text)?) {
            return Err(Denial::SharedWording.into());
        }
        Ok(twins.iter().map(|it| it.id.0).filter(|&step| step > passage.id.0).min().unwrap_or(u32::MAX))
    }
}
