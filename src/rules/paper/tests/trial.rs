//! A match in which every actor picks at random among the listed choices.

use strum::VariantArray;

use super::GAME;
use crate::autoplay::Player;
use crate::content::{Casting, Sides};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::paper::{Battle, Event};
use crate::rules::support::Round;
use crate::rules::tests::{LIBRARY, at_random};
use crate::rules::{Actor, Choice, Overdue, Pinned, Respondent, Seen, Setup, Topic, Verb, Viewer};

/// After this many steps the computer takes the seats, and a match that still does not end is stuck.
const DAWDLING: usize = 200;
const PATIENCE: usize = 3000;

pub struct Trial {
    battle: Battle,
    dice: Seeded,
    steps: usize,
}

impl Trial {
    pub fn new(sides: Sides, seed: u64) -> Self {
        let (library, mut dice) = (LIBRARY.of_game(GAME).unwrap(), Seeded::new(seed));
        let (names, arenas) = (library.fighter_names(None), library.arena_names());
        let seats = (2 + dice.lot(3)).max(if sides == Sides::Pairs { 3 } else { 2 });
        let casting = Casting {
            ruleset: GAME,
            sides,
            arena: arenas[dice.lot(arenas.len())],
            fighters: (0..seats).map(|_| (names[dice.lot(names.len())], dice.roll(12) - 1)).collect(),
            events: None,
            round: Round::FIRST,
            refereed: dice.lot(3) > 0 || sides == Sides::Party,
        };
        let Ok(Setup::Paper(setup)) = library.setup(&casting) else { panic!("{GAME} is not on paper") };
        let mut battle = Battle::start(setup, &mut dice).0;
        let enemies = library.npc_names().into_iter().chain([names[0]]).map(|name| library.pin_npc(name));
        for piece in enemies.chain([library.pin_arena(GAME, arenas[0])]).filter(|_| sides == Sides::Party) {
            let Ok(Pinned::Paper(piece)) = piece else { panic!("{GAME} is not on paper") };
            battle.bring(piece);
        }
        Self { battle, dice, steps: 0 }
    }

    fn allows(&self, actor: Actor, verb: Verb) -> bool {
        self.battle.allows(actor, &Choice::new(verb))
    }

    /// What ends a battle early is seldom picked, and `None` is when there is nothing else.
    fn anything_by(&mut self, actor: Actor) -> Option<(Actor, Choice)> {
        let allow_rash = self.dice.lot(30) == 0;
        let is_rash = |verb| matches!(verb, Verb::Concede | Verb::Stop | Verb::Forfeit | Verb::Rest);
        let mut verbs = Verb::VARIANTS.to_vec();
        verbs.retain(|&verb| (allow_rash || !is_rash(verb)) && self.allows(actor, verb));
        let verb = *verbs.get(self.dice.lot(verbs.len().max(1)))?;
        Some(self.complete(actor, verb))
    }

    fn complete(&mut self, actor: Actor, verb: Verb) -> (Actor, Choice) {
        let next = |choice: &Choice| self.battle.choices(actor, choice);
        (actor, at_random(Choice::new(verb), next, |_| false, self.steps, &mut self.dice))
    }

    /// Mostly an answer from someone awaited; now and then the clock's, or anything that anyone may do.
    fn next_choice(&mut self) -> (Actor, Choice) {
        let waits = self.battle.waits();
        let wait = waits.get(self.dice.lot(waits.len().max(1))).expect("nobody is awaited");
        let awaited =
            if let [Respondent::Seat(seat)] = wait.respondents[..] { Actor::Seat(seat) } else { Actor::Gm };
        if self.steps >= DAWDLING {
            return self.in_earnest(awaited);
        }
        let seats = self.battle.fighters().filter_map(|id| self.battle[id].seat);
        let anyone: Vec<_> = seats.map(Actor::Seat).chain([Actor::Gm]).collect();
        let (lot, someone) = (self.dice.lot(10), anyone[self.dice.lot(anyone.len())]);
        let moving_on = [Verb::Begin, Verb::Enter].into_iter().find(|&verb| self.allows(Actor::Gm, verb));
        match (&wait.overdue, moving_on) {
            (Overdue::Lapses(choice) | Overdue::Defaults(_, choice), _) if lot == 0 => {
                (Actor::Clock, choice.clone())
            }
            (Overdue::Waits, _) if lot == 0 => self.complete(Actor::Gm, Verb::Rest),
            (Overdue::Waits, Some(verb)) if lot < 3 => self.complete(Actor::Gm, verb),
            (overdue, _) => {
                let interjection = (lot < 3 || *overdue == Overdue::Waits).then(|| self.anything_by(someone));
                interjection
                    .flatten()
                    .or_else(|| self.anything_by(awaited))
                    .expect("those awaited cannot answer")
            }
        }
    }

    /// A party's match is the GM's to end.
    fn in_earnest(&mut self, awaited: Actor) -> (Actor, Choice) {
        match awaited {
            Actor::Seat(seat) if !self.battle.is_party() || self.steps < 2 * DAWDLING => {
                let seen = Seen::Paper(self.battle.seen_by(Viewer::Seat(seat)));
                (awaited, Player::Computer.choose(&seen, seat, &mut self.dice).unwrap())
            }
            _ => (Actor::Gm, Choice::new(Verb::Stop).with(Topic::Winner, -1)),
        }
    }

    /// Plays to the end, calling `check` with the states on either side of each step.
    pub fn run(mut self, mut check: impl FnMut(&Battle, &[Event], &Battle, &mut Seeded)) -> Battle {
        while self.battle.scene.ending.is_none() {
            let ((actor, choice), before) = (self.next_choice(), self.battle.clone());
            let events = self.battle.apply(actor, &choice, &mut self.dice).unwrap();
            check(&before, &events, &self.battle, &mut self.dice);
            self.steps += 1;
            assert!(self.steps < PATIENCE, "the match does not end");
        }
        self.battle
    }
}
