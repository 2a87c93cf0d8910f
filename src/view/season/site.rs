//! A season as a static site: one folder of pages that link only to each other.

use maud::{Markup, PreEscaped, html};

use super::chart::Mark;
use super::{SeasonView, Venue, grade_name, stage_name};
use crate::content::Character;
use crate::names::slug;
use crate::rules::career::Dossier;
use crate::season::{Engagement, EntrantId, Place, Tie};
use crate::store::{Poll, Tally};
use crate::view::markdown::{self, inline_html};
use crate::view::markup::{capitalised, count};
use crate::view::{Chapter, Download, Panel, Story, Voice, career, web};

pub struct Site<'a> {
    pub view: SeasonView<'a>,
    /// These two are by entrant.
    pub dossiers: Vec<Dossier>,
    pub voices: Vec<Voice>,
    /// Those that a match could be dealt.
    pub venues: Vec<Venue>,
    pub episodes: Vec<Episode>,
    /// Each with the number of its match.
    pub polls: Vec<(u16, Vec<Tally>, Poll)>,
}

/// A match, or a scene of one, that was played here.
pub struct Episode {
    pub engagement: Engagement,
    pub venue: Venue,
    pub chapter: Chapter,
    pub story: Story,
}

fn match_file(number: u16) -> String {
    format!("match-{number}.html")
}

fn portrait_file(id: EntrantId) -> String {
    format!("portrait-{}.png", id.0 + 1)
}

impl Episode {
    /// A match's first scene is told on its own page.
    fn chapter_file(&self) -> String {
        match self.engagement {
            Engagement { number, scene: 0, .. } => match_file(number),
            Engagement { number, scene, .. } => format!("match-{number}-story-{}.html", scene + 1),
        }
    }

    fn log_file(&self) -> String {
        format!("match-{}-log-{}.html", self.engagement.number, self.engagement.scene + 1)
    }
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
        for tie in &view.progress.ties {
            let title = format!("Match {}", tie.number());
            if self.scenes(tie).all(|it| it.engagement.scene > 0) {
                pages.push((match_file(tie.number()), title.clone(), self.untold(tie)));
            }
            for episode in self.scenes(tie) {
                let back = html! { p { a href=(episode.chapter_file()) { "Read it as a chapter" } } };
                pages.push((episode.chapter_file(), title.clone(), self.told(tie, episode)));
                pages.push((
                    episode.log_file(),
                    format!("{title}, the full log"),
                    html! { (back) (episode.story.article()) },
                ));
            }
        }
        let file = |(name, title, body): (String, String, Markup)| {
            Download::text(
                name,
                web::page(&format!("{title} · {}", season.name), &html! { (self.menu()) (body) }),
            )
        };
        let portrait = |(id, voice): (EntrantId, &Voice)| {
            Some(Download { name: portrait_file(id), bytes: voice.portrait.as_ref()?.png()?.to_vec() })
        };
        pages.into_iter().map(file).chain(season.ids().zip(&self.voices).filter_map(portrait)).collect()
    }

    fn scenes(&self, tie: &Tie) -> impl Iterator<Item = &Episode> {
        self.episodes.iter().filter(move |episode| episode.engagement.number == tie.number())
    }

    fn portrait(&self, id: EntrantId) -> Markup {
        html! { img.portrait src=(portrait_file(id)) alt="" width="128" height="128"; }
    }

    fn concept(&self, id: EntrantId) -> String {
        Character::of(&self.dossiers[usize::from(id.0)]).concept().to_owned()
    }

    fn champion(&self, tie: &Tie, id: EntrantId) -> Markup {
        let view = &self.view;
        html! {
            div.champion {
                (self.portrait(id))
                div {
                    small { (view.title_for(tie)) }
                    (self.fighter_link(id))
                    details open[view.progress.ties.len() == usize::from(tie.number())] {
                        summary { "The prize, and the road there" }
                        p { (inline_html(&view.prize(tie, &self.dossiers[usize::from(id.0)]))) }
                        p { (inline_html(&view.road(tie, id).join("\n"))) }
                    }
                }
            }
        }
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
        html! { li { a href=(match_file(tie.number())) { "Match " (tie.number()) } " " small { (stage_name(tie)) } br; (inline_html(&self.view.result(tie))) } }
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
            @if !view.progress.is_over() { p { (ties.iter().filter(|tie| tie.is_decided()).count()) " of " (ties.len()) " matches decided." } }
            @for (number, holder) in view.progress.titles().into_iter().rev() {
                @if let Some((tie, id)) = view.progress.tie(number).zip(holder) { (self.champion(tie, id)) }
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
                thead { tr { th { "Place" } th colspan="2" { "Fighter" } th { "W–L" } } }
                tbody {
                    @for it in view.season().standings(view.progress) {
                        tr {
                            td { (it.rank) }
                            td.face { (self.portrait(it.id)) }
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
            header.billing { (self.portrait(id)) h1 { (view.name(id)) } }
            p { (view.summary(id)) @if let Some(keeper) = view.season().entrant(id).keeper() { " · Played by " bdi { (keeper.name) } } }
            h2 { "Matches" }
            ul.plain { @for tie in view.ties_of(id) { (self.tie_item(tie)) } }
            @if !changes.is_empty() {
                h2 { "How they changed" }
                ul { @for change in &changes { li { (inline_html(change)) } } }
            }
            @for (name, page) in crate::view::sheets::printed_pages(&Character::of(dossier)) { h2 { (name) } (panel(&page)) }
        }
    }

    fn heading(&self, tie: &Tie) -> Markup {
        html! {
            h2 { (self.view.billing(tie, 0)) }
            ul.corners {
                @for &place in &tie.places {
                    @if let Place::Taken(id) = place {
                        li { (self.portrait(id)) (self.fighter_link(id)) small { (self.concept(id)) } }
                    } @else {
                        li.unknown { (self.view.place_name(place)) }
                    }
                }
            }
            @if self.scenes(tie).any(|episode| episode.engagement.scene > 0) {
                nav { @for it in self.scenes(tie) { a href=(it.chapter_file()) { "Scene " (it.engagement.scene + 1) } } }
            }
        }
    }

    fn poll_of(&self, tie: &Tie) -> Markup {
        html! { @for (_, tallies, poll) in self.polls.iter().filter(|(number, ..)| *number == tie.number()) { (bars(poll, tallies)) } }
    }

    fn untold(&self, tie: &Tie) -> Markup {
        html! {
            (self.heading(tie))
            (self.poll_of(tie))
            p { @if tie.is_decided() { (inline_html(&self.view.result(tie))) ". It has no story here." } @else { "It has not been played yet." } }
        }
    }

    /// The result comes after the story, so as not to spoil it.
    fn told(&self, tie: &Tie, episode: &Episode) -> Markup {
        let next = self.episodes.iter().skip_while(|it| it.engagement != episode.engagement).nth(1);
        let is_the_last = next.is_none_or(|next| next.engagement.number != tie.number());
        html! {
            (self.heading(tie))
            article dir="auto" { h1 { (episode.chapter.title()) } (episode.chapter.body(markdown::html)) }
            footer {
                @if tie.is_decided() && is_the_last { p { (inline_html(&self.view.result(tie))) "." } }
                @if episode.engagement.scene == 0 { (self.poll_of(tie)) }
                nav {
                    a href=(episode.log_file()) { "The full log" }
                    a href={ "arenas.html#" (slug(&episode.venue.name)) } { "About " (episode.venue.name) }
                    @if let Some(next) = next { a href=(next.chapter_file()) { "Next: " (next.chapter.title()) } }
                }
            }
        }
    }

    /// One that has been played in is shown as it was then.
    fn arenas(&self) -> Markup {
        let mut venues: Vec<_> = self.episodes.iter().map(|it| &it.venue).chain(&self.venues).collect();
        venues.sort_by_cached_key(|venue| crate::names::fold(&venue.name));
        venues.dedup_by_key(|venue| &venue.name);
        let has_zones = self.dossiers.iter().any(|dossier| dossier.as_fate().is_some());
        let ties_in = |venue: &Venue| {
            let is_there = |tie: &&Tie| self.scenes(tie).any(|it| it.venue.name == venue.name);
            self.view.progress.ties.iter().filter(is_there).collect::<Vec<_>>()
        };
        html! {
            h1 { "Arenas" }
            p.index { @for (nth, venue) in venues.iter().enumerate() { @if nth > 0 { " · " } a href={ "#" (slug(&venue.name)) } { (venue.name) } } }
            @for venue in venues {
                h2 id=(slug(&venue.name)) { (venue.name) }
                p { (venue.description) @if let Some(owner) = &venue.home_of { " " small { "Home of " (owner) } } }
                @if let Some(map) = venue.map.as_ref().filter(|_| has_zones) {
                    div.map role="img" aria-label=(map.alt_text()) { (PreEscaped(map.svg())) }
                    p { i { (venue.features.join(" · ")) } }
                }
                ul.plain { @for tie in ties_in(venue) { (self.tie_item(tie)) } }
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
