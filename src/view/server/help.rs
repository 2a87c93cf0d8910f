//! `/help`: one screen for each role, with only the commands that this reader could use in this game.

use strum::VariantArray;

use crate::address::{Address, Audience};
use crate::commands::{self, Command, Does};
use crate::rules::SeatId;
use crate::view::{Button, Card, Panel, Row, Screen, Tone};

const NEWCOMER: &str = "\
I referee fights between villains, played by chat at your own pace. I roll the dice and ping whoever is next. You tell the story.

**New to this?** `/match practice` teaches you as you go. Every question comes with buttons.";

const PLAYER: &str = "\
When I ping you, press a button: the blue one is sound. **More** has your sheet and what you can do out of turn. \
Commands are shortcuts, and ask for whatever you leave out.";

const GM: &str = "\
`/match start` seats the players. Play waits for you only when someone asks for a ruling, and all that you do is public.";

/// Who is asking, where there is a match that is still on.
pub struct Reader<'a> {
    pub screen: Screen<'a>,
    pub seat: Option<SeatId>,
}

pub fn help(audience: Audience, reader: Option<&Reader>, is_gm: bool) -> Card {
    let is_usable = |command: &&Command| match (command.does, reader) {
        (Does::Play(verb) | Does::Rule(verb), Some(reader)) => reader.screen.has_verb(reader.seat, verb),
        _ => true,
    };
    let listed = |heading: &str, commands: Vec<&Command>| {
        let names = names(commands.into_iter().filter(is_usable));
        (!names.is_empty()).then(|| format!("**{heading}** {names}"))
    };
    let those = |wanted: fn(Does) -> bool| {
        commands::all().filter(|it| wanted(it.does) && !it.is_on_messages()).collect()
    };
    let is_play = |command: &&Command| matches!(command.does, Does::Play(_));
    let (introduction, sections) = match audience {
        Audience::Newcomer => (
            NEWCOMER,
            vec![
                listed("Play", those(|does| matches!(does, Does::Practice | Does::Challenge | Does::Roll))),
                listed(
                    "Look",
                    those(|does| matches!(does, Does::Status | Does::Sheet | Does::Rules | Does::Log)),
                ),
                listed("Your own fighter", those(|does| matches!(does, Does::Make(_)) && !does.is_for_gms())),
                listed(
                    "Tournament",
                    those(|does| {
                        matches!(does, Does::Season(does) if !does.is_for_gms()) || does == Does::Follow
                    }),
                ),
                listed("Campaign", those(|does| matches!(does, Does::Campaign(does) if !does.is_for_gms()))),
                listed("Your data", those(|does| does == Does::ForgetMe)),
            ],
        ),
        Audience::Player | Audience::Paper => {
            let own = match (audience, reader) {
                (_, Some(reader)) if reader.screen.audience() == audience => {
                    commands::all().filter(is_play).collect()
                }
                (Audience::Paper, _) => commands::FOR_PAPER.iter().collect(),
                _ => commands::FOR_PLAYERS.iter().filter(is_play).take(4).collect(),
            };
            (
                PLAYER,
                vec![
                    listed("Act", own),
                    listed("Write", those(|does| matches!(does, Does::Say | Does::Log))),
                    listed("Slips", those(|does| matches!(does, Does::TakeBack | Does::Edit))),
                    listed(
                        "Look",
                        those(|does| {
                            matches!(does, Does::Status | Does::Sheet | Does::Rules | Does::Waiting)
                        }),
                    ),
                    listed("Short of time", those(|does| matches!(does, Does::Orders | Does::Away))),
                ],
            )
        }
        Audience::Gm if reader.is_some() => (
            GM,
            vec![
                listed("This match", those(|does| does.is_for_referees())),
                listed("This campaign", those(|does| matches!(does, Does::Campaign(_))))
                    .filter(|_| reader.is_some_and(|it| it.screen.table.campaign.is_some())),
                listed("The story", those(|does| matches!(does, Does::Say | Does::Edit | Does::Log))),
                Some("Outside a match, `/help` shows the rest.".to_owned()),
            ],
        ),
        Audience::Gm => (
            GM,
            vec![
                listed(
                    "Run",
                    those(|does| {
                        does.is_for_gms()
                            && !does.is_for_referees()
                            && !matches!(does, Does::Season(_) | Does::Campaign(_))
                    }),
                ),
                listed("Tournament", those(|does| matches!(does, Does::Season(does) if does.is_for_gms()))),
                listed("Campaign", those(|does| matches!(does, Does::Campaign(does) if does.is_for_gms()))),
                Some("In a match, `/help` shows the commands of `/gm`.".to_owned()),
            ],
        ),
    };
    let lines: Vec<_> =
        [format!("{introduction}\n")].into_iter().chain(sections.into_iter().flatten()).collect();
    let players = reader.map_or(Audience::Player, |reader| reader.screen.audience());
    let is_theirs = |&&other: &&Audience| {
        other != audience
            && (other == Audience::Newcomer || other == players || other == Audience::Gm && is_gm)
    };
    let others = Audience::VARIANTS.iter().filter(is_theirs);
    let pages =
        others.map(|&other| Button::new(format!("Help for a {}", noun(other)), &Address::Help(other)));
    let more =
        [Button::new("Rules", &Address::Rules(String::new())), Button::new("Privacy", &Address::Privacy)];
    let rows = Row::of(&pages.chain(more).collect::<Vec<_>>()).collect();
    Card {
        rows,
        ..Card::of(Panel {
            title: format!("Help for a {}", noun(audience)),
            ..Panel::lines(Tone::Story, &lines)
        })
    }
}

/// "`/attack` `/gear` take, drop". Discord describes each as it is typed.
fn names<'a>(commands: impl Iterator<Item = &'a Command>) -> String {
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for command in commands {
        let mut words = command.name.split(' ');
        let (group, own) = (words.next().unwrap_or_default(), words.next());
        match groups.iter_mut().find(|(other, _)| *other == group) {
            Some((_, names)) => names.extend(own.filter(|own| !names.contains(own))),
            None => groups.push((group, Vec::from_iter(own))),
        }
    }
    let group = |(group, names): &(&str, Vec<&str>)| match names[..] {
        [] => format!("`/{group}`"),
        [only] => format!("`/{group} {only}`"),
        _ => format!("`/{group}` ({})", names.join(", ")),
    };
    groups.iter().map(group).collect::<Vec<_>>().join(" ")
}

fn noun(audience: Audience) -> &'static str {
    match audience {
        Audience::Newcomer => "newcomer",
        Audience::Player => "player",
        Audience::Gm => "GM",
        Audience::Paper => "Paper Story player",
    }
}
