//! Properties of every size of field with every number of lives, and the rulebook's own bracket.

use super::*;
use crate::ids::UserId;
use crate::rules::dice::Seeded;
use crate::rules::support::Grade;

fn drawn(field: usize, lives: u8) -> Season {
    let entrants = (0..field).map(|nth| Entrant::new(nth.to_string())).collect();
    Season { lives, entrants, shape: Some(Shape::LATEST), ..Season::default() }
}

fn for_every_bracket(check: impl Fn(Season, &mut Seeded)) {
    for (field, lives) in FIELD.flat_map(|field| LIVES.map(move |lives| (field, lives))) {
        println!("{field} fighters with {lives} lives");
        check(drawn(field, lives), &mut Seeded::numbered(field as u64, lives.into()));
    }
}

fn win(tie: &Tie, winner: EntrantId) -> Amendment {
    Amendment::Result { number: tie.number(), scene: tie.scenes.len() as u8, winner }
}

/// Plays any of the matches that are ready, several at a time, until none is.
fn play_out(
    season: &mut Season,
    lots: &mut Seeded,
    mut decide: impl FnMut(&Season, &Tie, &mut Seeded) -> Amendment,
) {
    loop {
        let progress = season.progress();
        check_progress(season, &progress);
        let ready: Vec<_> = progress.ready().collect();
        if ready.is_empty() {
            return assert!(progress.is_over(), "it has stalled");
        }
        let first = lots.lot(ready.len());
        for tie in ready.into_iter().skip(first) {
            match decide(season, tie, lots) {
                Amendment::Result { number, scene, winner } => {
                    let (fighters, carries) = (tie.present(), Vec::new());
                    season.set_verdict(
                        number,
                        scene,
                        Some(Verdict {
                            number,
                            scene,
                            fighters,
                            winner,
                            game: None,
                            carries,
                            is_by_hand: false,
                        }),
                    );
                }
                mishap => {
                    let before = season.clone();
                    season.amend(mishap);
                    let voided = season.settle();
                    assert!(
                        voided.verdicts.is_empty() && voided.forfeits.is_empty(),
                        "{mishap:?} voids {voided:?}"
                    );
                    if season.overcrowded().is_some() {
                        *season = before;
                    }
                    break;
                }
            }
        }
    }
}

fn at_random(_: &Season, tie: &Tie, lots: &mut Seeded) -> Amendment {
    win(tie, tie.present()[lots.lot(tie.present().len())])
}

fn check_progress(season: &Season, progress: &Progress) {
    let mut engaged: Vec<_> =
        progress.ties.iter().filter(|tie| !tie.is_decided()).flat_map(Tie::fighters).collect();
    engaged.sort_unstable();
    assert!(engaged.windows(2).all(|pair| pair[0] != pair[1]), "someone is in two matches at once");
    assert!(progress.ready().all(|tie| (2..=4).contains(&tie.present().len())));
    for id in
        season.ids().filter(|&id| season.entrant(id).departure.is_none() && progress.champion() != Some(id))
    {
        let has_a_life = progress.losses(id) < season.lives;
        assert!(progress.losses(id) <= season.lives);
        assert!(!has_a_life || engaged.binary_search(&id).is_ok(), "{id:?} is out early");
        assert!(has_a_life || progress.next_for(id).is_none(), "{id:?} plays on with no life");
    }
}

#[test]
fn twenty_four_fighters_with_three_lives_have_the_sixty_matches() {
    let fixtures = Shape::LATEST.fixtures(24, 3);
    let sizes = |grade| -> Vec<Vec<usize>> {
        let of = |number| {
            fixtures
                .iter()
                .filter(move |it| (it.round.grade, it.round.number) == (grade, number))
                .map(|it| it.sources.len())
        };
        (1..=9).map(|number| of(number).collect::<Vec<_>>()).filter(|round| !round.is_empty()).collect()
    };
    assert_eq!(sizes(Grade::A), [vec![2; 12], vec![2; 6], vec![2; 3], vec![3]]);
    assert_eq!(sizes(Grade::B), [vec![2; 6], vec![2; 6], vec![3; 3], vec![3], vec![3]]);
    assert_eq!(sizes(Grade::C), [vec![2; 6], vec![2; 6], vec![2; 4], vec![2; 2], vec![4]]);
    assert_eq!(sizes(Grade::Championship), [[2], [2]]);
    assert_eq!(fixtures.len(), 60);
}

#[test]
fn every_bracket_ends_with_one_champion_and_everyone_else_out_of_lives() {
    for_every_bracket(|mut season, lots| {
        play_out(&mut season, lots, at_random);
        let (progress, lives) = (season.progress(), season.lives);
        let standings = season.standings(&progress);
        assert!(standings[0].status == Status::Champion && standings[0].losses < lives);
        assert!(
            standings[1..]
                .iter()
                .all(|it| matches!(it.status, Status::Out(_)) && it.losses == lives && it.rank > 1)
        );
    });
}

#[test]
fn forfeits_no_shows_and_withdrawals_never_stall_it() {
    for_every_bracket(|mut season, lots| {
        play_out(&mut season, lots, |season, tie, lots| match lots.lot(16) {
            0 => Amendment::Forfeit { number: tie.number(), by: None },
            1 => Amendment::Forfeit { number: tie.number(), by: tie.present().pop() },
            2 => Amendment::Depart(
                EntrantId(lots.lot(season.entrants.len()) as u8),
                Some(Departure::Withdrawn),
            ),
            _ => at_random(season, tie, lots),
        });
    });
}

#[test]
fn a_corrected_season_is_the_one_that_was_right_from_the_start() {
    for_every_bracket(|latest, lots| {
        // Where rounds are paired by who has met, a pairing that has been played stands.
        let blank = Season { shape: Some(Shape::First), ..latest };
        // The truth depends on who meets where, and not on the order of play.
        let truth = |_: &Season, tie: &Tie, _: &mut Seeded| {
            let luck = |id: &EntrantId| {
                (u32::from(id.0) + 7)
                    .wrapping_mul(2_654_435_761)
                    .rotate_left(u32::from(tie.number()) + tie.scenes.len() as u32)
            };
            win(tie, tie.present().into_iter().max_by_key(luck).unwrap())
        };
        let (mut right, mut corrected) = (blank.clone(), blank);
        play_out(&mut right, lots, truth);
        let Verdict { number, scene, winner, ref fighters, .. } =
            right.verdicts[lots.lot(right.verdicts.len())];
        let wrong = *fighters.iter().find(|&&id| id != winner).unwrap();
        play_out(&mut corrected, lots, |season, tie, lots| {
            match (tie.number(), tie.scenes.len() as u8) == (number, scene) {
                true => win(tie, wrong),
                false => truth(season, tie, lots),
            }
        });
        corrected.amend(Amendment::Result { number, scene, winner });
        assert!(corrected.settle().verdicts.iter().all(|void| (void.number, void.scene) > (number, scene)));
        play_out(&mut corrected, lots, truth);
        assert_eq!(corrected.progress(), right.progress());
        assert_eq!(corrected.standings(&corrected.progress()), right.standings(&right.progress()));
    });
}

#[test]
fn the_c_champ_needs_two_scenes_and_then_three_and_the_a_champ_one() {
    let scenes = |challenger_wins: bool| {
        let mut season = drawn(24, 3);
        play_out(&mut season, &mut Seeded::new(0), |_, tie, _| {
            win(tie, tie.present()[usize::from(tie.number() == 59 || tie.number() == 60 && challenger_wins)])
        });
        [59, 60].map(|number| season.progress().tie(number).unwrap().scenes.len())
    };
    assert_eq!((scenes(true), scenes(false)), ([2, 3], [2, 1]));
}

#[test]
fn after_a_double_no_show_both_drop_and_the_next_opponent_has_a_bye() {
    let mut season = drawn(4, 2);
    season.amend(Amendment::Forfeit { number: 1, by: None });
    season.amend(Amendment::Result { number: 2, scene: 0, winner: EntrantId(2) });
    let progress = season.progress();
    assert_eq!(progress.tie(3).unwrap().state, State::Decided(Some(EntrantId(2)), How::Bye));
    assert_eq!(progress.ready().map(Tie::present).collect::<Vec<_>>(), [[0, 1, 3].map(EntrantId)]);
}

#[test]
fn nobody_is_dealt_two_seats_even_if_they_keep_both_fighters() {
    let lots = &mut Seeded::new(0);
    for (players, keeps) in (0..6).flat_map(|players| [(players, false), (players, true)]) {
        let players = (1..=players).map(|id| Person { id: UserId(id), name: String::new() }).collect();
        let mut season = Season { players, keeps, ..drawn(12, 3) };
        season.draw(true, lots);
        for first in 0..9 {
            let fighters: Vec<_> = season.ids().skip(first).take(4).collect();
            let Some(dealt) = season.deal(&fighters, |_| (), lots) else {
                assert!(season.players.len() < 4);
                continue;
            };
            assert!(
                dealt.iter().all(|player| dealt.iter().filter(|other| other.id == player.id).count() == 1)
            );
            assert!(!keeps || season.entrant(fighters[0]).keeper() == dealt.first());
        }
    }
}

/// The fewest pairs that have met before, over every way to cut `pool` into matches of `size`.
fn fewest_rematches(pool: &[EntrantId], size: usize, met: &impl Fn(&[EntrantId]) -> usize) -> usize {
    fn fill(
        group: Vec<EntrantId>,
        rest: &[EntrantId],
        size: usize,
        met: &impl Fn(&[EntrantId]) -> usize,
    ) -> usize {
        if group.len() == size {
            return met(&group) + fewest_rematches(rest, size, met);
        }
        let mut fewest = usize::MAX;
        for place in 0..rest.len() {
            let (group, rest) =
                ([&group, &rest[place..=place]].concat(), [&rest[..place], &rest[place + 1..]].concat());
            fewest = fewest.min(fill(group, &rest, size, met));
            if fewest == 0 {
                break;
            }
        }
        fewest
    }
    pool.split_first().map_or(0, |(&first, rest)| fill(vec![first], rest, size, met))
}

#[test]
fn no_round_has_a_rematch_that_another_pairing_avoids_or_a_second_bye_that_another_could_have() {
    for_every_bracket(|mut season, lots| {
        play_out(&mut season, lots, at_random);
        let progress = season.progress();
        let (mut played, mut rested) = (Vec::<Vec<EntrantId>>::new(), Vec::new());
        for round in progress.ties.chunk_by(|one, other| one.fixture.round == other.fixture.round) {
            let met = |group: &[EntrantId]| {
                let pairs =
                    (0..group.len()).flat_map(|one| (0..one).map(move |other| [group[one], group[other]]));
                pairs.filter(|pair| played.iter().any(|past| pair.iter().all(|id| past.contains(id)))).count()
            };
            let matches: Vec<_> = round.iter().map(Tie::fighters).collect();
            let (pool, rematches) = (matches.concat(), matches.iter().map(|it| met(it)).sum::<usize>());
            if rematches > 0 {
                assert_eq!(rematches, fewest_rematches(&pool, matches[0].len(), &met), "{round:?}");
            }
            if let Some(&[id]) = round[0].fixture.bye.and_then(|bye| progress.supply(bye)).as_deref() {
                assert!(
                    !rested.contains(&id) || pool.iter().all(|other| rested.contains(other)),
                    "{round:?}"
                );
                rested.push(id);
            }
            played.extend(matches);
        }
    });
}

#[test]
fn a_correction_leaves_a_season_that_can_be_played_out() {
    for_every_bracket(|mut season, lots| {
        play_out(&mut season, lots, at_random);
        let Verdict { number, scene, winner, ref fighters, .. } =
            season.verdicts[lots.lot(season.verdicts.len())];
        let other = *fighters.iter().find(|&&id| id != winner).unwrap();
        season.amend(Amendment::Result { number, scene, winner: other });
        assert!(season.settle().verdicts.iter().all(|void| (void.number, void.scene) > (number, scene)));
        play_out(&mut season, lots, at_random);
        assert_eq!(season.verdict(number, scene).unwrap().winner, other);
    });
}
