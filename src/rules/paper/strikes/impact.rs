//! A strike meeting its target: immunity, Resist, weakness, Defense and Guard, and what comes back at the striker.

use crate::rules::paper::{
    Ability, Battle, CombatantId, Effect, Event, Foil, Innate, Nature, Note, Pool, Status, Step, Strike,
    Threat,
};

/// What a threat comes to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Impact {
    /// What stops it altogether.
    pub foil: Option<Foil>,
    /// What is left of it after Defense and Resist, which is what Guard works on.
    pub exposed: u32,
    pub damage: u32,
    pub weakness: Option<Innate>,
    pub carries_statuses: bool,
}

impl Battle {
    pub fn threats_to(&self, id: CombatantId) -> impl Iterator<Item = &Threat> {
        self.scene.threats.iter().filter(move |threat| threat.target == id)
    }

    fn against(&self, threat: &Threat, nature: Nature) -> Option<Innate> {
        let is_met = |it: &Innate| {
            it.quality.element.is_some_and(|element| threat.payload.elements.contains(&element))
        };
        self.with_nature(threat.target, nature).filter(is_met).max_by_key(|it| it.value)
    }

    pub(super) fn resist_against(&self, threat: &Threat) -> u32 {
        self.against(threat, Nature::Resist)
            .map_or(0, |it| it.value.saturating_add_signed(self.shift(threat.target, Ability::Resist)))
    }

    /// Immunity comes before Resist, and Resist before a weakness.
    pub fn impact(&self, threat: &Threat, guard: u32) -> Impact {
        let (target, resist) = (threat.target, self.resist_against(threat));
        let weakness = self.against(threat, Nature::Weakness).filter(|_| resist == 0);
        let is_bare = threat.payload.is_piercing || weakness.is_some_and(|it| !it.keeps_defense);
        let through =
            |it: Strike| match it.raw.saturating_sub(resist + if is_bare { 0 } else { self.defense(target) })
            {
                0 => 0,
                left => left.saturating_sub(it.fade).max(1),
            };
        let exposed = threat.strike.map_or(0, through);
        let foil = match () {
            _ if self.against(threat, Nature::Immune).is_some() => Some(Foil::Immune),
            _ if self.level(target, Status::Secure) > 0
                && !threat.payload.is_homing
                && weakness.is_none() =>
            {
                Some(Foil::Secure)
            }
            _ if threat.is_dodged => Some(Foil::Dodge),
            _ => (guard > exposed).then_some(Foil::Superguard),
        };
        let damage = exposed.saturating_sub(guard) + threat.strike.and(weakness).map_or(0, |it| it.value);
        let is_blocked = guard > 0 && guard == exposed && weakness.is_none();
        match foil {
            Some(_) => Impact { foil, exposed, damage: 0, weakness: None, carries_statuses: false },
            None => Impact { foil, exposed, damage, weakness, carries_statuses: !is_blocked },
        }
    }

    /// Lands the threats that are `due`, in order. It gives the statuses that get through, once for each attack,
    /// for whoever is still up.
    pub(super) fn land(
        &mut self,
        is_due: impl Fn(&Self, &Threat) -> bool,
        step: &mut Step,
    ) -> Vec<(CombatantId, Effect)> {
        let (mut statuses, mut through) = (Vec::new(), Vec::new());
        while let Some(place) = self.scene.threats.iter().position(|threat| is_due(self, threat)) {
            let threat = self.scene.threats.remove(place);
            let impact = self.hit(&threat, step);
            if impact.carries_statuses && !through.contains(&(threat.deed, threat.target)) {
                through.push((threat.deed, threat.target));
                // A player gets no Steady against what comes with a weakness.
                let is_sure = impact.weakness.is_some()
                    && !self[threat.target].is_enemy()
                    && self[threat.target].is_up();
                for &effect in &threat.payload.effects {
                    if is_sure {
                        self.afflict(threat.target, effect, step)
                    } else {
                        statuses.push((threat.target, effect))
                    }
                }
            }
        }
        statuses.retain(|&(id, _)| self[id].is_up());
        statuses
    }

    fn hit(&mut self, threat: &Threat, step: &mut Step) -> Impact {
        let (&Threat { by, target, guard, .. }, impact) = (threat, self.impact(threat, threat.guard));
        if threat.strike.is_some() || impact.foil.is_some() {
            let (name, is_weakness) = (threat.name.clone(), impact.weakness.is_some());
            step.tell(Event::Struck {
                of: target,
                name,
                damage: impact.damage,
                guard,
                foil: impact.foil,
                is_weakness,
            });
        }
        let touches = threat.payload.is_direct
            && threat.strike.is_some()
            && by != target
            && !matches!(impact.foil, Some(Foil::Dodge | Foil::Superguard));
        let is_felt = |it: &Innate| {
            self.with_nature(by, Nature::Immune).all(|own| own.quality.element != it.quality.element)
        };
        let contact = self
            .with_nature(target, Nature::Contact)
            .filter(is_felt)
            .map(|it| it.value)
            .max()
            .filter(|_| touches);
        match impact.foil {
            Some(Foil::Superguard) if threat.payload.is_melee => self.strike_back(threat, 1, true, step),
            Some(Foil::Superguard) => self.strike_back(
                threat,
                threat.strike.map_or(0, |it| it.raw).saturating_sub(self.defense(by)),
                false,
                step,
            ),
            Some(_) => {}
            None => self.suffer(threat, impact, step),
        }
        if let Some(damage) = contact {
            step.note(target, Note::Contact);
            self.strike_back(threat, damage, true, step);
        }
        impact
    }

    fn suffer(&mut self, threat: &Threat, Impact { damage, weakness, .. }: Impact, step: &mut Step) {
        let &Threat { by, target, .. } = threat;

        self.wound(target, damage, step);
        if let Some(weakness) = weakness.filter(|_| self[target].is_up()) {
            self.cure(target, Status::Secure, step);
            weakness.inflicts.into_iter().for_each(|effect| self.afflict(target, effect, step));
        }
        if damage > 0 && threat.payload.drain > 0 && self[by].is_up() {
            self.gain(by, Pool::Hp, (damage * threat.payload.drain / 2).max(1), step);
        }
    }

    /// Another player's strikes are left alone, since they may be sharing out their Guard among them.
    fn strike_back(&mut self, threat: &Threat, damage: u32, interrupts: bool, step: &mut Step) {
        let is_cut = |battle: &Self, other: &Threat| {
            interrupts
                && other.deed == threat.deed
                && (other.target == threat.target || battle[other.target].is_enemy())
        };
        let (cut, left): (Vec<_>, _) =
            std::mem::take(&mut self.scene.threats).into_iter().partition(|other| is_cut(self, other));
        self.scene.threats = left;
        self.hurt(threat.by, damage, step);
        if !cut.is_empty() {
            step.note(threat.by, Note::Interrupted);
        }
    }
}
