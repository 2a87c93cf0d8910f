//! A GM's changes to a chapter: its title, and a passage that is reworded, cut or added. They are kept beside the match.

use crate::commands::Options;
use crate::ids::Spot;
use crate::store::Revision;
use crate::table::play::loaded::LoadedMatch;
use crate::table::suggest::Suggestion;
use crate::table::transaction::Handler;
use crate::table::{Input, Reply, Result};
use crate::view::{Chapter, ChapterDenial, Denial, LONGEST_PASSAGE, Paragraph};
use crate::{limits, names};

/// The options of `/edit` that are about the chapter.
const OPTIONS: [&str; 3] = ["title", "passage", "after"];

fn code(passage: &Paragraph) -> String {
    format!("§{}", passage.spot.0)
}

/// By the code of a suggestion, by its number on the page, or by how it starts.
fn find(chapter: &Chapter, typed: &str) -> Result<Spot> {
    let (typed, number) = (typed.trim(), typed.trim().trim_matches(['#', '.']).parse::<i64>().ok());
    let known: Vec<_> = chapter.passages().map(|(_, it)| (it.label(), it.spot)).collect();
    match chapter.passages().find(|&(nth, it)| code(it) == typed || number == Some(nth as i64)) {
        Some((_, it)) => Ok(it.spot),
        None if number.is_some() || typed.starts_with('§') => Err(Denial::from(ChapterDenial::Gone).into()),
        None => {
            Ok(names::find(typed, &known)
                .map_err(|miss| Denial::NoSuch { what: "passage".to_owned(), miss })?)
        }
    }
}

impl Options {
    pub(in crate::table) fn are_about_the_chapter(&self) -> bool {
        OPTIONS.iter().any(|name| self.text(name).is_some())
    }
}

impl Handler<'_> {
    fn must_be_its_editor(&self, loaded: &LoadedMatch) -> Result<()> {
        if self.standing(loaded)?.is_gm { Ok(()) } else { self.must_be_server_gm() }
    }

    pub fn chapter_passages(&self, options: &Options) -> Result<Vec<Suggestion>> {
        let loaded = self.match_named(options)?;
        self.must_be_its_editor(&loaded)?;
        let chapter = self.tx.chapter(&loaded)?;
        Ok(chapter.passages().map(|(number, it)| (format!("{number}. {}", it.label()), code(it))).collect())
    }

    pub fn polish_command(&mut self, loaded: &LoadedMatch, options: &Options) -> Result<Reply> {
        self.must_be_its_editor(loaded)?;
        let (chapter, [title, passage, after]) =
            (self.tx.chapter(loaded)?, OPTIONS.map(|name| options.text(name)));
        let (text, is_cut) = (options.text("text"), options.flag("remove") == Some(true));
        let (spot, new, next) = match (title, passage, after, text, is_cut) {
            _ if options.text("which").is_some() => return Err(Denial::from(ChapterDenial::Mixed).into()),
            (Some(title), None, None, None, false) => (Spot::TITLE, Some(title), None),
            (None, Some(typed), None, None, true) => (find(&chapter, &typed)?, Some(String::new()), None),
            (None, Some(typed), None, text, false) => (find(&chapter, &typed)?, text, None),
            (None, None, Some(typed), text, false) if typed.trim() == "0" => (Spot::TITLE, None, text),
            (None, None, Some(typed), text, false) => (find(&chapter, &typed)?, None, text),
            _ => return Err(Denial::from(ChapterDenial::Mixed).into()),
        };
        self.polish(loaded, &chapter, spot, [new, next])
    }

    pub(super) fn polish_press(&mut self, loaded: &LoadedMatch, spot: Spot) -> Result<Reply> {
        self.must_be_its_editor(loaded)?;
        let texts = if let Input::Submit(_, texts) = &self.request.input { &texts[..] } else { &[] };
        let answer = |id| texts.iter().find(|(other, _)| other == id).map(|(_, text)| text.clone());
        self.polish(loaded, &self.tx.chapter(loaded)?, spot, ["text", "next"].map(answer))
    }

    /// With neither new words nor a passage to go next, it asks for them.
    fn polish(
        &self,
        loaded: &LoadedMatch,
        chapter: &Chapter,
        spot: Spot,
        [new, next]: [Option<String>; 2],
    ) -> Result<Reply> {
        let (id, passage) =
            (loaded.table.id, chapter.passage(spot).ok_or(Denial::from(ChapterDenial::Gone))?);
        if new.is_none() && next.is_none() {
            return Ok(Reply::Form(chapter.form(passage)?));
        }
        let (tidy, limit): (fn(&str) -> String, _) = if spot == Spot::TITLE {
            (names::one_line, limits::TITLE)
        } else {
            (names::tidy, LONGEST_PASSAGE)
        };
        let (new, next) = (new.map(|text| tidy(&text)), next.map(|text| names::tidy(&text)));
        for (text, limit) in [(&new, limit), (&next, LONGEST_PASSAGE)] {
            if text.as_ref().is_some_and(|text| text.chars().count() > limit) {
                return Err(Denial::TooLong(limit).into());
            }
        }
        let revision = |spot, after, text: String, others: &[_]| {
            let mut writers = [others, &[self.user()]].concat();
            writers.retain(|_| !text.is_empty());
            writers.sort_by_key(|user| user.0);
            writers.dedup();
            Revision { spot, after, text, step: loaded.step.number, writers }
        };
        let mut lost = None;
        match new.filter(|new| *new != tidy(&passage.text)) {
            Some(new) if !spot.is_added() && new == tidy(&passage.original) => {
                self.tx.db.drop_revision(id, spot)?
            }
            Some(new) if spot == Spot::TITLE && new.is_empty() => self.tx.db.drop_revision(id, spot)?,
            Some(new) => {
                lost = Some(passage.text.clone()).filter(|old| new.is_empty() && *old != passage.original);
                self.tx.db.save_revision(id, &revision(spot, None, new, &passage.writers))?;
            }
            None => {}
        }
        if let Some(text) = next.filter(|text| !text.is_empty()) {
            let added = Spot::added_after(self.tx.db.revisions(id)?.iter().map(|it| it.spot));
            self.tx.db.save_revision(id, &revision(added, Some(spot), text, &[]))?;
        }
        self.tell(self.tx.chapter(loaded)?.polished(spot, lost))
    }
}
