//! `/season`.

use super::Kind::{Flag, Name, Number, Text, User};
use super::{
    Command, DEADLINE, DURATION, Does, EXCLUDE_PLAYERS, HIDE_BARS, List, NUDGE, OVERDUE, Opt, REFEREE,
    REFEREED, THREAD, VOTERS, opt, required,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum InSeason {
    Show,
    Join,
    Leave,
    Advance,
    Create,
    Enter,
    Remove,
    Assign,
    Replace,
    Draw,
    Poll,
    Next,
    Round,
    Result,
    Forfeit,
    Withdraw,
    Prolong,
    Revert,
    Export,
    End,
}

impl InSeason {
    pub fn is_for_gms(self) -> bool {
        !matches!(self, Self::Show | Self::Join | Self::Leave | Self::Advance)
    }
}

const ENTRANT: super::Kind = Name(List::Entrants);
const FIGHTER: Opt = required("fighter", ENTRANT, "Whom");
const MATCH: Opt = required("match", Name(List::Fixtures), "Its number in the bracket");
const NEW_POLL: Opt =
    opt("poll", Name(List::Durations), "Where no poll has been opened, run one for this long first");

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    Command { name: "season show", about: "See the bracket, the standings or a fighter's record", does: Does::Season(InSeason::Show), options: &[
        opt("fighter", ENTRANT, "Whose record"),
    ]},
    Command { name: "season join", about: "Sign up to play in the season", does: Does::Season(InSeason::Join), options: &[
        opt("fighter", ENTRANT, "One to keep, in a season where players keep their fighters"),
    ]},
    Command { name: "season leave", about: "Stop being dealt the season's matches", does: Does::Season(InSeason::Leave), options: &[] },
    Command { name: "season advance", about: "Use a milestone, a breakthrough or a crowning", does: Does::Season(InSeason::Advance), options: &[
        opt("fighter", ENTRANT, "Whose; one of yours if left out"),
    ]},
    Command { name: "season create", about: "GM: start a season, with its news in this channel", does: Does::Season(InSeason::Create), options: &[
        opt("name", Text, "What it is called"),
        opt("lives", Number, "How many losses put a fighter out: 1, 2 or 3; 3 if left out"),
        opt("keep", Flag, "Players keep their fighters all season; if left out, they are dealt one for each match"),
        opt("computer", Flag, "The computer takes any seat that there are too few players for"),
        super::RULESET,
        super::OPTIONS,
        opt("events", Name(List::EventTables), "The table of Random Events; this server's newest if left out"),
    ]},
    Command { name: "season enter", about: "GM: put a fighter in the draw, or the whole roster", does: Does::Season(InSeason::Enter), options: &[
        opt("fighter", Name(List::Fighters), "Whom; the whole roster if left out"),
    ]},
    Command { name: "season remove", about: "GM: take a fighter out before the draw", does: Does::Season(InSeason::Remove), options: &[FIGHTER] },
    Command { name: "season assign", about: "GM: sign someone up, or give them a fighter to keep", does: Does::Season(InSeason::Assign), options: &[
        required("player", User, "Whom. Name me to give a fighter to the computer"),
        opt("fighter", ENTRANT, "The fighter that they keep"),
    ]},
    Command { name: "season replace", about: "GM: hand all a player's fighters and seats to someone else", does: Does::Season(InSeason::Replace), options: &[
        required("player", User, "Who leaves"),
        opt("with", User, "Who takes over; if left out, their fighters are shared among the rest"),
    ]},
    Command { name: "season draw", about: "GM: make the bracket", does: Does::Season(InSeason::Draw), options: &[
        opt("in_order", Flag, "Pair the fighters in the order they were entered, and not at random"),
    ]},
    Command { name: "season poll", about: "GM: open the polls of matches whose fighters are known", does: Does::Season(InSeason::Poll), options: &[
        opt("match", Name(List::Fixtures), "Which; all those of the next round if left out"),
        DURATION, VOTERS, EXCLUDE_PLAYERS, HIDE_BARS,
    ]},
    Command { name: "season next", about: "GM: start the next match", does: Does::Season(InSeason::Next), options: &[
        opt("match", Name(List::Fixtures), "Which; the first that is ready if left out"),
        NEW_POLL,
        opt("arena", Name(List::Arenas), "Where; rolled if left out"),
        REFEREE, REFEREED, NUDGE, DEADLINE, OVERDUE, THREAD,
    ]},
    Command { name: "season round", about: "GM: start every match of the next round, each in a thread", does: Does::Season(InSeason::Round), options: &[
        NEW_POLL, REFEREE, REFEREED, NUDGE, DEADLINE, OVERDUE,
    ]},
    Command { name: "season result", about: "GM: enter a result by hand, or correct one", does: Does::Season(InSeason::Result), options: &[
        MATCH,
        required("winner", ENTRANT, "Who won"),
        opt("scene", Number, "In the Grand Championship, which scene; the next if left out, or else the last"),
    ]},
    Command { name: "season forfeit", about: "GM: record a forfeit, or a match that nobody came to", does: Does::Season(InSeason::Forfeit), options: &[
        MATCH,
        opt("fighter", ENTRANT, "Who forfeits"),
        opt("everyone", Flag, "Nobody came, so they all lose"),
    ]},
    Command { name: "season withdraw", about: "GM: withdraw or disqualify a fighter, or let one back in", does: Does::Season(InSeason::Withdraw), options: &[
        FIGHTER,
        opt("as", Name(List::Departures), "Withdrawn if left out"),
    ]},
    Command { name: "season prolong", about: "GM: make a consequence take longer to heal", does: Does::Season(InSeason::Prolong), options: &[
        FIGHTER,
        opt("wound", Name(List::Wounds), "Which, if they have several"),
        opt("matches", Number, "By how many of the bracket's matches; through their own next one if left out"),
    ]},
    Command { name: "season revert", about: "GM: take back a change to a fighter, which is banked again", does: Does::Season(InSeason::Revert), options: &[
        FIGHTER,
        opt("change", Name(List::Changes), "Which; the latest if left out"),
    ]},
    Command { name: "season export", about: "GM: download the season as a book and as a site", does: Does::Season(InSeason::Export), options: &[] },
    Command { name: "season end", about: "GM: close the season", does: Does::Season(InSeason::End), options: &[] },
];
