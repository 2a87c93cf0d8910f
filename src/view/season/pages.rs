//! `/season show`: the overview that is also pinned, each grade, the standings and each fighter's record.

use super::{SeasonView, grade_name, stage_name};
use crate::address::{Address, SeasonPage, SeasonPress};
use crate::rules::career::Dossier;
use crate::rules::support::Grade;
use crate::season::{EntrantId, Standing, Status, Tie};
use crate::view::markup::{self, capitalised, count, escape, user};
use crate::view::{Card, Panel, Picture, Row, Style, Tone, career, fit, menu};

/// How many rounds of a bracket a phone can show without zooming.
const GLANCE: usize = 3;

impl SeasonView<'_> {
    pub fn overview(&self) -> Card {
        let (season, ties) = (self.season(), &self.progress.ties);
        let title = format!("🏆 {}", escape(&season.name));
        let join = self.button("Sign up", SeasonPress::Join).styled(Style::Main);
        let signing = Row::Buttons(if self.saved.is_ended || self.progress.is_over() {
            Vec::new()
        } else {
            vec![join]
        });
        if !season.is_drawn() {
            return Card {
                rows: vec![signing],
                ..Card::of(Panel {
                    title,
                    fields: self.entries(),
                    ..Panel::lines(Tone::Board, &[self.terms()])
                })
            };
        }
        let is_underway = |tie: &&Tie| self.underway.iter().any(|it| it.number == tie.number());
        let lines = |ties: Vec<&Tie>| {
            fit::some_lines(&ties.into_iter().map(|tie| self.tie_line(tie)).collect::<Vec<_>>(), fit::FIELD)
        };
        let mut fields = vec![
            ("Under way".to_owned(), lines(ties.iter().filter(is_underway).collect())),
            (
                "Ready to start".to_owned(),
                lines(
                    self.progress.ready().filter(|tie| !is_underway(tie) && !self.saved.is_ended).collect(),
                ),
            ),
        ];
        fields.retain(|(_, text)| !text.is_empty());
        let text = match self.progress.is_over() {
            true => self.verdict(),
            false => format!(
                "{} of {} matches decided.",
                ties.iter().filter(|tie| tie.is_decided()).count(),
                ties.len()
            ),
        };
        let footer = if self.saved.is_ended {
            "This season has ended".to_owned()
        } else {
            format!("{} signed up", count(season.players.len() as i64, "player"))
        };
        let picture = ties.iter().find(|tie| !tie.is_decided()).or(ties.last()).map(|focus| {
            let (round, rounds) = (focus.fixture.round, self.rounds(focus.fixture.round.grade));
            let first = usize::from(round.number).saturating_sub(2).min(rounds.len().saturating_sub(GLANCE));
            Picture::Bracket(self.chart(round.grade, &rounds[first..rounds.len().min(first + GLANCE)]))
        });
        Card {
            rows: vec![self.tabs(SeasonPage::Overview), signing],
            ..Card::of(Panel { voice: None, title, text, fields, footer, picture, tone: Tone::Board })
        }
    }

    pub(super) fn verdict(&self) -> String {
        match self.progress.champion() {
            Some(id) => format!("🏆 {} is the {}!", self.who(id), self.title()),
            None => "Nobody is left, so the season has no champion.".to_owned(),
        }
    }

    fn terms(&self) -> String {
        let season = self.season();
        let format = ["Single", "Double", "Triple"].get(usize::from(season.lives) - 1).unwrap_or(&"");
        let seats = if season.keeps {
            "Players keep their fighters all season."
        } else {
            "Players are dealt a fighter for each match."
        };
        format!(
            "{format} elimination. {seats}{}",
            if season.computer_fills { " The computer fills empty seats." } else { "" }
        )
    }

    fn entries(&self) -> Vec<(String, String)> {
        let season = self.season();
        let fighters = season.entrants.iter().map(|entrant| {
            escape(&entrant.name)
                + &entrant.keeper().map(|keeper| format!(" ({})", user(keeper.id))).unwrap_or_default()
        });
        let lists = [
            ("fighter", fighters.collect::<Vec<_>>()),
            ("player", season.players.iter().map(|player| user(player.id)).collect()),
        ];
        let field = |(noun, names): (_, Vec<String>)| {
            let text = fit::lines_within(&names, fit::FIELD / 2 + 300, |left| format!("and {left} more"))
                .replace('\n', ", ");
            (count(names.len() as i64, noun), if text.is_empty() { "None yet".to_owned() } else { text })
        };
        lists.map(field).to_vec()
    }

    fn tie_line(&self, tie: &Tie) -> String {
        let note = match self.underway.iter().find(|it| it.number == tie.number()) {
            Some(it) => {
                format!(" · {}{}", if it.is_booked { "waiting in " } else { "" }, markup::channel(it.channel))
            }
            None if !tie.is_decided()
                && tie.scenes.is_empty()
                && self.season().poll(tie.number()).is_some() =>
            {
                " · 📣".to_owned()
            }
            None => String::new(),
        };
        format!("`{}` {}{note}", tie.number(), self.outcome(tie))
    }

    fn tabs(&self, here: SeasonPage) -> Row {
        let grades = self
            .grades()
            .into_iter()
            .map(|grade| (grade_name(grade).replace("Grand ", ""), SeasonPage::Grade(grade)));
        let pages = [("Overview".to_owned(), SeasonPage::Overview)]
            .into_iter()
            .chain(grades)
            .chain([("Standings".to_owned(), SeasonPage::Standings)]);
        Row::Buttons(
            pages.filter(|&(_, page)| page != here).map(|(name, page)| self.link(name, page)).collect(),
        )
    }

    pub fn grade(&self, grade: Grade) -> Card {
        let rounds = self.rounds(grade);
        let round = |ties: &Vec<&Tie>| {
            let note = if self.progress.is_provisional(ties[0]) { " · pairings may change" } else { "" };
            [format!("**{}**{note}", stage_name(ties[0]))]
                .into_iter()
                .chain(ties.iter().map(|tie| self.tie_line(tie)))
                .collect::<Vec<_>>()
        };
        let text = fit::some_lines(&rounds.iter().flat_map(round).collect::<Vec<_>>(), fit::PAGE);
        let picture = (!rounds.is_empty()).then(|| Picture::Bracket(self.chart(grade, &rounds)));
        let panel = Panel { title: grade_name(grade), picture, ..Panel::lines(Tone::Board, &[text]) };
        Card { rows: vec![self.tabs(SeasonPage::Grade(grade))], ..Card::of(panel) }
    }

    pub fn standings(&self) -> Card {
        let standings = self.season().standings(self.progress);
        let line = |it: &Standing| {
            let name = if matches!(it.status, Status::In(_) | Status::Champion) {
                self.who(it.id)
            } else {
                escape(self.name(it.id))
            };
            format!(
                "`{:2}` {name}{} {}–{} · {}",
                it.rank,
                self.crown(it.id).map_or("", |_| " 👑"),
                it.wins,
                it.losses,
                self.status(it)
            )
        };
        let lines: Vec<_> = standings.iter().map(line).collect();
        let mut panels: Vec<_> =
            fit::pages(&lines, fit::PAGE).into_iter().map(|page| Panel::lines(Tone::Board, page)).collect();
        panels.iter_mut().take(1).for_each(|first| first.title = "Standings".to_owned());
        let menu = |some: &[Standing]| Row::Menu {
            prompt: "A fighter's record…".to_owned(),
            options: some.iter().map(|it| self.link(self.name(it.id), SeasonPage::Record(it.id))).collect(),
        };
        Card {
            panels,
            rows: standings
                .chunks(fit::OPTIONS)
                .map(menu)
                .chain([self.tabs(SeasonPage::Standings)])
                .collect(),
            ..Card::default()
        }
    }

    /// "3–1 · A-Grade Champ · in match 60, Grand Championship". Plain text.
    pub(super) fn summary(&self, id: EntrantId) -> String {
        let standing = self.season().standings(self.progress).into_iter().find(|it| it.id == id);
        let parts = standing.map(|it| {
            [Some(format!("{}–{}", it.wins, it.losses)), self.crown(id), Some(capitalised(&self.status(&it)))]
        });
        parts.into_iter().flatten().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn ties_of(&self, id: EntrantId) -> impl Iterator<Item = &Tie> {
        self.progress.ties.iter().filter(move |tie| tie.fighters().contains(&id))
    }

    pub fn record(&self, id: EntrantId, dossier: &Dossier, may_advance: bool) -> Card {
        let (entrant, next) = (self.season().entrant(id), self.progress.next_for(id));
        let player = entrant.player.as_ref().map(|player| {
            format!("{} {}", if entrant.is_kept { "Kept by" } else { "Last played by" }, user(player.id))
        });
        let banked = career::banked(dossier).filter(|_| next.is_some());
        let mut fields = vec![
            (
                "Matches".to_owned(),
                fit::some_lines(
                    &self.ties_of(id).map(|tie| self.tie_line(tie)).collect::<Vec<_>>(),
                    fit::FIELD,
                ),
            ),
            (
                "Into their next match".to_owned(),
                next.map(|tie| career::carried_in(dossier, tie.bout()).join("\n")).unwrap_or_default(),
            ),
            ("Changes".to_owned(), fit::some_lines(&career::history(dossier), fit::FIELD)),
            ("Banked".to_owned(), banked.clone().unwrap_or_default()),
        ];
        fields.retain(|(_, text)| !text.is_empty());
        let lines: Vec<_> = [self.summary(id)].into_iter().chain(player).collect();
        let advance = banked
            .filter(|_| may_advance && !self.saved.is_ended)
            .map(|_| self.advance_button(id).styled(Style::Main));
        let links =
            [self.link("Sheet", SeasonPage::Sheet(id, 0)), self.link("Standings", SeasonPage::Standings)];
        Card {
            rows: vec![Row::Buttons(advance.into_iter().chain(links).collect())],
            ..Card::of(Panel { title: escape(&entrant.name), fields, ..Panel::lines(Tone::Board, &lines) })
        }
    }

    pub fn sheet(&self, id: EntrantId, dossier: &Dossier, page: usize) -> Card {
        let mut card = menu::tabs(
            crate::view::sheets::printed_pages(&crate::content::Character::of(dossier)),
            page,
            |page| Address::Season(self.saved.id, SeasonPress::Show(SeasonPage::Sheet(id, page))),
        );
        card.add_button(self.link("Record", SeasonPage::Record(id)));
        card
    }

    pub fn whom_to_advance(&self, ids: &[EntrantId]) -> Card {
        let options = ids.iter().map(|&id| self.advance_button(id)).collect();
        Card {
            rows: vec![Row::Menu { prompt: "Choose…".to_owned(), options }],
            ..Card::note("Several of your fighters have something banked. Which first?")
        }
    }
}
