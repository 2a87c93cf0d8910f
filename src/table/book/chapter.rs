//! A match as a chapter: drafting it from what still stands, reading it, and writing it out.

use super::telling::{Part, in_order};
use crate::address::{ChapterPress, Format};
use crate::ids::{MatchId, Time};
use crate::rules::Viewer;
use crate::store::Match;
use crate::table::channel::restyle;
use crate::table::play::history::{round_of, standing};
use crate::table::play::loaded::{Intent, LoadedMatch};
use crate::table::play::prose::usual_speaker;
use crate::table::transaction::{Handler, Transaction};
use crate::table::{Reply, Result, Table};
use crate::view::{Chapter, Download};

impl Table {
    pub fn export_chapter(&self, table: Match, format: Format) -> Result<Download> {
        self.look(|tx| Ok(tx.chapter(&tx.load(table)?)?.file(format)?))
    }
}

impl Transaction<'_> {
    pub fn chapter(&self, loaded: &LoadedMatch) -> Result<Chapter> {
        let table = &loaded.table;
        let (history, records) = (self.history(table.id, 0)?, self.db.records_from(table.id, 0)?);
        let (stands, mut draft) = (
            standing(&history),
            self.screen_after(loaded, 0)?.draft(round_of(&history), self.votes_for(table)?),
        );
        for (past, part) in in_order(&history, &records) {
            let speaker =
                |named: &Option<String>, user| named.clone().unwrap_or_else(|| usual_speaker(table, user));
            match (part, &past.intent) {
                (Part::Events(_), _) if past.is_undone => {}
                (Part::Events(places), intent) => {
                    let typed = match intent {
                        Intent::Play { choice, .. } => {
                            choice.words.iter().map(|(_, text)| text.as_str()).collect()
                        }
                        _ => Vec::new(),
                    };
                    let events = places
                        .filter(|&place| stands.get(past.number as usize).is_some_and(|it| it[place]))
                        .map(|it| (it, &past.events[it]));
                    draft.events(
                        &self.screen_after(loaded, past.number)?,
                        (past.number, past.user),
                        &typed,
                        events,
                    );
                }
                (Part::Intent, Intent::Narrate { by, text, speaker: named, record }) => {
                    let is_on_a_record = records.iter().any(|it| Some(it.number) == *record && !it.is_aside);
                    draft.prose((past.number, by.id), speaker(named, by.id), text, is_on_a_record);
                }
                (Part::Intent, Intent::Quote(it)) => draft.prose(
                    (past.number, it.author.id),
                    speaker(&it.speaker, it.author.id),
                    &it.text,
                    false,
                ),
                (Part::Intent, _) => {}
            }
        }
        let at = history.last().map_or(Time(0), |past| past.at);
        let mut chapter = draft.finish(
            &loaded.screen(Viewer::Public),
            (self.billing(table)?, at),
            &self.db.revisions(table.id)?,
        );
        chapter.name_mentions(|tag| self.name_of(table.server, tag));
        chapter.voices().try_for_each(|voice| restyle(self.db, table.server, voice))?;
        Ok(chapter)
    }

    fn votes_for(&self, table: &Match) -> Result<Vec<(String, u32)>> {
        let Some(poll) = self.db.poll_behind(table.id)? else { return Ok(Vec::new()) };
        let tallies = self.db.tallies(&poll)?;
        Ok(poll.terms.fighters.into_iter().zip(tallies.into_iter().map(|tally| tally.total())).collect())
    }
}

impl Handler<'_> {
    pub fn chapter_press(&mut self, game: MatchId, press: ChapterPress) -> Result<Reply> {
        let loaded = self.load_match(game)?;
        match press {
            ChapterPress::Page(page) => self.read_chapter(&loaded, page),
            ChapterPress::Export(format) => self.download_chapter(&loaded, format),
            ChapterPress::Polish(spot) => self.polish_press(&loaded, spot),
        }
    }

    pub fn read_chapter(&self, loaded: &LoadedMatch, page: usize) -> Result<Reply> {
        self.tell(self.tx.chapter(loaded)?.card(page, self.standing(loaded)?.is_gm))
    }

    pub(super) fn download_chapter(&self, loaded: &LoadedMatch, format: Format) -> Result<Reply> {
        let chapter = self.tx.chapter(loaded)?;
        Ok(Reply::File(chapter.cover().fitted(), vec![chapter.file(format)?]))
    }
}
