//! One record: prose under its speaker's name, and a line or two for each thing that came of it.

use super::{Addition, Brief, Cue, Key};
use crate::address::Address;
use crate::ids::MatchId;
use crate::rules::{Event, SpeakerId};
use crate::view::markup::user;
use crate::view::{Button, Byline, Card, Panel, Row, Screen, Tone, Voice, fit, markdown};

/// What a page leaves of a message's limits, for names that are longer than their mentions.
const SPARE: usize = 300;

#[derive(Default)]
pub struct Record {
    /// Whoever did its first deed. Its lines are in their colour, and need not name them.
    doer: Option<(SpeakerId, Voice)>,
    items: Vec<Item>,
    /// It goes before the next line.
    byline: Option<String>,
    /// That of the step before, which need not be said again.
    last_byline: Option<String>,
}

struct Item {
    key: Option<Key>,
    /// Its first words, its dice and its result.
    parts: [String; 3],
    /// Only prose has one.
    voice: Option<Voice>,
    is_struck: bool,
}

/// As much of a record as fits one message.
pub struct Page {
    pub(super) panels: Vec<Panel>,
    pub(super) buttons: Vec<Button>,
}

impl Screen<'_> {
    pub fn cue(&self, event: &Event) -> Option<Cue> {
        self.engine().cue(event)
    }

    /// With none, the announcer.
    pub fn voice(&self, speaker: Option<SpeakerId>) -> Voice {
        speaker.map_or_else(Voice::announcer, |id| self.engine().voice(id))
    }

    /// That of a character in the match, or else of someone who is only spoken of.
    pub fn voice_named(&self, name: &str) -> Voice {
        let mut known =
            self.cast().into_iter().map(|(id, _)| self.voice(Some(id))).chain([Voice::announcer()]);
        known.find(|voice| voice.name == name).unwrap_or_else(|| Voice::of(name, None))
    }

    pub fn cast(&self) -> Vec<(SpeakerId, Option<crate::rules::SeatId>)> {
        self.engine().cast()
    }
}

impl Record {
    /// Says on whose authority the next line is.
    pub fn credit(&mut self, screen: &Screen, byline: Byline) {
        let byline = screen.byline(byline);
        self.byline = byline.clone().filter(|_| byline != self.last_byline);
        self.last_byline = byline;
    }

    /// The events of one step, and for each, whether it has been taken back.
    pub fn tell(&mut self, screen: &Screen, events: &[Event], struck: &[bool]) {
        let engine = screen.engine();
        for (place, (event, &is_struck)) in events.iter().zip(struck).enumerate() {
            if self.doer.is_none() {
                self.doer = engine.doer(event).map(|id| (id, engine.voice(id)));
            }
            if let Event::Narrated { by, text } = event {
                self.prose(screen.voice(*by), text, is_struck);
            }
            for brief in engine.briefs(events, place, self.doer.as_ref().map(|&(id, _)| id)) {
                match brief {
                    Brief::Prose(by, text) => self.prose(engine.voice(by), &text, is_struck),
                    brief => self.apply(brief, is_struck),
                }
            }
        }
        if self.byline.take().is_some() {
            self.last_byline = None;
        }
    }

    pub fn prose(&mut self, voice: Voice, typed: &str, is_struck: bool) {
        if !typed.is_empty() {
            let parts = [markdown::discord(typed), String::new(), String::new()];
            self.items.push(Item { key: None, parts, voice: Some(voice), is_struck });
        }
    }

    /// A player's own undo needs no words: what it took back is struck through.
    pub fn undo(&mut self, byline: Byline) {
        if let Byline::Gm { gm, .. } = byline {
            self.line(format!("↩️ GM {} takes the last step back.", user(gm)));
        }
    }

    pub fn line(&mut self, text: String) {
        self.open(None, text, false);
    }

    fn open(&mut self, key: Option<Key>, text: String, is_struck: bool) {
        let item =
            |key, text| Item { key, parts: [text, String::new(), String::new()], voice: None, is_struck };
        self.items.extend(self.byline.take().map(|byline| item(None, byline)));
        self.items.push(item(key, text.trim().to_owned()));
    }

    /// What has been taken back changes nothing that still stands.
    fn apply(&mut self, brief: Brief, is_struck: bool) {
        let is_it = |item: &Item, key| item.key == Some(key) && item.is_struck == is_struck;
        let find = |key| self.items.iter().rposition(|item| is_it(item, key));
        match brief {
            Brief::Prose(..) => {}
            Brief::Line(text) => self.open(None, text, is_struck),
            Brief::Open(key, text) => self.open(Some(key), text, is_struck),
            Brief::Drop(key) => _ = find(key).map(|place| self.items.remove(place)),
            Brief::Update(key, text) => match find(key) {
                Some(place) => self.items[place].parts[0] = text,
                None if is_struck && self.items.iter().any(|item| item.key == Some(key)) => {}
                None => self.open(Some(key), text, is_struck),
            },
            Brief::Add { key, text, at, or_after } => {
                let is_vacant = |place: &usize, part: usize| self.items[*place].parts[part].is_empty();
                let place = match at {
                    Addition::Dice => {
                        find(key).filter(|place| place + 1 == self.items.len() && is_vacant(place, 1))
                    }
                    Addition::OtherDice | Addition::Grade => find(key),
                    Addition::Result => {
                        let alike =
                            (0..self.items.len()).rev().filter(|&place| is_it(&self.items[place], key));
                        alike.take_while(|place| is_vacant(place, 2)).last()
                    }
                };
                let place = place.unwrap_or_else(|| {
                    self.open(Some(key), or_after, is_struck);
                    self.items.len() - 1
                });
                self.items[place].parts
                    [if matches!(at, Addition::Grade | Addition::Result) { 2 } else { 1 }] = text;
            }
        }
    }

    /// None, if nothing in it has words.
    pub fn pages(self, game: MatchId, record: u32) -> Vec<Page> {
        let mut buttons = vec![Button::new("Narrate", &Address::NarrateRecord { game, record })];
        if self.items.iter().any(|item| item.key.is_some()) {
            buttons.insert(0, Button::new("Details", &Address::Details { game, record, page: 0 }));
        }
        let mut pages: Vec<Page> = Vec::new();
        for panel in self.panels() {
            let has_room = |page: &&mut Page| page.has_room_for(panel.width() + SPARE, 1);
            match pages.last_mut().filter(has_room) {
                Some(page) => page.panels.push(panel),
                None => pages.push(Page { panels: vec![panel], buttons: buttons.clone() }),
            }
        }
        pages
    }

    fn panels(self) -> Vec<Panel> {
        let (doer, mut panels) = (self.doer.map(|(_, voice)| voice), Vec::<Panel>::new());
        let mut was_prose = false;
        for Item { parts, voice, is_struck, .. } in self.items {
            let (is_prose, voice) = (voice.is_some(), voice.or_else(|| doer.clone()));
            let text = if is_struck { markdown::struck(&parts.concat()) } else { parts.concat() };
            let gap = if is_prose || std::mem::take(&mut was_prose) { "\n\n" } else { "\n" };
            let is_theirs =
                |panel: &Panel| panel.voice.as_ref().map(|it| &it.name) == voice.as_ref().map(|it| &it.name);
            let has_spoken = panels.iter().any(is_theirs);
            let can_go_on = |panel: &&mut Panel| {
                let is_headed = panel.voice.as_ref().is_some_and(|it| it.portrait.is_some());
                is_theirs(panel)
                    && (is_headed || !is_prose)
                    && panel.width() + fit::width(&text) + SPARE <= fit::PANEL_TEXT
            };
            match panels.last_mut().filter(can_go_on) {
                Some(panel) => panel.text += &(gap.to_owned() + &text),
                None => {
                    let voice = voice
                        .map(|it| Voice { portrait: it.portrait.filter(|_| is_prose || !has_spoken), ..it });
                    panels.push(Panel { text, voice, tone: Tone::Ruling, ..Panel::default() });
                }
            }
            was_prose = is_prose;
        }
        panels
    }
}

impl Page {
    pub(super) fn has_room_for(&self, width: usize, panels: usize) -> bool {
        self.panels.iter().map(Panel::width).sum::<usize>() + width <= fit::ALL_PANELS
            && self.panels.len() + panels <= fit::PANELS
    }

    pub fn card(self) -> Card {
        Card { panels: self.panels, rows: vec![Row::Buttons(self.buttons)], ..Card::default() }
    }
}

impl Screen<'_> {
    /// All the working of a record. `page` may be past the last.
    pub fn details(&self, events: &[Event], record: u32, page: usize) -> Card {
        let deeds: Vec<_> = events.iter().filter(|event| !event.is_prose()).cloned().collect();
        let mut lines: Vec<_> =
            self.report(&deeds).join("\n").trim().split('\n').map(str::to_owned).collect();
        if lines.concat().is_empty() {
            lines = vec!["All of that was taken back. `/log` has it.".to_owned()];
        }
        let pages = fit::pages(&lines, fit::PAGE);
        let (game, last) = (self.table.id, pages.len() - 1);
        let turns = crate::view::menu::page_turns(page.min(last), last, |page| Address::Details {
            game,
            record,
            page,
        });
        Card { rows: vec![turns], ..Card::of(Panel::lines(Tone::Board, pages[page.min(last)])) }
    }
}
