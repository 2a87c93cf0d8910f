//! `/help`: a page for each role, with its commands taken from the shared list.

use strum::VariantArray;

use crate::address::{Address, Audience};
use crate::commands;
use crate::view::{Button, Card, Panel, Row, Tone};

const NEWCOMER: &str = "\
I referee fights between video-game villains, played by chat at whatever pace suits you. I roll the dice, do \
every sum and ping whoever is next. You tell the story.

**New to this?** `/match practice` gives you a fighter and an opponent, and teaches you as you go. You never \
need to type: every question comes with buttons, which say what they do.";

const PLAYER: &str = "\
When I ping you, press a button on that message. Lost it? `/status` brings it back, and `/waiting` lists every \
match that needs you. **More** has your sheet and what you can do out of turn.

**Short of time?** `/orders` has me answer the routine questions. `/away` stops your clocks.
**Telling the story:** `/say`, the **Narrate** button, or long-press a message and pick Apps, Add to story.

Commands are shortcuts. Leave out any option, and I will ask.";

const PAPER: &str = "\
Paper Story has pools of d6, hit points and techniques in place of Fate's aspects. As ever, the buttons on the message that \
pings you are all that you need, and `/rules` explains each thing.

`/roll Athletics` makes a check from your sheet. `/brace` defends, and `/assist`, `/end` and `/concede` work as usual.";

const GM: &str = "\
`/setup` names the GM role and sets the pace. `/poll open` asks the audience, and `/match start` seats the \
players; name me as one for a seat that the computer plays.

For a tournament, use `/season create`, `enter` and `draw`, and then `/season next` or `round` until there is a champion.

Play never waits for you unless someone asks for a ruling. I ping you then, and when a deadline is missed. \
Everything that you do to a match is public, and `/gm undo` takes back a step.";

pub fn help(audience: Audience) -> Card {
    let (introduction, listed) = match audience {
        Audience::Newcomer => (NEWCOMER, &[commands::FOR_ANYONE][..]),
        Audience::Player => (PLAYER, &[commands::FOR_PLAYERS, commands::FOR_OPTIONAL_RULES][..]),
        Audience::Gm => (GM, &[commands::FOR_GMS][..]),
        Audience::Paper => (PAPER, &[commands::FOR_PAPER][..]),
    };
    let line = |command: &commands::Command| {
        format!(
            "`/{}` {}",
            command.name,
            crate::view::markup::capitalised(command.about.trim_start_matches("GM: "))
        )
    };
    let has_a_season = |command: &&commands::Command| {
        matches!(audience, Audience::Newcomer | Audience::Gm)
            && command.does.is_for_gms() == (audience == Audience::Gm)
    };
    let lines: Vec<_> = listed
        .iter()
        .copied()
        .flatten()
        .chain(commands::FOR_SEASONS.iter().filter(has_a_season))
        .filter(|command| !command.is_on_messages())
        .map(line)
        .collect();
    let others = Audience::VARIANTS.iter().filter(|&&other| other != audience);
    let pages =
        others.map(|&other| Button::new(format!("Help for a {}", noun(other)), &Address::Help(other)));
    let panels = vec![
        Panel {
            title: format!("Help for a {}", noun(audience)),
            ..Panel::lines(Tone::Story, &[introduction.to_owned()])
        },
        Panel { title: "Commands".to_owned(), ..Panel::lines(Tone::Board, &lines) },
    ];
    let rows =
        vec![Row::Buttons(pages.chain([Button::new("Rules", &Address::Rules(String::new()))]).collect())];
    Card { panels, rows, ..Card::default() }
}

fn noun(audience: Audience) -> &'static str {
    match audience {
        Audience::Newcomer => "newcomer",
        Audience::Player => "player",
        Audience::Gm => "GM",
        Audience::Paper => "Paper Story player",
    }
}
