//! Members who press and type anything, in every game. `MONKEY=3000 cargo test --test discord monkey` gives each table that
//! many moves, and `NEOBOWL_RIG_SEED` makes other moves. The club fails on a panic, and on a request that Discord would reject.

mod typing;
mod watch;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::watch::Watch;
use crate::club::*;
use crate::corpus::{Tried, kind_of};
use crate::standin::{Member, Message};

const LINEUPS: [&str; 5] = [
    "player1:ann player2:bob",
    "player1:ann player2:bob sides:party",
    "player1:ann player2:bob player3:cat player4:neobowl sides:pairs",
    "player1:gm player2:bob player3:cat",
    "player1:ann player2:bob refereed:false",
];

struct Monkey {
    club: Club,
    whim: ChaCha8Rng,
    /// The commands that have yet to be typed this time round.
    deck: Vec<String>,
    tried: Tried,
    watch: Watch,
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |typed| typed.parse().unwrap())
}

impl Monkey {
    fn let_into(club: Club, salt: u64) -> Self {
        let whim = ChaCha8Rng::seed_from_u64(setting("NEOBOWL_RIG_SEED", 1) << 8 | salt);
        Self { club, whim, deck: Vec::new(), tried: Tried::default(), watch: Watch::default() }
    }

    /// Plays in a channel of its own, and starts a match there whenever none is running.
    fn play(&mut self, start: impl Fn(&mut Self) -> String) {
        self.club.channel += 10;
        for _ in 0..setting("MONKEY", 60) {
            match self.club.latest_prompt().filter(|_| watch::is_running(&self.club)) {
                Some((prompt, asked)) => self.take_a_turn(&prompt, asked),
                None => {
                    let line = start(self);
                    self.club.command(GM, &line);
                    self.club
                        .command(GM, &format!("/gm aspect add text:{} hidden:true", self.watch.new_secret()));
                    self.type_anything(GM);
                }
            }
            self.watch.check(&self.club);
        }
    }

    fn take_a_turn(&mut self, prompt: &Message, asked: Member) {
        let anyone = *MEMBERS.choose(&mut self.whim).unwrap();
        match self.whim.random_range(0..200) {
            0 => {
                let before = self.club.board();
                self.club.restart();
                assert_eq!(self.club.board(), before);
            }
            1..4 => _ = self.club.wait(self.whim.random_range(1..60)),
            4..7 => {
                let message = (self.club.discord.world().next_id(), asked, self.club.now());
                let words = self.words();
                self.club.add_to_story(anyone, message, &words);
            }
            7..30 => self.type_anything(asked),
            30..55 => self.type_anything(GM),
            55..70 => self.type_anything(anyone),
            70..100 => self.press_any(anyone, &self.club.visible(anyone), 0),
            _ => self.press_any(asked, std::slice::from_ref(prompt), 0),
        }
    }

    fn press_any(&mut self, by: Member, messages: &[Message], depth: u32) {
        let controls = messages.iter().take(30).flat_map(|message| {
            message.controls().into_iter().map(move |(label, data)| (kind_of(&data), (message, label)))
        });
        let Some((message, label)) = self.tried.pick(&mut self.whim, controls) else { return };
        let outcome = self.club.tap(by, message, &label);
        self.follow(by, &outcome, depth + 1);
    }

    /// Now and then a form is dismissed, or a menu is left open.
    fn follow(&mut self, by: Member, outcome: &Outcome, depth: u32) {
        if self.whim.random_range(0..12) <= depth {
            return;
        }
        if outcome.opens_a_form() {
            let words = self.words();
            self.club.write(by, outcome, &[("", &words)]);
        } else if let Some(menu) = &outcome.private {
            self.press_any(by, std::slice::from_ref(menu), depth);
        }
    }

    /// Each lineup in turn, with optional rules at random.
    fn play_game(&mut self, ruleset: &str) {
        for lineup in LINEUPS.iter().take(if setting("MONKEY", 0) > 0 { LINEUPS.len() } else { 2 }) {
            self.play(|monkey| {
                let line = format!("/match start {lineup} thread:false ruleset:{ruleset} options:");
                let options = monkey.club.suggestions(GM, &line);
                line + options.choose(&mut monkey.whim).map_or("none", |(_, option)| option)
            });
        }
    }

    #[track_caller]
    fn has_pressed(&self, kinds: &[&str]) {
        let missed: Vec<_> =
            kinds.iter().filter(|kind| !self.tried.0.keys().any(|it| it.starts_with(**kind))).collect();
        assert!(missed.is_empty(), "it never pressed {missed:?}");
    }
}

#[test]
fn it_breaks_nothing_in_any_fate_game() {
    let mut monkey = Monkey::let_into(Club::open(), 0);
    for ruleset in
        ["neo-mushroom-bowl", "fate-core", "fate-condensed", "hyper-core", "genesis", "spirit-of-the-century"]
    {
        monkey.play_game(ruleset);
    }
    monkey.type_the_rest();
    monkey.has_pressed(&[
        "p:", "more", "sheet", "narrate", "details", "undo", "log", "export", "help", "rules", "orders",
    ]);
}

#[test]
fn it_breaks_nothing_in_paper_story() {
    let mut monkey = Monkey::let_into(Club::open(), 1);
    monkey.play_game("paper-story");
    monkey.type_the_rest();
    monkey.has_pressed(&["p:"]);
}

#[test]
fn it_breaks_nothing_in_a_season_or_at_a_crowded_table() {
    let mut monkey = Monkey::let_into(crate::seasons::drawn(""), 2);
    let overview = monkey.club.command(GM, "/season show");
    monkey.press_any(GM, &Vec::from_iter(overview.private), 0);
    monkey.club.channel = CHANNEL - 10;
    monkey.play(|_| "/season next thread:false".to_owned());
    for lineup in &LINEUPS[2..] {
        monkey.play(|_| format!("/match start {lineup} thread:false"));
    }
    monkey.type_the_rest();
    monkey.has_pressed(&["p:", "season"]);
}
