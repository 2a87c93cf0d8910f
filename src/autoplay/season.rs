//! A whole season with nobody at the table. Its matches depend on each other, so they are played in order.

use super::simulation::Duel;
use super::{Player, Simulation};
use crate::content::{Casting, Sides};
use crate::rules::career::{Arrival, Career, Change};
use crate::rules::dice::{Dice, Seeded};
use crate::rules::{Choice, Game, Next, SeatId, Verb, support};
use crate::season::{Entrant, EntrantId, FIELD, LIVES, Season, Tie, Verdict};

pub struct SavedSeason {
    /// One for each match that was fought. That of a match with resets is its last scene.
    pub duels: Vec<Duel>,
    pub scenes: usize,
    pub champion: String,
}

impl Simulation<'_> {
    /// Of the whole roster, or as much of it as fits. `played` is told how many matches there are in all, after each.
    pub fn season(&self, played: impl Fn(usize)) -> Option<SavedSeason> {
        let dice = &mut Seeded::new(self.seed);
        let entrants = self
            .library
            .fighter_names(Some(self.ruleset))
            .into_iter()
            .take(*FIELD.end())
            .map(Entrant::new)
            .collect();
        let mut season = Some(Season { lives: *LIVES.end(), entrants, ..Season::default() })
            .filter(|it| FIELD.contains(&it.entrants.len()))?;
        season.draw(true, dice);
        let pinned = self
            .library
            .pin(self.ruleset, &season.entrants.iter().map(|it| it.name.as_str()).collect::<Vec<_>>())
            .ok()?;
        let debuts: Vec<_> =
            pinned[1..].iter().map(|sheet| Career::begin(&pinned[0], sheet)).collect::<Option<_>>()?;
        let (mut duels, mut progress) = (Vec::new(), season.progress());
        while let Some(tie) = { progress.ready().next().cloned() } {
            let mut arrivals = Vec::new();
            for id in tie.present() {
                let mut career = season.career(&progress, id, debuts[usize::from(id.0)].clone());
                while let Some(change) = growth(&career).filter(|change| career.check(change).is_ok()) {
                    career.make(&change);
                    season.add_change(id, change);
                }
                arrivals.push(career.arrival(tie.bout()));
            }
            let (duel, verdict) = self.scene(&season, &tie, arrivals, dice)?;
            season.set_verdict(verdict.number, verdict.scene, Some(verdict));
            progress = season.progress();
            if progress.tie(tie.number())?.is_decided() {
                duels.push(duel);
                played(progress.ties.len());
            }
        }
        Some(SavedSeason {
            duels,
            scenes: season.verdicts.len(),
            champion: season.entrant(progress.champion()?).name.clone(),
        })
    }

    /// One that is stopped at the limit is decided by lot.
    fn scene(
        &self,
        season: &Season,
        tie: &Tie,
        arrivals: Vec<Arrival>,
        dice: &mut dyn Dice,
    ) -> Option<(Duel, Verdict)> {
        let (fighters, round, number): (Vec<EntrantId>, _, _) =
            (tie.present(), tie.fixture.round, tie.number());
        let names = season.names(&fighters);
        let (arena, _) = self.library.roll_arena(self.ruleset, &names, dice)?;
        let shares = support::split(
            self.library.support_pool(self.ruleset, round, false).ok()?,
            &vec![0; names.len()],
            dice,
        );
        let cast = names
            .iter()
            .zip(shares)
            .zip(&arrivals)
            .map(|((name, share), arrival)| (name.as_str(), arrival.support().unwrap_or(share)));
        let casting = Casting {
            ruleset: self.ruleset,
            arena,
            events: None,
            fighters: cast.collect(),
            round,
            refereed: false,
            sides: Sides::Apart,
        };
        let (mut game, _) = Game::start(self.library.setup_for(&casting, arrivals).ok()?, dice);
        let duel = self.play(&mut game, &vec![Player::Computer; names.len()], names.clone(), dice);
        let winner = fighters[duel.winner.unwrap_or_else(|| dice.lot(fighters.len()))];
        let carries = (0..fighters.len() as u8).filter_map(|seat| game.carry(SeatId(seat), number)).collect();
        Some((
            duel,
            Verdict {
                number,
                scene: tie.scenes.len() as u8,
                fighters,
                winner,
                game: None,
                carries,
                is_by_hand: false,
            },
        ))
    }
}

/// The first change that the rules list, if it is of the first kind: raising the best skill that can be raised.
/// The rest are matters of taste, and stay banked.
fn growth(career: &Career) -> Option<Change> {
    let mut choice = Choice::new(Verb::Advance);
    loop {
        match career.plan(&choice).ok()? {
            Ok(change) => return Some(change),
            Err(Next::Pick(decision)) if !choice.picks.is_empty() || decision.legal[0] == 0 => {
                choice.picks.push((decision.topic, decision.legal[0]))
            }
            Err(_) => return None,
        }
    }
}
