//! The commands that take no seat and no role.

use super::Kind::{Flag, Name, Number, Text, User};
use super::{Command, DEADLINE, Does, List, NUDGE, OPTIONS, OVERDUE, Opt, RULESET, THREAD, opt, required};

const FIGHTER: Opt = opt("fighter", Name(List::Fighters), "Your fighter; dealt at random if left out");
const ARENA: Opt = opt("arena", Name(List::Arenas), "Where; rolled if left out");

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Command { name: "help", about: "How to play, or to run matches", does: Does::Help, options: &[
        opt("role", Name(List::Audiences), "Whose page; your own if left out"),
    ]},
    Command { name: "rules", about: "Look up a rule, a skill, a stunt or an extra", does: Does::Rules, options: &[
        opt("topic", Name(List::Topics), "Which; the contents if left out"),
    ]},
    Command { name: "roll", about: "Roll dice, anywhere", does: Does::Roll, options: &[
        opt("dice", Text, "Such as 4dF+2, +2, Good, Fight, 3d6+2 or d20, then perhaps vs 3 and a comment"),
        opt("fighter", Name(List::Fighters), "Whose sheet a skill is read from; your own in this match if left out"),
        opt("private", Flag, "Show the roll only to you"),
        opt("gm", Flag, "Show it only to you, and give the channel a button with which a GM can open it"),
    ]},
    Command { name: "status", about: "See the board, and what the table is waiting for", does: Does::Status, options: &[] },
    Command { name: "sheet", about: "Read a fighter's sheet", does: Does::Sheet, options: &[
        opt("fighter", Name(List::Fighters), "Whose; your own if left out"),
    ]},
    Command { name: "waiting", about: "List everything in this server that is waiting for you", does: Does::Waiting, options: &[] },
    Command { name: "log", about: "Read the story of a match, or download it", does: Does::Log, options: &[
        opt("page", Number, "Where to start"),
        opt("format", Name(List::Formats), "Download it as Markdown, HTML, JSON or EPUB"),
        opt("match", Name(List::Matches), "An earlier match in this channel"),
        opt("chapter", Flag, "As prose to publish, with no dice and no rulings"),
    ]},
    Command { name: "follow", about: "Be mentioned when a fighter's poll opens, and when their match starts and ends", does: Does::Follow, options: &[
        opt("fighter", Name(List::Followable), "Whom; it lists those you follow if left out"),
        opt("stop", Flag, "Stop following them"),
    ]},
    Command { name: "forget me", about: "Erase what the bot keeps about you, on every server", does: Does::ForgetMe, options: &[] },
    Command { name: "match practice", about: "Play against the computer. Your first match teaches you as it goes", does: Does::Practice, options: &[
        FIGHTER,
        opt("opponent", Name(List::Fighters), "The computer's fighter; dealt at random if left out"),
        ARENA,
        RULESET,
        OPTIONS,
        opt("lessons", Flag, "Explain the rules as they come up; only in your first if left out"),
        THREAD,
    ]},
    Command { name: "match challenge", about: "Challenge someone to a duel with no referee", does: Does::Challenge, options: &[
        required("opponent", User, "Whom you challenge"),
        FIGHTER,
        ARENA,
        RULESET,
        OPTIONS,
        NUDGE,
        DEADLINE,
        OVERDUE,
        THREAD,
    ]},
];
