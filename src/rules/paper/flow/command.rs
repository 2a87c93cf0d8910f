//! Which rule reads each verb. A rule that has read a whole choice gives back what it will do.

use crate::rules;
use crate::rules::draft::Plan;
use crate::rules::paper::{Act, Battle, Job, PaperVerb, Purpose, Refusal, Step, Use};
use crate::rules::{Actor, Draft, Verb};

pub(in crate::rules) type Play = Box<dyn FnOnce(&mut Battle, &mut Step)>;

pub(in crate::rules) fn play(command: impl FnOnce(&mut Battle, &mut Step) + 'static) -> Plan<Play> {
    Ok(Box::new(command))
}

impl Battle {
    pub(in crate::rules) fn plan(&self, actor: Actor, choice: &Draft) -> Plan<Play> {
        if self.scene.ending.is_some() {
            return Err(Refusal::Over.into());
        }
        let verb = choice.verb();
        let who = match actor {
            Actor::Seat(seat) | Actor::Unattended(seat) => {
                Some(self.fighter(seat).ok_or(rules::Refusal::SeatOnly)?)
            }
            Actor::Clock if !matches!(verb, Verb::Skip | Verb::Forfeit) => {
                return Err(rules::Refusal::SeatOnly.into());
            }
            Actor::Gm | Actor::Clock => None,
        };
        let me = || who.ok_or(rules::Refusal::SeatOnly);
        let played = || who.or_else(|| self.enemy_in_hand()).ok_or(rules::Refusal::SeatOnly);
        let gm = || if who.is_none() { Ok(choice) } else { Err(rules::Refusal::GmOnly) };
        let checked = |plan: &dyn Fn(bool) -> Plan<Play>| self.with_any_skill(me()?, choice, plan);
        match PaperVerb::of(verb).ok_or(Refusal::NotInThisGame(verb))? {
            PaperVerb::Technique | PaperVerb::Attack => self.plan_technique(played()?, choice),
            PaperVerb::End => self.plan_pass(played()?),
            PaperVerb::Concede => self.plan_concession(played()?, choice),
            PaperVerb::Use if who.is_none() => self.plan_item(played()?, false, choice),
            PaperVerb::Use => checked(&|has_a_skill| self.plan_item(me()?, has_a_skill, choice)),
            PaperVerb::Equip => checked(&|_| self.plan_equipping(me()?, choice)),
            PaperVerb::Brace => {
                checked(&|_| self.plan_simple(me()?, (Act::Defend, Use::Guard, Purpose::Defend)))
            }
            PaperVerb::Flee => checked(&|_| {
                self.plan_simple(me()?, (Act::Flee, Use::Flee, Purpose::Flee(self.grades_to_flee(me()?))))
            }),
            PaperVerb::Swap => checked(&|_| self.plan_swap(me()?, choice)),
            PaperVerb::Assist => self.plan_assist(me()?, choice),
            PaperVerb::Aid => checked(&|_| self.plan_first_aid(me()?, choice)),
            PaperVerb::Cheer => checked(&|_| self.plan_cheer(me()?, choice)),
            PaperVerb::Appeal => checked(&|_| self.plan_appeal(me()?)),
            PaperVerb::Tattle => checked(&|_| self.plan_tattling(me()?, choice)),
            PaperVerb::Steady => checked(&|_| self.plan_steadying(me()?)),
            PaperVerb::Craft => checked(&|_| self.plan_crafting(me()?, choice)),
            PaperVerb::Mix => checked(&|_| self.plan_mixing(me()?, choice)),
            PaperVerb::Cast => self.plan_spell(me()?, choice),
            PaperVerb::Stylish => self.plan_style(me()?),
            PaperVerb::Specialise => self.plan_claim(me()?, choice),
            PaperVerb::Adapt => self.plan_adapting(me()?, choice),
            PaperVerb::Roll => self.plan_plain_check(me()?, choice),
            PaperVerb::Nudge => self.plan_nudge(me()?, choice),
            PaperVerb::Reroll => self.plan_trying_again(me()?, choice),
            PaperVerb::Effort => self.plan_effort(me()?),
            PaperVerb::Wind => self.plan_second_wind(me()?, choice),
            PaperVerb::Improvise => self.plan_improvising(me()?, choice),
            PaperVerb::Share => self.plan_sharing(me()?, choice),
            PaperVerb::Guard => self.plan_reaction(me()?, Use::Guard),
            PaperVerb::Dodge => self.plan_reaction(me()?, Use::Dodge),
            PaperVerb::Buy => self.plan_purchase(me()?, choice),
            PaperVerb::Retract => self.plan_fresh_start(me()?),
            PaperVerb::Keep if self.check_of(me()?).is_ok() => self.plan_keeping(me()?, choice),
            PaperVerb::Keep if self.job(me()?) == Some(&Job::Spoil) => self.plan_spoiling(me()?, choice),
            PaperVerb::Keep => self.plan_leaving(me()?, choice),
            PaperVerb::Split => match self.job(me()?) {
                Some(&Job::Spread { points, is_dodge }) => self.plan_spread(me()?, points, is_dodge, choice),
                Some(&Job::Tattle(grades)) => self.plan_tattle_shares(me()?, grades, choice),
                Some(&Job::Aid { patient, grades }) => self.plan_easing(me()?, patient, grades, choice),
                Some(&Job::Wind(points)) => self.plan_recovery(me()?, points, choice),
                _ => Err(Refusal::NotAsked.into()),
            },
            PaperVerb::Enter => self.plan_entry(gm()?),
            PaperVerb::Begin => self.plan_beginning(gm()?),
            PaperVerb::Rest => self.plan_interlude(gm()?),
            PaperVerb::Stop => self.plan_stop(gm()?),
            PaperVerb::Skip => self.plan_skip(gm()?),
            PaperVerb::Forfeit => self.plan_forfeit(gm()?),
            PaperVerb::Points => self.plan_points(gm()?),
            PaperVerb::Afflict => self.plan_affliction(gm()?),
            PaperVerb::Grant => self.plan_grant(gm()?),
            PaperVerb::Bonus => self.plan_bonus(gm()?),
            PaperVerb::Relocate => self.plan_relocation(gm()?),
        }
    }
}
