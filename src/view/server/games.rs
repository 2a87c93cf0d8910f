//! The menu of games and optional rules, and that of a game's NPCs.

use crate::address::{Address, Improvisation};
use crate::content::{Games, Library, OptionalRule, parts};
use crate::ids::MatchId;
use crate::names;
use crate::view::markup::{bold, escape};
use crate::view::{Button, Card, Panel, Row, Tone, fit, menu};

pub fn game_menu(games: &Games, game: &str) -> Card {
    let (ruleset, in_force) = (parts(game).0, games.in_force(game));
    let is_on = |option: &OptionalRule| in_force.iter().any(|other| other.id == option.id);
    let toggle = |option: &OptionalRule| {
        let clash = in_force.iter().find(|other| !is_on(option) && other.clash(option).is_some());
        let (tick, sign) = if is_on(option) { ("✅", '-') } else { ("⬜", '+') };
        let note = clash.map_or_else(|| option.about.clone(), |other| format!("Not with {}", other.name));
        Button::new(format!("{tick} {}", option.name), &Address::GameMenu(format!("{sign}{}", option.id)))
            .noting(note)
    };
    let rulesets = games.books.iter().map(|book| {
        Button::new(book.rules.name(), &Address::GameMenu(book.id.clone()))
            .noting(&book.id)
            .main_if(book.id == ruleset)
    });
    let (rulesets, toggles): (Vec<_>, Vec<_>) =
        (rulesets.collect(), games.on_offer(game).map(toggle).collect());
    let mut lines: Vec<_> = in_force
        .iter()
        .map(|option| format!("✅ {}: {}", bold(&option.name), escape(&option.about)))
        .collect();
    if lines.is_empty() {
        lines.push(
            if toggles.is_empty() { "It has no optional rules." } else { "No optional rule is on." }
                .to_owned(),
        );
    }
    lines.push("\nThe next match that is started in this channel is played this way, unless another `ruleset` or other `options` are typed.".to_owned());
    let menus = |prompt: &'static str, options: Vec<Button>| {
        options
            .chunks(fit::OPTIONS)
            .take(2)
            .map(|few| Row::Menu { prompt: prompt.to_owned(), options: few.to_vec() })
            .collect::<Vec<_>>()
    };
    let title = games
        .books
        .iter()
        .find(|book| book.id == ruleset)
        .map(|book| escape(book.rules.name()))
        .unwrap_or_default();
    Card {
        rows: [menus("Another game…", rulesets), menus("Turn an optional rule on or off…", toggles)].concat(),
        ..Card::of(Panel { title, ..Panel::lines(Tone::Board, &lines) })
    }
}

pub fn npc_menu(library: &Library, game: MatchId, page: usize) -> Card {
    let option = |name: &&str| {
        let concept = library.fighter(name).map(|npc| npc.content.concept().to_owned()).unwrap_or_default();
        Button::new(*name, &Address::Npc { game, name: names::handle(name) }).noting(concept)
    };
    let all = library.character_names();
    let pages: Vec<_> = all.chunks(fit::OPTIONS).collect();
    let options = pages.get(page).into_iter().flat_map(|names| names.iter().map(option)).collect();
    let turns = menu::page_turns(page, pages.len().saturating_sub(1), |page| Address::Npcs { game, page });
    Card {
        rows: vec![
            Row::Menu { prompt: "Choose…".to_owned(), options },
            turns,
            Row::Buttons(vec![Button::new(
                "Make one up",
                &Address::Improvise { game, what: Some(Improvisation::Npc) },
            )]),
        ],
        ..Card::note(
            "Who comes on? `/gm npc` can bring several at once, and say whether you or the bot plays them.",
        )
    }
}
