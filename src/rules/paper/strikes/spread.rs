//! Sharing out a Guard or a Dodge among the strikes that it meets.

use std::cmp::Reverse;

use crate::rules::dice::Seeded;
use crate::rules::draft::Plan;
use crate::rules::paper::{Battle, CombatantId, Event, Foil, Impact, Job, Play, Step, Threat, play};
use crate::rules::{Draft, Topic};

/// What the best spread weighs against each other: a point of HP, a status, and a point that is dealt back.
const WEIGHTS: [i32; 3] = [10, 12, 4];

/// The least harm that some threats can be held to, and the points on each that do it.
type Best = (i32, Vec<u32>);

impl Battle {
    pub(in crate::rules) fn ask_for_spread(&mut self, me: CombatantId, grades: u32, is_dodge: bool) {
        let points = if is_dodge { (grades + 1).saturating_sub(self.rules.clean) } else { grades };
        self.assign(me, Job::Spread { points, is_dodge });
    }

    /// The most points that can do any good on each threat to someone.
    fn most_on_each(&self, me: CombatantId, is_dodge: bool) -> Vec<u32> {
        let most = |threat: &Threat| match self.impact(threat, 0) {
            Impact { foil: Some(_), .. } => 0,
            _ if is_dodge => u32::from(!threat.payload.is_homing),
            impact => threat.strike.map_or(0, |_| impact.exposed + 1),
        };
        self.threats_to(me).map(most).collect()
    }

    pub(in crate::rules) fn is_spread_moot(&self, me: CombatantId, points: u32, is_dodge: bool) -> bool {
        let most = self.most_on_each(me, is_dodge);
        points == 0 || most.iter().filter(|&&most| most > 0).count() < 2 || most.iter().sum::<u32>() <= points
    }

    pub(in crate::rules) fn plan_spread(
        &self,
        me: CombatantId,
        points: u32,
        is_dodge: bool,
        choice: &Draft,
    ) -> Plan<Play> {
        let spread = match choice.ask(Topic::Way).usually(false).among([false, true])? {
            false => self.best_spread(me, points, is_dodge),
            true => crate::rules::paper::checks::share::pick(
                choice,
                points,
                &self.most_on_each(me, is_dodge),
                |_, _| false,
            )?,
        };
        play(move |battle, step| {
            battle.relieve(me);
            battle.weather(me, &spread, is_dodge, step);
        })
    }

    pub(super) fn put(&mut self, me: CombatantId, spread: &[u32], is_dodge: bool) {
        for (threat, &points) in
            self.scene.threats.iter_mut().filter(|threat| threat.target == me).zip(spread)
        {
            (threat.guard, threat.is_dodged) = if is_dodge { (0, points > 0) } else { (points, false) };
        }
    }

    /// The HP that a spread would let through.
    pub fn loss_with(&self, me: CombatantId, spread: &[u32], is_dodge: bool) -> u32 {
        // Landing a strike rolls no dice.
        let (mut trial, mut step) = (self.clone(), Step { dice: &mut Seeded::new(0), events: Vec::new() });
        trial.put(me, spread, is_dodge);
        trial.land(|_, threat| threat.target == me, &mut step);
        step.events
            .iter()
            .map(|event| if let Event::Struck { damage, .. } = event { *damage } else { 0 })
            .sum()
    }

    /// The points for each threat that leave someone least harmed. An attack's statuses count once, however many of
    /// its strikes carry them, and a Superguard in melee stops the strikes that would have followed.
    pub fn best_spread(&self, me: CombatantId, points: u32, is_dodge: bool) -> Vec<u32> {
        let (threats, most): (Vec<_>, _) = (self.threats_to(me).collect(), self.most_on_each(me, is_dodge));
        // From each threat on, by the points that are left, and by whether its attack's statuses are through already.
        let mut from: Vec<Vec<[Best; 2]>> =
            vec![vec![Default::default(); points as usize + 1]; threats.len() + 1];
        for (place, threat) in threats.iter().enumerate().rev() {
            let following = threats[place + 1..].iter().take_while(|it| it.deed == threat.deed).count();
            let impacts: Vec<_> =
                (0..=most[place].min(points)).map(|put| self.meet(threat, put, is_dodge)).collect();
            let best = |left: usize, is_through: bool| {
                let with = |(put, impact): (usize, &Impact)| {
                    let is_cut = impact.foil == Some(Foil::Superguard) && threat.payload.is_melee;
                    let cut = if is_cut { following } else { 0 };
                    let goes_on = cut < following && (is_through || impact.carries_statuses);
                    let (harm, rest) = &from[place + 1 + cut][left - put][usize::from(goes_on)];
                    (
                        harm + harm_of(threat, impact, is_through),
                        [&[put as u32], &vec![0; cut][..], rest].concat(),
                    )
                };
                let options = impacts.iter().enumerate().take(left + 1).map(with);
                options.min_by_key(|(harm, spread)| (*harm, Reverse(spread[0]))).unwrap_or_default()
            };
            from[place] = (0..=points as usize).map(|left| [best(left, false), best(left, true)]).collect();
        }
        std::mem::take(&mut from[0][points as usize][0].1)
    }

    fn meet(&self, threat: &Threat, points: u32, is_dodge: bool) -> Impact {
        if is_dodge {
            self.impact(&Threat { is_dodged: points > 0, ..threat.clone() }, 0)
        } else {
            self.impact(threat, points)
        }
    }
}

fn harm_of(threat: &Threat, impact: &Impact, is_through: bool) -> i32 {
    let statuses = usize::from(impact.carries_statuses && !is_through) * threat.payload.effects.len()
        + impact.weakness.and_then(|it| it.inflicts).iter().count();
    let [hp, status, riposte] = WEIGHTS;
    hp * impact.damage as i32 + status * statuses as i32
        - riposte * i32::from(impact.foil == Some(Foil::Superguard))
}
