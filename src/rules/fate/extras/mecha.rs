//! Mecha: Size and Speed, the pilot's skill, and the modules that consequences put out.

use serde::{Deserialize, Serialize};

use crate::rules::draft::Plan;
use crate::rules::fate::{
    AspectId, CharacterId, Command, Conflict, Doing, Event, Frame, Hit, Refusal, Role, Roll, SkillId, SlotId,
    Step, StuntId,
};
use crate::rules::{Draft, Text, Topic};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MechaRule {
    /// What a pilot rolls in place of `instead_of`.
    pub skill: SkillId,
    pub instead_of: SkillId,
    /// The Weapon or Armor for each level of Size that someone has over another.
    pub each_size: u32,
    /// The same for Speed, added to the skills in `chases`.
    pub each_speed: i32,
    pub chases: Vec<SkillId>,
    pub most_on_energy: usize,
    pub frames: Vec<Chassis>,
}

/// What the game calls a frame.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Chassis {
    pub name: String,
    pub scale: Scale,
    pub modules: usize,
    pub slots: Vec<SlotId>,
    pub aspect: Option<Text>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale {
    pub size: u32,
    pub speed: u32,
}

/// Its modules are among the stunts of its pilot's sheet.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mecha {
    pub frame: String,
    /// Its high concept, and any that its frame adds.
    pub aspects: Vec<Text>,
    pub scale: Scale,
    pub slots: Vec<SlotId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    Energy,
    Fuel,
    Ammunition,
}

impl Conflict {
    /// The one that someone is aboard.
    pub fn mecha(&self, id: CharacterId) -> Option<&Mecha> {
        self.sheet(id).extras.mecha.as_ref().filter(|_| !self.status(id).is_on_foot)
    }

    pub fn scale(&self, id: CharacterId) -> Scale {
        self.mecha(id).map_or(self.sheet(id).scale, |mecha| mecha.scale)
    }

    pub(in crate::rules) fn piloted(&self, id: CharacterId, skill: SkillId) -> SkillId {
        self.rules()
            .mecha
            .as_ref()
            .filter(|rule| rule.instead_of == skill && self.mecha(id).is_some())
            .map_or(skill, |rule| rule.skill)
    }

    pub(in crate::rules) fn size_edge(&self, id: CharacterId, over: CharacterId) -> u32 {
        self.rules()
            .mecha
            .as_ref()
            .map_or(0, |rule| rule.each_size * self.scale(id).size.saturating_sub(self.scale(over).size))
    }

    /// Speed tells in moving and chasing, and not in dodging.
    pub(in crate::rules) fn speed_edge(&self, roll: &Roll, role: Role) -> i32 {
        let (action, rolled) = (&roll.action, roll.attempts[role as usize].roll.as_ref());
        let is_a_chase = roll.is_opposed() && action.deed.doing() != Doing::Attack;
        let rule = self
            .rules()
            .mecha
            .as_ref()
            .filter(|rule| is_a_chase && rolled.is_some_and(|(skill, _)| rule.chases.contains(skill)));
        let [own, other] = [role, role.other()].map(|role| self.scale(action.character(role)).speed);
        rule.map_or(0, |rule| rule.each_speed * own.saturating_sub(other) as i32)
    }

    /// Any stunt that is not a module always is.
    pub fn is_working(&self, id: CharacterId, stunt: StuntId) -> bool {
        self.stunt(id, stunt).is_none_or(|it| it.power.is_none())
            || self.mecha(id).is_some() && self.status(id).disabled.iter().all(|&(out, _)| out != stunt)
    }

    pub fn working_modules(&self, id: CharacterId) -> impl Iterator<Item = StuntId> {
        self.stunts(id)
            .filter(move |&(stunt, it)| it.power.is_some() && self.is_working(id, stunt))
            .map(|(stunt, _)| stunt)
    }

    /// Who picks a module for a consequence in this slot. If there are too few, the attacker has the last.
    pub(in crate::rules) fn disablers(&self, hit: Hit, slot: SlotId) -> Vec<CharacterId> {
        let roles = &self.slot_rule(slot).disables;
        let promised = self
            .scene
            .stack
            .iter()
            .filter(|frame| matches!(frame, Frame::Disable { of, .. } if *of == hit.target))
            .count();
        let left = self.working_modules(hit.target).count().saturating_sub(promised);
        let picker = |role: &Role| hit.by.filter(|_| *role == Role::Actor).unwrap_or(hit.target);
        roles.iter().skip(roles.len().saturating_sub(left)).map(picker).collect()
    }

    pub(in crate::rules) fn disable_unasked(
        &mut self,
        by: CharacterId,
        of: CharacterId,
        wound: AspectId,
        step: &mut Step,
    ) -> bool {
        let modules: Vec<_> =
            self.working_modules(of).filter(|_| self.is_in(of) && self.aspect(wound).is_some()).collect();
        match modules[..] {
            [] => _ = self.pop(),
            [first, ..]
                if modules.len() == 1
                    || self.is_unattended(by)
                    || self.is_nameless(by)
                    || !self.is_in(by) =>
            {
                self.disable(first, step)
            }
            _ => return false,
        }
        true
    }

    pub(in crate::rules) fn plan_disabling(&self, me: CharacterId, choice: &Draft) -> Plan<Command> {
        let &Frame::Disable { of, .. } = self.asked_of(me)? else { return Err(Refusal::NotAsked.into()) };
        Ok(Command::Disable(choice.ask(Topic::Module).among(self.working_modules(of))?))
    }

    pub(in crate::rules) fn disable(&mut self, module: StuntId, step: &mut Step) {
        let Some(Frame::Disable { by, of, wound }) = self.pop() else { return };
        self.status_mut(of).disabled.push((module, wound));
        step.tell(Event::Disabled {
            by,
            of,
            module: self.stunt(of, module).map(|it| it.name.clone()).unwrap_or_default(),
        });
    }

    /// Getting in or out takes the action.
    pub(in crate::rules) fn plan_mount(&self, me: CharacterId) -> Plan<Command> {
        self.sheet(me).extras.mecha.as_ref().ok_or(Refusal::NoMecha)?;
        self.must_have_action(me)?;
        Ok(Command::Mount(me))
    }

    pub(in crate::rules) fn mount(&mut self, pilot: CharacterId, step: &mut Step) {
        self.status_mut(pilot).is_on_foot ^= true;
        step.tell(Event::Mounted { pilot, is_aboard: self.mecha(pilot).is_some() });
        self.disputes.latest = None;
        self.spend_action();
    }
}
