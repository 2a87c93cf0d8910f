//! Properties of random play that are about Paper Story.

mod nudges;
mod trial;

use self::trial::Trial;
use super::*;
use crate::content::Sides;
use crate::rules::Viewer;
use crate::rules::dice::Dice;
use crate::rules::tests::for_each_seed;

pub const GAME: &str = "paper-story";

pub fn for_many_trials(series: u64, check: impl Fn(Trial)) {
    for_each_seed(series, 24, |seed, nth| {
        let sides = [Sides::Party, Sides::Apart, Sides::Party, Sides::Pairs][nth % 4];
        println!("Paper Story, {sides:?}, seed {seed}");
        check(Trial::new(sides, seed));
    });
}

#[test]
fn random_legal_play_reaches_an_end_and_every_listed_choice_is_accepted() {
    for_many_trials(6, |trial| {
        let end = trial.run(|_, _, _, _| {});
        assert!(end.waits().is_empty() && end.scene.threats.is_empty());
    });
}

#[test]
fn points_and_packs_stay_within_their_limits_and_nobody_stands_with_no_hp() {
    for_many_trials(7, |trial| {
        trial.run(|_, _, state, _| {
            for id in state.present() {
                assert!(Pool::ALL.iter().all(|&pool| state[id].has(pool) <= state.most(id, pool)));
                assert!(state[id].has(Pool::Hp) > 0 || state[id].is_down);
                assert!(state[id].pack.len() <= state.rules.build.slots);
                assert!(state[id].effects.iter().all(|effect| effect.turns > 0 && effect.level > 0));
            }
        });
    });
}

#[test]
fn every_point_that_is_not_hp_is_accounted_for() {
    for_many_trials(8, |trial| {
        trial.run(|before, events, after, _| {
            let is_rested =
                events.iter().any(|it| matches!(it, Event::SceneEnded(Span::Rest | Span::Session)));
            for id in before.fighters().filter(|_| !is_rested) {
                for kind in [Pool::Fp, Pool::Sp, Pool::Coins] {
                    let change = |event: &Event| match *event {
                        Event::Changed { of, pool, by } if (of, pool) == (id, kind) => by,
                        _ => 0,
                    };
                    let told = before[id].has(kind).checked_add_signed(events.iter().map(change).sum());
                    assert_eq!(told, Some(after[id].has(kind)), "{events:?}");
                }
            }
        });
    });
}

#[test]
fn no_wait_number_comes_back_with_another_question() {
    for_many_trials(9, |trial| {
        let mut highest = 0;
        trial.run(|before, _, after, dice| {
            highest = before.waits().iter().map(|wait| wait.id.0).fold(highest, u32::max);
            assert!(
                after
                    .live_tasks()
                    .all(|task| task.wait.0 > highest || before.live_tasks().any(|old| old == task))
            );
            if dice.lot(10) == 0 {
                let mut undone = after.clone();
                undone.undo_to(before.clone());
                let latest = after.waits().iter().map(|wait| wait.id.0).fold(highest, u32::max);
                assert!(undone.waits().iter().all(|wait| wait.id.0 > latest));
            }
        });
    });
}

#[test]
fn the_table_sees_no_more_of_an_enemy_than_was_tattled() {
    for_many_trials(10, |trial| {
        trial.run(|_, events, state, _| {
            let seen = state.seen_by(Viewer::Public);
            for id in state.present() {
                let Some(enemy) = &state[id].sheet.enemy else { continue };
                let shown =
                    format!("{events:?} {:?} {:?}", seen[id], seen.pieces[usize::from(seen[id].piece)]);
                for (tier, secret) in [(Tier::Tactics, &enemy.tactics), (Tier::Lore, &enemy.lore)] {
                    assert!(
                        secret.is_empty() || shown.contains(&format!("{secret:?}")) == state.knows(id, tier)
                    );
                }
                assert_eq!(seen.most(id, Pool::Hp) > 0, state.knows(id, Tier::Health));
                assert!(state.knows(id, Tier::Health) || seen[id].has(Pool::Hp) == 0);
                assert_eq!(seen[id].sheet.techniques.is_empty(), !state.knows(id, Tier::Danger));
            }
        });
    });
}
