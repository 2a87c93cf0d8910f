//! Declaring an attack: on one target, on a whole zone, or with its effort split.

use super::technique::{Declaration, Roller, Technique};
use crate::rules::Topic;
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, Anchor, CharacterId, Command, Conflict, Deed, Effect, Harm, Origin, Payment, Quirk, Refusal,
    SkillId, Spread, ZoneId, options,
};

impl Conflict {
    pub(in crate::rules) fn plan_attack(&self, roller: Roller) -> Plan<Command> {
        self.must_be_in_a_conflict()?;
        let Roller { me, stunt, choice } = roller;
        let explodes =
            stunt.and_then(|id| self.stunt(me, id)).is_some_and(|stunt| stunt.has(&Effect::ZoneAttack));
        let spreads = if explodes { &[Spread::Zone] } else { Spread::ALL };
        choice.ask(Topic::Spread).always(spreads[0]).leading(spreads.iter().copied(), |spread| match spread {
            Spread::One => {
                let targets = self
                    .opponents(me)
                    .chain(self.standing().filter(|&id| self.side(id) == self.side(me)))
                    .chain(self.fallen_fighters());
                choice.ask(Topic::Target).leading(targets, |target| self.plan_aimed(roller, target))
            }
            Spread::Zone => self.pick_zone(roller, |zone| {
                self.pick_blow(roller, |technique, harm| {
                    self.plan_zone_attack(technique, harm, zone, explodes)
                })
            }),
            Spread::Split => self.pick_zone(roller, |zone| {
                self.pick_blow(roller, |technique, harm| {
                    let mut attack = self.plan_split(technique, Deed::Attack(harm), zone)?;
                    options::all().for_each(|rule| rule.split(self, zone, &mut attack));
                    self.conclude_plainly(technique, attack)
                })
            }),
        })
    }

    fn plan_aimed(&self, roller: Roller, target: CharacterId) -> Plan<Command> {
        self.may_oppose(roller.me, target)?;
        self.must_be_visible(target)?;
        self.must_heed_taunt(roller.me, |taunter| taunter == target)?;
        if roller.stunt.is_none()
            && self.standing_effects(roller.me).all(|effect| !matches!(effect, Effect::Reach(_)))
        {
            self.must_be_approachable(roller.me, Anchor::On(target))?;
        }
        self.pick_blow(roller, |technique, harm| {
            self.must_feel(target, technique.skill)?;
            let plain = technique.declare(Deed::Attack(harm), [target]);
            let via = match self.morale_harm(&plain.action, target) {
                Some(_) => self.approach_minions(roller.me, target, technique.skill)?,
                None => self.close_in(technique, Anchor::On(target))?,
            };
            let mut attack = Declaration { via, ..plain };
            options::all().try_for_each(|rule| rule.may_aim_at(self, &attack.action, target))?;
            // The stunt is checked first, so that nothing more is asked on the way to a refusal.
            self.declared_bid(technique.roller, &attack)?;
            options::all().try_for_each(|rule| rule.aim(self, technique, target, &mut attack))?;
            attack.defenders.extend(self.pick_second(technique, &attack)?);
            self.conclude_plainly(technique, attack)
        })
    }

    /// For a stunt that attacks two.
    fn pick_second(&self, technique: Technique, attack: &Declaration) -> Plan<Option<CharacterId>> {
        let Roller { me, stunt, choice } = technique.roller;
        let Some(stunt) =
            stunt.filter(|&id| self.stunt(me, id).is_some_and(|it| it.has(&Effect::TwoTargets)))
        else {
            return Ok(None);
        };
        let from = attack.via.unwrap_or(self.zone(me));
        let is_in_reach = |&id: &CharacterId| {
            !attack.defenders.contains(&id)
                && self.can_be_caught(id, &attack.action)
                && self.must_reach(from, Anchor::On(id), technique.skill, self.reach_of(technique)).is_ok()
        };
        let others: Vec<_> = self.opponents(me).filter(is_in_reach).collect();
        others.first().ok_or(Refusal::StuntMisfits(me, stunt))?;
        choice.ask(Topic::Second).among(others).map(Some)
    }

    fn pick_blow(&self, roller: Roller, rest: impl Fn(Technique, Harm) -> Plan<Command>) -> Plan<Command> {
        let rules = self.rules();
        let is_usual = |skill| !rules.skill(skill).attacks.is_empty();
        self.pick_technique(roller, rules.skill_ids(), is_usual, |technique| {
            let rule = rules.skill(technique.skill);
            let usual = rule.attacks.first().map_or(Harm(0), |attack| attack.harm);
            let ask = roller.choice.ask(Topic::Harm);
            let ask = if rule.attacks.len() == 1 { ask.always(usual) } else { ask.usually(usual) };
            let others = rules.personal_harms().filter(|&harm| harm != usual);
            ask.leading([usual].into_iter().chain(others), |harm| match rule.attack(harm) {
                None if technique.is_usual && !rule.attacks.is_empty() => {
                    Err(Refusal::WrongHarm { skill: technique.skill, harm }.into())
                }
                _ => {
                    options::all().try_for_each(|rule| rule.may_deal(self, technique, harm))?;
                    rest(technique, harm)
                }
            })
        })
    }

    /// Friend and foe alike are caught, and so is the attacker, unless a stunt spares some.
    fn plan_zone_attack(
        &self,
        technique: Technique,
        harm: Harm,
        zone: ZoneId,
        is_free: bool,
    ) -> Plan<Command> {
        let Roller { me, stunt, choice } = technique.roller;
        let action =
            Action { origin: Origin::Zone(zone), ..technique.declare(Deed::Attack(harm), []).action };
        let via = self.close_in(technique, Anchor::Zone(zone))?;
        let is_caught = |&id: &CharacterId| {
            via.filter(|_| id == me).unwrap_or(self.zone(id)) == zone
                && self.can_be_caught(id, &action)
                && !self.passes_over(me, stunt, id)
        };
        self.pick_spared(technique.roller, &action, |spared| {
            let caught =
                self.standing_after(me).filter(is_caught).filter(|&id| !spared.contains(&self.side(id)));
            let mut declaration =
                Declaration { action: action.clone(), via, ..technique.declare(Deed::Attack(harm), caught) };
            if declaration.defenders.iter().all(|&id| self.side(id) == self.side(me)) {
                return Err(Refusal::NobodyThere(zone).into());
            }
            if !is_free {
                // The stunt is checked before the aspect is asked for, so that no aspect leads to a refusal.
                options::all().try_for_each(|rule| rule.may_spread(self, technique.skill))?;
                let spent = self.declared_bid(technique.roller, &declaration)?.and_then(|bid| bid.paid);
                let (aspect, mut payment) = self.pick_permit(me, spent, choice)?;
                if let Payment::Point { owed_to, .. } = &mut payment {
                    owed_to.take_if(|enemy| {
                        declaration.defenders.iter().all(|&id| self.side(id) != self.side(*enemy))
                    });
                }
                declaration.permit = Some((aspect, payment));
            }
            self.conclude_plainly(technique, declaration)
        })
    }

    /// Whether someone can be one of several targets. The minions of a zone resist an attack on their
    /// morale together, so that is always aimed.
    pub(super) fn can_be_caught(&self, target: CharacterId, action: &Action) -> bool {
        let is_on_morale = action.deed.harm().and(self.morale_harm(action, target)).is_some();
        !is_on_morale
            && !action.stunts.iter().any(|used| self.passes_over(used.by, Some(used.stunt), target))
            && self
                .must_be_visible(target)
                .and(self.must_feel(target, action.skill))
                .and(options::all().try_for_each(|rule| rule.may_aim_at(self, action, target)))
                .is_ok()
    }

    pub fn must_be_visible(&self, target: CharacterId) -> Result<(), Refusal> {
        let mut theirs = self.scene.aspects.iter().filter(|aspect| aspect.on == Anchor::On(target));
        let veil = theirs
            .find_map(|aspect| if let Some(Quirk::Veil(skill)) = aspect.quirk { Some(skill) } else { None });
        veil.map_or(Ok(()), |found_by| Err(Refusal::Vanished { who: target, found_by }))
    }

    pub(super) fn must_feel(&self, target: CharacterId, skill: SkillId) -> Result<(), Refusal> {
        let is_lost = self.rules().skill(skill).needs_feelings
            && self.members(target).all(|member| self.sheet(member).is_unfeeling);
        if is_lost { Err(Refusal::Unfeeling { who: target, skill }) } else { Ok(()) }
    }

    /// Someone who has been taunted must aim at their taunter, for as long as they could.
    pub(super) fn must_heed_taunt(
        &self,
        me: CharacterId,
        is_aimed_at: impl Fn(CharacterId) -> bool,
    ) -> Result<(), Refusal> {
        let is_in_reach = |&id: &CharacterId| {
            self.must_be_visible(id).and(self.must_be_approachable(me, Anchor::On(id))).is_ok()
        };
        match self.character(me).taunted_by.map(|id| self.unit(id)).filter(is_in_reach) {
            Some(taunter) if !is_aimed_at(taunter) => Err(Refusal::Taunted(taunter)),
            _ => Ok(()),
        }
    }
}
