//! The aim of an overcome, an advantage or a compel: what the bot is to carry out if it works.

use super::chain::Link;
use crate::rules::choice::options;
use crate::rules::draft::{Plan, none_or};
use crate::rules::fate::{
    Action, AspectId, CharacterId, Conflict, Effect, Heading, Impact, Picks, Refusal, Whom, ZoneId,
};
use crate::rules::{Draft, Text, Topic};

/// The most that a compel can hit for.
const MOST_SHIFTS: i32 = 4;

options! {
    Aim {
        /// Someone else goes to another zone.
        Shove,
        /// Its maker does.
        Leap,
        Drop,
        Hurt,
        Tick,
    }
}

impl Aim {
    pub fn has_a_victim(self) -> bool {
        matches!(self, Self::Shove | Self::Drop | Self::Hurt)
    }
}

impl Conflict {
    /// Reads the `rest` of a choice from one of `aims`. Few have one, so it is asked only of those who say so.
    pub(in crate::rules) fn pick_aim<T>(
        &self,
        aims: &[Aim],
        choice: &Draft,
        rest: impl Fn(Option<Aim>) -> Plan<T>,
    ) -> Plan<T> {
        choice.ask(Topic::Aim).always(None::<Aim>).leading(none_or(aims.iter().copied()), rest)
    }

    /// Reads the `rest` from the aim of an action against `defender`, if it has one. Naming a zone is aim enough.
    pub(in crate::rules) fn plan_aim<T>(
        &self,
        aim: Option<Aim>,
        (me, defender): (CharacterId, Option<CharacterId>),
        choice: &Draft,
        rest: impl Fn(Option<Box<Impact>>) -> Plan<T>,
    ) -> Plan<T> {
        let target = defender.filter(|_| aim != Some(Aim::Leap)).unwrap_or(me);
        if aim.is_some_and(Aim::has_a_victim) && target == me {
            return Err(Refusal::AimsAtNobody.into());
        }
        let zones =
            || if target == me { self.leaps(me) } else { self.headed_for(target, Heading::Within(1), None) };
        let is_secure = |id| self.aspect(id).and_then(|it| it.gear()).is_some_and(|gear| gear.is_secure);
        match aim {
            Some(Aim::Drop) => {
                self.pick_dropped(target, true, |id| !is_secure(id), choice, |it| rest(Some(Box::new(it))))
            }
            Some(Aim::Tick) => rest(Some(Box::new(self.ticking()?))),
            _ => self.pick_move(target, (Topic::To, zones()), aim.is_some(), choice, |moved| {
                rest(moved.map(|it| Box::new(Impact::on(target, vec![it]))))
            }),
        }
    }

    /// What accepting a compel does to its target, but for any aspect that it leaves.
    pub(in crate::rules) fn plan_toll(
        &self,
        aim: Option<Aim>,
        target: CharacterId,
        choice: &Draft,
    ) -> Plan<Impact> {
        let ticks = (aim == Some(Aim::Tick)).then(|| self.ticking()).transpose()?;
        if aim == Some(Aim::Drop) && self.carried(target).next().is_none() {
            return Err(Refusal::HasNone(target, Topic::Gear).into());
        }
        let zones = self.headed_for(target, Heading::Anywhere, None);
        let moved = self.pick_move(target, (Topic::Zone, zones), aim == Some(Aim::Shove), choice, Ok)?;
        let mut impact = self.pick_dropped(target, aim == Some(Aim::Drop), |_| true, choice, Ok)?;
        impact.effects.extend(moved.into_iter().chain(ticks.into_iter().flat_map(|it| it.effects)));
        let ask = choice.ask(Topic::Shifts);
        let shifts = if aim == Some(Aim::Hurt) {
            ask.among(1..=MOST_SHIFTS)?
        } else {
            ask.always(0).among(0..=MOST_SHIFTS)?
        };
        impact.effects.extend(
            (shifts > 0).then(|| Effect::Hit { harm: self.rules().gear.harm, shifts: shifts.unsigned_abs() }),
        );
        Ok(impact)
    }

    fn ticking(&self) -> Result<Impact, Refusal> {
        self.countdown_named("").ok_or(Refusal::NoCountdown)?;
        Ok(Impact {
            whom: Whom::Scene,
            effects: vec![Effect::Ticks(Text::default())],
            picks: Picks::default(),
        })
    }

    fn pick_move<T>(
        &self,
        who: CharacterId,
        (topic, zones): (Topic, Vec<ZoneId>),
        is_wanted: bool,
        choice: &Draft,
        rest: impl Fn(Option<Effect>) -> Plan<T>,
    ) -> Plan<T> {
        let rest = |zone: Option<ZoneId>| rest(zone.map(|zone| Effect::Moves(Heading::To(zone))));
        match is_wanted {
            true if zones.is_empty() => Err(Refusal::NowhereToGo(who).into()),
            true => choice.ask(topic).leading(zones.into_iter().map(Some), rest),
            false => choice.ask(topic).always(None::<ZoneId>).leading(none_or(zones), rest),
        }
    }

    fn pick_dropped<T>(
        &self,
        who: CharacterId,
        is_wanted: bool,
        is_loose: impl Fn(AspectId) -> bool,
        choice: &Draft,
        rest: impl Fn(Impact) -> Plan<T>,
    ) -> Plan<T> {
        let gear: Vec<_> = self.carried(who).map(|gear| gear.id).filter(|&id| is_loose(id)).collect();
        let rest = |dropped: Option<AspectId>| {
            let mut impact = Impact::on(who, Vec::from_iter(dropped.map(|_| Effect::Drops)));
            impact.picks.aspect = dropped.and_then(|id| self.aspect(id)).map(|gear| Box::new(gear.public()));
            rest(impact)
        };
        match is_wanted {
            true if gear.is_empty() => Err(Refusal::HasNone(who, Topic::Gear).into()),
            true => choice.ask(Topic::Drops).leading(gear.into_iter().map(Some), rest),
            false => choice.ask(Topic::Drops).always(None::<AspectId>).leading(none_or(gear), rest),
        }
    }

    /// For an action that has worked.
    pub(in crate::rules) fn achieve(&mut self, action: &Action) {
        if let Some(aim) = action.aim.clone() {
            self.link(Link::Due(self.doing_of(action.actor, Text::default()), aim));
        }
    }
}
