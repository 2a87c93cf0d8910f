//! The part of declaring an action that they all share: with which skill and stunt, and in what words.

use crate::rules::draft::{Plan, Stop, none_or};
use crate::rules::fate::{
    Action, Anchor, AspectId, Bid, CharacterId, Command, Conflict, Deed, Doing, Effect, Occasion, Payment,
    Refusal, Role, SkillId, StuntId, Timing, ZoneId, options,
};
use crate::rules::{Draft, Field, Text, Topic};

pub struct Declaration {
    pub action: Action,
    /// With none, it is unopposed.
    pub defenders: Vec<CharacterId>,
    /// Where the free move has to take the actor first.
    pub via: Option<ZoneId>,
    pub bid: Option<Bid>,
    pub permit: Option<(AspectId, Payment)>,
    /// Why an unusual skill, a claimed stunt or a zone attack fits.
    pub reason: Text,
}

/// Who is about to roll, and the stunt that they named, if any.
#[derive(Clone, Copy)]
pub struct Roller<'a> {
    pub me: CharacterId,
    pub stunt: Option<StuntId>,
    pub choice: &'a Draft<'a>,
}

#[derive(Clone, Copy)]
pub struct Technique<'a> {
    pub roller: Roller<'a>,
    /// What it counts as.
    pub skill: SkillId,
    pub rolled: SkillId,
    pub is_usual: bool,
}

impl Technique<'_> {
    pub fn declare(self, deed: Deed, defenders: impl IntoIterator<Item = CharacterId>) -> Declaration {
        let action = Action { rolled: self.rolled, ..Action::new(self.roller.me, self.skill, deed) };
        let (via, bid, permit, reason) = Default::default();
        Declaration { action, defenders: defenders.into_iter().collect(), via, bid, permit, reason }
    }
}

impl Conflict {
    /// A command that names a stunt uses it from the start. Otherwise one is seldom wanted yet.
    pub(in crate::rules) fn plan_roll(&self, me: CharacterId, doing: Doing, choice: &Draft) -> Plan<Command> {
        let stunts = self.stunts(me).map(|(id, _)| id);
        choice
            .ask(Topic::Stunt)
            .always(None::<StuntId>)
            .leading(none_or(stunts), |stunt| self.plan_roll_by(Roller { me, stunt, choice }, doing))
    }

    pub(in crate::rules) fn plan_roll_by(&self, roller: Roller, doing: Doing) -> Plan<Command> {
        if doing != Doing::Defend {
            self.must_have_action(roller.me)?;
        }
        if let Some(stunt) = roller.stunt {
            self.must_be_declarable(roller.me, stunt, doing)?;
        }
        match doing {
            Doing::Attack => self.plan_attack(roller),
            Doing::Advantage => self.plan_advantage(roller),
            Doing::Overcome => self.plan_overcome(roller),
            Doing::Defend => self.plan_defence(roller),
            Doing::Summon => self.plan_summons(roller),
        }
    }

    /// Any of `skills` may be tried. The usual ones come first, and each group is ordered best first.
    pub(in crate::rules) fn pick_technique<T>(
        &self,
        roller: Roller,
        skills: impl IntoIterator<Item = SkillId>,
        is_usual: impl Fn(SkillId) -> bool,
        rest: impl Fn(Technique) -> Plan<T>,
    ) -> Plan<T> {
        let (me, mut skills) = (roller.me, Vec::from_iter(skills));
        let technique = |stunt, skill, rolled| {
            rest(Technique { roller: Roller { stunt, ..roller }, skill, rolled, is_usual: is_usual(skill) })
        };
        let swap = |id| self.stunt(me, id).and_then(|stunt| stunt.replaces().zip(stunt.conditions.skill));
        let ask = roller.choice.ask(Topic::Skill);
        if let Some(only) =
            roller.stunt.and_then(|id| self.stunt(me, id)?.only_skill()).filter(|only| skills.contains(only))
        {
            return ask
                .leading([only], |_| rest(Technique { roller, skill: only, rolled: only, is_usual: true }));
        }
        if !roller.choice.has(Topic::Skill) && skills.iter().any(|&skill| self.has_skill(me, skill)) {
            skills.retain(|&skill| self.has_skill(me, skill));
        }
        let any_for = match roller.stunt.and_then(swap) {
            Some((Some(skill), rolled)) if skills.contains(&skill) => {
                return ask.leading([rolled], |_| technique(roller.stunt, skill, rolled));
            }
            Some((Some(_), _)) => {
                return Err(Refusal::StuntMisfits(me, roller.stunt.unwrap_or(StuntId(0))).into());
            }
            Some((None, rolled)) => Some(rolled),
            None => None,
        };
        skills.retain(|&skill| Some(skill) != any_for);
        if !roller.choice.has(Topic::Skill) {
            skills.sort_by_cached_key(|&skill| (!is_usual(skill), -self.rating(me, skill)));
        }
        ask.leading(skills, |skill| {
            if !self.has_skill(me, skill) {
                return Err(Refusal::NotTheirSkill(me, skill).into());
            }
            // Naming a skill that only a stunt makes usual is naming the stunt, unless that would cost something.
            let is_free =
                |id| self.stunt(me, id).is_some_and(|it| !it.costs_a_point && it.once_per.is_none());
            let ids =
                self.stunts(me).map(|(id, _)| id).filter(|_| roller.stunt.is_none() && !is_usual(skill));
            let mut implied = ids.filter(|&id| is_free(id)).filter_map(|id| match swap(id)? {
                (Some(usual), rolled) if rolled == skill && is_usual(usual) => {
                    Some(technique(Some(id), usual, rolled))
                }
                _ => None,
            });
            let fitting = implied.find(|plan| !matches!(plan, Err(Stop::Refused(_))));
            fitting
                .unwrap_or_else(|| technique(roller.stunt, skill, any_for.unwrap_or(self.rolled(me, skill))))
        })
    }

    pub fn has_skill(&self, id: CharacterId, skill: SkillId) -> bool {
        self.rules().is_within(self.sheet(id), skill) && !self.has_lost(id, skill)
    }

    pub(in crate::rules) fn has_lost(&self, id: CharacterId, skill: SkillId) -> bool {
        options::all().any(|rule| rule.has_lost(self, id, skill))
    }

    /// The zone that the free move must take someone to first, if any, to use a technique on `target`.
    pub(super) fn close_in(&self, technique: Technique, target: Anchor) -> Plan<Option<ZoneId>> {
        Ok(self.approach(technique.roller.me, target, technique.skill, self.reach_of(technique))?)
    }

    pub(super) fn reach_of(&self, technique: Technique) -> u32 {
        let Roller { me, stunt, .. } = technique.roller;
        let effects = stunt.and_then(|id| self.stunt(me, id)).into_iter().flat_map(|stunt| &stunt.effects);
        let longer =
            effects.filter_map(|effect| if let Effect::Reach(zones) = effect { Some(*zones) } else { None });
        longer.fold(self.rules().skill(technique.skill).reach, u32::max)
    }

    pub(in crate::rules) fn declared_bid(
        &self,
        roller: Roller,
        declaration: &Declaration,
    ) -> Plan<Option<Bid>> {
        let Roller { me, stunt: Some(stunt), choice } = roller else { return Ok(None) };
        let rival =
            declaration.defenders.iter().copied().find(|&defender| self.side(defender) != self.side(me));
        let rival = rival.or_else(|| {
            self.only_against(me, Some(stunt))
                .and_then(|_| self.split_targets_of(roller, &declaration.action).next())
        });
        let action = Action { rival: rival.unwrap_or(me), ..declaration.action.clone() };
        let zone = declaration.via.unwrap_or(self.zone(me));
        let occasion =
            Occasion { action: &action, role: Role::Actor, rolled: action.rolled, zone, other: rival };
        self.plan_bid(stunt, occasion, choice).map(Some)
    }

    /// Checks the stunt against what has been declared, and reads the words: `fields`, and the usual ones.
    pub(in crate::rules) fn conclude(
        &self,
        technique: Technique,
        mut declaration: Declaration,
        mut fields: Vec<Field>,
    ) -> Plan<(Declaration, impl Fn(Topic) -> Text + use<>)> {
        let (choice, bid) = (technique.roller.choice, self.declared_bid(technique.roller, &declaration)?);
        let is_claimed = bid.as_ref().is_some_and(|bid| bid.is_claimed);
        let needs_reason = !technique.is_usual || is_claimed || declaration.permit.is_some();
        fields.push(Field::line(Topic::Reason).required(needs_reason));
        fields.extend(bid.as_ref().and_then(|bid| bid.field));
        let said = choice.write_some(fields)?;
        declaration.bid = bid.map(|bid| bid.worded(&said));
        declaration.reason = said(Topic::Reason);
        Ok((declaration, said))
    }

    /// The same, for an action with no words of its own.
    pub(in crate::rules) fn conclude_plainly(
        &self,
        technique: Technique,
        declaration: Declaration,
    ) -> Plan<Command> {
        Ok(Command::Act(Box::new(self.conclude(technique, declaration, Vec::new())?.0)))
    }

    /// A quick test, which spares working through every target for a stunt that fits none.
    fn must_be_declarable(&self, me: CharacterId, id: StuntId, doing: Doing) -> Plan<()> {
        let stunt = self.usable_stunt(me, id)?;
        if stunt.timing() <= Timing::OnTheRoll && stunt.is_for(doing) {
            Ok(())
        } else {
            Err(Refusal::StuntMisfits(me, id).into())
        }
    }
}
