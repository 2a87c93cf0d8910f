//! Gear: aspects that can be picked up, dropped and taken away, and their Weapon and Armor ratings.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::fate::{
    Anchor, Aspect, AspectId, CharacterId, Command, Conflict, Deed, Event, Harm, Kind, Quirk, Refusal,
    Roller, SkillId, Step, Subject, ZoneId,
};
use crate::rules::{Draft, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct GearRule {
    /// The damage that Weapon and Armor apply to.
    pub harm: Harm,
    pub gather: SkillId,
    pub disarm: SkillId,
    pub steal: SkillId,
    /// It defends against both.
    pub keep: SkillId,
    /// Whether a tied attack deals its Weapon rating, in place of the boost.
    pub weapon_on_tie: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    pub weapon: u32,
    pub armor: u32,
    /// It cannot be stolen or knocked away.
    pub is_secure: bool,
}

impl Aspect {
    /// Gear that is hidden has no effect until it is found.
    pub fn gear(&self) -> Option<Gear> {
        if let (Some(Quirk::Gear(gear)), false) = (self.quirk, self.hidden) { Some(gear) } else { None }
    }
}

impl Conflict {
    fn gear_at(&self, is_there: impl Fn(Anchor) -> bool) -> impl Iterator<Item = &Aspect> {
        self.scene.aspects.iter().filter(move |it| it.kind == Kind::Gear && !it.hidden && is_there(it.on))
    }

    pub fn carried(&self, id: CharacterId) -> impl Iterator<Item = &Aspect> {
        self.gear_at(move |on| on == Anchor::On(id))
    }

    /// What lies unattended where someone stands.
    pub fn lying_near(&self, id: CharacterId) -> impl Iterator<Item = &Aspect> {
        self.gear_at(move |on| on == Anchor::Arena || on == Anchor::Zone(self.zone(id)))
    }

    pub fn weapon(&self, id: CharacterId) -> u32 {
        self.carried(id).filter_map(Aspect::gear).map(|gear| gear.weapon).sum()
    }

    pub fn armor(&self, id: CharacterId) -> u32 {
        let ride = self.rules().extras.ride.as_ref().filter(|_| self.sheet(id).extras.ride.is_some());
        self.carried(id)
            .filter_map(Aspect::gear)
            .map(|gear| gear.armor)
            .chain(ride.map(|ride| ride.armor))
            .sum()
    }

    /// Where something lies that is put down in a zone.
    pub(in crate::rules) fn ground(&self, zone: ZoneId) -> Anchor {
        if self.arena().zones.len() == 1 { Anchor::Arena } else { Anchor::Zone(zone) }
    }

    pub(in crate::rules) fn may_disarm(
        &self,
        me: CharacterId,
        holder: CharacterId,
        gear: &Aspect,
    ) -> Result<(), Refusal> {
        self.may_oppose(me, holder)?;
        self.must_be_visible(holder)?;
        if gear.gear().is_some_and(|gear| gear.is_secure) { Err(Refusal::GearIsSecure) } else { Ok(()) }
    }

    pub(in crate::rules) fn plan_pickup(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_turn(me)?;
        self.lying_near(me).next().ok_or(Refusal::NoGearHere)?;
        if self.scene.turn.picked_up {
            return Err(Refusal::AlreadyPickedUp.into());
        }
        Ok(Command::Take(choice.ask(Topic::Gear).among(self.lying_near(me).map(|gear| gear.id))?))
    }

    pub(in crate::rules) fn pick_up(&mut self, gear: AspectId, step: &mut Step) {
        let me = self.scene.turn.active;
        self.stake(me, Subject::Pickup, Text::default());
        self.scene.turn.picked_up = !self.is_lull();
        self.hand_gear(gear, me, step);
        self.asking.clear();
    }

    pub(in crate::rules) fn plan_discard(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_turn(me)?;
        self.carried(me).next().ok_or(Refusal::NoGearHeld)?;
        Ok(Command::Discard(choice.ask(Topic::Gear).among(self.carried(me).map(|gear| gear.id))?))
    }

    pub(in crate::rules) fn discard(&mut self, gear: AspectId, step: &mut Step) {
        self.drop_gear(gear, step);
        self.asking.clear();
    }

    pub(in crate::rules) fn plan_gathering(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        self.must_have_action(me)?;
        self.lying_near(me).next().ok_or(Refusal::NoGearHere)?;
        self.pick_technique(
            Roller { me, stunt: None, choice },
            [self.rules().gear.gather],
            |_| true,
            |technique| self.conclude_plainly(technique, technique.declare(Deed::Gather, [])),
        )
    }

    /// As many things as the effort, the best first, and never fewer than the free one.
    pub(in crate::rules) fn gather(&mut self, me: CharacterId, effort: i32, step: &mut Step) {
        let free = i32::from(!std::mem::replace(&mut self.scene.turn.picked_up, true));
        let worth = |aspect: &Aspect| aspect.gear().map_or(0, |gear| gear.weapon + gear.armor);
        let mut lying: Vec<_> =
            self.lying_near(me).map(|gear| (std::cmp::Reverse(worth(gear)), gear.id)).collect();
        lying.sort_unstable();
        for (_, gear) in lying.into_iter().take(effort.max(free) as usize) {
            self.hand_gear(gear, me, step);
        }
    }

    pub(in crate::rules) fn hand_gear(&mut self, id: AspectId, to: CharacterId, step: &mut Step) {
        let Some(gear) = self.aspect_mut(id) else { return };
        let from = std::mem::replace(&mut gear.on, Anchor::On(to)).character();
        step.tell(Event::GearTaken { gear: gear.public(), from });
    }

    pub(in crate::rules) fn drop_gear(&mut self, id: AspectId, step: &mut Step) {
        let Some(by) = self.aspect(id).and_then(|gear| gear.on.character()) else { return };
        let ground = self.ground(self.zone(by));
        let Some(gear) = self.aspect_mut(id) else { return };
        gear.on = ground;
        step.tell(Event::GearDropped { gear: gear.public(), by });
    }

    pub(in crate::rules) fn drop_all_gear(&mut self, id: CharacterId, step: &mut Step) {
        for gear in self.carried(id).map(|gear| gear.id).collect::<Vec<_>>() {
            self.drop_gear(gear, step);
        }
    }
}
