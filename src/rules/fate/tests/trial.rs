//! A match in which every actor picks at random among the listed choices.

use strum::VariantArray;

use crate::autoplay::Player;
use crate::content::{Casting, Library, Sides};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::fate::{Conflict, Event};
use crate::rules::support::{Grade, Round};
use crate::rules::tests::{LIBRARY, at_random};
use crate::rules::{
    Actor, Choice, Overdue, Pinned, Respondent, SeatId, Seen, Setup, Topic, Verb, Viewer, Wait,
};

/// After this many steps the players stop dawdling, and a match that still does not end is stuck.
const DAWDLING: usize = 150;
const PATIENCE: usize = 3000;

pub struct Trial {
    conflict: Conflict,
    dice: Seeded,
    steps: usize,
}

impl Trial {
    pub fn new(game: &str, sides: Sides, seed: u64) -> Self {
        Self::in_library(&LIBRARY.of_game(game).unwrap(), game, sides, seed)
    }

    pub fn in_library(library: &Library, game: &str, sides: Sides, seed: u64) -> Self {
        let mut dice = Seeded::new(seed);
        let (names, arenas) = (library.fighter_names(None), library.arena_names());
        let fighters = (0..[2, 2, 3, 4][dice.lot(4)].max(if sides == Sides::Pairs { 3 } else { 2 }))
            .map(|_| (names[dice.lot(names.len())], dice.roll(5) - 1))
            .collect();
        let casting = Casting {
            ruleset: game,
            sides,
            arena: arenas[dice.lot(arenas.len())],
            fighters,
            events: None,
            round: Round { grade: [Grade::A, Grade::C][dice.lot(2)], number: dice.roll(5) as u8 },
            refereed: dice.lot(3) > 0 || sides == Sides::Party,
        };
        let Ok(Setup::Fate(setup)) = library.setup(&casting) else { panic!("{game} is not Fate") };
        let mut conflict = Conflict::start(setup, &mut dice).0;
        let npcs = library.npc_names().into_iter().chain([names[0]]).map(|name| library.pin_npc(name));
        for piece in npcs
            .chain([library.pin_arena(game, arenas[dice.lot(arenas.len())])])
            .filter(|_| sides == Sides::Party)
        {
            let Ok(Pinned::Fate(piece)) = piece else { panic!("{game} is not Fate") };
            conflict.bring(piece);
        }
        Self { conflict, dice, steps: 0 }
    }

    fn actors(&self) -> Vec<Actor> {
        self.conflict.fighters().map(|id| Actor::Seat(SeatId(id.0))).chain([Actor::Gm]).collect()
    }

    fn verbs(&self, actor: Actor) -> Vec<Verb> {
        Verb::VARIANTS
            .iter()
            .copied()
            .filter(|&verb| self.conflict.allows(actor, &Choice::new(verb)))
            .collect()
    }

    fn complete(&mut self, actor: Actor, verb: Verb) -> Choice {
        // An advantage stays random: someone who is cut off has to bridge a gap with one.
        let is_in_earnest = |topic| {
            self.steps > DAWDLING
                && (topic == Topic::Skill || topic == Topic::Target && verb != Verb::Advantage)
        };
        at_random(
            Choice::new(verb),
            |choice| self.conflict.choices(actor, choice),
            is_in_earnest,
            self.steps,
            &mut self.dice,
        )
    }

    /// Mostly an answer from someone awaited; now and then anything that anyone may do.
    fn next_choice(&mut self) -> Option<(Actor, Choice)> {
        let waits = self.conflict.waits();
        let dawdling = self.steps < DAWDLING;
        if self.conflict.scene.ending.is_some()
            && !self.conflict.is_paused()
            && (!dawdling || self.dice.lot(3) == 0)
        {
            return None;
        }
        assert!(
            self.conflict.scene.ending.is_some() || waits.iter().any(|wait| wait.blocks),
            "nobody is awaited"
        );
        if self.conflict.is_lull() && !self.conflict.is_paused() && (!dawdling || self.dice.lot(2) == 0) {
            let wanted = if dawdling {
                &[Verb::Begin, Verb::Enter, Verb::Rest][[0, 0, 0, 1, 2][self.dice.lot(5)]..]
            } else {
                &[Verb::Stop]
            };
            let verb =
                *wanted.iter().find(|&&verb| self.conflict.allows(Actor::Gm, &Choice::new(verb))).unwrap();
            return Some((Actor::Gm, self.complete(Actor::Gm, verb)));
        }
        // A party's fight is the GM's to end, and NPCs cannot bridge a gap.
        if self.conflict.is_party() && self.steps > 3 * DAWDLING {
            return Some((Actor::Gm, Choice::new(Verb::Stop).with(Topic::Winner, -1)));
        }
        // Two who are cut off from each other, and too weak at range, can flail at random for ever.
        if self.steps > PATIENCE / 2
            && let [Respondent::Seat(seat)] = waits[0].respondents[..]
        {
            let seen = Seen::Fate(self.conflict.seen_by(Viewer::Seat(seat)));
            if let Some(choice) = Player::Computer.choose(&seen, seat, &mut self.dice) {
                return Some((Actor::Seat(seat), choice));
            }
        }
        if let Some(lapse) = waits.iter().find_map(lapse).filter(|_| self.dice.lot(8) == 0) {
            return Some((Actor::Clock, lapse));
        }
        let awaited = waits.iter().flat_map(|wait| &wait.respondents).map(|respondent| match respondent {
            Respondent::Seat(seat) => Actor::Seat(*seat),
            Respondent::Referee => Actor::Gm,
        });
        let interjecting = dawdling && (waits.is_empty() || self.dice.lot(4) == 0);
        let actors = if interjecting { self.actors() } else { awaited.collect() };
        let mut options: Vec<_> = actors
            .iter()
            .flat_map(|&actor| self.verbs(actor).into_iter().map(move |verb| (actor, verb)))
            .collect();
        let is_lull = self.conflict.is_lull();
        let is_doomed = options.iter().all(|&(_, verb)| verb != Verb::Absorb);
        let is_rash =
            |verb| matches!(verb, Verb::Concede | Verb::Fall | Verb::Stop | Verb::Forfeit | Verb::Rest);
        let is_an_answer = |verb| {
            use Verb::*;
            matches!(verb, Attack | Defend | Stand | Absorb | Expose | Reword | Move | End | Advantage)
                || matches!(verb, Accept | Approve | Rule | Withdraw | Drop | Difficulty | Finish)
                || matches!(verb, Form | Split | Muster | Yield | Disable | Cure | Burn | Allow | Alter)
                || verb == Dismiss
                || verb == Fall && is_doomed
                || verb == Rest && is_lull
        };
        assert!(
            interjecting || options.iter().any(|&(_, verb)| is_an_answer(verb)),
            "those awaited cannot answer: {waits:?}"
        );
        if !dawdling && options.iter().any(|&(_, verb)| verb == Verb::Attack) {
            options.retain(|&(_, verb)| !matches!(verb, Verb::Move | Verb::End | Verb::Advantage));
        }
        if dawdling && self.dice.lot(2) == 0 && options.iter().any(|&(_, verb)| verb == Verb::Summon) {
            options.retain(|&(_, verb)| verb == Verb::Summon);
        }
        let allow_rash = self.dice.lot(30) == 0;
        options.retain(|&(_, verb)| if dawdling { allow_rash || !is_rash(verb) } else { is_an_answer(verb) });
        let &(actor, verb) = options.get(self.dice.lot(options.len().max(1)))?;
        Some((actor, self.complete(actor, verb)))
    }

    /// Plays to the end, calling `check` with the states on either side of each step.
    pub fn run(mut self, mut check: impl FnMut(&Conflict, &[Event], &Conflict, &mut Seeded)) -> Conflict {
        while let Some((actor, choice)) = self.next_choice() {
            let before = self.conflict.clone();
            let events = self.conflict.apply(actor, &choice, &mut self.dice).unwrap();
            check(&before, &events, &self.conflict, &mut self.dice);
            self.steps += 1;
            assert!(
                self.steps < PATIENCE,
                "the match does not end: {:?} in {}",
                self.conflict
                    .standing()
                    .map(|id| (&self.conflict.sheet(id).name, self.conflict.zone(id)))
                    .collect::<Vec<_>>(),
                self.conflict.arena().name
            );
        }
        self.conflict
    }
}

fn lapse(wait: &Wait) -> Option<Choice> {
    if let Overdue::Lapses(choice) = &wait.overdue { Some(choice.clone()) } else { None }
}
