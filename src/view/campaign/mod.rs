//! A campaign's cards: the one that is pinned, a character as it has them, and its news. Nothing here is about one scene.

mod condition;
mod denial;

pub use self::denial::CampaignDenial;

use super::markup::{bold, channel, escape, italic, list, user};
use super::{Button, Card, Panel, Row, Screen, Style, Tone, career, fit, menu, sheets};
use crate::address::{Address, Advance, CampaignPress, Format, Whose};
use crate::content::Character;
use crate::ids::UserId;
use crate::names;
use crate::rules::career::Dossier;
use crate::rules::support::Round;
use crate::rules::{Pinned, fate, paper};
use crate::store::{Match, Member, SavedCampaign};

/// Of the list of characters, which leaves a panel room for the rest.
const ROOM: usize = 3000;

#[derive(Clone, Copy)]
pub struct CampaignView<'a> {
    pub saved: &'a SavedCampaign,
    pub rules: &'a Pinned,
    pub members: &'a [Member],
    pub running: &'a [Match],
}

impl<'a> CampaignView<'a> {
    /// The adventure that a player's character is in.
    pub fn whereabouts(self, member: &Member) -> Option<&'a Match> {
        self.running
            .iter()
            .find(|table| !member.is_npc && table.seated().any(|seat| seat.fighter == member.name))
    }

    pub fn characters(self) -> impl Iterator<Item = &'a Member> {
        self.members.iter().filter(|member| !member.is_npc)
    }

    fn button(self, label: impl Into<String>, press: CampaignPress) -> Button {
        Button::new(label, &Address::Campaign(self.saved.id, press))
    }

    fn name(self) -> String {
        bold(&self.saved.campaign.name)
    }

    fn game(self) -> &'a str {
        match self.rules {
            Pinned::Fate(fate::Piece::Ruleset(rules)) => &rules.name,
            Pinned::Paper(paper::Piece::Ruleset(rules)) => &rules.name,
            _ => "",
        }
    }

    /// Plain text: the name of each that the game has, and what it gives.
    pub fn milestones(self) -> Vec<(String, String)> {
        match self.rules {
            Pinned::Fate(fate::Piece::Ruleset(rules)) => {
                rules.milestones.iter().map(|it| (it.name.clone(), it.about.clone())).collect()
            }
            _ => {
                let about = "A point in a stat, one in a skill of it, another or a specialisation, and full HP and FP.";
                vec![("Level".to_owned(), about.to_owned())]
            }
        }
    }

    pub fn overview(self) -> Card {
        let line = |member: &Member| {
            let place = match self.whereabouts(member) {
                Some(table) => format!(" · in {}", channel(table.channel)),
                None if member.is_away && !self.saved.is_ended => " · away".to_owned(),
                None => String::new(),
            };
            format!(
                "{} · {}{place}",
                bold(&member.name),
                member.player.map_or_else(|| "no player".to_owned(), user)
            )
        };
        let mut members: Vec<_> = self.characters().collect();
        members.sort_by_key(|member| member.is_away);
        let text = match &members[..] {
            [] => "Nobody has joined yet. Press **Join** to pick a character, or make your own with `/character new`.".to_owned(),
            all => fit::some_lines(&all.iter().map(|it| line(it)).collect::<Vec<_>>(), ROOM),
        };
        let premises: Vec<_> =
            self.saved.campaign.premises.iter().map(|text| format!("🌍 {}", italic(text))).collect();
        let premises = fit::some_lines(&premises, fit::FIELD);
        let panel = Panel {
            title: format!("🗺️ {}", escape(&self.saved.campaign.name)),
            text,
            fields: Vec::from_iter((!premises.is_empty()).then(|| ("Game aspects".to_owned(), premises))),
            footer: format!("{}{}", self.game(), if self.saved.is_ended { " · over" } else { "" }),
            tone: Tone::Board,
            ..Panel::default()
        };
        let mut buttons = vec![
            self.button("Join", CampaignPress::Join(String::new())).styled(Style::Main),
            self.button("Leave", CampaignPress::Leave),
        ];
        buttons.extend(
            (self.saved.campaign.milestones > 0)
                .then(|| self.button("Spend a milestone", CampaignPress::Spend)),
        );
        buttons.retain(|_| !self.saved.is_ended);
        buttons.push(self.button("The whole story", CampaignPress::Story));
        let sheets =
            members.iter().take(fit::OPTIONS).map(|it| self.button(&it.name, CampaignPress::Sheet(it.id, 0)));
        let sheets = Row::Menu { prompt: "See a character…".to_owned(), options: sheets.collect() };
        Card { rows: vec![Row::Buttons(buttons), sheets], ..Card::of(panel) }
    }

    /// They are buttons, since a menu's option cannot be picked twice running.
    pub fn downloads(self) -> Card {
        let book = |format| self.button(format!("The book, as {format}"), CampaignPress::Book(format, 0));
        let log = |format| self.button(format!("Download {format}"), CampaignPress::Export(format));
        let rows =
            [Format::OF_A_BOOK.map(book), Format::OF_A_LOG.map(log)].map(|row| Row::Buttons(row.to_vec()));
        let text = format!(
            "The book of {} is prose to publish. The downloads are its full log, with the dice.",
            self.name()
        );
        Card { rows: rows.to_vec(), ..Card::note(text) }
    }

    /// Their sheet, under what they have with them now.
    pub fn sheet(self, member: &Member, dossier: &Dossier, may_advance: bool, page: usize) -> Card {
        let address = |page| Address::Campaign(self.saved.id, CampaignPress::Sheet(member.id, page));
        let mut card = menu::tabs(sheets::printed_pages(&Character::of(dossier)), page, address);
        let mut lines = member
            .character
            .condition
            .iter()
            .flat_map(|it| condition::lines(it, dossier))
            .collect::<Vec<_>>();
        lines.extend(career::banked(dossier).map(|banked| format!("⭐ To spend: {banked}")));
        card.text = fit::some_lines(&lines, fit::FIELD);
        if may_advance {
            card.add_button(self.advance_button(member, "Spend a milestone").styled(Style::Main));
        }
        card
    }

    fn advance_button(self, member: &Member, label: &str) -> Button {
        Button::new(label, &Address::Advance(Advance::begin(Whose::Member(member.id), 0)))
    }

    pub fn whom_to_advance(self, members: &[&Member]) -> Card {
        let options = members.iter().map(|member| self.advance_button(member, &member.name)).collect();
        Card {
            rows: vec![Row::Menu { prompt: "Whose?".to_owned(), options }],
            ..Card::note("Whose milestone?")
        }
    }

    pub fn whom_to_play(self, names: &[String]) -> Card {
        let option = |name: &String| self.button(name, CampaignPress::Join(names::handle(name)));
        let menu = |names: &[String]| Row::Menu {
            prompt: "Pick a character…".to_owned(),
            options: names.iter().map(option).collect(),
        };
        let ruleset = self.saved.campaign.ruleset.split('+').next().unwrap_or_default();
        let text = format!(
            "Whom do you play in {}? To make your own, use `/character new ruleset:{ruleset}`, and then join.",
            self.name()
        );
        Card { rows: names.chunks(fit::OPTIONS).take(4).map(menu).collect(), ..Card::note(text) }
    }

    pub fn created(self) -> Card {
        Card::note(format!(
            "✅ {} is open, and its card is pinned here. Once players have joined, `/campaign scene` starts play.",
            self.name()
        ))
    }

    pub fn joined(self, member: &Member) -> Card {
        let player = member.player.map(user).unwrap_or_default();
        Card::note(format!("👋 {player} joins {}, as {}.", self.name(), bold(&member.name)))
    }

    pub fn still_in(self, member: &Member) -> Card {
        let next = match (self.whereabouts(member), self.running) {
            (Some(table), _) => format!("They are in the scene in {}.", channel(table.channel)),
            (None, []) => "They will be in the next adventure.".to_owned(),
            (None, all) => format!(
                "To enter a scene, use `/campaign join` in {}.",
                list(all.iter().map(|it| channel(it.channel)), "or")
            ),
        };
        Card::note(format!("{} is in {} already. {next}", bold(&member.name), self.name()))
    }

    pub fn left(self, member: &Member) -> Card {
        Card::note(format!(
            "👋 {} steps out of {}, and keeps everything for their return.",
            bold(&member.name),
            self.name()
        ))
    }

    pub fn opening(self, screen: &Screen, number: usize) -> Card {
        let mut card = super::opening(screen, Round::FIRST, None, &[]);
        card.text = format!("🗺️ {} · adventure {number}", self.name());
        card.add_button(self.button("Join in", CampaignPress::Join(String::new())));
        card
    }

    pub fn which_milestone(self) -> Card {
        let (all, called) = (self.milestones(), self.saved.campaign.milestones);
        let lines: Vec<_> =
            all.iter().map(|(name, about)| format!("{}: {}", bold(name), escape(about))).collect();
        let buttons: Vec<_> = (0..)
            .zip(&all)
            .map(|(place, (name, _))| self.button(name, CampaignPress::Milestone(place, called)))
            .collect();
        let text = "Which milestone does everyone reach? It cannot be taken back.".to_owned();
        Card { text, rows: Row::of(&buttons).collect(), ..Card::of(Panel::lines(Tone::Board, &lines)) }
    }

    pub fn milestone(self, place: u8) -> Option<Card> {
        let (name, about) = self.milestones().into_iter().nth(place.into())?;
        let mut pings: Vec<_> =
            self.characters().filter(|it| !it.is_away).filter_map(|it| it.player).collect();
        pings.retain(|&player| player != UserId::COMPUTER);
        pings.sort_unstable();
        pings.dedup();
        let lines = [escape(&about), "Spend it now or later. Nobody waits for you.".to_owned()];
        Some(Card {
            text: format!("A milestone for {}.", list(pings.iter().copied().map(user), "and")),
            rows: vec![Row::Buttons(vec![self.button("Spend it", CampaignPress::Spend).styled(Style::Main)])],
            pings,
            ..Card::of(Panel {
                title: format!("⭐ Milestone: {}", escape(&name)),
                ..Panel::lines(Tone::Victory, &lines)
            })
        })
    }

    pub fn end_warning(self) -> Card {
        let mut card = Card::note(format!(
            "Close {} for good? Its story can still be read, but nobody can play in it again. To end only this adventure, use `/match end`.",
            self.name()
        ));
        card.add_button(self.button("Close the campaign", CampaignPress::End).styled(Style::Danger));
        card
    }

    pub fn ended(self) -> Card {
        Card {
            rows: self.downloads().rows, ..Card::note(format!("🏁 {} has come to its end.", self.name()))
        }
    }
}
