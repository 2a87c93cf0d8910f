//! Active opposition. Choosing a defence rolls both sides, for everything aimed at the defender at once.

use super::technique::{Roller, Technique};
use crate::rules::draft::Plan;
use crate::rules::fate::{
    Action, Bid, CharacterId, Command, Conflict, Deed, Edge, Event, Frame, Harm, Origin, Refusal, Role, Roll,
    SkillId, Step, Subject, Use, options,
};
use crate::rules::{Field, Text, Topic};

pub struct Defence {
    pub by: CharacterId,
    /// What it counts as.
    pub skill: SkillId,
    pub rolled: SkillId,
    pub bid: Option<Bid>,
    pub reason: Text,
}

impl Conflict {
    /// The skills that defend against `action` without an argument, the defender's best first.
    pub fn usual_defences(&self, action: &Action) -> Vec<SkillId> {
        let mut usual = self.listed_defences(action);
        usual.sort_by_cached_key(|&skill| -self.rating(action.rival, skill));
        usual
    }

    fn listed_defences(&self, action: &Action) -> Vec<SkillId> {
        let (rules, skill) = (self.rules(), self.rules().skill(action.skill));
        if let Some(only) = options::all().find_map(|rule| rule.defence(self, action)) {
            return vec![only];
        }
        let guarded = |barrier| self.guard(action.actor, barrier).filter(|&(guard, _)| guard == action.rival);
        match &action.deed {
            Deed::Attack(harm) if rules.is_morale(*harm) => {
                Vec::from_iter(rules.extras.summoning.as_ref().map(|rule| rule.resisted_with))
            }
            Deed::Attack(harm) => {
                self.defences_against(action, *harm).unwrap_or_else(|| skill.opposed_by.clone())
            }
            Deed::Disarm { .. } => vec![rules.gear.keep],
            Deed::Remove(barrier) | Deed::Cross { barrier: Some(barrier), .. } => {
                guarded(barrier).map_or_else(|| skill.opposed_by.clone(), |(_, skill)| vec![skill])
            }
            _ => skill.opposed_by.clone(),
        }
    }

    /// An unusual blow at close quarters is met like the first usual attack that does the same harm. A hazard or an
    /// unusual attack with reach could be anything, so it is met only by what meets them all.
    fn defences_against(&self, action: &Action, harm: Harm) -> Option<Vec<SkillId>> {
        let (rules, skill) = (self.rules(), self.rules().skill(action.skill));
        let is_a_hazard = matches!(action.origin, Origin::Hazard(..));
        if let Some(attack) = skill.attack(harm).filter(|_| !is_a_hazard) {
            return Some(attack.defences.clone());
        }
        let usual = || rules.skills.iter().filter_map(|other| other.attack(harm)).map(|it| &it.defences);
        let first = usual().next()?.clone();
        let common: Vec<_> =
            first.iter().copied().filter(|it| usual().all(|them| them.contains(it))).collect();
        Some(if common.is_empty() || !is_a_hazard && skill.reach == 0 { first } else { common })
    }

    pub fn is_usual_defence(&self, action: &Action, skill: SkillId) -> bool {
        self.listed_defences(action)
            .into_iter()
            .any(|usual| usual == skill || self.rolled(action.rival, usual) == skill)
    }

    pub(in crate::rules) fn best_defence(&self, action: &Action) -> Defence {
        let (by, skill) =
            (action.rival, self.usual_defences(action).first().copied().unwrap_or(action.skill));
        Defence { by, skill, rolled: self.rolled(by, skill), bid: None, reason: Text::default() }
    }

    /// What `me` has yet to defend against, with each frame's place.
    pub fn threats(&self, me: CharacterId) -> impl Iterator<Item = (usize, &Action)> {
        self.live().filter_map(move |(place, frame)| match frame {
            Frame::Defend(action) if action.rival == me => Some((place, action)),
            _ => None,
        })
    }

    pub(super) fn plan_defence(&self, roller: Roller) -> Plan<Command> {
        let me = roller.me;
        let Frame::Defend(first) = self.asked_of(me)? else { return Err(Refusal::NotAsked.into()) };
        self.must_owe_no_compel(me)?;
        let skills = self.morale_defences(first).unwrap_or_else(|| self.rules().skill_ids().collect());
        let is_usual = |skill| self.threats(me).any(|(_, action)| self.is_usual_defence(action, skill));
        self.pick_technique(roller, skills, is_usual, |technique| self.plan_defence_by(technique))
    }

    fn plan_defence_by(&self, technique: Technique) -> Plan<Command> {
        let Technique { roller: Roller { me, stunt, choice }, skill, rolled, is_usual } = technique;
        let bid = stunt.map(|stunt| {
            let mut occasions =
                self.threats(me).map(|(_, action)| self.occasion(action, Role::Rival, rolled));
            let fitting = occasions
                .find(|&occasion| self.fits(stunt, occasion))
                .ok_or(Refusal::StuntMisfits(me, stunt))?;
            self.plan_bid(stunt, fitting, choice)
        });
        let bid = bid.transpose()?;
        let needs_reason = !is_usual || bid.as_ref().is_some_and(|bid| bid.is_claimed);
        let fields = [Field::line(Topic::Reason).required(needs_reason)]
            .into_iter()
            .chain(bid.as_ref().and_then(|bid| bid.field));
        let said = choice.write_some(fields.collect())?;
        let bid = bid.map(|bid| bid.worded(&said));
        Ok(Command::Defend(Defence { by: me, skill, rolled, bid, reason: said(Topic::Reason) }))
    }

    /// Nameless minions and hostile NPCs defend by themselves, unless a boss could do better for their morale.
    pub(in crate::rules) fn defends_unasked(&self, action: &Action) -> bool {
        match self.morale_defences(action) {
            Some(_) => !self.boss_could_do_better(action),
            None => self.is_nameless(action.rival) || self.is_unattended(action.rival),
        }
    }

    /// They wait for the players, so that no dice are down while one could still concede.
    pub(in crate::rules) fn defend_unasked(&mut self, step: &mut Step) -> bool {
        let waiting = || {
            self.live().filter_map(|(place, frame)| {
                if let Frame::Defend(action) = frame { Some((place, action)) } else { None }
            })
        };
        let Some((place, action)) =
            waiting().next().filter(|_| waiting().all(|(_, it)| self.defends_unasked(it)))
        else {
            return false;
        };
        let rolled = self.best_defence(action).rolled;
        self.roll_defence(place, rolled, None, step);
        true
    }

    /// A defence is used wherever it fits. Whatever else is aimed at the defender meets their best usual one.
    pub(in crate::rules) fn defend(
        &mut self,
        Defence { by, skill, rolled, bid, reason }: Defence,
        step: &mut Step,
    ) {
        let threats: Vec<_> = self.threats(by).map(|(place, action)| (place, action.clone())).collect();
        let Some(id) = threats.first().map(|(_, action)| action.id) else { return };
        let is_unusual = threats.iter().all(|(_, action)| !self.is_usual_defence(action, skill));
        let (is_claimed, is_for_one_roll) =
            bid.as_ref().map_or((false, false), |bid| (bid.is_claimed, bid.is_for_one_roll));
        step.tell(Event::Defended {
            by,
            skill: rolled,
            reason: if is_claimed { Text::default() } else { reason.clone() },
        });
        if is_unusual {
            self.claim(Some(by), Subject::Defence { by, skill: rolled }, reason, Some(id));
        }
        let (is_swap, mut used) =
            (rolled != self.rolled(by, skill), bid.map(|bid| self.take_up(bid, Role::Rival, id, step)));
        for (place, action) in threats {
            let here = used
                .clone()
                .filter(|used| self.fits(used.stunt, self.occasion(&action, Role::Rival, rolled)));
            let fits = (is_unusual || self.is_usual_defence(&action, skill)) && (here.is_some() || !is_swap);
            let (rolled, here) =
                if fits { (rolled, here) } else { (self.best_defence(&action).rolled, None) };
            if here.is_some() {
                used = used.filter(|_| !is_for_one_roll).map(|used| Use { paid: None, ..used });
            }
            self.roll_defence(place, rolled, here, step);
        }
    }

    /// Makes a defence that has been rolled the defender's best usual one, on the same dice.
    pub(in crate::rules) fn redo_defence(&self, roll: &mut Roll) {
        let (action, defence) = (&mut roll.action, &mut roll.attempts[Role::Rival as usize]);
        if let Some(minions) = defence.stands_in_for.take() {
            action.rival = minions;
            defence.helpers = self.minions_beside(minions).filter(|&id| id != minions).collect();
            defence.edges.retain(|&(edge, _)| edge != Edge::Scattered);
        }
        let usual = self.best_defence(action).rolled;
        defence.roll.iter_mut().for_each(|(skill, _)| *skill = usual);
        defence.set_team(self.teamwork(defence.helpers.iter().copied().chain([action.rival]), usual));
    }

    pub(super) fn roll_defence(&mut self, place: usize, skill: SkillId, used: Option<Use>, step: &mut Step) {
        let Frame::Defend(mut action) = self.take_frame(place) else { return };
        action.stunts.extend(used);
        let attempt = self.actors_attempt(&action, step);
        let defence = match self.morale_defences(&action) {
            Some(_) => self.resist_morale(&mut action, skill, step),
            None => self.attempt(action.rival, skill, Vec::new(), step),
        };
        self.open_roll(place, action, [attempt, defence], step);
    }
}
