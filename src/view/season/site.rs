//! A season as a static site: one folder of pages that link only to each other.

use maud::{Markup, PreEscaped, html};

use super::chart::Mark;
use super::{SeasonView, grade_name, stage_name};
use crate::names::slug;
use crate::rules::career::Dossier;
use crate::season::{Engagement, EntrantId, Place, Tie};
use crate::store::{Poll, Tally};
use crate::view::map::Map;
use crate::view::markdown::inline_html;
use crate::view::markup::{capitalised, count};
use crate::view::web::{self};
use crate::view::{Download, Panel, Screen, Story, career};

pub struct Site<'a> {
    pub view: SeasonView<'a>,
    /// By entrant.
    pub dossiers: Vec<Dossier>,
    pub episodes: Vec<Episode>,
    /// Each with the number of its match.
    pub polls: Vec<(u16, Vec<Tally>, Poll)>,
}

/// A match, or a scene of one, that was played here.
pub struct Episode {
    pub engagement: Engagement,
    pub venue: Venue,
    pub story: Story,
}

/// All of it is plain text.
pub struct Venue {
    pub(in crate::view) name: String,
    pub(in crate::view) description: String,
    pub(in crate::view) home_of: Option<String>,
    pub(in crate::view) features: Vec<String>,
    pub(in crate::view) map: Option<Map>,
}

impl Screen<'_> {
    pub fn venue(&self) -> Venue {
        self.engine().venue()
    }
}

fn match_file(number: u16) -> String {
    format!("match-{number}.html")
}

fn episode_file(episode: &Episode) -> String {
    format!("match-{}-story-{}.html", episode.engagement.number, episode.engagement.scene + 1)
}

impl Site<'_> {
    pub fn files(&self) -> Vec<Download> {
        let (view, season) = (&self.view, self.view.season());
        let mut pages = vec![
            ("index.html".to_owned(), "Bracket".to_owned(), self.index()),
            ("fighters.html".to_owned(), "Fighters".to_owned(), self.standings()),
            ("arenas.html".to_owned(), "Arenas".to_owned(), self.arenas()),
            ("polls.html".to_owned(), "Polls".to_owned(), self.all_polls()),
        ];
        pages.extend(
            season.ids().map(|id| (self.fighter_file(id), view.name(id).to_owned(), self.fighter(id))),
        );
        pages.extend(
            view.progress
                .ties
                .iter()
                .map(|tie| (match_file(tie.number()), format!("Match {}", tie.number()), self.tie(tie))),
        );
        // A match's first scene is told on its own page.
        let later = self.episodes.iter().filter(|episode| episode.engagement.scene > 0);
        pages.extend(later.filter_map(|episode| {
            let tie = view.progress.tie(episode.engagement.number)?;
            Some((
                episode_file(episode),
                format!("Match {}", tie.number()),
                html! { (self.heading(tie)) (self.told(episode)) },
            ))
        }));
        let file = |(name, title, body): (String, String, Markup)| Download {
            name,
            text: web::page(&format!("{title} · {}", season.name), &html! { (self.menu()) (body) }),
        };
        pages.into_iter().map(file).collect()
    }

    fn menu(&self) -> Markup {
        html! {
            nav { a href="index.html" { "Bracket" } a href="fighters.html" { "Fighters" } a href="arenas.html" { "Arenas" } a href="polls.html" { "Polls" } }
        }
    }

    fn fighter_file(&self, id: EntrantId) -> String {
        format!("fighter-{}-{}.html", id.0 + 1, slug(self.view.name(id)))
    }

    fn fighter_link(&self, id: EntrantId) -> Markup {
        html! { a href=(self.fighter_file(id)) { bdi { (self.view.name(id)) } } }
    }

    fn tie_item(&self, tie: &Tie) -> Markup {
        html! { li { a href=(match_file(tie.number())) { "Match " (tie.number()) } " " small { (stage_name(tie)) } br; (inline_html(&self.view.outcome(tie))) } }
    }

    fn index(&self) -> Markup {
        let (view, ties) = (&self.view, &self.view.progress.ties);
        let class = |mark| match mark {
            Mark::Won => "won",
            Mark::Lost => "lost",
            Mark::Due => "due",
            Mark::Unknown => "unknown",
        };
        html! {
            h1 { (view.season().name) }
            @match view.progress.champion() {
                Some(id) => p.champion { small { (view.title()) } (self.fighter_link(id)) },
                None => p { (ties.iter().filter(|tie| tie.is_decided()).count()) " of " (ties.len()) " matches decided." },
            }
            @for grade in view.grades() {
                h2 { (grade_name(grade)) }
                div.bracket tabindex="0" role="region" aria-label=(grade_name(grade)) {
                    @for round in view.rounds(grade) {
                        div.round {
                            h3 { (stage_name(round[0]).replace("Grand ", "")) }
                            div {
                                @for tie in round {
                                    a.tie href=(match_file(tie.number())) {
                                        small { (tie.number()) }
                                        div { @for (name, mark) in view.marked(tie) { bdi class=(class(mark)) { (name) } } }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    fn standings(&self) -> Markup {
        let view = &self.view;
        html! {
            h1 { "Fighters" }
            table {
                thead { tr { th { "Place" } th { "Fighter" } th { "W–L" } } }
                tbody {
                    @for it in view.season().standings(view.progress) {
                        tr {
                            td { (it.rank) }
                            td { (self.fighter_link(it.id)) br; small { (capitalised(&view.status(&it))) @if let Some(crown) = view.crown(it.id) { " · " (crown) } } }
                            td { (it.wins) "–" (it.losses) }
                        }
                    }
                }
            }
        }
    }

    fn fighter(&self, id: EntrantId) -> Markup {
        let (view, dossier) = (&self.view, &self.dossiers[usize::from(id.0)]);
        let changes = career::history(dossier);
        html! {
            h1 { (view.name(id)) }
            p { (view.summary(id)) @if let Some(keeper) = view.season().entrant(id).keeper() { " · Played by " bdi { (keeper.name) } } }
            h2 { "Matches" }
            ul.plain { @for tie in view.ties_of(id) { (self.tie_item(tie)) } }
            @if !changes.is_empty() {
                h2 { "How they changed" }
                ul { @for change in &changes { li { (inline_html(change)) } } }
            }
            @for (name, page) in crate::view::sheets::printed_pages(&crate::content::Character::of(dossier)) { h2 { (name) } (panel(&page)) }
        }
    }

    fn heading(&self, tie: &Tie) -> Markup {
        let scenes: Vec<_> =
            self.episodes.iter().filter(|episode| episode.engagement.number == tie.number()).collect();
        let fighters = tie.places.iter().map(|&place| {
            if let Place::Taken(id) = place {
                self.fighter_link(id)
            } else {
                html! { (self.view.place_name(place)) }
            }
        });
        html! {
            h2 { "Match " (tie.number()) " · " (stage_name(tie)) }
            p { @for (nth, fighter) in fighters.enumerate() { @if nth > 0 { " v " } (fighter) } }
            @if tie.is_decided() { details { summary { "Result" } p { (inline_html(&self.view.outcome(tie))) "." } } }
            @if scenes.iter().any(|episode| episode.engagement.scene > 0) {
                nav { @for it in scenes { a href=(if it.engagement.scene == 0 { match_file(tie.number()) } else { episode_file(it) }) { "Scene " (it.engagement.scene + 1) } } }
            }
        }
    }

    fn tie(&self, tie: &Tie) -> Markup {
        let first =
            self.episodes.iter().find(|it| (it.engagement.number, it.engagement.scene) == (tie.number(), 0));
        html! {
            (self.heading(tie))
            @for (_, tallies, poll) in self.polls.iter().filter(|(number, ..)| *number == tie.number()) { (bars(poll, tallies)) }
            @match first {
                Some(episode) => (self.told(episode)),
                None => p { @if tie.is_decided() { (inline_html(&self.view.outcome(tie))) ". It has no story here." } @else { "It has not been played yet." } },
            }
        }
    }

    fn told(&self, episode: &Episode) -> Markup {
        html! {
            (episode.story.article())
            p { a href={ "arenas.html#" (slug(&episode.venue.name)) } { "About " (episode.venue.name) } }
        }
    }

    fn arenas(&self) -> Markup {
        let mut episodes: Vec<_> = self.episodes.iter().collect();
        episodes.sort_by_key(|episode| (&episode.venue.name, episode.engagement.number));
        episodes.dedup_by_key(|episode| (&episode.venue.name, episode.engagement.number));
        html! {
            h1 { "Arenas" }
            @if episodes.is_empty() { p { "No match has been played yet." } }
            @for played in episodes.chunk_by(|a, b| a.venue.name == b.venue.name) {
                @let venue = &played[0].venue;
                h2 id=(slug(&venue.name)) { (venue.name) }
                p { (venue.description) @if let Some(owner) = &venue.home_of { " " small { "Home of " (owner) } } }
                @if let Some(map) = &venue.map { div.map role="img" aria-label=(map.alt_text()) { (PreEscaped(map.svg())) } }
                p { i { (venue.features.join(" · ")) } }
                ul.plain { @for tie in played.iter().filter_map(|it| self.view.progress.tie(it.engagement.number)) { (self.tie_item(tie)) } }
            }
        }
    }

    fn all_polls(&self) -> Markup {
        let mut polls: Vec<_> = self.polls.iter().collect();
        polls.sort_by_key(|(number, ..)| *number);
        html! {
            h1 { "Polls" }
            @if polls.is_empty() { p { "No poll has closed yet." } }
            @for (number, tallies, poll) in polls { h2 { a href=(match_file(*number)) { "Match " (number) } } (bars(poll, tallies)) }
        }
    }
}

fn bars(poll: &Poll, tallies: &[Tally]) -> Markup {
    let total = tallies.iter().map(|tally| u64::from(tally.total())).sum::<u64>().max(1);
    html! {
        div.poll {
            @for (name, tally) in poll.terms.fighters.iter().zip(tallies) {
                label { bdi { (name) } " · " (count(tally.total(), "vote")) progress value=(tally.total()) max=(total) {} }
            }
        }
    }
}

fn panel(panel: &Panel) -> Markup {
    let lines =
        |text: &str| html! { @for line in text.lines() { (inline_html(line.trim_start_matches("> "))) br; } };
    html! {
        @if !panel.text.is_empty() { p { (lines(&panel.text)) } }
        dl { @for (name, text) in &panel.fields { dt { (inline_html(name)) } dd { (lines(text)) } } }
        small { (panel.footer) }
    }
}
