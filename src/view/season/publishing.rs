//! A season for its readers: its fighters on a poster, its book, and the note that comes with its files.

use super::{SeasonView, stage_name};
use crate::names::slug;
use crate::rules::career::Dossier;
use crate::season::{EntrantId, How, State, Tie};
use crate::view::audience::poster::record;
use crate::view::markup::{bold, count};
use crate::view::{Book, Card, Chapter, Contender};

impl SeasonView<'_> {
    /// Plain text.
    pub fn billing(&self, tie: &Tie, scene: u8) -> String {
        crate::view::booking::billed(tie.number(), scene, &stage_name(tie))
    }

    pub fn contender(&self, tie: &Tie, id: EntrantId, dossier: &Dossier) -> Contender {
        let standing = self.season().standings(self.progress).into_iter().find(|it| it.id == id);
        let lives = self.season().lives.saturating_sub(self.progress.losses(id));
        let parts = [
            standing.map(|it| record(it.wins, it.losses.into())),
            self.crown(id),
            (lives == 1 && self.season().lives > 1).then(|| "last life".to_owned()),
        ];
        let record = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        Contender::of_a_season((self.saved.id, id), dossier, tie.bout(), record)
    }

    /// Its results have the matches that were decided with no story too.
    pub fn book(&self, chapters: Vec<Chapter>) -> Book {
        let decided = self
            .progress
            .ties
            .iter()
            .filter(|tie| matches!(tie.state, State::Decided(_, How::Fought | How::Forfeit)));
        let results =
            decided.map(|tie| format!("Match {}, {}: {}.", tie.number(), stage_name(tie), self.result(tie)));
        let champion =
            self.progress.champion().map(|id| format!("{} is the {}.", self.who(id), self.title()));
        Book::new(
            ("season", self.saved.id.0),
            &self.season().name,
            chapters,
            results.chain(champion).collect(),
        )
    }

    pub fn site_name(&self) -> String {
        format!("season-{}-{}-site", self.saved.id.0, slug(&self.season().name))
    }

    pub fn exported(&self, has_a_book: bool, zips: usize) -> Card {
        let book = if has_a_book {
            "The EPUB is the book."
        } else {
            "There will be a book once a match has been played."
        };
        let site = match zips {
            1 => "The zip is the site: unpack it".to_owned(),
            _ => format!("The site is in {}: unpack them into one folder", count(zips as i64, "zip")),
        };
        Card::note(format!(
            "📚 {}. {book} {site}, and open `index.html` or put it on any web host.",
            bold(&self.season().name)
        ))
    }
}
