//! What is said around the builder: the list of drafts, a request for approval, and what came of it.

use crate::address::{Address, Improvisation, Making, MakingPress};
use crate::content::Character;
use crate::ids::{MatchId, UserId};
use crate::view::engine::Page;
use crate::view::markup::{bold, capitalised, count, escape, quoting, user};
use crate::view::sheets::{drafted_pages, submitted_pages};
use crate::view::{Button, Card, Form, Input, Panel, Picture, Row, Style, Tone, fit, menu};
use crate::{limits, names};

/// Who goes on with the old sheet of a character who is changed.
#[derive(Default)]
pub struct Keepers {
    pub season: Option<String>,
    pub matches: usize,
}

impl Keepers {
    /// Lines to add to a card's text.
    pub fn note(&self) -> String {
        let season = self.season.as_ref().map(|name| {
            format!("\n⚠️ {} keeps the sheet that it was drawn with, and `/sheet` shows that one until it ends. `/season advance` changes it.", bold(name))
        });
        let verb = if self.matches == 1 { "keeps" } else { "keep" };
        let matches = (self.matches > 0)
            .then(|| format!("\n⚠️ {} {verb} the old sheet.", count(self.matches as i64, "running match")));
        season.into_iter().chain(matches).collect()
    }
}

/// `drafts` and `characters` are in plain text.
pub fn which_to_edit(drafts: Vec<(String, Making)>, characters: &[&str]) -> Card {
    let drafts = drafts
        .into_iter()
        .map(|(name, making)| Button::new(name, &Address::Making(making)).noting("A draft"));
    let characters =
        characters.iter().map(|name| Button::new(*name, &Address::EditCharacter(names::handle(name))));
    Card {
        rows: vec![Row::Menu { prompt: "Choose…".to_owned(), options: drafts.chain(characters).collect() }],
        ..Card::note("Which do you want to work on?")
    }
}

pub fn discard_warning(making: &Making, why: &str) -> Card {
    let buttons = vec![
        Button::new("Keep it", &making.address(MakingPress::Go(String::new()))),
        Button::new("Discard it", &making.address(MakingPress::Destroy)).styled(Style::Danger),
    ];
    Card {
        rows: vec![Row::Buttons(buttons)],
        ..Card::note(format!("{why}Discard this draft? Anything in the roster stays as it is."))
    }
}

pub fn with_portrait(mut card: Card, png: Option<&Vec<u8>>) -> Card {
    let voice = card.panels.first_mut().and_then(|panel| panel.voice.as_mut());
    voice
        .into_iter()
        .zip(png)
        .for_each(|(voice, png)| voice.portrait = Some(Picture::Portrait(png.clone().into())));
    card
}

/// Each line of a sheet, under the name of its part.
fn lines(pages: Vec<Page>) -> Vec<(String, String)> {
    let mut lines = Vec::new();
    for (nth, (page, panel)) in pages.into_iter().enumerate() {
        let lead = if nth == 0 { String::new() } else { format!("{}: ", escape(&page)) };
        let colour = panel.voice.map(|voice| format!("Colour {:06x}", voice.colour)).unwrap_or_default();
        let own = (
            lead.trim_end_matches(": ").to_owned(),
            [panel.title, panel.text, escape(&panel.footer), colour].join("\n"),
        );
        for (part, text) in [own]
            .into_iter()
            .chain(panel.fields.into_iter().map(|(name, text)| (format!("{lead}{name}"), text)))
        {
            let kept = text.lines().map(|line| line.trim_start_matches("> ")).filter(|line| !line.is_empty());
            lines.extend(kept.map(|line| (part.clone(), line.to_owned())));
        }
    }
    lines
}

fn difference(before: &Character, after: &Character) -> Vec<String> {
    let [old, new] = [before, after].map(|it| lines(submitted_pages(it)));
    let only = |[sign, end]: [&str; 2], these: &[(String, String)], those: &[(String, String)]| {
        these
            .iter()
            .filter(|line| !those.contains(line))
            .map(|(part, line)| (part.clone(), format!("{sign}{line}{end}")))
            .collect::<Vec<_>>()
    };
    let mut changes = [only(["❌ ~~", "~~"], &old, &new), only(["🆕 ", ""], &new, &old)].concat();
    changes.sort_by_key(|(part, _)| new.iter().position(|(other, _)| other == part));
    let told = changes.chunk_by(|a, b| a.0 == b.0).flat_map(|run| {
        let heading = Some(&run[0].0).filter(|part| !part.is_empty()).map(|part| format!("**{part}**"));
        heading.into_iter().chain(run.iter().map(|(_, line)| line.clone()))
    });
    let [old, new] = [(before, old.clone()), (after, new.clone())].map(|(it, open)| {
        lines(drafted_pages(it)).into_iter().filter(|line| !open.contains(line)).collect::<Vec<_>>()
    });
    told.chain((old != new).then(|| "🔒 Something hidden has changed.".to_owned())).collect()
}

pub fn approval_request(
    making: &Making,
    by: UserId,
    (before, after): (Option<&Character>, &Character),
    has_a_portrait: bool,
) -> Card {
    let (mut pages, name) = (submitted_pages(after), bold(after.name()));
    let others: Vec<_> = pages.iter().skip(1).map(|(name, _)| escape(name)).collect();
    let mut panel = pages.swap_remove(0).1;
    match before {
        Some(before) => {
            let mut changes = difference(before, after);
            changes.extend(changes.is_empty().then(|| "Nothing on the sheet reads differently.".to_owned()));
            let text = fit::lines_within(&changes, fit::PAGE, |left| {
                format!("…and {}. Read it all first.", count(left as i64, "more line"))
            });
            panel = Panel { text, fields: Vec::new(), footer: String::new(), ..panel };
        }
        None => panel
            .fields
            .extend((!others.is_empty()).then(|| ("Also on the sheet".to_owned(), others.join(", ")))),
    }
    let what =
        if before.is_some() { format!("a change to {name}") } else { format!("a new character, {name}") };
    let warning = if after.is_admitted() {
        "\n⚠️ The build rules have not been checked: it is let off them."
    } else {
        ""
    };
    let portrait =
        if has_a_portrait { "\n📷 It comes with a portrait, which **Read it all** shows." } else { "" };
    let buttons = vec![
        Button::new("Approve", &making.address(MakingPress::Approve)).styled(Style::Main),
        Button::new("Send it back", &making.address(MakingPress::SendBack)),
        Button::new("Read it all", &making.address(MakingPress::Read(0))),
    ];
    let text = format!("📝 {} asks a GM to approve {what}.{warning}{portrait}", user(by));
    Card { text, rows: vec![Row::Buttons(buttons)], ..Card::of(panel) }
}

pub fn submitted_sheet(making: &Making, character: &Character, with_secrets: bool, page: usize) -> Card {
    let pages = if with_secrets { drafted_pages(character) } else { submitted_pages(character) };
    menu::tabs(pages, page, |page| making.address(MakingPress::Read(page)))
}

pub fn sent(name: &str) -> Card {
    Card::note(format!(
        "📨 {} is with the GMs, and you will be told here. Changing it before then takes it back.",
        bold(name)
    ))
}

pub fn send_back_form(making: &Making) -> Form {
    let input = Input {
        id: "why".to_owned(),
        label: "What should they change?".to_owned(),
        hint: "Everyone in the channel sees this".to_owned(),
        value: String::new(),
        limit: limits::DESCRIPTION,
        required: false,
        is_prose: true,
    };
    let address = making.address(MakingPress::SendBack).to_string();
    Form { title: "Send it back".to_owned(), address, inputs: vec![input], is_an_editor: false }
}

pub fn sent_back(making: &Making, (player, gm): (UserId, UserId), name: &str, why: &str) -> Card {
    let panel =
        Panel::lines(Tone::Ruling, &[quoting(format!("{} has sent it back.", user(gm)), &names::tidy(why))]);
    Card {
        text: format!("↩️ {} {} is not approved yet.", user(player), bold(name)),
        pings: vec![player],
        rows: vec![Row::Buttons(vec![Button::new(
            "Carry on with it",
            &making.address(MakingPress::Go(String::new())),
        )])],
        ..Card::of(panel)
    }
}

pub fn approved((player, gm): (UserId, UserId), name: &str, keepers: &Keepers) -> Card {
    let text = format!("✅ {} {} is approved, by {}.{}", user(player), bold(name), user(gm), keepers.note());
    let sheet = Button::new("Sheet", &Address::Fighter { page: 0, name: names::handle(name) });
    Card { pings: vec![player], rows: vec![Row::Buttons(vec![sheet])], ..Card::note(text) }
}

pub fn character_deleted(name: &str, keepers: &Keepers) -> Card {
    Card::note(format!(
        "✅ {} is deleted. Here is the file, which `/character import` would bring back.{}",
        bold(name),
        keepers.note()
    ))
}

pub fn improvisations(game: MatchId, offered: &[Improvisation]) -> Card {
    let button = |&what: &Improvisation| {
        Button::new(capitalised(what.noun()), &Address::Improvise { game, what: Some(what) })
    };
    Card {
        rows: Row::of(&offered.iter().map(button).collect::<Vec<_>>()).collect(),
        ..Card::note("What do you want to make up?")
    }
}

pub fn improvised(making: &Making, name: &str) -> Card {
    let buttons = vec![
        Button::new("Keep in the roster", &making.address(MakingPress::Save)).styled(Style::Main),
        Button::new("Work on it first", &making.address(MakingPress::Go(String::new()))),
    ];
    Card {
        rows: vec![Row::Buttons(buttons)],
        ..Card::note(format!("✅ {} is in this match only, unless you keep it.", bold(name)))
    }
}
