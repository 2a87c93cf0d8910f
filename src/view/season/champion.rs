//! The card of a Bracket Champ or of the Grand Champion: who they are, their road there, and their prize.

use super::{SeasonView, grade_name, stage_name};
use crate::address::SeasonPage;
use crate::content::Character;
use crate::rules::career::Dossier;
use crate::season::{EntrantId, How, State, Tie};
use crate::view::markup::{escape, italic};
use crate::view::{Card, Panel, Row, Tone, career, fit, sheets};

impl SeasonView<'_> {
    /// `decider` is the match that gave them the title.
    pub fn crowning(&self, decider: &Tie, id: EntrantId, dossier: &Dossier) -> Card {
        let (character, title, road) =
            (Character::of(dossier), self.title_for(decider), self.road(decider, id));
        let icon = if self.is_the_last(decider) { "🏆" } else { "👑" };
        let panel = Panel {
            title: format!("{icon} {} is the {title}!", escape(self.name(id))),
            text: Some(character.concept()).filter(|it| !it.is_empty()).map(italic).unwrap_or_default(),
            fields: vec![
                ("The road there".to_owned(), fit::some_lines(&road, fit::FIELD)),
                ("The prize".to_owned(), self.prize(decider, dossier)),
            ],
            footer: self.season().name.clone(),
            voice: Some(sheets::voice(&character)),
            tone: Tone::Victory,
            picture: None,
        };
        let links = [("Record", SeasonPage::Record(id)), ("Standings", SeasonPage::Standings)];
        Card {
            rows: vec![Row::Buttons(links.map(|(label, page)| self.link(label, page)).to_vec())],
            ..Card::of(panel)
        }
    }

    /// When everyone has left.
    pub fn uncrowned(&self) -> Card {
        Card::of(Panel {
            title: escape(&self.season().name),
            ..Panel::lines(Tone::Victory, &[self.verdict()])
        })
    }

    fn is_the_last(&self, tie: &Tie) -> bool {
        self.progress.ties.last().is_some_and(|last| last.number() == tie.number())
    }

    /// Plain text.
    pub(super) fn title_for(&self, decider: &Tie) -> String {
        match self.is_the_last(decider) {
            true => self.title().to_owned(),
            false => format!("{} Champ", grade_name(decider.fixture.round.grade)),
        }
    }

    pub(super) fn road(&self, decider: &Tie, id: EntrantId) -> Vec<String> {
        let road = self.ties_of(id).filter(|tie| tie.number() <= decider.number());
        road.map(|tie| format!("{}: {}", stage_name(tie), self.leg(tie, id))).collect()
    }

    /// One match, from their side.
    fn leg(&self, tie: &Tie, id: EntrantId) -> String {
        match tie.state {
            State::Decided(_, How::Bye) => "a bye".to_owned(),
            State::Decided(Some(winner), How::Fought) if winner == id => {
                format!("beat {}", self.names(&tie.losers()))
            }
            _ if tie.absent.contains(&id) => "forfeited".to_owned(),
            State::Decided(Some(winner), _) if winner != id => format!("lost to {}", self.names(&[winner])),
            _ => format!("{} forfeited", self.names(&tie.absent)),
        }
    }

    pub(super) fn prize(&self, decider: &Tie, dossier: &Dossier) -> String {
        let wish = Some(sheets::profile(&Character::of(dossier)).prize.clone())
            .filter(|it| !it.is_empty())
            .map(|it| italic(&it));
        if self.is_the_last(decider) {
            return wish.map_or_else(
                || "The trophy, and a prize of their own choosing.".to_owned(),
                |wish| format!("The trophy, and what they came for: {wish}"),
            );
        }
        let growth = career::award(dossier, decider.number())
            .map(|award| format!(", and {award} to make them stronger"));
        let wish = wish.map(|wish| format!("\nStill at stake: {wish}"));
        format!(
            "A place in the Grand Championship{}.{}",
            growth.unwrap_or_default(),
            wish.unwrap_or_default()
        )
    }
}
