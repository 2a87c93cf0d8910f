//! A season, in cards, in pictures and as a site. This file has the words that they share.

mod champion;
mod chart;
mod denial;
mod news;
mod pages;
mod publishing;
mod site;
mod venue;

pub use chart::Chart;
pub use denial::SeasonDenial;
pub use news::Losses;
pub use site::{Episode, Site};
pub use venue::Venue;

use super::markup::{bold, escape, list};
use super::{Button, round_name};
use crate::address::{Address, Advance, SeasonPage, SeasonPress};
use crate::ids::ChannelId;
use crate::rules::support::Grade;
use crate::season::{
    Departure, EntrantId, How, Place, Progress, Season, Source, Standing, State, Status, Tie,
};
use crate::store::SavedSeason;

pub struct SeasonView<'a> {
    pub saved: &'a SavedSeason,
    pub progress: &'a Progress,
    pub underway: Vec<Underway>,
}

#[derive(Debug, Clone, Copy)]
pub struct Underway {
    pub number: u16,
    pub channel: ChannelId,
    /// It is waiting for its poll or its thread.
    pub is_booked: bool,
}

fn grade_name(grade: Grade) -> String {
    if grade == Grade::Championship { "Grand Championship".to_owned() } else { format!("{grade:?}-Grade") }
}

fn stage_name(tie: &Tie) -> String {
    let round = tie.fixture.round;
    if tie.fixture.is_final && !tie.has_resets() {
        format!("{} Final", grade_name(round.grade))
    } else {
        round_name(round)
    }
}

impl<'a> SeasonView<'a> {
    fn season(&self) -> &'a Season {
        &self.saved.season
    }

    /// Plain text, as are all the names here.
    fn name(&self, id: EntrantId) -> &'a str {
        &self.season().entrant(id).name
    }

    fn who(&self, id: EntrantId) -> String {
        bold(self.name(id))
    }

    fn place_name(&self, place: Place) -> String {
        match place {
            Place::Taken(id) => self.name(id).to_owned(),
            Place::Pending(Source::Winner(number)) => format!("Winner of {number}"),
            Place::Pending(source) => format!("Loser of {}", source.fixture().unwrap_or_default()),
        }
    }

    fn pairing(&self, tie: &Tie) -> String {
        tie.places.iter().map(|&place| self.place_name(place)).collect::<Vec<_>>().join(" v ")
    }

    pub fn tie_name(&self, tie: &Tie) -> String {
        let winner = tie.winner().map(|id| format!(", won by {}", self.name(id))).unwrap_or_default();
        format!("#{} {}{winner} · {}", tie.number(), self.pairing(tie), stage_name(tie))
    }

    fn names(&self, ids: &[EntrantId]) -> String {
        escape(&list(self.season().names(ids), "and"))
    }

    fn grades(&self) -> Vec<Grade> {
        let all = [Grade::A, Grade::B, Grade::C, Grade::Championship].into_iter();
        all.filter(|&grade| self.progress.ties.iter().any(|tie| tie.fixture.round.grade == grade)).collect()
    }

    /// The matches of each round.
    fn rounds(&self, grade: Grade) -> Vec<Vec<&'a Tie>> {
        let ties: Vec<_> = self.progress.ties.iter().filter(|tie| tie.fixture.round.grade == grade).collect();
        ties.chunk_by(|a, b| a.fixture.round == b.fixture.round).map(<[_]>::to_vec).collect()
    }

    /// "**Bowser** beat Ridley", or who is to meet.
    fn outcome(&self, tie: &Tie) -> String {
        let is_by_hand = self.season().verdicts.iter().any(|it| it.number == tie.number() && it.is_by_hand);
        let note =
            matches!(tie.state, State::Decided(_, How::Fought) if is_by_hand).then_some(" (entered by a GM)");
        self.result(tie) + note.unwrap_or_default()
    }

    /// The same, for readers who do not care how it was entered.
    fn result(&self, tie: &Tie) -> String {
        let State::Decided(winner, how) = tie.state else {
            let present = tie
                .places
                .iter()
                .filter(|place| !matches!(place, Place::Taken(id) if tie.absent.contains(id)));
            return escape(&present.map(|&place| self.place_name(place)).collect::<Vec<_>>().join(" v "))
                + &self.score(tie);
        };
        match (winner.map(|id| self.who(id)), how) {
            (Some(name), How::Fought) if tie.scenes.len() > 1 => {
                format!(
                    "{name} beat {}, taking their last life in scene {}",
                    self.names(&tie.losers()),
                    tie.scenes.len()
                )
            }
            (Some(name), How::Fought) => format!("{name} beat {}", self.names(&tie.losers())),
            (Some(name), How::Forfeit) => format!("{name} won, as {} forfeited", self.names(&tie.absent)),
            (Some(name), How::Bye) => format!("{name} had a bye"),
            (None, How::Bye) => "Nobody reached it".to_owned(),
            (None, _) => format!("{} did not come", self.names(&tie.absent)),
        }
    }

    /// Of a match with resets that is under way. It is lives that decide it, and not scenes.
    fn score(&self, tie: &Tie) -> String {
        let lives = |id| (self.season().lives - self.progress.losses(id)).to_string();
        let lives: Vec<_> = tie.present().into_iter().map(lives).collect();
        if tie.scenes.is_empty() {
            String::new()
        } else {
            format!(", with {} lives left", lives.join(" and "))
        }
    }

    fn title(&self) -> &'static str {
        if self.season().lives > 1 { "Grand Champion" } else { "Champion" }
    }

    fn status(&self, standing: &Standing) -> String {
        let stage = |number| self.progress.tie(number).map(stage_name).unwrap_or_default();
        match standing.status {
            Status::Champion => self.title().to_owned(),
            Status::In(number) => format!("in match {number}, {}", stage(number)),
            Status::Out(number) => format!("out in {}", stage(number)),
            Status::Left(Departure::Withdrawn) => "withdrawn".to_owned(),
            Status::Left(Departure::Disqualified) => "disqualified".to_owned(),
        }
    }

    /// The grade whose final they won.
    fn crown(&self, id: EntrantId) -> Option<String> {
        let won = self
            .progress
            .ties
            .iter()
            .find(|tie| tie.fixture.is_final && !tie.has_resets() && tie.winner() == Some(id));
        won.filter(|_| self.season().lives > 1).map(|tie| self.title_for(tie))
    }

    fn button(&self, label: impl Into<String>, press: SeasonPress) -> Button {
        Button::new(label, &Address::Season(self.saved.id, press))
    }

    fn link(&self, label: impl Into<String>, page: SeasonPage) -> Button {
        self.button(label, SeasonPress::Show(page))
    }

    fn advance_button(&self, id: EntrantId) -> Button {
        let advance =
            Advance::begin(crate::address::Whose::Entrant(self.saved.id, id), self.season().changes_made(id));
        Button::new(format!("Advance {}", self.name(id)), &Address::Advance(advance))
    }
}
