//! Tattling: on enemies, whose sheets it reveals, and on a place or a hazard, which the referee tells of.

use crate::rules::draft::Plan;
use crate::rules::paper::checks::share;
use crate::rules::paper::{Act, Battle, CombatantId, Note, Play, Purpose, Refusal, Step, Tier, Use, play};
use crate::rules::{Draft, Field, Text, Topic};

impl Battle {
    /// One enemy of each kind of which there is more to learn.
    pub fn mysteries(&self, me: CombatantId) -> impl Iterator<Item = CombatantId> {
        let is_first = move |id: CombatantId| {
            self.foes(me).find(|&other| self[other].piece == self[id].piece) == Some(id)
        };
        self.foes(me).filter(move |&id| !self.knows(id, Tier::Lore) && is_first(id))
    }

    /// With no subject named it is on the enemy, or between battles with nobody to study, on the place.
    pub(in crate::rules) fn plan_tattling(&self, me: CombatantId, choice: &Draft) -> Plan<Play> {
        self.must_be_free_to_act(me)?;
        // Only its own button asks for a subject.
        let ways = [false].into_iter().chain((self.scene.refereed && choice.has(Topic::Way)).then_some(true));
        choice.ask(Topic::Way).always(false).leading(ways, |is_named| self.plan_subject(me, is_named, choice))
    }

    fn plan_subject(&self, me: CombatantId, is_named: bool, choice: &Draft) -> Plan<Play> {
        let [about] = choice.write([Field::phrase(Topic::About).required(is_named)])?;
        let (act, purpose) = match self.mysteries(me).next() {
            Some(_) if about.is_empty() => (Act::Tattle, Purpose::Tattle),
            _ if !self.scene.refereed || about.is_empty() && !self.is_lull() => {
                return Err(Refusal::NothingToLearn.into());
            }
            _ => {
                let subject = if about.is_empty() { self.stage.name.as_str().into() } else { about };
                (Act::Study(subject.clone()), Purpose::Study(subject))
            }
        };
        play(move |battle, step| {
            let haste = battle.act(me, act, step);
            battle.check(me, &battle.call(Use::Tattle, haste), purpose, step);
        })
    }

    pub(in crate::rules) fn study(&mut self, me: CombatantId, subject: Text, grades: u32, step: &mut Step) {
        step.note(me, Note::Studied(subject, grades));
        if grades >= self.rules.clean {
            self.make_it_free(me, step);
        }
    }

    /// All on the one that is least known.
    pub(in crate::rules) fn usual_tattle(&self, me: CombatantId, grades: u32) -> Vec<u32> {
        let least = self.mysteries(me).min_by_key(|&id| self.known(id));
        self.mysteries(me).map(|id| if Some(id) == least { grades } else { 0 }).collect()
    }

    pub(in crate::rules) fn plan_tattle_shares(
        &self,
        me: CombatantId,
        grades: u32,
        choice: &Draft,
    ) -> Plan<Play> {
        // A small share more would cost the free action.
        let clean = self.rules.clean;
        let may_stop =
            |shares: &[u32], left| left < clean && shares.iter().all(|&share| share == 0 || share >= clean);
        let shares =
            share::pick(choice, grades, &vec![Tier::Lore as u32; self.mysteries(me).count()], may_stop)?;
        play(move |battle, step| {
            battle.relieve(me);
            battle.tattle_on(me, &shares, step);
        })
    }

    /// `shares` has the grades for each of the mysteries.
    pub(in crate::rules) fn tattle_on(&mut self, me: CombatantId, shares: &[u32], step: &mut Step) {
        let shares: Vec<_> =
            self.mysteries(me).zip(shares.iter().copied()).filter(|&(_, grades)| grades > 0).collect();
        for &(id, grades) in &shares {
            self.learn(id, grades);
            step.note(id, Note::Tattled);
        }
        if !shares.is_empty() && shares.iter().all(|&(_, grades)| grades >= self.rules.clean) {
            self.make_it_free(me, step);
        }
    }
}
