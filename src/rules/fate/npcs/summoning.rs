//! Summoning: the roll, and the pick of minions that its total pays for.

use serde::{Deserialize, Serialize};

use crate::names;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Character, CharacterId, Command, Conflict, Deed, Event, Frame, Part, Refusal, Roller, Step, Technique,
    ZoneId,
};
use crate::rules::{Draft, Keyed, Topic};

/// A summoning roll that has resolved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summons {
    pub by: CharacterId,
    pub zone: ZoneId,
    /// The most that the minions' weight classes may add up to.
    pub weight: i32,
}

/// Minions who come together: a decimal digit for each, which is its place on the boss's sheet, from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Squad(i32);

impl Squad {
    pub fn kinds(self) -> impl Iterator<Item = u8> {
        let digits = std::iter::successors(Some(self.0), |rest| Some(rest / 10));
        digits.take_while(|&rest| rest > 0).map(|rest| (rest % 10 - 1) as u8)
    }
}

impl Keyed for Squad {
    fn key(self) -> i32 {
        self.0
    }

    fn from_key(key: i32) -> Option<Self> {
        (key > 0 && !key.to_string().contains('0')).then_some(Self(key))
    }
}

impl Conflict {
    fn minion_part(&self, boss: CharacterId, kind: u8) -> Part {
        Part::Minion { boss, form: self.form(boss), kind }
    }

    /// Everything that a roll of `weight` could bring, the heaviest first.
    pub fn squads(&self, boss: CharacterId, weight: i32) -> Vec<Squad> {
        let sheet = self.sheet(boss);
        let (Some(rule), Some(taken)) = (&self.rules().extras.summoning, &sheet.extras.summoning) else {
            return Vec::new();
        };
        let on_the_field = self.team(boss).flat_map(|unit| self.members(unit)).count().saturating_sub(1);
        let room =
            rule.most_at_once.min(rule.most_on_the_field.saturating_sub(on_the_field)).min(self.vacancies());
        let minion = |kind: u8| &taken.minions[usize::from(kind)];
        let weigh = |squad: Squad| squad.kinds().map(|kind| minion(kind).weight() as i32).sum::<i32>();
        let may_add = |squad: Squad, kind| {
            // Both of a boss's forms may list the same one.
            let is_it = |id| {
                !self.is_fighter(id)
                    && self.master(id) == Some(boss)
                    && names::same(&self.sheet(id).name, &minion(kind).name)
            };
            let is_unique = minion(kind).minion.is_some_and(|minion| minion.is_named);
            squad.kinds().all(|other| other < kind || other == kind && !is_unique)
                && !(is_unique && self.everyone().any(is_it))
        };
        let (mut squads, mut longest) = (Vec::new(), vec![Squad(0)]);
        for _ in 0..room {
            let grown = |squad: Squad| {
                let kinds = (0..taken.minions.len() as u8).filter(move |&kind| may_add(squad, kind));
                kinds.map(move |kind| Squad(squad.0 * 10 + i32::from(kind) + 1))
            };
            longest = longest.into_iter().flat_map(grown).collect();
            longest.retain(|&squad| weigh(squad) <= weight || taken.is_one_henchman && weight > 0);
            squads.extend(&longest);
        }
        squads.sort_by_key(|&squad| (-weigh(squad), squad.kinds().count()));
        squads
    }

    pub fn must_be_able_to_summon(&self, me: CharacterId) -> Result<(), Refusal> {
        match &self.sheet(me).extras.summoning {
            None => Err(Refusal::NoSummoning),
            Some(_) if self.character(me).army.is_routed => Err(Refusal::Routed),
            Some(_) if self.squads(me, i32::MAX).is_empty() => Err(Refusal::NobodyToSummon),
            Some(_) => Ok(()),
        }
    }

    pub fn starting_zone(&self, id: CharacterId) -> ZoneId {
        self.character(id).seat.map_or(self.zone(id), |seat| self.arena().start(seat))
    }

    /// They come to the starting zone. Bringing them to the boss's own takes a reason.
    pub(in crate::rules) fn plan_summons(&self, roller: Roller) -> Plan<Command> {
        let (me, start) = (roller.me, self.starting_zone(roller.me));
        self.must_be_able_to_summon(me)?;
        let skill = self.rules().extras.summoning.as_ref().map(|rule| rule.skill);
        let zones = [start].into_iter().chain(Some(self.zone(me)).filter(|&here| here != start));
        roller.choice.ask(Topic::Zone).usually(start).leading(zones, |zone| {
            self.pick_technique(
                roller,
                skill,
                |_| true,
                |technique| {
                    let technique = Technique { is_usual: zone == start, ..technique };
                    self.conclude_plainly(technique, technique.declare(Deed::Summon(zone), []))
                },
            )
        })
    }

    pub(in crate::rules) fn plan_muster(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let &Frame::Muster(summons) = self.asked_of(me)? else { return Err(Refusal::NotAsked.into()) };
        Ok(Command::Muster(Some(choice.ask(Topic::Minions).among(self.squads(me, summons.weight))?)))
    }

    pub(in crate::rules) fn muster_unasked(&mut self, summons: Summons, step: &mut Step) -> bool {
        let squads = self.squads(summons.by, summons.weight);
        if squads.len() < 2 {
            self.muster(squads.first().copied(), step);
        }
        squads.len() < 2
    }

    pub(in crate::rules) fn muster(&mut self, squad: Option<Squad>, step: &mut Step) {
        let Some(Frame::Muster(Summons { by, zone, .. })) = self.pop() else { return };
        let (seat, side) = (self.character(by).seat, self.side(by));
        let kinds = squad.into_iter().flat_map(Squad::kinds);
        let minions = kinds
            .map(|kind| self.enter(Character::new(self.minion_part(by, kind), seat, side, zone)))
            .collect();
        step.tell(Event::Summoned { by, minions, zone });
        self.form_mobs();
    }
}
