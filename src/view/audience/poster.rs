//! A poll's ballot, as a fight poster: a panel for each fighter, with their live bar.

use super::following::follow_button;
use super::poll::bar;
use crate::address::{Address, SeasonPage, SeasonPress};
use crate::content::Character;
use crate::ids::SeasonId;
use crate::rules::career::{Bout, Dossier};
use crate::rules::support;
use crate::season::EntrantId;
use crate::store::{Poll, Tally};
use crate::view::markup::{self, bold, count, countdown, escape, italic, list};
use crate::view::{Button, Card, Panel, Row, Style, Tone, Voice, career, sheets};

pub struct Poster<'a> {
    pub poll: &'a Poll,
    pub tallies: Vec<Tally>,
    /// In the poll's order.
    pub contenders: Vec<Contender>,
    /// Plain text: the match and its round. They are unknown until one has been arranged for the poll.
    pub billing: Option<String>,
    /// The points that the votes share out, in the first round if no other is known.
    pub pool: u32,
}

pub struct Contender {
    /// `None` if their file has been removed.
    character: Option<Character>,
    /// Plain text.
    record: String,
    wounds: Vec<String>,
    entrant: Option<(SeasonId, EntrantId)>,
}

impl Contender {
    /// `results` say whether they won, for their latest matches.
    pub fn of_the_roster(character: Option<Character>, results: &[bool]) -> Self {
        let wins = results.iter().filter(|&&won| won).count();
        Self { character, record: record(wins, results.len() - wins), wounds: Vec::new(), entrant: None }
    }

    pub(in crate::view) fn of_a_season(
        entrant: (SeasonId, EntrantId),
        dossier: &Dossier,
        bout: Bout,
        record: String,
    ) -> Self {
        let wounds = career::wounds_in(dossier, bout);
        Self { character: Some(Character::of(dossier)), record, wounds, entrant: Some(entrant) }
    }

    fn sheet(&self, name: &str, page: usize) -> Address {
        match self.entrant {
            Some((season, id)) => Address::Season(season, SeasonPress::Show(SeasonPage::Sheet(id, page))),
            None => Address::Fighter { page, name: crate::names::handle(name) },
        }
    }
}

/// Plain text.
pub(in crate::view) fn record(wins: usize, losses: usize) -> String {
    if wins + losses == 0 { "First match".to_owned() } else { format!("Won {wins}, lost {losses}") }
}

impl Poster<'_> {
    pub fn card(&self) -> Card {
        let (poll, names) = (self.poll, &self.poll.terms.fighters);
        let title = self.billing.as_deref().unwrap_or("Coming up");
        let versus = names.iter().map(|name| bold(name)).collect::<Vec<_>>().join(" v ");
        let mut panels =
            vec![Panel { title: format!("📣 {title}"), ..Panel::lines(Tone::Board, &[versus]) }];
        panels.extend((0..names.len()).map(|place| self.corner(place)));
        panels.push(Panel {
            footer: format!("Poll #{}", poll.id.0),
            ..Panel::lines(Tone::Board, &self.terms())
        });

        let row = |button: &dyn Fn(usize, &str, &Contender) -> Option<Button>| {
            let all = names.iter().zip(&self.contenders).enumerate();
            Row::Buttons(
                all.filter_map(|(place, (name, it))| button(place, name, it)).filter(|_| poll.open).collect(),
            )
        };
        let rows = vec![
            row(&|place, name, _| {
                Some(Button::new(name, &Address::Vote { poll: poll.id, place }).styled(Style::Main))
            }),
            row(&|_, name, it| {
                it.character.as_ref().map(|_| Button::new(format!("Sheet: {name}"), &it.sheet(name, 0)))
            }),
            row(&|_, name, it| {
                let page = sheets::interview_page(it.character.as_ref()?)?;
                Some(Button::new(format!("Interview: {name}"), &it.sheet(name, page)))
            }),
            row(&|_, name, _| Some(follow_button(name))),
        ];
        Card { panels, rows, ..Card::default() }
    }

    fn is_secret(&self) -> bool {
        self.poll.open && self.poll.terms.hide_bars
    }

    fn noun(&self) -> &'static str {
        sheets::support_noun(self.contenders.iter().find_map(|it| it.character.as_ref()))
    }

    fn corner(&self, place: usize) -> Panel {
        let (name, Contender { character, record, wounds, .. }) =
            (&self.poll.terms.fighters[place], &self.contenders[place]);
        let concept = character.as_ref().map(Character::concept).filter(|concept| !concept.is_empty());
        let mut lines: Vec<_> = concept.map(italic).into_iter().chain([escape(record)]).collect();
        lines.extend(
            (!wounds.is_empty()).then(|| format!("🩹 {}", list(wounds.iter().map(|it| italic(it)), "and"))),
        );
        if !self.is_secret() {
            let votes: Vec<_> = self.tallies.iter().map(|tally| tally.total()).collect();
            let worth = match support::prospects(self.pool, &votes)[place] {
                _ if self.pool == 0 => String::new(),
                (least, most) if least == most => format!(", worth {}", count(most, self.noun())),
                (least, most) => format!(", worth {least} or {most} {}s", self.noun()),
            };
            let (votes, bar) = bar(&self.tallies, place);
            lines.push(format!("{bar}\n{votes}{worth}"));
        }
        let voice = character.as_ref().map_or_else(|| Voice::of(name, None), sheets::voice);
        Panel { title: escape(name), voice: Some(voice), ..Panel::lines(Tone::Story, &lines) }
    }

    fn terms(&self) -> Vec<String> {
        let Poll { open, closes_at, terms, .. } = self.poll;
        if !open {
            return vec!["**Who should win?** Voting has closed.".to_owned()];
        }
        let round = if self.billing.is_some() { "" } else { " in a first round, and more in later ones" };
        let stakes = (self.pool > 0)
            .then(|| format!(" The votes share out {}{round}.", count(self.pool, self.noun())));
        let lines = [
            Some(format!("**Who should win?**{}", stakes.unwrap_or_default())),
            self.is_secret().then(|| "The count is hidden until the poll closes.".to_owned()),
            Some(format!("Closes {}. Your vote is secret, and you can change it.", countdown(*closes_at))),
            terms.role.map(|role| format!("Only {} may vote.", markup::role(role))),
            terms.exclude_players.then(|| "The players' own votes do not count.".to_owned()),
        ];
        lines.into_iter().flatten().collect()
    }
}
