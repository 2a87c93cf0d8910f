//! What a technique, an item or a spell does, once its checks are made, and sending it on its way.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::paper::{Battle, CombatantId, Effect, ElementId, Event, Note, Pool, Status, Step};

/// All that is the same for every target.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Payload {
    /// Of a strike, before anything adds to it.
    pub damage: Option<u32>,
    pub is_piercing: bool,
    pub is_homing: bool,
    /// It is not thrown from afar, so a Superguard interrupts it.
    pub is_melee: bool,
    /// It touches its target, and so meets their Contact.
    pub is_direct: bool,
    /// In halves of the damage.
    pub drain: u32,
    pub elements: Vec<ElementId>,
    pub hp: u32,
    pub fp: u32,
    pub revives: bool,
    /// How many ailments it ends, or for a foe, how many good statuses.
    pub cures: u32,
    /// How many turns it takes from each of those, where it does not end them.
    pub eases: Option<u32>,
    /// Those that it ends besides, by name.
    pub ends: Vec<Status>,
    pub effects: Vec<Effect>,
    /// The levels and the turns that go to the first status that a secondary check brings.
    pub deepened: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Strike {
    pub target: CombatantId,
    pub raw: u32,
    /// What a repeated strike loses after Defense, down to 1.
    pub fade: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    pub by: CombatantId,
    pub name: Text,
    pub targets: Vec<CombatantId>,
    pub strikes: Vec<Strike>,
    pub payload: Payload,
    /// What it costs its user afterwards.
    pub blowback: u32,
    pub penalties: Vec<Effect>,
}

/// One strike, or one bundle of statuses, on its way to someone.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Threat {
    /// The same for all of one deed.
    pub deed: u32,
    pub by: CombatantId,
    pub name: Text,
    pub target: CombatantId,
    pub strike: Option<Strike>,
    pub payload: Payload,
    /// The dice that its maker's statuses give to a reaction.
    pub edge: i32,
    pub guard: u32,
    pub is_dodged: bool,
}

impl Deed {
    pub(in crate::rules) fn new(
        by: CombatantId,
        name: Text,
        payload: Payload,
        targets: impl IntoIterator<Item = CombatantId>,
    ) -> Self {
        let mut deed = Self {
            by,
            name,
            payload,
            targets: Vec::new(),
            strikes: Vec::new(),
            blowback: 0,
            penalties: Vec::new(),
        };
        targets.into_iter().for_each(|target| deed.reach(target));
        deed
    }

    /// Adds a target, with one strike if it deals damage.
    pub(in crate::rules) fn reach(&mut self, target: CombatantId) {
        if !self.targets.contains(&target) {
            self.targets.push(target);
            self.strikes.extend(self.payload.damage.map(|raw| Strike { target, raw, fade: 0 }));
        }
    }
}

impl Battle {
    /// Help comes at once, and so does harm to anyone who gets no reaction. The rest waits for the end of the phase.
    pub(in crate::rules) fn deliver(&mut self, deed: Deed, step: &mut Step) {
        let (Deed { by, name, targets, strikes, payload, blowback, penalties }, number) =
            (deed, self.serial());
        let (ills, boons): (Vec<_>, Vec<_>) = payload
            .effects
            .iter()
            .map(|&it| Effect { by: Some(by), ..it })
            .partition(|it| self.rules.is_harmful(it.status));
        if !strikes.is_empty() || !ills.is_empty() {
            self.cure(by, Status::Secure, step);
        }
        for &target in targets.iter().filter(|&&id| self[id].exit.is_none()).collect::<Vec<_>>() {
            self.dismiss(by, target, &payload, step);
            self.tend(target, &Payload { effects: boons.clone(), cures: 0, ..payload.clone() }, step);
            let mut strikes: Vec<_> =
                strikes.iter().filter(|it| it.target == target).copied().map(Some).collect();
            strikes.extend((strikes.is_empty() && !ills.is_empty()).then_some(None));
            for strike in strikes.into_iter().filter(|_| self[target].is_up()).collect::<Vec<_>>() {
                let payload = Payload { effects: ills.clone(), ..payload.clone() };
                self.scene.threats.push(Threat {
                    deed: number,
                    by,
                    name: name.clone(),
                    target,
                    strike,
                    edge: self.edge_against(by, &payload),
                    payload,
                    guard: 0,
                    is_dodged: false,
                });
            }
        }
        let gets_no_reaction = |battle: &Self, threat: &Threat| {
            battle[threat.target].is_enemy() || battle[threat.target].side == battle[by].side
        };
        for (of, effect) in
            self.land(|battle, threat| threat.deed == number && gets_no_reaction(battle, threat), step)
        {
            self.afflict(of, effect, step);
        }
        let waiting: Vec<_> =
            self.scene.threats.iter().filter(|threat| threat.deed == number).cloned().collect();
        if !waiting.is_empty() {
            step.tell(Event::Threatened(waiting));
        }
        if blowback > 0 {
            step.note(by, Note::Blowback);
            self.hurt(by, blowback, step);
        }
        penalties
            .into_iter()
            .filter(|_| self[by].is_up())
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|effect| self.afflict(by, effect, step));
    }

    /// Healing does not by itself bring anyone round.
    pub(in crate::rules) fn tend(&mut self, id: CombatantId, payload: &Payload, step: &mut Step) {
        self.gain(id, Pool::Hp, payload.hp, step);
        self.gain(id, Pool::Fp, payload.fp, step);
        if payload.revives {
            self.revive(id, step);
        }
        for &effect in payload.effects.iter().filter(|_| self[id].is_up()).collect::<Vec<_>>() {
            self.afflict(id, effect, step);
        }
    }

    /// An ally's ailments, or a foe's good statuses.
    pub(in crate::rules) fn dismissible(&self, by: CombatantId, target: CombatantId) -> Vec<Effect> {
        if self[by].side == self[target].side {
            return self.ailments(target);
        }
        self[target].effects.iter().filter(|it| !self.rules.is_harmful(it.status)).copied().collect()
    }

    fn dismiss(&mut self, by: CombatantId, target: CombatantId, payload: &Payload, step: &mut Step) {
        let (named, others): (Vec<_>, _) =
            self.dismissible(by, target).into_iter().partition(|it| payload.ends.contains(&it.status));
        named.into_iter().for_each(|it| self.cure(target, it.status, step));
        let eased =
            |it: Effect| Effect { turns: it.turns.saturating_sub(payload.eases.unwrap_or(u32::MAX)), ..it };
        others
            .into_iter()
            .take(payload.cures as usize)
            .for_each(|it| self.ease(target, it.status, eased, step));
    }
}
