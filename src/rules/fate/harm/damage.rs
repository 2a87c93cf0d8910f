//! From an attack's shifts to a hit: the trade for a boost, then Weapon, then Armor.

use serde::{Deserialize, Serialize};

use crate::rules::Text;
use crate::rules::fate::{
    Action, ActionId, Anchor, CharacterId, Conflict, Effect, Event, Frame, Harm, Mark, Moment, Origin, Role,
    Roll, Step, Terms, options,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub action: ActionId,
    /// `None` for the arena, or for what someone does to their own side.
    pub by: Option<CharacterId>,
    pub target: CharacterId,
    pub harm: Harm,
    pub damage: u32,
    /// Only a consequence will absorb it, and any one will.
    pub needs_a_wound: bool,
    /// It is taken whole by the mildest free consequence that is at least this large, and by nothing else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub least_wound: Option<u32>,
    pub is_on_a_mob: bool,
    /// What an optional rule has to know about it, when it is absorbed.
    pub cause: Option<Mark>,
}

impl Hit {
    pub fn new(
        action: ActionId,
        by: Option<CharacterId>,
        target: CharacterId,
        harm: Harm,
        damage: u32,
    ) -> Self {
        Self {
            action,
            by,
            target,
            harm,
            damage,
            needs_a_wound: false,
            least_wound: None,
            is_on_a_mob: false,
            cause: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    pub shifts: u32,
    pub weapon: u32,
    pub armor: u32,
    /// An optional rule has it do no harm.
    pub is_void: bool,
}

impl Damage {
    pub fn total(self) -> u32 {
        if self.is_void { 0 } else { (self.shifts + self.weapon).saturating_sub(self.armor) }
    }
}

impl Conflict {
    /// What an attack would deal as it stands, or `None` if it would not land. Ratings add up.
    pub fn damage(&self, roll: &Roll, terms: Terms) -> Option<Damage> {
        let action = &roll.action;
        let is_material = action.deed.harm()? == self.rules().gear.harm;
        let is_wielded = is_material && !matches!(action.origin, Origin::Hazard(..));
        let (actor, rival) = (action.actor, action.rival);
        let weapon = self
            .total_in(roll, Role::Actor, |effect| if let Effect::Weapon(size) = effect { *size } else { 0 })
            + u32::from(is_wielded) * (self.weapon(actor) + self.size_edge(actor, rival));
        let armor = self
            .total_in(roll, Role::Rival, |effect| if let Effect::Armor(size) = effect { *size } else { 0 })
            + u32::from(is_material) * (self.armor(rival) + self.size_edge(rival, actor));
        let mut damage = Damage { shifts: 0, weapon, armor, is_void: false };
        options::all().for_each(|rule| rule.weigh(self, action, &mut damage));
        let shifts = u32::try_from(self.shifts(roll)).ok()?;
        let lands = shifts > 0 || damage.weapon > 0 && self.rules().gear.weapon_on_tie;
        let traded = self.shifts_traded(roll) + u32::from(terms == Terms::TradeForBoost);
        lands.then(|| Damage { shifts: shifts.saturating_sub(traded), ..damage })
    }

    /// Those that go to pay for the attacker's stunts.
    pub fn shifts_traded(&self, roll: &Roll) -> u32 {
        self.riders(roll)
            .filter(|(used, _)| used.role == Role::Actor)
            .map(|(_, stunt)| stunt.price.shifts)
            .sum()
    }

    /// A blow to morale falls on the boss, and one on a leader on their escort.
    pub(in crate::rules) fn victim(&self, rival: CharacterId, harm: Harm) -> CharacterId {
        let target = self.master(rival).filter(|_| self.rules().is_morale(harm)).unwrap_or(rival);
        self.escort(target).unwrap_or(target)
    }

    pub(in crate::rules) fn land(
        &mut self,
        roll: &Roll,
        harm: Harm,
        terms: Terms,
        words: Text,
        step: &mut Step,
    ) {
        let action = &roll.action;
        let by = (self.side(action.actor) != self.side(action.rival)).then_some(action.actor);
        let target = self.victim(action.rival, harm);
        let is_on_a_mob = self.members(target).count() > 1;
        let cause = options::all().find_map(|rule| rule.cause(self, action));
        let hit = |damage| Hit { is_on_a_mob, cause, ..Hit::new(action.id, by, target, harm, damage) };
        let (damage, is_a_tie) = (self.damage(roll, terms), self.shifts(roll) == 0);
        if let Some(damage) = damage.filter(|it| it.weapon + it.armor > 0) {
            step.tell(Event::Weighed(damage));
        }
        match (by, damage.map(Damage::total)) {
            (Some(_), _) if terms == Terms::TradeForBoost => {
                self.reward_style(roll, Role::Actor, words, step)
            }
            (Some(by), Some(0)) if self.shifts_traded(roll) == 0 => {
                self.grant_boost(by, Text::default(), step)
            }
            (Some(by), None) if is_a_tie => self.grant_boost(by, Text::default(), step),
            _ => {}
        }
        if damage.is_some() {
            self.inflict(roll, step);
        }
        let dealt = damage.map_or(0, Damage::total);
        let tolls = self.effects_in(roll, Role::Rival).filter(|_| is_a_tie);
        let toll =
            tolls.map(|(effect, _)| if let Effect::TieDamage(size) = effect { *size } else { 0 }).max();
        if !options::all().any(|rule| rule.land(self, roll, hit(dealt), step)) {
            self.strike(hit(dealt.max(toll.unwrap_or(0))), step);
        }
        self.recoil(roll, hit(dealt), step);
    }

    pub(in crate::rules) fn strike(&mut self, hit: Hit, step: &mut Step) {
        if hit.damage > 0 {
            step.tell(Event::Hit(hit));
            self.push(Frame::Absorb(hit));
            self.set_off(Moment::Hit, hit.target, hit.by, Some(hit.harm));
        }
    }

    fn inflict(&mut self, roll: &Roll, step: &mut Step) {
        let Action { actor, rival, .. } = roll.action;
        let named = self.effects_in(roll, Role::Actor).filter_map(|(effect, used)| {
            let Effect::Inflicts(words) = effect else { return None };
            [words, &used.words, &used.name].into_iter().find(|name| !name.is_empty()).cloned()
        });
        for text in named.collect::<Vec<_>>() {
            let is_there = self.scene.aspects.iter().any(|it| it.on == Anchor::On(rival) && it.text == text);
            if !is_there && self.must_have_room().is_ok() {
                self.leave_aspect(actor, (text, Anchor::On(rival)), (actor, 0), step);
            }
        }
    }

    pub(in crate::rules) fn is_a_ram(&self, action: &Action) -> bool {
        let is_driven =
            !matches!(action.origin, Origin::Hazard(..) | Origin::Losses(_)) && action.actor != action.rival;
        is_driven && self.rules().skill(action.skill).rams && self.sheet(action.rival).extras.ride.is_some()
    }

    /// Ramming a vehicle costs as much as it deals, to the rammer and to anyone who helped.
    fn recoil(&mut self, roll: &Roll, dealt: Hit, step: &mut Step) {
        if !self.is_a_ram(&roll.action) {
            return;
        }
        let effects = self.effects_in(roll, Role::Actor);
        let spared: u32 =
            effects.map(|(effect, _)| if let Effect::LessRecoil(size) = effect { *size } else { 0 }).sum();
        for &target in roll.attempts[Role::Actor as usize].helpers.iter().chain([&roll.action.actor]) {
            self.strike(
                Hit {
                    by: None,
                    target,
                    damage: dealt.damage.saturating_sub(spared),
                    is_on_a_mob: self.members(target).count() > 1,
                    ..dealt
                },
                step,
            );
        }
    }
}
