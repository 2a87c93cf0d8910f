//! Members who try whatever has been tried least, so that a few thousand presses reach most of the bot.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::{Tried, kind_of};
use crate::club::*;
use crate::standin::{Member, Message};

const FATE: &[&str] = &[
    "/attack narration:With a *roar*",
    "/advantage narration:A feint",
    "/overcome goal:Reach the lever",
    "/move",
    "/block",
    "/stunt",
    "/summon",
    "/minions regroup",
    "/gear take",
    "/gear drop",
    "/gear gather",
    "/assist",
    "/interpose",
    "/give",
    "/invoke",
    "/compel complication:The floor gives way",
    "/declare",
    "/bogus",
    "/brace",
    "/treat",
    "/mecha",
    "/cancel",
    "/spell heal",
    "/spell recharge",
    "/haul",
    "/escalate",
    "/atone",
];
const PAPER: &[&str] = &[
    "/attack narration:With a *rustle*",
    "/paper technique",
    "/paper item",
    "/paper aid",
    "/paper tattle",
    "/paper steady",
    "/paper swap",
    "/paper equip",
    "/paper cheer",
    "/paper appeal",
    "/paper stylish",
    "/paper specialty",
    "/paper magic",
    "/paper craft",
    "/paper mix",
    "/paper reroll",
    "/paper effort",
    "/paper wind",
    "/paper improvise",
    "/paper share",
    "/brace",
    "/assist",
];
const ANYWHERE: &[&str] = &["/status", "/sheet", "/log", "/say text:Is that *all*?", "/orders", "/waiting"];
const RULINGS: &[&str] = &[
    "/gm rule",
    "/gm approve",
    "/gm difficulty",
    "/gm bonus",
    "/gm invoke",
    "/gm event arm",
    "/gm event tick",
    "/gm aspect add text:A Rising Wind invokes:1",
    "/gm aspect edit",
    "/gm aspect reveal",
    "/gm aspect remove",
    "/gm move",
    "/gm points",
    "/gm stress",
    "/gm consequence text:Winded",
    "/gm status",
    "/gm item",
    "/gm act",
    "/gm skip",
    "/gm undo",
];

pub struct Wanderer {
    pub club: Club,
    lots: ChaCha8Rng,
    tried: Tried,
}

impl Wanderer {
    pub fn new(club: Club) -> Self {
        Self { club, lots: ChaCha8Rng::seed_from_u64(1), tried: Tried::default() }
    }

    /// Mostly, whoever is asked answers. The rest of the time someone types a command.
    pub fn play(&mut self, moves: usize, is_on_paper: bool) {
        for _ in 0..moves {
            let Some((prompt, asked)) = self.club.latest_prompt() else { return };
            let anyone = *[ANN, BOB, CAT, DAN].choose(&mut self.lots).unwrap();
            match self.lots.random_range(0..20) {
                0..2 => self.type_one(GM, RULINGS),
                2 => self.type_one(anyone, ANYWHERE),
                3 => self.type_one(anyone, if is_on_paper { PAPER } else { FATE }),
                4..7 => self.type_one(asked, if is_on_paper { PAPER } else { FATE }),
                _ => self.press_one(asked, &prompt, 0),
            }
        }
    }

    pub fn explore(&mut self, by: Member, line: &str) {
        let outcome = self.club.command(by, line);
        self.follow(by, &outcome, 0);
    }

    fn type_one(&mut self, by: Member, lines: &[&str]) {
        let line = lines.choose(&mut self.lots).unwrap();
        self.explore(by, line);
    }

    fn press_one(&mut self, by: Member, message: &Message, depth: usize) {
        let controls = message.controls().into_iter().map(|(label, data)| (kind_of(&data), label));
        let goes_on = |kind: &str| !["concede", "forget", "forfeit"].iter().any(|end| kind.contains(end));
        let Some(label) = self.tried.pick(&mut self.lots, controls.filter(|it| goes_on(&it.0))) else {
            return;
        };
        let outcome = self.club.tap(by, message, &label);
        self.follow(by, &outcome, depth + 1);
    }

    fn follow(&mut self, by: Member, outcome: &Outcome, depth: usize) {
        if outcome.opens_a_form() {
            let mut form = outcome.response["data"].clone();
            for row in form["components"].as_array_mut().unwrap() {
                row["components"][0]["required"] = Value::Bool(true);
            }
            let words = format!("Dust and Echoes {}", self.lots.random_range(1..1000));
            self.club.outcome(self.club.send(by, 5, filled(&form, &words), outcome.source), outcome.source);
        // Now and then a menu is left open.
        } else if let Some(menu) = outcome.private.as_ref().filter(|_| self.lots.random_range(0..12) > depth)
        {
            self.press_one(by, menu, depth);
        }
    }
}
